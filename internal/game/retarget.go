package game

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (l *linker) retarget(m ir.Retarget) effect {
	need(!several(m.By), "targets that several players choose")
	need(m.To == nil || m.Change && !several(m.To), "changing a target in this way")
	by, what, to := l.ref(m.By), l.selection(m.What, m), l.optionalRef(m.To)
	onStack := func(o *Object) bool { return o.zone == mtg.Stack }
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, by, func(s Seat) {
			ids, _ := g.choose(&what, f, onStack)
			for _, id := range ids {
				o := g.Object(id)
				before := g.targetsOf(o.spell)
				o.spell = g.spells.one(*o.spell)
				if to == nil {
					o.spell.aims = g.newAims(s, o, m.Change)
				} else if whom := to(g, f); len(whom) > 0 {
					o.spell.aims = g.redirectedAims(s, f, o, whom[0])
				}
				if g.changed(readCards); g.logging() {
					g.logf("115.7", "%v is now on the stack%v", o, g.targeting(o.spell))
				}
				g.did(f, only(id), 1, !slices.Equal(before, g.targetsOf(o.spell)))
				g.announceTargets(o, before)
			}
		})
	}}
}

// chooseNewTargets lets a player change any of the targets of a copy, but not their number (CR 707.10c).
func (g *Game) chooseNewTargets(s Seat, o *Object) { o.spell.aims = g.newAims(s, o, false) }

// newAims has a player choose the targets of a spell or ability again. If they cannot all be chosen, none changes.
func (g *Game) newAims(s Seat, o *Object, mustChange bool) []aim {
	sp := o.spell
	f := g.resume(&sp.context)
	defer g.pop()
	f.you, f.actor = o.controller, o.controller
	legal, _ := g.stillLegal(o, f)
	aims := g.aims.join(sp.aims)
	for i := range aims {
		a := &aims[i]
		if len(a.ids) == 0 {
			continue
		}
		f.loadTargets(aims, a.mode)
		from := g.where(g.legalTargets(a.target, f, o), a.admits)
		switch {
		case !mustChange: // one that is illegal already may stay (CR 115.7d)
			from = g.union(g.where(a.ids, func(t *Object) bool {
				return slices.Contains(from, t.id) || !slices.Contains(legal[i].ids, t.id)
			}), from)
		case len(a.ids) == 1:
			from = g.where(from, func(t *Object) bool { return t.id != a.ids[0] })
		}
		if !g.reaim(s, f, a, from, sp.modes[a.mode].meaning.Do, mustChange) {
			return sp.aims
		}
	}
	return aims
}

// WhyOldTarget asks which of the targets of a spell or ability is changed.
const WhyOldTarget Why = "choose the target to change"

// redirectedAims changes one target of a spell or ability to a given object. That must be legal, and make no other
// target illegal (CR 115.7b).
func (g *Game) redirectedAims(s Seat, asker *frame, o *Object, to ID) []aim {
	old := o.spell.aims
	legal := func(aims []aim) []aim {
		f := g.resume(&o.spell.context)
		defer g.pop()
		f.you, f.actor, o.spell.aims = o.controller, o.controller, aims
		aims, _ = g.stillLegal(o, f)
		o.spell.aims = old
		return aims
	}
	var (
		ways    [][]aim
		options []Option
	)
	before, place := legal(old), 0
	for i, a := range old {
		for j, id := range a.ids {
			if place++; slices.Contains(a.ids, to) || !a.admits(g.Object(to)) { // CR 115.3
				continue
			}
			trial := g.aims.join(old)
			trial[i].ids = g.ids.join(a.ids)
			trial[i].ids[j] = to
			after := legal(trial)
			ok := slices.Contains(after[i].ids, to)
			for k := range before {
				ok = ok && !slices.ContainsFunc(before[k].ids, func(t ID) bool { return (k != i || t != id) && !slices.Contains(after[k].ids, t) })
			}
			if ok {
				ways, options = append(ways, trial), append(options, Option{Object: id, N: place})
			}
		}
	}
	if len(ways) == 0 {
		return old
	}
	q := g.question(Pick, WhyOldTarget, s, asker)
	q.Options = append(q.Options, options...)
	return ways[g.pickOne(q)]
}

var errIllegalTargets = errors.New("those targets cannot be chosen together")

// reaim asks for the new targets of one aim, each in the place of an old one and with its share (CR 115.7f).
func (g *Game) reaim(s Seat, f *frame, a *aim, from []ID, what ir.Effect, mustChange bool) bool {
	old := a.ids
	grouped := choosing{from: from}
	g.constrain(&grouped, a.group, f)
	c := choosing{from: from, least: len(old), most: len(old), allowed: func(ids []ID) bool {
		for i, id := range ids {
			if mustChange && id == old[i] {
				return false
			}
		}
		return grouped.allowed == nil || slices.Equal(ids, old) || grouped.allowed(ids)
	}}
	example, ok := c.example()
	if !ok {
		return false
	}
	q := g.question(Pick, WhyNewTargets, s, f)
	q.offer(from)
	q.Effect, q.Slot, q.Min, q.Max = what, a.slot, len(old), len(old)
	q.Forced = len(from) == len(old) && (a.shares == nil || len(old) == 1)
	for _, id := range example {
		q.Default = append(q.Default, slices.Index(from, id))
	}
	q.check = func(picks []int) error {
		if !c.allowed(g.picked(from, picks)) {
			return errIllegalTargets
		}
		return nil
	}
	a.ids = g.picked(from, g.ask(q))
	return true
}
