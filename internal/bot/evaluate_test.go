package bot

import (
	"math"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestChanceIsLogistic(t *testing.T) {
	for lead := -12 * LeadUnit; lead <= 12*LeadUnit; lead += 777 {
		want := 1 / (1 + math.Exp(-float64(lead)/LeadUnit))
		if got := float64(chanceOf(lead)) / million; math.Abs(got-want) > 0.001 || chanceOf(lead+777) < chanceOf(lead) {
			t.Fatalf("a lead of %d has a chance of %f, want %f", lead, got, want)
		}
	}
}

func TestEvaluationPrefers(t *testing.T) {
	type zones = [3][]*game.Def
	even := zones{copiesOf(t, 2, "Forest Cub"), copiesOf(t, 1, "Forest")}
	value := func(turns int, change func(*game.Game), sides ...zones) int {
		g := arranged(t, false, sides...)
		if g.Run(agentFunc(func(_ *game.Game, q *game.Question) game.Answer { return game.Answer{Picks: q.Default} })); change != nil {
			change(g)
		}
		return new(Judge).value(g, 0, turns)
	}
	concede := func(s game.Seat) func(*game.Game) {
		return func(g *game.Game) {
			g.Run(agentFunc(func(*game.Game, *game.Question) game.Answer {
				return game.Answer{Concede: []game.Seat{s}, Stop: g.Lost(s)}
			}))
		}
	}
	poison := func(g *game.Game) {
		if err := g.AddCounters(game.Seat(1).ID(), mtg.Poison, 5); err != nil {
			t.Fatal(err)
		}
		g.Run(agentFunc(func(_ *game.Game, q *game.Question) game.Answer { return game.Answer{Picks: q.Default, Stop: true} }))
	}
	base, army := value(0, nil, even, even), zones{copiesOf(t, 40, "Lurker")}
	for name, values := range map[string][2]int{
		"life":                       {value(0, func(g *game.Game) { g.SetLife(0, 23) }, even, even), base},
		"an opponent poisoned":       {value(0, poison, even, even), base},
		"a creature":                 {value(0, nil, zones{copiesOf(t, 1, "Forest Forest Cub Cub Cub"), even[1]}, even), base},
		"a card":                     {value(0, nil, zones{even[0], copiesOf(t, 1, "Forest Dart")}, even), base},
		"a land played to one held":  {value(0, nil, zones{copiesOf(t, 8, "Forest")}, even), value(0, nil, zones{copiesOf(t, 7, "Forest"), even[1]}, even)},
		"one opponent to three":      {base, value(0, nil, even, even, even, even)},
		"an opponent out of a pod":   {value(0, concede(2), even, even, even), value(0, nil, even, even, even)},
		"a win now to a later one":   {value(0, concede(1), even, even), value(1, concede(1), even, even) + margin},
		"any win to any lead":        {value(50, concede(1), even, even), value(0, nil, army, even)},
		"any position to any loss":   {value(0, nil, even, army), value(50, concede(0), even, even)},
		"a later loss to a loss now": {value(1, concede(0), even, even), value(0, concede(0), even, even) + margin},
	} {
		if values[0] <= values[1] {
			t.Errorf("%s: %d is not more than %d", name, values[0], values[1])
		}
	}
}

// A player who cannot lose the game may be past both limits at once.
func TestLifeBelowZeroAndLethalPoisonDoNotCancelOut(t *testing.T) {
	g := arranged(t, false, [3][]*game.Def{}, [3][]*game.Def{copiesOf(t, 1, "Angel")})
	if err := g.AddCounters(game.Seat(1).ID(), mtg.Poison, 50); err != nil {
		t.Fatal(err)
	}
	g.Run(agentFunc(func(_ *game.Game, q *game.Question) game.Answer { return game.Answer{Picks: q.Default} }))
	g.SetLife(1, -500)
	if got, poison := vitality(g, 1), g.Object(game.Seat(1).ID()).Counters(mtg.Poison); got != 10 || poison != 50 || g.Lost(1) {
		t.Errorf("with %d poison counters the vitality is %d, want the least", poison, got)
	}
}
