package server

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// A trial deck has so many copies of its card that 19 opening hands in 20 hold one.
const (
	trialCopies = 13
	trialOthers = 6 // different starter cards, in pairs
	trialLands  = 16
)

// TrialDeck is a deck that was built around a made-up card.
type TrialDeck struct {
	ID string `json:"id"`
}

func init() { handle("POST /api/workshop/cards/{id}/trial", (*Server).buildTrial, costly) }

// buildTrial stores the deck, unless an earlier trial left the very same one.
func (s *Server) buildTrial(r *http.Request, _ none) (TrialDeck, error) {
	saved, err := s.findMadeUp(r.PathValue("id"))
	if err != nil {
		return TrialDeck{}, err
	}
	if err := s.checkName(saved); err != nil {
		return TrialDeck{}, err
	}
	entry, err := s.Cards().Find(saved.Card.Name)
	if err != nil {
		return TrialDeck{}, err
	} else if !entry.Supported() {
		return TrialDeck{}, fmt.Errorf("the card cannot be played: %w", entry.Refusal)
	}
	d := &savedDeck{Deck: store.Deck{Format: "limited"}, list: &deck.Deck{Main: trialList(entry.Card)}}
	d.rename("Trial of " + entry.Card.Name)
	rows, err := s.store.Decks(string(visitor(r)))
	if err != nil {
		return TrialDeck{}, err
	}
	for _, row := range rows {
		if old, err := s.decodeDeck(row); err == nil && slices.Equal(old.lines(), d.lines()) {
			return TrialDeck{old.id}, nil
		}
	}
	err = s.addDeck(visitor(r), d)
	return TrialDeck{d.id}, err
}

// trialList gives a card the starter cards of its colours whose types its text mentions most, and lands for them all.
func trialList(c *card.Card) deck.Section {
	var spells []*card.Card
	basics := map[mtg.Colors]*card.Card{}
	for _, other := range card.NewPool().All() {
		if strings.Contains(other.Faces[0].Type, "Basic") {
			basics[other.Identity] = other
		} else if !strings.Contains(other.Faces[0].Type, "Land") {
			spells = append(spells, other)
		}
	}
	front := c.Faces[0]
	text := strings.ToLower(front.Text)
	mentions := func(other *card.Card) (n int) {
		for word := range strings.FieldsSeq(strings.ToLower(other.Faces[0].Type)) {
			if word != "—" && strings.Contains(text, word) {
				n++
			}
		}
		return n
	}
	slices.SortStableFunc(spells, func(a, b *card.Card) int { return cmp.Or(mentions(b)-mentions(a), starterValue(a)-starterValue(b)) })
	colors := c.Identity
	for _, other := range spells {
		colors = cmp.Or(colors, other.Identity)
	}
	spells = slices.DeleteFunc(spells, func(other *card.Card) bool { return other.Identity&^colors != 0 })

	list := deck.Section{{Count: trialCopies, Name: c.Name, Card: c}}
	for _, other := range spells[:min(trialOthers, len(spells))] {
		list = append(list, deck.Entry{Count: 2, Name: other.Name, Card: other})
	}
	var lands []*card.Card
	for rest := colors; rest != 0; rest &= rest - 1 {
		lands = append(lands, basics[rest&-rest])
	}
	if strings.Contains(front.Cost+front.Text, "{C}") {
		lands = append(lands, basics[0])
	}
	for i := range trialLands {
		land := lands[i%len(lands)]
		list = append(list, deck.Entry{Count: 1, Name: land.Name, Card: land})
	}
	return list
}

func starterValue(c *card.Card) int {
	cost, _ := mtg.ParseCost(c.Faces[0].Cost) // starter cards are well formed
	return cost.Value()
}
