package oracle

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The verbs that move objects between zones.

var (
	movedPhrase   = newCategory[objects]("moved")      // objects, "this card from your graveyard", or a whole zone
	placingPhrase = newCategory[placing]("placing")    // "one of them into your hand"
	anyOfPhrase   = newCategory[objects]("any of")     // "a creature card and/or a land card": each is optional
	wholeZone     = newCategory[objects]("whole zone") // "your hand", "all graveyards"
)

// placing puts some objects somewhere, under a verb.
type placing func(verb string) ir.Effect

// What is moved.
func init() {
	movedPhrase.rule("{objects}", nil)
	movedPhrase.rule("{whole zone}", nil)
	movedPhrase.rule("{term} from {place}", (*scope).takenFrom)
	movedPhrase.rule("{objects} and {whole zone}", func(s *scope, a, b objects) objects {
		s.agree(!a.placed || a.det == definite) // "a card from your hand and your graveyard"
		return s.together([]objects{a, b})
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
		s.agree(first != "a" && first != "any" && at.zones&^(mtg.HiddenZones|mtg.Graveyard) == 0)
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
	s.agree(o.det == definite && o.head != playerHead && !from.single)
	mine := from.whose == nil || from.whose.ref == you
	if o.ref == self && mine && s.worksFrom(from.zones) {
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
		parts := slices.Clone(o.parts)
		if last := parts[len(parts)-1]; last.placed { // "a land card and a creature card from your graveyard"
			for i, part := range parts {
				if part.head == cardHead && !part.located() && part.det != definite {
					parts[i].zones, parts[i].owner, parts[i].within = last.zones, last.owner, last.within
				}
			}
		}
		return union(mapped(parts, s.selected)...)
	}
	if o.det == indefinite && o.within == nil && o.zones&mtg.HiddenZones != 0 && !o.random {
		chooser := s.agent()
		if o.chooser != nil {
			chooser = o.chooser
		}
		own := o.zones&mtg.Library == 0 && sameFilter(o.owner, among(chooser))
		seen := slices.ContainsFunc(s.deeds, func(d deed) bool { return d.what != nil && d.what.wholeZone })
		s.need(own || seen || isNumber(o.max, 1) && contains[ir.Bound](o.filters), "a player chooses among cards that they cannot see")
	}
	return s.pick(s.remaining(o), s.agent())
}

// remaining leaves out of "from among them" and "the rest" what the ability has moved away, wherever it ended up.
func (s *scope) remaining(o objects) objects {
	if o.within == nil {
		return o
	}
	var gone []ir.Filter
	for _, d := range s.deeds {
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

// move does a Move to some objects. The verb is what "… this way" will call it.
func (s *scope) move(verb string, m ir.Move, o objects) ir.Bind {
	m.By, m.What = s.actor(), s.selected(o)
	s.need(o.slot == 0 || !reads(m.To, func(slot ir.Slot) bool { return slot == o.slot }), "each arrives in a way of its own")
	if _, attached := o.ref.(ir.Related); attached { // it is still "it" if the move fails
		s.forget(o.ref)
		o = s.note(o, o.ref)
	}
	for _, part := range o.parts {
		s.relocate(part.ref, m.To.Zone)
	}
	if o.det == several && !slices.ContainsFunc(o.parts, func(p objects) bool { return p.det != definite }) {
		s.forget(s.refOf(o))
	}
	if o.det == several {
		o.within = o.parts[len(o.parts)-1].within
	}
	own := m.Verb == ir.Discard || sameFilter(o.owner, among(ir.Actor{})) || isOwnTop(o.ref)
	return s.shared(verb, m, o, m.To.Zone, own)
}

func isOwnTop(ref ir.Ref) bool {
	top, ok := ref.(ir.Top)
	return ok && top.Of == ir.Actor{}
}

// shared is affected for an action that several players may each do to cards of their own. "It" and "that many" are
// then about the cards of whichever player is acting.
func (s *scope) shared(verb string, e ir.Effect, o objects, zone mtg.Zones, own bool) ir.Bind {
	if !s.subject.many || !own {
		return s.affected(verb, e, o, zone)
	}
	together := ir.Bind{Slot: s.newSlot(), Do: e}
	share := all(among(bound(together.Slot)), has(ir.Owner, among(ir.Actor{})))
	if o.det == definite {
		s.forget(o.ref)
	}
	o.det = indefinite
	b := s.affected(verb, together, o, zone)
	if o.many {
		s.lastDeed().quantity = ir.Count{Of: share}
	}
	s.mentions[len(s.mentions)-1].weak = true
	s.mention(o.as(share).movedTo(zone))
	return b
}

// put is "put", "return" and "exile".
func (s *scope) put(verb string, o objects, to ir.Destination) ir.Bind {
	_, pronoun := o.ref.(ir.Bound)
	s.need(o.zones != to.Zone || to.Zone&(mtg.Library|mtg.Exile) != 0 || pronoun && !s.isTarget(o.ref) || s.wasMoved(o.ref), "it is there already")
	s.need(o.head != abilityHead || to.Zone == mtg.Exile, "an ability is not a card")
	s.need(o.head != cardHead || o.zones == mtg.Exile || !hasCounterTest(o.filters), "a card there has no counters")
	return s.move(verb, ir.Move{Verb: ir.Put, To: to}, o)
}

// wasMoved reports whether an earlier action of the ability moved something.
func (s *scope) wasMoved(ref ir.Ref) bool {
	found := false
	inspect(s.steps, func(n any) {
		m, ok := n.(ir.Move)
		found = found || ok && sameRef(m.What, ref)
	})
	return found
}

func hasCounterTest(filters []ir.Filter) bool {
	return slices.ContainsFunc(filters, func(f ir.Filter) bool {
		m, ok := f.(ir.Measures)
		return ok && (m.Stat.Kind == ir.Counters || m.Stat.Kind == ir.AllCounters)
	})
}

// soMany is "a card for each …". A nil multiplier changes nothing.
func (s *scope) soMany(o objects, by ir.Amount) objects {
	if by == nil {
		return o
	}
	s.need(o.det == indefinite && reflect.DeepEqual(o.min, o.max), "it is not a number of things")
	o.min, o.max, o.many = times(o.min, by), times(o.max, by), true
	return o
}

// Put, return and exile.
func init() {
	placingPhrase.rule("{moved} {destination}", func(s *scope, o objects, to ir.Destination) placing {
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})
	placingPhrase.rule("{destination} {moved}", func(s *scope, to ir.Destination, o objects) placing {
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})
	placingPhrase.rule("{quantity} {destination}", func(s *scope, q quantity, to ir.Destination) placing {
		s.agree(s.at.passage.tokens[s.at.start].word != "a")
		return func(verb string) ir.Effect { return s.put(verb, s.someOf(q, s.latestGroup()), to) }
	})
	placingPhrase.rule("{term} {destination} from {place}", func(s *scope, o objects, to ir.Destination, from place) placing {
		return func(verb string) ir.Effect { return s.put(verb, s.takenFrom(o, from), to) }
	})
	for _, verb := range []string{"put", "return"} {
		act.rule("<"+verb+"> {placing,and}", func(s *scope, list []phrase[placing]) ir.Effect {
			return seq(mapped(list, func(p phrase[placing]) ir.Effect { return p.bind(s)(verb) })...)
		})
	}
	act.rule("<put> {moved} on (their choice of|your choice of) the top or bottom of {owner's} library", func(s *scope, o objects, _ struct{}) ir.Effect {
		s.need(o.det == definite && !o.many && !s.subject.many, "it is not one object")
		at := func(position int) ir.Effect {
			return ir.Move{By: s.actor(), Verb: ir.Put, What: o.ref, To: ir.Destination{Zone: mtg.Library, Position: position}}
		}
		chooser := s.actor()
		if slices.ContainsFunc(s.at.passage.tokens[s.at.end-9:s.at.end-7], func(t token) bool { return t.word == "your" }) {
			chooser = you
		}
		return s.affected("put", ir.OneOf{By: chooser, Options: []ir.Effect{at(1), at(-1)}}, o, mtg.Library)
	})

	act.rule("<exile> {moved} [{multiplier}]", func(s *scope, o objects, by ir.Amount) ir.Effect {
		return s.put("exile", s.soMany(o, by), toExile)
	})
	act.rule("<exile> {moved} {arrival+}", func(s *scope, o objects, details []arrival) ir.Effect {
		to := arriving(toExile, details...)
		s.agree(reflect.DeepEqual(to, ir.Destination{Zone: mtg.Exile, FaceDown: to.FaceDown, Counters: to.Counters}))
		// In "exile target creature with a +1/+1 counter on it" the counter is there already.
		s.agree(len(to.Counters) == 0 || !isNumber(to.Counters[0].Count, 1) || !s.describesPermanents(o))
		return s.put("exile", o, to)
	})
	act.rule("<exile> {moved} until {event}", func(s *scope, o objects, until phrase[events]) ir.Effect {
		m := ir.Move{Verb: ir.Put, To: toExile}
		for _, t := range quietly(s, until) {
			s.need(t.Batch <= 1 && t.Event.Kind == ir.Moves && t.Event.From == mtg.Battlefield, "the exile lasts until something other than a departure")
			t.Event.Bind = ir.Roles{}
			m.Until = append(m.Until, t.Event)
		}
		return s.move("exile", m, o)
	})
}

// describesPermanents reports whether a phrase ends in a noun for permanents, which more words could qualify.
func (s *scope) describesPermanents(o objects) bool {
	return o.zones == mtg.Battlefield && (o.det != definite || len(s.targets) > 0 && sameRef(o.ref, bound(s.targets[len(s.targets)-1].Slot)))
}

// Destroy, sacrifice and discard.
func init() {
	act.rule("<destroy> {objects}", func(s *scope, o objects) ir.Effect {
		return s.move("destroy", ir.Move{Verb: ir.Destroy, To: toGraveyard}, eachPart(o, func(o objects) objects { s.onBattlefield(o); return o }))
	})
	rider.rule("{objects} can't be regenerated", func(s *scope, p phrase[objects]) struct{} {
		o := quietly(s, p)
		d, ok := s.deedOf("destroy")
		s.need(ok && d.step == len(s.steps)-1, "nothing has just been destroyed")
		whole := o.within != nil && len(o.filters) <= 1 && o.det != definite && reads(o.within, func(slot ir.Slot) bool { return slot == d.slot })
		return amend(s, func(m ir.Move) ir.Effect {
			if m.Verb == ir.Destroy {
				named := o.det == definite && (sameRef(o.ref, m.What) || sameRef(o.ref, d.what.ref) || isRelated(m.What) && !o.many && !s.isTarget(o.ref) && o.ref != self)
				s.need(named || whole && (o.types == 0 || o.types&mtg.Creature != 0 && d.what.types&^o.types == 0 && d.what.types != 0), "it is not what was destroyed")
				m.NoRegeneration = true
			}
			return m
		})
	})

	act.rule("<sacrifice> {objects} [{multiplier}]", func(s *scope, o objects, by ir.Amount) ir.Effect {
		return s.sacrifice(s.soMany(o, by))
	})
	act.rule("<discard> {moved} [{multiplier}]", func(s *scope, o objects, by ir.Amount) ir.Effect { return s.discard(s.soMany(o, by)) })
	term.rule("a number of {noun} equal to {amount}", (*scope).numberOf)
	act.rule("<discard> {noun} equal to {amount}", func(s *scope, n noun, a ir.Amount) ir.Effect { return s.discard(s.numberOf(n, a)) })
}

func isRelated(ref ir.Ref) bool { _, ok := ref.(ir.Related); return ok }

func (s *scope) numberOf(n noun, a ir.Amount) objects {
	s.agree(n.plural)
	return objects{noun: n, det: indefinite, min: a, max: a, many: true}
}

// sacrifice is of what the player controls (CR 701.21a).
func (s *scope) sacrifice(o objects) ir.Effect {
	return s.move("sacrifice", ir.Move{Verb: ir.Sacrifice, To: toGraveyard}, eachPart(o, func(o objects) objects {
		s.onBattlefield(o)
		if o.det != definite && o.controller == nil && o.within == nil {
			o.noun = o.with(has(ir.Controller, among(s.agent())))
		}
		return o
	}))
}

// discard is from the player's own hand (CR 701.9a).
func (s *scope) discard(o objects) ir.Effect {
	return s.move("discard", ir.Move{Verb: ir.Discard, To: toGraveyard}, eachPart(o, func(o objects) objects {
		switch {
		case o.ref == self:
			s.need(s.worksFrom(mtg.Hand), "it is not in a hand")
		case o.det != definite && !o.located():
			s.agree(o.head == cardHead || o.wasCard)
			o.head, o.zones, o.owner = cardHead, mtg.Hand, among(s.agent())
		default:
			s.need(cmp.Or(o.zones, mtg.Hand)&mtg.Hand != 0, "it is not in a hand")
		}
		return o
	}))
}
