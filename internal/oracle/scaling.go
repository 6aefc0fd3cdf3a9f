package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// What follows a verb phrase and says how much of it is done.

var (
	multiplier = newCategory[ir.Amount]("multiplier")                 // "for each creature you control"
	adjustment = newCategory[func(ir.Amount) ir.Amount]("adjustment") // "plus one", after "that many" or what it counts
	cardCount  = newCategory[ir.Amount]("card count")                 // "two cards", "cards equal to its power"
)

func init() {
	multiplier.rule("for each {each}", nil)
	multiplier.rule("for every {number} {tally}", func(s *scope, n int, a ir.Amount) ir.Amount {
		s.agree(n > 1)
		return ir.Calc{Op: ir.DivideDown, A: a, B: num(n)}
	})
	adjustment.rule("plus {number}", func(n int) func(ir.Amount) ir.Amount {
		return func(a ir.Amount) ir.Amount { return plus(a, num(n)) }
	})
	adjustment.rule("minus {number}", func(n int) func(ir.Amount) ir.Amount {
		return func(a ir.Amount) ir.Amount { return minus(a, num(n)) }
	})
	count.rule("that many {adjustment}", (*scope).adjusted).reluctantly()

	cardCount.rule("{count} card(s) [{multiplier}]", (*scope).multiplied)
	cardCount.rule("[a number of] cards equal to {amount}", nil)
	cardCount.rule("that many cards {adjustment}", (*scope).adjusted)
}

func (s *scope) adjusted(adjust func(ir.Amount) ir.Amount) ir.Amount { return adjust(s.thatMuch()) }

// scaled multiplies an amount by a multiplier, which is nil if the phrase has none.
func scaled(n, by ir.Amount) ir.Amount {
	if by == nil {
		return n
	}
	return times(n, by)
}

// scalable are the verbs that a multiplier can follow.
var scalable = []string{"create", "deal", "discard", "draw", "gain", "lose", "mill", "put counters", "sacrifice"}

// multiplied is scaled for an act. In "draw a card and gain 1 life for each Elf" the multiplier could be shared.
func (s *scope) multiplied(n, by ir.Amount) ir.Amount {
	if by != nil && s.conjoined && len(s.deeds) > 0 {
		d := s.lastDeed()
		rival := d.step == len(s.steps) && slices.Contains(scalable, d.verb)
		s.need(!rival || s.saidEarlier("for") || s.saidEarlier("equal"), `"for each" could be about one action or both`)
	}
	return scaled(n, by)
}

// saidEarlier reports whether a word comes before the phrase that is being bound, in its sentence.
func (s *scope) saidEarlier(word string) bool {
	for _, t := range slices.Backward(s.at.passage.tokens[:s.at.start]) {
		if t.word == word || t.word == "." {
			return t.word == word
		}
	}
	return false
}

// someNumber lets the subject choose a number, just before the action.
func (s *scope) someNumber(least, most ir.Amount) ir.Amount {
	s.need(!s.subject.many, "each player would choose their own number")
	slot := s.newSlot()
	s.notes = append(s.notes, ir.Bind{Slot: slot, Do: ir.ChooseNumber{By: s.actor(), Min: least, Max: most}})
	return ir.Result{Slot: slot}
}

// scaledApart refuses a list in which only the last item has a multiplier, which could be about them all.
func (s *scope) scaledApart(items int) {
	said := strings.Count(s.at.passage.words(s.at.start, s.at.end), " for each ")
	s.need(items == 1 || said == 0 || said >= items, `"for each" could be about one item of a list or all`)
}
