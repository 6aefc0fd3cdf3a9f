package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

var crewRules = map[ir.StatKind]ruleKind{
	ir.CrewPower:   newRule(ir.CrewsAs, takesAmount),
	ir.SaddlePower: newRule(ir.SaddlesAs, takesAmount),
}

// crewedSubtypes is what the permanent must be for those rules to apply.
var crewedSubtypes = map[ir.StatKind]mtg.Subtype{ir.CrewPower: mtg.Vehicle, ir.SaddlePower: mtg.Mount}

// crewPower links what a creature counts for when it is tapped to crew or saddle.
func (l *linker) crewPower(kind ir.StatKind) stat {
	l.read(readSize | readTypes)
	rule, ridden := crewRules[kind], crewedSubtypes[kind]
	return func(g *Game, o *Object) int {
		// Only a cost asks, so the frame at work is that of the crew or saddle ability.
		if !g.Object(g.frames[g.depth-1].self).now.HasSubtype(ridden) {
			return o.size(o.now.Power)
		}
		more, byToughness := 0, false
		g.eachRule(rule, o, func(c *continuous, f *frame) {
			if byToughness = byToughness || c.amount == nil; c.amount != nil {
				more += c.amount(g, f)
			}
		})
		if byToughness {
			return o.size(o.now.Toughness)
		}
		return o.size(o.now.Power) + more
	}
}
