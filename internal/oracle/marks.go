package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Suspects (CR 701.60).
func init() {
	adjective.rule("suspected", kind{filter: marked(ir.Suspected)})
	act.rule("<suspect> {objects}", func(s *scope, o objects) ir.Effect {
		s.need(s.actor() == you, "another player suspects")
		return s.affected("suspect", ir.Mark{What: s.permanents(o), Name: ir.Suspected, Value: one}, o, 0)
	})
	suspecting := ir.Event{Kind: ir.Marks, Name: ir.Suspected, AtLeast: 1}
	happening.rule("<suspect> {permanents}", func(s *scope, o objects) events {
		s.afterTheFact()
		return events{*s.involve(s.does(suspecting, ir.PartyPlayer), ir.PartyObject, o)}
	})
	forbidden.rule("become suspected", func(s *scope) []ir.Continuous {
		e := s.ofSubject(ir.Marks, nil)
		e.Name = ir.Suspected
		return forbidding(e)
	})
	cleared := func(s *scope, o objects) ir.Effect {
		s.onBattlefield(o)
		return s.did("clear", ir.Mark{What: s.refOf(o), Name: ir.Suspected, Value: zero})
	}
	act.rule("(is|'s|are|'re|<become>) no longer suspected", func(s *scope) ir.Effect { return cleared(s, s.subject) })
}

// Sectors (CR 702.158).
func init() {
	act.rule("{act} in the sector of your choice", func(s *scope, p phrase[ir.Effect]) ir.Effect { // CR 702.158d
		s.imperative()
		notes := len(s.notes)
		e, groups := unbind(quietly(s, p)), 0
		s.notes = s.notes[:notes]
		inspect(e, func(n any) { _, described := n.(ir.All); groups += btoi(described) })
		s.need(groups == 1 && !contains[ir.Pick](e), "it is not clear what is in the sector")
		return s.did("choose between", ir.OneOf{By: you, Options: mapped(ir.Sectors, func(sector string) ir.Effect {
			return rewrite(e, func(a ir.All) ir.All { return ir.All{Filter: and(a.Filter, marked(sector))} })
		})})
	})
	clause.rule("creatures in each sector can be blocked {duration} only by creatures in the same sector", func(s *scope, d ir.Duration) ir.Effect {
		return s.applying(forbidding(mapped(ir.Sectors, func(sector string) ir.Event {
			return ir.Event{Kind: ir.GetsBlocked, Object: marked(sector), Other: not(marked(sector))}
		})...), d)
	})
}

// The words that time travel and Classes need.
func init() {
	act.rule("add time counters to some things that are waiting and take them from others", func(s *scope) ir.Effect { // CR 701.56a
		time, more := s.counterNamed("time"), s.newSlot()
		waiting := and(or(
			and(in(mtg.Battlefield), has(ir.Controller, among(you))),
			and(in(mtg.Exile), has(ir.Owner, among(you)), ir.HasKeyword{Keyword: "suspend"}), // CR 702.62b
		), hasAtLeast(counters(time), 1))
		return seq(
			ir.Bind{Slot: more, Do: ir.PutCounters{By: you, On: ir.Pick{By: you, From: all(waiting), Min: zero}, Counter: time, Count: one}},
			ir.RemoveCounters{By: you, From: ir.Pick{By: you, From: all(waiting, not(among(bound(more)))), Min: zero}, Counter: time, Count: one},
		)
	}).inPrelude()

	manaUse.rule("[to] gain a class level", ir.Event{Kind: ir.Activates, Name: "class level"}) // CR 716.2c
}
