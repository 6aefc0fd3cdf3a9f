package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// MaxDeck is the most cards that a seat may bring, with its sideboard and commanders.
const MaxDeck = 500

const (
	maxPicks    = 20_000
	maxCardName = 300 // bytes
	maxKind     = 40

	// Work is counted and not timed, so that what a request does is the same on every machine.

	// sliceWork is how much play one request causes. The rest goes on in later slices, with as long a rest before each.
	sliceWork = 400_000
	// maxReplayWork is the most play that an undo goes through again.
	maxReplayWork = 10 * sliceWork
	// frameWork is the answers that take as long as one frame does.
	frameWork = 8
)

// workOf estimates what it takes to come to a question and answer it. Bots compare each option with the board, most of all in combat.
func workOf(g *game.Game, q *game.Question) int {
	objects := len(g.Zone(mtg.Battlefield, 0)) + len(g.Zone(mtg.Stack, 0))
	pairs := objects * (len(q.Options) + len(q.Actions))
	if paired(q) {
		return 40 + objects + 2*pairs
	}
	return 40 + objects + pairs/16
}

// CheckSeats refuses a number of players that a table cannot seat.
func CheckSeats(n int) error {
	if n < 2 || n > MaxSeats {
		return fmt.Errorf("a table seats from 2 to %d players, not %d", MaxSeats, n)
	}
	return nil
}

// CheckBestOf refuses a length that a match cannot have.
func CheckBestOf(games int) error {
	if games != 1 && games != 3 {
		return fmt.Errorf("a match is the best of 1 or 3 games, not %d", games)
	}
	return nil
}

// CheckDeck refuses a deck that is too large for a table.
func CheckDeck(d *deck.Deck) error {
	if n := d.Main.Count() + d.Sideboard.Count() + d.Commander.Count(); n > MaxDeck {
		return fmt.Errorf("a deck at a table has at most %d cards, its sideboard included, and this one has %d", MaxDeck, n)
	}
	return nil
}

// check refuses a request that is too large to look at.
func (r Request) check() error {
	switch {
	case len(r.Kind) > maxKind:
		return errors.New("there is no request of that kind")
	case len(r.Picks) > maxPicks:
		return fmt.Errorf("an answer has at most %d picks", maxPicks)
	case len(r.Name) > maxCardName || slices.ContainsFunc(r.Main, func(c Copies) bool { return len(c.Name) > maxCardName }):
		return fmt.Errorf("a card's name has at most %d bytes", maxCardName)
	case len(r.Main) > MaxDeck || slices.ContainsFunc(r.Main, func(c Copies) bool { return c.Count < 0 || c.Count > MaxDeck }):
		return fmt.Errorf("a deck has from 0 to %d cards", MaxDeck)
	}
	return nil
}
