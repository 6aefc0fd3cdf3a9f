package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// What a spell does, or makes an opponent do, because of how it was paid for.

func init() {
	// The ability's controller chooses the opponent as it resolves.
	instructions.rule("if {condition}, a opponent {actions}", func(s *scope, c ir.Cond, p phrase[ir.Effect]) ir.Effect {
		s.agree(asksWhatWasPaid(c) && !p.says("may") && !p.says("target") && !s.conjoined)
		s.guard = max(s.guard, ifTrue)
		who := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: ir.Pick{By: you, From: opponents, Min: one, Max: one}}}
		s.clause++
		opponent := s.mention(player(bound(who.Slot)))
		return ir.If{Cond: c, Then: seq(who, s.noting(func() ir.Effect { return s.predicate(opponent, present, p) }))}
	}).reluctantly().reluctantly()

	sentence.rule("if {condition}, {deferred}", func(s *scope, c phrase[ir.Cond], p phrase[ir.Effect]) struct{} {
		s.agree(p.node.passage.tokens[p.node.start].word == "whenever")
		s.add(s.say(func() ir.Effect {
			paid := c.bind(s)
			s.agree(asksWhatWasPaid(paid))
			return ir.If{Cond: paid, Then: p.bind(s)}
		}), len(s.targets))
		return struct{}{}
	}).reluctantly().reluctantly()
}
