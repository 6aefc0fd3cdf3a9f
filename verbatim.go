// Package verbatim plays Magic: The Gathering with real cards, for programs that learn or search.
//
// [LoadCards] gives the cards, which make decks, and [NewGame] seats the decks. A [Game] always stands at a [Question]
// for one seat until it has a [Result], and [Game.Answer] takes it to the next. [Game.View] is what a seat may see.
// [Game.Clone] and [Game.Redeal] give copies to try things in, and a [Bot] can answer for any seat.
//
// Seats count from 0. The same cards, setup and answers give the same game on any machine.
package verbatim

import (
	"io"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Cards is a pool of cards, each compiled when a deck first needs it. It is safe for concurrent use.
type Cards struct {
	catalog  *catalog.Catalog
	warnings []string
}

// LoadCards reads Scryfall or MTGJSON files. With none it reads those that VERBATIM_CARDS lists, or else what `verbatim
// update` stored. The starter cards are always there.
func LoadCards(files ...string) (*Cards, error) {
	pool, skipped, err := card.Load(files...)
	if err != nil {
		return nil, err
	}
	c := &Cards{catalog: catalog.New(pool)}
	for _, why := range skipped {
		c.warnings = append(c.warnings, "left out a card: "+why.Error())
	}
	return c, nil
}

// Warnings describes the records in the files that could not be read as cards.
func (c *Cards) Warnings() []string { return slices.Clone(c.warnings) }

// Deck is a deck whose cards are all supported. Any number of games may use it at once.
type Deck struct {
	cards    *Cards
	player   game.Player
	warnings []string
}

// LoadDeck reads the deck file at this path or, if there is none, gives the starter deck of this name, such as "red". The
// error names each card that is unknown or unsupported. The deck need not be legal in any format.
func (c *Cards) LoadDeck(source string) (*Deck, error) {
	return c.seat(deck.Load(source, c.catalog.Pool()))
}

// ReadDeck is [Cards.LoadDeck] for a list that is not in a file. Errors call it by the name.
func (c *Cards) ReadDeck(list io.Reader, name string) (*Deck, error) {
	return c.seat(deck.Read(list, name, c.catalog.Pool()))
}

func (c *Cards) seat(list *deck.Deck, err error) (*Deck, error) {
	if err != nil {
		return nil, err
	}
	player, _, err := c.catalog.Seat(list, false)
	if err != nil {
		return nil, err
	}
	d := &Deck{c, player, list.Notes}
	for _, e := range list.Sideboard {
		if e.Card == nil || !c.catalog.Compile(e.Card).Supported() {
			d.warnings = append(d.warnings, list.Where(e)+": "+e.Name+" is unknown or unsupported, and is left out of the sideboard")
		}
	}
	return d, nil
}

// Warnings says how ambiguous lines were read, and which cards were left out of the sideboard.
func (d *Deck) Warnings() []string { return slices.Clone(d.warnings) }
