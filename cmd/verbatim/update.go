package main

import (
	"cmp"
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

// scryfallAPI is where cards are downloaded from: Scryfall, or a mirror of it.
func scryfallAPI() string { return cmp.Or(os.Getenv("VERBATIM_SCRYFALL"), card.ScryfallAPI) }

type updateCommand struct {
	File string `arg:"" optional:"" help:"A Scryfall or MTGJSON file of cards, or a Scryfall file of rulings, plain or gzipped. By default both are downloaded from Scryfall."`
}

func (c *updateCommand) Run(a *app) error {
	if len(a.cardFiles) > 0 {
		return usageError{errors.New("update takes no --cards; write `verbatim update FILE`")}
	}
	home, err := card.Home()
	if err != nil {
		return err
	}
	data, err := c.read(a)
	if err != nil {
		return fmt.Errorf("%w\nThe stored cards are unchanged", err)
	}
	a.warnSkipped(data.Skipped)

	// Storing is brief, and finishing it leaves no partial file behind.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	if err := keep(a, home, "card", data.Cards, card.Save); err != nil {
		return err
	}
	if len(data.Cards) > 0 && os.Getenv("VERBATIM_CARDS") != "" {
		a.warnf("the stored cards are not used while VERBATIM_CARDS is set")
	}
	return keep(a, home, "ruling", data.Rulings, card.SaveRulings)
}

// keep stores cards or rulings, if there are any, and says how many.
func keep[T any](a *app, home, noun string, items []T, save func(string, []T) (int, error)) error {
	if len(items) == 0 {
		return nil
	}
	count, err := save(home, items)
	if err != nil {
		return err
	}
	if count != 1 {
		noun += "s"
	}
	a.printf("Stored %d %s in %s.\n", count, noun, home)
	return nil
}

func (c *updateCommand) read(a *app) (data card.Data, err error) {
	if c.File != "" {
		f, err := os.Open(c.File)
		if err != nil {
			return data, err
		}
		defer f.Close()
		return card.ReadData(f, c.File)
	}
	download(a, "Downloading cards", func(d card.Download) { data.Cards, data.Skipped, err = d.Cards(context.Background()) })
	if err != nil {
		return data, fmt.Errorf("cannot download the cards: %w; try again later, or run `verbatim update FILE`", err)
	}
	download(a, "Downloading rulings", func(d card.Download) { data.Rulings, err = d.Rulings(context.Background()) })
	if err != nil {
		data.Rulings = nil
		a.warnf("cannot download the rulings: %v; the cards play the same without them", err)
	}
	return data, nil
}

// download calls fetch with a Download that shows a progress bar.
func download(a *app, label string, fetch func(card.Download)) {
	var bar *progressbar.ProgressBar
	fetch(card.Download{API: scryfallAPI(), Patience: time.Minute, Progress: func(size int64) io.Writer {
		bar = a.progress(label, size, progressbar.OptionShowBytes(true))
		return bar
	}})
	if bar != nil {
		_ = bar.Finish()
	}
}
