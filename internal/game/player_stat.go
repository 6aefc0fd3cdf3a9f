package game

import (
	"math/bits"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// playerStat links a number that only a player has. It is nil for any other kind.
func (l *linker) playerStat(kind ir.StatKind) stat {
	switch kind {
	case ir.Life:
		l.read(readLife)
		return func(g *Game, o *Object) int { return g.players[o.controller].life }
	case ir.StartingLife:
		return func(g *Game, _ *Object) int { return g.startingLife() }
	case ir.MinimumDeck:
		return func(g *Game, _ *Object) int {
			if g.cfg.Commander {
				return 100 // CR 903.5a
			}
			return 60 // CR 100.2a
		}
	case ir.TurnsBegun:
		l.read(readTime)
		return func(g *Game, o *Object) int { return int(g.players[o.controller].turns) }
	case ir.SpellsCast:
		l.read(readCards)
		return func(g *Game, o *Object) int { return int(g.players[o.controller].casts) }
	case ir.CommanderCasts:
		l.read(readCards)
		return func(g *Game, o *Object) int {
			if o.is(isPlayer) {
				return int(g.players[o.owner].commands)
			}
			return g.tally(o.card, NoSeat)
		}
	case ir.IdentityColors:
		return (*Game).identityColors
	case ir.PartySize:
		l.read(readTypes | readControl)
		return (*Game).partySize
	default:
		return nil
	}
}

func (g *Game) identityColors(player *Object) int {
	if p := &g.players[player.owner]; p.hasCommander {
		return p.identity.Count()
	}
	return MaxNumber + 1
}

var partyRoles = linkEach([]string{"Cleric", "Rogue", "Warrior", "Wizard"}, func(name string) mtg.Subtype {
	role, _ := mtg.LookupSubtype(name)
	return role
})

// partySize gives each creature at most one role, so that the most roles are filled (CR 700.8b).
func (g *Game) partySize(player *Object) (size int) {
	possible := uint16(1) // a bit for each set of roles that the creatures so far can fill
	for _, id := range g.battlefield() {
		o, before := g.Object(id), possible
		if o.controller != player.owner || !o.isType(mtg.Creature) {
			continue
		}
		for i, role := range partyRoles {
			if !o.now.HasSubtype(role) {
				continue
			}
			for sets := before; sets != 0; sets &= sets - 1 {
				filled := bits.TrailingZeros16(sets) | 1<<i
				possible, size = possible|1<<filled, max(size, bits.OnesCount(uint(filled)))
			}
		}
	}
	return size
}
