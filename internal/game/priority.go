package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// listing is a player's legal actions, kept until something changes.
type listing struct {
	version uint32
	actions []Action
}

// refusal is an action that was rewound, and is not offered again until something changes.
type refusal struct {
	version uint32
	action  actionKey
}

type actionKey struct {
	object      ID
	face        uint8
	ability     *ability
	permit, alt *continuous
	form        *way
}

func (a *Action) key() actionKey {
	return actionKey{a.Object, a.face, a.ability.ability, a.permit.continuous, a.alt.continuous, a.form}
}

func (g *Game) timingFor(s Seat) timing {
	if s == g.active && g.step&mtg.MainPhases != 0 && len(g.stack()) == 0 {
		return sorceryTime
	}
	return instantTime
}

// Legal lists what a player could do if they had priority now; the first action is to pass. The caller must not change
// or keep the slice.
func (g *Game) Legal(s Seat) []Action {
	for int(s) >= len(g.listings) {
		g.listings = append(g.listings, [2]listing{})
	}
	when := g.timingFor(s)
	cached := &g.listings[s][when]
	if cached.version != g.version || g.cfg.NoCaches {
		cached.actions, cached.version = g.list(cached.actions[:0], s, when), g.version
	}
	return cached.actions
}

var byTheRules active

func (g *Game) list(list []Action, s Seat, when timing) []Action {
	list = append(list, Action{Kind: Pass})
	if !g.splitSecond() {
		for _, id := range g.Zone(mtg.Hand, s) {
			if o := g.Object(id); when != instantTime || g.mayHaveFlash(o) {
				list = g.appendPlays(list, s, o, &byTheRules, when)
			}
		}
		for _, id := range g.Zone(mtg.Command, s) {
			if o := g.Object(id); o.is(isCommander) && o.owner == s {
				list = g.appendPlays(list, s, o, &byTheRules, when)
			}
		}
		list = g.appendPermitted(list, s, when)
	}
	zones := g.uses.activatesIn&^mtg.Library | mtg.Battlefield
	manual := g.manual(s)
	if manual {
		zones |= g.uses.makesManaIn &^ mtg.Library
	}
	for ; zones != 0; zones &= zones - 1 {
		for _, id := range g.Zone(zones&-zones, s) {
			if o := g.Object(id); o.now.activatesIn&o.zone != 0 || o.is(faceDown) || manual {
				list = g.appendActivations(list, s, o, when)
			}
		}
	}
	if len(g.refused) > 0 && g.refused[0].version == g.version {
		list = slices.DeleteFunc(list, func(a Action) bool { return slices.Contains(g.refused, refusal{g.version, a.key()}) })
	}
	return list
}

// mayHaveFlash is false if the card's owner could certainly not play it from their hand at the time of an instant.
func (g *Game) mayHaveFlash(o *Object) bool {
	return o.isType(mtg.Instant) || o.has(Flash) || o.now.ownClasses&altCosts.bit() != 0 || o.is(layered) || len(o.def.faces) > 1 ||
		g.rules&castWithFlash != 0 || g.events[altCosts]|g.events[grants] != 0 || g.cfg.NoCaches
}

// splitSecond is CR 702.61a.
func (g *Game) splitSecond() bool {
	return slices.ContainsFunc(g.stack(), func(id ID) bool { return g.Object(id).has(SplitSecond) })
}

// givePriority is one turn of the top loop while players have priority (CR 117).
func (g *Game) givePriority() {
	g.work = 0
	if len(g.outside) > 0 {
		g.doOutsideActs()
	}
	if g.version != g.checked || len(g.pending) > 0 || g.cfg.NoCaches {
		if g.settle(); g.cfg.Verify {
			g.mustVerify()
		}
	}
	if g.players[g.priority].lost {
		g.priority = g.after(g.priority)
	}
	s := g.priority
	if g.Paused != nil && g.live() {
		g.Paused()
	}
	actions, chosen, mark := g.Legal(s), 0, g.cursor
	if len(actions) > 1 || g.manual(s) {
		q := g.question(Priority, WhyPriority, s, nil)
		q.Actions, q.Default, q.Forced = actions, append(q.Default, 0), len(actions) == 1
		if chosen = g.ask(q)[0]; len(g.outside) > 0 { // someone has conceded
			return
		}
	}
	if chosen == 0 {
		g.pass()
		return
	}
	a := actions[chosen]
	g.underway = underway{open: true, seat: s, mark: mark, rng: g.rng}
	done := g.act(s, &a)
	if g.underway.open = false; g.rules&(seesTop|revealsTop) != 0 {
		g.showOpenCards()
	}
	if done {
		g.passes = 0
		return
	}
	if len(g.refused) > 0 && g.refused[0].version != g.version {
		g.refused = nil
	}
	g.refused = with(g.refused, refusal{g.version, a.key()})
	g.listings[s] = [2]listing{}
}

// act takes an action, and says whether it could be completed.
func (g *Game) act(s Seat, a *Action) bool {
	switch a.Kind {
	case PlayLand:
		g.playLand(s, a)
		return true
	case Cast:
		return g.cast(s, a)
	default:
		return g.activate(s, a)
	}
}

// pass is CR 117.3d and 117.4.
func (g *Game) pass() {
	if g.passes++; g.passes < g.alive {
		g.priority = g.after(g.priority)
		return
	}
	g.passes, g.priority = 0, g.active
	if len(g.stack()) == 0 {
		g.stage = stepEnds
		return
	}
	g.watchForLoop()
	g.resolve()
}

// loopStart is how many things resolve with no player doing anything before the game looks for a loop.
const loopStart = 200

// watchForLoop ends the game in a draw if it comes back to the same position with no player having had a say (CR 104.4b).
func (g *Game) watchForLoop() {
	if g.idle++; g.idle < loopStart {
		return
	}
	position := g.positionHash()
	switch {
	case g.idle&(g.idle-1) == 0 || g.idle == loopStart:
		g.loopMark = position
	case position == g.loopMark:
		g.end(Result{Outcome: Drawn, Winner: NoSeat, Reason: Loop})
	case g.idle > maxIdle:
		g.giveUp("%d spells and abilities resolved in a row with nothing for anyone to decide, which looks like an endless loop", maxIdle)
	}
}

// settle does state-based actions and puts triggered abilities on the stack until there are no more (CR 117.5), and says
// whether there were any.
func (g *Game) settle() bool {
	acted := false
	for {
		for g.stateBasedActions() {
			g.spin()
			acted = true
		}
		if len(g.effects) > 0 {
			g.tendPreparations()
		}
		if g.stateTriggers {
			g.checkStateTriggers()
		}
		if len(g.pending) == 0 {
			g.checked = g.version
			return acted
		}
		g.spin()
		g.stackTriggers()
		acted, g.passes = true, 0
	}
}
