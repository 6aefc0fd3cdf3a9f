package oracle

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The top of a library, and shuffling it.

var libraryOf = newCategory[objects]("library") // its owner

func libraryCards(ref ir.Ref, many bool) objects {
	return objects{noun: noun{head: cardHead, zones: mtg.Library, placed: true, plural: many, words: []string{"card"}}, many: many}.as(ref)
}

// topCards is one card if n is nil.
func (s *scope) topCards(n ir.Amount, whose objects, bottom bool) objects {
	n = cmp.Or(n, one)
	return libraryCards(ir.Top{Count: n, Of: s.refOf(whose), Bottom: bottom}, whose.many || !isNumber(n, 1))
}

// The top of a library.
func init() {
	libraryOf.rule("{whose} library(s)", nil)
	term.rule("the (top|bottom) (card|{count} card(s)) of {library}", func(s *scope, n ir.Amount, whose objects) objects {
		return s.topCards(n, whose, s.at.passage.tokens[s.at.start+1].word == "bottom")
	})
	term.rule("the top (card|{count} cards)", func(s *scope, n ir.Amount) objects {
		s.agree(len(s.deeds) > 0 && s.lastDeed().verb == "shuffle" && sameRef(s.lastDeed().by, s.subject.ref))
		return s.topCards(n, player(s.agent()), false)
	}).reluctantly()
	term.rule("the top half of {library} {rounding}", func(s *scope, whose objects, op ir.Arithmetic) objects {
		s.need(whose.det == definite && !whose.many, "it is not one library")
		size := ir.Count{Of: all(in(mtg.Library), has(ir.Owner, among(whose.ref)))}
		return s.topCards(ir.Calc{Op: op, A: size, B: num(2)}, whose, false)
	})
	term.rule("all but the bottom (card|{count} cards) of {library}", func(s *scope, n ir.Amount, whose objects) objects {
		s.need(whose.det == definite && !whose.many, "it is not one library")
		size := ir.Count{Of: all(in(mtg.Library), has(ir.Owner, among(whose.ref)))}
		return s.topCards(nonNegative(ir.Calc{Op: ir.Minus, A: size, B: cmp.Or(n, one)}), whose, false)
	})
	term.rule("{card count} from the top of {library}", func(s *scope, n ir.Amount, whose objects) objects { return s.topCards(n, whose, false) })
	term.rule("[a number of] cards from the top of {library} equal to {amount}", func(s *scope, whose objects, n ir.Amount) objects {
		return s.topCards(n, whose, false)
	})

	act.rule("<reveal> cards from the top of {library} until {player} reveal(s) {objects}", func(s *scope, whose, who objects, p phrase[objects]) ir.Effect {
		return s.dig(whose, who, p, func(o objects) ir.Effect { return s.show("reveal", o) })
	})
	act.rule("<reveal> cards from the top of {library} until {objects} (is|are) revealed", func(s *scope, whose objects, p phrase[objects]) ir.Effect {
		return s.dig(whose, player(s.agent()), p, func(o objects) ir.Effect { return s.show("reveal", o) })
	})
	act.rule("<exile> cards from the top of {library} until {player} exile(s) {objects}", func(s *scope, whose, who objects, p phrase[objects]) ir.Effect {
		return s.dig(whose, who, p, func(o objects) ir.Effect { return s.put("exile", o, toExile) })
	})
}

// The top of a graveyard.
func init() {
	term.rule("the top {number} {simple noun} of your graveyard", func(s *scope, count int, n noun) objects {
		s.agree(n.head == cardHead && n.plural)
		n = located(place{zones: mtg.Graveyard, whose: &yourself})(s, n)
		each, position := s.newSlot(), ir.Stat{Kind: ir.Position}
		above := all(n.filter(), ir.Measures{Stat: position, Op: ir.Less, Bound: measure(position, bound(each))})
		n = n.with(ir.Where{Slot: each, Cond: ir.Compare{A: ir.Count{Of: above}, Op: ir.Less, B: num(count)}})
		return s.some(quantity{num(count), num(count)}, false, n)
	})
}

// dig goes through a library until it finds some cards, which become "that card" or "those cards".
func (s *scope) dig(whose, who objects, p phrase[objects], do func(objects) ir.Effect) ir.Effect {
	s.agree(sameRef(who.ref, s.agent()))
	sought := quietly(s, p)
	s.need(!whose.many && (!s.subject.many || whose.ref == ir.Actor{} && !sought.many), "each player would need their own part of what they all did")
	var total ir.Stat
	if g := sought.group; sought.bare && g.Op == ir.AtLeast { // "cards with total mana value 4 or greater"
		total, sought.group = g.Total, ir.Group{Same: g.Same, Different: g.Different}
		sought.det, sought.min, sought.max = indefinite, g.Bound, g.Bound
	}
	s.need(sought.det == indefinite && sought.head == cardHead && !sought.located() && reflect.DeepEqual(sought.min, sought.max), "it is not a number of cards")
	s.plain(sought.noun)
	e := do(libraryCards(ir.TopUntil{Count: sought.min, Filter: sought.description(), Of: s.refOf(whose), Total: total}, true))
	if total.Kind != "" && len(sought.filters) == 0 {
		return e
	}
	// With nothing said of the rest, "those cards" are all that were turned over.
	if later := s.at.passage.tokens[s.at.end:]; sought.many && hasWords(later, "those", "cards") && !hasWords(later, "rest") && !hasWords(later, "other") {
		return e
	}
	if s.subject.many { // "that card" would be one for each
		s.clause++
		s.mention(sought.as(bound(neverFilled)))
		return e
	}
	group := *s.lastDeed().what
	sought.within, sought.zones, sought.placed = group.ref, group.zones, true
	found := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: all(sought.filter())}}
	s.clause++
	s.mention(sought.as(bound(found.Slot)))
	return seq(e, found)
}

// Shuffling.
func init() {
	act.rule("<shuffle> [{library}]", func(s *scope, whose objects) ir.Effect {
		if whose.det != 0 {
			s.need(sameRef(whose.ref, s.agent()), "a player shuffles another's library")
		} else if d, ok := s.deedOf("search"); ok && !s.subject.many {
			s.need(sameFilter(d.what.owner, among(s.agent())), "it is not clear which library is shuffled")
		}
		return s.did("shuffle", ir.Shuffle{By: s.actor()})
	})
	// The library is shuffled even if nothing goes into it (CR 701.24c).
	into := ir.Destination{Zone: mtg.Library, Position: 1, RandomOrder: true}
	act.rule("<shuffle> {term} into your library from {place}", func(s *scope, o objects, from place) ir.Effect {
		s.imperative()
		return seq(s.put("shuffle", s.takenFrom(o, from), into), ir.Shuffle{By: you})
	})
	act.rule("<shuffle> {moved} into (your|their) library(s)", func(s *scope, o objects) ir.Effect {
		s.agree((s.at.passage.tokens[s.at.end-2].word == "your") == (s.subject.ref == you))
		return seq(s.put("shuffle", o, into), ir.Shuffle{By: s.actor()})
	})
	act.rule("<shuffle> {moved} into ((its|their|his|her) owner's|their owners's) library(s)", func(s *scope, o objects) ir.Effect {
		s.need(o.det != indefinite && !slices.ContainsFunc(o.parts, func(p objects) bool { return p.det == indefinite }) && !s.subject.many, "it is not clear which library is shuffled")
		owners := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: related(ir.Owner, s.refOf(o))}}
		return seq(owners, s.put("shuffle", o, into), ir.Shuffle{By: bound(owners.Slot)})
	})
}
