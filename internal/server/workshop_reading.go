package server

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// Limits on a made-up card.
const (
	maxTypedLine  = 100 // characters of any field but the text
	maxTypedText  = 4000
	maxTypedLines = 30
)

// CardReading is what became of a card that is being typed.
type CardReading struct {
	Info        CardInfo         `json:"info"`
	Problem     string           `json:"problem,omitempty"`      // with the cost, type or size; the text was then not read
	NameProblem string           `json:"name_problem,omitempty"` // why it cannot be saved under this name
	Stops       []catalog.Stop   `json:"stops,omitempty"`
	Abilities   []AbilityReading `json:"abilities,omitempty"` // beside Stops, those of the card without the refused lines
}

// AbilityReading is some card text, and what it is understood to do.
type AbilityReading struct {
	Text    string `json:"text"`
	Meaning string `json:"meaning"`
}

func init() { handle("POST /api/workshop/read", (*Server).readMadeUp, costly) }

// readMadeUp answers with the problems in its reply, since a half-typed card is no failed request.
func (s *Server) readMadeUp(_ *http.Request, in store.SavedCard) (CardReading, error) {
	var reading CardReading
	in.Card = tidyTyped(in.Card)
	if in.Card.Name == "" {
		in.Card.Name, reading.NameProblem = "Unnamed Card", "give the card a name"
	} else if err := s.checkName(in); err != nil {
		reading.NameProblem = err.Error()
	}
	printed, err := printTyped(in.Card)
	if err != nil {
		reading.Info = sketch(in.Card, err)
		reading.Problem = reading.Info.Reason
		return reading, nil
	}
	entry := catalog.Compile(printed)
	reading.Info, reading.Stops = entryInfo(entry), entry.Stops()
	meaning := entry.Meaning
	if meaning == nil {
		meaning = readablePart(printed)
	}
	if meaning != nil {
		for _, face := range meaning.Faces {
			for _, a := range face.Abilities {
				text := strings.ReplaceAll(ir.TextOf(a), "~", face.Name)
				reading.Abilities = append(reading.Abilities, AbilityReading{text, ir.Explain(a)})
			}
		}
	}
	return reading, nil
}

// paragraphOfText is a line with the modes that follow it.
var paragraphOfText = regexp.MustCompile(`.+(\n•.*)*`)

// readablePart is the meaning of the front face without its refused paragraphs, or nil. It is only ever shown.
func readablePart(printed *card.Card) *ir.Card {
	part := &card.Card{Name: printed.Name, Layout: "normal", Faces: slices.Clone(printed.Faces[:1])}
	var kept string
	for _, paragraph := range paragraphOfText.FindAllString(printed.Faces[0].Text, -1) {
		part.Faces[0].Text = kept + paragraph
		_, err := oracle.Compile(part)
		if refusal, refused := errors.AsType[*oracle.Refusal](err); !refused || refusal.Line == "" {
			kept += paragraph + "\n"
		}
	}
	part.Faces[0].Text = kept
	meaning, _ := oracle.Compile(part)
	return meaning
}

var (
	bareCost   = regexp.MustCompile(`^[\dXWUBRGC ]+$`)
	bareSymbol = regexp.MustCompile(`\d+|\w`)
	typedMode  = regexp.MustCompile(`(?m)^[*-] `)
	typedMinus = regexp.MustCompile(`(?m)^-(\d+|X):`)
	typedDash  = regexp.MustCompile(`(?m) --?( |$)`)
)

// tidyTyped gives what a keyboard makes easy its printed form: 2GG for a cost, and a hyphen or star for a dash, minus or
// bullet. A ~ stays, so that the text follows the card when it is renamed.
func tidyTyped(m card.MadeUp) card.MadeUp {
	m.Name, m.Cost, m.Loyalty = oneLine(m.Name), strings.ToUpper(oneLine(m.Cost)), oneLine(m.Loyalty)
	if bareCost.MatchString(m.Cost) {
		m.Cost = strings.ReplaceAll(bareSymbol.ReplaceAllString(m.Cost, "{$0}"), " ", "")
	}
	m.Text = typedMode.ReplaceAllString(m.Text, "• ")
	m.Text = typedMinus.ReplaceAllString(m.Text, "−$1:")
	m.Text = typedDash.ReplaceAllString(m.Text, " —$1")
	return m
}

// printTyped makes the card, if the workshop allows it.
func printTyped(m card.MadeUp) (*card.Card, error) {
	for face := &m; face != nil; face = face.Back {
		if err := checkTyped(face); err != nil {
			return nil, err
		}
	}
	printed, err := m.Card()
	if cause := errors.Unwrap(err); cause != nil {
		return nil, cause // the page shows which card it is
	}
	return printed, err
}

func checkTyped(m *card.MadeUp) error {
	switch {
	case slices.ContainsFunc([]string{m.Name, m.Cost, m.Type, m.PT, m.Loyalty}, func(field string) bool {
		return utf8.RuneCountInString(field) > maxTypedLine
	}):
		return fmt.Errorf("a name, cost, type or size is longer than the limit of %d characters", maxTypedLine)
	case len(m.Text) > maxTypedText || len(m.PrintedText()) > maxTypedText || strings.Count(m.Text, "\n") >= maxTypedLines:
		return fmt.Errorf("the text is longer than the limit of %d bytes or %d lines", maxTypedText, maxTypedLines)
	case strings.ContainsAny(m.Name, "()"):
		return errors.New("a name cannot have parentheses, since in a card's text they mark reminder text; leave them out")
	case strings.TrimSpace(m.Type) == "":
		return errors.New("give the card a type, such as Instant or Creature — Elf")
	}
	if err := m.CheckSubtypes(); err != nil {
		return err
	}
	types, _, err := mtg.ParseTypeLine(m.Type)
	if err != nil {
		return err
	}
	switch {
	case m.PT == "" && (types&mtg.Creature != 0 || strings.Contains(strings.ToLower(m.Type), "vehicle")):
		return errors.New("give the card a size, such as 2/3")
	case m.Loyalty == "" && types&mtg.Planeswalker != 0:
		return errors.New("give the planeswalker a loyalty, such as 4")
	}
	return nil
}

// sketch shows a card that cannot be made yet.
func sketch(m card.MadeUp, problem error) CardInfo {
	face := card.Face{Name: m.Name, Cost: m.Cost, Type: m.Type, Text: m.Text, Loyalty: m.Loyalty}
	if m.Name != "" && utf8.RuneCountInString(m.Name) <= maxTypedLine && len(m.Text) <= maxTypedText {
		face.Text = m.PrintedText()
	}
	face.Power, face.Toughness, _ = strings.Cut(m.PT, "/")
	return entryInfo(&catalog.Entry{Card: &card.Card{Name: m.Name, Faces: []card.Face{face}}, Refusal: problem})
}
