package card

import (
	"fmt"
	"slices"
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
		if word := unknownSubtype(subtypeWords(face.Type)); word != "" {
			return fmt.Errorf("%q in the type line %q is not a subtype of any tournament card", word, face.Type)
		}
	}
	return nil
}

// CheckSubtypes fails if a face has a subtype that is not known yet. A process that outlives the card calls it before
// Card, which would teach the word, half typed or not, to every card that is read later.
func (m MadeUp) CheckSubtypes() error {
	for face := &m; face != nil; face = face.Back {
		words := strings.Fields(strings.ReplaceAll(face.Type, "—", " — "))
		dash := slices.IndexFunc(words, func(word string) bool { return strings.Trim(word, "—–-") == "" })
		if dash < 0 {
			continue
		}
		if word := unknownSubtype(words[dash+1:]); word != "" {
			return fmt.Errorf("no real card has the subtype %q; choose one that exists", word)
		}
	}
	return nil
}

// unknownSubtype is the first of the words that is no subtype, alone or with the next, or else "".
func unknownSubtype(words []string) string {
	for i := 0; i < len(words); i++ {
		if _, ok := mtg.LookupSubtype(strings.Join(words[i:min(i+2, len(words))], " ")); ok {
			i++
		} else if _, ok := mtg.LookupSubtype(words[i]); !ok {
			return words[i]
		}
	}
	return ""
}
