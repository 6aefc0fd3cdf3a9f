package table

import (
	"cmp"
	secure "crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/view"
)

// MaxSeats is the most players at a table.
const MaxSeats = 6

const maxNameLength = 40

// Setup is how a match starts: from Players, or else from a Scenario.
type Setup struct {
	Players []Entrant
	BestOf  int     // 1 or 3; 0 is 1
	Blanks  bool    // unsupported cards are played as blanks
	Seed    *uint64 // decides every shuffle; nil for the system's secure generator

	Clock time.Duration // each person's time for the whole match; 0 for no clock

	Scenario *Staging

	Habits *Habits // of each person at first, unless they bring their own; nil for DefaultHabits
}

// Entrant is who takes a seat.
type Entrant struct {
	Name string // "" for one that says what kind of player it is
	Deck *deck.Deck
	Bot  string // a kind of bot, or "" for a person

	Habits *Habits
}

// chair is what a seat keeps from game to game.
type chair struct {
	Name   string `json:"name"`
	Deck   string `json:"deck,omitempty"` // its name
	Bot    string `json:"bot,omitempty"`  // "" for a person
	Habits Habits `json:"habits"`

	StandIn string `json:"stand_in,omitempty"` // the kind of bot that plays for the person
	Late    bool   `json:"late,omitempty"`     // the person has run out of time, and concedes every game

	Main       []string `json:"main,omitempty"`
	Side       []string `json:"side,omitempty"`
	Commanders []string `json:"commanders,omitempty"`
	LeastMain  int      `json:"least_main,omitempty"`

	viewer *view.Viewer // one for each game, so that an undo keeps the view's numbers
}

func (c *chair) isPerson() bool { return c.Bot == "" }

func (t *Table) open(setup Setup) error {
	t.match = match{BestOf: cmp.Or(setup.BestOf, 1), Blanks: setup.Blanks, Seed: setup.Seed, Number: 1}
	if err := CheckBestOf(t.BestOf); err != nil {
		return err
	}
	if setup.Scenario != nil {
		return t.stage(*setup.Scenario, setup.Habits)
	}
	if err := CheckSeats(len(setup.Players)); err != nil {
		return err
	}
	if err := checkClock(setup.Clock); err != nil {
		return err
	}
	if !slices.ContainsFunc(setup.Players, func(e Entrant) bool { return e.Bot == "" }) {
		return errors.New("a table needs a person at one of its seats")
	}
	var refusals []error
	for s, e := range setup.Players {
		c, err := t.seat(e, nameOf(setup.Players, s))
		if err != nil && !slices.ContainsFunc(refusals, func(said error) bool { return said.Error() == err.Error() }) {
			refusals = append(refusals, err)
		}
		t.addChair(c, cmp.Or(e.Habits, setup.Habits))
	}
	if len(refusals) > 0 {
		return errors.Join(refusals...)
	}
	first := 0
	if t.Seed == nil {
		first = int(t.chance(0) % (1 << 30))
	}
	t.tally = newTally(len(t.Chairs), first, setup.Clock)
	return t.begin(t.dealDecks(game.Seat(t.chance(0) % uint64(len(t.Chairs)))))
}

// chance gives the seed of the game of this number, or with 0 what decides who starts. Without a Seed, one game's seed says
// nothing about another's.
func (t *Table) chance(number int) uint64 {
	if t.Seed == nil {
		var secret [8]byte
		_, _ = secure.Read(secret[:]) // it never fails
		return binary.LittleEndian.Uint64(secret[:])
	}
	series := rand.NewPCG(*t.Seed, 0)
	for range number {
		series.Uint64()
	}
	return series.Uint64()
}

func (t *Table) addChair(c *chair, habits *Habits) {
	if c.Habits = DefaultHabits(); habits != nil && habits.Check() == nil {
		c.Habits = habits.complete()
	}
	t.Chairs, t.Wins = append(t.Chairs, c), append(t.Wins, 0)
}

func (t *Table) seat(e Entrant, name string) (*chair, error) {
	c := &chair{Name: name, Deck: cmp.Or(e.Deck.Title, e.Deck.Source), Bot: e.Bot}
	if len([]rune(name)) > maxNameLength {
		return c, fmt.Errorf("a player's name has at most %d letters", maxNameLength)
	}
	if err := CheckBot(e.Bot); err != nil && e.Bot != "" {
		return c, err
	}
	if err := CheckDeck(e.Deck); err != nil {
		return c, err
	}
	if _, _, err := t.cards.Seat(e.Deck, t.Blanks); err != nil {
		return c, err
	}
	names := func(section deck.Section) (list []string) {
		for _, printed := range section.Cards() {
			list, t.printed[printed.Name] = append(list, printed.Name), printed
		}
		return list
	}
	c.Main, c.Commanders, c.Side = names(e.Deck.Main), names(e.Deck.Commander), names(e.Deck.Sideboard)
	c.LeastMain = leastMain(len(c.Main), len(c.Side))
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
	d := &deal{First: first, Seed: t.chance(t.Number), cards: t.printed}
	if t.Seed == nil {
		d.Key = make([]byte, 32)
		_, _ = secure.Read(d.Key) // it never fails
	}
	for _, c := range t.Chairs {
		side := slices.DeleteFunc(slices.Clone(c.Side), func(name string) bool { return t.whyUnplayable(name) != nil })
		d.Seats = append(d.Seats, dealtSeat{Name: c.Name, Bot: c.Bot, Library: c.Main, Commanders: c.Commanders, Sideboard: side})
		for _, name := range slices.Concat(c.Main, c.Commanders, side) {
			if t.cards.ForPlay(t.printed[name], t.Blanks).Blank {
				d.Blanks = append(d.Blanks, name)
			}
		}
	}
	slices.Sort(d.Blanks)
	d.Blanks = slices.Compact(d.Blanks)
	return d
}

func (t *Table) whyUnplayable(name string) error {
	return t.cards.ForPlay(t.printed[name], t.Blanks).Refusal
}

// begin starts a game.
func (t *Table) begin(d *deal) error {
	t.forgetViews()
	return t.playFrom(d, nil, nil)
}

func (t *Table) forgetViews() {
	for s, c := range t.Chairs {
		c.viewer = view.NewViewer(game.Seat(s))
	}
}

// People says, by seat, where a person sits. For a scenario it has MaxSeats entries.
func (s Setup) People() (people []bool) {
	if s.Scenario != nil {
		for seat := range MaxSeats {
			people = append(people, seat == s.Scenario.Seat)
		}
	}
	for _, e := range s.Players {
		people = append(people, e.Bot == "")
	}
	return people
}
