package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Controlling another player (CR 723). Their questions stay theirs, and another seat answers them.

// mastery is one player's control of another.
type mastery struct {
	by    Seat
	since int32 // a timestamp; 0 if there is no such control
}

// Decider is the seat that makes a player's choices: the one that controls that player, or their own (CR 723.5).
func (g *Game) Decider(s Seat) Seat {
	at := s
	for range g.players { // a controller may be controlled too
		m := g.players[at].master
		if m.since == 0 || m.by == at || g.players[m.by].lost || g.players[m.by].conceded { // CR 800.4b
			break
		}
		if m.by == s { // each controls the other
			return g.players[s].master.by
		}
		at = m.by
	}
	return at
}

// withMasters adds to the players who are shown something those who control them (CR 723.4).
func (g *Game) withMasters(shown seats) seats {
	for s := range Seat(len(g.players)) {
		if m := g.players[s].master; m.since != 0 && shown&s.bit() != 0 {
			shown |= m.by.bit() | g.Decider(s).bit()
		}
	}
	return shown
}

// enslave starts one player's control of another, and shows them what that player can look at.
func (g *Game) enslave(s Seat, m mastery) {
	if g.players[m.by].lost {
		return
	}
	if g.players[s].master = m; m.by == s {
		return
	}
	for _, id := range slices.Concat(g.Zone(mtg.Hand, s), g.Zone(mtg.Exile, s), g.battlefield(), g.stack()) {
		if o := g.Object(id); o.SeenBy(s) && (o.controller == s || o.zone == mtg.Exile) {
			o.seen |= g.withMasters(s.bit())
		}
	}
	g.expose()
	if g.refresh(); g.logging() {
		g.logf("723.1", "%v controls %v", m.by, s)
	}
}

var controlledSearching = newRule(ir.ControlledSearching, 0)

// beginSearch hands a player who searches their own library to whoever controls them meanwhile (CR 723.2). The caller
// passes the result to endSearch.
func (g *Game) beginSearch(s Seat, ownLibrary bool) (usual mastery) {
	usual = g.players[s].master
	if !ownLibrary || g.rules&controlledSearching == 0 {
		return usual
	}
	latest := usual
	g.eachRule(controlledSearching, g.player(s), func(_ *continuous, f *frame) {
		if since := g.Object(f.self).stamp; since > latest.since { // CR 723.1a
			latest = mastery{f.you, since}
		}
	})
	if latest != usual {
		g.enslave(s, latest)
	}
	return usual
}

// endSearch applies the effects that take away the cards which a player has found in a search of their own library.
func (g *Game) endSearch(f *frame, s Seat, ownLibrary bool, found []ID, usual mastery) {
	if len(found) > 0 && ownLibrary && g.uses.replaces&evPerforms.bit() != 0 {
		g.confiscate(f, s, found)
	}
	g.players[s].master = usual
}

var beingFound any = designation(ir.Found)

func (g *Game) confiscate(f *frame, s Seat, found []ID) {
	for _, id := range found {
		g.designate(g.Object(id), beingFound, 1)
	}
	g.refresh()
	g.allowed(event{kind: evPerforms, name: ir.Finds, player: s, amount: 1})
	for _, id := range found {
		o := g.Object(id)
		if g.designate(o, beingFound, 0); o.next == 0 {
			continue
		}
		f.moved = g.concat(f.moved, only(id))
		g.uses.forbids |= evMoves.bit()
		g.effects = append(g.effects, lasting{
			continuous: staysPut, until: until{duration: endOfTurn}, stamp: g.tick(),
			context: &context{ability: staysPutRule, self: o.next, you: s, x: g.resolved},
		})
	}
	g.recompute()
}

// staysPut keeps the spell or ability that searched from putting a card that was taken away where it was going to. The
// context's x is the count of resolutions.
var (
	staysPut     *continuous
	staysPutRule = &ability{kind: staticAbility, text: "a card that was found has been taken away"}
)

func init() {
	staysPut = builtIn(func(l *linker) *continuous {
		return l.continuous(ir.Forbid{Event: ir.Event{Kind: ir.Moves, Object: amongSelf, To: mtg.Anywhere &^ mtg.Stack}})
	})
	staysPut.pattern.while = func(g *Game, f *frame) bool { return g.resolving != 0 && g.resolved == f.x }
}
