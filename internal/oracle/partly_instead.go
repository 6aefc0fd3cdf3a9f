package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Self-replacement effects that change one part of the sentence before, so that later words can mention either case.

func init() {
	rider.rule("if {condition}, put (that card|it) {destination} instead", func(s *scope, p phrase[ir.Cond], to ir.Destination) struct{} {
		d, searched := s.deedOf("search")
		s.agree(searched && d.step == len(s.steps)-1 && d.guard == unguarded && !d.what.many && !contains[ir.If](s.lastStep()))
		c, moves := quietly(s, p), 0
		amend(s, func(usual ir.Move) ir.Effect {
			moves++
			s.agree(moves == 1 && usual.Verb == ir.Put && sameRef(usual.What, d.what.ref))
			other := usual
			other.To = to
			return ir.If{Cond: c, Then: other, Else: usual}
		})
		for i := range s.mentions { // it is not known where it is
			if m := &s.mentions[i]; sameRef(m.ref, d.what.ref) {
				m.ref = bound(neverFilled)
			}
		}
		return struct{}{}
	})

	// depth is how many of the top cards the sentence before is about.
	depth := func(s *scope, what ir.Ref, p phrase[ir.Cond], n int) ir.Top {
		top, _ := what.(ir.Top)
		usual, fixed := top.Count.(ir.Number)
		s.agree(fixed && usual.N > 1 && n > usual.N && !top.Bottom)
		c := quietly(s, p)
		s.need(!readsOutcome(c, s.lastStep()), "the condition is about what has not happened yet")
		top.Count = plus(usual, times(num(n-usual.N), s.indicator(c)))
		return top
	}
	rider.rule("if {condition}, look at the top {number} cards of your library instead", func(s *scope, p phrase[ir.Cond], n int) struct{} {
		look, _ := unbind(s.lastStep()).(ir.Show)
		top := depth(s, look.What, p, n)
		s.agree(top.Of == you && look.Viewer == you)
		return amend(s, func(look ir.Show) ir.Effect { look.What = top; return look })
	})
	rider.rule("if {condition}, exile the top {number} cards instead", func(s *scope, p phrase[ir.Cond], n int) struct{} {
		usual, _ := unbind(s.lastStep()).(ir.Move)
		s.agree(usual.To.Zone == mtg.Exile)
		top := depth(s, usual.What, p, n)
		return amend(s, func(m ir.Move) ir.Effect { m.What = top; return m })
	})
}
