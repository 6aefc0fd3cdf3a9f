package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Particular things that cards ask of the past.

func init() {
	historyTally.rule("time(s) {objects} (has|'s) {happening} {since}", func(s *scope, o objects, h phrase[events], p ir.Period) ir.Amount {
		s.need(o.det == definite && !o.many, "it is not one object")
		list := s.recall(o, participle, h)
		s.need(list[0].Event.Kind == ir.Attacks, "one time could be several events")
		return s.tallied(list, p, ir.TallyEvents)
	})
	history.rule("wasn't {passive history}", func(s *scope, p phrase[ir.Cond]) ir.Cond {
		s.agree(s.subject.det == definite && !s.subject.many)
		return unless(p.bind(s))
	})
	qualifierPhrase.rule("drawn this turn", func(s *scope) qualifier {
		slot := s.newSlot()
		draws := ir.History{Event: ir.Event{Kind: ir.Draws, Object: among(bound(slot))}, Period: ir.ThisTurn, Tally: ir.TallyEvents}
		return func(s *scope, n noun) noun {
			s.agree(n.head == cardHead && n.zones == mtg.Hand)
			return n.with(ir.Where{Slot: slot, Cond: atLeast(draws, 1)})
		}
	})
	happening.rule("<be> exiled under {whose} control", func(s *scope, p objects) events {
		s.agree(s.subject.head == permanentHead)
		list := s.moves(battlefield, place{zones: mtg.Exile})
		narrow(&list[0], has(ir.Controller, s.matching(p)))
		return list
	})
	happening.rule("<enter> the battlefield face down under {whose} control", func(s *scope, p objects) events {
		list := s.moves(place{}, battlefield)
		narrow(&list[0], and(is(ir.IsFaceDown), has(ir.Controller, s.matching(p))))
		return list
	})

	// What is said of the permanents has no pronoun, since it is judged before anything is done.
	asCast := func(s *scope, a ir.Amount) ir.Amount {
		s.need(s.face.isSpell() && !s.granted && s.keyword == "" && s.guard != delayed && !contains[ir.Bound](a), "it is not known once the spell has been cast")
		return ir.AsCast{Of: a}
	}
	state.rule("controlled a {simple noun} as you cast this spell", func(s *scope, n noun) ir.Cond {
		s.agree(s.subject.ref == you && n.head == permanentHead && !n.plural)
		return atLeast(asCast(s, ir.Count{Of: s.counted(false, n.with(has(ir.Controller, among(you))))}), 1)
	})
	amount.rule("the {superlative} {stat} among {simple noun} you controlled as you cast this spell", func(s *scope, fold ir.Fold, stat ir.Stat, n noun) ir.Amount {
		s.agree(n.head == permanentHead && n.plural)
		return asCast(s, nonNegative(ir.Measure{Fold: fold, Stat: stat, Of: s.counted(false, n.with(has(ir.Controller, among(you))))}))
	})

	// The spell itself is among those that are counted, unless it is a copy or another player cast it.
	fact.rule("you've cast another spell named {name} this game", func(s *scope, name string) ir.Cond {
		s.need(name == s.face.Name && s.face.isSpell() && !s.granted, "only a spell's own name is recorded")
		itself := s.indicator(youCast(s, objects{}.as(self), place{}))
		return ir.Compare{A: measure(ir.Stat{Kind: ir.NamesakesCast, Name: name}, you), Op: ir.Greater, B: itself}
	})
	ability.rule("{static}. if you cast it any time a sorcery couldn't have been cast, "+
		"the controller of the permanent it becomes sacrifices it at the beginning of the next {step}.", func(s *scope, a ir.Static, step mtg.Steps) []ir.Ability {
		flash, _ := a.Effects[0].(ir.Rule)
		s.need(flash.Kind == ir.CastWithFlash && sameFilter(flash.Other, among(self)) && a.If == nil && !s.granted, "the spell does not give itself flash")
		resolves := ir.Event{Kind: ir.Moves, Name: ir.Resolution, Other: among(self), To: mtg.Battlefield, Bind: ir.Roles{Object: s.newSlot()}}
		it := bound(resolves.Bind.Object)
		sacrifice := ir.Move{By: related(ir.Controller, it), Verb: ir.Sacrifice, What: it, To: toGraveyard}
		later := nextTime(stepBegins(step, nil), plainBody(sacrifice))
		hasty := fits(self, and(is(ir.WasCast), timesPaid(ir.OwnFlash)))
		return append(s.staticAbility(a), s.onTheStack(hasty, ir.Replace{Event: resolves, Do: ir.Amend{}, After: later})...)
	})
}
