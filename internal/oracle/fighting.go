package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Fighting (CR 701.14).

func init() {
	act.rule("<fight> {objects}", func(s *scope, o objects) ir.Effect {
		s.need(o.det != several && o.det != every && !o.many && !s.subject.many, "a fight is between two creatures")
		s.onBattlefield(s.subject)
		s.need(!s.isSubject(o), "a fight is between two creatures")
		return s.did("fight", ir.Fight{A: s.refOf(s.subject), B: s.permanents(o)})
	})
	act.rule("<fight> each other", func(s *scope) ir.Effect {
		pair, ok := s.refOf(s.subject).(ir.Union)
		s.need(ok && len(pair.Of) == 2 && !slices.ContainsFunc(pair.Of, s.mayBeSeveral), "a fight is between two creatures")
		return s.did("fight", ir.Fight{A: pair.Of[0], B: pair.Of[1]})
	})
}
