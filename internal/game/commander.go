package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// commanderTally counts, for one commander, the combat damage dealt to a player or, with NoSeat, the times that it has
// been cast from the command zone.
type commanderTally struct {
	card int32
	seat Seat
	n    int

	// Whose commander it is stays known, wherever the card goes.
	def   *Def
	owner Seat
}

func (g *Game) tally(card int32, s Seat) int {
	for _, t := range g.tallies {
		if t.card == card && t.seat == s {
			return t.n
		}
	}
	return 0
}

func (g *Game) addTally(commander *Object, s Seat, n int) {
	card := commander.card
	total := commanderTally{card, s, g.bounded(g.tally(card, s) + n), commander.def, commander.owner}
	others := slices.DeleteFunc(slices.Clone(g.tallies), func(t commanderTally) bool { return t.card == card && t.seat == s })
	g.tallies = append(others, total)
}

func (g *Game) outsideIdentity(player *Object, colors mtg.Colors) int {
	if p := &g.players[player.owner]; p.hasCommander {
		return (colors &^ p.identity).Count()
	}
	return 0
}
