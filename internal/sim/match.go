package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Match deals the same table every time.
type Match struct{ table Table }

// NewMatch seats each deck with its bot. The game is Commander if any deck has a commander. The error has a line for each
// card that is unknown or unsupported; sideboards are not played, and may hold such cards.
func NewMatch(cards *catalog.Catalog, decks []*deck.Deck, bots []bot.Kind) (*Match, error) {
	table := Table{Bots: bots}
	var refusals []error
	for i, d := range decks {
		if !slices.Contains(decks[:i], d) {
			refusals = append(refusals, refuse(cards, d)...)
		}
		table.Commander = table.Commander || len(d.Commander) > 0
	}
	if len(refusals) > 0 {
		return nil, errors.Join(refusals...)
	}
	for _, d := range decks {
		table.Players = append(table.Players, game.Player{Library: defs(cards, d.Main), Commanders: defs(cards, d.Commander)})
	}
	if _, err := game.New(&game.Config{Players: table.Players}); err != nil {
		return nil, err
	}
	return &Match{table}, nil
}

func refuse(cards *catalog.Catalog, d *deck.Deck) (refusals []error) {
	if d.Main.Count() == 0 {
		return []error{fmt.Errorf("%s: the main deck has no cards", d.Source)}
	}
	played := deck.Deck{Source: d.Source, Main: d.Main, Commander: d.Commander}
	if err := played.CheckNames(cards.Pool()); err != nil {
		refusals = append(refusals, err)
	}
	for _, e := range played.All() {
		if e.Card == nil {
			continue
		}
		if why := cards.Compile(e.Card).Refusal; why != nil {
			refusals = append(refusals, fmt.Errorf("%s: %s is not supported: %w", d.Where(e), e.Card.Name, why))
		}
	}
	return refusals
}

func defs(cards *catalog.Catalog, section deck.Section) (list []*game.Def) {
	for _, c := range section.Cards() {
		list = append(list, cards.Compile(c).Def)
	}
	return list
}

// Commander says whether the match is played by the rules of Commander.
func (m *Match) Commander() bool { return m.table.Commander }

// Deal gives the match's table.
func (m *Match) Deal(int, *rand.Rand) Table { return m.table }
