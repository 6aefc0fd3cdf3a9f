package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// destination is a linked ir.Destination.
type destination struct {
	ir.Destination
	controller, host ref
	attacks          ref
	disguise         *Traits
	counters         []amount
	as               *continuous
	melded           *melding
}

// destination also says whether there is anything in it. Only an amendment may leave out the zone.
func (l *linker) destination(m ir.Destination, amendment bool) (*destination, bool) {
	d := &destination{Destination: m, controller: l.optionalRef(m.Controller), host: l.optionalRef(m.AttachedTo)}
	d.attacks, d.disguise = l.optionalRef(m.Attacks), l.disguise(m.Disguise)
	d.counters = linkEach(m.Counters, func(c ir.CounterAmount) amount {
		needCounter(c.Counter)
		return l.count(c.Count)
	})
	d.melded = l.melding(m.Melded)
	need(m.Melded == nil || m.Zone == mtg.Battlefield && !amendment && !m.FaceDown && !m.Transformed, "melding in this way")
	if len(m.As) > 0 {
		if d.as = l.continuous(ir.Modify{What: ir.Self{}, Changes: m.As}); m.FaceDown {
			d.as.changes = l.exceptions(m.As)
		}
	}
	enters := m.Controller != nil || m.UnderOwner || m.Tapped || m.Untapped || m.Attacking || m.Transformed || m.AttachedTo != nil ||
		m.Manifested || d.as != nil || m.Enchants != 0
	need(m.Zone&(m.Zone-1) == 0 && m.Zone != mtg.Stack && (m.Zone != 0 || amendment), "this destination")
	need(!enters || m.Zone == mtg.Battlefield || m.Zone == 0, "entering a zone other than the battlefield in this way")
	need(len(m.Counters) == 0 || m.Zone&^(mtg.Battlefield|mtg.Exile) == 0, "counters on a card in this zone")
	need(!m.Untapped || amendment && !m.Tapped, "entering untapped here")
	need((m.Position != 0) == (m.Zone == mtg.Library), "a library with no position")
	need(!amendment || !m.Transformed && !m.FaceDown || m.Zone == mtg.Exile, "entering in this way instead")
	return d, m.Zone != 0 || enters || len(m.Counters) > 0
}

// disguise is the key of the note that holds a face-down object's characteristics, if they are not the usual ones.
type disguise struct{}

func (l *linker) disguise(abilities []ir.Ability) *Traits {
	if len(abilities) == 0 {
		return nil
	}
	t := *faceDownTraits
	l.giveAbilities(&t, abilities)
	return &t
}

// direct sets how the object of a move arrives.
func (g *Game) direct(f *frame, e *event, d *destination) {
	a := &e.arrival
	switch {
	case d.controller != nil:
		a.controller = g.seatOf(d.controller(g, f))
	case d.UnderOwner:
		a.controller = e.object.owner
	}
	if d.Position != 0 {
		a.position = int16(d.Position)
	}
	if d.Transformed {
		a.face = 1
	}
	a.tapped, a.attacking = (a.tapped || d.Tapped) && !d.Untapped, a.attacking || d.Attacking
	a.faceDown, a.manifested = a.faceDown || d.FaceDown, a.manifested || d.Manifested
	if a.enchants |= d.Enchants; d.disguise != nil {
		a.disguise = d.disguise
	}
	if d.attacks != nil {
		if whom := d.attacks(g, f); len(whom) > 1 { // CR 508.4
			a.attacks = g.pickObject(WhyDefender, a.controller, f, whom).id
		} else if len(whom) > 0 {
			a.attacks = whom[0]
		} else {
			a.attacking = false
		}
	}
	if d.host != nil {
		a.mustAttach = true
		if hosts := d.host(g, f); len(hosts) > 0 {
			a.host = idOf(g.find(f, hosts[0]))
		}
	}
	for i, n := range d.counters {
		if c := &d.Counters[i]; c.If != 0 {
			e.addContingent(c.If, c.Counter, n(g, f))
		} else {
			a.addCounters(c.Counter, n(g, f))
		}
	}
	if d.as != nil && d.FaceDown {
		a.disguise = g.disguiseAt(d, f)
	} else if d.as != nil {
		saved := g.save(f)
		edits := linkEach(d.as.changes, func(c *change) edit { return g.workOut(c, f, g.clock) })
		a.as = append(a.as, lasting{continuous: d.as, context: &saved, edits: edits, until: until{duration: forever}})
	}
}

// amendMove changes a move that is being replaced.
func (g *Game) amendMove(f *frame, e *event, d *destination) {
	if d.Zone != 0 && g.divertsCardsOnly(f, e.object) {
		e.arrival.cardsTo = d.Zone
	} else if d.Zone != 0 && d.Zone != e.to {
		g.abandonEntry(e)
		old := e.arrival
		if e.arrival = (arrival{controller: e.object.owner, position: 1}); d.Zone == mtg.Command && e.to&mtg.HiddenZones != 0 {
			e.arrival.boundFor, e.arrival.position = e.to, old.position
		}
		e.to, e.replaced = d.Zone, true
		if e.from == 0 { // a token that is not created
			e.dropped = true
			return
		}
	}
	g.direct(f, e, d)
	switch {
	case e.to != mtg.Battlefield:
	case e.after == nil:
		g.prepareEntry(e)
	default:
		g.dress(e.after, &e.arrival)
	}
}

// verbZones is where an object must be for each verb.
var verbZones = map[ir.Verb]mtg.Zones{
	ir.Put: mtg.Anywhere | mtg.Outside, ir.Destroy: mtg.Battlefield, ir.Sacrifice: mtg.Battlefield, ir.Discard: mtg.Hand, ir.Counter: mtg.Stack,
}

// mover is a linked ir.Move.
type mover struct {
	ir.Move
	by    ref
	what  selection
	to    *destination
	zones mtg.Zones
	until *duration

	chosen bool // a player chooses what is moved
}

func (l *linker) mover(m ir.Move) *mover {
	mv := &mover{Move: m, by: l.ref(m.By), what: l.selection(m.What, m), zones: verbZones[m.Verb]}
	mv.to, _ = l.destination(m.To, false)
	byPlayer := func(s selection) bool { return s.by != nil }
	mv.chosen = byPlayer(mv.what) || slices.ContainsFunc(mv.what.parts, byPlayer)
	need(mv.zones != 0, "this verb")
	need(!m.NoRegeneration || m.Verb == ir.Destroy, "regeneration of what is not destroyed")
	if len(m.Until) > 0 {
		mv.until = l.duration(ir.Duration{Kind: ir.UntilEvent, Events: m.Until})
		need(m.To.Zone == mtg.Exile, "a move other than exile that lasts until an event")
	}
	return mv
}

func (l *linker) move(m ir.Move) effect {
	mv := l.mover(m)
	return effect{do: mv.do, can: func(g *Game, f *frame) bool {
		if mv.until != nil {
			if _, lasts := g.begin(mv.until, f); !lasts {
				return false
			}
		}
		return g.everyActor(f, mv.by, func(s Seat) bool {
			return g.enough(&mv.what, f, func(o *Object) bool { return mv.allows(g, f, s, o) && !mv.strands(g, f, s, o) })
		})
	}}
}

// allows says whether the player could move the object so.
func (mv *mover) allows(g *Game, f *frame, s Seat, o *Object) bool {
	switch {
	case o.zone&mv.zones == 0, o.zone == mv.To.Zone && o.zone&(mtg.Library|mtg.Exile) == 0:
		return false
	case mv.Verb == ir.Sacrifice && o.controller != s, mv.Verb == ir.Discard && o.owner != s:
		return false
	case mv.Verb == ir.Destroy && mv.chosen && o.has(Indestructible): // CR 608.2d
		return false
	case f.event != nil && f.event.bringsIn(o): // CR 614.13a
		return false
	case f.payment && mv.Verb == ir.Sacrifice && (f.ability == nil || f.ability.special == "") && g.ruled(noOffering, o, nil):
		return false
	case !g.mayApply(forbids, evMoves, o) || mv.Verb == ir.Counter:
		return true
	}
	e := event{kind: evMoves, verb: mv.Verb, player: s, object: o, other: g.Object(f.self), from: o.zone, to: mv.To.Zone, amount: 1}
	if mv.To.FaceDown {
		e.arrival.faceDown, e.arrival.disguise = true, g.disguiseAt(mv.to, f)
	}
	return !g.forbidden(&e)
}

// bringsIn says whether the object is to enter by this event, or by another of the batch in which it is being replaced.
func (e *event) bringsIn(o *Object) bool {
	brings := func(x event) bool { return x.object == o && x.enters() }
	return brings(*e) || e.to == mtg.Battlefield && e.within != nil && slices.ContainsFunc(e.within.events, brings)
}

// disguiseAt is what an object is when it goes face down to a destination, if not the usual. These are its copiable
// values until it is turned up (CR 708.2).
func (g *Game) disguiseAt(d *destination, f *frame) *Traits {
	if d.as == nil {
		return d.disguise
	}
	return g.excepted(cmp.Or(d.disguise, faceDownTraits), d.as.changes, f)
}

// turnedDown is the card that is to enter face down, as it is once it has been turned so in its old zone (CR 708.3).
func (e *event) turnedDown() *Object {
	down := *e.object
	down.now = cmp.Or(e.arrival.disguise, faceDownTraits)
	return &down
}

// keepPlaces lists the cards that a batch has put in positions in libraries, other than to be shuffled in afterwards, and
// puts them there again, since those others may have displaced them (CR 701.24g).
func (g *Game) keepPlaces(b *batch) (placed []ID) {
	for i := range b.events {
		e := &b.events[i]
		if e.kind != evMoves || e.to != mtg.Library || e.dropped || e.after == nil || !e.after.present() {
			continue
		}
		if !slices.ContainsFunc(b.afterwards, func(a aftermath) bool { return slices.Contains(e.applied, a.of) }) {
			g.reposition(e.after, int(e.arrival.position))
			placed = append(placed, e.after.id)
		}
	}
	return placed
}

// strands says whether the object is an Aura that would have nothing to enchant, and so stay where it is. A player cannot
// choose to do that (CR 303.4g, 303.4i, 608.2d).
func (mv *mover) strands(g *Game, f *frame, s Seat, o *Object) bool {
	d := mv.to
	if d.Zone != mtg.Battlefield || !o.now.HasSubtype(mtg.Aura) || o.zone == mtg.Stack || d.FaceDown || d.Transformed || d.as != nil {
		return false
	}
	switch {
	case d.controller != nil:
		s = g.seatOf(d.controller(g, f))
	case d.UnderOwner:
		s = o.owner
	}
	if s == NoSeat {
		return false
	}
	hosts := g.possibleHosts(o)
	if d.host != nil {
		hosts = d.host(g, f)
	}
	defer func(was Seat) { o.controller = was }(o.controller)
	o.controller = s
	return !slices.ContainsFunc(hosts, func(id ID) bool {
		host := g.find(f, id)
		return host != nil && g.canEnterOn(o, host, d.Enchants)
	})
}

func (mv *mover) do(g *Game, f *frame) {
	var u until
	if mv.until != nil {
		var ok bool
		if u, ok = g.begin(mv.until, f); !ok {
			g.did(f, nil, 0, false)
			return
		}
	}
	m := moves{batch: g.newBatch(), full: true}
	mv.propose(g, f, &m)
	mv.finish(g, f, &m, u)
}

// moves are the zone changes that a mover is to make at once.
type moves struct {
	batch   *batch
	inOrder []ID // all that go to a library, in the order in which they are put there
	full    bool // there was enough to move
}

func (mv *mover) propose(g *Game, f *frame, m *moves) {
	b := m.batch
	g.eachActor(f, mv.by, func(s Seat) {
		ids, full := g.choose(&mv.what, f, func(o *Object) bool { return mv.allows(g, f, s, o) && (!mv.chosen || !mv.strands(g, f, s, o)) })
		m.full = m.full && full
		if len(b.events) > 0 { // another player moves it already
			ids = g.where(ids, func(o *Object) bool {
				return !slices.ContainsFunc(b.events, func(e event) bool { return e.object == o })
			})
		}
		if mv.To.Zone == mtg.Library {
			ids = g.orderForLibrary(f, s, ids, mv.to)
			m.inOrder = g.concat(m.inOrder, ids)
		}
		var melded *meldWith
		if mv.to.melded != nil {
			if ids = mv.to.melded.pair(g, ids); ids != nil {
				melded, ids = &meldWith{partner: ids[1], face: mv.to.melded.face}, ids[:1]
			}
		}
		for _, id := range g.distinct(ids) {
			o := g.Object(id)
			if o.zone == mtg.Library && mv.To.Zone == mtg.Library {
				b.shifted, b.along = g.concat(b.shifted, only(id)), append(b.along, func() { g.moveInLibrary(s, o, mv.To.Position) })
				continue
			}
			e := g.proposeMove(b, o, mv.To.Zone, s)
			e.verb, e.name, e.other, e.arrival.noRegeneration = mv.Verb, f.action, g.Object(f.self), mv.NoRegeneration
			e.byEffect, e.arrival.melded = !g.paying(), melded
			_, e.apart = mv.What.(ir.TopUntil)
			g.direct(f, e, mv.to)
		}
	})
}

// moveInLibrary has a player move a card within its library, which is no event.
func (g *Game) moveInLibrary(s Seat, o *Object, position int) {
	if o.is(gone) { // a replacement effect has moved it meanwhile
		return
	}
	if g.reposition(o, position); g.logging() {
		g.logRepositioned(s, o, position)
	}
}

func (mv *mover) finish(g *Game, f *frame, m *moves, u until) {
	b, inPlace := m.batch, m.batch.shifted
	if f.placed != nil {
		f.placed = append(f.placed, inPlace...)
	}
	g.happen(b)
	mv.interleave(g, m)
	moved := mv.settle(g, f, b, u)
	stopped := len(b.events) > 0 && !slices.ContainsFunc(b.events, func(e event) bool { return !e.dropped || e.replaced })
	g.did(f, g.concat(inPlace, moved), len(inPlace)+len(moved), m.full && !stopped)
	g.release(b)
}

// interleave restores the chosen order, when some cards have come into a library and others only moved within it.
func (mv *mover) interleave(g *Game, m *moves) {
	if inPlace := m.batch.shifted; inPlace == nil || len(inPlace) == len(m.inOrder) {
		return
	}
	for _, id := range m.inOrder {
		o := g.Object(id)
		if o.is(gone) {
			o = g.Object(o.next)
		}
		if o.present() && o.zone == mtg.Library {
			g.reposition(o, mv.To.Position)
		}
	}
	g.refresh()
}

// settle lets the ability follow what it has moved, and returns what was really moved as the effect said.
func (mv *mover) settle(g *Game, f *frame, b *batch, u until) []ID {
	start := len(g.found)
	for i := range b.events {
		if e := &b.events[i]; !e.dropped {
			g.found = append(g.found, e.object.id)
		}
	}
	f.moved = g.concat(f.moved, g.keepFound(start))
	_, offLibrary := mv.What.(ir.Top)
	for i := range b.events {
		e := &b.events[i]
		// What a verb or a keyword action moves is found wherever it went instead (CR 701.17c). So is a card on its way
		// from one end of a library to a graveyard, if it goes to a public zone (CR 400.7j).
		likeMilled := offLibrary && mv.To.Zone == mtg.Graveyard && e.to&mtg.HiddenZones == 0
		returned := e.from == mtg.Battlefield && mv.To.Zone == mtg.Hand // "returned this way" names no zone
		if e.dropped || e.to != mv.To.Zone && mv.Verb == ir.Put && f.action == "" && !likeMilled && !returned {
			continue
		}
		g.found = append(g.found, e.object.id)
		if mv.until != nil && e.to == mtg.Exile {
			saved, cards := g.save(f), g.concat(only(e.after.id), g.otherParts(f, e.after))
			g.effects = append(g.effects, lasting{
				continuous: returning, context: &saved, affected: cards, until: u, zone: e.from, stamp: g.tick(),
			})
			g.dirty |= readEffects
		}
	}
	moved := g.keepFound(start)
	if g.dirty != 0 {
		g.refresh()
	}
	return moved
}

var returning = &continuous{class: returns}

// returnExiled returns the cards whose "until" has come, all at once and to their owners' control (CR 610.3).
func (g *Game) returnExiled() {
	b := g.newBatch()
	for _, e := range g.returning {
		for _, id := range e.affected {
			if o := g.Object(id); o.present() {
				g.proposeMove(b, o, e.zone, o.owner)
			}
		}
	}
	g.returning = g.returning[:0]
	g.happen(b)
	g.release(b)
}

// orderForLibrary puts cards in the order in which to move them, one by one, to their place in a library (CR 401.4).
func (g *Game) orderForLibrary(f *frame, mover Seat, ids []ID, d *destination) []ID {
	if len(ids) == 1 && g.isDisplaced(f, g.Object(ids[0]), d.Position) {
		return g.reordered(ids)
	}
	if len(ids) < 2 {
		return ids
	}
	if ids = g.reordered(ids); d.RandomOrder {
		ids = g.ids.join(ids)
		g.rng.shuffle(ids)
		for _, id := range ids {
			g.Object(id).seen = 0
		}
		return ids
	}
	var ordered []ID
	for owner := range g.inTurnOrder {
		theirs := g.where(ids, func(o *Object) bool { return o.owner == owner })
		if len(theirs) > 1 {
			chooser := owner
			if d.ByMover {
				chooser = mover
			}
			q := g.question(Order, WhyLibraryOrder, chooser, f)
			q.offer(theirs)
			theirs = g.picked(theirs, g.askOrder(q))
			if d.Position > 0 {
				slices.Reverse(theirs)
			}
			for _, id := range theirs {
				g.Object(id).seen &= g.withMasters(chooser.bit())
			}
		}
		ordered = g.concat(ordered, theirs)
	}
	return ordered
}
