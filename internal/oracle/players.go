package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What happens to players: life, drawing, turns, and the end of the game.

var (
	lifeSize  = newCategory[ir.Amount]("life amount") // "3 life", "life equal to its power"
	lifeTotal = newCategory[ir.Effect]("life total")  // what follows "your life total"
	drawSize  = newCategory[ir.Amount]("draw amount")
)

// Life (CR 119).
func init() {
	lifeSize.rule("{count} life [{multiplier}]", (*scope).multiplied)
	lifeSize.rule("[an amount of] life equal to {amount}", nil)
	lifeSize.rule("half {whose} life {rounding}", func(s *scope, p objects, op ir.Arithmetic) ir.Amount {
		return ir.Calc{Op: op, A: s.playerStat(p, ir.Stat{Kind: ir.Life}), B: num(2)}
	})
	lifeSize.rule("half {whose} life", func(s *scope, p objects) ir.Amount { return s.halved(s.playerStat(p, ir.Stat{Kind: ir.Life})) }).reluctantly()
	mostLife := ir.Measures{Stat: ir.Stat{Kind: ir.Life}, Op: ir.AtLeast, Bound: ir.Measure{Fold: ir.Greatest, Stat: ir.Stat{Kind: ir.Life}, Of: all(isPlayer)}}
	state.rule("<have> the most life or <be> tied for most life", func(s *scope) ir.Cond { return fits(s.actor(), mostLife) })
	term.rule("the player with the most life or tied for most life", func(s *scope) objects {
		s.agree(s.follows("attacks") || s.follows("attacking"))
		return s.some(quantity{one, one}, false, noun{head: playerHead, words: []string{"player"}}.with(mostLife))
	})
	lifeSize.rule("a third of {whose} life {rounding}", func(s *scope, p objects, op ir.Arithmetic) ir.Amount {
		return ir.Calc{Op: op, A: s.playerStat(p, ir.Stat{Kind: ir.Life}), B: num(3)}
	})
	for _, how := range []ir.LifeChange{ir.Gain, ir.Lose} {
		act.rule("<"+string(how)+"> {life amount}", func(s *scope, n ir.Amount) ir.Effect {
			return s.measured(string(how), ir.ChangeLife{By: s.actor(), How: how, Amount: n}, n)
		})
	}
	lifeTotal.rule("becomes [equal to] {amount}", func(s *scope, n ir.Amount) ir.Effect {
		return s.did("set life", ir.ChangeLife{By: s.actor(), How: ir.SetLife, Amount: n})
	})
	clause.rule("{whose} life total {life total}", func(s *scope, p objects, change phrase[ir.Effect]) ir.Effect {
		s.agree(!s.offered)
		return s.predicate(p, singular, change)
	})
	act.rule("<exchange> life totals [with {player}]", func(s *scope, other objects) ir.Effect { // CR 701.12c
		s.need(s.subject.many == (other.det == 0) && !other.many, "an exchange is between two players")
		players := s.actor()
		if other.det != 0 {
			players = union(players, s.refOf(other))
		}
		return s.did("exchange", ir.ExchangeLife{Players: players})
	})
	act.rule("<double> {whose} life total", func(s *scope, p objects) ir.Effect { // CR 701.10d
		s.imperative()
		return s.did("set life", ir.ChangeLife{By: s.refOf(p), How: ir.SetLife, Amount: times(num(2), s.playerStat(p, ir.Stat{Kind: ir.Life}))})
	})
}

// Drawing (CR 121).
func init() {
	drawSize.rule("{count} [additional] card(s) [{multiplier}]", (*scope).multiplied)
	drawSize.rule("{count} card(s) plus {count} additional card(s) {multiplier}", func(n, more, by ir.Amount) ir.Amount { return plus(n, times(more, by)) })
	for _, how := range []ir.LifeChange{ir.Gain, ir.Lose} {
		life := func(s *scope, n ir.Amount) ir.Effect {
			return s.did(string(how), ir.ChangeLife{By: s.actor(), How: how, Amount: n})
		}
		draw := func(s *scope, n ir.Amount) ir.Effect { return s.did("draw", ir.Draw{By: s.actor(), Count: n}) }
		act.rule("<"+string(how)+"> life and <draw> cards equal to {amount}", func(s *scope, a ir.Amount) ir.Effect {
			n := s.someNumber(a, a)
			return seq(life(s, n), draw(s, n))
		})
		act.rule("<draw> cards and <"+string(how)+"> life equal to {amount}", func(s *scope, a ir.Amount) ir.Effect {
			n := s.someNumber(a, a)
			return seq(draw(s, n), life(s, n))
		})
	}
	drawSize.rule("another card", one)
	drawSize.rule("[a number of] cards equal to {amount}", nil)
	drawSize.rule("that many cards plus {number}", func(s *scope, n int) ir.Amount { return plus(s.thatMuch(), num(n)) })
	drawSize.rule("that many cards minus {number}", func(s *scope, n int) ir.Amount { return ir.Calc{Op: ir.Minus, A: s.thatMuch(), B: num(n)} })
	drawSize.rule("up to {count} card(s)", func(s *scope, n ir.Amount) ir.Amount { return s.someNumber(zero, n) })
	happening.rule("<draw> a card except the first one (you|they) draw in each of (your|their) draw steps", func(s *scope) events {
		yours := s.subject.ref == you
		s.agree(!s.says("you") && !s.says("your") && !yours || !s.says("they") && !s.says("their") && yours)
		t, drawer := s.does(ir.Event{Kind: ir.Draws}, ir.PartyPlayer), among(s.eventSubject())
		drawn := ir.History{Event: ir.Event{Kind: ir.Draws, Player: drawer}, Period: ir.ThisStep, Tally: ir.TallyEvents}
		// A draw that would happen has not been counted yet.
		first := ir.Compare{A: drawn, Op: ir.Equal, B: num(btoi(s.form != infinitive))}
		return while(events{*t}, unless(both(during(mtg.Draw, drawer), first)))
	})
	act.rule("<draw> {draw amount}", func(s *scope, n ir.Amount) ir.Effect {
		b := s.measured("draw", ir.Draw{By: s.actor(), Count: n}, n)
		many := !isNumber(n, 1) || s.subject.many
		drawn := objects{noun: noun{head: cardHead, zones: mtg.Hand, words: []string{"card"}, plural: many}, many: many}.as(bound(b.Slot))
		s.lastDeed().what = &drawn
		// Nothing but revealing is done to a card that has just been drawn, so no other pronoun means it.
		next := s.at.passage.tokens[s.at.end:]
		if slices.ContainsFunc(next[:min(len(next), 3)], func(t token) bool { return t.word == "reveal" || t.word == "reveals" }) {
			s.clause++
			s.mention(drawn)
		}
		return b
	})
}

// Turns, and the end of the game.
func init() {
	befall := func(fate ir.Fate) func(*scope) ir.Effect {
		return func(s *scope) ir.Effect { return s.did(string(fate), ir.Become{By: s.actor(), What: fate}) }
	}
	repeatedly := func(fate ir.Fate) any {
		return func(s *scope, n ir.Amount) ir.Effect {
			if isNumber(n, 1) {
				return befall(fate)(s)
			}
			return s.did(string(fate), ir.Repeat{Times: n, Do: ir.Become{By: s.actor(), What: fate}})
		}
	}
	state.rule("<have> {how many} opponent(s)", func(s *scope, c comparison) ir.Cond {
		return c.holds(ir.Count{Of: related(ir.Opponents, s.actor())})
	})
	statement.rule("you may play any number of lands on each of your turns", []ir.Continuous{ // more than a game has answers
		ir.Rule{Kind: ir.ExtraLands, For: among(you), Amount: num(maxNumber)},
	})
	act.rule("<win> the game", befall(ir.Winner))
	act.rule("<lose> the game", befall(ir.Loser))
	act.rule("<become> the monarch", befall(ir.Monarch))
	act.rule("<take> {count} extra turn(s) after this one", repeatedly(ir.ExtraTurn))
	ownNext := newCategory[struct{}]("own next")
	ownNext.rule("{whose} next", func(s *scope, p objects) struct{} { s.agree(sameRef(p.ref, s.agent())); return struct{}{} })
	act.rule("<skip> {own next} turn", func(s *scope, _ struct{}) ir.Effect { return befall(ir.SkipTurn)(s) })
	act.rule("<skip> {own next} {count} turns", func(s *scope, _ struct{}, n ir.Amount) ir.Effect {
		return s.did(string(ir.SkipTurn), ir.Repeat{Times: n, Do: ir.Become{By: s.actor(), What: ir.SkipTurn}})
	})

	// An effect that adds phases after "this main phase" does nothing in any other phase.
	extraCombat := newCategory[ir.Effect]("extra combat")
	extraCombat.rule("there (is|'s) an additional combat phase [?followed by an additional main phase]", func(main bool) ir.Effect {
		return ir.AddPhases{Main: main}
	})
	clause.rule("after this phase, {extra combat}", nil)
	clause.rule("{extra combat} after this phase", nil)
	clause.rule("there (is|'s) an additional combat phase after this phase, followed by an additional main phase", ir.AddPhases{Main: true})
	clause.rule("after this main phase, {extra combat}", func(e ir.Effect) ir.Effect {
		return ir.If{Cond: during(mtg.MainPhases, isPlayer), Then: e}
	})
	clause.rule("after this combat phase, {extra combat}", func(e ir.Effect) ir.Effect {
		return ir.If{Cond: during(mtg.Combat, isPlayer), Then: e}
	})

	act.rule("<get> an emblem with {granted}", func(s *scope, abilities []ir.Ability) ir.Effect {
		return s.did("get an emblem", ir.Emblem{By: s.actor(), Abilities: abilities})
	})
}
