package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Adding mana.

var (
	manaAdded = newCategory[[]ir.ManaPart]("mana")    // "{G}{G}", "two mana of any one color"
	manaSort  = newCategory[ir.ManaPart]("mana sort") // what follows "mana"; it has no Count
	manaType  = newCategory[mtg.ManaTypes]("mana type")
)

func init() {
	// What is "additional" is added on top of the mana whose production triggered the ability (CR 605.1b).
	act.rule("<add> [an additional] {mana,and}", func(s *scope, list [][]ir.ManaPart) ir.Effect {
		return s.did("add", ir.AddMana{By: s.actor(), Parts: slices.Concat(list...)})
	})
	act.rule("<add> [an additional] {mana;or}", (*scope).addOneOf)

	act.rule("<add> {mana type} or {mana type} for each {each}", func(s *scope, a, b mtg.ManaTypes, n ir.Amount) ir.Effect {
		return s.did("add", ir.AddMana{By: s.actor(), Parts: []ir.ManaPart{{Count: n, Types: a | b, Mixed: true}}})
	})
	act.rule("<add> two mana of different colors", func(s *scope) ir.Effect {
		var pairs [][]ir.ManaPart
		for a := mtg.ManaW; a < mtg.ManaC; a <<= 1 {
			for b := a << 1; b < mtg.ManaC; b <<= 1 {
				pairs = append(pairs, []ir.ManaPart{{Count: one, Types: a}, {Count: one, Types: b}})
			}
		}
		return s.addOneOf(pairs)
	})
	instructions.rule("for each color among {objects}, add one mana of that color", func(s *scope, o objects) ir.Effect {
		add := ir.AddMana{By: you}
		for t := mtg.ManaW; t < mtg.ManaC; t <<= 1 {
			colored := ir.Count{Of: all(among(s.refOf(o)), ir.HasColor{Colors: t.Colors()})}
			add.Parts = append(add.Parts, ir.ManaPart{Count: ir.Calc{Op: ir.Min, A: colored, B: one}, Types: t})
		}
		return add
	})
}

// How much is added.
func init() {
	manaType.rule("{mana cost}", func(s *scope, symbols mtg.Cost) mtg.ManaTypes {
		s.agree(len(symbols) == 1)
		return s.manaParts(symbols)[0].Types
	})
	manaAdded.rule("{mana cost}", (*scope).manaParts)
	manaAdded.rule("{count} [additional] {mana type}", func(s *scope, n ir.Amount, t mtg.ManaTypes) []ir.ManaPart {
		s.agree(!isNumber(n, 1))
		return []ir.ManaPart{{Count: n, Types: t}}
	})
	manaAdded.rule("an amount of {mana type} equal to {amount}", func(t mtg.ManaTypes, n ir.Amount) []ir.ManaPart {
		return []ir.ManaPart{{Count: nonNegative(n), Types: t}}
	})
	counted := func(n ir.Amount, part ir.ManaPart) []ir.ManaPart {
		part.Count, part.Mixed = n, part.Mixed && !isNumber(n, 1)
		return []ir.ManaPart{part}
	}
	manaAdded.rule("{count} [additional] mana {mana sort}", counted)
	manaAdded.rule("an amount of mana {mana sort} equal to {amount}", func(part ir.ManaPart, n ir.Amount) []ir.ManaPart {
		return counted(nonNegative(n), part)
	})
	manaAdded.rule("one mana {mana choice}", func(part ir.ManaPart) []ir.ManaPart { return counted(one, part) })
	manaAdded.rule("{mana} for each {each}", func(s *scope, parts []ir.ManaPart, n ir.Amount) []ir.ManaPart {
		return mapped(parts, func(part ir.ManaPart) ir.ManaPart {
			s.need(part.Types.Count() == 1 || part.Chosen != nil, "it is not clear whether all the mana is of one type")
			part.Count = times(part.Count, n)
			return part
		})
	})
}

// Of which type it is.
func init() {
	anySort := newCategory[mtg.ManaTypes]("any sort")
	anySort.rule("of any color", mtg.AnyColor)
	anySort.rule("of any type", mtg.AnyMana)

	manaSort.rule("of any one color [they choose]", ir.ManaPart{Types: mtg.AnyColor})
	manaSort.rule("in any combination of colors", ir.ManaPart{Types: mtg.AnyColor, Mixed: true})
	manaSort.rule("in any combination of {mana type;and/or}", func(types []mtg.ManaTypes) ir.ManaPart {
		part := ir.ManaPart{Mixed: true}
		for _, t := range types {
			part.Types |= t
		}
		return part
	})
	manaSort.rule("of (the chosen|that) color", func(s *scope) ir.ManaPart { return ir.ManaPart{Chosen: new(s.chosen(ir.Colors))} })

	// These do not say whether several mana would be of one type, so they follow only "one mana".
	choice := newCategory[ir.ManaPart]("mana choice")
	choice.rule("of any color [they choose]", ir.ManaPart{Types: mtg.AnyColor})
	choice.rule("of any color in your commander's color identity", ir.ManaPart{Identity: true})
	choice.rule("of any color among {objects}", func(s *scope, o objects) ir.ManaPart { return ir.ManaPart{ColorsOf: s.refOf(o)} })
	choice.rule("of any of {its} colors", func(o objects) ir.ManaPart { return ir.ManaPart{ColorsOf: o.ref} })
	choice.rule("of any of {term}'s colors", func(s *scope, o objects) ir.ManaPart {
		s.agree(o.det == definite && o.many && o.head == cardHead)
		return ir.ManaPart{ColorsOf: o.ref}
	})
	choice.rule("{any sort} [that] {objects} could produce", func(s *scope, types mtg.ManaTypes, o objects) ir.ManaPart {
		return ir.ManaPart{Types: types, CouldAdd: s.anyOf(o)}
	})
	choice.rule("of any type {objects} produced", func(s *scope, o objects) ir.ManaPart {
		s.need(slices.ContainsFunc(s.mentions, func(m mention) bool { return m.party && sameRef(m.ref, o.ref) }), "nothing has been tapped for mana")
		return ir.ManaPart{Produced: true}
	})
}

// manaParts groups symbols by their type.
func (s *scope) manaParts(symbols mtg.Cost) []ir.ManaPart {
	var parts []ir.ManaPart
	for _, symbol := range symbols {
		s.need(symbol == mtg.Symbol{Types: symbol.Types} && symbol.Types.Count() == 1, "the symbol is not one type of mana")
		if last := len(parts) - 1; last >= 0 && parts[last].Types == symbol.Types {
			parts[last].Count = num(parts[last].Count.(ir.Number).N + 1)
		} else {
			parts = append(parts, ir.ManaPart{Count: one, Types: symbol.Types})
		}
	}
	return parts
}

// addOneOf is "add {R} or {G}". A choice among single mana is one part, which automatic payment handles fastest.
func (s *scope) addOneOf(options [][]ir.ManaPart) ir.Effect {
	merged, single := ir.ManaPart{Count: one}, true
	for _, parts := range options {
		part := parts[0]
		_, fixed := part.Count.(ir.Number)
		s.need(fixed || !slices.ContainsFunc(options, func(o []ir.ManaPart) bool { return len(o) > 1 || o[0].Count != ir.Amount(ir.X{}) }),
			"it is not clear which of the options the amount is about")
		single = single && len(parts) == 1 && merged.Chosen == nil && reflect.DeepEqual(part, ir.ManaPart{Count: one, Types: part.Types, Chosen: part.Chosen})
		merged.Types, merged.Chosen = merged.Types|part.Types, part.Chosen
	}
	if single {
		return s.did("add", ir.AddMana{By: s.actor(), Parts: []ir.ManaPart{merged}})
	}
	return s.did("add", ir.OneOf{By: s.actor(), Options: mapped(options, func(parts []ir.ManaPart) ir.Effect {
		return ir.AddMana{By: s.agent(), Parts: parts}
	})})
}
