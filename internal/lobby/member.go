package lobby

import (
	"context"
	"net/http"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

const (
	maxTabs      = 8   // connections of one browser to one room
	maxOnlookers = 100 // connections to one room of browsers with no seat
)

// RoomUpdate is what a room's socket sends.
type RoomUpdate struct {
	Room  *RoomView  `json:"room,omitempty"`
	Chat  []ChatLine `json:"chat,omitempty"`  // the lines that this socket has not been sent
	Error string     `json:"error,omitempty"` // why the socket is about to close
}

// Member is one connection to a room. Nothing queues for it: however late it asks, it is given the room as it is then.
type Member struct {
	room    *Room
	who     Browser
	changed chan struct{}
	heard   int // the number of the last line of chat that it was given
}

// Join connects a browser, which must Leave.
func (r *Room) Join(who Browser) (*Member, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	tabs, onlookers := 0, 0
	for _, m := range r.members {
		if m.who == who {
			tabs++
		}
		if r.seatOf(m.who) < 0 {
			onlookers++
		}
	}
	switch {
	case r.closed != nil:
		return nil, r.closed
	case tabs >= maxTabs:
		return nil, refusal.New(http.StatusTooManyRequests, "this browser has the table open %d times; close a tab", maxTabs)
	case onlookers >= maxOnlookers && r.seatOf(who) < 0:
		return nil, refusal.New(http.StatusTooManyRequests, "this table has its limit of %d spectators; try again later", maxOnlookers)
	}
	if err := r.loadChat(); err != nil {
		return nil, err
	}
	r.load()
	m := &Member{room: r, who: who, changed: make(chan struct{}, 1)}
	r.members = append(r.members, m)
	r.announce()
	return m, nil
}

// Leave disconnects the member. Its seat stays its own.
func (m *Member) Leave() {
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	r.members = slices.DeleteFunc(r.members, func(other *Member) bool { return other == m })
	r.touch()
	r.announce()
}

// Next waits until the room has changed since the last call. It fails once the room is closed.
func (m *Member) Next(ctx context.Context) (RoomUpdate, error) {
	select {
	case <-m.changed:
	case <-ctx.Done():
		return RoomUpdate{}, ctx.Err()
	}
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return RoomUpdate{}, r.closed
	}
	update := RoomUpdate{Room: new(r.view(m.who))}
	for _, l := range r.chat {
		if l.Number > m.heard {
			update.Chat, m.heard = append(update.Chat, l), l.Number
		}
	}
	return update, nil
}

func (r *Room) announce() {
	for _, m := range r.members {
		select {
		case m.changed <- struct{}{}:
		default:
		}
	}
}

func (r *Room) connected(who Browser) bool {
	return slices.ContainsFunc(r.members, func(m *Member) bool { return m.who == who })
}
