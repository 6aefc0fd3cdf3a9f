package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Where things are.

// place is a zone, or several, and whose they are.
type place struct {
	zones  mtg.Zones
	whose  *objects // nil for anyone's
	single bool     // "a single graveyard"
	each   bool     // "each graveyard"
	some   bool     // "a graveyard"
}

func (p place) owner(s *scope) ir.Filter {
	if p.whose == nil {
		return nil
	}
	return s.matching(*p.whose)
}

var (
	zoneWord    = newCategory[mtg.Zones]("zone")
	placePhrase = newCategory[place]("place")
)

func located(p place) qualifier {
	return func(s *scope, n noun) noun {
		s.agree(!n.placed)
		if n.head == spellHead && p.zones&mtg.Battlefield == 0 { // "a spell from your graveyard" was cast from there
			n = n.with(hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: p.zones}, 1))
			n.placed, n.owner = true, p.owner(s)
			return n
		}
		if n.name() == "commander" && p.zones&mtg.Battlefield == 0 { // CR 903.3
			n.head = cardHead
		}
		s.agree(n.head == permanentHead && p.zones == mtg.Battlefield || n.head == cardHead && p.zones != mtg.Battlefield)
		n.placed, n.zones, n.owner = true, p.zones, p.owner(s)
		n.perOwner = p.each || p.whose != nil && p.whose.det == every && !p.whose.plural
		n.oneOwner = p.some || p.whose != nil && p.whose.det == indefinite
		if p.single {
			n.group.Same = ir.Owners
		}
		return n
	}
}

// drawnFrom is "from among them": the noun is wherever they are.
func drawnFrom(o objects) qualifier {
	return func(s *scope, n noun) noun {
		s.agree(!n.placed && n.head != playerHead)
		n.placed, n.zones, n.within = true, o.zones, s.refOf(o)
		if o.head == mixedHead && o.zones == mtg.Exile && n.head == cardHead { // and not the permanents that some were
			n = n.with(in(mtg.Exile))
		}
		return n
	}
}

// Places.
func init() {
	for _, z := range []mtg.Zones{mtg.Graveyard, mtg.Hand, mtg.Library} {
		zoneWord.rule(z.String()+"(s)", z)
	}
	placePhrase.rule("{whose} {zone,or}", ownedPlace)
	placePhrase.rule("{whose} {zone;and/or}", ownedPlace)
	placePhrase.rule("(a|any|all) {zone}", func(s *scope, z mtg.Zones) place { return place{zones: z, some: s.says("a")} })
	placePhrase.rule("each {zone}", func(z mtg.Zones) place { return place{zones: z, each: true} })
	placePhrase.rule("graveyards", place{zones: mtg.Graveyard})
	placePhrase.rule("a single graveyard", place{zones: mtg.Graveyard, single: true})
	placePhrase.rule("exile", place{zones: mtg.Exile})
	placePhrase.rule("the command zone", place{zones: mtg.Command})
}

func ownedPlace(p objects, zones []mtg.Zones) place {
	all := place{whose: &p}
	for _, z := range zones {
		all.zones |= z
	}
	return all
}

// Saying where a noun is.
func init() {
	qualifierPhrase.rule("(in|from) {place}", located)
	qualifierPhrase.rule("on the battlefield", located(place{zones: mtg.Battlefield}))
	qualifierPhrase.rule("on the battlefield or in the command zone", qualifier(func(s *scope, n noun) noun {
		s.agree(!n.placed && n.name() == "commander" && n.controller == nil)
		n.placed, n.zones = true, mtg.Battlefield|mtg.Command
		return n
	}))
	qualifierPhrase.rule("from {place} and from {place}", func(s *scope, a, b place) qualifier {
		var options ir.Filter
		for _, p := range []place{a, b} {
			s.agree(!p.single && !p.each && (p.whose == nil || p.whose.det == definite))
			options = or(options, noun{zones: p.zones, owner: p.owner(s)}.filter())
		}
		return func(s *scope, n noun) noun {
			s.agree(n.plural && n.head != spellHead)
			return located(place{zones: a.zones | b.zones})(s, n).with(options)
		}
	})
	qualifierPhrase.rule("from among {objects}", drawnFrom)
	qualifierPhrase.rule("(from|in) it", func(s *scope) qualifier { // a hand that was revealed
		return drawnFrom(s.antecedent("it", func(m *mention) int { return fitIf(m.wholeZone) }))
	})
}
