package table

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

func TestEachLevelBeatsSomeoneWhoOnlyPasses(t *testing.T) {
	for _, level := range []string{"easy", "heuristic", "search"} {
		synctest.Test(t, func(t *testing.T) {
			players := entrants(t, "blue", "green")
			players[1].Bot = level
			c := open(t, starters, Setup{Players: players, Seed: new(uint64(2))})
			for c.Result == nil {
				if c.Question != nil {
					c.answer(c.Question.Default...)
				} else { // the bot goes on in the next slice
					time.Sleep(time.Second)
					c.read()
				}
			}
			if c.replays(); c.Result.Winner != 1 {
				t.Errorf("%s: %+v", level, c.Result)
			}
		})
	}
}

func TestABotSideboardsAgainstWhatItSaw(t *testing.T) {
	smash, err := card.MadeUp{Name: "Smash", Cost: "{G}", Type: "Instant", Text: "Destroy target artifact."}.Card()
	if err != nil {
		t.Fatal(err)
	}
	cards := catalog.New(card.NewPool([]*card.Card{smash}))
	list := func(text string) *deck.Deck {
		d, err := deck.Read(strings.NewReader(text), "deck", cards.Pool())
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	c := open(t, cards, Setup{BestOf: 3, Seed: new(uint64(1)), Players: []Entrant{
		{Deck: list("40 Grizzly Bears")}, {Deck: list("36 Forest\n4 Smash\nSideboard\n4 Grizzly Bears"), Bot: "heuristic"},
	}})
	for len(c.Table.Players[0].Graveyard) < 10 {
		c.answer(c.Question.Default...)
	}
	c.ask(Request{Kind: "concede"})
	c.ask(Request{Kind: "next_game"})
	c.answer(0)
	if seat := c.table.play.deal.Seats[1]; c.Match.Game != 2 || len(seat.Library) != 40 || slices.Contains(seat.Library, "Smash") || len(seat.Sideboard) != 4 {
		t.Errorf("in game %d the bot has %v", c.Match.Game, seat)
	}
}

func TestATableIsBusyWhileItWorks(t *testing.T) {
	busy := false
	if err := new(Table).guard(func() error { busy = Busy(); return nil }); err != nil || !busy {
		t.Errorf("busy: %v, error: %v", busy, err)
	}
}
