package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// Abilities that trigger only once, or in three ways.

func init() {
	ability.rule("{trigger}, [if {condition},] {body} this ability triggers only once.", func(s *scope, list events, c phrase[ir.Cond], p phrase[ir.Body]) []ir.Ability {
		abilities := s.triggered(list, c, p, false, 0)
		s.need(len(abilities) == 1, "a limit is shared between zones")
		a := abilities[0].(ir.Triggered)
		a.OnlyOnce = true
		return []ir.Ability{a}
	})
	newCategory[events]("further events").rule("{event}, or {event}", (*scope).anyTrigger)
	triggerPhrase.rule("(when|whenever) {event}, or {further events}", (*scope).anyTrigger)
}
