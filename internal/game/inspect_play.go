package game

import (
	"iter"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Ways yields the ways of playing that an action uses: that of its permission, its alternative cost, its flash and its
// form. The caller must not change them.
func (a *Action) Ways() iter.Seq[*ir.Way] {
	return func(yield func(*ir.Way) bool) {
		ways := a.ways()
		for _, w := range [...]*way{ways[0], ways[1], ways[2], a.form} {
			if w != nil && !yield(&w.Way) {
				return
			}
		}
	}
}

// Announced is the first mode, or nil, and the X that were chosen for an object on the stack. The caller must not change
// the mode.
func (g *Game) Announced(id ID) (mode *ir.Mode, x int) {
	sp := g.Object(id).spell
	if len(sp.modes) > 0 {
		mode = &sp.modes[0].meaning
	}
	return mode, sp.x
}

// TimesPaid is how often the optional cost or the way of casting with this name was paid for a spell, or for the spell
// that a permanent was.
func (g *Game) TimesPaid(o *Object, name string) int { return g.timesPaid(o, name) }

// LandsPlayed counts the lands that a player has played this turn.
func (g *Game) LandsPlayed(s Seat) int { return int(g.players[s].landsPlayed) }

// CouldAdd is the types of mana that a permanent could produce, tapped or not (CR 106.7).
func (g *Game) CouldAdd(o *Object) mtg.ManaTypes { return g.couldAdd(o) }

// Newcomer says whether a permanent would be summoning sick if it were a creature without haste (CR 302.6).
func (o *Object) Newcomer() bool { return o.is(sick) }
