package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// keywordAction is a linked ir.Action.
type keywordAction struct {
	ir.Action
	by, objects ref
	amount      amount
	inner       effect
	steps       []effect // of Do, if several can keep step through it
	stored      []ir.Slot
	move        *ir.Move // Do, if that is one move
}

// performedInTurn are the actions that several permanents take one after another (CR 701.44d, 701.50c).
var performedInTurn = []string{"explore", "connive"}

// voidAtZero are the actions that are no event with a number of 0 (CR 701.22b, 701.25c, 701.50e, 701.63b). Milling is
// an event only as cards move.
var voidAtZero = []string{"scry", "surveil", "mill", "connive", "endure"}

func (l *linker) action(m ir.Action) effect {
	need(m.Name != "", "a keyword action with no name")
	a := &keywordAction{
		Action: m, by: l.ref(m.By), objects: l.optionalRef(m.Object), amount: l.optionalAmount(m.Amount), inner: l.effect(m.Do),
	}
	if move, ok := m.Do.(ir.Move); ok {
		a.move = &move
	}
	if steps := stepsOf(m.Do); orderShows(m.Do) && canKeepStep(m.Do) {
		if a.steps, a.stored = []effect{a.inner}, storedIn(m.Do); len(steps) > 1 {
			a.steps = linkEach(steps, l.effect)
		}
	}
	return effect{do: a.do, can: func(g *Game, f *frame) bool {
		return a.objects != nil || g.everyActor(f, a.by, func(Seat) bool {
			e := a.proposed(g, f, nil)
			f.set(m.Slot, value{n: e.amount, done: true})
			return !g.forbidden(&e) && a.inner.can(g, f)
		})
	}}
}

// checkAction refuses an action that several would have to do at once, and cannot. plural is the slots of targets that
// may be several.
func checkAction(m ir.Action, plural uint64) {
	many := func(r ir.Ref) bool {
		bound, _ := r.(ir.Bound)
		return several(r) || plural&slotSet(bound.Slot) != 0
	}
	if !many(m.By) && !many(m.Object) || slices.Contains(performedInTurn, m.Name) {
		return
	}
	need(canKeepStep(m.Do), "several doing this keyword action at once")
}

// orderShows says whether doing an effect several times over differs from doing it all at once (CR 608.2f). Cards are
// drawn one at a time anyway (CR 121.2), and rearranging a library is no event.
func orderShows(m ir.Effect) (shows bool) {
	ir.Walk(m, func(node any) bool {
		switch n := node.(type) {
		case ir.Later, ir.Apply:
			return false
		case ir.Move:
			shows = shows || n.To.Zone != mtg.Library
		case ir.Create, ir.Deal, ir.Fight, ir.Tap, ir.PutCounters, ir.RemoveCounters, ir.MoveCounters, ir.ChangeLife, ir.Attach:
			shows = true
		case ir.Alter:
			shows = shows || n.How == ir.Transform || n.How == ir.TurnFaceUp
		}
		return true
	})
	return shows
}

func (a *keywordAction) proposed(g *Game, f *frame, o *Object) event {
	e := event{kind: evPerforms, name: a.Name, player: f.actor, object: o, amount: 1}
	if a.amount != nil {
		e.amount = max(a.amount(g, f), 0)
	}
	return e
}

func (a *keywordAction) do(g *Game, f *frame) {
	if a.objects == nil {
		a.perform(g, f, []ID{0})
		return
	}
	ids := a.objects(g, f)
	inLibrary := func(id ID) bool { return g.look(f, id).zone == mtg.Library } // CR 701.40e
	if !slices.ContainsFunc(ids, inLibrary) && !slices.Contains(performedInTurn, a.Name) {
		a.perform(g, f, ids)
		return
	}
	for len(ids) > 0 {
		next := ids[0]
		if slices.Contains(performedInTurn, a.Name) {
			next = g.nextPerformer(f, ids)
		}
		a.perform(g, f, only(next))
		ids = g.where(ids, func(o *Object) bool { return o.id != next })
	}
}

// WhyPerformer asks which of several permanents explores or connives next.
const WhyPerformer Why = "choose which does it next"

// nextPerformer is the choice of the first player in turn order who controls any of them (CR 701.44d, 701.50c).
func (g *Game) nextPerformer(f *frame, ids []ID) ID {
	for s := range g.inTurnOrder {
		switch theirs := g.where(ids, func(o *Object) bool { return g.look(f, o.id).controller == s }); len(theirs) {
		case 0:
		case 1:
			return theirs[0]
		default:
			return g.pickObject(WhyPerformer, s, f, theirs).id
		}
	}
	return ids[0]
}

// perform has each player do the action with each of the objects, all at once. An object of 0 is none.
func (a *keywordAction) perform(g *Game, f *frame, ids []ID) {
	var buffer [2]performance
	allowed := buffer[:0]
	performed := g.newBatch()
	for _, id := range ids {
		if id != 0 {
			f.hold(a.Slot, id)
		}
		g.eachActor(f, a.by, func(s Seat) {
			var o *Object
			if id != 0 {
				o = g.look(f, id)
			}
			e := a.proposed(g, f, o)
			n, ok := g.allowed(e)
			if !ok {
				g.did(f, nil, 0, false)
				return
			}
			if g.logging() {
				g.logAction(s, a, o, n)
			}
			allowed = append(allowed, performance{s, id, n})
			if e.amount = n; g.noticed(evPerforms) && (n > 0 || !slices.Contains(voidAtZero, a.Name)) {
				if a.Name == "explore" {
					e.other = g.explored(s)
				}
				performed.add(e)
			}
		})
	}
	action, actor := f.action, f.actor
	f.action = a.Name
	done := f.out.done
	a.carryOut(g, f, allowed)
	if _, steps := a.Do.(ir.Seq); steps { // it has been done even if some of its steps did nothing (CR 701.25d)
		f.out.done = done
	}
	f.action, f.actor = action, actor
	g.commit(performed)
	g.release(performed)
}

// performance is one player's part in a keyword action, after replacement effects.
type performance struct {
	player Seat
	object ID
	amount int
}

func (a *keywordAction) carryOut(g *Game, f *frame, parts []performance) {
	held := func(p performance) value { return value{ids: onlyIfAny(p.object), n: p.amount, done: true} }
	if len(parts) < 2 || a.steps == nil {
		for _, p := range parts {
			f.actor = p.player
			f.set(a.Slot, held(p))
			a.inner.do(g, f)
		}
		return
	}
	lanes := linkEach(parts, func(p performance) lane {
		f.actor = p.player
		return newLane(f, a.stored, a.Slot, held(p))
	})
	g.keepStep(f, lanes, a.steps, 0)
	g.sumUp(f, a.stored, lanes)
}
