package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Numbers in keywords: "mobilize X, where X is …", and the number of copies that a deck can have.

func init() {
	// The amount is worked out by the ability that the keyword stands for, as that resolves.
	size := newCategory[ir.Amount]("keyword amount")
	standsFor[size] = count
	size.rule("{number}", num)
	size.rule("x, where x is {amount} [.]", func(s *scope, a ir.Amount) ir.Amount {
		s.need(!s.granted, "X could be about what gives the keyword or what has it")
		return nonNegative(a)
	})
	static.rule("{self} has {keyword}", func(s *scope, _ objects, p phrase[ir.Keyword]) ir.Static {
		s.agree(p.says("where", "x", "is"))
		gives := giving([]ir.Ability{p.bind(s)})
		return ir.Static{Zones: mtg.Battlefield, Effects: []ir.Continuous{ir.Modify{What: self, Changes: []ir.Change{gives}}}}
	})

	// CR 113.6n. It matters only when a deck is built.
	ability.rule("a deck can have (any number of|up to {number}) cards named {name}.", func(s *scope, most int, name string) []ir.Ability {
		s.need(name == s.face.Name && !s.granted, "the limit is for another card")
		return []ir.Ability{ir.Keyword{Text: s.text(s.at), Name: "copies in a deck", N: most}}
	})
}
