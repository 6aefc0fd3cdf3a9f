package lobby

import (
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const ann, bob, cy Browser = "browser-a", "browser-b", "browser-c"

var starters = sync.OnceValue(func() *catalog.Catalog { return catalog.New(card.NewPool()) })

// club is a Lobby with a history that can be made to fail, and decks that can be edited.
type club struct {
	*Lobby
	t     *testing.T
	lists map[string]string // by id; any other id is a starter deck's

	mu      sync.Mutex
	history []Finished
	full    bool
}

func newClub(t *testing.T) *club {
	t.Helper()
	t.Parallel()
	games, err := store.OpenGames(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	c := &club{t: t, lists: map[string]string{}}
	c.start(Config{
		Games: games, Cards: starters, Log: slog.New(slog.DiscardHandler), MaxTables: 100,
		Finished: c.remember, Deck: c.deck, Habits: func(Browser) *table.Habits { return nil },
	})
	t.Cleanup(func() { c.Close(); _ = games.Close() })
	return c
}

func (c *club) start(config Config) {
	var err error
	c.Lobby, err = New(config)
	c.must(err)
}

// restart gives the room as the next lobby has it.
func (c *club) restart(r *Room) *Room {
	c.t.Helper()
	c.Close()
	c.start(c.Config)
	again, err := c.Room(r.ID)
	c.must(err)
	return again
}

func (c *club) deck(_ Browser, id string) (*deck.Deck, error) {
	if list, ok := c.lists[id]; ok {
		return deck.Read(strings.NewReader(list), id, starters().Pool())
	}
	return deck.Load(id, starters().Pool())
}

func (c *club) remember(game Finished) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.full {
		return errors.New("no room")
	}
	c.history = append(c.history, game)
	return nil
}

func (c *club) setFull(full bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.full = full
}

func (c *club) remembered() []Finished {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.history
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) refused(err error, want string) {
	c.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		c.t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func (c *club) do(r *Room, who Browser, a Act) RoomView {
	c.t.Helper()
	v, err := r.Do(who, a)
	c.must(err)
	return v
}

func (c *club) dont(r *Room, who Browser, a Act, want string) {
	c.t.Helper()
	_, err := r.Do(who, a)
	c.refused(err, want)
}

func (c *club) view(r *Room, who Browser) RoomView {
	c.t.Helper()
	v, err := r.View(who)
	c.must(err)
	return v
}

// seated is a waiting room of Ann's in which Bob has the second seat.
func (c *club) seated(seats int, rules Rules) *Room {
	c.t.Helper()
	r, err := c.Open(ann, "Ann", seats, rules)
	c.must(err)
	c.do(r, bob, Act{Kind: "sit", Seat: 1, Name: "Bob"})
	return r
}

func (c *club) playing(rules Rules) *Room {
	c.t.Helper()
	r := c.seated(2, rules)
	c.do(r, ann, Act{Kind: "ready", Deck: "red"})
	c.do(r, bob, Act{Kind: "ready", Deck: "green"})
	c.do(r, ann, Act{Kind: "start"})
	return r
}

func (c *club) watch(r *Room, who Browser) *table.Watcher {
	c.t.Helper()
	t, seat, err := r.Table(who, -1)
	c.must(err)
	w, err := t.Watch(seat)
	c.must(err)
	return w
}

func (c *club) request(r *Room, who Browser, kind string) error {
	c.t.Helper()
	w := c.watch(r, who)
	defer w.Leave()
	return w.Do(table.Request{Kind: kind})
}

func TestAMatchStartsWhenTheHostSaysSoAndEveryoneIsReady(t *testing.T) {
	c := newClub(t)
	r := c.seated(3, Rules{Clock: 5})
	c.dont(r, cy, Act{Kind: "sit", Seat: 1, Name: "Cy"}, "taken")
	c.dont(r, cy, Act{Kind: "sit", Seat: 3, Name: "Cy"}, "from 0 to 2")
	c.dont(r, cy, Act{Kind: "sit", Seat: 2, Name: " bob "}, "is called bob")
	c.dont(r, cy, Act{Kind: "sit", Seat: 2, Name: "\u202e\u200b"}, "cannot be empty")
	c.dont(r, cy, Act{Kind: "ready", Deck: "red"}, "no seat")
	c.dont(r, bob, Act{Kind: "ready"}, "choose a deck")
	for _, kind := range []string{"bot", "remove", "start", "hand_over"} {
		c.dont(r, bob, Act{Kind: kind, Deck: "red"}, "only the table's host")
	}
	c.refused(r.Abandon(bob), "only the table's host")
	c.do(r, ann, Act{Kind: "ready", Deck: "red"})
	c.dont(r, ann, Act{Kind: "start"}, "Bob is not ready")
	c.do(r, bob, Act{Kind: "ready", Deck: "green"})
	c.dont(r, ann, Act{Kind: "start"}, "seat 3 is free")
	c.dont(r, ann, Act{Kind: "bot", Seat: 1, Deck: "blue"}, "taken")
	c.dont(r, ann, Act{Kind: "bot", Seat: 2, Deck: "blue", Bot: "oracle"}, "no bot named")
	if v := c.do(r, ann, Act{Kind: "bot", Seat: 2, Deck: "blue"}); v.Phase != "waiting" {
		t.Errorf("it began by itself: %+v", v)
	}
	r = c.restart(r)
	c.do(r, ann, Act{Kind: "start"})
	c.dont(r, bob, Act{Kind: "leave"}, "until the match is over")
	c.dont(r, ann, Act{Kind: "remove", Seat: 1}, "until the match is over")
	for who, want := range map[Browser]int{ann: 0, bob: 1, cy: table.Spectator} {
		if _, seat, err := r.Table(who, -1); err != nil || seat != want {
			t.Errorf("%s has seat %d, want %d: %v", who, seat, want, err)
		}
	}
	for _, seat := range []int{1, 2, 3, -3} {
		_, _, err := r.Table(ann, seat)
		c.refused(err, "does not hold")
	}
}

func TestNobodyIsShownAnothersBrowserOrDeck(t *testing.T) {
	c := newClub(t)
	r := c.seated(3, Rules{Listed: true})
	c.do(r, ann, Act{Kind: "ready", Deck: "black"})
	c.do(r, ann, Act{Kind: "bot", Seat: 2, Deck: "blue"})
	c.do(r, bob, Act{Kind: "ready", Deck: "green"})
	c.do(r, bob, Act{Kind: "say", Text: "hello"})
	for who, want := range map[Browser]string{ann: "black blue", bob: "green", cy: ""} {
		m, err := r.Join(who)
		c.must(err)
		update, err := m.Next(t.Context())
		c.must(err)
		own, open := c.List(who)
		sent, _ := json.Marshal([]any{update, own, open})
		for _, secret := range []string{"browser-", "black", "blue", "green"} {
			if strings.Contains(string(sent), secret) != strings.Contains(want, secret) {
				t.Errorf("%s and %q: %s", who, secret, sent)
			}
		}
	}
}

func TestOnlyListedTablesAreInTheLobby(t *testing.T) {
	c := newClub(t)
	joinable, full := c.seated(3, Rules{Listed: true}), c.playing(Rules{Listed: true})
	c.seated(3, Rules{})
	if own, open := c.List(cy); len(own) != 0 || len(open) != 2 || open[0].ID != joinable.ID || open[1].ID != full.ID {
		t.Errorf("a stranger sees %+v and %+v", own, open)
	}
	if own, open := c.List(bob); len(own) != 3 || len(open) != 0 {
		t.Errorf("a player sees %+v and %+v", own, open)
	}
}

func TestDecksAreCheckedWhenOfferedAndAgainAtTheStart(t *testing.T) {
	c := newClub(t)
	c.lists = map[string]string{"mine": "60 Forest", "huge": "501 Forest", "odd": "59 Forest\n1 Nonesuch"}
	r := c.seated(2, Rules{Format: "Constructed"})
	c.dont(r, bob, Act{Kind: "ready", Deck: "huge"}, "500")
	c.dont(r, bob, Act{Kind: "ready", Deck: "odd"}, "Nonesuch")
	c.do(r, bob, Act{Kind: "ready", Deck: "mine"})
	c.do(r, ann, Act{Kind: "ready", Deck: "red"})
	c.lists["mine"] = "55 Forest\n5 Shock"
	_, err := r.Do(ann, Act{Kind: "start"})
	if c.refused(err, "the deck of Bob has changed"); strings.Contains(err.Error(), "Shock") || c.view(r, ann).Seats[1].Ready {
		t.Errorf("the host is told %q, and sees %+v", err, c.view(r, ann))
	}
	c.dont(r, bob, Act{Kind: "ready"}, "Shock")
}

func TestTheHostPassesOnAndTheLastToLeaveClosesTheTable(t *testing.T) {
	c := newClub(t)
	r := c.seated(2, Rules{})
	if v := c.do(r, ann, Act{Kind: "leave"}); v.You != -1 || v.Seats[0].Kind != "free" || !v.Seats[1].Host {
		t.Errorf("got %+v", v)
	}
	c.do(r, cy, Act{Kind: "sit", Name: "Cy"})
	c.do(r, bob, Act{Kind: "remove"})
	c.do(r, bob, Act{Kind: "leave"})
	_, err := c.Room(r.ID)
	c.refused(err, "no longer open")
}

func TestARematchNeedsEveryone(t *testing.T) {
	c := newClub(t)
	r := c.playing(Rules{})
	c.dont(r, ann, Act{Kind: "ready"}, "until the match is over")
	c.must(c.request(r, bob, "concede"))
	c.do(r, ann, Act{Kind: "ready"})
	c.dont(r, ann, Act{Kind: "start"}, "Bob is not ready")
	c.do(r, bob, Act{Kind: "leave"})
	c.do(r, cy, Act{Kind: "sit", Seat: 1, Name: "Cy"})
	r = c.restart(r)
	if _, seat, err := r.Table(cy, -1); err != nil || seat != table.Spectator {
		t.Errorf("a newcomer sees the last match from seat %d: %v", seat, err)
	}
	if v := c.do(r, cy, Act{Kind: "ready", Deck: "blue"}); v.Phase != "playing" || v.Match != 2 {
		t.Fatalf("got %+v", v)
	}
	c.must(c.request(r, cy, "concede"))
	if h := c.remembered(); len(h) != 2 || h[0].Holders[1] != bob || h[1].Holders[1] != cy || h[1].Match != 2 {
		t.Errorf("the history has %+v", h)
	}
}

func TestOnlyAnAbsentPlayersSeatIsHandedToABot(t *testing.T) {
	c := newClub(t)
	r, hand := c.playing(Rules{}), Act{Kind: "hand_over", Seat: 1}
	m, err := r.Join(bob)
	c.must(err)
	c.dont(r, ann, hand, "Bob is connected")
	m.Leave()
	w := c.watch(r, bob)
	c.dont(r, ann, hand, "Bob is connected")
	w.Leave()
	c.do(r, ann, hand)
	r = c.restart(r)
	c.dont(r, cy, Act{Kind: "take_back", Seat: 1}, "no seat")
	if !c.view(r, bob).Seats[1].StandIn || c.do(r, bob, Act{Kind: "take_back"}).Seats[1].StandIn {
		t.Errorf("the seat was not handed over and back: %+v", c.view(r, bob))
	}
}

func TestChatIsStoredAndBounded(t *testing.T) {
	c := newClub(t)
	r, say := c.seated(2, Rules{}), Act{Kind: "say", Text: "<b>one\n\u202etwo", Name: "Ann"}
	c.dont(r, bob, Act{Kind: "say", Text: strings.Repeat("é", maxChatLine+1)}, "at most 500")
	for range 5 {
		c.do(r, cy, say)
	}
	c.dont(r, "another", say, "too many messages")
	for range keptChat - 1 {
		r.paces = nil
		c.do(r, bob, say)
	}
	r = c.restart(r)
	m, err := r.Join(ann)
	c.must(err)
	update, err := m.Next(t.Context())
	c.must(err)
	if chat := update.Chat; len(chat) != keptChat || chat[0] != (ChatLine{5, -1, "Ann", "<b>one two"}) || chat[1].Name != "Bob" {
		t.Fatalf("%d lines: %+v", len(chat), chat)
	}
	c.do(r, ann, say)
	if update, _ = m.Next(t.Context()); len(update.Chat) != 1 || update.Chat[0].Number != keptChat+5 {
		t.Errorf("and then %+v", update.Chat)
	}
}

func TestSpectatorsCannotKeepAPlayerOut(t *testing.T) {
	c := newClub(t)
	r := c.seated(2, Rules{})
	for i := range maxOnlookers {
		_, err := r.Join(Browser(rune(i + 1)))
		c.must(err)
	}
	_, err := r.Join(cy)
	c.refused(err, "limit of 100 spectators")
	for range maxTabs {
		_, err = r.Join(bob)
		c.must(err)
	}
	_, err = r.Join(bob)
	c.refused(err, "close a tab")
	if v := c.view(r, ann); v.Watching != maxOnlookers || v.Seats[0].Connected || !v.Seats[1].Connected {
		t.Errorf("got %+v", v)
	}
}

func TestAChangeThatCannotBeStoredIsNotMade(t *testing.T) {
	c := newClub(t)
	r := c.seated(2, Rules{})
	c.must(c.Games.Close())
	c.dont(r, ann, Act{Kind: "leave"}, "nothing has changed")
	if v := c.view(r, ann); v.You != 0 || !v.Seats[0].Host {
		t.Errorf("got %+v", v)
	}
}

func TestATransferKeepsASeatAndItsHistory(t *testing.T) {
	c := newClub(t)
	r := c.playing(Rules{})
	c.must(c.Transfer(ann, cy))
	c.must(c.request(r, cy, "concede"))
	if v := c.view(r, cy); v.You != 0 || !v.Seats[0].Host || c.view(r, ann).You != -1 || c.remembered()[0].Holders[0] != cy {
		t.Errorf("got %+v and %+v", v, c.remembered())
	}
}
