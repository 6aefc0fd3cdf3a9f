package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Revealing, looking at and choosing: the verbs that single things out and leave them where they are.

func init() {
	act.rule("<reveal> {moved}", func(s *scope, o objects) ir.Effect { return s.show("reveal", o) })
	act.rule("<look> at {moved}", func(s *scope, o objects) ir.Effect { return s.show("look at", o) })

	act.rule("<choose> {anyone}", func(s *scope, o objects) ir.Effect {
		if o.det == definite || o.det == several && !contains[ir.Pick](s.selectedOrPlayers(o)) {
			for _, part := range append(o.parts, o) {
				s.need(part.det == several || s.isTarget(part.ref), "there is nothing to choose")
			}
			s.imperative()
			return s.affected("choose", ir.Choose{By: you, What: s.refOf(o)}, o, 0)
		}
		s.need(o.det != every, "there is nothing to choose")
		what := s.selectedOrPlayers(o)
		o.det = indefinite
		return s.affected("choose", ir.Choose{By: s.actor(), What: what}, o, 0)
	})
}

func (s *scope) selectedOrPlayers(o objects) ir.Ref {
	if o.mayBePlayer() || o.det == several && o.head == mixedHead {
		return s.pick(o, s.agent())
	}
	return s.selected(o)
}

// show is "reveal" and "look at".
func (s *scope) show(verb string, o objects) ir.Effect {
	s.need(o.zones&mtg.Stack == 0, "it is not hidden")
	shown := ir.Show{What: s.selected(o)}
	if verb == "look at" {
		s.need(!s.subject.many, "each player would see what the others do")
		shown.Viewer = s.actor()
	}
	var e ir.Effect = shown
	if contains[ir.Actor](shown) { // nobody does a Show, so the players first say what they will show
		chosen := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: s.actor(), What: shown.What}}
		shown.What = bound(chosen.Slot)
		e = chosen
	}
	var b ir.Effect
	if _, slotted := o.ref.(ir.Bound); slotted || o.ref == self {
		b = s.affected(verb, e, o, 0)
	} else {
		o.det = indefinite
		b = s.shared(verb, e, o, 0, o.zones&^mtg.HiddenZones == 0 && contains[ir.Actor](e))
	}
	if o.wholeZone || isFixed(o) { // "that many" is still whatever it was
		s.lastDeed().quantity = nil
	}
	if _, direct := e.(ir.Show); direct {
		return b
	}
	return seq(b, shown)
}

// isFixed reports whether a phrase says outright how many things it is.
func isFixed(o objects) bool {
	top, ok := o.ref.(ir.Top)
	return ok && (contains[ir.Result](top.Count) || !contains[ir.X](top.Count))
}
