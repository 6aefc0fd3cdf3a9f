package catalog

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// ErrUnsupported is in the error for a card that was refused.
var ErrUnsupported = errors.New("is not supported")

// Seat gives the player of a deck and, if blanks are allowed, the names of the cards that are played as blanks. The
// error has a line for each card that is unknown or unsupported. Such cards in the sideboard are left out of the game,
// blanks or not.
func (c *Catalog) Seat(d *deck.Deck, blanks bool) (player game.Player, blanked []string, err error) {
	if d.Main.Count() == 0 {
		return player, nil, fmt.Errorf("%s: the main deck has no cards", d.Source)
	}
	played := deck.Deck{Source: d.Source, Main: d.Main, Commander: d.Commander}
	refusals := []error{played.CheckNames(c.Pool())}
	for _, e := range played.All() {
		if e.Card == nil {
			continue
		}
		if entry := c.ForPlay(e.Card, blanks); !entry.Supported() {
			refusals = append(refusals, fmt.Errorf("%s: %s %w: %w", d.Where(e), e.Card.Name, ErrUnsupported, entry.Refusal))
		} else if entry.Blank {
			blanked = append(blanked, e.Card.Name)
		}
	}
	if err := errors.Join(refusals...); err != nil {
		return player, nil, err
	}
	defs := func(section deck.Section) (list []*game.Def) {
		for _, printed := range section.Cards() {
			list = append(list, c.ForPlay(printed, blanks).Def)
		}
		return list
	}
	side := deck.Section{}
	for _, e := range d.Sideboard {
		if e.Card != nil && c.Compile(e.Card).Supported() {
			side = append(side, e)
		}
	}
	return game.Player{Library: defs(d.Main), Commanders: defs(d.Commander), Sideboard: defs(side)}, blanked, nil
}

// CheckCompanion says what is wrong with the companion that a deck names. It says nothing of a deck that cannot be seated.
func (c *Catalog) CheckCompanion(d *deck.Deck) (problems []string) {
	if d.Companion.Count() > 1 {
		problems = append(problems, "a deck has at most one companion")
	}
	for _, printed := range d.Companion.Cards() {
		player, _, err := c.Seat(d, true)
		if entry := c.Compile(printed); err == nil && entry.Supported() {
			switch isCompanion, fits := game.CompanionFits(entry.Def, player, len(d.Commander) > 0); {
			case !isCompanion:
				problems = append(problems, printed.Name+" cannot be a companion")
			case !fits:
				problems = append(problems, "the deck does not meet the condition of its companion, "+printed.Name)
			}
		}
	}
	return problems
}

// Named finds the card for "choose a card name", or returns nil. Naming a card does not play it, so it need not be supported.
func (c *Catalog) Named(name string) *game.Def {
	if printed, ok := c.pool.Lookup(name); ok {
		return c.ForPlay(printed, true).Def
	}
	return nil
}
