package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Piles (CR 700.3).

func init() {
	act.rule("<separate> {objects} into two piles", func(s *scope, o objects) ir.Effect {
		s.need(o.many && o.det != indefinite && !s.subject.many, "it is not one group of things")
		if _, slotted := o.ref.(ir.Bound); !slotted {
			o = s.note(o, s.refOf(o))
		}
		b := s.did("separate", ir.Choose{By: s.actor(), What: ir.Pick{By: s.actor(), From: o.ref, Min: zero}})
		o.within = nil
		s.lastDeed().what = &o
		return b
	})
	pile := newCategory[objects]("pile")
	pile.rule("(one pile|one of (those|the) piles)", func(s *scope) objects { return s.pileOf(s.agent()) })
	pile.rule("the pile of {whose} choice", func(s *scope, who objects) objects {
		s.need(who.det == definite && !who.many, "it is not clear who chooses")
		return s.pileOf(who.ref)
	})
	pile.rule("(that|the chosen) pile", func(s *scope) objects { return s.thisWay("choose a pile") })
	pile.rule("the other pile", (*scope).theRest)
	movedPhrase.rule("{pile}", nil)
	qualifierPhrase.rule("(in|from) {pile}", drawnFrom)
	act.rule("<choose> (a pile|one pile|one of (those|the) piles)", func(s *scope) ir.Effect {
		choice, pile := s.eitherPile(s.actor())
		b := s.did("choose a pile", choice)
		pile.ref = bound(b.Slot)
		s.lastDeed().what = &pile
		return b
	})
}

// eitherPile is the choice of a pile, whose outcome is what the pile holds.
func (s *scope) eitherPile(by ir.Ref) (ir.Effect, objects) {
	s.need(!s.subject.many, "it is not clear who chooses")
	d := s.onlyDeed("separate")
	pile := *d.what
	pile.within = pile.ref
	second := all(among(pile.ref), not(among(bound(d.slot))))
	return ir.OneOf{By: by, Options: []ir.Effect{ir.Choose{By: by, What: bound(d.slot)}, ir.Choose{By: by, What: second}}}, pile
}

func (s *scope) pileOf(by ir.Ref) objects {
	choice, pile := s.eitherPile(by)
	note := ir.Bind{Slot: s.newSlot(), Do: choice}
	s.notes = append(s.notes, note)
	return pile.as(bound(note.Slot))
}

// Piles of which only one can be seen.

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

// A face-down pile in exile.
func init() {
	act.rule("<exile> {moved} in a face-down pile", func(s *scope, o objects) ir.Effect {
		b := s.put("exile in a pile", o, ir.Destination{Zone: mtg.Exile, FaceDown: true})
		move, _ := b.Do.(ir.Move)
		if pile, ok := move.What.(ir.Union); ok { // "If you do" makes it a cost, which is never paid in part (CR 118.3, 118.12)
			var whole []ir.Cond
			for _, part := range pile.Of {
				if top, ok := part.(ir.Top); ok {
					whole = append(whole, ir.Compare{A: ir.Count{Of: top}, Op: ir.AtLeast, B: top.Count})
				} else {
					whole = append(whole, still(part, in(mtg.Anywhere)))
				}
			}
			b.Do = ir.If{Cond: both(whole...), Then: b.Do}
		}
		return b
	})
	act.rule("<shuffle> that pile and put it back on top of your library", func(s *scope) ir.Effect {
		s.imperative()
		return s.put("put", s.thisWay("exile in a pile"), ir.Destination{Zone: mtg.Library, Position: 1, RandomOrder: true})
	})
}
