package server

import (
	"bytes"
	"context"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

var redAgainstGreen = NewTable{Seats: []NewSeat{{Deck: "red"}, {Deck: "green", Bot: "heuristic"}}, Seed: new(uint64(1))}

type tableClient struct {
	t      *testing.T
	ctx    context.Context
	socket *websocket.Conn
}

func (s *testServer) startTable() string {
	s.t.Helper()
	var opened OpenedTable
	s.call("POST", "/api/tables", redAgainstGreen, &opened)
	return opened.ID
}

func (s *testServer) join(id string) tableClient {
	s.t.Helper()
	return s.dial("/api/tables/" + id + "/socket")
}

// dial opens a socket as whoever s is seen by.
func (s *testServer) dial(path string) tableClient {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	s.t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, s.URL+path, &websocket.DialOptions{HTTPHeader: s.header()}) //nolint:bodyclose // Dial closes it
	if err != nil {
		s.t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	return tableClient{s.t, ctx, socket}
}

func (c tableClient) send(r any) {
	c.t.Helper()
	if err := wsjson.Write(c.ctx, c.socket, r); err != nil {
		c.t.Fatal(err)
	}
}

// settled skips the frames on the way.
func (c tableClient) settled() table.Message {
	c.t.Helper()
	for {
		var m table.Message
		if err := wsjson.Read(c.ctx, c.socket, &m); err != nil {
			c.t.Fatal(err)
		}
		if m.Frame == nil || m.Frame.Question != nil || m.Frame.Result != nil {
			return m
		}
	}
}

func (c tableClient) closedWith() websocket.StatusCode {
	_, _, err := c.socket.Read(c.ctx)
	return websocket.CloseStatus(err)
}

func TestAGameIsPlayedOverASocketAndReported(t *testing.T) {
	s := newTestServer(t)
	id := s.startTable()
	c := s.join(id)
	f := c.settled().Frame
	for answers := 0; f.Result == nil; answers++ {
		if answers == 5 {
			_ = c.socket.CloseNow()
			c = s.join(id)
			again := c.settled().Frame
			if !reflect.DeepEqual(again.Table, f.Table) || !reflect.DeepEqual(again.Question, f.Question) || again.LogFrom != 0 ||
				len(again.Log) != f.LogFrom+len(f.Log) {
				t.Fatalf("after a reload the frame is %+v, and was %+v", again, f)
			}
		}
		c.send(table.Request{Kind: "answer", Serial: f.Question.Serial, Picks: f.Question.Default})
		f = c.settled().Frame
	}
	_, body := s.send("GET", "/api/tables/"+id+"/report", nil)
	report, err := table.ReadReport(bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	replayed, err := report.Replay(nil)
	if err != nil || f.Result.Winner != 1 || replayed.Game.Result().Winner != 1 {
		t.Errorf("the game ended with %+v, and its replay with %v", f.Result, err)
	}
}

func TestHabitsAreKeptForTheNextTable(t *testing.T) {
	s := newTestServer(t)
	c := s.join(s.startTable())
	c.settled()
	c.send(table.Request{Kind: "habits", Habits: &table.Habits{OwnStops: []string{"upkeep"}, PayByHand: true, FullControl: true}})
	c.settled()
	c.send(table.Request{Kind: "habits", Habits: &table.Habits{OwnStops: []string{"teatime"}}})
	if m := c.settled(); !strings.Contains(m.Error, "teatime") {
		t.Errorf("a step that does not exist: %+v", m)
	}
	want := table.Habits{OwnStops: []string{"upkeep"}, OtherStops: []string{}, Yields: []string{}, PayByHand: true}
	if got := s.join(s.startTable()).settled().Frame.Habits; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestATableThatCannotBeIsRefused(t *testing.T) {
	s := newTestServer(t)
	me, bot := redAgainstGreen.Seats[0], redAgainstGreen.Seats[1]
	for want, in := range map[string]NewTable{
		"from 2 to 6":    {Seats: []NewSeat{me}},
		"not 7":          {Seats: []NewSeat{me, bot, bot, bot, bot, bot, bot}},
		"needs a person": {Seats: []NewSeat{bot, bot}},
		"best of 1 or 3": {Seats: []NewSeat{me, bot}, BestOf: 2},
		"no bot named":   {Seats: []NewSeat{me, {Deck: "red", Bot: "oracle"}}},
		"mauve":          {Seats: []NewSeat{me, {Deck: "mauve"}}},
	} {
		if _, why := s.refused("POST", "/api/tables", in); !strings.Contains(why, want) {
			t.Errorf("got %q, want %q", why, want)
		}
	}
}

func TestATableOutlivesTheServer(t *testing.T) {
	config := Config{Home: t.TempDir(), Pool: card.NewPool()}
	s := serveConfig(t, config)
	id := s.startTable()
	c := s.join(id)
	c.send(table.Request{Kind: "answer", Serial: c.settled().Frame.Question.Serial, Picks: []int{1}})
	before := c.settled().Frame.Question
	if _, err := New(config); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("a second server on the folder: %v", err)
	}
	_ = s.Close()
	if status := c.closedWith(); status != websocket.StatusGoingAway {
		t.Errorf("its socket closed with %v", status)
	}
	s = serveConfig(t, config)
	if after := s.join(id).settled().Frame.Question; after.Serial != before.Serial || after.Prompt != before.Prompt {
		t.Errorf("it was at %+v, and resumed at %+v", before, after)
	}
	s.call("DELETE", "/api/tables/"+id, nil, nil)
	late := s.join(id)
	if m := late.settled(); !strings.Contains(m.Error, "no longer open") || late.closedWith() != tableGone {
		t.Errorf("joining a closed table: %+v", m)
	}
	if status, _ := s.refused("GET", "/api/tables/"+id+"/report", nil); status != http.StatusNotFound {
		t.Errorf("its report: status %d", status)
	}
}

func TestMatchesUnderWayAreListed(t *testing.T) {
	s := newTestServer(t)
	older, closed, conceded, newer := s.startTable(), s.startTable(), s.startTable(), s.startTable()
	s.call("DELETE", "/api/tables/"+closed, nil, nil)
	c := s.join(conceded)
	c.settled()
	c.send(table.Request{Kind: "concede"})
	c.settled()
	var list []TableSummary
	s.call("GET", "/api/tables", nil, &list)
	if len(list) != 2 || list[0].ID != newer || list[1].ID != older || list[0].Players[1] != "Green starter" {
		t.Errorf("got %+v", list)
	}
}

func TestABadMessageCostsAtMostItsSocket(t *testing.T) {
	s := newTestServer(t)
	id := s.startTable()
	c := s.join(id)
	c.settled()
	c.send([]int{1})
	if m := c.settled(); !strings.Contains(m.Error, "cannot be read") {
		t.Errorf("a list: %+v", m)
	}
	_ = wsjson.Write(c.ctx, c.socket, table.Request{Kind: "answer", Name: strings.Repeat("x", maxTableRequest)})
	if status := c.closedWith(); status != websocket.StatusMessageTooBig {
		t.Errorf("a huge message: closed with %v", status)
	}
	if s.join(id).settled().Frame == nil {
		t.Error("the table has gone")
	}
}
