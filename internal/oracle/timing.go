package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// When spells can be cast and abilities activated.

// begun is the condition that a step has begun.
func begun(steps mtg.Steps, p ir.Period) ir.Cond { return occurred(stepBegins(steps, nil), p) }

// Points in the turn (CR 506.7).
func init() {
	point := newCategory[mtg.Steps]("point in combat")
	point.rule("attackers are declared", mtg.Attackers)
	point.rule("blockers are declared", mtg.Blockers)
	point.rule("the combat damage step", mtg.FirstStrikeDamage)
	point.rule("the end of combat step", mtg.EndCombat)

	timeLimit.rule("[during {period} [,]] before {point in combat}", func(when ir.Cond, step mtg.Steps) ir.Cond {
		before := during(step-1, isPlayer)
		if d, ok := when.(ir.During); ok && d.Steps == mtg.Combat { // CR 506.7c
			return both(when, before)
		}
		return both(when, before, unless(begun(mtg.EndCombat, ir.ThisTurn))) // CR 506.7d
	})
	timeLimit.rule("during {period} after blockers are declared", func(s *scope, when ir.Cond) ir.Cond { // CR 506.7f
		d, _ := when.(ir.During)
		s.need(d.Steps == mtg.Combat, "it is not during combat")
		return both(when, either(during(mtg.Blockers|mtg.FirstStrikeDamage|mtg.CombatDamage, isPlayer), begun(mtg.Blockers, ir.ThisCombat)))
	})
	fact.rule("you've been attacked this step", both(during(mtg.Attackers, isPlayer),
		occurred(events{{Event: ir.Event{Kind: ir.Attacks, Other: among(you)}}}, ir.ThisCombat)))
}

// A spell's own limits.
func init() {
	onlyWhen := func(c ir.Cond) ir.Continuous {
		e := thisSpell
		e.While = unless(c)
		return ir.Forbid{Event: e}
	}
	alone := func(c ir.Continuous) ir.Static { return ownRule("", c) }
	static.rule("cast {own spell} only {time limit} [and only {time limit}]", func(_ objects, a, b ir.Cond) ir.Static {
		return alone(onlyWhen(both(a, b)))
	})
	static.rule("you can't cast {own spell} {proviso}", func(_ objects, c ir.Cond) ir.Static { return alone(onlyWhen(unless(c))) })
	period.rule("your {ordinal,or} turns of the game", func(list []int) ir.Cond {
		nth := func(n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(ir.Stat{Kind: ir.TurnsBegun}) }
		return both(during(mtg.WholeTurn, among(you)), fits(you, or(mapped(list, nth)...)))
	})
	castingRule.rule("{own spell} can't be copied", func(objects) ir.Continuous {
		return ir.Forbid{Event: ir.Event{Kind: ir.Copies, Object: among(self)}}
	})
	castingRule.rule("{own spell} can't be countered", func(objects) ir.Continuous { return uncounterable(among(self)) })
	activationRule.rule("you can't activate this ability during {period}.", func(c ir.Cond) activation { return onlyIf(unless(c)) })
}

// Other spells.
func init() {
	flashFor := func(s *scope, who ir.Filter, o objects) ir.Continuous {
		s.agree(o.det == every && o.head == spellHead)
		return ir.Rule{Kind: ir.CastWithFlash, For: who, Other: s.matching(o)}
	}
	caster := newCategory[ir.Filter]("caster")
	caster.rule("you", among(you))
	caster.rule("(any|each) player", isPlayer)
	statement.rule("{caster} may cast {objects} as though they had flash", func(s *scope, who ir.Filter, o objects) []ir.Continuous {
		return []ir.Continuous{flashFor(s, who, o)}
	})
	clause.rule("{caster} may cast {objects} {duration} as though they had flash", func(s *scope, who ir.Filter, o objects, d ir.Duration) ir.Effect {
		return ir.Apply{Effects: []ir.Continuous{flashFor(s, who, o)}, Duration: s.lasts(d)}
	})
	clause.rule("{spells} can be cast as though it had flash", func(s *scope, which spells) ir.Effect {
		e := which.event
		s.agree(which.next && e.From == 0 && e.While == nil)
		until := ir.Duration{Kind: ir.UntilEvent, Events: []ir.Event{e, {Kind: ir.StepBegins, Steps: mtg.Cleanup}}}
		return ir.Apply{Effects: []ir.Continuous{ir.Rule{Kind: ir.CastWithFlash, For: e.Player, Other: e.Object}}, Duration: until}
	})
	statement.rule("{objects} can't be countered", func(s *scope, o objects) []ir.Continuous {
		s.agree(o.ref != self && o.zones == mtg.Stack)
		s.need(o.det == every || s.isTarget(o.ref), "it would have to be so before this resolves")
		return []ir.Continuous{uncounterable(s.matching(o))}
	})

	// A spell resolves in the phase in which it was cast (CR 500.2).
	fact.rule("you cast {own spell} during your main phase", func(s *scope, _ objects) ir.Cond {
		s.need(s.face.isSpell() && !s.granted && s.guard != delayed, "the phase may be over")
		return both(fits(self, and(is(ir.WasCast), has(ir.Caster, among(you)))), during(mtg.MainPhases, among(you)))
	})
	timeLimit.rule("after combat", either(during(mtg.Main2|mtg.End|mtg.Cleanup, isPlayer),
		both(during(mtg.Combat&^mtg.EndCombat, isPlayer), begun(mtg.EndCombat, ir.ThisTurn))))
}
