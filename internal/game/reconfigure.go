package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// attachedAs is the key of the note about a permanent's latest attachment. It holds the timestamp of that if the
// permanent had reconfigure then, and otherwise -1.
type attachedAs struct{}

// reconfigured is the effect of CR 702.151b. It comes from the attaching, and so outlasts the ability.
var reconfigured *continuous

func init() {
	reconfigured = builtIn(func(l *linker) *continuous {
		return l.continuous(ir.Modify{What: ir.Self{}, Changes: []ir.Change{ir.ChangeTypes{Remove: mtg.Creature}}})
	})
}

func (g *Game) noteAttaching(o *Object) {
	if g.uses.reads&readReconfigured == 0 {
		return
	}
	n := note{key: attachedAs{}, n: -1}
	if o.now.HasKeyword(ir.Reconfigure) {
		n.n = int(o.stamp)
	}
	o.setNote(n)
}

func (g *Game) gatherReconfigured() {
	g.layerReads |= readBoard
	for _, id := range g.battlefield() {
		o := g.Object(id)
		if o.host == 0 {
			continue
		}
		if o.note(attachedAs{}).n == 0 { // it entered attached
			g.noteAttaching(o)
		}
		if stamp := o.note(attachedAs{}).n; stamp > 0 {
			g.layering = append(g.layering, layering{
				continuous: reconfigured, edits: []edit{{change: reconfigured.changes[0]}}, affected: only(id),
				stamp: int32(stamp), begun: true, pending: reconfigured.layers,
			})
		}
	}
}
