package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// Day and night (CR 731).
func init() {
	isDay, isNight := fits(all(isPlayer), marked(ir.Day)), fits(all(isPlayer), marked(ir.Night))
	fact.rule("it's day", isDay)
	fact.rule("it's night", isNight)
	fact.rule("it's neither day nor night", unless(either(isDay, isNight)))
	clause.rule("it becomes day", ir.Become{By: you, What: ir.MakesDay})
	clause.rule("it becomes night", ir.Become{By: you, What: ir.MakesNight})
	event.rule("day becomes night or night becomes day", events{{Event: ir.Event{Kind: ir.Performs, Name: ir.DayOrNightTurns}}})
}
