package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What has happened is asked with the same event patterns that triggers use, in the past tense.

var (
	history        = newCategory[ir.Cond]("history")         // about the subject: "attacked this turn"
	passiveHistory = newCategory[ir.Cond]("passive history") // "dealt damage by this creature this turn"
	historyTally   = newCategory[ir.Amount]("history tally")
	since          = newCategory[ir.Period]("since")
)

const countedApart = "events of several kinds could be counted together or apart"

// recall binds a happening about the past. Nothing in it is mentioned.
func (s *scope) recall(subject objects, f form, p phrase[events]) events {
	mentions, deeds, attacker := slices.Clone(s.mentions), slices.Clone(s.deeds), s.attacker
	list := s.happenings(subject, f, p)
	s.mentions, s.deeds, s.attacker = mentions, deeds, attacker
	for _, t := range list {
		s.need(t.Event.While == nil, "the past does not record what else was so")
	}
	return list
}

// occurred is the condition that some events have happened, in the number or amount that they ask for.
func occurred(list events, p ir.Period) ir.Cond {
	return either(mapped(list, func(t ir.Trigger) ir.Cond {
		h, least := ir.History{Event: t.Event, Period: p, Tally: ir.TallyEvents}, 1
		switch {
		case t.Event.AtLeast > 0:
			least, h.Tally, h.Event.AtLeast = t.Event.AtLeast, ir.TallyAmount, 0
		case t.Batch > 1:
			least, h.Tally = t.Batch, ir.TallyObjects
		}
		return atLeast(h, least)
	})...)
}

// occurredTo says what happened to, or was done by, a subject. What "an opponent" did, one and the same opponent did.
func (s *scope) occurredTo(o objects, f form, p phrase[ir.Cond]) ir.Cond {
	if o.head == playerHead {
		return s.quantified(o, f, func() ir.Cond { return p.bind(s) })
	}
	s.need(o.det == definite && !o.many || o.det == indefinite, "it could mean some of them or all")
	defer s.about(o, f)()
	c := p.bind(s)
	inspect(c, func(n any) {
		h, _ := n.(ir.History)
		s.need(h.Tally != ir.TallyAmount || o.det == definite || o.many, "the amount is that of one object, and not of all together")
	})
	return c
}

func (s *scope) tallied(list events, p ir.Period, tally ir.Tally) ir.Amount {
	s.need(len(list) == 1 && list[0].Batch <= 1 && list[0].Event.AtLeast == 0, "it is not one kind of event that is counted")
	return ir.History{Event: list[0].Event, Period: p, Tally: tally}
}

// doneTo is the events in which a player did any of some things to objects.
func (s *scope) doneTo(who objects, perfect bool, verbs []phrase[ir.Event], o objects) events {
	mentions, f := slices.Clone(s.mentions), past
	if perfect {
		f = participle
	}
	if sameRef(who.ref, bound(who.slot)) { // "that player" is known already, and no part for each event to fill
		who.slot = 0
	}
	defer s.about(who, f)()
	list := s.doesTo(mapped(verbs, func(p phrase[ir.Event]) ir.Event { return p.bind(s) }), o)
	s.mentions = mentions
	return list
}

// earlierThan describes what was cast or played before something. A land may have had a new timestamp since, and must then
// be left out as other than itself.
func earlierThan(ref ir.Ref, other bool) ir.Filter {
	order := ir.Stat{Kind: ir.Timestamp}
	var f ir.Filter = ir.Measures{Stat: order, Op: ir.Less, Bound: measure(order, ref)}
	if other {
		f = and(f, not(among(ref)))
	}
	return f
}

// The whole game.
func init() {
	historyTally.rule("time(s) {objects} ('s|has) been cast from the command zone this game", func(s *scope, o objects) ir.Amount {
		return s.statOf(o, ir.Stat{Kind: ir.CommanderCasts})
	})
	turnsBegun := ir.Stat{Kind: ir.TurnsBegun}
	fact.rule("it's your {ordinal,or} turn of the game", func(list []int) ir.Cond {
		nth := func(n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(turnsBegun) }
		return both(during(mtg.WholeTurn, among(you)), fits(you, or(mapped(list, nth)...)))
	})
	fact.rule("you have yet to cast a spell", fits(you, comparison{ir.Equal, zero}.of(ir.Stat{Kind: ir.SpellsCast}))).inPrelude()
	historyTally.rule("time(s) {player} ('ve|has|have) cast (a|your|their) commander from the command zone this game", func(s *scope, p objects) ir.Amount {
		s.agree(!s.says("your") && p.ref != you || !s.says("their") && p.ref == you)
		return s.playerStat(p, ir.Stat{Kind: ir.CommanderCasts})
	})
}

// Whether it has happened.
func init() {
	since.rule("this turn", ir.ThisTurn)
	since.rule("this combat", ir.ThisCombat)
	since.rule("last turn", ir.LastTurn)

	didAny := func(s *scope, f form, list []phrase[events], p ir.Period) ir.Cond {
		s.need(len(list) == 1 || batchOf(s.subject) <= 1, countedApart)
		return either(mapped(list, func(h phrase[events]) ir.Cond {
			some := s.recall(s.subject, f, h)
			s.need(len(some) == 1 || some[0].Batch <= 1, countedApart)
			return occurred(some, p)
		})...)
	}
	history.rule("{happening,or} {since}", func(s *scope, list []phrase[events], p ir.Period) ir.Cond { return didAny(s, s.form, list, p) })
	history.rule("(has|have|'ve|'s) {happening,or} {since}", func(s *scope, list []phrase[events], p ir.Period) ir.Cond {
		s.agree(s.form == past)
		return didAny(s, participle, list, p)
	})
	history.rule("[?has|have|'ve] {happening} and {happening} {since}", func(s *scope, perfect bool, a, b phrase[events], p ir.Period) ir.Cond {
		s.agree(s.form == past && s.subject.head == playerHead)
		f := past
		if perfect {
			f = participle
		}
		return both(didAny(s, f, []phrase[events]{a}, p), didAny(s, f, []phrase[events]{b}, p))
	}).reluctantly().reluctantly()
	history.rule("(hasn't|haven't) {happening,or} {since}", func(s *scope, list []phrase[events], p ir.Period) ir.Cond {
		return unless(didAny(s, participle, list, p))
	})
	history.rule("didn't {happening,or} {since}", func(s *scope, list []phrase[events], p ir.Period) ir.Cond {
		return unless(didAny(s, infinitive, list, p))
	})
	passiveHistory.rule("dealt {damage} [by {objects}] {since}", func(s *scope, e ir.Event, by objects, p ir.Period) ir.Cond {
		e.Other = among(s.subject.ref)
		if by.det != 0 {
			e.Object = s.matching(by)
		}
		return occurred(events{{Event: e}}, p)
	})

	fact.rule("{subject} {history}", func(s *scope, o objects, p phrase[ir.Cond]) ir.Cond { return s.occurredTo(o, past, p) })
	fact.rule("no {noun} {history}", func(s *scope, n noun, p phrase[ir.Cond]) ir.Cond {
		return unless(s.occurredTo(objects{noun: n, det: indefinite, min: one, max: one}, past, p))
	})
	fact.rule("no spells were cast {since}", func(p ir.Period) ir.Cond { // the first turn has no last turn
		return both(occurred(stepBegins(mtg.WholeTurn, nil), p), unless(occurred(events{{Event: ir.Event{Kind: ir.Casts}}}, p)))
	})
	history.rule("had {objects} {happening} {since}", func(s *scope, o objects, h phrase[events], p ir.Period) ir.Cond {
		s.agree(s.subject.head == playerHead)
		list := s.recall(o, infinitive, h)
		s.need(refersTo(list, s.subject.ref), "it does not say what the player had to do with it")
		return occurred(list, p)
	})
	history.rule("had {objects} put into {place} [from {origin}] {since}", func(s *scope, o objects, to, from place, p ir.Period) ir.Cond {
		s.agree(s.subject.head == playerHead && to.whose != nil && sameRef(to.whose.ref, s.subject.ref) && o.det == indefinite)
		mentions := slices.Clone(s.mentions)
		defer s.about(o, past)()
		list := s.moves(from, to)
		s.mentions = mentions
		return occurred(list, p)
	})
	history.rule("('ve|has|have) {transitive} both {term} and {term} {since}", func(s *scope, verb phrase[ir.Event], a, b objects, p ir.Period) ir.Cond {
		did := func(o objects) ir.Cond { return occurred(s.doneTo(s.subject, true, []phrase[ir.Event]{verb}, o), p) }
		return both(did(a), did(b))
	})
	happening.rule("{transitive} more than one {noun}", func(s *scope, e ir.Event, n noun) events {
		s.agree(s.form&(past|participle) != 0 && !n.plural)
		n.plural = true
		return s.doesTo([]ir.Event{e}, s.some(quantity{num(2), nil}, false, n))
	})
	happening.rule("<be> warped", func(s *scope) events { // CR 702.185c
		s.agree(s.form == past && s.subject.head == spellHead)
		t := s.does(ir.Event{Kind: ir.Casts}, ir.PartyObject)
		narrow(t, timesPaid("warp"))
		return events{*t}
	})
	fact.rule("you haven't added mana with this ability this turn", ir.Compare{A: ir.Resolutions{AddedMana: true}, Op: ir.Equal, B: zero})
}

// How often.
func init() {
	// "Creatures that died this turn" are not there to be counted, so this reading wins over the relative clause.
	historyTally.rule("[?other] {noun} that {happening} {since}", func(s *scope, other bool, n noun, h phrase[events], p ir.Period) ir.Amount {
		s.agree(n.head != playerHead)
		list := s.recall(s.every(other, n), past, h)
		// "Creatures you control that entered this turn" are, and only those that you still control count.
		s.agree(!n.controlledNow || slices.ContainsFunc(list, func(t ir.Trigger) bool { return t.Event.From == mtg.Battlefield }))
		if roles := list[0].Event.Bind; roles.Other != 0 && (roles.Object == 0 || roles.Other < roles.Object) { // the subject has the first slot
			return s.tallied(list, p, ir.TallyOthers)
		}
		return s.tallied(list, p, ir.TallyObjects)
	})
	historyTally.rule("[?other] {simple noun} {player} had {happening} {since}", func(s *scope, other bool, n noun, who objects, h phrase[events], p ir.Period) ir.Amount {
		s.agree(n.head == permanentHead && who.det == definite && !who.many)
		list := s.recall(s.every(other, n), infinitive, h)
		s.need(list[0].Event.Kind == ir.Moves && refersTo(list, who.ref), "it does not say what the player had to do with it")
		return s.tallied(list, p, ir.TallyObjects)
	})
	historyTally.rule("{simple noun} {player} ['ve|has|have] attacked {since}", func(s *scope, n noun, who objects, p ir.Period) ir.Amount {
		s.agree(n.head == playerHead && who.det == definite && !who.many)
		return ir.History{Event: ir.Event{Kind: ir.Attacks, Player: among(who.ref), Other: n.filter()}, Period: p, Tally: ir.TallyOthers}
	})
	historyTally.rule("[?other] {noun} {player} [?'ve|has|have] {transitive,or} [before {objects}] {since}",
		func(s *scope, other bool, n noun, who objects, perfect bool, verbs []phrase[ir.Event], limit objects, p ir.Period) ir.Amount {
			s.need(who.det != indefinite, "it does not say which player")
			if limit.det != 0 {
				s.need(limit.det == definite && !limit.many && n.head == spellHead, "it is not one spell that others come before")
				n, other = n.with(earlierThan(limit.ref, other)), false
			}
			list := s.doneTo(who, perfect, verbs, s.every(other, n))
			if list[0].Event.Kind == ir.Taps { // which can happen to one object again
				return s.tallied(list, p, ir.TallyObjects)
			}
			return s.tallied(list, p, ir.TallyEvents)
		})
	historyTally.rule("[?other] {noun} cast {since}", func(s *scope, other bool, n noun, p ir.Period) ir.Amount {
		s.agree(n.head == spellHead)
		return ir.History{Event: castPattern(ir.Event{Kind: ir.Casts, Object: s.every(other, n).filter()}), Period: p, Tally: ir.TallyEvents}
	})

	historyTally.rule("{simple noun} {player} ['ve|has|have] created {since}", func(s *scope, n noun, who objects, p ir.Period) ir.Amount {
		s.agree(slices.Contains(n.words, "token") && who.det == definite && !who.many)
		return ir.History{Event: ir.Event{Kind: ir.Creates, Player: among(who.ref), Object: n.description()}, Period: p, Tally: ir.TallyAmount}
	})

	historyTally.rule("{simple noun} put into {place} [from {origin}] {since}", func(s *scope, n noun, to, from place, p ir.Period) ir.Amount {
		s.agree(to.zones == mtg.Graveyard && to.whose != nil && to.whose.det == definite)
		mentions := slices.Clone(s.mentions)
		defer s.about(s.every(false, n), past)()
		list := s.moves(from, to)
		s.mentions = mentions
		return s.tallied(list, p, ir.TallyEvents)
	})

	// A player descends when a permanent card is put into their graveyard (CR 700.11).
	descents := func(who ir.Ref, p ir.Period) ir.Amount {
		card := and(is(ir.IsCard), hasType(mtg.PermanentTypes), has(ir.Owner, among(who)))
		return ir.History{Event: ir.Event{Kind: ir.Moves, Object: card, To: mtg.Graveyard}, Period: p, Tally: ir.TallyEvents}
	}
	history.rule("descended {since}", func(s *scope, p ir.Period) ir.Cond { return atLeast(descents(s.actor(), p), 1) })
	historyTally.rule("time(s) you descended {since}", func(p ir.Period) ir.Amount { return descents(you, p) })
}

// Which time it is.
func init() {
	nth := func(negated bool) any {
		return func(s *scope, place int, n noun, who objects, perfect bool, verb phrase[ir.Event]) ir.Cond {
			it := s.subject.ref
			if it == self && n.head == spellHead && !s.face.isSpell() && !s.granted && s.saidBefore("enters", ",", "if") {
				it = related(ir.FormerSpell, self)
			}
			s.need(who.det == definite && !who.many && it != self, "it is not something that one player has just played")
			times := func(f ir.Filter) ir.Amount {
				list := s.doneTo(who, perfect, []phrase[ir.Event]{verb}, s.every(false, n.with(f)))
				s.need(list[0].Event.Kind == ir.Casts || list[0].Event.Kind == ir.PlaysLand, "only spells and lands are counted in order")
				return s.tallied(list, ir.ThisTurn, ir.TallyEvents)
			}
			c := both(atLeast(times(among(it)), 1), ir.Compare{A: times(earlierThan(it, true)), Op: ir.Equal, B: num(place - 1)})
			if negated {
				return unless(c)
			}
			return c
		}
	}
	const ranked = " the {ordinal} {noun} {player} [?'ve|has|have] {transitive} this turn"
	state.rule("(is|'s|was)"+ranked, nth(false))
	state.rule("(isn't|wasn't)"+ranked, nth(true))
	// What was first when the ability triggered still is when it resolves, so the condition is part of the event. Counters
	// that the permanent got while it did not fit the description count too.
	event.rule("{event}, if it's the first time {counters} have been put on {objects} this turn", func(s *scope, list events, stat ir.Stat, o objects) events {
		t := list[0]
		e := &t.Event
		s.agree(len(list) == 1 && (t.Batch == 0 || t.Per == ir.PartyObject) && !t.Apiece && e.Kind == ir.GetsCounters && e.Player == nil && e.Nth == 0)
		s.need(e.Counter == stat.Counter && sameRef(o.ref, bound(e.Bind.Object)), "the condition is about other counters")
		e.Object, e.Nth, e.PerObject, e.While = nil, 1, true, both(fits(o.ref, e.Object), e.While)
		return events{t}
	})
}

// How much.
func init() {
	measured := func(s *scope, tally ir.Tally, stat ir.Stat, things ir.Amount) ir.Amount {
		h, _ := things.(ir.History)
		e := h.Event
		s.agree(!s.says("times") && (e.Kind == ir.Casts || e.Kind == ir.Moves && (e.From == mtg.Battlefield || e.Verb == ir.Sacrifice)))
		s.need(stat.Kind != ir.Counters, "it is not clear when it is measured")
		h.Tally, h.Stat = tally, &stat
		return h
	}
	amount.rule("the total {stat} of {history tally}", func(s *scope, stat ir.Stat, things ir.Amount) ir.Amount {
		return measured(s, ir.TallySum, stat, things)
	})
	amount.rule("the greatest {stat} among {history tally}", func(s *scope, stat ir.Stat, things ir.Amount) ir.Amount {
		return measured(s, ir.TallyGreatest, stat, things)
	})
	amount.rule("the [total] [amount of] {damage} [already] dealt to {anyone} {since}", func(s *scope, e ir.Event, to objects, p ir.Period) ir.Amount {
		s.agree(e.AtLeast == 0)
		e.Other = among(s.refOf(to))
		return ir.History{Event: e, Period: p, Tally: ir.TallyAmount}
	})
	life := func(kind ir.EventKind) any {
		return func(s *scope, who objects, p ir.Period) ir.Amount {
			return ir.History{Event: ir.Event{Kind: kind, Player: among(s.refOf(who))}, Period: p, Tally: ir.TallyAmount}
		}
	}
	amount.rule("the [total] [amount of] life {player} ['ve|has|have] gained {since}", life(ir.GainsLife))
	amount.rule("the [total] [amount of] life {player} ['ve|has|have] lost {since}", life(ir.LosesLife))
	amount.rule("the total life lost by {player} {since}", life(ir.LosesLife))
	forEach.rule("1 life {player} ['ve|has|have] gained {since}", life(ir.GainsLife))
	forEach.rule("1 life {player} ['ve|has|have] lost {since}", life(ir.LosesLife))
}
