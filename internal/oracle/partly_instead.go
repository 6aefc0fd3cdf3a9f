package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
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

	rider.rule("if {condition}, look at the top {number} cards of your library instead", func(s *scope, p phrase[ir.Cond], n int) struct{} {
		look, _ := unbind(s.lastStep()).(ir.Show)
		top, _ := look.What.(ir.Top)
		usual, fixed := top.Count.(ir.Number)
		s.agree(fixed && usual.N > 1 && n > usual.N && top.Of == you && !top.Bottom && look.Viewer == you)
		c := quietly(s, p)
		s.need(!readsOutcome(c, s.lastStep()), "the condition is about what has not happened yet")
		top.Count = plus(usual, times(num(n-usual.N), s.indicator(c)))
		look.What = top
		return amend(s, func(ir.Show) ir.Effect { return look })
	})
}
