package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// redirect sends damage elsewhere, unless nothing there can take it (CR 614.9). A shield redirects only so much.
func (g *Game) redirect(f *frame, e *event, to []ID) {
	if len(to) == 0 {
		return
	}
	o := g.find(f, to[0])
	if o == nil || !damageable(o) {
		return
	}
	if n := g.useShield(f, e.amount, false); n < e.amount {
		e.amount -= n
		part := *e
		part.other, part.amount, part.within = o, n, nil
		e.within.diverted = append(e.within.diverted, part)
		return
	}
	e.other = o
}

var combatUnpreventable = newRule(ir.CombatUnpreventable, 0)

// preventable is CR 615.12.
func (g *Game) preventable(damage *event) bool {
	return !g.ruled(unpreventable, damage.object, nil) && (!damage.combat || !g.ruled(combatUnpreventable, damage.object, nil))
}

func (l *linker) prevent(m ir.Prevent) effect {
	need(l.replacing != nil && l.replacing.kind == evDamages, "preventing what is not damage")
	limit := l.optionalAmount(m.Amount)
	return effect{can: always, do: func(g *Game, f *frame) {
		e := f.event
		n := e.amount
		if limit != nil {
			n = min(n, max(limit(g, f), 0))
		}
		if !g.preventable(e) {
			n = 0
		}
		n = g.useShield(f, n, true)
		e.amount -= n
		g.did(f, only(e.other.id), n, n > 0)
		if g.logging() && n > 0 {
			g.logf("615.1", "%d damage to %v is prevented", n, e.other)
		}
	}}
}

// useShield takes up to n from the effect's shield, if it has one, and says how much it got (CR 615.7).
func (g *Game) useShield(f *frame, n int, prevents bool) int {
	if f.source.shield == nil {
		return n
	}
	i := slices.IndexFunc(g.effects, func(e lasting) bool { return e.stamp == f.source.stamp })
	if i < 0 {
		return 0
	}
	e := &g.effects[i]
	n = min(n, max(e.left, 0))
	if least := max(e.left-g.damageToCome(e, f.event, prevents), 0); least < n { // some may be saved for another source
		q := g.numberQuestion(WhyReplacement, f.event.other.controller, f, least, n)
		q.Default[0] = n
		n = g.ask(q)[0]
	}
	if e.left -= n; e.left <= 0 {
		g.endEffect(e.stamp)
	}
	return n
}

// pause is damage that a shield has been chosen to apply to next.
type pause struct {
	event  int
	shield active
}

// screenShielded screens simultaneous damage that a shield may have to be divided among (CR 615.7). Each source's damage
// goes through the effects that come before the shield first, so that the amounts are known when it is divided.
func (g *Game) screenShielded(b *batch) {
	if !slices.ContainsFunc(g.actives[replaces], func(a active) bool { return a.shield != nil }) {
		return
	}
	g.orderForShields(b)
	for next := 0; ; {
		for ; next < len(b.events) || b.diverted != nil; next++ {
			b.events, b.diverted = append(b.events, b.diverted...), nil
			g.screenUpToShield(b, next)
		}
		if len(b.waiting) == 0 {
			return
		}
		first := b.waiting[0]
		if b.waiting = b.waiting[1:]; slices.ContainsFunc(g.effects, func(e lasting) bool { return e.stamp == first.shield.stamp }) {
			e := &b.events[first.event]
			g.applyReplacement(b, first.shield, e, e.object)
		}
		g.screenUpToShield(b, first.event)
	}
}

func (g *Game) screenUpToShield(b *batch, i int) {
	e := &b.events[i]
	if e.applied == nil {
		e.applied = g.inherited
	}
	for e.screened = true; !e.dropped; {
		if g.impossible(e) {
			g.drop(e)
		} else if a, ok := g.nextReplacement(e, e.object); !ok {
			return
		} else if a.shield != nil {
			b.waiting = append(b.waiting, pause{i, a})
			return
		} else {
			g.applyReplacement(b, a, e, e.object)
		}
	}
}

// damageToCome is how much a shield could stop of the damage that is dealt at the same time as e and still waits.
func (g *Game) damageToCome(shield *lasting, e *event, prevents bool) (total int) {
	f := g.resume(shield.context)
	defer g.pop()
	for _, waits := range e.within.waiting {
		later := &e.within.events[waits.event]
		passed := slices.ContainsFunc(later.applied, func(a applied) bool { return a.stamp == shield.stamp })
		if !passed && g.matches(shield.pattern, f, later, later.object) &&
			(!prevents || g.preventable(later)) {
			total += later.amount
		}
	}
	return total
}

// orderForShields lets whoever has a shield that cannot stop all of some simultaneous damage choose which it stops, by
// putting the events in order (CR 615.7).
func (g *Game) orderForShields(b *batch) {
	for i := range g.effects {
		shield := &g.effects[i]
		if shield.class != replaces || shield.shield == nil {
			continue
		}
		var places []int
		total := 0
		f := g.resume(shield.context)
		for k := range b.events {
			if e := &b.events[k]; !e.dropped && g.matches(shield.pattern, f, e, e.object) {
				places, total = append(places, k), total+e.amount
			}
		}
		g.pop()
		if len(places) < 2 || total <= shield.left {
			continue
		}
		q := g.question(Order, WhyReplacement, b.events[places[0]].other.controller, nil)
		for _, k := range places {
			q.Options = append(q.Options, Option{Object: b.events[k].object.id, Word: g.NameFor(q.Seat, b.events[k].other.id)})
		}
		was := slices.Clone(b.events)
		for k, pick := range g.askOrder(q) {
			b.events[places[k]] = was[places[pick]]
		}
	}
}
