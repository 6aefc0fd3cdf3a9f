package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Copying a spell for each thing that it could target (CR 707.10d).

func init() {
	act.rule("<copy> {objects} for each other {noun} that (the|that) spell could target. each copy targets a different one of those {simple noun}",
		func(s *scope, spell objects, n, again noun) ir.Effect {
			s.agree(!n.plural && again.plural && len(n.filters) > 0 && sameFilter(and(again.filters...), n.filters[0]) && len(again.filters) == 1 && !s.subject.many)
			cast, _ := s.partyWith(func(f ir.Filter) bool {
				return sameFilter(f, and(has(ir.Targets, among(self)), not(has(ir.Targets, not(among(self))))))
			})
			s.need(cast != nil && sameRef(cast, spell.ref), `it is not clear what "other" leaves out`)
			others := s.refOf(s.every(false, n.with(not(among(self)))))
			return s.did("copy", ir.Copy{By: s.actor(), What: spell.ref, Count: one, At: others})
		})
}
