package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	c, l := openKept(t, Setup{Players: entrants(t, "red", "green")})
	long := strings.Repeat("x", 2000)
	for want, r := range map[string]Request{
		"20000 picks":  {Kind: "answer", Serial: c.Serial, Picks: make([]int, maxPicks+1)},
		"300 bytes":    {Kind: "answer", Serial: c.Serial, Name: long},
		"to 500 cards": {Kind: "sideboard", Main: make([]Copies, MaxDeck+1)},
		"from 0 to":    {Kind: "sideboard", Main: []Copies{{"Mountain", 1 << 40}}},
		"64 stops":     {Kind: "habits", Habits: &Habits{OwnStops: slices.Repeat([]string{"upkeep"}, maxStops+1)}},
		"1000 bytes":   {Kind: "habits", Habits: &Habits{Yields: []string{long}}},
		"of that kind": {Kind: long},
	} {
		c.refused(r, want)
	}
	if len(l.entries) != 1 {
		t.Errorf("%d entries are stored", len(l.entries))
	}
	players := entrants(t, "red", "green")
	players[1].Deck.Main[0].Count += MaxDeck
	if _, err := New(starters, Setup{Players: players}, nil); err == nil || !strings.Contains(err.Error(), "at most 500 cards") {
		t.Errorf("a huge deck: %v", err)
	}
}

// cranked has shown a loop that makes a token, and can afford a thousand rounds.
func cranked(tb testing.TB, keeper Keeper) *client {
	tb.Helper()
	source := "name: Staged\n" + strings.Replace(fmt.Sprintf(engine, ""), "name: A,", "name: A, life: 2000,", 1)
	table, err := New(starters, Setup{Scenario: &Staging{Source: source, TakenOver: true}}, keeper)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(table.Close)
	c := watch(tb, table, -1)
	c.turnTheCrank()
	return c
}

// begin makes a request that must pause. Under synctest the next slice waits until the test does.
func (c *client) begin(r Request) {
	c.Helper()
	if err := c.Do(r); err != nil {
		c.Fatal(err)
	}
	for len(c.messages) > 0 {
		c.Frame = (<-c.messages).Frame
	}
	if !c.Busy || c.Question != nil || c.Waiting != nil {
		c.Fatalf("play did not pause: %+v", c.Question)
	}
}

func TestLongPlayGoesOnInSlices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cranked(t, nil)
		c.begin(Request{Kind: "repeat", Serial: c.Serial, Times: 600})
		if c.Loop.Done == 0 || c.Loop.Done > 500 {
			t.Errorf("one request played %d rounds", c.Loop.Done)
		}
		c.table.mu.Lock()
		c.log = c.Watcher.log.from(0)
		c.table.mu.Unlock()
		if c.read(); c.insects() != 601 {
			t.Fatalf("there are %d tokens", c.insects())
		}
		c.at(1, "main1", "Your main phase")
		c.replays()
	})
}

func TestAPersonCanConcedeDuringLongPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cranked(t, nil)
		c.begin(Request{Kind: "repeat", Serial: c.Serial, Times: maxRepeats})
		if err := c.Do(Request{Kind: "concede", Serial: c.Serial}); err != nil {
			t.Fatal(err)
		}
		if f := (<-c.messages).Frame; f.Result == nil || f.Busy {
			t.Errorf("got %+v", f.Result)
		}
		c.replays()
	})
}

func TestPausedPlayOutlivesARestartAndAFullDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &ledger{}
		c := cranked(t, l)
		c.begin(Request{Kind: "repeat", Serial: c.Serial, Times: maxRepeats})
		c.table.Close()
		l.full = true
		table, err := Resume(starters, slices.Clone(l.entries), l)
		if err != nil {
			t.Fatal(err)
		}
		defer table.Close()
		w, _ := table.Watch(0)
		time.Sleep(time.Second)
		table.mu.Lock()
		l.full = false
		table.mu.Unlock()
		again := &client{TB: t, Watcher: w}
		if again.read(); again.Question == nil || again.insects() < c.insects() {
			t.Errorf("it went on to %+v, with %d tokens", again.Question, again.insects())
		}
	})
}

func TestAnUndoIsRefusedWhenItWouldTakeTooLong(t *testing.T) {
	c := cranked(t, nil)
	c.table.play.work = maxReplayWork + 1
	if c.choose("Create a 1/1"); c.CanUndo {
		t.Error("it is offered")
	}
	c.refused(Request{Kind: "undo"}, "too large")
}

// BenchmarkSlice times the longest that a table is held by a thousand rounds of a loop, and by bots that play a game out.
// Each figure is the least of its repeats.
func BenchmarkSlice(b *testing.B) {
	crowd := "battlefield: [20 Mountain, 200 Grizzly Bears], library: [20 Shock], life: 100000}"
	for name, start := range map[string]func() (*client, Request){
		"loop": func() (*client, Request) {
			c := cranked(b, nil)
			return c, Request{Kind: "repeat", Serial: c.Serial, Times: maxRepeats}
		},
		"bots": func() (*client, Request) {
			players := entrants(b, "red", "green", "blue", "white", "black", "red")
			return open(b, starters, Setup{Players: players, Seed: new(uint64(1))}), Request{Kind: "concede"}
		},
		"crowd": func() (*client, Request) {
			return staged(b, fmt.Sprintf("players: [{name: A}, {name: B, %s, {name: C, %[1]s, {name: D, %[1]s]", crowd)), Request{Kind: "concede"}
		},
	} {
		b.Run(name, func(b *testing.B) {
			slice, undo, slices := time.Hour, time.Hour, 0
			for b.Loop() {
				c, r := start()
				t := c.table
				t.mu.Lock()
				began := time.Now()
				err := t.request(0, r)
				worst := time.Since(began)
				for slices = 1; err == nil && t.Paused; slices++ {
					began = time.Now()
					err = t.change(func() error { t.play.reconsider(); return nil })
					worst = max(worst, time.Since(began))
				}
				began, work := time.Now(), t.play.work
				if err != nil || t.playFrom(t.play.deal, t.play.moves, nil) != nil {
					b.Fatal(err)
				}
				slice, undo = min(slice, worst), min(undo, time.Since(began)*maxReplayWork/time.Duration(work))
				t.mu.Unlock()
				t.Close()
			}
			b.ReportMetric(float64(slices), "slices")
			b.ReportMetric(slice.Seconds()*1000, "ms-worst-slice")
			b.ReportMetric(undo.Seconds()*1000, "ms-undo-at-limit")
		})
	}
}
