package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What waits for a permanent to leave, and moves whose details come late in the sentence.

func init() {
	// One object leaves only once, so the delayed trigger needs no duration (CR 603.7b).
	moment.rule("when {event}", func(s *scope, list events) ir.Later {
		e := list[0].Event
		object, _ := e.Object.(ir.Among)
		_, slotted := object.Ref.(ir.Bound)
		s.agree(len(list) == 1 && len(s.steps) > s.base && e.Kind == ir.Moves && e.From == mtg.Battlefield && e.To != mtg.Battlefield && e.While == nil)
		s.agree(slotted || object.Ref == self && !s.face.isSpell())
		s.need(!slices.ContainsFunc(s.mentions, func(m mention) bool { return m.many && sameRef(m.ref, object.Ref) }), "it could trigger once or each time")
		_, after := s.sentenceAround()
		next := s.at.passage.tokens[min(s.at.end+len(after)+1, len(s.at.passage.tokens)):]
		s.sure(len(next) == 0 || next[0].word == "activate" || next[0].word == `"`, "it is not clear which ability the sentence belongs to")
		return ir.Later{Triggers: list, Once: true, Duration: forGood}
	}).reluctantly()

	act.rule("<put> {moved} into your hand or graveyard", func(s *scope, o objects) ir.Effect {
		s.imperative()
		s.need(o.det == definite && !o.many && o.zones == mtg.Library, "it is not one object")
		to := func(zone mtg.Zones) ir.Effect {
			return ir.Move{By: you, Verb: ir.Put, What: o.ref, To: ir.Destination{Zone: zone}}
		}
		return s.affected("put", ir.OneOf{By: you, Options: []ir.Effect{to(mtg.Hand), to(mtg.Graveyard)}}, o, mtg.Hand|mtg.Graveyard)
	})
	// Only a permanent is under a player's control.
	act.rule("<return> {moved} {arrival+}", func(s *scope, o objects, details []arrival) ir.Effect {
		to := arriving(ir.Destination{Zone: mtg.Battlefield}, details...)
		s.agree(to.Controller != nil && o.det == definite && o.wasCard)
		return s.put("return", o, to)
	})
	act.rule("<put> {objects} on top of their owners's libraries, then those players shuffle [their libraries]", func(s *scope, o objects) ir.Effect {
		s.imperative()
		s.onBattlefield(o)
		s.agree(o.many)
		things := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: s.refOf(o)}}
		top := s.put("put", o.as(bound(things.Slot)), ir.Destination{Zone: mtg.Library, Position: 1, RandomOrder: true})
		return seq(things, top, ir.Shuffle{By: related(ir.Owner, bound(things.Slot))})
	})
}
