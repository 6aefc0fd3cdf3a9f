package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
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
		text := asking{g: p.game, q: q}.advice(a)
		p.hint = &Hint{Serial: serial, Text: capital(text) + ".", Picks: append([]int{}, a.Picks...), Name: a.Name}
	}
	w.send(Message{Hint: p.hint})
	return nil
}

// advice is an answer in words.
func (a asking) advice(answer game.Answer) string {
	q, picks := a.q, answer.Picks
	var each []string
	switch q.Kind {
	case game.Priority:
		return strings.TrimSuffix(a.label(&q.Actions[picks[0]]), ".")
	case game.Confirm:
		if q.Why == game.WhyMulligan {
			return [...]string{"keep this hand", "take a mulligan"}[picks[0]]
		}
		return [...]string{"no", "yes"}[picks[0]]
	case game.Number:
		return fmt.Sprint("choose ", picks[0])
	case game.Name:
		return "name " + answer.Name
	case game.Divide:
		for i, n := range picks {
			each = append(each, fmt.Sprintf("%d to %s", n, a.g.Label(q, i)))
		}
	case game.Attackers, game.Blockers:
		verb := map[game.Kind]string{game.Attackers: "attack", game.Blockers: "block"}[q.Kind]
		for pair := range slices.Chunk(picks, 2) {
			o := q.Options[pair[0]]
			each = append(each, fmt.Sprintf("%s %s with %s", verb, a.name(o.Against[pair[1]]), a.name(o.Object)))
		}
		if each == nil {
			return "do not " + verb
		}
	default:
		for _, i := range picks {
			each = append(each, a.g.Label(q, i))
		}
		if each == nil {
			return "choose nothing"
		}
		each[0] = "choose " + each[0]
	}
	return strings.Join(each, "; ")
}
