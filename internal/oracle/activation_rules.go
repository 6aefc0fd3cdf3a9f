package oracle

import (
	"reflect"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Changes to the rules of activating abilities and choosing targets.

// Activating.
func init() {
	statement.rule("you may activate abilities of {objects} as though those creatures had haste", func(s *scope, o objects) []ir.Continuous {
		s.agree(o.det == every && o.controller == you)
		return []ir.Continuous{ir.Rule{Kind: ir.ActivatesAtOnce, For: s.matching(o)}}
	})
	statement.rule("you may activate {activations} [on any player's turn] any time you could cast a instant", func(s *scope, e ir.Event) []ir.Continuous {
		if reflect.DeepEqual(e, ir.Event{Kind: ir.Activates, Name: "equip"}) {
			return []ir.Continuous{ir.Rule{Kind: ir.EquipsAnyTime, For: among(you)}}
		}
		s.need(sameFilter(e.Other, is(ir.IsLoyalty)) && e.Player == nil, "they are not just loyalty abilities")
		return []ir.Continuous{ir.Rule{Kind: ir.LoyaltyAnyTime, For: and(e.Object, has(ir.Controller, among(you)))}}
	})
	statement.rule("you may activate exhaust abilities as though they haven't been activated", []ir.Continuous{ir.Rule{Kind: ir.ExhaustsAgain, For: among(you)}})
	fact.rule("this ability has been activated {how many} times this turn", func(s *scope, c comparison) ir.Cond {
		s.need(s.saidBefore(":") && s.guard != delayed, "it is not an activated ability")
		return c.holds(ir.Resolutions{Activated: true})
	})
	feature.rule("a mana ability", is(ir.HasMana))
	static.rule("{objects} can boast twice during each of your turns rather than once", func(s *scope, o objects) ir.Static {
		s.agree(o.det == every)
		return ir.Static{If: during(mtg.WholeTurn, among(you)), Effects: []ir.Continuous{ir.Rule{Kind: ir.BoastsTwice, For: s.matching(o)}}}
	})
}

// Targets.
func init() {
	statement.rule("while a opponent is choosing targets as part of casting a spell they control or activating a ability they control, "+
		"that player must choose at least one {subtype} on the battlefield if able", func(kind mtg.Subtype) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.MustTarget, For: among(opponents), Other: and(in(mtg.Battlefield), ir.HasSubtype{Subtype: kind})}}
	})
	lastingPhrase.rule("can be the target(s) of spells and abilities [?you control] as though (they|it) didn't have hexproof",
		func(s *scope, own bool) lasting {
			rule := ir.Rule{Kind: ir.IgnoresHexproof, For: s.matching(s.subject), Other: in(mtg.Stack)}
			if own {
				rule.Other = and(rule.Other, has(ir.Controller, among(you)))
			}
			return ruling(rule)
		})
}
