package table

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// DefaultHabits stop where a player usually wants to act.
func DefaultHabits() Habits {
	return Habits{
		OwnStops:   (mtg.MainPhases | mtg.Blockers).Words(),
		OtherStops: (mtg.Attackers | mtg.Blockers | mtg.End).Words(),
		Yields:     []string{},
	}
}

func (c *chair) passes(g *game.Game, q *game.Question) bool {
	if q.Kind != game.Priority || c.habits.FullControl {
		return false
	}
	if stack := g.Zone(mtg.Stack, 0); len(stack) > 0 {
		return g.Object(stack[len(stack)-1]).Controller() == q.Seat
	}
	stops := c.habits.OtherStops
	if g.Active() == q.Seat {
		stops = c.habits.OwnStops
	}
	return !slices.Contains(stops, g.Step().String())
}
