package table

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/scenario"
)

// deal is all that decides a game, apart from its moves.
type deal struct {
	Seats    []dealtSeat `json:"seats"`
	First    game.Seat   `json:"first"`
	Seed     uint64      `json:"seed,string"`
	Key      []byte      `json:"key,omitempty"` // a game.Config's, unless the match has a Seed
	Blanks   []string    `json:"blanks,omitempty"`
	Scenario *Staging    `json:"scenario,omitempty"` // in place of the seats' cards

	cards     map[string]*card.Card // of the seats, by name
	recording *scenario.Recording   // of Scenario
}

type dealtSeat struct {
	Name       string   `json:"name"`
	Bot        string   `json:"bot,omitempty"`
	Library    []string `json:"library,omitempty"`
	Commanders []string `json:"commanders,omitempty"`
	Sideboard  []string `json:"sideboard,omitempty"`
}

// newGame makes the game, and calls prepare before anything happens in it.
func (d *deal) newGame(cards *catalog.Catalog, prepare func(*game.Game)) (*game.Game, error) {
	if d.Scenario != nil {
		return d.recording.Position(d.Scenario.Steps, prepare)
	}
	cfg := &game.Config{First: d.First, Seed: d.Seed, Key: d.Key, CardNamed: cards.Named}
	for _, seat := range d.Seats {
		all, err := d.defs(cards, slices.Concat(seat.Library, seat.Commanders, seat.Sideboard))
		if err != nil {
			return nil, err
		}
		n, m := len(seat.Library), len(all)-len(seat.Sideboard)
		cfg.Players = append(cfg.Players, game.Player{
			Name: seat.Name, Library: all[:n:n], Commanders: all[n:m:m], Sideboard: all[m:], Manual: seat.Bot == "",
		})
		cfg.Commander = cfg.Commander || len(seat.Commanders) > 0
	}
	g, err := game.New(cfg)
	if err == nil {
		prepare(g)
	}
	return g, err
}

func (d *deal) defs(cards *catalog.Catalog, names []string) (list []*game.Def, _ error) {
	for _, name := range names {
		printed := d.cards[name]
		if printed == nil {
			return nil, fmt.Errorf("the text of %s is missing", name)
		}
		entry := cards.ForPlay(printed, slices.Contains(d.Blanks, name))
		if entry.Refusal != nil {
			return nil, fmt.Errorf("%s is not supported: %w", name, entry.Refusal)
		}
		list = append(list, entry.Def)
	}
	return list, nil
}
