package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// WhyGraveyardOrder is an Order question, in which the first ends up nearest the top.
const WhyGraveyardOrder Why = "order cards in a graveyard"

func (g *Game) positionInGraveyard(o *Object) int {
	if o.zone != mtg.Graveyard || o.is(gone) {
		return 0
	}
	pile := g.Zone(mtg.Graveyard, o.owner)
	return len(pile) - slices.Index(pile, o.id)
}

// arrangeGraveyards has each owner order the cards that a batch has just put into their graveyard (CR 404.3).
func (g *Game) arrangeGraveyards(b *batch) {
	if len(b.events) < 2 || b.events[0].kind != evMoves {
		return
	}
	arrived := func(o *Object) bool {
		return o.card != 0 && slices.ContainsFunc(b.events, func(e event) bool { return e.after == o })
	}
	for s := range g.inTurnOrder {
		cards := g.where(g.Zone(mtg.Graveyard, s), arrived)
		if !slices.ContainsFunc(cards, func(id ID) bool { return g.Object(id).def != g.Object(cards[0]).def }) {
			continue
		}
		cards = g.ids.join(cards)
		slices.Reverse(cards)
		q := g.question(Order, WhyGraveyardOrder, s, nil)
		q.offer(cards)
		ordered, pile := g.picked(cards, g.askOrder(q)), *g.zone(mtg.Graveyard, s)
		for i := len(pile) - 1; len(ordered) > 0; i-- {
			if slices.Contains(cards, pile[i]) {
				pile[i], ordered = ordered[0], ordered[1:]
			}
		}
		g.changed(readCards)
	}
}
