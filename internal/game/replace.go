package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// replacement is a linked ir.Replace.
type replacement struct {
	instead  bool
	together bool
	pooled   bool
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
		evStepBegins, evLosesGame, evPerforms, evAttacks, evTurnsFaceUp, evTransforms, evIsToDraw)
	withAmounts = maskOf(evCreates, evDamages, evGainsLife, evLosesLife, evGetsCounters, evPerforms, evIsToDraw)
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
	c.together, c.pooled = m.Together, m.Pooled
	need(m.Together || !m.Pooled, "one replacement for several recipients and not several sources")
	need(!m.Event.Excess, "replacing excess damage")
	need(c.pattern.kind == evDamages || !m.Together && m.Shield == nil, "a shield against what is not damage")
	need(!m.Together || m.After != nil && !m.Instead, "one replacement for several events")
	need(m.Shield == nil || !m.Instead && (contains[ir.Prevent](m.Do) || contains[ir.Amend](m.Do)), "a shield that is never used up")
	if steps := m.Event.Steps; c.pattern.kind == evStepBegins {
		need(steps&mtg.Attackers != 0 || steps&mtg.Combat == 0, "skipping a part of combat")
		need(steps != 0 && (!m.Once || steps&(steps-1) == 0), "skipping several steps once")
	}
	need(!m.Instead || maskOf(evAttacks, evTurnsFaceUp, evTransforms)&c.pattern.kind.bit() == 0, "doing something instead of this event")
	need(c.pattern.kind != evDraws || m.Event.Object == nil, "replacing the draw of a certain card")
	need(c.pattern.kind != evCreates || !m.Instead, "doing something else instead of creating tokens")
	need(!m.Optional || !doesItself[ir.PayMana](m.Do), "paying mana in place of an event") // it may fail once agreed to
	outer := l.replacing
	if l.replacing = c.pattern; m.Instead {
		l.replacing = nil
	}
	c.do = l.effect(m.Do)
	l.replacing = nil
	if m.After != nil {
		need(committed&c.pattern.kind.bit() != 0 || m.Event.Name == ir.BeginTurn, "doing something after this replaced event")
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
	c.scales = ok && (amend.Amount != nil || amend.Tokens != nil && amend.Tokens.CopyOf == nil) &&
		amend.Recipient == nil && !m.Optional && !m.Once && m.After == nil &&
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
	if e.enters() {
		if e.contingent != nil {
			g.settleContingent(e)
		}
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
	a, ok := g.nextReplacement(e, subject)
	if ok {
		g.applyReplacement(b, a, e, subject)
	}
	return ok
}

// nextReplacement has the replacement effect chosen that applies next, if there is any.
func (g *Game) nextReplacement(e *event, subject *Object) (active, bool) {
	var buffer [4]active
	candidates := g.replacementsFor(e, subject, buffer[:0])
	if len(candidates) == 0 {
		return active{}, false
	}
	return g.chooseReplacement(e, subject, candidates), true
}

// replacementsFor lists, in an empty buffer, the replacement effects that could still be applied to an event.
func (g *Game) replacementsFor(e *event, subject *Object, buffer []active) []active {
	candidates := g.appendRuleReplacements(buffer, e)
	if g.mayApply(replaces, e.kind, subject) {
		g.eachApplying(replaces, e, subject, func(a *active, _ *frame) bool {
			candidates = append(candidates, *a)
			return true
		})
	}
	return slices.DeleteFunc(candidates, func(a active) bool {
		barred := e.arrival.noRegeneration && a.continuous == regeneration.continuous // CR 701.19c
		return barred || slices.Contains(e.applied, a.identity())
	})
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

// applyReplacement returns false if the effect is optional, and is declined.
func (g *Game) applyReplacement(b *batch, a active, e *event, subject *Object) bool {
	e.applied = with(e.applied, a.identity())
	f := g.enter(&a)
	defer g.pop()
	f.source, f.event = a, e
	recipient := e.other
	a.pattern.bind(f, e, subject)
	if a.byOwner {
		f.you = subject.owner
	}
	if a.optional && !b.again {
		meaning, _ := a.meaning.(ir.Replace)
		if !a.do.can(g, f) || !g.confirm(WhyMay, f.you, f, meaning.Do) {
			return false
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
	return true
}

func (g *Game) addAftermath(b *batch, a *active, f *frame, recipient *Object) {
	i := slices.IndexFunc(b.afterwards, func(x aftermath) bool { return x.of == a.identity() && (a.pooled || x.recipient == recipient) })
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
	if kind == evCreates {
		need(string(ir.JSON(m)) == string(ir.JSON(ir.Amend{Amount: m.Amount, Tokens: m.Tokens, Besides: m.Besides})), "changing tokens in this way")
		return l.amendTokens(m)
	}
	need(m.Tokens == nil && !m.Besides, "tokens in this event")
	become := l.entryCopy(m)
	if m.CopyOf != nil { // they are settled only once no other copy effect can apply (CR 707.9e)
		m.To.Counters = linkEach(m.To.Counters, func(c ir.CounterAmount) ir.CounterAmount {
			c.If = cmp.Or(c.If, mtg.PermanentTypes)
			return c
		})
	}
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
	by := l.optionalRef(m.By)
	addsCounters := m.CopyOf == nil && len(m.To.Counters) == 1 && l.replacing.qualifiers.To == mtg.Battlefield
	need(by == nil || addsCounters, "another player changing this event")
	if addsCounters {
		can = func(g *Game, f *frame) bool {
			if f.event.after == nil || g.uses.forbids&evGetsCounters.bit() == 0 {
				return true
			}
			g.preview(f.event.after)
			put := entryCounters(f.event.after, Pile{Kind: m.To.Counters[0].Counter, Count: 1})
			if by != nil {
				put.player = g.seatOf(by(g, f))
			}
			return !g.forbidden(&put)
		}
	}
	if m.CopyOf != nil {
		original = l.selection(m.CopyOf, m)
		can = func(g *Game, f *frame) bool { return !original.pick || g.enough(&original, f, anything) }
	}
	return effect{can: can, do: func(g *Game, f *frame) {
		e := f.event
		if m.CopyOf != nil {
			of := g.chooseOrRecall(&original, f)
			if g.did(f, of, len(of), len(of) > 0 && e.after != nil); len(of) == 0 || e.after == nil {
				return
			}
			become(g, f, g.copyOf(g.look(f, of[0]), except, f))
		}
		if by != nil {
			e.arrival.addPile(Pile{Kind: m.To.Counters[0].Counter, Count: to.counters[0](g, f), by: g.seatOf(by(g, f)).ID()})
			return
		}
		if amount != nil {
			e.amount = max(amount(g, f), 0)
		}
		if recipient != nil {
			g.redirect(f, e, recipient(g, f))
		}
		if changesTo && e.to != 0 && !e.dropped {
			earlier := e.contingent
			g.amendMove(f, e, to)
			for c := e.contingent; c != earlier; c = c.next {
				c.byCopy = m.CopyOf != nil
			}
			if link != nil {
				e.arrival.link, e.arrival.exiledBy = link, f.self
			}
		}
	}}
}

// instructDraw applies replacement effects to an instruction to draw n cards (CR 121.2a), and says how many are to be
// drawn. Those effects do not apply again until the caller, having drawn, puts outer back as g.inherited.
func (g *Game) instructDraw(s Seat, n int) (count int, outer []applied) {
	outer = g.inherited
	if n <= 0 || g.uses.replaces&evIsToDraw.bit() == 0 {
		return n, outer
	}
	b := g.newBatch()
	defer g.release(b)
	e := b.add(event{kind: evIsToDraw, player: s, amount: n})
	if g.screen(b, e); e.dropped {
		return 0, outer
	}
	g.inherited = e.applied
	return e.amount, outer
}
