package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// pricing is the part of a continuous effect that is about costs.
type pricing struct {
	optional, repeatable bool
	less, leaveOne       bool
	mana                 mtg.Cost
}

// fillPricing links an effect on what things cost, and says whether m is one.
func (l *linker) fillPricing(c *continuous, m ir.Continuous) bool {
	switch m := m.(type) {
	case ir.ExtraCost:
		c.class, c.pattern, c.cost = extraCosts, l.pattern(m.Spell, evCasts.bit(), "an additional cost"), l.cost(m.Cost)
		c.name, c.optional, c.repeatable = m.Name, m.Optional || m.Repeatable, m.Repeatable
	case ir.CostChange:
		c.class, c.pattern = costChanges, l.pattern(m.Event, maskOf(evCasts, evActivates), "a cost change")
		c.less, c.leaveOne, c.mana, c.amount = m.Less, m.LeaveOne, m.Mana, constant(1)
		need(m.Mana.Xs() == 0, "a cost change of {X}")
		if m.Times != nil {
			c.amount = l.count(m.Times)
		}
	default:
		return false
	}
	return true
}
