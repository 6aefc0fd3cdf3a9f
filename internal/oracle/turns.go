package oracle

import (
	"cmp"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Turns, phases and steps that are added, ended or controlled.

var (
	inExtraTurn  = ir.Stat{Kind: ir.Marked, Name: ir.InExtraTurn}
	activePlayer = all(isPlayer, is(ir.IsActive))
	forGood      = ir.Duration{Kind: ir.Forever}
)

// befalls is the constructor of an act by which something becomes of the subject.
func befalls(fate ir.Fate) func(*scope) ir.Effect {
	return func(s *scope) ir.Effect { return s.did(string(fate), ir.Become{By: s.actor(), What: fate}) }
}

// repeatedly is befalls for something that happens a number of times, or once if the number is nil.
func (s *scope) repeatedly(fate ir.Fate, n ir.Amount) ir.Effect {
	if n == nil || isNumber(n, 1) {
		return befalls(fate)(s)
	}
	return s.did(string(fate), ir.Repeat{Times: n, Do: ir.Become{By: s.actor(), What: fate}})
}

// takingThatTurn describes the player who is in the one extra turn that the ability has just given.
func (s *scope) takingThatTurn() ir.Filter {
	d, ok := s.deedOf(string(ir.ExtraTurn))
	s.agree(ok)
	s.need(d.by == you && d.guard == unguarded && !contains[ir.Repeat](s.steps), "it is not one extra turn")
	return ir.Measures{Stat: inExtraTurn, Op: ir.Equal, Bound: ir.Result{Slot: d.slot}}
}

// Extra turns (CR 500.7).
func init() {
	act.rule("<take> {count} extra turn(s) after this one", func(s *scope, n ir.Amount) ir.Effect { return s.repeatedly(ir.ExtraTurn, n) })
	period.rule("extra turns", during(mtg.WholeTurn, marked(ir.InExtraTurn)))
	moment.rule("at the beginning of that turn's {step}", func(s *scope, steps mtg.Steps) ir.Later {
		return ir.Later{Triggers: stepBegins(steps, s.takingThatTurn()), Once: true, Duration: forGood}
	})
	clause.rule("skip the untap step of that turn", func(s *scope) ir.Effect {
		return ir.Apply{Effects: []ir.Continuous{skipping(stepBegins(mtg.Untap, s.takingThatTurn())[0].Event, true)}, Duration: forGood}
	})
	clause.rule("during that turn, damage can't be prevented", func(s *scope) ir.Effect {
		then := ir.Where{Slot: s.newSlot(), Cond: during(mtg.WholeTurn, s.takingThatTurn())}
		return ir.Apply{Effects: []ir.Continuous{ir.Rule{Kind: ir.Unpreventable, For: and(in(mtg.Anywhere), then)}}, Duration: forGood}
	})
}

// inThatCombat describes the active player during the one combat phase that the sentence before adds.
func (s *scope) inThatCombat() ir.Filter {
	s.need(!contains[ir.Repeat](s.lastStep()), "it is not one combat phase")
	slot, added := s.newSlot(), 0
	amend(s, func(add ir.AddPhases) ir.Effect {
		added += 1 + btoi(add.Steps != 0)
		return ir.Bind{Slot: slot, Do: add}
	})
	s.need(added == 1, "it is not one combat phase")
	return and(marked(ir.InExtraPhase), comparison{ir.Equal, ir.Result{Slot: slot}}.of(ir.Stat{Kind: ir.Marked, Name: ir.InExtraPhase}))
}

// Additional phases and steps (CR 500.8 to 500.10).
func init() {
	const beginning = mtg.Untap | mtg.Upkeep | mtg.Draw
	extra := newCategory[ir.Effect]("extra phases")
	extra.rule("there (is|'s) an additional combat phase [?followed by an additional main phase]", func(main bool) ir.Effect {
		return ir.AddPhases{Main: main}
	})
	extra.rule("there (is|'s) an additional beginning phase", ir.AddPhases{Steps: beginning})
	extra.rule("there are {number} additional combat phases", func(n int) ir.Effect { return ir.Repeat{Times: num(n), Do: ir.AddPhases{}} })

	// An effect that adds phases after "this main phase" does nothing in any other phase.
	clause.rule("after this [?main] [?combat] phase, {extra phases}", func(s *scope, main, combat bool, e ir.Effect) ir.Effect {
		s.agree(!main || !combat)
		switch {
		case main:
			return ir.If{Cond: during(mtg.MainPhases, isPlayer), Then: e}
		case combat:
			return ir.If{Cond: during(mtg.Combat, isPlayer), Then: e}
		}
		return e
	})
	clause.rule("{extra phases} after this phase [?[,] followed by an additional main phase]", func(s *scope, e ir.Effect, main bool) ir.Effect {
		if !main {
			return e
		}
		s.agree(e == ir.Effect(ir.AddPhases{}))
		return ir.AddPhases{Main: true}
	})
	clause.rule("there (is|'s) an additional end step after this step", ir.AddPhases{Steps: mtg.End, AfterStep: true})
	act.rule("<get> {count} additional upkeep step(s) after this (phase|step)", func(s *scope, n ir.Amount) ir.Effect {
		s.need(!s.subject.many, "it is not one player's turn")
		var add ir.Effect = ir.AddPhases{Steps: mtg.Upkeep, AfterStep: s.says("this", "step")}
		if !isNumber(n, 1) {
			add = ir.Repeat{Times: n, Do: add}
		}
		return ir.If{Cond: during(mtg.WholeTurn, among(s.actor())), Then: add} // CR 500.10a
	})

	first := func(steps, begun mtg.Steps, whose ir.Filter) ir.Cond {
		sofar := ir.History{Event: ir.Event{Kind: ir.StepBegins, Steps: begun}, Period: ir.ThisTurn, Tally: ir.TallyEvents}
		return both(during(steps, whose), ir.Compare{A: sofar, Op: ir.AtMost, B: one})
	}
	fact.rule("it's the first combat phase of (the turn|{whose} turn)", func(s *scope, p objects) ir.Cond {
		return first(mtg.Combat, mtg.BeginCombat, cmp.Or(s.party(p), isPlayer))
	})
	fact.rule("it's the first end step of the turn", first(mtg.End, mtg.End, isPlayer))
	fact.rule("it's your combat phase", during(mtg.Combat, among(you)))
	recurring.rule("{whose} first upkeep each turn", func(s *scope, p objects) events {
		list := s.inTurnOf(p, mtg.Upkeep)
		list[0].Event.Nth = 1
		return list
	})
	moment.rule("at the beginning of that combat", func(s *scope) ir.Later {
		return ir.Later{Triggers: stepBegins(mtg.BeginCombat, s.inThatCombat()), Once: true, Duration: ir.Duration{Kind: ir.EndOfTurn}}
	})
	moment.rule("at the beginning of each combat this turn", ir.Later{Triggers: stepBegins(mtg.BeginCombat, nil), Duration: ir.Duration{Kind: ir.EndOfTurn}})
}

// Ending the turn (CR 724), controlling a player (CR 723) and restarting the game (CR 727).
func init() {
	act.rule("<end> the turn", befalls(ir.EndsTurn))
	act.rule("<end> the combat phase", befalls(ir.EndsCombat))

	act.rule("(<control>|<gain> control of) {player} during (that player's|their) next turn", func(s *scope, p objects) ir.Effect {
		s.imperative()
		s.need(p.det == definite && !p.many, "it is not one player")
		b := s.did(string(ir.Controlled), ir.Become{By: p.ref, What: ir.Controlled})
		s.lastDeed().what = &p
		return b
	})
	clause.rule("after that turn, {player} takes an extra turn", func(s *scope, p objects) ir.Effect {
		d, ok := s.deedOf(string(ir.Controlled))
		s.need(ok && sameRef(d.what.ref, p.ref), "no turn of that player's has been mentioned")
		return ir.Become{By: p.ref, What: ir.LaterExtraTurn}
	})
	statement.rule("you control your opponents while they're searching their libraries",
		[]ir.Continuous{ir.Rule{Kind: ir.ControlledSearching, For: among(opponents)}})
	ability.rule("while {player} is searching their library, they exile each card they find. {sentences}",
		func(s *scope, p objects, more phrase[struct{}]) []ir.Ability {
			e := begins(ir.Finds, s.matching(p))
			e.Bind = ir.Roles{Player: s.newSlot()}
			found := all(in(mtg.Library|mtg.Hand|mtg.Graveyard), marked(ir.Found))
			exile := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: bound(e.Bind.Player), Verb: ir.Put, What: found, To: ir.Destination{Zone: mtg.Exile}}}
			s.mention(objects{noun: noun{head: cardHead, zones: mtg.Exile, words: []string{"card"}, plural: true}, many: true}.as(bound(exile.Slot)))

			r := ir.Replace{Event: e, Instead: true, Do: seq(exile, s.standingBody(more))}
			return s.staticAbility(ir.Static{Zones: mtg.Battlefield, Effects: []ir.Continuous{r}})
		})

	act.rule("<restart> the game [, leaving in exile {objects}]", func(s *scope, o objects) ir.Effect {
		if s.imperative(); o.det == 0 {
			return s.did("restart", ir.Restart{})
		}
		s.need(o.zones == mtg.Exile, "they are not in exile")
		return s.affected("restart", ir.Restart{Leaving: s.refOf(o)}, o, mtg.Exile)
	})
}
