package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Abilities that trigger an additional time (CR 603.2d), that don't trigger, and that are done only once each turn.

func init() {
	cause := newCategory[[]ir.Event]("triggering cause") // "a creature entering or dying"
	cause.rule("{subject} {happening,or}", func(s *scope, o objects, list []phrase[events]) (causes []ir.Event) {
		for _, h := range list {
			for _, t := range s.recall(o, gerund, h) {
				s.need(t.Event.Nth == 0 && batchOf(o) == 0, "several events together are a cause")
				causes = append(causes, t.Event)
			}
		}
		return causes
	})
	cause.rule("turning {objects} face up", func(s *scope, o objects) []ir.Event {
		t := &ir.Trigger{Event: ir.Event{Kind: ir.TurnsFaceUp}}
		s.fill(t, ir.PartyObject, o, 0)
		return []ir.Event{t.Event}
	})

	const again = ", (that ability|it) triggers a additional time"
	statement.rule("if a [triggered] ability of {objects} triggers [while {condition}]"+again, func(s *scope, o objects, c ir.Cond) []ir.Continuous {
		source := s.matching(o)
		if c != nil {
			source = and(source, ir.Where{Slot: s.newSlot(), Cond: c})
		}
		return []ir.Continuous{ir.Retrigger{Source: source}}
	})
	statement.rule("if {triggering cause} causes a triggered ability of {objects} to trigger"+again,
		func(s *scope, causes []ir.Event, source objects) []ir.Continuous {
			return []ir.Continuous{ir.Retrigger{Source: s.matching(source), Causes: causes}}
		})
	statement.rule("{triggering cause} don't cause abilities [of {objects}] to trigger", func(s *scope, causes []ir.Event, of objects) []ir.Continuous {
		source := in(mtg.Anywhere)
		if of.det != 0 {
			source = s.matching(of)
		}
		return []ir.Continuous{ir.Retrigger{Source: source, Causes: causes, Never: true}}
	})
	sequel.rule("{keyword name} abilities of those {simple noun} don't trigger.", func(name string, n noun) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			a := before[0]
			rule, ok := a.Effects[0].(ir.Rule)
			s.need(ok && len(before) == 1 && len(a.Effects) == 1 && a.If == nil && n.plural && n.head == permanentHead, "it is not clear which are meant")
			a.Effects = []ir.Continuous{rule, ir.Retrigger{Source: rule.For, Keyword: name, Never: true}}
			return []ir.Static{a}
		}
	})
}

// onlyOnce limits the one thing that a triggered ability lets its controller do (CR 603.2h).
func (s *scope) onlyOnce(b ir.Body) ir.Body {
	choices := 0
	var limited func(ir.Effect) ir.Effect
	limited = func(e ir.Effect) ir.Effect {
		switch e := e.(type) {
		case ir.Seq:
			return seq(mapped(e.Steps, limited)...)
		case ir.Bind:
			e.Do = limited(e.Do)
			return e
		case ir.If:
			e.Then, e.Else = limited(e.Then), limited(e.Else)
			return e
		case ir.May:
			s.need(e.Who == you && e.Else == nil, "it is not clear what is done only once")
			e.Do, choices = ir.OncePerTurn{Do: e.Do}, choices+1
			return e
		}
		return e
	}
	mode := b.Modes[0]
	mode.Do = limited(mode.Do)
	s.need(choices == 1 && len(b.Modes) == 1, "it is not clear what is done only once")
	b.Modes = []ir.Mode{mode}
	return b
}
