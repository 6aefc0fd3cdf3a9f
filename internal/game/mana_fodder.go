package game

import (
	"cmp"
	"slices"
)

// fodder is what automatic payment has settled about the objects picked for the cost of a mana ability.
type fodder struct {
	spared  []ID // none of these
	planned ID   // only this one, unless it is 0

	leavesEnough func(picked []ID) bool // for the mana abilities that follow; may be nil
}

func (f *fodder) limited() bool { return len(f.spared) > 0 || f.planned != 0 || f.leavesEnough != nil }

func (f *fodder) allows(o *Object) bool {
	return !slices.Contains(f.spared, o.id) && (f.planned == 0 || o.id == f.planned)
}

// feeding is what the solver needs to see that nothing is both a source of mana and fodder for another.
type feeding struct {
	g        *Game // nil if that is not looked at
	seat     Seat
	untapped []ID // the rest of the cost taps these
	reserved ID   // and moves this
	lender   ID   // the spell has convoke, improvise or delve only from this
}

func (f *feeding) reset(g *Game, d *demand, wanted bool) {
	if f.g = nil; wanted {
		*f = feeding{g, d.seat, append(f.untapped[:0], d.keepUntapped...), d.reserved(), g.soleLender(d)}
	}
}

// needsFodder says whether the activation taps or moves objects of the player's choice.
func (a activation) needsFodder() bool {
	h := a.way.ability
	return h.ability != nil && len(h.cost.picks) > 0 && (h.cost.picksTaps || h.cost.picksMoves)
}

// spared lists what a step of the plan may not pick for its cost, because the rest of the payment uses it.
func (s *solver) spared(step int) []ID { return s.sparedWith(step, s.units) }

func (s *solver) sparedWith(step int, units []unit) (ids []ID) {
	if s.g == nil || !s.plan[step].needsFodder() {
		return nil
	}
	moves := s.plan[step].way.ability.cost.picksMoves
	for _, u := range units {
		if u.pays >= 0 && (u.origin >= byTapping || u.origin == fromPlain && !moves) {
			ids = append(ids, ID(u.at))
		}
		if u.pays >= 0 && u.origin >= byTapping && !u.onlyBends && moves && s.lender != 0 {
			ids = append(ids, s.lender)
		}
	}
	for i, a := range s.plan {
		h := a.way.ability
		taps, leaves := h.ability != nil && h.cost.tapsSelf && len(h.cost.taps) > 0, h.ability != nil && h.cost.movesSelf
		if id := s.odd[a.source].id; (moves && (leaves || s.comesAfter(i, step)) || !moves && taps) && (len(ids) == 0 || ids[len(ids)-1] != id) {
			ids = append(ids, id)
		}
	}
	if !moves {
		return append(ids, s.untapped...)
	}
	return append(ids, onlyIfAny(s.reserved)...)
}

// fed says whether each step of the plan has its fodder, if those of the units that are matched are used.
func (s *solver) fed(units []unit) bool {
	g := s.g
	for step, a := range s.plan {
		if !a.needsFodder() {
			continue
		}
		h, mark := a.way.ability, tapped
		if h.cost.picksMoves {
			mark = phasedOut
		}
		marked := slices.DeleteFunc(s.sparedWith(step, units), func(id ID) bool { return g.Object(id).is(mark) })
		for _, id := range marked {
			g.Object(id).flags |= mark
		}
		f := g.push(h, s.odd[a.source].id, s.seat)
		for _, earlier := range s.plan[:step] {
			if earlier.way.ability.ability == h.ability {
				f.repeats++
			}
		}
		possible := h.cost.picksPossible(g, f)
		g.pop()
		for _, id := range marked {
			g.Object(id).flags &^= mark
		}
		if !possible {
			return false
		}
	}
	meals := s.meals(units)
	return meals == nil || g.canFeed(s.seat, meals, nil, false)
}

// turn says how early a step of the plan is carried out; equal ones go in the plan's order. Only a step that takes no mana
// can go ahead of its place, and it does so that it finds its source and its fodder before another step moves them. One
// that moves objects stays behind the earlier steps that take mana, whose sources it may need.
func (s *solver) turn(step int) int {
	const span = 2 * MaxObjects
	a, behind := s.plan[step], span
	for _, earlier := range s.plan[:step] {
		if earlier.way.takes > 0 {
			behind += span
		}
	}
	switch h := a.way.ability; {
	case h.ability == nil || a.way.takes > 0:
		return behind
	case h.cost.picksMoves:
		return behind - s.odd[a.source].hunters
	case h.cost.picksTaps:
		return -1
	}
	return 0
}

func (s *solver) comesAfter(step, other int) bool {
	return cmp.Or(s.turn(step)-s.turn(other), step-other) > 0
}

// meals lists what the steps of the plan pick, or nil unless they compete in a way that counting does not show.
func (s *solver) meals(units []unit) (meals []meal) {
	if s.g == nil {
		return nil
	}
	var first *appetite
	compete := false
	for _, a := range s.plan {
		if a.needsFodder() && a.way.ability.cost.appetite != nil {
			next := a.way.ability.cost.appetite
			compete = compete || first != nil && (next != first || next.what.group != nil)
			first = next
		}
	}
	if !compete {
		return nil
	}
	for step, a := range s.plan {
		if a.needsFodder() && a.way.ability.cost.appetite != nil {
			meals = append(meals, meal{a.way.ability, s.odd[a.source].id, step, fodder{spared: s.sparedWith(step, units), planned: a.way.turns}})
		}
	}
	return meals
}

// starving says whether the plan lacks fodder whichever units are used, as then does every plan that adds to it.
func (s *solver) starving() bool { return s.g != nil && !s.fed(nil) }

// feed says whether a plan that has been matched has its fodder. If need be, it matches it again without one of the units.
func (s *solver) feed() bool {
	if s.g == nil || s.fed(s.units) {
		return true
	}
	var wanted []int
	for i := range s.units {
		if u := &s.units[i]; u.pays >= 0 && u.step < 0 {
			pays := u.pays
			if u.pays = -1; s.fed(s.units) {
				wanted = append(wanted, i)
			}
			u.pays = pays
		}
	}
	if len(wanted) == 0 {
		return s.feedFromSeveral()
	}
	return slices.ContainsFunc(wanted, func(i int) bool { return s.matchWithout(i) && s.fed(s.units) })
}

// feedFromSeveral matches the plan again without a least set of the units that would do for its fodder.
func (s *solver) feedFromSeveral() bool {
	if s.starving() {
		return false
	}
	var kept []int
	trial := slices.Clone(s.units)
	for i := range trial {
		if trial[i].step < 0 {
			trial[i].pays = -1
		}
	}
	for i := range trial {
		if u := &trial[i]; u.step < 0 {
			if u.pays = 0; !s.fed(trial) {
				u.pays, kept = -1, append(kept, i)
			}
		}
	}
	return s.matchWithout(kept...) && s.fed(s.units)
}

func (s *solver) matchWithout(units ...int) bool {
	for _, i := range units {
		s.units[i].step = finalStep // too late to pay for anything
	}
	ok := s.match()
	for _, i := range units {
		s.units[i].step = -1
	}
	return ok
}
