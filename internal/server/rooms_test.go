package server

import (
	"strings"
	"testing"

	"github.com/coder/websocket/wsjson"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

// roomClient is a socket of a room's updates.
type roomClient struct{ tableClient }

func (s *testServer) follow(id string) roomClient {
	s.t.Helper()
	return roomClient{s.dial("/api/rooms/" + id + "/updates")}
}

// until skips the updates before the one that is wanted.
func (c roomClient) until(wanted func(lobby.RoomUpdate) bool) {
	c.t.Helper()
	for {
		var update lobby.RoomUpdate
		if err := wsjson.Read(c.ctx, c.socket, &update); err != nil {
			c.t.Fatal(err)
		}
		if wanted(update) {
			return
		}
	}
}

func TestARoomsSocketFollowsItUntilItCloses(t *testing.T) {
	s := newTestServer(t)
	ann, bob := s.as("ann"), s.as("bob")
	var opened OpenedTable
	ann.call("POST", "/api/rooms", NewRoom{Player: "Ann", Seats: 2}, &opened)
	path, host := "/api/rooms/"+opened.ID, ann.follow(opened.ID)
	bob.call("POST", path, lobby.Act{Kind: "sit", Seat: 1, Name: "Bob"}, nil)
	guest := bob.follow(opened.ID)
	host.until(func(u lobby.RoomUpdate) bool { return u.Room.Seats[1].Connected })
	guest.send("anything")
	host.until(func(u lobby.RoomUpdate) bool { return !u.Room.Seats[1].Connected })

	ann.call("POST", path, lobby.Act{Kind: "ready", Deck: "red"}, nil)
	bob.call("POST", path, lobby.Act{Kind: "ready", Deck: "green"}, nil)
	ann.call("POST", path, lobby.Act{Kind: "start"}, nil)
	var own []TableSummary
	if ann.call("GET", "/api/tables", nil, &own); len(own) != 0 {
		t.Errorf("the host is told the names of the decks: %+v", own)
	}
	player := bob.join(opened.ID)
	player.send(map[string]string{"kind": "concede"})
	host.until(func(u lobby.RoomUpdate) bool { return u.Room.Phase == "over" })
	ann.call("DELETE", "/api/tables/"+opened.ID, nil, nil)
	host.until(func(u lobby.RoomUpdate) bool { return strings.Contains(u.Error, "no longer open") })
	if status := host.closedWith(); status != tableGone {
		t.Errorf("it closed with %v", status)
	}
}

func TestARoomThatCannotBeIsRefused(t *testing.T) {
	s := newTestServer(t)
	for want, in := range map[string]NewRoom{
		"takes no seed":   {Player: "Ann", Seats: 2, Seed: new(uint64(1))},
		"cannot be empty": {Seats: 2},
		"at most 30":      {Player: strings.Repeat("a", 31), Seats: 2},
		"limit of 8 KiB":  {Player: strings.Repeat("a", maxRoomRequest), Seats: 2},
		"from 2 to 6":     {Player: "Ann", Seats: 7},
		"no format named": {Player: "Ann", Seats: 2, Rules: lobby.Rules{Format: "chess"}},
		"best of 1 or 3":  {Player: "Ann", Seats: 2, Rules: lobby.Rules{BestOf: 2}},
		"1 to 180":        {Player: "Ann", Seats: 2, Rules: lobby.Rules{Clock: -1}},
	} {
		if _, why := s.refused("POST", "/api/rooms", in); !strings.Contains(why, want) {
			t.Errorf("got %q, want %q", why, want)
		}
	}
}
