package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Changes of controller.

func init() {
	act.rule("<gain> control of {objects} [{duration}]", func(s *scope, o objects, d phrase[ir.Duration]) ir.Effect {
		if s.subject.det == indefinite { // "an opponent gains control of …"
			defer s.about(s.note(s.subject, s.pick(s.subject, you)), s.form)()
		}
		return s.changeOf(o, d, ir.SetController{To: s.actor()})
	})
	clause.rule("each player gains control of all {noun} they own", func(s *scope, n noun) ir.Effect {
		o := s.individually(s.every(false, n))
		defer s.about(yourself, infinitive)()
		return s.changeOf(o, phrase[ir.Duration]{}, ir.SetController{To: related(ir.Owner, bound(o.slot))})
	})
	truth.rule("you control {objects}", func(s *scope, o objects) []ir.Continuous {
		s.agree(sameRef(o.ref, related(ir.Host, self)))
		return []ir.Continuous{ir.Modify{What: o.ref, Changes: []ir.Change{ir.SetController{To: you}}}}
	})
	act.rule("<exchange> control of {objects} [{duration}]", (*scope).exchangeControl)
}

// exchangeControl does nothing unless both permanents are there and have different controllers (CR 701.12a-b).
func (s *scope) exchangeControl(o objects, d ir.Duration) ir.Effect {
	s.imperative()
	s.onBattlefield(o)
	s.need(o.zones&mtg.Stack == 0 && s.isPair(o), "it is not two permanents")
	pair, each := and(in(mtg.Battlefield), among(s.refOf(o))), s.newSlot()
	swap := ir.Modify{What: all(pair), Each: each, Changes: []ir.Change{
		ir.SetController{To: related(ir.Controller, all(pair, not(among(bound(each)))))},
	}}
	member := s.newSlot()
	present := all(among(s.refOf(o)), ir.Where{Slot: member, Cond: still(bound(member), in(mtg.Battlefield))})
	return ir.If{
		Cond: ir.Compare{A: ir.Variety{Aspect: ir.Controllers, Of: present}, Op: ir.Equal, B: num(2)},
		Then: s.applying([]ir.Continuous{swap}, d),
	}
}

func (s *scope) isPair(o objects) bool {
	if o.det == several {
		return len(o.parts) == 2 && !slices.ContainsFunc(o.parts, func(part objects) bool { return part.det != definite || part.many })
	}
	if u, ok := o.ref.(ir.Union); ok {
		return len(u.Of) == 2 && !slices.ContainsFunc(u.Of, func(r ir.Ref) bool { return !s.targetsAtMost(r, 1) })
	}
	return s.targetsAtMost(o.ref, 2)
}

func (s *scope) targetsAtMost(ref ir.Ref, n int) bool {
	return slices.ContainsFunc(s.targets, func(t ir.Target) bool { return sameRef(bound(t.Slot), ref) && isNumber(t.Max, n) })
}
