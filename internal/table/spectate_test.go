package table

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestSpectatorsShareFramesAndChangeNothing(t *testing.T) {
	player := open(t, starters, Setup{Players: entrants(t, "red", "green"), Seed: new(uint64(1))})
	early, chance := watch(t, player.table, Spectator), rand.New(rand.NewPCG(1, 1))
	var late *client
	for player.Result == nil {
		if player.dabble(chance); late == nil && player.Table.Turn > 3 {
			late = watch(t, player.table, Spectator)
			before := player.table.Report().Fingerprint
			for _, kind := range []string{"answer", "pass_turn", "undo", "cancel", "concede", "habits", "next_game", "sideboard", "take_over"} {
				late.refused(Request{Kind: kind, Serial: player.Question.Serial, Picks: player.Question.Default}, "spectator")
			}
			if player.table.Report().Fingerprint != before {
				t.Error("a spectator changed the game")
			}
			if late.ask(Request{Kind: "why", Object: late.Table.Battlefield[0].ID}); len(late.why.Layers) == 0 {
				t.Errorf("nothing is explained: %+v", late.why)
			}
		}
		if early.read(); late != nil {
			late.read()
		}
		if early.Table.Seat != -1 || early.Question != nil || len(early.Table.Players[0].Hand.Seen) > 0 {
			t.Fatalf("a spectator's frame is %+v", early.Frame)
		}
	}
	if early.Frame != late.Frame || !slices.Equal(early.log, late.log) || len(early.log) != len(player.log) || *early.Result != *player.Result {
		t.Errorf("the spectators end with %+v and %+v", early.Frame, late.Frame)
	}
	if slices.ContainsFunc(early.log, func(l Line) bool { return strings.HasPrefix(l.Text, "You ") }) {
		t.Error("a spectator is spoken to as a player")
	}
}

func (c *client) reported(seat int) *Report {
	c.Helper()
	r, err := c.table.ReportFor(seat)
	if err == nil {
		r, err = ReadReport(bytes.NewReader(marshal(c.TB, r)))
	}
	if err != nil {
		c.Fatal(err)
	}
	c.read()
	return r
}

func (c *client) isPartial(seat int) {
	c.Helper()
	r := c.reported(seat)
	_, err := r.Replay(nil)
	if !errors.Is(err, ErrPartial) || !reflect.DeepEqual(r, &Report{Format: reportFormat, Version: partialVersion, Build: r.Build, Seen: r.Seen}) {
		c.Errorf("the report is not partial: %v", err)
	}
}

func (c *client) isWhole() {
	c.Helper()
	if _, err := c.reported(0).Replay(nil); err != nil {
		c.Error(err)
	}
}

func TestAReportIsWholeOnlyOnceTheMatchCannotGoOn(t *testing.T) {
	c := open(t, starters, Setup{Players: entrants(t, "red", "green")})
	c.answer(0)
	if c.isPartial(0); !slices.Equal(c.reported(0).Seen.Log, c.log) {
		t.Error("the report lacks the seat's log")
	}
	if _, err := c.table.ReportFor(1); err == nil {
		t.Error("a bot's seat has a report")
	}
	c.ask(Request{Kind: "concede"})
	c.isPartial(Spectator)
	c.ask(Request{Kind: "undo"})
	c.isPartial(0)
	c.ask(Request{Kind: "concede"})
	if c.isWhole(); c.CanUndo {
		t.Error("undo is offered after a whole report")
	}
	if err := c.Do(Request{Kind: "undo"}); err == nil {
		t.Error("the game goes on after a whole report")
	}

	c = open(t, starters, Setup{Players: entrants(t, "red", "green"), BestOf: 3})
	c.ask(Request{Kind: "concede"})
	c.isPartial(0)

	staged(t, "players: [{name: Ann, hand: [Shock]}, {name: Bob}]\n").isWhole()
}

// endings is a Keeper that stores nothing.
type endings []Ending

func (*endings) Append([]byte) error { return nil }
func (e *endings) Ended(end Ending)  { *e = append(*e, end) }

func TestAFaultThatDisclosesAMatchEndsIt(t *testing.T) {
	var kept endings
	table, err := New(starters, Setup{Players: entrants(t, "red", "green"), BestOf: 3}, &kept)
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()
	_ = table.guard(func() error { panic("in explaining") })
	if r, err := table.ReportFor(0); err != nil || r.Fault != "in explaining" || len(kept) != 1 || !kept[0].MatchOver {
		t.Errorf("got %v and the endings %+v", err, kept)
	}
}

func TestAFaultAfterAGamesEndThatDisclosesTheMatchEndsIt(t *testing.T) {
	c, kept := openKept(t, Setup{Players: entrants(t, "red", "green"), BestOf: 3})
	c.ask(Request{Kind: "concede"})
	if c.table.Disclose() {
		t.Fatal("a match is disclosed between its games")
	}
	_ = c.table.guard(func() error { panic("in explaining") })
	for range 2 {
		if disclosed := c.table.Disclose(); !disclosed || len(kept.endings) != 2 || !kept.endings[1].MatchOver {
			t.Fatalf("disclosed is %v, with %d endings", disclosed, len(kept.endings))
		}
	}
}

func TestTheSeedAloneDoesNotDecideAnUnseededGame(t *testing.T) {
	d := *open(t, starters, Setup{Players: entrants(t, "red", "green")}).table.play.deal
	order := func() (cards []int) {
		g, err := d.newGame(starters, func(*game.Game) {})
		if err != nil {
			t.Fatal(err)
		}
		g.Run(&repeater{})
		for _, id := range g.Zone(mtg.Library, 0) {
			cards = append(cards, g.Object(id).Card())
		}
		return cards
	}
	first, again := order(), order()
	if d.Key = slices.Clone(d.Key); len(d.Key) != 32 {
		t.Fatalf("the key has %d bytes", len(d.Key))
	}
	if d.Key[31]++; !slices.Equal(first, again) || slices.Equal(first, order()) {
		t.Error("the key does not decide the shuffle")
	}
}

func BenchmarkSpectators(b *testing.B) {
	c := open(b, starters, Setup{Players: entrants(b, "red", "green"), Seed: new(uint64(1))})
	var crowd []*client
	for range 100 {
		crowd = append(crowd, watch(b, c.table, Spectator))
	}
	for b.Loop() {
		c.table.show()
		c.table.deliver()
		c.read()
		for _, one := range crowd {
			if _, err := (<-one.messages).JSON(); err != nil {
				b.Fatal(err)
			}
		}
	}
}
