package game

import (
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
	var by held
	g.eachRuleFor(revealedAsDrawn, drawn, func(_ *continuous, f *frame) { by = held{f.ability, f.grant} })
	if by.ability == nil {
		return
	}
	reveals := g.confirm(WhyMiracle, s, g.push(by, drawn.id, s), ir.Show{What: ir.Self{}})
	if g.pop(); !reveals {
		return
	}
	if g.showToAll(drawn); g.logging() {
		g.logShown(only(drawn.id), everyone)
	}
	g.observe(by.ability, Worked)
	g.announce(event{kind: evPerforms, name: ir.Miracle, player: s, object: drawn})
}
