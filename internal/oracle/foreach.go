package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Instructions that are given for each of several things (CR 608.2f).

func init() {
	instructions.rule("for each [?other] {noun}, {instructions}", func(s *scope, other bool, n phrase[noun], p phrase[ir.Effect]) ir.Effect {
		described := n.bind(s)
		s.agree(!described.plural)
		s.clause++
		if described.head == playerHead && p.says("target") {
			return s.forEachPlayer(s.every(other, described), p)
		}
		return s.forEach(ir.ForEach{}, s.every(other, described), func(objects) ir.Effect { return s.perform(p) })
	}).reluctantly()
	instructions.rule("for each of {term}, {instructions}", func(s *scope, o objects, p phrase[ir.Effect]) ir.Effect {
		s.need(o.many && o.det != indefinite, `"each of" needs several things`)
		s.clause++
		return s.forEach(ir.ForEach{}, o, func(objects) ir.Effect { return s.perform(p) })
	}).reluctantly()
	instructions.rule("for each {each}, {instructions}", (*scope).forEachCounted).reluctantly().reluctantly()

	for _, relation := range []ir.Relation{ir.Controller, ir.Owner} {
		clause.rule("the "+string(relation)+" of each ({noun}|of {term}) {actions}", func(s *scope, n noun, o objects, p phrase[ir.Effect]) ir.Effect {
			if o.det == 0 {
				s.agree(!n.plural)
				o = s.every(false, n)
			}
			s.agree(o.many && o.det != indefinite && o.head != playerHead)
			s.clause, s.offered = s.clause+1, false
			return s.forEach(ir.ForEach{}, o, func(each objects) ir.Effect {
				return s.predicate(s.mention(player(related(relation, each.ref))), singular, p)
			})
		}).reluctantly()
	}

	rider.rule("each of those tokens fights a different one of those {simple noun}", func(s *scope, n noun) struct{} {
		d := s.onlyDeed("create")
		create, _ := unbind(s.lastStep()).(ir.Create)
		counted, ok := create.Count.(ir.Count)
		s.need(ok && n.plural && n.types == mtg.Creature && len(n.filters) == 1 && s.saidBefore("for", "each", "creature"), "no token is made for each of some creatures")
		foes := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: counted.Of}}
		size := ir.Count{Of: bound(foes.Slot)}
		fighters := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: ir.Pick{By: you, From: bound(d.slot), Min: size, Max: size}}}
		each := ir.ForEach{Over: bound(fighters.Slot), Slot: s.newSlot(), Earlier: s.newSlot()}
		foe := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: ir.Pick{
			By: you, From: all(among(bound(foes.Slot)), not(among(bound(each.Earlier)))), Min: one, Max: one,
		}}}
		each.Do = seq(foe, ir.Fight{A: bound(each.Slot), B: bound(foe.Slot)})
		s.steps[len(s.steps)-1] = seq(foes, s.lastStep(), fighters, each)
		return struct{}{}
	})
}

// Players who act in turn (CR 101.4).
func init() {
	starting := newCategory[ir.ForEach]("starting")
	starting.rule("starting with you", ir.ForEach{First: you})
	starting.rule("starting with the next opponent in turn order", ir.ForEach{First: you, Next: true})
	inTurn := func(s *scope, e ir.ForEach, n noun, p phrase[ir.Effect]) ir.Effect {
		s.agree(n.head == playerHead && !n.plural)
		s.clause, s.offered = s.clause+1, false
		return s.forEach(e, s.every(false, n), func(each objects) ir.Effect { return s.predicate(each, singular, p) })
	}
	clause.rule("{starting}, each {head} {actions}", inTurn)
	clause.rule("each {head} {starting} {actions}", func(s *scope, n noun, e ir.ForEach, p phrase[ir.Effect]) ir.Effect { return inTurn(s, e, n, p) })
	act.rule("<pay> any amount of mana", func(s *scope) ir.Effect {
		s.agree(s.saidEarlier("starting"))
		n := s.newSlot()
		return s.did("pay mana", ir.ChooseX{By: s.actor(), Slot: n, Do: ir.PayMana{By: s.actor(), Mana: generic(1), Times: ir.Result{Slot: n}}})
	})
	amount.rule("the total amount of mana paid this way", func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed("pay mana").slot} })
	qualifierPhrase.rule("that hasn't been chosen", func(s *scope) qualifier {
		s.need(s.earlier != 0, "no choices are made one after another")
		return restrict(not(among(bound(s.earlier))))
	})
}

// forEach binds what is done for each of some things.
func (s *scope) forEach(e ir.ForEach, o objects, bind func(each objects) ir.Effect) ir.Effect {
	s.sure(o.det != definite || !slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "destroy" && sameRef(o.ref, bound(d.slot)) }),
		"it could be all that were to be destroyed, or those that were")
	before, outer := s.mark(), s.earlier
	e.Over, e.Earlier = s.refOf(o), s.newSlot()
	o = s.oneByOne(o)
	e.Slot, s.earlier, s.iterated = o.slot, e.Earlier, append(slices.Clip(s.iterated), o.slot)
	e.Do, s.earlier = bind(o.as(bound(o.slot)).single()), outer
	s.need(len(s.targets) == before.targets, targetForEach)
	for _, m := range s.mentions[min(before.mentions, len(s.mentions)):] {
		for i := range s.mentions {
			if group := &s.mentions[i]; sameRef(m.ref, bound(e.Slot)) && sameRef(group.ref, e.Over) {
				group.zones |= m.zones
			}
		}
	}
	s.afterSeveral(before, e)
	if e.First != nil {
		return e
	}
	if !readsSlot(e.Do, e.Slot) {
		if scaled := multiple(e.Do, ir.Count{Of: e.Over}); scaled != nil {
			return scaled
		}
	}
	steps := slices.DeleteFunc(slices.Clone(stepsOf(e.Do)), func(step ir.Effect) bool { return isNote(unbind(step)) })
	// "That player loses 2 life and you draw a card" is one thing, with no pause in it.
	paired := len(steps) == 2 && o.head == playerHead && readsSlot(steps[0], e.Slot) && s.says("and", "you") && !s.says(",", "and")
	s.need(len(steps) < 2 || paired || !slices.ContainsFunc(steps[1:], func(step ir.Effect) bool {
		return !readsSlot(step, e.Slot) && !readsOutcome(step, e.Do)
	}), `it is not clear how far "for each" reaches`)
	s.need(!sharesLibrary(e, o.head == playerHead), "each would need what is left of a library after the others")
	return e
}

// sharesLibrary reports whether two of the things could take the same cards from a library.
func sharesLibrary(e ir.ForEach, players bool) bool {
	takes, shared := len(stepsOf(e.Do)) > 1, false
	inspect(e.Do, func(n any) {
		var whose ir.Ref
		switch n := n.(type) {
		case ir.Move:
			takes = takes || n.To.Zone != mtg.Library
		case ir.Top:
			whose = n.Of
		case ir.TopUntil:
			whose = n.Of
		case ir.Search:
			whose, takes = n.Whose, true
		}
		shared = shared || whose != nil && (!players || !sameRef(whose, bound(e.Slot)))
	})
	return takes && shared
}

// forEachCounted is "for each charge counter on it, …", where nothing is there to be mentioned.
func (s *scope) forEachCounted(n ir.Amount, p phrase[ir.Effect]) ir.Effect {
	_, things := n.(ir.Count)
	s.agree(!things)
	if _, result := n.(ir.Result); !result && contains[ir.History](n) {
		s.need(!slices.ContainsFunc([]string{"it", "its", "they", "them", "their", "that", "those"}, func(w string) bool { return p.says(w) }),
			"a pronoun could mean one of the things that are counted")
	}
	before := s.mark()
	s.clause++
	e := s.perform(p)
	s.need(len(s.targets) == before.targets, targetForEach)
	s.afterSeveral(before, e)
	scaled := multiple(e, n)
	if may, _ := unbind(e).(ir.May); may.Else != nil { // "… unless they discard a card" is a new choice each time
		scaled = ir.Repeat{Times: n, Do: e}
	}
	s.need(scaled != nil, "it cannot be done so many times at once")
	return scaled
}

// multiple is one action that does n times as much as e, or nil.
func multiple(e ir.Effect, n ir.Amount) ir.Effect {
	picks := contains[ir.Pick](e)
	switch e := e.(type) {
	case ir.Bind:
		if e.Do = multiple(e.Do, n); e.Do != nil {
			return e
		}
	case ir.Seq: // "each opponent loses 1 life and you gain 1 life", for each of what an earlier action affected
		counted, _ := n.(ir.Count)
		lives := !slices.ContainsFunc(e.Steps, func(step ir.Effect) bool { _, life := unbind(step).(ir.ChangeLife); return !life })
		if lives && contains[ir.Bound](counted) && !contains[ir.Result](e) {
			if e.Steps = mapped(e.Steps, func(step ir.Effect) ir.Effect { return multiple(step, n) }); !slices.Contains(e.Steps, nil) {
				return e
			}
		}
	case ir.Draw:
		e.Count = times(e.Count, n)
		return e
	case ir.ChangeLife:
		if e.Amount = times(e.Amount, n); e.How == ir.Gain || e.How == ir.Lose {
			return e
		}
	case ir.Create:
		if e.Count = times(e.Count, n); !picks && e.Also == nil {
			return e
		}
	case ir.PutCounters:
		if !picks && e.Also == nil && e.Like == nil && e.Count != nil {
			e.Count = times(e.Count, n)
			return e
		}
	case ir.Deal:
		if h := e.Hits[0]; !picks && len(e.Hits) == 1 && h.Amount != nil {
			h.Amount = times(h.Amount, n)
			e.Hits = []ir.Hit{h}
			return e
		}
	case ir.Move:
		if pick, ok := e.What.(ir.Pick); ok && pick.Max != nil && reflect.ValueOf(pick.Group).IsZero() {
			pick.Min, pick.Max = times(pick.Min, n), times(pick.Max, n)
			e.What = pick
			return e
		}
	case ir.Action:
		if e.Amount == nil && e.Object == nil && e.By == you {
			return ir.Repeat{Times: n, Do: e}
		}
	case ir.Become:
		return ir.Repeat{Times: n, Do: e}
	}
	return nil
}

// bookmark is how much the scope held before some words were bound.
type bookmark struct {
	mentions, deeds, targets, choices int
	guard                             guard
}

func (s *scope) mark() bookmark {
	return bookmark{len(s.mentions), len(s.deeds), len(s.targets), len(s.choices), s.guard}
}

// afterSeveral ends what e does several times. Later words can mention only all that an action affected.
func (s *scope) afterSeveral(before bookmark, e ir.Effect) {
	var own []ir.Slot
	inspect(e, func(n any) {
		switch n := n.(type) {
		case ir.Bind:
			own = append(own, n.Slot)
		case ir.ForEach:
			own = append(own, n.Slot)
		}
	})
	said := slices.Clone(s.mentions)
	for i := min(before.mentions, len(s.mentions)); i < len(s.mentions); i++ {
		if m := &s.mentions[i]; reads(m.ref, func(slot ir.Slot) bool { return slices.Contains(own, slot) }) {
			m.ref, m.guard = bound(neverFilled), before.guard
		}
	}
	done := slices.Clone(s.deeds[min(before.deeds, len(s.deeds)):])
	s.deeds, s.choices, s.guard = s.deeds[:len(s.deeds)-len(done)], s.choices[:before.choices], before.guard
	for _, d := range done {
		if d.what == nil && !slices.Contains([]string{"deal", "gain", "lose", "pay mana"}, d.verb) {
			continue
		}
		if d.repeated, d.guard, d.quantity = true, before.guard, (ir.Result{Slot: neverFilled}); d.by != you {
			d.by = bound(neverFilled)
		}
		if d.what != nil {
			together := *d.what
			together.many, together.plural, d.what = true, true, &together
			if reads(together.within, func(slot ir.Slot) bool { return slices.Contains(own, slot) }) {
				together.within = nil
			}
			for _, m := range said { // they may have moved since
				if sameRef(m.ref, together.ref) {
					together.zones = m.zones
				}
			}
			s.forget(together.ref)
			s.clause++
			if s.mention(together); d.verb == "draw" {
				s.weaken(len(s.mentions) - 1)
			}
		}
		s.deeds = append(s.deeds, d)
	}
}
