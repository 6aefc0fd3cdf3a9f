package oracle

import (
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
		rest := s.standingBody(more)
		if r.Instead {
			r.Do = seq(r.Do, rest)
		} else {
			r.After, r.Together = seq(r.After, rest), r.Event.Kind == ir.Damages && r.Event.Object == nil
		}
		return s.staticAbility(ir.Static{Effects: []ir.Continuous{r}})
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
	prospectPhrase.rule("{player} would mill one or more cards", func(s *scope, p objects) prospect {
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.Performs, Name: "mill", AtLeast: 1}}, ir.PartyPlayer, p)
		return prospect{Event: s.ofAmount(t, "mill")[0].Event}
	})
	prospectPhrase.rule("{player} would draw {number} or more cards", func(s *scope, p objects, n int) prospect { // CR 121.2a
		t := s.involve(&ir.Trigger{Event: ir.Event{Kind: ir.IsToDraw, AtLeast: n}}, ir.PartyPlayer, p)
		return prospect{Event: s.ofAmount(t, "draw")[0].Event}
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
