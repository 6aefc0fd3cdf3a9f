package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// certain is the value of a game that is won. That of one that is lost is 0.
const certain = 10_000

// The features of one player's side, at the end of a turn.
const (
	featureLife = iota
	featureCreatures
	featureOthers
	featureLands
	featureSpells
	featureSpareLands
	featurePressure
	featureNext
	numFeatures
)

// weights are in thousandths of a point of the heuristic's scale.
var weights = [numFeatures]int{1000, 1000, 700, 90_000, 100_000, 30_000, 2000, 60_000}

func (h *heuristic) features(s game.Seat) (f [numFeatures]int) {
	g, power, least := h.g, 0, maxAmount
	f[featureLife] = lifeWorth(g.Life(s))
	for _, id := range g.Zone(mtg.Battlefield, s) {
		switch o := g.Object(id); {
		case o.Controller() != s:
		case isType(o, mtg.Creature):
			f[featureCreatures] += h.worth(o)
			power += max(capped(o.Traits().Power), 0)
		case !isType(o, mtg.Land):
			f[featureOthers] += h.worth(o)
		}
	}
	f[featureLands] = min(h.lands[s], 6)
	for _, id := range g.Zone(mtg.Hand, s) {
		if isType(g.Object(id), mtg.Land) {
			f[featureSpareLands]++
		} else {
			f[featureSpells]++
		}
	}
	for other := range game.Seat(g.Seats()) {
		if other != s && !g.Lost(other) {
			least = min(least, max(g.Life(other), 1))
		}
	}
	f[featurePressure] = min(100*power/least, 150)
	if (int(g.Active())+1)%g.Seats() == int(s) {
		f[featureNext] = 1
	}
	return f
}

// evaluate is the seat's chance of winning, out of certain. It reads every hand, so it is only for copies that are dealt again.
func (h *heuristic) evaluate(g *game.Game, me game.Seat) int {
	switch r := g.Result(); {
	case g.Lost(me) && r.Outcome != game.Drawn:
		return 0
	case r.Outcome == game.Won:
		return certain
	case r.Outcome != game.Playing:
		return certain / 2
	}
	h.look(g, me)
	strength := func(s game.Seat) (sum int) {
		for i, n := range h.features(s) {
			sum += weights[i] * n
		}
		return sum / 1000
	}
	mine, total := strength(me), 0
	for s := range game.Seat(g.Seats()) {
		if g.Lost(s) {
			total += certain
		} else if s != me {
			lead := mine - strength(s)
			total += certain/2 + lead*(certain/2)/(max(lead, -lead)+500)
		}
	}
	return min(total/(g.Seats()-1), certain-1)
}
