package oracle

import (
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Coins (CR 705) and dice (CR 706).

var (
	diePhrase = newCategory[int]("die")           // its number of sides
	rollRange = newCategory[rolled]("roll range") // "1—9", "20", "15+"
	rollRow   = newCategory[ir.Effect]("result row")
)

// rolled is the condition that a result is in a range.
type rolled func(result ir.Amount) ir.Cond

func init() {
	act.rule("<flip> a coin", func(s *scope) ir.Effect {
		s.need(!s.subject.many, "each player would have their own flip")
		return s.did("flip", ir.Flip{By: s.actor()})
	})
	won := func(s *scope, who objects) ir.Cond {
		d := s.flipped()
		s.need(sameRef(d.by, s.refOf(who)), "another player flipped the coin")
		return ir.Done{Slot: d.slot}
	}
	fact.rule("{player} win(s) the flip", won)
	fact.rule("{player} lose(s) the flip", func(s *scope, who objects) ir.Cond {
		s.need(!s.flipped().optional && (!s.lastDeed().optional || s.lastDeed().step > s.flipped().step), "a coin that is not flipped is not lost")
		return unless(won(s, who))
	})

	fact.rule("(it|the coin) comes up (heads|tails)", func(s *scope) ir.Cond { // CR 705.2
		d, tails := s.flipped(), s.at.passage.tokens[s.at.end-1].word == "tails"
		s.need(!s.lastDeed().optional && d.step < len(s.steps), "the coin may not have been flipped")
		s.steps[d.step] = rewrite(s.steps[d.step], func(e ir.Effect) ir.Effect {
			if flip, ok := e.(ir.Flip); ok {
				flip.Uncalled = true
				return flip
			}
			return e
		})
		if tails {
			return unless(ir.Done{Slot: d.slot})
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
		s.need(strings.Contains(s.at.passage.text, " won") || strings.Contains(s.at.passage.text, " win"), "the flips may have no winner")
		return s.did("flip coins", ir.Repeat{Times: n, Do: ir.Flip{By: you}})
	})
	forEach.rule("flip you (won|win)", func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed("flip coins").slot} })

	// Dice are rolled one at a time, so "one or more" is one.
	happening.rule("<roll> (a die|one or more dice)", func(s *scope) events {
		t := s.does(ir.Event{Kind: ir.Rolls}, ir.PartyPlayer)
		list := s.ofAmount(t, "roll")
		s.lastDeed().quantity = nil
		return list
	})
	word(diePhrase, "die", func(t token) (int, bool) {
		digits, ok := strings.CutPrefix(t.word, "d")
		sides, err := strconv.Atoi(digits)
		return sides, ok && err == nil && sides > 1 && sides <= maxNumber
	})
	for _, sides := range []int{4, 6, 8, 10, 12, 20} {
		diePhrase.rule(cardinals[sides]+"-sided die", sides)
	}
	act.rule("<roll> a {die}", func(s *scope, sides int) ir.Effect {
		s.need(!s.subject.many, "each player would have their own result")
		return s.did("roll", ir.Roll{By: s.actor(), Sides: sides})
	})

	rollRange.rule("{number}", func(n int) rolled { return comparison{ir.Equal, num(n)}.holds })
	rollRange.rule("{number} — {number}", func(least, most int) rolled {
		return func(a ir.Amount) ir.Cond { return both(atLeast(a, least), comparison{ir.AtMost, num(most)}.holds(a)) }
	})
	rollRow.rule(`{roll range} \| {sentences}`, func(s *scope, r rolled, p phrase[struct{}]) ir.Effect { // CR 706.3a
		d := s.onlyDeed("roll")
		s.need(d.guard == unguarded && !s.lastDeed().optional, "the die may not have been rolled")
		inner := s.clone() // one row cannot mention another
		row := inner.apart(func() { p.bind(inner) })
		s.need(len(row.Targets) == 0, "a result has a target of its own")
		s.slots, s.trail = inner.slots, inner.trail
		return ir.If{Cond: r(ir.Result{Slot: d.slot}), Then: row.Do}
	})
	sentence.rule("{result row+}", func(s *scope, rows []ir.Effect) struct{} {
		s.agree(s.nextWord() == "" && len(rows) > 1)
		s.steps = append(s.steps, seq(rows...))
		return struct{}{}
	})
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
