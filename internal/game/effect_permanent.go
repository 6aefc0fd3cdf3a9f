package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// permanentEffect links the effects on permanents; for others it returns the zero effect.
func (l *linker) permanentEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Create:
		return l.create(m)
	case ir.Tap:
		return l.tap(m)
	case ir.PutCounters:
		return l.putCounters(m)
	case ir.MoveCounters:
		return l.moveCounters(m)
	case ir.RemoveCounters:
		return l.removeCounters(m)
	case ir.Attach:
		return l.attach(m)
	case ir.Alter:
		return l.alter(m)
	case ir.Mark:
		return l.mark(m)
	}
	return effect{}
}

func tapKind(tap bool) eventKind {
	if tap {
		return evTaps
	}
	return evUntaps
}

// setTapped taps or untaps permanents, all at once.
func (g *Game) setTapped(by Seat, ids []ID, tap bool) {
	b := g.newBatch()
	g.proposeTaps(b, by, ids, tap)
	g.happen(b)
	g.release(b)
}

func (g *Game) proposeTaps(b *batch, by Seat, ids []ID, tap bool) {
	for _, id := range ids {
		if o := g.Object(id); o.is(tapped) != tap {
			b.add(event{kind: tapKind(tap), player: by, object: o, amount: 1})
		}
	}
}

func (l *linker) tap(m ir.Tap) effect {
	by, what, keyword := l.ref(m.By), l.selection(m.What, m), riding(m)
	possible := func(g *Game, s Seat, o *Object) bool {
		return o.zone == mtg.Battlefield && o.is(tapped) == m.Untap && (!m.Symbol || !g.tooSick(o)) &&
			g.can(tapKind(!m.Untap), s, o, nil)
	}
	return effect{
		do: func(g *Game, f *frame) {
			b, done := g.newBatch(), true
			g.eachActor(f, by, func(s Seat) {
				ids, full := g.choose(&what, f, func(o *Object) bool { return possible(g, s, o) })
				done = done && full
				g.proposeTaps(b, s, ids, !m.Untap)
			})
			for i := 0; keyword != "" && i < len(b.events); i++ {
				b.events[i].name, b.events[i].other = keyword, g.Object(f.self)
			}
			if g.happen(b); g.logging() && !g.paying() {
				g.logTaps(b)
			}
			g.didToObjects(f, b, done)
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(s Seat) bool {
				return g.enough(&what, f, func(o *Object) bool { return possible(g, s, o) })
			})
		},
	}
}

// canAttach says whether o may be attached to host (CR 301.5, 303.4, 702.16c).
func (g *Game) canAttach(o, host *Object) bool {
	return g.fitsHost(o, host) && g.can(evAttaches, o.controller, o, host)
}

func (g *Game) fitsHost(o, host *Object) bool {
	if !host.present() || host.id == o.id || g.ruled(protectedFrom, host, o) && !g.spared(o, host) {
		return false
	}
	switch {
	case o.isType(mtg.Creature) && (o.host == host.id || !o.now.HasKeyword(ir.Reconfigure)): // CR 301.5c, 704.5p
		return false
	case o.now.HasSubtype(mtg.Aura):
		if o.now.stripped && !slices.ContainsFunc(o.now.abilities, func(h held) bool { return h.kind == enchantAbility }) {
			return false // it can enchant nothing (CR 702.5a)
		}
		return !slices.ContainsFunc(o.now.abilities, func(h held) bool {
			if h.kind != enchantAbility {
				return false
			}
			f := g.pushOwn(h, o)
			defer g.pop()
			return !h.enchant.test(g, f, host)
		})
	case o.now.HasSubtype(mtg.Equipment):
		return host.zone == mtg.Battlefield && host.isType(mtg.Creature)
	}
	return o.now.HasSubtype(mtg.Fortification) && host.zone == mtg.Battlefield && host.isType(mtg.Land)
}

// spared says whether o is attached to host, and none of the protection that host has from it removes it (CR 702.16n).
func (g *Game) spared(o, host *Object) bool {
	spared := o.host == host.id
	g.eachRuleFor(protectedFrom, host, func(c *continuous, f *frame) {
		if !spared || !c.other(g, f, o) {
			return
		}
		if spared = f.grant != nil && f.grant.spares != nil; spared {
			granter := g.pushOwn(held{}, g.Object(f.grant.source))
			spared = f.grant.spares(g, granter, o)
			g.pop()
		}
	})
	return spared
}

func (l *linker) attach(m ir.Attach) effect {
	what := l.selection(m.What, m)
	if m.To == nil {
		attached := func(o *Object) bool { return o.zone == mtg.Battlefield && o.host != 0 }
		return effect{
			do: func(g *Game, f *frame) {
				ids, full := g.choose(&what, f, attached)
				for _, id := range ids {
					g.Object(id).host = 0
				}
				g.changed(readBoard)
				g.did(f, ids, len(ids), full)
			},
			can: func(g *Game, f *frame) bool { return g.enough(&what, f, attached) },
		}
	}
	to := l.selection(m.To, m)
	takesOneOf := func(g *Game, ids []ID) eligible {
		return func(host *Object) bool {
			return slices.ContainsFunc(ids, func(id ID) bool { return g.canAttach(g.Object(id), host) })
		}
	}
	can := func(g *Game, f *frame) bool { // CR 608.2d
		return g.hasCandidates(&to, f, takesOneOf(g, g.candidates(&what, f, (*Object).onBattlefield)), 1)
	}
	return effect{can: can, do: func(g *Game, f *frame) {
		ids, _ := g.choose(&what, f, (*Object).onBattlefield)
		hosts, _ := g.choose(&to, f, takesOneOf(g, ids))
		if slices.ContainsFunc(hosts, func(id ID) bool { return g.Object(id).def != g.Object(hosts[0]).def }) { // "the token" has become several
			hosts = only(g.pickObject(WhyHost, f.you, f, hosts).id)
		}
		b := g.newBatch()
		for _, id := range ids {
			if o := g.Object(id); len(hosts) > 0 && o.host != hosts[0] && g.canAttach(o, g.Object(hosts[0])) { // CR 701.3b
				o.host, o.stamp = hosts[0], g.tick()
				g.noteAttaching(o)
				b.add(event{kind: evAttaches, player: f.you, object: o, other: g.Object(o.host), amount: 1})
				if g.logging() {
					g.logf("701.3a", "%v is attached to %v", o, o.host)
				}
			}
		}
		g.changed(readBoard)
		g.commit(b)
		g.didToObjects(f, b, len(b.events) > 0)
	}}
}

// alterations change one permanent, if they can, and may add an event to announce.
var alterations = map[ir.Alteration]func(g *Game, f *frame, o *Object, b *batch) bool{}

func init() {
	alterations[ir.Transform] = (*Game).transform
	alterations[ir.TurnFaceUp] = (*Game).turnFaceUp
	alterations[ir.TurnFaceDown] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		if o.is(faceDown) || o.def.doubleFaced() { // CR 708.2b, 712.16
			return false
		}
		o.turnDown(nil)
		g.reface(o)
		return true
	}
	alterations[ir.TurnUpInExile] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		o.flags &^= faceDown
		o.seen = everyone
		g.expose()
		g.reface(o)
		g.dirty |= readCards
		return true
	}
	alterations[ir.PhaseOut] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		return !o.present() || g.phaseOut(o, false)
	}
	alterations[ir.RemoveFromCombat] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		g.removeFromCombat(o)
		g.dirty |= readStatus
		return true
	}
	alterations[ir.RemoveDamage] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		o.damage, o.flags = 0, o.flags&^deathtouched
		g.dirty |= readStatus
		return true
	}
	alterations[ir.Unlock] = func(g *Game, f *frame, o *Object, b *batch) bool { return g.turnKey(f, o, o.doors(false), b) }
	alterations[ir.LockOrUnlock] = func(g *Game, f *frame, o *Object, b *batch) bool {
		return o.now.hasDoors() && g.turnKey(f, o, []int{0, 1}, b)
	}
	alterations[ir.Regenerate] = func(g *Game, _ *frame, o *Object, _ *batch) bool {
		g.shieldWithRegeneration(o)
		return true
	}
}

func (l *linker) alter(m ir.Alter) effect {
	what, as := l.selection(m.What, m), l.optionalEffect(m.As)
	need(slices.Contains([]ir.Alteration{
		ir.Transform, ir.TurnFaceUp, ir.TurnFaceDown, ir.PhaseOut, ir.RemoveFromCombat, ir.RemoveDamage, ir.Regenerate,
		ir.Unlock, ir.LockOrUnlock, ir.TurnUpInExile,
	}, m.How), "this alteration")
	return effect{
		do: func(g *Game, f *frame) {
			ids, _ := g.choose(&what, f, func(o *Object) bool { return g.canAlter(f, o, m.How) })
			b := g.newBatch()
			var altered []ID
			for _, id := range ids {
				if alterations[m.How](g, f, g.Object(id), b) {
					altered = g.concat(altered, only(id))
					if g.logging() && alterationLines[m.How].format != "" {
						g.logf(alterationLines[m.How].rule, alterationLines[m.How].format, id)
					}
				}
			}
			g.refresh()
			if m.As != nil && altered != nil {
				g.outcome(f, as.do)
			}
			g.accompany(b)
			g.commit(b)
			g.release(b)
			g.did(f, altered, len(altered), len(altered) > 0)
		},
		can: func(g *Game, f *frame) bool {
			return g.enough(&what, f, func(o *Object) bool { return g.canAlter(f, o, m.How) })
		},
	}
}

// canAlter reports whether an alteration is possible, so that a player may choose it (CR 608.2d).
func (g *Game) canAlter(f *frame, o *Object, how ir.Alteration) bool {
	switch how {
	case ir.TurnUpInExile:
		return o.zone == mtg.Exile && o.is(faceDown)
	case ir.Unlock:
		return o.onBattlefield() && len(o.doors(false)) > 0
	case ir.Transform:
		return o.onBattlefield() && g.canTransform(f, o)
	case ir.TurnFaceUp:
		return o.onBattlefield() && o.is(faceDown) && g.can(evTurnsFaceUp, f.you, o, nil)
	}
	return o.onBattlefield()
}

// reface gives a permanent that has turned over its new characteristics and timestamp (CR 613.7f, 613.7g).
func (g *Game) reface(o *Object) {
	o.now, o.stamp = o.unmodified(), g.tick()
	g.resource(o)
}

// lastTransformed is the key of the note that holds the timestamp of a permanent's last transformation.
type lastTransformed struct{}

func (g *Game) canTransform(f *frame, o *Object) bool {
	switch {
	case !o.def.doubleFaced() || o.is(faceDown) || o.def.faces[1-o.face].Types&mtg.SpellKind != 0: // CR 701.27c, 701.27d
		return false
	case o.id == f.self && o.note(lastTransformed{}).n > int(f.stamp) && f.stamp != 0: // CR 701.27f
		return false
	}
	return g.can(evTransforms, f.you, o, nil)
}

func (g *Game) transform(f *frame, o *Object, b *batch) bool {
	if !g.canTransform(f, o) {
		return false
	}
	if o.base == o.def.faces[o.face] { // not if it entered as a copy
		o.base = o.def.faces[1-o.face]
	}
	o.face = 1 - o.face
	g.reface(o)
	o.setNote(note{key: lastTransformed{}, n: int(o.stamp)})
	b.add(event{kind: evTransforms, player: o.controller, object: o})
	return true
}

func (g *Game) turnFaceUp(f *frame, o *Object, b *batch) bool {
	if !o.is(faceDown) || o.base.Types&mtg.SpellKind != 0 || !g.can(evTurnsFaceUp, f.you, o, nil) { // CR 701.40g
		return false
	}
	o.flags &^= faceDown | manifested
	o.seen = everyone
	g.expose()
	if f.x != 0 { // CR 702.37f
		turned := spell{}
		if o.spell != nil {
			turned = *o.spell
		}
		turned.x = f.x
		o.spell = &turned
	}
	g.reface(o)
	b.add(event{kind: evTurnsFaceUp, player: f.you, object: o})
	return true
}

// phaseOut phases out a permanent and whatever is attached to it (CR 702.26g), and says whether it could. The caller
// refreshes.
func (g *Game) phaseOut(o *Object, indirectly bool) bool {
	e := event{kind: evPerforms, name: string(ir.PhaseOut), player: o.controller, object: o, amount: 1}
	if !indirectly && g.forbidden(&e) {
		return false
	}
	if o.now.ownTriggers&evPerforms.bit() != 0 { // only its own abilities ask, and they look back (CR 603.10b)
		g.announce(e)
	}
	attached := g.attachments(o)
	g.removeFromCombat(o)
	battlefield := g.zone(mtg.Battlefield, 0)
	*battlefield, g.phased = remove(*battlefield, o.id), append(g.phased, o.id)
	o.flags |= phasedOut
	if indirectly {
		o.flags |= phasedIndirectly
	}
	g.dirty |= readEffects
	for _, id := range attached {
		g.phaseOut(g.Object(id), true)
	}
	return true
}

func (g *Game) phaseIn(o *Object) {
	battlefield := g.zone(mtg.Battlefield, 0)
	*battlefield, g.phased = append(*battlefield, o.id), remove(g.phased, o.id)
	if o.flags &^= phasedOut | phasedIndirectly; !o.is(layered) {
		o.now, o.controller = o.unmodified(), o.baseController
	}
	g.dirty |= readEffects
	for _, id := range g.where(g.phased, func(a *Object) bool { return a.host == o.id && a.is(phasedIndirectly) }) {
		g.phaseIn(g.Object(id))
	}
}
