package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func anything(*Object) bool { return true }

// chooseOrRecall makes a selection of things to copy, for which last known information will do.
func (g *Game) chooseOrRecall(s *selection, f *frame) []ID {
	if !s.pick && s.parts == nil {
		return s.list(g, f)
	}
	ids, _ := g.choose(s, f, anything)
	return ids
}

func (l *linker) choose(m ir.Choose) effect {
	by, what := l.ref(m.By), l.selection(m.What, m)
	return effect{
		do: func(g *Game, f *frame) {
			g.eachChooser(f, by, func(s Seat) {
				ok := anything
				if m.InSearch && g.rules&searchesTop != 0 {
					ok = func(o *Object) bool { return slices.Contains(g.searched(s, o.zone, o.owner), o.id) }
				}
				ids, full := g.choose(&what, f, ok)
				g.did(f, ids, len(ids), full)
			})
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(Seat) bool { return g.enough(&what, f, anything) })
		},
	}
}

func (l *linker) chooseSource(m ir.ChooseSource) effect {
	by, fits := l.ref(m.By), l.optionalFilter(m.Filter)
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			from := g.where(g.possibleSources(), func(o *Object) bool {
				hidden := o.zone&mtg.HiddenZones != 0 && !o.SeenBy(s)
				return o.def != nil && !hidden && (fits == nil || fits(g, f, o))
			})
			ids, ok := g.pickObjects(WhyObjects, s, f, choosing{from: from, least: 1, most: 1}, m, 0)
			g.did(f, ids, len(ids), ok)
		})
	}}
}

// possibleSources lists the permanents, the spells, the command zone, and whatever the stack, delayed triggers and
// replacement effects refer to (CR 609.7a).
func (g *Game) possibleSources() []ID {
	ids := slices.Concat(g.battlefield(), g.stack(), g.Zone(mtg.Command, 0))
	refer := func(c *context) {
		ids = append(ids, c.self)
		for _, v := range c.slots {
			ids = append(ids, v.ids...)
		}
	}
	for _, id := range g.stack() {
		refer(&g.Object(id).spell.context)
	}
	for _, d := range g.delayed {
		refer(d.context)
	}
	for i := range g.effects {
		if e := &g.effects[i]; e.class == replaces {
			refer(e.context)
		}
	}
	return g.distinct(ids)
}

func (l *linker) chooseNumber(m ir.ChooseNumber) effect {
	by, least, most := l.ref(m.By), l.count(m.Min), l.count(m.Max)
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) {
				hi := most(g, f)
				if m.Random {
					lo := min(least(g, f), hi)
					g.did(f, nil, g.numberAtRandom(s, lo, hi), true)
					return
				}
				q := g.numberQuestion(WhyNumber, s, f, min(least(g, f), hi), hi)
				q.Effect = m
				g.did(f, nil, g.ask(q)[0], true)
			})
		},
		can: func(g *Game, f *frame) bool { return least(g, f) <= most(g, f) },
	}
}

// numberAtRandom is no die roll, so nothing that changes or waits for one applies.
func (g *Game) numberAtRandom(s Seat, least, most int) int {
	g.expose()
	n := least + g.rng.below(most-least+1)
	if g.logging() {
		g.logf("608.2d", "%v chooses %d at random", s, n)
	}
	return n
}

// maxX bounds an X that nothing else does.
const maxX = 1000

func (l *linker) chooseX(m ir.ChooseX) effect {
	by, inner, limit := l.ref(m.By), l.effect(m.Do), constant(maxX)
	if m.Max != nil {
		limit = l.count(m.Max)
	}
	set := func(f *frame, n int) {
		if f.set(m.Slot, value{n: n, done: true}); m.Slot == 0 {
			f.x = n
		}
	}
	possible := func(g *Game, f *frame, n int) bool { set(f, n); return inner.can(g, f) }
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) {
				most := 0
				for top := min(limit(g, f), maxX); most < top && possible(g, f, most+1); {
					most++
				}
				q := g.numberQuestion(WhyX, s, f, 0, most)
				q.Effect = m.Do
				n := g.ask(q)[0]
				set(f, n)
				v := g.outcome(f, inner.do)
				if m.Slot != 0 && v.done {
					v.n = n
				}
				g.didAll(f, v)
			})
		},
		can: func(g *Game, f *frame) bool {
			defer func(x int) { f.x = x }(f.x)
			return possible(g, f, 0)
		},
	}
}
