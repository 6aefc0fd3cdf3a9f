package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type simCommand struct {
	Decks  []string `arg:"" name:"deck" help:"Two or more deck files or starter decks: white, blue, black, red, green, or for Commander trostani or kess."`
	Bots   []string `help:"One bot for all seats, or one for each: heuristic, search or random." default:"heuristic" placeholder:"A,B"`
	Blanks bool     `help:"Play each unsupported card as a blank, with its cost, types and size and no text."`
	seriesFlags
}

// searchTimeout is the default limit on a game with a search bot. A pod of four of them needs about half a minute.
const searchTimeout = 20 * time.Minute

func (c *simCommand) Validate() error {
	if len(c.Decks) < 2 || len(c.Decks) > game.MaxPlayers {
		return fmt.Errorf("give from 2 to %d decks, as in `verbatim sim red green`", game.MaxPlayers)
	}
	if len(c.Bots) != 1 && len(c.Bots) != len(c.Decks) {
		return fmt.Errorf("--bots names %d bots for %d decks; name one for all or one for each", len(c.Bots), len(c.Decks))
	}
	return c.validate()
}

func (c *simCommand) Run(a *app) error {
	bots := make([]bot.Kind, len(c.Decks))
	for seat := range bots {
		var err error
		if bots[seat], err = bot.Named(c.Bots[seat%len(c.Bots)]); err != nil {
			return usageError{err}
		}
	}
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	decks, err := c.load(a, cards.Pool())
	if err != nil {
		return err
	}
	newMatch := sim.NewMatch
	if c.Blanks {
		newMatch = sim.NewMatchWithBlanks
	}
	match, err := newMatch(cards, decks, bots)
	if errors.Is(err, sim.ErrUnsupported) && !c.Blanks {
		return fmt.Errorf("%w\nadd --blanks to play unsupported cards without their text", err)
	} else if err != nil {
		return err
	}
	for i, d := range decks {
		if !slices.Contains(decks[:i], d) {
			a.warnIfIllegal(d, match.Commander())
		}
	}

	var opts sim.Options
	if slices.Contains(bots, bot.Search) {
		opts.Timeout = searchTimeout
	}
	played := c.play(a, match, opts)
	command := slices.Concat([]string{"sim"}, c.Decks, []string{"--bots", strings.Join(c.Bots, ",")})
	if c.Blanks {
		command = append(command, "--blanks")
	}
	c.warnOfTrouble(a, played, command...)
	report := newSeriesReport(played)
	report.Wins = played.Wins[:len(decks)]
	if c.Blanks {
		for seat := range decks {
			report.Blanks = append(report.Blanks, append([]string{}, match.Blanks(seat)...))
		}
	}
	if c.JSON {
		if err := a.printJSON(report); err != nil {
			return err
		}
	} else {
		a.printWins(&report, decks, bots)
		report.print(a)
		for seat, names := range report.Blanks {
			if len(names) > 0 && !slices.Contains(decks[:seat], decks[seat]) {
				a.printf("%s was played with blanks, which have no text, for: %s\n", decks[seat].Source, strings.Join(names, "; "))
			}
		}
	}
	return report.status()
}

// load gives each seat its deck. Seats that name the same deck share it.
func (c *simCommand) load(a *app, pool *card.Pool) ([]*deck.Deck, error) {
	decks := make([]*deck.Deck, len(c.Decks))
	for seat, source := range c.Decks {
		if decks[seat] = decks[slices.Index(c.Decks, source)]; decks[seat] != nil {
			continue
		}
		var err error
		if decks[seat], err = a.loadDeck(source, pool); err != nil {
			return nil, err
		}
	}
	return decks, nil
}

// constructedSize is the size from which a deck was probably meant to have 60 cards, not 40.
const constructedSize = 50

func (a *app) warnIfIllegal(d *deck.Deck, commander bool) {
	name := "limited"
	if commander {
		name = "commander"
	} else if d.Main.Count() >= constructedSize {
		name = "constructed"
	}
	if format, err := deck.FormatNamed(name); err == nil {
		problems, _ := format.Check(d)
		for _, problem := range problems {
			a.warnf("%s: %s", d.Source, problem)
		}
	}
}

func (a *app) printWins(r *seriesReport, decks []*deck.Deck, bots []bot.Kind) {
	width := len("deck")
	for _, d := range decks {
		width = max(width, len(d.Source))
	}
	a.printf("%-*s  %-9s  %7s  %8s  %s\n", width, "deck", "bot", "wins", "win rate", "95% interval")
	for seat, d := range decks {
		wins := r.Wins[seat]
		low, high := sim.Interval(wins, r.Games)
		a.printf("%-*s  %-9s  %7d  %7.1f%%  %.1f%% to %.1f%%\n",
			width, d.Source, bots[seat], wins, 100*float64(wins)/float64(r.Games), 100*low, 100*high)
	}
	a.printf("\n")
}
