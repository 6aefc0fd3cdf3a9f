package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	maxName  = 30 // characters
	maxTitle = 60
	maxClock = 180 // minutes
)

// Rules are what a table's host chose on opening it. They never change.
type Rules struct {
	Title  string `json:"title,omitempty"`
	Listed bool   `json:"listed,omitempty"`        // in the lobby; otherwise only its link leads to it
	Format string `json:"format,omitempty"`        // "casual" if left out
	BestOf int    `json:"best_of,omitempty"`       // 1 or 3; 1 if left out
	Clock  int    `json:"clock_minutes,omitempty"` // each player's time for the match; none if left out
	Blanks bool   `json:"blanks,omitempty"`        // unsupported cards are played as blanks
}

// complete checks the rules, and fills in what was left out.
func (r *Rules) complete(host string) error {
	format, err := deck.FormatNamed(cmp.Or(r.Format, "casual"))
	if err != nil {
		return err
	}
	r.Format, r.BestOf = format.Name, cmp.Or(r.BestOf, 1)
	if err := table.CheckBestOf(r.BestOf); err != nil {
		return err
	}
	if r.Clock < 0 || r.Clock > maxClock {
		return fmt.Errorf("a clock has from 1 to %d minutes, not %d", maxClock, r.Clock)
	}
	r.Title, err = line("a table's name", cmp.Or(strings.TrimSpace(r.Title), host+"'s table"), maxTitle)
	return err
}

// line makes one line of what was typed, without the characters that would reorder the text around it.
func line(what, typed string, most int) (string, error) {
	text := strings.Join(strings.FieldsFunc(typed, func(c rune) bool {
		return unicode.IsSpace(c) || unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)
	}), " ")
	if n := utf8.RuneCountInString(text); n > most {
		return "", fmt.Errorf("%s has at most %d characters, and this has %d", what, most, n)
	}
	if !strings.ContainsFunc(text, unicode.IsGraphic) {
		return "", fmt.Errorf("%s cannot be empty", what)
	}
	return text, nil
}

// checkedDeck loads a deck that may be played here, and says whether the card data leaves the legality of some of it open.
// An error names cards, so it is for the deck's owner alone.
func (r *Room) checkedDeck(owner Browser, id string) (d *deck.Deck, unrated bool, err error) {
	if d, err = r.lobby.Deck(owner, id); err != nil {
		return nil, false, err
	}
	if err := table.CheckDeck(d); err != nil {
		return nil, false, err
	}
	format, err := deck.FormatNamed(r.Rules.Format)
	if err != nil {
		return nil, false, err
	}
	problems, open := format.Check(d)
	if len(problems) > 0 {
		const shown = 5
		if len(problems) > shown {
			problems = append(slices.Clip(problems[:shown]), fmt.Sprintf("and %d more", len(problems)-shown))
		}
		return nil, false, fmt.Errorf("%s is not legal in %s: %s", d.Source, format.Name, strings.Join(problems, "; "))
	}
	_, _, err = r.lobby.Cards().Seat(d, r.Rules.Blanks)
	return d, len(open) > 0, err
}
