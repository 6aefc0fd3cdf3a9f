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
type Match struct {
	table  Table
	blanks [][]string
}

// NewMatch seats each deck with its bot, as Seat does. The game is Commander if any deck has a commander.
func NewMatch(cards *catalog.Catalog, decks []*deck.Deck, bots []bot.Kind) (*Match, error) {
	return newMatch(cards, decks, bots, false)
}

// NewMatchWithBlanks is NewMatch with a blank in place of each unsupported card.
func NewMatchWithBlanks(cards *catalog.Catalog, decks []*deck.Deck, bots []bot.Kind) (*Match, error) {
	return newMatch(cards, decks, bots, true)
}

func newMatch(cards *catalog.Catalog, decks []*deck.Deck, bots []bot.Kind, blanks bool) (*Match, error) {
	m := &Match{table: Table{Bots: bots}}
	var refusals []error
	for i, d := range decks {
		player, blanked, err := Seat(cards, d, blanks)
		if !slices.Contains(decks[:i], d) {
			refusals = append(refusals, err)
		}
		m.table.Players, m.blanks = append(m.table.Players, player), append(m.blanks, blanked)
		m.table.Commander = m.table.Commander || len(d.Commander) > 0
	}
	if err := errors.Join(refusals...); err != nil {
		return nil, err
	}
	if _, err := game.New(&game.Config{Players: m.table.Players}); err != nil {
		return nil, err
	}
	return m, nil
}

// ErrUnsupported is in the error for a card that was refused.
var ErrUnsupported = errors.New("is not supported")

// Seat gives the player of a deck and, if blanks are allowed, the names of the cards that are played as blanks. The
// error has a line for each card that is unknown or unsupported; such cards in the sideboard are left out of the game.
func Seat(cards *catalog.Catalog, d *deck.Deck, blanks bool) (player game.Player, blanked []string, err error) {
	if d.Main.Count() == 0 {
		return player, nil, fmt.Errorf("%s: the main deck has no cards", d.Source)
	}
	played := deck.Deck{Source: d.Source, Main: d.Main, Commander: d.Commander}
	refusals := []error{played.CheckNames(cards.Pool())}
	for _, e := range played.All() {
		if e.Card == nil {
			continue
		}
		if entry := cards.ForPlay(e.Card, blanks); !entry.Supported() {
			refusals = append(refusals, fmt.Errorf("%s: %s %w: %w", d.Where(e), e.Card.Name, ErrUnsupported, entry.Refusal))
		} else if entry.Blank {
			blanked = append(blanked, e.Card.Name)
		}
	}
	if err := errors.Join(refusals...); err != nil {
		return player, nil, err
	}
	defs := func(section deck.Section) (list []*game.Def) {
		for _, c := range section.Cards() {
			list = append(list, cards.ForPlay(c, blanks).Def)
		}
		return list
	}
	side := deck.Section{}
	for _, e := range d.Sideboard {
		if e.Card != nil && cards.ForPlay(e.Card, blanks).Supported() {
			side = append(side, e)
		}
	}
	return game.Player{Library: defs(d.Main), Commanders: defs(d.Commander), Sideboard: defs(side)}, blanked, nil
}

// CheckCompanion says what is wrong with the companion that a deck names. It says nothing of a deck that cannot be seated.
func CheckCompanion(cards *catalog.Catalog, d *deck.Deck) (problems []string) {
	if d.Companion.Count() > 1 {
		problems = append(problems, "a deck has at most one companion")
	}
	for _, c := range d.Companion.Cards() {
		player, _, err := Seat(cards, d, true)
		if entry := cards.Compile(c); err == nil && entry.Supported() {
			switch isCompanion, fits := game.CompanionFits(entry.Def, player, len(d.Commander) > 0); {
			case !isCompanion:
				problems = append(problems, c.Name+" cannot be a companion")
			case !fits:
				problems = append(problems, "the deck does not meet the condition of its companion, "+c.Name)
			}
		}
	}
	return problems
}

// Blanks names the cards that a seat plays as blanks.
func (m *Match) Blanks(seat int) []string { return m.blanks[seat] }

// Commander says whether the match is played by the rules of Commander.
func (m *Match) Commander() bool { return m.table.Commander }

// Deal gives the match's table.
func (m *Match) Deal(int, *rand.Rand) Table { return m.table }
