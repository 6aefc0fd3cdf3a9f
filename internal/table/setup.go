package table

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// MaxSeats is the most players at a table.
const MaxSeats = 6

// Setup is how a match starts: from Players, or else from a Scenario.
type Setup struct {
	Players []Entrant
	BestOf  int  // 1 or 3
	Blanks  bool // unsupported cards are played as blanks
	Seed    uint64

	Scenario string // the text of one scenario
	Seat     int    // the person's seat in it; bots take the others

	Habits *Habits // of each person at first; nil for DefaultHabits
}

// Entrant is who takes a seat.
type Entrant struct {
	Name string
	Deck *deck.Deck
	Bot  string // a kind of bot, or "" for a person
}

// chair is what a seat keeps from game to game.
type chair struct {
	Entrant
	habits Habits
}

func (t *Table) open() error {
	if n := len(t.setup.Players); n < 2 || n > MaxSeats {
		return fmt.Errorf("a table seats from 2 to %d players, not %d", MaxSeats, n)
	}
	var decks []*deck.Deck
	p := &play{table: t}
	for _, e := range t.setup.Players {
		t.chairs, t.wins, decks = append(t.chairs, &chair{e, DefaultHabits()}), append(t.wins, 0), append(decks, e.Deck)
		var b bot.Bot
		if e.Bot != "" {
			kind, err := bot.Named(e.Bot)
			if err != nil {
				return err
			}
			b = kind.New()
			b.Reset(t.setup.Seed)
		}
		p.bots = append(p.bots, b)
	}
	match, err := sim.NewMatch(t.cards, decks, nil)
	if err != nil {
		return err
	}
	cfg := &game.Config{Players: match.Deal(0, nil).Players, Commander: match.Commander(), Seed: t.setup.Seed}
	cfg.First = game.Seat(t.setup.Seed % uint64(len(decks)))
	for s, c := range t.chairs {
		cfg.Players[s].Name = c.Name
	}
	if p.game, err = game.New(cfg); err != nil {
		return err
	}
	t.play = p
	p.start()
	return nil
}
