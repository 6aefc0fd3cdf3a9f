package game_test

import (
	"reflect"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

func TestARedealHidesWhereTheUnseenCardsWere(t *testing.T) {
	midway, differed := 0, 0
	eachGame(t, 6, func(cfg game.Config) {
		b, asked := random(cfg.Seed), 0
		start(t, cfg).Run(agent(func(g *game.Game, q *game.Question) game.Answer {
			if asked++; asked%7 != 0 {
				return b.Answer(g, q)
			}
			// playOut deals the unseen cards once for each seed, checks that the seat is none the wiser, and plays to the end.
			playOut := func(seeds ...uint64) uint64 {
				c, rest, first := g.Clone(nil), random(1), true
				for _, seed := range seeds {
					c.Redeal(q.Seat, seed)
				}
				c.Run(agent(func(c *game.Game, again *game.Question) game.Answer {
					same := again.Why == q.Why && len(again.Options) == len(q.Options) && len(again.Actions) == len(q.Actions)
					if first && (!same || !reflect.DeepEqual(view.Of(c, q.Seat), view.Of(g, q.Seat)) || c.Verify() != nil) {
						t.Fatalf("seed %d, question %d: the seat can tell the copy from the game (%v)", cfg.Seed, asked, c.Verify())
					}
					first = false
					return rest.Answer(c, again)
				}))
				return c.Fingerprint()
			}
			if playOut(1) != playOut(2, 1) {
				t.Fatalf("seed %d, question %d: a deal depends on where the cards were before it", cfg.Seed, asked)
			}
			if q.Kind != game.Priority {
				midway++
			}
			if playOut(1) != playOut(2) {
				differed++
			}
			return b.Answer(g, q)
		}))
	})
	if midway == 0 || differed == 0 {
		t.Errorf("%d deals were in mid-resolution, and the seed mattered to %d", midway, differed)
	}
}
