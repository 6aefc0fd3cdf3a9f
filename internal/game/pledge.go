package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// pledge is a linked ir.Pledge.
type pledge struct {
	ir.Pledge
	from     ref
	cost     *cost // of the permanent in pledgeSlot
	optional bool
}

const pledgeSlot ir.Slot = 1

func (l *linker) pledge(m *ir.Pledge) *pledge {
	if m == nil {
		return nil
	}
	var what ir.Ref
	paid, chosen := m.Cost, ir.Bound{Slot: pledgeSlot}
	switch e := paid.(type) {
	case ir.Move:
		what, e.What = e.What, chosen
		paid = e
	case ir.Tap:
		what, e.What = e.What, chosen
		paid = e
	}
	pick, _ := what.(ir.Pick)
	least, fixed := pick.Min.(ir.Number)
	most, _ := pick.Max.(ir.Number)
	need(fixed && most.N == 1 && pick.By == ir.Ref(ir.You{}), "a cost that is announced with anything but one permanent")
	need(slices.Contains([]ir.PledgeUse{ir.LessByPower, ir.LessByManaValue, ir.LessByManaCost, ir.AttacksInstead}, m.For), "this use of a cost")
	return &pledge{Pledge: *m, from: l.ref(pick.From), cost: l.cost(paid), optional: least.N == 0}
}

// withPledged says whether the proposal is completable with these permanents, none or one, chosen for its last open pledge.
func (p *proposal) withPledged(ids []ID) bool {
	open, parts := p.pledges, len(p.parts)
	p.settlePledge(ids)
	ok := p.completable()
	p.pledges, p.parts = open, p.parts[:parts]
	return ok
}

func (p *proposal) settlePledge(ids []ID) {
	last := len(p.pledges) - 1
	for _, id := range ids {
		p.parts = append(p.parts, part{cost: p.pledges[last].cost, pledge: p.pledges[last], pledged: id})
	}
	p.pledges = p.pledges[:last]
}

func (p *proposal) pledgeable(o *Object) bool {
	return !slices.ContainsFunc(p.parts, func(x part) bool { return x.pledged == o.id }) && p.withPledged(only(o.id))
}

func (p *proposal) pledgePossible() bool {
	next := p.pledges[len(p.pledges)-1]
	return next.optional && p.withPledged(nil) ||
		slices.ContainsFunc(next.from(p.g, p.f), func(id ID) bool { return p.pledgeable(p.g.Object(id)) }) ||
		p.g.because("118.3", "no permanent would do for its cost")
}

// choosePledges is CR 702.48b, 702.119c and 702.180b.
func (p *proposal) choosePledges() bool {
	for len(p.pledges) > 0 {
		next := p.pledges[len(p.pledges)-1]
		c := choosing{least: 1, most: 1}
		for _, id := range next.from(p.g, p.f) {
			if p.pledgeable(p.g.Object(id)) {
				c.from = append(c.from, id)
			}
		}
		if next.optional && p.withPledged(nil) {
			c.least = 0
		}
		ids, ok := p.g.pickObjects(WhyObjects, p.f.you, p.f, c, next.Cost, 0)
		if !ok {
			return false
		}
		if p.settlePledge(ids); next.For == ir.AttacksInstead && len(ids) > 0 {
			p.o.spell.note().attacks = p.g.Object(ids[0]).attacks
		}
	}
	return true
}

// discount takes off the price what a pledged permanent is worth.
func (x *part) discount(g *Game, p *price) {
	o := g.Object(x.pledged)
	switch x.pledge.For {
	case ir.LessByPower:
		p.reduce(mtg.Cost{{Generic: 1}}, max(o.now.Power, 0))
	case ir.LessByManaValue:
		p.reduce(mtg.Cost{{Generic: 1}}, o.now.ManaValue)
	case ir.LessByManaCost:
		p.reduce(o.now.Cost, 1)
	case ir.AttacksInstead:
	}
}
