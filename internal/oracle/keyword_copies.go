package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words that keywords need to copy a card, encode it, or trade it for another.

// encodedLink joins cipher to the ability that it grants. It is apart from the links of the face.
const encodedLink ir.Link = 100

// Cipher and epic.
func init() {
	trait.rule("entering", is(ir.IsEntering)).inPrelude()
	state.rule("is represented by a card", func(s *scope) ir.Cond { return fits(s.subject.ref, is(ir.IsCard)) }).inPrelude()

	// CR 702.99
	term.rule("the encoded card", objects{noun: noun{head: cardHead, zones: mtg.Exile, words: []string{"card"}}}.as(ir.Linked{Link: encodedLink})).inPrelude()
	act.rule("encode ~ granting {granted}", func(s *scope, list []ir.Ability) ir.Effect {
		creatures := all(in(mtg.Battlefield), hasType(mtg.Creature), has(ir.Controller, among(you)))
		host := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: ir.Pick{By: you, From: creatures, Min: one, Max: one}}}
		granted := ir.Keyword{Text: ir.TextOf(list[0]), Name: "encoded", Abilities: list}
		return s.did("encode", seq(host, ir.Move{By: you, Verb: ir.Put, What: self, To: toExile}, ir.Remember{Link: encodedLink, What: self}, ir.Apply{
			Effects:  []ir.Continuous{ir.Modify{What: bound(host.Slot), Changes: []ir.Change{ir.AddAbilities{Abilities: []ir.Ability{granted}}}}},
			Duration: ir.Duration{Kind: ir.AsLongAs, Cond: still(self, in(mtg.Exile))},
		}))
	}).inPrelude()

	// CR 702.50a. A copy has the same instructions, so they ask whether it has the keyword.
	const epic = "epic"
	keywordNames[epic] = true
	spellParagraph.rule(epic, func(s *scope) paragraph {
		forever := forGood
		again := ir.Copy{By: you, What: self, Count: one, NewTargets: true, Except: []ir.Change{ir.RemoveAbilities{Keywords: []string{epic}}}}
		s.steps = append(s.steps, ir.If{Cond: fits(self, ir.HasKeyword{Keyword: epic}), Then: seq(
			ir.Apply{Effects: []ir.Continuous{ir.Forbid{Event: ir.Event{Kind: ir.Casts, Player: among(you)}}}, Duration: forever},
			ir.Later{Triggers: stepBegins(mtg.Upkeep, among(you)), Duration: forever, Body: plainBody(again)},
		)})
		return paragraph{abilities: []ir.Ability{ir.Keyword{Text: s.text(s.at), Name: epic}}}
	})
}

// Myriad and encore.
func init() {
	// CR 702.116a, 702.141a
	forOpponents := func(s *scope, over ir.Ref, each func(opponent ir.Ref, made ir.Slot) ir.Effect) ir.Effect {
		opponent, made := s.newSlot(), s.newSlot()
		b := s.did("create", ir.ForEach{Over: over, Slot: opponent, Do: each(bound(opponent), made)})
		tokens := noun{head: permanentHead, zones: mtg.Battlefield, plural: true, words: []string{"token"}}
		s.lastDeed().what = new(s.mention(objects{noun: tokens, many: true}.as(bound(made))))
		return b
	}
	copyOfSelf := func(made ir.Slot, to ir.Destination) ir.Effect {
		to.Zone = mtg.Battlefield
		return ir.Bind{Slot: made, Do: ir.Create{By: you, Count: one, CopyOf: self, To: to}}
	}
	act.rule("send a copy of ~ against any of {player}", func(s *scope, p objects) ir.Effect {
		return forOpponents(s, s.refOf(p), func(opponent ir.Ref, made ir.Slot) ir.Effect {
			return ir.May{Who: you, Do: copyOfSelf(made, ir.Destination{Tapped: true, Attacking: true, Attacks: withPlaneswalkers(opponent)})}
		})
	}).inPrelude()
	act.rule("create for each opponent a copy of ~ that attacks them this turn if able", func(s *scope) ir.Effect {
		return forOpponents(s, opponents, func(opponent ir.Ref, made ir.Slot) ir.Effect {
			attack := ir.Require{Event: ir.Event{Kind: ir.Attacks, Object: among(bound(made)), Other: among(opponent)}}
			return seq(copyOfSelf(made, ir.Destination{}), ir.Apply{Effects: []ir.Continuous{attack}, Duration: ir.Duration{Kind: ir.EndOfTurn}})
		})
	}).inPrelude()
}

// Aura swap.
func init() {
	// CR 701.12d, 701.12e
	act.rule("swap ~ for {objects}", func(s *scope, o objects) ir.Effect {
		host := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: related(ir.Host, self)}}
		o.noun = o.with(has(ir.PossibleHosts, among(related(ir.Host, self))))
		other := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: s.selected(o)}}
		return s.did("exchange", seq(other, host, ir.Seq{AtOnce: true, Steps: []ir.Effect{
			ir.Move{By: you, Verb: ir.Put, What: self, To: ir.Destination{Zone: mtg.Hand}},
			ir.Move{By: you, Verb: ir.Put, What: bound(other.Slot), To: ir.Destination{Zone: mtg.Battlefield, AttachedTo: bound(host.Slot)}},
		}}))
	}).inPrelude()
	state.rule("own ~", func(s *scope) ir.Cond { return fits(self, has(ir.Owner, among(s.actor()))) }).inPrelude()
}
