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
		t.Batch, o.min = n, one
	}
	s.need(o.det != several || t.Event.Kind != ir.Attacks, "it could mean both at once or either")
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

// involve adds another party, if the phrase for it is present.
func (s *scope) involve(t *ir.Trigger, party ir.Party, o objects) *ir.Trigger {
	if o.det != 0 {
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

// Whole events, and what can be added to any.
func init() {
	event.rule("{subject} {happening,or}", func(s *scope, o objects, list []phrase[events]) events {
		s.need(o.det != every || o.bare || !o.plural, "it must happen to all of them together")
		if batchOf(o) == 1 && s.says("each", "with") && list[0].says("deals") { // the verb agrees with "each"
			o.plural = false
		}
		return s.happenings(o, present, list...)
	})
	event.rule("one or more {counters} are put on {anyone}", func(s *scope, stat ir.Stat, o objects) events {
		t := &ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter}}
		s.fill(t, ir.PartyObject, o, s.role(o, false))
		return s.ofAmount(perKind(t), "put")
	})
	event.rule("the last {counters} is removed from {self}", func(s *scope, stat ir.Stat, o objects) events {
		gone := fits(self, ir.Measures{Stat: stat, Op: ir.Equal, Bound: zero})
		return events{{Event: ir.Event{Kind: ir.LosesCounters, Counter: stat.Counter, Object: among(self), While: gone}}}
	})
	event.rule("{event} while {condition}", func(s *scope, list events, c ir.Cond) events {
		for _, t := range list {
			s.sure(s.zoneOf(t.Event) == s.zoneOf(list[0].Event), "it is not clear which events the condition is about")
		}
		return while(list, c)
	})
	event.rule("{event} during {period}", func(s *scope, list events, p phrase[ir.Cond]) events { return while(list, quietly(s, p)) })
	event.rule("{event} for the first time each turn", (*scope).firstTime)
	event.rule("{event} for the first time during each of your turns", func(s *scope, list events) events {
		return while(s.firstTime(list), during(mtg.WholeTurn, among(you)))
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

func (s *scope) firstTime(list events) events {
	t := list[0]
	oneParty := t.Per == ir.PartyPlayer || t.Per == "" && sameFilter(t.Event.Player, among(you)) || t.Per == ir.PartyObject && t.Event.Player == nil
	s.need(len(list) == 1 && (t.Batch == 0 || t.Batch == 1 && oneParty) && t.Total == 0 && !t.Apiece && t.Event.Nth == 0,
		"the first time would be of several events together")
	t.Event.Nth, t.Event.PerObject = 1, t.Event.Player == nil
	return events{t}
}

// Zone changes.
func init() {
	origins.rule("the battlefield", battlefield)
	origins.rule("anywhere", place{})
	origins.rule("anywhere other than the battlefield", place{zones: mtg.Anywhere &^ mtg.Battlefield})
	origins.rule("{place}", nil)
	origins.rule("{place} and/or {place}", func(s *scope, a, b place) place {
		s.need(a.whose != nil && b.whose != nil && a.whose.ref == you && b.whose.ref == you && a.zones != b.zones, "the zones are not both yours")
		a.zones |= b.zones
		return a
	})
	origins.rule("{place} and/or the battlefield", func(s *scope, p place) place {
		s.need(p.whose == nil, "only one of the zones is a player's")
		return place{zones: p.zones | mtg.Battlefield}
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
	happening.rule("dying", func(s *scope) events {
		s.agree(s.form == gerund)
		return s.moves(battlefield, place{zones: mtg.Graveyard})
	})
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
	happening.rule("<be> sacrificed", func(s *scope) events {
		s.relocate(s.eventSubject(), mtg.Graveyard)
		return events{*s.does(ir.Event{Kind: ir.Moves, Verb: ir.Sacrifice}, ir.PartyObject)}
	})
}

// What players do.
func init() {
	subjectsOwn.rule("your", func(s *scope) struct{} { s.agree(s.subject.ref == you); return struct{}{} })
	subjectsOwn.rule("their", func(s *scope) struct{} { s.agree(s.subject.ref != you); return struct{}{} })
	transitive.rule("<cast>", ir.Event{Kind: ir.Casts})
	transitive.rule("<copy>", ir.Event{Kind: ir.Copies})
	transitive.rule("<play>", ir.Event{Kind: ir.PlaysLand})
	transitive.rule("<draw>", ir.Event{Kind: ir.Draws})
	transitive.rule("<discard>", ir.Event{Kind: ir.Moves, Verb: ir.Discard})
	transitive.rule("<sacrifice>", ir.Event{Kind: ir.Moves, Verb: ir.Sacrifice})
	transitive.rule("<cycle>", ir.Event{Kind: ir.Activates, Name: "cycling"})
	transitive.rule("<tap>", ir.Event{Kind: ir.Taps})
	happening.rule("<untap> {objects}", func(s *scope, o objects) events {
		s.agree(s.form&present != 0 && s.form&infinitive == 0 && s.subject.ref == you)
		s.onBattlefield(o)
		return events{*s.involve(s.does(ir.Event{Kind: ir.Untaps}, ir.PartyPlayer), ir.PartyObject, o)}
	})
	happening.rule("{transitive,or} {objects}", (*scope).doesTo)
	happening.rule("{transitive} {self} from {place}", func(s *scope, e ir.Event, o objects, from place) events {
		s.agree(e.Kind == ir.Casts)
		list := s.doesTo([]ir.Event{e}, o)
		list[0].Event.From = from.zones
		if from.whose != nil {
			narrow(&list[0], has(ir.Owner, from.owner(s)))
		}
		return list
	})
	happening.rule("{transitive} {objects} from anywhere other than {own} hand", func(s *scope, e ir.Event, o objects, _ struct{}) events {
		s.agree(e.Kind == ir.Casts)
		list := s.doesTo([]ir.Event{e}, o)
		list[0].Event = notFromOwnHand(list[0].Event)
		return list
	})
	happening.rule("{transitive} {own} {ordinal,or} {noun} (each|in a) turn", func(s *scope, e ir.Event, _ struct{}, places []int, what noun) events {
		t := s.doesNth(e, places[0], what)[0]
		return mapped(places, func(n int) ir.Trigger { t.Event.Nth = n; return t })
	})
	happening.rule("<cast> a {simple noun} or a {simple noun}", func(s *scope, a, b noun) events {
		s.agree(a.head == spellHead && b.head == spellHead)
		return s.doesTo([]ir.Event{{Kind: ir.Casts}}, s.some(quantity{one, one}, false, s.oneOfNouns([]noun{a, b})))
	})
	happening.rule("<create> or sacrifice(s) {objects}", func(s *scope, o objects) events {
		s.agree(s.form&present != 0 && o.det == indefinite && !o.many && slices.Contains(o.words, "token"))
		list := s.doesTo([]ir.Event{{Kind: ir.Moves, Verb: ir.Sacrifice}}, o)
		created := s.does(ir.Event{Kind: ir.Creates}, ir.PartyPlayer)
		s.fill(created, ir.PartyObject, o, list[0].Event.Bind.Object)
		return append(list, *created)
	})
	happening.rule("{transitive} {own} {ordinal} {noun} during {period}", func(s *scope, e ir.Event, _ struct{}, n int, what noun, p phrase[ir.Cond]) events {
		when, ok := quietly(s, p).(ir.During)
		s.need(ok && when.Steps == mtg.WholeTurn, "events are counted by the turn")
		return while(s.doesNth(e, n, what), when)
	})
	happening.rule("<play> {objects} from {place}", func(s *scope, o objects, from place) events {
		list := s.doesTo([]ir.Event{{Kind: ir.PlaysLand, From: from.zones}}, o)
		if from.whose != nil {
			narrow(&list[0], has(ir.Owner, from.owner(s)))
		}
		return list
	})
	happening.rule("<search> {own} library", func(s *scope, _ struct{}) events {
		t := s.does(ir.Event{Kind: ir.Searches}, ir.PartyPlayer)
		s.need(s.form&present != 0, "the past does not record whose library it was")
		t.Event.Bind.Other = s.newSlot()
		return while(events{*t}, fits(bound(t.Event.Bind.Other), among(s.eventSubject())))
	})
	statement.rule("spells and abilities {player} control(s) can't cause their controller to search their library", func(s *scope, p objects) []ir.Continuous {
		searcher := s.newSlot()
		same := among(bound(searcher))
		return forbidding(ir.Event{Kind: ir.Searches, Player: s.matching(p), Object: same, Other: same, Bind: ir.Roles{Player: searcher}})
	})
	happening.rule("<counter> {objects}", func(s *scope, o objects) events {
		s.agree(s.subject.zones == mtg.Stack && o.zones == mtg.Stack)
		return events{*s.involve(s.does(ir.Event{Kind: ir.Moves, Verb: ir.Counter}, ir.PartyOther), ir.PartyObject, o)}
	})

	player := func(e ir.Event) any { return func(s *scope) events { return events{*s.does(e, ir.PartyPlayer)} } }
	life := func(kind ir.EventKind, verb string) any {
		return func(s *scope, least int) events {
			return s.ofAmount(s.does(ir.Event{Kind: kind, AtLeast: least}, ir.PartyPlayer), verb)
		}
	}
	happening.rule("<gain> [{number} or more] life", life(ir.GainsLife, "gain"))
	happening.rule("<lose> [{number} or more] life", life(ir.LosesLife, "lose"))
	happening.rule("<gain> or (lose|loses|lost) life", func(s *scope) events {
		return events{*s.does(ir.Event{Kind: ir.GainsLife}, ir.PartyPlayer), *s.does(ir.Event{Kind: ir.LosesLife}, ir.PartyPlayer)}
	})
	happening.rule("<shuffle> {own} library", func(s *scope, _ struct{}) events {
		return events{*s.does(ir.Event{Kind: ir.Shuffles}, ir.PartyPlayer)}
	})
	happening.rule("<commit> a crime", player(ir.Event{Kind: ir.CommitsCrime}))
	happening.rule("<expend> {number}", func(s *scope, n int) events {
		s.agree(s.form&present != 0 && n > 0)
		return events{*s.does(ir.Event{Kind: ir.Expends, AtLeast: n}, ir.PartyPlayer)}
	})
	happening.rule("<win> a coin flip", player(ir.Event{Kind: ir.WinsFlip}))
	happening.rule("<lose> a coin flip", player(ir.Event{Kind: ir.LosesFlip}))
	happening.rule("<win> the game", player(ir.Event{Kind: ir.WinsGame}))
	happening.rule("<lose> the game", player(ir.Event{Kind: ir.LosesGame}))
	happening.rule("<put> one or more {counters} on {anyone}", func(s *scope, stat ir.Stat, o objects) events {
		t := s.does(ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter}, ir.PartyPlayer)
		return s.ofAmount(perKind(s.involve(t, ir.PartyObject, o)), "put")
	})
	happening.rule("<get> one or more {E}", func(s *scope) events {
		s.agree(s.subject.head == playerHead)
		return s.ofAmount(s.does(ir.Event{Kind: ir.GetsCounters, Counter: mtg.Energy}, ir.PartyObject), "put")
	})
	happening.rule("<tap> {objects} for {mana made}", func(s *scope, o objects, e ir.Event) events {
		return events{*s.involve(s.does(e, ir.PartyPlayer), ir.PartyObject, o)}
	})
	happening.rule("<activate> {objects} [of {objects}] [?that isn't a mana ability]", func(s *scope, ability, source objects, notMana bool) events {
		s.agree(ability.head == abilityHead)
		ability.zones = 0 // a mana ability is not on the stack
		if notMana {
			ability.noun = ability.with(not(is(ir.IsMana)))
		}
		t := s.involve(s.does(ir.Event{Kind: ir.Activates}, ir.PartyPlayer), ir.PartyOther, ability)
		return events{*s.involve(t, ir.PartyObject, source)}
	})
	happening.rule("<turn> {objects} face up", func(s *scope, o objects) events {
		return events{*s.involve(s.does(ir.Event{Kind: ir.TurnsFaceUp}, ir.PartyPlayer), ir.PartyObject, o)}
	})
	for _, name := range []string{"scry", "surveil", "investigate", "proliferate", "forage", "discover"} {
		happening.rule("<"+name+">", player(ir.Event{Kind: ir.Performs, Name: name}))
	}
	for _, name := range []string{"explore", "connive"} {
		happening.rule("<"+name+">", func(s *scope) events { return events{*s.does(ir.Event{Kind: ir.Performs, Name: name}, ir.PartyObject)} })
	}
}

// doesTo is the subject doing any of some things to a card.
func (s *scope) doesTo(verbs []ir.Event, o objects) events {
	for _, e := range verbs {
		switch {
		case o.det == definite:
		case e.Kind == ir.Casts || e.Kind == ir.Copies:
			s.need(o.head == spellHead, "only a spell is cast")
		case e.Kind == ir.PlaysLand:
			s.need(o.types == mtg.Land && o.head == permanentHead, "playing a card is casting it or playing a land")
		case e.Verb == ir.Sacrifice || e.Kind == ir.Taps:
			s.onBattlefield(o)
		default:
			s.need(o.head == cardHead && !o.placed, "it is not a card")
		}
	}
	// Whether "a card" was cycled or discarded, it is one event (CR 702.29d).
	if len(verbs) == 2 && verbs[0].Name == "cycling" && verbs[1].Verb == ir.Discard {
		verbs = verbs[1:]
	}
	slot := s.role(o, true)
	return mapped(verbs, func(e ir.Event) ir.Trigger {
		t := s.does(e, ir.PartyPlayer)
		s.fill(t, ir.PartyObject, o, slot)
		if t.Batch > 0 && s.subject.det != definite && batchOf(s.subject) == 0 {
			t.Per = ir.PartyPlayer
		}
		if e.Kind == ir.Moves && slot != 0 {
			s.relocate(bound(slot), mtg.Graveyard)
		}
		if e.Kind == ir.Casts {
			t.Event = castPattern(t.Event)
		}
		return *t
	})
}

// castPattern moves "from your graveyard" out of the spell's description and into the event, which is known sooner.
func castPattern(e ir.Event) ir.Event {
	if described, ok := e.Object.(ir.And); ok {
		e.Object = and(slices.DeleteFunc(slices.Clone(described.Of), func(f ir.Filter) bool {
			m, from := f.(ir.Measures)
			if from = from && m.Stat.Kind == ir.CastFrom; from {
				e.From = m.Stat.Zones
			}
			return from
		})...)
	}
	return e
}

func (s *scope) doesNth(e ir.Event, n int, what noun) events {
	list := s.doesTo([]ir.Event{e}, s.some(quantity{one, one}, false, what))
	list[0].Event.Nth = n
	return list
}
