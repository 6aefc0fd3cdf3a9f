package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// The report is made here, and not kept in testdata, since any change to the rules may change its game.
func TestReplay(t *testing.T) {
	gift := &card.Card{Name: "Gift", Layout: "normal", Faces: []card.Face{{Name: "Gift", Cost: "{0}", Type: "Sorcery", Text: "Each opponent loses 7 life."}}}
	gifts := &deck.Deck{Main: deck.Section{{Count: 40, Card: gift}}}
	match, err := table.New(catalog.New(card.NewPool()), table.Setup{Players: []table.Entrant{{Deck: gifts}, {Deck: gifts, Bot: "heuristic"}}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer match.Close()
	seen, _ := match.ReportFor(0)
	partial, _ := json.Marshal(seen)
	seat, _ := match.Watch(0)
	for f := (<-seat.Messages()).Frame; f.Result == nil; f = (<-seat.Messages()).Frame {
		if q := f.Question; q != nil {
			if err := seat.Do(table.Request{Kind: "answer", Serial: q.Serial, Picks: q.Default}); err != nil {
				t.Fatal(err)
			}
		}
	}
	report, _ := json.Marshal(match.Report())
	for _, c := range []struct {
		file   string
		status int
		want   []string
	}{
		{string(report), 0, []string{"Bot casts Gift", "Reproduced exactly", "Bot won."}},
		{strings.Replace(string(report), "7 life", "6 life", 1), exitFailed, []string{"the game differs at move"}},
		{string(partial), exitFailed, []string{"Saved by Player in turn 0", "Take a mulligan", "cannot be played again", "once the match is over"}},
		{`{"format":"verbatim-report","version":2,"seen":{}}`, exitFailed, []string{"damaged"}},
		{"4 Shock", exitFailed, []string{"not a file that"}},
	} {
		path := filepath.Join(t.TempDir(), "report.json")
		if err := os.WriteFile(path, []byte(c.file), 0o600); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		status := run([]string{"replay", "--log", path}, &out, &out)
		for _, want := range c.want {
			if status != c.status || !strings.Contains(out.String(), want) {
				t.Errorf("want status %d and %q, got %d and:\n%s", c.status, want, status, &out)
			}
		}
	}
}
