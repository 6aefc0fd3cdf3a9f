package coverage

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// Phrase is something that refused cards lack.
type Phrase struct {
	Text    string `json:"phrase"`
	Unlocks int    `json:"unlocks"` // cards that lack nothing else
	Blocks  int    `json:"blocks"`  // cards that lack it
	Example string `json:"example"` // the most popular of them
	Line    string `json:"line"`    // the example's paragraph, if the fault is in one
}

func missing(entries []*catalog.Entry) []Phrase {
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b *catalog.Entry) int { return ByPopularity(a.Card, b.Card) })
	phrases, places := []Phrase{}, map[string]int{}
	for _, e := range entries {
		lacks := lacking(e)
		for text, line := range lacks {
			if _, seen := places[text]; !seen {
				places[text] = len(phrases)
				phrases = append(phrases, Phrase{Text: text, Example: e.Card.Name, Line: line})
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

// ByPopularity puts the most played cards first, and those without a rank last.
func ByPopularity(a, b *card.Card) int { return cmp.Compare(uint(a.Rank-1), uint(b.Rank-1)) }

// MostPlayed is the n best ranked of some cards, in the order of their names. It leaves out those with no rank.
func MostPlayed(cards []*card.Card, n uint) []*card.Card {
	ranked := slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool { return c.Rank == 0 })
	slices.SortStableFunc(ranked, ByPopularity)
	ranked = ranked[:min(n, uint(len(ranked)))]
	slices.SortFunc(ranked, func(a, b *card.Card) int { return strings.Compare(a.Name, b.Name) })
	return ranked
}

// lacking maps each thing that a card lacks to a paragraph that needs it.
func lacking(e *catalog.Entry) map[string]string {
	first, unread := errors.AsType[*oracle.Refusal](e.Refusal)
	switch {
	case e.Supported():
		return nil
	case !unread:
		return map[string]string{e.Refusal.Error(): ""}
	}
	lacks, refusedFaces := map[string]string{}, map[string]bool{}
	for _, r := range append([]*oracle.Refusal{first}, first.Others...) {
		switch {
		case !r.Parsed():
			lacks[phraseAt(r)] = r.Line
		case !refusedFaces[r.Face] || !needsEarlier(e.Card, r):
			lacks[r.Reason] = r.Line
		}
		refusedFaces[r.Face] = true
	}
	return lacks
}

// needsEarlier reports whether a paragraph that parsed may have failed only for want of an earlier one. The paragraphs of
// an instant or sorcery share all that they mention, and those of a permanent share their choices (CR 607.2d).
func needsEarlier(c *card.Card, r *oracle.Refusal) bool {
	return r.Reason == "nothing was chosen" || slices.ContainsFunc(c.Faces, func(f card.Face) bool {
		return f.Name == r.Face && (strings.Contains(f.Type, "Instant") || strings.Contains(f.Type, "Sorcery"))
	})
}

var (
	symbols   = regexp.MustCompile(`(\{[0-9wubrgcxp/]+\})+`)
	numbers   = regexp.MustCompile(`\b(\d+|two|three|four|five|six|seven|eight|nine|ten)\b`)
	clauseEnd = regexp.MustCompile(`(?s)[.,;:"—\n].*`)
)

// phraseAt names the words at which reading stopped: the first few of the clause, without the names, numbers and mana
// that differ from card to card. If the clause is at its end, they are the last few that were read.
func phraseAt(r *oracle.Refusal) string {
	const kept = 3
	general := func(text string) string {
		if r.Face != "" {
			text = strings.ReplaceAll(text, r.Face, "~")
		}
		return numbers.ReplaceAllString(symbols.ReplaceAllString(strings.ToLower(text), "{M}"), "N")
	}
	if words := strings.Fields(clauseEnd.ReplaceAllString(general(r.Words), "")); len(words) > 0 {
		return strings.Join(words[:min(len(words), kept)], " ")
	}
	read := strings.Fields(general(strings.TrimSuffix(r.Line, r.Words)))
	return "… " + strings.Join(read[max(len(read)-kept, 0):], " ") + " ▶"
}
