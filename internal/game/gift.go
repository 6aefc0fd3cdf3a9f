package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

// WhyGift is the choice of an opponent for gift (CR 702.174a).
const WhyGift Why = "choose who is promised the gift"

// recipient keeps the opponent with the spell's other choices, so that a copy, and the permanent, have the same one.
func (l *linker) recipient(m ir.Recipient) effect {
	opponents := l.ref(ir.Related{Relation: ir.Opponents, Of: ir.You{}})
	return effect{can: always, do: func(g *Game, f *frame) {
		sp := g.look(f, f.self).spell
		if sp == nil {
			g.did(f, nil, 0, false)
			return
		}
		if from := opponents(g, f); m.Promise && len(from) > 0 {
			if sp.promised = g.pickObject(WhyGift, f.you, f, from).id; g.logging() {
				g.logf("702.174a", "%v promises %v a gift", f.you, g.Object(sp.promised).owner)
			}
		}
		g.did(f, onlyIfAny(sp.promised), 1, sp.promised != 0)
	}}
}
