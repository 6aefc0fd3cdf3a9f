package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The ways to say what a verb moves or shows, beyond the plain noun phrase.

var (
	movedPhrase = newCategory[objects]("moved")      // objects, "this card from your graveyard", or a whole zone
	anyOfPhrase = newCategory[objects]("any of")     // "a creature card and/or a land card": each is optional
	wholeZone   = newCategory[objects]("whole zone") // "your hand", "all graveyards"
)

// What is moved.
func init() {
	movedPhrase.rule("{objects}", nil)
	movedPhrase.rule("{whole zone}", nil)
	movedPhrase.rule("{term} from {place}", (*scope).takenFrom)
	movedPhrase.rule("{objects} and {whole zone}", func(s *scope, a, b objects) objects {
		s.agree(!a.placed || a.det == definite) // "a card from your hand and your graveyard"
		return s.together([]objects{a, b})
	})
	movedPhrase.rule("{term;or}", func(s *scope, parts []objects) objects {
		last := parts[len(parts)-1]
		s.agree(last.placed && !parts[0].placed && parts[0].head == cardHead)
		o := s.eitherOf(sharingPlace(parts))
		o.placed, o.owner, o.within = true, last.owner, last.within
		return o
	})
	movedPhrase.rule("{any of}", func(s *scope, o objects) objects {
		s.need(s.offering, "it is not clear that each is optional")
		return o
	})
	anyOfPhrase.rule("{term;and/or}", func(s *scope, parts []objects) objects {
		for i := range parts {
			s.agree(parts[i].det == indefinite)
			parts[i].min = zero
		}
		return s.together(parts)
	})
	// Only the last of "target artifact card and target land card from your graveyard" says where they all are.
	unplaced := newCategory[func(place) objects]("unplaced target")
	unplaced.rule("[{quantity}] [?other] target {noun}", func(s *scope, q quantity, other bool, n noun) func(place) objects {
		s.agree(n.head == cardHead)
		if q.min == nil {
			q = quantity{one, one}
		}
		return func(at place) objects { return s.target(q, other, located(at)(s, n)) }
	})
	term.rule("{unplaced target;and} (from|in) {place}", func(s *scope, list []func(place) objects, at place) objects {
		s.need(!at.single && (at.whose == nil || at.whose.det == definite), "the targets must be in one place")
		return s.together(mapped(list, func(target func(place) objects) objects { return target(at) }))
	})
	term.rule("{quantity} of {term} [chosen] at random", func(s *scope, q quantity, group objects) objects {
		o := s.someOf(q, group)
		o.random = true
		return o
	})
	wholeZone.rule("[[all] the cards (in|from)] {place}", func(s *scope, p phrase[place]) objects {
		at, first := p.bind(s), s.at.passage.tokens[p.node.start].word
		s.agree(first != "a" && (first != "any" || at.whose != nil) && at.zones&^(mtg.HiddenZones|mtg.Graveyard) == 0)
		s.need(at.whose == nil || at.whose.det != indefinite, "it does not say whose")
		o := s.every(false, located(at)(s, noun{head: cardHead, plural: true, words: []string{"card"}}))
		o.wholeZone = true
		return o
	})
	placePhrase.rule("{whose} {zone;and}", ownedPlace)
}

// someOf is "two of them".
func (s *scope) someOf(q quantity, group objects) objects {
	s.need(group.det == definite && group.many, "there are not several to choose from")
	n := noun{head: mixedHead, zones: group.zones, within: group.ref, placed: true, plural: q.many(), words: group.words, types: group.types}
	n.wasCard = group.head == cardHead || group.wasCard
	return objects{noun: n, det: indefinite, min: q.min, max: q.max, many: q.many()}
}

// latestGroup is what a bare "one" is one of: the cards that are being dealt out, or else the latest several.
func (s *scope) latestGroup() objects {
	var dealt ir.Ref
	if len(s.deeds) > 0 && s.lastDeed().what != nil && s.lastDeed().step == len(s.steps) && s.lastDeed().verb == "put" {
		dealt = s.lastDeed().what.within
	}
	return s.antecedent("one", func(m *mention) int {
		return fitIf(m.many && m.head != playerHead && (dealt == nil || sameRef(m.ref, dealt)))
	})
}

// takenFrom is "this card from your graveyard", "it from exile": the thing, if that is where it is.
func (s *scope) takenFrom(o objects, from place) objects {
	s.agree(o.head != playerHead && !from.single)
	if o.det != definite { // "one of them from your graveyard"
		s.agree(o.det == indefinite && (o.within != nil && o.head == mixedHead || !o.located() && s.says("battlefield")))
		o.noun = o.with(in(from.zones))
		o.zones, o.owner = from.zones, from.owner(s)
		return o
	}
	mine := from.whose == nil || from.whose.ref == you
	if o.ref == self && mine && !s.astray && s.worksFrom(from.zones) {
		return o.movedTo(from.zones)
	}
	o = o.movedTo(from.zones)
	n := o.noun
	n.head, n.filters, n.within, n.owner = cardHead, []ir.Filter{among(o.ref)}, nil, from.owner(s)
	if o.many {
		return s.every(false, n)
	}
	s.forget(o.ref)
	return objects{noun: n, det: indefinite, min: one, max: one} // a choice of one, which is not made if it has gone
}

// worksFrom makes the ability work only in the zone that it moves its source out of, unless it has said how the source
// gets there (CR 113.6m).
func (s *scope) worksFrom(zone mtg.Zones) bool {
	for _, m := range s.mentions {
		if m.ref == self && m.zones != 0 && s.zones != zone || m.party && s.face.is(mtg.Aura) && contains[ir.Related](m.ref) {
			return false
		}
	}
	s.need(zone&(zone-1) == 0 && (s.zones == 0 || s.zones == zone), "the ability would have to work from two zones")
	s.need(!s.granted, "a granted ability works from another zone")
	s.zones = zone
	return true
}

// eachPart applies f to a phrase, or to each part of "… and …".
func eachPart(o objects, f func(objects) objects) objects {
	if o.det != several {
		return f(o)
	}
	o.parts = mapped(o.parts, f)
	return o
}

// selected is what the subject acts on, and chooses if the phrase leaves a choice.
func (s *scope) selected(o objects) ir.Ref {
	s.agree(!o.mayBePlayer())
	if o.det == several {
		return union(mapped(sharingPlace(o.parts), s.selected)...)
	}
	s.sure(o.det != indefinite && !s.isTarget(o.ref) || !s.saysEachPlace(), "there would be a choice for each of several places")
	if o.det == indefinite && o.within == nil && o.zones&mtg.HiddenZones != 0 && !o.random {
		chooser := s.agent()
		if o.chooser != nil {
			chooser = o.chooser
		}
		own := o.zones&mtg.Library == 0 && sameFilter(o.owner, among(chooser))
		seen := slices.ContainsFunc(s.deeds, func(d deed) bool { return d.what != nil && d.what.wholeZone })
		s.sure(own || seen || isNumber(o.max, 1) && contains[ir.Bound](o.filters), "a player chooses among cards that they cannot see")
	}
	return s.pick(s.remaining(o), s.agent())
}

// saysEachPlace reports whether the phrase being bound has "from each …", which a noun takes to mean from any.
func (s *scope) saysEachPlace() bool {
	tokens := s.at.passage.tokens[s.at.start:s.at.end]
	for i := 1; i < len(tokens); i++ {
		if before := tokens[i-1].word; tokens[i].word == "each" && (before == "from" || before == "in") {
			return true
		}
	}
	return false
}

// remaining leaves out of "from among them" and "the rest" what the ability has moved away, wherever it ended up.
func (s *scope) remaining(o objects) objects {
	if o.det == definite && o.many && o.zones == mtg.Exile && slices.ContainsFunc(s.deeds, func(d deed) bool {
		return (d.verb == "cast" || d.verb == "play") && d.what != nil && sameRef(d.what.within, o.ref)
	}) { // "the exiled cards" are no longer one that has been cast
		o.ref = all(among(o.ref), in(mtg.Exile))
	}
	if o.within == nil {
		return o
	}
	var gone []ir.Filter
	for _, d := range s.deeds {
		// "Each creature card exiled this way" describes the cards, and not the permanents that they were.
		if d.verb == "exile" && d.what != nil && d.what.head == permanentHead && sameRef(d.what.ref, o.within) &&
			o.head == cardHead && o.det != definite && o.zones == mtg.Exile && len(o.filters) > 0 {
			o.noun = o.with(in(mtg.Exile))
		}
		if d.what != nil && sameRef(d.what.within, o.within) && (d.what.zones != o.zones || d.verb == "put") {
			gone = append(gone, not(among(d.what.ref)))
		}
	}
	var stayed ir.Filter
	if o.zones != 0 {
		stayed = in(o.zones)
	}
	rest, described := o.ref.(ir.All)
	switch {
	case gone == nil:
	case o.det != definite:
		o.noun = o.with(and(append(gone, stayed)...))
	case described:
		o.ref = all(rest.Filter, stayed)
	}
	return o
}

// sharingPlace gives the cards of a list the place that only the last one names: "a land card and a creature card from
// your graveyard".
func sharingPlace(parts []objects) []objects {
	last := parts[len(parts)-1]
	return mapped(parts, func(part objects) objects {
		if last.placed && part.head == cardHead && !part.located() && part.det != definite {
			part.placed, part.zones, part.owner, part.within = true, last.zones, last.owner, last.within
		}
		return part
	})
}

// sentenceAround is the words of the sentence that come before and after the phrase being bound.
func (s *scope) sentenceAround() (before, after []token) {
	tokens := s.at.passage.tokens
	start, end := s.at.start, s.at.end
	for start > 0 && tokens[start-1].word != "." {
		start--
	}
	for end < len(tokens) && tokens[end].word != "." {
		end++
	}
	return tokens[start:s.at.start], tokens[s.at.end:end]
}

// Numbers of things, and descriptions that depend on the action.
func init() {
	term.rule("any number of {term}", func(s *scope, group objects) objects {
		s.agree(group.det == definite && group.head != playerHead && !s.says("target"))
		return s.someOf(quantity{zero, nil}, group)
	})
	term.rule("all of {term}", func(s *scope, o objects) objects { s.agree(o.many && o.det != indefinite); return o })
	term.rule("half [of] the {noun} [{rounding}]", func(s *scope, n noun, op ir.Arithmetic) objects {
		whole := n
		whole.chooser, whole.random = nil, false
		size := ir.Count{Of: s.counted(false, whole)}
		if op == "" {
			s.agree(hasWords(s.at.passage.tokens[s.at.end:], "each", "time"))
			return s.numberOf(n, s.halved(size))
		}
		return s.numberOf(n, ir.Calc{Op: op, A: size, B: num(2)})
	})

	relation.rule("of the {aspect} of your choice", func(s *scope, aspect ir.Aspect) ir.Filter {
		s.agree(aspect == ir.Colors || aspect == ir.CreatureTypes || aspect == ir.BasicLandTypes)
		s.agree(!s.says("colors") && !s.says("types"))
		before, _ := s.sentenceAround()
		s.need(!hasWords(before, "target"), "a target depends on what has not happened yet")
		return ir.OfChosen{Choice: *s.choosing(aspect)}
	})
	comparative := newCategory[ir.Op]("comparative")
	comparative.rule("lesser", ir.Less)
	comparative.rule("equal or lesser", ir.AtMost)
	comparative.rule("greater", ir.Greater)
	comparative.rule("equal or greater", ir.AtLeast)
	feature.rule("{comparative} {stat} than {objects}", func(s *scope, op ir.Op, stat ir.Stat, than objects) ir.Filter {
		return ir.Measures{Stat: stat, Op: op, Bound: s.statOf(than, stat)}
	})
	feature.rule("{comparative} {stat}", func(s *scope, op ir.Op, stat ir.Stat) ir.Filter {
		mentions := len(s.mentions)
		than := s.antecedent("lesser", func(m *mention) int {
			s.need(!m.many || m.head == playerHead, "it could be compared with any of several")
			if m.head == spellHead && m.ref == self {
				return misfit
			}
			return fitIf(m.head != playerHead)
		})
		s.mentions = s.mentions[:mentions]
		s.need(!sameRef(than.ref, s.subject.ref) || !s.follows("has") && !s.follows("had"), "a thing is compared with itself")
		return ir.Measures{Stat: stat, Op: op, Bound: s.statOf(than, stat)}
	})
	feature.rule("that name", func(s *scope) ir.Filter { // of the one card that the ability has exiled
		s.agree(len(s.choices)+len(s.face.choices) == 0)
		d := s.onlyDeed("exile")
		s.need(d.what != nil && !d.what.many && d.what.head == cardHead, "it is not one card's name")
		s.lean(d.origin)
		return ir.Shares{Aspect: ir.Names, With: d.what.ref}
	})
	qualifierPhrase.rule("with {number} or more {aspect} among them", func(kinds int, a ir.Aspect) qualifier {
		return func(s *scope, n noun) noun { s.agree(n.plural); n.group.Varied, n.group.Kinds = a, kinds; return n }
	})
	qualifierPhrase.rule("that (was|were) put there [from anywhere] this turn", func() qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.placed && n.head == cardHead && n.within == nil)
			return n.with(ir.Measures{Stat: ir.Stat{Kind: ir.Age}, Op: ir.Equal, Bound: zero})
		}
	})
	qualifierPhrase.rule("that (was|were) put there from {origin} this turn", func(s *scope, from place) qualifier {
		s.agree(from.zones != 0 && !from.single && !from.each)
		f := and(hasAtLeast(ir.Stat{Kind: ir.CameFrom, Zones: from.zones}, 1), comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.Age}))
		if from.whose != nil {
			f = and(f, has(ir.Owner, from.owner(s)))
		}
		return func(s *scope, n noun) noun {
			s.agree(n.placed && n.head == cardHead && n.within == nil && n.zones == mtg.Graveyard)
			return n.with(f)
		}
	})
}
