package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// reachesStack says whether a spell could fit a filter.
func reachesStack(filter ir.Filter) bool {
	if or, ok := filter.(ir.Or); ok {
		return slices.ContainsFunc(or.Of, reachesStack)
	}
	return zonesOf(filter)&mtg.Stack != 0
}

// noteOwnSpellChanges marks the effects by which a card changes itself as a spell, and not as a permanent.
func (l *linker) noteOwnSpellChanges(t *Traits) {
	for _, h := range t.abilities {
		for _, c := range h.effects {
			if m, _ := c.meaning.(ir.Modify); m.What == ir.Ref(ir.Self{}) && h.zones&(mtg.Stack|mtg.Battlefield) == mtg.Stack {
				c.ofSpells = true
				l.uses.reads |= readSpellChanges
			}
		}
	}
}

// layerSpell applies static abilities to a card that is taken for a spell while the ways to cast it are listed (CR
// 601.3e). It leaves the other objects and the index alone, which a rebuild of the layers would not.
func (g *Game) layerSpell(o *Object) {
	if g.uses.reads&readSpellChanges == 0 {
		return
	}
	var list []layering
	gather := func(source *Object) {
		for _, h := range source.now.abilities {
			for _, c := range h.effects {
				if c.ofSpells && h.worksFor(source) && source.present() && (source == o || c.fits != nil) {
					list = append(list, layering{continuous: c, from: h, self: source.id, stamp: source.stamp})
				}
			}
		}
	}
	gather(o) // what it says of itself depends on nothing, and the others may depend on it (CR 613.8a)
	own := len(list)
	for _, id := range g.battlefield() {
		gather(g.Object(id))
	}
	if len(list) == 0 {
		return
	}
	slices.SortStableFunc(list[own:], func(a, b layering) int { return int(a.stamp - b.stamp) })
	o.now = g.traits.one(*o.now)
	for l := layerType; l <= layerSet; l++ {
		var waiting []*layering
		for i := range list {
			if list[i].layers&l.bit() != 0 {
				waiting = append(waiting, &list[i])
			}
		}
		for len(waiting) > 0 {
			next := g.nextForSpell(waiting, o, l)
			waiting[next].begun = g.applyToSpell(waiting[next], o, l)
			waiting = slices.Delete(waiting, next, next+1)
		}
	}
}

// nextForSpell is the earliest of some effects that need not wait for another (CR 613.8b).
func (g *Game) nextForSpell(waiting []*layering, o *Object, l layer) int {
	depends := func(a, b int) bool {
		before, now := g.summarizeForSpell(waiting[a], o, l), o.now
		o.now = g.traits.one(*now)
		defer func() { o.now = now }()
		return g.applyToSpell(waiting[b], o, l) && g.summarizeForSpell(waiting[a], o, l) != before
	}
	for i := range waiting {
		if !waitsAmong(len(waiting), i, depends) {
			return i
		}
	}
	return 0
}

// summarizeForSpell hashes whether an effect applies to the spell, and what it would do.
func (g *Game) summarizeForSpell(e *layering, o *Object, l layer) uint64 {
	trial := *e
	if trial.begun, trial.affected = true, nil; g.reachesSpell(e, o) {
		trial.affected = only(o.id)
	}
	return g.summarizeEffect(&trial, l)
}

func (g *Game) reachesSpell(e *layering, o *Object) bool {
	f := g.pushOwn(e.from, g.Object(e.self))
	defer g.pop()
	return e.begun || e.from.cond.holds(g, f) && (e.fits == nil || e.fits(g, f, o))
}

// applyToSpell makes an effect's changes in one layer, and says whether it applies.
func (g *Game) applyToSpell(e *layering, o *Object, l layer) bool {
	if !g.reachesSpell(e, o) {
		return false
	}
	f := g.pushOwn(e.from, g.Object(e.self))
	defer g.pop()
	for _, c := range e.changes {
		if c.layer == l {
			f.hold(e.each, o.id)
			edit := g.workOut(c, f, e.stamp)
			edit.apply(g, o.now)
		}
	}
	return true
}

// waitsAmong says whether effect i of n depends on another that does not lead back to it in a loop (CR 613.8b).
func waitsAmong(n, i int, depends func(a, b int) bool) bool {
	for j := range n {
		if j == i || !depends(i, j) {
			continue
		}
		var buffer [8]int
		reached := append(buffer[:0], j)
		for at := 0; at < len(reached) && !slices.Contains(reached, i); at++ {
			for k := range n {
				if !slices.Contains(reached, k) && depends(reached[at], k) {
					reached = append(reached, k)
				}
			}
		}
		if !slices.Contains(reached, i) {
			return true
		}
	}
	return false
}
