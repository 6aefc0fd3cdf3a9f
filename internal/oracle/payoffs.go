package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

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

	rider.rule("if {condition}, they enter tapped and attacking", func(s *scope, p phrase[ir.Cond]) struct{} {
		c := quietly(s, p)
		usual, creates := unbind(s.lastStep()).(ir.Create)
		s.agree(creates && asksWhatWasPaid(c) && len(usual.Also) == 0 && usual.By == you)
		return amend(s, func(ir.Create) ir.Effect {
			attacking := usual
			attacking.To.Tapped, attacking.To.Attacking = true, true
			return ir.If{Cond: c, Then: attacking, Else: usual}
		})
	})
}

// Costs that depend on the card that is cast, and when and whence it may be cast.
func init() {
	wayOptions.rule("by {way cost} rather than paying its mana cost, where x is its mana value", func(s *scope, p phrase[wayOption]) wayOption {
		s.agree(!s.hasX && s.x == nil && !s.keepEach)
		s.keepEach = true
		option := p.bind(s)
		s.need(s.hasX, "X is defined and not used")
		s.keepEach, s.hasX = false, false
		return func(w *ir.Way) {
			option(w)
			w.Cost = withX(w.Cost, measure(ir.Stat{Kind: ir.ManaValue}, bound(w.Card)))
		}
	})
	playing.rule("{playing} during your turn", func(s *scope, p permission) permission {
		s.agree(s.duration != nil && p.pool != nil && s.subject.ref == you)
		p.Cards = all(among(p.Cards), ir.Where{Slot: s.newSlot(), Cond: during(mtg.WholeTurn, among(you))})
		return p
	})
	act.rule("<cast> a {simple noun} from each opponent's graveyard without paying its mana cost", func(s *scope, n noun) ir.Effect {
		s.agree(s.offering && s.subject.ref == you && s.duration == nil && n.head == spellHead && !n.plural)
		cards := noun{head: cardHead, zones: mtg.Graveyard, owner: among(opponents)}
		each := ir.Pick{By: you, From: all(cards.filter()), Min: zero, Group: ir.Group{Different: ir.Owners}}
		return s.did("cast", ir.Play{By: you, What: each, Way: ir.Way{Spells: true, Spell: and(n.filters...), Cost: ir.Seq{}}})
	})
}
