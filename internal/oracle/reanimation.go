package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Auras that enchant a card in a graveyard, and then the creature that they make of it.

func init() {
	rider.rule("only {kind} can be enchanted this way", func(s *scope, k kind) struct{} {
		s.agree(k.plural && k.class == typeClass && k.types != 0)
		return amend(s, func(m ir.Move) ir.Effect {
			s.need(m.To.Zone == mtg.Battlefield && m.To.AttachedTo == nil, "no Aura is left to choose what it enchants")
			m.To.Enchants = k.types
			return m
		})
	})

	await := func(s *scope, first ir.Change) ir.Effect {
		s.agree(s.subject.ref == self && !s.granted)
		creature := and(in(mtg.Battlefield), hasType(mtg.Creature), among(ir.Linked{Link: raisedLink}))
		enchant := ir.Keyword{
			Text: "Enchant creature put onto the battlefield with this Aura", Name: "enchant", Abilities: []ir.Ability{ir.Enchant{Filter: creature}},
		}
		changes := []ir.Change{first, ir.AddAbilities{Abilities: []ir.Ability{enchant}}}
		return s.did("await a creature", ir.Apply{
			Effects: []ir.Continuous{ir.Modify{What: self, Changes: changes}}, Duration: forGood,
		})
	}
	act.rule(`<lose> "enchant creature card in a graveyard." and gains "enchant creature put onto the battlefield with this aura."`, func(s *scope) ir.Effect {
		return await(s, ir.RemoveAbilities{Keywords: []string{"enchant"}})
	})
	act.rule(`<become> a aura with "enchant creature put onto the battlefield with {own name}."`, func(s *scope, _ struct{}) ir.Effect {
		return await(s, ir.ChangeTypes{RemoveSubtypesOf: mtg.Enchantment, AddSubtypes: []mtg.Subtype{mtg.Aura}})
	})

	// All of it is under the ability's intervening "if", which is tested before any of it is done.
	sentence.rule("(return|put) (enchanted creature card|target {noun}) {destination} and attach this (aura|enchantment) to it. "+
		"when this (aura|enchantment) leaves the battlefield, that creature's controller sacrifices it.", func(s *scope, n noun, to ir.Destination) struct{} {
		card := related(ir.Host, self)
		if n.head != 0 {
			s.agree(n.head == cardHead && n.types == mtg.Creature)
			card = s.target(quantity{one, one}, false, n).ref
		}
		d := s.onlyDeed("await a creature")
		s.need(d.guard == unguarded && to.Zone == mtg.Battlefield, "the creature is not put onto the battlefield")
		raised := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: you, Verb: ir.Put, What: card, To: to}}
		remember := ir.Remember{Link: raisedLink, What: bound(raised.Slot)}
		creature := bound(raised.Slot)
		sacrifice := ir.Move{By: related(ir.Controller, creature), Verb: ir.Sacrifice, What: creature, To: toGraveyard}
		s.steps = append(s.steps, seq(raised, remember, ir.Attach{What: self, To: creature}, ir.Later{
			Triggers: events{{Event: ir.Event{Kind: ir.Moves, Object: among(self), From: mtg.Battlefield}}}, Once: true,
			Duration: forGood, Body: plainBody(sacrifice),
		}))
		s.closed = true
		return struct{}{}
	})
}

// awaitingPermanent keeps the static abilities of such an Aura from a card, which is no "enchanted creature" (CR 109.2).
func awaitingPermanent(abilities []ir.Ability) []ir.Ability {
	raises := false
	inspect(abilities, func(n any) { r, _ := n.(ir.Remember); raises = raises || r.Link == raisedLink })
	if !raises {
		return abilities
	}
	host := related(ir.Host, self)
	return mapped(abilities, func(a ir.Ability) ir.Ability {
		if _, static := a.(ir.Static); !static {
			return a
		}
		return rewrite(a, func(r ir.Ref) ir.Ref {
			if sameRef(r, host) {
				return all(among(host), in(mtg.Battlefield))
			}
			return r
		})
	})
}
