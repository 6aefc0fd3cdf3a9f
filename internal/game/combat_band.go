package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Banding (CR 702.22).

// WhyBand is the reason for choosing the attackers that join the source of the question in a band.
const WhyBand Why = "choose creatures to band with"

var bands = newRule(ir.Bands, takesOther)

// hasBanding leaves out "bands with other".
func (g *Game) hasBanding(o *Object) bool { return g.ruled(bands, o, nil) }

// bandsWithOthers says whether o has a "bands with other" whose quality it shares with at least n of the others.
func (g *Game) bandsWithOthers(o *Object, others []ID, n int) (found bool) {
	g.eachRule(bands, o, func(c *continuous, f *frame) {
		found = found || c.other != nil && c.other(g, f, o) &&
			len(g.where(others, func(x *Object) bool { return x != o && c.other(g, f, x) })) >= n
	})
	return found
}

// declareBands is CR 702.22c and 702.22d. Each creature that could lead a band is asked about in turn.
func (g *Game) declareBands() {
	for _, id := range g.attackers {
		leader := g.Object(id)
		if g.bandOf(id) != nil || !g.hasBanding(leader) && !g.bandsWithOthers(leader, g.attackers, 1) {
			continue
		}
		allowed := func(others []ID) bool {
			plain := g.where(others, func(o *Object) bool { return !g.hasBanding(o) })
			return len(others) == 0 || g.hasBanding(leader) && len(plain) <= 1 || g.bandsWithOthers(leader, others, len(others))
		}
		free := g.where(g.attackers, func(o *Object) bool {
			return o != leader && o.attacks == leader.attacks && g.bandOf(o.id) == nil && allowed(only(o.id))
		})
		f := g.push(held{}, id, g.active)
		others, _ := g.pickObjects(WhyBand, g.active, f, choosing{from: free, most: len(free), allowed: allowed}, nil, 0)
		if g.pop(); len(others) > 0 {
			g.bands = with(g.bands, with(others, id))
		}
		for i := 0; i < len(others) && g.logging(); i++ {
			g.logf("702.22c", "%v bands with %v", leader, others[i])
		}
	}
}

func (g *Game) bandOf(id ID) []ID {
	for _, band := range g.bands {
		if slices.Contains(band, id) {
			return band
		}
	}
	return nil
}

// spreadOverBands has what blocks one member of a band block them all (CR 702.22f, 702.22h).
func (g *Game) spreadOverBands(pairs []pairing) []pairing {
	for i := 0; i < len(pairs) && len(g.bands) > 0; i++ {
		for _, id := range g.bandOf(pairs[i].against.id) {
			p := pairing{pairs[i].creature, g.Object(id)}
			if p.against.present() && p.against.is(attacking) && !slices.Contains(pairs, p) {
				pairs = append(pairs, p)
			}
		}
	}
	return pairs
}

// bandAmong says whether the controller of some creatures assigns the combat damage that is dealt to them.
func (g *Game) bandAmong(creatures []ID) bool {
	return slices.ContainsFunc(creatures, func(id ID) bool {
		return g.hasBanding(g.Object(id)) || g.bandsWithOthers(g.Object(id), creatures, 1)
	})
}
