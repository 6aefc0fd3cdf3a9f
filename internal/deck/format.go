package deck

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// Format is a set of rules for building a deck.
type Format struct {
	Name       string
	Min, Max   int  // cards in the main deck, commanders included
	Sideboard  int  // the most cards in the sideboard
	Copies     int  // the most copies of one card, sideboard included
	Listed     bool // card data says which cards are allowed, under Name
	Commanders bool // the deck has commanders, and its sideboard is not used (CR 903.5e)
	Lawless    bool // any deck will do, with commanders or without
}

const (
	unlimited     = math.MaxInt
	commanderSize = 100 // CR 903.5a
)

var (
	constructed = Format{Name: "constructed", Min: 60, Max: unlimited, Sideboard: 15, Copies: 4}            // CR 100.2a, 100.4a
	limited     = Format{Name: "limited", Min: 40, Max: unlimited, Sideboard: unlimited, Copies: unlimited} // CR 100.2b

	formats = []Format{
		constructed.listed("standard"), constructed.listed("pioneer"), constructed.listed("modern"),
		constructed.listed("legacy"), constructed.listed("vintage"), constructed.listed("pauper"),
		constructed.listed("premodern"), constructed.listed("historic"), constructed.listed("timeless"),
		{Name: "commander", Min: commanderSize, Max: commanderSize, Sideboard: unlimited, Copies: 1, Listed: true, Commanders: true},
		constructed, limited,
		{Name: "casual", Max: unlimited, Sideboard: unlimited, Copies: unlimited, Lawless: true},
	}
)

func (f Format) listed(name string) Format {
	f.Name, f.Listed = name, true
	return f
}

// Formats lists every format.
func Formats() []Format { return slices.Clone(formats) }

// FormatNames names every format.
func FormatNames() (names []string) {
	for _, f := range formats {
		names = append(names, f.Name)
	}
	return names
}

// FormatNamed finds a format by its name, in any letter case.
func FormatNamed(name string) (Format, error) {
	for _, f := range formats {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("no format named %q; the formats are %s", name, strings.Join(FormatNames(), ", "))
}

// Check lists the rules of the format that the deck breaks, and the cards whose legality the card data does not give.
// Unknown cards count only towards sizes.
func (f Format) Check(d *Deck) (problems, unrated []string) {
	report := func(format string, args ...any) { problems = append(problems, fmt.Sprintf(format, args...)) }
	switch size := d.Main.Count() + d.Commander.Count(); {
	case f.Min == f.Max && size != f.Min:
		report("the deck has %d cards, and %s needs exactly %d", size, f.Name, f.Min)
	case size < f.Min:
		report("the deck has %d cards, and %s needs at least %d", size, f.Name, f.Min)
	}
	if size := d.Sideboard.Count(); size > f.Sideboard {
		report("the sideboard has %d cards, and %s allows %d", size, f.Name, f.Sideboard)
	}
	entries := d.All()
	if f.Commanders {
		entries = slices.Concat(d.Commander, d.Main, d.Companion).Distinct()
		problems = append(problems, checkCommanders(d)...)
	} else if len(d.Commander) > 0 && !f.Lawless {
		report("the deck has a commander, and %s has none", f.Name)
	}
	for _, e := range entries {
		c := e.Card
		if c == nil {
			continue
		}
		allowed := copiesAllowed(c, f.Copies)
		switch status := c.Legalities[f.Name]; {
		case c.Token:
			report("%s is a token, not a card", c.Name)
		case c.Layout == "meld" && c.Faces[0].Cost == "" && !hasTypes(c, "Land"):
			report("%s is the back of two cards that meld, and does not go in a deck", c.Name)
		case !f.Listed:
		case c.Legalities == nil:
			unrated = append(unrated, c.Name)
		case status == card.Banned:
			report("%s is banned in %s", c.Name, f.Name)
		case status == card.NotLegal:
			report("%s is not legal in %s", c.Name, f.Name)
		case status == card.Restricted:
			allowed = 1
		}
		if e.Count > allowed {
			report("there are %d copies of %s, and %s allows %d", e.Count, c.Name, f.Name, allowed)
		}
	}
	return problems, unrated
}

var (
	ownLimit    = regexp.MustCompile(`A deck can have (?:any number of|up to (\w+)) cards named`)
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// copiesAllowed applies the exceptions to a format's limit: basic lands, and cards that set their own (CR 113.6n).
func copiesAllowed(c *card.Card, usual int) int {
	m := ownLimit.FindStringSubmatch(c.Faces[0].Text)
	switch {
	case hasTypes(c, "Basic", "Land"), m != nil && m[1] == "":
		return unlimited
	case m != nil:
		return max(usual, slices.Index(numberWords, m[1]))
	}
	return usual
}

// hasTypes reports whether the front face's type line has all these words.
func hasTypes(c *card.Card, words ...string) bool {
	printed := strings.Fields(c.Faces[0].Type)
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(printed, word) })
}
