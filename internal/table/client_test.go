package table

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

var starters = catalog.New(card.NewPool())

// client is a person at a table, who knows only what the messages say.
type client struct {
	testing.TB
	*Watcher
	*Frame          // the latest
	frames []*Frame // since the last request
	log    []Line
	why    *Why
}

func open(tb testing.TB, cards *catalog.Catalog, setup Setup) *client {
	tb.Helper()
	t, err := New(cards, setup, nil)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(t.Close)
	return watch(tb, t, -1)
}

func watch(tb testing.TB, t *Table, seat int) *client {
	tb.Helper()
	w, err := t.Watch(seat)
	if err != nil {
		tb.Fatal(err)
	}
	c := &client{TB: tb, Watcher: w}
	c.read()
	return c
}

// entrants are a person with the first starter deck, and bots with the others.
func entrants(tb testing.TB, decks ...string) (list []Entrant) {
	tb.Helper()
	for _, name := range decks {
		d, err := deck.Load(name, starters.Pool())
		if err != nil {
			tb.Fatal(err)
		}
		list = append(list, Entrant{Deck: d, Bot: "heuristic"})
	}
	list[0].Bot = ""
	return list
}

// staged takes over a scenario's position, in its first main phase.
func staged(tb testing.TB, source string) *client {
	tb.Helper()
	return open(tb, starters, Setup{Scenario: &Staging{Source: "name: Staged\n" + source, TakenOver: true}})
}

func (c *client) read() {
	for c.frames = nil; len(c.messages) > 0 || c.Frame != nil && c.Busy; {
		switch m, more := <-c.messages; {
		case !more, m.Error != "" && len(c.messages) == 0:
			return
		case m.Frame != nil:
			c.Frame, c.frames = m.Frame, append(c.frames, m.Frame)
			c.log = append(c.log[:m.Frame.LogFrom], m.Frame.Log...)
		case m.Why != nil:
			c.why = m.Why
		}
	}
}

func (c *client) ask(r Request) {
	c.Helper()
	if err := c.Do(r); err != nil {
		if f := c.table.fault; f != nil {
			c.Logf("%s", f.stack)
		}
		c.Fatalf("%s: %v", r.Kind, err)
	}
	c.read()
}

func (c *client) refused(r Request, want string) {
	c.Helper()
	if err := c.Do(r); err == nil || !strings.Contains(err.Error(), want) {
		c.Errorf("%s: got %v, want %q", r.Kind, err, want)
	}
	c.read()
}

func (c *client) answer(picks ...int) {
	c.Helper()
	c.ask(Request{Kind: "answer", Serial: c.Question.Serial, Picks: picks})
}

func (c *client) passTurn() {
	c.Helper()
	c.ask(Request{Kind: "pass_turn", Serial: c.Question.Serial})
}

func (c *client) change(edit func(*Habits)) {
	c.Helper()
	h := c.Habits
	edit(&h)
	c.ask(Request{Kind: "habits", Habits: &h})
}

func (c *client) action(label string) int {
	c.Helper()
	i := slices.IndexFunc(c.Question.Actions, func(a Action) bool { return strings.Contains(a.Label, label) })
	if i < 0 {
		c.Fatalf("no action %q in %+v", label, c.Question)
	}
	return i
}

// choose answers with the action, or the options, that have these labels.
func (c *client) choose(labels ...string) {
	c.Helper()
	if c.Question.Kind == "priority" {
		c.answer(c.action(labels[0]))
		return
	}
	var picks []int
	for _, label := range labels {
		picks = append(picks, slices.IndexFunc(c.Question.Options, func(o Option) bool { return o.Label == label }))
	}
	c.answer(picks...)
}

// at checks the turn and step, and how the prompt begins.
func (c *client) at(turn int, step, prompt string) {
	c.Helper()
	if c.Question == nil || c.Table.Turn != turn || c.Table.Step != step || !strings.HasPrefix(c.Question.Prompt, prompt) {
		c.Fatalf("want %q in turn %d, %s; got turn %d, %s: %+v", prompt, turn, step, c.Table.Turn, c.Table.Step, c.Question)
	}
}

func (c *client) permanent(name string) view.Object {
	c.Helper()
	i := slices.IndexFunc(c.Table.Battlefield, func(o view.Object) bool { return o.Name == name })
	if i < 0 {
		c.Fatalf("%s is not on the battlefield", name)
	}
	return c.Table.Battlefield[i]
}

// dabble gives some answer, which may be rejected once.
func (c *client) dabble(chance *rand.Rand) {
	c.Helper()
	q := c.Question
	picks := q.Default
	switch {
	case q.Rejected != "":
	case q.Kind == "priority":
		if i := chance.IntN(len(q.Actions)); q.Actions[i].Kind != "mana" {
			picks = []int{i}
		} else if i = slices.IndexFunc(q.Actions[1:], func(a Action) bool { return a.Kind != "mana" }); i >= 0 {
			picks = []int{i + 1}
		}
	case q.Kind == "confirm":
		picks = []int{chance.IntN(4) / 3}
	case q.Kind == "pick":
		picks = chance.Perm(len(q.Options))[:min(q.Max, len(q.Options))]
	case q.Kind == "attackers" || q.Kind == "blockers":
		picks = []int{chance.IntN(len(q.Options)), 0}
	case q.Kind == "name":
		c.ask(Request{Kind: "answer", Serial: q.Serial, Name: []string{"shock", "forest", "grizzly bears"}[chance.IntN(3)]})
		return
	}
	c.answer(picks...)
}

// saved is the table's report, after a trip through a file.
func (c *client) saved() *Report {
	c.Helper()
	r, err := ReadReport(bytes.NewReader(marshal(c.TB, c.table.Report())))
	if err != nil {
		c.Fatal(err)
	}
	return r
}

func (c *client) replays() {
	c.Helper()
	if _, err := c.saved().Replay(nil); err != nil {
		c.Error(err)
	}
}

func marshal(tb testing.TB, value any) []byte {
	tb.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
