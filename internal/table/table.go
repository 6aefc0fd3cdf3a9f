package table

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Table is one match. It is safe for concurrent use.
type Table struct {
	mu     sync.Mutex
	setup  Setup
	cards  *catalog.Catalog
	chairs []*chair
	blanks []string

	number int   // of the game, from 1
	wins   []int // by seat, without the game in hand
	play   *play
	serial int

	watchers []*Watcher
	fault    string // the panic that broke the table, with its stack
	closed   error  // why no more requests are taken
}

// New seats the players and plays up to the first decision of a person's.
func New(cards *catalog.Catalog, setup Setup) (*Table, error) {
	t := &Table{setup: setup, cards: cards, number: 1}
	if err := t.guard(t.open); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// guard turns a panic into the end of this table alone.
func (t *Table) guard(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			t.fault = fmt.Sprintf("%v\n%s", r, debug.Stack())
			t.closed = fmt.Errorf("this game has hit a fault in Verbatim and cannot go on (%v); please use Report a problem", r)
			err = t.closed
		}
	}()
	return f()
}

// Close ends the match and frees its game.
func (t *Table) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = errors.New("this table has been closed")
	if t.play != nil {
		t.play.abandon()
	}
	for _, w := range t.watchers {
		close(w.messages)
	}
	t.watchers = nil
}

// Do carries out a watcher's request. What comes of it, a refusal included, arrives as messages.
func (w *Watcher) Do(r Request) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.closed
	if err == nil {
		err = t.guard(func() error { return t.do(w, r) })
	}
	if err != nil {
		w.send(Message{Error: err.Error()})
	}
}

func (t *Table) do(w *Watcher, r Request) error {
	var err error
	switch r.Kind {
	case "answer":
		err = t.answer(w.seat, r)
	case "habits":
		if r.Habits != nil {
			t.chairs[w.seat].habits = *r.Habits
		}
	default:
		err = fmt.Errorf("there is no request of kind %q", r.Kind)
	}
	if err == nil {
		t.show()
	}
	return err
}

// asked is the open question, if it is the one that the seat means.
func (t *Table) asked(s game.Seat, serial int) (*game.Question, error) {
	if q := t.play.open; q != nil && q.Seat == s && serial == t.serial {
		return q, nil
	}
	return nil, errors.New("that question is no longer open")
}

func (t *Table) answer(s game.Seat, r Request) error {
	q, err := t.asked(s, r.Serial)
	if err != nil {
		return err
	}
	if q.Kind == game.Name {
		t.play.rejected = q.CheckName(r.Name)
	} else {
		t.play.rejected = q.Check(r.Picks)
	}
	if t.play.rejected == nil {
		t.play.resume(move{Seat: s, Picks: r.Picks, Name: r.Name, Chosen: true})
	}
	return nil
}
