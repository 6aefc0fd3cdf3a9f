package server

import (
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/scenario"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const twoScenarios = `name: First
players: [{name: A}, {name: B}]
---
name: Second
cards: [{name: Zap, cost: "{R}", type: Instant, text: Zap deals 4 damage to any target.}]
players:
  - {name: A, battlefield: [Mountain], hand: [zap]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
  - {name: C, life: 7}
script:
  - {cast: Zap, targets: [C]}
expect:
  - {player: C, life: 3}
`

const sevenPlayers = "players: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}, {name: F}, {name: G}]"

func TestSandboxReading(t *testing.T) {
	s := newTestServer(t)
	read := func(text string, document int) (out SandboxReading) {
		s.call("POST", "/api/sandbox/reading", SandboxRequest{Scenario: text, Document: document}, &out)
		return out
	}
	got := read(twoScenarios, 5)
	if o := got.Outline; got.Document != 1 || got.Scenarios[1] != (ScenarioTitle{"Second", 4}) || o.Status != scenario.Pass ||
		o.Players[2].Life != 7 || o.Players[0].Cards[1].Name != got.MadeUp[0].Name || len(o.Steps) != 3 {
		t.Errorf("got %+v", got)
	}
	for text, want := range map[string]string{"": "no scenario", "{": "not YAML", "a: &a [*a]": "at most", sevenPlayers: "at most 6"} {
		if o := read(text, -1).Outline; o.Status != scenario.Error || !strings.Contains(o.Faults[0].Text, want) {
			t.Errorf("%q: got %+v, want %q", text, o, want)
		}
	}
}

// sandboxFrame opens a scenario's table, and gives the first frame that waits for the player.
func sandboxFrame(s *testServer, in SandboxRequest) *table.Frame {
	var opened OpenedTable
	s.call("POST", "/api/sandbox", in, &opened)
	socket, _, err := websocket.Dial(s.t.Context(), s.URL+"/api/tables/"+opened.ID+"/socket", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	for {
		var m table.Message
		if err := wsjson.Read(s.t.Context(), socket, &m); err != nil || m.Frame == nil {
			s.t.Fatal(err, m.Error)
		}
		if m.Frame.Script != nil || m.Frame.Question != nil || m.Frame.Result != nil {
			return m.Frame
		}
	}
}

func TestSandboxTable(t *testing.T) {
	s := newTestServer(t)
	f := sandboxFrame(s, SandboxRequest{Scenario: twoScenarios, Document: 1})
	if f.Script == nil || f.Script.Name != "Second" || f.Script.Done != 0 || f.Question != nil {
		t.Errorf("stepping through: got %+v", f)
	}
	f = sandboxFrame(s, SandboxRequest{Scenario: twoScenarios, Document: 1, Seat: 1, TakeOver: true})
	if q := f.Question; f.Script != nil || q == nil || !strings.Contains(q.Next, "Zap") || !strings.Contains(q.Actions[1].Label, "Shock") {
		t.Errorf("the second player cannot respond: got %+v", q)
	}
}

func TestSandboxRefuses(t *testing.T) {
	s := newTestServer(t)
	for want, in := range map[string]SandboxRequest{
		"no scenario number 3": {Scenario: twoScenarios, Document: 2},
		`did you mean "Shock"`: {Scenario: strings.Replace(twoScenarios, "Shock", "Shok", 1), Document: 1},
		"cannot make the move": {Scenario: strings.Replace(twoScenarios, "Mountain", "Island", 1), Document: 1, TakeOver: true},
		"seat":                 {Scenario: twoScenarios, Seat: 2},
		"6 players":            {Scenario: sevenPlayers},
	} {
		if _, why := s.refused("POST", "/api/sandbox", in); !strings.Contains(why, want) {
			t.Errorf("got %q, want %q", why, want)
		}
	}
}
