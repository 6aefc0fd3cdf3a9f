package table

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// backlog is how many messages may wait for a watcher: a few more than one request makes. One that falls further behind is
// dropped, and can watch again.
const backlog = maxFramesOnTheWay + 12

// Watcher is one connection to a person's seat, or a spectator's. A seat may have several.
type Watcher struct {
	table    *Table
	seat     game.Seat
	messages chan Message
	waiting  []Message // until what they tell of has been stored
	log      book      // as it has been sent
	from     *play     // whose log that is
	gallery  *gallery  // of a spectator
}

// watcher is a Watcher that is not yet connected.
func (t *Table) watcher(seat int) (*Watcher, error) {
	if seat == Spectator {
		return &Watcher{table: t, seat: game.Onlooker, gallery: t.gallery()}, nil
	}
	if seat == -1 {
		seat = slices.IndexFunc(t.Chairs, (*chair).isPerson)
	}
	if seat < 0 || seat >= len(t.Chairs) || !t.Chairs[seat].isPerson() {
		return nil, fmt.Errorf("no person sits at seat %d", seat)
	}
	return &Watcher{table: t, seat: game.Seat(seat)}, nil
}

// Watch connects to a person's seat, with -1 to the first such seat, or as a Spectator. The first message is a whole frame.
func (t *Table) Watch(seat int) (*Watcher, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	w, err := t.watcher(seat)
	if err != nil {
		return nil, err
	}
	w.messages = make(chan Message, backlog)
	t.watchers = append(t.watchers, w)
	if err := t.attempt(func() error { w.send(Message{Protocol: Protocol, Frame: t.frame(w)}); return nil }); err != nil {
		w.send(Message{Protocol: Protocol, Error: err.Error()})
	}
	t.deliver()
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

func (w *Watcher) send(m Message) { w.waiting = append(w.waiting, m) }

// deliver passes on all that has been sent. It never waits for a watcher.
func (t *Table) deliver() {
	for _, w := range t.watchers {
		if len(w.waiting) > cap(w.messages)-len(w.messages) {
			w.drop()
			continue
		}
		for _, m := range w.waiting {
			w.messages <- m
		}
		w.waiting = nil
	}
}

// withhold forgets all that has been sent and not delivered. Each watcher's next frame has the whole log.
func (t *Table) withhold() {
	for _, w := range t.watchers {
		w.waiting, w.log, w.from = nil, book{}, nil
	}
}

// show sends every watcher a frame.
func (t *Table) show() {
	t.play.news, t.play.resolved = false, t.play.game.Resolved()
	var public Message
	for _, w := range t.watchers {
		if w.spectates() {
			public = t.share(public, w)
			w.send(public)
		} else {
			w.send(Message{Frame: t.frame(w)})
		}
	}
}
