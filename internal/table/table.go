package table

import (
	"errors"
	"fmt"
	"slices"
	"sync"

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

	kept     checkpoint
	watchers []*Watcher
	fault    *fault // what broke the table
	closed   error  // why no more requests are taken
}

// New seats the players and plays up to the first decision of a person's. keeper may be nil, and then nothing is stored.
func New(cards *catalog.Catalog, setup Setup, keeper Keeper) (*Table, error) {
	t := &Table{cards: cards, keeper: keeper, printed: map[string]*card.Card{}}
	err := t.guard(func() error { return t.open(setup) })
	if err == nil {
		err = t.store()
	}
	if err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// guard turns a panic into the end of this table alone.
func (t *Table) guard(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			t.fault = new(caught(r))
			t.closed = fmt.Errorf("this game has met a fault in Verbatim and cannot go on (%v); please report the problem", t.fault.cause)
			err = t.closed
		}
	}()
	return f()
}

// Close ends the match and frees its game.
func (t *Table) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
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
	default:
		err = t.change(func() error { return t.do(w.seat, r) })
	}
	if err != nil {
		w.send(Message{Error: err.Error(), Refused: r.ID})
	} else if r.ID != 0 {
		w.send(Message{Ack: r.ID})
	}
	t.deliver()
	return err
}

func (t *Table) attempt(f func() error) error {
	if t.closed != nil {
		return t.closed
	}
	return t.guard(f)
}

// change is the one way in which a match goes on. f must change nothing if it returns an error. The caller holds the lock,
// and delivers the messages afterwards.
func (t *Table) change(f func() error) error {
	err := t.attempt(func() error {
		if err := f(); err != nil {
			return err
		}
		t.show()
		return nil
	})
	switch {
	case err == nil:
		if err = t.store(); err != nil {
			t.revert()
		}
	case t.fault != nil && !t.kept.ended:
		t.withhold()
		t.noteEnd()
		for _, w := range t.watchers {
			w.send(Message{Error: err.Error()})
		}
	}
	return err
}

func (t *Table) do(s game.Seat, r Request) error {
	switch r.Kind {
	case "answer":
		return t.answer(s, r)
	case "pass_turn":
		return t.passTurn(s, r.Serial)
	case "repeat":
		return t.repeat(s, r)
	case "allow":
		return t.allow(s, r)
	case "undo":
		return t.undo()
	case "cancel":
		return t.cancel(s)
	case "concede":
		return t.concede(s)
	case "habits":
		return t.setHabits(s, r.Habits)
	case "next_game":
		return t.nextGame()
	case "sideboard":
		return t.board(s, r.Main)
	case "step":
		return t.restage(1, false)
	case "take_over":
		return t.restage(0, true)
	}
	return fmt.Errorf("there is no request of kind %q", r.Kind)
}

var errStale = errors.New("that question is no longer open")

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
	if q == nil || r.Serial != t.Serial {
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

func (t *Table) passTurn(s game.Seat, serial int) error {
	q := t.asked(s)
	if q == nil || serial != t.Serial {
		return errStale
	}
	if q.Kind != game.Priority && q.Kind != game.Attackers {
		return errors.New("this question must be answered before the turn can be passed")
	}
	t.play.skips[s] = skipFrom(t.play.game)
	t.play.choose(move{Seat: s, Picks: q.Default})
	return nil
}

// canUndo is true only against bots, since an undo keeps what the person has seen.
func (t *Table) canUndo() bool {
	if d := t.play.deal; d.scripted() {
		return d.Scenario.Steps > 0
	}
	first := slices.IndexFunc(t.Chairs, (*chair).isPerson)
	return len(t.play.decisions) > 0 && t.Interval == nil && !t.Disclosed && !slices.ContainsFunc(t.Chairs[first+1:], (*chair).isPerson)
}

func (t *Table) undo() error {
	p := t.play
	switch {
	case !t.canUndo():
		return errors.New("there is nothing that can be undone")
	case p.deal.scripted():
		return t.restage(-1, false)
	}
	return t.replay(p.deal, slices.Clip(p.moves[:p.decisions[len(p.decisions)-1].moves]), p.decisions)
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
	// One who concedes during a resolution is in the game until it is over.
	conceded := slices.ContainsFunc(t.play.moves, func(m move) bool { return m.Concede && m.Seat == s })
	if t.play.open == nil || t.play.game.Lost(s) || conceded {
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
