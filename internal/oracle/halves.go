package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Halves whose rounding is said later: "half X cards, rounded down", "round up each time" (CR 107.1a).

// unrounded stands for the rounding until then. The engine refuses one that is left.
const unrounded ir.Arithmetic = "divided, with no word on rounding, by"

func (s *scope) halved(a ir.Amount) ir.Amount {
	rest := s.at.passage.tokens[s.at.end:]
	s.need(hasWords(rest, "rounded") || hasWords(rest, "round"), "nothing says how a half is rounded")
	return ir.Calc{Op: unrounded, A: a, B: num(2)}
}

// rounded also counts the halves that it has rounded.
func rounded[T any](root T, op ir.Arithmetic) (_ T, halves int) {
	root = rewrite(root, func(a ir.Arithmetic) ir.Arithmetic {
		if a != unrounded {
			return a
		}
		halves++
		return op
	})
	return root, halves
}

func init() {
	count.rule("half x", func(s *scope) ir.Amount { return s.halved(s.theX()) }).reluctantly()
	count.rule("half that (many|much)", func(s *scope) ir.Amount { return s.halved(s.thatMuch()) }).reluctantly()
	amount.rule("half the number of {tally}", (*scope).halved).reluctantly()
	act.rule("{act} {rounding}", func(s *scope, e ir.Effect, op ir.Arithmetic) ir.Effect {
		e, halves := rounded(e, op)
		s.agree(halves == 1)
		return e
	})
	direction := newCategory[ir.Arithmetic]("direction of rounding")
	direction.rule("up", ir.DivideUp)
	direction.rule("down", ir.DivideDown)
	rider.rule("round {direction of rounding} each time", func(s *scope, op ir.Arithmetic) struct{} {
		var halves int
		s.steps, halves = rounded(s.steps, op)
		s.need(halves > 0, "nothing has been halved")
		return struct{}{}
	})
}
