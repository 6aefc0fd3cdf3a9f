package table

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// Spectator is the seat number of someone who only watches. They are told what has been shown to everyone, and may ask only
// "Why?". Their frames' Table.Seat is -1.
const Spectator = -2

var errSpectating = errors.New(`a spectator can only ask "Why?"`)

func (w *Watcher) spectates() bool { return w.seat == game.Onlooker }

// gallery is the view that a table's spectators have in common.
type gallery struct {
	viewer *view.Viewer
	deal   *deal // that viewer has been shown
}

func (t *Table) gallery() *gallery {
	if i := slices.IndexFunc(t.watchers, (*Watcher).spectates); i >= 0 {
		return t.watchers[i].gallery
	}
	return &gallery{}
}

func (g *gallery) look(p *play) *view.Table {
	if g.deal != p.deal {
		g.viewer, g.deal = view.NewViewer(game.Onlooker), p.deal
	}
	return g.viewer.Look(p.game)
}

func (t *Table) publicFrame(w *Watcher) *Frame {
	p := t.play
	f := &Frame{
		Match:  Match{BestOf: t.BestOf, Game: t.Number, Wins: t.standing(), Blanks: t.blanksSeenBy(w)},
		Habits: Habits{}.complete(), Table: w.look(), Loop: p.loop.shown(),
	}
	if f.LogFrom, f.Log = w.unread(p); p.over() {
		f.Result = t.result()
	}
	t.address(f, w.seat)
	return f
}

// share is a spectator's next frame. The first spectator's serves the others too: each has had the whole log as of the last one.
func (t *Table) share(first Message, w *Watcher) Message {
	if first.Frame != nil {
		w.log, w.from = t.play.publicLog, t.play
		return first
	}
	m := Message{Frame: t.publicFrame(w)}
	return Message{Frame: m.Frame, encoded: sync.OnceValues(m.JSON)}
}

// hear adds an entry, as the seat may read it.
func (b *book) hear(e game.LogEntry, s game.Seat) {
	if text := e.For(s); text != "" {
		b.add(Line{Turn: e.Turn, Seat: int(e.Seat), Text: text, Rule: e.Rule, Minor: e.Minor})
	}
}

// JSON is the message as it is sent. One that goes to many spectators is encoded once, so the bytes must not be changed.
func (m Message) JSON() ([]byte, error) {
	if m.encoded != nil {
		return m.encoded()
	}
	return json.Marshal(m)
}
