package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// arrival is how an object arrives in its new zone.
type arrival struct {
	counters   []Pile
	as         []lasting // effects that are to apply to it as it enters (CR 611.2e)
	disguise   *Traits
	melded     *meldWith
	link       *linkKey // where exiledBy remembers it (CR 607.2b)
	exiledBy   ID
	host       ID
	attacks    ID    // 0 if it is to be chosen
	position   int16 // in a library
	enchants   mtg.Types
	controller Seat
	face       uint8
	cardsTo    mtg.Zones // of the cards in a merged token, if they go elsewhere than it does
	boundFor   mtg.Zones // of a commander that goes to the command zone instead

	tapped, attacking, faceDown, manifested bool

	mustAttach     bool // to host, or else an Aura stays where it is (CR 303.4i)
	resolves       bool // it is a permanent spell that is resolving
	noRegeneration bool
	beforeGame     bool
}

// proposeMove adds a zone change to a batch.
func (g *Game) proposeMove(b *batch, o *Object, to mtg.Zones, by Seat) *event {
	if o.is(isAbility) {
		to = 0
	}
	return b.add(event{
		kind: evMoves, verb: ir.Put, player: by, object: o, from: o.zone, to: to, amount: 1,
		arrival: arrival{controller: by, position: 1},
	})
}

// move moves one object, and returns what it has become, or nil.
func (g *Game) move(o *Object, to mtg.Zones, by Seat) *Object {
	b := g.newBatch()
	g.proposeMove(b, o, to, by)
	g.happen(b)
	g.release(b)
	return b.events[0].after
}

// movable says whether the rules allow the zone change at all.
func (g *Game) movable(e *event) bool {
	o := e.object
	switch {
	case o.is(gone):
		return false
	case e.to == 0:
		return true
	case o.is(isToken|isCopy) && e.from&^(mtg.Battlefield|mtg.Stack) != 0: // CR 111.8
		return false
	case e.verb == ir.Destroy && o.has(Indestructible):
		return false
	case e.to != mtg.Battlefield:
		return true
	case e.arrival.controller == NoSeat || g.players[e.arrival.controller].lost: // CR 800.4b
		return false
	case int(e.arrival.face) >= len(o.def.faces) || e.arrival.face > 0 && !e.arrival.resolves && !o.def.doubleFaced(): // CR 712.14a
		return false
	}
	return e.arrival.faceDown || e.arrival.resolves || e.from == 0 || o.def.faces[e.arrival.face].Types&mtg.SpellKind == 0 // CR 400.4a
}

// successor makes the row for what an object becomes in a new zone (CR 400.7).
func (g *Game) successor(o *Object, to mtg.Zones) *Object {
	n := g.newRow()
	n.def, n.card, n.owner, n.zone, n.seen = o.def, o.card, o.owner, to, o.seen
	n.flags = o.flags & (isToken | isCopy | isCommander)
	n.base, n.now = o.def.whole, o.def.whole
	n.controller, n.baseController, n.lastController = o.owner, o.owner, o.owner
	return n
}

// prepareEntry makes the permanent that is about to enter, so that replacement effects can look at it and change it.
func (g *Game) prepareEntry(e *event) {
	o, a := e.object, &e.arrival
	n := o // a token that is being created
	if e.from != 0 {
		n = g.successor(o, mtg.Battlefield)
	}
	e.after = n
	n.face, n.base, n.flags = a.face, n.def.faces[a.face], n.flags|entering|sick
	if a.resolves {
		n.spell, n.base = o.spell, o.base
		if n.is(isCopy) {
			n.flags = n.flags&^isCopy | isToken // CR 608.3f
		}
		n.enterUnlocked(o)
		g.carryEffectsOver(o, n)
	}
	if a.melded != nil {
		g.meld(n, o, a.melded)
	}
	if a.faceDown {
		n.turnDown(a.disguise)
	}
	if g.dress(n, a); g.daytime == night {
		g.enterAtNight(n, a)
	}
}

// turnDown turns an object face down, as nothing or a plain 2/2 unless it has a disguise.
func (o *Object) turnDown(as *Traits) {
	o.flags |= faceDown
	if front := o.note(coveredFace{}).name; front != nil { // all of it will turn face up together (CR 730.2f)
		o.base = front
	}
	if as != nil || o.details != nil {
		o.setNote(note{key: disguise{}, name: as})
	}
}

// dress brings an entering permanent up to date with its arrival.
func (g *Game) dress(n *Object, a *arrival) {
	n.controller, n.baseController, n.lastController = a.controller, a.controller, a.controller
	if n.flags &^= tapped; a.tapped {
		n.flags |= tapped
	}
	if a.manifested {
		n.flags |= manifested
	}
	for _, e := range a.as {
		e.affected, e.stamp = only(n.id), g.tick() // later than the permanent's own (CR 613.7n)
		g.effects = append(g.effects, e)
		g.dirty |= readEffects
	}
	a.as = nil
	n.now = n.unmodified()
	if g.mayApply(replaces, evMoves, n) || g.uses.replaces&evMoves.bit() != 0 && g.grantsAbilities() || n.isType(mtg.Planeswalker) || n.now.lastChapter > 0 {
		g.preview(n)
	}
}

// grantsAbilities says whether some effect may give a permanent an ability that changes how it enters.
func (g *Game) grantsAbilities() bool {
	return g.layerReads&readGrants != 0 || g.dirty&readEffects != 0 || g.cfg.NoCaches
}

// carryEffectsOver keeps the effects on a permanent spell going on the permanent (CR 400.7a).
func (g *Game) carryEffectsOver(spell, permanent *Object) {
	for i := range g.effects {
		e := &g.effects[i]
		modifying := e.class == modifies && slices.Contains(e.affected, spell.id) && !e.staysWithSpell()
		if !modifying && (e.class != replaces || e.pattern.kind != evDamages || !e.context.holds(spell.id)) { // CR 400.7c
			continue
		}
		if modifying {
			e.affected = g.ids.join(e.affected, permanent.id)
		}
		followed := *e.context
		followed.moved = g.concat(followed.moved, only(spell.id))
		e.context = &followed
		g.dirty |= readEffects
	}
}

// isPermitted says whether a lasting permission is about this object in particular.
func (g *Game) isPermitted(id ID) bool {
	return slices.ContainsFunc(g.effects, func(e lasting) bool { return e.class == permits && e.context.holds(id) })
}

// holds says whether some slot holds the object.
func (c *context) holds(id ID) bool {
	return slices.ContainsFunc(c.slots, func(v value) bool { return slices.Contains(v.ids, id) })
}

// completeEntry settles what the rules add once replacement effects are done: loyalty and lore counters (CR 306.5b,
// 714.3a), and what an Aura enchants (CR 303.4f).
func (g *Game) completeEntry(e *event) {
	n, a := e.after, &e.arrival
	if n.isType(mtg.Battle) {
		g.prepareBattle(n, a)
	}
	if n.isType(mtg.Planeswalker) && n.now.Loyalty > 0 {
		a.addCounters(mtg.Loyalty, n.now.Loyalty)
	}
	if n.now.lastChapter > 0 && n.now.HasSubtype(mtg.Saga) {
		a.addCounters(mtg.Lore, g.firstChapter(n))
	}
	if a.host != 0 && !g.canAttach(n, g.Object(a.host)) {
		a.host = 0
	}
	if a.host != 0 || !n.now.HasSubtype(mtg.Aura) {
		return
	}
	hosts := g.where(g.possibleHosts(n), func(host *Object) bool {
		return host != e.object && g.canEnterOn(n, host, a.enchants)
	})
	switch {
	case len(hosts) > 0 && !a.mustAttach:
		f := g.push(held{}, n.id, n.controller)
		a.host = g.pickObject(WhyHost, n.controller, f, hosts).id
		g.pop()
	case e.from == mtg.Stack: // CR 303.4g
		g.abandonEntry(e)
		e.to, a.counters = mtg.Graveyard, nil
	default:
		g.drop(e)
	}
}

// canEnterOn says whether an Aura could enter attached to a host, which must be a permanent of one of the types, if any.
func (g *Game) canEnterOn(aura, host *Object, types mtg.Types) bool {
	return (types == 0 || host.zone == mtg.Battlefield && host.isType(types)) && g.canAttach(aura, host)
}

// possibleHosts lists the players and permanents, and the cards in graveyards if the Aura enchants such a card.
func (g *Game) possibleHosts(aura *Object) []ID {
	ids := g.concat(g.everyPlayer(), g.battlefield())
	if slices.ContainsFunc(aura.now.abilities, func(h held) bool { return h.kind == enchantAbility && h.enchant.zones&mtg.Graveyard != 0 }) {
		for s := range g.inTurnOrder {
			ids = g.concat(ids, g.ids.join(g.Zone(mtg.Graveyard, s)))
		}
	}
	return ids
}

func (g *Game) everyPlayer() []ID { return g.opponents(NoSeat) }

func (a *arrival) addCounters(kind mtg.Counter, n int) { a.addPile(Pile{Kind: kind, Count: n}) }

func (a *arrival) addPile(more Pile) {
	if i := slices.IndexFunc(a.counters, func(p Pile) bool { return p.Kind == more.Kind && p.by == more.by }); i >= 0 {
		a.counters[i].Count += more.Count
	} else if more.Count > 0 {
		a.counters = append(a.counters, more)
	}
}

// abandonEntry discards the permanent that was being prepared, if any.
func (g *Game) abandonEntry(e *event) {
	n := e.after
	if e.kind == evMoves && e.from == 0 {
		n = e.object
	}
	if n != nil && !n.is(gone) {
		n.flags |= gone
		g.deadRows++
	}
	e.after = nil
}

func (g *Game) carryOutMove(e *event, results *batch) {
	o, a := e.object, &e.arrival
	var parts []ID
	if e.from == mtg.Battlefield && o.components() != nil {
		parts = g.orderComponents(e) // asked while its cards are still in a zone
	}
	if e.from != 0 {
		g.noteMove(e)
		g.lift(o)
	}
	if e.to == 0 {
		if g.logging() {
			g.logMove(e)
		}
		return
	}
	if a.melded != nil {
		partner := g.Object(a.melded.partner)
		g.lift(partner)
		partner.next = e.after.id
	}
	if parts != nil {
		g.separate(e, parts, results)
		return
	}
	g.arrive(e, results)
}

// arrive puts what an object becomes into its new zone.
func (g *Game) arrive(e *event, results *batch) {
	o, a := e.object, &e.arrival
	if e.after == nil {
		e.after = g.successor(o, e.to)
		if a.faceDown && e.to&(mtg.Exile|mtg.Stack) != 0 {
			e.after.turnDown(a.disguise)
		}
	}
	n := e.after
	if e.from != 0 {
		o.next = n.id
		if g.uses.reads&readOrigins != 0 {
			n.setNote(note{key: cameFrom{}, n: int(e.from)})
		}
	}
	if e.to == mtg.Stack {
		n.face, n.base, n.spell = a.face, n.def.faces[a.face], g.spells.one(spell{from: e.from})
		n.controller, n.baseController = a.controller, a.controller
	}
	if (e.to == mtg.Stack || a.resolves) && o.details != nil && o.note(designation(ir.Foretold)).n > 0 {
		n.setNote(o.note(designation(ir.Foretold)))
	}
	if e.to == mtg.Battlefield && o.details != nil {
		keepExiledCards(o, n)
	}
	if a.link != nil {
		g.addToLink(g.Object(a.exiledBy), a.link, only(n.id))
	}
	n.flags &^= entering
	if !n.is(layered) {
		n.now = n.unmodified()
	}
	n.host = a.host
	if g.place(n); g.logging() {
		g.logMove(e)
	}
	switch {
	case e.to == mtg.Library && a.position != 1:
		g.reposition(n, int(a.position))
	case e.to == mtg.Battlefield && a.attacking:
		g.enterAttacking(n, a.attacks)
	case n.is(isCommander) && e.to&(mtg.Graveyard|mtg.Exile) != 0:
		g.homeward = with(g.homeward, n.id)
	}
	if n.is(isToken|isCopy) && e.to&(mtg.Battlefield|mtg.Stack) == 0 {
		g.strays = append(g.strays, n.id)
	}
	results.addEntryCounters(n, a.counters, e.to == mtg.Battlefield)
	if n.host != 0 {
		results.add(event{kind: evAttaches, player: n.controller, object: n, other: g.Object(n.host)})
	}
}

func zoneReads(z mtg.Zones) reads {
	if z == mtg.Battlefield {
		return readBoard
	}
	return readCards
}

// place adds a new object to its zone.
func (g *Game) place(o *Object) {
	if zone := g.zone(o.zone, o.owner); !o.strayInLibrary() {
		*zone = append(*zone, o.id)
	}
	switch {
	case o.zone&(mtg.Hand|mtg.Outside) != 0:
		o.seen |= g.withMasters(o.owner.bit())
	case o.zone == mtg.Library:
	case !o.is(faceDown):
		o.seen = everyone
	case o.zone != mtg.Exile:
		o.seen |= g.withMasters(o.controller.bit())
	}
	g.dirty |= o.reads()
	if o.now.indexedIn&o.zone != 0 || o.is(layered) {
		g.resource(o)
	}
}

// resource notes that an object's own abilities, or its zone, have changed.
func (g *Game) resource(o *Object) {
	g.dirty |= readEffects
	switch wanted := !o.is(gone) && o.unmodified().indexedIn&o.zone != 0; {
	case wanted && !o.is(indexed):
		o.flags |= indexed
		g.sources = append(g.sources, o.id)
	case !wanted && o.is(indexed):
		o.flags &^= indexed
		g.sources = removeNear(g.sources, o.id, &g.lastSource)
	}
}

// remove takes one ID out of a list, in place. It looks from the end, where libraries and the stack are used.
func remove(ids []ID, id ID) []ID {
	for i := len(ids) - 1; i >= 0; i-- {
		if ids[i] == id {
			copy(ids[i:], ids[i+1:])
			return ids[:len(ids)-1]
		}
	}
	return ids
}

// removeNear is remove, but in a long list it looks onward from where the last one was, since objects that leave
// together leave in order.
func removeNear(ids []ID, id ID, last *int) []ID {
	if len(ids) <= long || ids[len(ids)-1] == id {
		return remove(ids, id)
	}
	from := min(*last, len(ids))
	at := from + slices.Index(ids[from:], id)
	if at < from {
		if at = slices.Index(ids[:from], id); at < 0 {
			return ids
		}
	}
	*last = at
	return slices.Delete(ids, at, at+1)
}

// lift takes an object out of its zone, and leaves its row as last known information.
func (g *Game) lift(o *Object) {
	zone := g.zone(o.zone, o.owner)
	if o.is(phasedOut) {
		zone = &g.phased
	}
	*zone = removeNear(*zone, o.id, &g.lastLift)
	if o.flags |= gone; o.details != nil && g.players[o.owner].lost {
		g.cardsGone += int32(len(g.otherCards(o)))
	}
	g.deadRows++
	g.dirty |= o.reads()
	if o.is(indexed | layered) {
		g.resource(o)
	}
}

// noteAttachments keeps, as last known information, what is attached to the permanents that are about to leave.
func (g *Game) noteAttachments(b *batch) {
	attachments := g.attachments
	if len(b.events) > few {
		byHost := map[ID][]ID{}
		for _, id := range g.battlefield() {
			if host := g.Object(id).host; host != 0 {
				byHost[host] = append(byHost[host], id)
			}
		}
		attachments = func(host *Object) []ID { return slices.Clip(byHost[host.id]) }
	}
	for i := range b.events {
		if e := &b.events[i]; e.kind == evMoves && e.from == mtg.Battlefield && !e.dropped {
			if ids := attachments(e.object); ids != nil {
				e.object.setNote(note{key: lastAttachments{}, ids: ids})
			}
		}
	}
}

// vanish makes an object cease to exist, which is not a zone change.
func (g *Game) vanish(o *Object) {
	g.lift(o)
	g.refresh()
}
