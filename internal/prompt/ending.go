package prompt

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Ending says how a game has ended. The late seats are those that conceded by running out of time.
func Ending(g *game.Game, late ...game.Seat) string {
	if r := g.Result(); r.Outcome != game.Won {
		return "No winner: " + r.Reason + "."
	}
	var losses []string
	for s := range game.Seat(g.Seats()) {
		if slices.Contains(late, s) {
			losses = append(losses, g.Describe(s.ID())+" runs out of time.")
		} else if g.Lost(s) {
			losses = append(losses, g.Describe(s.ID())+" "+g.LossReason(s)+".")
		}
	}
	return strings.Join(losses, " ")
}
