package bot_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

// A position is a scenario in which the bot plays "Me". The others follow the script, and then the heuristic. The search
// bot must solve each on every seed, but those in a hard.yaml on only one of twice as many.

var searchSeeds = flag.Uint64("seeds", 3, "how many times the search bot must solve each position")

const randomSeeds = 9

func TestPositions(t *testing.T) {
	shared := scenario.Load("testdata/cards.yaml")[0]
	if shared.Err != nil {
		t.Fatal(shared.Err)
	}
	solveAll(t, card.NewPool(shared.MadeUp()), "testdata/positions", 60)
}

func TestCorpusComboTurns(t *testing.T) {
	if os.Getenv("VERBATIM_CARDS") == "" {
		t.Skip("set VERBATIM_CARDS to the absolute path of Scryfall's Oracle cards")
	}
	pool, _, err := card.Load()
	if err != nil {
		t.Fatal(err)
	}
	solveAll(t, pool, "testdata/combos", 8)
}

// idle passes, and takes every default.
type idle struct{}

func (idle) Answer(g *game.Game, q *game.Question) game.Answer {
	if q.Kind == game.Name {
		return game.Answer{Name: g.LegalName()}
	}
	return game.Answer{Picks: q.Default}
}

func seeded(kind bot.Kind, seed uint64) game.Agent {
	b := kind.New()
	b.Reset(seed)
	return b
}

func attempt(z *scenario.Puzzle, me game.Agent, seed uint64) scenario.Result {
	agents := make([]game.Agent, len(z.Players))
	for i := range agents {
		agents[i] = seeded(bot.Heuristic, seed)
	}
	agents[slices.Index(z.Players, "Me")] = me
	return z.Play(seed, agents)
}

func solveAll(t *testing.T, pool *card.Pool, folder string, atLeast int) {
	runner, positions := scenario.NewRunner(catalog.New(pool)), scenario.Load(folder)
	if len(positions) < atLeast {
		t.Errorf("%s has %d positions, not %d", folder, len(positions), atLeast)
	}
	byHeuristic, byIdle := 0, 0
	for _, s := range positions {
		t.Run(s.Name, func(t *testing.T) {
			z, err := runner.Pose(s)
			if err != nil {
				t.Fatalf("%s: %v", s.File, err)
			}
			solves := func(me game.Agent, seed uint64) bool {
				r := attempt(z, me, seed)
				if r.Status == scenario.Error {
					t.Error(r.Detail)
				}
				return r.Status == scenario.Pass
			}
			if solves(seeded(bot.Heuristic, 0), 0) {
				byHeuristic++
			}
			if solves(idle{}, 0) {
				byIdle++
				byChance := 0
				for seed := range uint64(randomSeeds) {
					if solves(seeded(bot.Random, seed), seed) {
						byChance++
					}
				}
				if 2*byChance > randomSeeds {
					t.Errorf("it tests nothing: doing nothing solves it, and so does random play on %d of %d seeds", byChance, randomSeeds)
				}
			}
			if filepath.Base(s.File) == "hard.yaml" {
				for seed := range 2 * *searchSeeds {
					if solves(seeded(bot.Search, seed), seed) {
						return
					}
				}
				t.Fatal("no seed solves it")
			}
			for seed := range *searchSeeds {
				if r := attempt(z, seeded(bot.Search, seed), seed); r.Status != scenario.Pass {
					t.Errorf("%s, seed %d: %s\n%s", s.File, seed, r.Detail, r.Log)
				}
			}
		})
	}
	t.Logf("of %d positions, the heuristic solves %d and doing nothing %d", len(positions), byHeuristic, byIdle)
}
