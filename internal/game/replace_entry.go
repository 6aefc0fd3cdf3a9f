package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The counters that a permanent enters with.

// contingent is a list of counters that a permanent enters with only if it turns out to have one of some types.
type contingent struct {
	next   *contingent
	pile   Pile
	types  mtg.Types
	byCopy bool // an exception to a copy effect, which a later copy effect cancels (CR 707.9e)
}

func (e *event) addContingent(types mtg.Types, kind mtg.Counter, n int) {
	e.contingent = &contingent{next: e.contingent, pile: Pile{Kind: kind, Count: n}, types: types}
}

func (c *contingent) withoutExceptions() *contingent {
	if c == nil {
		return nil
	}
	if c.next = c.next.withoutExceptions(); c.byCopy {
		return c.next
	}
	return c
}

// entryCopy links the giving of new copiable values to a permanent that is entering. One that "copies" itself only adds
// to what an earlier copy effect has made of it, for as long as that lasts (CR 707.2).
func (l *linker) entryCopy(m ir.Amend) func(*Game, *frame, *Traits) {
	need(m.CopyOf != nil || !m.ThisTurn, "changing an event for a time")
	_, itself := m.CopyOf.(ir.Self)
	var temporary *continuous
	if m.ThisTurn {
		temporary = l.continuous(ir.Modify{What: ir.Self{}, Changes: []ir.Change{ir.BecomeCopy{Of: ir.Self{}}}})
	}
	return func(g *Game, f *frame, as *Traits) {
		e := f.event
		earlier := slices.IndexFunc(g.effects, func(x lasting) bool {
			return x.class == modifies && x.layers == layerCopy.bit() && slices.Contains(x.affected, e.after.id)
		})
		switch {
		case temporary != nil:
			saved := g.save(f)
			g.effects = append(g.effects, lasting{
				continuous: temporary, context: &saved, affected: only(e.after.id), until: until{duration: endOfTurn}, stamp: g.tick(),
				edits: []edit{{change: temporary.changes[0], traits: as}},
			})
			g.dirty |= readEffects
		case earlier >= 0:
			g.effects[earlier].edits = []edit{{change: g.effects[earlier].edits[0].change, traits: as}}
			if g.dirty |= readEffects; !itself {
				e.after.base = as
			}
		default:
			e.after.base = as
		}
		if g.preview(e.after); !itself {
			e.contingent = e.contingent.withoutExceptions()
		}
	}
}

// screenBeforePayments settles how the lands that ask about life totals enter, before any life is paid for what enters with
// them.
func (g *Game) screenBeforePayments(b *batch) {
	for i := range b.events {
		e := &b.events[i]
		if e.kind == evMoves && e.to == mtg.Battlefield && !e.screened && e.object.isType(mtg.Land) && e.object.def.uses.reads&readLife != 0 {
			g.screen(b, e)
			b.events[i].screened = true
		}
	}
}

func (g *Game) settleContingent(e *event) {
	g.preview(e.after)
	for c := e.contingent; c != nil; c = c.next {
		if e.after.isType(c.types) {
			e.arrival.addCounters(c.pile.Kind, c.pile.Count)
		}
	}
	e.contingent = nil
}

// screenEntryCounters applies effects to the counters that a permanent is to enter with. That is done beforehand, so that
// neither it nor what enters with it changes them (CR 122.6, 614.12).
func (g *Game) screenEntryCounters(b *batch, e *event) {
	if e.after == nil || len(e.arrival.counters) == 0 || (g.uses.forbids|g.uses.replaces)&evGetsCounters.bit() == 0 {
		return
	}
	g.preview(e.after)
	for i, p := range e.arrival.counters {
		switch shares := sharesOf(e.arrival.counters, p.Kind); {
		case shares == nil:
			put := entryCounters(e.after, p)
			if g.screen(b, &put); put.dropped {
				put.amount = 0
			}
			e.arrival.counters[i].Count = put.amount
		case shares[0] == &e.arrival.counters[i]:
			g.screenShares(b, e.after, shares)
		}
	}
}

// sharing says how an event stands for counters of one kind that several players put on a permanent as it enters
// (CR 122.6a). It is 0 for any other event.
type sharing uint8

const (
	allShares sharing = iota + 1 // for what does not ask who puts them, to which they are put on once
	oneShare                     // for what does
)

// sharesOf lists the piles of a kind, if there are several.
func sharesOf(piles []Pile, kind mtg.Counter) (shares []*Pile) {
	if !slices.ContainsFunc(piles, func(p Pile) bool { return p.by != 0 }) {
		return nil
	}
	for i := range piles {
		if piles[i].Kind == kind {
			shares = append(shares, &piles[i])
		}
	}
	if len(shares) < 2 {
		return nil
	}
	return shares
}

// sharedCounters is the event for all the shares, and then one for each.
func sharedCounters(o *Object, shares []*Pile) []event {
	events := []event{entryCounters(o, Pile{Kind: shares[0].Kind})}
	events[0].sharing = allShares
	for _, p := range shares {
		put := entryCounters(o, *p)
		put.sharing = oneShare
		events[0].amount += put.amount
		events = append(events, put)
	}
	return events
}

// screenShares is screen for counters that several players put on. The effects on the total and those on a share are
// applied in one order (CR 616.1).
func (g *Game) screenShares(b *batch, o *Object, shares []*Pile) {
	slices.SortStableFunc(shares, func(p, q *Pile) int { return int(p.by - q.by) }) // the controller's first
	events := sharedCounters(o, shares)
	whole, parts := &events[0], events[1:]
	for i := range events {
		events[i].applied = g.inherited
	}
	for {
		var candidates []active
		var of []*event
		stopped := whole.dropped || g.impossible(whole)
		whole.amount = 0
		for i := range parts {
			if part := &parts[i]; stopped || part.dropped || g.impossible(part) {
				part.amount = 0
			}
			shares[i].Count = parts[i].amount
			whole.amount += parts[i].amount
		}
		for i := range events {
			if e := &events[i]; e.amount > 0 {
				for _, a := range g.replacementsFor(e, o, nil) {
					candidates, of = append(candidates, a), append(of, e)
				}
			}
		}
		if len(candidates) == 0 {
			return
		}
		a, before := g.chooseReplacement(whole, o, slices.Clone(candidates)), whole.amount
		e := of[slices.IndexFunc(candidates, func(c active) bool { return c.identity() == a.identity() })]
		if g.applyReplacement(b, a, e, o); e != whole {
			continue
		}
		// The first player puts on whatever the effect adds, since it names nobody (CR 122.6a).
		parts[0].amount = whole.amount
		for i := 1; i < len(parts); i++ {
			if !addsAmount(a.continuous) {
				parts[i].amount = parts[i].amount * whole.amount / before
			}
			parts[i].amount = min(parts[i].amount, parts[0].amount)
			parts[0].amount -= parts[i].amount
		}
	}
}

// addEntryCounters adds the events for the counters that an object arrives with.
func (b *batch) addEntryCounters(o *Object, piles []Pile, screened bool) {
	for i, p := range piles {
		switch shares := sharesOf(piles, p.Kind); {
		case shares == nil && p.Count > 0:
			b.add(entryCounters(o, p)).screened = screened
		case shares != nil && shares[0] == &piles[i]:
			for _, e := range sharedCounters(o, shares) {
				if e.amount > 0 {
					b.add(e).screened = screened
				}
			}
		}
	}
}

// addsAmount says whether a replacement effect adds to an event's amount, or takes from it, rather than scaling it.
func addsAmount(c *continuous) bool {
	replace, _ := c.meaning.(ir.Replace)
	amend, _ := replace.Do.(ir.Amend)
	calc, _ := amend.Amount.(ir.Calc)
	return calc.Op == ir.Plus || calc.Op == ir.Minus
}

func entryCounters(o *Object, p Pile) event {
	e := event{kind: evGetsCounters, name: ir.Entering, player: o.controller, object: o, counter: p.Kind, amount: p.Count, byEffect: true}
	if p.by != 0 {
		e.player = Seat(p.by - 1)
	}
	return e
}

// WhyChapter asks at which chapter a Saga with read ahead starts.
const WhyChapter Why = "choose the chapter to start with"

// firstChapter is how many lore counters a Saga enters with (CR 714.3a-b).
func (g *Game) firstChapter(saga *Object) int {
	if !saga.now.HasKeyword(ir.ReadAhead) {
		return 1
	}
	f := g.push(held{}, saga.id, saga.controller)
	defer g.pop()
	return g.ask(g.numberQuestion(WhyChapter, saga.controller, f, 1, int(saga.now.lastChapter)))[0]
}
