package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Effects on what a permanent produces when it is tapped for mana (CR 106.12b). Restrictions stay (CR 106.6).

var (
	tapsForOne     = newRule(ir.TapsForOne, 0)
	multipliesMana = newRule(ir.MultipliesMana, needsAmount|takesOther)
)

// WhyProduction asks how much mana is produced, where the order of replacement effects decides that.
const WhyProduction Why = "choose how much mana is produced"

// tapsForMana says whether a mana ability with this cost taps its source for mana (CR 106.12).
func (c *cost) tapsForMana() bool { return c.tapsSelf && len(c.taps) > 0 }

// productions lists, in ascending order, how many times a player may get n mana that they tap a permanent for. If reduced,
// that mana is just {C} instead. It is nil if no effect applies.
func (g *Game) productions(s Seat, source *Object, n int) (times []int, reduced bool) {
	if g.rules&(tapsForOne|multipliesMana) == 0 || n == 0 {
		return nil, false
	}
	times = []int{1} // the products of those that come after the reduction
	g.eachRule(multipliesMana, g.player(s), func(c *continuous, f *frame) {
		if c.other != nil && !c.other(g, f, source) {
			return
		}
		factor := c.amount(g, f)
		for _, t := range times {
			times = append(times, min(t*factor, MaxNumber))
		}
		slices.Sort(times)
		times = slices.Compact(times)
	})
	last := len(times) - 1
	switch reduced = (n > 1 || last > 0) && g.ruled(tapsForOne, source, nil); {
	case !reduced && last == 0:
		return nil, false
	case !reduced:
		return times[last:], false
	case n == 1: // one must come first, to make it two or more
		return times[:last], true
	}
	return times, true
}

func produce(made []mana, times int, reduced bool) []mana {
	if reduced {
		made = []mana{made[0]}
		made[0].types = mtg.ManaC
	}
	return slices.Repeat(made, times)
}

// producedYields is the most that a permanent really makes of each yield. Mana that is multiplied has its type by then.
func (g *Game) producedYields(s Seat, source *Object, yields []yield) []yield {
	if g.rules&(tapsForOne|multipliesMana) == 0 {
		return yields
	}
	var all []yield
	for _, y := range yields {
		times, reduced := g.productions(s, source, len(y.mana))
		if times == nil {
			all = append(all, y)
			continue
		}
		for _, typed := range withEachType(y.mana) {
			y.mana = produce(typed, min(times[len(times)-1], max(maxYieldMana/len(typed), 1)), reduced)
			if all = append(all, y); reduced {
				break
			}
		}
	}
	return all
}

// withEachType lists ways to settle the types of some mana. Mana that could be of the same types is settled in their order.
func withEachType(open []mana) [][]mana {
	if !slices.ContainsFunc(open, func(m mana) bool { return m.types.Count() > 1 }) {
		return [][]mana{open}
	}
	ways := [][]mana{nil}
	for i, m := range open {
		var longer [][]mana
		for _, way := range ways {
			for rest := open[i].types; rest != 0; rest &= rest - 1 {
				m.types = rest & -rest
				if i == 0 || open[i-1] != open[i] || way[i-1].types <= m.types {
					longer = append(longer, with(way, m))
				}
			}
		}
		// The ways of one type throughout are the last to be given up.
		slices.SortStableFunc(longer, func(a, b []mana) int { return typesOf(a).Count() - typesOf(b).Count() })
		ways = longer[:min(len(longer), maxYields)]
	}
	return ways
}

func typesOf(made []mana) (types mtg.ManaTypes) {
	for _, m := range made {
		types |= m.types
	}
	return types
}

// replaceProduction changes the mana that the frame's ability has just added.
func (g *Game) replaceProduction(f *frame, source *Object) {
	before := max(len(g.pool)-f.madeN, 0)
	made := g.pool[before:]
	times, reduced := g.productions(f.you, source, len(made))
	if times == nil {
		return
	}
	n := times[len(times)-1]
	if len(times) > 1 && !g.auto {
		n = g.askNumber(WhyProduction, f.you, f, times)
	}
	if !reduced && before+n*len(made) > MaxObjects || n > MaxObjects {
		g.giveUp("the players had more than %d unspent mana", MaxObjects)
	}
	instead := produce(made, n, reduced)
	if g.auto && !reduced { // the plan has a type for each of the further mana too
		g.wanted = g.wanted[min(len(instead)-len(made), len(g.wanted)):]
	}
	g.pool, f.madeN, f.made = append(g.pool[:before], instead...), len(instead), typesOf(instead)
	if g.version++; g.logging() {
		g.logf("106.12b", "%v produces %d mana instead", source, len(instead))
	}
}
