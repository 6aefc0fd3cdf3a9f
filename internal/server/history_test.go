package server

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/replay"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

func (s *testServer) history(query string) []HistoryEntry {
	s.t.Helper()
	var h History
	s.call("GET", "/api/replays"+query, nil, &h)
	return h.Games
}

func (s *testServer) exported(id string) *replay.Replay {
	s.t.Helper()
	_, file := s.send("GET", "/api/replays/"+id+"/file", nil)
	r, err := replay.Read(file)
	if err != nil {
		s.t.Fatalf("%v: %.200s", err, file)
	}
	return r
}

// conceded plays some of a table's first game, and gives it up.
func (s *testServer) conceded(bestOf int) (string, tableClient) {
	s.t.Helper()
	var opened OpenedTable
	setup := redAgainstGreen
	setup.BestOf = bestOf
	s.call("POST", "/api/tables", setup, &opened)
	c := s.join(opened.ID)
	for range 12 {
		q := c.settled().Frame.Question
		c.send(table.Request{Kind: "answer", Serial: q.Serial, Picks: q.Default})
	}
	c.send(table.Request{Kind: "concede", Serial: c.settled().Frame.Question.Serial})
	c.settled()
	return opened.ID, c
}

func TestOtherViewsOpenOnlyOnceTheMatchIsOver(t *testing.T) {
	s := newTestServer(t)
	room, _ := s.conceded(3)
	id, guest := s.history("")[0].ID, s.as("guest")
	if len(guest.history("")) != 0 || len(guest.history("?table="+room)) != 1 {
		t.Error("a spectator finds the game by its table alone")
	}
	own, public := s.exported(id), guest.exported(id)
	if len(own.Tracks) != 1 || own.Tracks[0].Seat != 0 || len(public.Tracks) != 1 || public.Tracks[0].Seat != replay.Spectator {
		t.Errorf("the player has %d views and the spectator %d", len(own.Tracks), len(public.Tracks))
	}
	guest.wantRefusal(http.StatusBadRequest, "not in this browser's", "DELETE", "/api/replays/"+id, nil)
	s.call("DELETE", "/api/tables/"+room, nil, nil)
	whole := s.exported(id)
	if len(whole.Tracks) != 3 || whole.Cut != "" || len(whole.Cards) <= len(own.Cards) || len(own.Cards) <= len(public.Cards) {
		t.Errorf("%d views, cut by %q; %d, %d and %d cards", len(whole.Tracks), whole.Cut, len(whole.Cards), len(own.Cards), len(public.Cards))
	}
	var imported HistoryEntry
	guest.call("POST", "/api/replays", whole, &imported)
	guest.call("POST", "/api/replays", whole, nil)
	if len(guest.history("")) != 1 || len(guest.exported(imported.ID).Tracks) != 3 {
		t.Error("a file that is imported twice is not one replay")
	}
	s.wantRefusal(http.StatusNotFound, "no such replay", "GET", "/api/replays/"+imported.ID, nil)
	s.call("DELETE", "/api/replays/"+id, nil, nil)
	s.wantRefusal(http.StatusNotFound, "no such replay", "GET", "/api/replays/"+id+"/file", nil)
}

func TestAnUndoHidesTheOtherViewsAgain(t *testing.T) {
	s := newTestServer(t)
	_, c := s.conceded(1)
	c.send(table.Request{Kind: "undo"})
	if m := c.settled(); m.Error != "" {
		t.Fatal(m.Error)
	}
	if r := s.exported(s.history("")[0].ID); len(r.Tracks) != 1 {
		t.Errorf("a match that is on again has %d views", len(r.Tracks))
	}
}

func TestNoUndoFollowsAWholeReplayWhoeverOpensIt(t *testing.T) {
	s := newTestServer(t)
	_, c := s.conceded(1)
	if r := s.as("guest").exported(s.history("")[0].ID); len(r.Tracks) != 3 {
		t.Fatalf("a match that is over has %d views", len(r.Tracks))
	}
	c.send(table.Request{Kind: "undo"})
	for range 2 { // the first may be the frame that takes Undo away
		if c.settled().Error != "" {
			return
		}
	}
	t.Error("the match went on after every hand was shown")
}

func TestAGameIsRememberedOnceAndAFaultKeepsItsRecord(t *testing.T) {
	s := newTestServer(t)
	room, _ := s.conceded(1)
	var record table.Report
	s.call("GET", "/api/tables/"+room+"/report", nil, &record)
	record.Fault, record.Fingerprint = "broken", 0
	game := lobby.Finished{Room: "elsewhere", Match: 1, Holders: []lobby.Browser{theHost, ""}}
	game.Ending = table.Ending{Game: 1, Decks: []string{"a", "b"}, Record: &record, Why: "A fault.", MatchOver: true}
	for range 2 {
		if err := s.remember(game); err != nil {
			t.Fatal(err)
		}
	}
	games := s.history("")
	if r := s.exported(games[0].ID); len(games) != 2 || r.Cut != "A fault." || len(r.Tracks[0].Steps) < 5 {
		t.Fatalf("%d games, the last cut by %q", len(games), r.Cut)
	}
	path := "/api/replays/" + games[0].ID + "/report"
	var kept table.Report
	if _, body := s.send("GET", path, nil); json.Unmarshal(body, &kept) != nil || kept.Fault != "broken" {
		t.Errorf("the record is %.100s", body)
	}
	s.as("guest").wantRefusal(http.StatusBadRequest, "its players", "GET", path, nil)
}
