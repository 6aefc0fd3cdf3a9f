package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What happens to players: life, drawing and the end of the game.

var (
	lifeSize  = newCategory[ir.Amount]("life amount") // "3 life", "life equal to its power"
	lifeTotal = newCategory[ir.Effect]("life total")  // what follows "your life total"
	drawSize  = newCategory[ir.Amount]("draw amount")
)

// Life (CR 119).
func init() {
	life := ir.Stat{Kind: ir.Life}
	lifeSize.rule("{count} life [{multiplier}]", (*scope).multiplied)
	lifeSize.rule("[an amount of] life equal to {amount}", nil)
	lifeSize.rule("that much life {adjustment}", (*scope).adjusted)
	lifeSize.rule("half {whose} life", func(s *scope, p objects) ir.Amount { return s.halved(s.playerStat(p, life)) })
	mostLife := comparison{ir.AtLeast, ir.Measure{Fold: ir.Greatest, Stat: life, Of: all(isPlayer)}}.of(life)
	state.rule("<have> the most life or <be> tied for most life", func(s *scope) ir.Cond { return fits(s.actor(), mostLife) })
	term.rule("the player with the most life or tied for most life", func(s *scope) objects {
		s.agree(s.follows("attacks") || s.follows("attacking"))
		return s.some(quantity{one, one}, false, noun{head: playerHead, words: []string{"player"}}.with(mostLife))
	})
	lifeSize.rule("a third of {whose} life {rounding}", func(s *scope, p objects, op ir.Arithmetic) ir.Amount {
		return ir.Calc{Op: op, A: s.playerStat(p, life), B: num(3)}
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
		return s.did("set life", ir.ChangeLife{By: s.refOf(p), How: ir.SetLife, Amount: times(num(2), s.playerStat(p, life))})
	})
	// Each player is asked in turn, whatever those before have answered.
	clause.rule("any player may {act}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		everyone := s.every(false, noun{head: playerHead})
		s.offering = true
		may := s.offer(everyone, infinitive, p)
		s.offered, s.offering = true, false
		life, _ := unbind(may.Do).(ir.ChangeLife)
		s.need(life.How == ir.Pay, "what one player does could change what the next can")
		b := s.did("may", may)
		s.lastDeed().optional = true
		return b
	}).reluctantly()
}

// Drawing (CR 121).
func init() {
	drawSize.rule("{card count}", nil)
	drawSize.rule("{count} additional card(s) [{multiplier}]", (*scope).multiplied)
	drawSize.rule("{count} card(s) plus {count} additional card(s) {multiplier}", func(n, more, by ir.Amount) ir.Amount { return plus(n, times(more, by)) })
	act.rule("<gain> life and <draw> cards equal to {amount}", func(s *scope, a ir.Amount) ir.Effect {
		n := s.someNumber(a, a)
		return seq(s.did("gain", ir.ChangeLife{By: s.actor(), How: ir.Gain, Amount: n}), s.did("draw", ir.Draw{By: s.actor(), Count: n}))
	})
	drawSize.rule("another card", one)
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

// What else becomes of a player.
func init() {
	state.rule("<have> {how many} opponent(s)", func(s *scope, c comparison) ir.Cond {
		return c.holds(ir.Count{Of: related(ir.Opponents, s.actor())})
	})
	statement.rule("you may play any number of lands on each of your turns", []ir.Continuous{ // more than a game has answers
		ir.Rule{Kind: ir.ExtraLands, For: among(you), Amount: num(maxNumber)},
	})
	act.rule("<win> the game", befalls(ir.Winner))
	act.rule("<lose> the game", befalls(ir.Loser))
	act.rule("<become> the monarch", befalls(ir.Monarch))
	act.rule("<lose> all {counters}", func(s *scope, stat ir.Stat) ir.Effect {
		return s.did("remove", ir.RemoveCounters{By: s.actor(), From: s.agent(), Counter: stat.Counter})
	})

	act.rule("<get> an emblem with {granted}", func(s *scope, abilities []ir.Ability) ir.Effect {
		return s.did("get an emblem", ir.Emblem{By: s.actor(), Abilities: abilities})
	})
}
