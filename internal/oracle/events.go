package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// One event pattern serves triggers, replacements, prohibitions and history. A happening is its verb phrase, in
// whichever form the scope asks for, about the scope's subject. It yields triggers, which are events that also say how
// they are batched; more than one means any of them.

type events = []ir.Trigger

var (
	event       = newCategory[events]("event")
	happening   = newCategory[events]("happening")
	transitive  = newCategory[ir.Event]("transitive") // what a player does to a card: "cast", "discard"
	damageKind  = newCategory[ir.Event]("damage")     // "combat damage", "3 or more damage"
	subjectsOwn = newCategory[struct{}]("own")        // "your" after "you", and otherwise "their"
	origins     = newCategory[place]("origin")        // what follows "from" in a zone change
)

// happenings binds verb phrases that share a subject, and mentions the parties.
func (s *scope) happenings(subject objects, f form, phrases ...phrase[events]) events {
	subject.slot = s.role(subject, false)
	defer s.about(subject, f)()
	var (
		list    events
		parties []mention
	)
	for _, p := range phrases {
		if len(phrases) == 1 {
			return p.bind(s)
		}
		// Only the subject is common to all, and it may have ended up in any of their zones.
		mentions, deeds := slices.Clone(s.mentions), len(s.deeds)
		list = append(list, p.bind(s)...)
		for i := range mentions {
			if len(s.mentions) > i && sameRef(mentions[i].ref, s.mentions[i].ref) {
				if mentions[i].zones != 0 {
					mentions[i].zones |= s.mentions[i].zones
				}
				mentions[i].wasCard = s.mentions[i].wasCard
			}
		}
		parties = append(parties, s.mentions[min(len(mentions), len(s.mentions)):]...)
		s.mentions, s.deeds = mentions, s.deeds[:deeds]
	}
	s.mentionAsOne(list, parties)
	last := list[len(list)-1].Event
	for i := range list { // "play a land or cast a spell from exile"
		if e := &list[i].Event; e.From == 0 && last.From != 0 && (e.Kind == ir.PlaysLand || e.Kind == ir.Casts) {
			s.need(last.From&(mtg.Hand|mtg.Graveyard|mtg.Library) != last.From, "it is not clear which cards come from there")
			e.From, e.OthersHand = last.From, last.OthersHand
		}
	}
	return list
}

// role gives a party to an event a slot, unless it has a lasting name already, and mentions it.
func (s *scope) role(o objects, secondary bool) ir.Slot {
	if _, slotted := o.ref.(ir.Bound); slotted || o.ref == self || o.ref == you {
		for i := range s.mentions {
			if m := &s.mentions[i]; sameRef(m.ref, o.ref) && m.clause == s.clause {
				m.party, m.secondary = true, m.secondary || secondary && !sameRef(o.ref, s.subject.ref)
			}
		}
		return 0
	}
	if o.det == definite {
		s.forget(o.ref)
	}
	if o.slot != 0 {
		s.forget(bound(o.slot))
	}
	slot := s.newSlot()
	party := o.as(bound(slot))
	party.many = batchOf(o) > 0
	party.plural = party.many
	s.mentionController(party)
	s.mention(party)
	m := &s.mentions[len(s.mentions)-1]
	m.party, m.secondary, m.named = true, secondary, o.det == definite
	if party.many {
		s.happened("", ir.Count{Of: party.ref}, slot)
	}
	return slot
}

// happened makes a number that belongs to the event available as "that much".
func (s *scope) happened(verb string, quantity ir.Amount, slot ir.Slot) {
	if verb != "" { // an amount of damage is more to the point than how many dealt it
		s.deeds = slices.DeleteFunc(s.deeds, func(d deed) bool { return d.verb == "" })
	}
	s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps) - 1}, verb: verb, slot: slot, quantity: quantity, known: true})
}

// batchOf is N for "N or more", and otherwise 0.
func batchOf(o objects) int {
	if n, ok := o.min.(ir.Number); ok && o.det == indefinite && o.max == nil {
		return n.N
	}
	return 0
}

// endedBy is the status that an object has before each of these events, and so lacks when the event is judged.
var endedBy = map[ir.EventKind]ir.Filter{ir.Taps: not(is(ir.IsTapped)), ir.Untaps: is(ir.IsTapped), ir.TurnsFaceUp: is(ir.IsFaceDown)}

func (s *scope) fill(t *ir.Trigger, party ir.Party, o objects, slot ir.Slot) {
	if n := batchOf(o); n > 0 {
		s.need((t.Batch == 0 || t.Batch == 1 && n == 1 && (t.Event.Kind == ir.Damages || t.Event.Verb != "")) && (n == 1 || party == ir.PartyObject), "an event counts more than its objects")
		s.need(n == 1 || !o.oneController && !o.oneOwner, ofOneOrAll)
		t.Batch, o.min = n, one
	}
	s.need(o.det != several || t.Event.Kind != ir.Attacks, "it could mean both at once or either")
	s.need(o.det != several || !s.says("and") || slices.ContainsFunc(o.parts, func(p objects) bool { return p.det != indefinite || p.many }),
		"one event cannot be about one of each")
	f := s.matching(o)
	if t.Event.Kind == ir.Moves && party == ir.PartyObject {
		f = unlocated(f)
	}
	if described, ok := f.(ir.And); ok && party == ir.PartyObject {
		f = and(slices.DeleteFunc(slices.Clone(described.Of), func(f ir.Filter) bool { return sameFilter(f, endedBy[t.Event.Kind]) })...)
	}
	switch party {
	case ir.PartyPlayer:
		s.agree(o.head == playerHead)
		t.Event.Player, t.Event.Bind.Player = f, slot
	case ir.PartyObject:
		s.agree(o.head != playerHead || t.Event.Kind == ir.BecomesTarget || t.Event.Kind == ir.GetsCounters)
		t.Event.Object, t.Event.Bind.Object = f, slot
	case ir.PartyOther:
		t.Event.Other, t.Event.Bind.Other = f, slot
	}
}

// unlocated takes the zone out of a description.
func unlocated(f ir.Filter) ir.Filter {
	switch f := f.(type) {
	case ir.In:
		return nil
	case ir.And:
		return and(mapped(f.Of, unlocated)...)
	case ir.Or:
		options := mapped(f.Of, unlocated)
		if slices.Contains(mapped(options, func(f ir.Filter) bool { return f == nil }), true) {
			return nil
		}
		return or(options...)
	}
	return f
}

// does is an event in which the subject is a party.
func (s *scope) does(e ir.Event, party ir.Party) *ir.Trigger {
	t := &ir.Trigger{Event: e}
	s.fill(t, party, s.subject, s.subject.slot)
	return t
}

// happens is the constructor of a happening with no party but the subject.
func happens(e ir.Event, as ir.Party) func(*scope) events {
	return func(s *scope) events { return events{*s.does(e, as)} }
}

// afterTheFact keeps an event that is only announced out of "would" and "can't".
func (s *scope) afterTheFact() { s.agree(s.form != infinitive) }

// performed is the event of a keyword action.
func performed(name string) ir.Event { return ir.Event{Kind: ir.Performs, Name: name} }

// involve adds another party, if the phrase for it is present.
func (s *scope) involve(t *ir.Trigger, party ir.Party, o objects) *ir.Trigger {
	if o.det != 0 {
		s.need(o.det != every || o.plural || s.form == infinitive, "it must happen to every one of them")
		s.fill(t, party, o, s.role(o, true))
	}
	return t
}

// ofAmount makes the event's amount "that much".
func (s *scope) ofAmount(t *ir.Trigger, verb string) events {
	t.Event.Bind.Amount = s.newSlot()
	s.happened(verb, ir.Result{Slot: t.Event.Bind.Amount}, t.Event.Bind.Amount)
	return events{*t}
}

// eventSubject is what the subject is called from now on.
func (s *scope) eventSubject() ir.Ref {
	if s.subject.slot != 0 {
		return bound(s.subject.slot)
	}
	return s.subject.ref
}

func narrow(t *ir.Trigger, f ir.Filter) { t.Event.Object = and(t.Event.Object, f) }

// Whole events, and what can be added to any.
func init() {
	event.rule("{subject} {happening,or}", func(s *scope, o objects, list []phrase[events]) events {
		s.need(o.det != every || o.bare || !o.plural, "it must happen to all of them together")
		if batchOf(o) == 1 && s.says("each", "with") && list[0].says("deals") { // the verb agrees with "each"
			o.plural = false
		}
		return s.happenings(o, present, list...)
	})
	event.rule("the last {counters} is removed from {self}", func(s *scope, stat ir.Stat, o objects) events {
		gone := fits(self, ir.Measures{Stat: stat, Op: ir.Equal, Bound: zero})
		return events{{Event: ir.Event{Kind: ir.LosesCounters, Counter: stat.Counter, Object: among(self), While: gone}}}
	})
	event.rule("{event} while {condition}", func(s *scope, list events, c ir.Cond) events {
		if elsewhere(c, s.zones) { // CR 113.6b
			s.zones = mtg.Exile
		}
		for _, t := range list {
			s.sure(s.zoneOf(t.Event) == s.zoneOf(list[0].Event), "it is not clear which events the condition is about")
		}
		return while(list, c)
	})
	event.rule("{event} during {period}", func(s *scope, list events, p phrase[ir.Cond]) events { return while(list, quietly(s, p)) })
	event.rule("{event} for the first time (each turn|during {period})", func(s *scope, list events, p phrase[ir.Cond]) events {
		return s.inTurns(s.firstTime(list), p)
	})
}

// perKind batches counters of any kind, which are put on as one event for each kind.
func perKind(t *ir.Trigger) *ir.Trigger {
	if t.Event.Counter == 0 && t.Batch == 0 {
		t.Batch, t.Per = 1, ir.PartyObject
	}
	return t
}

func while(list events, c ir.Cond) events {
	return mapped(list, func(t ir.Trigger) ir.Trigger { t.Event.While = both(t.Event.While, c); return t })
}

// inTurns keeps events that are counted by the turn to some turns, if the phrase for those is present.
func (s *scope) inTurns(list events, p phrase[ir.Cond]) events {
	when := quietly(s, p)
	turns, _ := when.(ir.During)
	s.need(when == nil || turns.Steps == mtg.WholeTurn, "events are counted by the turn")
	return while(list, when)
}

func (s *scope) firstTime(list events) events {
	t := list[0]
	oneParty := t.Per == ir.PartyPlayer || t.Per == "" && sameFilter(t.Event.Player, among(you)) || t.Per == ir.PartyObject && t.Event.Player == nil
	s.need(len(list) == 1 && (t.Batch == 0 || t.Batch == 1 && oneParty) && t.Total == 0 && !t.Apiece && t.Event.Nth == 0,
		"the first time would be of several events together")
	s.need(t.Event.Kind != ir.Moves || t.Event.Player != nil, "every move is the first for the object that makes it") // CR 400.7
	t.Event.Nth, t.Event.PerObject = 1, t.Event.Player == nil
	return events{t}
}
