package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (a *Action) ways() (ways [3]*way) {
	if a.permit.continuous != nil {
		ways[0] = a.permit.way
	}
	if a.alt.continuous != nil {
		ways[1] = a.alt.way
	}
	if a.flash != nil {
		ways[2] = a.flash.way
	}
	return ways
}

// timing is what a player could play now, effects aside.
type timing uint8

const (
	instantTime timing = iota
	sorceryTime        // CR 307.1
	anyTime            // an effect says to play the card now (CR 608.2g)
)

// usualWay is how the rules let a card be played from its owner's hand or the command zone.
var usualWay = &way{Way: ir.Way{Spells: true, Lands: true}}

// appendPlays lists the ways to play one card under one permission, which is the zero active for that of the rules. It
// is the one answer to "can this be played?", whatever the zone.
func (g *Game) appendPlays(list []Action, s Seat, o *Object, permit *active, when timing) []Action {
	w := usualWay
	if permit.continuous != nil {
		w = permit.way
	}
	first, last := 0, len(o.def.faces)-1
	switch {
	case w.Transformed && o.def.layout != ir.Transforming:
		return list
	case w.Discarded && !g.discardedThisTurn(s, o):
		g.because("702.187b", "its player has not discarded it this turn")
		return list
	case w.Transformed:
		first = 1
	case o.def.layout == ir.Transforming || o.def.layout == ir.Preparation || w == afterAdventure.way: // CR 712.11, 715.3d, 722.3
		last = 0
	}
	for face := first; face <= last; face++ {
		t := o.def.faces[face]
		if first < last && !g.coversFace(permit, o, t) {
			continue
		}
		if t.Types&mtg.Land != 0 && w.Lands && o.zone != mtg.Command {
			if g.mayPlayLand(s, o, t, permit, when) {
				list = append(list, Action{Kind: PlayLand, Object: o.id, Face: t, face: uint8(face), permit: *permit})
			}
		}
		if w.Spells && !g.plainlyUncastable(s, o, t, w, when) {
			list = g.appendCasts(list, s, o, Action{Kind: Cast, Object: o.id, Face: t, face: uint8(face), permit: *permit}, when)
		}
	}
	return list
}

func (g *Game) discardedThisTurn(s Seat, o *Object) bool {
	return slices.ContainsFunc(g.history, func(e *event) bool {
		return e.kind == evMoves && e.verb == ir.Discard && e.player == s && g.Object(e.object.id).next == o.id
	})
}

// coversFace says whether the card would have its own permission if it were only this face (CR 601.3e).
func (g *Game) coversFace(permit *active, o *Object, face *Traits) bool {
	switch {
	case permit.self != o.id || permit.saved != nil:
		return true
	case permit.from.grant == nil:
		return slices.Contains(face.abilities, permit.from)
	}
	gives := func(c *change) bool { return slices.Contains(c.abilities, held{ability: permit.from.ability}) }
	source := g.Object(permit.from.grant.source)
	for _, h := range source.now.abilities {
		for _, c := range h.effects {
			if c.fits != nil && slices.ContainsFunc(c.changes, gives) {
				f, now := g.pushOwn(h, source), o.now
				o.now = face
				fits := c.fits(g, f, o)
				o.now = now
				g.pop()
				return fits
			}
		}
	}
	return true
}

// needIndexedPermissions refuses a face's own permission to be played from a zone where the card has only its front face,
// and so does not have that ability.
func needIndexedPermissions(d *Def) {
	for _, face := range d.faces[1:] {
		for _, h := range face.abilities {
			elsewhere := h.zones&(mtg.Battlefield|mtg.Stack) == 0
			own := slices.ContainsFunc(h.effects, func(c *continuous) bool { return c.class == permits && (elsewhere || c.ofItself) })
			need(!own, "a permission to play only a card's second face")
		}
	}
}

// isOwn says whether the effect is that of an ability printed on the card.
func (a *active) isOwn(o *Object) bool {
	return a.self == o.id && a.saved == nil && a.from.grant == nil
}

func (g *Game) mayPlayLand(s Seat, o *Object, face *Traits, permit *active, when timing) bool {
	if when == instantTime || g.active != s {
		return g.because("305.1", "a land is played in its player's main phase, with the stack empty")
	}
	allowed := 1
	g.eachRule(extraLands, g.player(s), func(c *continuous, f *frame) { allowed += c.amount(g, f) })
	if int(g.players[s].landsPlayed) >= allowed {
		return g.because("305.2", "no more lands may be played this turn")
	}
	now := o.now
	o.now = face
	defer func() { o.now = now }()
	if permit.continuous != nil && permit.way.spell != nil {
		f := g.enter(permit)
		defer g.pop()
		if !permit.way.spell(g, f, o) {
			return g.because("305.1", "it is not such a land as may be played in that way")
		}
	}
	return !g.mayApply(forbids, evPlaysLand, o) || !g.forbidden(&event{kind: evPlaysLand, player: s, object: o, from: o.zone})
}

// plainlyUncastable is a shortcut for the usual reasons, when no effect could get round them.
func (g *Game) plainlyUncastable(s Seat, o *Object, t *Traits, w *way, when timing) bool {
	if t.ownClasses&altCosts.bit() != 0 || o.is(layered) || g.events[altCosts]|g.events[grants] != 0 || g.inquiry != nil || g.cfg.NoCaches {
		return false
	}
	if t.Types&mtg.Land != 0 ||
		when == instantTime && t.Types&mtg.Instant == 0 && t.Keywords&Flash == 0 && !w.Flash && g.rules&castWithFlash == 0 {
		return true
	}
	return w.cost == nil && g.tooDear(s, t, w)
}

// tooDear is a shortcut for a mana cost that is more than the player could make, and that nothing reduces.
func (g *Game) tooDear(s Seat, t *Traits, w *way) bool {
	if t.cheaper || (g.events[costChanges]|g.events[extraCosts])&evCasts.bit() != 0 || g.rules&paysLifeFor != 0 || g.inquiry != nil || g.cfg.NoCaches {
		return false
	}
	sup := g.supply(s)
	return t.ManaValue > sup.most+len(g.pool) ||
		t.pips&^sup.types != 0 && len(g.pool) == 0 && w.AnyMana == 0 && g.rules&spendsAnyColor == 0
}

// appendCasts lists the ways to cast one face, at its usual cost and at each alternative cost. It judges the card as the
// spell that it would be (CR 601.3e), by making it so for the moment.
func (g *Game) appendCasts(list []Action, s Seat, o *Object, a Action, when timing) []Action {
	card, considering := g.pretendCast(s, o, a.face)
	g.consider(o, &card, a.Face)
	w := cmp.Or(a.ways()[0], usualWay)
	priced := w.cost != nil
	var forms []*way
	var buffer [3]active
	alts := append(buffer[:0], active{})
	if g.mayApply(altCosts, evCasts, o) {
		g.eachApplying(altCosts, &event{kind: evCasts, player: s, object: o, from: card.zone}, o, func(alt *active, _ *frame) bool {
			switch w := alt.way; {
			case g.usedUp(alt):
			case w.isForm():
				if a.form == nil && (!w.Fused || a.face == 0) {
					forms = append(forms, w)
				}
			// Only one alternative cost applies (CR 118.9a), and flash is bought only when it is needed.
			case w.cost != nil && !priced || w.cost == nil && when == instantTime:
				alts = append(alts, *alt)
			}
			return true
		})
	}
	for i := range alts {
		a := a
		if a.alt = alts[i]; i > 0 && a.alt.way.Transformed { // CR 702.162a
			if o.def.layout != ir.Transforming {
				continue
			}
			a.face, a.Face = 1, o.def.faces[1]
		}
		if o.face = a.face; i > 0 || a.faceDown() {
			g.consider(o, &card, g.asConsidered(&a))
		}
		if a.form != nil && a.faceDown() {
			continue
		}
		if (i > 0 || priced || a.form != nil || !g.tooDear(s, o.now, w)) && g.castable(s, o, &a, when) {
			list = append(list, a)
		} else if i > 0 && a.alt.way.cost != nil && !a.faceDown() && !a.alt.way.Transformed {
			list = g.appendWithFlash(list, s, o, a, alts[1:], when)
		}
	}
	*o, g.considering = card, considering
	for _, form := range forms {
		shaped := a
		shaped.alt, shaped.form, shaped.Face = active{}, form, inForm(o.def, a.Face, form)
		list = g.appendCasts(list, s, o, shaped, when)
	}
	return list
}

// appendWithFlash lists a cast at an alternative cost together with each of the ways that only give flash (CR 601.3b, 601.3c).
func (g *Game) appendWithFlash(list []Action, s Seat, o *Object, a Action, ways []active, when timing) []Action {
	for i := range ways {
		if ways[i].way.cost != nil {
			continue
		}
		if a.flash = new(ways[i]); g.castable(s, o, &a, when) {
			list = append(list, a)
		}
	}
	return list
}

// pretendCast makes a card a spell for the moment. The caller restores it, and g.considering, from the results.
func (g *Game) pretendCast(s Seat, o *Object, face uint8) (card Object, considering bool) {
	g.supply(s) // while the card is still itself
	card, considering = *o, g.considering
	o.zone, o.controller, o.face, o.spell, g.considering = mtg.Stack, s, face, &g.probe, true
	return card, considering
}

// consider gives a card the characteristics that it would have as a spell, with nothing chosen yet. It keeps the abilities
// that it was granted where it is (CR 400.7g), and gets those that are granted to spells.
func (g *Game) consider(o, card *Object, face *Traits) {
	g.probe = spell{from: card.zone, paid: g.probe.paid[:0]}
	if o.now, o.flags = face, o.flags&^faceDown; face == faceDownTraits {
		o.flags |= faceDown
	}
	var granted []held
	if card.is(layered) {
		granted = g.without(card.now.abilities, func(h held) bool { return slices.Contains(card.base.abilities, h) })
	}
	if g.events[grants] != 0 {
		for _, grant := range g.grantsFor(o.controller, o) {
			granted = g.helds.join(granted, grant.abilities...)
		}
	}
	if len(granted) > 0 {
		o.now = g.traits.one(*face)
		o.now.abilities = g.helds.join(face.abilities, granted...)
		o.now.summarize()
	}
	g.layerSpell(o)
}

func (a *Action) faceDown() bool {
	return a.permit.continuous != nil && a.permit.way.FaceDown || a.alt.continuous != nil && a.alt.way.FaceDown
}

func (g *Game) castable(s Seat, o *Object, a *Action, when timing) bool {
	if o.isType(mtg.Land) {
		return g.because("305.9", "a land cannot be cast")
	}
	if o.isType(mtg.Legendary) && o.isType(mtg.SpellKind) && !g.controlsLegend(s) {
		return g.because("205.4e", "its player controls no legendary creature or planeswalker")
	}
	if !g.rightTime(s, o, a, when) {
		return g.because("117.1a", "it can be cast only in its player's main phase, with the stack empty")
	}
	p, ok := g.proposeCast(s, o, a)
	ok = ok && (p.completable() || p.completableWithExtra())
	p.release()
	return ok
}

// couldBeginCasting says whether timing and prohibitions let a card in hand be cast, whatever its cost and targets.
func (g *Game) couldBeginCasting(s Seat, o *Object, when timing) bool {
	card := *o
	o.zone, o.spell = mtg.Stack, &g.probe
	g.consider(o, &card, o.def.faces[0])
	ok := !g.splitSecond() && g.rightTime(s, o, &Action{}, when) &&
		!g.forbidden(&event{kind: evCasts, player: s, object: o, from: card.zone})
	*o = card
	return ok
}

func (g *Game) controlsLegend(s Seat) bool {
	return slices.ContainsFunc(g.battlefield(), func(id ID) bool {
		o := g.Object(id)
		return o.controller == s && o.isType(mtg.Legendary) && o.isType(mtg.Creature|mtg.Planeswalker)
	})
}

func (g *Game) rightTime(s Seat, o *Object, a *Action, when timing) bool {
	sorcery, flash := g.ruled(castAsSorcery, g.player(s), nil), a.form != nil && a.form.Flash
	for _, w := range a.ways() {
		if w != nil {
			sorcery, flash = sorcery || w.Sorcery, flash || w.Flash
		}
	}
	if when == sorceryTime || sorcery {
		return when == sorceryTime
	}
	return when == anyTime || flash || o.isType(mtg.Instant) || o.has(Flash) || g.ruled(castWithFlash, g.player(s), o)
}

// fitsWay tests the spell against what a permission or alternative cost asks of it.
func (g *Game) fitsWay(w *way, p *proposal) bool {
	if w.spell == nil {
		return true
	}
	source := p.sources[slices.Index(p.ways[:], w)]
	f := p.enter(&part{of: source, card: w.Card})
	defer p.leave(f)
	if source.saved != nil {
		f.x = source.saved.x // "with mana value X or less" is the X of what allows it, not of the spell
	}
	return w.spell(g, f, p.o)
}

// appendPermitted lists the plays that effects allow a player.
func (g *Game) appendPermitted(list []Action, s Seat, when timing) []Action {
	g.eachPermitted(s, func(permit *active, card *Object) {
		before := len(list)
		list = g.appendPlays(list, s, card, permit, when)
		if permit.plain() {
			list = dropRepeats(list, before)
		}
	})
	return list
}

// eachPermitted calls visit with each card that an effect allows a player to play, wherever it is.
func (g *Game) eachPermitted(s Seat, visit func(permit *active, card *Object)) {
	for i := range g.actives[permits] {
		permit := &g.actives[permits][i]
		if g.usedUp(permit) {
			continue
		}
		if permit.ofItself && permit.saved == nil && permit.from.cond == nil && !g.cfg.NoCaches {
			if o := g.Object(permit.self); o.controller == s && playableCard(o) {
				visit(permit, o)
			}
			continue
		}
		f := g.enter(permit)
		var cards []ID
		if g.seatsOf(permit.who(g, f))&s.bit() != 0 && g.inForce(permit, f) {
			f.actor = s
			cards = g.candidates(&selection{list: permit.cards}, f, playableCard)
		}
		g.pop()
		for _, id := range cards {
			visit(permit, g.Object(id))
		}
	}
}

// usedUp says whether a permission or alternative cost for once a turn has been used.
func (g *Game) usedUp(a *active) bool {
	return a.oncePerTurn && g.usesThisTurn(g.Object(a.self), g.offerKey(a)) > 0
}

// offerUsed is the key of the note that counts the uses of a permission or alternative cost.
type offerUsed struct {
	*continuous
	copied int32 // as from copyStamp
}

func (g *Game) offerKey(a *active) offerUsed {
	if a.saved != nil {
		return offerUsed{a.asPrinted(), 0}
	}
	return offerUsed{a.asPrinted(), g.copyStamp(a.from, g.Object(a.self))}
}

func playableCard(o *Object) bool {
	return o.zone&^(mtg.Battlefield|mtg.Stack) != 0 && !o.is(isToken)
}

// plain says whether playing a card under the permission is no different from playing it from the hand.
func (a *active) plain() bool {
	if a.continuous == nil {
		return true
	}
	w := a.way
	return !a.once && !a.oncePerTurn && w.Name == "" && w.cost == nil && w.extra == nil && w.AnyMana == 0 && !w.ThenExile && !w.FaceDown &&
		w.arrives == nil
}

// dropRepeats removes the plays, from start on, that an earlier plain permission already offers.
func dropRepeats(list []Action, start int) []Action {
	fresh := slices.DeleteFunc(list[start:], func(a Action) bool {
		return slices.ContainsFunc(list[:start], func(b Action) bool {
			return a.Kind == b.Kind && a.Object == b.Object && a.face == b.face && a.alt.continuous == b.alt.continuous &&
				(a.alt.continuous == nil || !a.alt.oncePerTurn || a.alt.self == b.alt.self) &&
				a.form == b.form && a.ways()[2] == b.ways()[2] && b.permit.plain()
		})
	})
	return list[:start+len(fresh)]
}

// playLand is CR 305.1.
func (g *Game) playLand(s Seat, a *Action) {
	card := g.Object(a.Object)
	if g.logging() {
		g.logf("305.1", "%v plays %v", s, a.Face.Name)
	}
	g.players[s].landsPlayed++
	g.usePermission(a)
	b := g.newBatch()
	e := g.proposeMove(b, card, mtg.Battlefield, s)
	e.name, e.arrival.face = played, a.face
	g.happen(b)
	land := b.events[0].after
	g.release(b)
	if g.version++; land != nil {
		g.announce(event{kind: evPlaysLand, player: s, object: land, from: card.zone})
	}
}

func (g *Game) usePermission(a *Action) {
	g.observePlay(a)
	if alt := &a.alt; alt.continuous != nil && alt.oncePerTurn {
		g.countUse(g.Object(alt.self), g.offerKey(alt))
	}
	switch permit := &a.permit; {
	case permit.continuous == nil:
	case permit.once:
		i := slices.IndexFunc(g.effects, func(e lasting) bool { return e.stamp == permit.stamp })
		if i >= 0 && g.effects[i].left < permit.again {
			g.effects[i].left++
			return
		}
		g.endEffect(permit.stamp)
	case permit.oncePerTurn:
		g.countUse(g.Object(permit.self), g.offerKey(permit))
	}
}

// afterAdventure lets a card that went on an adventure be played from exile (CR 715.3d).
var afterAdventure *continuous

func init() {
	afterAdventure = builtIn(func(l *linker) *continuous {
		return l.continuous(ir.Permit{Who: ir.You{}, Cards: ir.Self{}, Way: ir.Way{Spells: true, Lands: true}})
	})
}

// play links playing cards while something resolves (CR 608.2g).
func (l *linker) play(m ir.Play) effect {
	need(m.Way.Spells || m.Way.Lands, "playing nothing")
	by, what, permission := l.ref(m.By), l.selection(m.What, m), &continuous{class: permits, offer: offer{way: l.way(m.Way)}}
	what.needs = nil
	plays := func(g *Game, f *frame, s Seat, ids ...ID) (list []Action) {
		saved := g.save(f)
		for _, id := range ids {
			if o := g.Object(id); o.present() && playableCard(o) && (!g.splitSecond() || o.isType(mtg.Land)) {
				list = g.appendPlays(list, s, o, &active{continuous: permission, saved: &saved, self: f.self}, anyTime)
			}
		}
		return list
	}
	playable := func(g *Game, f *frame, s Seat) eligible {
		return func(o *Object) bool { return len(plays(g, f, s, o.id)) > 0 }
	}
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) {
				var played []ID
				g.chooseAndUse(&what, f, playable(g, f, s), func(left []ID) []ID {
					for list := plays(g, f, s, left...); len(list) > 0; list = plays(g, f, s, left...) {
						a := g.choosePlay(f, s, list)
						left = g.where(left, func(o *Object) bool { return o.id != a.Object })
						if g.act(s, &a) {
							played = g.concat(played, only(a.Object))
						}
					}
					return played
				})
				f.moved = g.concat(f.moved, played) // CR 400.7h
				g.did(f, played, len(played), len(played) > 0)
			})
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(s Seat) bool { return what.parts != nil || len(g.candidates(&what, f, playable(g, f, s))) > 0 })
		},
	}
}

func (g *Game) choosePlay(f *frame, s Seat, list []Action) Action {
	if len(list) == 1 {
		return list[0]
	}
	q := g.question(Pick, WhyPlay, s, f)
	for _, a := range list {
		word := a.Face.Name
		if a.form != nil && !a.form.Fused || a.alt.continuous != nil {
			word += " (" + a.Using() + ")"
		}
		q.Options = append(q.Options, Option{Object: a.Object, Word: word})
	}
	return list[g.pickOne(q)]
}
