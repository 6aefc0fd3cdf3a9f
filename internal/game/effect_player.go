package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (l *linker) draw(m ir.Draw) effect {
	by, count := l.ref(m.By), l.count(m.Count)
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) { // CR 121.2c
				for range count(g, f) {
					g.spin()
					before := g.players[s].draws
					if drawn := g.draw(s); drawn != nil {
						g.did(f, only(drawn.id), 1, true)
					} else if instead := int(g.players[s].draws - before); instead > 0 {
						g.did(f, nil, instead, true) // they count, but nothing more is done to them (CR 121.6c)
					} else if g.players[s].drewNothing && g.events[replaces]&evDraws.bit() == 0 {
						break
					}
				}
			})
		},
		can: func(g *Game, f *frame) bool { // CR 121.3
			return g.everyActor(f, by, func(s Seat) bool { return g.can(evDraws, s, nil, nil) })
		},
	}
}

func (l *linker) shuffle(m ir.Shuffle) effect {
	by := l.ref(m.By)
	return effect{can: always, do: func(g *Game, f *frame) {
		// The cards that a search has found are not among those shuffled (CR 701.24b), so they stay known.
		known := linkEach(f.found, func(id ID) seats { return g.Object(id).seen })
		g.eachActor(f, by, g.shuffle)
		for i, id := range f.found {
			g.Object(id).seen = known[i]
		}
	}}
}

// canPayLife is CR 119.4 and 119.8.
func (g *Game) canPayLife(s Seat, n int) bool {
	return n <= 0 || g.players[s].life >= n && g.can(evLosesLife, s, nil, nil)
}

func (l *linker) changeLife(m ir.ChangeLife) effect {
	need(slices.Contains([]ir.LifeChange{ir.Gain, ir.Lose, ir.Pay, ir.SetLife}, m.How), "this change of life")
	by, amount := l.ref(m.By), l.amount(m.Amount)
	change := func(g *Game, f *frame, s Seat) int {
		n := amount(g, f)
		switch m.How {
		case ir.Gain:
			return max(n, 0)
		case ir.SetLife: // CR 119.5
			return n - g.players[s].life
		default:
			return -max(n, 0)
		}
	}
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(s Seat) {
				switch n := change(g, f, s); {
				case n > 0:
					b.add(event{kind: evGainsLife, player: s, other: g.Object(f.self), amount: n})
				case m.How == ir.Pay && !g.canPayLife(s, -n):
					done = false
				case n < 0:
					b.add(event{kind: evLosesLife, player: s, other: g.Object(f.self), amount: -n})
				}
			})
			g.happen(b)
			for i := range b.events {
				if e := &b.events[i]; !e.dropped {
					g.did(f, only(e.player.ID()), e.amount, true)
				}
			}
			g.did(f, nil, 0, done)
			g.release(b)
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(s Seat) bool {
				n := change(g, f, s)
				if m.How == ir.Pay {
					return g.canPayLife(s, -n*(f.repeats+1))
				}
				return n <= 0 || g.can(evGainsLife, s, nil, nil) // CR 119.7
			})
		},
	}
}

func (l *linker) exchangeLife(m ir.ExchangeLife) effect {
	players := l.ref(m.Players)
	changes := func(g *Game, f *frame) (gain, loss event, ok bool) {
		two := g.where(players(g, f), func(o *Object) bool { return o.is(isPlayer) && o.present() })
		if len(two) != 2 {
			return gain, loss, false
		}
		low, high := g.Object(two[0]).owner, g.Object(two[1]).owner
		if g.Life(low) > g.Life(high) {
			low, high = high, low
		}
		n := g.Life(high) - g.Life(low)
		gain, loss = event{kind: evGainsLife, player: low, amount: n}, event{kind: evLosesLife, player: high, amount: n}
		return gain, loss, n == 0 || !g.forbidden(&gain) && !g.forbidden(&loss) // CR 119.7, 119.8
	}
	return effect{
		do: func(g *Game, f *frame) {
			gain, loss, ok := changes(g, f)
			if g.did(f, nil, 0, ok); ok {
				b := g.newBatch()
				b.add(gain)
				b.add(loss)
				g.happen(b)
				g.release(b)
			}
		},
		can: func(g *Game, f *frame) bool { _, _, ok := changes(g, f); return ok },
	}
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
