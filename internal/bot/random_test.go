package bot

import (
	"fmt"
	"math"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

const trials = 40_000

// answers is how often the random bot gives each answer to a question.
func answers(t *testing.T, q *game.Question, key func(picks []int) string) map[string]float64 {
	t.Helper()
	b, g, shares := Random.New(), &game.Game{}, map[string]float64{}
	for trial := range uint64(trials) {
		if trial%maxRandomActions == 0 {
			b.Reset(trial)
		}
		picks := b.Answer(g, q).Picks
		if err := q.Check(picks); err != nil {
			t.Fatalf("%v is illegal: %v", picks, err)
		}
		shares[key(picks)] += 1.0 / trials
	}
	return shares
}

func asList(picks []int) string { return fmt.Sprint(picks) }

func asSet(picks []int) string {
	set := 0
	for _, p := range picks {
		set |= 1 << p
	}
	return fmt.Sprint(set)
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func TestRandomAnswersUniformly(t *testing.T) {
	actions := []game.Action{{Kind: game.Pass}, {Kind: game.ActivateMana}, {Kind: game.Cast}, {Kind: game.PlayLand}}
	for name, test := range map[string]struct {
		q    game.Question
		key  func([]int) string
		want int
	}{
		"priority, but no mana ability": {game.Question{Kind: game.Priority, Actions: actions}, asList, 3},
		"confirm":                       {game.Question{Kind: game.Confirm}, asList, 2},
		"number":                        {game.Question{Kind: game.Number, Min: 2, Max: 6}, asList, 5},
		"up to two of four":             {game.Question{Kind: game.Pick, Options: make([]game.Option, 4), Max: 2}, asSet, 11},
		"order":                         {game.Question{Kind: game.Order, Options: make([]game.Option, 3), Min: 3, Max: 3}, asList, 6},
		"divide":                        {game.Question{Kind: game.Divide, Options: make([]game.Option, 3), Min: 1, Max: 6}, asList, 10},
	} {
		shares := answers(t, &test.q, test.key)
		for answer, share := range shares {
			if !near(share, 1/float64(test.want)) || len(shares) != test.want {
				t.Errorf("%s: %s is %.3f of %d different answers, want one in %d", name, answer, share, len(shares), test.want)
			}
		}
	}
}

func TestRandomFollowsTheBenchmarkPolicy(t *testing.T) {
	against := []game.ID{7}
	two := []game.Option{{Against: against}, {Against: against}}
	for name, test := range map[string]struct {
		q    game.Question
		want map[string]float64
	}{
		"keeps":   {game.Question{Kind: game.Confirm, Why: game.WhyMulligan}, map[string]float64{"[0]": 1}},
		"attacks": {game.Question{Kind: game.Attackers, Options: two}, map[string]float64{"[]": .25, "[0 0]": .25, "[1 0]": .25, "[0 0 1 0]": .25}},
		"blocks":  {game.Question{Kind: game.Blockers, Options: two}, map[string]float64{"[]": .65, "[0 0]": .175, "[1 0]": .175}},
		"blocks with a free creature": {
			game.Question{Kind: game.Blockers, Options: []game.Option{{Against: []game.ID{7, 8}}}},
			map[string]float64{"[]": .65 * .65, "[0 0]": .35, "[0 1]": .65 * .35},
		},
	} {
		got := answers(t, &test.q, asList)
		for answer, want := range test.want {
			if !near(got[answer], want) {
				t.Errorf("%s: %s has a share of %.3f, want %.3f", name, answer, got[answer], want)
			}
		}
	}
}

func TestRandomLetsATurnEnd(t *testing.T) {
	b, g, acted := Random.New(), &game.Game{}, 0
	q := &game.Question{Kind: game.Priority, Actions: []game.Action{{Kind: game.Pass}, {Kind: game.Cast}}}
	for range trials {
		acted += b.Answer(g, q).Picks[0]
	}
	if acted != maxRandomActions {
		t.Errorf("it acted %d times in one turn, want %d", acted, maxRandomActions)
	}
}

func TestRandomDoesNotAllocate(t *testing.T) {
	options := []game.Option{{Against: []game.ID{7, 8}}, {Against: []game.ID{8}}}
	b := Random.New()
	for kind := game.Priority; kind < game.Name; kind++ {
		q := &game.Question{Kind: kind, Actions: []game.Action{{Kind: game.Pass}}, Options: options, Min: 1, Max: 2}
		if n := testing.AllocsPerRun(100, func() { b.Answer(nil, q) }); n != 0 {
			t.Errorf("question kind %d: %v allocations an answer", kind, n)
		}
	}
}
