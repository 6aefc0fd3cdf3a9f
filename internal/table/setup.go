package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// MaxSeats is the most players at a table.
const MaxSeats = 6

const maxNameLength = 40

// Setup is how a match starts: from Players, or else from a Scenario.
type Setup struct {
	Players []Entrant
	BestOf  int  // 1 or 3; 0 is 1
	Blanks  bool // unsupported cards are played as blanks
	Seed    uint64

	Scenario *Staging

	Habits *Habits // of each person at first; nil for DefaultHabits
}

// Entrant is who takes a seat.
type Entrant struct {
	Name string // "" for one that says what kind of player it is
	Deck *deck.Deck
	Bot  string // a kind of bot, or "" for a person
}

// chair is what a seat keeps from game to game.
type chair struct {
	name   string
	deck   string // its name
	bot    string // "" for a person
	habits Habits
	viewer *view.Viewer // one for each game, so that an undo keeps the view's numbers

	main, side, commanders []*card.Card
	leastMain              int
}

func (c *chair) isPerson() bool { return c.bot == "" }

func (t *Table) open() error {
	if t.setup.BestOf = cmp.Or(t.setup.BestOf, 1); t.setup.BestOf != 1 && t.setup.BestOf != 3 {
		return fmt.Errorf("a match is the best of 1 or 3 games, not %d", t.setup.BestOf)
	}
	if t.setup.Scenario != nil {
		return t.stage(*t.setup.Scenario)
	}
	if err := t.checkSeats(len(t.setup.Players)); err != nil {
		return err
	}
	if !slices.ContainsFunc(t.setup.Players, func(e Entrant) bool { return e.Bot == "" }) {
		return errors.New("a table needs a person at one of its seats")
	}
	var refusals []error
	for s, e := range t.setup.Players {
		c, err := t.seat(e, nameOf(t.setup.Players, s))
		if err != nil && !slices.ContainsFunc(refusals, func(said error) bool { return said.Error() == err.Error() }) {
			refusals = append(refusals, err)
		}
		t.addChair(c)
	}
	if len(refusals) > 0 {
		return errors.Join(refusals...)
	}
	t.chance.Seed(t.setup.Seed, 0)
	return t.begin(t.dealDecks(game.Seat(t.chance.Uint64() % uint64(len(t.chairs)))))
}

func (t *Table) checkSeats(n int) error {
	if n < 2 || n > MaxSeats {
		return fmt.Errorf("a table seats from 2 to %d players, not %d", MaxSeats, n)
	}
	return nil
}

func (t *Table) addChair(c *chair) {
	if c.habits = DefaultHabits(); t.setup.Habits != nil && t.setup.Habits.Check() == nil {
		c.habits = t.setup.Habits.complete()
	}
	t.chairs, t.wins = append(t.chairs, c), append(t.wins, 0)
}

func (t *Table) seat(e Entrant, name string) (*chair, error) {
	c := &chair{name: name, deck: cmp.Or(e.Deck.Title, e.Deck.Source), bot: e.Bot}
	if len([]rune(name)) > maxNameLength {
		return c, fmt.Errorf("a player's name has at most %d letters", maxNameLength)
	}
	if _, err := bot.Named(e.Bot); err != nil && e.Bot != "" {
		return c, err
	}
	if _, _, err := sim.Seat(t.cards, e.Deck, t.setup.Blanks); err != nil {
		return c, err
	}
	c.main, c.commanders, c.side = e.Deck.Main.Cards(), e.Deck.Commander.Cards(), e.Deck.Sideboard.Cards()
	c.leastMain = leastMain(len(c.main), len(c.side))
	return c, nil
}

// nameOf is the name that a seat was given, or else "Player" or "Bot", numbered if there are several.
func nameOf(players []Entrant, seat int) string {
	plain := func(e Entrant) string {
		if e.Bot == "" {
			return cmp.Or(strings.TrimSpace(e.Name), "Player")
		}
		return cmp.Or(strings.TrimSpace(e.Name), "Bot")
	}
	name, namesakes, place := plain(players[seat]), 0, 0
	for s, e := range players {
		if plain(e) == name {
			namesakes++
		}
		if s == seat {
			place = namesakes
		}
	}
	if namesakes == 1 {
		return name
	}
	return fmt.Sprintf("%s %d", name, place)
}

// dealDecks is the next game between the decks as they now are.
func (t *Table) dealDecks(first game.Seat) *deal {
	d := &deal{First: first, Seed: t.chance.Uint64(), cards: map[string]*card.Card{}}
	names := func(cards []*card.Card) (list []string) {
		for _, c := range cards {
			list, d.cards[c.Name] = append(list, c.Name), c
			if t.cards.ForPlay(c, t.setup.Blanks).Blank && !slices.Contains(d.Blanks, c.Name) {
				d.Blanks = append(d.Blanks, c.Name)
			}
		}
		return list
	}
	for _, c := range t.chairs {
		side := slices.DeleteFunc(slices.Clone(c.side), func(c *card.Card) bool { return !t.cards.ForPlay(c, t.setup.Blanks).Supported() })
		d.Seats = append(d.Seats, dealtSeat{Name: c.name, Bot: c.bot, Library: names(c.main), Commanders: names(c.commanders), Sideboard: names(side)})
	}
	slices.Sort(d.Blanks)
	return d
}

// begin starts a game.
func (t *Table) begin(d *deal) error {
	for s, c := range t.chairs {
		c.viewer = view.NewViewer(game.Seat(s))
	}
	return t.replay(d, nil, nil)
}
