package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Delayed and reflexive triggered abilities (CR 603.7, 603.12).

var moment = newCategory[ir.Later]("moment") // "at the beginning of the next end step"

// plainBody is one effect, with no modes or targets.
func plainBody(do ir.Effect) ir.Body { return ir.Body{Modes: []ir.Mode{{Do: do}}} }

// reflexive triggers as soon as it is created.
func reflexive(b ir.Body) ir.Later { return ir.Later{Once: true, Duration: forGood, Body: b} }

// nextTime triggers once, whenever that may be.
func nextTime(list events, b ir.Body) ir.Later {
	return ir.Later{Triggers: list, Once: true, Duration: forGood, Body: b}
}

// putOff is "… at the beginning of the next end step".
func (s *scope) putOff(bind func() ir.Effect, when phrase[ir.Later]) ir.Effect {
	s.guard = delayed
	do := bind()
	later := when.bind(s)
	later.Body = plainBody(do)
	return later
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

// Moments, and what is put off until one.
func init() {
	next := func(steps mtg.Steps, whose ir.Filter) ir.Later { return nextTime(stepBegins(steps, whose), ir.Body{}) }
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
		return s.putOff(func() ir.Effect { return s.act(p) }, when)
	})
	instructions.rule("if {deed done}, {moment}, {instructions}", func(s *scope, c ir.Cond, later ir.Later, p phrase[ir.Effect]) ir.Effect {
		s.agree(!startsWithIf(p))
		s.need(!p.says("target") && !s.conjoined, "it is not clear which ability has the target")
		s.guard = delayed
		later.Body = plainBody(s.perform(p))
		s.closed = true
		return ir.If{Cond: c, Then: later}
	})
	// How many is chosen later in any case, and none is to decline.
	action.rule("may {act} {moment}", func(s *scope, p phrase[ir.Effect], when phrase[ir.Later]) ir.Effect {
		s.agree(p.says("up", "to") && !p.says("target"))
		s.need(!s.conjoined, "it is not clear what is put off")
		return s.putOff(func() ir.Effect { return s.noting(func() ir.Effect { return s.may(p) }) }, when)
	})
}

// Sentences that start with a trigger condition.
func init() {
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
	deferred.rule("when {deed done}, [if {condition},] {body}", func(s *scope, did, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		last := did.node.passage.tokens[did.node.end-1].word
		s.agree(last == "do" || last == "does" || last == "way")
		s.need(!did.says("a", "player") && !did.says("any") && !did.says("no"), "it could trigger once for each")
		happened := s.cameAbout(did.bind(s))
		creates := slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "create" && readsSlot(happened, d.slot) })
		then := rest(s, reflexive(ir.Body{}), c, p)
		s.need(!creates || !reads(then, func(slot ir.Slot) bool { return readsSlot(happened, slot) }),
			"if an effect makes several tokens, it could trigger once or for each") // CR 603.12a
		return ir.If{Cond: happened, Then: then}
	})
	deferred.rule("when {condition}, {body}", func(s *scope, c phrase[ir.Cond], p phrase[ir.Body]) ir.Effect {
		s.agree(c.node.passage.tokens[c.node.end-1].word == "way" && !startsWithIf(p))
		done := c.bind(s)
		s.need(!s.happensSeveralTimes(done), "it could trigger once for each")
		s.leansOn = nil
		s.compared(done, p.says)
		return ir.If{Cond: done, Then: rest(s, reflexive(ir.Body{}), phrase[ir.Cond]{}, p)}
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

// cameAbout is what "when you do" asks, given what "if you do" would. To set about drawing satisfies "if" (CR 118.12), but a
// reflexive ability needs the draws themselves (CR 603.12).
func (s *scope) cameAbout(attempted ir.Cond) ir.Cond {
	done, _ := attempted.(ir.Done)
	for _, d := range s.deeds {
		if draw, ok := d.do.(ir.Draw); ok && d.slot == done.Slot {
			count, fixed := draw.Count.(ir.Number)
			s.need(fixed, "it is not clear how many cards must have been drawn")
			return atLeast(ir.Result{Slot: d.slot}, count.N)
		}
	}
	return attempted
}
