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
	"github.com/verbatim-mtg/verbatim/internal/game"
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

// Do carries out a watcher's request. What comes of it arrives as messages, and only once it has been stored. The last of
// them acknowledges the request or refuses it, and a refusal is also returned.
func (w *Watcher) Do(r Request) error {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	var err error
	switch {
	case r.Kind == "why":
		err = t.attempt(func() error { return w.explain(r.Object) })
	case w.spectates():
		err = errSpectating
	case r.Kind == "hint":
		err = t.attempt(w.advise)
	default:
		err = t.attempt(func() error { return t.request(w.seat, r) })
	}
	if err != nil {
		w.send(Message{Error: err.Error(), Refused: r.ID})
	} else if r.ID != 0 {
		w.send(Message{Ack: r.ID})
	}
	t.deliver()
	return err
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

// request carries out a seat's request. The others are not told of a change of habits or an illegal answer.
func (t *Table) request(s game.Seat, r Request) error {
	if err := r.check(); err != nil {
		return err
	}
	t.runOut()
	p, moves := t.play, len(t.play.moves)
	return t.changeShown(func() error { return t.do(s, r) }, func() {
		if r.Kind != "answer" && r.Kind != "habits" || t.play != p || len(p.moves) != moves {
			t.show()
			return
		}
		for _, w := range t.watchers {
			if w.seat == s {
				w.send(Message{Frame: t.frame(w)})
			}
		}
	})
}

func (t *Table) do(s game.Seat, r Request) error {
	if err := t.current(s, r); err != nil {
		return err
	}
	switch r.Kind {
	case "answer":
		return t.answer(s, r)
	case "pass_turn":
		return t.passTurn(s)
	case "repeat":
		return t.repeat(s, r)
	case "allow":
		return t.allow(s, r)
	case "undo":
		return t.undo(s)
	case "accept", "decline":
		return t.vote(s, r.Kind == "accept")
	case "withdraw":
		return t.withdraw(s)
	case "cancel":
		return t.cancel(s)
	case "concede":
		return t.concede(s)
	case "habits":
		return t.setHabits(s, r.Habits)
	case "next_game":
		return t.nextGame(s)
	case "sideboard":
		return t.board(s, r.Main)
	case "step":
		return t.restage(1, false)
	case "take_over":
		return t.restage(0, true)
	}
	return fmt.Errorf("there is no request of kind %q", r.Kind)
}

// asked is the seat's open question, or nil.
func (t *Table) asked(s game.Seat) *game.Question {
	if q := t.play.open; q != nil && q.Answerer == s {
		return q
	}
	return nil
}

// answer plays on or, if the answer is illegal, leaves the question open with the reason.
func (t *Table) answer(s game.Seat, r Request) error {
	if t.Interval != nil {
		return t.answerStart(s, r)
	}
	p, q := t.play, t.asked(s)
	if q == nil {
		return errStale
	}
	m := move{Seat: s}
	if q.Kind == game.Name {
		m.Name = t.spelled(r.Name)
		p.rejected = q.CheckName(m.Name)
	} else {
		m.Picks, p.rejected = r.Picks, q.Check(r.Picks)
	}
	if p.rejected != nil {
		return nil
	}
	if q.Kind == game.Priority && q.Actions[m.Picks[0]].Kind == game.ActivateMana {
		p.keeps = s
	}
	p.choose(m)
	return nil
}

// spelled is a card's name as it is printed, or the name as typed if no card has it.
func (t *Table) spelled(typed string) string {
	c, ok := t.cards.Pool().Lookup(typed)
	if !ok {
		return typed
	}
	face := slices.IndexFunc(c.Faces, func(f card.Face) bool { return card.Key(f.Name) == card.Key(typed) })
	return c.Faces[max(face, 0)].Name
}

func (t *Table) passTurn(s game.Seat) error {
	q := t.asked(s)
	if q == nil {
		return errStale
	}
	if q.Kind != game.Priority && q.Kind != game.Attackers {
		return errors.New("this question must be answered before the turn can be passed")
	}
	t.play.skips[s] = skipFrom(t.play.game)
	t.play.choose(move{Seat: s, Picks: q.Default})
	return nil
}

// canCancel is false for a question that another player's action asks.
func (t *Table) canCancel(s game.Seat) bool {
	return t.asked(s) != nil && t.play.acting == s && t.play.game.CanCancel()
}

func (t *Table) cancel(s game.Seat) error {
	if !t.canCancel(s) {
		return errors.New("there is nothing that can be cancelled")
	}
	t.play.choose(move{Seat: s, Cancel: true})
	return nil
}

func (t *Table) concede(s game.Seat) error {
	if t.play.open == nil && !t.Paused || t.play.out(s) {
		return errors.New("there is no game to concede")
	}
	t.play.choose(move{Seat: s, Concede: true})
	return nil
}

// setHabits leaves the open question open, unless the new habit is to yield to what is on top of the stack.
func (t *Table) setHabits(s game.Seat, h *Habits) error {
	if h == nil {
		return errors.New("the request has no habits")
	}
	if err := h.Check(); err != nil {
		return err
	}
	c, p := t.Chairs[s], t.play
	old := c.Habits
	c.Habits = h.complete()
	if q := t.asked(s); q != nil && q.Kind == game.Priority && h.yields(p.game) && !old.yields(p.game) {
		p.choose(move{Seat: s, Picks: q.Default})
	}
	return nil
}
