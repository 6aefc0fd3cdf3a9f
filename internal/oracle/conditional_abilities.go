package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// A list of abilities that each have a condition of their own.

// conditionalAbility is "vigilance if it's white".
type conditionalAbility struct {
	had  phrase[lasting]
	cond phrase[ir.Cond]
}

func init() {
	newCategory[lasting]("ability had").rule("{granted}", func(list []ir.Ability) lasting { return changing(giving(list)).in(stative) })
	newCategory[conditionalAbility]("conditional ability").rule("{ability had} (if|as long as) {condition}", func(g phrase[lasting], c phrase[ir.Cond]) conditionalAbility {
		return conditionalAbility{g, c}
	})
	ability.rule("{subject} (has|have) {conditional ability;and}.", func(s *scope, o objects, list []conditionalAbility) []ir.Ability {
		var parts []ir.Static
		for _, item := range list {
			mentions := slices.Clone(s.mentions)
			if a := s.holdsIf(o, item.cond, item.had); len(parts) > 0 && a.If == nil && parts[0].If == nil {
				parts[0].Effects = slices.Concat(parts[0].Effects, a.Effects)
			} else {
				parts = append(parts, a)
			}
			s.mentions = mentions
		}
		return slices.Concat(mapped(parts, s.staticAbility)...)
	})
}
