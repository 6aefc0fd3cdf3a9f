package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The Ring (CR 701.54). The prelude has the abilities of its emblem.
func init() {
	temptations := ir.Stat{Kind: ir.Marked, Name: ir.Temptations}
	definers["temptation"] = definer{heading: clause, lines: ability, build: func(s *scope, name string, lines []*node, _ []argument) any {
		emblem := ir.Emblem{By: you, Name: name}
		for _, line := range lines {
			emblem.Abilities = append(emblem.Abilities, grant(s, phrase[[]ir.Ability]{line})...)
		}
		return seq(ir.If{Cond: unless(fits(you, marked(ir.Temptations))), Then: emblem}, ir.Become{By: you, What: ir.ChoosesBearer})
	}}
	fact.rule("the ring has tempted you {number} or more times this game", func(n int) ir.Cond { return fits(you, hasAtLeast(temptations, n)) })

	bearer, yours := marked(ir.RingBearer), has(ir.Controller, among(you))
	simpleNoun.rule("ring-bearer(s)", func(s *scope) noun {
		return kindNoun(kind{filter: bearer, word: "Ring-bearer", plural: s.says("ring-bearers")})
	})
	term.rule("your ring-bearer", func(s *scope) objects {
		n := kindNoun(kind{filter: bearer, word: "creature"})
		return s.mention(objects{noun: n}.as(all(in(mtg.Battlefield), bearer, yours)))
	})
	bears := func(s *scope) ir.Cond { // CR 701.54e
		s.agree(s.subject.head != playerHead)
		return still(s.subject.ref, and(in(mtg.Battlefield), bearer, yours))
	}
	state.rule("(is|'s) your ring-bearer", bears)

	tempts := ir.Event{Kind: ir.Performs, Name: ir.RingTempts, Player: among(you)}
	event.rule("the ring tempts you", func(s *scope) events {
		e := tempts
		e.Bind.Object = s.newSlot()
		s.happened(ir.RingTempts, nil, e.Bind.Object)
		return events{{Event: e}}
	})
	event.rule("you choose a creature as your ring-bearer", func() events {
		e := tempts
		e.Object = bearer
		return events{{Event: e}}
	})
	fact.rule("you chose a creature other than {self} as your ring-bearer", func(s *scope, _ objects) ir.Cond {
		d, ok := s.deedOf(ir.RingTempts)
		s.need(ok, "no Ring-bearer has been chosen")
		return fits(bound(d.slot), not(among(self)))
	})
}
