package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// start is CR 103.
func (g *Game) start() {
	if g.cfg.Arranged {
		g.enterArranged()
	} else {
		g.dealHands()
	}
	for s := range g.inTurnOrder {
		g.openingActions(s)
	}
	g.history = g.history[:0]
	g.beginTurn(g.cfg.First)
}

// dealHands is the London mulligan (CR 103.5).
func (g *Game) dealHands() {
	free := 0
	if len(g.players) > 2 { // CR 103.5c
		free = 1
	}
	for undecided := everyone; undecided != 0; {
		for s := range g.inTurnOrder {
			if undecided&s.bit() != 0 {
				g.dealHand(s, max(int(g.players[s].mulligans)-free, 0))
			}
		}
		var again seats
		for s := range g.inTurnOrder {
			switch size := len(g.Zone(mtg.Hand, s)); {
			case undecided&s.bit() == 0:
			case size > 0 && g.confirm(WhyMulligan, s, nil, nil):
				again |= s.bit()
				g.players[s].mulligans++
				if g.logging() {
					g.logf("103.5", "%v takes a mulligan", s)
				}
			case g.logging():
				g.logf("103.5", "%v keeps a hand of %d", s, size)
			}
		}
		undecided = again
	}
}

// dealHand deals a new hand, and has some of it put on the bottom. Before the game these are not events, and the cards
// keep their rows.
func (g *Game) dealHand(s Seat, toBottom int) {
	hand, library := g.zone(mtg.Hand, s), g.zone(mtg.Library, s)
	for len(*hand) > 0 {
		g.shift(g.Object((*hand)[0]), mtg.Library)
	}
	g.rng.shuffle(*library)
	for _, id := range *library {
		g.Object(id).seen = 0
	}
	for range min(usualHandSize, len(*library)) {
		g.shift(g.Object((*library)[len(*library)-1]), mtg.Hand)
	}
	g.refresh()
	if n := min(toBottom, len(*hand)); n > 0 {
		ids, _ := g.pickObjects(WhyBottom, s, nil, choosing{from: slices.Clone(*hand), least: n, most: n}, nil, 0)
		for _, id := range ids {
			g.shift(g.Object(id), mtg.Library)
			g.reposition(g.Object(id), -1)
		}
		g.refresh()
	}
}

func (g *Game) shift(o *Object, to mtg.Zones) {
	from := g.zone(o.zone, o.owner)
	*from, o.zone = remove(*from, o.id), to
	if g.place(o); o.is(indexed) {
		g.resource(o)
	}
}

// openingActions is CR 103.6.
func (g *Game) openingActions(s Seat) {
	for _, id := range g.ids.join(g.Zone(mtg.Hand, s)) {
		o := g.Object(id)
		for _, h := range o.now.abilities {
			if h.kind == openingAbility && o.present() {
				g.observe(h.ability, Worked)
				h.body.modes[0].do.do(g, g.push(h, id, s))
				g.pop()
			}
		}
	}
}
