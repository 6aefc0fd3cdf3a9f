package table

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
	"github.com/verbatim-mtg/verbatim/internal/view"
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

func (t *Table) frame(w *Watcher) *Frame {
	if w.spectates() {
		return t.publicFrame(w)
	}
	p, c := t.play, t.Chairs[w.seat]
	f := &Frame{
		Match:  Match{BestOf: t.BestOf, Game: t.Number, Wins: t.standing(), Blanks: t.blanksSeenBy(w)},
		Habits: c.Habits, CanUndo: t.canUndo(), CanCancel: t.canCancel(w.seat), CanHint: t.canHint(w.seat),
		Sequences: p.sequences(w.seat), Loop: p.loop.shown(),
	}
	f.LogFrom, f.Log = w.unread(p)
	f.Table = w.look()
	switch q, v := t.asked(w.seat), t.Interval; {
	case q != nil:
		f.Question = c.question(p.game, q, f.Table)
		if p.rejected != nil {
			f.Question.Rejected = p.rejected.Error()
		}
	case p.deal.scripted():
		f.Script = p.deal.script()
	case v != nil && v.Boarding[w.seat]:
		f.Sideboard = c.sideboard()
	case v != nil && v.ready() && v.Chooser == w.seat:
		f.Question = t.startQuestion(f.Table)
	case v == nil && p.over():
		f.Result = t.result()
	}
	t.address(f, w.seat)
	return f
}

// question words the open question for a person, with what passing leads to and what each action would tap.
func (c *chair) question(g *game.Game, q *game.Question, seen *view.Table) *Question {
	out := prompt.Of(g, q, seen)
	if q.Kind == game.Priority {
		out.Next = c.Habits.nextLabel(g, q.Seat)
	}
	for i := range out.Actions {
		if act := &q.Actions[i]; !out.Actions[i].Routine && act.Kind != game.PlayLand {
			out.Actions[i].Pays = seen.IDs(g.WouldTap(q.Seat, act))
		}
	}
	return out
}

func (w *Watcher) look() *view.Table {
	t := w.table
	if w.spectates() {
		return w.gallery.look(t.play)
	}
	return t.Chairs[w.seat].viewer.Ask(t.play.game, t.play.open)
}

// blanksSeenBy names the blanks of the seat's own deck and those that it has seen, and at the end of the match all of them.
func (t *Table) blanksSeenBy(w *Watcher) []string {
	d, g := t.play.deal, t.play.game
	if len(d.Blanks) == 0 || !w.spectates() && t.play.over() && t.decided() {
		return d.Blanks
	}
	var known []string
	if !w.spectates() {
		known = slices.Concat(d.Seats[w.seat].Library, d.Seats[w.seat].Commanders, d.Seats[w.seat].Sideboard)
	}
	for o := range everyCard(g) {
		if o.SeenBy(w.seat) {
			known = append(known, o.Def().Name)
		}
	}
	return slices.DeleteFunc(slices.Clone(d.Blanks), func(name string) bool { return !slices.Contains(known, name) })
}

// everyCard yields the cards in every zone, whoever has seen them.
func everyCard(g *game.Game) iter.Seq[*game.Object] {
	ids := slices.Concat(g.Zone(mtg.Battlefield, 0), g.PhasedOut(), g.Zone(mtg.Stack, 0), g.Zone(mtg.Exile, 0), g.Zone(mtg.Command, 0),
		g.Zone(mtg.Outside, 0))
	for s := range game.Seat(g.Seats()) {
		ids = slices.Concat(ids, g.Zone(mtg.Library, s), g.Zone(mtg.Hand, s), g.Zone(mtg.Graveyard, s))
	}
	return func(yield func(*game.Object) bool) {
		for _, id := range ids {
			if o := g.Object(id); o.Def() != nil && !yield(o) {
				return
			}
		}
	}
}

// unread is the lines that the watcher lacks, and where they begin. After an undo, that is where the logs part.
func (w *Watcher) unread(p *play) (from int, lines []Line) {
	log := p.publicLog
	if !w.spectates() {
		log = p.logs[w.seat]
	}
	if from = w.log.len(); w.from != p {
		from = log.common(w.log)
	}
	w.log, w.from = log, p
	return from, log.from(from)
}

// explain sends why an object is as it is.
func (w *Watcher) explain(id view.ID) error {
	g, row := w.table.play.game, w.look().Row(id)
	if row == 0 {
		return errors.New("that is no longer to be seen")
	}
	reasons := func(from []game.Reason) []Reason {
		list := []Reason{}
		for _, r := range from {
			list = append(list, Reason(r))
		}
		return list
	}
	why := &Why{Object: id, Name: g.NameFor(w.seat, row), Hindered: reasons(g.Hindrances(w.seat, row)), Layers: reasons(g.Derivation(w.seat, row))}
	if q := w.table.asked(w.seat); q != nil {
		why.Playable = slices.ContainsFunc(q.Actions, func(a game.Action) bool { return a.Object == row })
	}
	w.send(Message{Why: why})
	return nil
}
