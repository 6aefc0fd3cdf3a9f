package table

import (
	"errors"
	"iter"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// frame is all that a watcher's client shows now, with the lines of the log that it lacks.
func (t *Table) frame(w *Watcher) *Frame {
	p, waiting := t.play, t.waiting()
	f := &Frame{
		Match: Match{BestOf: t.BestOf, Game: t.Number, Wins: t.standing(), Blanks: t.blanksSeenBy(w)},
		Table: w.look(), Loop: p.loop.shown(), TakeBack: t.offerShown(w.seat), Busy: t.Paused,
		Waiting: numbers(waiting), Clocks: t.clocks(waiting), Habits: Habits{}.complete(),
	}
	f.LogFrom, f.Log = w.unread(p)
	for seat, c := range t.Chairs {
		if c.StandIn != "" {
			f.StandIns = append(f.StandIns, seat)
		}
	}
	if !w.spectates() {
		t.addSeat(f, w.seat)
	} else if p.over() {
		f.Result = t.result()
	}
	return f
}

// addSeat completes a frame with what a seat is to decide, and what its controls offer.
func (t *Table) addSeat(f *Frame, s game.Seat) {
	p, c := t.play, t.Chairs[s]
	switch q, v := t.asked(s), t.Interval; {
	case q != nil:
		f.Question = c.question(p.game, q, f.Table)
		if p.rejected != nil {
			f.Question.Rejected = p.rejected.Error()
		}
	case p.deal.scripted():
		f.Script = p.deal.script()
	case v == nil && p.over(), v != nil && v.Reading[s]:
		f.Result = t.result()
	case v != nil && v.Boarding[s]:
		f.Sideboard = c.sideboard()
	case v != nil && v.ready() && v.Chooser == s:
		f.Question = t.startQuestion(f.Table)
	}
	if f.Serial = t.Serials[s]; f.Question != nil {
		f.Question.Serial = f.Serial
	}
	_, voters, err := t.undoable(s)
	f.CanUndo, f.UndoAsks = err == nil, len(voters) > 0
	f.Habits, f.CanCancel, f.CanHint, f.Sequences = c.Habits, t.canCancel(s), t.canHint(s), p.sequences(s)
}

func numbers(seats []game.Seat) (list []int) {
	for _, s := range seats {
		list = append(list, int(s))
	}
	return list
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
