package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Counters, and other details, that a permanent enters with only in some case.

// countersOf is an arrival that is nothing but counters, which come only if the permanent has one of the types, if any.
func (s *scope) countersOf(a arrival, types mtg.Types) []ir.CounterAmount {
	list := arriving(ir.Destination{}, a).Counters
	s.agree(len(list) > 0 && string(ir.JSON(arriving(ir.Destination{}, a))) == string(ir.JSON(ir.Destination{Counters: list})))
	return mapped(list, func(c ir.CounterAmount) ir.CounterAmount { c.If = types; return c })
}

// amendEntry changes the one move to the battlefield that the sentence before makes.
func (s *scope) amendEntry(change func(ir.Bind, ir.Move) ir.Effect) struct{} {
	found := 0
	last := rewrite(s.lastStep(), func(e ir.Effect) ir.Effect {
		b, _ := e.(ir.Bind)
		if m, ok := b.Do.(ir.Move); ok && m.To.Zone == mtg.Battlefield {
			found++
			return change(b, m)
		}
		return e
	})
	s.need(found == 1, "it is not clear which entering is meant")
	s.steps[len(s.steps)-1] = last
	return struct{}{}
}

// What a later sentence adds to putting a card onto the battlefield.
func init() {
	rider.rule("if it enters as a {card type}, it enters {arrival}", func(s *scope, t mtg.Types, a arrival) struct{} {
		return s.amendEntry(func(b ir.Bind, m ir.Move) ir.Effect {
			m.To.Counters = slices.Concat(m.To.Counters, s.countersOf(a, t))
			b.Do = m
			return b
		})
	})
	// The card is judged where it is, so it is chosen first.
	rider.rule("if {condition}, it enters {arrival}", func(s *scope, p phrase[ir.Cond], how arrival) struct{} {
		c := quietly(s, p)
		return s.amendEntry(func(b ir.Bind, usual ir.Move) ir.Effect {
			pick, picked := usual.What.(ir.Pick)
			s.need(picked && isNumber(pick.Max, 1) && usual.By == you && p.says("card") && readsSlot(c, b.Slot), "it is not clear when the condition is judged")
			chosen := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: pick}}
			holds := rewrite(c, func(slot ir.Slot) ir.Slot {
				if slot == b.Slot {
					return chosen.Slot
				}
				return slot
			})
			usual.What = bound(chosen.Slot)
			special := usual
			special.To = arriving(usual.To, how)
			b.Do = ir.If{Cond: holds, Then: special, Else: usual}
			return seq(chosen, b)
		})
	})
	rider.rule("it enters tapped and attacking {player}", func(s *scope, whom objects) struct{} {
		m, ok := unbind(s.lastStep()).(ir.Move)
		s.agree(ok && m.To.Zone == mtg.Battlefield && !s.lastDeed().what.many)
		s.need(whom.det == definite && !whom.many, "it is not one thing that is attacked")
		return amend(s, func(m ir.Move) ir.Effect { m.To.Tapped, m.To.Attacking, m.To.Attacks = true, true, whom.ref; return m })
	})
	state.rule("entered under {whose} control", func(s *scope, p objects) ir.Cond {
		s.need(s.subject.ref != self && slices.ContainsFunc(s.mentions, func(m mention) bool {
			return sameRef(m.ref, s.subject.ref) && m.zones == mtg.Battlefield && m.movedIn == len(s.steps)-1 && m.movedFrom != 0
		}), "it has not just entered")
		return still(s.subject.ref, and(in(mtg.Battlefield), has(ir.Controller, s.matching(p))))
	})
}

// tributePaid is the designation of a permanent whose tribute was paid.
const tributePaid = "tribute paid"

// Tribute (CR 702.104) and compleated (CR 702.150).
func init() {
	act.rule("pay a tribute of {number} {counter}", func(s *scope, n int, kind mtg.Counter) ir.Effect {
		put := ir.Amend{By: s.actor(), To: ir.Destination{Counters: []ir.CounterAmount{{Counter: kind, Count: num(n)}}}}
		return s.did("pay", seq(put, ir.Mark{What: self, Name: tributePaid, Value: one}))
	}).inPrelude()
	fact.rule("tribute wasn't paid", unless(fits(self, marked(tributePaid))))

	prospectPhrase.rule("{self} would enter with one or more {counters} on it", func(s *scope, _ objects, stat ir.Stat) prospect {
		t := &ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Name: ir.Entering, Counter: stat.Counter, Object: among(self)}}
		return prospect{Event: s.ofAmount(t, "put")[0].Event}
	}).inPrelude()
	remedyPhrase.rule("it enters with {number} fewer for each phyrexian symbol that its caster paid life for", func(n int) remedy {
		return func(_ *scope, r *ir.Replace) {
			symbols := measure(ir.Stat{Kind: ir.TimesPaid, Name: "phyrexian life"}, self)
			r.Event.While = both(fits(self, is(ir.WasCast)), atLeast(symbols, 1))
			r.Do = ir.Amend{Amount: ir.Calc{Op: ir.Minus, A: ir.Result{Slot: r.Event.Bind.Amount}, B: times(num(n), symbols)}}
		}
	}).inPrelude()
}
