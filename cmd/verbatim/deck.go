package main

import (
	"fmt"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

type deckCommand struct {
	File   string `arg:"" help:"A deck file in any common form, or a starter deck: white, blue, black, red, green, trostani or kess."`
	Format string `help:"Check the deck against a format, such as modern or commander." placeholder:"FORMAT"`
	JSON   bool   `help:"Print JSON."`
}

type deckReport struct {
	Main        int      `json:"main"`
	Sideboard   int      `json:"sideboard"`
	Commander   int      `json:"commander"`
	Unknown     []string `json:"unknown"`
	Unsupported []string `json:"unsupported"`
	Problems    []string `json:"problems"`
}

// loadDeck reads a deck file or starter deck, and warns of what had to be guessed.
func (a *app) loadDeck(source string, pool *card.Pool) (*deck.Deck, error) {
	d, err := deck.Load(source, pool)
	if err != nil {
		return nil, err
	}
	a.warnEach(d.Notes)
	return d, nil
}

func (c *deckCommand) Run(a *app) error {
	format, err := deck.FormatNamed(c.Format)
	if err != nil && c.Format != "" {
		return usageError{err}
	}
	cards, err := a.catalog()
	if err != nil {
		return err
	}
	d, err := a.loadDeck(c.File, cards.Pool())
	if err != nil {
		return err
	}
	report := deckReport{
		Main: d.Main.Count(), Sideboard: d.Sideboard.Count(), Commander: d.Commander.Count(),
		Unknown: []string{}, Unsupported: []string{}, Problems: []string{},
	}
	for _, e := range d.Unknown() {
		report.Unknown = append(report.Unknown, e.Name)
	}
	var refusals []string
	for _, e := range d.All() {
		if e.Card == nil {
			continue
		}
		if why := cards.Compile(e.Card).Refusal; why != nil {
			report.Unsupported = append(report.Unsupported, e.Card.Name)
			refusals = append(refusals, fmt.Sprintf("%s: %s is not supported: %v", d.Where(e), e.Card.Name, why))
		}
	}
	var unrated []string
	if c.Format != "" {
		var problems []string
		problems, unrated = format.Check(d)
		report.Problems = append(append(report.Problems, problems...), cards.CheckCompanion(d)...)
	}
	if len(unrated) > 0 {
		a.warnf("the card data has no legalities for %s; run `verbatim update`", strings.Join(unrated, "; "))
	}

	if c.JSON {
		if err := a.printJSON(report); err != nil {
			return err
		}
	} else {
		a.printf("%s: %d main, %d sideboard, %d commander\n", d.Source, report.Main, report.Sideboard, report.Commander)
		if err := d.CheckNames(cards.Pool()); err != nil {
			a.printf("%v\n", err)
		}
		for _, refusal := range refusals {
			a.printf("%s\n", refusal)
		}
		for _, problem := range report.Problems {
			a.printf("%s: %s\n", d.Source, problem)
		}
		if c.Format != "" && len(report.Problems)+len(report.Unknown)+len(unrated) == 0 {
			a.printf("The deck is legal in %s.\n", format.Name)
		}
	}
	if len(report.Unknown)+len(report.Unsupported)+len(report.Problems) > 0 {
		return errFailed
	}
	return nil
}
