package game

import (
	"cmp"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// eventKind is an ir.EventKind as a small number.
type eventKind uint8

const (
	evMoves eventKind = iota + 1
	evCasts
	evCopies
	evPlaysLand
	evActivates
	evBecomesTarget
	evDraws
	evCreates
	evDamages
	evGainsLife
	evLosesLife
	evGetsCounters
	evLosesCounters
	evTaps
	evUntaps
	evTapsForMana
	evAttaches
	evTransforms
	evTurnsFaceUp
	evRegenerates
	evMarks
	evAttacks
	evBlocks
	evGetsBlocked
	evGoesUnblocked
	evStepBegins
	evSearches
	evShuffles
	evWinsFlip
	evLosesFlip
	evRolls
	evWinsGame
	evLosesGame
	evPerforms
	evCommitsCrime
	evExpends
	evIsToDraw
	evAddsMana
)

var eventKinds = [...]ir.EventKind{
	"", ir.Moves, ir.Casts, ir.Copies, ir.PlaysLand, ir.Activates, ir.BecomesTarget, ir.Draws, ir.Creates, ir.Damages,
	ir.GainsLife, ir.LosesLife, ir.GetsCounters, ir.LosesCounters, ir.Taps, ir.Untaps, ir.TapsForMana, ir.Attaches,
	ir.Transforms, ir.TurnsFaceUp, ir.Regenerates, ir.Marks, ir.Attacks, ir.Blocks, ir.GetsBlocked, ir.GoesUnblocked,
	ir.StepBegins, ir.Searches, ir.Shuffles, ir.WinsFlip, ir.LosesFlip, ir.Rolls, ir.WinsGame, ir.LosesGame, ir.Performs,
	ir.CommitsCrime, ir.Expends, ir.IsToDraw, ir.AddsMana,
}

type eventMask uint64

func (k eventKind) bit() eventMask { return 1 << k }

func maskOf(kinds ...eventKind) (mask eventMask) {
	for _, k := range kinds {
		mask |= k.bit()
	}
	return mask
}

// announced are the events that triggers and history get to see.
var announced = ^maskOf(evRegenerates, evWinsGame, evIsToDraw)

// event is something that is about to happen, or has. Its parties are as ir.EventKind says.
type event struct {
	object, other *Object
	after         *Object // of a move: the new object
	within        *batch  // while a replacement effect changes it
	contingent    *contingent
	applied       []applied
	name          string
	verb          ir.Verb
	amount        int
	arrival       arrival

	excess   int32 // of damage; of expending, the part of the amount that has just been spent
	recorded int32 // its place in the history, from 1
	earlier  int32 // how long the history was before its batch
	combats  int32 // with during, when it was recorded
	during   mtg.Steps
	step     mtg.Steps
	counter  mtg.Counter
	kind     eventKind
	player   Seat
	from, to mtg.Zones
	mana     mtg.ManaTypes
	sharing  sharing
	combat   bool
	byEffect bool
	apart    bool // it is one of a series, and not simultaneous with the rest of its batch
	screened bool // replacement effects were applied to it beforehand
	dropped  bool // it was forbidden, or replaced by something else
	replaced bool
}

// batch is events that happen at the same time.
type batch struct {
	along      []func() // changes that are no events, made along with these
	shifted    []ID     // the cards that those move within libraries
	events     []event
	afterwards []aftermath
	diverted   []event // parts of its damage that were redirected, and are yet to be screened
	waiting    []pause // its damage that has come to a shield
	spent      []int32 // the effects for "the next time" that it has used up
	lots       []lot   // the tokens whose creation is being replaced
	again      bool    // the effect being applied has been applied to another part of the same event

	byTopic map[*Object][]ID // the places of its first events, if it is long
	sorted  int              // how many those are
}

func (g *Game) newBatch() *batch {
	n := len(g.batches)
	if n == 0 {
		g.made = append(g.made, &batch{})
		return g.made[len(g.made)-1]
	}
	b := g.batches[n-1]
	g.batches = g.batches[:n-1]
	b.events, b.afterwards, b.diverted, b.spent, b.byTopic = b.events[:0], nil, nil, nil, nil
	b.along, b.shifted = nil, nil
	return b
}

func (g *Game) release(b *batch) { g.batches = append(g.batches, b) }

// add returns a pointer that is good until the next add.
func (b *batch) add(e event) *event {
	b.events = append(b.events, e)
	return &b.events[len(b.events)-1]
}

// happen is the one path for events: prohibitions and replacement effects, then the change itself, then triggers.
// Afterwards the events say what really happened.
func (g *Game) happen(b *batch) {
	if g.meeting != nil && g.meet(b) {
		return
	}
	if g.contested != nil {
		g.settleContest(b)
	}
	if len(b.events) > 1 && b.events[0].combat { // even if no card cares, or the log would tell whether one does
		b.deathtouchFirst()
	}
	redirectable := g.events[replaces]&evDamages.bit() != 0 && len(b.events) > 1 && b.events[0].kind == evDamages
	if redirectable {
		g.screenShielded(b)
	}
	if len(b.events) > 1 && g.uses.reads&readLife != 0 {
		g.screenBeforePayments(b)
	}
	if len(b.events) > 1 && b.events[0].kind == evMoves && g.uses.replaces&evMoves.bit() != 0 {
		g.screenInTurnOrder(b)
	}
	for i := 0; i < len(b.events); i++ {
		if e := &b.events[i]; !e.screened {
			g.screen(b, e)
		}
		if b.diverted != nil {
			b.events, b.diverted, redirectable = append(b.events, b.diverted...), nil, true
		}
	}
	if redirectable {
		b.joinDamage()
	}
	for _, stamp := range b.spent {
		g.endEffect(stamp)
	}
	g.commit(b)
	g.exileAbandoned()
}

// screenInTurnOrder screens simultaneous moves player by player, so that the active player's choices about them are
// made first (CR 101.4, 616.1).
func (g *Game) screenInTurnOrder(b *batch) {
	for s := range g.inTurnOrder {
		for i := range b.events {
			if e := &b.events[i]; e.kind == evMoves && !e.screened && e.affectedPlayer() == s {
				g.screen(b, e)
				b.events[i].screened = true
			}
		}
	}
}

// affectedPlayer is who controls the object of a move, or is to if it enters.
func (e *event) affectedPlayer() Seat {
	if e.to == mtg.Battlefield {
		return e.arrival.controller
	}
	return e.object.controller
}

// happenOne is happen for a single event. It returns the amount, or -1 if the event did not happen.
func (g *Game) happenOne(e event) int {
	b := g.newBatch()
	b.add(e)
	g.happen(b)
	amount := b.events[0].amount
	if b.events[0].dropped {
		amount = -1
	}
	g.release(b)
	return amount
}

// allowed screens an event that the caller carries out itself. It returns the amount, which may have been changed.
func (g *Game) allowed(e event) (amount int, ok bool) {
	if (g.uses.forbids|g.uses.replaces)&e.kind.bit() == 0 {
		return e.amount, true
	}
	b := g.newBatch()
	screened := b.add(e)
	g.screen(b, screened)
	g.release(b)
	return screened.amount, !screened.dropped
}

// noticed says whether any card in the game cares that such an event has happened.
func (g *Game) noticed(kind eventKind) bool {
	return (g.uses.triggers|g.uses.remembers)&kind.bit() != 0
}

// announce tells triggers and history of an event that the caller has carried out.
func (g *Game) announce(e event) {
	if g.noticed(e.kind) {
		b := g.newBatch()
		b.add(e)
		g.commit(b)
		g.release(b)
	}
	switch e.kind {
	case evCasts:
		g.announceExpense(e.player, e.object)
		g.announceCrime(e.object)
	case evActivates:
		g.announceCrime(e.other)
	default:
	}
}

func (g *Game) commit(b *batch) {
	if len(b.events) == 0 && b.along != nil {
		g.carryOut(b)
	}
	if len(b.events) == 0 || g.meeting != nil && g.postpone(b) {
		return
	}
	if g.work += int32(len(b.events)); g.work > maxWork {
		g.giveUp("one spell or ability did more than %d things", maxWork)
	}
	fired, earlier, entrants := len(g.fired), int32(len(g.history)), 0
	for i := range b.events {
		e := &b.events[i]
		if e.kind == evMoves && !e.dropped && e.from != 0 && e.object.is(gone) {
			g.drop(e) // a replacement effect has moved it meanwhile
		}
		if e.enters() {
			entrants++
		}
		if e.dropped || !g.noticed(e.kind) {
			continue
		}
		if g.uses.remembers&e.kind.bit() != 0 {
			e.earlier = earlier
			g.recordEvent(e)
		}
		if e.kind == evMoves {
			g.notice(e, true, fired)
		}
	}
	if entrants > 1 {
		g.orderTimestamps(b)
	}
	if g.uses.reads&readAttachments != 0 {
		g.noteAttachments(b)
	}
	if g.carryOut(b); g.uses.reads&readGraveyardOrder != 0 {
		g.arrangeGraveyards(b)
	}
	if g.uses.ascends { // CR 702.131d
		g.ascend()
	}
	for i := range b.events {
		if e := &b.events[i]; !e.dropped && g.noticed(e.kind) {
			if e.recorded > 0 && e.after != nil {
				g.history[e.recorded-1].after = g.freeze(e.after)
				g.dirty |= readHistory
			} else if e.recorded > 0 && e.kind == evDamages {
				g.history[e.recorded-1].excess = e.excess
			}
			g.notice(e, false, fired)
			g.noticeParts(e, fired)
		}
	}
	if g.dirty != 0 {
		g.refresh()
	}
	g.keepStandingRules()
	if len(g.fired) > fired {
		g.triggerFired(fired)
	}
	if b.afterwards != nil {
		g.doAftermaths(b)
	}
	if len(g.returning) > 0 {
		g.returnExiled()
	}
}

func (g *Game) doAftermaths(b *batch) {
	if placed := g.keepPlaces(b); placed != nil {
		f := g.push(held{}, 0, g.active)
		f.placed = placed
		defer func() { f.placed = nil; g.pop() }()
	}
	for _, a := range b.afterwards {
		g.doAftermath(a)
	}
}

// carryOut changes the state as the events say. What follows from them at once, such as the results of damage and the
// counters that a permanent enters with, is a batch of its own.
func (g *Game) carryOut(b *batch) {
	var (
		results *batch
		world   *Object
	)
	strays := len(g.strays)
	for i := range b.events {
		e := &b.events[i]
		if e.dropped {
			continue
		}
		if results == nil && (e.kind == evDamages || e.arrival.counters != nil || e.arrival.host != 0) {
			results = g.newBatch()
		}
		switch e.kind {
		case evMoves:
			if g.carryOutMove(e, results); e.to == mtg.Battlefield && e.after.isType(mtg.World) {
				world = cmp.Or(world, e.after)
				e.after.stamp = world.stamp // those that enter together are tied (CR 704.5k)
			}
		case evDamages:
			g.carryOutDamage(e, results)
		case evGainsLife:
			g.changeLife(e.player, e.amount)
		case evLosesLife:
			g.changeLife(e.player, -e.amount)
		case evGetsCounters:
			if e.sharing != oneShare {
				g.addCounters(e.object, e.counter, e.amount)
			}
		case evLosesCounters:
			g.addCounters(e.object, e.counter, -e.amount)
		case evTaps:
			e.object.flags |= tapped
			g.noteStretch(e.object, staysTapped, false, true)
			g.dirty |= readStatus
		case evUntaps:
			e.object.flags &^= tapped
			g.noteStretch(e.object, staysTapped, true, false)
			g.dirty |= readStatus
		default: // the caller has done it
		}
	}
	if len(g.strays) > strays {
		g.dying, g.strays = g.ids.join(g.dying, g.strays[strays:]...), g.strays[:strays]
	}
	for _, change := range b.along {
		change()
	}
	if g.dirty != 0 {
		g.refresh()
	}
	if results != nil {
		g.happen(results)
		g.release(results)
	}
}

func (g *Game) drop(e *event) {
	e.dropped = true
	g.abandonEntry(e)
}

func (g *Game) changeLife(s Seat, by int) {
	p := &g.players[s]
	p.life = g.bounded(p.life + by)
	g.dirty |= readLife
	switch {
	case !g.logging():
	case by > 0:
		g.logf("119.3", "%v gains %d life (now %d)", s, by, p.life)
	case by < 0:
		g.logf("119.3", "%v loses %d life (now %d)", s, -by, p.life)
	}
}
