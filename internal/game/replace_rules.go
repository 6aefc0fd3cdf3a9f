package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The replacement effects that the rules themselves create.
var shieldFromDamage, shieldFromDestruction, stunCounter, finalityCounter, protection, exileInstead, commanderHome,
	regeneration active

func ruleReplacement(text string, m ir.Replace) active {
	return builtIn(func(l *linker) active {
		return active{continuous: l.continuous(m), from: held{ability: &ability{kind: staticAbility, text: text}}}
	})
}

func init() {
	remove := func(kind mtg.Counter) ir.Effect {
		return ir.RemoveCounters{By: ir.You{}, From: ir.Self{}, Counter: kind, Count: ir.Number{N: 1}}
	}
	moves, damages := ir.Event{Kind: ir.Moves}, ir.Event{Kind: ir.Damages}
	toExile := ir.Replace{Event: moves, Do: ir.Amend{To: ir.Destination{Zone: mtg.Exile}}}

	shieldFromDamage = ruleReplacement("shield counter", ir.Replace{ // CR 122.1c
		Event: damages, Do: ir.Prevent{}, After: remove(mtg.Shield), Together: true,
	})
	shieldFromDestruction = ruleReplacement("shield counter", ir.Replace{Event: moves, Instead: true, Do: remove(mtg.Shield)})
	stunCounter = ruleReplacement("stun counter", ir.Replace{Event: ir.Event{Kind: ir.Untaps}, Instead: true, Do: remove(mtg.Stun)})
	finalityCounter = ruleReplacement("finality counter", toExile)
	protection = ruleReplacement("protection", ir.Replace{Event: damages, Do: ir.Prevent{}})
	exileInstead = ruleReplacement("exile it instead", toExile)
	commanderHome = ruleReplacement("put the commander into the command zone instead", ir.Replace{
		Event: moves, Optional: true, Do: ir.Amend{To: ir.Destination{Zone: mtg.Command}},
	})
	commanderHome.byOwner = true

	regeneration = ruleReplacement("regeneration", ir.Replace{
		Event: ir.Event{Kind: ir.Moves, Verb: ir.Destroy, Object: amongSelf}, Instead: true, Once: true, Do: ir.Seq{},
	})
	regeneration.pattern.while = func(g *Game, f *frame) bool { return g.can(evRegenerates, f.you, g.Object(f.self), nil) }
	regeneration.do.do = func(g *Game, f *frame) { // CR 701.19a
		o := g.Object(f.self)
		o.damage = 0
		o.flags &^= deathtouched
		g.removeFromCombat(o)
		g.changed(readStatus)
		g.setTapped(o.controller, only(o.id), true)
	}
}

// counterReplaces is the events that a kind of counter replaces.
func counterReplaces(kind mtg.Counter) eventMask {
	switch kind {
	case mtg.Shield:
		return maskOf(evDamages, evMoves)
	case mtg.Stun:
		return evUntaps.bit()
	case mtg.Finality:
		return evMoves.bit()
	}
	return 0
}

// appendRuleReplacements lists the replacement effects of the rules that apply to the event.
func (g *Game) appendRuleReplacements(list []active, e *event) []active {
	o := e.object
	offer := func(a *active, applies bool) {
		if applies {
			list = append(list, *a)
			list[len(list)-1].self = o.id
		}
	}
	switch e.kind {
	case evDamages:
		o = e.other
		offer(&protection, g.ruled(protectedFrom, o, e.object)) // CR 702.16e
		offer(&shieldFromDamage, !o.is(isPlayer) && o.Counters(mtg.Shield) > 0)
	case evUntaps:
		offer(&stunCounter, o.Counters(mtg.Stun) > 0)
	case evMoves:
		if e.from == mtg.Battlefield && o.details != nil {
			offer(&shieldFromDestruction, e.verb == ir.Destroy && e.other != nil && o.Counters(mtg.Shield) > 0)
			offer(&finalityCounter, e.to == mtg.Graveyard && o.Counters(mtg.Finality) > 0)
		}
		offer(&exileInstead, e.from == mtg.Stack && e.to == mtg.Graveyard && o.spell.thenExile)
		offer(&commanderHome, o.is(isCommander) && e.to&mtg.HiddenZones != 0) // CR 903.9b
	default:
	}
	return list
}

// shieldWithRegeneration regenerates the permanent the next time that it would be destroyed this turn.
func (g *Game) shieldWithRegeneration(o *Object) {
	g.uses.replaces |= evMoves.bit()
	g.effects = append(g.effects, lasting{
		continuous: regeneration.continuous, affected: only(o.id), until: until{duration: endOfTurn}, stamp: g.tick(),
		context: &context{ability: regeneration.from.ability, self: o.id, you: o.controller},
	})
	g.recompute()
}
