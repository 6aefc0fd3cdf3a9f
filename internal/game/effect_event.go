package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// eventEffect links the effects on life totals, and on events that are being replaced; for others it returns the zero effect.
func (l *linker) eventEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Deal:
		return l.deal(m)
	case ir.Fight:
		return l.fight(m)
	case ir.ChangeLife:
		return l.changeLife(m)
	case ir.ExchangeLife:
		return l.exchangeLife(m)
	case ir.Amend:
		return l.amend(m)
	case ir.Prevent:
		return l.prevent(m)
	case ir.OncePerTurn:
		return l.oncePerTurn(m)
	case ir.DoubleX:
		return l.doubleX(m)
	case ir.Bond:
		return l.bond(m)
	}
	return effect{}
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
				} else if f.binding && g.forbidden(e) {
					done = false
				}
			}
			g.did(f, nil, 0, done)
			g.release(b)
		},
		can: func(g *Game, f *frame) bool {
			possible := false // one player who can't lose life does not spare the others
			return g.everyActor(f, by, func(s Seat) bool {
				n := change(g, f, s)
				possible = possible || n >= 0 || g.can(evLosesLife, s, nil, nil) // CR 608.2d
				if m.How == ir.Pay {
					return g.canPayLife(s, -n*(f.repeats+1))
				}
				return n <= 0 || g.can(evGainsLife, s, nil, nil) // CR 119.7
			}) && possible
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
