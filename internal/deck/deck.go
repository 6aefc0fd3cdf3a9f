// Package deck reads deck lists and checks them against formats.
//
// A list is read in two steps. Each line is first classed as a card, a section header, a comment or other text, with
// the card pool settling what is part of a name. The lines are then walked to give each card its section; where the
// file leaves that to convention (a blank line, a commander on top) and the convention is a guess, a note says so.
// XML and CSV keep counts and names apart already, so their rows join at the second step.
// Names that the pool lacks are kept and counted. A Format is a small value of limits.
package deck

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// Deck is a deck list.
type Deck struct {
	Source string // the file's path or the starter deck's name
	Title  string // empty if the list has none

	Main      Section
	Sideboard Section // the companion is in it
	Companion Section // if the file names one
	Commander Section

	// Notes tell the user how ambiguous lines were read.
	Notes []string
}

// Section is one part of a deck, in the order written. A card may have several entries.
type Section []Entry

// Entry is one line of cards.
type Entry struct {
	Count int
	Name  string     // as written, without set code or tags
	Card  *card.Card // nil if the pool has no such card
	Line  int        // 0 in a starter deck
}

// Count is the number of cards, known or not.
func (s Section) Count() int {
	total := 0
	for _, e := range s {
		total += e.Count
	}
	return total
}

// Cards lists each copy of each known card.
func (s Section) Cards() []*card.Card {
	var cards []*card.Card
	for _, e := range s {
		if e.Card != nil {
			cards = append(cards, slices.Repeat([]*card.Card{e.Card}, e.Count)...)
		}
	}
	return cards
}

// Distinct merges the entries of each card into its first.
func (s Section) Distinct() Section {
	var merged Section
	places := map[string]int{}
	for _, e := range s {
		if i, seen := places[e.key()]; seen {
			merged[i].Count += e.Count
		} else {
			places[e.key()] = len(merged)
			merged = append(merged, e)
		}
	}
	return merged
}

func (e Entry) key() string {
	if e.Card != nil {
		return card.Key(e.Card.Name)
	}
	return card.Key(e.Name)
}

// All is the commanders, the main deck and the sideboard, with one entry for each card.
func (d *Deck) All() Section { return slices.Concat(d.Commander, d.Main, d.Sideboard).Distinct() }

// Where is the place of an entry, such as "burn.txt:12".
func (d *Deck) Where(e Entry) string {
	if e.Line == 0 {
		return d.Source
	}
	return fmt.Sprintf("%s:%d", d.Source, e.Line)
}

// Unknown has an entry for each name that the pool lacks.
func (d *Deck) Unknown() Section {
	return slices.DeleteFunc(d.All(), func(e Entry) bool { return e.Card != nil })
}

// maxExplained bounds the unknown names that get a suggestion, which takes a pass over the pool.
const maxExplained = 20

// CheckNames returns an error with a line for each unknown name, or nil.
func (d *Deck) CheckNames(pool *card.Pool) error {
	var errs []error
	unknown := d.Unknown()
	for _, e := range unknown[:min(len(unknown), maxExplained)] {
		_, err := pool.Find(e.Name)
		errs = append(errs, fmt.Errorf("%s: %w", d.Where(e), err))
	}
	if more := len(unknown) - maxExplained; more > 0 {
		errs = append(errs, fmt.Errorf("%s: and %d more unknown names", d.Source, more))
	}
	return errors.Join(errs...)
}

// Load reads the deck file at this path or, if there is none, gives the starter deck of this name.
func Load(source string, pool *card.Pool) (*Deck, error) {
	info, err := os.Stat(source)
	if d, ok := Starter(source, pool); ok && (err != nil || info.IsDir()) {
		return d, nil
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such file, and the starter decks are %s", source, strings.Join(card.StarterDecks(), ", "))
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a deck file", source)
	}
	f, err := os.Open(source)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Read(f, source, pool)
}

// Starter gives the starter deck of this name, in any letter case.
func Starter(name string, pool *card.Pool) (*Deck, bool) {
	list, ok := card.StarterDeck(name)
	if !ok {
		return nil, false
	}
	d := &Deck{Source: strings.ToLower(name)}
	for _, copies := range list {
		c, _ := pool.Lookup(copies.Name)
		section := &d.Main
		if copies.Commander {
			section = &d.Commander
		}
		*section = append(*section, Entry{Count: copies.Count, Name: copies.Name, Card: c})
	}
	return d, true
}
