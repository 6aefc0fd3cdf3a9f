package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// trigger is a linked ir.Trigger.
type trigger struct {
	*pattern
	batch, total int
	per          ir.Party
	apiece       bool
}

// firing is an ability whose trigger condition has been met in the current batch.
type firing struct {
	context context
	who     applied
	trigger *trigger
	per     ID
	objects []ID
	total   int // of the amounts of its events
	event   *event
	echoes  []applied // the effects that make it trigger an additional time
	merged  bool      // it stands for several events; its lists are its own, and may have repeats
}

// batchKey is what the events of one batch trigger have in common.
type batchKey struct {
	who     applied
	trigger *trigger
	per     ID
	start   int
}

// delayedTrigger is a delayed triggered ability that waits (CR 603.7).
type delayedTrigger struct {
	context  *context // its stamp identifies it
	until    until
	fromTurn int32
	once     bool
}

func (l *linker) triggers(list []ir.Trigger) []trigger {
	return linkEach(list, func(m ir.Trigger) trigger {
		t := trigger{pattern: l.pattern(m.Event, announced, "a trigger"), batch: m.Batch, per: m.Per, total: m.Total, apiece: m.Apiece}
		need(m.Batch > 0 && !m.Apiece && m.Event.Nth <= 1 || m.Batch == 0 && m.Total == 0, "counting events in this way")
		t.together = m.Batch > 0
		l.uses.triggers |= t.kind.bit()
		return t
	})
}

// notice finds the abilities that an event triggers. For a move it is called twice: before it, for the abilities that
// look back in time (CR 603.10), and after it. start is where this batch's firings begin.
func (g *Game) notice(e *event, lookBack bool, start int) {
	subject := e.object
	if e.kind == evMoves && !lookBack {
		subject = e.after
	}
	// The last known information of a source that deals damage has no abilities that could trigger.
	if subject != nil && subject.now.ownTriggers&e.kind.bit() != 0 && (subject.present() || e.kind == evMoves || e.kind == evActivates) {
		zones := subject.zone | e.from | e.to
		if e.kind == evActivates { // the cost may have moved it, as cycling does
			zones |= g.Object(subject.next).zone
		}
		for _, h := range subject.now.abilities {
			if h.ownTriggers&e.kind.bit() != 0 && (h.zones&zones != 0 || subject.is(isPlayer)) && worksForMove(h, e, lookBack) {
				g.tryTriggers(&active{from: h, self: subject.id}, true, e, subject, lookBack, start)
			}
		}
	}
	if g.watched&e.kind.bit() != 0 {
		for i := range g.watchers {
			g.tryTriggers(&g.watchers[i], false, e, subject, lookBack, start)
		}
	}
	if g.awaited&e.kind.bit() != 0 {
		g.endAwaiting(e, lookBack)
	}
}

// worksForMove keeps a battlefield ability from triggering on the card that a permanent has become.
func worksForMove(h held, e *event, lookBack bool) bool {
	return e.kind != evMoves || h.zones != mtg.Battlefield || lookBack == (e.from == mtg.Battlefield)
}

func (g *Game) tryTriggers(a *active, own bool, e *event, subject *Object, lookBack bool, start int) {
	for i := range a.from.triggers {
		t := &a.from.triggers[i]
		if t.kind != e.kind || t.lookBack != lookBack || a.saved == nil && t.own != own || !t.qualifies(e) {
			continue
		}
		f := g.enter(a)
		matched := g.matches(t.pattern, f, e, subject)
		if matched {
			g.fire(a, t, f, e, subject, start)
		}
		g.pop()
		if matched {
			return
		}
	}
}

func (g *Game) fire(a *active, t *trigger, f *frame, e *event, subject *Object, start int) {
	switch {
	case e.kind == evPerforms && e.name == ir.Miracle && !slices.Contains(e.applied, a.identity()): // it was revealed for another instance
		return
	case lookBackFollows(e, subject):
		f.moved = g.concat(f.moved, only(subject.id))
		if source := g.Object(f.self); source.host == subject.id && source.now.HasSubtype(mtg.Aura) { // CR 400.7f
			f.moved = g.concat(f.moved, only(f.self))
		}
	case e.kind == evActivates && t.own:
		f.moved, f.x = e.other.spell.moved, e.other.spell.x
	}
	fired := firing{who: a.identity(), trigger: t, objects: onlyIfAny(idOf(subject)), total: t.amount(e), event: e}
	var triggers bool
	if fired.echoes, triggers = g.echoes(nil, a, t, e); !triggers {
		return
	}
	if t.batch > 0 {
		if fired.per = e.party(t.per, subject); e.apart {
			fired.per = idOf(subject)
		} else if e.sharing == oneShare && t.per == "" {
			fired.per = e.player.ID()
		}
		if earlier := g.firedAlready(batchKey{fired.who, t, fired.per, start}); earlier != nil {
			earlier.echoes, _ = g.echoes(earlier.echoes, a, t, e)
			g.merge(earlier, f)
			earlier.objects, earlier.total = append(earlier.objects, fired.objects...), earlier.total+fired.total
			return
		}
	}
	times := 1
	if t.apiece {
		times = min(e.amount, MaxObjects+1) // no more can wait
	}
	if chapters := a.from.chapters; chapters != nil { // CR 714.2b
		times = 0
		skips := subject.arrived == g.turn && subject.now.HasKeyword(ir.ReadAhead) // CR 702.155a
		for _, n := range chapters {
			if now := subject.Counters(mtg.Lore); now-e.amount < n && n <= now && (n == now || !skips) {
				times++
			}
		}
	}
	for range times {
		fired.context = g.save(f)
		g.fired = append(g.fired, fired)
	}
	if first := len(g.fired) - times; t.batch > 0 && times > 0 && first >= start+few {
		if g.batched == nil {
			g.batched = map[batchKey]int{}
		}
		g.batched[batchKey{fired.who, t, fired.per, start}] = first
	}
}

// firedAlready is the firing that an earlier event of the batch has made, or nil.
func (g *Game) firedAlready(key batchKey) *firing {
	fits := func(i int) bool {
		return i < len(g.fired) && g.fired[i].who == key.who && g.fired[i].trigger == key.trigger && g.fired[i].per == key.per
	}
	for i := key.start; i < min(len(g.fired), key.start+few); i++ {
		if fits(i) {
			return &g.fired[i]
		}
	}
	if i, ok := g.batched[key]; ok && fits(i) { // the entry may be of an earlier batch
		return &g.fired[i]
	}
	return nil
}

// lookBackFollows says whether a trigger saw an object before a move, and so may find what it becomes (CR 400.7e).
func lookBackFollows(e *event, subject *Object) bool {
	return e.kind == evMoves && subject == e.object && e.to&mtg.HiddenZones == 0
}

func (e *event) party(p ir.Party, subject *Object) ID {
	switch p {
	case ir.PartyPlayer:
		return e.player.ID()
	case ir.PartyObject:
		return idOf(subject)
	case ir.PartyOther:
		return idOf(e.other)
	}
	return 0
}

// merge adds the parts of another event to those of a batch trigger.
func (g *Game) merge(fired *firing, f *frame) {
	if !fired.merged {
		fired.merged = true
		fired.rewriteLists(slices.Clip)
	}
	into, roles := &fired.context, &fired.trigger.qualifiers.Bind
	into.moved = append(into.moved, f.moved...)
	for _, s := range []ir.Slot{roles.Player, roles.Object, roles.Other, roles.Controller} {
		if s != 0 {
			into.slots[s-1].ids = append(into.slots[s-1].ids, f.get(s).ids...)
		}
	}
	if s := roles.Amount; s != 0 {
		into.slots[s-1].n = g.bounded(into.slots[s-1].n + f.get(s).n)
		into.slots[s-1].excess += f.get(s).excess
	}
}

// rewriteLists replaces each of the lists that merging adds to.
func (fired *firing) rewriteLists(rewrite func([]ID) []ID) {
	c, roles := &fired.context, &fired.trigger.qualifiers.Bind
	fired.objects, c.moved = rewrite(fired.objects), rewrite(c.moved)
	for _, s := range []ir.Slot{roles.Player, roles.Object, roles.Other, roles.Controller} {
		if s != 0 {
			c.slots[s-1].ids = rewrite(c.slots[s-1].ids)
		}
	}
}

// triggerFired makes the firings from start on wait for the stack, now that their events are over.
func (g *Game) triggerFired(start int) {
	for i, end := start, len(g.fired); i < end; i++ {
		fired := g.fired[i]
		if fired.merged {
			fired.rewriteLists(g.distinct)
		}
		if len(fired.objects) < fired.trigger.batch && fired.trigger.batch > 1 || fired.total < fired.trigger.total {
			continue
		}
		g.noteCopy(&fired.context)
		f := g.resume(&fired.context)
		for range 1 + len(fired.echoes) {
			switch a := f.ability; {
			case !g.mayTrigger(&fired, f):
			case a.isMana: // CR 605.4a
				f.event = fired.event
				g.observe(a, Worked)
				a.body.modes[0].do.do(g, f)
			default:
				g.await(fired.context)
				for _, echo := range fired.echoes {
					g.observe(echo.ability, Worked)
				}
			}
		}
		g.pop()
	}
	if g.fired = g.fired[:start]; start == 0 {
		g.batched = nil
	}
}

func (g *Game) mayTrigger(fired *firing, f *frame) bool {
	a := f.ability
	if a.delayed {
		i := slices.IndexFunc(g.delayed, func(d delayedTrigger) bool { return d.context.stamp == fired.who.stamp })
		if i < 0 || g.turn < g.delayed[i].fromTurn {
			return false
		}
		if g.delayed[i].once {
			g.delayed = slices.Delete(g.delayed, i, i+1)
			g.recompute()
		}
	}
	if g.lostOnDiscard(f) {
		return false
	}
	if !a.cond.holds(g, f) || g.hasDoneOnce(f) { // CR 603.2h, 603.4
		return false
	}
	if source := g.Object(f.self); a.onlyOnce {
		key := everActivated{g.limitKey(held{a, f.grant}, source)}
		if source.note(key).n > 0 {
			return false
		}
		source.setNote(note{key: key, n: 1})
	}
	if a.perTurn > 0 {
		source := g.Object(f.self)
		key := g.limitKey(held{a, f.grant}, source)
		if g.usesThisTurn(source, key) >= a.perTurn {
			return false
		}
		g.countUse(source, key)
	}
	return true
}

// lostOnDiscard says whether a card has gone from a hand to a graveyard, and lacks its ability there. Discarding is not
// among the events for which the game looks back in time (CR 603.10a, 702.29c).
func (g *Game) lostOnDiscard(f *frame) bool {
	was := g.Object(f.self)
	if was.zone != mtg.Hand || was.next == 0 || f.ability.delayed || f.grant != nil {
		return false
	}
	card := g.Object(was.next)
	return card.zone == mtg.Graveyard &&
		!slices.ContainsFunc(card.now.abilities, func(h held) bool { return h.asPrinted() == f.ability.asPrinted() })
}

// await has a triggered ability wait until a player would next get priority.
func (g *Game) await(c context) {
	if g.stage == beforeGame && g.cfg.Arranged && len(g.arranged) > 0 {
		return
	}
	if len(g.pending) >= MaxObjects {
		g.giveUp("there were more than %d cards, tokens and abilities at once", MaxObjects)
	}
	g.pending = append(g.pending, c)
	g.observe(c.ability, Triggered)
	if g.logging() {
		g.logf("603.2", "%v triggers%v", c.self, g.quote(c.self, c.ability))
	}
}

// checkStateTriggers triggers each ability whose state has come about, unless it is already on its way (CR 603.8).
func (g *Game) checkStateTriggers() {
	for i := range g.watchers {
		a := &g.watchers[i]
		if a.from.state == nil || g.underWay(a.self, func(b *ability) bool { return b.asPrinted() == a.from.asPrinted() }) {
			continue
		}
		f := g.enter(a)
		if a.from.state(g, f) && a.from.cond.holds(g, f) {
			echoes, triggers := g.echoes(nil, a, nil, nil)
			for i := 0; triggers && i <= len(echoes); i++ {
				g.await(g.save(f))
			}
		}
		g.pop()
	}
}

// underWay says whether such an ability of the source has triggered and not yet left the stack.
func (g *Game) underWay(source ID, such func(*ability) bool) bool {
	is := func(c *context) bool { return c.self == source && such(c.ability) }
	return slices.ContainsFunc(g.pending, func(c context) bool { return is(&c) }) ||
		slices.ContainsFunc(g.stack(), func(id ID) bool { o := g.Object(id); return o.is(isAbility) && is(&o.spell.context) })
}

// stackTriggers puts the waiting abilities on the stack, each player's in turn, in the order they choose (CR 603.3b).
func (g *Game) stackTriggers() {
	waiting := len(g.pending)
	for s := range g.inTurnOrder {
		start := len(g.found)
		for i := range waiting {
			if g.pending[i].you == s {
				g.found = append(g.found, ID(i))
			}
		}
		for _, i := range g.orderTriggers(s, g.keepFound(start)) {
			g.stackTrigger(g.pending[i])
		}
	}
	g.pending = slices.Delete(g.pending, 0, waiting)
}

// orderTriggers orders indices into pending.
func (g *Game) orderTriggers(s Seat, theirs []ID) []ID {
	if len(theirs) < 2 {
		return theirs
	}
	first := &g.pending[theirs[0]]
	differs := func(i ID) bool {
		c := &g.pending[i]
		return c.ability != first.ability || c.self != first.self || len(c.slots) > 0
	}
	if !slices.ContainsFunc(theirs, differs) {
		return theirs
	}
	q := g.question(Order, WhyTriggerOrder, s, nil)
	for _, i := range theirs {
		q.Options = append(q.Options, Option{Object: g.pending[i].self, Word: g.pending[i].ability.text})
	}
	return g.picked(theirs, g.askOrder(q))
}

func (g *Game) stackTrigger(c context) {
	f := g.resume(&c)
	o := g.newAbility(f)
	p := g.newProposal(o, f, &f.ability.body)
	p.xChosen = true
	defer p.release()
	if !p.chooseModes() || !p.chooseTargets() {
		if g.logging() {
			g.logf("603.3d", "%v has no legal choices, and is removed from the stack", o)
		}
		g.vanish(o)
		return
	}
	p.finish()
	if g.logging() {
		chosen, targets := choices(o.spell), g.targeting(o.spell)
		g.write(chosen == "" && targets == nil, "603.3", "%v puts %v on the stack%v%v", f.you, o, chosen, targets)
	}
	g.announceTargets(o, nil)
	g.announceCrime(o)
}

func (l *linker) later(m ir.Later) effect {
	replacing := l.replacing
	l.replacing = nil
	a := &ability{kind: triggeredAbility, zones: mtg.Anywhere, delayed: len(m.Triggers) > 0}
	a.triggers, a.cond, a.body = l.triggers(m.Triggers), l.optionalCond(m.If), l.body(m.Body)
	a.meaning = ir.Triggered{Zones: mtg.Anywhere, Triggers: m.Triggers, If: m.If, Body: m.Body}
	a.text = l.text
	l.triggeredMana(a, m.Body)
	l.replacing = replacing
	d := forever
	if a.delayed {
		d = l.duration(m.Duration)
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		c := g.save(f)
		c.ability, c.stamp = a, g.tick()
		if !a.delayed {
			if a.cond.holds(g, f) {
				g.await(c)
			}
			return
		}
		if u, ok := g.begin(d, f); ok {
			waits := delayedTrigger{context: &c, until: u, once: m.Once, fromTurn: g.turn}
			if m.NextTurn {
				waits.fromTurn++
			}
			g.delayed = append(g.delayed, waits)
			g.recompute()
		}
	}}
}
