package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Text-changing effects (CR 612).

func init() {
	wordKind := newCategory[ir.Aspect]("kind of word")
	wordKind.rule("color word", ir.Colors)
	wordKind.rule("basic land type", ir.BasicLandTypes)
	wordKind.rule("creature type", ir.CreatureTypes)

	exchange := newCategory[ir.Aspect]("exchange of words")
	exchange.rule("one {kind of word} with another", nil)

	reword := func(s *scope, o objects, e ir.Reword, d phrase[ir.Duration]) ir.Effect {
		s.imperative()
		s.need(o.det == definite && !o.many && !o.mayBePlayer() && o.zones&^(mtg.Stack|mtg.Battlefield) == 0 &&
			(o.zones&mtg.Battlefield != 0 || o.zones == mtg.Stack && o.head == spellHead),
			"it is not one spell or permanent whose text is changed")
		e.By, e.What, e.Duration = s.actor(), s.refOf(o), forGood // CR 611.2a
		if d.present() {
			e.Duration = d.bind(s)
		}
		return s.did("change the text", e)
	}
	const lead = "<change> the text of {objects} by replacing all instances of "
	act.rule(lead+"{exchange of words,or} [{duration}]", func(s *scope, o objects, kinds []ir.Aspect, d phrase[ir.Duration]) ir.Effect {
		return reword(s, o, ir.Reword{Kinds: kinds}, d)
	})
	act.rule(lead+"one creature type with {subtype} [{duration}]", func(s *scope, o objects, to mtg.Subtype, d phrase[ir.Duration]) ir.Effect {
		return reword(s, o, ir.Reword{Kinds: []ir.Aspect{ir.CreatureTypes}, To: to}, d)
	})
	rider.rule("the new creature type can't be {subtype}", func(s *scope, never mtg.Subtype) struct{} {
		return amend(s, func(e ir.Reword) ir.Effect {
			s.need(slices.Contains(e.Kinds, ir.CreatureTypes) && e.To == 0 && e.Never == 0, "no new creature type is chosen")
			e.Never = never
			return e
		})
	})
}
