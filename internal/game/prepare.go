package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Each prepared permanent has a lasting effect, castsPrepared, whose slot holds the copy in exile (CR 722.3c).

var (
	castsPrepared *continuous
	prepared      any = designation(ir.Prepared)
)

const preparedSlot ir.Slot = 1

func init() {
	layouts[ir.Preparation] = layout{2, func(_ *linker, def *Def) {
		need(def.faces[1].Types&mtg.SpellKind != 0, "a prepare spell that is a permanent spell")
		def.faces[0].inset = def.faces[1]
	}}
	castsPrepared = builtIn(func(l *linker) *continuous {
		controller := ir.Related{Relation: ir.Controller, Of: ir.Self{}}
		return l.continuous(ir.Permit{Who: controller, Cards: ir.Bound{Slot: preparedSlot}, Way: ir.Way{Spells: true}})
	})
}

// prepareSpell is the characteristics of the object's prepare spell, or nil.
func (o *Object) prepareSpell() *Traits {
	if t := o.now.inset; t != nil && t.Types&mtg.SpellKind != 0 {
		return t
	}
	return nil
}

func (l *linker) prepare(m ir.Prepare) effect {
	if m.What == nil {
		need(l.replacing != nil && l.replacing.qualifiers.To == mtg.Battlefield && !m.Undo, "preparing nothing")
		return effect{can: always, do: func(g *Game, f *frame) {
			if o := f.event.after; o != nil {
				g.prepare(o)
			}
		}}
	}
	what := l.selection(m.What, m)
	return effect{can: always, do: func(g *Game, f *frame) {
		ids, _ := g.choose(&what, f, (*Object).onBattlefield)
		var changed []ID
		for _, id := range ids {
			if o := g.Object(id); m.Undo && g.unprepare(o) || !m.Undo && g.prepare(o) {
				changed = g.concat(changed, only(id))
			}
		}
		g.tendPreparations()
		g.did(f, changed, len(changed), len(changed) > 0)
	}}
}

// prepare is CR 722.3a.
func (g *Game) prepare(o *Object) bool {
	if o.prepareSpell() == nil || o.note(prepared).n > 0 {
		return false
	}
	o.setNote(note{key: prepared, n: 1})
	g.effects = append(g.effects, lasting{
		continuous: castsPrepared, context: &context{self: o.id, you: o.owner}, until: until{duration: forever}, stamp: g.tick(),
	})
	g.dirty |= readEffects | readBoard
	return true
}

func (g *Game) unprepare(o *Object) bool {
	if o.note(prepared).n == 0 {
		return false
	}
	o.setNote(note{key: prepared})
	if g.dirty |= readBoard; g.logging() {
		g.detailf("722.3b", "%v is no longer prepared", o)
	}
	return true
}

// spendPreparation unprepares the permanent whose copy has been cast, if it is such a copy.
func (g *Game) spendPreparation(cast *Object) {
	for i := range g.effects {
		if e := &g.effects[i]; e.continuous == castsPrepared && e.context.holds(cast.id) {
			g.unprepare(g.Object(e.context.self))
			g.tendPreparations()
			return
		}
	}
}

// tendPreparations gives each prepared permanent its copy, and ends the copies of those that have left, phased out or
// become unprepared.
func (g *Game) tendPreparations() {
	tended := false
	for i := 0; i < len(g.effects); i++ {
		e := &g.effects[i]
		if e.continuous != castsPrepared {
			continue
		}
		o, made := g.Object(e.context.self), e.context.get(preparedSlot).ids
		over := o.is(gone) || o.note(prepared).n == 0
		switch {
		case o.is(entering) && !over:
			continue
		case made != nil && (over || o.is(phasedOut)):
			if c := g.Object(made[0]); c.present() {
				g.lift(c)
			}
			e.context = &context{self: o.id, you: o.owner}
		case over:
		case made == nil && o.present() && o.prepareSpell() != nil:
			e.context = &context{self: o.id, you: o.owner, slots: []value{{ids: only(g.copyPrepareSpell(o))}}}
		default:
			continue
		}
		if tended = true; over {
			g.effects = slices.Delete(g.effects, i, i+1)
			i--
		}
	}
	if tended {
		g.recompute()
	}
}

func (g *Game) copyPrepareSpell(of *Object) ID {
	c, t, s := g.newRow(), of.prepareSpell(), of.controller
	c.def, c.base, c.now, c.zone, c.flags = tokenDef(t), t, t, mtg.Exile, isCopy
	c.owner, c.controller, c.baseController, c.lastController = s, s, s, s
	if g.place(c); g.logging() {
		g.logf("722.3c", "%v is prepared with a copy of %v", of, c)
	}
	return c.id
}
