package card

import (
	"fmt"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// teaches reports whether the card's subtypes are real ones. Those of joke cards and planes include words such as
// "You" and "The", which would change how every other card is read.
func (c *Card) teaches() bool { return c.standing() <= unrated }

func subtypeWords(typeLine string) []string {
	_, subtypes, _ := strings.Cut(typeLine, "—")
	return strings.Fields(subtypes)
}

// teachingLines picks a few type lines that between them show every real subtype of the cards. Lines with one card
// type come first, since a new word on an artifact creature could belong to either.
func teachingLines(cards []*Card) []string {
	var plain, mixed []string
	seenLines := map[string]bool{}
	for _, c := range cards {
		for _, face := range c.Faces {
			if seenLines[face.Type] || !c.teaches() {
				continue
			}
			seenLines[face.Type] = true
			before, _, _ := strings.Cut(face.Type, "—")
			switch types, _, err := mtg.ParseTypeLine(before); {
			case err != nil:
			case len((types & mtg.CardTypes).Words()) == 1:
				plain = append(plain, face.Type)
			default:
				mixed = append(mixed, face.Type)
			}
		}
	}
	var lines []string
	seenWords := map[string]bool{}
	for _, line := range append(plain, mixed...) {
		known := len(seenWords)
		for _, word := range subtypeWords(line) {
			seenWords[word] = true
		}
		if len(seenWords) > known {
			lines = append(lines, line)
		}
	}
	return lines
}

func learnSubtypes(typeLines []string) {
	for _, line := range typeLines {
		_, _, _ = mtg.ParseTypeLine(line) // a line that cannot be read is reported when its card is compiled
	}
}

// CheckSubtypes fails for a joke card, plane or token with a subtype that no real card has. Call it before
// mtg.ParseTypeLine, which would learn the word.
func (c *Card) CheckSubtypes() error {
	if c.teaches() {
		return nil
	}
	for _, face := range c.Faces {
		words := subtypeWords(face.Type)
		for i := 0; i < len(words); i++ {
			if _, ok := mtg.LookupSubtype(strings.Join(words[i:min(i+2, len(words))], " ")); ok {
				i++
			} else if _, ok := mtg.LookupSubtype(words[i]); !ok {
				return fmt.Errorf("%q in the type line %q is not a subtype of any tournament card", words[i], face.Type)
			}
		}
	}
	return nil
}
