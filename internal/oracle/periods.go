package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Times of the turn.

var (
	period   = newCategory[ir.Cond]("period") // what follows "during"
	stepName = newCategory[mtg.Steps]("step")
)

func init() {
	stepName.rule("upkeep [step]", mtg.Upkeep)
	stepName.rule("draw step", mtg.Draw)
	stepName.rule("end step", mtg.End)
	stepName.rule("cleanup step", mtg.Cleanup)
	stepName.rule("untap step", mtg.Untap)
	stepName.rule("main phase", mtg.MainPhases)
	stepName.rule("(precombat|first) main phase", mtg.Main1)
	stepName.rule("postcombat main phase", mtg.Main2)
	stepName.rule("declare attackers step", mtg.Attackers)
	stepName.rule("declare blockers step", mtg.Blockers)
	stepName.rule("end of combat step", mtg.EndCombat)

	turn := newCategory[ir.Cond]("turn")
	turn.rule("{whose} turn", func(s *scope, p objects) ir.Cond { return during(mtg.WholeTurn, s.matching(p)) })
	turn.rule("{whose} {step}", func(s *scope, p objects, steps mtg.Steps) ir.Cond { return during(steps, s.matching(p)) })
	period.rule("{turn}", nil)
	period.rule("each of your turns", during(mtg.WholeTurn, among(you)))
	period.rule("(turns other than yours|a turn other than yours)", during(mtg.WholeTurn, not(among(you))))
	period.rule("(the|any|a) {step}", func(steps mtg.Steps) ir.Cond { return during(steps, isPlayer) })
	period.rule("combat", during(mtg.Combat, isPlayer))
	period.rule("combat on {whose} turn", func(s *scope, p objects) ir.Cond { return during(mtg.Combat, s.matching(p)) })
}
