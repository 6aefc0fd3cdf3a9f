package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The counters that a permanent had when it left (CR 122.8).

func init() {
	act.rule("<put> {its} {counters} on {objects}", func(s *scope, from objects, kind ir.Stat, o objects) ir.Effect {
		if kind.Counter == 0 {
			s.need(!sameRef(from.ref, o.ref), "the counters are there already")
			return s.putLike(from, o)
		}
		s.need(from.ref == self && s.sourceHasLeft(), "the counters are still on a permanent")
		return s.place([]placement{{[]ir.CounterAmount{countersOf(measure(kind, self), kind.Counter)}, o}})
	})
	act.rule("<put> those counters on {objects}", func(s *scope, p phrase[objects]) ir.Effect { // "if it had counters on it, …"
		s.agree(s.saidEarlier("had"))
		words := s.at.passage.words(0, s.at.start)
		s.need(strings.Contains(words, "had counters on") || strings.Contains(words, "had one or more counters on"), "it is not clear which counters are meant")
		like := s.antecedent("those", func(m *mention) int { return fitIf(m.party && !m.many && m.head != playerHead) })
		return s.putLike(like, p.bind(s))
	})
	arrivals.rule("with one fewer {counter} on it", func(s *scope, kind mtg.Counter) arrival {
		s.need(s.sourceHasLeft() && !slices.ContainsFunc(s.mentions, func(m mention) bool { return m.ref != self }), "it is not clear what had the counters")
		return withCounters(countersOf(ir.Calc{Op: ir.Minus, A: measure(counters(kind), self), B: one}, kind))
	})
}

// putLike puts on something as many counters of each kind as a permanent had when it left (CR 122.8).
func (s *scope) putLike(like, o objects) ir.Effect {
	s.need(like.zones != 0 && like.zones&mtg.Battlefield == 0 || like.ref == self && s.sourceHasLeft(), "the counters are still on a permanent")
	return s.did("put counters", ir.PutCounters{By: s.actor(), On: s.bearers(o), Like: like.ref})
}
