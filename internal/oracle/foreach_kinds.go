package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Instructions that are given for each kind of thing: "for each card type".

func init() {
	type kinds struct {
		aspect  ir.Aspect
		filters []ir.Filter
	}
	ofTypes := func(types mtg.Types) kinds {
		return kinds{ir.CardTypes, mapped(types.Words(), func(word string) ir.Filter { return hasType(typeWords[word]) })}
	}
	var colors, pairs []ir.Filter
	for a := mtg.Colors(1); a&mtg.AllColors != 0; a <<= 1 {
		colors = append(colors, ir.HasColor{Colors: a})
		for b := a << 1; b&mtg.AllColors != 0; b <<= 1 {
			pairs = append(pairs, and(ir.HasColor{Colors: a}, ir.HasColor{Colors: b}))
		}
	}
	sort := newCategory[kinds]("kind of thing")
	sort.rule("card type", ofTypes(mtg.PermanentTypes|mtg.SpellKind|mtg.Kindred))
	sort.rule("permanent type", ofTypes(mtg.PermanentTypes))
	sort.rule("color", kinds{ir.Colors, colors})
	sort.rule("color pair", kinds{ir.Colors, pairs})
	sort.rule("basic land type", kinds{ir.BasicLandTypes, mapped(mtg.BasicLandTypes[:], func(t mtg.Subtype) ir.Filter { return ir.HasSubtype{Subtype: t} })})
	trait.rule("exactly those colors", func(s *scope) ir.Filter {
		s.agree(s.saidEarlier("pair"))
		return and(ir.OfChosen{Choice: s.chosen(ir.Colors)}, ir.Measures{Stat: ir.Stat{Kind: ir.ColorCount}, Op: ir.Equal, Bound: num(2)})
	})

	// One thing is chosen for each kind, and nothing for two, so the instruction has one choice of several parts.
	instructions.rule("for each {kind of thing}, {instructions}", func(s *scope, k kinds, p phrase[ir.Effect]) ir.Effect {
		before, each := s.mark(), ir.Choice{Aspect: k.aspect, Slot: s.newSlot()}
		s.choices = append(s.choices, each)
		e, optional := s.perform(p), false
		if may, ok := unbind(e).(ir.May); ok && may.Else == nil {
			e, optional = may.Do, true
		}
		b, _ := e.(ir.Bind)
		move, moves := b.Do.(ir.Move)
		choice, _ := b.Do.(ir.Choose)
		pick, ok := choice.What.(ir.Pick)
		if moves {
			pick, ok = move.What.(ir.Pick)
		}
		s.need(ok && readsSlot(pick, each.Slot) && len(s.targets) == before.targets, "it is not one choice for each kind")
		// Only where no card fits two kinds is it the same whether a card that must be chosen is chosen for both.
		s.need(optional || moves || isNumber(pick.Min, 0) || s.says("exactly"), "one thing could be chosen for two kinds")
		if optional {
			pick.Min = zero
		}
		what := union(mapped(k.filters, func(kind ir.Filter) ir.Ref {
			return rewrite(pick, func(f ir.Filter) ir.Filter {
				if sameFilter(f, ir.OfChosen{Choice: each}) {
					return kind
				}
				return f
			})
		})...)
		if choice.What, move.What = what, what; moves {
			b.Do = move
		} else {
			b.Do = choice
		}
		s.afterSeveral(before, b)
		return b
	})
}
