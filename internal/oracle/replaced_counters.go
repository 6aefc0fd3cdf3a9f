package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Putting another number of counters than an effect says (CR 614.16).

// resized changes the amount of an event to one that is worked out from it.
func (s *scope) resized(r *ir.Replace, n ir.Amount) {
	s.agree(r.Event.Bind.Amount != 0 && readsSlot(n, r.Event.Bind.Amount))
	r.Do = ir.Amend{Amount: n}
}

// recounted is the remedy that puts the same counters on the same thing, in another number.
func recounted(n func(*scope) ir.Amount, kind mtg.Counter, on phrase[objects]) remedy {
	return func(s *scope, r *ir.Replace) {
		s.resized(r, n(s))
		e := r.Event
		s.agree(e.Kind == ir.GetsCounters && e.Counter == kind && sameRef(on.bind(s).ref, party(e.Object, e.Bind.Object)))
	}
}

// What would be put.
func init() {
	countersPut := func(s *scope, stat ir.Stat, o objects, byEffect bool) prospect {
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter, ByEffect: byEffect}}, ir.PartyObject, o)
		return prospect{Event: s.ofAmount(t, "put")[0].Event}
	}
	prospectPhrase.rule("one or more {counters} would be put on {anyone}", func(s *scope, stat ir.Stat, o objects) prospect {
		return countersPut(s, stat, o, false)
	})
	prospectPhrase.rule("an effect would put one or more {counters} on {anyone}", func(s *scope, stat ir.Stat, o objects) prospect {
		return countersPut(s, stat, o, true)
	})
	prospectPhrase.rule("you would put one or more {counters} on {objects} or on yourself", func(s *scope, stat ir.Stat, o objects) prospect {
		s.onBattlefield(o)
		n := noun{head: mixedHead, zones: mtg.Battlefield, options: []string{"permanent", "player"}}.with(or(s.matching(o), among(you)))
		t := &ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter, Player: among(you)}}
		return prospect{Event: s.ofAmount(s.involve(t, ir.PartyObject, s.some(quantity{one, one}, false, n)), "put")[0].Event}
	})
}

// What is put instead.
func init() {
	sameCounters := newCategory[mtg.Counter]("same counters")
	sameCounters.rule("{counter}", nil)
	sameCounters.rule("(of those counters|of each of those kinds of counters)", mtg.Counter(0))

	counted := func(n phrase[ir.Amount], kind mtg.Counter, on phrase[objects]) remedy {
		return recounted(n.bind, kind, on)
	}
	remedyPhrase.rule("{count} {same counters} are put on {anyone} instead", counted)
	remedyPhrase.rule("(it puts|put) {count} {same counters} on {anyone} instead", counted)
	remedyPhrase.rule("that many {counter} {adjustment} are put on {anyone} instead",
		func(kind mtg.Counter, adjust func(ir.Amount) ir.Amount, on phrase[objects]) remedy {
			return recounted(func(s *scope) ir.Amount { return s.adjusted(adjust) }, kind, on)
		})
	remedyPhrase.rule("{player} put(s) half that many {same counters} on {anyone} instead {rounding}",
		func(who phrase[objects], kind mtg.Counter, on phrase[objects], op ir.Arithmetic) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(sameRef(who.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
				s.clause++
				recounted(func(s *scope) ir.Amount { return ir.Calc{Op: op, A: s.thatMuch(), B: num(2)} }, kind, on)(s, r)
			}
		})
}
