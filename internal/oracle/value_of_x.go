package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Triggers on spells and abilities that have {X} in their cost (CR 107.3).

func init() {
	qualifierPhrase.rule("with a mana cost that contains {X}", restrict(is(ir.HasX)))
	act.rule("double the value of x", func(s *scope) ir.Effect {
		spell := s.antecedent("the spell", func(m *mention) int { return fitIf(m.party && m.head == spellHead && !m.many) })
		return s.did("double", ir.DoubleX{Of: spell.ref})
	})

	// Both events fill one slot, so that "that spell or ability" has a meaning. A mana ability is never there to be found.
	event.rule("you cast {objects} or activate a ability", func(s *scope, spell objects) events {
		s.agree(spell.head == spellHead && spell.det == indefinite && !spell.many)
		slot := s.newSlot()
		s.mention(objects{noun: noun{head: mixedHead, zones: mtg.Stack, options: []string{"spell", "ability"}}}.as(bound(slot)))
		return events{
			{Event: castPattern(ir.Event{Kind: ir.Casts, Player: among(you), Object: s.matching(spell), Bind: ir.Roles{Object: slot}})},
			{Event: ir.Event{Kind: ir.Activates, Player: among(you), Other: not(is(ir.IsMana)), Bind: ir.Roles{Other: slot}}},
		}
	}).reluctantly().reluctantly().reluctantly()
	fact.rule("that spell's mana cost or that ability's activation cost contains {X}", func(s *scope) ir.Cond {
		return fits(s.antecedent("that spell", func(m *mention) int { return fitIf(m.head == mixedHead && m.zones == mtg.Stack) }).ref, is(ir.HasX))
	})
}
