package deck

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var (
	// leadsAnyway is text that lets a card of another type be a commander (CR 903.3a), or makes it a creature card.
	leadsAnyway  = regexp.MustCompile(`can be your commander\.|isn't on the battlefield, it's a [^.]*creature`)
	choosesColor = regexp.MustCompile(`is your commander, choose a color before the game begins`)
	reminderText = regexp.MustCompile(` ?\([^)]*\)`)
)

func checkCommanders(d *Deck) []string {
	leaders := d.Commander.Cards()
	switch {
	case len(d.Commander) == 0:
		return []string{`the deck has no commander; list it under "Commander"`}
	case len(leaders) < d.Commander.Count():
		return nil // nothing can be said of an unknown one
	case len(leaders) > 2:
		return []string{fmt.Sprintf("the deck has %d commanders, and the most is two", len(leaders))}
	}
	var problems []string
	if !canLead(d.Commander) {
		problem := leaders[0].Name + " cannot be a commander"
		if len(leaders) == 2 {
			problem = leaders[0].Name + " and " + leaders[1].Name + " cannot be commanders together"
		}
		problems = append(problems, problem)
	}
	var identity, needed mtg.Colors
	choices := 0 // CR 903.4b
	for _, c := range leaders {
		identity |= c.Identity
		if choosesColor.MatchString(c.Faces[0].Text) {
			choices++
		}
	}
	var outside []string
	for _, e := range slices.Concat(d.Main, d.Companion).Distinct() {
		if e.Card != nil && e.Card.Identity&^identity != 0 { // CR 903.5c, 903.11a
			needed |= e.Card.Identity &^ identity
			outside = append(outside, fmt.Sprintf("%s is outside the commander's colour identity (%v)", e.Card.Name, identity))
		}
	}
	if needed.Count() > choices {
		problems = append(problems, outside...)
	}
	return problems
}

// canLead reports whether these cards, all known, can be a deck's commanders.
func canLead(s Section) bool {
	switch cards := s.Cards(); {
	case len(cards) != s.Count():
		return false
	case len(cards) == 1:
		return LeadsAlone(cards[0])
	case len(cards) == 2:
		return leadsWith(cards[0], cards[1]) || leadsWith(cards[1], cards[0])
	}
	return false
}

// LeadsAlone reports whether a card can be the only commander of a deck (CR 903.3).
func LeadsAlone(c *card.Card) bool {
	front := c.Faces[0]
	return hasTypes(c, "Legendary") && (hasTypes(c, "Creature") || hasTypes(c, "Vehicle") ||
		hasTypes(c, "Spacecraft") && front.Power != "" || leadsAnyway.MatchString(front.Text))
}

// leadsWith reports whether a partner ability of the first card admits the second (CR 702.124).
func leadsWith(c, other *card.Card) bool {
	if !hasTypes(c, "Legendary") || !hasTypes(other, "Legendary") {
		return false
	}
	theirs := keywordLines(other)
	return slices.ContainsFunc(keywordLines(c), func(ability string) bool {
		switch {
		case ability == "partner", ability == "friends forever", strings.HasPrefix(ability, "partner-"):
			return slices.Contains(theirs, ability)
		case ability == card.Key("partner with "+other.Faces[0].Name):
			return slices.Contains(theirs, card.Key("partner with "+c.Faces[0].Name))
		case ability == "choose a background":
			return hasTypes(other, "Background")
		}
		return ability == "doctor's companion" && strings.HasSuffix(other.Faces[0].Type, "Creature — Time Lord Doctor")
	})
}

// keywordLines are the lines of the front face, folded and without reminder text.
func keywordLines(c *card.Card) []string {
	var lines []string
	for text := range strings.Lines(reminderText.ReplaceAllString(c.Faces[0].Text, "")) {
		lines = append(lines, card.Key(text))
	}
	return lines
}
