package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/view"
)

const engine = `
cards:
  - {name: Hive, type: Artifact, text: "{T}: Create a 1/1 green Insect creature token."}
  - {name: Crank, type: Artifact, text: "Pay 1 life: Untap target artifact."}
players:
  - {name: A, battlefield: [Hive, Crank]}
  - {name: B, battlefield: [Mountain], hand: [%s]}
`

func (c *client) turnTheCrank() {
	c.Helper()
	c.choose("Create a 1/1")
	c.choose("Untap target")
	c.choose("Hive")
}

func (c *client) repeat(sequence, times int) {
	c.Helper()
	c.ask(Request{Kind: "repeat", Serial: c.Question.Serial, Sequence: sequence, Times: times})
}

func (c *client) insects() int {
	return len(slices.DeleteFunc(slices.Clone(c.Table.Battlefield), func(o view.Object) bool { return !o.Token }))
}

func (c *client) logged(text string) {
	c.Helper()
	if !slices.ContainsFunc(c.log, func(l Line) bool { return strings.Contains(l.Text, text) }) {
		c.Errorf("the log lacks %q: %v", text, c.log)
	}
}

func TestASequenceIsRepeatedAndUndoneAsOne(t *testing.T) {
	c := staged(t, fmt.Sprintf(engine, ""))
	c.turnTheCrank()
	if len(c.Sequences) != 2 || len(c.Sequences[0]) != 2 {
		t.Fatalf("the sequences are %q", c.Sequences)
	}
	c.refused(Request{Kind: "repeat", Serial: c.Question.Serial, Times: maxRepeats + 1}, "from 1 to 1000 times")
	c.refused(Request{Kind: "repeat", Serial: c.Question.Serial, Sequence: 2, Times: 1}, "no such sequence")
	c.repeat(0, 12)
	if c.at(1, "main1", "Your main phase"); c.insects() != 13 || c.Table.Players[0].Life != 7 {
		t.Errorf("got %d tokens and %d life", c.insects(), c.Table.Players[0].Life)
	}
	c.replays()
	if c.ask(Request{Kind: "undo"}); c.insects() != 1 || len(c.Sequences) != 2 {
		t.Errorf("after an undo there are %d tokens and the sequences %q", c.insects(), c.Sequences)
	}
}

func TestASequenceStopsWhereItCannotGoOn(t *testing.T) {
	c := staged(t, strings.Replace(fmt.Sprintf(engine, ""), "Pay 1 life", "Pay 6 life", 1))
	c.turnTheCrank()
	c.repeat(0, 50)
	c.logged("A stops after 2 repeats, since it cannot go on")
	if c.at(1, "main1", "Your main phase"); c.insects() != 4 {
		t.Errorf("got %d tokens", c.insects())
	}
}

func TestAnOpponentShortensASequence(t *testing.T) {
	a, b := twoCranks(t)
	a.repeat(0, 10)
	if b.read(); b.Loop == nil || *b.Loop != (Loop{Seat: 0, Times: 10}) {
		t.Fatalf("the opponent is told of %+v", b.Loop)
	}
	b.ask(Request{Kind: "allow", Serial: b.Question.Serial, Times: 4})
	if b.Loop.Done != 4 || b.insects() != 5 {
		t.Fatalf("the opponent is asked again at %+v, with %d tokens", b.Loop, b.insects())
	}
	b.choose("Cast Shock")
	b.logged("A stops after 4 repeats, since B interrupts")
}
