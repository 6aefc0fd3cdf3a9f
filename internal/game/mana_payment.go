package game

import (
	"errors"
	"math"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// gather lists what could pay a demand: units that are simply there, in order of rank if best, and odd sources.
func (g *Game) gather(d *demand, sup *supply, limit int, best bool) ([]unit, []oddSource) {
	units := g.appendPool(g.solver.units[:0], d)
	usable := func(id ID) bool { return !d.limited || slices.Contains(d.sources, id) }
	for _, p := range sup.plain {
		if usable(p.id) && !slices.Contains(d.keepUntapped, p.id) {
			units = append(units, unit{types: p.types, snow: p.snow, origin: fromPlain, rank: p.rank, at: int32(p.id), step: -1})
		}
	}
	odd := g.solver.odd[:0]
	g.solver.narrowed = g.solver.narrowed[:0]
	for _, source := range sup.odd {
		if source.ways = g.usableWays(d, source); usable(source.id) && len(source.ways) > 0 && source.rank < limit {
			odd = append(odd, source)
		}
	}
	if d.madeBy != 0 {
		for i := range units {
			if u := &units[i]; u.origin == fromPlain {
				u.foreign = d.foreign(g.producer(g.Object(ID(u.at))))
			}
		}
		for i := range odd {
			odd[i].foreign = d.foreign(g.producer(g.Object(odd[i].id)))
		}
	}
	if d.noMana {
		units, odd = units[:0], odd[:0]
	}
	if d.helped() {
		units, odd = g.addHelpers(d, units, odd, usable)
	}
	if best {
		g.rankUnits(d, units)
	}
	return units, odd
}

func (g *Game) appendPool(units []unit, d *demand) []unit {
	for i, m := range g.pool {
		if m.seat != d.seat || !g.permits(m.only, d) {
			continue
		}
		u := unit{types: m.types, snow: m.snow, restricted: m.only != nil, origin: fromPool, at: int32(i), step: -1}
		if u.foreign = d.foreign(m.from); u.restricted {
			u.rank = -rankOdd
		}
		units = append(units, u)
	}
	return units
}

// usableWays leaves out the ways that the rest of the cost rules out, and the mana that may not be spent on it.
func (g *Game) usableWays(d *demand, source oddSource) []manaWay {
	keepUntapped, keepInPlace := slices.Contains(d.keepUntapped, source.id), source.id == d.keepInPlace
	barred := func(m mana) bool { return !g.permits(m.only, d) }
	limited := func(w manaWay) bool { return slices.ContainsFunc(w.mana, barred) || g.starved(d, source.id, w.ability) }
	if !keepUntapped && !keepInPlace && !slices.ContainsFunc(source.ways, limited) {
		return source.ways
	}
	s := &g.solver
	start := len(s.narrowed)
	for _, w := range source.ways {
		if c := w.ability.cost; keepUntapped && c.tapsSelf || keepInPlace && c.movesSelf || g.starved(d, source.id, w.ability) {
			continue
		}
		if slices.ContainsFunc(w.mana, barred) {
			w.mana = slices.DeleteFunc(slices.Clone(w.mana), barred)
		}
		if len(w.mana) > 0 {
			s.narrowed = append(s.narrowed, w)
		}
	}
	return slices.Clip(s.narrowed[start:])
}

// reserved is the object that the cost will move once its mana is paid, which no mana ability may use up; or 0.
func (d *demand) reserved() ID {
	if d.purpose == nil || d.purpose.kind != evActivates || d.asker == nil || !d.asker.ability.cost.movesSelf {
		return 0
	}
	return d.asker.self
}

// starved says whether a mana ability's cost could be paid only with what the demand's own cost taps or moves.
func (g *Game) starved(d *demand, source ID, h held) bool {
	if len(h.cost.picks) == 0 {
		return false
	}
	var wanted []ID
	mark := tapped
	switch reserved := d.reserved(); {
	case h.cost.picksTaps:
		wanted = g.where(d.keepUntapped, func(o *Object) bool { return o.id != source && !o.is(tapped) })
	case h.cost.picksMoves && reserved != 0 && reserved != source && g.Object(reserved).present():
		wanted, mark = only(reserved), phasedOut
	}
	if len(wanted) == 0 {
		return false
	}
	for _, id := range wanted {
		g.Object(id).flags |= mark
	}
	possible := h.cost.picksPossible(g, g.push(h, source, d.seat))
	g.pop()
	for _, id := range wanted {
		g.Object(id).flags &^= mark
	}
	return !possible
}

func (d *demand) helped() bool { return d.helpers != 0 || d.bendable > 0 }

// addHelpers adds what convoke, improvise, delve and waterbending let pay (CR 702.51a, 702.126a, 702.66a, 701.67a). A
// permanent can be tapped for that or for mana, not both.
func (g *Game) addHelpers(d *demand, units []unit, odd []oddSource, usable func(ID) bool) ([]unit, []oddSource) {
	rank := rankHelper
	if d.limited { // the player chose them
		rank = -rankHelper
	}
	for _, id := range g.battlefield() {
		o := g.Object(id)
		convokes := d.helpers&Convoke != 0 && o.isType(mtg.Creature)
		if o.controller != d.seat || !usable(id) || !d.helpedBy(o) || slices.Contains(d.keepUntapped, id) || !g.can(evTaps, d.seat, o, nil) {
			continue
		}
		help := unit{origin: byTapping, rank: int16(rank), at: int32(id), step: -1}
		help.onlyBends = !convokes && (d.helpers&Improvise == 0 || !o.isType(mtg.Artifact))
		if convokes {
			help.types = mtg.ManaTypes(o.now.Colors)
		}
		way := manaWay{yield: yield{mana: []mana{{types: help.types}}}, rank: rankHelper, onlyBends: help.onlyBends}
		taps := func(s oddSource) bool { return s.id == id && s.ways[0].ability.cost.tapsSelf }
		if i := slices.IndexFunc(odd, taps); i >= 0 {
			odd[i].ways = append([]manaWay{way}, odd[i].ways...)
		} else if i = slices.IndexFunc(units, func(u unit) bool { return u.origin == fromPlain && u.at == help.at }); i < 0 {
			units = append(units, help)
		} else if help.types&^units[i].types != 0 {
			odd = slices.Insert(odd, 0, oddSource{id: id, ways: append(plainWays(o), way)})
			units = slices.Delete(units, i, i+1)
		}
	}
	for _, id := range g.Zone(mtg.Graveyard, d.seat) {
		if d.helpers&Delve != 0 && usable(id) && g.Object(id).zone == mtg.Graveyard {
			units = append(units, unit{origin: byExiling, rank: int16(rank), at: int32(id), step: -1})
		}
	}
	return units, odd
}

// helpedBy says whether one of the payer's objects could pay in place of mana, whether or not it makes mana.
func (d *demand) helpedBy(o *Object) bool {
	if o.zone != mtg.Battlefield {
		return o.zone == mtg.Graveyard && d.helpers&Delve != 0
	}
	return !o.is(tapped) && (d.helpers&Convoke != 0 && o.isType(mtg.Creature) || d.helpers&Improvise != 0 && o.isType(mtg.Artifact) ||
		d.bendable > 0 && o.isType(mtg.Artifact|mtg.Creature))
}

// helpedByKeywords says whether objects can help to pay because the spell has convoke, improvise or delve.
func (d *demand) helpedByKeywords() bool {
	return d.helpers != 0 && !d.convoke && d.purpose != nil && d.purpose.kind == evCasts
}

// stillHelpedBy is helpedBy once mana abilities have been activated, which may have cost the spell a keyword (CR 611.3b).
func (d *demand) stillHelpedBy(o *Object) bool {
	if !d.helpedByKeywords() {
		return true
	}
	now := *d
	now.helpers &= d.purpose.object.now.Keywords
	return now.helpers == d.helpers || now.helpedBy(o)
}

func plainWays(o *Object) (ways []manaWay) {
	for _, h := range o.now.abilities {
		if h.plainMana != 0 {
			ways = append(ways, manaWay{yield: yield{mana: []mana{{types: h.plainMana, snow: o.isType(mtg.Snow)}}}, ability: h})
		}
	}
	return ways
}

// rankUnits sorts the units, so that those which make the colours that the hand and commanders need come late.
func (g *Game) rankUnits(d *demand, units []unit) {
	if !slices.ContainsFunc(units, func(u unit) bool { return u.types != units[0].types || u.rank != units[0].rank }) {
		return
	}
	var inHand, sources [mtg.NumManaTypes]int16
	for _, zone := range [...]mtg.Zones{mtg.Hand, mtg.Command} {
		for _, id := range g.Zone(zone, d.seat) {
			o := g.Object(id)
			for _, s := range o.now.Cost {
				if s.Types != 0 && o.owner == d.seat && o.zone == zone { // not the card that is being considered as a spell
					inHand[s.Types.Index()]++
				}
			}
		}
	}
	for _, u := range units {
		for rest := u.types; rest != 0; rest &= rest - 1 {
			sources[rest.Index()]++
		}
	}
	for i := range units {
		for rest := units[i].types; rest != 0; rest &= rest - 1 {
			units[i].rank += min(4*inHand[rest.Index()]/sources[rest.Index()], rankPerType-1)
		}
	}
	slices.SortStableFunc(units, func(a, b unit) int { return int(a.rank - b.rank) })
}

// plan leaves the best payment in the solver.
func (g *Game) plan(d *demand) bool {
	sup := g.supply(d.seat)
	if d.purpose != nil && d.purpose.kind == evActivates && d.asker != nil && d.asker.ability.changesSelf &&
		(d.purpose.object.now.makesManaIn != 0 || d.bends) {
		sparing := *d
		if sparing.keepUntapped = with(d.keepUntapped, d.asker.self); g.solve(&sparing, sup, rankCostly, true) {
			return true
		}
	}
	return len(sup.odd) > 0 && g.solve(d, sup, rankCostly, true) || g.solve(d, sup, math.MaxInt, true)
}

// pay activates mana abilities and spends the mana (CR 601.2g, 601.2h). If it returns false, some may have been activated.
func (g *Game) pay(d *demand) bool {
	if d.keepsLife = d.noLife; !g.lifeAllowed(d) || d.assist && !g.getHelp(d) || d.size() > 0 && !g.payInMana(d) {
		return false
	}
	if d.toll > 0 {
		if !g.canPayLife(d.seat, d.toll) {
			return false
		}
		g.happenOne(event{kind: evLosesLife, player: d.seat, amount: d.toll})
	}
	if d.bends { // CR 701.67c
		g.announce(event{kind: evPerforms, name: "waterbend", player: d.seat, amount: 1})
	}
	return true
}

func (g *Game) payInMana(d *demand) bool {
	compleated := len(d.odd) > 0 && d.purpose != nil && d.purpose.kind == evCasts && d.purpose.object.now.HasKeyword("compleated")
	if len(d.odd) > 0 && g.manual(d.seat) {
		g.askHalves(d)
	}
	if len(d.odd) > 0 && (compleated || g.manual(d.seat)) {
		g.askLife(WhyPhyrexian, d, &d.phyrexian, len(d.odd))
	}
	if g.rules&paysLifeFor != 0 && g.manual(d.seat) {
		_, most := g.swappable(d)
		g.askLife(WhyLifeForMana, d, &d.swaps, most)
	}
	if !g.plan(d) || g.manual(d.seat) && !g.askPayment(d) {
		return false
	}
	// Activating may call on the solver, so the plan is taken out of it.
	var unitBuffer [12]unit
	var needBuffer [8]want
	s := &g.solver
	units, needs, life := unitBuffer[:0], append(needBuffer[:0], s.needs...), s.lifeIn
	for _, u := range s.units {
		if u.pays >= 0 {
			u.types = typeToMake(u, &needs[u.pays], units)
			units = append(units, u)
		}
	}
	type planned struct {
		source     ID
		way        manaWay
		spared     []ID
		step, turn int
	}
	plan, meals := make([]planned, 0, 4), s.meals(s.units)
	for step, a := range s.plan {
		plan = append(plan, planned{s.odd[a.source].id, *a.way, s.spared(step), step, s.turn(step)})
	}
	slices.SortStableFunc(plan, func(a, b planned) int { return a.turn - b.turn })
	for _, u := range units {
		if u.origin == fromPlain {
			g.tapForMana(g.Object(ID(u.at)), u.types)
		}
	}
	for i := range plan {
		a := &plan[i]
		picks := fodder{spared: a.spared, planned: a.way.turns}
		meals, picks.leavesEnough = g.afterMeal(d.seat, meals, a.step)
		if a.way.ability.ability != nil && !g.activatePlanned(d, g.Object(a.source), &a.way, picks, a.step, units, needs) {
			return false
		}
	}
	allLife := life
	for _, u := range units {
		if u.origin == byLife {
			allLife += 2
			needs[u.pays].count--
		}
	}
	if allLife > 0 {
		g.happenOne(event{kind: evLosesLife, player: d.seat, amount: allLife})
	}
	for paid := 0; compleated && paid < life; paid += 2 { // CR 702.150a
		d.purpose.object.spell.paid = append(d.purpose.object.spell.paid, "phyrexian life")
	}
	return g.useHelpers(d, units, needs) && g.spend(d, needs)
}

// typeToMake settles a flexible unit's type. For generic mana it prefers a colour not yet made, which some spells reward.
func typeToMake(u unit, n *want, earlier []unit) mtg.ManaTypes {
	types := u.types & n.types
	if types&(types-1) == 0 {
		return types
	}
	fresh := types
	for _, e := range earlier {
		fresh &^= e.types
	}
	if fresh != 0 {
		types = fresh
	}
	return types & -types
}

var eachManaType = []mtg.ManaTypes{mtg.ManaW, mtg.ManaU, mtg.ManaB, mtg.ManaR, mtg.ManaG, mtg.ManaC}

// tapForMana activates a plain source. If no card could tell, it goes straight to the result.
func (g *Game) tapForMana(o *Object, t mtg.ManaTypes) {
	seen := maskOf(evTaps, evActivates) | manaEvents
	if (g.uses.triggers|g.uses.remembers)&seen == 0 && !g.logging() && !g.cfg.NoCaches {
		o.flags |= tapped
		g.pool = append(g.pool, mana{from: g.producer(o), types: t, seat: o.controller, snow: o.isType(mtg.Snow), source: uint16(o.id)})
		g.changed(readStatus)
		return
	}
	for _, h := range o.now.abilities {
		if h.plainMana&t != 0 {
			g.activateAutomatically(o.controller, o, h, nil, eachManaType[t.Index():][:1], fodder{})
			return
		}
	}
}

func (g *Game) activatePlanned(d *demand, o *Object, way *manaWay, picks fodder, step int, units []unit, needs []want) bool {
	wanted := linkEach(way.mana, func(m mana) mtg.ManaTypes { return m.types })
	for _, u := range units {
		if u.step == step {
			wanted[u.nth] = u.types
		}
		if needs[u.pays].step != step {
			continue
		}
		i := slices.IndexFunc(g.pool, func(m mana) bool {
			return m.seat == d.seat && m.types == u.types && m.only == nil && m.snow == u.snow
		})
		if i < 0 {
			return false
		}
		g.pool = slices.Delete(g.pool, i, i+1)
	}
	return o.present() && g.activateAutomatically(d.seat, o, way.ability, way.script, wanted, picks)
}

var nothingOwed demand

// activateAutomatically activates a mana ability, but for the mana in its cost, with its choices already made.
func (g *Game) activateAutomatically(s Seat, o *Object, h held, script []int8, wanted []mtg.ManaTypes, picks fodder) bool {
	f := g.push(h, o.id, s)
	defer g.pop()
	f.x = h.minX
	if g.logging() {
		g.logActivation(s, o, h.ability, nil)
	}
	owed := &nothingOwed
	if picks.limited() {
		owed = &demand{fodder: picks}
	}
	if !g.paySteps(h.cost.taps, f, owed) || !g.paySteps(h.cost.steps, f, owed) {
		return false
	}
	g.countActivation(h, o)
	if g.noticed(evActivates) {
		g.announce(g.activation(f, o))
	}
	auto := g.auto
	g.auto, g.scripted, g.wanted = true, script, wanted
	g.resolveMana(f, o)
	g.auto, g.scripted = auto, nil
	return true
}

func (g *Game) useHelpers(d *demand, units []unit, needs []want) bool {
	if !d.helped() {
		return true
	}
	b := g.newBatch()
	defer g.release(b)
	for _, u := range units {
		if u.origin < byTapping {
			continue
		}
		o := g.Object(ID(u.at))
		if !o.present() || o.is(tapped) || !d.stillHelpedBy(o) {
			return false
		}
		if needs[u.pays].count--; u.origin == byTapping {
			g.proposeTaps(b, d.seat, only(o.id), true)
		} else {
			g.proposeMove(b, o, mtg.Exile, d.seat)
		}
	}
	g.happen(b)
	if d.purpose != nil && d.purpose.kind == evCasts {
		g.noteHelpers(d.purpose.object.spell, b)
	}
	return true
}

// spend pays the final needs from the pool.
func (g *Game) spend(d *demand, needs []want) bool {
	s := &g.solver
	s.units = g.appendPool(s.units[:0], d)
	g.rankUnits(d, s.units)
	s.needs = s.needs[:0]
	for _, n := range needs {
		if n.step == finalStep {
			s.needs = append(s.needs, n)
		}
	}
	if !s.match() {
		return false
	}
	if g.manual(d.seat) {
		g.askFloating(d)
	}
	var promises []*restriction
	for _, u := range s.units {
		if u.pays >= 0 {
			d.spent[u.types.Index()]++
			g.noteFunder(d.purpose, g.pool[u.at])
			g.pool[u.at].types = 0
			if r := g.pool[u.at].only; r != nil && d.purpose != nil {
				promises = append(promises, r)
			}
		}
	}
	g.pool = slices.DeleteFunc(g.pool, func(m mana) bool { return m.types == 0 })
	g.version++
	for _, r := range promises {
		g.spentOn(r, d.purpose)
	}
	return true
}

// suggestedSources lists what the payment in the solver uses, besides the pool. The solver leaves a source of several
// colourless mana for last, lest some be wasted; where all of it can be spent, it takes the place of as many plain ones.
func (g *Game) suggestedSources(d *demand) (ids []ID) {
	var plain []ID // those most worth keeping last
	for _, u := range g.solver.units {
		if u.pays >= 0 && u.origin != fromPool && u.origin != byLife {
			if ids = g.union(ids, only(ID(u.at))); u.origin == fromPlain {
				plain = append(plain, ID(u.at))
			}
		}
	}
	terms := *d
	terms.limited = true
	for _, source := range g.supply(d.seat).odd {
		way := source.ways[0]
		colored := slices.ContainsFunc(way.mana, func(m mana) bool { return m.types != mtg.ManaC })
		if colored || way.takes > 0 || way.rank >= rankOdd+rankCreature || slices.Contains(ids, source.id) {
			continue
		}
		fewer := g.concat(ids, only(source.id))
		for _, id := range slices.Backward(plain) {
			terms.sources = g.where(fewer, func(o *Object) bool { return o.id != id })
			if len(ids)+1-len(fewer) < len(way.mana) && g.affordable(&terms) {
				fewer = terms.sources
			}
		}
		if len(ids)+1-len(fewer) == len(way.mana) {
			ids = fewer
		}
	}
	return ids
}

var errCannotPay = errors.New("those sources cannot pay the cost")

// WhyLifeForMana is asked only of a Manual seat, which an effect lets pay life rather than mana.
const WhyLifeForMana Why = "choose how much of the colored mana to pay with 2 life each"

// askLife lets the player say for how many symbols life pays, up to most. term is the demand's field for that.
func (g *Game) askLife(why Why, d *demand, term *int, most int) {
	var allowed []int
	for n := range most + 1 {
		if *term = n + 1; g.affordable(d) {
			allowed = append(allowed, n)
		}
	}
	if *term = 0; len(allowed) > 1 {
		q := g.numberAmong(why, d.seat, d.asker, allowed)
		q.Cost = d.text()
		*term = 1 + g.ask(q)[0]
	}
}

// askPayment lets the player change the sources of the payment that is in the solver.
func (g *Game) askPayment(d *demand) bool {
	var all []ID
	planned := g.suggestedSources(d)
	units, odd := g.gather(d, g.supply(d.seat), math.MaxInt, false)
	for _, u := range units {
		if u.origin != fromPool {
			all = g.union(all, only(ID(u.at)))
		}
	}
	for _, source := range odd {
		all = g.union(all, only(source.id))
	}
	if len(planned) == len(all) || len(planned) == 0 && !d.helped() {
		return g.plan(d)
	}
	q := g.question(Pick, WhyPayment, d.seat, d.asker)
	q.offer(all)
	q.Max, q.Cost = len(all), d.text()
	q.Helpers = slices.ContainsFunc(all, func(id ID) bool { return d.helpedBy(g.Object(id)) })
	for _, id := range planned {
		q.Default = append(q.Default, slices.Index(all, id))
	}
	terms := *d
	q.check = func(picks []int) error {
		if terms.limited, terms.sources = true, g.picked(all, picks); !g.affordable(&terms) {
			return errCannotPay
		}
		return nil
	}
	d.limited, d.sources = true, g.picked(all, g.ask(q))
	return g.plan(d)
}
