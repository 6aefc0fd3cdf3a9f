package table

import (
	"strings"
	"testing"
)

func (c *client) hint() *Hint {
	c.Helper()
	if err := c.Do(Request{Kind: "hint"}); err != nil {
		c.Fatal(err)
	}
	return (<-c.messages).Hint
}

func TestFollowingTheHintsWinsAWonPosition(t *testing.T) {
	c := staged(t, `players:
  - {name: A, battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  - {name: B, life: 2, battlefield: [Grizzly Bears]}`)
	var said []string
	for c.Result == nil && c.Table.Turn == 1 {
		h := c.hint()
		if !c.CanHint || h.Serial != c.Question.Serial || c.hint() != h {
			t.Fatalf("got %+v for %+v", h, c.Question)
		}
		said = append(said, h.Text)
		c.answer(h.Picks...)
	}
	if c.Result == nil || c.Result.Winner != 0 || !strings.Contains(strings.Join(said, " "), "Cast Shock.") {
		t.Errorf("%q led to %+v", said, c.Result)
	}
}

func TestThereIsNoHintAgainstAPerson(t *testing.T) {
	players := entrants(t, "red", "green")
	players[1].Bot = ""
	first := open(t, starters, Setup{Players: players, Seed: new(uint64(1))})
	for _, c := range []*client{first, watch(t, first.table, 1)} {
		if c.refused(Request{Kind: "hint"}, "the others are bots"); c.CanHint {
			t.Error("a hint is offered")
		}
	}
}
