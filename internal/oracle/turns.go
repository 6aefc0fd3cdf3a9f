package oracle

import (
	"cmp"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Turns, phases and steps that are added, skipped, ended or controlled, and the start of the game.

var (
	inExtraTurn  = ir.Stat{Kind: ir.Marked, Name: ir.InExtraTurn}
	activePlayer = all(isPlayer, is(ir.IsActive))
	forGood      = ir.Duration{Kind: ir.Forever}
)

// befalls is the constructor of an act by which something becomes of the subject.
func befalls(fate ir.Fate) func(*scope) ir.Effect {
	return func(s *scope) ir.Effect { return s.did(string(fate), ir.Become{By: s.actor(), What: fate}) }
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

func skipping(e ir.Event, once bool) ir.Replace {
	return ir.Replace{Event: e, Instead: true, Do: seq(), Once: once}
}

func begins(name string, who ir.Filter) ir.Event {
	return ir.Event{Kind: ir.Performs, Name: name, Player: who}
}

// Skipping turns and phases (CR 614.10).
func init() {
	continuous.rule("if {player} would begin an extra turn, that player skips that turn instead", func(s *scope, p objects) []ir.Continuous {
		return []ir.Continuous{skipping(begins(ir.BeginTurn, and(s.matching(p), marked(ir.InExtraTurn))), false)}
	})
	ability.rule("if you would begin your turn while {condition}, you may skip that turn instead. if you do, {sentences}",
		func(s *scope, c ir.Cond, p phrase[struct{}]) []ir.Ability {
			r := skipping(begins(ir.BeginTurn, among(you)), false)
			s.afterPrologue()
			then := s.apart(func() { p.bind(s) })
			s.need(len(then.Targets) == 0, "a static ability has a target")
			r.Event.While, r.Optional, r.After = c, true, then.Do
			return s.finished(ir.Static{Text: s.text(s.at), Zones: cmp.Or(s.zones, mtg.Battlefield), Effects: []ir.Continuous{r}})
		})

	forEachActor := func(s *scope, apply func(who ir.Ref) ir.Apply) ir.Effect {
		each := s.newSlot()
		return s.did("skip", ir.ForEach{Over: s.actor(), Slot: each, Do: apply(bound(each))})
	}
	act.rule("<skip> {own next} combat phase [?this turn]", func(s *scope, _ struct{}, thisTurn bool) ir.Effect {
		until := forGood
		if thisTurn {
			until = ir.Duration{Kind: ir.EndOfTurn}
		}
		return forEachActor(s, func(who ir.Ref) ir.Apply {
			return ir.Apply{Effects: []ir.Continuous{skipping(begins(ir.BeginCombat, among(who)), true)}, Duration: until}
		})
	})
	act.rule("<skip> all combat phases of {own next} turn", func(s *scope, _ struct{}) ir.Effect {
		now := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: self}}
		return seq(now, forEachActor(s, func(who ir.Ref) ir.Apply {
			e := begins(ir.BeginCombat, among(who))
			e.While = atLeast(measure(ir.Stat{Kind: ir.Age}, bound(now.Slot)), 1) // not in the turn in which the spell is cast
			s.need(s.face.isSpell() && !s.granted && s.guard != delayed, "the turn in which it is done is not known")
			return ir.Apply{Effects: []ir.Continuous{skipping(e, false)}, Duration: ir.Duration{Kind: ir.ThroughNext, Who: who, Steps: mtg.Cleanup}}
		}))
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
	clause.rule("there (is|'s) an additional combat phase after this phase followed by an additional main phase", ir.AddPhases{Main: true})
	clause.rule("there (is|'s) an additional beginning phase after this phase", ir.AddPhases{Steps: beginning})
	clause.rule("there (is|'s) an additional end step after this step", ir.AddPhases{Steps: mtg.End, AfterStep: true})
	clause.rule("after this main phase, there are {number} additional combat phases", func(n int) ir.Effect {
		return ir.If{Cond: during(mtg.MainPhases, isPlayer), Then: ir.Repeat{Times: num(n), Do: ir.AddPhases{}}}
	})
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
	fact.rule("it's the first combat phase of the turn", first(mtg.Combat, mtg.BeginCombat, isPlayer))
	fact.rule("it's the first combat phase of your turn", first(mtg.Combat, mtg.BeginCombat, among(you)))
	fact.rule("it's the first end step of the turn", first(mtg.End, mtg.End, isPlayer))
	fact.rule("it's your combat phase", during(mtg.Combat, among(you)))
	recurring.rule("{whose} first upkeep each turn", func(s *scope, p objects) events {
		list := s.inTurnOf(p, mtg.Upkeep)
		list[0].Event.Nth = 1
		return list
	})
	recurring.rule("each of {whose} postcombat main phases", func(s *scope, p objects) events {
		s.agree(p.ref != you)
		return s.inTurnOf(p, mtg.Main2)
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
	term.rule("the player whose turn it is", func(s *scope) objects { return s.mention(player(activePlayer)) })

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
	ability.rule("you control your opponents while they're searching their libraries.", func(s *scope) []ir.Ability {
		rule := ir.Rule{Kind: ir.ControlledSearching, For: among(opponents)}
		return s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Battlefield, Effects: []ir.Continuous{rule}})
	})
	ability.rule("while {player} is searching their library, they exile each card they find. {sentences}",
		func(s *scope, p objects, more phrase[struct{}]) []ir.Ability {
			e := begins(ir.Finds, s.matching(p))
			e.Bind = ir.Roles{Player: s.newSlot()}
			found := all(in(mtg.Library|mtg.Hand|mtg.Graveyard), marked(ir.Found))
			exile := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: bound(e.Bind.Player), Verb: ir.Put, What: found, To: ir.Destination{Zone: mtg.Exile}}}
			s.mention(objects{noun: noun{head: cardHead, zones: mtg.Exile, words: []string{"card"}, plural: true}, many: true}.as(bound(exile.Slot)))
			s.afterPrologue()
			then := s.apart(func() { more.bind(s) })
			s.need(len(then.Targets) == 0, "a static ability has a target")
			r := ir.Replace{Event: e, Instead: true, Do: seq(exile, then.Do)}
			return s.finished(ir.Static{Text: s.text(s.at), Zones: mtg.Battlefield, Effects: []ir.Continuous{r}})
		})

	act.rule("<restart> the game [, leaving in exile {objects}]", func(s *scope, o objects) ir.Effect {
		if s.imperative(); o.det == 0 {
			return s.did("restart", ir.Restart{})
		}
		s.need(o.zones == mtg.Exile, "they are not in exile")
		return s.affected("restart", ir.Restart{Leaving: s.refOf(o)}, o, mtg.Exile)
	})
}

// Before the first turn (CR 103.5b, 103.6).
func init() {
	ability.rule("any time you could mulligan and {self} is in your hand, you may {actions}.", func(s *scope, _ objects, p phrase[ir.Effect]) []ir.Ability {
		may := s.say(func() ir.Effect { return s.offer(yourself, infinitive, p) })
		s.need(len(s.targets) == 0, "there is a target before the game")
		return s.finished(ir.Opening{Text: s.text(s.at), Do: may, Mulligan: true})
	})
	// Until the first turn begins, the starting player counts as the active player (CR 101.4e).
	ability.rule("if {self} is in your opening hand and you're not the starting player, you may begin the game with {self} on the battlefield "+
		"{arrival}. if you do, {instructions}.", func(s *scope, _, _ objects, how arrival, then phrase[ir.Effect]) []ir.Ability {
		move := ir.Move{By: you, Verb: ir.Put, What: self, To: ir.Destination{Zone: mtg.Battlefield}}
		how(&move.To)
		may := ir.May{Who: you, Do: seq(move, s.say(func() ir.Effect { return then.bind(s) }))}
		s.need(len(s.targets) == 0, "there is a target before the game")
		return s.finished(ir.Opening{Text: s.text(s.at), Do: ir.If{Cond: fits(you, not(is(ir.IsActive))), Then: may}})
	})
}
