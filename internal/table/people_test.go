package table

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// group is the people at one table, by seat.
type group struct {
	*testing.T
	all []*client
	*ledger
}

// gather seats people, each with a sideboard, and then bots. The first seat starts.
func gather(t *testing.T, people, bots int, setup Setup) *group {
	t.Helper()
	setup.Players, setup.Seed = entrants(t, []string{"red", "green", "blue", "white"}[:people+bots]...), new(uint64(0))
	forest, _ := starters.Pool().Lookup("Forest")
	for s := range people {
		e := &setup.Players[s]
		e.Bot, e.Name, e.Deck.Sideboard = "", string(rune('A'+s)), deck.Section{{Count: 2, Card: forest}}
	}
	for ; ; *setup.Seed++ {
		c, l := openKept(t, setup)
		if c.Question != nil && c.table.play.deal.First == 0 {
			g := &group{t, []*client{c}, l}
			for s := 1; s < people; s++ {
				g.all = append(g.all, watch(t, c.table, s))
			}
			return g
		}
		c.table.Close()
	}
}

// at is a seat, up to date.
func (g *group) at(seat int) *client {
	c := g.all[seat]
	c.read()
	return c
}

// send makes a request with the serial that the seat was last given, and returns it.
func (g *group) send(seat int, r Request) Request {
	g.Helper()
	c := g.at(seat)
	if r.Serial = c.Serial; slices.Contains([]string{"accept", "decline", "withdraw"}, r.Kind) {
		r.Serial = c.TakeBack.Serial
	}
	c.ask(r)
	return r
}

func (g *group) do(seat int, kind string) Request {
	g.Helper()
	return g.send(seat, Request{Kind: kind})
}

func (g *group) asked() *client {
	g.Helper()
	for s := range g.all {
		if g.at(s).Question != nil {
			return g.all[s]
		}
	}
	g.Fatal("nobody is asked")
	return nil
}

func (g *group) keepHands() {
	g.Helper()
	for range g.all {
		g.asked().answer(0)
	}
}

func (g *group) waitsFor(seats ...int) {
	g.Helper()
	for s := range g.all {
		if got := g.at(s).Waiting; !slices.Equal(got, seats) {
			g.Fatalf("seat %d waits for %v, want %v", s, got, seats)
		}
	}
}

// crash opens the table again from what is stored, without letting it store more.
func (g *group) crash() {
	g.Helper()
	stored := &ledger{entries: slices.Clone(g.entries), endings: slices.Clone(g.endings)}
	g.all[0].table.Close()
	g.ledger = stored
	g.reopen()
}

func (g *group) reopen() {
	g.Helper()
	g.all[0] = resumed(g.T, g.ledger)
	for s := 1; s < len(g.all); s++ {
		g.all[s] = watch(g, g.all[0].table, s)
	}
}

func TestATakeBackNeedsEveryOtherPerson(t *testing.T) {
	g := gather(t, 3, 1, Setup{})
	g.keepHands()
	before := g.at(0).gist()[0]
	g.at(0).choose("Play Mountain")
	g.do(0, "undo")
	b := g.at(1)
	if o := b.TakeBack; o.Seat != 0 || !slices.Equal(o.Waiting, []int{1, 2}) || b.log[len(b.log)-o.Lines].Text != "A plays Mountain" {
		t.Fatalf("the offer is %+v, after %v", o, b.log)
	}
	g.at(0).refused(Request{Kind: "accept", Serial: b.TakeBack.Serial}, "not being asked")
	b.refused(Request{Kind: "withdraw", Serial: b.TakeBack.Serial}, "only the player who asked")
	b.refused(Request{Kind: "undo"}, "already")
	b.refused(g.do(1, "accept"), "not being asked")
	if g.crash(); len(g.at(0).Table.Battlefield) != 1 || !slices.Equal(g.at(0).TakeBack.Waiting, []int{2}) {
		t.Fatalf("after one of two has agreed: %+v", g.at(0).TakeBack)
	}
	g.do(2, "accept")
	if a := g.at(0); a.TakeBack != nil || len(a.Table.Battlefield) != 0 || !reflect.DeepEqual(a.gist()[0], before) {
		t.Fatalf("it was not taken back: %v", a.log)
	}
	g.crash()
	g.at(0).at(1, "main1", "Your main phase")
	g.at(0).replays()
}

func TestAnOfferEnds(t *testing.T) {
	g := gather(t, 2, 0, Setup{})
	g.keepHands()
	g.at(0).choose("Play Mountain")
	for _, end := range []func(){
		func() { g.do(0, "withdraw") },
		func() { c := g.asked(); c.answer(c.Question.Default...) },
		func() { g.do(1, "decline") },
	} {
		g.do(0, "undo")
		late := Request{Kind: "accept", Serial: g.at(1).TakeBack.Serial}
		if end(); g.at(1).TakeBack != nil {
			t.Fatal("the offer stands")
		}
		g.at(1).refused(late, "no longer being asked")
	}
	g.at(0).refused(Request{Kind: "undo"}, "has been declined")
	g.do(1, "concede")
	g.at(1).refused(Request{Kind: "undo"}, "nothing")
}

func TestAnOfferLeavesTheOthersQuestionOpen(t *testing.T) {
	g := gather(t, 2, 0, Setup{})
	g.at(0).answer(0)
	keep := Request{Kind: "answer", Serial: g.at(1).Question.Serial, Picks: []int{0}}
	g.do(0, "undo")
	g.at(1).ask(keep)
}

func TestOthersAreNotToldOfHabitsOrIllegalAnswers(t *testing.T) {
	g := gather(t, 2, 0, Setup{})
	serial := g.at(1).Serial
	g.at(0).change(func(h *Habits) { h.FullControl = true })
	if g.at(0).answer(99); len(g.at(1).frames) > 0 || g.all[0].Question.Rejected == "" || !g.all[0].Habits.FullControl {
		t.Errorf("the other got %d frames", len(g.all[1].frames))
	}
	if g.do(0, "concede"); g.at(1).Serial != serial {
		t.Error("a seat's serial counts another's requests")
	}
}

func TestEachLeavesTheResultInTheirOwnTime(t *testing.T) {
	g := gather(t, 2, 0, Setup{BestOf: 3})
	g.do(1, "concede")
	g.waitsFor(0, 1)
	g.do(0, "next_game")
	g.send(0, Request{Kind: "sideboard", Main: g.at(0).Sideboard.Main})
	g.crash()
	if g.waitsFor(1); g.at(1).Result == nil || g.at(1).Sideboard != nil || g.at(0).Result != nil {
		t.Fatalf("the slower has %+v", g.at(1).Result)
	}
	g.at(0).refused(Request{Kind: "next_game"}, "no next game")
	g.do(1, "next_game")
	g.send(1, Request{Kind: "sideboard", Main: g.at(1).Sideboard.Main})
	g.waitsFor(1)
	g.at(0).refused(Request{Kind: "answer", Serial: g.at(0).Serial, Picks: []int{0}}, "no longer open")
	if g.at(1).choose("B"); g.at(0).Match.Game != 2 {
		t.Errorf("got %+v", g.at(0).Match)
	}
}

// Two people play matches with every kind of request. After each, it and some earlier ones are sent again.
func TestARequestThatComesAgainChangesNothing(t *testing.T) {
	kinds := map[string]bool{}
	for seed := range uint64(2) {
		g, chance := gather(t, 2, 0, Setup{BestOf: 3}), rand.New(rand.NewPCG(seed, 2))
		var sent [2][]Request
		for g.at(0).Result == nil || !g.at(0).Result.MatchOver {
			s := chance.IntN(2)
			c, roll, r := g.at(s), chance.IntN(100), Request{}
			switch q := c.Question; {
			case c.Result != nil:
				r.Kind = "next_game"
			case c.Sideboard != nil:
				r = Request{Kind: "sideboard", Main: c.Sideboard.Main}
			case c.TakeBack != nil && c.TakeBack.Seat == s:
				r.Kind = "withdraw"
			case c.TakeBack != nil:
				r.Kind = []string{"accept", "decline"}[roll%2]
			case c.Table.Turn > 8 && !c.table.play.over():
				r.Kind = "concede"
			case c.CanUndo && roll < 5:
				r.Kind = "undo"
			case c.CanCancel && roll < 40:
				r.Kind = "cancel"
			case q == nil:
				continue
			case q.Kind == "priority" && roll < 15:
				r.Kind = "pass_turn"
			case q.Kind == "priority":
				r = Request{Kind: "answer", Picks: []int{max(slices.IndexFunc(q.Actions, func(a Action) bool { return !a.Routine }), 0)}}
			default:
				r = Request{Kind: "answer", Picks: q.Default}
			}
			sent[s], kinds[r.Kind] = append(sent[s], g.send(s, r)), true
			if chance.IntN(40) == 0 {
				g.crash()
			}
			entries := len(g.entries)
			for s, requests := range sent {
				for i, old := range requests {
					if i < len(requests)-2 && old.Kind == "answer" && chance.IntN(20) > 0 {
						continue
					}
					if g.all[s].Do(old) == nil {
						t.Fatalf("seat %d's %+v was carried out again after %+v", s, old, r)
					}
					g.at(s)
				}
			}
			if len(g.entries) != entries {
				t.Fatal("a refused request was stored")
			}
		}
	}
	if len(kinds) != 10 {
		t.Errorf("only %v were sent", kinds)
	}
}

func (g *group) handOver(seat int, kind string) {
	g.Helper()
	if err := g.all[0].table.HandOver(seat, kind); err != nil {
		g.Fatal(err)
	}
}

func TestABotStandsInAndHandsBack(t *testing.T) {
	for _, kind := range []string{"heuristic", "random"} {
		g := gather(t, 2, 0, Setup{BestOf: 3})
		table := g.all[0].table
		if table.HandOver(2, kind) == nil || table.HandOver(0, "oracle") == nil {
			t.Error("no seat, or no bot, was accepted")
		}
		g.at(0).change(func(h *Habits) { h.PayByHand, h.FullControl = true, true })
		late := Request{Kind: "answer", Serial: g.at(0).Serial, Picks: []int{1}}
		g.handOver(0, kind)
		for g.at(1).Table.Turn < 4 {
			g.waitsFor(1)
			g.at(1).answer(g.at(1).Question.Default...)
		}
		g.at(1).refused(Request{Kind: "undo"}, "cannot agree")
		log := slices.Clone(g.at(0).log)
		if g.crash(); !slices.Equal(g.at(0).log, log) || !slices.Equal(g.at(1).StandIns, []int{0}) {
			t.Fatalf("after a restart the bots are %v and the log is %v", g.at(1).StandIns, g.at(0).log)
		}
		if g.at(0).logged("You play Mountain"); kind == "heuristic" {
			g.at(0).logged("You cast")
		}
		g.handOver(0, "")
		for g.at(0).Question == nil {
			g.at(1).answer(g.at(1).Question.Default...)
		}
		g.at(0).refused(late, "no longer open")
		g.do(0, "concede")
		if _, err := g.endings[0].Record.Replay(nil); err != nil {
			t.Error(err)
		}

		g.do(1, "next_game")
		g.send(1, Request{Kind: "sideboard", Main: g.at(1).Sideboard.Main})
		g.handOver(0, kind)
		if g.waitsFor(1); g.at(1).Match.Game != 2 {
			t.Errorf("between games: %+v", g.at(1).Match)
		}
	}
}

func TestPresent(t *testing.T) {
	g := gather(t, 2, 1, Setup{})
	g.all[0].Leave()
	if got := g.all[1].table.Present(); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("got %v", got)
	}
}

// twoCranks is a loop between two people, once A has shown it. B holds a Shock, and so is asked.
func twoCranks(t *testing.T) (a, b *client) {
	t.Helper()
	a = staged(t, strings.Replace(fmt.Sprintf(engine, "Shock"), "name: A,", "name: A, life: 2000,", 1))
	a.table.Chairs[1].Bot, a.table.play.deal.Seats[1].Bot = "", ""
	if err := a.table.begin(a.table.play.deal); err != nil {
		t.Fatal(err)
	}
	b = watch(t, a.table, 1)
	theyPass := func() { b.read(); b.answer(0); a.read() }
	a.ask(Request{Kind: "habits", Habits: &a.Habits})
	a.choose("Create a 1/1")
	theyPass()
	a.choose("Untap target")
	a.choose("Hive")
	theyPass()
	return a, b
}

func TestALoopBetweenPeopleRunsOnceAndCanBeTakenBack(t *testing.T) {
	a, b := twoCranks(t)
	repeat := Request{Kind: "repeat", Serial: a.Serial, Times: 10}
	a.ask(repeat)
	a.refused(repeat, "no longer open")
	a.refused(Request{Kind: "allow", Serial: a.Serial, Times: 10}, "no longer open")
	b.read()
	b.refused(Request{Kind: "allow", Serial: b.Serial, Times: 11}, "from 1 to 10")
	allow := Request{Kind: "allow", Serial: b.Serial, Times: 3}
	b.ask(allow)
	b.refused(allow, "no longer open")
	b.answer(0) // a pass lets one thing resolve
	if b.ask(Request{Kind: "allow", Serial: b.Serial, Times: 7}); b.insects() != 11 || b.Loop != nil {
		t.Fatalf("%d tokens, and the loop is %+v", b.insects(), b.Loop)
	}
	a.read()
	a.at(1, "main1", "Your main phase")
	a.refused(repeat, "no longer open")
	a.ask(Request{Kind: "undo", Serial: a.Serial})
	b.read()
	if b.ask(Request{Kind: "accept", Serial: b.TakeBack.Serial}); b.insects() != 1 {
		t.Errorf("after the take-back there are %d tokens", b.insects())
	}
}

func TestALoopGoesOnPastAStandIn(t *testing.T) {
	a, _ := twoCranks(t)
	a.repeat(0, 10)
	if err := a.table.HandOver(1, "heuristic"); err != nil {
		t.Fatal(err)
	}
	a.read()
	if a.logged("A stops after"); a.Question == nil || a.Loop != nil {
		t.Errorf("the loop is %+v", a.Loop)
	}
}
