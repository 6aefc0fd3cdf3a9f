package oracle

import (
	"slices"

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
		return []ir.Continuous{protection(f)}
	}).inPrelude()

	continuous.rule("~ is hidden {protected from}", func(f ir.Filter) []ir.Continuous {
		return []ir.Continuous{hexproofFrom(f)}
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

	quality.rule("{adjective}", func(s *scope, k kind) ir.Filter {
		count, _ := k.filter.(ir.Measures)
		s.agree(contains[ir.HasColor](k.filter) || count.Stat.Kind == ir.ColorCount)
		return k.filter
	})
	quality.rule("(each color|all colors)", ir.HasColor{Colors: mtg.AllColors})
	quality.rule("everything", not(isPlayer))
	quality.rule("the chosen color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	quality.rule("the chosen card type", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.CardTypes)} })
	quality.rule("mana value {comparison}", func(c comparison) ir.Filter { return c.of(ir.Stat{Kind: ir.ManaValue}) })

	// A type or subtype describes sources in every zone (CR 702.16a).
	quality.rule("{noun}", func(s *scope, n noun) ir.Filter {
		s.agree(n.plural && (n.head == permanentHead || n.head == spellHead) && !n.placed)
		s.plain(n)
		s.need(n.head == spellHead || len(n.filters) > 0 && n.name() != "permanent", "it could mean permanent cards too")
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

// immunity is a keyword that stands for some rules about the object that has it.
func immunity(name, text string, rules ...ir.Continuous) ir.Keyword {
	return ir.Keyword{Text: text, Name: name, Abilities: []ir.Ability{ir.Static{Text: text, Zones: mtg.Battlefield, Effects: rules}}}
}

func protection(from ir.Filter) ir.Continuous {
	return ir.Rule{Kind: ir.ProtectedFrom, For: among(self), Other: from}
}

// hexproofFrom is CR 702.11d.
func hexproofFrom(sources ir.Filter) ir.Continuous {
	return ir.Rule{Kind: ir.CantBeTargeted, For: among(self), Other: and(has(ir.Controller, among(opponents)), has(ir.Source, sources))}
}

// perColor gives the subject a keyword for each colour, if it fits the filter for that colour.
func (s *scope) perColor(give func(mtg.Colors) (ir.Filter, ir.Keyword)) lasting {
	s.agree(s.subject.head != playerHead)
	s.onBattlefield(s.subject)
	var effects []ir.Continuous
	for c := mtg.Colors(1); c&mtg.AllColors != 0; c <<= 1 {
		f, k := give(c)
		effects = append(effects, ir.Modify{What: all(among(s.refOf(s.subject)), f), Changes: []ir.Change{giving([]ir.Ability{k})}})
	}
	return ruling(effects...).in(stative)
}

// Qualities that depend on a choice, a player or the object itself.
func init() {
	lastingPhrase.rule("<gain> [{granted} and] hexproof from {picked color}", func(also []ir.Ability, c ir.Choice) lasting {
		k := immunity("hexproof from", "hexproof from the chosen color", hexproofFrom(ir.OfChosen{Choice: ir.Choice{Aspect: c.Aspect, Granted: true}}))
		return changing(ir.AddAbilities{Abilities: append(slices.Clip(also), k), Chosen: &c})
	})
	lastingPhrase.rule("<have> hexproof from each of its colors", func(s *scope) lasting {
		return s.perColor(func(c mtg.Colors) (ir.Filter, ir.Keyword) {
			return ir.HasColor{Colors: c}, immunity("hexproof from", "hexproof from "+c.String(), hexproofFrom(ir.HasColor{Colors: c}))
		})
	})
	lastingPhrase.rule("<have> protection from each color that's not in your commander's color identity", func(s *scope) lasting {
		return s.perColor(func(c mtg.Colors) (ir.Filter, ir.Keyword) {
			outside := fits(you, hasAtLeast(ir.Stat{Kind: ir.OutsideIdentity, Mana: mtg.ManaTypes(c)}, 1))
			return ir.Where{Slot: s.newSlot(), Cond: outside}, immunity("protection", "protection from "+c.String(), protection(ir.HasColor{Colors: c}))
		})
	})
	keyword.rule("protection from each of your opponents", func(s *scope) ir.Keyword { // CR 702.16k
		s.need(!s.saidBefore("gains") && !s.saidBefore("gain"), "they would have to stay the same players, whoever comes to control it")
		theirs := has(ir.Controller, among(opponents))
		return immunity("protection", s.text(s.at), protection(and(not(isPlayer), theirs)), ir.Rule{Kind: ir.CantBeTargeted, For: among(self), Other: theirs})
	})
	// No spell outlasts the turn in which it is cast.
	quality.rule("permanents that were cast this turn", and(in(mtg.Battlefield), is(ir.WasCast), comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.Age})))
}
