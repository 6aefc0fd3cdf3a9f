package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

type explainCommand struct {
	Name []string `arg:"" optional:"" help:"A card's name. With --type, the name by which the text refers to the card."`

	Type    string `help:"Explain a made-up card with this type line." placeholder:"LINE"`
	Text    string `help:"Its rules text. A line break or \\n starts a new ability."`
	Cost    string `help:"Its mana cost, such as {1}{G}."`
	PT      string `help:"Its power and toughness; 1/1 by default for a creature or Vehicle." name:"pt" placeholder:"P/T"`
	Loyalty string `help:"Its loyalty; 3 by default for a planeswalker." placeholder:"N"`

	JSON bool `help:"Print JSON."`
}

func (c *explainCommand) Validate() error {
	switch {
	case c.Type != "":
	case c.Text+c.Cost+c.PT+c.Loyalty != "":
		return errors.New("a made-up card needs --type, such as --type Instant")
	case len(c.Name) == 0:
		return errors.New("give a card's name, or --type and --text")
	}
	return nil
}

func (c *explainCommand) Run(a *app) error {
	// A made-up card needs the pool too, for the subtypes that it teaches.
	pool, err := a.pool()
	if err != nil {
		return err
	}
	printed, err := c.card(pool)
	if err != nil {
		if c.JSON {
			unknown := catalog.Entry{Card: &card.Card{Name: strings.Join(c.Name, " ")}, Refusal: err}
			return errors.Join(err, a.printJSON(unknown.Summary()))
		}
		return err
	}
	entry := catalog.Compile(printed)
	switch {
	case c.JSON:
		err = a.printJSON(entry.Summary())
	case entry.Supported():
		a.printf("%s", ir.ExplainCard(entry.Meaning))
	default:
		a.printRefusal(entry)
	}
	if err == nil && !entry.Supported() {
		return errFailed
	}
	return err
}

func (c *explainCommand) card(pool *card.Pool) (*card.Card, error) {
	name := strings.Join(c.Name, " ")
	if c.Type == "" {
		return pool.Find(name)
	}
	m := card.MadeUp{
		Name: cmp.Or(name, "Unnamed Card"), Cost: c.Cost, Type: c.Type, Text: strings.ReplaceAll(c.Text, `\n`, "\n"),
		PT: c.PT, Loyalty: c.Loyalty,
	}
	types := strings.ToLower(c.Type)
	if strings.Contains(types, "creature") || strings.Contains(types, "vehicle") {
		m.PT = cmp.Or(m.PT, "1/1")
	}
	if strings.Contains(types, "planeswalker") {
		m.Loyalty = cmp.Or(m.Loyalty, "3")
	}
	return m.Card()
}

// printRefusal shows each refused paragraph, with a mark where reading stopped.
func (a *app) printRefusal(e *catalog.Entry) {
	if _, unread := errors.AsType[*oracle.Refusal](e.Refusal); !unread {
		a.printf("%s is not supported: %v\n", e.Card.Name, e.Refusal)
		return
	}
	a.printf("%s is not supported.\n", e.Card.Name)
	for _, stop := range e.Stops() {
		line := stop.Read
		if stop.Unread != "" {
			line += "▶" + stop.Unread
		}
		a.printf("  %s\n    ✗ %s\n", strings.ReplaceAll(cmp.Or(line, stop.Face), "\n", "\n  "), stop.Reason)
	}
}
