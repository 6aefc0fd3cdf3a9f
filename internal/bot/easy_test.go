package bot

import (
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

func TestEasyIsBetweenRandomAndHeuristic(t *testing.T) {
	const games = 200
	green := game.Player{Library: starterDeck(t, "green")}
	wins := func(other Kind) (n int) {
		for seed := range uint64(games) {
			g, err := game.New(&game.Config{Players: []game.Player{green, green}, Seed: seed, First: game.Seat(seed % 2)})
			if err != nil {
				t.Fatal(err)
			}
			bots := []Bot{NewEasy(), other.New()}
			for _, b := range bots {
				b.Reset(seed)
			}
			if g.Run(agentFunc(func(g *game.Game, q *game.Question) game.Answer { return bots[q.Seat].Answer(g, q) })).Winner == 0 {
				n++
			}
		}
		return n
	}
	if weak, strong := wins(Random), wins(Heuristic); weak < games*60/100 || strong > games*45/100 {
		t.Errorf("of %d games it won %d against random and %d against heuristic", games, weak, strong)
	}
}
