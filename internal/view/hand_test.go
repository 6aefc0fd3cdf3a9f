package view_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// told is all that a seat is shown, asked and told while the first player casts the cards with these places among the
// placements, from 1, in order. A choice of cards takes the last option.
func told(t *testing.T, seat game.Seat, casts []int, placements ...game.Placement) string {
	t.Helper()
	g, err := game.New(&game.Config{Players: []game.Player{{Manual: true}, {Manual: true}}, Arranged: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range placements {
		if _, err := g.Arrange(p); err != nil {
			t.Fatal(err)
		}
	}
	var all []any
	viewer := view.NewViewer(seat)
	g.Log = func(e game.LogEntry) { all = append(all, e.For(seat)) }
	g.Run(agent(func(g *game.Game, q *game.Question) game.Answer {
		all = append(all, viewer.Ask(g, q))
		for i := 0; q.Answerer == seat && i < len(q.Options); i++ {
			all = append(all, g.Label(q, i))
		}
		idle := q.Kind == game.Priority && len(g.Zone(mtg.Stack, 0)) == 0
		switch {
		case idle && len(casts) > 0:
			if i := slices.IndexFunc(q.Actions, func(a game.Action) bool { return g.Object(a.Object).Card() == casts[0] }); i > 0 {
				casts = casts[1:]
				return game.Answer{Picks: []int{i}}
			}
		case q.Kind == game.Pick:
			return game.Answer{Picks: []int{len(q.Options) - 1}}
		}
		return game.Answer{Picks: q.Default, Stop: idle && len(casts) == 0 || g.Turn() > 1}
	}))
	if len(casts) > 0 {
		t.Fatalf("card %d could not be cast", casts[0])
	}
	data, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func alike(t *testing.T, a, b, reached string) {
	t.Helper()
	if a != b || !strings.Contains(a, reached) {
		t.Errorf("want the same twice, with %q:\n%s\n%s", reached, a, b)
	}
}

func TestPlayingASecondCopyOfAKnownCardDoesNotShowThatThereWereTwo(t *testing.T) {
	spark := free(t, "Spark", "Instant", "You gain 1 life.")
	cards := []game.Placement{
		inHand(free(t, "Boast", "Instant", "Reveal your hand, then draw a card.")), inHand(spark), {Def: spark, Zone: mtg.Library},
		inHand(free(t, "Flaunt", "Instant", "Reveal a card from your hand.")),
	}
	alike(t, told(t, 1, []int{1, 2}, cards...), told(t, 1, []int{1, 3}, cards...), "casts Spark")

	shown := told(t, 1, []int{1, 4}, cards...)
	if last := shown[strings.LastIndex(shown, `"players"`):]; strings.Count(last, `"name":"Spark"`) != 1 {
		t.Errorf("after the drawn copy is revealed, want one Spark known: %s", last)
	}
}

func TestAnothersCardsAreShownInNoOrderOfTheirs(t *testing.T) {
	a, b, c := creature(t, "Ant", ""), creature(t, "Bee", ""), creature(t, "Cow", "")
	for zone, text := range map[mtg.Zones]string{
		mtg.Hand:    "Target opponent reveals their hand. You choose a card from it. That player discards that card.",
		mtg.Library: "Search target opponent's library for a card and exile it. Then that player shuffles.",
	} {
		with := func(defs ...*game.Def) string {
			cards := []game.Placement{inHand(free(t, "Pry", "Instant", text))}
			for _, d := range defs {
				cards = append(cards, game.Placement{Def: d, Owner: 1, Zone: zone})
			}
			return told(t, 0, []int{1}, cards...)
		}
		if one, other := with(b, c, a), with(c, a, b); zone == mtg.Hand {
			alike(t, one, other, `"Ant","Bee","Cow"`)
		} else if !strings.Contains(one, `"Ant","Bee","Cow"`) { // a searcher does see the library's own order
			t.Errorf("the options are not by name: %s", one)
		}
	}
}
