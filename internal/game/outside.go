package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Cards outside the game (CR 400.11), and companions (CR 702.139).

// WhyCompanion asks, before the game, for up to one of the companions whose conditions a deck meets.
const WhyCompanion Why = "reveal a companion"

var mayAccompany = newRule(ir.MayAccompany, 0)

func (d *Def) isCompanion() bool { return d.whole.activatesIn&mtg.Outside != 0 }

// addSideboards adds those of the players' sideboard cards that could ever enter the game, so that others cost nothing.
func (g *Game) addSideboards() {
	if !slices.ContainsFunc(g.cfg.Players, func(p Player) bool { return len(p.Sideboard) > 0 }) {
		return
	}
	wanted := !g.cfg.Commander && slices.ContainsFunc(g.cfg.Players, Player.looksOutside)
	for s, p := range g.cfg.Players {
		for _, def := range p.Sideboard {
			if wanted || def.isCompanion() {
				g.addCard(def, Seat(s), mtg.Outside)
			}
		}
	}
}

func (p Player) looksOutside() bool {
	return slices.ContainsFunc(p.Library, func(d *Def) bool { return d.looksOutside })
}

// AtHand says whether a card outside the game is of use to its owner, as far as their own cards and the open effects tell.
// The rest are there only because of another player's deck, which showing them would give away.
func (g *Game) AtHand(o *Object) bool {
	return g.cfg.Arranged || o.def.isCompanion() || g.cfg.Players[o.owner].looksOutside() || g.isPermitted(o.id)
}

// outOfReach says whether an ability may not bring in a card that is outside the game. Into a Commander game only a
// companion's own special action does (CR 903.11), and a player who controls another cannot see theirs (CR 723.4).
func (g *Game) outOfReach(f *frame, o *Object) bool {
	return o.zone == mtg.Outside && f.self != o.id && (g.cfg.Commander || g.Decider(o.owner) != o.owner)
}

// revealCompanions is CR 103.2b.
func (g *Game) revealCompanions() {
	if g.rules&mayAccompany == 0 {
		return
	}
	for s := range g.inTurnOrder {
		fitting := g.where(g.Zone(mtg.Outside, s), func(o *Object) bool { return o.owner == s && g.ruled(mayAccompany, o, nil) })
		if len(fitting) == 0 {
			continue
		}
		q := g.question(Pick, WhyCompanion, s, nil)
		q.offer(fitting)
		q.Max, q.Default = 1, append(q.Default, 0)
		for _, id := range g.picked(fitting, g.ask(q)) {
			o := g.Object(id)
			o.seen = everyone
			o.setNote(note{key: designation(ir.Companion), n: 1})
			if g.changed(readCards); g.logging() {
				g.logf("103.2b", "%v reveals %v as a companion", s, o)
			}
		}
	}
}

// CompanionFits says whether a card has a companion ability, and whether the player's library and commanders meet its
// condition (CR 702.139b).
func CompanionFits(card *Def, p Player, commander bool) (isCompanion, fits bool) {
	if !card.isCompanion() {
		return false, false
	}
	p.Sideboard = nil
	g, err := New(&Config{Players: []Player{p, {}}, Commander: commander})
	if err != nil {
		return true, false
	}
	o := g.addCard(card, 0, mtg.Outside)
	g.recompute()
	return true, g.ruled(mayAccompany, o, nil)
}
