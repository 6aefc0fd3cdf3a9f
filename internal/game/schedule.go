package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// schedule is what turns, phases and steps are to come (CR 500.7 to 500.11).
type schedule struct {
	firstTurn int32 // of this game, which may have been restarted
	starters  int8  // how many players began it
	turnOf    Seat  // whose turn was last in the usual order, extra turns aside

	extraTurns []extraTurn // the last is taken first
	turnsAdded int32

	// A phase is its steps. Each list has the next one last.
	extraPhase  mtg.Steps    // the current phase, if an effect added it
	extraPhases []extraPhase // those added after it
	phasesAdded int32
	resumeAt    mtg.Steps   // the last step before them, after which the turn goes on
	extraSteps  []mtg.Steps // those added after the current step
	resumeStep  mtg.Steps   // likewise
	skipping    mtg.Steps   // the steps that are being passed over
}

type extraTurn struct {
	seat   Seat
	number int32
}

type extraPhase struct {
	steps  mtg.Steps
	number int32
}

var inExtraTurn, inExtraPhase any = designation(ir.InExtraTurn), designation(ir.InExtraPhase)

// addPhase adds a phase after this one, and returns its number.
func (g *Game) addPhase(steps mtg.Steps) int {
	g.phasesAdded++
	g.extraPhases = with(g.extraPhases, extraPhase{steps, g.phasesAdded})
	return int(g.phasesAdded)
}

// addTurn gives a player an extra turn after this one, and returns its number.
func (g *Game) addTurn(s Seat) int {
	g.turnsAdded++
	g.extraTurns = with(g.extraTurns, extraTurn{s, g.turnsAdded})
	return int(g.turnsAdded)
}

// designate sets a designation of a player or object.
func (g *Game) designate(o *Object, key any, n int) {
	if o.note(key).n != n {
		o.setNote(note{key: key, n: n})
		g.dirty |= readBoard
	}
}

func (g *Game) beginTurn() {
	if g.turn >= MaxTurns {
		g.giveUp("nobody had won after %d turns", MaxTurns)
	}
	g.players[g.active].master = mastery{} // CR 723.1
	s, afterSkips := g.nextTurn()
	if g.daytime != neitherDayNorNight {
		g.countLastCasts()
	}
	g.turn++
	g.players[s].turns++
	g.active, g.step, g.stage, g.idle = s, mtg.Untap, stepBegins, 0
	g.lastTurn = nil
	if g.uses.lastTurn {
		g.lastTurn = slices.Clone(g.history)
	}
	g.history = g.history[:0]
	for i := range g.players {
		g.players[i].landsPlayed = 0
	}
	g.dropSpentEffects()
	g.changed(readTime | readHistory)
	if g.logging() {
		g.logf("500.1", "%v begins turn %d", s, g.turn)
	}
	p := &g.players[s]
	for ; p.laterTurns > 0; p.laterTurns-- {
		g.addTurn(s)
	}
	if p.nextMaster.since != 0 {
		g.enslave(s, p.nextMaster)
		p.nextMaster = mastery{}
	}
	for _, a := range afterSkips { // CR 614.10b
		g.doAftermath(a)
	}
	g.reclaim()
}

// nextTurn is whose turn comes next (CR 500.7, 614.10), and what is to be done for the turns that are skipped before it.
func (g *Game) nextTurn() (s Seat, afterSkips []aftermath) {
	for s = g.active; ; g.spin() {
		if g.turnsAdded > 0 {
			g.designate(g.player(s), inExtraTurn, 0)
		}
		if n := len(g.extraTurns); n > 0 {
			next := g.extraTurns[n-1]
			s, g.extraTurns = next.seat, g.extraTurns[:n-1]
			g.designate(g.player(s), inExtraTurn, int(next.number))
		} else {
			g.turnOf = (g.turnOf + 1) % Seat(len(g.players))
			s = g.turnOf
		}
		if g.players[s].lost {
			g.expireAtStart(mtg.WholeTurn, s) // CR 800.4k, 800.4m
			continue
		}
		if g.uses.replaces&evPerforms.bit() == 0 {
			return s, afterSkips
		}
		b := g.newBatch()
		e := b.add(event{kind: evPerforms, name: ir.BeginTurn, player: s, amount: 1})
		g.screen(b, e)
		afterSkips = append(afterSkips, b.afterwards...)
		if g.release(b); !e.dropped {
			return s, afterSkips
		}
		if g.logging() {
			g.logf("614.10", "%v skips a turn", s)
		}
	}
}

// turnSkip is the replacement effect of "skip your next turn".
var turnSkip active

func init() {
	turnSkip = ruleReplacement("skip your next turn", ir.Replace{
		Event: ir.Event{Kind: ir.Performs, Name: ir.BeginTurn, Player: amongYou}, Instead: true, Once: true, Do: ir.Seq{},
	})
	turnSkip.commutes = true
}

func (g *Game) skipNextTurn(_ *frame, s Seat) {
	g.effects = append(g.effects, lasting{
		continuous: turnSkip.continuous, until: until{duration: forever}, stamp: g.tick(),
		context: &context{ability: turnSkip.from.ability, self: s.ID(), you: s},
	})
	g.recompute()
}

// skipsCombat says whether the combat phase that is about to begin is skipped, and if so passes over all of it.
func (g *Game) skipsCombat() bool {
	if g.uses.replaces&evPerforms.bit() == 0 || g.players[g.active].lost {
		return false
	}
	if _, ok := g.allowed(event{kind: evPerforms, name: ir.BeginCombat, player: g.active, amount: 1}); ok {
		return false
	}
	if g.skipping = mtg.Combat; g.logging() {
		g.logf("614.10", "%v skips a combat phase", g.active)
	}
	return true
}

// phaseEnds are the last steps of the usual phases.
const phaseEnds = mtg.Draw | mtg.Main1 | mtg.EndCombat | mtg.Main2 | mtg.Cleanup

// nextStep moves on from a step that has ended.
func (g *Game) nextStep() {
	ended := g.step
	g.stage, g.skipping = stepBegins, g.skipping&^ended
	if n := len(g.extraSteps); n > 0 {
		if g.resumeStep == 0 {
			g.resumeStep = ended
		}
		g.step, g.extraSteps = g.extraSteps[n-1], g.extraSteps[:n-1]
		return
	}
	if g.resumeStep != 0 {
		ended, g.resumeStep = g.resumeStep, 0
	}
	phaseOver := ended&phaseEnds != 0 || g.extraPhase != 0 && g.extraPhase&(ended<<1) == 0
	switch n := len(g.extraPhases); {
	case phaseOver && n > 0:
		if g.extraPhase == 0 {
			g.resumeAt = ended
		}
		g.designate(g.player(g.active), inExtraPhase, int(g.extraPhases[n-1].number))
		g.extraPhase, g.extraPhases = g.extraPhases[n-1].steps, g.extraPhases[:n-1]
		g.step = g.extraPhase & -g.extraPhase
		return
	case phaseOver && g.extraPhase != 0:
		ended, g.extraPhase = g.resumeAt, 0
		g.designate(g.player(g.active), inExtraPhase, 0)
	}
	if g.step = ended << 1; ended == mtg.Cleanup {
		g.stage, g.step = turnEnds, ended
	}
}

func (l *linker) addPhases(m ir.AddPhases) effect {
	m.Steps = cmp.Or(m.Steps, mtg.Combat)
	need(slices.Contains([]mtg.Steps{mtg.Combat, mtg.Untap | mtg.Upkeep | mtg.Draw, mtg.Upkeep, mtg.End}, m.Steps), "adding these steps")
	need(!m.AfterStep || !m.Main && m.Steps&(m.Steps-1) == 0, "adding a phase after a step")
	return effect{can: always, do: func(g *Game, f *frame) {
		if m.AfterStep {
			g.extraSteps = with(g.extraSteps, m.Steps)
			return
		}
		if m.Main {
			g.addPhase(mtg.Main2) // CR 505.1a
		}
		g.did(f, nil, g.addPhase(m.Steps), true)
	}}
}

// endTheTurn is CR 724.1.
func (g *Game) endTheTurn(_ *frame, s Seat) {
	if g.logging() {
		g.logf("724.1", "%v ends the turn", s)
	}
	g.cutShort()
	if g.extraPhase != 0 && g.resumeAt != mtg.Cleanup {
		g.step = g.resumeAt
	}
	g.extraPhase, g.extraPhases, g.extraSteps, g.resumeStep = 0, nil, nil, 0
	g.designate(g.player(g.active), inExtraPhase, 0)
	g.skipping = (mtg.Cleanup - 1) &^ (g.step<<1 - 1)
}

// endTheCombatPhase is CR 724.2.
func (g *Game) endTheCombatPhase(_ *frame, s Seat) {
	if g.step&mtg.Combat == 0 {
		return
	}
	if g.logging() {
		g.logf("724.2", "%v ends the combat phase", s)
	}
	g.cutShort()
	g.skipping = mtg.Combat &^ (g.step<<1 - 1)
}

// cutShort clears the stack, and ends the current step and any combat with nobody getting priority.
func (g *Game) cutShort() {
	g.pending = g.pending[:0]
	b := g.newBatch()
	for _, id := range g.ids.join(g.stack()) {
		g.proposeMove(b, g.Object(id), mtg.Exile, g.Object(id).controller)
	}
	g.happen(b)
	g.release(b)
	for g.stateBasedActions() {
		g.spin()
	}
	if step := g.step; step&mtg.Combat != 0 {
		g.step = mtg.EndCombat
		g.expireAtEnd()
		g.endCombat()
		g.step = step
		g.refresh()
	}
	g.stage = stepEnds
}
