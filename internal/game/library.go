package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The order of a library: placing, shuffling and drawing.

// strayInLibrary says whether it is a token or copy in a library. It is no card, and so has no place among them (CR 111.6).
func (o *Object) strayInLibrary() bool { return o.zone == mtg.Library && o.is(isToken|isCopy) }

// reposition moves a card within its library: to 1 for the top, or -1 for the bottom.
func (g *Game) reposition(o *Object, position int) {
	if o.strayInLibrary() {
		return
	}
	library := g.zone(mtg.Library, o.owner)
	rest := remove(*library, o.id)
	at := 0
	if position > 0 {
		at = max(len(rest)+1-position, 0) // CR 401.7
	}
	*library = slices.Insert(rest, at, o.id)
	g.dirty |= readCards
}

func (g *Game) shuffle(s Seat) { g.shuffleFor(s, nil) }

// shuffleFor shuffles a library for an ability, if f is not nil. What its searches have found is not shuffled, and so stays
// the same object (CR 701.24b).
func (g *Game) shuffleFor(s Seat, f *frame) {
	library := g.Zone(mtg.Library, s)
	g.shuffleAround(library)
	for i, id := range library {
		o := g.Object(id)
		if o.seen != 0 && g.isBeingPlaced(id) {
			continue
		}
		if o.seen != 0 && g.needsRenewal(o) && (f == nil || !slices.Contains(f.found, id)) {
			g.renew(&library[i])
		}
		o = g.Object(library[i])
		o.seen, o.pickedUnseen = 0, 0
	}
	g.changed(readCards)
	if g.logging() {
		g.logf("701.24a", "%v shuffles", s)
	}
	g.announce(event{kind: evShuffles, player: s})
}

// shuffleAround randomises a library, but for the cards that are being put in their places at the same time (CR 701.24g).
func (g *Game) shuffleAround(library []ID) {
	if !slices.ContainsFunc(g.frames[:g.depth], func(f *frame) bool { return len(f.placed) > 0 }) {
		g.rng.shuffle(library)
		return
	}
	rest := slices.DeleteFunc(slices.Clone(library), g.isBeingPlaced)
	g.rng.shuffle(rest)
	for i, id := range library {
		if !g.isBeingPlaced(id) {
			library[i], rest = rest[0], rest[1:]
		}
	}
}

func (g *Game) isBeingPlaced(id ID) bool {
	return slices.ContainsFunc(g.frames[:g.depth], func(f *frame) bool { return slices.Contains(f.placed, id) })
}

// needsRenewal says whether a library card is to become a new object when it is reordered (CR 701.20d, 701.20e). One that
// was only looked at is made anew only if something could tell.
func (g *Game) needsRenewal(o *Object) bool {
	return o.seen == everyone || o.seen != 0 && (g.isPermitted(o.id) ||
		slices.ContainsFunc(g.delayed, func(d delayedTrigger) bool { return d.context.holds(o.id) }) ||
		slices.ContainsFunc(g.stack(), func(id ID) bool { return id != g.resolving && g.Object(id).spell.holds(o.id) }))
}

// renew makes the card at a place in a library a new object, which nothing can follow (CR 701.20d).
func (g *Game) renew(place *ID) {
	old := *place
	*place = g.successor(g.Object(old), mtg.Library).id
	g.Object(old).flags |= gone
	g.deadRows++
	g.resource(g.Object(old))
	g.resource(g.Object(*place))
}

// reordered is some cards that are about to be put in a new order, with the revealed ones in libraries as new objects
// (CR 701.20d).
func (g *Game) reordered(ids []ID) []ID {
	for i, id := range ids {
		if o := g.Object(id); o.zone == mtg.Library && !o.strayInLibrary() && g.needsRenewal(o) {
			library := g.Zone(mtg.Library, o.owner)
			place := &library[slices.Index(library, id)]
			g.renew(place)
			ids = g.ids.join(ids)
			ids[i] = *place
		}
	}
	return ids
}

// isDisplaced says whether a card changes its place in a library by going to a position. One that the ability has found
// in a search has been set apart from the others (CR 701.24b), and so always does.
func (g *Game) isDisplaced(f *frame, o *Object, position int) bool {
	if o.zone != mtg.Library || o.strayInLibrary() {
		return false
	}
	library, at := g.Zone(mtg.Library, o.owner), 0
	if position > 0 {
		at = max(len(library)-position, 0)
	}
	return library[at] != o.id || slices.Contains(f.found, o.id)
}

// draw has a player draw one card, and returns it, or nil.
func (g *Game) draw(s Seat) *Object {
	if _, ok := g.allowed(event{kind: evDraws, player: s, amount: 1}); !ok {
		return nil
	}
	library := g.Zone(mtg.Library, s)
	if len(library) == 0 {
		g.players[s].drewNothing = true
		g.version++
		return nil
	}
	drawn := g.move(g.Object(library[len(library)-1]), mtg.Hand, s)
	g.players[s].draws++
	g.offerMiracle(s, drawn)
	g.announce(event{kind: evDraws, player: s, object: drawn, amount: 1})
	return drawn
}
