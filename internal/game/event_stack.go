package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What follows from putting something on the stack: crimes, expending mana, and a change to its X.

// announceCrime tells of a spell that has been cast, or an ability that has been put on the stack, if its targets make
// that a crime (CR 700.13).
func (g *Game) announceCrime(o *Object) {
	if !g.noticed(evCommitsCrime) || o.spell == nil {
		return
	}
	criminal := o.controller
	if slices.ContainsFunc(g.targetsOf(o.spell), func(id ID) bool {
		target := g.Object(id)
		return target.controller != criminal && (target.is(isPlayer) || target.zone&(mtg.Battlefield|mtg.Stack|mtg.Graveyard) != 0)
	}) {
		g.announce(event{kind: evCommitsCrime, player: criminal})
	}
}

// expended is the key of the note that holds the mana that a player has spent on spells this turn.
type expended struct{}

// announceExpense adds the mana that was spent on a spell to its caster's total (CR 700.14).
func (g *Game) announceExpense(s Seat, o *Object) {
	if !g.noticed(evExpends) {
		return
	}
	before := g.usesThisTurn(g.player(s), expended{})
	total := before
	for _, n := range o.spell.spent {
		total += int(n)
	}
	if total > before {
		g.player(s).setNote(note{key: expended{}, n: total, turn: g.turn})
		g.announce(event{kind: evExpends, player: s, amount: total, excess: int32(total - before)})
	}
}

// doubleX also changes X for the spell's own cast triggers, which take it from the spell (CR 107.3e).
func (l *linker) doubleX(m ir.DoubleX) effect {
	of := l.ref(m.Of)
	return effect{can: always, do: func(g *Game, f *frame) {
		for _, id := range g.where(of(g, f), func(o *Object) bool { return o.present() && o.zone == mtg.Stack }) {
			x := g.bounded(2 * g.Object(id).spell.x)
			for _, on := range g.stack() {
				if o := g.Object(on); on == id || o.is(isAbility) && o.spell.self == id {
					o.spell = g.spells.one(*o.spell)
					o.spell.x = x
				}
			}
			if g.changed(readCards); g.logging() {
				g.logf("107.3", "X becomes %d for %v", x, id)
			}
		}
	}}
}
