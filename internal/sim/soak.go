package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A soak deck is small and has its cards in pairs, so that each is drawn, cast, and meets its twin.
const (
	soakSize     = 40
	soakSpells   = 12
	soakNonbasic = 3
	soakCopies   = 2

	soakPatience = 100

	// maxDraws bounds the search for one card that fits.
	maxDraws = 300
)

// Soak deals random decks. It compiles only the cards that it draws, so that one game is quick to play again.
type Soak struct {
	// Around, if not empty, is the supported cards that the decks are built around, two to a game and in turn.
	Around []*catalog.Entry

	cards                       *catalog.Catalog
	all, spells, lands, legends []*card.Card
	basics                      map[mtg.Colors]*game.Def
}

// NewSoak deals from every supported card of the catalog's pool.
func NewSoak(cards *catalog.Catalog) (*Soak, error) {
	s := &Soak{cards: cards, all: cards.Pool().All(), basics: map[mtg.Colors]*game.Def{}}
	for _, c := range s.all {
		if hasType(c, "Land") {
			s.lands = append(s.lands, c)
			continue
		}
		if s.spells = append(s.spells, c); hasType(c, "Legendary") && hasType(c, "Creature") {
			s.legends = append(s.legends, c)
		}
	}
	for _, c := range card.NewPool().All() {
		if hasType(c, "Basic") {
			entry := cards.Compile(c)
			if entry.Refusal != nil {
				return nil, fmt.Errorf("%s is not supported: %w", c.Name, entry.Refusal)
			}
			s.basics[c.Identity] = entry.Def
		}
	}
	return s, nil
}

func hasType(c *card.Card, word string) bool { return strings.Contains(c.Faces[0].Type, word) }

// Deal seats two players, or one time in eight three or four, who play Commander half of the time.
func (s *Soak) Deal(number int, chance *rand.Rand) Table {
	table := Table{Patience: soakPatience}
	players := 2
	if chance.IntN(8) == 0 {
		players, table.Commander = 3+chance.IntN(2), chance.IntN(2) == 0
	}
	for seat := range players {
		kind := bot.Random
		if chance.IntN(5) == 0 {
			kind = bot.Heuristic
		}
		table.Bots, table.Players = append(table.Bots, kind), append(table.Players, s.deck(chance, s.Featured(number, seat), table.Commander))
	}
	return table
}

// Featured is the card of Around that a seat's deck is built around in a game, or nil. Those of the first two seats are
// all of Around that the game depends on.
func (s *Soak) Featured(number, seat int) *catalog.Entry {
	if len(s.Around) == 0 {
		return nil
	}
	return s.Around[(2*number+seat%2)%len(s.Around)]
}

// deck is built around one card: the first, or else any of any colours, which makes every card eligible.
func (s *Soak) deck(chance *rand.Rand, first *catalog.Entry, commander bool) (p game.Player) {
	var colors mtg.Colors
	if first == nil {
		first = s.draw(chance, s.all, mtg.AllColors)
	}
	if first != nil {
		colors, p.Library = first.Card.Identity, slices.Repeat([]*game.Def{first.Def}, soakCopies)
	}
	for want := 1 + chance.IntN(2); colors.Count() < want; {
		colors |= 1 << chance.IntN(mtg.AllColors.Count())
	}
	for range soakSpells - 1 {
		if e := s.draw(chance, s.spells, colors); e != nil {
			p.Library = append(p.Library, slices.Repeat([]*game.Def{e.Def}, soakCopies)...)
		}
	}
	colorless := slices.ContainsFunc(p.Library, needsColorless)
	for range soakNonbasic {
		if e := s.draw(chance, s.lands, colors); e != nil {
			p.Library = append(p.Library, e.Def)
		}
	}
	if colorless {
		p.Library = append(p.Library, s.basics[0], s.basics[0])
	}
	for rest := colors; len(p.Library) < soakSize; rest &= rest - 1 {
		if rest == 0 {
			rest = colors
		}
		p.Library = append(p.Library, s.basics[rest&-rest])
	}
	if commander {
		if e := s.draw(chance, s.legends, colors); e != nil {
			p.Commanders = []*game.Def{e.Def}
		}
	}
	return p
}

func needsColorless(def *game.Def) bool {
	return slices.ContainsFunc(def.Faces()[0].Cost, func(s mtg.Symbol) bool { return s.Types == mtg.ManaC })
}

// draw finds a supported card within these colours, or returns nil.
func (s *Soak) draw(chance *rand.Rand, from []*card.Card, colors mtg.Colors) *catalog.Entry {
	for range min(maxDraws, 10*len(from)) {
		if c := from[chance.IntN(len(from))]; c.Identity&^colors == 0 {
			if e := s.cards.Compile(c); e.Refusal == nil {
				return e
			}
		}
	}
	return nil
}
