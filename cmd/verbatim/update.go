package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// scryfallAPI is a variable so that tests can serve their own.
var scryfallAPI = card.ScryfallAPI

type updateCommand struct {
	File string `arg:"" optional:"" help:"A Scryfall or MTGJSON file, plain or gzipped. By default the cards are downloaded from Scryfall."`
}

func (c *updateCommand) Run(a *app) error {
	if len(a.cardFiles) > 0 {
		return usageError{errors.New("update takes no --cards; write `verbatim update FILE`")}
	}
	home, err := card.Home()
	if err != nil {
		return err
	}
	cards, skipped, err := c.read(a)
	if err != nil {
		return fmt.Errorf("%w\nThe stored cards are unchanged", err)
	}
	a.warnSkipped(skipped)

	// Storing is brief, and finishing it leaves no partial file behind.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	count, err := card.Save(home, cards)
	if err != nil {
		return err
	}
	noun := "cards"
	if count == 1 {
		noun = "card"
	}
	a.printf("Stored %d %s in %s.\n", count, noun, home)
	if os.Getenv("VERBATIM_CARDS") != "" {
		a.warnf("the stored cards are not used while VERBATIM_CARDS is set")
	}
	return nil
}

func (c *updateCommand) read(a *app) ([]*card.Card, []error, error) {
	if c.File != "" {
		return card.ReadFile(c.File)
	}
	var bar *progressbar.ProgressBar
	cards, skipped, err := card.Download{API: scryfallAPI, Patience: time.Minute, Progress: func(size int64) io.Writer {
		bar = a.progress("Downloading cards", size, progressbar.OptionShowBytes(true))
		return bar
	}}.Cards(context.Background())
	if bar != nil {
		_ = bar.Finish()
	}
	if err != nil {
		err = fmt.Errorf("cannot download the cards: %w; try again later, or run `verbatim update FILE`", err)
	}
	return cards, skipped, err
}
