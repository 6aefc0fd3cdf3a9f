package table

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
)

// Table is one match. It is safe for concurrent use.
type Table struct {
	mu      sync.Mutex
	cards   *catalog.Catalog
	printed map[string]*card.Card // of every deck and sideboard, by name, as they were when the match began
	keeper  Keeper

	match
	tally
	play *play
	pace
	work int // done for the request in hand

	kept     checkpoint
	watchers []*Watcher
	fault    *fault // what broke the table
	mourned  bool   // the watchers have been told of it
	closed   error  // why no more requests are taken

	faultNoted bool // the keeper has been given the fault as the end of the match
}

// New seats the players and plays up to the first decision of a person's. keeper may be nil, and then nothing is stored.
func New(cards *catalog.Catalog, setup Setup, keeper Keeper) (*Table, error) {
	t := &Table{cards: cards, keeper: keeper, printed: map[string]*card.Card{}}
	t.mu.Lock() // the timer may fire at once
	err := t.guard(func() error {
		if err := t.open(setup); err != nil {
			return err
		}
		t.arm()
		return t.store()
	})
	if err != nil {
		t.closed = err
	}
	t.mu.Unlock()
	if err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// working counts the calls of guard that are under way, at all tables.
var working atomic.Int32

// Busy reports whether any table is carrying out a request or playing for a bot, so that other work can stand aside.
func Busy() bool { return working.Load() > 0 }

// guard turns a panic into the end of this table alone.
func (t *Table) guard(f func() error) (err error) {
	working.Add(1)
	defer working.Add(-1)
	defer func() {
		if r := recover(); r != nil {
			t.fault = new(caught(r))
			t.closed = fmt.Errorf("this game has met a fault in Verbatim and cannot go on (%v); please report the problem", t.fault.cause)
			err = t.closed
		}
	}()
	return f()
}

// Close stores the clocks, and frees the game.
func (t *Table) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.disarm(); t.closed == nil {
		_ = t.guard(t.storeClocks) // at worst a heartbeat is given back
	}
	if t.play != nil {
		_ = t.guard(func() error { t.play.abandon(); return nil })
	}
	t.closed = errors.New("this table has been closed")
	for _, w := range t.watchers {
		w.drop()
	}
}

// attempt is how anything is done with an open table. A fault closes the table, and its record is kept.
func (t *Table) attempt(f func() error) error {
	if t.closed != nil {
		return t.closed
	}
	err := t.guard(func() error {
		err := f()
		if t.closed == nil {
			t.arm()
		}
		return err
	})
	if t.fault != nil && !t.mourned {
		t.mourned = true
		t.disarm()
		t.withhold()
		if cause, closed := t.fault, t.closed; !t.kept.ended || t.kept.play != t.play {
			_ = t.guard(func() error { t.noteEnd(); return nil })
			t.fault, t.closed = cause, closed
		}
		for _, w := range t.watchers {
			w.send(Message{Error: t.closed.Error()})
		}
	}
	return err
}

// change is the one way in which a match goes on. f must change nothing if it returns an error. The caller holds the lock,
// and delivers the messages afterwards.
func (t *Table) change(f func() error) error { return t.changeShown(f, t.show) }

func (t *Table) changeShown(f func() error, show func()) error {
	return t.attempt(func() error {
		t.charge()
		began, before := t.since, t.running()
		t.work = 0
		if err := f(); err != nil {
			return err
		}
		show()
		if err := t.store(); err != nil {
			t.revert()
			return err
		}
		if t.noted = time.Now(); !slices.Equal(before, t.running()) {
			t.since = t.noted // nobody pays for the time that another's move took
		}
		if t.work > 0 {
			t.sliceAt = t.noted.Add(max(t.noted.Sub(began), time.Millisecond))
		}
		return nil
	})
}
