package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Effects on how often abilities trigger, and the limits that abilities have of their own.

// eachRetrigger calls visit with each effect on how often the ability triggers. t and e are nil for a state.
func (g *Game) eachRetrigger(of *active, t *trigger, e *event, visit func(a *active, never bool)) {
	for i := range g.actives[retriggers] {
		a := &g.actives[retriggers][i]
		m, _ := a.meaning.(ir.Retrigger)
		// A delayed trigger is no ability of an object (CR 603.2d).
		where, _ := m.Source.(ir.In)
		all := where.Zones == mtg.Anywhere
		if of.saved != nil && !all || m.Keyword != "" && !slices.Contains(of.from.keywords, m.Keyword) {
			continue
		}
		f := g.enter(a)
		causes := func(p *pattern) bool { return e != nil && p.causes(t) && g.matches(p, f, e, p.subject(e)) }
		if (all || a.subject(g, f, g.Object(of.self))) && g.inForce(a, f) && (len(a.causes) == 0 || slices.ContainsFunc(a.causes, causes)) {
			visit(a, m.Never)
		}
		g.pop()
	}
}

// causes is false if the trigger is about another side of the same move: a creature that is sacrificed dies, and one
// that enters may leave a graveyard, but it is not the dying or the entering that triggers abilities which ask for those.
func (p *pattern) causes(t *trigger) bool {
	return p.kind != evMoves || t.qualifiers.Verb == "" && (p.qualifiers.To != mtg.Battlefield || t.qualifiers.To == mtg.Battlefield)
}

// echoes adds to a list the effects that make an ability trigger an additional time (CR 603.2d). It also says whether
// the ability triggers at all.
func (g *Game) echoes(list []applied, of *active, t *trigger, e *event) (_ []applied, triggers bool) {
	triggers = true
	if len(g.actives[retriggers]) == 0 {
		return list, true
	}
	g.eachRetrigger(of, t, e, func(a *active, never bool) {
		if never {
			triggers = false
			g.observe(a.from.ability, Worked)
		} else if !slices.Contains(list, a.identity()) {
			list = append(list, a.identity())
		}
	})
	return list, triggers
}

// doneOnce is the key of the note on a source that holds the players who have taken an ability's limited action.
type doneOnce struct{ of instance }

func (g *Game) hasDoneOnce(f *frame) bool {
	source := g.Object(f.self)
	return f.ability.body.limited && source.details != nil && seats(g.usesThisTurn(source, doneOnce{f.countedAs()}))&f.you.bit() != 0
}

func (l *linker) oncePerTurn(m ir.OncePerTurn) effect {
	inner, casts := l.effect(m.Do), contains[ir.Play](m.Do)
	return effect{
		can: func(g *Game, f *frame) bool { return !g.hasDoneOnce(f) && inner.can(g, f) },
		do: func(g *Game, f *frame) {
			// It counts from the start, so that the action cannot trigger the ability again.
			source, key := g.Object(f.self), doneOnce{f.countedAs()}
			before := g.usesThisTurn(source, key)
			source.setNote(note{key: key, n: before | int(f.you.bit()), turn: g.turn})
			v := g.outcome(f, inner.do)
			if casts && !v.done {
				source.setNote(note{key: key, n: before, turn: g.turn})
			}
			g.did(f, v.ids, v.n, v.done)
		},
	}
}
