package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Restarting the game (CR 727). The rows stay, so that the ability can go on afterwards, and the turns go on being counted.

func (l *linker) restart(m ir.Restart) effect {
	leaving := l.optionalRef(m.Leaving)
	return effect{can: always, do: func(g *Game, f *frame) {
		var exempt []ID
		if leaving != nil {
			exempt = g.where(leaving(g, f), func(o *Object) bool { return o.present() && o.zone == mtg.Exile && o.card != 0 })
		}
		if g.logging() {
			g.logf("727.1", "%v restarts the game", f.you)
		}
		g.forgetGame(f.you)
		g.gatherCards(exempt)
		g.dealHands()
		g.openGame()
		g.did(f, exempt, len(exempt), true)
	}}
}

// forgetGame drops all of the state but the objects, and what belongs to the engine and not to the game.
func (g *Game) forgetGame(first Seat) {
	old := g.position
	g.position = position{
		rng: old.rng, result: old.result, uses: old.uses, outside: old.outside,
		turn: old.turn, stage: turnEnds, active: first, alive: old.alive, monarch: NoSeat,
		rows: old.rows, deadRows: old.deadRows, keptRows: old.keptRows, cards: old.cards, cardsGone: old.cardsGone,
		clock: old.clock, flips: old.flips, rolls: old.rolls, version: old.version, layerReads: old.layerReads,
		answers: old.answers, work: old.work, resolved: old.resolved, attempts: old.attempts, trace: old.trace,
	}
	g.pool, g.effects, g.delayed, g.pending = g.pool[:0], g.effects[:0], g.delayed[:0], g.pending[:0]
	g.history, g.attackers, g.blocks = g.history[:0], g.attackers[:0], g.blocks[:0]
	for s := range g.inTurnOrder {
		was := g.players[s]
		g.players[s] = player{life: g.startingLife(), conceded: was.conceded, identity: was.identity, hasCommander: was.hasCommander}
		p := g.player(s)
		p.base, p.now, p.details, p.flags = blankTraits, blankTraits, nil, p.flags&^indexed
		g.sources = remove(g.sources, p.id)
	}
}

// gatherCards returns every card in the game to its owner's deck, and ends every other object (CR 727.2, 727.5).
func (g *Game) gatherCards(exempt []ID) {
	ids := slices.Concat(g.phased, g.battlefield(), g.stack(), g.Zone(mtg.Exile, 0), g.Zone(mtg.Command, 0))
	for s := range g.inTurnOrder {
		ids = slices.Concat(ids, g.Zone(mtg.Library, s), g.Zone(mtg.Hand, s), g.Zone(mtg.Graveyard, s))
	}
	for _, id := range ids {
		o := g.Object(id)
		if slices.Contains(exempt, id) {
			o.details = nil
			continue
		}
		if g.lift(o); o.components() == nil {
			g.returnToDeck(o)
		}
		for _, part := range o.components() {
			g.returnToDeck(g.Object(part))
		}
	}
	g.recompute()
}

func (g *Game) returnToDeck(o *Object) {
	if o.card == 0 {
		return
	}
	to := mtg.Library
	if o.is(isCommander) { // CR 903.6
		to = mtg.Command
	}
	card := g.successor(o, to)
	card.seen = 0
	g.place(card)
}
