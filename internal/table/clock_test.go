package table

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func (g *group) elapse(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// reads checks the clocks, in seconds, as someone who joins now is told them.
func (g *group) reads(seconds ...int) {
	g.Helper()
	c := watch(g, g.all[0].table, 0)
	defer c.Leave()
	if !slices.EqualFunc(c.Clocks, seconds, func(ms, s int) bool { return ms == max(s*1000, -1) }) {
		g.Fatalf("the clocks are at %v ms, want %v s", c.Clocks, seconds)
	}
}

func (g *group) ended(winner int, reason string, matchOver bool) {
	g.Helper()
	last := g.endings[len(g.endings)-1]
	if want := (Result{winner, reason, matchOver}); g.at(0).Result == nil || *g.at(0).Result != want || *last.Result != want {
		g.Fatalf("the result is %+v, and %+v is kept; want %+v", g.at(0).Result, last.Result, want)
	}
	if _, err := last.Record.Replay(nil); err != nil {
		g.Error(err)
	}
}

func TestWhoRunsOutOfTimeLosesTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gather(t, 2, 0, Setup{BestOf: 3, Clock: time.Minute})
		g.elapse(7 * time.Second)
		g.at(0).answer(99)                                     // neither this
		g.at(0).change(func(h *Habits) { h.PayByHand = true }) // nor this gives time back
		g.elapse(8 * time.Second)
		if got := g.all[0].table.Waited(0); got != 15*time.Second || g.all[0].table.Waited(1) != 0 {
			t.Errorf("seat 0 has been waited for for %v", got)
		}
		g.at(0).answer(0)
		g.elapse(59 * time.Second)
		g.reads(45, 1)
		late := Request{Kind: "answer", Serial: g.at(1).Serial, Picks: []int{0}}
		g.elapse(time.Second)
		g.ended(0, "B runs out of time.", true)
		g.at(1).refused(late, "no longer open")
		g.elapse(time.Hour)
		g.crash()
		g.reads(45, 0)
		g.ended(0, "B runs out of time.", true)
		g.at(0).logged("B runs out of time")
	})
}

func TestTheClockRunsBetweenGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gather(t, 2, 0, Setup{BestOf: 3, Clock: time.Minute})
		g.do(0, "concede")
		g.elapse(5 * time.Second)
		g.do(0, "next_game")
		g.elapse(5 * time.Second)
		g.send(0, Request{Kind: "sideboard", Main: g.at(0).Sideboard.Main})
		g.elapse(20 * time.Second)
		g.reads(50, 30)
		g.elapse(30 * time.Second)
		g.ended(0, "B runs out of time.", true)
	})
}

func TestTheOthersPlayOnWhenOneRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gather(t, 3, 0, Setup{BestOf: 3, Clock: time.Minute})
		g.elapse(time.Minute)
		g.waitsFor(1)
		g.do(1, "concede")
		g.ended(2, "A runs out of time. B concedes.", false)
		g.waitsFor(1, 2)
		for s := 1; s < 3; s++ {
			g.do(s, "next_game")
			g.send(s, Request{Kind: "sideboard", Main: g.at(s).Sideboard.Main})
		}
		g.waitsFor(1)
		g.do(2, "concede")
		g.ended(1, "A runs out of time. C concedes.", false)
	})
}

func TestARestartNeitherChargesNorRefunds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gather(t, 2, 1, Setup{Clock: time.Minute})
		g.elapse(13 * time.Second)
		g.all[0].table.Close()
		g.elapse(time.Hour)
		g.reopen()
		g.reads(47, 60, -1)
		g.elapse(2*heartbeat + time.Second)
		g.crash()
		g.reads(27, 60, -1)
		g.handOver(0, "heuristic")
		g.elapse(30 * time.Second)
		g.reads(27, 30, -1)
	})
}

func TestNobodyLosesOnTimeWhileNothingCanBeStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gather(t, 2, 0, Setup{Clock: time.Minute})
		fill := func(full bool) {
			g.all[0].table.mu.Lock() // the timer reads it
			defer g.all[0].table.mu.Unlock()
			g.full = full
		}
		fill(true)
		g.elapse(5*time.Minute + time.Second)
		g.waitsFor(0)
		fill(false)
		g.at(0).answer(0)
		g.waitsFor(1)
	})
}

func TestAClockIsWithinBounds(t *testing.T) {
	for _, clock := range []time.Duration{-time.Minute, time.Millisecond, 25 * time.Hour} {
		if _, err := New(starters, Setup{Players: entrants(t, "red", "green"), Clock: clock}, nil); err == nil || !strings.Contains(err.Error(), "24 hours") {
			t.Errorf("%v: %v", clock, err)
		}
	}
}

func TestAPanicInATimerCostsOnlyItsTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		broken, sound := gather(t, 2, 1, Setup{Clock: time.Minute}), gather(t, 2, 0, Setup{Clock: time.Hour})
		broken.at(0).answer(0)
		table := broken.all[0].table
		table.mu.Lock()
		table.play.bots[2] = brokenBot{table.play.bots[2]}
		table.mu.Unlock()
		broken.at(0)
		broken.elapse(time.Minute)
		if m := <-broken.all[0].messages; !strings.Contains(m.Error, "out of order") {
			t.Errorf("the players are told %+v", m)
		}
		broken.elapse(time.Minute)
		broken.at(0).refused(Request{Kind: "concede"}, "out of order")
		if e := broken.endings; len(e) != 1 || e[0].Record.Fault != "out of order" || len(e[0].Record.Moves) != 2 {
			t.Fatalf("the keeper has %+v", e)
		}
		sound.at(0).answer(0)
	})
}

// brittle is a keeper that panics at everything once it has an entry.
type brittle struct{ ledger }

func (b *brittle) Append(entry []byte) error {
	if len(b.entries) > 0 {
		panic("out of order")
	}
	return b.ledger.Append(entry)
}

func (b *brittle) Ended(Ending) { panic("beyond repair") }

func TestAPanicWhileStoringCostsOnlyItsTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table, err := New(starters, Setup{Players: entrants(t, "red", "green"), Clock: time.Minute}, &brittle{})
		if err != nil {
			t.Fatal(err)
		}
		defer table.Close()
		time.Sleep(2 * heartbeat)
		if r := table.Report(); r.Fault != "out of order" {
			t.Errorf("the record has the fault %q", r.Fault)
		}
	})
}
