package game

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// snapshotEvery is how many answers are recorded before a new snapshot is taken. It bounds the cost of a replay.
const snapshotEvery = 96

// replay is a snapshot from the top loop, and the answers given since. Together they are the position, wherever in the
// rules the game has got to.
type replay struct {
	snapshot state
	recorded []int    // each answer's length, then its picks
	names    []string // the answers to Name questions, which recorded indexes
	cursor   int      // the first entry of recorded that has not been played
	count    int32    // state.answers at the snapshot

	running bool
	midway  bool // the state is not at the top loop, so it cannot be run as it is
	stop    bool
	muted   bool // the game is on its way back to the open question
	rewinds int
}

func (r *replay) reset() {
	r.recorded, r.names, r.cursor = r.recorded[:0], r.names[:0], 0
	r.running, r.midway, r.rewinds = false, false, 0
}

func (r *replay) replaying() bool { return r.cursor < len(r.recorded) }

func (r *replay) record(picks ...int) {
	r.recorded = append(append(r.recorded, len(picks)), picks...)
	r.cursor = len(r.recorded)
}

func (r *replay) nextRecorded() []int {
	start := r.cursor + 1
	r.cursor = start + r.recorded[r.cursor]
	return r.recorded[start:r.cursor]
}

// unwind is the panic that leaves the rules, however deep, for Run.
type unwind uint8

const (
	toStop unwind = iota
	toRewind
)

// Run plays until the game ends, the agent answers with Stop, or StepEnded asks to stop.
func (g *Game) Run(agent Agent) Result {
	g.agent, g.running, g.stop = agent, true, false
	defer func() { g.agent, g.running = nil, false }()
	if g.muted = g.midway; !g.midway {
		g.takeSnapshot()
	}
	for g.result.Outcome == Playing && !g.stop {
		g.runLoop()
	}
	return g.result
}

func (g *Game) runLoop() {
	defer func() {
		switch r := recover(); r {
		case nil:
		case toStop:
			g.stop = true
		case toRewind:
		default:
			panic(r)
		}
	}()
	if g.midway {
		g.copyFrom(&g.snapshot)
		g.cursor = 0
		g.scratch.reset()
		g.reindex()
	}
	for g.result.Outcome == Playing && !g.stop {
		if (g.answers-g.count > snapshotEvery || g.OftenCloned) && !g.replaying() {
			g.takeSnapshot()
		}
		g.midway = true
		g.advance()
		g.midway = false
	}
}

func (g *Game) takeSnapshot() {
	g.snapshot.copyFrom(&g.state)
	g.recorded, g.names, g.cursor, g.count = g.recorded[:0], g.names[:0], 0, g.answers
}

// end ends the game at once.
func (g *Game) end(result Result) {
	g.result, g.midway = result, false
	if g.logging() {
		if result.Outcome == Won {
			g.logf("104.2", "%v wins the game", result.Winner)
		} else {
			g.logf("104.4", "the game ends with no winner: %v", result.Reason)
		}
	}
	panic(toStop)
}

// giveUp stops a game that has outgrown a limit. What says to a player what happened, with %d for the limit.
func (g *Game) giveUp(what string, limit int) {
	g.end(Result{Outcome: Unfinished, Winner: NoSeat, Reason: fmt.Sprintf("play was stopped because "+what, limit)})
}

// bounded passes a number on, unless it has outgrown MaxNumber.
func (g *Game) bounded(n int) int {
	if n > MaxNumber || n < -MaxNumber {
		g.giveUp("a number grew beyond %d", MaxNumber)
	}
	return n
}

// The marks that attempt leaves among the recorded answers.
const (
	attemptStands = iota
	attemptFailed
)

// attempt begins a cast or activation. It returns false if this is a replay of one that failed, which must then be left
// out. Otherwise the caller either finishes, or passes the mark to rewind.
func (g *Game) attempt() (mark int, ok bool) {
	g.attempts++
	mark = g.cursor
	if g.replaying() {
		if ok = g.nextRecorded()[0] == attemptStands; !ok {
			g.takeRedeals()
		}
		return mark, ok
	}
	g.record(attemptStands)
	return mark, true
}

// rewind reverses an illegal action (CR 733.1) by playing the game again up to it. It does not return.
func (g *Game) rewind(mark int) {
	if g.logging() {
		g.logf("733.1", "that cannot be completed, and is reversed")
	}
	g.rewinds++
	conceded, redeals := g.concessionsSince(mark), g.redealsSince(mark)
	g.recorded = g.recorded[:mark]
	g.record(attemptFailed)
	if g.recorded = append(g.recorded, redeals...); conceded != nil {
		g.record(conceded...)
	}
	panic(toRewind)
}

// Clone copies the game, at any question or between runs. If into is not nil its memory is used again. Running the copy
// asks the open question again.
func (g *Game) Clone(into *Game) *Game {
	if into == nil {
		into = &Game{}
	}
	into.cfg, into.Log, into.StepEnded = g.cfg, nil, nil
	into.Observer, into.Paused, into.OftenCloned = nil, nil, false
	into.copyFrom(&g.state)
	into.replay.reset()
	into.rewinds = g.rewinds
	if g.midway {
		into.snapshot.copyFrom(&g.snapshot)
		copyInto(&into.recorded, g.recorded)
		copyInto(&into.names, g.names)
		into.midway, into.cursor, into.count = true, len(g.recorded), g.count
	}
	into.scratch.reset()
	into.recycle()
	if !g.lent.Load() {
		g.lent.Store(true)
	}
	into.reindex()
	return into
}

// Fingerprint is a hash of the game so far: its questions, its answers and where it has got to.
func (g *Game) Fingerprint() uint64 {
	return mix(mix(mix(g.trace, uint64(g.turn)), uint64(g.result.Winner)), g.positionHash())
}

// Position is a hash of the position at an open question, whatever led to it. It depends on hidden cards.
func (g *Game) Position(q *Question) uint64 {
	hash := mix(g.positionHash(), uint64(g.step)<<32^uint64(q.Kind)<<24^uint64(g.players[q.Seat].landsPlayed)<<16^uint64(len(g.effects)))
	if q.Kind != Priority && q.Kind != Attackers && q.Kind != Blockers { // what is half done is not in the state
		return mix(hash, g.trace)
	}
	for i, n := range g.Pool(q.Seat) {
		hash = mix(hash, uint64(i)<<32^uint64(n))
	}
	for _, id := range g.stack() {
		for _, target := range g.StackItem(id).Targets {
			hash = mix(hash, uint64(target))
		}
	}
	for _, b := range g.blocks {
		hash = mix(hash, uint64(b.blocker)<<32^uint64(b.attacker))
	}
	return hash
}

// positionHash is a hash of the players and objects, whatever their rows.
func (g *Game) positionHash() (hash uint64) {
	for s, p := range g.players {
		hash = mix(hash, uint64(p.life)<<16^uint64(g.player(Seat(s)).allCounters()))
	}
	for _, zone := range g.zones {
		for _, id := range zone {
			o := g.Object(id)
			hash = mix(hash, uint64(o.card)<<32^uint64(o.now.Power)<<16^uint64(o.now.Toughness)<<8^uint64(o.controller))
			if o.zone == mtg.Battlefield {
				hash = mix(hash, uint64(o.damage)<<32^uint64(o.allCounters())<<16^uint64(o.flags&tapped))
			}
		}
		hash = mix(hash, uint64(len(zone)))
	}
	return hash
}
