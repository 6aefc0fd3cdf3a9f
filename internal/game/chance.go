package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// WhyResult asks which of several rolls counts.
const WhyResult Why = "choose a result"

var spareDice = newRule(ir.SpareDice, 0)

// flip is CR 705.
func (l *linker) flip(m ir.Flip) effect {
	by := l.ref(m.By)
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			wins := g.toss()
			g.did(f, nil, wins, wins == 1)
			if m.Uncalled {
				if g.logging() {
					g.logf("705.2", "%v flips %v", s, [...]string{"tails", "heads"}[wins])
				}
				return
			}
			if g.logging() {
				g.logf("705.2", [...]string{"%v loses the flip", "%v wins the flip"}[wins], s)
			}
			g.announce(event{kind: [...]eventKind{evLosesFlip, evWinsFlip}[wins], player: s})
		})
	}}
}

// toss is 1 for a coin that is won or comes up heads, and otherwise 0.
func (g *Game) toss() int {
	side := g.rng.below(2)
	if int(g.flips) < len(g.cfg.Flips) {
		if side = 0; g.cfg.Flips[g.flips] {
			side = 1
		}
	}
	g.flips++
	return side
}

// roll is CR 706.
func (l *linker) roll(m ir.Roll) effect {
	need(m.Sides > 1, "a die with so few sides")
	by, count := l.ref(m.By), constant(1)
	if m.Count != nil {
		count = l.count(m.Count)
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			results := g.rollDice(s, m.Sides, count(g, f), m.Ignored)
			total, odd, rolled := 0, 0, g.newBatch()
			for _, n := range results {
				total, odd = g.bounded(total+n), odd+n%2
				rolled.add(event{kind: evRolls, player: s, amount: n})
			}
			g.commit(rolled)
			g.release(rolled)
			f.set(m.Odd, value{n: odd, done: true})
			f.set(m.Even, value{n: len(results) - odd, done: true})
			if m.ChooseOne && len(results) > 0 {
				chosen := g.askNumber(WhyResult, s, f, slices.Compact(slices.Sorted(slices.Values(results))))
				f.set(m.Other, value{n: total - chosen, done: true})
				total = chosen
			}
			g.did(f, nil, total, true)
		})
	}}
}

// rollDice gives the results that are not ignored (CR 706.6).
func (g *Game) rollDice(s Seat, sides, dice, ignored int) (results []int) {
	if dice == 0 {
		return nil
	}
	spare := 0
	g.eachRule(spareDice, g.player(s), func(*continuous, *frame) { spare++ })
	for range dice + spare {
		g.spin()
		n := 1 + g.rng.below(sides)
		if int(g.rolls) < len(g.cfg.Rolls) {
			n = g.cfg.Rolls[g.rolls]
		}
		if g.rolls++; g.logging() {
			g.logf("706.1", "%v rolls %d", s, n)
		}
		results = append(results, n)
	}
	for range min(ignored+spare, len(results)) {
		lowest := slices.Index(results, slices.Min(results))
		if g.logging() {
			g.logf("706.6", "%v ignores the %d", s, results[lowest])
		}
		results = slices.Delete(results, lowest, lowest+1)
	}
	return results
}
