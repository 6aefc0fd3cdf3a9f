package game

// active is a continuous effect, or a triggered ability, that is at work now.
type active struct {
	*continuous          // nil for a triggered ability
	from        held     // the static or triggered ability
	saved       *context // instead, what created the lasting effect or delayed trigger
	self        ID
	stamp       int32 // identifies a lasting effect or delayed trigger
}

// applied tells one effect or ability from any other, however alike.
type applied struct {
	effect  *continuous
	ability *ability
	self    ID
	stamp   int32
}

func (a *active) identity() applied {
	id := applied{a.continuous, a.from.ability, a.self, a.stamp}
	if a.from.grant != nil {
		id.stamp = a.from.grant.stamp
	}
	return id
}

// classes is a set of classes of continuous effect.
type classes uint16

func (c class) bit() classes { return 1 << c }

// index lists the abilities and effects that look at other objects, by the question that they answer. Those that are
// only about their own source are looked up on it. The index follows from the state.
type index struct {
	actives  [indexedClasses][]active
	events   [indexedClasses]eventMask
	bySource *[indexedClasses]bySource // nil until it is needed
	rules    ruleKind
	watchers []active
	watched  eventMask
	awaited  eventMask // the events that end some effect

	stateTriggers bool
	conditional   bool // some effect lasts "for as long as"

	bulk
}

// bulk is working memory that keeps a big batch of events from costing the square of its size.
type bulk struct {
	strays               []ID             // the tokens and copies that the batch has put where they cannot be
	lastLift, lastSource int              // the places at which a zone, and the list of sources, last lost an object
	batched              map[batchKey]int // the places in fired of batch triggers, but for the first few firings
}

// changed notes a change to the state, and brings the layers and the index up to date.
func (g *Game) changed(what reads) {
	g.dirty |= what
	g.refresh()
}

func (g *Game) recompute() { g.changed(readEffects) }

// refresh brings the layers and the index up to date with the changes noted in dirty.
func (g *Game) refresh() {
	g.version++
	for {
		if g.dirty&(g.layerReads|readEffects) != 0 || g.cfg.NoCaches {
			g.relayer()
			g.reindex()
		}
		if g.uses.lends && g.lendToSpells() {
			g.relayer()
			g.reindex()
		}
		g.dirty = 0
		if (!g.conditional || !g.endLapsedEffects()) && (!g.uses.pairs || !g.unpairLapsed()) {
			break
		}
	}
	if g.rules&opensCards != 0 {
		g.showOpenCards()
	}
}

func (g *Game) reindex() {
	x := &g.index
	x.bySource = nil
	for c := range x.actives {
		x.actives[c], x.events[c] = x.actives[c][:0], 0
	}
	x.watchers, x.watched, x.awaited, x.rules, x.stateTriggers, x.conditional = x.watchers[:0], 0, 0, 0, false, false
	for _, id := range g.sources {
		x.addObject(g.Object(id))
	}
	for _, id := range g.modified {
		if o := g.Object(id); !o.is(indexed) {
			x.addObject(o)
		}
	}
	for i := range g.effects {
		e := &g.effects[i]
		x.addDuration(e.until.duration)
		if e.class < indexedClasses && !e.until.spentFor(g.active) {
			x.add(active{continuous: e.continuous, saved: e.context, self: e.context.self, stamp: e.stamp})
		}
	}
	for i := range g.delayed {
		d := &g.delayed[i]
		x.addDuration(d.until.duration)
		x.watch(active{from: held{ability: d.context.ability}, saved: d.context, self: d.context.self, stamp: d.context.stamp})
	}
}

func (x *index) addObject(o *Object) {
	if o.now.indexedIn == 0 || o.flags&(gone|phasedOut|entering) != 0 {
		return
	}
	for _, h := range o.now.abilities {
		if !h.looksAround || !h.worksFor(o) {
			continue
		}
		if h.kind == triggeredAbility {
			x.watch(active{from: h, self: o.id})
		}
		for _, c := range h.effects {
			if !c.own && c.class < indexedClasses {
				x.add(active{continuous: c, from: h, self: o.id})
			}
		}
	}
}

func (x *index) add(a active) {
	x.actives[a.class] = append(x.actives[a.class], a)
	x.rules |= a.rule
	if a.pattern != nil {
		x.events[a.class] |= a.pattern.kind.bit()
	}
}

func (x *index) watch(a active) {
	x.watchers = append(x.watchers, a)
	x.stateTriggers = x.stateTriggers || a.from.state != nil
	for i := range a.from.triggers {
		x.watched |= a.from.triggers[i].kind.bit()
	}
}

func (x *index) addDuration(d *duration) {
	x.conditional = x.conditional || d.cond != nil
	for _, p := range d.events {
		x.awaited |= p.kind.bit()
	}
}

// enter takes a frame for an active effect or ability.
func (g *Game) enter(a *active) *frame {
	if a.saved != nil {
		return g.resume(a.saved)
	}
	return g.pushOwn(a.from, g.Object(a.self))
}

// inForce tests a static ability's "as long as".
func (g *Game) inForce(a *active, f *frame) bool { return a.saved != nil || a.from.cond.holds(g, f) }

// mayApply is false if no effect of the class could apply to such an event about the subject.
func (g *Game) mayApply(c class, kind eventKind, subject *Object) bool {
	return g.events[c]&kind.bit() != 0 || subject != nil && subject.now.mayAffect(c, kind)
}

// mayAffect is false if the object has no effect of the class on such events about itself.
func (t *Traits) mayAffect(c class, kind eventKind) bool {
	return t.ownClasses&c.bit() != 0 && t.ownRules&kind.bit() != 0
}

// eachApplying calls visit with each effect of the class that applies to the event, until it returns false. The frame
// holds the event's parts. visit must not change the game.
func (g *Game) eachApplying(c class, e *event, subject *Object, visit func(*active, *frame) bool) {
	if subject != nil && subject.now.mayAffect(c, e.kind) {
		for _, h := range subject.now.abilities {
			if h.ownRules&e.kind.bit() == 0 || !h.worksFor(subject) {
				continue
			}
			for _, effect := range h.effects {
				if !effect.own || effect.class != c {
					continue
				}
				if !g.visitIfApplies(active{continuous: effect, from: h, self: subject.id}, e, subject, visit) {
					return
				}
			}
		}
	}
	if g.events[c]&e.kind.bit() != 0 {
		for _, i := range g.concerning(c, subject) {
			if a := &g.actives[c][i]; a.pattern.kind == e.kind && !g.visitIfApplies(*a, e, subject, visit) {
				return
			}
		}
	}
}

func (g *Game) visitIfApplies(a active, e *event, subject *Object, visit func(*active, *frame) bool) bool {
	if !a.pattern.qualifies(e) {
		return true
	}
	f := g.enter(&a)
	f.source = a
	goOn := !g.matches(a.pattern, f, e, subject) || !g.inForce(&a, f) || visit(&f.source, f)
	g.pop()
	return goOn
}

// forbidden says whether some effect says that the event can't happen (CR 101.2). Tolls are not prohibitions.
func (g *Game) forbidden(e *event) bool {
	if !g.mayApply(forbids, e.kind, e.object) {
		return false
	}
	found, subject := false, e.object
	if e.arrival.faceDown && e.enters() {
		subject = e.turnedDown()
	}
	g.eachApplying(forbids, e, subject, func(a *active, _ *frame) bool {
		if found = a.cost == nil; found {
			g.observe(a.from.ability, Worked)
			g.blame(a, e)
		}
		return !found
	})
	return found
}

// can says whether a simple event is not forbidden.
func (g *Game) can(kind eventKind, player Seat, object, other *Object) bool {
	return !g.mayApply(forbids, kind, object) || !g.forbidden(&event{kind: kind, player: player, object: object, other: other})
}

// eachRule calls visit with each change to one of these rules for o, in timestamp order among lasting effects.
func (g *Game) eachRule(kinds ruleKind, o *Object, visit func(*continuous, *frame)) {
	if g.rules&kinds == 0 {
		return
	}
	g.eachRuleFor(kinds, o, func(c *continuous, f *frame) {
		g.observeRule(c, f, o)
		visit(c, f)
	})
}

func (g *Game) eachRuleFor(kinds ruleKind, o *Object, visit func(*continuous, *frame)) {
	for _, i := range g.concerning(rules, o) {
		a := &g.actives[rules][i]
		if a.rule&kinds == 0 {
			continue
		}
		f := g.enter(a)
		if a.subject(g, f, o) && g.inForce(a, f) {
			f.source = *a
			visit(a.continuous, f)
		}
		g.pop()
	}
}

// ruled says whether one of these rules is changed for o. other, if not nil, must fit the rule's second filter.
func (g *Game) ruled(kinds ruleKind, o, other *Object) bool {
	if g.rules&kinds == 0 {
		return false
	}
	found := false
	g.eachRuleFor(kinds, o, func(c *continuous, f *frame) {
		if (!found || g.Observer != nil) && (c.other == nil || other != nil && c.other(g, f, other)) {
			found = true
			g.observeRule(c, f, o)
		}
	})
	return found
}
