package table

import (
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

// share is a spectator's next frame. The first spectator's serves the others too: each has had the whole log as of the last one.
func (t *Table) share(first Message, w *Watcher) Message {
	if first.Frame != nil {
		w.log, w.from = t.play.publicLog, t.play
		return first
	}
	m := Message{Frame: t.frame(w)}
	return Message{Frame: m.Frame, encoded: sync.OnceValues(m.JSON)}
}
