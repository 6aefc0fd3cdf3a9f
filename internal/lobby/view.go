package lobby

import (
	"slices"
)

// maxListed is how many open tables the lobby shows.
const maxListed = 100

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
