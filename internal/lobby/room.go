package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// roomVersion is of a stored state, and of the room's lines of chat.
const roomVersion = 1

// state is what is stored of a room.
type state struct {
	Version int       `json:"version"`
	ID      string    `json:"id"` // unguessable, so that knowing it is an invitation
	Opened  time.Time `json:"opened"`
	Used    time.Time `json:"used"` // at most a sweep and usedWithin behind the truth
	Host    Browser   `json:"host"`
	Rules   *Rules    `json:"rules,omitempty"` // nil if the host holds every person's seat
	Seats   []seat    `json:"seats"`

	Match    int       `json:"match"`              // how many have begun
	Players  []Browser `json:"players,omitempty"`  // of the last of them, by seat; seats may have changed hands since it ended
	Over     bool      `json:"over,omitempty"`     // it has ended, and the history has its games
	Stopped  string    `json:"stopped,omitempty"`  // why it was cut short; its replay hides nothing, so it must never go on
	Scenario bool      `json:"scenario,omitempty"` // it is from the sandbox
}

// seat is a person's, a bot's or free.
type seat struct {
	Holder Browser `json:"holder,omitempty"`
	Name   string  `json:"name,omitempty"`
	Bot    string  `json:"bot,omitempty"`

	Deck    string  `json:"deck,omitempty"`  // its id, which only Owner is shown
	Owner   Browser `json:"owner,omitempty"` // of the deck: the holder, or whoever seated the bot
	Unrated bool    `json:"unrated,omitempty"`
	Ready   bool    `json:"ready,omitempty"` // for the next match
}

func (s seat) free() bool { return s.Holder == "" && s.Bot == "" }

func (s *state) seatOf(who Browser) int {
	return slices.IndexFunc(s.Seats, func(s seat) bool { return s.Holder == who })
}

func (s *state) playing() bool { return s.Match > 0 && !s.Over }

func (s *state) clone() state {
	c := *s
	c.Seats, c.Players = slices.Clone(s.Seats), slices.Clone(s.Players)
	return c
}

// Room is one table of the lobby. Its lock is taken before its table's, and before the lobby's.
type Room struct {
	ID     string
	opened time.Time
	lobby  *Lobby
	stored atomic.Pointer[state] // for lists, which must not wait for a room
	used   atomic.Int64          // when, in Unix seconds

	mu sync.Mutex
	state
	table  *table.Table // nil until it is needed
	keeper *keeper      // of the match, once it has been loaded
	closed error

	members []*Member
	chat    []ChatLine // nil until it is needed
	paces   map[Browser]*pace
}

func (l *Lobby) newRoom(s state) *Room {
	r := &Room{ID: s.ID, opened: s.Opened, lobby: l, state: s}
	r.stored.Store(new(s.clone()))
	r.used.Store(s.Used.Unix())
	return r
}

func (r *Room) touch() { r.used.Store(time.Now().Unix()) }

// save stores the state and tells the members or, if it cannot, goes back to what is stored.
func (r *Room) save() error {
	r.Used = time.Unix(r.used.Load(), 0)
	data, err := json.Marshal(r.state)
	if err == nil {
		err = r.lobby.Games.SaveRoom(r.ID, r.Match, data)
	}
	if err != nil {
		r.state = r.stored.Load().clone()
		r.lobby.Log.Error("a table could not be stored", "table", r.ID, "error", err)
		return fmt.Errorf("that could not be stored, so nothing has changed: %w", err)
	}
	r.stored.Store(new(r.clone()))
	r.announce()
	return nil
}

// begin starts the room's next match, which replaces the journal of the last.
func (r *Room) begin(setup table.Setup) error {
	next := r.clone()
	next.Match, next.Over, next.Stopped, next.Players = r.Match+1, false, "", nil
	for i, s := range next.Seats {
		next.Players, next.Seats[i].Ready = append(next.Players, s.Holder), s.Bot != ""
	}
	k := r.newKeeper(&next, 0)
	t, err := table.New(r.lobby.Cards(), setup, k)
	if err != nil {
		return err
	}
	r.state = next
	if err := r.save(); err != nil {
		t.Close()
		return err
	}
	r.unload()
	r.table, r.keeper = t, k
	r.lobby.Log.Info("a match has begun", "table", r.ID, "match", r.Match)
	return nil
}

// current is the match in hand.
func (r *Room) current() (*table.Table, error) {
	switch {
	case r.closed != nil:
		return nil, r.closed
	case r.Match == 0:
		return nil, refusal.New(http.StatusConflict, "the match at this table has not begun")
	case r.table != nil:
		return r.table, nil
	case r.stopped() != "":
		return nil, refusal.New(http.StatusGone, "%s", r.stopped())
	}
	journal, err := r.lobby.Games.Journal(r.ID, r.Match)
	if err != nil {
		return nil, fmt.Errorf("this table's game cannot be read: %w", err)
	}
	r.keeper = r.newKeeper(&r.state, len(journal))
	r.keeper.recorded.Store(r.Over)
	r.table, err = table.Resume(r.lobby.Cards(), journal, r.keeper)
	r.keeper.recorded.Store(false)
	_ = r.settle() // which logs its failure, and is tried again
	if err != nil {
		r.lobby.Log.Warn("a match could not be resumed", "table", r.ID, "error", err)
	}
	if errors.Is(err, table.ErrParted) {
		r.announce()
		return r.current()
	}
	return r.table, err
}

// stopped is why the match was cut short, if it was.
func (r *Room) stopped() string {
	if r.keeper != nil {
		if why := r.keeper.stopped.Load(); why != nil {
			return *why
		}
	}
	return r.Stopped
}

// settle stores whether the match has ended. It fails while the history lacks one of its games.
func (r *Room) settle() error {
	if r.closed != nil || r.keeper == nil {
		return r.closed
	}
	over := r.Over
	if r.table != nil && r.keeper.ended.Load() {
		_, underWay := r.table.Summary() // an undo takes back the end of a match
		over = !underWay
	} else if r.table != nil {
		over = false
	}
	stopped := r.stopped()
	over = over || stopped != ""
	if err := r.keeper.flush(); err != nil || over == r.Over && stopped == r.Stopped {
		return err
	}
	r.Over, r.Stopped = over, stopped
	return r.save()
}

// Table gives the match in hand, and the seat from which a browser takes part: the one wanted, or with -1 its first. A
// browser that has none is a spectator.
func (r *Room) Table(who Browser, wanted int) (*table.Table, int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if wanted == -1 {
		if wanted = slices.Index(r.Players, who); wanted < 0 {
			wanted = table.Spectator
		}
	} else if wanted != table.Spectator && (wanted < 0 || wanted >= len(r.Players) || r.Players[wanted] != who) {
		return nil, 0, refusal.New(http.StatusForbidden, "this browser does not hold that seat")
	}
	r.touch()
	t, err := r.current()
	return t, wanted, err
}

// Summary says how far the match has got, unless it is not under way. Asking is not a use of the room.
func (r *Room) Summary() (s table.Summary, underWay bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t, err := r.current()
	if err != nil {
		return s, false
	}
	return t.Summary()
}

// Abandon closes the room for good, if the browser is its host. A game in progress goes to the history.
func (r *Room) Abandon(by Browser) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if by != r.Host {
		return refusal.New(http.StatusForbidden, "only the table's host can close it")
	}
	if r.playing() {
		// A journal that is damaged has nothing for the history, and its host may give it up.
		if _, err := r.current(); errors.Is(err, store.ErrDamaged) || errors.Is(err, table.ErrDamaged) {
			return r.delete()
		}
	}
	return r.remove("The table was closed before this game had ended.")
}

// remove closes the room for good, once the history has all its games.
func (r *Room) remove(why string) error {
	if err := r.settle(); err != nil {
		return err
	}
	if r.playing() {
		t, err := r.current()
		if err != nil && r.stopped() == "" {
			return err
		}
		if t != nil {
			t.CutShort(why)
		}
		if err := r.keeper.flush(); err != nil {
			return err
		}
	}
	return r.delete()
}

func (r *Room) delete() error {
	r.unload() // so that nothing is added to the journal afterwards
	if err := r.lobby.Games.DeleteRoom(r.ID); err != nil {
		return fmt.Errorf("the table could not be closed: %w", err)
	}
	r.shut(errNoRoom)
	r.lobby.forget(r)
	return nil
}

// shut disconnects everyone, and refuses whatever comes later.
func (r *Room) shut(why error) {
	r.unload()
	r.closed = why
	r.announce()
}

func (r *Room) unload() {
	if r.table != nil {
		r.table.Close()
		r.table = nil
	}
}

func (r *Room) transfer(from, to Browser) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.settle(); err != nil {
		return err
	}
	move := func(b *Browser) {
		if *b == from {
			*b = to
		}
	}
	move(&r.Host)
	for i := range r.Seats {
		move(&r.Seats[i].Holder)
		move(&r.Seats[i].Owner)
	}
	for i := range r.Players {
		move(&r.Players[i])
	}
	r.unload() // its keeper knows the players as they were
	return r.save()
}

// Disclose says whether everything in one of the room's matches may be shown, and if so sees to it that it never goes on.
func (r *Room) Disclose(match int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if match < r.Match {
		return true
	}
	t, err := r.current()
	if r.stopped() != "" {
		return r.settle() == nil // a match whose end is not stored would resume after a restart
	}
	return err == nil && t.Disclose() && r.settle() == nil
}
