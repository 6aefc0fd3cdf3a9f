package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The counters that a permanent had when it left, and counters of a kind or on things that a player chooses.

func init() {
	variable := newCategory[ir.Amount]("variable") // the counters of "endures X"
	standsFor[variable] = count
	variable.rule("x", (*scope).theX)

	act.rule("<put> {its} {counter} on {objects}", func(s *scope, from objects, kind mtg.Counter, o objects) ir.Effect { // CR 122.8
		s.need(from.ref == self && s.sourceHasLeft(), "the counters are still on a permanent")
		return s.place([]placement{{[]ir.CounterAmount{countersOf(measure(counters(kind), self), kind)}, o}})
	})
	arrivals.rule("with one fewer {counter} on it", func(s *scope, kind mtg.Counter) arrival {
		s.need(s.sourceHasLeft() && !slices.ContainsFunc(s.mentions, func(m mention) bool { return m.ref != self }), "it is not clear what had the counters")
		return withCounters(countersOf(ir.Calc{Op: ir.Minus, A: measure(counters(kind), self), B: one}, kind))
	})

	scan(newCategory[string]("listed counter"), "listed counter", func(p *passage, at int, found func(int, string)) {
		for _, n := range []int{1, 2, 5} {
			if at+n >= len(p.tokens) {
				return
			}
			if name := p.words(at, at+n); (n == 5 || keywordNames[name]) && isCounterName(name, n) {
				found(n, name)
			}
		}
	})
	act.rule("<put> a {listed counter;or} counter on {objects}", func(s *scope, names []string, o objects) ir.Effect {
		return s.putEither(mapped(names, func(name string) ir.CounterAmount { return countersOf(one, s.counterNamed(name)) }), o)
	})
	act.rule("<remove> {count} {counters} from each of {term}", func(s *scope, n ir.Amount, kind ir.Stat, o objects) ir.Effect {
		s.agree(o.det == indefinite && o.many && kind.Counter != 0 && isNumber(n, 1))
		return s.removing(n, kind, o)
	})
}

// putEither puts on one object the counters of your choice.
func (s *scope) putEither(options []ir.CounterAmount, o objects) ir.Effect {
	s.imperative()
	s.need(o.det == definite && !o.many, "each could get another kind")
	return s.did("choose between", ir.OneOf{By: you, Options: mapped(options, func(c ir.CounterAmount) ir.Effect {
		return ir.PutCounters{By: you, On: s.bearers(o), Counter: c.Counter, Count: c.Count}
	})})
}
