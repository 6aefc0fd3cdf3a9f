package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Choosing a colour, a type or a name.

var valuePhrase = newCategory[ir.ChooseValue]("value")

func init() {
	for _, aspect := range []ir.Aspect{ir.Colors, ir.CreatureTypes, ir.CardTypes, ir.BasicLandTypes, ir.LandTypes} {
		valuePhrase.rule("a "+string(aspect), ir.ChooseValue{Into: ir.Choice{Aspect: aspect}})
	}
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
