package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// PlaysCounter is false for the counters whose rules the engine does not have (CR 122.1).
func PlaysCounter(kind mtg.Counter) bool {
	return kind != mtg.Rad && !slices.Contains([]string{"decayed", "exalted"}, kind.String())
}

func needCounter(kind mtg.Counter) {
	need(kind != 0, "counters of no kind")
	if !PlaysCounter(kind) {
		refuse("%s counters", kind)
	}
}

// addCounters adds counters or, with a negative n, removes them. The caller refreshes.
func (g *Game) addCounters(o *Object, kind mtg.Counter, n int) {
	pile := Pile{Kind: kind, Count: g.bounded(o.Counters(kind) + n)}
	for _, p := range o.Piles() {
		if p.Kind == kind {
			pile.stamp = p.stamp
		}
	}
	if n > 0 {
		pile.stamp = g.tick() // CR 613.7c
	}
	o.setPile(pile)
	g.uses.replaces |= counterReplaces(kind)
	g.dirty |= readEffects
	if g.logging() {
		g.logCounters(o, kind, n)
	}
}

// holdsCounters keeps "it" and "this creature" from meaning the card that a permanent has become.
func holdsCounters(o *Object) bool { return o.is(isPlayer) || o.zone&(mtg.Battlefield|mtg.Exile) != 0 }

// placing is one part of a linked ir.PutCounters.
type placing struct {
	on      selection
	like    ref
	count   amount
	counter mtg.Counter
	each    ir.Slot
	divided bool
}

func (l *linker) placings(m ir.PutCounters) []*placing {
	p := &placing{on: l.selection(m.On, m), like: l.optionalRef(m.Like), counter: m.Counter, each: m.Each, divided: m.Divided}
	need(!m.Divided || m.Count != nil && m.Like == nil && m.Each == 0, "dividing these counters")
	if p.like == nil {
		needCounter(m.Counter)
	}
	if p.like == nil || m.Count != nil {
		p.count = l.shareOr(m.Count, m.On, m.Each)
	}
	return append([]*placing{p}, slices.Concat(linkEach(m.Also, l.placings)...)...)
}

// propose adds the counters to a batch, and says whether there is all that they are to go on.
func (p *placing) propose(g *Game, f *frame, b *batch) bool {
	ids, full := g.choose(&p.on, f, holdsCounters)
	var shares []int
	if p.divided && len(ids) > 0 {
		shares = g.askShares(f, ids, p.count(g, f), p.on.cause)
	}
	for i, id := range ids {
		f.hold(p.each, id)
		f.recipient = id
		put := event{kind: evGetsCounters, player: f.actor, object: g.Object(id), byEffect: !g.paying()}
		if f.ability != nil {
			put.name = f.ability.keyword()
		}
		if p.like == nil {
			if put.counter, put.amount = p.counter, p.count(g, f); p.divided {
				put.amount = shares[i]
			}
			b.accumulate(put)
			continue
		}
		for _, model := range p.like(g, f) {
			for _, pile := range g.look(f, model).Piles() {
				if put.counter, put.amount = pile.Kind, pile.Count; p.count != nil {
					put.amount = p.count(g, f)
				}
				b.accumulate(put)
			}
		}
	}
	return full
}

func (g *Game) takesCounters(by Seat, o *Object, kind mtg.Counter) bool {
	return holdsCounters(o) && (!g.mayApply(forbids, evGetsCounters, o) ||
		!g.forbidden(&event{kind: evGetsCounters, player: by, object: o, counter: kind, amount: 1}))
}

func (l *linker) putCounters(m ir.PutCounters) effect {
	by, parts := l.ref(m.By), l.placings(m)
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(Seat) {
				for _, part := range parts {
					done = part.propose(g, f, b) && done
				}
			})
			g.happen(b)
			g.didToObjects(f, b, done)
		},
		can: func(g *Game, f *frame) bool {
			repeats := f.repeats
			f.repeats = 0 // one object can take them again and again
			defer func() { f.repeats = repeats }()
			return g.everyActor(f, by, func(s Seat) bool {
				return !slices.ContainsFunc(parts, func(p *placing) bool {
					return !g.enough(&p.on, f, func(o *Object) bool { return g.takesCounters(s, o, p.counter) })
				})
			})
		},
	}
}

// divideCounters moves counters of one kind from one object onto several at once.
func (l *linker) divideCounters(m ir.MoveCounters) effect {
	need(!several(m.From) && m.Counter != 0 && m.Count != nil, "dividing these counters")
	by, from, to, count := l.ref(m.By), l.selection(m.From, m), l.selection(m.To, m), l.count(m.Count)
	return effect{can: always, do: func(g *Game, f *frame) {
		s, givers := g.seatOf(by(g, f)), g.candidates(&from, f, holdsCounters)
		if s == NoSeat || len(givers) != 1 {
			g.did(f, nil, 0, false)
			return
		}
		giver := g.Object(givers[0])
		n := min(count(g, f), giver.Counters(m.Counter))
		takers := g.candidates(&to, f, func(o *Object) bool { return o != giver && holdsCounters(o) && g.takesCounters(s, o, m.Counter) })
		if takers, _ = g.pickObjects(WhyObjects, s, f, choosing{from: takers, least: 1, most: n}, m, 0); len(takers) == 0 {
			g.did(f, nil, 0, false)
			return
		}
		b, shares := g.newBatch(), g.askShares(f, takers, n, m)
		g.proposeRemoval(b, f, s, giver, m.Counter, n)
		for i, id := range takers {
			b.add(event{kind: evGetsCounters, player: s, object: g.Object(id), counter: m.Counter, amount: shares[i], byEffect: true})
		}
		g.happen(b)
		g.release(b)
		g.did(f, takers, n, true)
	}}
}

func (l *linker) moveCounters(m ir.MoveCounters) effect {
	if m.Divided {
		return l.divideCounters(m)
	}
	need(!several(m.From) && !several(m.To), "moving counters between several objects")
	by, from, to, count := l.ref(m.By), l.selection(m.From, m), l.selection(m.To, m), l.optionalAmount(m.Count)
	has := func(o *Object) bool { return holdsCounters(o) && o.countersOf(m.Counter) > 0 }
	move := func(g *Game, f *frame, s Seat) {
		givers, _ := g.choose(&from, f, has)
		takers, _ := g.choose(&to, f, func(o *Object) bool { return holdsCounters(o) && !slices.Contains(givers, o.id) })
		if len(givers) != 1 || len(takers) != 1 {
			g.did(f, nil, 0, false)
			return
		}
		b, giver, taker := g.newBatch(), g.Object(givers[0]), g.Object(takers[0])
		n := giver.countersOf(m.Counter)
		if count != nil {
			n = min(n, max(count(g, f), 0))
		}
		g.proposeRemoval(b, f, s, giver, m.Counter, n)
		b.events = slices.DeleteFunc(b.events, func(e event) bool { return !g.takesCounters(s, taker, e.counter) })
		n = 0
		for _, e := range b.events {
			b.add(event{kind: evGetsCounters, player: s, object: taker, counter: e.counter, amount: e.amount, byEffect: !g.paying()})
			n += e.amount
		}
		g.happen(b)
		g.release(b)
		g.did(f, takers, n, n > 0)
	}
	return effect{
		do:  func(g *Game, f *frame) { g.eachActor(f, by, func(s Seat) { move(g, f, s) }) },
		can: func(g *Game, f *frame) bool { return g.enough(&from, f, has) && g.enough(&to, f, holdsCounters) },
	}
}

// countersOf counts the counters of a kind or, with no kind, all.
func (o *Object) countersOf(kind mtg.Counter) int {
	if kind == 0 {
		return o.allCounters()
	}
	return o.Counters(kind)
}

// didToObjects notes the objects and total amount of a batch as an outcome, and releases it.
func (g *Game) didToObjects(f *frame, b *batch, done bool) {
	if f.binding {
		start, total := len(g.found), 0
		for i := range b.events {
			if e := &b.events[i]; !e.dropped {
				g.found, total = append(g.found, e.object.id), total+e.amount
			}
		}
		ids := g.distinct(g.keepFound(start))
		g.did(f, ids, total, done && (len(ids) > 0 || len(b.events) == 0))
	}
	g.release(b)
}

// WhyCounterFrom is for the permanent from which the next of several counters is removed.
const WhyCounterFrom Why = "choose what to remove a counter from"

// removeFromAmong removes a total number of counters from some objects, as a player chooses.
func (l *linker) removeFromAmong(m ir.RemoveCounters) effect {
	by, from, count := l.ref(m.By), l.selection(m.From, m), l.count(m.Count)
	need(!from.pick, "removing counters from among a choice")
	bearers := func(g *Game, f *frame) (ids []ID, total int) {
		ids = g.candidates(&from, f, func(o *Object) bool { return holdsCounters(o) && o.countersOf(m.Counter) > 0 })
		for _, id := range ids {
			total += g.Object(id).countersOf(m.Counter)
		}
		return ids, total
	}
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(s Seat) {
				ids, total := bearers(g, f)
				n, taken := count(g, f), make([]int, len(ids))
				done = done && total >= n
				for range min(n, total) {
					left := g.where(ids, func(o *Object) bool { return taken[slices.Index(ids, o.id)] < o.countersOf(m.Counter) })
					next := left[0]
					if n < total && len(left) > 1 {
						next = g.pickObject(WhyCounterFrom, s, f, left).id
					}
					taken[slices.Index(ids, next)]++
				}
				for i, id := range ids {
					g.proposeRemoval(b, f, s, g.Object(id), m.Counter, taken[i])
				}
			})
			g.happen(b)
			g.didToObjects(f, b, done)
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(Seat) bool { _, total := bearers(g, f); return total >= count(g, f)*(f.repeats+1) })
		},
	}
}

func (l *linker) removeCounters(m ir.RemoveCounters) effect {
	if m.Among {
		return l.removeFromAmong(m)
	}
	by, from, count := l.ref(m.By), l.selection(m.From, m), l.optionalAmount(m.Count)
	has := func(o *Object) int { return o.countersOf(m.Counter) }
	wanted := func(g *Game, f *frame) int {
		if count == nil {
			return 0
		}
		return max(count(g, f), 0)
	}
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(s Seat) {
				n := wanted(g, f)
				ids, full := g.choose(&from, f, func(o *Object) bool { return !from.pick || has(o) >= n })
				done = done && full
				for _, id := range ids {
					o := g.Object(id)
					take := has(o)
					if count != nil {
						done, take = done && take >= n, min(take, n)
					}
					g.proposeRemoval(b, f, s, o, m.Counter, take)
				}
			})
			g.happen(b)
			g.didToObjects(f, b, done)
		},
		can: func(g *Game, f *frame) bool {
			repeats := f.repeats
			f.repeats = 0
			defer func() { f.repeats = repeats }()
			return g.everyActor(f, by, func(Seat) bool {
				n := wanted(g, f) * (repeats + 1)
				return g.enough(&from, f, func(o *Object) bool { return has(o) >= n })
			})
		},
	}
}

// proposeRemoval removes n counters of a kind or, with no kind, of those that the player chooses.
func (g *Game) proposeRemoval(b *batch, f *frame, s Seat, o *Object, kind mtg.Counter, n int) {
	add := func(kind mtg.Counter, n int) {
		b.accumulate(event{kind: evLosesCounters, name: ir.Removing, player: s, object: o, counter: kind, amount: n})
	}
	piles := o.Piles()
	switch {
	case kind != 0:
		add(kind, n)
	case n == o.allCounters() || len(piles) == 1:
		for _, p := range piles {
			add(p.Kind, min(p.Count, n))
		}
	default:
		piles = slices.Clone(piles)
		for range n {
			piles = slices.DeleteFunc(piles, func(p Pile) bool { return p.Count == 0 })
			q := g.question(Pick, WhyCounterKind, s, f)
			for _, p := range piles {
				q.Options = append(q.Options, Option{Word: p.Kind.String(), N: int(p.Kind)})
			}
			p := &piles[g.pickOne(q)]
			p.Count--
			add(p.Kind, 1)
		}
	}
}
