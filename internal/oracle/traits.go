package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What a thing is and has.

var (
	feature    = newCategory[ir.Filter]("feature")  // what follows "with" or "has"
	trait      = newCategory[ir.Filter]("trait")    // what follows "is"
	relation   = newCategory[ir.Filter]("relation") // can follow a noun or "is"
	sortPhrase = newCategory[ir.Filter]("sort")     // "a creature card", after "is"
	aspectWord = newCategory[ir.Aspect]("aspect")
	cardName   = newCategory[string]("name")
)

// Relations.
func init() {
	scan(cardName, "name", scanName)
	relation.rule("named {name,or}", func(names []string) ir.Filter {
		return or(mapped(names, func(name string) ir.Filter { return ir.Named{Name: name} })...)
	})
	relation.rule("attached to {anyone}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.Attachments, ir.Host) })
	relation.rule("enchanted by {objects}", func(s *scope, o objects) ir.Filter {
		s.agree(slices.Contains(o.words, "Aura") && (o.det == indefinite || o.bare))
		return has(ir.Attachments, s.matching(o))
	})
	relation.rule("attacking {anyone}", func(s *scope, o objects) ir.Filter { return has(ir.Attacked, s.matching(o)) })
	relation.rule("blocking {objects}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.BlockersOf, ir.BlockedBy) })
	relation.rule("blocked by {objects}", func(s *scope, o objects) ir.Filter { return relatedTo(s, o, ir.BlockedBy, ir.BlockersOf) })
	relation.rule("blocking or blocked by {objects}", func(s *scope, o objects) ir.Filter {
		return or(relatedTo(s, o, ir.BlockersOf, ir.BlockedBy), relatedTo(s, o, ir.BlockedBy, ir.BlockersOf))
	})
	relation.rule("of (the chosen|that) color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	relation.rule("of (the chosen|that) type", func(s *scope) ir.Filter {
		return ir.OfChosen{Choice: s.chosen(ir.CreatureTypes, ir.CardTypes, ir.BasicLandTypes, ir.LandTypes)}
	})
	relation.rule("of the chosen creature type", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.CreatureTypes)} })
}

// Features.
func init() {
	for _, a := range []ir.Aspect{ir.Names, ir.Colors, ir.CardTypes, ir.CreatureTypes, ir.LandTypes, ir.BasicLandTypes, ir.ManaValues, ir.Powers} {
		aspectWord.rule(string(a)+"(s)", a)
	}
	aspectWord.rule("owners", ir.Owners).inPrelude()

	feature.rule("{keyword name}", func(name string) ir.Filter { return ir.HasKeyword{Keyword: name} })
	feature.rule("[a] {stat} [of] {comparison}", func(s *scope, stat ir.Stat, c comparison) ir.Filter {
		crossed := stat.Kind == ir.Power && s.says("its", "toughness") || stat.Kind == ir.Toughness && s.says("its", "power")
		s.need(!crossed, `"its" could be the thing described or another`)
		return c.of(stat)
	})
	feature.rule("{stat;or} {comparison}", func(stats []ir.Stat, c comparison) ir.Filter { return or(mapped(stats, c.of)...) })
	feature.rule("{how many} {color} mana symbol(s) in its mana cost", func(c comparison, color mtg.Colors) ir.Filter {
		return c.of(ir.Stat{Kind: ir.Pips, Mana: mtg.ManaTypes(color)})
	})
	for remainder, parity := range []string{"even", "odd"} {
		feature.rule("(a "+parity+" mana value|"+parity+" mana values)", comparison{ir.Equal, num(remainder)}.of(ir.Stat{Kind: ir.OddValue}))
	}
	feature.rule("mana cost {mana cost,or}", func(s *scope, costs []mtg.Cost) ir.Filter {
		return or(mapped(costs, func(c mtg.Cost) ir.Filter {
			s.need(len(c) == 1 && c[0] == mtg.Symbol{Generic: c[0].Generic}, "it is not one generic symbol")
			return comparison{ir.Equal, num(c.Value())}.of(ir.Stat{Kind: ir.GenericCost})
		})...)
	})
	feature.rule("a basic land type", or(mapped(mtg.BasicLandTypes[:], func(t mtg.Subtype) ir.Filter { return ir.HasSubtype{Subtype: t} })...))
	feature.rule("mana value of the chosen quality", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Parities)} })
	feature.rule("toughness greater than (its|their) power", func(s *scope) ir.Filter { return s.exceeding(ir.Toughness, ir.Power) })
	feature.rule("power greater than (its|their) toughness", func(s *scope) ir.Filter { return s.exceeding(ir.Power, ir.Toughness) })
	feature.rule("power equal to (its|their) toughness", func(s *scope) ir.Filter {
		return not(or(s.exceeding(ir.Power, ir.Toughness), s.exceeding(ir.Toughness, ir.Power)))
	})
	feature.rule("[{how many}] {counters} on (it|them|him|her)", func(c comparison, stat ir.Stat) ir.Filter {
		if c.op == "" {
			return hasAtLeast(stat, 1)
		}
		return c.of(stat)
	})
	feature.rule("the {superlative} {stat} among {objects}", func(s *scope, fold ir.Fold, stat ir.Stat, o objects) ir.Filter {
		group := s.refOf(o)
		return and(among(group), ir.Measures{Stat: stat, Op: ir.Equal, Bound: ir.Measure{Fold: fold, Stat: stat, Of: group}})
	})
	feature.rule("the same {aspect} as {objects}", func(s *scope, a ir.Aspect, o objects) ir.Filter {
		s.need(a == ir.Names || a == ir.ManaValues || a == ir.Powers, "having the same is not sharing one")
		return ir.Shares{Aspect: a, With: s.anyOf(o)}
	})
	feature.rule("(the chosen|that) name", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Names)} })
	feature.rule("{X} in (its|their) mana cost(s)", is(ir.HasX))
	feature.rule("a activated ability", is(ir.HasActivated))
	feature.rule("no abilities", is(ir.IsVanilla))
}

// Traits.
func init() {
	trait.rule("{relation}", nil)
	trait.rule("{adjective,or}", func(list []kind) ir.Filter { f, _, _ := optionsOf(list); return f })
	trait.rule("{adjective;and/or}", func(list []kind) ir.Filter { f, _, _ := optionsOf(list); return f })
	trait.rule("[both] {adjective} and {adjective}", func(a, b kind) ir.Filter { return and(a.filter, b.filter) })
	trait.rule("exactly {number} colors", func(n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(ir.Stat{Kind: ir.ColorCount}) })
	trait.rule("one or more colors", ir.HasColor{Colors: mtg.AllColors})
	trait.rule("the chosen color", func(s *scope) ir.Filter { return ir.OfChosen{Choice: s.chosen(ir.Colors)} })
	trait.rule("{sort,or}", func(list []ir.Filter) ir.Filter { return or(list...) })

	// "Is a creature" says what it is, and nothing about where.
	sortPhrase.rule("[?a] {noun}", func(s *scope, article bool, n noun) ir.Filter {
		s.agree(article != n.plural && !n.summed && !n.placed && n.head != mixedHead)
		s.plain(n)
		if f := n.description(); f != nil {
			return f
		}
		return hasType(mtg.PermanentTypes)
	})
}

// exceeding describes what has one of its own numbers greater than another.
func (s *scope) exceeding(more, less ir.StatKind) ir.Filter {
	slot := s.newSlot()
	size := func(kind ir.StatKind) ir.Amount { return measure(ir.Stat{Kind: kind}, bound(slot)) }
	return ir.Where{Slot: slot, Cond: ir.Compare{A: size(more), Op: ir.Greater, B: size(less)}}
}

// relatedTo follows a relation from the object if it is a particular one, so that its last known information counts.
func relatedTo(s *scope, o objects, from, to ir.Relation) ir.Filter {
	if o.det == definite {
		return among(related(from, o.ref))
	}
	return has(to, s.matching(o))
}

// nameParticles are the small words inside a card's name.
var nameParticles = []string{"of", "the", "'s", ","}

// scanName reads the card's own name, or else the longest run of capitalized words.
func scanName(p *passage, at int, found func(int, string)) {
	if len(p.names) > 0 {
		if n := p.spells(at, p.names[0]); n > 0 && (at+n == len(p.tokens) || p.tokens[at+n].word != "'s" && !p.tokens[at+n].capitalized()) {
			found(n, p.names[0])
			return
		}
	}
	end := at
	for i := at; i < len(p.tokens) && p.tokens[at].capitalized(); i++ {
		if p.tokens[i].capitalized() {
			end = i + 1
		} else if !slices.Contains(nameParticles, p.tokens[i].word) {
			break
		}
	}
	if end > at {
		found(end-at, p.words(at, end))
	}
}
