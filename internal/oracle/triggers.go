package oracle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Triggered abilities: printed, delayed and reflexive.

var (
	triggerPhrase = newCategory[events]("trigger")    // with its "when", "whenever" or "at"
	recurring     = newCategory[events]("recurring")  // what follows "at the beginning of"
	moment        = newCategory[ir.Later]("moment")   // "at the beginning of the next end step"
	chapterNumber = newCategory[int]("chapter")       // "III"
	chapterList   = newCategory[[]int]("chapters")    // "I, II"
	triggerLimit  = newCategory[int]("trigger limit") // how often each turn
)

func stepBegins(steps mtg.Steps, whose ir.Filter) events {
	return events{{Event: ir.Event{Kind: ir.StepBegins, Steps: steps, Player: whose}}}
}

// inTurnOf is a step of some player's, who becomes "that player".
func (s *scope) inTurnOf(p objects, steps mtg.Steps) events {
	list := stepBegins(steps, s.matching(p))
	list[0].Event.Bind.Player = s.role(p, false)
	return list
}

var anyPlayer = objects{noun: noun{head: playerHead}, det: every, many: true}

func init() {
	triggerPhrase.rule("(when|whenever) {event}", nil)
	triggerPhrase.rule("at the beginning of {recurring}", nil)
	triggerPhrase.rule("(at|at the) end of combat [on {whose} turn]", func(s *scope, p objects) events {
		if p.det == 0 {
			return stepBegins(mtg.EndCombat, nil)
		}
		return s.inTurnOf(p, mtg.EndCombat)
	})
	triggerPhrase.rule("{trigger} (and|or) {trigger}", (*scope).anyTrigger)
	triggerPhrase.rule("(when|whenever) {event} or {event}", (*scope).anyTrigger).reluctantly().reluctantly().reluctantly()

	recurring.rule("{whose} {step}", (*scope).inTurnOf)
	recurring.rule("(each|the) {step}", func(s *scope, steps mtg.Steps) events { return s.inTurnOf(anyPlayer, steps) })
	recurring.rule("each of your main phases", stepBegins(mtg.MainPhases, among(you)))
	recurring.rule("each of your postcombat main phases", stepBegins(mtg.Main2, among(you)))
	recurring.rule("{whose} second main phase", func(s *scope, p objects) events { // CR 505.1b
		list := s.inTurnOf(p, mtg.MainPhases)
		list[0].Event.Nth = 2
		return list
	})
	recurring.rule("the {step} of {player}", func(s *scope, steps mtg.Steps, p objects) events { return s.inTurnOf(p, steps) })
	recurring.rule("combat on {whose} turn", func(s *scope, p objects) events { return s.inTurnOf(p, mtg.BeginCombat) })
	recurring.rule("each combat", stepBegins(mtg.BeginCombat, nil))

	triggerLimit.rule("this ability triggers only once each turn.", 1)
	triggerLimit.rule("this ability triggers only twice each turn.", 2)
	ability.rule("{trigger}, [if {condition},] {body} [?do this only once each turn.] [{trigger limit}]", (*scope).triggered)
	ability.rule("when {condition}, {body}", func(s *scope, c ir.Cond, p phrase[ir.Body]) []ir.Ability { // CR 603.8
		s.agree(!contains[ir.History](c))
		a := ir.Triggered{Text: s.text(s.at), State: c, Body: s.triggeredBody(p)}
		a.Zones = cmp.Or(s.zones, mtg.Battlefield)
		return s.finished(a)
	}).reluctantly().reluctantly().reluctantly()

	word(chapterNumber, "chapter", func(t token) (int, bool) {
		n := slices.Index(strings.Fields("I II III IV V VI"), t.text) + 1
		return n, n > 0
	})
	chapterList.rule("{chapter} [, {chapters}]", func(n int, rest []int) []int { return append([]int{n}, rest...) })
	ability.rule("{chapters} — {body}", func(s *scope, chapters []int, b ir.Body) []ir.Ability {
		s.need(s.face.is(mtg.Saga) && !s.granted, "only a Saga has chapters")
		return s.finished(ir.Triggered{Text: s.text(s.at), Zones: mtg.Battlefield, Chapters: chapters, Body: b})
	})
}

// anyTrigger joins two trigger conditions. Only the source can be mentioned afterwards, since the other parties differ.
func (s *scope) anyTrigger(a, b phrase[events]) events {
	mentions, deeds := len(s.mentions), len(s.deeds)
	list := slices.Concat(a.bind(s), b.bind(s))
	if movesAlike(list) { // or else either one, if both make the same move
		list[0].Event.Bind.Object = list[1].Event.Bind.Object
		return list
	}
	for i := mentions; i < len(s.mentions); i++ {
		if m := &s.mentions[i]; m.ref != self {
			m.ref = bound(neverFilled)
			m.weak = m.weak || follows(list, ir.Haunted) // "other" is other than the source in both cases
		}
	}
	s.deeds = s.deeds[:deeds]
	return list
}

func (s *scope) triggeredBody(p phrase[ir.Body]) ir.Body {
	s.need(len(s.targets) == 0 || s.guard == delayed, "a trigger condition has a target")
	s.afterPrologue()
	return p.bind(s)
}

func startsWithIf[T any](p phrase[T]) bool { return p.node.passage.tokens[p.node.start].word == "if" }

func (s *scope) triggered(list events, intervening phrase[ir.Cond], p phrase[ir.Body], once bool, limit int) []ir.Ability {
	s.agree(intervening.present() || !startsWithIf(p)) // CR 603.4
	a := ir.Triggered{Text: s.text(s.at), Triggers: list, If: intervening.bind(s), PerTurn: limit}
	for _, t := range list { // CR 107.3m
		entering := t.Event.Kind == ir.Moves && t.Event.To == mtg.Battlefield
		s.hasX = len(list) == 1 && sameFilter(t.Event.Object, among(self)) && (entering || t.Event.Kind == ir.Casts) && !s.granted &&
			(s.face.Cost.Xs() > 0 || s.face.printed("Kicker {X}"))
		if t.Event.Kind == ir.Activates && t.Event.Name == "cycling" { // CR 107.3e
			s.hasX = len(list) == 1 && sameFilter(t.Event.Object, among(self)) && !s.granted && s.face.printed("ycling {X}")
		}
	}
	if test, _ := a.If.(ir.Compare); isSettled(test.A) && intervening.says("or", "more") && !s.hasQuantity() {
		s.compared(a.If, p.says)
	}
	s.astray = !slices.ContainsFunc(list, func(t ir.Trigger) bool {
		e := t.Event
		return !sameFilter(e.Object, among(self)) || (e.Kind != ir.Moves || e.To != 0) && e.Name != "cycling"
	})
	if a.Body = s.triggeredBody(p); once {
		a.Body = s.onlyOnce(a.Body)
	}
	inspect(a.Body, func(n any) { // CR 120.10
		r, _ := n.(ir.Result)
		s.need(!r.Excess || r.Slot != list[0].Event.Bind.Amount || list[0].Event.Object == nil, "excess damage is that of all sources together")
	})
	var abilities []ir.Ability
	for len(list) > 0 { // each condition works from its own zone (CR 113.6k)
		a.Zones, a.Triggers = s.zoneOf(list[0].Event), nil
		list = slices.DeleteFunc(slices.Clone(list), func(t ir.Trigger) bool {
			here := s.zoneOf(t.Event) == a.Zones
			if here {
				a.Triggers = append(a.Triggers, t)
			}
			return here
		})
		abilities = append(abilities, s.finished(a)...)
	}
	s.need(limit == 0 && !once || len(abilities) == 1, "a limit is shared between zones")
	return abilities
}

// zoneOf is where the source must be for an event to trigger its ability (CR 113.6).
func (s *scope) zoneOf(e ir.Event) mtg.Zones {
	subject := e.Object
	if described, ok := subject.(ir.And); ok {
		subject = described.Of[0]
	}
	switch {
	case e.Kind == ir.Moves && sameFilter(subject, among(related(ir.Host, self))): // CR 113.6m
		s.need(s.zones&^mtg.Graveyard == 0, "an Aura whose host has left can be found only in the graveyard") // CR 400.7f
		return mtg.Battlefield
	case sameFilter(subject, among(haunted)): // CR 702.55c
		return mtg.Exile
	case !sameFilter(subject, among(self)):
	case e.Kind == ir.Casts:
		return mtg.Stack
	case e.Kind == ir.Activates && e.Name == "cycling":
		return mtg.Anywhere
	case e.Kind != ir.Moves:
	case e.Verb == ir.Discard:
		return mtg.Hand
	case e.Verb == ir.Sacrifice || e.From == mtg.Battlefield:
		return mtg.Battlefield
	case e.From == mtg.Graveyard && e.To != mtg.Battlefield: // CR 603.10a
		return mtg.Graveyard
	default:
		return cmp.Or(e.To, e.From)
	}
	return cmp.Or(s.zones, mtg.Battlefield)
}

// happensSeveralTimes reports whether "a card is discarded this way" could be true of several cards (CR 603.12a).
func (s *scope) happensSeveralTimes(c ir.Cond) bool {
	return !strings.Contains(s.text(s.at), " or more ") && reads(c, func(slot ir.Slot) bool {
		return slices.ContainsFunc(s.deeds, func(d deed) bool { return d.slot == slot && d.what != nil && d.what.many })
	})
}

// isParticular reports whether a filter names its objects, and does not just describe them.
func isParticular(f ir.Filter) bool {
	described, _ := f.(ir.And)
	_, named := f.(ir.Among)
	return named || slices.ContainsFunc(described.Of, isParticular)
}

// Delayed and reflexive triggers.
func init() {
	next := func(steps mtg.Steps, whose ir.Filter) ir.Later {
		return ir.Later{Triggers: stepBegins(steps, whose), Once: true, Duration: ir.Duration{Kind: ir.Forever}}
	}
	moment.rule("at the beginning of the next {step}", func(steps mtg.Steps) ir.Later { return next(steps, nil) })
	moment.rule("at the beginning of {whose} next {step}", func(s *scope, p objects, steps mtg.Steps) ir.Later {
		s.need(p.det == definite && !p.many, "it is not one player")
		return next(steps, among(p.ref))
	})
	moment.rule("at the beginning of the next turn's {step}", func(steps mtg.Steps) ir.Later {
		later := next(steps, nil)
		later.NextTurn = true
		return later
	})
	moment.rule("at end of combat", next(mtg.EndCombat, nil))
	moment.rule("at the beginning of the {step} on your next turn", func(steps mtg.Steps) ir.Later {
		later := next(steps, among(you))
		later.NextTurn, later.Duration = true, ir.Duration{Kind: ir.ThroughNext, Who: you, Steps: mtg.Cleanup}
		return later
	})
	moment.rule("at the beginning of the next combat phase this turn", func() ir.Later {
		later := next(mtg.BeginCombat, nil)
		later.Duration.Kind = ir.EndOfTurn
		return later
	})

	action.rule("{act} {moment}", func(s *scope, p phrase[ir.Effect], when phrase[ir.Later]) ir.Effect {
		s.need(!s.conjoined && !s.offering, "it is not clear what is put off")
		s.guard = delayed
		do := s.act(p)
		later := when.bind(s)
		later.Body = ir.Body{Modes: []ir.Mode{{Do: do}}}
		return later
	})
	instructions.rule("if {deed done}, {moment}, {instructions}", func(s *scope, c ir.Cond, later ir.Later, p phrase[ir.Effect]) ir.Effect {
		s.agree(!startsWithIf(p))
		s.need(!p.says("target") && !s.conjoined, "it is not clear which ability has the target")
		s.guard = delayed
		later.Body = ir.Body{Modes: []ir.Mode{{Do: s.perform(p)}}}
		s.closed = true
		return ir.If{Cond: c, Then: later}
	})
	// How many is chosen later in any case, and none is to decline.
	action.rule("may {act} {moment}", func(s *scope, p phrase[ir.Effect], when phrase[ir.Later]) ir.Effect {
		s.agree(p.says("up", "to") && !p.says("target"))
		s.need(!s.conjoined, "it is not clear what is put off")
		s.guard = delayed
		do := s.noting(func() ir.Effect { return s.may(p) })
		later := when.bind(s)
		later.Body = ir.Body{Modes: []ir.Mode{{Do: do}}}
		return later
	})
	// No spell is cast before the game begins, so each player's first is their next.
	ability.rule("you may reveal {self} from your opening hand. if you do, when each {noun} casts their first {noun} of the game, {body}",
		func(s *scope, _ objects, who, what noun, p phrase[ir.Body]) []ir.Ability {
			s.agree(who.head == playerHead)
			each := ir.ForEach{Over: s.refOf(s.every(false, who)), Slot: s.newSlot()}
			restore := s.about(s.mention(player(bound(each.Slot))), present)
			cast := s.doesTo([]ir.Event{{Kind: ir.Casts}}, s.some(quantity{one, one}, false, what))
			restore()
			each.Do = ir.Later{Triggers: cast, Once: true, Duration: ir.Duration{Kind: ir.Forever}, Body: s.triggeredBody(p)}
			return s.finished(ir.Opening{Text: s.text(s.at), Do: ir.May{Who: you, Do: seq(ir.Show{What: self}, each)}})
		})
	rest := func(s *scope, later ir.Later, intervening phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		s.agree(intervening.present() || !startsWithIf(p))
		later.If = intervening.bind(s)
		for i := range s.deeds {
			s.deeds[i].known = true
		}
		guard := s.guard
		s.guard = delayed
		later.Body = s.triggeredBody(p)
		s.guard = guard
		s.mentions, s.deeds, s.closed = nil, nil, true
		return later
	}
	// The sentences after a delayed trigger's first are part of it, to the end of the paragraph.
	deferred := newCategory[ir.Effect]("deferred")
	deferred.rule("{moment}, [if {condition},] {body}", rest)
	deferred.rule("when {player} (do|does), [if {condition},] {body}", func(s *scope, who objects, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		done := s.whetherDone(who)
		return ir.If{Cond: done, Then: rest(s, ir.Later{Once: true, Duration: ir.Duration{Kind: ir.Forever}}, c, p)}
	})
	deferred.rule("when {condition}, {body}", func(s *scope, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		s.agree(c.node.passage.tokens[c.node.end-1].word == "way" && !startsWithIf(p))
		done := c.bind(s)
		s.need(!s.happensSeveralTimes(done), "it could trigger once for each")
		s.leansOn = nil
		s.compared(done, p.says)
		return ir.If{Cond: done, Then: rest(s, ir.Later{Once: true, Duration: ir.Duration{Kind: ir.Forever}}, phrase[ir.Cond]{}, p)}
	})
	deferred.rule("when you search your library this way, {body}", func(s *scope, p phrase[ir.Body]) ir.Effect {
		done := s.searchedLibrary(yourself, yourself)
		return ir.If{Cond: done, Then: rest(s, ir.Later{Once: true, Duration: ir.Duration{Kind: ir.Forever}}, phrase[ir.Cond]{}, p)}
	})
	thisTurn := ir.Duration{Kind: ir.EndOfTurn}
	watching := func(once bool) any {
		return func(s *scope, list events, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
			_, after, _ := strings.Cut(s.text(p.node), ". ")
			s.sure(!strings.Contains(strings.ToLower(after), "target "), "it is not clear which ability has the target")
			s.sure(!strings.HasPrefix(after, "When") || strings.HasPrefix(after, "When you do"), "it is not clear which ability creates the second trigger")
			// CR 603.7b: it would trigger each time, but one object moves only once.
			s.need(!once || isParticular(list[0].Event.Object) && list[0].Event.Kind == ir.Moves, "it could trigger once or each time")
			return rest(s, ir.Later{Triggers: list, Once: once, Duration: thisTurn}, c, p)
		}
	}
	deferred.rule("when {event} this turn, [if {condition},] {body}", watching(true))
	deferred.rule("whenever {event} this turn, [if {condition},] {body}", watching(false))
	deferred.rule("when you next {happening} this turn, [if {condition},] {body}", func(s *scope, h phrase[events], c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		s.clause++
		return rest(s, ir.Later{Triggers: s.happenings(yourself, present, h), Once: true, Duration: thisTurn}, c, p)
	})
	deferred.rule("{duration}, whenever {event}, [if {condition},] {body}", func(s *scope, d ir.Duration, list events, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		return rest(s, ir.Later{Triggers: list, Duration: d}, c, p)
	})
	sentence.rule("{deferred}", func(s *scope, p phrase[ir.Effect]) struct{} {
		targets := len(s.targets)
		s.add(s.say(func() ir.Effect { return p.bind(s) }), targets)
		return struct{}{}
	})
}
