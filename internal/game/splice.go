package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// WhySplice asks for the next card to splice onto a spell, or none.
const WhySplice Why = "splice a card onto the spell"

var splicesOnto = newRule("may be spliced onto", 0)

func (l *linker) splice(c *continuous, m ir.Splice) {
	c.class, c.rule, c.subject, c.cost = rules, splicesOnto, l.filter(m.Onto), l.cost(m.Cost)
	need(!c.cost.manaHasX && !c.cost.stepsReadX, "a splice cost with X")
}

// addText has the spell follow the instructions of another face after those that it has (CR 702.47c, 702.102d).
func (sp *spell) addText(face *Traits) {
	sp.modes = with(sp.modes, face.spell.body.modes...)
	sp.note().added++
}

// added is how many of the spell's modes, the last ones, are the text of other faces. Each has slots of its own.
func (sp *spell) added() int {
	if sp.particulars == nil {
		return 0
	}
	return sp.particulars.added
}

func (p *proposal) addSplice(by active) {
	p.o.spell.addText(p.g.Object(by.self).now)
	p.parts = append(p.parts, part{cost: by.cost, of: by})
}

func (p *proposal) canSplice(by active) bool {
	sp := p.o.spell
	modes, particulars, parts := sp.modes, sp.particulars, len(p.parts)
	p.addSplice(by)
	ok := p.completable()
	sp.modes, sp.particulars, p.parts = modes, particulars, p.parts[:parts]
	return ok
}

// chooseSplices is CR 702.47b. The cards are asked for one at a time, which gives their order.
func (p *proposal) chooseSplices() bool {
	g := p.g
	if g.rules&splicesOnto == 0 || p.event.kind != evCasts {
		return true
	}
	var offers []active
	g.eachRuleFor(splicesOnto, p.o, func(c *continuous, f *frame) {
		if f.you == p.f.you && g.Object(f.self).now.spell != nil {
			offers = append(offers, active{continuous: c, from: held{f.ability, f.grant}, self: f.self})
		}
	})
	var spliced []ID
	for {
		offers = slices.DeleteFunc(offers, func(a active) bool { return slices.Contains(spliced, a.self) || !p.canSplice(a) })
		cards := linkEach(offers, func(a active) ID { return a.self })
		chosen, _ := g.pickObjects(WhySplice, p.f.you, p.f, choosing{from: cards, most: 1}, nil, 0)
		if len(chosen) == 0 {
			break
		}
		by := offers[slices.Index(cards, chosen[0])]
		p.addSplice(by)
		g.observe(by.from.ability, Worked)
		spliced = append(spliced, by.self)
	}
	for _, id := range spliced {
		g.showToAll(g.Object(id))
		if g.logging() {
			g.logf("702.47a", "%v splices %v onto %v", p.f.you, id, p.o)
		}
	}
	return true
}

func (g *Game) showToAll(o *Object) {
	o.seen, o.pickedUnseen = everyone, 0
	g.expose()
}

// forgetAddedTargets leaves in the slots only the targets of the spell's own text.
func (p *proposal) forgetAddedTargets() bool {
	sp := p.o.spell
	if sp.added() == 0 {
		return true
	}
	own := len(sp.modes) - sp.added()
	for _, a := range sp.aims {
		if a.mode >= own {
			p.f.set(a.slot, value{})
		}
	}
	for i := range own {
		p.f.loadTargets(sp.aims, i)
	}
	return true
}
