// Package coverage counts the supported cards, and says what would add the most.
//
// A refusal names what was missing: for the compiler, the words at which each unread line stopped; for the engine, a
// feature. A phrase unlocks a card if it is all that the card is known to lack. That is an upper bound, since reading
// may stop again farther on.
package coverage

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
)

// Report is the coverage of some cards.
type Report struct {
	Total   Share    `json:"total"`
	Formats []Share  `json:"formats"` // by name
	Sets    []Share  `json:"sets"`    // the largest first
	Missing []Phrase `json:"missing"` // the one that unlocks most first
}

// Share is how many cards of a format or set are supported.
type Share struct {
	Name      string `json:"name"`
	Cards     int    `json:"cards"`
	Supported int    `json:"supported"`
}

// Percent is the supported part of the cards.
func (s Share) Percent() float64 { return 100 * float64(s.Supported) / float64(max(s.Cards, 1)) }

func (s Share) with(e *catalog.Entry) Share {
	s.Cards++
	if e.Supported() {
		s.Supported++
	}
	return s
}

// Phrase is something that refused cards lack.
type Phrase struct {
	Text    string `json:"phrase"`
	Unlocks int    `json:"unlocks"` // cards that lack nothing else
	Blocks  int    `json:"blocks"`  // cards that lack it
	Example string `json:"example"` // the most popular of them
}

// Measure reports on the entries.
func Measure(entries []*catalog.Entry) Report {
	r := Report{Total: Share{Name: "all cards"}, Missing: missing(entries)}
	formats, sets := map[string]Share{}, map[string]Share{}
	for _, e := range entries {
		r.Total = r.Total.with(e)
		for format := range e.Card.Legalities {
			if e.Card.Playable(format) {
				formats[format] = formats[format].with(e)
			}
		}
		if e.Card.Set != "" {
			sets[e.Card.Set] = sets[e.Card.Set].with(e)
		}
	}
	r.Formats, r.Sets = byName(formats), byName(sets)
	slices.SortStableFunc(r.Sets, func(a, b Share) int { return b.Cards - a.Cards })
	return r
}

func byName(shares map[string]Share) []Share {
	list := make([]Share, 0, len(shares))
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		share := shares[name]
		share.Name = name
		list = append(list, share)
	}
	return list
}

func missing(entries []*catalog.Entry) []Phrase {
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b *catalog.Entry) int { return byPopularity(a.Card, b.Card) })
	phrases, places := []Phrase{}, map[string]int{}
	for _, e := range entries {
		lacks := lacking(e.Refusal)
		for _, text := range lacks {
			if _, seen := places[text]; !seen {
				places[text] = len(phrases)
				phrases = append(phrases, Phrase{Text: text, Example: e.Card.Name})
			}
			phrase := &phrases[places[text]]
			phrase.Blocks++
			if len(lacks) == 1 {
				phrase.Unlocks++
			}
		}
	}
	slices.SortFunc(phrases, func(a, b Phrase) int {
		return cmp.Or(b.Unlocks-a.Unlocks, b.Blocks-a.Blocks, cmp.Compare(a.Text, b.Text))
	})
	return phrases
}

// byPopularity puts cards without a rank last.
func byPopularity(a, b *card.Card) int { return cmp.Compare(uint(a.Rank-1), uint(b.Rank-1)) }

// lacking lists the different things that a refusal names.
func lacking(refusal error) []string {
	var detailed interface{ Missing() []string }
	switch {
	case refusal == nil:
		return nil
	case errors.As(refusal, &detailed):
		return slices.Compact(slices.Sorted(slices.Values(detailed.Missing())))
	}
	return []string{refusal.Error()}
}
