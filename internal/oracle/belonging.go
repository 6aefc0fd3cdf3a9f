package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Whose things are and where, and what is so of any of several.

func init() {
	q := qualifierPhrase
	q.rule("your team controls", func(s *scope) qualifier { return controlledBy(s, yourself) }) // CR 102.4
	q.rule("{player} own(s) that {player} control(s)", func(s *scope, owner, controller objects) qualifier {
		owned, controlled := restrict(has(ir.Owner, s.matching(owner))), controlledBy(s, controller)
		return func(s *scope, n noun) noun { return controlled(s, owned(s, n)) }
	})
	q.rule("in exile and in {place}", func(s *scope, p place) qualifier {
		s.agree(!p.single && !p.each && p.whose != nil && p.whose.det == definite && (s.saidEarlier("each") || s.saidEarlier("number")))
		options := or(in(mtg.Exile), noun{zones: p.zones, owner: p.owner(s)}.filter())
		return func(s *scope, n noun) noun {
			s.agree(n.head == cardHead)
			return located(place{zones: mtg.Exile | p.zones})(s, n).with(options)
		}
	})
	q.rule("that are {trait} or are {trait}", func(a, b ir.Filter) qualifier { return restrict(or(a, b)) })
	state.rule("own(s) {census}", func(s *scope, c census) ir.Cond { return s.census(c, has(ir.Owner, among(s.actor()))) })
	fact.rule("any player {state}", func(s *scope, p phrase[ir.Cond]) ir.Cond {
		anyone := s.some(quantity{one, one}, false, noun{head: playerHead, words: []string{"player"}})
		return s.quantified(anyone, present, func() ir.Cond { return p.bind(s) })
	})
	fact.rule("any of {term} are {trait}", func(s *scope, o objects, f ir.Filter) ir.Cond {
		s.agree(o.det == definite && o.many && o.head != playerHead)
		return fits(o.ref, f)
	})
}
