package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Replacement effects on how a permanent enters (CR 614.1c-d, 614.12).

var (
	entryManner = newCategory[ir.Effect]("entry manner") // what follows "enters"
	entryCopy   = newCategory[ir.Amend]("entry copy")
	original    = newCategory[ir.Ref]("original")
)

// entering is the event of the subject's entering. It stays the subject until the function returned is called.
func (s *scope) entering(o objects, f form) (ir.Event, func()) {
	s.need(o.ref == self || o.det == every || o.det == several && !contains[ir.Bound](s.matching(o)), "it is not clear which entering is meant")
	s.onBattlefield(o)
	if o.ref == self {
		s.need(len(s.steps) == 0, "the source has entered already")
		s.zones, s.hasX = mtg.Anywhere, s.hasX || !s.granted && s.face.Cost.Xs() > 0 // CR 107.3m, 113.6h
	}
	o.slot = s.role(o, false)
	restore := s.about(o, f)
	return s.moves(place{}, battlefield)[0].Event, restore
}

func (s *scope) enters(o objects, manner phrase[ir.Effect], provided, except phrase[ir.Cond]) ir.Replace {
	event, restore := s.entering(o, present)
	defer restore()
	r := ir.Replace{Event: event, Do: manner.bind(s)}
	if r.Event.While = provided.bind(s); except.present() {
		r.Event.While = unless(except.bind(s))
	}
	return r
}

func (s *scope) arriving(list []arrival) (to ir.Destination) {
	for _, a := range list {
		a(&to)
	}
	s.need(!to.Attacking && !to.Transformed && !to.FaceDown && to.AttachedTo == nil, "an effect does not change entering in this way")
	return to
}

func init() {
	entryManner.rule("{arrival+} [and with {granted}]", func(s *scope, list []arrival, abilities []ir.Ability) ir.Effect {
		to := s.arriving(list)
		if abilities != nil {
			to.As = []ir.Change{ir.AddAbilities{Abilities: abilities}}
		}
		return ir.Amend{To: to}
	})
	entryManner.rule("with your choice of {counter amount;or} on it", func(options []ir.CounterAmount) ir.Effect {
		return ir.OneOf{By: you, Options: mapped(options, func(c ir.CounterAmount) ir.Effect {
			return ir.Amend{To: ir.Destination{Counters: []ir.CounterAmount{c}}}
		})}
	})
	entryManner.rule("untapped", ir.Amend{To: ir.Destination{Untapped: true}})
	entryManner.rule("{entry copy}", func(a ir.Amend) ir.Effect { return a })
	entryCopy.rule("[?tapped] as a copy of {original} [[,] except {exception}]", func(tapped bool, of ir.Ref, except []ir.Change) ir.Amend {
		return ir.Amend{To: ir.Destination{Tapped: tapped}, CopyOf: of, Except: except}
	})
	copied := func(s *scope, o objects) ir.Ref {
		s.need(!o.many, "it is a copy of several things")
		return s.pick(o, you)
	}
	original.rule("{objects}", copied)
	original.rule("any {noun}", func(s *scope, n noun) ir.Ref { return copied(s, s.some(quantity{one, one}, false, n)) })

	replacementPhrase.rule("{subject} (enter|enters) [the battlefield] {entry manner} [{duration}] [if {condition}|unless {condition}]",
		func(s *scope, o objects, manner phrase[ir.Effect], d ir.Duration, provided, except phrase[ir.Cond]) replacements {
			return replacements{[]ir.Replace{s.enters(o, manner, provided, except)}, d}
		})
	replacementPhrase.rule("if {condition}, {subject} enters {entry manner}",
		func(s *scope, c ir.Cond, o objects, manner phrase[ir.Effect]) replacements {
			s.agree(o.ref == self)
			r := s.enters(o, manner, phrase[ir.Cond]{}, phrase[ir.Cond]{})
			r.Event.While = c
			return replacements{list: []ir.Replace{r}}
		})
	replacementPhrase.rule("you may have {self} enter {entry copy}", func(s *scope, o objects, p phrase[ir.Amend]) replacements {
		event, restore := s.entering(o, infinitive)
		defer restore()
		return replacements{list: []ir.Replace{{Event: event, Optional: true, Do: p.bind(s)}}}
	})

	ability.rule("as {self} enters, {sentences}", func(s *scope, o objects, p phrase[struct{}]) []ir.Ability {
		return s.finished(s.asItEnters(o, p))
	})
	ability.rule("{self} enters {entry manner}. as it enters, {sentences}", func(s *scope, o objects, manner phrase[ir.Effect], p phrase[struct{}]) []ir.Ability {
		first := s.enters(o, manner, phrase[ir.Cond]{}, phrase[ir.Cond]{})
		a := s.asItEnters(o, p)
		a.Effects = []ir.Continuous{first, a.Effects[0]}
		return s.finished(a)
	})
	// Whether it enters depends on what is done first, so the entering is changed and not proposed anew.
	ability.rule("if {self} would enter, {instructions} instead. if you do, put {self} onto the battlefield. if you don't, put it into its owner's graveyard.",
		func(s *scope, o objects, p phrase[ir.Effect], _ objects) []ir.Ability {
			event, restore := s.entering(o, infinitive)
			restore()
			price, ok := s.perform(p).(ir.Bind)
			s.need(ok && len(s.targets) == 0, "it is not clear what must be done")
			do := seq(price, ir.If{Cond: unless(ir.Done{Slot: price.Slot}), Then: ir.Amend{To: ir.Destination{Zone: mtg.Graveyard}}})
			return s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Anywhere, Effects: []ir.Continuous{ir.Replace{Event: event, Do: do}}})
		})
	clause.rule("{subject} enters {entry manner}", func(s *scope, spell objects, manner phrase[ir.Effect]) ir.Effect {
		s.agree(spell.head == spellHead && spell.det == definite && !spell.many && spell.ref != self && !s.offered)
		change, ok := manner.bind(s).(ir.Amend)
		s.need(ok && change.CopyOf == nil && !slices.ContainsFunc(change.To.Counters, func(c ir.CounterAmount) bool { _, fixed := c.Count.(ir.Number); return !fixed }),
			"the amount could be worked out now or later")
		resolves := ir.Event{Kind: ir.Moves, To: mtg.Battlefield, Name: ir.Resolution, Other: among(spell.ref)}
		// No spell outlasts the turn.
		return ir.Apply{Effects: []ir.Continuous{ir.Replace{Event: resolves, Do: change, Once: true}}, Duration: ir.Duration{Kind: ir.EndOfTurn}}
	})
	act.rule("<enter> {entry manner}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		s.agree(s.subject.ref == self && slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "enter" }))
		return p.bind(s)
	})
	ability.rule("as {self} is turned face up, {sentences}", func(s *scope, _ objects, p phrase[struct{}]) []ir.Ability { // CR 708.11
		return s.finished(s.doneAs(ir.Event{Kind: ir.TurnsFaceUp, Object: among(self)}, p))
	})
}

// doneAs is the ability that has some instructions followed as an event happens.
func (s *scope) doneAs(event ir.Event, p phrase[struct{}]) ir.Static {
	s.afterPrologue()
	body := s.apart(func() { p.bind(s) })
	s.need(len(body.Targets) == 0, "a static ability has a target")
	return ir.Static{Text: s.text(s.at), Zones: mtg.Battlefield, Effects: []ir.Continuous{ir.Replace{Event: event, Do: body.Do}}}
}

func (s *scope) asItEnters(o objects, p phrase[struct{}]) ir.Static {
	event, restore := s.entering(o, present)
	restore()
	s.happened("enter", nil, 0)
	a := s.doneAs(event, p)
	do := a.Effects[0].(ir.Replace).Do
	s.need(!contains[ir.PutCounters](do) && !contains[ir.Attach](do) && !contains[ir.Apply](do) && !contains[ir.Tap](do) &&
		!contains[ir.Later](do), "something is done to a permanent that has not entered yet")
	a.Zones = mtg.Anywhere
	return a
}
