package game

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// forecast is the first payment that is found while an action is considered.
type forecast struct {
	found   bool
	cost    string
	sources []ID
}

func (p *proposal) foresee() {
	g, d, f := p.g, &p.due, p.g.foreseen
	if f.found {
		return
	}
	xs := p.manaCost.Xs()
	for _, part := range p.parts {
		for _, step := range flatten(part.cost.meaning) {
			mana, _ := step.(ir.PayMana)
			xs += mana.Mana.Xs()
		}
	}
	rest := d.price
	rest.generic -= xs * p.f.x
	f.found, f.cost = true, strings.Repeat("{X}", xs)+rest.text()
	if d.size() > 0 && g.plan(d) {
		f.sources = slices.Clone(g.suggestedSources(d))
	}
}

// WouldTap lists the sources that automatic payment would use for one of the seat's actions, with the least X, the first
// mode that can be paid for, and no optional cost that it can do without.
func (g *Game) WouldTap(s Seat, a *Action) []ID { return g.forecast(s, a).sources }

// WouldCost is the mana that WouldTap is for, such as "{X}{2}{R}", after effects that change it. It is "" for none.
func (g *Game) WouldCost(s Seat, a *Action) string { return g.forecast(s, a).cost }

func (g *Game) forecast(s Seat, a *Action) forecast {
	var f forecast
	g.supply(s)
	g.foreseen = &f
	defer func() { g.foreseen = nil }()
	switch o := g.Object(a.Object); a.Kind {
	case Pass, PlayLand:
	case Cast:
		card, considering := g.pretendCast(s, o, a.face)
		if a.faceDown() {
			g.consider(o, &card, faceDownTraits)
		} else {
			g.consider(o, &card, a.Face)
		}
		g.castable(s, o, a, g.timingFor(s))
		*o, g.considering = card, considering
	case Activate, ActivateMana, Special:
		g.appendIfActivatable(nil, s, o, a.ability, g.timingFor(s))
	}
	return f
}
