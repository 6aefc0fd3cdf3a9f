package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Events that ask for a certain amount: one counter at a time, the twelfth counter, exactly 1 life.

func init() {
	change := newCategory[ir.EventKind]("change of counters")
	change.rule("put on", ir.GetsCounters)
	change.rule("removed from", ir.LosesCounters)
	changed := func(s *scope, stat ir.Stat, kind ir.EventKind, o objects) *ir.Trigger {
		t := &ir.Trigger{Event: ir.Event{Kind: kind, Counter: stat.Counter}}
		s.fill(t, ir.PartyObject, o, s.role(o, false))
		return t
	}
	event.rule("one or more {counters} are {change of counters} {anyone}", func(s *scope, stat ir.Stat, kind ir.EventKind, o objects) events {
		return s.ofAmount(perKind(changed(s, stat, kind, o)), "put")
	})
	event.rule("a {counters} is {change of counters} {objects}", func(s *scope, stat ir.Stat, kind ir.EventKind, o objects) events { // CR 603.2c
		s.agree(!o.many)
		t := changed(s, stat, kind, o)
		t.Apiece = true
		return events{*t}
	})
	fact.rule("(a|one or more) {counters} (was|were|has been|have been) {change of counters} {objects} {since}",
		func(s *scope, stat ir.Stat, kind ir.EventKind, o objects, p ir.Period) ir.Cond {
			s.agree(!o.many)
			return occurred(events{{Event: ir.Event{Kind: kind, Counter: stat.Counter, Object: s.matching(o)}}}, p)
		})
	happening.rule("<put> a {counters} on {objects}", func(s *scope, stat ir.Stat, o objects) events {
		s.agree(s.form&(infinitive|gerund) == 0 && !o.many)
		t := s.involve(s.does(ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter}, ir.PartyPlayer), ir.PartyObject, o)
		t.Apiece = true
		s.need(s.form&present != 0 || s.follows("you"), "it could count the counters or the times")
		return events{*t}
	})
	happening.rule("<remove> (a|[?one or more]) {counters} from {objects}", func(s *scope, batched bool, stat ir.Stat, o objects) events {
		s.agree(s.form&present != 0 && s.form&infinitive == 0 && !o.many && (batched || s.at.passage.tokens[s.at.start+1].word == "a"))
		t := s.involve(s.does(ir.Event{Kind: ir.LosesCounters, Counter: stat.Counter, Name: ir.Removing}, ir.PartyPlayer), ir.PartyObject, o)
		if t.Apiece = !batched; batched {
			return s.ofAmount(perKind(t), "put")
		}
		return events{*t}
	})
	event.rule("the {ordinal} {counters} is put on {self}", func(s *scope, n int, stat ir.Stat, _ objects) events { // CR 122.7
		s.agree(stat.Counter != 0)
		put, now := s.newSlot(), measure(stat, self)
		reached := both(atLeast(now, n), ir.Compare{A: ir.Calc{Op: ir.Minus, A: now, B: ir.Result{Slot: put}}, Op: ir.Less, B: num(n)})
		return events{{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter, Object: among(self), While: reached, Bind: ir.Roles{Amount: put}}}}
	})
	event.rule("{subject} each lose exactly {number} life", func(s *scope, who objects, n int) events {
		s.agree(batchOf(who) == 1)
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.LosesLife, Bind: ir.Roles{Amount: s.newSlot()}}}, ir.PartyPlayer, who)
		return while(events{*t}, ir.Compare{A: ir.Result{Slot: t.Event.Bind.Amount}, Op: ir.Equal, B: num(n)})
	})
}
