package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

var crewRules = map[ir.StatKind]ruleKind{
	ir.CrewPower:   newRule(ir.CrewsAs, takesAmount),
	ir.SaddlePower: newRule(ir.SaddlesAs, takesAmount),
}

// crewPower links what a creature counts for when it is tapped to crew or saddle.
func (l *linker) crewPower(kind ir.StatKind) stat {
	l.read(readSize | readTypes)
	rule := crewRules[kind]
	return func(g *Game, o *Object) int {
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
