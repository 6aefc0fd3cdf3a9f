package card

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// MadeUp is a card as scenarios and the starter decks write it.
type MadeUp struct {
	Name      string  `yaml:"name" json:"name"`
	Cost      string  `yaml:"cost" json:"cost,omitempty"`
	Type      string  `yaml:"type" json:"type"`
	Text      string  `yaml:"text" json:"text,omitempty"`
	PT        string  `yaml:"pt" json:"pt,omitempty"` // "2/2"
	Loyalty   string  `yaml:"loyalty" json:"loyalty,omitempty"`
	Defense   string  `yaml:"defense" json:"defense,omitempty"`
	Indicator string  `yaml:"indicator" json:"indicator,omitempty"` // colour letters, such as "UB"
	Layout    string  `yaml:"layout" json:"layout,omitempty"`       // by default "transform" with a Back, else what the type line implies
	Back      *MadeUp `yaml:"back" json:"back,omitempty"`           // the second face or half
}

// PrintedText is the text with the face's name in place of each "~".
func (m MadeUp) PrintedText() string {
	return strings.ReplaceAll(strings.TrimSpace(m.Text), "~", tidy(m.Name))
}

// Card checks the printed characteristics and makes the card. It does not read the rules text.
func (m MadeUp) Card() (*Card, error) {
	if strings.TrimSpace(m.Name) == "" || m.Back != nil && strings.TrimSpace(m.Back.Name) == "" {
		return nil, errors.New("a made-up card has no name; give each face a name")
	}
	c, sides := &Card{Layout: m.Layout}, []MadeUp{m}
	if m.Back != nil {
		if m.Back.Back != nil || m.Back.Layout != "" {
			return nil, fmt.Errorf("made-up card %q: only the front face can have a layout or a back", m.Name)
		}
		c.Layout, sides = cmp.Or(m.Layout, "transform"), append(sides, *m.Back)
	}
	var names []string
	for _, side := range sides {
		if err := side.addTo(c); err != nil {
			return nil, fmt.Errorf("made-up card %q: %w", side.Name, err)
		}
		names = append(names, tidy(side.Name))
	}
	if c.Layout == "meld" && m.Back != nil {
		c.Melded, c.Faces, names = &c.Faces[1], c.Faces[:1], names[:1]
	}
	c.Name = strings.Join(names, faceSeparator)
	if err := c.checkFaces(); err != nil {
		return nil, fmt.Errorf("made-up card %q: %w", m.Name, err)
	}
	return c, nil
}

var (
	typedDash    = regexp.MustCompile(`\s+[–-]+\s+|\s*—\s*`)
	reminderText = regexp.MustCompile(`\([^)]*\)`)
	symbolInText = regexp.MustCompile(`\{([^{}]*)\}`)
)

// addTo gives a card this face, and what follows from it for the card's layout and colour identity.
func (m MadeUp) addTo(c *Card) error {
	face := Face{
		Name: tidy(m.Name), Cost: strings.TrimSpace(m.Cost), Type: tidy(typedDash.ReplaceAllString(m.Type, " — ")),
		Text: m.PrintedText(), Loyalty: m.Loyalty, Defense: m.Defense, Indicator: strings.ToUpper(m.Indicator),
	}
	if m.PT != "" {
		power, toughness, _ := strings.Cut(m.PT, "/")
		face.Power, face.Toughness = strings.TrimSpace(power), strings.TrimSpace(toughness)
		if face.Power == "" || face.Toughness == "" {
			return fmt.Errorf("pt is %q; write power and toughness as in 2/3", m.PT)
		}
	}
	cost, err := mtg.ParseCost(face.Cost)
	if err != nil {
		return err
	}
	_, subtypes, err := mtg.ParseTypeLine(face.Type)
	if err != nil {
		return err
	}
	indicated, ok := mtg.ColorsOfLetters(face.Indicator)
	if !ok {
		return fmt.Errorf("indicator is %q; write letters from WUBRG", m.Indicator)
	}
	c.Faces = append(c.Faces, face)
	c.Layout = cmp.Or(c.Layout, impliedLayout(face.Type))

	// CR 903.4. A basic land type counts through the mana ability that it gives.
	c.Identity |= cost.Colors() | indicated
	for _, inside := range symbolInText.FindAllStringSubmatch(reminderText.ReplaceAllString(face.Text, ""), -1) {
		symbol, _ := mtg.ParseSymbol(inside[1])
		c.Identity |= symbol.Types.Colors()
	}
	for i, landType := range mtg.BasicLandTypes {
		if slices.Contains(subtypes, landType) {
			c.Identity |= mtg.White << i
		}
	}
	return nil
}

// impliedLayout is the layout of a one-faced card with this type line.
func impliedLayout(typeLine string) string {
	for _, word := range subtypeWords(strings.ToLower(typeLine)) {
		if word == "saga" || word == "class" || word == "case" {
			return word
		}
	}
	return "normal"
}

// tidy puts text on one line with single spaces.
func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }
