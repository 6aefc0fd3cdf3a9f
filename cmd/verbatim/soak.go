package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type soakCommand struct {
	seriesFlags
	firstFlag

	Around     []string `help:"Build the decks around this card (repeatable), two cards to a game and in turn." placeholder:"NAME" sep:"none" xor:"decks"`
	Decks      string   `help:"Play the decks in and under a folder, each against the others beside it, not random ones." placeholder:"FOLDER" xor:"decks"`
	CheckEvery int      `help:"Do what --check does in one of every N games." placeholder:"N"`
}

type soakReport struct {
	sim.Summary
	Attempts     int         `json:"attempts"`
	Rewinds      int         `json:"rewinds"`
	ByFault      []sim.Group `json:"by_fault"`
	ByUnfinished []sim.Group `json:"by_unfinished"`
	ByRewound    []sim.Group `json:"by_rewound"`
	ByLoop       []sim.Group `json:"by_loop"`
	ByDeck       []deckGames `json:"by_deck,omitempty"`
}

// deckGames counts the games without a fault that a deck has played.
type deckGames struct {
	Deck       string `json:"deck"`
	Games      int    `json:"games"`
	Unfinished int    `json:"unfinished"`
}

func (c *soakCommand) Validate() error {
	if c.CheckEvery < 0 {
		return errors.New("--check-every cannot be negative")
	}
	return c.validate(c.First)
}

func (c *soakCommand) Run(a *app) error {
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	var dealer sim.Dealer
	var witness sim.Witness
	var byDeck []deckGames
	if c.Decks == "" {
		dealer, err = c.random(cards)
	} else {
		dealer, byDeck, err = c.field(cards, &witness)
	}
	if err != nil {
		return err
	}
	opts, done := c.options(a, c.Games, time.Minute)
	opts.First, opts.Blame, opts.CheckEvery, opts.Witness = c.First, true, c.CheckEvery, func() sim.Witness { return witness }
	played := sim.Run(dealer, opts)
	done()
	c.warnOfTrouble(a, played, fromFirst, c.command()...)
	report := soakReport{
		Summary: played.Summary(0), Attempts: played.Attempts, Rewinds: played.Rewinds,
		ByFault:      played.Faults.Commonest(shownGroups),
		ByUnfinished: played.Unfinished.Commonest(shownGroups),
		ByRewound:    played.Rewound.Commonest(shownGroups),
		ByLoop:       played.Looped.Commonest(shownGroups), ByDeck: byDeck,
	}
	status := cmp.Or(stoppedAfter(played.Games, c.Games), statusOf(&report.Summary))
	if c.JSON {
		return cmp.Or(a.printJSON(report), status)
	}
	a.printSummary(&report.Summary)
	if len(byDeck) > 0 {
		fewest := slices.MinFunc(byDeck, func(x, y deckGames) int { return x.Games - y.Games })
		worst := slices.MaxFunc(byDeck, func(x, y deckGames) int { return x.Unfinished*y.Games - y.Unfinished*x.Games })
		a.printf("each of %d decks played at least %d games; %s had the highest share unfinished, %d of %d\n",
			len(byDeck), fewest.Games, worst.Deck, worst.Unfinished, worst.Games)
	}
	a.printf("%d of %d casts and activations were rewound (CR 733)\n", report.Rewinds, report.Attempts)
	a.printCulprits(report.ByRewound)
	if len(report.ByLoop) > 0 {
		a.printf("%d games were drawn by a loop (CR 104.4b)\n", played.Looped.Total())
		a.printCulprits(report.ByLoop)
	}
	return status
}

func (a *app) printCulprits(groups []sim.Group) {
	for _, g := range groups {
		a.printf("%8d  %s, first in game %d\n", g.Count, g.What, g.Game)
	}
}

func (c *soakCommand) random(cards *catalog.Catalog) (sim.Dealer, error) {
	dealer, err := sim.NewSoak(cards)
	if err != nil {
		return nil, err
	}
	for _, name := range c.Around {
		e, err := cards.Find(name)
		if err != nil {
			return nil, err
		}
		if !e.Supported() {
			return nil, fmt.Errorf("%s is not supported: %w", e.Card.Name, e.Refusal)
		}
		dealer.Around = append(dealer.Around, e)
	}
	return dealer, nil
}

// field also has the witness count each deck's games.
func (c *soakCommand) field(cards *catalog.Catalog, witness *sim.Witness) (sim.Dealer, []deckGames, error) {
	decks, err := deck.LoadFolder(c.Decks, cards.Pool())
	if err != nil {
		return nil, nil, err
	}
	field, err := sim.NewField(cards, decks)
	counts := make([]deckGames, len(decks))
	for i, d := range decks {
		counts[i].Deck = d.Source
	}
	var mu sync.Mutex
	witness.Ended = func(number int, g *game.Game) {
		mu.Lock()
		defer mu.Unlock()
		for _, d := range field.Seated(number) {
			if counts[d].Games++; g.Result().Outcome == game.Unfinished {
				counts[d].Unfinished++
			}
		}
	}
	return field, counts, err
}

// command is the words that choose this series of games.
func (c *soakCommand) command() []string {
	words := []string{"soak"}
	for _, name := range c.Around {
		words = append(words, "--around", name)
	}
	if c.Decks != "" {
		words = append(words, "--decks", c.Decks)
	}
	if c.CheckEvery > 0 {
		words = append(words, "--check-every", strconv.Itoa(c.CheckEvery))
	}
	return words
}
