package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

func (l *linker) forEach(m ir.ForEach) effect {
	need(m.First != nil || canKeepStep(m.Do), "doing this for each of several at once")
	need(m.First != nil || !m.Next, "starting after nobody")
	over, slot, first := l.ref(m.Over), l.slot(m.Slot), l.optionalRef(m.First)
	steps, stored := linkEach(stepsOf(m.Do), l.effect), storedIn(m.Do)
	return effect{can: always, do: func(g *Game, f *frame) {
		start := g.active
		if first != nil {
			if ids := first(g, f); len(ids) > 0 {
				start = g.Object(ids[0]).controller
			}
		}
		if m.Next {
			start++
		}
		// Those of one player come together, in turn order (CR 101.4).
		place := func(id ID) int { return (int(g.look(f, id).controller-start) + len(g.players)) % len(g.players) }
		members := slices.SortedStableFunc(slices.Values(over(g, f)), func(a, b ID) int { return place(a) - place(b) })
		lanes := linkEach(members, func(id ID) lane { return newLane(f, stored, slot, value{ids: only(id), done: true}) })
		if first == nil {
			g.keepStep(f, lanes, steps, m.Earlier)
		} else {
			g.takeTurns(f, lanes, steps, m.Earlier)
		}
		g.sumUp(f, stored, lanes)
	}}
}

// takeTurns takes all the steps in one lane before any in the next.
func (g *Game) takeTurns(f *frame, lanes []lane, steps []effect, earlier ir.Slot) {
	var before []ID
	for i := range lanes {
		g.inLane(f, &lanes[i], func(g *Game, f *frame) {
			f.set(earlier, value{ids: before, done: true})
			for _, step := range steps {
				v := g.outcome(f, step.do)
				g.didAll(f, v)
				before = g.union(before, v.ids)
			}
		})
	}
}

// spin counts one turn of a loop that may make no event.
func (g *Game) spin() {
	if g.work++; g.work > maxWork {
		g.giveUp("one spell or ability did more than %d things", maxWork)
	}
}

// maxSilentRounds is how often a process is repeated, with no player having a say, before it is taken for endless.
const maxSilentRounds = 5000

func (l *linker) repeat(m ir.Repeat) effect {
	need(m.Times == nil || m.While == nil, "repeating with two limits")
	need(m.Times != nil || m.While != nil || contains[ir.Again](m.Do), "repeating with no limit")
	inner, stored := l.effect(m.Do), storedIn(m.Do)
	again := l.optionalCond(m.While)
	mayIdle := contains[ir.Move](m.Do) && !contains[ir.Flip](m.Do) && !contains[ir.Roll](m.Do) // chance makes each round new
	var times amount
	if m.Times != nil {
		times = l.count(m.Times)
	}
	round := func(g *Game, f *frame, totals []value, before *[]ID) {
		g.spin()
		f.clear(stored)
		f.set(m.Earlier, value{ids: *before, done: true})
		if m.Earlier == 0 {
			inner.do(g, f)
		} else {
			v := g.outcome(f, inner.do)
			g.didAll(f, v)
			*before = g.union(*before, v.ids)
		}
		for i, slot := range stored {
			totals[i] = g.added(totals[i], f.get(slot))
		}
	}
	do := func(g *Game, f *frame) {
		totals, before := make([]value, len(stored)), []ID(nil)
		if times != nil {
			for range times(g, f) {
				round(g, f, totals, &before)
			}
		} else {
			outer := f.process
			for more, silent := true, 0; more; silent++ {
				answers := g.answers
				if f.process = (process{}); mayIdle {
					f.process.idleAt = g.work + 1
				}
				round(g, f, totals, &before)
				if more = f.process.again || again != nil && again(g, f); g.answers != answers {
					silent = 0
				} else if silent > maxSilentRounds {
					g.end(Result{Outcome: Drawn, Winner: NoSeat, Reason: Loop})
				}
			}
			f.process = outer
		}
		for i, slot := range stored {
			f.set(slot, totals[i])
		}
	}
	if times == nil {
		return effect{can: inner.can, do: do}
	}
	return effect{do: do, can: func(g *Game, f *frame) bool {
		outer := f.repeats
		f.repeats = min((outer+1)*times(g, f), MaxNumber) - 1
		ok := f.repeats < 0 || inner.can(g, f)
		f.repeats = outer
		return ok
	}}
}

// process is one round of something that may be repeated.
type process struct {
	idleAt int32 // the game's work if the round has made no event; 0 if it need make none
	again  bool
}

// A round that changed nothing is not offered again, since the next would be the same.
var repeatProcess = effect{
	do:  func(_ *Game, f *frame) { f.process.again = true },
	can: func(g *Game, f *frame) bool { return f.process.idleAt != g.work },
}
