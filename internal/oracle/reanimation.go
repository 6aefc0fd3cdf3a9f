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

	act.rule(`<lose> "enchant creature card in a graveyard." and gains "enchant creature put onto the battlefield with this aura."`, func(s *scope) ir.Effect {
		s.agree(s.subject.ref == self && !s.granted)
		creature := and(in(mtg.Battlefield), hasType(mtg.Creature), among(ir.Linked{Link: raisedLink}))
		enchant := ir.Keyword{
			Text: "Enchant creature put onto the battlefield with this Aura", Name: "enchant", Abilities: []ir.Ability{ir.Enchant{Filter: creature}},
		}
		changes := []ir.Change{ir.RemoveAbilities{Keywords: []string{"enchant"}}, ir.AddAbilities{Abilities: []ir.Ability{enchant}}}
		return s.did("await a creature", ir.Apply{
			Effects: []ir.Continuous{ir.Modify{What: self, Changes: changes}}, Duration: ir.Duration{Kind: ir.Forever},
		})
	})

	// All of it is under the ability's intervening "if", which is tested before any of it is done.
	sentence.rule("(return|put) enchanted creature card {destination} and attach this aura to it. "+
		"when this aura leaves the battlefield, that creature's controller sacrifices it.", func(s *scope, to ir.Destination) struct{} {
		d := s.onlyDeed("await a creature")
		s.need(d.guard == unguarded && to.Zone == mtg.Battlefield, "the creature is not put onto the battlefield")
		raised := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: you, Verb: ir.Put, What: related(ir.Host, self), To: to}}
		remember := ir.Remember{Link: raisedLink, What: bound(raised.Slot)}
		creature := bound(raised.Slot)
		sacrifice := ir.Move{By: related(ir.Controller, creature), Verb: ir.Sacrifice, What: creature, To: toGraveyard}
		s.steps = append(s.steps, seq(raised, remember, ir.Attach{What: self, To: creature}, ir.Later{
			Triggers: events{{Event: ir.Event{Kind: ir.Moves, Object: among(self), From: mtg.Battlefield}}}, Once: true,
			Duration: ir.Duration{Kind: ir.Forever}, Body: ir.Body{Modes: []ir.Mode{{Do: sacrifice}}},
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
