package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Continuous effects on what things cost.
type (
	// ExtraCost is "as an additional cost to cast this spell, …", kicker (CR 118.8). Name is what TimesPaid calls it.
	ExtraCost struct {
		Spell      Event // a Casts pattern
		Name       string
		Cost       Effect
		Optional   bool
		Repeatable bool
	}

	// CostChange is "costs {1} less to cast for each …" (CR 601.2f). Times may be nil.
	CostChange struct {
		Event    Event // a Casts or Activates pattern
		Less     bool
		Mana     mtg.Cost
		Times    Amount
		LeaveOne bool // "can't reduce the mana in that cost to less than one mana"
	}
)

func (c ExtraCost) continuous() string {
	return words(event(c.Spell), "has the", when(c.Optional, "optional"), when(c.Repeatable, "repeatable"),
		"additional cost", quoted(c.Name), braced(c.Cost))
}

func (c CostChange) continuous() string {
	return words(event(c.Event), "costs", c.Mana.String(), either(c.Less, "less", "more"), opt("times", amount(c.Times)),
		when(c.LeaveOne, "but at least one mana"))
}
