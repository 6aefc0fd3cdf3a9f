package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// body is a linked ir.Body.
type body struct {
	modes             []*mode
	min, max          amount // nil if it is not modal
	entwine, escalate *cost
	repeatable        bool
	random            bool // one mode is chosen at random
	fresh, eachTurn   bool // no mode is chosen twice, or twice in a turn
	paws              bool // max counts pawprints
	modesLast         bool // how many are chosen depends on X, or on an optional cost
	counted           bool // it asks how many times it has resolved
	limited           bool // that, or something else, is noted on its source
}

type mode struct {
	locus
	meaning ir.Mode
	cost    *cost
	targets []*target
	chained bool // a target depends on an earlier one
	do      effect
}

// target is a linked ir.Target.
type target struct {
	slot     ir.Slot
	query    *query
	min, max amount
	group    *group
	divide   amount
	cond     cond
	by       ref
	playerOf func(*Object) Seat // for whom it would be the target, if there is one for each player; or nil

	dispensable bool
}

// aim is what was chosen for one target. A target for each player has an aim for each that was chosen.
type aim struct {
	*target
	mode   int // the place among the chosen modes
	ids    []ID
	shares []int
	player Seat // with playerOf
}

// admits says whether an object is the right player's to be this target.
func (a *aim) admits(o *Object) bool { return a.playerOf == nil || a.playerOf(o) == a.player }

func playerOfTarget(t ir.Target) func(*Object) Seat {
	if !t.PerPlayer {
		return nil
	}
	need(t.Divide == nil, "dividing among a target for each player")
	if t.Group.Different == ir.Owners {
		return func(o *Object) Seat { return o.owner }
	}
	need(t.Group.Different == ir.Controllers, "a target for each player that does not say how it is theirs")
	return func(o *Object) Seat { return o.controller }
}

func (l *linker) body(m ir.Body) body {
	need(len(m.Modes) == 1 || len(m.Modes) > 1 && m.Min != nil && m.Max != nil, "modes with no number to choose")
	b := body{min: l.optionalAmount(m.Min), max: l.optionalAmount(m.Max), repeatable: m.Repeatable, random: m.Random}
	need(!m.Random || m.Min == ir.Number{N: 1} && m.Max == m.Min && !m.Fresh, "choosing these modes at random")
	need(m.Min != nil || m.Entwine == nil && m.Escalate == nil, "a cost for modes that are not there")
	b.fresh, b.eachTurn, b.paws = m.Fresh, m.EachTurn, m.Modes[0].Paws > 0
	need((m.Min != nil || !m.Fresh && !b.paws) && (m.Fresh || !m.EachTurn), "a limit on modes that are not there")
	b.entwine, b.escalate = l.optionalCost(m.Entwine), l.optionalCost(m.Escalate)
	ir.Walk([]ir.Amount{m.Min, m.Max}, func(node any) bool {
		stat, _ := node.(ir.Stat)
		_, x := node.(ir.X)
		b.modesLast = b.modesLast || x || stat.Kind == ir.TimesPaid
		return true
	})
	b.counted = l.reading(func() {
		for _, meaning := range m.Modes {
			b.modes = append(b.modes, l.mode(meaning))
		}
	})&readResolutions != 0
	b.limited = b.counted || b.fresh || contains[ir.OncePerTurn](m)
	return b
}

// needAnnounceable refuses modes, targets and prices that depend on the payment, which comes after them (CR 601.2h).
func needAnnounceable(m ir.Body, changes []ir.CostChange) {
	announced := []any{m.Min, m.Max, changes}
	for _, mode := range m.Modes {
		announced = append(announced, mode.Targets)
	}
	use := slotsIn(announced)
	need(use.read&^use.filled == 0, "a target or price that depends on how a cost is paid")
}

func (l *linker) mode(meaning ir.Mode) *mode {
	m := &mode{meaning: meaning}
	m.locus = enlist(l.edition, modesOf, m)
	outer := l.divided
	l.divided = map[ir.Slot]bool{}
	for _, t := range meaning.Targets {
		linked := &target{slot: l.slot(t.Slot), dispensable: t.Dispensable, playerOf: playerOfTarget(t)}
		reads := l.reading(func() {
			linked.query, linked.min, linked.max = l.query(t.Filter), l.amount(t.Min), l.optionalAmount(t.Max)
			linked.group, linked.cond, linked.by = l.group(t.Group), l.optionalCond(t.If), l.optionalRef(t.By)
			linked.divide = l.optionalAmount(t.Divide)
		})
		need(linked.query.zones&mtg.HiddenZones == 0, "a target in a hidden zone")
		m.chained = m.chained || reads&readSlots != 0 && len(m.targets) > 0
		m.targets, l.divided[t.Slot] = append(m.targets, linked), t.Divide != nil
	}
	// What must be targeted (CR 601.2c) would be within reach or not, as the other player went on to choose.
	own := func(t *target) bool { return t.by == nil }
	for i, t := range m.targets {
		need(own(t) || !m.chained || !slices.ContainsFunc(m.targets[:i], own) || !slices.ContainsFunc(m.targets[i:], own),
			"dependent targets before and after another player's")
	}
	m.cost, m.do = l.optionalCost(meaning.Cost), l.effect(meaning.Do)
	l.divided = outer
	return m
}

func (g *Game) targetsOf(sp *spell) (ids []ID) {
	for _, a := range sp.aims {
		ids = g.concat(ids, a.ids)
	}
	return ids
}

// share is a target's part of what was divided among those in the slot.
func (f *frame) share(slot ir.Slot, id ID) int {
	for _, a := range f.aims {
		if i := slices.Index(a.ids, id); a.slot == slot && i >= 0 && a.shares != nil {
			return a.shares[i]
		}
	}
	return 0
}

// targetable says whether a spell or ability may target o, its own words aside (CR 115.5, 702.11, 702.16b, 702.18).
func (g *Game) targetable(by, o *Object) bool {
	switch {
	case o.id == by.id || !o.present():
		return false
	case o.has(Hexproof|Shroud) && (o.zone == mtg.Battlefield || o.is(isPlayer)) &&
		(o.has(Shroud) || o.controller != by.controller && !g.ruled(ignoresHexproof, o, by)):
		return false
	case g.rules&(cantBeTargeted|protectedFrom) != 0 && (g.barredAsTarget(by, o) || g.ruled(protectedFrom, o, g.sourceOf(by))):
		return false
	}
	return g.can(evBecomesTarget, by.controller, o, by)
}

var ignoresHexproof = newRule(ir.IgnoresHexproof, takesOther)

// barredAsTarget tests "can't be the target of", of which "hexproof from" is a case (CR 702.11e).
func (g *Game) barredAsTarget(by, o *Object) bool {
	barred := g.ruled(cantBeTargeted, o, by)
	if !barred || !g.ruled(ignoresHexproof, o, by) {
		return barred
	}
	return slices.ContainsFunc(g.actives[rules], func(a active) bool {
		if a.rule != cantBeTargeted || a.saved == nil && slices.Contains(a.from.keywords, "hexproof from") {
			return false
		}
		f := g.enter(&a)
		defer g.pop()
		return a.subject(g, f, o) && g.inForce(&a, f) && (a.other == nil || a.other(g, f, by))
	})
}

func (g *Game) legalTargets(t *target, f *frame, by *Object) []ID {
	start := len(g.found)
	g.scan(t.query, f, func(o *Object) bool {
		if g.targetable(by, o) {
			g.found = append(g.found, o.id)
		}
		return true
	})
	return g.keepFound(start)
}

// targetBounds is how many may be chosen. Each must get at least one of what is divided (CR 601.2d).
func (g *Game) targetBounds(t *target, f *frame) (least, most int) {
	if !t.cond.holds(g, f) {
		return 0, 0
	}
	least, most = g.bounds(f, t.min, t.max)
	if t.divide != nil {
		most = min(most, max(t.divide(g, f), 0))
		least = min(least, most)
	}
	return least, most
}

// targetsPossible says whether the targets can be chosen from this one of this chosen mode on. If the cost depends on
// them, it must then be payable.
func (p *proposal) targetsPossible(modeIndex, next int) bool {
	g, f, sp := p.g, p.f, p.o.spell
	for modeIndex < len(sp.modes) && next == len(sp.modes[modeIndex].targets) {
		modeIndex, next = modeIndex+1, 0
	}
	if modeIndex == len(sp.modes) {
		return !p.pricedByTargets || p.payable()
	}
	m := sp.modes[modeIndex]
	t := m.targets[next]
	var c choosing
	c.least, c.most = g.targetBounds(t, f)
	if !m.chained && !p.pricedByTargets && t.group == nil {
		if c.least > 0 {
			g.scan(t.query, f, func(o *Object) bool {
				if g.targetable(p.o, o) {
					c.least--
				}
				return c.least > 0
			})
		}
		return c.least == 0 && p.targetsPossible(modeIndex, next+1)
	}
	p.offerTargets(&c, modeIndex, next)
	_, ok := c.example()
	return ok && (m.chained || p.pricedByTargets || p.targetsPossible(modeIndex, next+1))
}

// offerTargets fills in a choice of targets, allowing only those that leave the rest possible.
func (p *proposal) offerTargets(c *choosing, modeIndex, index int) {
	g, sp := p.g, p.o.spell
	m := sp.modes[modeIndex]
	t := m.targets[index]
	c.from = g.legalTargets(t, p.f, p.o)
	g.constrain(c, t.group, p.f)
	if !m.chained && !p.pricedByTargets {
		return
	}
	grouped := c.allowed
	c.allowed = func(ids []ID) bool {
		if grouped != nil && !grouped(ids) {
			return false
		}
		aims := sp.aims
		sp.aims = g.aims.join(aims, aim{target: t, mode: modeIndex, ids: ids})
		p.f.set(t.slot, value{ids: ids})
		ok := p.targetsPossible(modeIndex, index+1)
		sp.aims = aims
		return ok
	}
}

// chooseTargets is CR 601.2c and 601.2d.
func (p *proposal) chooseTargets() bool {
	g, f, sp := p.g, p.f, p.o.spell
	owed := false
	for modeIndex, m := range sp.modes {
		for i, t := range m.targets {
			var c choosing
			if c.least, c.most = g.targetBounds(t, f); c.most > 0 {
				p.offerTargets(&c, modeIndex, i)
			}
			if c.most == 1 && (m.chained || p.pricedByTargets) {
				c.from = g.where(c.from, func(o *Object) bool { return c.allowed(only(o.id)) })
			}
			chooser := f.you
			if t.by != nil {
				chooser = g.chooserAmong(f, t.by(g, f))
			}
			obliged := g.rules&mustTarget != 0 && p.event.kind != 0 && chooser == f.you
			passesOver := func([]ID) bool { return false }
			if obliged {
				passesOver = p.oblige(&c, modeIndex, i, owed)
			}
			ids, ok := g.pickObjects(WhyTarget, chooser, f, c, m.meaning.Do, t.slot)
			if !ok {
				return false
			}
			owed = owed || passesOver(ids)
			chosen := aim{target: t, mode: modeIndex, ids: ids}
			if t.divide != nil && len(ids) > 0 {
				chosen.shares = g.askShares(f, ids, t.divide(g, f), m.meaning.Do)
			}
			if t.playerOf == nil || len(ids) == 0 {
				sp.aims = g.aims.join(sp.aims, chosen)
			} else {
				for _, id := range ids {
					chosen.ids, chosen.player = only(id), t.playerOf(g.Object(id))
					sp.aims = g.aims.join(sp.aims, chosen)
				}
			}
			f.set(t.slot, value{ids: ids, done: len(ids) > 0})
		}
	}
	return true
}

var mustTarget = newRule(ir.MustTarget, takesOther)

// oblige narrows a choice of targets so that one which must be targeted is, if it can be (CR 601.2c). The number of
// targets is the player's to say, unless that is owed: an earlier choice has passed over one that must be. The result
// says whether a choice does so.
func (p *proposal) oblige(c *choosing, modeIndex, index int, owed bool) (passesOver func([]ID) bool) {
	g := p.g
	required := func(id ID) bool { return g.ruled(mustTarget, g.player(p.f.you), g.Object(id)) }
	if slices.ContainsFunc(g.targetsOf(p.o.spell), required) {
		return func([]ID) bool { return false }
	}
	possible, legal := g.where(c.from, func(o *Object) bool { return required(o.id) }), c.allowed
	passesOver = func(ids []ID) bool {
		if slices.ContainsFunc(ids, required) {
			return false
		}
		for i := range ids {
			for _, id := range possible {
				if legal == nil || legal(slices.Replace(slices.Clone(ids), i, i+1, id)) {
					return true
				}
			}
		}
		return false
	}
	slot := p.o.spell.modes[modeIndex].targets[index].slot
	c.require(func(ids []ID) bool {
		if slices.ContainsFunc(ids, required) || !owed && !passesOver(ids) {
			return true
		}
		p.f.set(slot, value{ids: ids})
		return p.couldTargetLater(modeIndex, index, required)
	})
	if c.most == 1 {
		c.from = g.where(c.from, func(o *Object) bool { return c.allowed(only(o.id)) })
	}
	return passesOver
}

// couldTargetLater says whether a target after this one could be such an object.
func (p *proposal) couldTargetLater(modeIndex, index int, such func(ID) bool) bool {
	for i, m := range p.o.spell.modes[modeIndex:] {
		for j, t := range m.targets {
			next := index + 1
			if i > 0 {
				next = 0
			}
			var c choosing
			if j < next || m.chained && j > next || t.by != nil {
				continue
			}
			if c.least, c.most = p.g.targetBounds(t, p.f); c.most > 0 {
				p.offerTargets(&c, modeIndex+i, j)
			}
			c.require(func(ids []ID) bool {
				p.f.set(t.slot, value{ids: ids})
				return slices.ContainsFunc(ids, such) || m.chained && p.couldTargetLater(modeIndex+i, j, such)
			})
			if _, ok := c.example(); ok {
				return true
			}
		}
	}
	return false
}

// chooserAmong has the controller settle which of several players makes a choice.
func (g *Game) chooserAmong(f *frame, named []ID) Seat {
	players := g.where(named, (*Object).present)
	if len(players) == 0 {
		if s := g.chooserOrStandIn(f, named); s != NoSeat {
			return s
		}
		return f.you
	}
	if len(players) == 1 {
		return g.Object(players[0]).controller
	}
	return g.pickObject(WhyObjects, f.you, f, players).controller
}

func (g *Game) askShares(f *frame, ids []ID, total int, what ir.Effect) []int {
	q := g.question(Divide, WhyShare, f.you, f)
	q.offer(ids)
	q.Effect, q.Min, q.Max, q.Forced = what, 1, total, len(ids) == 1 || len(ids) == total
	for range ids {
		q.Default = append(q.Default, 1)
	}
	q.Default[0] += total - len(ids)
	return slices.Clone(g.ask(q))
}

// announceTargets tells of each object or player that has become a target, unless it already was one.
func (g *Game) announceTargets(o *Object, already []ID) {
	if !g.noticed(evBecomesTarget) {
		return
	}
	b := g.newBatch()
	for _, id := range g.targetsOf(o.spell) {
		if !slices.Contains(already, id) {
			already = g.concat(already, only(id))
			b.add(event{kind: evBecomesTarget, player: o.controller, object: g.Object(id), other: o})
		}
	}
	g.commit(b)
	g.release(b)
}

// loadTargets puts the targets of one chosen mode into their slots.
func (f *frame) loadTargets(aims []aim, modeIndex int) {
	first := 0
	for first < len(aims) && aims[first].mode < modeIndex {
		first++
	}
	last := first
	for ; last < len(aims) && aims[last].mode == modeIndex; last++ {
		a := &aims[last]
		ids := a.ids
		if last > first && a.target == aims[last-1].target {
			ids = slices.Concat(f.get(a.slot).ids, ids)
		}
		f.set(a.slot, value{ids: ids, done: len(ids) > 0})
	}
	f.aims = aims[first:last]
}

// stillLegal is the aims without the targets that have become illegal. It returns false if all have (CR 608.2b).
func (g *Game) stillLegal(o *Object, f *frame) ([]aim, bool) {
	aims := o.spell.aims
	had, has := 0, 0
	for i, a := range o.spell.aims {
		f.loadTargets(o.spell.aims, a.mode)
		legal := g.where(a.ids, func(t *Object) bool {
			return g.targetable(o, t) && a.admits(t) && a.query.test(g, f, t) && (a.group == nil || g.fitsGroup(a.group, f, t, a.ids))
		})
		if had, has = had+len(a.ids), has+len(legal); len(legal) == len(a.ids) {
			continue
		}
		aims = g.aims.join(aims)
		aims[i].ids, aims[i].shares = legal, nil
		for j, share := range a.shares {
			if slices.Contains(legal, a.ids[j]) {
				aims[i].shares = append(aims[i].shares, share)
			}
		}
	}
	return aims, had == 0 || has > 0 || aims[0].dispensable
}
