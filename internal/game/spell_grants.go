package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Abilities that spells have for being cast.

// grantsFor lists the effects that give abilities to a spell that a player is casting, or has cast.
func (g *Game) grantsFor(s Seat, o *Object) (granted []active) {
	e := event{kind: evCasts, player: s, object: o, from: o.spell.from}
	e.recorded = 1 + int32(slices.IndexFunc(g.history, func(past *event) bool { return past.kind == evCasts && past.object.id == o.id }))
	g.eachApplying(grants, &e, o, func(a *active, _ *frame) bool {
		granted = append(granted, *a)
		return true
	})
	return granted
}

// What is given to a spell stays with it. What a static ability lends comes and goes.
var givenToSpell, lentToSpell = addingAbilities(), addingAbilities()

func addingAbilities() *continuous {
	return &continuous{class: modifies, modification: modification{
		layers: layerAbility.bit(), changes: []*change{{layer: layerAbility, writes: readAbilities}},
	}}
}

func (g *Game) giveToSpell(o *Object, abilities []held, source ID) {
	from := &grant{source: source, stamp: g.tick()}
	g.addToSpell(givenToSpell, o, abilities, from, from.stamp)
	g.recompute()
}

func (g *Game) addToSpell(how *continuous, o *Object, abilities []held, from *grant, stamp int32) {
	give := &change{meaning: ir.AddAbilities{}, layer: layerAbility, abilities: abilities}
	g.effects = append(g.effects, lasting{
		continuous: how, context: &context{self: o.id, you: o.controller}, affected: only(o.id),
		edits: []edit{{change: give, grant: from}}, until: until{duration: forever}, stamp: stamp,
	})
}

// lendToSpells makes the spells on the stack have just what static abilities say of them now (CR 611.3a), and says whether
// that changed anything.
func (g *Game) lendToSpells() (changed bool) {
	for _, id := range g.stack() {
		o := g.Object(id)
		if o.is(gone|isAbility) || o.spell.from == 0 {
			continue
		}
		var due []active
		if g.events[grants] != 0 {
			due = slices.DeleteFunc(g.grantsFor(o.baseController, o), func(a active) bool { return a.saved != nil })
		}
		kept := g.effects[:0]
		for _, e := range g.effects {
			if e.continuous == lentToSpell && e.affected[0] == id {
				i := slices.IndexFunc(due, func(a active) bool {
					return a.self == e.edits[0].grant.source && slices.Equal(a.abilities, e.edits[0].abilities)
				})
				if i < 0 {
					changed = true
					continue
				}
				stamp := due[i].from.stampOn(g.Object(due[i].self))
				changed, e.stamp, due = changed || stamp != e.stamp, stamp, slices.Delete(due, i, i+1)
			}
			kept = append(kept, e)
		}
		g.effects = kept
		for _, a := range due {
			if changed = true; a.reads&readFunders != 0 { // too late for observePayment
				g.observe(a.from.ability, Worked)
			}
			g.addToSpell(lentToSpell, o, a.abilities, &grant{source: a.self, stamp: g.tick()}, a.from.stampOn(g.Object(a.self)))
		}
	}
	return changed
}

// staysWithSpell says whether a static ability lends a spell nothing that would work on the battlefield, and so does not
// pass to the permanent (CR 400.7b).
func (e *lasting) staysWithSpell() bool {
	return e.continuous == lentToSpell && !slices.ContainsFunc(e.edits[0].abilities, worksOnBattlefield)
}

func worksOnBattlefield(h held) bool {
	switch h.kind {
	case keywordAbility:
		return h.bit&^(Convoke|Improvise|Delve|SplitSecond|Flash) != 0
	case staticAbility:
		return h.zones&mtg.Battlefield != 0 &&
			slices.ContainsFunc(h.effects, func(c *continuous) bool { return !c.own || c.pattern.kind != evCasts })
	default:
		return h.zones&mtg.Battlefield != 0
	}
}

// soleLender is the one object without which a spell would not have the keywords that help to pay for it, or 0.
func (g *Game) soleLender(d *demand) (lender ID) {
	if g.events[grants] == 0 || !d.helpedByKeywords() ||
		d.purpose.object.def.faces[d.purpose.object.face].Keywords&d.helpers != 0 {
		return 0
	}
	for _, a := range g.grantsFor(d.seat, d.purpose.object) {
		if slices.ContainsFunc(a.abilities, func(h held) bool { return h.bit&d.helpers != 0 }) {
			if lender != 0 || a.saved != nil {
				return 0
			}
			lender = a.self
		}
	}
	return lender
}
