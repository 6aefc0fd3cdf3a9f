package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The parts of a total cost are paid in any order (CR 601.2h), so one that takes cards from a graveyard may take what
// another discards or sacrifices. It is therefore paid last, which denies the player nothing.

// noteGraveyards records what a step of a cost puts into a graveyard, or wants from one.
func (l *linker) noteGraveyards(c *cost, m ir.Move) {
	if m.To.Zone == mtg.Graveyard {
		c.buries = append(c.buries, l.selection(m.What, m))
	}
	pick, _ := m.What.(ir.Pick)
	if all, ok := pick.From.(ir.All); ok && zonesOf(all.Filter) == mtg.Graveyard {
		anywhere := slices.DeleteFunc(conjuncts(all.Filter), func(part ir.Filter) bool { return zonesOf(part) != 0 })
		c.exhumes = l.filter(ir.And{Of: anywhere})
	}
}

// possibleLast says whether a part, in its frame, could be paid with what the others will have put into the graveyard.
func (p *proposal) possibleLast(last *part, f *frame) bool {
	g, coming := p.g, 0
	for i := range p.parts {
		other := &p.parts[i]
		for j := range other.cost.buries {
			s, from := &other.cost.buries[j], p.enter(other)
			parts := s.parts
			if parts == nil {
				parts = []selection{*s}
			}
			n := len(g.candidatesOfAll(parts, from, func(o *Object) bool { return o.id != p.card && last.cost.exhumes(g, f, o) }))
			if s.pick {
				_, most := g.bounds(from, s.min, s.max)
				n = min(n, most)
			}
			coming += n
			p.leave(from)
		}
	}
	f.coming = coming
	ok := coming > 0 && last.cost.stepsPossible(g, f)
	f.coming = 0
	return ok
}
