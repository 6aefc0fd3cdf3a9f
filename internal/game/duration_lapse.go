package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A "for as long as" duration that ends while its ability is on the stack is over, even if its condition is true again
// when the ability resolves (CR 611.2b).

// stretch is a time in which a permanent stays as it is. It is the key of a note: n is the clock when one last ended, and
// turn is the number of the resolution in which the present one began.
type stretch uint8

const (
	staysTapped stretch = iota
	staysControlled
)

// stretchesOf lists what the condition of a duration asks to stay so of the ability's source.
func (l *linker) stretchesOf(c ir.Cond) (list []stretch) {
	switch c := c.(type) {
	case ir.Both:
		for _, part := range c.Of {
			list = append(list, l.stretchesOf(part)...)
		}
	case ir.Fits:
		if _, own := c.Ref.(ir.Self); !own {
			return nil
		}
		for _, part := range conjuncts(c.Filter) {
			if is, _ := part.(ir.Is); is.Quality == ir.IsTapped {
				list = append(list, staysTapped)
			} else if has, _ := part.(ir.Has); has.Relation == ir.Controller {
				list = append(list, staysControlled)
			}
		}
	}
	l.uses.stretches = l.uses.stretches || len(list) > 0
	return list
}

// noteStretch records that a stretch has ended, begun or both, while something is on the stack.
func (g *Game) noteStretch(o *Object, s stretch, ends, begins bool) {
	if !g.uses.stretches || o.zone != mtg.Battlefield || len(g.stack()) == 0 {
		return
	}
	n := o.note(s)
	if !ends && n.n == 0 {
		return
	}
	if n.key = s; ends {
		n.n = int(g.clock)
	}
	if n.turn = 0; begins && g.resolving != 0 {
		n.turn = int32(g.resolved)
	}
	o.setNote(n)
}

// lapsed says whether a stretch has ended since the resolving ability was put on the stack, and not begun again as it resolves.
func (g *Game) lapsed(f *frame, s stretch) bool {
	n := g.Object(f.self).note(s)
	return g.resolving != 0 && g.Object(g.resolving).stamp == f.stamp && n.n >= int(f.stamp) && n.turn != int32(g.resolved)
}
