package sim

import (
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// seats passes each question to the bot that has to answer it.
type seats struct {
	bots               []bot.Bot
	patience, lastTurn int // as in Table
	turn               int
	actions            int // taken in that turn

	halted   *atomic.Bool
	courtesy Courtesy
	answered func(*game.Game, *game.Question, game.Answer)
}

// abandoned is the panic that leaves a game when the run is stopped.
type abandoned struct{}

var (
	pass    = game.Answer{Picks: []int{0}}
	concede = game.Answer{Picks: pass.Picks, Concede: []game.Seat{0}}
)

// clone has no witness.
func (s *seats) clone() *seats {
	c := *s
	c.bots, c.answered = nil, nil
	for _, b := range s.bots {
		c.bots = append(c.bots, b.Clone())
	}
	return &c
}

func (s *seats) Answer(g *game.Game, q *game.Question) game.Answer {
	if q.Rejected != nil {
		fail("a bot has no legal answer to %q: %w", q.Why, q.Rejected)
	}
	if s.halted.Load() {
		panic(abandoned{})
	}
	if s.courtesy != nil {
		s.courtesy.Yield()
	}
	answer := s.choose(g, q)
	if s.answered != nil {
		s.answered(g, q, answer)
	}
	return answer
}

func (s *seats) choose(g *game.Game, q *game.Question) game.Answer {
	if s.lastTurn != 0 && g.Turn() > s.lastTurn {
		return concede
	}
	if s.patience == 0 || q.Kind != game.Priority {
		return s.bots[q.Answerer].Answer(g, q)
	}
	if s.turn != g.Turn() {
		s.turn, s.actions = g.Turn(), 0
	}
	if s.actions >= s.patience {
		return pass
	}
	answer := s.bots[q.Answerer].Answer(g, q)
	s.actions += min(answer.Picks[0], 1)
	return answer
}
