package oracle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Triggered abilities that are printed or granted (CR 603).

var (
	triggerPhrase = newCategory[events]("trigger")    // with its "when", "whenever" or "at"
	recurring     = newCategory[events]("recurring")  // what follows "at the beginning of"
	chapterNumber = newCategory[int]("chapter")       // "III"
	chapterList   = newCategory[[]int]("chapters")    // "I, II"
	triggerLimit  = newCategory[int]("trigger limit") // how often each turn
)

// onceEver is the trigger limit that does not start again each turn.
const onceEver = -1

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
	two := func(s *scope, a, b phrase[events]) events { return s.anyTrigger(a, b) }
	triggerPhrase.rule("{trigger} (and|or) {trigger}", two)
	triggerPhrase.rule("(when|whenever) {event} or {event}", two).reluctantly().reluctantly().reluctantly()
	triggerPhrase.rule("(when|whenever) {event}, or {event}, or {event}", func(s *scope, a, b, c phrase[events]) events { return s.anyTrigger(a, b, c) })

	recurring.rule("{whose} {step}", (*scope).inTurnOf)
	recurring.rule("(each|the) {step}", func(s *scope, steps mtg.Steps) events { return s.inTurnOf(anyPlayer, steps) })
	recurring.rule("each of {whose} [?postcombat] main phases", func(s *scope, p objects, postcombat bool) events {
		if postcombat {
			return s.inTurnOf(p, mtg.Main2)
		}
		return s.inTurnOf(p, mtg.MainPhases)
	})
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
	triggerLimit.rule("this ability triggers only once.", onceEver)
	ability.rule("{trigger}, [if {condition},] {body} [?do this only once each turn.] [{trigger limit}]", (*scope).triggered)
	ability.rule("when {condition}, [if {condition},] {body}", func(s *scope, c ir.Cond, intervening phrase[ir.Cond], p phrase[ir.Body]) []ir.Ability { // CR 603.8
		s.agree(!contains[ir.History](c) && (intervening.present() || !startsWithIf(p))) // CR 603.4
		a := ir.Triggered{Text: s.text(s.at), State: c, If: intervening.bind(s), Body: s.triggeredBody(p)}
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

// anyTrigger joins trigger conditions. Only the source can be mentioned afterwards, since the other parties differ.
func (s *scope) anyTrigger(conditions ...phrase[events]) events {
	mentions, deeds := len(s.mentions), len(s.deeds)
	list := slices.Concat(mapped(conditions, func(p phrase[events]) events { return p.bind(s) })...)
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

// withOpponent keeps the opponent of "a land an opponent controls enters", who stays "that player" if control changes.
func (s *scope) withOpponent(list events) events {
	if len(list) != 1 || list[0].Batch != 0 {
		return list
	}
	t := list[0]
	roles := &t.Event.Bind
	controlled, role := roles.Object, &roles.Controller
	if t.Event.Kind == ir.BecomesTarget && roles.Other != 0 && roles.Player == 0 {
		controlled, role = roles.Other, &roles.Player
	}
	if controlled == 0 || t.Event.From == mtg.Battlefield { // what has left is known as it last was
		return list
	}
	for i := range s.mentions {
		if m := &s.mentions[i]; !m.byRole && sameRef(m.ref, related(ir.Controller, bound(controlled))) {
			if *role == 0 {
				*role = s.newSlot()
			}
			m.ref = bound(*role)
		}
	}
	return events{t}
}

func (s *scope) triggered(list events, intervening phrase[ir.Cond], p phrase[ir.Body], once bool, limit int) []ir.Ability {
	list = s.withOpponent(list)
	s.agree(intervening.present() || !startsWithIf(p)) // CR 603.4
	a := ir.Triggered{Text: s.text(s.at), Triggers: list, If: intervening.bind(s), PerTurn: max(limit, 0), OnlyOnce: limit == onceEver}
	for _, t := range list { // CR 107.3m
		entering := t.Event.Kind == ir.Moves && t.Event.To == mtg.Battlefield
		s.hasX = len(list) == 1 && sameFilter(t.Event.Object, among(self)) && (entering || t.Event.Kind == ir.Casts) && !s.granted &&
			(s.face.Cost.Xs() > 0 || s.face.printed("Kicker {X}"))
		if t.Event.Kind == ir.Activates && t.Event.Name == "cycling" { // CR 107.3e
			s.hasX = len(list) == 1 && sameFilter(t.Event.Object, among(self)) && !s.granted && s.face.printed("ycling {X}")
		}
	}
	if e := list[0].Event; len(list) == 1 && e.Kind == ir.Marks && e.Name == "monstrous" && sameFilter(e.Object, among(self)) && s.keepsMonstrosity() {
		s.x = measure(ir.Stat{Kind: ir.Marked, Name: monstrosity}, self)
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
