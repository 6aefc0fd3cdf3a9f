package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Doing again what has just been done, or what another player has.

func init() {
	// plainAction is a keyword action that takes no number.
	plainAction := func(s *scope, p phrase[ir.Effect]) (ir.Bind, ir.Action) {
		s.agree(p.node.end-p.node.start == 1 && !s.subject.many)
		b, _ := p.bind(s).(ir.Bind)
		action, ok := b.Do.(ir.Action)
		s.agree(ok && action.Amount == nil)
		return b, action
	}
	act.rule("{act} (again|a additional time)", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		earlier := slices.Clone(s.deeds)
		b, action := plainAction(s, p)
		done := slices.ContainsFunc(earlier, func(d deed) bool { return d.verb == action.Name })
		s.need(done || s.saidBefore("whenever", "you", action.Name), "it has not been done before")
		return b
	})
	act.rule("{act} {count} times", func(s *scope, p phrase[ir.Effect], n ir.Amount) ir.Effect {
		b, action := plainAction(s, p)
		s.agree(action.Object != nil)
		b.Do = ir.Repeat{Times: n, Do: action}
		return b
	})
	happening.rule("<discover>", func(s *scope) events {
		t := s.does(performed("discover"), ir.PartyPlayer)
		if hasWords(s.at.passage.tokens[s.at.end:], "the", "same", "value") {
			return s.ofAmount(t, "discover")
		}
		return events{*t}
	})

	act.rule("does the same", func(s *scope) ir.Effect {
		first, yours := unbind(s.lastStep()), 0
		inspect(first, func(n any) { _, mine := n.(ir.You); yours += btoi(mine) })
		var by ir.Ref
		switch e := first.(type) {
		case ir.Create:
			by = e.By
		case ir.Draw:
			by = e.By
		case ir.ChangeLife:
			by = e.By
		}
		s.need(by == you && yours == 1 && !contains[ir.Pick](first) && !contains[ir.Bound](first), "it is not clear what the other player does")
		same := rewrite(first, func(r ir.Ref) ir.Ref {
			if r == you {
				return s.actor()
			}
			return r
		})
		return s.did("do the same", same)
	})
}
