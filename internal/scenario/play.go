package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// play is one run of a scenario. It is the agent of every seat.
type play struct {
	*table
	verdict
	forking

	g       *game.Game
	labels  map[int]string // by card number
	careful bool           // keep a log, explain obstacles and verify the game at every question
	log     []game.LogEntry
	reach   int // how far the run got: moves made, and then checks that held

	unused  [][]*entry        // each seat's choices; the slices are replaced, never changed
	offered map[*check]string // what each never_offered check has seen

	keepsTargets game.ID // the copy for which new targets were declined

	next     int    // the move that is due
	obstacle string // why it has not been made
	resolved int    // for a resolve move that has begun, the count to wait for; else 0
	declared bool   // this step's attack or block move has been made
	made     []bool // which of its pairs were declared
	attempt  *attempt
	outside  func() error // is to be done while the game is stopped

	tape *tape // nil unless the run is recorded
}

// play plays one run.
func (t *table) play(departures []departure, careful bool) (p *play) {
	p = &play{table: t, forking: forking{departures: departures}, careful: careful, labels: map[int]string{}, offered: map[*check]string{}}
	if careful && t.recorded {
		p.tape = &tape{}
	}
	defer func() {
		if v := recover(); v != nil {
			p.verdict = verdict{Error, describePanic(v)}
		}
	}()
	err := p.setUp()
	for err == nil {
		p.g.Run(p)
		act := p.outside
		if p.outside = nil; act == nil {
			break
		}
		err = act()
	}
	if err != nil {
		p.verdict = verdict{Error, err.Error()}
	}
	if p.status == "" {
		p.conclude()
	}
	return p
}

// arrange makes a game in the opening position, and notes the numbers of the labelled cards.
func (t *table) arrange(labels map[int]string) (*game.Game, error) {
	g, err := game.New(&t.config)
	if err != nil {
		return nil, err
	}
	for i, placement := range t.placements {
		number, err := g.Arrange(placement)
		if err != nil {
			return nil, err
		}
		if label := t.labelled[i]; label != "" {
			labels[number] = label
		}
	}
	for seat, pl := range t.players {
		if pl.life != nil {
			g.SetLife(game.Seat(seat), *pl.life)
		}
	}
	return g, nil
}

func (p *play) setUp() error {
	g, err := p.arrange(p.labels)
	if err != nil {
		return err
	}
	for _, pl := range p.players {
		entries := make([]*entry, len(pl.choices))
		for i := range entries {
			entries[i] = &pl.choices[i]
		}
		p.unused = append(p.unused, entries)
	}
	p.adopt(g)
	return nil
}

// adopt makes g the game that is being played.
func (p *play) adopt(g *game.Game) {
	p.g, g.StepEnded = g, p.stepEnded
	if p.observe != nil {
		p.observe(g)
	}
	if p.careful {
		g.Log = func(e game.LogEntry) { p.log = append(p.log, e) }
	}
}

// notef adds a line of the runner's own to the log.
func (p *play) notef(format string, args ...any) {
	if p.careful {
		p.log = append(p.log, game.LogEntry{Turn: p.g.Turn(), Step: p.g.Step(), Text: "> " + fmt.Sprintf(format, args...)})
	}
}

func (p *play) now() moment { return moment{p.g.Turn(), p.g.Step()} }

// due is the next move, or nil once all are made.
func (p *play) due() *move {
	if p.next == len(p.script) {
		return nil
	}
	return &p.script[p.next]
}

// moveWeight makes one more move count for more, in a run's reach, than any number of checks.
const moveWeight = MaxValues

func (p *play) advance() {
	p.tape.noteMove(p)
	p.next, p.obstacle, p.resolved, p.attempt = p.next+1, "", 0, nil
	p.reach = p.next * moveWeight
}

var (
	stop = game.Answer{Stop: true}
	pass = game.Answer{Picks: []int{0}}
)

func (p *play) failf(format string, args ...any) game.Answer {
	p.verdict = verdict{Fail, fmt.Sprintf(format, args...)}
	return stop
}

func (p *play) failMove(m *move, otherwise string) game.Answer {
	return p.failf("line %d (%s): %s cannot make the move %s: %s", m.line, m.when, p.players[m.seat].name, m.text, cmp.Or(p.obstacle, otherwise))
}

// verified says whether the game's invariants hold, and otherwise ends the run.
func (p *play) verified() bool {
	if err := p.g.Verify(); err != nil {
		p.verdict = verdict{Error, fmt.Sprintf("%s: the game is inconsistent: %v", p.now(), err)}
	}
	return p.status != Error
}

// checked makes checks, and ends the run unless all hold.
func (p *play) checked(checks []*check) bool {
	failed := p.failures(checks)
	if p.reach += len(checks) - len(failed); failed != nil {
		p.failf("%s", strings.Join(failed, "\n"))
	}
	return failed == nil
}

// Answer answers for every seat.
func (p *play) Answer(_ *game.Game, q *game.Question) game.Answer {
	p.asked++
	if p.late() {
		p.verdict = tooLate
		return stop
	}
	p.tape.noteQuestion(p, q)
	answer := p.answer(q)
	p.tape.noteAnswer(answer)
	return answer
}

func (p *play) answer(q *game.Question) game.Answer {
	if p.agents != nil {
		if answer, ok := p.handOver(q); ok {
			return answer
		}
	}
	if q.Kind == game.Priority {
		return p.atPriority(q)
	}
	if p.careful && !p.verified() {
		return stop
	}
	p.watch(q)
	if q.Kind == game.Attackers || q.Kind == game.Blockers {
		return p.declare(q)
	}
	return p.choose(q)
}

func (p *play) atPriority(q *game.Question) game.Answer {
	if p.attempt != nil {
		if answer, over := p.pursue(q); !over {
			return answer
		}
	}
	if p.careful && !p.verified() {
		return stop
	}
	for m := p.due(); m != nil && m.when == p.now() && p.isTime(m); m = p.due() {
		switch {
		case m.verb == attack || m.verb == block:
			if p.declared {
				return pass // it is meant for a later combat
			}
			if !p.settleDeclaration(m) {
				return stop
			}
		case m.verb == resolve:
			if p.resolved == 0 {
				p.resolved = p.g.Resolved() + cmp.Or(m.times, game.MaxAnswers)
			}
			if len(p.g.Zone(mtg.Stack, 0)) > 0 && p.g.Resolved() < p.resolved {
				return pass
			}
		case m.seat != q.Seat:
			return pass
		case m.verb == expect:
			if !p.checked(m.checks) {
				return stop
			}
		case m.verb == addCounters || m.verb == concede:
			return p.intervene(m)
		default:
			return p.begin(m, q)
		}
		p.advance()
	}
	return pass
}

// isTime says whether the stack is as the move wants it.
func (p *play) isTime(m *move) bool {
	switch {
	case p.resolved != 0:
	case m.whileOnStack.given() && p.find(mtg.Stack, m.whileOnStack) == nil:
		p.obstacle = cmp.Or(p.obstacle, m.whileOnStack.text+" is not on the stack")
		return false
	case m.onceResolved.given() && p.find(mtg.Stack, m.onceResolved) != nil:
		return false
	}
	return true
}

// intervene makes a move that is outside the rules, for which the game has to be stopped.
func (p *play) intervene(m *move) game.Answer {
	if m.verb == concede {
		return p.stopTo(func(g *game.Game) error { return g.Concede(m.seat) })
	}
	ids := p.find(mtg.Battlefield, m.card)
	if ids == nil {
		p.obstacle = "no permanent answers to " + m.card.text
		return pass
	}
	id, _ := decide(p, ids[0], slices.Values(ids[1:]))
	return p.stopTo(func(g *game.Game) error { return g.AddCounters(id, m.counters.Kind, m.counters.Count) })
}

// stopTo makes the move that is due by changing the stopped game.
func (p *play) stopTo(change func(*game.Game) error) game.Answer {
	p.outside = func() error { return change(p.g) }
	p.tape.noteChange(change)
	p.advance()
	return stop
}

// stepEnded stops the game if a move has been missed, or if this is as far as the scenario goes.
func (p *play) stepEnded(turn int, step mtg.Steps) bool {
	ended := moment{turn, step}
	defer p.tape.noteStepEnd(p, ended)
	isPast := func(m moment) bool { return turn > m.turn || turn == m.turn && step == mtg.Cleanup }
	if p.attempt != nil && p.attempt.underWay {
		p.advance() // its player left the game, or the turn was ended
	}
	for m := p.due(); m != nil && (m.when == ended || isPast(m.when)); m = p.due() {
		if m.verb != attack && m.verb != block {
			p.failMove(m, "they did not get priority then")
			return true
		}
		if p.declared && !isPast(m.when) {
			break
		}
		if !p.settleDeclaration(m) {
			return true
		}
		p.advance()
	}
	p.declared, p.made = false, nil
	last := cmp.Or(p.until, new(p.lastMove().when))
	if (ended == *last || isPast(*last)) && (p.until != nil || p.due() == nil) {
		p.conclude()
	}
	return p.status != ""
}

// conclude judges a run that has reached its last step, or the end of the game.
func (p *play) conclude() {
	why := "the scenario ends first"
	switch result := p.g.Result(); result.Outcome {
	case game.Unfinished:
		p.failf("%s: the game was given up: %s", p.now(), result.Reason)
		return
	case game.Won, game.Drawn:
		why = "the game is over"
	case game.Playing:
		if !p.verified() {
			return
		}
	}
	if p.attempt != nil && p.attempt.underWay {
		p.advance()
	}
	for m := p.due(); m != nil; m = p.due() {
		if m.verb != resolve && (!p.open || m.verb != attack && m.verb != block) {
			p.failMove(m, why)
			return
		}
		p.advance()
	}
	if !p.checked(p.expect) {
		return
	}
	for seat, entries := range p.unused {
		if len(entries) > 0 && !p.open {
			p.failf("line %d: %s's choice %s was never used", entries[0].line, p.players[seat].name, entries[0].text)
			return
		}
	}
	p.status = Pass
}
