package game

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// The questions of assist (CR 702.132a).
const (
	WhyAssistant Why = "choose a player to help pay"
	WhyAssist    Why = "choose how much generic mana to pay for another player's spell"
)

// help is the most of a demand's generic mana that another player could pay. If open, it goes by what everyone can
// see: in a game where a card in hand can make mana, any hand may hold enough.
func (g *Game) help(d *demand, s Seat, open bool) demand {
	share := demand{seat: s, purpose: d.purpose, asker: d.asker, limited: open}
	if share.hasX = d.hasX; open {
		if g.uses.makesManaIn&mtg.Hand != 0 && len(g.Zone(mtg.Hand, s)) > 0 {
			share.generic = d.generic
			return share
		}
		share.sources = g.concat(g.battlefield(), g.Zone(mtg.Graveyard, s))
	}
	for share.generic = min(d.generic, g.Available(s)); !g.affordable(&share); {
		share.generic--
	}
	return share
}

// helpers lists the players who could pay enough of a demand for its own player to pay the rest.
func (g *Game) helpers(d *demand) (ids []ID) {
	for s := range g.inTurnOrder {
		if rest := *d; s != d.seat {
			if rest.assist, rest.generic = false, d.generic-g.help(d, s, true).generic; g.affordable(&rest) {
				ids = g.concat(ids, only(s.ID()))
			}
		}
	}
	return ids
}

func (g *Game) affordableWithHelp(d *demand) bool { return len(g.helpers(d)) > 0 }

// getHelp lets the player choose another, who pays as much of the generic mana as they like.
func (g *Game) getHelp(d *demand) bool {
	if d.assist = false; d.generic == 0 {
		return true
	}
	c := choosing{from: g.helpers(d), most: 1}
	if !g.affordable(d) {
		c.least = 1
	}
	ids, ok := g.pickObjects(WhyAssistant, d.seat, d.asker, c, nil, 0)
	if len(ids) == 0 {
		return ok
	}
	share := g.help(d, g.seatOf(ids), false)
	q := g.numberQuestion(WhyAssist, share.seat, d.asker, 0, share.generic)
	q.Cost = d.text()
	if share.generic = g.ask(q)[0]; g.logging() {
		g.logf("702.132a", "%v pays {%d} for %v", share.seat, share.generic, d.purpose.object)
	}
	paid := g.pay(&share)
	d.generic, d.spent = d.generic-share.generic, share.spent
	return paid
}
