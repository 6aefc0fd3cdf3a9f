package game_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Between these steps nothing changes but the step.
func TestListingsFollowTheStep(t *testing.T) {
	const times = mtg.EndCombat | mtg.End
	timed := ir.Activated{Zones: mtg.Battlefield, Cost: tapSelf, Body: doing(draw(1)), If: ir.During{Steps: times, Whose: isYou}}
	g := arranged(t, []*game.Def{card(t, "Clock", "{1}", mtg.Artifact, timed)}, nil)
	var offered mtg.Steps
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		if g.Turn() > 1 {
			return game.Answer{Stop: true}
		}
		if slices.ContainsFunc(q.Actions, func(a game.Action) bool { return a.Kind == game.Activate }) {
			offered |= g.Step()
		}
		return picks(q.Default...)
	}))
	if offered != times {
		t.Errorf("the ability was offered in %v, want %v", offered, times)
	}
}
