package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// pattern is a linked ir.Event.
type pattern struct {
	kind                  eventKind
	player, object, other test
	while                 cond
	mana                  func(*Game, *frame) mtg.ManaTypes // nil for any
	qualifiers            ir.Event

	together bool // the events of one batch count as one for Nth
	own      bool // its Object can only be the ability's own source
	lookBack bool // CR 603.10a
	binds    bool
}

func (l *linker) pattern(m ir.Event, kinds eventMask, role string) *pattern {
	i := slices.Index(eventKinds[:], m.Kind)
	if i <= 0 || kinds&eventKind(i).bit() == 0 {
		refuse("%s for the event %q", role, m.Kind)
	}
	checkPattern(m, eventKind(i))
	p := &pattern{
		kind: eventKind(i), qualifiers: m, binds: m.Bind != ir.Roles{}, while: l.optionalCond(m.While),
		player: l.optionalFilter(m.Player), object: l.optionalFilter(m.Object), other: l.optionalFilter(m.Other),
	}
	if m.Mana != 0 || m.Color != nil {
		p.mana = l.manaPart(ir.ManaPart{Count: ir.Number{N: 1}, Types: m.Mana, Chosen: m.Color}).types
	}
	p.qualifiers.From = m.From.AsOrigin()
	p.own = m.Object != nil && slices.ContainsFunc(conjuncts(m.Object), isRef[ir.Self])
	if p.kind == evMoves {
		leaves := m.From != 0 && m.From != mtg.Anywhere && m.To != mtg.Battlefield &&
			(m.From&mtg.Battlefield != 0 || m.To == 0 || m.From == mtg.Graveyard)
		hides := m.To != 0 && m.To&^mtg.HiddenZones == 0
		p.lookBack = leaves || hides || m.Verb != "" && m.Verb != ir.Put
	}
	if m.Nth > 0 {
		when, timed := m.While.(ir.During)
		need(!timed || when.Steps == mtg.WholeTurn, "counting the events of a part of the turn")
		l.remember(p.kind)
	}
	return p
}

func (l *linker) remember(kind eventKind) {
	l.uses.remembers |= kind.bit()
	l.read(readHistory)
}

// subject is the version of an event's object that a trigger, or history, is about.
func (p *pattern) subject(e *event) *Object {
	if e.kind == evMoves && !p.lookBack {
		return e.after
	}
	return e.object
}

// qualifies tests the parts of the pattern that are not filters.
func (p *pattern) qualifies(e *event) bool {
	q := &p.qualifiers
	return e.kind == p.kind && p.amount(e) >= q.AtLeast && (e.byEffect || !q.ByEffect) && (!q.Excess || e.excess > 0) &&
		(e.kind != evExpends || e.amount-int(e.excess) < q.AtLeast) && (!q.Unplayed || e.name != played) &&
		(q.From == 0 || q.From == mtg.Anywhere || q.From&e.from != 0 || q.OthersHand && e.fromOthersHand()) && (q.To == 0 || q.To&e.to != 0) &&
		(q.Verb == "" || q.Verb == e.verb) && (q.Steps == 0 || q.Steps&e.step != 0) &&
		(e.sharing == 0 || (e.sharing == oneShare) == (q.Player != nil || q.Bind.Player != 0)) &&
		(q.Counter == 0 || q.Counter == e.counter) && (q.Damage == "" || (q.Damage == ir.CombatDamage) == e.combat) &&
		(q.Name == "" || q.Name == e.name || e.kind == evActivates && slices.Contains(e.other.spell.ability.keywords, q.Name))
}

func (e *event) fromOthersHand() bool { return e.from == mtg.Hand && e.object.owner != e.player }

// amount is as much of the event's amount as the pattern is about.
func (p *pattern) amount(e *event) int {
	if p.qualifiers.Excess {
		return int(e.excess)
	}
	return e.amount
}

func (g *Game) partiesFit(p *pattern, f *frame, e *event, subject *Object) bool {
	return (p.object == nil || subject != nil && p.object(g, f, subject)) &&
		(p.player == nil || e.player != NoSeat && p.player(g, f, g.player(e.player))) &&
		(p.other == nil || e.other != nil && p.other(g, f, e.other))
}

// matches tests an event, with subject as its object, and leaves its parts in the pattern's slots.
func (g *Game) matches(p *pattern, f *frame, e *event, subject *Object) bool {
	if !p.qualifies(e) || p.mana != nil && p.mana(g, f)&e.mana == 0 {
		return false
	}
	if p.binds {
		p.bind(f, e, subject)
	}
	return g.partiesFit(p, f, e, subject) && (p.qualifiers.Nth == 0 || g.isNth(p, f, e, subject)) && p.while.holds(g, f)
}

func idOf(o *Object) ID {
	if o == nil {
		return 0
	}
	return o.id
}

func (p *pattern) bind(f *frame, e *event, subject *Object) {
	roles := &p.qualifiers.Bind
	f.set(roles.Amount, value{})
	f.set(roles.Player, value{ids: onlyIfAny(e.player.ID()), done: true})
	f.set(roles.Object, value{ids: onlyIfAny(idOf(subject)), done: true})
	f.set(roles.Other, value{ids: onlyIfAny(idOf(e.other)), done: true})
	if roles.Controller != 0 && subject != nil {
		f.hold(roles.Controller, subject.controller.ID())
	}
	if roles.Amount != 0 {
		v := &f.slots[roles.Amount-1]
		v.n, v.excess, v.done = p.amount(e), e.excess, true
	}
}

// isNth counts the like events earlier this turn. One that has not been recorded comes after them all.
func (g *Game) isNth(p *pattern, f *frame, e *event, subject *Object) bool {
	earlier := g.history
	if e.recorded > 0 && p.together && !e.apart {
		earlier = earlier[:e.earlier]
	} else if e.recorded > 0 {
		earlier = earlier[:e.recorded-1]
	}
	n := 1
	for _, past := range earlier {
		if !p.qualifies(past) {
			continue
		}
		same := past.player == e.player
		if p.qualifiers.PerObject {
			same = idOf(p.subject(past)) == idOf(subject)
		}
		if same && g.partiesFit(p, f, past, p.subject(past)) {
			n++
		}
	}
	return n == p.qualifiers.Nth
}

func (l *linker) history(m ir.History) amount {
	p := l.pattern(m.Event, announced, "history")
	need(p.while == nil && m.Event.Nth == 0, "a condition on a past event")
	need(slices.Contains([]ir.Period{ir.ThisTurn, ir.ThisCombat, ir.ThisStep, ir.LastTurn, ir.ThisResolution}, m.Period), "this period")
	var size stat
	if m.Stat == nil {
		need(slices.Contains([]ir.Tally{ir.TallyEvents, ir.TallyAmount, ir.TallyObjects, ir.TallyPlayers, ir.TallyOthers}, m.Tally), "this tally")
	} else {
		need((m.Tally == ir.TallySum || m.Tally == ir.TallyGreatest) && (p.kind == evCasts || p.lookBack), "this tally")
		size = l.stat(*m.Stat)
	}
	l.remember(p.kind)
	l.uses.lastTurn = l.uses.lastTurn || m.Period == ir.LastTurn
	if m.Period == ir.ThisCombat || m.Period == ir.ThisStep {
		l.read(readTime)
	}
	return func(g *Game, f *frame) int {
		events := g.history
		switch m.Period {
		case ir.LastTurn:
			events = g.lastTurn
		case ir.ThisResolution:
			events = events[min(g.since, len(events)):]
		}
		var parties []ID
		total := 0
		for _, e := range events {
			if !g.within(m.Period, e) || !g.matches(p, f, e, p.subject(e)) {
				continue
			}
			switch m.Tally {
			case ir.TallyEvents:
				total++
			case ir.TallyAmount:
				total = g.bounded(total + p.amount(e))
			case ir.TallyObjects:
				parties = g.union(parties, onlyIfAny(idOf(p.subject(e))))
			case ir.TallyPlayers:
				parties = g.union(parties, onlyIfAny(e.player.ID()))
			case ir.TallyOthers:
				parties = g.union(parties, onlyIfAny(idOf(e.other)))
			case ir.TallySum:
				total = g.bounded(total + size(g, e.object))
			case ir.TallyGreatest:
				total = max(total, size(g, e.object))
			}
		}
		return total + len(parties)
	}
}

// within says whether a past event of the right turn is in the period.
func (g *Game) within(p ir.Period, e *event) bool {
	switch p {
	case ir.ThisCombat:
		return g.stepNow()&mtg.Combat != 0 && e.combats == g.combats && e.during&mtg.Combat != 0
	case ir.ThisStep:
		return e.during == g.stepNow() && e.combats == g.combats
	default:
		return true
	}
}

// recordEvent adds an event to this turn's history, with its objects as they are now.
func (g *Game) recordEvent(e *event) {
	past := g.records.one(*e)
	past.object, past.other, past.after = g.freeze(e.object), g.freeze(e.other), nil
	past.arrival, past.applied, past.combats, past.during = arrival{}, nil, g.combats, g.step
	g.history = append(g.history, past)
	e.recorded = int32(len(g.history))
	g.dirty |= readHistory
}

func (g *Game) freeze(o *Object) *Object {
	if o == nil {
		return nil
	}
	return g.frozen.one(*o)
}
