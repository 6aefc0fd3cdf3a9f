package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// PodSize is how many play a game of Commander against a field.
const PodSize = 4

// Field deals decks against the others in their folders, with a random or a heuristic bot at each seat. A round has as many
// games as there are decks, and in it each deck takes each seat once.
type Field struct {
	decks   []*deck.Deck
	players []game.Player
	rivals  [][]int // by deck: those of its folder and kind, in a ring that begins with it
}

// NewField refuses decks that cannot be played, as Seat does, and those that have no opponent.
func NewField(cards *catalog.Catalog, decks []*deck.Deck) (*Field, error) {
	f := &Field{decks: decks}
	var refusals []error
	for i, d := range decks {
		player, _, err := cards.Seat(d, false)
		var ring []int
		for j := range decks {
			at := (i + j) % len(decks)
			if other := decks[at]; filepath.Dir(other.Source) == filepath.Dir(d.Source) && (len(other.Commander) > 0) == (len(d.Commander) > 0) {
				ring = append(ring, at)
			}
		}
		if len(ring) == 1 && err == nil {
			err = fmt.Errorf("%s has no other deck of its kind in its folder to play against", d.Source)
		}
		f.players, f.rivals, refusals = append(f.players, player), append(f.rivals, ring), append(refusals, err)
	}
	return f, errors.Join(refusals...)
}

// Seated gives the decks of a game, by their places in the list that the field was made from.
func (f *Field) Seated(number int) []int {
	first, round := number%len(f.decks), number/len(f.decks)
	seated, others, seats := []int{first}, f.rivals[first][1:], 2
	if len(f.decks[first].Commander) > 0 {
		seats = PodSize
	}
	for len(seated) < seats {
		seated = append(seated, others[(round+len(seated)-1)%len(others)])
	}
	return seated
}

// Deal implements Dealer.
func (f *Field) Deal(number int, chance *rand.Rand) (t Table) {
	seated := f.Seated(number)
	for _, d := range seated {
		t.Players, t.Bots = append(t.Players, f.players[d]), append(t.Bots, []bot.Kind{bot.Random, bot.Heuristic}[chance.IntN(2)])
	}
	t.Commander = slices.ContainsFunc(t.Players, func(p game.Player) bool { return len(p.Commanders) > 0 })
	return t
}
