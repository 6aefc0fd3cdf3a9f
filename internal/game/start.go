package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// start is CR 103.
func (g *Game) start() {
	g.revealCompanions()
	if g.cfg.Arranged {
		g.enterArranged()
	} else {
		g.dealHands()
	}
	g.openGame()
	g.beginTurn()
}

// openGame has the players act with their opening hands, and makes the first turn the active player's.
func (g *Game) openGame() {
	g.firstTurn, g.starters, g.turnOf = g.turn+1, g.alive, g.active-1
	for s := range g.inTurnOrder {
		g.openingActions(s)
	}
	g.history = g.history[:0]
}

// dealHands is the London mulligan (CR 103.5).
func (g *Game) dealHands() {
	free := 0
	if g.alive > 2 { // CR 103.5c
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
			if undecided&s.bit() != 0 {
				g.mulliganActions(s)
			}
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
	g.players[s].drewNothing = len(*library) < usualHandSize // CR 103.5, 727.3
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

// WhyOpeningOrder is the reason for ordering the cards of an opening hand that can be used; the first is asked about first.
const WhyOpeningOrder Why = "order the cards that act from the opening hand"

// openers lists the cards in a hand that act when their player could mulligan, or else those that act once that is over.
func (g *Game) openers(s Seat, mulligan bool) []ID {
	return g.where(g.Zone(mtg.Hand, s), func(o *Object) bool {
		return slices.ContainsFunc(o.now.abilities, func(h held) bool { return h.opens(mulligan) })
	})
}

func (a *ability) opens(mulligan bool) bool {
	return a.kind == openingAbility && a.meaning.(ir.Opening).Mulligan == mulligan
}

func (g *Game) useOpener(o *Object, mulligan bool) {
	for _, h := range o.now.abilities {
		if h.opens(mulligan) && o.present() {
			g.observe(h.ability, Worked)
			h.body.modes[0].do.do(g, g.push(h, o.id, o.owner))
			g.pop()
		}
	}
}

// mulliganActions is CR 103.5b. The cards that come into the hand meanwhile can be used too.
func (g *Game) mulliganActions(s Seat) {
	var offered []ID
	for {
		fresh := g.where(g.openers(s, true), func(o *Object) bool { return !slices.Contains(offered, o.id) })
		if len(fresh) == 0 {
			return
		}
		first := g.Object(fresh[0])
		offered = g.concat(offered, g.where(fresh, func(o *Object) bool { return o.def == first.def }))
		g.useOpener(first, true)
	}
}

// openingActions is CR 103.6.
func (g *Game) openingActions(s Seat) {
	ids := g.openers(s, false)
	if slices.ContainsFunc(ids, func(id ID) bool { return g.Object(id).def != g.Object(ids[0]).def }) {
		q := g.question(Order, WhyOpeningOrder, s, nil)
		q.offer(ids)
		ids = g.picked(ids, g.askOrder(q))
	}
	for _, id := range ids {
		g.useOpener(g.Object(id), false)
	}
}
