package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Numbers that are worked out from others, and the effects that take them.

func minus(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Minus, A: a, B: b} }

func init() {
	amount.rule("{amount} or {amount}, whichever is greater", func(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Max, A: a, B: b} })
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
	forEach.rule("{history tally} other than the first", func(a ir.Amount) ir.Amount { return nonNegative(minus(a, one)) })

	// The damage is divided as the spell resolves, among the targets that are still legal.
	hitPhrase.rule("{damage amount} divided evenly {rounding} among {anyone}", func(s *scope, n ir.Amount, op ir.Arithmetic, o objects) hit {
		s.need(o.many && o.det != indefinite, "it is not divided among several things")
		return s.hitting(ir.Calc{Op: op, A: n, B: ir.Count{Of: s.refOf(o)}}, o)
	})
	modeCount.rule("choose up to x, where x is {amount}", func(s *scope, p phrase[ir.Amount]) ir.Body {
		return ir.Body{Min: zero, Max: nonNegative(quietly(s, p))}
	})
}

// Numbers of players.
func init() {
	fact.rule("{whose} speed is greater than each other player's speed", func(s *scope, p objects) ir.Cond {
		fastest := ir.Measure{Fold: ir.Greatest, Stat: speed, Of: all(isPlayer, not(among(s.refOf(p))))}
		return comparison{ir.Greater, fastest}.holds(s.playerStat(p, speed))
	})
	act.rule("reduce {whose} speed by {number}. this effect can't reduce their speed below {number}", func(s *scope, p objects, n, least int) ir.Effect {
		s.imperative()
		now := s.playerStat(p, speed)
		reduced := ir.Calc{Op: ir.Max, A: minus(now, num(n)), B: ir.Calc{Op: ir.Min, A: now, B: num(least)}}
		return s.did("reduce", ir.Mark{What: p.ref, Name: ir.Speed, Value: reduced})
	})
	static.rule("as long as {condition}, {whose} maximum hand size is equal to {number} minus the number of those {aspect}",
		func(s *scope, c ir.Cond, p objects, n int, a ir.Aspect) ir.Static {
			test, _ := c.(ir.Compare)
			kinds, _ := test.A.(ir.Variety)
			s.need(kinds.Aspect == a, "no such kinds have been counted")
			return ir.Static{If: c, Effects: []ir.Continuous{s.playerRule(p, ir.HandSizeIs, nonNegative(minus(num(n), kinds)))}}
		})
}

// Sizes.
func init() {
	excess := func(of ir.Slot) ir.Amount {
		return minus(measure(ir.Stat{Kind: ir.Power}, bound(of)), measure(ir.Stat{Kind: ir.BasePower}, bound(of)))
	}
	feature.rule("power greater than that creature's base power", func(s *scope) ir.Filter {
		s.agree(s.follows("for", "each", "creature", "you", "control", "with") && !s.saidBefore("target"))
		slot := s.newSlot()
		return ir.Where{Slot: slot, Cond: atLeast(excess(slot), 1)}
	})
	amount.rule("the difference", func(s *scope) ir.Amount {
		before, _ := s.sentenceAround()
		s.agree(len(s.iterated) == 1 && hasWords(before, "that", "creature", "'s", "base", "power", ","))
		return excess(s.iterated[0])
	})
	act.rule("<have> (the base {size parts} of {objects}|{its} base {size parts}) become equal to {amount} [{duration}]",
		func(s *scope, before [2]bool, of, its objects, after [2]bool, a ir.Amount, d phrase[ir.Duration]) ir.Effect {
			if of.det == 0 {
				of, before = its, after
			}
			s.need(!refersTo(a, of.ref), "it would have its own size")
			s.need(!contains[ir.X](a), "X would have to be negative if what defines it is") // CR 107.1b
			var size ir.SetSize
			if before[0] {
				size.Power = a
			}
			if before[1] {
				size.Toughness = a
			}
			return s.changeOf(of, d, size)
		})
	tokenDetails.rule("with {base size}", func(size ir.SetSize) tokenDetail {
		return func(s *scope, c *ir.Create) {
			s.agree(c.Token != nil && c.Token.Power == nil && size.Power != nil && size.Toughness != nil)
			t := *c.Token
			t.Power, t.Toughness = size.Power, size.Toughness
			c.Token = &t
		}
	})
	static.rule("{self} gets + x / + y, where x is the exiled {simple noun}'s power and y is its toughness", func(s *scope, _ objects, n noun) ir.Static {
		s.agree(n.head == cardHead && !n.plural)
		cards := all(among(s.linked(exiledLink)), in(mtg.Exile), n.description()) // CR 607.3
		size := func(kind ir.StatKind) ir.Amount { return nonNegative(measure(ir.Stat{Kind: kind}, cards)) }
		boost := ir.Boost{Power: size(ir.Power), Toughness: size(ir.Toughness)}
		return ir.Static{Effects: []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{boost}}}}
	})
}
