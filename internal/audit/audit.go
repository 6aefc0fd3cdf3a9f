// Package audit holds the instruments that check that supported cards are right.
//
// There are three. Words changes a card's text, a word or a phrase at a time, and expects a refusal or another meaning.
// Runs plays the card in positions made for it, and notes which of its abilities were seen to work. Every game that the
// audit plays is watched for broken invariants.
package audit

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/parallel"
)

// Finding is one thing that is wrong with a card, or was not seen to be right.
type Finding struct {
	Card string `json:"card"`
	What string `json:"what"`

	// Reproduce is the arguments of a verbatim command that shows it again, if auditing the card alone does not.
	Reproduce []string `json:"reproduce,omitempty"`
}

// Options say how to audit.
type Options struct {
	Seed  uint64
	Games int // whole games to play, between decks built around the cards

	// Decks, if there are any, lend their cards to further positions for those of their own that have not been seen to work.
	Decks []game.Player

	// Progress is called after each card and each game, from several goroutines.
	Progress func()
}

// Report is what an audit found. Findings are in the order of the cards.
type Report struct {
	Cards        int
	IgnoredWords []Finding
	NeverRan     []Finding
	Faults       []Finding

	// Attempts counts the casts and activations that were begun in the whole games, and Rewinds those that were reversed.
	Attempts, Rewinds int
}

// rewindOdds is how rare a rewind must be. It is judged only over enough attempts to tell.
const rewindOdds, enoughAttempts = 1000, 50_000

// Run audits supported cards, on all processors.
func Run(cards *catalog.Catalog, entries []*catalog.Entry, opts Options) *Report {
	words, runs := NewWords(), NewRuns(cards, opts.Seed)
	runs.decks = opts.Decks
	each := make([]Report, len(entries))
	parallel.For(len(entries), func(i int) {
		each[i].IgnoredWords = words.Check(entries[i])
		each[i].NeverRan, each[i].Faults = runs.Check(entries[i])
		opts.Progress()
	})

	r := &Report{Cards: len(entries)}
	for _, one := range each {
		r.IgnoredWords = append(r.IgnoredWords, one.IgnoredWords...)
		r.NeverRan = append(r.NeverRan, one.NeverRan...)
		r.Faults = append(r.Faults, one.Faults...)
	}
	var faults []Finding
	faults, r.Attempts, r.Rewinds = Games(cards, entries, opts.Games, opts.Seed, opts.Progress)
	r.Faults = append(r.Faults, faults...)
	if r.Attempts >= enoughAttempts && r.Rewinds*rewindOdds >= r.Attempts {
		r.Faults = append(r.Faults, Finding{What: fmt.Sprintf("%d of %d casts and activations were rewound, and fewer than 1 in %d may be", r.Rewinds, r.Attempts, rewindOdds)})
	}
	return r
}

// CountCards counts the different cards that have findings.
func CountCards(findings []Finding) int {
	names := map[string]bool{}
	for _, f := range findings {
		names[f.Card] = true
	}
	return len(names)
}
