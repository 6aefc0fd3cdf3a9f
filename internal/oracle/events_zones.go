package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The events in which an object changes zones.

// moves is a zone change of the subject.
func (s *scope) moves(from, to place) events {
	o := s.subject
	if from.zones == 0 && to.zones != mtg.Battlefield && o.head == permanentHead && (o.zones == mtg.Battlefield || o.ref == self && s.granted && s.keyword == "") { // CR 109.2
		from = battlefield
	}
	s.need(from.zones == mtg.Battlefield || to.zones == mtg.Battlefield || o.head != permanentHead || o.det == definite || o.name() == "token",
		"only a card can come from there")
	if o.head == cardHead && o.placed && o.within == nil { // "a card in your graveyard"
		s.need(from.zones == 0, "it says twice where the card comes from")
		from.zones = o.zones
	}
	t := s.does(ir.Event{Kind: ir.Moves, From: from.zones, To: to.zones}, ir.PartyObject)
	if from.zones == 0 && to.zones == mtg.Exile && o.head == mixedHead && o.zones == mtg.Battlefield|mtg.Graveyard {
		t.Event.From, t.Event.Object = o.zones, o.filter() // each kind of thing comes from a place of its own
	}
	for _, p := range []place{from, to} {
		if p.whose != nil && (p.zones != to.zones || from.whose == nil || !sameFilter(from.owner(s), to.owner(s))) {
			s.need(t.Batch <= 1 || p.whose.det != indefinite, ofOneOrAll)
			narrow(t, has(ir.Owner, p.owner(s)))
			if p.whose.det == indefinite && t.Batch == 0 {
				s.mention(player(related(ir.Owner, s.eventSubject())))
			}
		}
	}
	if to.zones == 0 {
		to.zones = mtg.Anywhere &^ from.zones
	}
	s.relocate(s.eventSubject(), to.zones)
	return events{*t}
}

var battlefield = place{zones: mtg.Battlefield}

func init() {
	origins.rule("the battlefield", battlefield)
	origins.rule("anywhere", place{})
	origins.rule("anywhere other than the battlefield", place{zones: mtg.Anywhere &^ mtg.Battlefield})
	origins.rule("{place}", nil)
	origins.rule("{place} and/or {origin}", func(s *scope, a, b place) place {
		yours := a.whose != nil && b.whose != nil && a.whose.ref == you && b.whose.ref == you
		s.need(yours || a.whose == nil && b.whose == nil, "the zones are neither both yours nor anyone's")
		s.agree(b.zones != 0 && a.zones&b.zones == 0)
		return place{zones: a.zones | b.zones, whose: a.whose}
	})

	happening.rule("<enter> [the battlefield] [?tapped] [?untapped] [from {origin}] [under {whose} control]",
		func(s *scope, tapped, untapped bool, from place, p objects) events {
			list := s.moves(from, battlefield)
			if tapped {
				narrow(&list[0], is(ir.IsTapped))
			}
			if untapped {
				narrow(&list[0], not(is(ir.IsTapped)))
			}
			if p.det != 0 {
				narrow(&list[0], has(ir.Controller, s.matching(p)))
				if p.det == indefinite && list[0].Batch == 0 {
					s.mention(player(related(ir.Controller, s.eventSubject())))
				}
			}
			return list
		})
	left := func(to place) any {
		return func(s *scope, p objects) events {
			list := s.moves(battlefield, to)
			if p.det != 0 {
				narrow(&list[0], has(ir.Controller, s.matching(p)))
			}
			return list
		}
	}
	happening.rule("<die> [under {whose} control]", left(place{zones: mtg.Graveyard})) // CR 700.4
	happening.rule("<be> destroyed", func(s *scope) events {
		s.agree(s.form == infinitive)
		s.onBattlefield(s.subject)
		return events{*s.does(ir.Event{Kind: ir.Moves, Verb: ir.Destroy}, ir.PartyObject)}
	})
	happening.rule("<leave> the battlefield [under {whose} control]", left(place{}))
	happening.rule("<leave> the battlefield without dying", func(s *scope) events {
		return s.moves(battlefield, place{zones: mtg.Anywhere &^ (mtg.Battlefield | mtg.Graveyard)})
	})
	happening.rule("<leave> {place}", func(s *scope, from place) events { return s.moves(from, place{}) })
	happening.rule("<be> put into {place} [from {origin}]", func(s *scope, to, from place) events { return s.moves(from, to) })
	happening.rule("<be> exiled from {origin}", func(s *scope, from place) events { return s.moves(from, place{zones: mtg.Exile}) })
	happening.rule("<be> returned to {place}", func(s *scope, to place) events { return s.moves(battlefield, to) })
	happening.rule("<be> returned to (hand|its owner's hand|their owners' hands)", func(s *scope) events { // CR 400.3
		s.onBattlefield(s.subject)
		return s.moves(battlefield, place{zones: mtg.Hand})
	})
	happening.rule("<be> sacrificed", func(s *scope) events {
		s.relocate(s.eventSubject(), mtg.Graveyard)
		return events{*s.does(ir.Event{Kind: ir.Moves, Verb: ir.Sacrifice}, ir.PartyObject)}
	})
}
