package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Changing the targets of a spell or ability (CR 115.7).

func init() {
	qualifierPhrase.rule("with a single target", func() qualifier { // CR 115.9a
		return func(s *scope, n noun) noun {
			s.agree(n.zones == mtg.Stack)
			return n.with(ir.Measures{Stat: ir.Stat{Kind: ir.TargetCount}, Op: ir.Equal, Bound: one})
		}
	})
	act.rule("<choose> new targets for {objects}", func(s *scope, o objects) ir.Effect {
		s.agree(s.isTarget(o.ref) || slices.ContainsFunc(s.steps, func(e ir.Effect) bool { return contains[ir.SetController](e) })) // a copy's are chosen as it is made (CR 707.10c)
		return s.retarget(o, ir.Retarget{})
	})
	act.rule("<change> ([?a]|the) target of {objects} [to {self}]", func(s *scope, some bool, o, to objects) ir.Effect { // CR 115.7b
		s.agree(some && to.det != 0 || s.at.passage.tokens[s.at.start+1].word == "the")
		s.need(some || s.says("a", "single", "target"), "it could have several targets")
		return s.retarget(o, ir.Retarget{Change: true, To: to.ref})
	})
}

func (s *scope) retarget(o objects, e ir.Retarget) ir.Effect {
	s.need(o.zones == mtg.Stack && o.det == definite && !o.many && !s.subject.many, "it is not one spell or ability")
	e.By, e.What = s.actor(), s.actOn(o)
	return s.did("retarget", e)
}
