package lobby

import (
	"context"
	"net/http"
	"slices"
)

const (
	maxTabs      = 8   // connections of one browser to one room
	maxOnlookers = 100 // connections to one room of browsers with no seat
	maxListed    = 100 // open tables that the lobby shows
)

// RoomView is a room as one browser may see it.
type RoomView struct {
	ID    string `json:"id"`
	Rules *Rules `json:"rules,omitempty"` // left out, like the seats, at one player's own table

	Phase    string     `json:"phase" oneof:"waiting playing over"`
	Stopped  string     `json:"stopped,omitempty"` // why the match was cut short
	Match    int        `json:"match"`             // how many have begun
	Seats    []RoomSeat `json:"seats"`
	You      int        `json:"you"`      // the browser's seat, or -1
	Watching int        `json:"watching"` // browsers that are connected and have no seat
}

// RoomSeat is a seat of a RoomView.
type RoomSeat struct {
	Kind      string `json:"kind" oneof:"free person bot"`
	Name      string `json:"name,omitempty"`
	Host      bool   `json:"host,omitempty"`
	Ready     bool   `json:"ready,omitempty"`
	Connected bool   `json:"connected,omitempty"`
	StandIn   bool   `json:"stand_in,omitempty"` // a bot is playing for the person
	Unrated   bool   `json:"unrated,omitempty"`  // the card data does not say whether all of the deck is legal
	Deck      string `json:"deck,omitempty"`     // its id, if it is the browser's own
}

// view leaves out all that is not stored.
func (s *state) view(who Browser) RoomView {
	v := RoomView{ID: s.ID, Rules: s.Rules, Phase: "waiting", Match: s.Match, Seats: []RoomSeat{}, You: s.seatOf(who)}
	if s.Over {
		v.Phase = "over"
	} else if s.playing() {
		v.Phase = "playing"
	}
	if s.Rules == nil {
		return v
	}
	for _, seat := range s.Seats {
		shown := RoomSeat{Kind: "free", Name: seat.Name, Host: seat.Holder == s.Host, Ready: seat.Ready, Unrated: seat.Unrated}
		if seat.Holder != "" {
			shown.Kind = "person"
		} else if seat.Bot != "" {
			shown.Kind = "bot"
		}
		if seat.Owner == who {
			shown.Deck = seat.Deck
		}
		v.Seats = append(v.Seats, shown)
	}
	return v
}

func (r *Room) view(who Browser) RoomView {
	v := r.state.view(who)
	if v.Stopped = r.stopped(); v.Stopped != "" {
		v.Phase = "over"
	}
	var standIns []string
	if r.table != nil && r.playing() {
		standIns = r.table.StandIns()
	}
	for i := range v.Seats {
		v.Seats[i].Connected, v.Seats[i].StandIn = r.connected(r.Seats[i].Holder), i < len(standIns) && standIns[i] != ""
	}
	onlookers := map[Browser]bool{}
	for _, m := range r.members {
		if r.seatOf(m.who) < 0 {
			onlookers[m.who] = true
		}
	}
	v.Watching = len(onlookers)
	return v
}

// View is the room as a browser may see it.
func (r *Room) View(who Browser) (RoomView, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.load()
	return r.view(who), r.closed
}

// load resumes a match that is under way, since only that tells whether it can go on. Table gives the reason if it cannot.
func (r *Room) load() {
	if r.touch(); r.playing() {
		_, _ = r.current()
	}
}

// List gives the tables with friends at which a browser has a seat, and the open tables at which it has none.
func (l *Lobby) List(who Browser) (own, open []RoomView) {
	own, open = []RoomView{}, []RoomView{}
	for _, r := range l.where(func(s *state) bool { return s.Rules != nil }) {
		if s := r.stored.Load(); s.seatOf(who) >= 0 {
			own = append(own, s.view(who))
		} else if s.Rules.Listed && !s.Over {
			open = append(open, s.view(who))
		}
	}
	slices.SortStableFunc(open, func(a, b RoomView) int { return b.rank() - a.rank() })
	return own, open[:min(len(open), maxListed)]
}

// rank puts the tables that can be joined before those that can only be watched.
func (v RoomView) rank() int {
	if slices.ContainsFunc(v.Seats, func(s RoomSeat) bool { return s.Kind == "free" }) {
		return 1
	}
	return 0
}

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
		return nil, refuse(http.StatusTooManyRequests, "this browser has the table open %d times; close a tab", maxTabs)
	case onlookers >= maxOnlookers && r.seatOf(who) < 0:
		return nil, refuse(http.StatusTooManyRequests, "this table has its limit of %d spectators; try again later", maxOnlookers)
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
