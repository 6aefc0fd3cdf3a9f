package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

const (
	// damageWorth is what stopping a point of damage counts for while life is plentiful.
	damageWorth = 12
	// dangerLife is the life total at or below which creatures are given up to save life.
	dangerLife = 4
	// maxGangs bounds the creatures among which pairs of blockers are sought.
	maxGangs = 10
)

func (h *heuristic) block(q *game.Question) {
	f := &h.field
	h.engage(h.me)
	f.defenders = f.defenders[:0]
	for i, option := range q.Options {
		b := h.fighter(h.g.Object(option.Object))
		b.option, b.against = i, option.Against
		f.defenders = append(f.defenders, b)
	}
	h.planBlocks()
	for i := range f.attackers {
		a := &f.attackers[i]
		for _, b := range a.gang.members[:a.gang.size] {
			h.picks = append(h.picks, b.option, slices.Index(b.against, a.id))
		}
	}
	h.repair(q)
}

// repair makes a declaration legal: it starts from the default, which meets every requirement, and adds the wanted
// pairs that keep it legal.
func (h *heuristic) repair(q *game.Question) {
	if q.Check(h.picks) == nil {
		return
	}
	wanted := slices.Clone(h.picks)
	h.picks = append(h.picks[:0], q.Default...)
	for pair := range slices.Chunk(wanted, 2) {
		if more := append(h.picks, pair...); !declared(h.picks, pair[0]) && q.Check(more) == nil {
			h.picks = more
		}
	}
}

// planBlocks gives the attackers on the field the blockers that a careful defender would.
func (h *heuristic) planBlocks() {
	f := &h.field
	for i := range f.defenders {
		f.defenders[i].fights, f.defenders[i].dies = false, false
	}
	attackers := f.byPunch(f.attackers, func(a *fighter) bool { return a.fights })
	incoming := 0
	for _, a := range attackers {
		a.gang, incoming = gang{}, incoming+a.punch()
	}
	h.effort -= len(attackers) * len(f.defenders)

	// First the blocks that pay for themselves.
	for _, a := range attackers {
		incoming -= f.blockBest(a, func(stopped int) int { return damageWorth * stopped })
	}
	// Then those that keep the player alive.
	for _, a := range attackers {
		if left := f.life - incoming; left <= dangerLife {
			incoming -= f.blockBest(a, func(stopped int) int {
				if left <= 0 {
					return gameWorth * stopped
				}
				return lifeWorth(left+stopped) - lifeWorth(left)
			})
		}
	}
	if incoming < f.life {
		return
	}
	// If it is still lethal, no blocker may stand on a small attacker while a larger one goes by.
	for i := range f.defenders {
		f.defenders[i].fights = false
	}
	for _, a := range attackers {
		a.gang = gang{}
		f.blockBest(a, func(stopped int) int { return gameWorth * stopped })
	}
}

// blockBest adds the one or two free blockers that most improve on an attacker's present fight, if any do, and returns
// the damage that they stop.
func (f *field) blockBest(a *fighter, saving func(stopped int) int) int {
	before := clash(a, a.gang)
	best, most, stopped := a.gang, 0, 0
	try := func(g gang, risk int) {
		out := clash(a, g)
		if gain := before.balance - out.balance + saving(before.through-out.through) - risk; gain > most {
			best, most, stopped = g, gain, before.through-out.through
		}
	}
	var free [maxGangs]*fighter
	n := 0
	for i := range f.defenders {
		b := &f.defenders[i]
		if b.fights || !b.canBlock(a) {
			continue
		}
		// The better a blocker, the more use it may be against another attacker.
		if !a.has(game.Menace) || a.gang.size > 0 {
			try(a.gang.with(b), b.worth/32)
		}
		if n < len(free) {
			for _, other := range free[:n] {
				// A second blocker is of use only to kill, to meet menace or to soak up trample.
				if a.gang.size == 0 && !a.has(game.Menace|game.Trample) && (b.punch()+other.punch() < a.toughness || a.toughness == 1) {
					continue
				}
				if other.worth < b.worth {
					try(a.gang.with(b).with(other), 2*damageWorth+b.worth/32)
				} else {
					try(a.gang.with(other).with(b), 2*damageWorth+b.worth/32)
				}
			}
			free[n], n = b, n+1
		}
	}
	a.gang = best
	for _, b := range best.members[:best.size] {
		b.fights = true
	}
	return stopped
}
