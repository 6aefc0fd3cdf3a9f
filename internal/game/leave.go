package game

import (
	"math/bits"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// lose makes players lose the game at the same time, unless something stops that.
func (g *Game) lose(players seats, rule, reason string) bool {
	losers, acted := g.screenLosses(players)
	if losers != 0 {
		g.leave(losers, rule, reason)
	}
	return acted
}

// screenLosses gives the players who really lose, and says whether any does or has something happen instead.
func (g *Game) screenLosses(players seats) (seats, bool) {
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
	return losers, acted
}

// leave takes players out of the game (CR 104.2a, 800.4a).
func (g *Game) leave(players seats, rule, reason string) {
	g.announceLosses(players, rule, reason)
	g.depart(players)
}

// leaveAmid is leave for players who lose as some other events happen. Their cards take part in those, and leave the game
// only afterwards (CR 704.3, 800.4a).
func (g *Game) leaveAmid(b *batch, players seats, rule, reason string) {
	g.announceLosses(players, rule, reason)
	if int(g.alive)-bits.OnesCount16(uint16(players)) > 1 {
		g.happen(b)
	}
	g.depart(players)
}

func (g *Game) announceLosses(players seats, rule, reason string) {
	for s := range g.inTurnOrder {
		if players&s.bit() != 0 {
			if g.players[s].fate = reason; g.logging() {
				g.logf(rule, "%v "+reason, s)
			}
			g.announce(event{kind: evLosesGame, player: s})
		}
	}
}

func (g *Game) depart(players seats) {
	g.outlastDeparture(players)
	g.passes = 0 // those who stay must all pass in succession (CR 117.4)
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
	g.exileAbandoned()
	g.pool = slices.DeleteFunc(g.pool, func(m mana) bool { return players&m.seat.bit() != 0 })
	if g.monarch != NoSeat && g.players[g.monarch].lost { // CR 725.4
		g.crown(g.firstToAct())
	}
	if g.initiative != nil && g.players[g.initiative.holder].lost { // CR 726.4
		g.takeInitiative(g.firstToAct(), g.initiative.abilities)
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

// outlastDeparture makes what was to last through a step of the players' next turns last until those would begin (CR 800.4m).
func (g *Game) outlastDeparture(players seats) {
	shorten := func(u *until, c *context) {
		if u.kind != ir.ThroughNext || u.armed {
			return
		}
		if who := g.whoseNext(u, c) &^ u.spent; who != 0 && who&^players == 0 {
			*u = until{duration: untilTurnWouldBegin, who: who}
		}
	}
	for i := range g.effects {
		if e := &g.effects[i]; e.until.steps != mtg.Untap { // "its controller's next untap step" may become another player's
			shorten(&e.until, e.context)
		}
	}
	for i := range g.delayed {
		shorten(&g.delayed[i].until, g.delayed[i].context)
	}
}

var untilTurnWouldBegin = &duration{kind: ir.UntilNext, steps: mtg.Untap}

// exileAbandoned exiles what has fallen back to the control of a player who has left (CR 800.4c).
func (g *Game) exileAbandoned() {
	if int(g.alive) < len(g.players) {
		g.findAbandoned()
	}
}

func (g *Game) findAbandoned() {
	abandoned := func(o *Object) bool {
		s := o.controller
		if o.is(phasedOut) { // an effect that gave it to that player has ended (CR 702.26f)
			s = o.baseController
		}
		return o.zone&(mtg.Battlefield|mtg.Stack) != 0 && g.players[s].lost
	}
	for _, ids := range [...][]ID{g.battlefield(), g.stack(), g.phased} {
		if slices.ContainsFunc(ids, func(id ID) bool { return abandoned(g.Object(id)) }) {
			g.removeObjects(abandoned, mtg.Exile)
			return
		}
	}
}

// WhyStandIn is the reason for choosing who makes a choice in the place of a player who has left the game.
const WhyStandIn Why = "choose who chooses instead"

// eachChooser is eachActor for a choice of objects, which is made even if the one player who is to make it has left the
// game: the selection finds a stand-in (CR 800.4g).
func (g *Game) eachChooser(f *frame, by ref, choose func(Seat)) {
	if int(g.alive) < len(g.players) {
		if ids := by(g, f); len(ids) == 1 && g.Object(ids[0]).flags&(isPlayer|gone) == isPlayer|gone {
			outer := f.actor
			f.actor = g.Object(ids[0]).owner
			choose(f.actor)
			f.actor = outer
			return
		}
	}
	g.eachActor(f, by, choose)
}

// chooserOrStandIn is the player who makes a choice that a spell or ability gives to one of these, or NoSeat. If that player has
// left the game, its controller names another: an opponent for an opponent (CR 800.4g).
func (g *Game) chooserOrStandIn(f *frame, players []ID) Seat {
	if s := g.seatOf(players); s != NoSeat || len(players) == 0 || !g.Object(players[0]).is(isPlayer) || g.players[f.you].lost {
		return s
	}
	return g.pickObject(WhyStandIn, f.you, f, g.opponents(f.you)).owner
}
