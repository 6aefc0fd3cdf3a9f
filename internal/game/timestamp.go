package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// WhyTimestampOrder is an Order question, in which the first gets the earliest timestamp.
const WhyTimestampOrder Why = "order timestamps"

// handSizeLayer stands for the effects on maximum hand size, which go by timestamp after the layers (CR 613.11).
const handSizeLayer = layerSwitch + 1

// influence is the layers in which some static abilities apply.
type influence struct {
	layers     layerMask
	overwrites layerMask // they may undo an earlier effect
	onOthers   layerMask // they may affect more than their own source
}

func influenceOf(o *Object) (in influence) {
	for _, h := range o.unmodified().abilities {
		for _, c := range h.effects {
			if c.class == rules && c.rule&(handSize|handSizeIs|noHandSize) != 0 {
				in.add(influence{handSizeLayer.bit(), handSizeLayer.bit(), handSizeLayer.bit()})
			}
			if c.class != modifies || c.defining {
				continue
			}
			in.layers |= c.layers
			if m, _ := c.meaning.(ir.Modify); m.What != (ir.Self{}) {
				in.onOthers |= c.layers
			}
			for _, ch := range c.changes {
				if ch.overwrites() {
					in.overwrites |= ch.layer.bit()
				}
			}
		}
	}
	return in
}

func (in *influence) add(more influence) {
	in.layers |= more.layers
	in.overwrites |= more.overwrites
	in.onOthers |= more.onOthers
}

func (c *change) overwrites() bool {
	switch m := c.meaning.(type) {
	case ir.Boost, ir.SwitchSize, ir.AddAbilities:
		return false
	case ir.ChangeColors:
		return !m.Add
	case ir.ChangeTypes:
		return m.Remove|m.RemoveSubtypesOf != 0 || len(m.RemoveSubtypes) > 0
	}
	return true
}

// orderTimestamps stamps the permanents that are about to enter together: the active player's first, and each player's
// in the order that they choose (CR 613.7m). Those whose order can't matter are left as they are.
func (g *Game) orderTimestamps(b *batch) {
	var (
		all     influence
		sources []ID
	)
	for i := range b.events {
		if e := &b.events[i]; e.enters() && e.after.now.indexedIn&mtg.Battlefield != 0 {
			all.add(influenceOf(e.after))
		}
	}
	contested := all.overwrites & all.onOthers
	if contested == 0 {
		return
	}
	for i := range b.events {
		if e := &b.events[i]; e.enters() && influenceOf(e.after).layers&contested != 0 {
			sources = append(sources, e.after.id)
		}
	}
	if len(sources) < 2 {
		return
	}
	for s := range g.inTurnOrder {
		theirs := g.where(sources, func(o *Object) bool { return o.controller == s })
		if len(theirs) > 1 && !g.enterAlike(b, theirs) {
			for _, id := range theirs {
				g.Object(id).seen |= g.withMasters(s.bit())
			}
			q := g.question(Order, WhyTimestampOrder, s, nil)
			q.offer(theirs)
			theirs = g.picked(theirs, g.askOrder(q))
		}
		for _, id := range theirs {
			g.restamp(g.Object(id))
		}
	}
}

func (e *event) enters() bool { return e.kind == evMoves && e.to == mtg.Battlefield && !e.dropped }

// enterAlike says whether nothing tells some entering permanents apart.
func (g *Game) enterAlike(b *batch, ids []ID) bool {
	first := g.Object(ids[0])
	return !slices.ContainsFunc(b.events, func(e event) bool {
		return e.enters() && (e.after.base != first.base || e.after.details != nil || e.arrival.host != 0) && slices.Contains(ids, e.after.id)
	})
}

// restamp gives an entering permanent a new timestamp, and then the effects that it is to enter with (CR 613.7n).
func (g *Game) restamp(o *Object) {
	old := o.stamp
	o.stamp = g.tick()
	for i := range g.effects {
		if e := &g.effects[i]; e.class == modifies && e.stamp > old && slices.Contains(e.affected, o.id) {
			e.stamp = g.tick()
		}
	}
}
