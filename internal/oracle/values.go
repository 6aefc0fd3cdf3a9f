package oracle

import (
	"slices"
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Choosing a colour, a type or a name.

const maxListed = 100

// namedValue is "red", "artifact" or "Elf", as something to choose.
type namedValue struct {
	aspect ir.Aspect
	name   string
}

var valuePhrase = newCategory[ir.ChooseValue]("value")

func init() {
	named := newCategory[namedValue]("named value")
	named.rule("{color}", func(c mtg.Colors) namedValue { return namedValue{ir.Colors, c.String()} })
	named.rule("{card type}", func(t mtg.Types) namedValue { return namedValue{ir.CardTypes, t.String()} })
	named.rule("{subtype}", func(s *scope, t mtg.Subtype) namedValue {
		if slices.Contains(mtg.BasicLandTypes[:], t) {
			return namedValue{ir.BasicLandTypes, t.String()}
		}
		s.agree(t.Kind() == mtg.CreatureKind)
		return namedValue{ir.CreatureTypes, t.String()}
	})
	names := func(s *scope, aspect ir.Aspect, list []namedValue) (names []string) {
		for _, v := range list {
			s.agree(v.aspect == aspect)
			names = append(names, v.name)
		}
		return names
	}
	valuePhrase.rule("a {aspect} [other than {named value,or}]", func(s *scope, aspect ir.Aspect, except []namedValue) ir.ChooseValue {
		s.agree(aspect != ir.Names && slices.Contains(chosenAspects, aspect))
		return ir.ChooseValue{Into: ir.Choice{Aspect: aspect}, Except: names(s, aspect, except)}
	})
	valuePhrase.rule("{named value;or}", func(s *scope, list []namedValue) ir.ChooseValue {
		return ir.ChooseValue{Into: ir.Choice{Aspect: list[0].aspect}, Among: names(s, list[0].aspect, list)}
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
	lastingPhrase.rule("<have> protection from the chosen card name", func(s *scope) lasting {
		return s.protectedFromChosen(nil, s.chosen(ir.Names)).in(stative)
	})
	term.rule("all of {term} with (that|the chosen) name", func(s *scope, group objects) objects {
		s.agree(group.det == definite && group.many)
		return s.every(false, s.someOf(quantity{zero, nil}, group).with(ir.OfChosen{Choice: s.chosen(ir.Names)}))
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
