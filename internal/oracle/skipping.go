package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Skipping turns, phases and steps (CR 614.10).

func skipping(e ir.Event, once bool) ir.Replace {
	return ir.Replace{Event: e, Instead: true, Do: seq(), Once: once}
}

func begins(name string, who ir.Filter) ir.Event {
	return ir.Event{Kind: ir.Performs, Name: name, Player: who}
}

// eachSkips gives each player of the subject an effect of their own.
func (s *scope) eachSkips(skip func(who ir.Ref) (ir.Replace, ir.Duration)) ir.Effect {
	each := s.newSlot()
	r, until := skip(bound(each))
	return s.did("skip", ir.ForEach{Over: s.actor(), Slot: each, Do: ir.Apply{Effects: []ir.Continuous{r}, Duration: until}})
}

// Turns and phases.
func init() {
	continuous.rule("if {player} would begin an extra turn, that player skips that turn instead", func(s *scope, p objects) []ir.Continuous {
		return []ir.Continuous{skipping(begins(ir.BeginTurn, and(s.matching(p), marked(ir.InExtraTurn))), false)}
	})
	ability.rule("if you would begin your turn while {condition}, you may skip that turn instead. if you do, {sentences}",
		func(s *scope, c ir.Cond, p phrase[struct{}]) []ir.Ability {
			r := skipping(begins(ir.BeginTurn, among(you)), false)

			r.Event.While, r.Optional, r.After = c, true, s.standingBody(p)
			return s.staticAbility(ir.Static{Effects: []ir.Continuous{r}})
		})

	ownNext := newCategory[struct{}]("own next")
	ownNext.rule("{whose} next", func(s *scope, p objects) struct{} { s.agree(sameRef(p.ref, s.agent())); return struct{}{} })
	act.rule("<skip> {own next} (turn|{count} turns)", func(s *scope, _ struct{}, n ir.Amount) ir.Effect { return s.repeatedly(ir.SkipTurn, n) })
	act.rule("<skip> {own next} combat phase [?this turn]", func(s *scope, _ struct{}, thisTurn bool) ir.Effect {
		until := forGood
		if thisTurn {
			until = ir.Duration{Kind: ir.EndOfTurn}
		}
		return s.eachSkips(func(who ir.Ref) (ir.Replace, ir.Duration) {
			return skipping(begins(ir.BeginCombat, among(who)), true), until
		})
	})
	act.rule("<skip> all combat phases of {own next} turn", func(s *scope, _ struct{}) ir.Effect {
		now := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: self}}
		return seq(now, s.eachSkips(func(who ir.Ref) (ir.Replace, ir.Duration) {
			e := begins(ir.BeginCombat, among(who))
			e.While = atLeast(measure(ir.Stat{Kind: ir.Age}, bound(now.Slot)), 1) // not in the turn in which the spell is cast
			s.need(s.face.isSpell() && !s.granted && s.guard != delayed, "the turn in which it is done is not known")
			return skipping(e, false), ir.Duration{Kind: ir.ThroughNext, Who: who, Steps: mtg.Cleanup}
		}))
	})
}

// Steps.
func init() {
	skipped := newCategory[mtg.Steps]("skipped")
	skipped.rule("untap step(s)", mtg.Untap)
	skipped.rule("upkeep step(s)", mtg.Upkeep)
	skipped.rule("draw step(s)", mtg.Draw)
	skip := func(steps mtg.Steps, whose ir.Filter, once bool) ir.Replace {
		return skipping(stepBegins(steps, whose)[0].Event, once)
	}
	continuous.rule("skip your {skipped}", func(steps mtg.Steps) []ir.Continuous { return []ir.Continuous{skip(steps, among(you), false)} })
	continuous.rule("{player} skip(s) their {skipped}", func(s *scope, p objects, steps mtg.Steps) []ir.Continuous {
		return []ir.Continuous{skip(steps, s.matching(p), false)}
	})
	act.rule("<skip> {own next} {skipped}", func(s *scope, _ struct{}, steps mtg.Steps) ir.Effect {
		return s.eachSkips(func(who ir.Ref) (ir.Replace, ir.Duration) { return skip(steps, among(who), true), forGood })
	})
}
