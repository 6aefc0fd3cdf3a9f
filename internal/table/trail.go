package table

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

// maxTrail is how many of a person's answers are kept for repeating. They are of this turn and the last.
const maxTrail = 200

// step is a person's answer by what it meant, so that it can be given again when the options have moved or been replaced.
type step struct {
	move   int // its place among the game's moves
	turn   int
	moment moment
	why    game.Why
	label  string // of an action other than passing

	picks  []int // of a question that is answered in numbers
	name   string
	chosen []choice
}

// moment is enough of the position to keep a repeated pass from ending a step that the first one did not.
type moment struct {
	step    mtg.Steps
	active  game.Seat
	stacked bool
}

func momentOf(g *game.Game) moment { return moment{g.Step(), g.Active(), prompt.TopOfStack(g) != nil} }

// choice is an option as its seat sees it.
type choice struct {
	sort     sort
	identity game.Identity
	card     int
	tapped   bool
}

// sort is what an option must have in common with one that it stands in for.
type sort struct {
	words, name string
	zone        mtg.Zones
	controller  game.Seat
}

func choiceOf(g *game.Game, s game.Seat, words string, id game.ID) choice {
	c := choice{sort: sort{words: words}}
	if o := g.Object(id); id != 0 {
		c.sort = sort{words, g.NameFor(s, id), o.Zone(), o.Controller()}
		if c.tapped = o.Tapped(); o.SeenBy(s) { // a hidden card is not followed
			c.identity, c.card = o.Identity(), o.Card()
		}
	}
	return c
}

// likeness is 0 for an option of another sort, and highest for the very same one.
func (c choice) likeness(to choice) int {
	switch {
	case c.sort != to.sort:
		return 0
	case c.identity == to.identity:
		return 4
	case c.card != 0 && c.card == to.card:
		return 3
	case c.tapped == to.tapped:
		return 2
	}
	return 1
}

// likest finds the option that is most like the choice, leaving out those that are taken. It gives -1 for none.
func (c choice) likest(options []choice, taken []int) int {
	best, most := -1, 0
	for i, o := range options {
		if n := c.likeness(o); n > most && !slices.Contains(taken, i) {
			best, most = i, n
		}
	}
	return best
}

func choicesOf(g *game.Game, q *game.Question) (list []choice) {
	for i := range q.Actions {
		a := &q.Actions[i]
		list = append(list, choiceOf(g, q.Answerer, prompt.Label(g, q, a), a.Object))
	}
	for _, o := range q.Options {
		list = append(list, choiceOf(g, q.Answerer, o.Word, o.Object))
	}
	return list
}

func opposites(g *game.Game, q *game.Question, option int) (list []choice) {
	for _, id := range q.Options[option].Against {
		list = append(list, choiceOf(g, q.Answerer, "", id))
	}
	return list
}

// leaveTrail notes a person's move.
func (p *play) leaveTrail(q *game.Question, m move) {
	g, trail := p.game, p.trails[m.Seat]
	switch {
	case m.Cancel:
		for i, st := range slices.Backward(trail) {
			if st.label != "" {
				p.trails[m.Seat] = trail[:i]
				break
			}
		}
		return
	case m.Concede, q.Forced && q.Kind != game.Priority, q.Why.IsPayment() && slices.Equal(m.Picks, q.Default):
		return
	}
	for len(trail) > 0 && trail[0].turn < g.Turn()-1 {
		trail = trail[1:]
	}
	st := step{move: p.made, turn: g.Turn(), moment: momentOf(g), why: q.Why, name: m.Name, picks: m.Picks}
	switch q.Kind {
	case game.Priority:
		if a := &q.Actions[m.Picks[0]]; a.Kind != game.Pass {
			st.label = prompt.Label(g, q, a)
			st.chosen = []choice{choiceOf(g, q.Answerer, st.label, a.Object)}
		}
	case game.Pick, game.Order, game.Attackers, game.Blockers:
		options := choicesOf(g, q)
		for i, pick := range m.Picks {
			if paired(q) && i%2 == 1 {
				st.chosen = append(st.chosen, opposites(g, q, m.Picks[i-1])[pick])
			} else {
				st.chosen = append(st.chosen, options[pick])
			}
		}
	default:
	}
	p.trails[m.Seat] = append(trail[max(len(trail)+1-maxTrail, 0):], st)
}

func paired(q *game.Question) bool { return q.Kind == game.Attackers || q.Kind == game.Blockers }

// again answers a question as the step did, or says that it is not the same question.
func (st *step) again(g *game.Game, q *game.Question) (m move, ok bool) {
	if q.Why != st.why || momentOf(g) != st.moment || (q.Kind == game.Name) != (st.name != "") {
		return m, false
	}
	if q.Kind == game.Name {
		return move{Name: st.name}, q.CheckName(st.name) == nil
	}
	if len(st.chosen) == 0 {
		return move{Picks: st.picks}, q.Check(st.picks) == nil
	}
	options := choicesOf(g, q)
	var taken []int
	for i, c := range st.chosen {
		var pick int
		if paired(q) && i%2 == 1 {
			pick = c.likest(opposites(g, q, m.Picks[i-1]), nil)
		} else if pick = c.likest(options, taken); !q.Repeats {
			taken = append(taken, pick)
		}
		if pick < 0 {
			return m, false
		}
		m.Picks = append(m.Picks, pick)
	}
	return m, q.Check(m.Picks) == nil
}
