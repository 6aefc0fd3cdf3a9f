package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The top of a library, and searching and shuffling it.

var libraryOf = newCategory[objects]("library") // its owner

func libraryCards(ref ir.Ref, many bool) objects {
	return objects{noun: noun{head: cardHead, zones: mtg.Library, placed: true, plural: many, words: []string{"card"}}, many: many}.as(ref)
}

func (s *scope) topCards(n ir.Amount, whose objects, bottom bool) objects {
	return libraryCards(ir.Top{Count: n, Of: s.refOf(whose), Bottom: bottom}, whose.many || !isNumber(n, 1))
}

// The top of a library.
func init() {
	libraryOf.rule("{whose} library(s)", nil)
	for _, end := range []string{"top", "bottom"} {
		term.rule("the "+end+" card of {library}", func(s *scope, whose objects) objects { return s.topCards(one, whose, end == "bottom") })
		term.rule("the "+end+" {count} card(s) of {library}", func(s *scope, n ir.Amount, whose objects) objects {
			return s.topCards(n, whose, end == "bottom")
		})
	}
	term.rule("the top (card|{count} cards)", func(s *scope, n ir.Amount) objects {
		s.agree(len(s.deeds) > 0 && s.lastDeed().verb == "shuffle" && sameRef(s.lastDeed().by, s.subject.ref))
		if n == nil {
			n = one
		}
		return s.topCards(n, player(s.agent()), false)
	}).reluctantly()
	term.rule("the top half of {library} {rounding}", func(s *scope, whose objects, op ir.Arithmetic) objects {
		s.need(whose.det == definite && !whose.many, "it is not one library")
		size := ir.Count{Of: all(in(mtg.Library), has(ir.Owner, among(whose.ref)))}
		return s.topCards(ir.Calc{Op: op, A: size, B: num(2)}, whose, false)
	})
	term.rule("all but the bottom (card|{count} cards) of {library}", func(s *scope, n ir.Amount, whose objects) objects {
		s.need(whose.det == definite && !whose.many, "it is not one library")
		if n == nil {
			n = one
		}
		size := ir.Count{Of: all(in(mtg.Library), has(ir.Owner, among(whose.ref)))}
		return s.topCards(nonNegative(ir.Calc{Op: ir.Minus, A: size, B: n}), whose, false)
	})
	term.rule("{count} card(s) from the top of {library}", func(s *scope, n ir.Amount, whose objects) objects { return s.topCards(n, whose, false) })
	term.rule("[a number of] cards from the top of {library} equal to {amount}", func(s *scope, whose objects, n ir.Amount) objects {
		return s.topCards(n, whose, false)
	})
	term.rule("[a number of] cards equal to {amount} from the top of {library}", func(s *scope, n ir.Amount, whose objects) objects {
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

// Searching.
func init() {
	act.rule("<search> {whose} {zone,and} for {objects}", (*scope).searchFor)
	act.rule("<search> the {zone,and} of {player} for {objects}", func(s *scope, zones []mtg.Zones, whose, o objects) ir.Effect {
		return s.searchFor(whose, zones, o)
	})
	act.rule("<search> {whose} {zone,and} for {any of}", (*scope).searchFor)
	act.rule("<search> {whose} library for any card", func(s *scope, whose objects) ir.Effect {
		return s.searchFor(whose, []mtg.Zones{mtg.Library}, s.some(quantity{one, one}, false, noun{head: cardHead, words: []string{"card"}}))
	})
	act.rule("<search> {whose} {zone;and/or} for {objects}", func(s *scope, whose objects, zones []mtg.Zones, o objects) ir.Effect {
		s.need(!s.subject.many && o.det == indefinite, "it is not one search")
		// The choice is only whether to search the library, which is then shuffled. A search of all the zones need not find
		// anything (CR 701.23b), so it can end in every way that a search of the library alone could.
		whole := s.searchOf(whose, ownedPlace(whose, zones).zones, o)
		s.need(whole.Zones&mtg.Library != 0 && whole.Filter != nil, "the choice of zones could oblige the player to find something")
		part := whole
		part.Zones &^= mtg.Library
		whole.Whole = true
		library := s.did("search library", whole)
		return s.found(ir.OneOf{By: s.actor(), Options: []ir.Effect{library, part}}, o, whose, whole.Zones)
	})
	deedDone.rule("{player} search(s) {whose} library this way", (*scope).searchedLibrary)
	deedDone.rule("{player} searched {whose} library this way", (*scope).searchedLibrary)
	qualifierPhrase.rule("who searched (their|a) library this way", func(s *scope) qualifier {
		var searched ir.Filter
		for _, d := range s.deeds {
			switch _, asked := d.by.(ir.Bound); {
			case d.verb != "search":
				continue
			case d.by == you:
				searched = or(searched, and(among(you), ir.Where{Slot: s.newSlot(), Cond: ir.Done{Slot: d.slot}}))
			default: // of those who were asked, the slot keeps the ones who could and would
				s.need(asked && !s.isTarget(d.by), "it is not known who searched")
				searched = or(searched, among(d.by))
			}
			s.lean(d.origin)
		}
		s.need(searched != nil, "the ability does not search anything")
		return func(s *scope, n noun) noun { s.agree(n.head == playerHead); return n.with(searched) }
	})
}

func (s *scope) searchedLibrary(who, whose objects) ir.Cond {
	d, ok := s.deedOf("search library")
	if !ok {
		d = s.onlyDeed("search")
	}
	s.need(sameRef(d.by, who.ref) && sameRef(whose.ref, who.ref) && !who.many, "another player did it")
	s.leansOn = nil // what was not offered was not done
	return ir.Done{Slot: d.slot}
}

func (s *scope) searchOf(whose objects, zones mtg.Zones, o objects) ir.Search {
	s.need(whose.det == definite && !whose.many, "it is not one player's library")
	s.agree(o.det != definite && !o.summed && !o.located() && (o.head == cardHead || o.wasCard))
	s.need(!o.random && o.chooser == nil, "the one who searches does not choose")
	search := ir.Search{By: s.actor(), Whose: whose.ref, Zones: zones, Filter: and(o.filters...), Group: o.group}
	if o.det == indefinite {
		search.Count, search.UpTo = o.max, o.max != nil && isNumber(o.min, 0)
		s.need(isNumber(o.min, 0) || reflect.DeepEqual(o.min, o.max), "the number to be found is a range")
	}
	return search
}

func (s *scope) searchFor(whose objects, list []mtg.Zones, o objects) ir.Effect {
	zones := ownedPlace(whose, list).zones
	there := func(n noun, zones mtg.Zones) noun {
		n.zones, n.owner = zones, among(whose.ref)
		return n
	}
	switch o.det {
	case several: // it is one search, however many things are sought
		s.need(zones == mtg.Library && !s.subject.many, "it is not one search of a library")
		first := ir.Bind{Slot: s.newSlot(), Do: s.searchOf(whose, zones, o.parts[0])}
		others := mapped(o.parts[1:], func(part objects) ir.Ref {
			s.need(part.det == indefinite && s.searchOf(whose, zones, part).Filter != nil, "a card must be found")
			part.noun, part.min = there(part.with(not(among(bound(first.Slot)))), zones), zero
			return s.pick(part, s.agent())
		})
		o.noun = noun{head: cardHead, words: []string{"card"}}
		return s.found(seq(first, ir.If{Cond: ir.Done{Slot: first.Slot}, Then: ir.Choose{By: s.actor(), What: union(others...), InSearch: true}}), o, whose, zones)
	case every: // only hidden cards may be overlooked (CR 701.23b)
		search := s.searchOf(whose, zones&^mtg.Graveyard, o)
		s.need(search.Filter != nil && !o.bare, "every card must be found")
		if zones&mtg.Graveyard == 0 {
			return s.found(search, o, whose, zones)
		}
		return s.found(seq(search, ir.Choose{By: s.actor(), What: all(there(o.noun, mtg.Graveyard).filter())}), o, whose, zones)
	}
	search := s.searchOf(whose, zones, o)
	s.need(zones&mtg.Graveyard == 0 || zones == mtg.Graveyard || isNumber(o.min, 0) || search.Filter == nil, "a card in a graveyard must be found")
	return s.found(search, o, whose, zones)
}

// found makes what a search finds "it" or "them".
func (s *scope) found(search ir.Effect, o, whose objects, zones mtg.Zones) ir.Effect {
	o.det, o.zones, o.placed, o.owner, o.head = indefinite, zones, true, among(whose.ref), cardHead
	return s.shared("search", search, o, 0, tieToActor(o))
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
