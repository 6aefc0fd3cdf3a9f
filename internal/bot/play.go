package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

const (
	pass = 0 // the first action

	// maxActions bounds what the bot does in one turn, so that it leaves any loop that it keeps on liking.
	maxActions = 60

	// plenty is the number of permanents past which a bot activates no more abilities. An ability that doubles tokens which
	// pay for it would otherwise outgrow the engine's limit on objects within one turn.
	plenty = 100
)

// hasPlenty says whether an action activates an ability for a seat that controls more than plenty of permanents.
func hasPlenty(g *game.Game, q *game.Question, action int) bool {
	if q.Actions[action].Kind != game.Activate {
		return false
	}
	n := 0
	for _, id := range g.Zone(mtg.Battlefield, q.Seat) {
		if g.Object(id).Controller() == q.Seat {
			n++
		}
	}
	return n > plenty
}

// window is a kind of moment at which the bot has priority.
type window uint8

const (
	closed   window = iota
	urgent          // for what matters to the combat or the stack
	combat          // for that, and for what has a target
	ownMain         // for all but what can wait for an opponent's end step
	lastCall        // an opponent's end step: for anything
)

// play is a spell or ability that the bot has weighed.
type play struct {
	action int
	object game.ID
	mana   int
	gain   int
	needs  int // the gain that makes it worth doing now rather than later
	plan   plan

	instant, targeted bool
	waits             bool // it is for a later moment, and only needs its mana kept
}

func windowAt(g *game.Game, me game.Seat) window {
	stack, mine := g.Zone(mtg.Stack, me), g.Active() == me
	switch step := g.Step(); {
	case len(stack) > 0 && g.Object(stack[len(stack)-1]).Controller() == me:
		return closed
	case len(stack) > 0, step == mtg.BeginCombat && !mine:
		return urgent
	case step == mtg.Blockers, step == mtg.Attackers && !mine:
		return combat
	case step&mtg.MainPhases != 0 && mine:
		return ownMain
	case step == mtg.End && !mine:
		return lastCall
	}
	return closed
}

// act chooses what to do with priority.
func (h *heuristic) act(g *game.Game, q *game.Question) int {
	now := windowAt(g, q.Seat)
	if now == closed || h.actions >= maxActions {
		return pass
	}
	h.look(g, q.Seat)
	h.reach = 0
	choice := h.bestLand(q.Actions)
	if choice == pass {
		choice = h.bestPlay(q.Actions, now)
	}
	if hasPlenty(g, q, choice) {
		return pass
	}
	if choice != pass {
		h.actions++
	}
	return choice
}

// bestLand chooses the land that does most for the cards in hand.
func (h *heuristic) bestLand(actions []game.Action) int {
	best, most := pass, 0
	for i := range actions {
		a := &actions[i]
		if a.Kind != game.PlayLand {
			continue
		}
		o, p := h.g.Object(a.Object), h.faceProfile(a.Face)
		mana := p.mana
		if p.fetches {
			mana = mtg.AnyColor
		}
		score := 1000 + h.colorNeed(mana)
		// A land that is not ready at once is best played when one more mana would cast nothing.
		if slow := p.tapped || mana == 0; slow == h.wantsOneMore(h.lands[h.me]) {
			score -= 150
		}
		if o.Zone() != mtg.Hand {
			score += 200
		} else if !isType(o, mtg.Land) {
			if score -= 500; h.lands[h.me] >= o.Traits().ManaValue+2 {
				continue // it is worth more as the spell on its other face
			}
		}
		if score > most {
			best, most = i, score
		}
	}
	return best
}

// wantsOneMore says whether some cards in hand cost one more mana than this, together.
func (h *heuristic) wantsOneMore(mana int) bool {
	sums := uint64(1)
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		sums |= sums << h.g.Object(id).Traits().ManaValue
	}
	return sums>>(mana+1)&1 != 0
}

// colorNeed is how much the hand wants one more source of these types of mana. Cheap cards want it most.
func (h *heuristic) colorNeed(types mtg.ManaTypes) int {
	need := h.newColors(types)
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		t := h.g.Object(id).Traits()
		var pips [mtg.NumManaTypes]int
		for _, symbol := range t.Cost {
			if wanted := symbol.Types & types; wanted != 0 {
				if pips[wanted.Index()]++; pips[wanted.Index()] > h.sources[wanted.Index()] {
					need += 60 / max(t.ManaValue-h.lands[h.me], 1)
				}
			}
		}
	}
	return min(need, 400)
}

// bestPlay weighs the spells and abilities, and chooses the first of those that make the best use of the mana. One such use
// is to keep it for what waits.
func (h *heuristic) bestPlay(actions []game.Action, now window) int {
	h.plays = h.plays[:0]
	available := -1
	for i := range actions {
		a := &actions[i]
		if a.Kind == game.Pass || a.Kind == game.PlayLand || a.Kind == game.ActivateMana && (now != ownMain || h.g.Routine(a)) {
			continue
		}
		if available < 0 {
			available = h.g.Available(h.me)
			h.countBurn(actions, available)
		}
		h.timely, h.rescues = false, false
		p := h.weigh(a, available)
		if p.action = i; p.gain > p.needs {
			if p.waits = !h.suits(&p, now); !p.waits || now == ownMain && p.targeted {
				h.plays = append(h.plays, p)
			}
		}
	}
	if len(h.plays) == 0 {
		return pass
	}
	if now == ownMain {
		h.holdUp(available)
	}
	var best *play
	most := 16 * h.bestBeside(0, available)
	for i := range h.plays {
		// Of two orders for the same plays, the greater gain goes first.
		if p := &h.plays[i]; !p.waits {
			if total := 16*(p.gain+h.bestBeside(p.object, available-p.mana)) + min(p.gain, gameWorth)/8; total > most {
				best, most = p, total
			}
		}
	}
	if best == nil || h.keepsForTrick(best, available) {
		return pass
	}
	h.plan = best.plan
	return best.action
}

// bestBeside is the most that the plays of objects other than the first can gain with the mana that is left. With no
// first it counts only those that wait.
func (h *heuristic) bestBeside(first game.ID, mana int) int {
	var best, without [16]int // by the mana spent; the second leaves out the object at hand
	mana = max(0, min(mana, len(best)-1))
	previous := first
	for i := range h.plays {
		p := &h.plays[i]
		if p.object == first || first == 0 && !p.waits {
			continue
		}
		if p.object != previous {
			without, previous = best, p.object
		}
		for m := mana; m >= p.mana; m-- {
			best[m] = max(best[m], without[m-p.mana]+p.gain)
		}
	}
	return best[mana]
}

func (h *heuristic) suits(p *play, now window) bool {
	switch {
	case h.timely, h.rescues, now == lastCall, p.gain > gameWorth/2:
		return true
	case now == ownMain:
		return !p.instant || p.mana == 0 || p.targeted && !h.canHold(p)
	}
	return now == combat && p.targeted
}
