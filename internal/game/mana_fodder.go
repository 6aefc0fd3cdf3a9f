package game

import "slices"

// fodder is what automatic payment has settled about the objects picked for the cost of a mana ability.
type fodder struct {
	spared  []ID // none of these
	planned ID   // only this one, unless it is 0
}

func (f *fodder) limited() bool { return len(f.spared) > 0 || f.planned != 0 }

func (f *fodder) allows(o *Object) bool {
	return !slices.Contains(f.spared, o.id) && (f.planned == 0 || o.id == f.planned)
}

// feeding is what the solver needs to see that nothing is both a source of mana and fodder for another.
type feeding struct {
	g        *Game // nil if that is not looked at
	seat     Seat
	untapped []ID // the rest of the cost taps these
	reserved ID   // and moves this
}

func (f *feeding) reset(g *Game, d *demand, wanted bool) {
	if f.g = nil; wanted {
		*f = feeding{g, d.seat, append(f.untapped[:0], d.keepUntapped...), d.reserved()}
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
		if u.pays >= 0 && (u.origin == byTapping || u.origin == fromPlain && !moves) {
			ids = append(ids, ID(u.at))
		}
	}
	for i, a := range s.plan {
		h := a.way.ability
		taps, leaves := h.ability != nil && h.cost.tapsSelf && len(h.cost.taps) > 0, h.ability != nil && h.cost.movesSelf
		if moves && (i > step || leaves) || !moves && taps {
			ids = append(ids, s.odd[a.source].id)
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
	return true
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
	return slices.ContainsFunc(wanted, func(i int) bool {
		s.units[i].step = finalStep // too late to pay for anything
		ok := s.match()
		s.units[i].step = -1
		return ok && s.fed(s.units)
	})
}
