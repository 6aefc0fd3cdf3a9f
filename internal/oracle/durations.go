package oracle

import (
	"reflect"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// How long an effect lasts (CR 611.2).

// lasts is the duration of something that lasts: its own, which is zero if it has none; or else the one that starts
// the sentence; or else the rest of the game (CR 611.2a).
func (s *scope) lasts(d ir.Duration) ir.Duration {
	switch {
	case d.Kind != "":
		s.need(s.duration == nil || reflect.DeepEqual(*s.duration, d), "it has two durations")
	case s.duration != nil:
		d = *s.duration
	default:
		s.endless = true
		return forGood
	}
	s.timed = true
	return d
}

func (s *scope) next(kind ir.DurationKind, p objects, steps mtg.Steps) ir.Duration {
	s.need(p.det == definite && !p.many, "it is not clear whose turn ends it")
	return ir.Duration{Kind: kind, Who: p.ref, Steps: steps}
}

func init() {
	duration.rule("(until end of turn|this turn)", ir.Duration{Kind: ir.EndOfTurn})
	duration.rule("(until end of combat|this combat)", ir.Duration{Kind: ir.EndOfCombat})
	duration.rule("for the rest of the game", forGood)
	duration.rule("until {whose} next turn", func(s *scope, p objects) ir.Duration { return s.next(ir.UntilNext, p, mtg.Untap) })
	duration.rule("until [the beginning of] {whose} next {step}", func(s *scope, p objects, step mtg.Steps) ir.Duration {
		return s.next(ir.UntilNext, p, step)
	})
	duration.rule("until the next end step", ir.Duration{Kind: ir.UntilNext, Who: all(isPlayer), Steps: mtg.End})
	duration.rule("until the end of {whose} next turn", func(s *scope, p objects) ir.Duration { return s.next(ir.ThroughNext, p, mtg.Cleanup) })
	duration.rule("for as long as {condition}", func(s *scope, p phrase[ir.Cond]) ir.Duration {
		zones, mentions := s.zones, len(s.mentions)
		c := p.bind(s)
		s.zones = zones
		s.weaken(mentions)
		return ir.Duration{Kind: ir.AsLongAs, Cond: whilePresent(c)}
	})
	duration.rule("until {self} leaves the battlefield", func(s *scope, p phrase[objects]) ir.Duration {
		return ir.Duration{Kind: ir.AsLongAs, Cond: still(quietly(s, p).ref, in(mtg.Battlefield))}
	})
}

// whilePresent makes a condition fail once its subject has gone, instead of holding for ever of its last known
// information.
func whilePresent(c ir.Cond) ir.Cond {
	switch c := c.(type) {
	case ir.Fits:
		c.Present = true
		return c
	case ir.Both:
		return both(mapped(c.Of, whilePresent)...)
	case ir.Either:
		return either(mapped(c.Of, whilePresent)...)
	}
	return c
}
