package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Speaking of what an action was told to do, as opposed to what came of it "this way".

// hindsight changes the action whose outcome is in a slot, so that it first notes what later words need.
type hindsight struct {
	slot   ir.Slot
	revise func(ir.Bind) ir.Effect
}

// withHindsight makes the changes that a sentence needs, in it and in the sentences before it.
func (s *scope) withHindsight(sentence ir.Effect) ir.Effect {
	for _, h := range s.hindsight {
		revised := func(root ir.Effect) ir.Effect {
			return rewrite(root, func(e ir.Effect) ir.Effect {
				if b, ok := e.(ir.Bind); ok && b.Slot == h.slot {
					return h.revise(b)
				}
				return e
			})
		}
		s.steps, sentence = mapped(s.steps, revised), revised(sentence)
	}
	s.hindsight = nil
	return sentence
}

// notedBefore gives a slot that holds the outcome of a note, which is made just before a deed.
func (s *scope) notedBefore(d deed, note ir.Effect) ir.Slot {
	noted := ir.Bind{Slot: s.newSlot(), Do: note}
	s.hindsight = append(slices.Clip(s.hindsight), hindsight{d.slot, func(b ir.Bind) ir.Effect { return seq(noted, b) }})
	return noted.Slot
}

// deedBehind is the action of the ability's resolution whose outcome is ref, or no deed.
func (s *scope) deedBehind(ref ir.Ref) deed {
	i := slices.IndexFunc(s.deeds, func(d deed) bool { return d.step >= 0 && !d.known && sameRef(bound(d.slot), ref) })
	if i < 0 {
		return deed{}
	}
	return s.deeds[i]
}

// asStated is a deed's quantity. Of damage, life and draws it is the number that the text gives, whatever replaces them.
func (s *scope) asStated(d deed) ir.Amount {
	var stated ir.Amount
	switch e := d.do.(type) {
	case ir.Deal:
		stated = e.Hits[0].Amount
	case ir.Draw:
		stated = e.Count
	case ir.ChangeLife:
		if e.How != ir.Pay && (e.By == you || !s.mayBeSeveral(e.By)) { // of several players it is the total, as in extort
			stated = e.Amount
		}
	}
	if stated == nil || d.step < 0 || d.quantity != ir.Amount(ir.Result{Slot: d.slot}) {
		return d.quantity
	}
	s.sure(!contains[ir.Actor](stated) && !reads(stated, func(slot ir.Slot) bool { return writes(d.do, slot) }), `"that much" is another amount for each`)
	stated = nonNegative(stated)
	return ir.Result{Slot: s.notedBefore(d, ir.ChooseNumber{By: you, Min: stated, Max: stated})}
}

// withSurvivors widens what has been destroyed to all that was to be.
func (s *scope) withSurvivors(ref ir.Ref) ir.Ref {
	d := s.deedBehind(ref)
	m, _ := d.do.(ir.Move)
	if m.Verb != ir.Destroy {
		return ref
	}
	s.need(!contains[ir.Pick](m.What), "it is not known which were to be destroyed")
	return bound(s.notedBefore(d, ir.Choose{By: you, What: m.What}))
}

// chosenForCounters widens what has got counters to what was chosen for them, unless they may be a cost.
func (s *scope) chosenForCounters(ref ir.Ref) ir.Ref {
	d := s.deedBehind(ref)
	put, _ := d.do.(ir.PutCounters)
	_, picked := put.On.(ir.Pick)
	if !picked || put.By != you || put.Also != nil || s.at.passage.prelude || d.step >= len(s.steps) || contains[ir.May](s.steps[d.step]) {
		return ref
	}
	choice := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: put.On}}
	chosen := bound(choice.Slot)
	put.On = chosen
	s.hindsight = append(slices.Clip(s.hindsight), hindsight{d.slot, func(b ir.Bind) ir.Effect { b.Do = put; return seq(choice, b) }})
	for i, m := range s.mentions {
		if sameRef(m.ref, ref) {
			s.mentions[i].ref = chosen
		}
	}
	return chosen
}
