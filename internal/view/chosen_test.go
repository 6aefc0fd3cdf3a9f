package view_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

func TestWhatWasChosenIsShownInItsOwnWords(t *testing.T) {
	for want, text := range map[string]string{
		"900":  "As this enchantment enters, choose a number.\nNoncreature spells with mana value equal to the chosen number can't be cast.",
		"even": "As this enchantment enters, choose odd or even.\nEach creature with mana value of the chosen quality has haste.",
	} {
		g, err := game.New(&game.Config{Players: make([]game.Player, 2), Arranged: true})
		if err != nil {
			t.Fatal(err)
		}
		edict := def(t, card.Face{Name: "Edict", Cost: "{0}", Type: "Enchantment", Text: text})
		if _, err := g.Arrange(game.Placement{Def: edict, Zone: mtg.Hand}); err != nil {
			t.Fatal(err)
		}
		g.StepEnded = func(_ int, step mtg.Steps) bool { return step == mtg.Main1 }
		g.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
			if q.Kind == game.Number {
				return game.Answer{Picks: []int{900}}
			}
			return game.Answer{Picks: []int{len(q.Actions) + len(q.Options) - 1}}
		}))
		if got := view.Of(g, 1).Battlefield[0].Chosen; !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
