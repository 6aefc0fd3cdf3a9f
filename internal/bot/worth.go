package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The scale on which everything is weighed. It is in whole numbers, so that games are the same on every processor.
const (
	cardWorth      = 110 // an unknown card in hand
	permanentWorth = 150 // an unknown permanent
	loyaltyWorth   = 30
	manaWorth      = 8
	trifle         = 10 // a gain that is not worth acting for
	gameWorth      = 10_000

	// maxAmount caps the numbers read from the game, so that products of them cannot overflow.
	maxAmount = 1000
)

func capped(n int) int { return max(-maxAmount, min(n, maxAmount)) }

var lifeTable = func() (table [maxAmount + 1]int) {
	for life := 1; life <= maxAmount; life++ {
		table[life] = table[life-1] + 8 + 180/life
	}
	return table
}()

// lifeWorth values a life total. Each point counts for more as it runs low.
func lifeWorth(life int) int {
	if life <= 0 {
		return -gameWorth
	}
	return lifeTable[capped(life)]
}

// lifeGain is what the bot gains if a player's life changes by n.
func (h *heuristic) lifeGain(s game.Seat, n int) int {
	life := h.g.Life(s)
	return h.side(s) * (lifeWorth(life+n) - lifeWorth(life))
}

// keywordWorths give each keyword a flat worth and one for each point of power.
var keywordWorths = []struct {
	keywords       game.Keywords
	flat, perPower int
}{
	{game.Flying | game.Shadow | game.Horsemanship, 10, 15},
	{game.DoubleStrike, 10, 30},
	{game.FirstStrike, 5, 8},
	{game.Lifelink | game.Infect, 5, 10},
	{game.Menace | game.Trample, 0, 6},
	{game.Deathtouch, 45, 0},
	{game.Indestructible, 40, 10},
	{game.Hexproof | game.Shroud, 20, 4},
	{game.Vigilance | game.Reach, 10, 2},
	{game.Defender, 0, -25},
}

func bodyWorth(power, toughness int, keywords game.Keywords) int {
	power = max(capped(power), 0)
	worth := 40 + 35*power + 20*max(capped(toughness), 0)
	if keywords != 0 {
		for _, k := range keywordWorths {
			if keywords&k.keywords != 0 {
				worth += k.flat + k.perPower*power
			}
		}
	}
	return worth
}

// faceWorth is what a face is worth once it has been played.
func (h *heuristic) faceWorth(face *game.Traits, p *profile, s game.Seat) int {
	switch {
	case face.Types&mtg.Creature != 0:
		return bodyWorth(face.Power+p.counters, face.Toughness+p.counters, face.Keywords) + p.lasting
	case face.Types&mtg.Land != 0 && p.mana != 0:
		return h.landWorth(s)
	case face.Types&mtg.Land != 0:
		return 30
	case face.Types&mtg.Planeswalker != 0:
		return permanentWorth + loyaltyWorth*face.Loyalty
	case face.Types&mtg.PermanentTypes != 0:
		return 30 + 30*capped(face.ManaValue) + p.lasting/4
	}
	return 50 + 30*capped(face.ManaValue)
}

func (h *heuristic) landWorth(s game.Seat) int { return 60 + 400/(h.lands[s]+1) }

// worth is what a permanent is worth to its controller.
func (h *heuristic) worth(o *game.Object) int {
	switch {
	case !h.known(o):
		return permanentWorth
	case isType(o, mtg.Creature):
		return h.fighter(o).worth
	case isType(o, mtg.Planeswalker) && o.Zone() == mtg.Battlefield:
		return permanentWorth + loyaltyWorth*capped(o.Counters(mtg.Loyalty))
	}
	return h.faceWorth(o.Traits(), h.profile(o), o.Controller())
}

// desire is what a card is worth in its owner's hand.
func (h *heuristic) desire(o *game.Object) int {
	if !h.known(o) {
		return cardWorth
	}
	t, p, lands := o.Traits(), h.profile(o), h.lands[o.Owner()]
	if o.Owner() == h.me {
		lands += h.handLands
	}
	if t.Types&mtg.Land == 0 {
		outOfReach := max(capped(t.ManaValue)-lands-1, 0)
		desire := max(75+(h.faceWorth(t, p, o.Owner())+p.once)/4-30*outOfReach, 30)
		if p.findsLand {
			return max(desire, landDesire(lands))
		}
		return desire
	}
	if o.Owner() == h.me && o.Zone() == mtg.Hand {
		lands--
	}
	return landDesire(lands) + h.newColors(p.mana)*5
}

// landDesire is what a land in hand is worth to a player with so many others.
func landDesire(others int) int { return max(230-35*others, 30) }

// newColors counts the types of mana among these that the bot cannot make yet.
func (h *heuristic) newColors(types mtg.ManaTypes) int {
	n := 0
	for rest := types & mtg.AnyColor; rest != 0; rest &= rest - 1 {
		if h.sources[rest.Index()] == 0 {
			n++
		}
	}
	return n
}

// worthIn is what it is worth to have an object in a zone; in a library, on top of it or not.
func (h *heuristic) worthIn(o *game.Object, zone mtg.Zones, onTop bool) int {
	switch {
	case zone == mtg.Battlefield:
		return h.worth(o)
	case zone == mtg.Stack && o.IsAbility():
		return cardWorth / 2
	case zone == mtg.Stack:
		return h.worth(o) + h.profile(o).once
	case o.IsToken():
		return 0
	case zone == mtg.Hand, zone == mtg.Command:
		return h.desire(o)
	case zone == mtg.Graveyard:
		return 2 + h.profile(o).buried
	case zone == mtg.Library && onTop && h.known(o):
		// It takes the place of a card that might be the land that is needed.
		short := 0
		if o.Owner() == h.me && !isType(o, mtg.Land) {
			short = 25 * max(3-h.lands[h.me]-h.handLands, 0)
		}
		return (h.desire(o)-cardWorth-short)/2 + 5
	}
	return 0
}
