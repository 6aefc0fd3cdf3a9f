package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// needCounter refuses the counters whose rules the engine does not have (CR 122.1).
func needCounter(kind mtg.Counter) {
	need(kind != 0, "counters of no kind")
	if kind == mtg.Rad || slices.Contains([]string{"decayed", "exalted"}, kind.String()) {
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
		g.logf("122.1", "%v has %d %v counters (%+d)", o, max(pile.Count, 0), kind, n)
	}
}

// holdsCounters keeps "it" and "this creature" from meaning the card that a permanent has become.
func holdsCounters(o *Object) bool { return o.is(isPlayer) || o.zone&(mtg.Battlefield|mtg.Exile) != 0 }

func (l *linker) putCounters(m ir.PutCounters) effect {
	by, on, like := l.ref(m.By), l.selection(m.On, m), l.optionalRef(m.Like)
	var count amount
	if like == nil {
		needCounter(m.Counter)
	}
	if like == nil || m.Count != nil {
		count = l.shareOr(m.Count, m.On, m.Each)
	}
	piles := func(g *Game, f *frame) []Pile {
		if like == nil {
			return []Pile{{Kind: m.Counter, Count: count(g, f)}}
		}
		var piles []Pile
		for _, id := range like(g, f) {
			piles = append(piles, g.look(f, id).Piles()...)
		}
		for i := 0; count != nil && i < len(piles); i++ {
			piles[i].Count = count(g, f)
		}
		return piles
	}
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(s Seat) {
				ids, full := g.choose(&on, f, holdsCounters)
				done = done && full
				for _, id := range ids {
					f.hold(m.Each, id)
					f.recipient = id
					for _, p := range piles(g, f) {
						b.accumulate(event{
							kind: evGetsCounters, player: s, object: g.Object(id), counter: p.Kind, amount: p.Count, byEffect: !g.paying(),
						})
					}
				}
			})
			g.happen(b)
			g.didToObjects(f, b, done)
		},
		can: func(g *Game, f *frame) bool {
			repeats := f.repeats
			f.repeats = 0 // one object can take them again and again
			defer func() { f.repeats = repeats }()
			return g.enough(&on, f, func(o *Object) bool {
				return holdsCounters(o) && (!g.mayApply(forbids, evGetsCounters, o) ||
					!g.forbidden(&event{kind: evGetsCounters, player: f.actor, object: o, counter: m.Counter, amount: 1}))
			})
		},
	}
}

// didToObjects notes the objects and total amount of a batch as an outcome, and releases it.
func (g *Game) didToObjects(f *frame, b *batch, done bool) {
	if f.binding {
		var ids []ID
		total := 0
		for i := range b.events {
			if e := &b.events[i]; !e.dropped {
				ids, total = g.union(ids, only(e.object.id)), total+e.amount
			}
		}
		g.did(f, ids, total, done && (len(ids) > 0 || len(b.events) == 0))
	}
	g.release(b)
}

func (l *linker) removeCounters(m ir.RemoveCounters) effect {
	by, from, count := l.ref(m.By), l.selection(m.From, m), l.optionalAmount(m.Count)
	has := func(o *Object) int {
		if m.Counter == 0 {
			return o.allCounters()
		}
		return o.Counters(m.Counter)
	}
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
		b.accumulate(event{kind: evLosesCounters, player: s, object: o, counter: kind, amount: n})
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
