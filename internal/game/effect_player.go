package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// gameEffect links the effects on players and the game; for others it returns the zero effect.
func (l *linker) gameEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Emblem:
		return l.emblem(m)
	case ir.Become:
		return l.become(m)
	case ir.AddPhases:
		return effect{can: always, do: func(g *Game, _ *frame) { g.addPhases(m.Main) }}
	}
	return effect{}
}

func (l *linker) become(m ir.Become) effect {
	by := l.ref(m.By)
	var befall func(g *Game, players seats)
	each := func(do func(g *Game, s Seat)) func(*Game, seats) {
		return func(g *Game, players seats) {
			for s := range g.inTurnOrder {
				if players&s.bit() != 0 {
					do(g, s)
				}
			}
		}
	}
	switch m.What {
	case ir.Winner:
		befall = each(func(g *Game, s Seat) {
			if g.can(evWinsGame, s, nil, nil) {
				g.end(Result{Outcome: Won, Winner: s})
			}
		})
	case ir.Loser:
		befall = func(g *Game, players seats) { g.lose(players, "104.3e", "loses the game") }
	case ir.Monarch:
		l.uses.add(&monarchy.uses)
		befall = each((*Game).crown)
	case ir.ExtraTurn:
		befall = each(func(g *Game, s Seat) { g.extraTurns = with(g.extraTurns, s) })
	case ir.SkipTurn:
		befall = each(func(g *Game, s Seat) { g.players[s].skipTurns++ })
	default:
		refuse("the fate %q", m.What)
	}
	return effect{can: always, do: func(g *Game, f *frame) { befall(g, g.seatsOf(by(g, f))) }}
}

// lose makes players lose the game at the same time, unless something stops that.
func (g *Game) lose(players seats, rule, reason string) bool {
	var losers seats
	acted := false
	for s := range g.inTurnOrder {
		e := event{kind: evLosesGame, player: s}
		if players&s.bit() == 0 || g.forbidden(&e) {
			continue
		}
		acted = true
		if _, ok := g.allowed(e); ok {
			losers |= s.bit()
		}
	}
	if losers != 0 {
		g.leave(losers, rule, reason)
	}
	return acted
}

// leave takes players out of the game (CR 104.2a, 800.4a).
func (g *Game) leave(players seats, rule, reason string) {
	for s := range g.inTurnOrder {
		if players&s.bit() != 0 {
			if g.players[s].fate = reason; g.logging() {
				g.logf(rule, "%v "+reason, s)
			}
			g.announce(event{kind: evLosesGame, player: s})
		}
	}
	for s := range Seat(len(g.players)) {
		if players&s.bit() != 0 && !g.players[s].lost {
			g.players[s].lost = true
			g.player(s).flags |= gone
			g.alive--
		}
	}
	switch g.alive {
	case 0:
		g.end(Result{Outcome: Drawn, Winner: NoSeat, Reason: "every player has lost"})
	case 1:
		g.end(Result{Outcome: Won, Winner: g.after(g.active)})
	}
	owned := func(o *Object) bool { return players&o.owner.bit() != 0 }
	for id := ID(1); id < ID(g.rows); id++ {
		if o := g.Object(id); o.card != 0 && !o.is(gone|entering) && owned(o) {
			g.cardsGone++
		}
	}
	g.removeObjects(owned, 0)
	g.recompute()
	g.removeObjects(func(o *Object) bool { return players&o.controller.bit() != 0 }, mtg.Exile)
	g.pool = slices.DeleteFunc(g.pool, func(m mana) bool { return players&m.seat.bit() != 0 })
	if g.monarch != NoSeat && g.players[g.monarch].lost { // CR 725.4
		g.crown(g.firstToAct())
	}
}

// removeObjects moves the objects that fit, in every zone, to exile or, with no zone, out of the game.
func (g *Game) removeObjects(fits func(*Object) bool, to mtg.Zones) {
	for _, id := range g.where(g.phased, fits) {
		if o := g.Object(id); to == 0 {
			g.lift(o)
		} else if o.is(phasedOut) {
			g.phaseIn(o)
		}
	}
	b := g.newBatch()
	for _, zone := range g.zones {
		for _, id := range g.where(zone, fits) {
			if o := g.Object(id); o.zone == mtg.Battlefield || to != 0 {
				g.proposeMove(b, o, to, o.owner)
			} else {
				g.lift(o)
			}
		}
	}
	g.commit(b)
	g.release(b)
}

// firstToAct is the active player or, if they have left, the next in turn order.
func (g *Game) firstToAct() Seat {
	if g.players[g.active].lost {
		return g.after(g.active)
	}
	return g.active
}

// commanderTally counts, for one commander, the combat damage dealt to a player or, with NoSeat, the times that it has
// been cast from the command zone.
type commanderTally struct {
	card int32
	seat Seat
	n    int
}

func (g *Game) tally(card int32, s Seat) int {
	for _, t := range g.tallies {
		if t.card == card && t.seat == s {
			return t.n
		}
	}
	return 0
}

func (g *Game) addTally(card int32, s Seat, n int) {
	total := commanderTally{card, s, g.bounded(g.tally(card, s) + n)}
	others := slices.DeleteFunc(slices.Clone(g.tallies), func(t commanderTally) bool { return t.card == card && t.seat == s })
	g.tallies = append(others, total)
}
