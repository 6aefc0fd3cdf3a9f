package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// WhyMiracle asks whether to reveal a card that has just been drawn.
const WhyMiracle Why = "reveal the card for its miracle cost"

var revealedAsDrawn = newRule(ir.RevealedAsDrawn, 0)

// offerMiracle lets a player reveal the card that they are drawing, if an ability of it allows that (CR 702.94a).
func (g *Game) offerMiracle(s Seat, drawn *Object) {
	if g.rules&revealedAsDrawn == 0 || drawn == nil || drawn.zone != mtg.Hand || g.stage == beforeGame {
		return
	}
	var instances []held
	g.eachRuleFor(revealedAsDrawn, drawn, func(_ *continuous, f *frame) { instances = append(instances, held{f.ability, f.grant}) })
	var linked []applied
	for _, by := range instances {
		if g.confirm(WhyMiracle, s, g.push(by, drawn.id, s), ir.Show{What: ir.Self{}}) {
			g.observe(by.ability, Worked)
			// The triggered ability that is linked to it is the next (CR 603.11).
			trigger := active{from: drawn.now.abilities[slices.Index(drawn.now.abilities, by)+1], self: drawn.id}
			linked = append(linked, trigger.identity())
		}
		g.pop()
	}
	if linked == nil {
		return
	}
	if g.showToAll(drawn); g.logging() {
		g.logShown(only(drawn.id), everyone)
	}
	g.announce(event{kind: evPerforms, name: ir.Miracle, player: s, object: drawn, applied: linked})
}
