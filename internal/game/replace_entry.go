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
	// Counters of one kind are put on once, whoever puts them, so "that many plus one" adds to one player's pile only.
	var added map[mtg.Counter][]applied
	for i, p := range e.arrival.counters {
		put := entryCounters(e.after, p)
		put.applied = added[p.Kind]
		if g.screen(b, &put); put.dropped {
			put.amount = 0
		}
		if slices.ContainsFunc(e.arrival.counters[i+1:], func(later Pile) bool { return later.Kind == p.Kind }) {
			if added == nil {
				added = map[mtg.Counter][]applied{}
			}
			added[p.Kind] = slices.DeleteFunc(slices.Clone(put.applied), func(a applied) bool { return !addsAmount(a.effect) })
		}
		e.arrival.counters[i].Count = put.amount
	}
}

// addsAmount says whether a replacement effect adds to an event's amount, or takes from it, rather than scaling it.
func addsAmount(c *continuous) bool {
	if c == nil {
		return false
	}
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
