package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// WhySector is for the sector of the creature that is the question's source. The options have a Word.
const WhySector Why = "choose this creature's sector"

func sculpts(o *Object) bool { return o.now.HasKeyword(ir.SpaceSculptor) }

func inSector(o *Object) bool {
	return slices.ContainsFunc(ir.Sectors, func(name string) bool { return o.note(designation(name)).n > 0 })
}

// assignSectors is CR 704.5u, and says whether it applied.
func (g *Game) assignSectors() bool {
	if g.uses.reads&readSectors == 0 {
		return false
	}
	var sculptors seats
	for _, id := range g.where(g.battlefield(), sculpts) {
		sculptors |= g.Object(id).controller.bit()
	}
	unassigned := g.where(g.battlefield(), func(o *Object) bool { return o.isType(mtg.Creature) && !inSector(o) })
	if sculptors == 0 || len(unassigned) == 0 {
		return false
	}
	for _, choosers := range []seats{^sculptors, sculptors} {
		for s := range g.inTurnOrder {
			for _, id := range unassigned {
				if o := g.Object(id); o.controller == s && choosers&s.bit() != 0 {
					g.assignSector(o)
				}
			}
		}
	}
	g.changed(readBoard)
	return true
}

func (g *Game) assignSector(o *Object) {
	f := g.push(held{}, o.id, o.controller)
	defer g.pop()
	q := g.question(Pick, WhySector, o.controller, f)
	for i, name := range ir.Sectors {
		q.Options = append(q.Options, Option{Word: name, N: i})
	}
	name := ir.Sectors[g.pickOne(q)]
	if o.setNote(note{key: designation(name), n: 1}); g.logging() {
		g.logDesignation(o, name, 1)
	}
}

// dissolveSectors ends the sector designations once nothing keeps them (CR 702.158b).
func (g *Game) dissolveSectors() {
	g.layerReads |= readBoard | readCards | readStack
	ofSculptor := func(o *Object) bool { return o.is(isAbility) && sculpts(g.Object(o.spell.self)) }
	if len(g.where(g.battlefield(), sculpts))+len(g.where(g.stack(), ofSculptor)) > 0 {
		return
	}
	for _, id := range g.where(g.concat(g.battlefield(), g.phased), inSector) {
		for _, name := range ir.Sectors {
			g.Object(id).setNote(note{key: designation(name)})
		}
	}
}
