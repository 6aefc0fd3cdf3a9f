package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The keywords whose parameter describes other objects: enchant, protection and hexproof from.

var (
	quality       = newCategory[ir.Filter]("quality")        // "red", "artifacts"
	protectedFrom = newCategory[ir.Filter]("protected from") // "from red and from blue"
)

func init() {
	ability.rule("its host must fit {noun}.", func(s *scope, n noun) []ir.Ability {
		s.agree(!n.plural && !n.summed)
		s.plain(n)
		s.need(n.located(), "it does not say where the cards are")
		return []ir.Ability{ir.Enchant{Filter: n.filter()}}
	}).inPrelude()

	continuous.rule("~ is protected {protected from}", func(f ir.Filter) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.ProtectedFrom, For: among(self), Other: f}}
	}).inPrelude()

	continuous.rule("~ is hidden {protected from}", func(f ir.Filter) []ir.Continuous { // CR 702.11d
		by := and(has(ir.Controller, among(opponents)), has(ir.Source, f))
		return []ir.Continuous{ir.Rule{Kind: ir.CantBeTargeted, For: among(self), Other: by}}
	}).inPrelude()

	keyword.rule("hexproof from activated and triggered abilities", func(s *scope) ir.Keyword {
		by := and(has(ir.Controller, among(opponents)), or(is(ir.IsActivated), is(ir.IsTriggered)))
		return ir.Keyword{Text: s.text(s.at), Name: "hexproof from", Abilities: []ir.Ability{ir.Static{
			Text: s.text(s.at), Zones: mtg.Battlefield, Effects: []ir.Continuous{ir.Rule{Kind: ir.CantBeTargeted, For: among(self), Other: by}},
		}}}
	})

	sequel.rule("this effect doesn't remove {objects}.", func(s *scope, o objects) sequelTo { // CR 702.16n
		s.need(o.ref == self || o.det == every && o.qualifiers == 0, "it is not clear what stays attached")
		spares := s.matching(o)
		return func(s *scope, before []ir.Static) []ir.Static {
			found := false
			before = rewrite(before, func(c ir.Change) ir.Change {
				if !givesOnly(c, "protection") {
					return c
				}
				added := c.(ir.AddAbilities)
				added.Spares, found = spares, true
				return added
			})
			s.need(found, "nothing gives protection")
			return before
		}
	})

	from := newCategory[ir.Filter]("from quality")
	from.rule("from {quality}", nil)
	protectedFrom.rule("{from quality,and}", func(list []ir.Filter) ir.Filter { return or(list...) })

	quality.rule("{color}", func(c mtg.Colors) ir.Filter { return ir.HasColor{Colors: c} })
	quality.rule("(each color|all colors)", ir.HasColor{Colors: mtg.AllColors})
	quality.rule("colorless", not(ir.HasColor{Colors: mtg.AllColors}))
	quality.rule("multicolored", hasAtLeast(ir.Stat{Kind: ir.ColorCount}, 2))
	quality.rule("monocolored", ir.Measures{Stat: ir.Stat{Kind: ir.ColorCount}, Op: ir.Equal, Bound: one})
	quality.rule("everything", not(isPlayer))
	quality.rule("the chosen color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	quality.rule("mana value {comparison}", func(c comparison) ir.Filter { return c.of(ir.Stat{Kind: ir.ManaValue}) })

	// A type or subtype describes sources in every zone (CR 702.16a).
	quality.rule("{noun}", func(s *scope, n noun) ir.Filter {
		s.agree(n.plural && n.head == permanentHead && !n.placed)
		s.plain(n)
		s.need(len(n.filters) > 0 && n.name() != "permanent", "it could mean permanent cards too")
		return n.description()
	})
}

func init() {
	statement.rule("{objects} can't be countered by {objects}", func(s *scope, o, by objects) []ir.Continuous {
		s.agree(o.det == every && o.head == spellHead && by.det == every && by.head == spellHead)
		// The ability that a spell has as it is cast has that spell as its source, and is not the spell.
		countering := and(s.matching(by), is(ir.IsResolving))
		return forbidding(ir.Event{Kind: ir.Moves, Verb: ir.Counter, Object: s.matching(o), Other: countering})
	})
}
