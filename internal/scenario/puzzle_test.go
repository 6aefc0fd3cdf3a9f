package scenario

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// lastAction takes the last action at each priority if it responds, and otherwise the default.
type lastAction struct{ responds bool }

func (a lastAction) Answer(g *game.Game, q *game.Question) game.Answer {
	if a.responds && q.Kind == game.Priority {
		return game.Answer{Picks: []int{len(q.Actions) - 1}}
	}
	return game.Answer{Picks: q.Default}
}

func TestAgentsTakeOverAPuzzleFromItsScript(t *testing.T) {
	z, err := starterRunner.Pose(Read("f.yaml", strings.NewReader(`
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Shock]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script: [{cast: Shock, targets: [B]}]
expect: [{player: B, life: 20}, {zone: hand, card: Shock, count: 1}]
`))[0])
	if err != nil {
		t.Fatal(err)
	}
	for responds, want := range map[bool]Status{true: Pass, false: Fail} {
		if r := z.Play(0, []game.Agent{lastAction{}, lastAction{responds}}); r.Status != want {
			t.Errorf("responding %t: got %s, want %s: %s\n%s", responds, r.Status, want, r.Detail, r.Log)
		}
	}
}
