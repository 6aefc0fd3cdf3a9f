package oracle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Dice (CR 706).

var (
	diePhrase = newCategory[int]("die")           // its number of sides
	rollRange = newCategory[rolled]("roll range") // "1—9", "20", "15+"
	rollRow   = newCategory[ir.Effect]("result row")
)

// rolled is the condition that a result is in a range.
type rolled func(result ir.Amount) ir.Cond

// Rolling.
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
	happening.rule("<roll> a {number,or} [?or higher]", func(s *scope, results []int, orHigher bool) events {
		s.agree(s.form&present != 0 && (!orHigher || len(results) == 1))
		list, op := s.ofAmount(s.does(ir.Event{Kind: ir.Rolls}, ir.PartyPlayer), "roll"), ir.Equal
		if orHigher {
			op = ir.AtLeast
		}
		result := ir.Result{Slot: list[0].Event.Bind.Amount}
		return while(list, either(mapped(results, func(n int) ir.Cond { return comparison{op, num(n)}.holds(result) })...))
	})
	word(diePhrase, "die", func(t token) (int, bool) {
		digits, ok := strings.CutPrefix(t.word, "d")
		sides, err := strconv.Atoi(digits)
		return sides, ok && err == nil && sides > 1 && sides <= maxNumber
	})
	word(newCategory[int]("number of sides"), "number of sides", func(t token) (int, bool) {
		name, ok := strings.CutSuffix(t.word, "-sided")
		sides := slices.Index(cardinals, name)
		return sides, ok && sides > 1
	})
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
	amount.rule("the total of those results", resultOf("roll several"))
	amount.rule("that result", resultOf("choose a result"))
	amount.rule("the other result", resultOf("roll another"))
	forEach.rule("odd result", resultOf("roll odd"))
	forEach.rule("even result", resultOf("roll even"))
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
}

// Tables of results (CR 706.3).
func init() {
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

// Rolling again, and the tokens of an earlier row of results (CR 706.3).
const rowCreates = "create in a row"

func init() {
	act.rule("<roll> again", func(s *scope) ir.Effect {
		s.imperative()
		s.agree(s.follows("may") && hasWords(s.at.passage.tokens[:s.at.start], "|"))
		s.need(s.at.end+1 == len(s.at.passage.tokens), "it is not clear what is repeated")
		return ir.Again{}
	})
	creationPhrase.rule("{count} of those tokens", func(s *scope, n ir.Amount) creation {
		s.agree(slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == rowCreates }))
		c := s.onlyDeed(rowCreates).do.(ir.Create)
		c.Count = n
		return creation{Create: c}
	})
}

// noteRow keeps the tokens that a row of results creates, for later rows.
func (s *scope) noteRow(row ir.Effect, words string) {
	if c, ok := unbind(row).(ir.Create); ok && c.Also == nil && !contains[ir.Pick](c) && !strings.Contains(words, "those tokens") {
		s.deeds = append(s.deeds, deed{verb: rowCreates, slot: s.newSlot(), do: c, known: true})
	}
}

// rollingAgain makes the roll and its table what "you may roll again" repeats.
func (s *scope) rollingAgain() {
	if !contains[ir.Again](s.lastStep()) {
		return
	}
	before := stepsOf(seq(s.steps[s.base : len(s.steps)-1]...))
	s.need(!slices.ContainsFunc(before, func(e ir.Effect) bool {
		_, rolls := unbind(e).(ir.Roll)
		return !rolls && !isNote(unbind(e))
	}), "it is not clear what is repeated")
	s.closeProcess(ir.Repeat{})
}
