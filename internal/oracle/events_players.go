package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The events in which a player acts.

// What they do to cards, spells and permanents.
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
	transitive.rule("<mill>", func(s *scope) ir.Event {
		s.afterTheFact()
		return ir.Event{Kind: ir.Moves, From: mtg.Library, Name: "mill"}
	})
	happening.rule("<untap> {objects}", func(s *scope, o objects) events {
		s.agree(s.form&present != 0 && s.form&infinitive == 0 && s.subject.ref == you)
		s.onBattlefield(o)
		return events{*s.involve(s.does(ir.Event{Kind: ir.Untaps}, ir.PartyPlayer), ir.PartyObject, o)}
	})
	happening.rule("{transitive,or} {objects}", (*scope).doesTo)
	happening.rule("{transitive} {objects} from {place}", func(s *scope, e ir.Event, o objects, from place) events {
		s.agree(e.Kind == ir.PlaysLand || e.Kind == ir.Casts && o.ref == self) // any other spell has it in its description
		e.From = from.zones
		list := s.doesTo([]ir.Event{e}, o)
		if from.whose != nil {
			narrow(&list[0], has(ir.Owner, from.owner(s)))
		}
		return list
	})
	happening.rule("{transitive} {objects} from anywhere other than {own} hand", func(s *scope, e ir.Event, o objects, _ struct{}) events {
		s.agree(e.Kind == ir.Casts || e.Kind == ir.PlaysLand)
		list := s.doesTo([]ir.Event{e}, o)
		list[0].Event = notFromOwnHand(list[0].Event)
		return list
	})
	happening.rule("{transitive} {own} {ordinal,or} {noun} ((each|in a) turn|during {period})",
		func(s *scope, e ir.Event, _ struct{}, places []int, what noun, p phrase[ir.Cond]) events {
			t := s.doesTo([]ir.Event{e}, s.some(quantity{one, one}, false, what))[0]
			return s.inTurns(mapped(places, func(n int) ir.Trigger { t.Event.Nth = n; return t }), p)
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
	happening.rule("<counter> {objects}", func(s *scope, o objects) events {
		s.agree(s.subject.zones == mtg.Stack && o.zones == mtg.Stack)
		return events{*s.involve(s.does(ir.Event{Kind: ir.Moves, Verb: ir.Counter}, ir.PartyOther), ir.PartyObject, o)}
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
}

// Life, libraries, counters and the game.
func init() {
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
	happening.rule("<shuffle> {own} library", func(s *scope, _ struct{}) events {
		return events{*s.does(ir.Event{Kind: ir.Shuffles}, ir.PartyPlayer)}
	})
	happening.rule("<become> the monarch", func(s *scope) events {
		s.afterTheFact()
		return events{*s.does(performed(string(ir.Monarch)), ir.PartyPlayer)}
	})
	happening.rule("<commit> a crime", happens(ir.Event{Kind: ir.CommitsCrime}, ir.PartyPlayer))
	happening.rule("<expend> {number}", func(s *scope, n int) events {
		s.agree(s.form&present != 0 && n > 0)
		return events{*s.does(ir.Event{Kind: ir.Expends, AtLeast: n}, ir.PartyPlayer)}
	})
	happening.rule("<win> a coin flip", happens(ir.Event{Kind: ir.WinsFlip}, ir.PartyPlayer))
	happening.rule("<lose> a coin flip", happens(ir.Event{Kind: ir.LosesFlip}, ir.PartyPlayer))
	happening.rule("<win> the game", happens(ir.Event{Kind: ir.WinsGame}, ir.PartyPlayer))
	happening.rule("<lose> the game", happens(ir.Event{Kind: ir.LosesGame}, ir.PartyPlayer))
	happening.rule("<put> one or more {counters} on {anyone}", func(s *scope, stat ir.Stat, o objects) events {
		t := s.does(ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter}, ir.PartyPlayer)
		return s.ofAmount(perKind(s.involve(t, ir.PartyObject, o)), "put")
	})
	happening.rule("<get> one or more {E}", func(s *scope) events {
		s.agree(s.subject.head == playerHead)
		return s.ofAmount(s.does(ir.Event{Kind: ir.GetsCounters, Counter: mtg.Energy}, ir.PartyObject), "put")
	})
}

// A keyword action that the prelude does not define.
func init() {
	happening.rule("<fight>", func(s *scope) events {
		s.afterTheFact()
		return events{*s.does(performed("fight"), ir.PartyObject)}
	})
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
