package oracle

import (
	"slices"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Choosing a colour, a type or a name.

const maxListed = 100

var valuePhrase = newCategory[ir.ChooseValue]("value")

func init() {
	for _, aspect := range []ir.Aspect{ir.Colors, ir.CreatureTypes, ir.CardTypes, ir.BasicLandTypes, ir.LandTypes} {
		valuePhrase.rule("a "+string(aspect), ir.ChooseValue{Into: ir.Choice{Aspect: aspect}})
	}
	valuePhrase.rule("a color other than {color,or}", func(list []mtg.Colors) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.Colors}, Except: mapped(list, mtg.Colors.String)}
	})
	valuePhrase.rule("a creature type other than {subtype,or}", func(list []mtg.Subtype) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.CreatureTypes}, Except: mapped(list, mtg.Subtype.String)}
	})
	valuePhrase.rule("a card type other than {card type,or}", func(list []mtg.Types) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.CardTypes}, Except: mapped(list, mtg.Types.String)}
	})
	valuePhrase.rule("{color;or}", func(list []mtg.Colors) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.Colors}, Among: mapped(list, mtg.Colors.String)}
	})
	valuePhrase.rule("{card type;or}", func(list []mtg.Types) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.CardTypes}, Among: mapped(list, mtg.Types.String)}
	})
	valuePhrase.rule("{subtype;or}", func(s *scope, list []mtg.Subtype) ir.ChooseValue {
		aspect := ir.CreatureTypes
		if slices.Contains(mtg.BasicLandTypes[:], list[0]) {
			aspect = ir.BasicLandTypes
		}
		for _, t := range list {
			s.agree(t.Kind() == list[0].Kind() && (t.Kind() == mtg.CreatureKind || slices.Contains(mtg.BasicLandTypes[:], t)))
		}
		return ir.ChooseValue{Into: ir.Choice{Aspect: aspect}, Among: mapped(list, mtg.Subtype.String)}
	})
	valuePhrase.rule("odd or even", ir.ChooseValue{Into: ir.Choice{Aspect: ir.Parities}})
	valuePhrase.rule("a number", ir.ChooseValue{Into: ir.Choice{Aspect: ir.Numbers}})
	valuePhrase.rule("a number between {number} and {number}", func(s *scope, least, most int) ir.ChooseValue {
		s.need(least < most && most-least <= maxListed, "it is not a short range of numbers")
		c := ir.ChooseValue{Into: ir.Choice{Aspect: ir.Numbers}}
		for n := least; n <= most; n++ {
			c.Among = append(c.Among, strconv.Itoa(n))
		}
		return c
	})
	amount.rule("the chosen number", func(s *scope) ir.Amount { return ir.ChosenNumber{Choice: s.chosen(ir.Numbers)} })
	quality.rule("the chosen card type", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.CardTypes)} })
	lastingPhrase.rule("<have> protection from the chosen card name", func(s *scope) lasting {
		return s.protectedFromChosen(nil, s.chosen(ir.Names)).in(stative)
	})
	term.rule("all of {term} with (that|the chosen) name", func(s *scope, group objects) objects {
		s.agree(group.det == definite && group.many)
		return s.every(false, s.someOf(quantity{zero, nil}, group).with(ir.OfChosen{Choice: s.chosen(ir.Names)}))
	})
	relation.rule("named {name} or {name}", func(a, b string) ir.Filter { return or(ir.Named{Name: a}, ir.Named{Name: b}) })
	quality.rule("{noun}", func(s *scope, n noun) ir.Filter {
		s.agree(n.plural && n.head == spellHead && !n.placed)
		s.plain(n)
		return n.description()
	})
	valuePhrase.rule("a card name other than a {simple noun} name", func(s *scope, n noun) ir.ChooseValue {
		s.agree(n.head == cardHead && !n.plural && len(n.filters) > 0)
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.Names}, Filter: not(and(n.filters...))}
	})
	valuePhrase.rule("(a|any) {simple noun} name", func(s *scope, n noun) ir.ChooseValue {
		s.agree(n.head == cardHead && !n.plural)
		return ir.ChooseValue{Into: ir.Choice{Aspect: ir.Names}, Filter: and(n.filters...)}
	})
	act.rule("<choose> {value,and}", func(s *scope, list []ir.ChooseValue) ir.Effect {
		s.need(!s.subject.many, "each player would have their own choice")
		return s.did("choose a value", seq(mapped(list, func(c ir.ChooseValue) ir.Effect {
			c.By, c.Into.Slot = s.actor(), s.newSlot()
			s.choices = append(s.choices, c.Into)
			return c
		})...))
	})
}
