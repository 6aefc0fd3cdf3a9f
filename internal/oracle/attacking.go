package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What is done as attackers are declared: enlisting and banding.

const enlist = "enlist"

// Enlist (CR 702.154).
func init() {
	ability.rule("~ may enlist a creature as it attacks. when it does, {body}", func(s *scope, p phrase[ir.Body]) []ir.Ability {
		recruits := all(in(mtg.Battlefield), hasType(mtg.Creature), has(ir.Controller, among(you)), not(is(ir.IsAttacking)), not(is(ir.IsSick)))
		tap := ir.Bind{Slot: s.newSlot(), Do: ir.Tap{By: you, What: ir.Pick{By: you, From: recruits, Min: one, Max: one}}}
		s.mention(objects{noun: kindNoun(typeKind(mtg.Creature))}.as(bound(tap.Slot)))
		boost := ir.Later{Once: true, Duration: forGood, Body: s.triggeredBody(p)}
		enlists := ir.Action{Name: enlist, By: you, Object: self, Slot: s.newSlot(), Do: boost}
		r := ir.Replace{Event: ir.Event{Kind: ir.Attacks, Object: among(self)}, Optional: true, Do: seq(tap, enlists)}
		return s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Battlefield, Effects: []ir.Continuous{r}})
	}).inPrelude()
	happening.rule("<enlist> a creature", happens(performed(enlist), ir.PartyObject))
}

// Attackers are declared once in a combat, so what is true of them then stays true, and is part of the event.
func init() {
	event.rule("{event}, if you attacked with creatures with total {stat} {comparison} this combat", func(s *scope, list events, stat ir.Stat, c comparison) events {
		s.agree(len(list) == 1 && list[0].Event.Kind == ir.Attacks && list[0].Event.Nth == 0)
		s.need(c.op == ir.AtLeast && !contains[ir.Measure](c.to), "it is not a least total")
		return while(list, c.holds(measure(stat, all(in(mtg.Battlefield), is(ir.IsAttacking), has(ir.Controller, among(you))))))
	})
}

// Banding (CR 702.22).
func init() {
	statement.rule("~ can be in a band [with other {noun}]", func(s *scope, others noun) []ir.Continuous {
		rule := ir.Rule{Kind: ir.Bands, For: among(self)}
		if others.head != 0 {
			rule.Other = others.filter()
		}
		return []ir.Continuous{rule}
	}).inPrelude()
}
