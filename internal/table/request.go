package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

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
	if err := t.checkSerial(s, r); err != nil {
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
		return t.takeDeck(s, r.Main)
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
