package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Static abilities that work, or that change things, outside the battlefield.

// cardZones are where an object that is neither a permanent nor a spell can be.
const cardZones = mtg.Library | mtg.Hand | mtg.Graveyard | mtg.Exile | mtg.Command

func init() {
	qualifierPhrase.rule("that aren't on the battlefield", qualifier(func(s *scope, n noun) noun {
		s.agree(n.head == cardHead && n.plural && !n.placed)
		n.placed, n.zones = true, cardZones|mtg.Stack
		return n
	}))
	sequel.rule("the same is true for {objects}.", func(s *scope, o objects) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			a := before[0]
			m, ok := a.Effects[0].(ir.Modify)
			permanents, described := m.What.(ir.All)
			s.need(ok && described && len(before) == 1 && len(a.Effects) == 1, "it is not clear what is true")
			s.need(changeableAnywhere(o, m.Changes) && !readsSlot(m.Changes, m.Each), "it changes a card that is not on the battlefield")
			m.What = all(or(permanents.Filter, s.matching(o)))
			a.Effects = []ir.Continuous{m}
			return []ir.Static{a}
		}
	})
	static.rule("as long as {self} isn't on the battlefield, it {lasting,and}", func(s *scope, o objects, list []phrase[lasting]) ir.Static {
		defer s.about(o, present)()
		l := s.allOf(list...)
		s.need(len(l.rules) == 0 && l.tense == stative && !contains[ir.AddAbilities](l.changes), "it would have to work off the battlefield")
		return ir.Static{Zones: cardZones | mtg.Stack | mtg.Outside, Effects: []ir.Continuous{ir.Modify{What: self, Changes: s.changesOf(l)}}} // CR 113.6c
	})
	state.rule("is in the command zone or on the battlefield", func(s *scope) ir.Cond {
		const zones = mtg.Command | mtg.Battlefield
		s.need(s.subject.ref == self && len(s.steps) == 0, "it does not say where the ability works")
		s.zones = zones // CR 113.6b
		return still(self, in(zones))
	})
}
