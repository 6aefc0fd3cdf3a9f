package lab

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Kind is the question that a run answers.
type Kind string

// The kinds of run.
const (
	Sim      Kind = "sim"      // the decks play each other
	Gauntlet Kind = "gauntlet" // one deck plays each deck of the field
	Compare  Kind = "compare"  // two decks play the same games against the field
	Goldfish Kind = "goldfish" // one deck plays an opponent who does nothing
)

// The limits of a plan.
const (
	MaxGames = 1 << 30 // in all
	MaxField = 1000
)

// Plan says which games to play.
type Plan struct {
	Kind  Kind
	Decks []*deck.Deck // those that are reported on, each by the name of its Source
	Field []Rival
	// Bots has one bot for all seats, or one for each deck of a Sim, or else one for the deck and one for the field.
	Bots   []bot.Kind
	Blanks bool // unsupported cards are played without their text
	ByCard bool

	Seed  uint64
	Games int // of each deck, against each rival
	First int // of a Sim: the number of the first game
}

// Rival is a deck of the field.
type Rival struct {
	Name   string
	Deck   *deck.Deck
	Weight float64 // its share of the field, in any unit; more than 0
}

func (p *Plan) check() error {
	decks, bots := 1, 2
	switch p.Kind {
	case Sim:
		decks = max(2, min(len(p.Decks), game.MaxPlayers))
		bots = decks
	case Compare:
		decks = 2
	case Goldfish:
		bots = 1
	case Gauntlet:
	default:
		return fmt.Errorf("no kind of run is called %q; the kinds are sim, gauntlet, compare and goldfish", p.Kind)
	}
	switch fielded := p.Kind == Gauntlet || p.Kind == Compare; {
	case len(p.Decks) != decks && p.Kind == Sim:
		return fmt.Errorf("a sim takes from 2 to %d decks", game.MaxPlayers)
	case len(p.Decks) != decks:
		return fmt.Errorf("a %s takes %s", p.Kind, []string{1: "one deck", 2: "two decks"}[decks])
	case len(p.Bots) != 1 && len(p.Bots) != bots:
		return fmt.Errorf("%d bots are named, and this %s has %d places for one", len(p.Bots), p.Kind, bots)
	case fielded && (len(p.Field) == 0 || len(p.Field) > MaxField):
		return fmt.Errorf("a field has from 1 to %d decks; this has %d", MaxField, len(p.Field))
	case !fielded && len(p.Field) > 0:
		return fmt.Errorf("a %s has no field", p.Kind)
	case p.Games < 1 || p.Games > MaxGames/p.round():
		return fmt.Errorf("the number of games must be from 1 to %d", MaxGames/p.round())
	}
	return p.checkField()
}

// maxWeight keeps sums of weights finite.
const maxWeight = 1e12

func (p *Plan) checkField() error {
	first := p.Decks[0]
	unlike := func(d *deck.Deck) error {
		if p.Kind == Sim || (len(d.Commander) > 0) == (len(first.Commander) > 0) {
			return nil
		}
		return fmt.Errorf("of %s and %s, only one has a commander; choose decks of one kind", first.Source, d.Source)
	}
	problems := []error{unlike(p.Decks[len(p.Decks)-1])}
	for _, rival := range p.Field {
		if problems = append(problems, unlike(rival.Deck)); !(rival.Weight > 0 && rival.Weight <= maxWeight) {
			problems = append(problems, fmt.Errorf("the weight of %s must be more than 0, and at most %.0f", rival.Name, maxWeight))
		}
	}
	return errors.Join(problems...)
}

// round is how many games it takes for each deck to meet each rival once.
func (p *Plan) round() int {
	if len(p.Field) == 0 {
		return 1
	}
	return len(p.Decks) * len(p.Field)
}

// botAt is the bot of a seat.
func (p *Plan) botAt(seat int) bot.Kind { return p.Bots[min(seat, len(p.Bots)-1)] }
