package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// ForPlay gives the entry with which a card goes into a game. If the card is refused and the player has chosen blanks,
// that is a blank: the card's name, cost, types and size, and no text. Whoever plays one must say so in every result.
// A card that cannot be a blank either, such as a plane, stays refused.
func (c *Catalog) ForPlay(printed *card.Card, blanks bool) *Entry {
	whole := c.Compile(printed)
	if whole.Supported() || !blanks {
		return whole
	}
	entry, _ := c.blanks.LoadOrStore(printed, sync.OnceValue(func() *Entry { return blank(printed) }))
	return entry.(func() *Entry)()
}

func blank(printed *card.Card) *Entry {
	bare := *printed
	bare.Faces = nil
	for _, f := range printed.Faces {
		bare.Faces = append(bare.Faces, blankFace(f))
	}
	if !slices.Contains(twoSided, bare.Layout) && len(bare.Faces) > 0 {
		bare.Layout, bare.Faces = "normal", bare.Faces[:1]
	}
	entry := Compile(&bare)
	if !entry.Supported() {
		return &Entry{Card: printed, Refusal: fmt.Errorf("%w, so it cannot be a blank either", entry.Refusal)}
	}
	entry.Blank, entry.Def.Blank = true, true
	return entry
}

// twoSided are the layouts whose second face can matter with no text. Without text, nothing flips, melds or prepares a card.
var twoSided = []string{"split", "adventure", "transform", "modal_dfc"}

// textualSubtypes have rules that cannot work without text, such as an Aura's need for an enchant ability (CR 303.4a).
var textualSubtypes = []string{"Aura", "Room", "Saga", "Class", "Case"}

var fixedPart = regexp.MustCompile(`^-?\d+|\d+$`)

func blankFace(f card.Face) card.Face {
	words := slices.DeleteFunc(strings.Fields(f.Type), func(word string) bool { return slices.Contains(textualSubtypes, word) })
	return card.Face{
		Name: f.Name, Cost: f.Cost, Type: strings.TrimSuffix(strings.Join(words, " "), " —"), Indicator: f.Indicator,
		Power: fixed(f.Power), Toughness: fixed(f.Toughness), Loyalty: fixed(f.Loyalty), Defense: fixed(f.Defense),
	}
}

// fixed is a printed number with 0 for the part that text would define (CR 208.2a).
func fixed(printed string) string {
	if number := fixedPart.FindString(printed); number != "" || printed == "" {
		return number
	}
	return "0"
}
