package game_test

import (
	"slices"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestAnUnseenCardIsNoSourceToChoose(t *testing.T) {
	s := sit(t, layout{mtg.Hand: {
		"Peek|{0}|Sorcery|Look at the top three cards of your library, then put them back in any order. Shuffle. Draw a card at the beginning of the next turn's upkeep.",
		"Ward|{0}|Instant|The next time a source of your choice would deal damage to you this turn, prevent that damage.",
	}, mtg.Library: {"Top|{9}|Artifact"}, mtg.Battlefield: {"Rock|{9}|Artifact"}})
	s.use("Peek")
	s.settle()
	s.use("Ward")
	s.untilAsked(game.WhyObjects)
	s.look(func(q *game.Question) {
		if slices.ContainsFunc(q.Options, func(o game.Option) bool { return !s.g.Object(o.Object).SeenBy(ann) }) {
			t.Errorf("a card that was shuffled away is offered among %q", s.labels(q))
		}
	})
}
