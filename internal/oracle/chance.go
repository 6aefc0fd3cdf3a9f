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
		called := strings.Contains(s.at.passage.text, " won") || strings.Contains(s.at.passage.text, " win")
		s.need(called != strings.Contains(s.at.passage.text, " up heads"), "it is not clear whether the flips have a winner")
		return s.did("flip coins", ir.Repeat{Times: n, Do: ir.Flip{By: you, Uncalled: !called}})
	})
	heads := func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed("flip coins").slot} }
	forEach.rule("coin that (comes|came) up heads", heads)
	amount.rule("the number of coins that (come|came) up heads", heads)
	fact.rule("both coins come up (heads|tails)", func(s *scope) ir.Cond {
		flips, _ := s.onlyDeed("flip coins").do.(ir.Repeat)
		s.need(isNumber(flips.Times, 2) && !s.lastDeed().optional, "two coins may not have been flipped")
		return comparison{ir.Equal, num(2 * btoi(s.says("heads")))}.holds(heads(s))
	})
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
	forEach.rule("flip you (won|win)", func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed("flip coins").slot} })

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

// Dice.
func init() {
	happening.rule("<roll> (a die|one or more dice)", func(s *scope) events {
		t := s.does(ir.Event{Kind: ir.Rolls}, ir.PartyPlayer)
		if s.says("dice") {
			t.Batch, t.Per = 1, ir.PartyPlayer
		}
		list := s.ofAmount(t, "roll")
		s.lastDeed().quantity = nil
		return list
	})
	word(diePhrase, "die", func(t token) (int, bool) {
		digits, ok := strings.CutPrefix(t.word, "d")
		sides, err := strconv.Atoi(digits)
		return sides, ok && err == nil && sides > 1 && sides <= maxNumber
	})
	sided := newCategory[int]("number of sides")
	for _, sides := range []int{4, 6, 8, 10, 12, 20} {
		sided.rule(cardinals[sides]+"-sided", sides)
	}
	diePhrase.rule("{number of sides} die", nil)
	act.rule("<roll> a {die}", func(s *scope, sides int) ir.Effect {
		s.need(!s.subject.many, "each player would have their own result")
		return s.did("roll", ir.Roll{By: s.actor(), Sides: sides})
	})
	dice := newCategory[ir.Roll]("dice")
	dice.rule("{count} ({die}|{number of sides} dice)", func(s *scope, n ir.Amount, a, b int) ir.Roll {
		s.agree(!isNumber(n, 1) && !s.says("die"))
		s.need(!s.subject.many, "each player would have their own results")
		return ir.Roll{By: s.actor(), Sides: a + b, Count: n}
	})
	act.rule("<roll> {dice}", func(s *scope, roll ir.Roll) ir.Effect {
		roll.Odd, roll.Even = s.did("roll odd", nil).Slot, s.did("roll even", nil).Slot
		return s.did("roll several", roll)
	})
	act.rule("<roll> {dice} and ignore the lower roll", func(s *scope, roll ir.Roll) ir.Effect {
		s.need(isNumber(roll.Count, 2), "there are not two rolls")
		roll.Ignored = 1
		return s.did("roll", roll)
	})
	act.rule("<roll> {dice} and choose one result", func(s *scope, roll ir.Roll) ir.Effect {
		s.need(isNumber(roll.Count, 2), "there are not two rolls")
		roll.ChooseOne, roll.Other = true, s.did("roll another", nil).Slot
		return s.did("choose a result", roll)
	})
	result := func(verb string) any {
		return func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed(verb).slot} }
	}
	amount.rule("the total of those results", result("roll several"))
	amount.rule("that result", result("choose a result"))
	amount.rule("the other result", result("roll another"))
	forEach.rule("odd result", result("roll odd"))
	forEach.rule("even result", result("roll even"))
	continuous.rule("if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll",
		[]ir.Continuous{ir.Rule{Kind: ir.SpareDice, For: among(you)}})

	act.rule("<choose> {number;or} at random", func(s *scope, list []int) ir.Effect {
		s.imperative()
		for i, n := range list {
			s.need(n == list[0]+i, "the numbers are not in a row")
		}
		b := s.did("choose at random", ir.ChooseNumber{By: you, Min: num(list[0]), Max: num(list[len(list)-1]), Random: true})
		s.lastDeed().quantity = ir.Result{Slot: b.Slot}
		return b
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
		s.noteRow(row.Do, s.text(p.node))
		return ir.If{Cond: r(ir.Result{Slot: d.slot}), Then: row.Do}
	})
	sentence.rule("{result row+}", func(s *scope, rows []ir.Effect) struct{} {
		s.agree(s.nextWord() == "" && len(rows) > 1)
		s.steps = append(s.steps, seq(rows...))
		s.rollingAgain()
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
