package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// question starts the one open question. f, if not nil, is the ability that asks.
func (g *Game) question(kind Kind, why Why, seat Seat, f *frame) *Question {
	q := &g.open
	options, picks := q.Options[:0], q.Default[:0]
	*q = Question{}
	q.Kind, q.Why, q.Seat, q.Options, q.Default = kind, why, seat, options, picks
	q.Answerer = g.Decider(seat)
	if f != nil {
		q.Source, q.Keyword, q.asker, q.frame = f.self, f.action, cmp.Or(f.costOf, f.ability), f
		if f.ability != nil {
			q.Text = f.ability.text
		}
	}
	return q
}

// ask puts the question to the agent until the answer is legal. The picks are good until the next question.
func (g *Game) ask(q *Question) []int {
	if q.Forced && !g.cfg.AskAll && q.Kind != Priority || g.players[q.Seat].lost || g.players[q.Seat].conceded {
		return q.Default
	}
	if g.underway.open && q.Answerer != g.Decider(g.underway.seat) { // taking the action back would show what they choose
		g.expose()
	}
	var picks []int
	if g.takeRedeals(); g.replaying() {
		picks = g.nextRecorded()
	} else {
		picks = g.askAgent(q)
	}
	if len(picks) > 0 && picks[0] == concession {
		return g.concedeAt(q, picks[1:])
	}
	if g.answers++; g.answers > MaxAnswers {
		g.giveUp("nobody had won after %d decisions", MaxAnswers)
	}
	if !q.Forced && (q.Kind != Priority || picks[0] != 0) {
		g.idle = 0
	}
	g.trace = mix(g.trace, uint64(len(q.Options)+len(q.Actions))<<8|uint64(q.Kind))
	if q.Kind == Name { // its pick is only a place in a list that snapshots empty
		return picks
	}
	for _, p := range picks {
		g.trace = mix(g.trace, uint64(p))
	}
	return picks
}

// maxRejections is how many illegal answers in a row end the game, so that a broken agent cannot hang it.
const maxRejections = 10_000

func (g *Game) askAgent(q *Question) []int {
	g.muted = false
	for range maxRejections {
		// At priority the state is that of the top loop, and can be cloned and resumed as it is.
		g.midway = q.Kind != Priority
		answer := g.agent.Answer(g, q)
		if answer.Stop {
			panic(toStop)
		}
		g.midway = true
		if len(answer.Concede) > 0 {
			if q.Rejected = g.checkConcession(answer.Concede); q.Rejected != nil {
				continue
			}
			g.record(append([]int{concession}, linkEach(answer.Concede, func(s Seat) int { return int(s) })...)...)
			return g.recorded[len(g.recorded)-len(answer.Concede)-1:]
		}
		if answer.Cancel {
			q.Rejected = g.cancel()
			continue
		}
		if q.Kind != Name {
			q.Rejected = q.Check(answer.Picks)
		} else if q.Rejected = q.CheckName(answer.Name); q.Rejected == nil {
			g.names = append(g.names, answer.Name)
			answer.Picks = []int{len(g.names) - 1}
		}
		if q.Rejected == nil {
			g.record(answer.Picks...)
			return g.recorded[len(g.recorded)-len(answer.Picks):]
		}
	}
	g.giveUp("a player gave %d illegal answers in a row", maxRejections)
	return nil
}

func (g *Game) confirm(why Why, seat Seat, f *frame, what ir.Effect) bool {
	q := g.question(Confirm, why, seat, f)
	q.Effect, q.Default = what, append(q.Default, 0)
	return g.ask(q)[0] == 1
}

var errNumberNotAllowed = errors.New("that number would make the action impossible")

// askNumber asks for one of the allowed numbers, which are in order.
func (g *Game) askNumber(why Why, seat Seat, f *frame, allowed []int) int {
	return g.ask(g.numberAmong(why, seat, f, allowed))[0]
}

func (g *Game) numberAmong(why Why, seat Seat, f *frame, allowed []int) *Question {
	q := g.numberQuestion(why, seat, f, allowed[0], allowed[len(allowed)-1])
	if len(allowed) != q.Max-q.Min+1 {
		q.check = func(picks []int) error {
			if !slices.Contains(allowed, picks[0]) {
				return errNumberNotAllowed
			}
			return nil
		}
	}
	return q
}

func (g *Game) numberQuestion(why Why, seat Seat, f *frame, least, most int) *Question {
	q := g.question(Number, why, seat, f)
	q.Min, q.Max, q.Forced, q.Default = least, most, least == most, append(q.Default, least)
	return q
}

// pickOne asks for one of the options that the caller has put in the question, and returns its index.
func (g *Game) pickOne(q *Question) int {
	q.Min, q.Max, q.Forced, q.Default = 1, 1, len(q.Options) == 1, append(q.Default, 0)
	return g.ask(q)[0]
}

// askOrder asks for an order of the options that the caller has put in the question.
func (g *Game) askOrder(q *Question) []int {
	q.Min, q.Max = len(q.Options), len(q.Options)
	for i := range q.Options {
		q.Default = append(q.Default, i)
	}
	return g.ask(q)
}

func (q *Question) offer(ids []ID) {
	for _, id := range ids {
		q.Options = append(q.Options, Option{Object: id})
	}
}

// choosing is a choice of several objects or players.
type choosing struct {
	from        []ID
	least, most int
	allowed     func(chosen []ID) bool // nil if any will do
	hopeless    func(some []ID) bool   // adding more cannot make these allowed; may be nil
}

// require adds a condition on the choice, unless it is nil.
func (c *choosing) require(also func(chosen []ID) bool) {
	switch first := c.allowed; {
	case first == nil:
		c.allowed = also
	case also != nil:
		c.allowed = func(chosen []ID) bool { return first(chosen) && also(chosen) }
	}
}

// maxSearch bounds the search for a legal choice among many.
const maxSearch = 20_000

// example finds one legal choice.
func (c *choosing) example() ([]ID, bool) {
	if len(c.from) < c.least || c.most < c.least {
		return nil, false
	}
	if c.allowed == nil {
		return c.from[:c.least], true
	}
	budget := maxSearch
	var extend func(chosen, rest []ID) ([]ID, bool)
	extend = func(chosen, rest []ID) ([]ID, bool) {
		if len(chosen) >= c.least && c.allowed(chosen) {
			return chosen, true
		}
		if len(chosen) == c.most || c.hopeless != nil && c.hopeless(chosen) {
			return nil, false
		}
		for i, id := range rest {
			if budget--; budget < 0 || len(chosen)+len(rest)-i < c.least {
				break
			}
			if found, ok := extend(append(chosen, id), rest[i+1:]); ok {
				return found, true
			}
		}
		return nil, false
	}
	return extend(nil, c.from)
}

// matchApart finds the least that each choice needs, by augmenting paths, with nothing in two of them or among those taken.
// It says how many were found, and whether that is all. The choices' conditions are not looked at.
func matchApart(choices []choosing, taken []ID) (found int, all bool) {
	holder, tried := map[ID]int{}, map[ID]bool{}
	var serve func(choice int) bool
	serve = func(choice int) bool {
		for _, id := range choices[choice].from {
			if tried[id] || slices.Contains(taken, id) {
				continue
			}
			tried[id] = true
			if other, held := holder[id]; !held || serve(other) {
				holder[id] = choice
				return true
			}
		}
		return false
	}
	all = true
	for i := range choices {
		for range choices[i].least {
			if clear(tried); !serve(i) {
				all = false
				break
			}
			found++
		}
	}
	return found, all
}

// pickObjects asks a Pick question about the choice. It returns false if there is no legal answer.
func (g *Game) pickObjects(why Why, seat Seat, f *frame, c choosing, what ir.Effect, slot ir.Slot) ([]ID, bool) {
	example, ok := c.example()
	if !ok || len(c.from) == 0 {
		return nil, ok
	}
	q := g.question(Pick, why, seat, f)
	q.Effect, q.Slot = what, slot
	q.offer(c.from)
	q.Min, q.Max = c.least, min(c.most, len(c.from))
	q.Forced = q.Min == len(c.from) || q.Max == 0
	for _, id := range example {
		q.Default = append(q.Default, slices.Index(c.from, id))
	}
	if from, allowed := c.from, c.allowed; allowed != nil {
		q.check = func(picks []int) error {
			if !allowed(g.picked(from, picks)) {
				return fmt.Errorf("those cannot be chosen together for %q", q.Text)
			}
			return nil
		}
	}
	return g.picked(c.from, g.ask(q)), true
}

func (g *Game) picked(from []ID, picks []int) []ID {
	ids := g.ids.take(len(picks))
	for i, p := range picks {
		ids[i] = from[p]
	}
	return ids
}

// pickObject asks for one of several objects or players, of which there is at least one.
func (g *Game) pickObject(why Why, seat Seat, f *frame, from []ID) *Object {
	ids, _ := g.pickObjects(why, seat, f, choosing{from: from, least: 1, most: 1}, nil, 0)
	return g.Object(ids[0])
}
