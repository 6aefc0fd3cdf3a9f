package game

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Onlooker is the point of view of someone who is not playing, and sees only what is shown to everyone. It is a seat that
// nobody holds, so it serves only in a game of fewer than MaxPlayers.
const Onlooker Seat = MaxPlayers - 1

// seated is false for the Onlooker.
func (g *Game) seated(s Seat) bool { return int(s) < g.Seats() }

// Identity tells an object from every other of its game, even once its row is used again. Identities can be compared, and
// a game that is played again gives the same ones. They must not be shown to a seat.
type Identity struct {
	row        ID
	turn, card int32
}

// Identity is the object's identity.
func (o *Object) Identity() Identity { return Identity{o.id, o.arrived, o.card} }

// Follow is the object that another has become, if the seat could watch it all the way there; otherwise it is 0.
func (g *Game) Follow(s Seat, from Identity) ID {
	if from.row >= ID(g.rows) || g.Object(from.row).Identity() != from {
		return 0
	}
	for o := g.Object(from.row); o.zone&(mtg.HiddenZones|mtg.Outside) == 0 || o.SeenBy(s); {
		if !o.is(gone) {
			return o.id
		}
		next := g.Object(o.next)
		if o.next == 0 || next.def != o.def || next.card != o.card || next.stamp < o.stamp { // its row has been used again
			break
		}
		o = next
	}
	return 0
}

// pickInSecret notes that only the watchers see which of these cards are picked, of those that are in a hand.
func (g *Game) pickInSecret(candidates []ID, watchers seats) {
	for _, id := range candidates {
		if o := g.Object(id); o.zone == mtg.Hand {
			o.pickedUnseen = ^watchers
		}
	}
}

// loseTrack notes that some of these cards have been picked and others not. Of library cards that a player is looking at,
// nobody else can tell which are which.
func (g *Game) loseTrack(candidates []ID) {
	for _, id := range candidates {
		if o := g.Object(id); o.zone == mtg.Library {
			o.seen &^= o.pickedUnseen
		}
	}
}

// noteMove works out what the players can tell from a zone change that is about to be made.
func (g *Game) noteMove(e *event) {
	o := e.object
	if g.underway.open && (e.to == mtg.Library || e.from == mtg.Library && e.to != mtg.Stack || !o.SeenBy(g.underway.seat)) {
		g.expose()
	}
	if o.is(faceDown) && e.from&(mtg.Battlefield|mtg.Stack) != 0 && e.to != mtg.Battlefield { // CR 708.9
		o.seen = everyone
	}
	if e.from != mtg.Hand {
		return
	}
	if e.to != mtg.Library && !e.arrival.faceDown {
		g.takeForKnownCopy(o, everyone, nil)
		return
	}
	// Whoever cannot tell which card has left no longer knows which have stayed.
	unsure := o.pickedUnseen
	if e.arrival.faceDown && (e.to == mtg.Stack || e.other == o) { // it was picked as an action
		unsure = ^e.player.bit()
	}
	hand := g.Zone(mtg.Hand, o.owner)
	if unsure &^= g.withMasters(o.owner.bit()); len(hand) == 1 {
		return
	}
	for _, id := range hand {
		g.Object(id).seen &^= unsure
	}
	if e.after != nil {
		e.after.seen &^= unsure
	}
}

// takeForKnownCopy is for a card that is about to be shown to an audience, along with some others. Whoever knows of another
// copy in the same hand cannot tell that this is not that one, and so no longer knows of the other.
func (g *Game) takeForKnownCopy(o *Object, audience seats, along []ID) {
	if o.zone != mtg.Hand {
		return
	}
	unaware := audience &^ o.seen
	for _, id := range g.Zone(mtg.Hand, o.owner) {
		if twin := g.Object(id); twin.def == o.def && twin.seen&unaware != 0 && !slices.Contains(along, id) {
			twin.seen, unaware = twin.seen&^unaware, unaware&^twin.seen
		}
	}
}

// byName sorts cards, so that their order does not tell when they were drawn, or where they stand in a deck list.
func (g *Game) byName(ids []ID) []ID {
	ids = g.ids.join(ids)
	slices.SortStableFunc(ids, func(a, b ID) int { return strings.Compare(g.Object(a).now.Name, g.Object(b).now.Name) })
	return ids
}

// shownTo is some cards in the order in which to put them to an audience, which is by name if they are of another's hand.
func (g *Game) shownTo(audience seats, ids []ID) []ID {
	if len(ids) < 2 {
		return ids
	}
	if o := g.Object(ids[0]); o.zone != mtg.Hand || audience == o.owner.bit() {
		return ids
	}
	return g.byName(ids)
}

var (
	seesExiled   = newRule(ir.SeesExiled, takesOther)
	seesFaceDown = newRule(ir.SeesFaceDown, takesOther)
	opensCards   = seesTop | revealsTop | revealsHand | seesExiled | seesFaceDown // the rules that showOpenCards is for
)

// showOpenCards keeps track of the hands, exiled cards and top cards that effects let players see. A new top card stays hidden until the
// action under way is finished (CR 401.5).
func (g *Game) showOpenCards() {
	for s := range g.inTurnOrder {
		p, library := g.player(s), g.Zone(mtg.Library, s)
		if len(library) > 0 && !g.underway.open {
			top := g.Object(library[len(library)-1])
			if g.ruled(seesTop, p, nil) {
				top.seen |= g.withMasters(s.bit())
			}
			if g.ruled(revealsTop, p, nil) {
				top.seen = everyone
			}
		}
		if g.rules&seesExiled != 0 {
			for _, id := range g.Zone(mtg.Exile, s) {
				if o := g.Object(id); !o.SeenBy(s) && g.ruled(seesExiled, p, o) { // and for as long as it stays there (CR 406.3)
					o.seen |= g.withMasters(s.bit())
					g.expose()
				}
			}
		}
		if g.rules&seesFaceDown != 0 {
			for _, id := range g.battlefield() {
				if o := g.Object(id); !o.SeenBy(s) && g.ruled(seesFaceDown, p, o) {
					o.seen |= g.withMasters(s.bit())
					g.expose()
				}
			}
		}
		if g.ruled(revealsHand, p, nil) {
			for _, id := range g.Zone(mtg.Hand, s) {
				if o := g.Object(id); o.seen != everyone {
					o.seen = everyone
					g.expose()
				}
			}
		}
	}
}
