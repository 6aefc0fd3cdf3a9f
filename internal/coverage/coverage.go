// Package coverage counts the supported cards, and says what would add the most.
//
// A refusal names what was missing: for the compiler, the words at which each unread line stopped; for the engine, a
// feature. A phrase unlocks a card if it is all that the card is known to lack. That is an upper bound, since reading
// may stop again farther on.
package coverage

import (
	"maps"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
)

// Report is the coverage of some cards.
type Report struct {
	Total   Share    `json:"total"`
	Formats []Share  `json:"formats"` // by name
	Sets    []Share  `json:"sets"`    // the largest first
	Missing []Phrase `json:"missing"` // the one that unlocks most first

	Grammar *Grammar `json:"grammar,omitempty"` // left to MeasureGrammar, which takes as long again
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
