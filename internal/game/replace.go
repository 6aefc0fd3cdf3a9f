package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// replacement is a linked ir.Replace.
type replacement struct {
	instead  bool
	together bool
	do       effect
	after    *effect
	shield   amount
	tier     int  // CR 616.1b to 616.1e: a lower tier must be applied first
	byOwner  bool // the owner of its source decides, not the controller
	commutes bool // it only adds to how a permanent enters, so its order does not matter
	scales   bool // it only changes the amount, in the same way whatever its source
}

// aftermath is the part of a replacement effect that is done after the event.
type aftermath struct {
	effect    *effect
	context   context
	of        applied
	recipient *Object
}

var (
	replaceable = maskOf(evMoves, evDraws, evCreates, evDamages, evGainsLife, evLosesLife, evGetsCounters, evUntaps,
		evStepBegins, evLosesGame, evPerforms, evAttacks, evTurnsFaceUp)
	withAmounts = maskOf(evCreates, evDamages, evGainsLife, evLosesLife, evGetsCounters, evPerforms)
	// Only events that go through happen have an "afterwards".
	committed = maskOf(evMoves, evDamages, evGainsLife, evLosesLife, evGetsCounters, evUntaps)
)

const (
	tierControl = iota
	tierCopy
	tierOther
)

func (l *linker) replace(c *continuous, m ir.Replace) {
	c.class, c.pattern = replaces, l.pattern(m.Event, replaceable, "a replacement effect")
	l.uses.replaces |= c.pattern.kind.bit()
	c.instead, c.optional, c.once, c.shield = m.Instead, m.Optional, m.Once, l.optionalAmount(m.Shield)
	c.together = m.Together
	need(c.pattern.kind == evDamages || !m.Together && m.Shield == nil, "a shield against what is not damage")
	need(!m.Together || m.After != nil && !m.Instead, "one replacement for several events")
	need(m.Shield == nil || !m.Instead && (contains[ir.Prevent](m.Do) || contains[ir.Amend](m.Do)), "a shield that is never used up")
	if steps := m.Event.Steps; c.pattern.kind == evStepBegins {
		need(steps&mtg.Attackers != 0 || steps&mtg.Combat == 0, "skipping a part of combat")
		need(steps != 0 && (!m.Once || steps&(steps-1) == 0), "skipping several steps once")
	}
	need(!m.Instead || c.pattern.kind != evAttacks && c.pattern.kind != evTurnsFaceUp, "doing something instead of this event")
	need(c.pattern.kind != evDraws || m.Event.Object == nil, "replacing the draw of a certain card")
	outer := l.replacing
	if l.replacing = c.pattern; m.Instead {
		l.replacing = nil
	}
	c.do = l.effect(m.Do)
	l.replacing = nil
	if m.After != nil {
		need(committed&c.pattern.kind.bit() != 0, "doing something after this replaced event")
		after := l.effect(m.After)
		c.after = &after
	}
	l.replacing = outer
	c.tier = tierOther
	ir.Walk(m.Do, func(node any) bool {
		if amend, ok := node.(ir.Amend); ok && amend.To.Controller != nil {
			c.tier = tierControl
		} else if ok && amend.CopyOf != nil {
			c.tier = min(c.tier, tierCopy)
		}
		return true
	})
	amend, ok := m.Do.(ir.Amend)
	c.commutes = ok && c.pattern.kind == evMoves && c.tier == tierOther && amend.To.Zone == 0 && !amend.To.Untapped &&
		len(amend.To.As) == 0 && !m.Optional
	c.scales = ok && amend.Amount != nil && amend.Recipient == nil && !m.Optional && !m.Once && m.After == nil &&
		!contains[ir.Measure](amend) && !contains[ir.Count](amend) && !contains[ir.X](amend)
}

// screen applies prohibitions and replacement effects to an event (CR 614.17, 616.1).
func (g *Game) screen(b *batch, e *event) {
	if e.dropped || g.impossible(e) {
		g.drop(e)
		return
	}
	if e.kind == evMoves && e.to == mtg.Battlefield {
		g.prepareEntry(e)
	}
	if g.uses.replaces&e.kind.bit() != 0 {
		if e.applied == nil { // a redirected part has been through some already
			e.applied = g.inherited
		}
		for !e.dropped && g.replaceOnce(b, e) {
			if !e.dropped && g.impossible(e) {
				g.drop(e)
			}
		}
	}
	if e.kind == evMoves && e.to == mtg.Battlefield && !e.dropped {
		g.completeEntry(e)
		g.screenEntryCounters(b, e)
	}
}

// accompany does what is done "as" the events of a batch happen, which the caller carries out and nothing can stop.
func (g *Game) accompany(b *batch) {
	for i := range b.events {
		for e := &b.events[i]; g.uses.replaces&e.kind.bit() != 0 && g.replaceOnce(b, e); {
			g.spin()
		}
	}
}

// screenEntryCounters applies effects to the counters that a permanent is to enter with. That is done beforehand, so that
// neither it nor what enters with it changes them (CR 122.6, 614.12).
func (g *Game) screenEntryCounters(b *batch, e *event) {
	if e.after == nil || len(e.arrival.counters) == 0 || (g.uses.forbids|g.uses.replaces)&evGetsCounters.bit() == 0 {
		return
	}
	g.preview(e.after)
	for i := range e.arrival.counters {
		put := entryCounters(e.after, e.arrival.counters[i])
		if g.screen(b, &put); put.dropped {
			put.amount = 0
		}
		e.arrival.counters[i].Count = put.amount
	}
}

func entryCounters(o *Object, p Pile) event {
	return event{kind: evGetsCounters, player: o.controller, object: o, counter: p.Kind, amount: p.Count, byEffect: true}
}

// impossible says whether the rules, or an effect, say that the event can't happen.
func (g *Game) impossible(e *event) bool {
	switch {
	case e.kind == evMoves && !g.movable(e):
		return true
	case e.amount <= 0 && e.kind != evPerforms && withAmounts&e.kind.bit() != 0: // CR 119.9, 120.8
		return true
	case e.player != NoSeat && g.players[e.player].lost && e.kind != evMoves && e.kind != evDamages:
		return true
	}
	return g.uses.forbids&e.kind.bit() != 0 && g.forbidden(e)
}

// replaceOnce applies one replacement effect, and says whether there was any.
func (g *Game) replaceOnce(b *batch, e *event) bool {
	subject := e.object
	if e.kind == evMoves && e.to == mtg.Battlefield {
		subject = e.after
	}
	var buffer [4]active
	candidates := g.appendRuleReplacements(buffer[:0], e)
	if g.mayApply(replaces, e.kind, subject) {
		g.eachApplying(replaces, e, subject, func(a *active, _ *frame) bool {
			candidates = append(candidates, *a)
			return true
		})
	}
	candidates = slices.DeleteFunc(candidates, func(a active) bool {
		barred := e.arrival.noRegeneration && a.continuous == regeneration.continuous // CR 701.19c
		return barred || slices.Contains(e.applied, a.identity())
	})
	if len(candidates) == 0 {
		return false
	}
	a := g.chooseReplacement(e, subject, candidates)
	e.applied = with(e.applied, a.identity())
	g.applyReplacement(b, a, e, subject)
	return true
}

func (g *Game) chooseReplacement(e *event, subject *Object, candidates []active) active {
	tier := slices.MinFunc(candidates, func(a, b active) int { return a.tier - b.tier }).tier
	candidates = slices.DeleteFunc(candidates, func(a active) bool { return a.tier != tier })
	differs := func(a active) bool { return !a.commutes && (!a.scales || a.continuous != candidates[0].continuous) }
	if len(candidates) == 1 || !slices.ContainsFunc(candidates, differs) {
		return candidates[0]
	}
	chooser := e.player
	switch {
	case e.kind == evDamages:
		chooser = e.other.controller
	case subject != nil && e.kind != evPerforms:
		chooser = subject.controller
	}
	q := g.question(Pick, WhyReplacement, chooser, nil)
	for _, a := range candidates {
		q.Options = append(q.Options, Option{Object: a.self, Word: a.text()})
	}
	if g.cfg.Players[chooser].Manual && !g.cfg.AskAll && commute(candidates, e) {
		return candidates[0]
	}
	return candidates[g.pickOne(q)]
}

// commute says whether the effects are parts of one ability that give the same result in any order: it says how its own
// source enters, or each prevents all the damage and does nothing else.
func commute(effects []active, e *event) bool {
	return !slices.ContainsFunc(effects, func(a active) bool {
		m, _ := a.meaning.(ir.Replace)
		prevention, prevents := m.Do.(ir.Prevent)
		amendment, _ := m.Do.(ir.Amend)
		entering := a.own && e.kind == evMoves && e.to == mtg.Battlefield && amendment.CopyOf == nil && amendment.To.Zone == 0 &&
			(amendment.To.Tapped || contains[ir.ChooseValue](m.Do))
		return a.self != effects[0].self || a.origin() != effects[0].origin() ||
			!entering && (!prevents || prevention.Amount != nil || a.once || a.shield != nil)
	})
}

// origin is the ability that the effect comes from, or nil.
func (a *active) origin() *ability {
	if a.saved != nil && a.saved.ability != nil {
		return a.saved.ability
	}
	return a.from.ability
}

func (a *active) text() string {
	if origin := a.origin(); origin != nil {
		return origin.text
	}
	return ""
}

func (g *Game) applyReplacement(b *batch, a active, e *event, subject *Object) {
	f := g.enter(&a)
	defer g.pop()
	f.source, f.event = a, e
	recipient := e.other
	a.pattern.bind(f, e, subject)
	if a.byOwner {
		f.you = subject.owner
	}
	if a.optional {
		meaning, _ := a.meaning.(ir.Replace)
		if !a.do.can(g, f) || !g.confirm(WhyMay, f.you, f, meaning.Do) {
			return
		}
	}
	g.observe(a.from.ability, Worked)
	if g.logging() {
		g.detailf("614.1", "%v changes an event%v", a.self, g.quote(a.self, a.origin()))
	}
	if a.once && e.kind == evDamages { // all the damage that is dealt at once is one time
		b.spent = append(b.spent, a.stamp)
	} else if a.once {
		g.endEffect(a.stamp)
	}
	outer := g.inherited
	g.inherited = with(outer, a.identity())
	if a.instead {
		g.inherited, e.replaced = e.applied, true
		g.drop(e)
	}
	e.within = b
	a.do.do(g, f)
	g.inherited, e.within = outer, nil
	if a.after != nil {
		if e.kind == evMoves {
			f.moved = g.concat(f.moved, only(e.object.id))
		}
		g.addAftermath(b, &a, f, recipient)
	}
}

func (g *Game) addAftermath(b *batch, a *active, f *frame, recipient *Object) {
	i := slices.IndexFunc(b.afterwards, func(x aftermath) bool { return x.of == a.identity() && x.recipient == recipient })
	if !a.together || i < 0 {
		b.afterwards = append(b.afterwards, aftermath{a.after, g.save(f), a.identity(), recipient})
		return
	}
	slots := b.afterwards[i].context.slots
	for s := range min(len(slots), len(f.slots)) {
		if into, v := &slots[s], f.slots[s]; a.saved == nil || s >= len(a.saved.slots) || !a.saved.slots[s].done {
			into.ids, into.n, into.done = g.union(into.ids, v.ids), g.bounded(into.n+v.n), into.done || v.done
		}
	}
}

func (g *Game) doAftermath(a aftermath) {
	a.effect.do(g, g.resume(&a.context))
	g.pop()
}

func (l *linker) amend(m ir.Amend) effect {
	need(l.replacing != nil, "changing an event outside a replacement effect")
	kind := l.replacing.kind
	to, changesTo := l.destination(m.To, true)
	amount, recipient, except := l.optionalAmount(m.Amount), l.optionalRef(m.Recipient), l.exceptions(m.Except)
	need(!changesTo || kind == evMoves, "changing where this event goes")
	need(amount == nil || withAmounts&kind.bit() != 0, "changing the amount of this event")
	need(recipient == nil || kind == evDamages, "redirecting this event")
	need(m.CopyOf == nil || l.replacing.qualifiers.To == mtg.Battlefield, "copying in this event")
	var link *linkKey
	if m.Link != 0 {
		need(m.To.Zone == mtg.Exile, "remembering a card that is not exiled")
		link = l.link(m.Link)
	}
	can := cond(always)
	var original selection
	if m.CopyOf != nil {
		original = l.selection(m.CopyOf, m)
		can = func(g *Game, f *frame) bool { return !original.pick || g.enough(&original, f, anything) }
	}
	return effect{can: can, do: func(g *Game, f *frame) {
		e := f.event
		if m.CopyOf != nil {
			of := g.chooseOrRecall(&original, f)
			if len(of) == 0 || e.after == nil {
				return
			}
			e.after.base = g.copyOf(g.look(f, of[0]), except, f)
			g.preview(e.after)
		}
		if amount != nil {
			e.amount = max(amount(g, f), 0)
		}
		if recipient != nil {
			g.redirect(f, e, recipient(g, f))
		}
		if changesTo && e.to != 0 && !e.dropped {
			g.amendMove(f, e, to)
			if link != nil {
				e.arrival.link, e.arrival.exiledBy = link, f.self
			}
		}
	}}
}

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

func (l *linker) prevent(m ir.Prevent) effect {
	need(l.replacing != nil && l.replacing.kind == evDamages, "preventing what is not damage")
	limit := l.optionalAmount(m.Amount)
	return effect{can: always, do: func(g *Game, f *frame) {
		e := f.event
		n := e.amount
		if limit != nil {
			n = min(n, max(limit(g, f), 0))
		}
		if g.ruled(unpreventable, e.object, nil) { // CR 615.12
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

// damageToCome is how much a shield could stop of the damage that is dealt at the same time as e and screened after it.
func (g *Game) damageToCome(shield *lasting, e *event, prevents bool) (total int) {
	f := g.resume(shield.context)
	defer g.pop()
	events := e.within.events
	for k := len(events) - 1; k >= 0 && &events[k] != e; k-- {
		later := &events[k]
		if !later.dropped && later.applied == nil && g.matches(shield.pattern, f, later, later.object) &&
			(!prevents || !g.ruled(unpreventable, later.object, nil)) {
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
