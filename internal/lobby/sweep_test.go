package lobby

import (
	"regexp"
	"testing"
	"time"
)

func (c *club) sweepAfter(d time.Duration) { c.sweep(c.t.Context(), time.Now().Add(d)) }

func (c *club) has(r *Room) bool {
	_, err := c.Room(r.ID)
	return err == nil
}

func (r *Room) loaded() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.table != nil
}

func TestIdleRoomsAreUnloadedAndThenRemoved(t *testing.T) {
	c := newClub(t)
	waiting, over, idle, attended := c.seated(2, Rules{}), c.playing(Rules{}), c.playing(Rules{}), c.playing(Rules{})
	c.must(c.request(over, bob, "concede"))
	c.watch(attended, bob)
	if c.sweepAfter(unloadAfter - time.Minute); !idle.loaded() {
		t.Error("a match was unloaded early")
	}
	if c.sweepAfter(unloadAfter); idle.loaded() || !attended.loaded() || !c.has(over) {
		t.Error("only an unattended match is to be unloaded")
	}
	if c.sweepAfter(removeAfter); c.has(waiting) || c.has(over) || !c.has(idle) || len(c.remembered()) != 1 {
		t.Errorf("only a room with no match under way is to be removed; the history has %d", len(c.remembered()))
	}
	c.sweepAfter(abandonAfter)
	if h := c.remembered(); c.has(idle) || !c.has(attended) || len(h) != 2 || h[1].Room != idle.ID || h[1].Result != nil || h[1].Why == "" {
		t.Errorf("the history has %+v", h)
	}
	attended = c.restart(attended)
	if c.sweepAfter(abandonAfter + time.Hour); !c.has(attended) || len(c.all()) != 1 {
		t.Error("a restart forgot which rooms were used or removed")
	}
}

func TestAJournalIsKeptUntilTheHistoryHasItsGame(t *testing.T) {
	c := newClub(t)
	one, three, unfinished := c.playing(Rules{}), c.playing(Rules{BestOf: 3}), c.playing(Rules{})
	c.setFull(true)
	c.must(c.request(one, bob, "concede"))
	c.must(c.request(three, bob, "concede"))
	c.dont(one, ann, Act{Kind: "ready"}, "history")
	c.refused(c.request(three, ann, "next_game"), "history")
	for _, r := range []*Room{one, three, unfinished} {
		c.refused(r.Abandon(ann), "history")
	}
	c.restart(one)
	if c.sweepAfter(abandonAfter); len(c.all()) != 3 {
		t.Fatalf("%d rooms are left", len(c.all()))
	}
	c.setFull(false)
	c.sweepAfter(abandonAfter)
	won := map[string]bool{}
	for _, game := range c.remembered() {
		won[game.Room] = game.Result != nil
	}
	if len(c.all()) != 0 || len(won) != 3 || !won[one.ID] || !won[three.ID] || won[unfinished.ID] {
		t.Errorf("%d rooms are left, and the history has %v", len(c.all()), won)
	}
}

func TestAMatchThatCannotBeReproducedStopsForGood(t *testing.T) {
	c := newClub(t)
	r := c.playing(Rules{})
	journal, err := c.Games.Journal(r.ID, 1)
	c.must(err)
	c.must(c.Games.Append(r.ID, 1, 0, regexp.MustCompile(`"at":"\d+"`).ReplaceAll(journal[0], []byte(`"at":"1"`))))
	r = c.restart(r)
	if v := c.view(r, bob); v.Phase != "over" || v.Stopped == "" || len(c.remembered()) != 1 {
		t.Fatalf("got %+v, and %d games in the history", v, len(c.remembered()))
	}
	c.must(c.Games.Append(r.ID, 1, 0, journal[0]))
	r = c.restart(r)
	_, _, err = r.Table(bob, -1)
	c.refused(err, "another version")
	c.do(r, ann, Act{Kind: "ready"})
	if v := c.do(r, bob, Act{Kind: "ready"}); v.Phase != "playing" || v.Stopped != "" {
		t.Errorf("the rematch: %+v", v)
	}
}

func TestAtALimitAFinishedTableMakesWay(t *testing.T) {
	c := newClub(t)
	c.MaxTables = maxHosted + 1
	open := func(who Browser) error {
		_, err := c.Open(who, "Someone", 2, Rules{})
		return err
	}
	first := c.playing(Rules{})
	for range maxHosted - 1 {
		c.must(open(ann))
	}
	c.refused(open(ann), "this browser has its limit of 50")
	c.must(open(bob))
	c.refused(open(bob), "this server has its limit of 51")
	c.must(c.request(first, bob, "concede"))
	c.do(first, ann, Act{Kind: "unready"}) // so that the room has seen the end
	c.must(open(ann))
	if c.has(first) {
		t.Error("the finished table is still there")
	}
}
