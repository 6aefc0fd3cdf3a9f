package game

import (
	"cmp"
	"math"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// demand is mana that a player has to pay, and the terms.
type demand struct {
	price
	fodder  fodder
	seat    Seat
	purpose *event   // the cast or activation, for restricted mana
	helpers Keywords // convoke, improvise and delve
	life    int      // what the rest of the cost takes

	keepUntapped []ID // the rest of the cost needs these
	keepInPlace  ID
	sources      []ID // if limited, only these may pay
	limited      bool
	phyrexian    int // 1 + how many Phyrexian symbols life pays for; 0 for as few as can be

	swaps int // 1 + how much of the mana an effect lets life pay for; 0 for as little as can be

	keepsLife bool // noLife, for the parts of the cost that are paid once the price has been

	asker *frame
	spent [mtg.NumManaTypes]int16
}

// want is some symbols that take the same mana.
type want struct {
	types mtg.ManaTypes
	snow  bool
	open  bool          // generic, so improvise and delve can pay it
	bends bool          // part of a waterbend cost
	color mtg.ManaTypes // as printed, which is what convoke must match
	step  int           // the activation that it pays for, or finalStep
	count int
	paid  int
}

const finalStep = math.MaxInt32

// origin is where a unit comes from.
type origin uint8

const (
	fromPool origin = iota
	fromPlain
	fromOdd
	byLife    // 2 life, which an effect lets pay for a coloured mana
	byTapping // convoke and improvise, which are not mana
	byExiling // delve
)

// unit is one mana that could be had, or something that pays in its place.
type unit struct {
	types      mtg.ManaTypes
	snow       bool
	restricted bool
	foreign    bool // it can pay only for mana abilities
	onlyBends  bool // it can be tapped only for a waterbend cost
	origin     origin
	rank       int16
	nth        int16 // its place among the mana of its activation
	at         int32 // the source, or the place in the pool
	step       int   // the activation that makes it, or -1
	pays       int   // the need that it is matched to, or -1
}

func (u *unit) fits(n *want) bool {
	switch {
	case u.step >= n.step, n.step != finalStep && (u.restricted || u.origin >= byTapping):
		return false
	case u.foreign && n.step == finalStep && u.origin < byLife:
		return false
	case u.origin == byLife:
		return n.step == finalStep && u.types&n.color != 0
	case u.onlyBends:
		return n.bends
	case u.origin >= byTapping:
		return n.open || u.types&n.color != 0
	}
	return u.types&n.types != 0 && (u.snow || !n.snow)
}

// solver finds a way to pay: matching for mana that is simply there, and backtracking over the odd sources.
type solver struct {
	needs  []want
	units  []unit
	odd    []oddSource
	used   []bool
	plan   []activation
	seen   []bool
	life   int // what is left to pay with
	lifeIn int // what Phyrexian symbols take
	slack  int // as in price
	floor  int // likewise
	budget int
	limit  int // ways of this rank and above are left out

	narrowed []manaWay // the memory of the sources of which only some ways can be used

	feeding
}

// activation is an odd source, and the way in which it is used.
type activation struct {
	source int
	way    *manaWay
}

// maxSolverSteps bounds the backtracking. Past it, the player has to activate mana abilities by hand.
const maxSolverSteps = 3000

// affordable says whether the demand can be met.
func (g *Game) affordable(d *demand) bool {
	size, usual := d.size(), d.terms == terms{}
	switch {
	case !usual && !g.lifeAllowed(d):
		return false
	case size == 0:
		return true
	case d.assist:
		return g.affordableWithHelp(d)
	}
	sup := g.supply(d.seat)
	if len(d.odd) == 0 && d.helpers == 0 && usual && g.rules&(spendsAnyColor|paysLifeFor) == 0 && !d.limited && d.phyrexian == 0 && !g.cfg.NoCaches {
		switch wanted := d.types(); {
		case size > sup.most+len(g.pool), len(g.pool) == 0 && wanted&^sup.types != 0:
			return false
		case plainlyAffordable(d, size, wanted, sup.plain):
			return true
		case len(g.pool) == 0 && len(sup.odd) == 0:
			return false
		}
	}
	// What is left to tap or sacrifice for a source depends on just which others are used.
	return g.solve(d, sup, math.MaxInt, false) &&
		(!slices.ContainsFunc(g.solver.plan, activation.needsFodder) || g.solve(d, sup, math.MaxInt, true))
}

// plainlyAffordable is Hall's condition: each set of colours needs no more mana than the sources of those colours make.
func plainlyAffordable(d *demand, size int, wanted mtg.ManaTypes, sources []plainSource) bool {
	enough := func(short int, set mtg.ManaTypes) bool {
		for i := 0; i < len(sources) && short > 0; i++ {
			if sources[i].types&set != 0 && !slices.Contains(d.keepUntapped, sources[i].id) {
				short--
			}
		}
		return short == 0
	}
	if size > len(sources) || len(d.keepUntapped) > 0 && !enough(size, mtg.AnyMana) {
		return false
	}
	for set := wanted; set != 0; set = (set - 1) & wanted {
		short := 0
		for rest := set; rest != 0; rest &= rest - 1 {
			short += d.pips[rest.Index()]
		}
		if !enough(short, set) {
			return false
		}
	}
	return true
}

// solve looks for a payment with sources below the rank limit, and leaves it in the solver. With best, it is the payment
// that spares the most.
func (g *Game) solve(d *demand, sup *supply, limit int, best bool) bool {
	types, most := g.swappable(d)
	for n := 0; n <= most; n++ {
		if (d.swaps == 0 || n == d.swaps-1) && g.solveSwapping(d, sup, limit, best, types, n) {
			return true
		}
	}
	return false
}

// swappable is the types of mana that life may pay for, and for how many of the demand's symbols it could.
func (g *Game) swappable(d *demand) (types mtg.ManaTypes, most int) {
	if g.rules&paysLifeFor == 0 || d.noLife {
		return 0, 0
	}
	types = g.ruledMana(paysLifeFor, d.seat)
	for rest := types; rest != 0; rest &= rest - 1 {
		most += d.pips[rest.Index()]
	}
	return types, min(most+pips(d.odd, types), max(g.players[d.seat].life/2, 0))
}

// solveSwapping is solve, with life paid for so many mana of some types.
func (g *Game) solveSwapping(d *demand, sup *supply, limit int, best bool, types mtg.ManaTypes, swaps int) bool {
	s := &g.solver
	units, odd := g.gather(d, sup, limit, best)
	for range swaps {
		units = slices.Insert(units, 0, unit{types: types, origin: byLife, step: -1})
	}
	s.units, s.odd, s.plan, s.needs = units, odd, s.plan[:0], s.needs[:0]
	s.used = append(s.used[:0], make([]bool, len(odd))...)
	s.reset(g, d, best && len(sup.claims) > 0)
	s.budget, s.limit, s.lifeIn, s.slack, s.floor = maxSolverSteps, limit, 0, d.slack, d.floor
	if s.life = g.players[d.seat].life - d.life - d.toll; !g.can(evLosesLife, d.seat, nil, nil) {
		s.life = 0
	}
	if s.life -= 2 * swaps; swaps > 0 && s.life < 0 {
		return false
	}
	anyMana := d.anyMana | g.anyManaOf(d.seat)
	s.addNeeds(&d.price, anyMana, finalStep)
	phyrexian := 0
	for _, symbol := range d.odd {
		if symbol.Phyrexian && !d.noLife {
			phyrexian++
		}
	}
	for byLife := 0; byLife <= phyrexian && (byLife == 0 || 2*byLife <= s.life); byLife++ {
		if d.phyrexian != 0 && byLife != d.phyrexian-1 {
			continue
		}
		s.life, s.lifeIn = s.life-2*byLife, 2*byLife
		if s.chooseHalves(d.odd, anyMana, byLife) {
			if best {
				s.trim()
			}
			return true
		}
		s.life += 2 * byLife
	}
	return false
}

func spendable(types, anyMana mtg.ManaTypes) mtg.ManaTypes {
	if types&anyMana != 0 {
		return mtg.AnyMana
	}
	return types
}

// addNeeds adds a price, but for the odd symbols of the final one, which chooseHalves decides.
func (s *solver) addNeeds(p *price, anyMana mtg.ManaTypes, step int) {
	for i, n := range p.pips {
		if n > 0 {
			s.needs = append(s.needs, want{types: spendable(1<<i, anyMana), color: 1 << i, step: step, count: n})
		}
	}
	for i := 0; step != finalStep && i < len(p.odd); i++ {
		s.needs = append(s.needs, symbolNeed(p.odd[i], anyMana, step))
	}
	generic := p.generic
	if n := min(p.bendable, generic); n > 0 { // CR 701.67b
		s.needs, generic = append(s.needs, want{types: mtg.AnyMana, open: true, bends: true, step: step, count: n}), generic-n
	}
	if n := min(p.x, generic); n > 0 && p.onX != 0 {
		s.needs, generic = append(s.needs, want{types: spendable(p.onX, anyMana), open: true, step: step, count: n}), generic-n
	}
	if generic > 0 {
		s.needs = append(s.needs, want{types: spendable(cmp.Or(p.only, mtg.AnyMana), anyMana), open: true, step: step, count: generic})
	}
}

func symbolNeed(symbol mtg.Symbol, anyMana mtg.ManaTypes, step int) want {
	if symbol.Snow {
		return want{types: mtg.AnyMana, snow: true, step: step, count: 1}
	}
	return want{types: spendable(symbol.Types, anyMana), color: symbol.Types, step: step, count: 1}
}

// chooseHalves decides how each odd symbol is paid, byLife of them with life, and then searches (CR 601.2b).
func (s *solver) chooseHalves(symbols []mtg.Symbol, anyMana mtg.ManaTypes, byLife int) bool {
	if len(symbols) == 0 {
		return byLife == 0 && s.searchAboveFloor()
	}
	if s.budget--; s.budget < 0 || byLife > len(symbols) {
		return false
	}
	symbol, kept := symbols[0], len(s.needs)
	try := func(n want) bool {
		s.needs = append(s.needs[:kept], n)
		return s.chooseHalves(symbols[1:], anyMana, byLife)
	}
	asGeneric := func() bool {
		off := min(s.slack, int(symbol.Generic))
		s.slack -= off
		ok := try(want{types: mtg.AnyMana, open: true, step: finalStep, count: int(symbol.Generic) - off})
		s.slack += off
		return ok
	}
	free := symbol.Generic > 0 && s.slack >= int(symbol.Generic)
	if free && asGeneric() || try(symbolNeed(symbol, anyMana, finalStep)) || !free && symbol.Generic > 0 && asGeneric() {
		return true
	}
	s.needs = s.needs[:kept]
	return symbol.Phyrexian && byLife > 0 && s.chooseHalves(symbols[1:], anyMana, byLife-1)
}

// searchAboveFloor first makes up the mana, now that it is known what life pays for, to the least that may be paid.
func (s *solver) searchAboveFloor() bool {
	kept, short := len(s.needs), s.floor
	for i := 0; short > 0 && i < kept; i++ {
		short -= s.needs[i].count
	}
	if short > 0 {
		s.needs = append(s.needs, want{types: mtg.AnyMana, open: true, step: finalStep, count: short})
	}
	if s.search(0) {
		return true
	}
	s.needs = s.needs[:kept]
	return false
}

// search adds odd sources until the needs can be matched. Those that take no mana are tried in order, from first on.
func (s *solver) search(first int) bool {
	if s.match() && s.feed() {
		return true
	}
	if s.budget--; s.starving() || len(s.plan) == len(s.odd) || s.budget < 0 || !s.couldMatch(first) {
		return false
	}
	for i := range s.odd {
		source := &s.odd[i]
		if s.used[i] || i > 0 && !s.used[i-1] && alike(source, &s.odd[i-1]) {
			continue
		}
		for j := range source.ways {
			w, next := &source.ways[j], i+1
			if w.takes > 0 {
				next = first // it may pay for one that was passed over, but not the other way round
			} else if i < first {
				continue
			}
			if w.rank >= s.limit || w.life > 0 && w.life > s.life {
				continue
			}
			needs, units := len(s.needs), len(s.units)
			s.activate(activation{i, w})
			if s.search(next) {
				return true
			}
			s.needs, s.units, s.plan = s.needs[:needs], s.units[:units], s.plan[:len(s.plan)-1]
			s.used[i], s.life = false, s.life+w.life
		}
	}
	return false
}

func alike(a, b *oddSource) bool {
	return a.foreign == b.foreign && a.hunters == b.hunters && slices.EqualFunc(a.ways, b.ways, func(x, y manaWay) bool {
		return x.ability.ability == y.ability.ability && x.takes == y.takes && slices.Equal(x.mana, y.mana)
	})
}

func (s *solver) activate(a activation) {
	step := len(s.plan)
	if input := a.way.input; input != nil {
		s.addNeeds(input, input.anyMana, step)
	}
	for i, m := range a.way.mana {
		u := unit{types: m.types, snow: m.snow, restricted: m.only != nil, origin: fromOdd, step: step, nth: int16(i)}
		u.at, u.foreign = int32(s.odd[a.source].id), s.odd[a.source].foreign
		if a.way.ability.ability == nil {
			u.origin, u.onlyBends = byTapping, a.way.onlyBends
		}
		s.units = append(s.units, u)
	}
	s.plan, s.used[a.source], s.life = append(s.plan, a), true, s.life-a.way.life
}

// couldMatch is a hopeful test of whether more activations could help. It gives each source that is left its most mana, of
// all its types, for nothing; and it checks that their net gain would be enough.
func (s *solver) couldMatch(first int) bool {
	units, short := len(s.units), -len(s.units)
	for _, n := range s.needs {
		short += n.count
	}
	for i := range s.odd {
		hope, most, gain := unit{snow: true, step: -1}, 0, 0
		for j := 0; !s.used[i] && j < len(s.odd[i].ways); j++ {
			if w := &s.odd[i].ways[j]; w.rank < s.limit && (i >= first || w.takes > 0) {
				most, gain = max(most, len(w.mana)), max(gain, len(w.mana)-w.takes)
				for _, m := range w.mana {
					hope.types |= m.types
				}
				if w.ability.ability == nil {
					hope.types = mtg.AnyMana
				}
			}
		}
		for short -= gain; most > 0; most-- {
			s.units = append(s.units, hope)
		}
	}
	ok := short <= 0 && s.match()
	s.units = s.units[:units]
	return ok
}

// match gives each need its units. Mana that the plan makes anyway is used first, then the rest in order of rank. Taking
// units greedily, each by an augmenting path, gives the cheapest set that pays.
func (s *solver) match() bool {
	short := 0
	for i := range s.needs {
		s.needs[i].paid = 0
		short += s.needs[i].count
	}
	if short > len(s.units) {
		return false
	}
	for i := range s.units {
		s.units[i].pays = -1
	}
	for _, made := range [2]bool{true, false} {
		for i := 0; i < len(s.units) && short > 0; i++ {
			if u := &s.units[i]; (u.step >= 0 || u.origin == fromPool || u.origin == byLife) == made {
				s.seen = append(s.seen[:0], make([]bool, len(s.needs))...)
				if s.augment(u) {
					short--
				}
			}
		}
	}
	return short == 0
}

func (s *solver) augment(u *unit) bool {
	for i := range s.needs {
		if n := &s.needs[i]; n.paid < n.count && u.fits(n) {
			n.paid, u.pays = n.paid+1, i
			return true
		}
	}
	for i := range s.needs {
		if s.seen[i] || !u.fits(&s.needs[i]) {
			continue
		}
		s.seen[i] = true
		for j := range s.units {
			if other := &s.units[j]; other.pays == i && s.augment(other) {
				u.pays = i
				return true
			}
		}
	}
	return false
}

// trim drops the activations that the payment can do without, the earliest and smallest last.
func (s *solver) trim() {
	if len(s.plan) < 2 {
		return
	}
	plan := slices.Clone(s.plan)
	needs := slices.IndexFunc(s.needs, func(n want) bool { return n.step != finalStep })
	units := slices.IndexFunc(s.units, func(u unit) bool { return u.step >= 0 })
	if needs < 0 {
		needs = len(s.needs)
	}
	works := func(plan []activation) bool {
		s.needs, s.units, s.plan = s.needs[:needs], s.units[:units], s.plan[:0]
		for _, a := range plan {
			s.activate(a)
		}
		return s.match() && s.feed()
	}
	for i := len(plan) - 1; i >= 0; i-- {
		if shorter := slices.Delete(slices.Clone(plan), i, i+1); works(shorter) {
			plan = shorter
		}
	}
	works(plan)
}
