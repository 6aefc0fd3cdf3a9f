package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Events that say how they came about: by what ability, with what mana, for what keyword.

var manaMade = newCategory[ir.Event]("mana made") // what follows "tapped for"

// resolvingFrom is true while such a spell or ability of the object in a slot resolves.
func resolvingFrom(source ir.Slot, such ir.Filter) ir.Cond {
	return atLeast(ir.Count{Of: all(in(mtg.Stack), is(ir.IsResolving), such, has(ir.Source, among(bound(source))))}, 1)
}

// theMove is the one kind of zone change that some events are, with a slot for what causes it.
func (s *scope) theMove(list events) *ir.Event {
	s.agree(len(list) == 1 && list[0].Event.Kind == ir.Moves && list[0].Event.Other == nil)
	list[0].Event.Bind.Other = s.newSlot()
	return &list[0].Event
}

// Zone changes.
func init() {
	event.rule("a spell or ability {player} control(s) causes {subject} to {happening}", func(s *scope, who, o objects, h phrase[events]) events {
		list := s.happenings(o, infinitive, h)
		e := s.theMove(list)
		e.ByEffect = true
		return while(list, resolvingFrom(e.Bind.Other, has(ir.Controller, s.matching(who))))
	})
	event.rule("{event} without being played", func(s *scope, list events) events {
		s.agree(len(list) == 1 && list[0].Event.To == mtg.Battlefield)
		list[0].Event.Unplayed = true
		return list
	})
	// What was so when the ability triggered still is when it resolves, so these conditions are part of the event.
	event.rule("{event}, if it wasn't put onto the battlefield with this ability", func(s *scope, list events) events {
		e := s.theMove(list)
		s.agree(e.To == mtg.Battlefield && e.Bind.Object != 0 && list[0].Batch == 0)
		return while(list, unless(resolvingFrom(e.Bind.Other, is(ir.IsThisAbility))))
	})
	event.rule("{event}, if it isn't a mana ability", func(s *scope, list events) events {
		s.agree(len(list) == 1 && list[0].Event.Kind == ir.Activates && list[0].Event.Other != nil)
		list[0].Event.Other = and(list[0].Event.Other, not(is(ir.IsMana)))
		return list
	})
	event.rule("{term} of {objects} is activated", func(s *scope, ability, source objects) events {
		s.agree(ability.head == abilityHead && !ability.many && source.det == definite)
		ability.zones = 0 // a mana ability is not on the stack
		t := s.involve(s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.Activates}}, ir.PartyOther, ability), ir.PartyObject, source)
		return while(events{*t}, still(source.ref, in(mtg.Battlefield))) // the cost may have sacrificed it
	})
	fact.rule("you're activating a craft ability", func(s *scope) ir.Cond {
		s.agree(s.follows("while"))
		return fits(you, is(ir.IsCrafting))
	})
	// Only a permanent's power is asked about, so it is exiled from the battlefield.
	event.rule("{self} dies or is put into exile while its {stat} is {comparison}", func(s *scope, o objects, stat ir.Stat, c comparison) events {
		defer s.about(o, present)()
		return while(s.moves(battlefield, place{zones: mtg.Graveyard | mtg.Exile}), fits(self, c.of(stat)))
	})
}

// Mana (CR 106.12a).
func init() {
	manaMade.rule("mana", ir.Event{Kind: ir.TapsForMana})
	manaMade.rule("{mana type}", func(t mtg.ManaTypes) ir.Event { return ir.Event{Kind: ir.TapsForMana, Mana: t} })
	manaMade.rule("mana of the chosen color", func(s *scope) ir.Event { return ir.Event{Kind: ir.TapsForMana, Color: new(s.chosen(ir.Colors))} })
	event.rule("{term}'s ability causes you to add one or more mana of the chosen color", func(s *scope, source objects) events {
		s.agree(source.det == indefinite && !source.many)
		e := ir.Event{Kind: ir.AddsMana, Player: among(you), Color: new(s.chosen(ir.Colors))}
		return events{*s.involve(&ir.Trigger{Event: e}, ir.PartyObject, source)}
	})
	event.rule("{event} using mana produced by {self}", func(s *scope, list events, p phrase[objects]) events {
		s.agree(len(list) == 1 && list[0].Event.Kind == ir.Casts && list[0].Event.Nth == 0)
		narrow(&list[0], has(ir.Funders, among(quietly(s, p).ref)))
		return list
	})
}

// Keywords.
func init() {
	rides := func(s *scope, keyword string, o objects, slot ir.Slot) ir.Trigger { // CR 702.122b, 702.171c
		s.onBattlefield(o)
		t := s.does(ir.Event{Kind: ir.Taps, Name: keyword}, ir.PartyObject)
		s.fill(t, ir.PartyOther, o, slot)
		return *t
	}
	for _, keyword := range []string{"crew", "saddle"} {
		happening.rule("<"+keyword+"> {objects}", func(s *scope, o objects) events {
			s.agree(s.form&(singular|past) != 0 && !o.many && !sameRef(o.ref, s.eventSubject()))
			return events{rides(s, keyword, o, s.role(o, true))}
		})
	}
	happening.rule("saddles {term} or crews {term}", func(s *scope, mount, vehicle objects) events {
		s.agree(s.form&singular != 0 && mount.det == indefinite && vehicle.det == indefinite && !mount.many && !vehicle.many)
		slot := s.role(s.eitherOf([]objects{mount, vehicle}), true)
		return events{rides(s, "saddle", mount, slot), rides(s, "crew", vehicle, slot)}
	})
	passiveHistory.rule("crewed by {self} {since}", func(s *scope, _ objects, p ir.Period) ir.Cond { // CR 702.122c
		return occurred(events{{Event: ir.Event{Kind: ir.Taps, Name: "crew", Object: among(self), Other: among(s.subject.ref)}}}, p)
	})
	event.rule("{self} becomes saddled for the first time each turn", func(s *scope, _ objects) events {
		return s.firstTime(events{{Event: ir.Event{Kind: ir.Performs, Name: "become saddled", Object: among(self)}}})
	})
	phasingOut := ir.Event{Kind: ir.Performs, Name: string(ir.PhaseOut), Object: among(self)}
	happening.rule("phases out", func(s *scope) events {
		s.agree(s.form&singular != 0 && s.subject.ref == self && !s.granted)
		return events{{Event: phasingOut}}
	})
	forbidden.rule("phase out", func(s *scope) []ir.Continuous {
		s.need(s.subject.ref == self && s.face.Types&mtg.Creature != 0, "it could phase out along with what it is attached to")
		return forbidding(phasingOut)
	})
	event.rule("{self} trains", func(objects) events { // CR 702.149c
		return events{{Event: ir.Event{Kind: ir.GetsCounters, Name: "training", Counter: mtg.PlusOne, Object: among(self)}}}
	})
	happening.rule("explores {term}", func(s *scope, card objects) events {
		s.agree(s.form&singular != 0 && card.head == cardHead && card.det == indefinite && !card.many && !card.placed)
		return events{*s.does(ir.Event{Kind: ir.Performs, Name: "explore", Other: s.matching(card)}, ir.PartyObject)}
	})
	event.rule("you solve {term}", func(s *scope, o objects) events { // CR 719.3a
		s.agree(o.name() == "Case")
		return events{*s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.Marks, Name: "solved", Player: among(you)}}, ir.PartyObject, o)}
	})
}
