package scenario

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Puzzle is a scenario whose players are left to agents, and whose checks say how it must come out.
type Puzzle struct {
	Players []string

	table *table
}

// Pose finds a scenario's cards. Its seats are asked what a bot's seat is asked, so the script cannot make mana by hand.
func (r *Runner) Pose(s *Scenario) (*Puzzle, error) {
	t, v := r.lay(s)
	if t == nil {
		return nil, errors.New(v.detail)
	}
	t.config.AskAll = false
	z := &Puzzle{table: t}
	for _, pl := range s.players {
		z.Players = append(z.Players, pl.name)
	}
	return z, nil
}

// Play plays the puzzle once. A player follows the script while it has a move left for them, and then their agent.
func (z *Puzzle) Play(seed uint64, agents []game.Agent) Result {
	t := *z.table
	t.config.Seed, t.agents = seed, agents
	p := t.play(nil, true)
	return Result{File: t.File, Name: t.Name, Status: p.status, Detail: p.detail, Log: formatLog(p.log)}
}

// handOver has an agent answer, if the question is one's to answer.
func (p *play) handOver(q *game.Question) (game.Answer, bool) {
	scripted := func() bool {
		return slices.ContainsFunc(p.script[p.next:], func(m move) bool { return m.seat == q.Answerer })
	}
	if q.Kind == game.Priority { // the script's last move is seen to be over only now
		if answer := p.atPriority(q); answer.Stop || scripted() {
			return answer, true
		}
	}
	if scripted() {
		return game.Answer{}, false
	}
	return p.agents[q.Answerer].Answer(p.g, q), true
}
