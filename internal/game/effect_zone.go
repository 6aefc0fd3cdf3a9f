package game

import (
	"math"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// zoneEffect links the effects on cards and zones; for others it returns the zero effect.
func (l *linker) zoneEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Move:
		return l.move(m)
	case ir.Show:
		return l.show(m)
	case ir.Search:
		return l.search(m)
	case ir.Remember:
		return l.rememberObjects(m)
	case ir.Draw:
		return l.draw(m)
	case ir.Shuffle:
		return l.shuffle(m)
	}
	return effect{}
}

func (l *linker) draw(m ir.Draw) effect {
	by, count := l.ref(m.By), l.count(m.Count)
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) { // CR 121.2c
				earlier, wanted := g.players[s].draws, count(g, f)
				if f.binding && wanted > 0 && g.mayApply(forbids, evDraws, nil) {
					g.did(f, nil, 0, g.can(evDraws, s, nil, nil))
				}
				n, outer := g.instructDraw(s, wanted)
				defer func() { g.inherited = outer }()
				g.did(f, nil, int(g.players[s].draws-earlier), true) // what they drew instead of it all
				for range n {
					g.spin()
					before := g.players[s].draws
					if drawn := g.draw(s); drawn != nil {
						g.did(f, only(drawn.id), 1, true)
					} else if instead := int(g.players[s].draws - before); instead > 0 {
						g.did(f, nil, instead, true) // they count, but nothing more is done to them (CR 121.6c)
					} else if g.players[s].drewNothing && g.events[replaces]&evDraws.bit() == 0 {
						break
					}
				}
			})
		},
		can: func(g *Game, f *frame) bool {
			return !g.mayApply(forbids, evDraws, nil) || g.everyActor(f, by, func(s Seat) bool { return g.canDraw(s, count(g, f)) })
		},
	}
}

// canDraw says whether neither the first nor the last of n draws is forbidden (CR 121.2b, 121.3).
func (g *Game) canDraw(s Seat, n int) bool {
	if ok := g.can(evDraws, s, nil, nil); !ok || n < 2 {
		return ok
	}
	history := g.history
	defer func() { g.history = history }()
	drawn := &event{kind: evDraws, player: s, amount: 1, combats: g.combats, during: g.step}
	g.history = slices.Concat(history, slices.Repeat([]*event{drawn}, min(n, maxX)-1))
	return g.can(evDraws, s, nil, nil)
}

func (l *linker) shuffle(m ir.Shuffle) effect {
	by := l.ref(m.By)
	return effect{can: always, do: func(g *Game, f *frame) {
		// The cards that a search has found are not among those shuffled (CR 701.24b), so they stay known.
		known := linkEach(f.found, func(id ID) seats { return g.Object(id).seen })
		g.eachActor(f, by, func(s Seat) { g.shuffleFor(s, f) })
		for i, id := range f.found {
			g.Object(id).seen = known[i]
		}
	}}
}

func (l *linker) show(m ir.Show) effect {
	what, viewer := l.selection(m.What, m), l.optionalRef(m.Viewer)
	if _, top := m.What.(ir.Top); top {
		what.needs = nil // looking at a short library is looking at all of it
	}
	return effect{
		do: func(g *Game, f *frame) {
			ids, full := g.choose(&what, f, anything)
			audience := everyone
			if viewer != nil {
				audience = g.withMasters(g.seatsOf(viewer(g, f)))
			}
			for _, id := range ids {
				o := g.Object(id)
				g.takeForKnownCopy(o, audience, ids)
				if o.seen, o.pickedUnseen = o.seen|audience, o.pickedUnseen&^audience; o.zone == mtg.Library {
					o.pickedUnseen = ^audience
				}
				g.expose()
			}
			if g.logging() && len(ids) > 0 {
				g.logShown(g.shownTo(audience, ids), audience)
			}
			g.did(f, ids, len(ids), full)
		},
		can: func(g *Game, f *frame) bool { return g.enough(&what, f, anything) },
	}
}

var searchesTop = newRule(ir.SearchesTop, needsAmount)

// searched is the cards that a player looks through when they search a zone.
func (g *Game) searched(by Seat, z mtg.Zones, owner Seat) []ID {
	cards := g.Zone(z, owner)
	if z == mtg.Library {
		g.eachRule(searchesTop, g.player(by), func(c *continuous, f *frame) { cards = cards[max(len(cards)-c.amount(g, f), 0):] })
	}
	return cards
}

func (l *linker) search(m ir.Search) effect {
	need(m.Zones != 0 && m.Zones&^(mtg.Library|mtg.Hand|mtg.Graveyard) == 0, "searching this zone")
	by, whose, fits := l.ref(m.By), l.ref(m.Whose), l.optionalFilter(m.Filter)
	count, group := l.optionalAmount(m.Count), l.group(m.Group)
	// zones is where the player can search; a prohibition covers only the library.
	zones := func(g *Game, f *frame, s, owner Seat) mtg.Zones {
		if owner == NoSeat {
			return 0
		}
		if !g.can(evSearches, s, g.player(f.you), g.player(owner)) {
			return m.Zones &^ mtg.Library
		}
		return m.Zones
	}
	search := func(g *Game, f *frame, s Seat) {
		owner := g.seatOf(whose(g, f))
		open := zones(g, f, s, owner)
		c := choosing{most: math.MaxInt32}
		mustFind := 0 // only hidden cards of a stated quality may be overlooked (CR 701.23b)
		for _, z := range []mtg.Zones{mtg.Graveyard, mtg.Hand, mtg.Library} {
			if open&z == 0 {
				continue
			}
			found := g.where(g.searched(s, z, owner), func(o *Object) bool { return fits == nil || fits(g, f, o) })
			c.from = g.concat(c.from, found)
			if fits == nil || m.Zones == mtg.Graveyard {
				mustFind += len(found)
			}
		}
		if count != nil {
			c.most = max(count(g, f), 0)
			if !m.UpTo {
				c.least = min(c.most, mustFind)
			}
		}
		ownLibrary := owner == s && open&mtg.Library != 0
		usual := g.beginSearch(s, ownLibrary)
		eyes := g.withMasters(s.bit())
		for hidden := open & mtg.HiddenZones; hidden != 0; hidden &= hidden - 1 { // CR 701.23a
			for _, id := range g.searched(s, hidden&-hidden, owner) {
				o := g.Object(id)
				if o.seen |= eyes; o.zone == mtg.Library && !slices.Contains(f.found, id) { // nobody else sees which is taken
					o.seen, o.pickedUnseen = eyes, 0
				}
			}
		}
		g.expose()
		// The options are in the order in which the cards were made, which tells nothing of the library's order.
		c.from = g.ids.join(c.from)
		slices.SortFunc(c.from, func(a, b ID) int { return int(g.Object(a).card - g.Object(b).card) })
		if owner != s {
			c.from = g.byName(c.from)
		}
		if g.constrain(&c, group, f); g.logging() && open != 0 {
			g.logf("701.23a", "%v searches %v %v", s, possessive{owner, s}, listed(open.Words(), "and"))
		}
		ids, _ := g.pickObjects(WhySearch, s, f, c, m, 0)
		g.endSearch(f, s, ownLibrary, ids, usual)
		f.found = g.concat(f.found, ids)
		g.did(f, ids, len(ids), open != 0)
		if open&mtg.Library != 0 {
			g.announce(event{kind: evSearches, player: s, object: g.player(f.you), other: g.player(owner)})
		}
	}
	return effect{
		do: func(g *Game, f *frame) { g.eachActor(f, by, func(s Seat) { search(g, f, s) }) },
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(s Seat) bool {
				open := zones(g, f, s, g.seatOf(whose(g, f)))
				return open == m.Zones || open != 0 && !m.Whole
			})
		},
	}
}

func (l *linker) rememberObjects(m ir.Remember) effect {
	key, what := l.link(m.Link), l.selection(m.What, m)
	return effect{can: always, do: func(g *Game, f *frame) {
		ids, _ := g.choose(&what, f, anything)
		g.addToLink(g.Object(f.self), key, ids)
		g.refresh()
	}}
}

func (g *Game) addToLink(source *Object, key *linkKey, ids []ID) {
	n := source.note(key)
	n.ids = g.union(g.where(n.ids, (*Object).present), ids)
	source.setNote(n)
	g.dirty |= readBoard
}
