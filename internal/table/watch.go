package table

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// backlog is how many messages may wait for a watcher. One that falls further behind is dropped, and can watch again.
const backlog = 1024

// Watcher is one connection to a person's seat. A seat may have several.
type Watcher struct {
	table    *Table
	seat     game.Seat
	messages chan Message
	lines    int // of the log, that it has been sent
}

// Watch connects to a person's seat, or with -1 to the first such seat. The first message is a whole frame.
func (t *Table) Watch(seat int) (*Watcher, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if seat == -1 {
		seat = slices.IndexFunc(t.chairs, func(c *chair) bool { return c.Bot == "" })
	}
	if seat < 0 || seat >= len(t.chairs) || t.chairs[seat].Bot != "" {
		return nil, fmt.Errorf("no person sits at seat %d", seat)
	}
	w := &Watcher{table: t, seat: game.Seat(seat), messages: make(chan Message, backlog)}
	t.watchers = append(t.watchers, w)
	w.send(Message{Frame: t.frame(w)})
	return w, nil
}

// Messages is what the seat is told. It is closed when the watcher leaves or is dropped, or the table closes.
func (w *Watcher) Messages() <-chan Message { return w.messages }

// Leave disconnects the watcher. The game waits.
func (w *Watcher) Leave() {
	w.table.mu.Lock()
	defer w.table.mu.Unlock()
	w.drop()
}

func (w *Watcher) drop() {
	if i := slices.Index(w.table.watchers, w); i >= 0 {
		w.table.watchers = slices.Concat(w.table.watchers[:i], w.table.watchers[i+1:])
		close(w.messages)
	}
}

func (w *Watcher) send(m Message) {
	if !slices.Contains(w.table.watchers, w) {
		return
	}
	select {
	case w.messages <- m:
	default:
		w.drop()
	}
}

// show sends every watcher a frame.
func (t *Table) show() {
	t.play.shown = len(t.play.log)
	for _, w := range t.watchers {
		w.send(Message{Frame: t.frame(w)})
	}
}

func (t *Table) frame(w *Watcher) *Frame {
	p := t.play
	f := &Frame{
		Table: view.Of(p.game, w.seat), Log: append([]Line{}, p.log[w.lines:]...), LogFrom: w.lines,
		Match: Match{BestOf: t.setup.BestOf, Game: t.number, Wins: slices.Clone(t.wins), Blanks: t.blanks}, Habits: t.chairs[w.seat].habits,
	}
	w.lines = len(p.log)
	if p.open != nil && p.open.Seat == w.seat {
		f.Question = asking{p.game, p.open, f.Table}.question()
		if f.Question.Serial = t.serial; p.rejected != nil {
			f.Question.Rejected = p.rejected.Error()
		}
	}
	if r := p.game.Result(); r.Outcome != game.Playing {
		f.Result = &Result{Winner: int(r.Winner), Reason: r.Reason, MatchOver: true}
	}
	return f
}
