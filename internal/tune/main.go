// Tune is a developer's tool that measures the bots against each other, and fits the search bot's evaluation.
//
//	go run ./internal/tune match search heuristic DECK...
//	go run ./internal/tune fit DECK...
//
// A deck is a file, a folder of them or a starter deck's name. Every second deck of each folder is held out: fit never
// learns from it, and match can be told to play only those.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

type commandLine struct {
	Cards []string `help:"Read cards from this file (repeatable), not from VERBATIM_CARDS or the store." placeholder:"FILE" sep:"none"`
	Seed  uint64   `help:"Chooses the series of games."`

	Match matchCommand `cmd:"" help:"Play two bots against each other, in pairs of games with the seats and decks swapped."`
	Fit   fitCommand   `cmd:"" help:"Fit the weights of the search bot's evaluation to games of the heuristic against itself."`
}

// tool is what each command is given.
type tool struct {
	out, warnings io.Writer
	cards         *catalog.Catalog
	seed          uint64
}

func main() {
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(args []string, out, warnings io.Writer) error {
	var flags commandLine
	command, err := kong.Must(&flags, kong.Name("tune"), kong.Writers(out, warnings)).Parse(args)
	if err != nil {
		return err
	}
	pool, _, err := card.Load(flags.Cards...)
	if err != nil {
		return err
	}
	return command.Run(&tool{out, warnings, catalog.New(pool), flags.Seed})
}

// decks loads the decks that can be played, and warns of the others.
func (t *tool) decks(sources []string) (playable []*deck.Deck, err error) {
	for _, source := range sources {
		found := make([]*deck.Deck, 1)
		if info, missing := os.Stat(source); missing == nil && info.IsDir() {
			found, err = deck.LoadFolder(source, t.cards.Pool())
		} else {
			found[0], err = deck.Load(source, t.cards.Pool())
		}
		if err != nil {
			return nil, err
		}
		for _, d := range found {
			if _, _, err := t.cards.Seat(d, false); errors.Is(err, catalog.ErrUnsupported) {
				fmt.Fprintf(t.warnings, "left out %s, which has an unsupported card\n", d.Source)
			} else if err != nil {
				return nil, err
			} else {
				playable = append(playable, d)
			}
		}
	}
	if len(playable) == 0 {
		return nil, errors.New("none of the decks can be played; `verbatim deck FILE` says why")
	}
	return playable, nil
}

// split holds out every second deck of each folder.
func split(decks []*deck.Deck) (fitted, heldOut []*deck.Deck) {
	seen := map[string]int{}
	for _, d := range decks {
		folder := filepath.Dir(d.Source)
		if seen[folder]++; seen[folder]%2 == 1 {
			fitted = append(fitted, d)
		} else {
			heldOut = append(heldOut, d)
		}
	}
	return fitted, heldOut
}
