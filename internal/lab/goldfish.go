package lab

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// solitaire follows the first seat through one game against a goldfish.
type solitaire struct {
	Solitaire
	turn int  // the deck's own
	ours bool // the deck is in that turn, or in an extra one after it
}

func (s *solitaire) stepEnded(g *game.Game, step mtg.Steps) {
	if g.Active() == 0 && !s.ours {
		s.turn++
	}
	if s.ours = g.Active() == 0; s.ours && step == mtg.End && s.turn <= EarlyTurns && s.Turns[s.turn-1].Games == 0 {
		s.Turns[s.turn-1] = EarlyTurn{Games: 1, MissedLand: oneIf(g.LandsPlayed(0) == 0), ColourTrouble: oneIf(lacksColours(g))}
	}
}

// ended takes a win that comes too late for no win.
func (s *solitaire) ended(g *game.Game, o *outcome) {
	s.Mulligans[min(g.Mulligans(0), len(s.Mulligans)-1)]++
	if o.won = o.won && s.turn <= KillTurns; o.won {
		s.Kills[max(s.turn, 1)-1]++
	} else {
		s.NoKill++
	}
}

// lacksColours says whether the first seat holds a spell that only the colours of its permanents keep it from casting. Each
// permanent that can make mana counts as one mana.
func lacksColours(g *game.Game) bool {
	var sources []mtg.ManaTypes
	for _, id := range g.Zone(mtg.Battlefield, 0) {
		if o := g.Object(id); o.Controller() == 0 {
			if types := g.CouldAdd(o); types != 0 {
				sources = append(sources, types)
			}
		}
	}
	for _, id := range g.Zone(mtg.Hand, 0) {
		if t := g.Object(id).Def().Faces()[0]; t.ManaValue <= len(sources) && !coloursMeet(t.Cost, sources) {
			return true
		}
	}
	return false
}

// coloursMeet is Hall's condition: no set of mana types is asked for by more symbols than there are sources of it.
func coloursMeet(cost mtg.Cost, sources []mtg.ManaTypes) bool {
	for set := mtg.ManaTypes(1); set <= mtg.AnyMana; set++ {
		short := 0
		for _, symbol := range cost {
			short += oneIf(symbol.Types != 0 && symbol.Types&^set == 0 && !symbol.Phyrexian && symbol.Generic == 0)
		}
		for _, types := range sources {
			short -= oneIf(types&set != 0)
		}
		if short > 0 {
			return false
		}
	}
	return true
}
