package oracle

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Replacement effects (CR 614): what would happen, in the words of a trigger, and a remedy for it. The same sentence is
// a static ability without a duration, and an instruction with one.

// replacements are the effects of one sentence, and the duration that it gives, if any.
type replacements struct {
	list  []ir.Replace
	until ir.Duration
}

// prospect is an event that would happen.
type prospect struct {
	ir.Event
	until    ir.Duration
	together bool // no source of damage is named
}

// remedy finishes a replacement effect that so far has only its event.
type remedy func(s *scope, r *ir.Replace)

var (
	replacementPhrase = newCategory[replacements]("replacement")
	prospectPhrase    = newCategory[prospect]("prospect")
	remedyPhrase      = newCategory[remedy]("remedy")
	newAmount         = newCategory[func(ir.Amount) ir.Amount]("new amount") // "twice that many"
)

func (r replacements) effects() []ir.Continuous {
	return mapped(r.list, func(r ir.Replace) ir.Continuous { return r })
}

// standing is replacements as a static ability's effects.
func (s *scope) standing(p phrase[replacements]) []ir.Continuous {
	notes := len(s.notes)
	r := p.bind(s)
	s.agree(r.until.Kind == "" && s.duration == nil && len(s.steps) == 0)
	s.need(len(s.notes) == notes && !slices.ContainsFunc(r.list, func(r ir.Replace) bool { return r.Once || r.Shield != nil }),
		"a static ability is chosen for, or used up")
	if e := r.list[0].Event; e.Kind == ir.Moves && e.From != mtg.Battlefield && e.Verb == "" && sameFilter(e.Object, among(self)) {
		s.zones = mtg.Anywhere // CR 113.6
	}
	return r.effects()
}

// establish is replacements as an instruction. The parties to their events mean nothing to the sentences that follow.
func (s *scope) establish(p phrase[replacements]) ir.Effect {
	return s.noting(func() ir.Effect {
		mentions, deeds, zones, attacker := slices.Clone(s.mentions), slices.Clone(s.deeds), s.zones, s.attacker
		slots := ir.Slot(s.slots)
		r := p.bind(s)
		noted := bindings(s.notes)
		isParty := func(slot ir.Slot) bool {
			return slot > slots && !s.isTarget(bound(slot)) && !slices.Contains(noted, slot)
		}
		for _, m := range s.mentions {
			if b, ok := m.ref.(ir.Bound); m.ref == self || ok && b.Slot > slots && !isParty(b.Slot) {
				m.party, m.secondary = false, false
				mentions = append(mentions, m)
			}
		}
		s.deeds, s.zones, s.attacker = deeds, zones, attacker
		for i := range r.list {
			e := &r.list[i].Event
			s.need(e.Kind != ir.Moves || e.To != mtg.Battlefield || !sameFilter(e.Object, among(self)), "the source has entered already")
			s.need(r.until.Kind != "" || s.duration != nil || staysInPlay(*e), "it does not say how long the effect lasts")
			*e = rewrite(*e, func(f ir.Filter) ir.Filter { // "its controller" is whoever that is now
				a, _ := f.(ir.Among)
				if rel, ok := a.Ref.(ir.Related); ok && (rel.Relation == ir.Host || rel.Relation == ir.Controller) && !reads(rel, isParty) {
					return among(s.note(objects{}, rel).ref)
				}
				return f
			})
		}
		s.mentions = mentions
		return s.did("replace", ir.Apply{Effects: r.effects(), Duration: s.lasts(r.until)})
	})
}

// staysInPlay reports whether an event is a certain permanent's leaving the battlefield, which happens only once.
func staysInPlay(e ir.Event) bool {
	a, _ := e.Object.(ir.Among)
	_, certain := a.Ref.(ir.Bound)
	return certain && e.Kind == ir.Moves && e.From == mtg.Battlefield
}

// party is what an event's party is called, if it is one thing.
func party(f ir.Filter, slot ir.Slot) ir.Ref {
	if slot != 0 {
		return bound(slot)
	}
	if both, ok := f.(ir.And); ok {
		f = both.Of[0]
	}
	a, _ := f.(ir.Among)
	return a.Ref
}

func (s *scope) remedied(p prospect, cure phrase[remedy]) ir.Replace {
	r := ir.Replace{Event: p.Event}
	conjoined, offered := s.conjoined, s.offered
	s.conjoined, s.offered = false, false
	defer s.about(yourself, infinitive)()
	s.clause++
	cure.bind(s)(s, &r)
	s.conjoined, s.offered = conjoined, offered
	r.Together = p.together && r.After != nil
	s.need(!p.together || !r.Instead || !contains[ir.Move](r.Do) && !contains[ir.Create](r.Do) && !contains[ir.Action](r.Do),
		"the damage from several sources would be replaced at once")
	return r
}

// Whole effects.
func init() {
	continuous.rule("{replacement}", (*scope).standing)
	clause.rule("{replacement}", func(s *scope, p phrase[replacements]) ir.Effect {
		s.agree(!s.offered)
		return s.establish(p)
	})
	ability.rule("{replacement}. {sentences}", func(s *scope, p phrase[replacements], more phrase[struct{}]) []ir.Ability {
		effects := s.standing(p)
		r := effects[0].(ir.Replace)
		s.need(len(effects) == 1 && !r.Optional && (r.Event.Kind != ir.Moves || r.Event.To != mtg.Battlefield), "it is not clear when the rest is done")
		s.afterPrologue()
		rest := s.apart(func() { more.bind(s) })
		s.need(len(rest.Targets)+len(s.targets) == 0, "a static ability has a target")
		if r.Instead {
			r.Do = seq(r.Do, rest.Do)
		} else {
			r.After, r.Together = seq(r.After, rest.Do), r.Event.Kind == ir.Damages && r.Event.Object == nil
		}
		return s.finished(ir.Static{Text: s.text(s.at), Zones: cmp.Or(s.zones, mtg.Battlefield), Effects: []ir.Continuous{r}})
	})

	// A sentence that goes on with what the first has begun is part of the same choice.
	ability.rule("if {prospect}, you may instead {sentence} {sentence}", func(s *scope, p prospect, first, second phrase[struct{}]) []ir.Ability {
		s.agree(p.Kind == ir.Draws && p.until.Kind == "" && sameFilter(p.Player, among(you)))
		s.afterPrologue()
		body := s.apart(func() {
			first.bind(s)
			second.bind(s)
			s.need(len(s.steps) == 2 && readsOutcome(s.steps[1], s.steps[0]), "it is not clear when the rest is done")
		})
		s.need(len(body.Targets) == 0, "a static ability has a target")
		return s.staticAbility(ir.Static{Effects: []ir.Continuous{ir.Replace{Event: p.Event, Instead: true, Optional: true, Do: body.Do}}})
	})

	state.rule("(don't|doesn't) {verb done} {census} this way", func(s *scope, verb phrase[string], c census) ir.Cond {
		defer s.about(s.subject, infinitive)()
		return unless(s.foundAmong(c, s.doneBy(s.subject, verb.bind(s))))
	})
	replacementPhrase.rule("if {prospect}, {remedy}", func(s *scope, p prospect, cure phrase[remedy]) replacements {
		return replacements{[]ir.Replace{s.remedied(p, cure)}, p.until}
	})
	replacementPhrase.rule("the next time {prospect}, {remedy}", func(s *scope, p prospect, cure phrase[remedy]) replacements {
		r := s.remedied(p, cure)
		r.Once = true
		return replacements{[]ir.Replace{r}, p.until}
	})
}

// What would happen.
func init() {
	prospectPhrase.rule("{subject} would {happening}", func(s *scope, o objects, h phrase[events]) prospect {
		o, still := s.chosenSource(o)
		o.placed = o.placed && o.det != definite // it may have moved since it was described
		list := s.happenings(o, infinitive, h)
		s.need(len(list) == 1, "several kinds of event are replaced")
		e := list[0].Event
		s.need(e.Nth == 0 && (list[0].Batch == 0 || e.Kind == ir.GetsCounters || e.Kind == ir.Damages && batchOf(o) == 0), "several events are replaced as one")
		if e.From == mtg.Battlefield {
			s.onBattlefield(o)
		}
		s.agree(still == nil || e.Kind == ir.Damages && o.head != playerHead)
		if e.Object = and(e.Object, still); e.Kind == ir.Draws && e.Object == is(ir.IsCard) {
			s.forget(bound(e.Bind.Object))
			e.Object, e.Bind.Object = nil, 0
		}
		return prospect{Event: e, together: e.Kind == ir.Damages && e.Object == nil}
	})
	prospectPhrase.rule("{damage} would be dealt to {anyone} [by {objects}]", func(s *scope, e ir.Event, to, by objects) prospect {
		t := s.involve(s.involve(&ir.Trigger{Event: e}, ir.PartyOther, to), ir.PartyObject, by)
		return prospect{Event: s.ofAmount(t, "deal")[0].Event, together: by.det == 0}
	})
	countersPut := func(s *scope, stat ir.Stat, o objects, byEffect bool) prospect {
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter, ByEffect: byEffect}}, ir.PartyObject, o)
		return prospect{Event: s.ofAmount(t, "put")[0].Event}
	}
	prospectPhrase.rule("one or more {counters} would be put on {anyone}", func(s *scope, stat ir.Stat, o objects) prospect {
		return countersPut(s, stat, o, false)
	})
	prospectPhrase.rule("an effect would put one or more {counters} on {anyone}", func(s *scope, stat ir.Stat, o objects) prospect {
		return countersPut(s, stat, o, true)
	})
	tokensMade := func(byEffect bool) any {
		return func(s *scope, n noun, yours bool) prospect {
			s.agree(n.plural && slices.Contains(n.words, "token"))
			t := &ir.Trigger{Event: ir.Event{Kind: ir.Creates, Object: n.description(), ByEffect: byEffect}}
			if yours {
				t.Event.Player = among(you)
			}
			return prospect{Event: s.ofAmount(t, "create")[0].Event}
		}
	}
	prospectPhrase.rule("one or more {simple noun} would be created [?under your control]", tokensMade(false))
	prospectPhrase.rule("an effect would create one or more {simple noun} [?under your control]", tokensMade(true))
	prospectPhrase.rule("{player} would mill one or more cards", func(s *scope, p objects) prospect {
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.Performs, Name: "mill", AtLeast: 1}}, ir.PartyPlayer, p)
		return prospect{Event: s.ofAmount(t, "mill")[0].Event}
	})
	prospectPhrase.rule("{player} would draw {number} or more cards", func(s *scope, p objects, n int) prospect { // CR 121.2a
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.IsToDraw, AtLeast: n}}, ir.PartyPlayer, p)
		return prospect{Event: s.ofAmount(t, "draw")[0].Event}
	})
	act.rule("<draw> that many cards plus {number}", func(s *scope, n int) ir.Effect {
		s.agree(s.nextWord() == "instead")
		return s.did("draw", ir.Draw{By: s.actor(), Count: plus(s.thatMuch(), num(n))})
	})
	prospectPhrase.rule("{prospect} and {condition}", func(p prospect, c ir.Cond) prospect {
		p.While = both(p.While, c)
		return p
	})
	prospectPhrase.rule("{prospect} {duration}", func(s *scope, p prospect, d ir.Duration) prospect {
		s.agree(p.until.Kind == "")
		p.until = d
		return p
	})
	prospectPhrase.rule("{prospect} (while {condition}|during {period})", func(p prospect, c, when ir.Cond) prospect {
		p.While = both(p.While, c, when)
		return p
	})

	simpleNoun.rule("card or token", noun{head: mixedHead, filters: []ir.Filter{or(is(ir.IsCard), is(ir.IsToken))}, options: []string{"card", "token"}})
	headWord.rule("permanent, spell, or card not on the battlefield", noun{
		head: mixedHead, filters: []ir.Filter{or(in(mtg.Battlefield), is(ir.IsSpell), is(ir.IsCard))}, options: []string{"permanent", "spell", "card"},
	})
	fact.rule("{whose} library has no cards in it", func(s *scope, p objects) ir.Cond {
		s.need(p.det == definite && !p.many, "it is not one player")
		return ir.Compare{A: ir.Count{Of: all(in(mtg.Library), has(ir.Owner, among(p.ref)))}, Op: ir.Equal, B: zero}
	})
}

// Remedies.
func init() {
	remedyPhrase.rule("instead {instructions}", func(p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) { s.substitute(r, s.insteadOfEvent(p)) }
	})
	remedyPhrase.rule("{instructions} instead [?of putting it anywhere else] [and {instructions}]",
		func(p phrase[ir.Effect], anywhere bool, more phrase[ir.Effect]) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(!anywhere || r.Event.Kind == ir.Moves && r.Event.To == 0)
				e := s.insteadOfEvent(p)
				if may, ok := unbind(e).(ir.May); ok && may.Who == you && may.Else == nil && !more.present() {
					r.Optional, e = true, may.Do
				}
				s.need(!contains[ir.May](e), "it is not clear what happens if the player declines")
				if more.present() {
					e = seq(e, s.insteadOfEvent(more))
				}
				s.substitute(r, e)
			}
		})
	remedyPhrase.rule("you may instead {actions}", func(p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) { r.Optional = true; s.substitute(r, s.insteadOfEvent(p)) }
	})
	remedyPhrase.rule("[?you may] skip that draw instead", func(optional bool) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Draws && sameFilter(r.Event.Player, among(you)))
			r.Optional, r.Instead, r.Do = optional, true, seq()
		}
	})

	nothing := func(kind ir.EventKind) any {
		return func(p phrase[objects]) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(r.Event.Kind == kind && sameRef(p.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
				r.Instead, r.Do = true, seq()
			}
		}
	}
	remedyPhrase.rule("{player} skips that draw instead", nothing(ir.Draws))
	remedyPhrase.rule("{player} gains no life instead", nothing(ir.GainsLife))
	remedyPhrase.rule("instead {player} skips that draw and {instructions}", func(who phrase[objects], p phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Draws && sameRef(who.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
			r.Instead, r.Do = true, s.insteadOfEvent(p)
		}
	})

	newAmount.rule("twice that many", func() func(ir.Amount) ir.Amount { return func(a ir.Amount) ir.Amount { return times(num(2), a) } })
	newAmount.rule("{number} times that many", func(n int) func(ir.Amount) ir.Amount {
		return func(a ir.Amount) ir.Amount { return times(num(n), a) }
	})
	newAmount.rule("that many plus {number}", func(n int) func(ir.Amount) ir.Amount {
		return func(a ir.Amount) ir.Amount { return plus(a, num(n)) }
	})
	sameCounters := newCategory[mtg.Counter]("same counters")
	sameCounters.rule("{counter}", nil)
	sameCounters.rule("(of those counters|of each of those kinds of counters)", mtg.Counter(0))
	recounted := func(change func(ir.Amount) ir.Amount, kind mtg.Counter, on phrase[objects]) remedy {
		return func(s *scope, r *ir.Replace) {
			e := r.Event
			s.agree(e.Kind == ir.GetsCounters && e.Counter == kind && sameRef(on.bind(s).ref, party(e.Object, e.Bind.Object)))
			r.Do = ir.Amend{Amount: change(ir.Result{Slot: e.Bind.Amount})}
		}
	}
	remedyPhrase.rule("{new amount} {same counters} are put on {anyone} instead", recounted)
	remedyPhrase.rule("that many {counter} minus {number} are put on {anyone} instead", func(kind mtg.Counter, n int, on phrase[objects]) remedy {
		return recounted(func(a ir.Amount) ir.Amount { return ir.Calc{Op: ir.Minus, A: a, B: num(n)} }, kind, on)
	})
	remedyPhrase.rule("(it puts|put) {new amount} {same counters} on {anyone} instead", recounted)
	remedyPhrase.rule("{player} put(s) half that many {same counters} on {anyone} instead {rounding}",
		func(who phrase[objects], kind mtg.Counter, on phrase[objects], op ir.Arithmetic) remedy {
			return func(s *scope, r *ir.Replace) {
				s.agree(sameRef(who.bind(s).ref, party(r.Event.Player, r.Event.Bind.Player)))
				s.clause++
				recounted(func(a ir.Amount) ir.Amount { return ir.Calc{Op: op, A: a, B: num(2)} }, kind, on)(s, r)
			}
		})
	prospectPhrase.rule("you would put one or more {counters} on {objects} or on yourself", func(s *scope, stat ir.Stat, o objects) prospect {
		s.onBattlefield(o)
		n := noun{head: mixedHead, zones: mtg.Battlefield, options: []string{"permanent", "player"}}.with(or(s.matching(o), among(you)))
		t := &ir.Trigger{Event: ir.Event{Kind: ir.GetsCounters, Counter: stat.Counter, Player: among(you)}}
		return prospect{Event: s.ofAmount(s.involve(t, ir.PartyObject, s.some(quantity{one, one}, false, n)), "put")[0].Event}
	})
	remedyPhrase.rule("({new amount} of those tokens are created|it creates {new amount} of those tokens) instead",
		func(a, b func(ir.Amount) ir.Amount) remedy {
			if a == nil {
				a = b
			}
			return func(s *scope, r *ir.Replace) {
				s.agree(r.Event.Kind == ir.Creates)
				r.Do = ir.Amend{Amount: a(ir.Result{Slot: r.Event.Bind.Amount})}
			}
		})
	lifeSize.rule("that much life plus {number}", func(s *scope, n int) ir.Amount { return plus(s.thatMuch(), num(n)) })
	energySize.rule("that many plus {number} {E}", func(s *scope, n int) ir.Amount { return plus(s.thatMuch(), num(n)) })
}

func unbind(e ir.Effect) ir.Effect {
	if b, ok := e.(ir.Bind); ok {
		return b.Do
	}
	return e
}

// insteadOfEvent binds what is done in an event's place. It is no part of the sentences around it.
func (s *scope) insteadOfEvent(p phrase[ir.Effect]) ir.Effect {
	base, timed, endless, d := s.base, s.timed, s.endless, s.duration
	s.base, s.duration = len(s.steps), nil
	e := s.perform(p)
	s.base, s.timed, s.endless, s.duration = base, timed, endless, d
	return e
}

// substitute makes e happen instead. If e is the same event in another form, the event is changed and not dropped, so
// that it stays simultaneous with others and keeps its cause (CR 614.6).
func (s *scope) substitute(r *ir.Replace, e ir.Effect) {
	if r.Event.Kind == ir.Creates {
		s.need(!r.Optional || r.Event.Bind.Amount != 0, "there would be a choice for each token")
		r.Do = s.tokensInstead(&r.Event, e)
		return
	}
	event, steps := r.Event, []ir.Effect{e}
	if list, ok := e.(ir.Seq); ok {
		steps = list.Steps
	}
	for i, step := range steps {
		if change, ok := amendment(event, unbind(step)); ok {
			if event.Verb == ir.Counter || event.Verb == ir.Destroy { // it is moved, but not in that manner
				r.Instead, r.Do = true, e
				return
			}
			if r.Do = seq(seq(steps[:i]...), change); i+1 < len(steps) {
				r.After = seq(steps[i+1:]...)
			}
			return
		}
	}
	s.need(event.Kind != ir.Moves || event.Verb == ir.Destroy && !regenerates(e), "it does not say where the object goes")
	s.need(event.Kind != ir.Damages || !contains[ir.Deal](e), "the new damage would not be of the same kind")
	r.Instead, r.Do = true, e
}

// regenerates reports whether an effect creates a regeneration shield, which is not to regenerate at once (CR 701.19b).
func regenerates(e ir.Effect) (found bool) {
	inspect(e, func(n any) {
		alter, _ := n.(ir.Alter)
		found = found || alter.How == ir.Regenerate
	})
	return found
}

func amendment(event ir.Event, e ir.Effect) (ir.Amend, bool) {
	switch e := e.(type) {
	case ir.Move:
		same := event.Kind == ir.Moves && e.Verb == ir.Put && e.Until == nil && sameRef(e.What, party(event.Object, event.Bind.Object))
		e.To.RandomOrder, e.To.ByMover = false, false // it is one card
		return ir.Amend{To: e.To}, same && e.To.Zone != mtg.Battlefield
	case ir.ChangeLife:
		same := event.Kind == ir.GainsLife && e.How == ir.Gain || event.Kind == ir.LosesLife && e.How == ir.Lose
		return ir.Amend{Amount: e.Amount}, same && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.Draw:
		return ir.Amend{Amount: e.Count}, event.Kind == ir.IsToDraw && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.Action:
		same := event.Kind == ir.Performs && e.Name == event.Name && e.Amount != nil && e.Object == nil
		return ir.Amend{Amount: e.Amount}, same && sameRef(e.By, party(event.Player, event.Bind.Player))
	case ir.PutCounters:
		same := event.Kind == ir.GetsCounters && e.Counter == event.Counter && e.Like == nil && e.Also == nil
		return ir.Amend{Amount: e.Count}, same && sameRef(e.On, party(event.Object, event.Bind.Object))
	}
	return ir.Amend{}, false
}

// Skipping (CR 614.10).
func init() {
	skipped := newCategory[mtg.Steps]("skipped")
	skipped.rule("untap step(s)", mtg.Untap)
	skipped.rule("upkeep step(s)", mtg.Upkeep)
	skipped.rule("draw step(s)", mtg.Draw)
	skip := func(steps mtg.Steps, whose ir.Filter) ir.Replace {
		return ir.Replace{Event: ir.Event{Kind: ir.StepBegins, Steps: steps, Player: whose}, Instead: true, Do: seq()}
	}
	continuous.rule("skip your {skipped}", func(steps mtg.Steps) []ir.Continuous { return []ir.Continuous{skip(steps, among(you))} })
	continuous.rule("{player} skip(s) their {skipped}", func(s *scope, p objects, steps mtg.Steps) []ir.Continuous {
		return []ir.Continuous{skip(steps, s.matching(p))}
	})
	act.rule("<skip> {own next} {skipped}", func(s *scope, _ struct{}, steps mtg.Steps) ir.Effect {
		each := s.newSlot()
		r := skip(steps, among(bound(each)))
		r.Once = true
		return s.did("skip", ir.ForEach{Over: s.actor(), Slot: each, Do: ir.Apply{Effects: []ir.Continuous{r}, Duration: ir.Duration{Kind: ir.Forever}}})
	})
}
