// Package lobby is the tables of a server: who may sit where, and what is stored of each.
//
// A Room is a table as players know it: it has an address, seats that browsers hold, a chat, and one match after another.
// The match itself is a table.Table, which is played from its journal when someone needs it, and is put away again when
// nobody has for a while. An Act changes a room, and is stored before anyone is told of it. Each Member is then given the
// room as its own browser may see it.
package lobby

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// maxHosted is how many tables one browser may have open.
const maxHosted = 50

// Browser is who is asking: the hash of a secret that only they have. It is never shown to another.
type Browser string

// Finished is a game that has stopped, and who played it.
type Finished struct {
	table.Ending
	Room    string
	Match   int       // which of the room's, from 1
	Holders []Browser // by seat; "" for a bot
}

// Config is what a Lobby is made from.
type Config struct {
	Games     *store.Games
	Cards     func() *catalog.Catalog
	Log       *slog.Logger
	MaxTables int

	// Finished stores a game for the history. It may be given the same game again, and must not call the game's table.
	Finished func(Finished) error
	// Deck finds a deck that a browser may play.
	Deck func(who Browser, id string) (*deck.Deck, error)
	// Habits are a browser's, or nil.
	Habits func(Browser) *table.Habits
}

// Lobby is the rooms. It is safe for concurrent use.
type Lobby struct {
	Config
	mu    sync.Mutex
	rooms map[string]*Room
	stop  func() // ends the sweeping, and waits for that
}

// New reads the stored rooms.
func New(config Config) (*Lobby, error) {
	stored, err := config.Games.Rooms()
	if err != nil {
		return nil, err
	}
	l := &Lobby{Config: config, rooms: map[string]*Room{}}
	for _, data := range stored {
		var s state
		if err := json.Unmarshal(data, &s); err != nil || s.Version > roomVersion {
			l.Log.Warn("a stored table cannot be read, and is left as it is", "table", s.ID, "version", s.Version, "error", err)
			continue
		}
		l.rooms[s.ID] = l.newRoom(s)
	}
	l.stop = l.keepSwept()
	return l, nil
}

// Close disconnects everyone. The rooms stay stored.
func (l *Lobby) Close() {
	l.stop()
	for _, r := range l.all() {
		r.mu.Lock()
		r.shut(ErrStopping)
		r.mu.Unlock()
	}
}

func (l *Lobby) all() []*Room { return l.where(func(*state) bool { return true }) }

// where lists some rooms, the newest first. It waits for none of them.
func (l *Lobby) where(wanted func(*state) bool) (rooms []*Room) {
	l.mu.Lock()
	for _, r := range l.rooms {
		if wanted(r.stored.Load()) {
			rooms = append(rooms, r)
		}
	}
	l.mu.Unlock()
	slices.SortFunc(rooms, func(a, b *Room) int { return cmp.Or(b.opened.Compare(a.opened), cmp.Compare(a.ID, b.ID)) })
	return rooms
}

// Solo lists the unfinished rooms in which a browser holds every person's seat, the newest first.
func (l *Lobby) Solo(who Browser) []*Room {
	return l.where(func(s *state) bool { return s.Rules == nil && s.Host == who && !s.Over })
}

var (
	// ErrStopping is the answer of a room whose lobby has been closed. The room is there again after a restart.
	ErrStopping = refusal.New(http.StatusServiceUnavailable, "the server is stopping; the table will be here when it is back")

	errNoRoom = refusal.NotFound("that table is no longer open")
)

// Room finds a room. If there is none, the error is fs.ErrNotExist.
func (l *Lobby) Room(id string) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.rooms[id]; r != nil {
		return r, nil
	}
	return nil, errNoRoom
}

// Start opens a room whose match begins at once. The browser holds every person's seat, so it may choose the seed.
func (l *Lobby) Start(by Browser, setup table.Setup) (*Room, error) {
	s := state{Host: by, Scenario: setup.Scenario != nil}
	for _, person := range setup.People() {
		if s.Seats = append(s.Seats, seat{}); person {
			s.Seats[len(s.Seats)-1].Holder = by
		}
	}
	return l.add(s, func(r *Room) error { return r.begin(setup) })
}

// Open opens a waiting room. Its host takes the first seat, under a name.
func (l *Lobby) Open(by Browser, name string, seats int, rules Rules) (*Room, error) {
	name, err := line("a player's name", name, maxName)
	if err != nil {
		return nil, err
	}
	if err := table.CheckSeats(seats); err != nil {
		return nil, err
	}
	if err := rules.complete(name); err != nil {
		return nil, err
	}
	s := state{Host: by, Rules: &rules, Seats: make([]seat, seats)}
	s.Seats[0] = seat{Holder: by, Name: name}
	return l.add(s, (*Room).save)
}

// add makes a room, which prepare must store. At a limit, a room that is done with makes way for it.
func (l *Lobby) add(s state, prepare func(*Room) error) (*Room, error) {
	now := time.Now()
	s.Version, s.ID, s.Opened, s.Used = roomVersion, rand.Text(), now, now
	r := l.newRoom(s)
	r.mu.Lock()
	defer r.mu.Unlock()
	rivals, err := l.admit(r)
	for err != nil && l.makeWay(rivals) { // nobody can be waiting for r, which is not listed
		rivals, err = l.admit(r)
	}
	if err != nil {
		return nil, err
	}
	if err := prepare(r); err != nil {
		r.shut(errNoRoom)
		l.forget(r)
		if r.Rules == nil {
			_ = l.Games.DeleteRoom(r.ID) // the first entry of its journal may have been stored
		}
		return nil, err
	}
	return r, nil
}

// admit lists a room. If that would pass a limit, it says which rooms count towards it.
func (l *Lobby) admit(r *Room) (rivals func(*state) bool, _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	hosted, own := 0, func(s *state) bool { return s.Host == r.Host }
	for _, other := range l.rooms {
		if own(other.stored.Load()) {
			hosted++
		}
	}
	switch {
	case hosted >= maxHosted:
		return own, refusal.New(http.StatusTooManyRequests, "this browser has its limit of %d open tables; close one first", maxHosted)
	case len(l.rooms) >= l.MaxTables:
		return func(*state) bool { return true },
			refusal.New(http.StatusServiceUnavailable, "this server has its limit of %d tables; close one, or try again later", l.MaxTables)
	}
	l.rooms[r.ID] = r
	return nil, nil
}

// Transfer gives one browser the seats and tables of another, who has turned out to be the same person.
func (l *Lobby) Transfer(from, to Browser) error {
	var failures []error
	for _, r := range l.where(func(s *state) bool { return s.seatOf(from) >= 0 && s.seatOf(to) < 0 }) {
		failures = append(failures, r.transfer(from, to))
	}
	return errors.Join(failures...)
}

func (l *Lobby) forget(r *Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.rooms, r.ID)
}
