// Package lobby is the tables of a server: who may sit where, and what is stored of each.
//
// A Room is a table as players know it: it has an address, seats that browsers hold, and one match after another. The
// match itself is a table.Table, which is played from its journal when someone first needs it after a start.
package lobby

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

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
}

// Lobby is the rooms. It is safe for concurrent use.
type Lobby struct {
	Config
	mu    sync.Mutex
	rooms map[string]*Room
}

// New reads the stored rooms.
func New(config Config) (*Lobby, error) {
	stored, err := config.Games.Rooms()
	if err != nil {
		return nil, err
	}
	l := &Lobby{Config: config, rooms: map[string]*Room{}}
	for _, data := range stored {
		r := &Room{lobby: l}
		if err := json.Unmarshal(data, &r.state); err != nil || r.Version > roomVersion {
			l.Log.Warn("a stored table cannot be read, and is left as it is", "table", r.ID, "version", r.Version, "error", err)
			continue
		}
		l.rooms[r.ID] = r
	}
	return l, nil
}

// Close disconnects everyone. The rooms stay stored.
func (l *Lobby) Close() {
	for _, r := range l.all() {
		r.close()
	}
}

// all lists the rooms, the newest first.
func (l *Lobby) all() []*Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.rooms), func(a, b *Room) int { return cmp.Or(b.Opened.Compare(a.Opened), cmp.Compare(a.ID, b.ID)) })
}

// Of lists the rooms in which a browser holds a seat, the newest first.
func (l *Lobby) Of(who Browser) []*Room {
	return slices.DeleteFunc(l.all(), func(r *Room) bool { return !r.Seated(who) })
}

// noRoom is fs.ErrNotExist in words that a player can read.
type noRoom struct{}

func (noRoom) Error() string { return "that table is no longer open" }
func (noRoom) Unwrap() error { return fs.ErrNotExist }

// Room finds a room. If there is none, the error is fs.ErrNotExist.
func (l *Lobby) Room(id string) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.rooms[id]; r != nil {
		return r, nil
	}
	return nil, noRoom{}
}

// Start opens a room whose match begins at once. The browser holds every person's seat.
func (l *Lobby) Start(by Browser, setup table.Setup) (*Room, error) {
	r := &Room{lobby: l, state: state{Version: roomVersion, ID: rand.Text(), Host: by, Opened: time.Now()}}
	for _, person := range setup.People() {
		if r.Seats = append(r.Seats, seat{}); person {
			r.Seats[len(r.Seats)-1].Holder = by
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := l.add(r); err != nil {
		return nil, err
	}
	if err := r.begin(setup); err != nil {
		l.remove(r)
		return nil, err
	}
	return r, nil
}

func (l *Lobby) add(r *Room) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.rooms) >= l.MaxTables {
		return fmt.Errorf("this server has its limit of %d tables; close one, or try again later", l.MaxTables)
	}
	l.rooms[r.ID] = r
	return nil
}

func (l *Lobby) remove(r *Room) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.rooms, r.ID)
}
