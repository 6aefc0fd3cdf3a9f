package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// line is one seat's answers in a row. It names cards and not options, so it can be followed in any deal.
type line []move

// move is an answer.
type move struct {
	moment
	parts []part
}

// moment is when a question is asked.
type moment struct {
	why   game.Why
	step  mtg.Steps
	stack int
}

// part is an action, an option or a number.
type part struct {
	row  game.ID   // of a player, permanent or spell, or a card that is not seen
	card *game.Def // of any other card, since its copies are alike
	zone mtg.Zones
	face *game.Traits
	word string
	text string
	n    int
}

func momentOf(g *game.Game, q *game.Question) moment {
	return moment{q.Why, g.Step(), len(g.Zone(mtg.Stack, q.Seat))}
}

func objectPart(g *game.Game, me game.Seat, id game.ID) part {
	if o := g.Object(id); id != 0 && o.Zone()&(mtg.Hand|mtg.Library|mtg.Graveyard) != 0 && o.SeenBy(me) {
		return part{card: o.Def(), zone: o.Zone(), row: o.Owner().ID()}
	}
	return part{row: id}
}

func actionPart(g *game.Game, me game.Seat, a *game.Action) part {
	p := objectPart(g, me, a.Object)
	p.face, p.word, p.text, p.n = a.Face, a.Using(), a.Text(), int(a.Kind)
	return p
}

func optionPart(g *game.Game, me game.Seat, o *game.Option) part {
	p := objectPart(g, me, o.Object)
	p.word, p.n = o.Word, o.N
	return p
}

func moveOf(g *game.Game, q *game.Question, picks []int) move {
	m := move{momentOf(g, q), make([]part, len(picks))}
	for i, pick := range picks {
		switch q.Kind {
		case game.Priority:
			m.parts[i] = actionPart(g, q.Seat, &q.Actions[pick])
		case game.Pick, game.Order:
			m.parts[i] = optionPart(g, q.Seat, &q.Options[pick])
		case game.Attackers, game.Blockers:
			if i%2 == 0 {
				m.parts[i], m.parts[i+1] = part{row: q.Options[pick].Object}, part{row: q.Options[pick].Against[picks[i+1]]}
			}
		default:
			m.parts[i].n = pick
		}
	}
	return m
}

func (m move) passes() bool { return m.why == game.WhyPriority && m.parts[0].n == int(game.Pass) }

func (m move) same(other move) bool {
	return m.moment == other.moment && slices.Equal(m.parts, other.parts)
}

// picks gives the move as an answer to a question, if it is a legal one.
func (m move) picks(g *game.Game, q *game.Question) ([]int, bool) {
	picks := make([]int, len(m.parts))
	for i, p := range m.parts {
		picks[i] = -1
		switch q.Kind {
		case game.Priority:
			picks[i] = slices.IndexFunc(q.Actions, func(a game.Action) bool { return actionPart(g, q.Seat, &a) == p })
		case game.Pick, game.Order:
			for j := range q.Options {
				if picks[i] < 0 && optionPart(g, q.Seat, &q.Options[j]) == p && (q.Repeats || !slices.Contains(picks, j)) {
					picks[i] = j
				}
			}
		case game.Attackers, game.Blockers:
			if i%2 == 0 {
				picks[i] = slices.IndexFunc(q.Options, func(o game.Option) bool { return o.Object == p.row })
			} else {
				picks[i] = slices.Index(q.Options[picks[i-1]].Against, p.row)
			}
		default:
			picks[i] = p.n
		}
		if picks[i] < 0 {
			return nil, false
		}
	}
	return picks, q.Check(picks) == nil
}

// follow gives the line's answer to a question, and what is left of the line. A question that the line did not foresee
// leaves it whole, and a move that can no longer be made ends it.
func (l line) follow(g *game.Game, q *game.Question) (picks []int, rest line, ok bool) {
	now := momentOf(g, q)
	for i, m := range l {
		if m.moment == now {
			if picks, ok = m.picks(g, q); !ok {
				return nil, nil, false
			}
			return picks, l[i+1:], true
		}
		if !m.passes() {
			break
		}
	}
	return nil, l, false
}
