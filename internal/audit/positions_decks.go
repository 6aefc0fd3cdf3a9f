package audit

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// holds says whether a card is anywhere in a deck.
func holds(deck game.Player, def *game.Def) bool {
	return slices.Contains(deck.Library, def) || slices.Contains(deck.Commanders, def) || slices.Contains(deck.Sideboard, def)
}

// addCompany adds what a guess from the card's meaning misses, and its own decks provide: some cards of a deck that plays it,
// and for the opponents some of any other. Commanders come too, and at times a third player.
func (p *position) addCompany(decks []game.Player) {
	own := slices.DeleteFunc(slices.Clone(decks), func(d game.Player) bool { return !holds(d, p.subject) })
	if p.chance(15) {
		p.life = append(p.life, 20)
		for range 20 {
			p.place(p.runs.source(), 2, mtg.Library)
		}
	}
	for s := range game.Seat(len(p.life)) {
		deck := oneOf(p.rng, decks)
		if s == 0 {
			deck = oneOf(p.rng, own)
		}
		for _, def := range deck.Commanders {
			p.place(def, s, mtg.Command)
		}
		for _, def := range deck.Sideboard {
			p.place(def, s, mtg.Outside)
		}
		for _, zone := range []mtg.Zones{mtg.Battlefield, mtg.Hand, mtg.Graveyard, mtg.Library, mtg.Library} {
			for range p.rng.IntN(8) {
				def := oneOf(p.rng, deck.Library)
				if zone == mtg.Library {
					p.placements = slices.Insert(p.placements, 0, game.Placement{Def: def, Owner: s, Zone: zone})
				} else if zone != mtg.Battlefield || def.Faces()[0].Types&mtg.PermanentTypes != 0 {
					p.place(def, s, zone)
				}
			}
		}
	}
}
