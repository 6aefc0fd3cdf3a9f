package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// value is what a slot holds.
type value struct {
	ids    []ID
	n      int
	name   *Traits // a chosen card name
	excess int32
	done   bool
	chosen bool // n or name is a chosen value
}

// context is what gives an ability's words their meaning: whose it is, and what it remembers. A stored one is immutable.
type context struct {
	ability *ability
	grant   *grant
	slots   []value
	moved   []ID // objects that this ability may follow to their next zone (CR 400.7e, 400.7j)
	x       int
	self    ID
	stamp   int32 // when it was put on the stack or created
	copied  int32 // see noteCopy
	you     Seat
}

// frame is a context at work.
type frame struct {
	context
	actor        Seat
	binding      bool          // some Bind wants the outcome
	out          value         // the outcome so far
	aims         []aim         // of the spell or ability that is resolving
	repeats      int           // how many more times than once a cost would have to be paid
	coming       int           // how many more cards a cost will have to pick from, by the time that it is paid
	made         mtg.ManaTypes // what a mana ability has added
	madeN        int
	payment      bool     // a part of a cost is being tried or paid
	unpaid       seats    // those who set out to pay mana and fell short
	hypothetical bool     // it only asks what the ability would do
	recipient    ID       // whose share of something divided is being worked out
	action       string   // the keyword action under way
	costOf       *ability // the one that asks for the cost being paid, if not the frame's own
	found        []ID     // the cards that its searches have found
	placed       []ID     // not nil while it makes several moves at once: the cards that those move within libraries
	process      process

	event  *event // the one being replaced, or that triggered a mana ability
	source active // the effect that the frame is for, while it is visited or replaces an event
}

// push takes a frame for an ability of an object. Frames are popped in the reverse order.
func (g *Game) push(h held, self ID, you Seat) *frame {
	if g.depth == len(g.frames) {
		if g.depth > maxDepth {
			g.end(Result{Outcome: Drawn, Winner: NoSeat, Reason: Loop})
		}
		g.frames = append(g.frames, &frame{})
	}
	f := g.frames[g.depth]
	g.depth++
	slots := f.slots[:0]
	*f = frame{}
	f.ability, f.grant, f.slots, f.self, f.you, f.actor = h.ability, h.grant, slots, self, you, you
	return f
}

// maxDepth is how deep abilities may call on each other.
const maxDepth = 1000

// pushOwn takes a frame for a static or triggered ability of o.
func (g *Game) pushOwn(h held, o *Object) *frame {
	f := g.push(h, o.id, o.controller)
	if o.spell != nil {
		f.x = o.spell.x // CR 107.3m
	}
	return f
}

// resume takes a frame that carries on from a stored context.
func (g *Game) resume(c *context) *frame {
	f := g.push(held{}, c.self, c.you)
	slots := append(f.slots, c.slots...)
	f.context = *c
	f.slots = slots
	return f
}

func (g *Game) pop() { g.depth-- }

// save stores the frame's context.
func (g *Game) save(f *frame) context {
	c := f.context
	c.slots = nil
	if len(f.slots) > 0 {
		c.slots = g.values.join(f.slots)
	}
	return c
}

func (c *context) get(s ir.Slot) value {
	if int(s) > len(c.slots) {
		return value{}
	}
	return c.slots[s-1]
}

// set fills a slot; slot 0 is nowhere.
func (f *frame) set(s ir.Slot, v value) {
	if s == 0 {
		return
	}
	for int(s) > len(f.slots) {
		f.slots = append(f.slots, value{})
	}
	f.slots[s-1] = v
}

func (f *frame) hold(s ir.Slot, id ID) { f.set(s, value{ids: only(id), done: true}) }

// did adds to the outcome of the effect under way.
func (g *Game) did(f *frame, ids []ID, n int, done bool) {
	if f.binding {
		f.out.ids = g.concat(f.out.ids, ids)
		f.out.n += n
		f.out.done = f.out.done && done
	}
}

// didAll is did for a whole outcome.
func (g *Game) didAll(f *frame, v value) {
	g.did(f, v.ids, v.n, v.done)
	f.out.excess += v.excess
}

func (f *frame) clear(slots []ir.Slot) {
	for _, s := range slots {
		f.set(s, value{})
	}
}

// latest follows an object through the moves that this ability knows of. The result may itself be gone.
func (g *Game) latest(f *frame, id ID) *Object {
	o := g.Object(id)
	for o.next != 0 && slices.Contains(f.moved, o.id) {
		o = g.Object(o.next)
	}
	return o
}

// look is the object that a question about id is put to. A permanent or spell that this ability has moved away answers
// as it last was (CR 608.2h); any other card answers from where it went.
func (g *Game) look(f *frame, id ID) *Object {
	o := g.Object(id)
	if o.next == 0 {
		return o
	}
	last := g.latest(f, id)
	if o.zone&(mtg.Battlefield|mtg.Stack) != 0 && last.zone != mtg.Battlefield {
		return o
	}
	return last
}

// lastSeen is look, but a card that this ability has moved from a graveyard to a hidden zone answers as it last was
// there (CR 608.2h).
func (g *Game) lastSeen(f *frame, id ID) *Object {
	last := g.look(f, id)
	if last.zone&mtg.HiddenZones == 0 {
		return last
	}
	for _, moved := range slices.Backward(f.moved) {
		if o := g.Object(moved); o.zone == mtg.Graveyard && g.latest(f, moved) == last {
			return o
		}
	}
	return last
}

// lookIn is look, but prefers where the card went if that is one of the zones asked about.
func (g *Game) lookIn(f *frame, id ID, zones mtg.Zones) *Object {
	if last := g.latest(f, id); last.zone&zones != 0 {
		return last
	}
	return g.look(f, id)
}

// find is the object that an action on id affects, or nil if it is out of reach.
func (g *Game) find(f *frame, id ID) *Object {
	if o := g.latest(f, id); o.present() && (g.meeting == nil || !g.meeting.claims(o)) {
		return o
	}
	return nil
}

// same says whether o is the object id, or what this ability knows it to have become.
func (g *Game) same(f *frame, id ID, o *Object) bool {
	for id != o.id {
		old := g.Object(id)
		if old.next == 0 || !slices.Contains(f.moved, id) {
			return false
		}
		id = old.next
	}
	return true
}

// seatsOf is the players among ids who are still in the game.
func (g *Game) seatsOf(ids []ID) seats {
	var set seats
	for _, id := range ids {
		if o := g.Object(id); o.flags&(isPlayer|gone) == isPlayer {
			set |= o.owner.bit()
		}
	}
	return set
}

// seatOf is the first such player, or NoSeat.
func (g *Game) seatOf(ids []ID) Seat {
	for _, id := range ids {
		if o := g.Object(id); o.flags&(isPlayer|gone) == isPlayer {
			return o.owner
		}
	}
	return NoSeat
}

// eachActor has each of the players do something, as Actor and in turn order. With nobody to do it, it has not been done
// (CR 608.2b, 800.4f).
func (g *Game) eachActor(f *frame, by ref, do func(Seat)) {
	set := g.seatsOf(by(g, f))
	if set == 0 {
		g.did(f, nil, 0, false)
	}
	g.asActors(f, set, do)
}

func (g *Game) asActors(f *frame, set seats, do func(Seat)) {
	outer := f.actor
	for s := g.active; set != 0; s++ {
		if int(s) == len(g.players) {
			s = 0
		}
		if set&s.bit() != 0 && !g.players[s].lost {
			f.actor = s
			do(s)
		}
		set &^= s.bit()
	}
	f.actor = outer
}

// everyActor says whether there are such players and ok holds with each as Actor.
func (g *Game) everyActor(f *frame, by ref, ok func(Seat) bool) bool {
	all, some := true, false
	g.asActors(f, g.seatsOf(by(g, f)), func(s Seat) { all, some = all && ok(s), true })
	return all && some
}

// madeBy is the key of the note that holds the object that made an emblem, whose linked abilities the emblem mentions.
type madeBy struct{}
