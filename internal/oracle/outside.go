package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Cards outside the game (CR 400.11), and companions (CR 702.139).

func outsideTheGame(s *scope, n noun) noun {
	s.need(slices.ContainsFunc(n.filters, func(f ir.Filter) bool { return sameFilter(f, has(ir.Owner, among(you))) }),
		"it does not say whose cards outside the game are meant")
	return located(place{zones: mtg.Outside})(s, n)
}

func init() {
	qualifierPhrase.rule("from outside the game", func(s *scope) qualifier {
		s.agree(s.nextWord() != "or") // "that card" must then be the card from either place
		return outsideTheGame
	})
	act.rule("<reveal> a {noun} from outside the game or choose {objects}", func(s *scope, n noun, other objects) ir.Effect {
		s.imperative()
		s.agree(other.det == indefinite && !other.many && other.head == cardHead)
		o := s.some(quantity{one, one}, false, outsideTheGame(s, n))
		options := []ir.Effect{ir.Show{What: s.selected(o)}, ir.Choose{By: you, What: s.selected(other)}}
		o.zones |= other.zones
		return s.affected("choose", ir.OneOf{By: you, Options: options}, o, 0)
	})
}

// inDeck is the cards of your starting deck that fit. It is asked before the game, when they are all that you own in it.
func inDeck(filters ...ir.Filter) ir.Ref {
	return all(in(mtg.Anywhere), has(ir.Owner, among(you)), and(filters...))
}

func noneInDeck(filters ...ir.Filter) ir.Cond {
	return ir.Compare{A: ir.Count{Of: inDeck(filters...)}, Op: ir.Equal, B: zero}
}

func init() {
	deckCondition, deckCards := newCategory[ir.Cond]("deck condition"), newCategory[ir.Filter]("deck cards")
	deckCards.rule("{noun}", func(s *scope, n noun) ir.Filter {
		s.agree(n.head == cardHead && !n.placed)
		s.plain(n)
		return n.description()
	})
	each := "each {deck cards} in your starting deck "
	deckCondition.rule(each+"(has {feature}|is {trait})", func(cards, has, is ir.Filter) ir.Cond { return noneInDeck(cards, not(and(has, is))) })
	deckCondition.rule(each+"shares a card type", func(cards ir.Filter) ir.Cond {
		return either(mapped((mtg.PermanentTypes | mtg.SpellKind | mtg.Kindred).Words(), func(word string) ir.Cond {
			return noneInDeck(cards, not(hasType(typeWords[word])))
		})...)
	})
	deckCondition.rule(each+"has a different name", func(cards ir.Filter) ir.Cond {
		return ir.Compare{A: ir.Variety{Aspect: ir.Names, Of: inDeck(cards)}, Op: ir.Equal, B: ir.Count{Of: inDeck(cards)}}
	})
	deckCondition.rule("your starting deck contains only {deck cards} [and {deck cards}]", func(some, others ir.Filter) ir.Cond {
		return noneInDeck(not(or(some, others)))
	})
	deckCondition.rule("your starting deck contains at least {number} cards more than the minimum deck size", func(n int) ir.Cond {
		return ir.Compare{A: ir.Count{Of: inDeck()}, Op: ir.AtLeast, B: plus(measure(ir.Stat{Kind: ir.MinimumDeck}, you), num(n))}
	})

	ability.rule("companion — {deck condition}.", func(s *scope, met ir.Cond) []ir.Ability { // CR 702.139a, 116.2g
		s.need(!s.granted, "a card outside the game is granted an ability")
		text := s.text(s.at)
		three, _ := mtg.ParseCost("{3}")
		fetch := ir.Move{By: you, Verb: ir.Put, What: self, To: ir.Destination{Zone: mtg.Hand}}
		return []ir.Ability{ir.Keyword{Text: text, Name: ir.Companion, Abilities: []ir.Ability{
			ir.Static{Text: text, Zones: mtg.Outside, If: met, Effects: []ir.Continuous{ir.Rule{Kind: ir.MayAccompany, For: among(self)}}},
			ir.Activated{
				Text: text, Zones: mtg.Outside, Special: ir.Companion, Sorcery: true, If: fits(self, marked(ir.Companion)),
				Cost: ir.PayMana{By: you, Mana: three}, Body: plainBody(fetch),
			},
		}}}
	})
}
