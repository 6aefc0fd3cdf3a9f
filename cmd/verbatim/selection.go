package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/coverage"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

// selection is the flags that limit a command to some of the loaded cards. A card must meet all that are given.
type selection struct {
	Format string `help:"Take only the cards that a format allows, such as vintage." placeholder:"FORMAT"`
	Set    string `help:"Take only the cards of the set with this code." placeholder:"CODE"`
	Decks  string `help:"Take only the cards of the deck files in and under a folder." placeholder:"FOLDER"`

	MostPlayed uint `help:"Of those, take only the N that are most played in Commander, by their rank on EDHREC." placeholder:"N"`
}

// compile gives the entries of the selected cards, in order of name.
func (s *selection) compile(a *app) ([]*catalog.Entry, error) {
	cards, err := a.catalog()
	if err != nil {
		return nil, err
	}
	printed, err := s.cards(a, cards.Pool())
	if err != nil {
		return nil, err
	}
	bar := a.progress("Compiling cards", int64(len(printed)))
	entries := cards.CompileEach(printed, func() { _ = bar.Add(1) })
	return entries, bar.Finish()
}

func (s *selection) cards(a *app, pool *card.Pool) ([]*card.Card, error) {
	inFormat := func(c *card.Card) bool { return s.Format == "" || c.Playable(strings.ToLower(s.Format)) }
	inSet := func(c *card.Card) bool { return s.Set == "" || strings.EqualFold(c.Set, s.Set) }
	printed := pool.All()
	if s.Format != "" && !slices.ContainsFunc(printed, inFormat) {
		return nil, fmt.Errorf("no card is known to be legal in %q; check the spelling, or run `verbatim update`", s.Format)
	}
	if s.Set != "" && !slices.ContainsFunc(printed, inSet) {
		return nil, fmt.Errorf("no card is known to be of the set %q; give a set's code, or run `verbatim update`", s.Set)
	}
	decks, err := decksUnder(s.Decks, pool)
	if err != nil {
		return nil, err
	}
	played := a.cardsOf(decks)
	printed = slices.DeleteFunc(printed, func(c *card.Card) bool { return !inFormat(c) || !inSet(c) || s.Decks != "" && !played[c] })
	if s.MostPlayed > 0 {
		printed = coverage.MostPlayed(printed, s.MostPlayed)
	}
	if len(printed) == 0 {
		return nil, errors.New("no loaded card meets all of the limits given")
	}
	return printed, nil
}

// decksUnder reads the folder of --decks, if one was given.
func decksUnder(folder string, pool *card.Pool) ([]*deck.Deck, error) {
	if folder == "" {
		return nil, nil
	}
	return deck.LoadFolder(folder, pool)
}

// cardsOf is the cards of some decks, sideboards included. It warns of unknown names.
func (a *app) cardsOf(decks []*deck.Deck) map[*card.Card]bool {
	played := map[*card.Card]bool{}
	var unknown []error
	for _, d := range decks {
		for _, e := range d.All() {
			if e.Card == nil {
				unknown = append(unknown, fmt.Errorf("%s: no card named %q", d.Where(e), e.Name))
			} else {
				played[e.Card] = true
			}
		}
	}
	a.warnSkipped(unknown)
	return played
}
