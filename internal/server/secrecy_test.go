package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// tapped is a socket whose bytes are all kept.
type tapped struct {
	tableClient
	sent  []byte
	frame *table.Frame
	asked int
}

// do sends a request, and reads up to its acknowledgement or refusal.
func (c *tapped) do(r table.Request) {
	c.t.Helper()
	c.asked++
	r.ID = c.asked
	c.send(r)
	for {
		var m table.Message
		_, data, err := c.socket.Read(c.ctx)
		if err != nil || json.Unmarshal(data, &m) != nil {
			c.t.Fatalf("%v: %s", err, data)
		}
		if c.sent = append(c.sent, data...); m.Frame != nil {
			c.frame = m.Frame
		}
		if m.Ack == r.ID || m.Refused == r.ID {
			return
		}
	}
}

// Nobody plays a card in the first turns, so each player sees only their own and the spectator none.
func TestSocketsAndReportsTellNothingHidden(t *testing.T) {
	s := newTestServer(t)
	browsers, decks := []*testServer{s.as("ann"), s.as("bob"), s.as("eve")}, []string{"red", "green"}
	ann, bob := browsers[0], browsers[1]
	var opened OpenedTable
	ann.call("POST", "/api/rooms", NewRoom{Player: "Ann", Seats: 2}, &opened)
	room, report := "/api/rooms/"+opened.ID, "/api/tables/"+opened.ID+"/report"
	bob.call("POST", room, lobby.Act{Kind: "sit", Seat: 1, Name: "Bob"}, nil)
	ann.call("POST", room, lobby.Act{Kind: "ready", Deck: decks[0]}, nil)
	bob.call("POST", room, lobby.Act{Kind: "ready", Deck: decks[1]}, nil)
	ann.call("POST", room, lobby.Act{Kind: "start"}, nil)

	var clients []*tapped
	for _, b := range browsers {
		clients = append(clients, &tapped{tableClient: b.join(opened.ID)})
	}
	for turn := 0; turn == 0; {
		for _, c := range clients {
			c.do(table.Request{Kind: "why", Object: 4})
			if q := c.frame.Question; q != nil && c.frame.Table.Turn == 0 {
				c.do(table.Request{Kind: "answer", Serial: q.Serial, Picks: []int{7}})
				c.do(table.Request{Kind: "answer", Serial: q.Serial, Picks: q.Default})
			}
			turn = max(turn, c.frame.Table.Turn)
		}
	}
	for seat, c := range clients {
		status, saved := browsers[seat].send("GET", report, nil)
		_, shown := browsers[seat].send("GET", room, nil)
		all := string(slices.Concat(c.sent, saved, shown))
		if status != http.StatusOK || strings.Contains(all, `"seed"`) || strings.Contains(all, `"moves"`) {
			t.Errorf("browser %d has the report %d %s", seat, status, saved)
		}
		for owner, name := range decks {
			list, _ := card.StarterDeck(name)
			named := slices.ContainsFunc(list, func(c card.Copies) bool { return strings.Contains(all, `"`+c.Name+`"`) })
			if named != (owner == seat) {
				t.Errorf("browser %d is told of the %s deck's cards: %v", seat, name, named)
			}
		}
	}
	for _, other := range browsers[1:] {
		if status, _ := other.refused("GET", report+"?seat=0", nil); status != http.StatusForbidden {
			t.Errorf("another's report has status %d", status)
		}
	}

	clients[1].do(table.Request{Kind: "concede"})
	for seat, b := range browsers {
		if _, saved := b.send("GET", report, nil); strings.Contains(string(saved), `"seed"`) != (seat < len(decks)) {
			t.Errorf("after the match, browser %d has the report %.200s", seat, saved)
		}
	}
}
