package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// anthem says that an effect only adds fixed numbers to power and toughness, of objects that are the same whichever of
// a player's permanents is its source. Any number of copies of one can then be applied in one pass.
type anthem uint8

const (
	noAnthem anthem = iota
	forAll
	forOthers // each source leaves itself out
)

func anthemOf(m ir.Modify) anthem {
	all, described := m.What.(ir.All)
	if !described || len(m.Changes) != 1 || m.Each != 0 {
		return noAnthem
	}
	boost, _ := m.Changes[0].(ir.Boost)
	_, fixedPower := boost.Power.(ir.Number)
	if _, fixedToughness := boost.Toughness.(ir.Number); !fixedPower || !fixedToughness {
		return noAnthem
	}
	kind := forAll
	for _, part := range conjuncts(all.Filter) {
		if not, ok := part.(ir.Not); ok && isRef[ir.Self](not.Of) {
			kind = forOthers
		} else if !ignoresSource(part) {
			return noAnthem
		}
	}
	return kind
}

// ignoresSource is true only of filters that ask nothing about the source but who controls it.
func ignoresSource(filter ir.Filter) bool {
	ignores := true
	ir.Walk(filter, func(node any) bool {
		switch node.(type) {
		case ir.And, ir.Or, ir.Not, ir.In, ir.HasType, ir.HasSubtype, ir.HasColor, ir.HasKeyword, ir.Named, ir.Is, ir.Has, ir.Among,
			ir.Related, ir.You:
		default:
			ignores = false
		}
		return ignores
	})
	return ignores
}

// boostsCommute says whether nothing could tell in which order the queued effects of layer 7c are applied.
func (g *Game) boostsCommute(queue []ID, written reads) bool {
	return !g.cfg.NoCaches && g.tracing == nil && g.Observer == nil &&
		!slices.ContainsFunc(queue, func(i ID) bool { return g.layering[i].needs()&written != 0 })
}

// chorus is the copies of one anthem that one player controls.
type chorus struct {
	leaders []ID // the first two, as indices into layering
	rest    []ID // the sources of the others
}

// applyBoosts applies the effects of layer 7c, whose order does not matter. The first two of a chorus are applied in
// their turn. Between them they reach all that the rest do, so objects become modified in the usual order.
func (g *Game) applyBoosts(queue []ID) {
	type voice struct {
		effect *continuous
		you    Seat
	}
	var places tally[voice]
	var choruses []chorus
	for _, i := range queue {
		e := &g.layering[i]
		if !g.sings(e) {
			g.applyInLayer(int(i), layerBoost)
			continue
		}
		at := places.first(voice{e.continuous, g.Object(e.self).controller}, len(choruses))
		if at == len(choruses) {
			choruses = append(choruses, chorus{})
		}
		c := &choruses[at]
		if len(c.leaders) == 2 {
			e.pending, c.rest = 0, append(c.rest, e.self)
			continue
		}
		if g.applyInLayer(int(i), layerBoost); len(c.leaders) == 0 || g.layering[c.leaders[0]].self != e.self {
			c.leaders = g.concat(c.leaders, only(i))
		}
	}
	for _, c := range choruses {
		if len(c.rest) > 0 {
			g.applyChorus(c)
		}
	}
}

// sings says whether the effect is an anthem that is at work whatever else is true.
func (g *Game) sings(e *layering) bool {
	if e.anthem == noAnthem || e.begun || e.from.cond != nil {
		return false
	}
	source := g.Object(e.self)
	return source != g.previewed && source.onBattlefield() && slices.Contains(source.now.abilities, e.from)
}

func (g *Game) applyChorus(c chorus) {
	first, second := &g.layering[c.leaders[0]], &g.layering[c.leaders[1]]
	var spared tally[ID]
	for i := 0; first.anthem == forOthers && i < len(c.rest); i++ {
		spared.add(c.rest[i], 1)
	}
	each := g.workOut(first.changes[0], nil, 0)
	for _, id := range g.union(first.affected, second.affected) {
		if o, n := g.Object(id), len(c.rest)-spared.of(id); o.present() {
			g.applyEdit(&edit{change: each.change, x: n * each.x, y: n * each.y}, o, true)
		}
	}
}
