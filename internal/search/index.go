// Package search finds cards by queries in Scryfall's syntax.
//
// An Index holds one row for each card, in order of popularity, with its names and text already folded. A query is
// parsed into a tree of tests, and a search runs it over every row. Only "is:supported" is dear, since it compiles the
// card: it is put off until the other tests have passed and the row is needed for the page that was asked for.
package search

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Index is a list of cards made ready for searching. It is safe for concurrent use.
type Index struct {
	rows      []row
	formats   []string // those that the card data rates
	supported func(*card.Card) bool
}

// row is a card as the tests read it. Its strings are folded, with a line for each face or ability.
type row struct {
	card      *card.Card
	names     string // the full name, then the faces'
	letters   string // the names without spaces or punctuation
	types     string
	text      string // without reminder text
	fullText  string
	colors    []mtg.Colors // for each side of the card
	sizes     []size       // for each face
	manaValue float64
	rarity    int // a place in rarities, or -1
	leads     bool
	support   atomic.Uint32 // a verdict
}

// size is the numbers of a face. One that is not printed is NaN, which fails every comparison.
type size struct{ power, toughness, loyalty float64 }

// New indexes a pool, with its made-up cards first. The function says whether a card can be played, and is called only
// when a query asks.
func New(pool *card.Pool, supported func(*card.Card) bool) *Index {
	cards := pool.All()
	slices.SortStableFunc(cards, func(a, b *card.Card) int { return cmp.Compare(obscurity(a), obscurity(b)) })
	cards = slices.Concat(pool.MadeUp(), cards)
	x := &Index{rows: make([]row, len(cards)), supported: supported}
	for i, c := range cards {
		x.rows[i].fill(c)
		if i < formatSample {
			for name := range c.Legalities {
				x.addFormat(name)
			}
		}
	}
	for _, f := range deck.Formats() {
		if f.Listed {
			x.addFormat(f.Name)
		}
	}
	slices.Sort(x.formats)
	return x
}

// formatSample is how many of the most played cards are asked for the names of formats. Basic lands are among them.
const formatSample = 2000

func (x *Index) addFormat(name string) {
	if !slices.Contains(x.formats, name) {
		x.formats = append(x.formats, name)
	}
}

// obscurity orders cards by popularity. EDHREC ranks neither basic lands, which every deck wants, nor cards that
// Commander does not allow, of which those that some format rates come first.
func obscurity(c *card.Card) int {
	switch {
	case c.Rank > 0:
		return c.Rank
	case strings.HasPrefix(c.Faces[0].Type, "Basic ") && len(c.Legalities) > 0:
		return 0
	case c.Legalities == nil, len(c.Legalities) > 0:
		return math.MaxInt - 1
	}
	return math.MaxInt
}

var (
	reminder      = regexp.MustCompile(`\([^)]*\)`)
	leadingNumber = regexp.MustCompile(`^[-+]?\d*\.?\d+`)
)

func (r *row) fill(c *card.Card) {
	r.card, r.names, r.rarity = c, card.Key(c.Name), slices.Index(rarities, c.Rarity)
	r.leads = strings.Contains(c.Faces[0].Type, "Legendary") && deck.LeadsAlone(c)
	var types, texts []string
	for i, f := range c.Faces {
		if len(c.Faces) > 1 {
			r.names += "\n" + card.Key(f.Name)
		}
		types, texts = append(types, fold(f.Type)), append(texts, fold(f.Text))
		r.sizes = append(r.sizes, size{printedNumber(f.Power), printedNumber(f.Toughness), printedNumber(f.Loyalty)})
		cost, _ := mtg.ParseCost(f.Cost) // the costs of joke cards that cannot be read count as none
		switch colors := faceColors(f); {
		case i == 0:
			r.colors, r.manaValue = []mtg.Colors{colors}, float64(cost.Value())
		case c.Layout == "split": // CR 709.4
			r.colors[0] |= colors
			r.manaValue += float64(cost.Value())
		case c.Layout == "transform", c.Layout == "modal_dfc":
			r.colors = append(r.colors, colors)
		}
	}
	r.letters, r.types, r.fullText = lettersOf(r.names), strings.Join(types, "\n"), strings.Join(texts, "\n")
	if r.text = r.fullText; strings.Contains(r.text, "(") {
		r.text = reminder.ReplaceAllString(r.text, "")
	}
}

// faceColors reads the cost and the colour indicator, and the abilities that define a colour in every zone (CR 604.3).
func faceColors(f card.Face) mtg.Colors {
	for line := range strings.Lines(f.Text) {
		switch rest := strings.TrimPrefix(strings.TrimPrefix(line, f.Name), "This card"); {
		case strings.HasPrefix(line, "Devoid"), strings.HasPrefix(rest, " is colorless."):
			return 0
		case strings.HasPrefix(rest, " is all colors."):
			return mtg.AllColors
		}
	}
	indicator, _ := mtg.ColorsOfLetters(f.Indicator)
	return mtg.ColorsIn(f.Cost) | indicator
}

// printedNumber counts * and X as zero.
func printedNumber(text string) float64 {
	if text == "" {
		return math.NaN()
	}
	n, _ := strconv.ParseFloat(leadingNumber.FindString(text), 64)
	return n
}

var plainMarks = strings.NewReplacer("−", "-", "—", "-", "–", "-", "’", "'", "‘", "'")

// fold is lower case with the dashes and apostrophes that a keyboard has.
func fold(text string) string { return plainMarks.Replace(strings.ToLower(text)) }

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}
