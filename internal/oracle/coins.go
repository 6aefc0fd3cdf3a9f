package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Coins (CR 705).

func init() {
	act.rule("<flip> a coin", func(s *scope) ir.Effect {
		if s.subject.many {
			return s.flipForEach(s.actor(), true)
		}
		return s.did("flip", ir.Flip{By: s.actor()})
	})
	won := func(s *scope, who objects) ir.Cond {
		d := s.flipped()
		s.need(sameRef(d.by, s.refOf(who)), "another player flipped the coin")
		return ir.Done{Slot: d.slot}
	}
	fact.rule("{player} win(s) the flip", won)
	fact.rule("{player} lose(s) the flip", func(s *scope, who objects) ir.Cond {
		return both(s.dared(s.flipped()), unless(won(s, who)))
	})

	fact.rule("(it|the coin) comes up (heads|tails)", func(s *scope) ir.Cond { // CR 705.2
		d, tails := s.flipped(), s.at.passage.tokens[s.at.end-1].word == "tails"
		s.need(d.step < len(s.steps), "the coin may not have been flipped")
		s.steps[d.step] = rewrite(s.steps[d.step], func(e ir.Effect) ir.Effect {
			if flip, ok := e.(ir.Flip); ok {
				flip.Uncalled = true
				return flip
			}
			return e
		})
		if tails {
			return both(s.dared(d), unless(ir.Done{Slot: d.slot}))
		}
		return ir.Done{Slot: d.slot}
	})
	act.rule("<flip> a coin until you lose a flip", func(s *scope) ir.Effect {
		s.imperative()
		flip := ir.Bind{Slot: s.newSlot(), Do: ir.Flip{By: you}}
		return s.did("flip coins", ir.Repeat{Do: flip, While: ir.Done{Slot: flip.Slot}})
	})
	act.rule("<flip> {count} coins", func(s *scope, n ir.Amount) ir.Effect {
		s.imperative()
		called := strings.Contains(s.at.passage.text, " won") || strings.Contains(s.at.passage.text, " win")
		s.need(called != strings.Contains(s.at.passage.text, " up heads"), "it is not clear whether the flips have a winner")
		return s.did("flip coins", ir.Repeat{Times: n, Do: ir.Flip{By: you, Uncalled: !called}})
	})
	tally.rule("coin(s) that (came|comes|come) up heads", resultOf("flip coins"))
	act.rule("<flip> a coin for each {noun}", func(s *scope, n noun) ir.Effect {
		s.imperative()
		s.agree(!n.plural)
		return s.flipForEach(s.refOf(s.every(false, n)), false)
	})
	qualifierPhrase.rule("whose coin comes up (heads|tails)", func(s *scope) qualifier {
		d := s.onlyDeed("flip for each")
		side := d.do.(ir.ForEach).Do.(ir.Seq).Steps[1].(ir.If)
		if s.says("tails") {
			side.Then = side.Else
		}
		return func(_ *scope, n noun) noun { return n.with(among(bound(side.Then.(ir.Bind).Slot))) }
	})
	forEach.rule("flip you (won|win)", resultOf("flip coins"))
}

// dared is the condition that a flip was not declined, or nil if it cannot be. A coin that is not flipped is not lost.
func (s *scope) dared(flip deed) (c ir.Cond) {
	for _, d := range s.deeds {
		if d.optional && slices.Contains(bindings(d.do), flip.slot) {
			s.need(d.verb == "may", "the coin may not have been flipped")
			c = both(c, ir.Done{Slot: d.slot})
		}
	}
	return c
}

// flipForEach flips a coin for each of some things, which are players who flip their own or else objects.
func (s *scope) flipForEach(things ir.Ref, own bool) ir.Effect {
	s.need(hasWords(s.at.passage.tokens[s.at.end:], "whose", "coin"), "each flip would have its own result")
	e, flip := ir.ForEach{Over: things, Slot: s.newSlot()}, ir.Flip{By: you, Uncalled: true}
	if own {
		flip.By = bound(e.Slot)
	}
	coin := ir.Bind{Slot: s.newSlot(), Do: flip}
	noted := func() ir.Effect { return ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: bound(e.Slot)}} }
	e.Do = seq(coin, ir.If{Cond: ir.Done{Slot: coin.Slot}, Then: noted(), Else: noted()})
	return s.did("flip for each", e)
}

// flipped is the flip that a condition asks about. What is said of one result does not depend on what was said of the
// other, though it may mention the same things.
func (s *scope) flipped() deed {
	d := s.onlyDeed("flip")
	for i := range s.mentions {
		if m := &s.mentions[i]; m.step > d.step && m.step < len(s.steps) {
			m.guard = unguarded
		}
	}
	return d
}
