package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// gameEffect links the effects on players and the game; for others it returns the zero effect.
func (l *linker) gameEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Emblem:
		return l.emblem(m)
	case ir.Become:
		return l.become(m)
	case ir.AddPhases:
		return l.addPhases(m)
	case ir.Venture:
		return l.venture(m)
	case ir.Restart:
		return l.restart(m)
	}
	return effect{}
}

func (l *linker) become(m ir.Become) effect {
	by := l.ref(m.By)
	if m.What == ir.Loser { // all at once
		return effect{can: always, do: func(g *Game, f *frame) { g.lose(g.seatsOf(by(g, f)), "104.3e", "loses the game") }}
	}
	befall := l.fate(m.What)
	return effect{can: always, do: func(g *Game, f *frame) { g.eachActor(f, by, func(s Seat) { befall(g, f, s) }) }}
}

func (l *linker) fate(what ir.Fate) func(g *Game, f *frame, s Seat) {
	switch what {
	case ir.Winner:
		return func(g *Game, _ *frame, s Seat) {
			if g.can(evWinsGame, s, nil, nil) {
				g.end(Result{Outcome: Won, Winner: s})
			}
		}
	case ir.Monarch:
		l.uses.add(&monarchy.uses)
		return func(g *Game, _ *frame, s Seat) { g.crown(s) }
	case ir.ExtraTurn:
		return func(g *Game, f *frame, s Seat) { g.did(f, nil, g.addTurn(s), true) }
	case ir.LaterExtraTurn:
		return func(g *Game, _ *frame, s Seat) { g.players[s].laterTurns++ }
	case ir.SkipTurn:
		l.uses.replaces |= evPerforms.bit()
		return (*Game).skipNextTurn
	case ir.Controlled:
		return func(g *Game, f *frame, s Seat) { g.players[s].nextMaster = mastery{f.you, g.tick()} }
	case ir.EndsTurn:
		return (*Game).endTheTurn
	case ir.EndsCombat:
		return (*Game).endTheCombatPhase
	case ir.MakesDay:
		l.remember(evCasts)
		return func(g *Game, _ *frame, _ Seat) { g.setDaytime(day) }
	case ir.MakesNight:
		l.remember(evCasts)
		return func(g *Game, _ *frame, _ Seat) { g.setDaytime(night) }
	case ir.ChoosesBearer:
		return (*Game).tempt
	default:
		refuse("the fate %q", what)
		return nil
	}
}
