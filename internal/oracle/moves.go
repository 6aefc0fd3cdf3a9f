package oracle

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The verbs that move objects between zones.

var placingPhrase = newCategory[placing]("placing") // "one of them into your hand"

// placing puts some objects somewhere, under a verb.
type placing func(verb string) ir.Effect

// move does a Move to some objects. The verb is what "… this way" will call it.
func (s *scope) move(verb string, m ir.Move, o objects) ir.Bind {
	m.By, m.What = s.actor(), s.selected(o)
	if m.Verb == ir.Put && s.mayHaveMissedBattlefield(o) {
		each := s.newSlot()
		m.What = all(among(o.ref), ir.Where{Slot: each, Cond: still(bound(each), in(mtg.Battlefield))})
		if !o.many { // a choice of one, which is not made if it is elsewhere
			m.What = ir.Pick{By: s.agent(), From: m.What, Min: one, Max: one}
		}
		if o.ref == self { // "it" is then only what was really moved
			s.forget(self)
			o.det = indefinite
		}
	}
	if o.zones == mtg.Graveyard && s.isTarget(o.ref) && s.says("target") && slices.ContainsFunc(s.deeds, movesSource) {
		m.What = all(among(o.ref), in(mtg.Graveyard), not(among(self))) // if the source is a target, it has left (CR 400.7)
	}
	if sameRef(m.What, o.ref) && s.mayHaveLeftGraveyard(o) {
		m.What = all(among(o.ref), in(mtg.Graveyard))
	}
	s.sure(o.slot == 0 || !reads(m.To, func(slot ir.Slot) bool { return slot == o.slot }), "each arrives in a way of its own")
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
	switch m.Verb {
	case ir.Discard:
		return s.shared(verb, m, o, m.To.Zone, ir.Owner)
	case ir.Sacrifice:
		return s.shared(verb, m, o, m.To.Zone, ir.Controller)
	}
	return s.shared(verb, m, o, m.To.Zone, tieToActor(o))
}

// movesSource reports whether a deed of the ability's resolution moves its own source.
func movesSource(d deed) bool {
	m, ok := d.do.(ir.Move)
	return ok && d.step >= 0 && sameRef(m.What, self)
}

// mayHaveLeftGraveyard reports whether a source or target that is said to be in a graveyard could be among the cards that a
// player has chosen to move out of one. The ability could follow it, but then it is not the card that is meant.
func (s *scope) mayHaveLeftGraveyard(o objects) bool {
	targeted := s.isTarget(o.ref) && s.says("target")
	return o.zones == mtg.Graveyard && (targeted || o.ref == self) && slices.ContainsFunc(s.deeds, func(d deed) bool {
		m, _ := d.do.(ir.Move)
		pick, chosen := m.What.(ir.Pick)
		if !chosen || d.what == nil || d.what.head != cardHead || exiledOutOf(d)&mtg.Graveyard == 0 {
			return false
		}
		if targeted { // one that a cost has moved is an illegal target
			return d.step >= 0 && !contains[ir.Bound](pick.From)
		}
		return !contains[ir.Self](pick.From) && s.selfCouldBe(d.what.noun)
	})
}

// mayHaveMissedBattlefield reports whether a phrase means a permanent, while its slot could follow the card elsewhere: a
// card that was to be put onto the battlefield, or a source that the ability may have happened to sacrifice.
func (s *scope) mayHaveMissedBattlefield(o objects) bool {
	if o.det != definite {
		return false
	}
	if o.ref != self {
		return o.zones == mtg.Battlefield && (o.wasCard || o.head == cardHead) && s.wasMoved(o.ref)
	}
	where := o.zones
	for _, m := range s.mentions {
		if m.ref == self && m.zones != 0 {
			where = m.zones
		}
	}
	if where != 0 || s.zones != 0 || o.head != permanentHead || s.face.isSpell() && !s.granted {
		return where == mtg.Battlefield && s.wasMoved(self)
	}
	return slices.ContainsFunc(s.deeds, func(d deed) bool {
		moved := d.what != nil && d.what.head == permanentHead && d.what.zones&mtg.Battlefield == 0 && d.what.zones != 0
		return moved && !d.known && d.step < len(s.steps) && s.selfCouldBe(d.what.noun)
	})
}

// put is "put", "return" and "exile".
func (s *scope) put(verb string, o objects, to ir.Destination) ir.Bind {
	_, pronoun := o.ref.(ir.Bound)
	s.need(o.zones != to.Zone || to.Zone&(mtg.Library|mtg.Exile) != 0 || pronoun && !s.isTarget(o.ref) || s.wasMoved(o.ref), "it is there already")
	s.need(o.head != abilityHead || to.Zone == mtg.Exile, "an ability is not a card")
	s.need(o.head != cardHead || o.zones == mtg.Exile || !hasCounterTest(o.filters), "a card there has no counters")
	b := s.move(verb, ir.Move{Verb: ir.Put, To: to}, o)
	if s.says("owner") && o.det == definite && !o.many { // "… to its owner's hand. That player discards a card."
		mentions := len(s.mentions)
		s.mention(player(related(ir.Owner, o.ref)))
		s.weaken(mentions)
	}
	return b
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
	placingPhrase.rule("{moved} {destination} [{multiplier}]", func(s *scope, o objects, to ir.Destination, by ir.Amount) placing {
		s.agree(by == nil || len(to.Counters) == 0)
		return func(verb string) ir.Effect { return s.put(verb, s.soMany(o, by), to) }
	})
	placingPhrase.rule("{destination} {moved}", func(s *scope, to ir.Destination, o objects) placing {
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})
	placingPhrase.rule("{quantity} {destination}", func(s *scope, q quantity, to ir.Destination) placing {
		s.agree(s.at.passage.tokens[s.at.start].word != "a")
		return func(verb string) ir.Effect { return s.put(verb, s.someOf(q, s.latestGroup()), to) }
	})
	placingPhrase.rule("{term} {destination} from {place}", func(s *scope, o objects, to ir.Destination, from place) placing {
		o = s.takenFrom(o, from)
		return func(verb string) ir.Effect { return s.put(verb, o, to) }
	})
	for _, verb := range []string{"put", "return"} {
		act.rule("<"+verb+"> {placing,and}", func(s *scope, list []phrase[placing]) ir.Effect {
			return allAtOnce(mapped(list, func(p phrase[placing]) ir.Effect { return p.bind(s)(verb) }))
		})
	}
	act.rule("<put> {moved} on ([?their choice of]|[?your choice of]) the top or bottom of {owner's} library", func(s *scope, o objects, theirs, yours bool, _ struct{}) ir.Effect {
		s.agree(!theirs || s.subject.ref != you)
		if yours {
			return s.putAtEither(o, you, 1)
		}
		return s.putAtEither(o, s.actor(), 1)
	})

	act.rule("<put> {moved} into {owner's} library {ordinal} from the top or on the bottom", func(s *scope, o objects, _ struct{}, n int) ir.Effect {
		return s.putAtEither(o, s.actor(), n)
	})

	act.rule("<exile> {moved} [{multiplier}]", func(s *scope, o objects, by ir.Amount) ir.Effect {
		return s.put("exile", s.soMany(o, by), toExile)
	})
	act.rule("<exile> {moved} {arrival+}", func(s *scope, o objects, details []arrival) ir.Effect {
		to := arriving(toExile, details...)
		s.agree(reflect.DeepEqual(to, ir.Destination{Zone: mtg.Exile, FaceDown: to.FaceDown, Counters: to.Counters}))
		s.need(o.det != indefinite || !s.says("equal", "to", "its"), "the number depends on the card that is chosen")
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

// allAtOnce makes the moves of one verb together, unless one needs the outcome of another.
func allAtOnce(moves []ir.Effect) ir.Effect {
	readers := mapped(moves, withoutExclusions) // "the rest" needs no outcome, since moves at once take no object twice
	if independent(moves, readers) {
		return ir.Seq{Steps: moves, AtOnce: true}
	}
	n := slices.IndexFunc(moves, func(e ir.Effect) bool { m, _ := unbind(e).(ir.Move); return m.To.Zone == mtg.Library })
	if n > 0 && independent(moves[:n], readers[:n]) {
		return seq(slices.Concat([]ir.Effect{ir.Seq{Steps: moves[:n], AtOnce: true}}, moves[n:])...)
	}
	return seq(moves...)
}

// independent says whether there are several plain moves, and none of the readers needs the outcome of an earlier one.
func independent(moves, readers []ir.Effect) bool {
	for i, e := range moves {
		if _, plain := unbind(e).(ir.Move); !plain || readsOutcome(readers[i+1:], e) || contains[ir.Top](e) {
			return false
		}
	}
	return len(moves) > 1
}

// withoutExclusions is a move without the parts that only leave out what has been taken.
func withoutExclusions(e ir.Effect) ir.Effect {
	return rewrite(e, func(f ir.Filter) ir.Filter {
		negated, _ := f.(ir.Not)
		if taken, ok := negated.Of.(ir.Among); ok {
			switch taken.Ref.(type) {
			case ir.Bound, ir.Union:
				return ir.And{}
			}
		}
		return f
	})
}

// putAtEither puts an object at a position from the top of its library or on the bottom, as a player chooses.
func (s *scope) putAtEither(o objects, chooser ir.Ref, position int) ir.Effect {
	s.need(o.det == definite && !o.many && !s.subject.many, "it is not one object")
	at := func(position int) ir.Effect {
		return ir.Move{By: s.actor(), Verb: ir.Put, What: o.ref, To: ir.Destination{Zone: mtg.Library, Position: position}}
	}
	return s.affected("put", ir.OneOf{By: chooser, Options: []ir.Effect{at(position), at(-1)}}, o, mtg.Library)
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
