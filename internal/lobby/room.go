package lobby

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

const roomVersion = 1

// state is what is stored of a room. ID and Opened never change.
type state struct {
	Version int       `json:"version"`
	ID      string    `json:"id"` // unguessable, so that knowing it is an invitation
	Opened  time.Time `json:"opened"`
	Host    Browser   `json:"host"`
	Seats   []seat    `json:"seats"`
	Match   int       `json:"match"` // how many have begun
}

type seat struct {
	Holder Browser `json:"holder,omitempty"`
}

// Room is one table of the lobby. Its lock is taken before its table's.
type Room struct {
	lobby *Lobby
	mu    sync.Mutex
	state
	table  *table.Table // nil until it is needed
	closed bool
}

func (r *Room) save() error {
	data, err := json.Marshal(r.state)
	if err != nil {
		return err
	}
	return r.lobby.Games.SaveRoom(r.ID, r.Match, data)
}

// begin starts the room's next match.
func (r *Room) begin(setup table.Setup) error {
	r.Match++
	t, err := table.New(r.lobby.Cards(), setup, r.keeper(0))
	if err == nil {
		if err = r.save(); err != nil {
			t.Close()
		}
	}
	if err != nil {
		r.Match--
		return err
	}
	if r.table != nil {
		r.table.Close()
	}
	r.table = t
	return nil
}

// current is the match in hand.
func (r *Room) current() (*table.Table, error) {
	if r.closed {
		return nil, noRoom{}
	}
	if r.table != nil {
		return r.table, nil
	}
	journal, err := r.lobby.Games.Journal(r.ID, r.Match)
	if err == nil {
		r.table, err = table.Resume(r.lobby.Cards(), journal, r.keeper(len(journal)))
	}
	return r.table, err
}

// Seated says whether a browser holds a seat.
func (r *Room) Seated(who Browser) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.seatOf(who) >= 0
}

func (r *Room) seatOf(who Browser) int {
	return slices.IndexFunc(r.Seats, func(s seat) bool { return s.Holder == who })
}

// Table gives the match in hand, and the seat from which a browser takes part: the one wanted, or with -1 its first.
func (r *Room) Table(who Browser, wanted int) (*table.Table, int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if wanted == -1 {
		wanted = r.seatOf(who)
	}
	if wanted < 0 || wanted >= len(r.Seats) || r.Seats[wanted].Holder != who {
		return nil, 0, errors.New("this browser does not hold that seat")
	}
	t, err := r.current()
	return t, wanted, err
}

// Abandon closes the room for good, if the browser is its host.
func (r *Room) Abandon(by Browser) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if by != r.Host {
		return errors.New("only the table's host can close it")
	}
	r.unload()
	if err := r.lobby.Games.DeleteRoom(r.ID); err != nil {
		return err
	}
	r.closed = true
	r.lobby.remove(r)
	return nil
}

func (r *Room) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unload()
	r.closed = true
}

func (r *Room) unload() {
	if r.table != nil {
		r.table.Close()
		r.table = nil
	}
}

// keeper is the table.Keeper of one match. It reads nothing of the room, whose lock it cannot take.
type keeper struct {
	lobby   *Lobby
	game    Finished // but for its Ending
	entries int
}

func (r *Room) keeper(entries int) *keeper {
	k := &keeper{lobby: r.lobby, game: Finished{Room: r.ID, Match: r.Match}, entries: entries}
	for _, s := range r.Seats {
		k.game.Holders = append(k.game.Holders, s.Holder)
	}
	return k
}

func (k *keeper) Append(entry []byte) error {
	if err := k.lobby.Games.Append(k.game.Room, k.game.Match, k.entries, entry); err != nil {
		k.lobby.Log.Error("a move could not be stored", "table", k.game.Room, "error", err)
		return err
	}
	k.entries++
	return nil
}

func (k *keeper) Ended(e table.Ending) {
	game := k.game
	game.Ending = e
	if err := k.lobby.Finished(game); err != nil {
		k.lobby.Log.Error("a finished game could not be added to the history", "table", game.Room, "error", err)
	}
}
