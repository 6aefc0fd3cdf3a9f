package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Several effects are done at once (CR 608.2f) by nesting them. Each runs as it would alone, up to the point at which its
// events are to happen, and there starts the next. After the last, all the events happen as one batch, and each effect
// goes on with its own.

// meeting is some effects that are being done at once.
type meeting struct {
	outer    *meeting
	frame    *frame
	do       func(part int)
	parts    int
	started  int
	waiting  []*batch
	along    []func()
	told     []event // what the effects announce afterwards
	verdicts []verdict
	armed    bool // the next batch is that of an effect which takes part
	moving   bool // a move is choosing its objects
	ordered  bool // cards go into libraries in an order that matters
	met      bool
}

// atOnce does some effects at once. Each must be such that canMeet.
func (g *Game) atOnce(f *frame, parts int, do func(part int)) { g.atOnceWith(f, parts, do, nil) }

// moveOf is the move that an effect is, or else the zero Move.
func moveOf(e ir.Effect) ir.Move {
	if b, ok := e.(ir.Bind); ok {
		e = b.Do
	}
	m, _ := e.(ir.Move)
	return m
}

// staysInLibrary says whether an effect only moves cards within libraries, which is no event.
func staysInLibrary(e ir.Effect) bool {
	m := moveOf(e)
	if pick, ok := m.What.(ir.Pick); ok {
		m.What = pick.From
	}
	all, ok := m.What.(ir.All)
	return ok && m.To.Zone == mtg.Library && zonesOf(all.Filter) == mtg.Library
}

// stepsAtOnce does some steps at once. The rest move what those leave in a library, before anything has seen the
// library without that. They store their outcomes in the given slots.
func (g *Game) stepsAtOnce(f *frame, steps, rest []effect, stored []ir.Slot) {
	if f.placed == nil {
		f.placed = []ID{}
		defer func() { f.placed = nil }()
	}
	do := func(i int) { steps[i].do(g, f) }
	if len(rest) == 0 {
		g.atOnce(f, len(steps), do)
		return
	}
	ln := lane{slices.Clone(f.slots), f.actor}
	var outcome value
	g.atOnceWith(f, len(steps), do, []func(){func() {
		m := g.meeting
		g.meeting = nil
		g.inLane(f, &ln, func(g *Game, f *frame) {
			outcome = g.outcome(f, func(g *Game, f *frame) { g.atOnce(f, len(rest), func(i int) { rest[i].do(g, f) }) })
		})
		g.meeting = m
	}})
	g.didAll(f, outcome)
	for _, slot := range stored {
		if int(slot) <= len(ln.slots) {
			f.set(slot, ln.slots[slot-1])
		}
	}
}

// atOnceWith is atOnce, with changes that are no events but are made along with them.
func (g *Game) atOnceWith(f *frame, parts int, do func(part int), along []func()) {
	outcomes, actor, action := make([]value, parts), f.actor, f.action
	m := &meeting{outer: g.meeting, frame: f, parts: parts, along: along, do: func(i int) {
		hostActor, hostAction := f.actor, f.action
		f.actor, f.action = actor, action
		outcomes[i] = g.outcome(f, func(*Game, *frame) { do(i) })
		f.actor, f.action = hostActor, hostAction
	}}
	g.meeting = m
	g.proceed(m)
	g.meeting = m.outer
	for _, v := range outcomes {
		g.didAll(f, v)
	}
	g.commit(&batch{events: m.told})
}

func (g *Game) proceed(m *meeting) {
	for m.started < m.parts {
		m.started++
		m.do(m.started - 1)
	}
	if m.met {
		return
	}
	m.met = true
	all := g.newBatch()
	arriving := 0 // how many of the effects put cards into libraries
	all.along = m.along
	for _, b := range m.waiting {
		all.events, all.along = append(all.events, b.events...), append(all.along, b.along...)
		all.shifted = g.concat(all.shifted, b.shifted)
		if slices.ContainsFunc(b.events, func(e event) bool { return e.kind == evMoves && e.to == mtg.Library }) {
			arriving++
		}
	}
	all.coalesce()
	proposed := linkEach(all.events, func(e event) *Object { return e.object })
	if m.ordered && arriving > 1 {
		g.orderArrivals(m.frame, all)
	}
	g.meeting = m.outer
	g.takePart(m.frame, false, func(*Game, *frame) { g.happen(all) })
	g.meeting = m
	if m.ordered {
		slices.SortStableFunc(all.events, func(a, b event) int { return slices.Index(proposed, a.object) - slices.Index(proposed, b.object) })
	}
	rest := all.events
	for i, b := range m.waiting {
		if rest = rest[copy(b.events, rest):]; i == len(m.waiting)-1 {
			b.events = append(b.events, rest...) // damage that was redirected
		}
	}
	g.release(all)
}

// coalesce makes one event of those that do the same to one thing.
func (b *batch) coalesce() {
	joined := maskOf(evDamages, evGainsLife, evLosesLife, evGetsCounters, evTaps, evUntaps)
	type likeness struct {
		object, other *Object
		counter       mtg.Counter
		kind          eventKind
		player        Seat
	}
	var places tally[likeness]
	for i := range b.events {
		if e := &b.events[i]; !e.dropped && joined&e.kind.bit() != 0 {
			if like := &b.events[places.first(likeness{e.object, e.other, e.counter, e.kind, e.player}, i)]; like != e {
				like.amount, e.dropped, e.screened = like.amount+e.amount, true, true
			}
		}
	}
}

// orderArrivals has their owners order the cards that go to one place in a library (CR 401.4).
func (g *Game) orderArrivals(f *frame, b *batch) {
	for _, position := range []int{1, -1} {
		var ids []ID
		for _, e := range b.events {
			if e.kind == evMoves && e.to == mtg.Library && int(e.arrival.position) == position {
				ids = append(ids, e.object.id)
			}
		}
		ids = g.orderForLibrary(f, f.you, ids, &destination{Destination: ir.Destination{Position: position}})
		place := func(e event) int { return slices.Index(ids, idOf(e.object)) }
		slices.SortStableFunc(b.events, func(x, y event) int { return place(x) - place(y) })
	}
}

// takePart does an effect whose batch is to wait for the others, if it is one of several that are done at once.
func (g *Game) takePart(f *frame, moving bool, do func(*Game, *frame)) {
	m := g.meeting
	if m == nil || m.frame != f || m.met {
		do(g, f)
		return
	}
	m.armed, m.moving = true, moving
	do(g, f)
	m.armed, m.moving = false, false
}

// meet says whether the batch is that of an effect which takes part. If so it has happened, along with the others.
func (g *Game) meet(b *batch) bool {
	m := g.meeting
	if !m.armed || g.frames[g.depth-1] != m.frame {
		return false
	}
	m.armed, m.moving, m.waiting = false, false, append(m.waiting, b)
	g.proceed(m)
	return true
}

// postpone says whether the batch announces what an effect that took part has done. If so it waits for the others.
func (g *Game) postpone(b *batch) bool {
	m := g.meeting
	if kind := b.events[0].kind; g.frames[g.depth-1] != m.frame || kind != evCreates && kind != evPerforms {
		return false
	}
	m.told = append(m.told, b.events...)
	return true
}

// claims says whether an object is out of reach of a move, because another is about to move it.
func (m *meeting) claims(o *Object) bool {
	if !m.moving {
		return false
	}
	for ; m != nil && !m.met; m = m.outer {
		for _, b := range m.waiting {
			if slices.Contains(b.shifted, o.id) || slices.ContainsFunc(b.events, func(e event) bool { return e.kind == evMoves && e.object == o }) {
				return true
			}
		}
	}
	return false
}

// makesOneBatch says whether an effect's events all happen together. A payment does not wait for others, which it may
// leave the player unable to make.
func makesOneBatch(m ir.Effect) bool {
	switch m := m.(type) {
	case ir.Move, ir.Create, ir.Deal, ir.Fight, ir.PutCounters, ir.Tap:
		return true
	case ir.ChangeLife:
		return m.How != ir.Pay
	}
	return false
}

// takingPart lets a linked effect that makes one batch be done at once with others.
func takingPart(m ir.Effect, e effect) effect {
	move, moving := m.(ir.Move)
	ordered, alone := move.To.Zone == mtg.Library && !move.To.RandomOrder, e
	e.do = func(g *Game, f *frame) {
		if g.meeting == nil {
			alone.do(g, f)
			return
		}
		g.meeting.ordered = g.meeting.ordered || ordered
		g.takePart(f, moving, alone.do)
	}
	if moving {
		e.can = func(g *Game, f *frame) bool {
			if g.meeting == nil || g.meeting.frame != f {
				return alone.can(g, f)
			}
			g.meeting.moving = true
			defer func() { g.meeting.moving = false }()
			return alone.can(g, f)
		}
	}
	return e
}

// canMeet says whether these effects can be done at once: whichever way each goes, it makes at most one batch.
func canMeet(effects ...ir.Effect) bool {
	damage := contains[ir.Deal](ir.Seq{Steps: effects}) || contains[ir.Fight](ir.Seq{Steps: effects})
	var meets func(ir.Effect) bool
	all := func(list ...ir.Effect) bool {
		return !slices.ContainsFunc(list, func(m ir.Effect) bool { return !meets(m) })
	}
	meets = func(m ir.Effect) bool {
		if m == nil || !orderShows(m) {
			return true
		}
		switch m := m.(type) {
		case ir.Bind:
			return meets(m.Do)
		case ir.If:
			return all(m.Then, m.Else)
		case ir.May:
			return all(m.Do, m.Else) && !several(m.Who)
		case ir.OneOf:
			return all(m.Options...) && !m.Freely // CR 701.55d
		case ir.ForEach:
			return m.First == nil && meets(m.Do)
		case ir.Action:
			return !slices.Contains(performedInTurn, m.Name) && meets(m.Do)
		case ir.Seq:
			if m.AtOnce {
				return all(m.Steps...)
			}
			// The steps after it are taken last part first, which must not matter.
			i := slices.IndexFunc(m.Steps, orderShows)
			after := ir.Seq{Steps: m.Steps[i+1:]}
			return meets(m.Steps[i]) && !orderShows(after) && !contains[ir.Draw](after) && !contains[ir.Pick](after) && !contains[ir.May](after)
		case ir.Deal, ir.Fight:
			return true
		case ir.ChangeLife:
			return m.How == ir.Pay || !damage
		}
		return makesOneBatch(m) && !damage // damage is in a batch of its own
	}
	return all(effects...)
}

// stepsOf lists what an effect does one after another.
func stepsOf(m ir.Effect) []ir.Effect {
	if s, ok := m.(ir.Seq); ok && !s.AtOnce {
		return s.Steps
	}
	return []ir.Effect{m}
}

// canKeepStep says whether several can go through an effect together, each step at once (CR 608.2e).
func canKeepStep(m ir.Effect) bool {
	return !slices.ContainsFunc(stepsOf(m), func(step ir.Effect) bool { return !canMeet(step) })
}

// lane is what one of several who go through an effect together has to itself.
type lane struct {
	slots []value
	actor Seat
}

// newLane has the frame's slots, but for those that the effect stores outcomes in, and one more.
func newLane(f *frame, stored []ir.Slot, slot ir.Slot, v value) lane {
	shared := f.slots
	f.slots = slices.Clone(shared)
	f.clear(stored)
	f.set(slot, v)
	ln := lane{f.slots, f.actor}
	f.slots = shared
	return ln
}

func (g *Game) inLane(f *frame, ln *lane, do func(*Game, *frame)) {
	slots, actor := f.slots, f.actor
	f.slots, f.actor = ln.slots, ln.actor
	do(g, f)
	ln.slots, f.slots, f.actor = f.slots, slots, actor
}

// keepStep takes each step in all the lanes at once. earlier, which may be 0, holds what the step has chosen so far.
func (g *Game) keepStep(f *frame, lanes []lane, steps []effect, earlier ir.Slot) {
	for _, step := range steps {
		var chosen []ID
		g.atOnce(f, len(lanes), func(i int) {
			g.inLane(f, &lanes[i], func(g *Game, f *frame) {
				f.set(earlier, value{ids: chosen, done: true})
				step.do(g, f)
				chosen = g.concat(chosen, f.out.ids)
			})
		})
	}
}

// sumUp puts in each stored slot what the lanes have in it together.
func (g *Game) sumUp(f *frame, stored []ir.Slot, lanes []lane) {
	for _, slot := range stored {
		var total value
		for _, ln := range lanes {
			if int(slot) <= len(ln.slots) {
				total = g.added(total, ln.slots[slot-1])
			}
		}
		f.set(slot, total)
	}
}

// added is two outcomes of one action together.
func (g *Game) added(a, b value) value {
	return value{ids: g.union(a.ids, b.ids), n: g.bounded(a.n + b.n), excess: a.excess + b.excess, done: a.done || b.done}
}

// storedIn lists the slots in which an effect stores outcomes.
func storedIn(m ir.Effect) (slots []ir.Slot) {
	ir.Walk(m, func(node any) bool {
		if b, ok := node.(ir.Bind); ok && !slices.Contains(slots, b.Slot) {
			slots = append(slots, b.Slot)
		}
		_, granted := node.(ir.Ability)
		return !granted
	})
	return slots
}
