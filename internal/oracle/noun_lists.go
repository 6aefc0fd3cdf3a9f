package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Noun phrases that put together things of different kinds or places, or take some of those mentioned.

// Targets of several kinds, each with words of its own: "creature an opponent controls, or planeswalker an opponent controls".
func init() {
	option := newCategory[noun]("target option")
	option.rule("{noun}", func(s *scope, n noun) noun { s.agree(n.qualifiers > 0 || n.head == playerHead); return n })
	option.rule("exiled {noun}", func(s *scope, n noun) noun {
		s.agree(n.head == cardHead && n.qualifiers > 0)
		return located(place{zones: mtg.Exile})(s, n)
	})
	target := func(s *scope, q quantity, other bool, options []noun) objects {
		if q.min == nil {
			s.agree(!other)
			q = quantity{one, one}
		}
		n := noun{head: options[0].head, plural: options[0].plural, placed: true}
		var kinds ir.Filter
		for _, o := range options {
			s.agree(o.plural == n.plural && o.located() && o.within == nil && !o.summed && !o.perOwner && (!o.oneOwner || isNumber(q.max, 1)))
			s.plain(o)
			if o.head != n.head {
				n.head = mixedHead
			}
			kinds, n.zones, n.options = or(kinds, o.filter()), n.zones|o.zones, append(n.options, o.name())
		}
		s.agree(n.head != playerHead)
		return s.target(q, other, n.with(kinds))
	}
	term.rule("[{quantity}] [?other] target ({target option;or}|{target option;and/or})", func(s *scope, q quantity, other bool, a, b []noun) objects {
		return target(s, q, other, append(a, b...))
	}).reluctantly().reluctantly().reluctantly()
	term.rule("{quantity} target {simple noun} and/or other {simple noun}", func(s *scope, q quantity, a, b noun) objects {
		return target(s, q, false, []noun{a, s.otherThan(b, false)})
	})
}

// Things that are named together.
func init() {
	term.rule("each of {term;and}", func(s *scope, parts []objects) objects {
		s.agree(!slices.ContainsFunc(parts, func(o objects) bool { return o.many || !s.isTarget(o.ref) }))
		o := s.together(parts)
		o.plural = false
		return s.oneByOne(o)
	})
	movedPhrase.rule("{self} and {unplaced target} from {place}", func(s *scope, card objects, target func(place) objects, from place) objects {
		s.agree(s.says("this", "card"))
		return s.together([]objects{s.takenFrom(card, from), target(from)})
	})
	term.rule("both cards", func(s *scope) objects {
		o := objects{noun: noun{head: cardHead, plural: true, placed: true, words: []string{"card"}}, det: definite, many: true}
		found := slices.DeleteFunc(slices.Clone(s.deeds), func(d deed) bool { return d.what == nil })
		s.agree(len(found) == 2)
		for _, d := range found {
			s.agree(!d.what.many && d.guard == unguarded && (d.what.head == cardHead || d.what.wasCard) && d.what.within == nil)
			o.ref, o.zones = union(o.ref, d.what.ref), o.zones|d.what.zones
		}
		return s.mention(o)
	})
}

// Things that have been mentioned.
func init() {
	term.rule("the spell you cast", func(s *scope) objects {
		s.agree(s.saidEarlier("copy") && hasWords(s.at.passage.tokens[:s.at.start], "whenever", "you", "cast"))
		return s.antecedent("the spell", func(m *mention) int { return fitIf(m.party && m.head == spellHead && !m.many) })
	})
	placingPhrase.rule("your commander {destination} from the command zone", func(s *scope, to ir.Destination) placing { // CR 903.3
		n := noun{head: cardHead, zones: mtg.Command, placed: true, owner: among(you), words: []string{"commander"}}
		o := s.some(quantity{one, one}, false, n.with(is(ir.IsCommander)))
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})
}

// Types that several players choose. What is of any of them is noted as each is chosen.
func init() {
	const verb = "choose types"
	clause.rule("each player chooses a creature type", func(s *scope) ir.Effect {
		s.agree(s.nextWord() == "." && hasWords(s.at.passage.tokens[s.at.end:], "a", "type", "chosen", "this", "way"))
		each := ir.ForEach{Over: all(isPlayer), Slot: s.newSlot(), First: activePlayer} // CR 101.4
		choice := ir.Choice{Aspect: ir.CreatureTypes, Slot: s.newSlot()}
		fitting := s.did(verb, ir.Choose{By: you, What: all(in(mtg.Battlefield|mtg.Graveyard), ir.OfChosen{Choice: choice})})
		s.lastDeed().known = true
		each.Do = seq(ir.ChooseValue{By: bound(each.Slot), Into: choice}, fitting)
		return each
	})
	relation.rule("of a type chosen this way", func(s *scope) ir.Filter {
		d := s.onlyDeed(verb)
		before, after := s.sentenceAround()
		s.need(d.step == len(s.steps)-1 && s.lastDeed().slot == d.slot, "types may have changed since they were chosen")
		s.need(hasWords(before, "creatures") || hasWords(after, "graveyard"), "it does not say where the cards are")
		return among(bound(d.slot))
	})
}
