package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// damageable says whether damage can be dealt to it (CR 120.1a).
func damageable(o *Object) bool {
	return o.present() && (o.is(isPlayer) || o.zone == mtg.Battlefield && o.isType(mtg.Creature|mtg.Planeswalker|mtg.Battle))
}

func (b *batch) addDamage(source, to *Object, n int, combat bool) {
	if n > 0 {
		b.add(event{kind: evDamages, player: source.controller, object: source, other: to, amount: n, combat: combat})
	}
}

// joinDamage makes one event of all that a source deals to one recipient at once (CR 120.4).
func (b *batch) joinDamage() {
	if len(b.events) < 2 {
		return
	}
	var places tally[pairing]
	for i := range b.events {
		if e := &b.events[i]; !e.dropped {
			if like := &b.events[places.first(pairing{e.object, e.other}, i)]; like != e {
				like.amount, e.dropped = like.amount+e.amount, true
			}
		}
	}
}

// deathtouchFirst puts the damage of sources with deathtouch first, since all damage beyond its first point is excess.
func (b *batch) deathtouchFirst() {
	if len(b.events) < 2 {
		return
	}
	var deadly []event
	to := len(b.events)
	for i := to - 1; i >= 0; i-- {
		if e := &b.events[i]; e.object.has(Deathtouch) {
			deadly = append(deadly, *e)
		} else if to--; to != i {
			b.events[to] = *e
		}
	}
	slices.Reverse(deadly)
	copy(b.events, deadly)
}

// hit is a linked ir.Hit.
type hit struct {
	ir.Hit
	from   ref
	to     selection
	amount amount
	cond   cond
}

func (l *linker) deal(m ir.Deal) effect {
	hits := linkEach(m.Hits, func(h ir.Hit) hit {
		need(!h.SpillsOver || len(m.Hits) == 1 && h.EachFrom == 0, "excess damage from several sources")
		return hit{Hit: h, from: l.ref(h.From), to: l.selection(h.To, m), amount: l.shareOr(h.Amount, h.To, h.Each), cond: l.optionalCond(h.If)}
	})
	return effect{can: always, do: func(g *Game, f *frame) {
		b := g.newBatch()
		for i := range hits {
			h := &hits[i]
			if !h.cond.holds(g, f) {
				continue
			}
			for _, source := range h.from(g, f) {
				f.hold(h.EachFrom, source)
				recipients, _ := g.choose(&h.to, f, damageable)
				for _, id := range recipients {
					f.hold(h.Each, id)
					f.recipient = id
					from, to, n, over := g.look(f, source), g.Object(id), h.amount(g, f), 0
					if h.SpillsOver { // CR 120.4a
						over = excessOf(from, to, n, nil)
					}
					b.addDamage(from, to, n-over, false)
					b.addDamage(from, g.player(to.controller), over, false)
				}
			}
		}
		g.dealDamage(f, b, nil)
	}}
}

// shareOr links an amount or, if there is none, the recipient's share of what was divided among the targets.
func (l *linker) shareOr(m ir.Amount, recipients ir.Ref, each ir.Slot) amount {
	if m != nil {
		return l.count(m)
	}
	targets, ok := recipients.(ir.Bound)
	need(ok && each == 0 && l.divided[targets.Slot], "dividing something among what is not targeted")
	return func(_ *Game, f *frame) int { return f.share(targets.Slot, f.recipient) }
}

// dealDamage deals and releases a batch of damage, and notes the outcome. If foe is not nil, only its excess is noted.
func (g *Game) dealDamage(f *frame, b *batch, foe *Object) {
	b.joinDamage()
	b.deathtouchFirst()
	g.happen(b)
	if f.binding {
		start, total := len(g.found), 0
		for i := range b.events {
			if e := &b.events[i]; !e.dropped {
				g.found, total = append(g.found, e.other.id), total+e.amount
				if foe == nil || e.other == foe {
					f.out.excess += e.excess
				}
			}
		}
		g.did(f, g.distinct(g.keepFound(start)), total, total > 0)
	}
	g.release(b)
}

func (l *linker) fight(m ir.Fight) effect {
	a, b := l.selection(m.A, m), l.selection(m.B, m)
	fighter := func(o *Object) bool { return o.onBattlefield() && o.isType(mtg.Creature) }
	can := func(g *Game, f *frame) bool {
		return g.hasCandidates(&a, f, fighter, 1) && g.hasCandidates(&b, f, fighter, 1)
	}
	return effect{can: can, do: func(g *Game, f *frame) {
		first, _ := g.choose(&a, f, fighter)
		second, _ := g.choose(&b, f, fighter)
		if len(first) != 1 || len(second) != 1 { // CR 701.14b
			g.did(f, nil, 0, false)
			return
		}
		x, y := g.Object(first[0]), g.Object(second[0])
		blows := g.newBatch()
		blows.addDamage(x, y, x.now.Power, false)
		blows.addDamage(y, x, y.now.Power, false)
		g.dealDamage(f, blows, y)
		fights := g.newBatch()
		for _, id := range g.union(first, second) {
			o := g.Object(id)
			fights.add(event{kind: evPerforms, name: "fight", player: o.controller, object: o, amount: 1})
		}
		g.commit(fights)
		g.release(fights)
	}}
}

// lethal is the damage from the source that would be lethal to a creature (CR 702.2c, 120.4a).
func lethal(source, to *Object) int {
	n := max(to.now.Toughness-int(to.damage), 0)
	if source.has(Deathtouch) {
		return min(n, 1)
	}
	return n
}

// excessOf is how much of n damage from the source is more than the permanent can take (CR 120.4a, 120.10). results, which
// may be nil, has what other sources' damage at the same time is about to do.
func excessOf(source, to *Object, n int, results *batch) int {
	enough := n
	if to.isType(mtg.Planeswalker) {
		enough = results.remaining(to, mtg.Loyalty)
	}
	if to.isType(mtg.Battle) {
		enough = min(enough, results.remaining(to, mtg.Defense))
	}
	switch {
	case !to.isType(mtg.Creature):
	case results != nil && to.is(deathtouched):
		enough = 0
	default:
		enough = min(enough, lethal(source, to), to.now.Toughness-int(to.damage)-results.total(evGetsCounters, to, mtg.MinusOne))
	}
	return max(n-max(enough, 0), 0)
}

// remaining is how many counters of one kind the batch leaves on an object.
func (b *batch) remaining(o *Object, counter mtg.Counter) int {
	return o.Counters(counter) - b.total(evLosesCounters, o, counter)
}

// total adds up the counters of one kind that the batch, which may be nil, puts on an object or takes from it.
func (b *batch) total(kind eventKind, o *Object, counter mtg.Counter) (n int) {
	if b == nil {
		return 0
	}
	for _, i := range b.about(o) {
		if e := &b.events[i]; e.kind == kind && e.object == o && e.counter == counter {
			n += e.amount
		}
	}
	return n
}

// dealtDamage is the key of the note that a permanent has dealt damage.
type dealtDamage struct{}

// carryOutDamage marks damage, and adds its other results to a batch (CR 120.3).
func (g *Game) carryOutDamage(e *event, results *batch) {
	source, to, n := e.object, e.other, e.amount
	if g.logging() {
		g.logf("120.3", "%v deals %d damage to %v", source, n, to)
	}
	if g.uses.reads&readDealers != 0 && source.onBattlefield() {
		source.setNote(note{key: dealtDamage{}, n: 1})
		g.dirty |= readBoard
	}
	e.excess = int32(excessOf(source, to, n, results))
	counters := func(kind eventKind, counter mtg.Counter, n int) {
		results.accumulate(event{kind: kind, player: source.controller, object: to, counter: counter, amount: n})
	}
	if to.is(isPlayer) {
		if source.has(Infect) {
			counters(evGetsCounters, mtg.Poison, n)
		} else {
			results.accumulate(event{kind: evLosesLife, player: to.owner, amount: n})
		}
		if e.combat && source.has(Toxic) {
			counters(evGetsCounters, mtg.Poison, source.now.keywordTotal(Toxic))
		}
		if e.combat && source.is(isCommander) {
			g.addTally(source, to.owner, n)
		}
	}
	if to.isType(mtg.Planeswalker) {
		counters(evLosesCounters, mtg.Loyalty, min(n, results.remaining(to, mtg.Loyalty)))
	}
	if to.isType(mtg.Battle) { // CR 120.3h
		counters(evLosesCounters, mtg.Defense, min(n, results.remaining(to, mtg.Defense)))
	}
	if to.isType(mtg.Creature) {
		if source.has(Infect | Wither) {
			counters(evGetsCounters, mtg.MinusOne, n)
		} else {
			to.damage = int32(g.bounded(int(to.damage) + n))
		}
		if source.has(Deathtouch) {
			to.flags |= deathtouched
		}
	}
	if source.has(Lifelink) { // one gain for each source (CR 702.15e)
		results.accumulate(event{kind: evGainsLife, player: source.controller, other: source, amount: n})
	}
	g.dirty |= readStatus
}

// accumulate adds an event, or adds its amount to a like one.
func (b *batch) accumulate(e event) {
	for _, i := range b.about(e.topic()) {
		like := &b.events[i]
		if like.kind == e.kind && like.player == e.player && like.object == e.object && like.other == e.other && like.counter == e.counter {
			like.amount += e.amount
			return
		}
	}
	if e.amount > 0 {
		b.add(e)
	}
}

// topic is the object that an event is most about, or nil.
func (e *event) topic() *Object { return cmp.Or(e.object, e.other) }

// about lists the places of the events with this topic, and maybe of others, in a batch that has only been added to.
func (b *batch) about(topic *Object) []ID {
	if len(b.events) <= long {
		return identity[:len(b.events)]
	}
	if b.byTopic == nil {
		b.byTopic, b.sorted = map[*Object][]ID{}, 0
	}
	for ; b.sorted < len(b.events); b.sorted++ {
		o := b.events[b.sorted].topic()
		b.byTopic[o] = append(b.byTopic[o], ID(b.sorted))
	}
	return b.byTopic[topic]
}

func (t *Traits) keywordTotal(k Keywords) (total int) {
	for _, h := range t.abilities {
		if h.bit == k {
			total += h.n
		}
	}
	return total
}
