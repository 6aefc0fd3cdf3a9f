package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Replacement effects on how a permanent enters (CR 614.1c-d, 614.12).

var (
	entryManner = newCategory[ir.Effect]("entry manner") // what follows "enters"
	entryCopy   = newCategory[ir.Effect]("entry copy")
	original    = newCategory[objects]("original")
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

// How it enters.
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
	entryManner.rule("{arrival+} and as {shape} {kept}", func(s *scope, list []arrival, sh shape, k kept) ir.Effect {
		to := s.arriving(list)
		to.As = s.changesOf(s.becoming(sh, k))
		s.need(!contains[ir.SetSize](to), "its size would be a copiable value") // CR 707.2
		return ir.Amend{To: to}
	})
	entryManner.rule("untapped", ir.Amend{To: ir.Destination{Untapped: true}})
	entryManner.rule("{entry copy}", nil)
	entryCopy.rule("[?tapped] as a copy of {original} [[,] except {entry exception}]", func(s *scope, tapped bool, of objects, change ir.Amend) ir.Effect {
		s.need(!of.many, "it is a copy of several things")
		change.To.Tapped, change.CopyOf = tapped, s.pick(of, you)
		copied := ir.Bind{Slot: s.newSlot(), Do: change}
		if of.det == indefinite && s.nextWord() == "." {
			s.mention(of.as(bound(copied.Slot)))
		}
		return copied
	})
	original.rule("{objects}", nil)
	original.rule("any {noun}", func(s *scope, n noun) objects { return s.some(quantity{one, one}, false, n) })
	entryException := newCategory[ir.Amend]("entry exception")
	entryException.rule("{exception}", func(except []ir.Change) ir.Amend { return ir.Amend{Except: except} })
	entryException.rule("it enters {arrival} [if it's a {card type}] [(,|and|, and) {entry exception}]", // CR 707.9e-f
		func(s *scope, a arrival, only mtg.Types, rest ir.Amend) ir.Amend {
			rest.To.Counters = slices.Concat(s.countersOf(a, only), rest.To.Counters)
			return rest
		})
}

// Whole effects.
func init() {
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
	replacementPhrase.rule("you may have {self} enter {entry copy}", func(s *scope, o objects, p phrase[ir.Effect]) replacements {
		event, restore := s.entering(o, infinitive)
		defer restore()
		return replacements{list: []ir.Replace{{Event: event, Optional: true, Do: p.bind(s)}}}
	})

	ability.rule("{replacement}. otherwise, it enters {entry manner}.", func(s *scope, p phrase[replacements], manner phrase[ir.Effect]) []ir.Ability {
		effects := s.standing(p)
		r := effects[0].(ir.Replace)
		s.need(len(effects) == 1 && r.Event.To == mtg.Battlefield && r.Event.While != nil && !r.Optional && p.says("if"), `"otherwise" follows no condition`)
		r.Do, r.Event.While = ir.If{Cond: r.Event.While, Then: r.Do, Else: manner.bind(s)}, nil
		return s.staticAbility(ir.Static{Effects: []ir.Continuous{r}})
	})
	qualifierPhrase.rule("{player} already control(s)", func(s *scope, p objects) qualifier {
		s.agree(s.saidEarlier("enters") && s.saidEarlier("with"))
		controlled := controlledBy(s, p)
		return func(s *scope, n noun) noun { return controlled(s, n).with(not(is(ir.IsEntering))) }
	})

	clause.rule("{subject} enters {entry manner} [and gains {granted} {duration}]", func(s *scope, spell objects, manner phrase[ir.Effect], gains []ir.Ability, d ir.Duration) ir.Effect {
		s.agree(spell.head == spellHead && spell.det == definite && !spell.many && spell.ref != self && !s.offered)
		change, ok := manner.bind(s).(ir.Amend)
		_, rest := s.sentenceAround()
		varies := func(c ir.CounterAmount) bool { // what was spent to cast it never changes
			_, fixed := c.Count.(ir.Number)
			return !fixed && (c.Count != ir.X{} || !hasWords(rest, "mana", "spent", "to", "cast", "it"))
		}
		s.need(ok && change.CopyOf == nil && !slices.ContainsFunc(change.To.Counters, varies), "the amount could be worked out now or later")
		r := ir.Replace{Event: ir.Event{Kind: ir.Moves, To: mtg.Battlefield, Name: ir.Resolution, Other: among(spell.ref)}, Do: change, Once: true}
		if gains != nil {
			r.Event.Bind.Object = s.newSlot()
			r.After = ir.Apply{Effects: []ir.Continuous{ir.Modify{What: bound(r.Event.Bind.Object), Changes: []ir.Change{giving(gains)}}}, Duration: d}
		}
		// No spell outlasts the turn.
		return ir.Apply{Effects: []ir.Continuous{r}, Duration: ir.Duration{Kind: ir.EndOfTurn}}
	})
}

// What is done as it enters, or is turned face up.
func init() {
	ability.rule("as {self} enters, {sentences}", func(s *scope, o objects, p phrase[struct{}]) []ir.Ability {
		return s.finished(s.asItEnters(o, p))
	})
	// What sets its size as it enters is part of its copiable values (CR 208.2b).
	replacementPhrase.rule("as {self} enters, it becomes your choice of {shape;or} {kept}", func(s *scope, o objects, shapes []shape, k kept) replacements {
		event, restore := s.entering(o, present)
		defer restore()
		options := mapped(shapes, func(sh shape) ir.Effect {
			changes := s.changesOf(s.becoming(sh, k))
			s.need(k.types && contains[ir.SetSize](changes), "it does not choose a size")
			return ir.Amend{CopyOf: self, Except: changes}
		})
		return replacements{list: []ir.Replace{{Event: event, Do: ir.OneOf{By: you, Options: options}}}}
	})
	replacementPhrase.rule("as {self} enters, you may have it become a copy of {original} until end of turn [, except {exception}]",
		func(s *scope, o, of objects, except []ir.Change) replacements {
			s.need(!of.many, "it is a copy of several things")
			event, restore := s.entering(o, present)
			defer restore()
			return replacements{list: []ir.Replace{{Event: event, Optional: true, Do: ir.Amend{CopyOf: s.pick(of, you), Except: except, ThisTurn: true}}}}
		})
	act.rule("<enter> {entry manner}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		s.agree(s.subject.ref == self && slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "enter" }))
		return p.bind(s)
	})
	ability.rule("as {self} is turned face up, {sentences}", func(s *scope, _ objects, p phrase[struct{}]) []ir.Ability { // CR 708.11
		return s.finished(s.doneAs(ir.Event{Kind: ir.TurnsFaceUp, Object: among(self)}, p))
	})
}

// entrySequel adds a further sentence to the effects on how the source enters.
type entrySequel func(before []ir.Replace) []ir.Replace

func isOwnEntry(r ir.Replace) bool {
	return r.Event.Kind == ir.Moves && r.Event.To == mtg.Battlefield && sameFilter(r.Event.Object, among(self))
}

// Several sentences about how the source enters.
func init() {
	finished := func(s *scope, list ...ir.Replace) []ir.Ability {
		return s.staticAbility(ir.Static{Zones: mtg.Anywhere, Effects: replacements{list: list}.effects()})
	}
	own := func(s *scope, r replacements) []ir.Replace {
		s.agree(len(r.list) == 1 && isOwnEntry(r.list[0]) && r.until.Kind == "")
		return r.list
	}
	further := newCategory[entrySequel]("entry sequel")
	ability.rule("{replacement}. {entry sequel+}", func(s *scope, first replacements, rest []phrase[entrySequel]) []ir.Ability {
		list := own(s, first)
		for _, p := range rest {
			list = p.bind(s)(list)
		}
		return finished(s, list...)
	})
	also := func(s *scope, more ...ir.Replace) entrySequel {
		return func(before []ir.Replace) []ir.Replace {
			last := before[len(before)-1]
			s.sure(!last.Optional && (last.Event.While == nil || more[0].Event.While != nil), "it is not clear whether an earlier condition applies")
			return slices.Concat(before, more)
		}
	}
	further.rule("{replacement}.", func(s *scope, r replacements) entrySequel { return also(s, own(s, r)...) })
	further.rule("as it enters, {sentences}", func(s *scope, p phrase[struct{}]) entrySequel {
		return also(s, s.asItEnters(s.source(noun{}), p).Effects[0].(ir.Replace))
	})
	further.rule("when you do, {body}", func(s *scope, p phrase[ir.Body]) entrySequel { // CR 603.12
		return func(before []ir.Replace) []ir.Replace {
			r := before[0]
			copied, ok := r.Do.(ir.Bind)
			s.need(ok && r.Optional && len(before) == 1, "no choice comes before this")
			later := ir.Later{Once: true, Duration: forGood, Body: s.triggeredBody(p)}
			r.Do = seq(copied, ir.If{Cond: ir.Done{Slot: copied.Slot}, Then: later})
			return []ir.Replace{r}
		}
	})

	// Where it goes depends on what is done first, so the entering is changed and not proposed anew.
	type fate struct {
		done bool
		to   ir.Destination
	}
	fatePhrase := newCategory[fate]("entry fate")
	fatePhrase.rule("if you do, put ({self}|it) {destination}.", func(_ objects, to ir.Destination) fate { return fate{true, to} })
	fatePhrase.rule("if you don't, put ({self}|it) {destination}.", func(_ objects, to ir.Destination) fate { return fate{false, to} })
	ability.rule("if {self} would enter, {instructions} instead. {entry fate+}", func(s *scope, o objects, p phrase[ir.Effect], fates []fate) []ir.Ability {
		event, restore := s.entering(o, infinitive)
		restore()
		price, ok := s.perform(p).(ir.Bind)
		s.need(ok && len(fates) == 2 && fates[0].done != fates[1].done, "it does not say where the object goes in each case")
		var do ir.Effect = price
		for _, f := range fates {
			var holds ir.Cond = ir.Done{Slot: price.Slot}
			if !f.done {
				holds = unless(holds)
			}
			if !reflect.DeepEqual(f.to, ir.Destination{Zone: mtg.Battlefield}) {
				do = seq(do, ir.If{Cond: holds, Then: ir.Amend{To: f.to}})
			}
		}
		return finished(s, ir.Replace{Event: event, Do: do})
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
