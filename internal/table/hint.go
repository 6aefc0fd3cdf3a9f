package table

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

// Hint is what the search bot would answer to a seat's open question, knowing what the seat has seen and the deck lists.
type Hint struct {
	Serial int    `json:"serial"` // of the question
	Text   string `json:"text"`
	Picks  []int  `json:"picks"`
	Name   string `json:"name,omitempty"`
}

// canHint is true only against bots, since a hint knows the other decks.
func (t *Table) canHint(s game.Seat) bool {
	return t.asked(s) != nil && !slices.ContainsFunc(t.Chairs, func(c *chair) bool { return c.isPerson() && c != t.Chairs[s] })
}

// advise sends a hint. It is worked out once for each question.
func (w *Watcher) advise() error {
	t, p := w.table, w.table.play
	if !t.canHint(w.seat) {
		return errors.New("a hint is given for your own open question, at a table where the others are bots")
	}
	if q, serial := p.open, t.Serials[w.seat]; p.hint == nil || p.hint.Serial != serial {
		a := game.Answer{Picks: q.Default}
		if !leftToPayment(p.game, q) {
			adviser, _ := newBot(bot.Search.String(), uint64(p.made))
			a = adviser.Answer(p.game, q)
		}
		p.hint = &Hint{Serial: serial, Text: prompt.Advice(p.game, q, a), Picks: append([]int{}, a.Picks...), Name: a.Name}
	}
	w.send(Message{Hint: p.hint})
	return nil
}
