package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// Piles of which only one can be seen (CR 700.3).

func init() {
	act.rule("<separate> {objects} into a face-down pile and a face-up pile", func(s *scope, o objects) ir.Effect {
		_, slotted := o.ref.(ir.Bound)
		s.need(slotted && o.many && !s.subject.many, "it is not one group of things")
		faceUp := s.did("separate", ir.Choose{By: s.actor(), What: ir.Pick{By: s.actor(), From: o.ref, Min: zero}})
		o.within = nil
		s.lastDeed().what = &o
		return seq(faceUp, ir.Show{What: bound(faceUp.Slot)})
	})
	act.rule("<exile> {moved} in a face-down pile, then <exile> {moved} in a face-up pile", func(s *scope, first, second phrase[objects]) ir.Effect {
		s.need(!s.subject.many, "it is not one group of things")
		before, hidden := s.mark(), toExile
		hidden.FaceDown = true
		down := s.put("exile", first.bind(s), hidden)
		cards := *s.lastDeed().what
		piles := ir.Bind{Do: seq(down, s.put("exile", second.bind(s), toExile)), Slot: s.newSlot()}
		cards.many, cards.plural, cards.within = true, true, nil
		s.mentions, s.deeds = s.mentions[:before.mentions], s.deeds[:before.deeds]
		s.did("separate", nil)
		s.lastDeed().slot, s.lastDeed().what = down.Slot, new(s.mention(cards.as(bound(piles.Slot))))
		return piles
	})
}
