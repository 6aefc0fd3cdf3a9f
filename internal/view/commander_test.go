package view_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

func TestCommanderDamageIsShownWithoutFindingTheCard(t *testing.T) {
	filler := game.Player{Library: slices.Repeat([]*game.Def{creature(t, "Filler", "")}, 5)}
	leader := filler
	leader.Commanders = []*game.Def{def(t, card.Face{
		Name: "Ada", Cost: "{0}", Type: "Legendary Creature — Elf", Power: "1", Toughness: "1",
		Text: "Haste\nThis creature attacks each combat if able.\nWhenever this creature deals combat damage to a player, shuffle it into its owner's library.",
	})}
	g, err := game.New(&game.Config{Players: []game.Player{leader, filler}, Arranged: true, Commander: true})
	if err != nil {
		t.Fatal(err)
	}
	g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.End }
	g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
		if q.Kind == game.Priority {
			return game.Answer{Picks: []int{len(q.Actions) - 1}}
		}
		return game.Answer{Picks: q.Default}
	}))
	var v *view.Table
	if err := g.VerifyBlind(1, func() { v = view.Of(g, 1) }); err != nil {
		t.Fatal(err)
	}
	if len(v.Battlefield)+len(v.Command) != 0 || !slices.Equal(v.Players[1].CommanderDamage, []view.CommanderDamage{{Name: "Ada", Amount: 1}}) {
		t.Errorf("got %+v", v)
	}
}
