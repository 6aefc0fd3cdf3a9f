package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// Numbers that are worked out from others, and the phrases that take them.

func minus(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Minus, A: a, B: b} }

func init() {
	// "Twice A plus B" has two readings, and is refused.
	amount.rule("{amount} plus {amount}", plus)
	amount.rule("{amount} minus {amount}", minus)
	amount.rule("twice {amount}", func(a ir.Amount) ir.Amount { return times(num(2), a) }).reluctantly()
	amount.rule("{number} times {amount}", func(n int, a ir.Amount) ir.Amount { return times(num(n), a) }).reluctantly()
	amount.rule("half [of] {amount} {rounding}", func(a ir.Amount, op ir.Arithmetic) ir.Amount { return ir.Calc{Op: op, A: a, B: num(2)} })
	amount.rule("{amount} or {amount}, whichever is greater", func(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Max, A: a, B: b} })
	amount.rule("{amount} or {amount}, whichever is less", func(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Min, A: a, B: b} })
	amount.rule("the difference between {its} power and [its] toughness", func(s *scope, o objects) ir.Amount {
		power, toughness := s.statOf(o, ir.Stat{Kind: ir.Power}), s.statOf(o, ir.Stat{Kind: ir.Toughness})
		return ir.Calc{Op: ir.Max, A: minus(power, toughness), B: minus(toughness, power)}
	})
	comparing.rule("at least {number} greater than {amount}", func(n int, a ir.Amount) comparison { return comparison{ir.AtLeast, plus(a, num(n))} })

	// Rounded in this way, a half compares with a whole number as the exact half does.
	for _, c := range []struct {
		words    string
		op       ir.Op
		rounding ir.Arithmetic
	}{{"less than", ir.Less, ir.DivideUp}, {"less than or equal to", ir.AtMost, ir.DivideDown}} {
		comparing.rule(c.words+" half {whose} starting life total", func(s *scope, p objects) comparison {
			return comparison{c.op, ir.Calc{Op: c.rounding, A: s.playerStat(p, ir.Stat{Kind: ir.StartingLife}), B: num(2)}}
		})
	}
	for remainder, parity := range []string{"even", "odd"} {
		feature.rule("a "+parity+" number of {counters} on it", func(s *scope, stat ir.Stat) ir.Filter {
			slot := s.newSlot()
			n := measure(stat, bound(slot))
			left := minus(n, times(num(2), ir.Calc{Op: ir.DivideDown, A: n, B: num(2)}))
			return ir.Where{Slot: slot, Cond: comparison{ir.Equal, num(remainder)}.holds(left)}
		})
	}

	// The damage is divided as the spell resolves, among the targets that are still legal.
	hitPhrase.rule("{damage amount} divided evenly {rounding} among {anyone}", func(s *scope, n ir.Amount, op ir.Arithmetic, o objects) hit {
		s.need(o.many && o.det != indefinite, "it is not divided among several things")
		return s.hitting(ir.Calc{Op: op, A: n, B: ir.Count{Of: s.refOf(o)}}, o)
	})
	modeCount.rule("choose up to x, where x is {amount}", func(s *scope, p phrase[ir.Amount]) ir.Body {
		return ir.Body{Min: zero, Max: nonNegative(quietly(s, p))}
	})
}
