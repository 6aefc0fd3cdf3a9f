package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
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

func TestARedealHidesTheSecretVotesOfOthers(t *testing.T) {
	for ballot, test := range map[string]struct {
		effect string
		votes  [2]string
	}{
		"a player":      {"Each player draws a card for each vote they received.", [2]string{"Ann", "Bot"}},
		"feast or fast": {"You draw a card for each feast vote. You gain 1 life for each fast vote.", [2]string{"Feast", "Fast"}},
	} {
		// drawn is how many cards Ann draws in each of some deals that are made for Bot, once she has voted.
		drawn := func(vote string) (cards []int) {
			text := "Each player secretly votes for " + ballot + ", then those votes are revealed. " + test.effect
			s := sit(t, layout{mtg.Hand: {"Poll|{0}|Sorcery|" + text}})
			s.use("Poll")
			s.until(func(q *game.Question) bool { return q.Kind == game.Pick })
			s.pick(vote)
			for seed := range uint64(12) {
				c := s.g.Clone(nil)
				c.Redeal(bob, seed)
				c.Run(agent(func(_ *game.Game, q *game.Question) game.Answer {
					return game.Answer{Picks: q.Default, Stop: q.Kind == game.Priority}
				}))
				cards = append(cards, len(c.Zone(mtg.Hand, ann)))
			}
			return cards
		}
		if one, other := drawn(test.votes[0]), drawn(test.votes[1]); !slices.Equal(one, other) || slices.Min(one) == slices.Max(one) {
			t.Errorf("%s: Ann draws %v after one vote, and %v after the other", ballot, one, other)
		}
	}
}
