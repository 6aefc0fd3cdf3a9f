package oracle

import (
	"reflect"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Searching (CR 701.23).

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
	deedDone.rule("{player} (search(s)|searched) {whose} library this way", (*scope).searchedLibrary)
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
