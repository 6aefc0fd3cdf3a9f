package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// lasting is a continuous effect that a spell or ability has created (CR 611.2).
type lasting struct {
	*continuous
	context  *context
	affected []ID
	edits    []edit
	until    until
	stamp    int32
	left     int       // of a shield
	zone     mtg.Zones // where the affected cards return to
}

// duration is a linked ir.Duration.
type duration struct {
	kind   ir.DurationKind
	who    ref
	steps  mtg.Steps
	cond   cond
	events []*pattern
	stays  []ref // the permanents whose leaving is one of the events

	stretches []stretch // of its source, in cond
}

// until is a duration that is running.
type until struct {
	*duration
	who   seats // for UntilNext
	armed bool  // for ThroughNext: that next turn or step has begun
	spent seats // for ThroughNext of several players: those whose step is over
}

func (u *until) spentFor(s Seat) bool { return u.spent&s.bit() != 0 && u.steps == mtg.Untap }

var (
	forever   = &duration{kind: ir.Forever}
	endOfTurn = &duration{kind: ir.EndOfTurn}
)

func (l *linker) duration(m ir.Duration) *duration {
	d := &duration{kind: m.Kind, steps: m.Steps}
	switch m.Kind {
	case ir.Forever, ir.EndOfTurn, ir.EndOfCombat:
	case ir.UntilNext, ir.ThroughNext:
		need(m.Steps != 0, "a duration with no step")
		d.who = l.ref(m.Who)
	case ir.AsLongAs:
		d.cond, d.stretches = l.cond(m.Cond), l.stretchesOf(m.Cond)
	case ir.UntilEvent:
		need(len(m.Events) > 0, "a duration with no event")
		for _, e := range m.Events {
			d.events = append(d.events, l.pattern(e, announced, "a duration"))
			l.uses.triggers |= d.events[len(d.events)-1].kind.bit()
			for _, part := range conjuncts(e.Object) {
				if named, ok := part.(ir.Among); ok && e.Kind == ir.Moves && e.From == mtg.Battlefield {
					d.stays = append(d.stays, l.ref(named.Ref))
				}
			}
		}
	default:
		refuse("the duration %q", m.Kind)
	}
	return d
}

// begin starts a duration, unless it is over already (CR 610.3b, 611.2b).
func (g *Game) begin(d *duration, f *frame) (until, bool) {
	u := until{duration: d}
	if d.kind == ir.UntilNext {
		u.who = g.seatsOf(d.who(g, f))
	}
	left := func(named ref) bool {
		return !slices.ContainsFunc(named(g, f), func(id ID) bool { return !g.latest(f, id).is(gone) })
	}
	lapsed := func(s stretch) bool { return g.lapsed(f, s) }
	return u, d.cond.holds(g, f) && !slices.ContainsFunc(d.stays, left) && !slices.ContainsFunc(d.stretches, lapsed)
}

// canModify links the test that an effect which only changes named objects still has one to change, and for control,
// someone to give it to (CR 608.2d). It is nil for any other effect.
func (l *linker) canModify(e ir.Effect) func(*Game, *frame) bool {
	if bound, ok := e.(ir.Bind); ok {
		e = bound.Do
	}
	m, _ := e.(ir.Apply)
	if len(m.Effects) != 1 {
		return nil
	}
	modify, _ := m.Effects[0].(ir.Modify)
	switch modify.What.(type) {
	case ir.Bound, ir.Self:
	default:
		return nil
	}
	var to ref
	if change, ok := modify.Changes[0].(ir.SetController); ok && modify.Each == 0 {
		to = l.ref(change.To)
	}
	what := l.ref(modify.What)
	return func(g *Game, f *frame) bool {
		return (to == nil || len(to(g, f)) > 0) && slices.ContainsFunc(what(g, f), func(id ID) bool { return g.find(f, id) != nil })
	}
}

func (l *linker) apply(m ir.Apply) effect {
	d := l.duration(m.Duration)
	effects := linkEach(m.Effects, l.continuous)
	for _, c := range effects {
		need(c.class != grants || c.reads&readFunders == 0, "giving this to a spell that has been paid for")
	}
	return effect{can: always, do: func(g *Game, f *frame) {
		u, ok := g.begin(d, f)
		if !ok {
			g.did(f, nil, 0, false)
			return
		}
		saved := g.save(f)
		for _, c := range effects {
			e := lasting{continuous: c, context: &saved, until: u, stamp: g.tick()}
			if c.class == modifies {
				g.lockIn(e, f)
				continue
			}
			if c.shield != nil {
				e.left = c.shield(g, f)
			}
			g.effects = append(g.effects, e)
		}
		g.recompute()
	}}
}

// lockIn creates an effect on characteristics, with its objects and amounts fixed (CR 611.2c, 608.2h).
func (g *Game) lockIn(e lasting, f *frame) {
	members := e.what(g, f)
	start := len(g.found)
	for _, id := range members {
		// "It gets +1/+1" is not about the card that a permanent has become.
		if o := g.find(f, id); o != nil && (o.id == id || g.look(f, id) == o || e.layers == layerAbility.bit() && o.zone == mtg.Exile) {
			g.found = append(g.found, o.id)
		}
	}
	affected := g.keepFound(start)
	done := len(affected) > 0
	for rest := affected; len(rest) > 0; rest = rest[len(e.affected):] {
		e.affected = rest
		if e.each != 0 {
			e.affected = rest[:1]
			f.hold(e.each, rest[0])
		}
		e.edits = linkEach(e.changes, func(c *change) edit { return g.workOut(c, f, e.stamp) })
		done = done && !slices.ContainsFunc(e.edits, g.givesToNobody)
		g.addLocked(e)
	}
	g.did(f, affected, 0, done)
}

// givesToNobody says whether an edit gives control to an illegal target, or to a player who has left (CR 608.2b, 800.4b).
func (g *Game) givesToNobody(e edit) bool {
	return e.layer == layerControl && (Seat(e.x) == NoSeat || g.players[e.x].lost)
}

// addLocked adds an effect on characteristics. It never gives an object what that can't have now (CR 113.11).
func (g *Game) addLocked(e lasting) {
	barred := func(id ID) bool { return g.Object(id).now.barred != 0 }
	if e.layers&layerAbility.bit() == 0 || !slices.ContainsFunc(e.affected, barred) {
		g.effects = append(g.effects, e)
		return
	}
	for _, id := range e.affected {
		part := e
		part.affected, part.edits = only(id), slices.Clone(e.edits)
		for i := range part.edits {
			allowed := *part.edits[i].change
			allowed.abilities = g.without(allowed.abilities, g.Object(id).now.bars)
			part.edits[i].change = &allowed
		}
		g.effects = append(g.effects, part)
	}
}

// endEffects ends the lasting effects and delayed triggers for which over is true, and says whether there were any.
// over may update the duration. The caller refreshes.
func (g *Game) endEffects(over func(*until, *context) bool) bool {
	effects, delayed := len(g.effects), len(g.delayed)
	kept := g.effects[:0]
	for i := range g.effects {
		switch e := &g.effects[i]; {
		case !over(&e.until, e.context):
			kept = append(kept, *e)
		case e.class == returns:
			g.returning = append(g.returning, *e)
		}
	}
	waiting := g.delayed[:0]
	for i := range g.delayed {
		if d := &g.delayed[i]; !over(&d.until, d.context) {
			waiting = append(waiting, *d)
		}
	}
	g.effects, g.delayed = kept, waiting
	if len(kept) == effects && len(waiting) == delayed {
		return false
	}
	g.dirty |= readEffects
	return true
}

func (g *Game) endLapsedEffects() bool {
	return g.endEffects(func(u *until, c *context) bool {
		if u.cond == nil {
			return false
		}
		f := g.resume(c)
		defer g.pop()
		return !u.cond(g, f)
	})
}

// endAwaiting ends the effects that last until this event.
func (g *Game) endAwaiting(e *event, lookBack bool) {
	g.endEffects(func(u *until, c *context) bool {
		if len(u.events) == 0 {
			return false
		}
		f := g.resume(c)
		defer g.pop()
		return slices.ContainsFunc(u.events, func(p *pattern) bool {
			return p.lookBack == lookBack && g.matches(p, f, e, p.subject(e))
		})
	})
}

// whoseNext is the players whose next step a ThroughNext duration waits for. "Its controller" may have changed.
func (g *Game) whoseNext(u *until, c *context) seats {
	f := g.resume(c)
	defer g.pop()
	return g.seatsOf(u.duration.who(g, f))
}

// expireAtStart ends what lasts until this step of this player begins.
func (g *Game) expireAtStart(step mtg.Steps, s Seat) {
	if len(g.effects)+len(g.delayed) == 0 {
		return
	}
	g.endEffects(func(u *until, c *context) bool {
		if u.kind == ir.ThroughNext {
			// "The end of your next turn" and "of combat on your next turn" do not come in this turn.
			start := u.steps
			if u.steps&(mtg.Cleanup|mtg.EndCombat) != 0 {
				start = mtg.Untap
			}
			u.armed = u.armed || start&step != 0 && g.whoseNext(u, c)&s.bit() != 0
			if u.spent != 0 {
				g.dirty |= readEffects
			}
		}
		return u.kind == ir.UntilNext && u.steps&step != 0 && u.who&s.bit() != 0
	})
}

// expireAtEnd ends what lasts through the current step. For the cleanup step that is in CR 514.2.
func (g *Game) expireAtEnd() {
	if len(g.effects)+len(g.delayed) == 0 {
		return
	}
	g.endEffects(func(u *until, c *context) bool {
		switch u.kind {
		case ir.EndOfTurn:
			return g.step == mtg.Cleanup
		case ir.EndOfCombat:
			return g.step&(mtg.EndCombat|mtg.Cleanup) != 0
		case ir.ThroughNext:
			if u.armed && u.steps&g.step != 0 {
				u.armed, u.spent = false, u.spent|g.active.bit()
			}
			return u.steps&g.step != 0 && g.whoseNext(u, c)&^u.spent == 0
		default:
			return false
		}
	})
}

// endEffect ends the lasting effect with this stamp.
func (g *Game) endEffect(stamp int32) {
	g.effects = slices.DeleteFunc(g.effects, func(e lasting) bool { return e.stamp == stamp })
	g.recompute()
}

// dropSpentEffects forgets the effects that can no longer matter, because everything that they are about is gone.
func (g *Game) dropSpentEffects() {
	remains := func(id ID) bool { return !g.Object(id).is(gone) }
	before := len(g.effects)
	g.effects = slices.DeleteFunc(g.effects, func(e lasting) bool {
		return e.affected != nil && !slices.ContainsFunc(e.affected, remains)
	})
	if len(g.effects) < before {
		g.dirty |= readEffects
	}
}
