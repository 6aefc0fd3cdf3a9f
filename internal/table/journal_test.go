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

// ledger is a Keeper in memory.
type ledger struct {
	entries [][]byte
	endings []Ending
	full    bool
}

func (l *ledger) Append(entry []byte) error {
	if l.full {
		return errors.New("the disk is full")
	}
	l.entries = append(l.entries, entry)
	return nil
}

func (l *ledger) Ended(e Ending) { l.endings = append(l.endings, e) }

func openKept(t *testing.T, setup Setup) (*client, *ledger) {
	t.Helper()
	l := &ledger{}
	table, err := New(starters, setup, l)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(table.Close)
	return watch(t, table, -1), l
}

func resumed(t *testing.T, l *ledger) *client {
	t.Helper()
	table, err := Resume(starters, slices.Clone(l.entries), l)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(table.Close)
	return watch(t, table, -1)
}

// gist is what a client is asked and has been told, without the view's numbers.
func (c *client) gist() []any {
	gist := []any{c.log, c.Match, c.Result, c.Habits, c.CanUndo, c.CanCancel, c.Table.Turn, c.Table.Step}
	if q := c.Question; q != nil {
		gist = append(gist, q.Serial, q.Prompt, q.Default)
		for _, o := range q.Options {
			gist = append(gist, o.Label)
		}
		for _, a := range q.Actions {
			gist = append(gist, a.Label)
		}
	}
	return gist
}

func TestAResumedMatchIsAtTheSameQuestion(t *testing.T) {
	for seed := range uint64(2) {
		chance := rand.New(rand.NewPCG(seed, 1))
		c, l := openKept(t, Setup{Players: entrants(t, "blue", "red"), BestOf: 3, Seed: &seed})
		for c.Result == nil || !c.Result.MatchOver {
			if c.Result != nil {
				c.ask(Request{Kind: "next_game"})
			} else {
				c.dabble(chance)
			}
			if chance.IntN(12) == 0 || c.Result != nil {
				before := c.gist()
				if c = resumed(t, l); !reflect.DeepEqual(c.gist(), before) {
					t.Fatalf("resumed at %v, and was at %v", c.gist()[1:], before[1:])
				}
			}
		}
		last := l.endings[len(l.endings)-1]
		if _, err := last.Record.Replay(nil); err != nil || !last.MatchOver || last.Game != c.Match.Game {
			t.Errorf("the last ending is %+v, and replays with %v", last, err)
		}
	}
}

func TestAnAnswerThatCannotBeStoredIsNotGiven(t *testing.T) {
	c, l := openKept(t, Setup{Players: entrants(t, "red", "green"), Seed: new(uint64(1))})
	before := c.gist()
	l.full = true
	c.refused(Request{Kind: "answer", Serial: c.Question.Serial, Picks: []int{1}}, "the disk is full")
	if len(c.frames) != 1 || !reflect.DeepEqual(c.gist(), before) {
		t.Fatalf("%d frames, the last at %v", len(c.frames), c.gist())
	}
	l.full = false
	if c.answer(0); !reflect.DeepEqual(resumed(t, l).gist(), c.gist()) || reflect.DeepEqual(c.gist(), before) {
		t.Error("the game did not go on once there was room")
	}
}

func TestAGameThatComesOutDifferentlyIsCutShort(t *testing.T) {
	c, l := openKept(t, Setup{Players: entrants(t, "red", "green"), Seed: new(uint64(1))})
	for c.Table.Turn < 8 {
		c.answer(c.Question.Default...)
	}
	l.entries[0] = bytes.ReplaceAll(l.entries[0], []byte(`"Toughness":"`), []byte(`"Toughness":"1`))
	if _, err := Resume(starters, l.entries, l); !errors.Is(err, ErrParted) {
		t.Fatalf("got %v", err)
	}
	if len(l.endings) != 1 || l.endings[0].Result != nil || !strings.Contains(l.endings[0].Why, "cannot reproduce") {
		t.Errorf("got %+v", l.endings)
	}
}

// TestAPickThatWouldMeanSomethingElseIsCutShort changes cards in ways that the game's fingerprint does not see.
func TestAPickThatWouldMeanSomethingElseIsCutShort(t *testing.T) {
	for was, is := range map[string]string{"Basic Land — Mountain": "Basic Snow Land — Mountain", "Creature — Goblin": "Creature — Elf"} {
		c, l := openKept(t, Setup{Players: entrants(t, "green", "red"), Seed: new(uint64(1))})
		for c.Result == nil {
			c.answer(c.Question.Default...)
		}
		l.entries[0] = bytes.ReplaceAll(l.entries[0], []byte(was), []byte(is))
		if _, err := Resume(starters, l.entries, l); !errors.Is(err, ErrParted) || !strings.Contains(err.Error(), "the board") {
			t.Errorf("with %s: got %v", is, err)
		}
	}
}

func TestTheOrderAndWordsOfOptionsArePartOfAQuestionsMeaning(t *testing.T) {
	c := open(t, starters, Setup{Players: entrants(t, "red", "green"), Seed: new(uint64(1))})
	g := c.table.play.game
	hand := g.Zone(mtg.Hand, 0)
	seen := map[uint32]bool{}
	for _, options := range [][]game.Option{
		{{Word: "Elf"}, {Word: "Orc"}}, {{Word: "Orc"}, {Word: "Elf"}}, {{Word: "Elk"}, {Word: "Orc"}},
		{{Object: hand[0]}, {Object: hand[1]}}, {{Object: hand[1]}, {Object: hand[0]}},
		{{Object: hand[0], Against: []game.ID{game.Seat(0).ID()}}}, {{Object: hand[0], Against: []game.ID{game.Seat(1).ID()}}},
	} {
		means := meaning(g, &game.Question{Kind: game.Pick, Options: options})
		if seen[means] {
			t.Errorf("%+v means the same as an earlier question", options)
		}
		seen[means] = true
	}
}

// FuzzJournal damages one entry. The table opens or says why not, and never panics.
func FuzzJournal(f *testing.F) {
	l := &ledger{}
	table, err := New(starters, Setup{Players: entrants(f, "red", "green"), Seed: new(uint64(1))}, l)
	if err != nil {
		f.Fatal(err)
	}
	for c := watch(f, table, -1); c.Table.Turn < 4; {
		c.answer(c.Question.Default...)
	}
	table.Close()
	for _, damage := range []string{
		`{`, `{}`, `{"from":99}`, `{"cards":[null]}`, `{"match":{"chairs":[null,null]}}`, `{"match":{"chairs":[{},{}]}}`, `{"deal":{}}`,
		`{"deal":{"seats":[{},{}]}}`, `{"moves":[{"seat":9}],"tally":{}}`, `{"version":2}`,
	} {
		f.Add(uint8(0), damage)
		f.Add(uint8(len(l.entries)-1), damage)
	}
	f.Fuzz(func(t *testing.T, at uint8, damage string) {
		entries := slices.Clone(l.entries)
		entries[int(at)%len(entries)] = []byte(damage)
		table, err := Resume(starters, entries, &ledger{})
		if err == nil {
			defer table.Close()
			watch(t, table, Spectator)
		} else if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrParted) && !errors.Is(err, ErrNewer) {
			t.Error(err)
		}
	})
}
