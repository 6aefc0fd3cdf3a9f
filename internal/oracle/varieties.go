package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// How many kinds there are among some things.

// kindsFound counts the amounts that are not 0.
func kindsFound(amounts []ir.Amount) ir.Amount {
	found := mapped(amounts, func(a ir.Amount) ir.Amount { return ir.Calc{Op: ir.Min, A: a, B: one} })
	total := found[0]
	for _, a := range found[1:] {
		total = plus(total, a)
	}
	return total
}

func init() {
	tally.rule("permanent type(s) among {objects}", func(s *scope, o objects) ir.Amount { // CR 110.4
		return kindsFound(mapped(mtg.PermanentTypes.Words(), func(word string) ir.Amount {
			return ir.Count{Of: all(among(s.refOf(o)), hasType(typeWords[word]))}
		}))
	})
	fact.rule("there are five {aspect} among {objects}", func(s *scope, a ir.Aspect, o objects) ir.Cond {
		s.need(a == ir.Colors || a == ir.BasicLandTypes, "it could mean exactly that many or at least")
		return atLeast(ir.Variety{Aspect: a, Of: o.measuring(s.refOf(o))}, 5)
	})
	tally.rule("[different] color pair(s) among {objects}", func(s *scope, o objects) ir.Amount { // CR 105.5
		two := comparison{ir.Equal, num(2)}.of(ir.Stat{Kind: ir.ColorCount})
		s.need(len(o.filters) > 0 && sameFilter(o.filters[len(o.filters)-1], two), "a thing could have several pairs of colors")
		var counts []ir.Amount
		for a := mtg.Colors(1); a&mtg.AllColors != 0; a <<= 1 {
			for b := a << 1; b&mtg.AllColors != 0; b <<= 1 {
				counts = append(counts, ir.Count{Of: all(among(s.refOf(o)), ir.HasColor{Colors: a}, ir.HasColor{Colors: b})})
			}
		}
		return kindsFound(counts)
	})
	historyTally.rule("card type(s) among {history tally}", func(s *scope, a ir.Amount) ir.Amount {
		counted, ok := a.(ir.History)
		s.agree(ok && counted.Event.Kind == ir.Casts)
		return kindsFound(mapped((mtg.PermanentTypes | mtg.SpellKind | mtg.Kindred).Words(), func(word string) ir.Amount {
			h := counted
			h.Event.Object = and(h.Event.Object, hasType(typeWords[word]))
			return h
		}))
	})
}
