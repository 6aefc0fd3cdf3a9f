package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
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
	h.responding = len(g.Zone(mtg.Stack, h.me)) > 0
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
		score := 1000 + h.colorNeed(p.mana)
		// A land that is not ready at once is best played when one more mana would cast nothing.
		if slow := p.tapped || p.mana == 0; slow == h.holdsSpellAt(h.lands[h.me]+1) {
			score -= 100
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

func (h *heuristic) holdsSpellAt(manaValue int) bool {
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		if h.g.Object(id).Traits().ManaValue == manaValue {
			return true
		}
	}
	return false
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

// bestPlay weighs the spells and abilities, and chooses the first of those that make the best use of the mana.
func (h *heuristic) bestPlay(actions []game.Action, now window) int {
	h.plays = h.plays[:0]
	available := -1
	for i := range actions {
		a := &actions[i]
		if a.Kind != game.Cast && a.Kind != game.Activate && a.Kind != game.Special {
			continue
		}
		if available < 0 {
			available = h.g.Available(h.me)
		}
		h.timely = false
		p := h.weigh(a, available)
		if p.action = i; p.gain > p.needs && h.suits(&p, now) {
			h.plays = append(h.plays, p)
		}
	}
	if len(h.plays) == 0 {
		return pass
	}
	best, most := &h.plays[0], 0
	for i := range h.plays {
		p := &h.plays[i]
		// Of two orders for the same plays, the greater gain goes first.
		if total := 16*(p.gain+h.bestBeside(p, available-p.mana)) + p.gain; total > most {
			best, most = p, total
		}
	}
	h.plan = best.plan
	return best.action
}

// bestBeside is the most that other objects' plays can gain with the mana that is left.
func (h *heuristic) bestBeside(first *play, mana int) int {
	var best [16]int // by the mana spent
	mana = max(0, min(mana, len(best)-1))
	previous := first.object
	for i := range h.plays {
		if p := &h.plays[i]; p.object != first.object && p.object != previous {
			for m := mana; m >= p.mana; m-- {
				best[m] = max(best[m], best[m-p.mana]+p.gain)
			}
			previous = p.object
		}
	}
	return best[mana]
}

func (h *heuristic) suits(p *play, now window) bool {
	switch {
	case h.timely, now == lastCall, p.gain > gameWorth/2:
		return true
	case now == ownMain:
		return !p.instant || p.targeted || p.mana == 0
	}
	return now == combat && p.targeted
}

func (h *heuristic) weigh(a *game.Action, available int) play {
	s := h.scope(a.Object, h.me)
	p := play{object: a.Object, needs: trifle, plan: plan{resolved: h.g.Resolved()}}
	if a.Kind == game.Cast {
		s.weighSpell(&p, a, available)
	} else if ability, ok := a.Ability().(ir.Activated); ok {
		s.weighAbility(&p, &ability, available)
	}
	p.mana, p.plan.x, p.plan.slots = max(p.mana, 0), s.x, s.slots
	return p
}

// spendOnX makes X as large as the mana allows, and returns all the mana that the cost then takes.
func (s *scope) spendOnX(cost ir.Effect, available int) int {
	s.x = 1
	withOne := s.manaIn(cost)
	s.x = 0
	fixed := s.manaIn(cost)
	if withOne <= fixed {
		s.x = typicalNumber
		return fixed
	}
	s.x = max(available-fixed, 0) / (withOne - fixed)
	return s.manaIn(cost)
}

func (s *scope) weighAbility(p *play, a *ir.Activated, available int) {
	p.instant = !a.Sorcery && !a.Loyalty && a.Special == ""
	s.patient = p.instant && s.canWait()
	p.mana = s.spendOnX(a.Cost, available)
	p.gain = s.gain(a.Cost)
	s.timely = false
	p.gain += s.bodyGain(a.Body)
	p.plan.text, p.targeted = a.Text, hasTargets(a.Body)
	if a.Special != "" && s.self.Zone() == mtg.Hand {
		p.gain = 2 * trifle // setting a card aside for later is a use for mana that has no better one
	}
}

// canWait says whether a later moment of this turn would be better for changing a creature's size.
func (h *heuristic) canWait() bool { return !h.responding && h.g.Step() != mtg.Blockers }

func hasTargets(body ir.Body) bool {
	for i := range body.Modes {
		if len(body.Modes[i].Targets) > 0 {
			return true
		}
	}
	return false
}

func (s *scope) weighSpell(p *play, a *game.Action, available int) {
	face := a.Face
	p.instant = face.Types&mtg.Instant != 0
	s.patient = p.instant && s.canWait()
	cost, others := costsOf(a)
	if cost == nil {
		p.mana, s.x = face.ManaValue, typicalNumber
		if xs := face.Cost.Xs(); xs > 0 {
			s.x = max(available-p.mana, 0) / xs
			p.mana += xs * s.x
		}
	} else {
		p.mana = s.spendOnX(cost, available)
	}
	p.gain = s.gain(cost) + s.gain(others)
	s.timely = false
	if face.Types&mtg.PermanentTypes != 0 {
		p.gain += s.permanentGain(face)
		return
	}
	for ability := range face.Abilities() {
		if spell, ok := ability.(ir.Spell); ok {
			p.gain += s.bodyGain(spell.Body)
			p.plan.text, p.targeted = spell.Text, hasTargets(spell.Body)
		}
	}
	// A card in hand is kept for a use that is worthy of it, unless the hand is overflowing.
	const crowded = 7
	if p.needs = min(50+25*face.ManaValue, 150); s.self.Zone() != mtg.Hand || len(s.g.Zone(mtg.Hand, s.me)) >= crowded {
		p.needs /= 2
	}
}

// costsOf finds on a card what is paid instead of its mana cost, or nil, and what must be paid as well.
func costsOf(a *game.Action) (instead, besides ir.Effect) {
	using := a.Using()
	for ability := range a.Face.Abilities() {
		static, _ := ability.(ir.Static)
		for _, c := range static.Effects {
			var way ir.Way
			switch c := c.(type) {
			case ir.ExtraCost:
				if !c.Optional {
					besides = c.Cost
				}
			case ir.AltCost:
				way = c.Way
			case ir.Permit:
				way = c.Way
			}
			if way.Cost != nil && using != "" && (way.Name == using || way.Name == "" && using == "alternative") {
				instead = way.Cost
			}
		}
	}
	return instead, besides
}

// permanentGain is what a permanent spell is worth, with what it would do as it enters.
func (s *scope) permanentGain(face *game.Traits) int {
	if face.Types&mtg.Legendary != 0 && s.controlsNamed(face.Name) {
		return 0
	}
	gain := s.faceWorth(face, s.faceProfile(face), s.me)
	if face.Cost.Xs() > 0 {
		gain = gain * min(s.x, 4) / 2
	}
	s.entering = s.self.Traits().Name == face.Name
	for ability := range face.Abilities() {
		switch a := ability.(type) {
		case ir.Triggered:
			if entersTrigger(a) && s.holds(a.If) != no {
				trigger := *s
				gain += trigger.bodyGain(a.Body)
			}
		case ir.Enchant:
			best := -gameWorth
			s.eachFitting(a.Filter, func(o *game.Object) {
				if o != s.self && s.targetable(o) {
					best = max(best, s.attachGain(s.self, o.ID()))
				}
			})
			if best <= 0 {
				return 0
			}
			gain += best - s.faceWorth(face, profile{}, s.me)
		}
	}
	return gain
}

func (h *heuristic) controlsNamed(name string) bool {
	for _, id := range h.g.Zone(mtg.Battlefield, h.me) {
		if o := h.g.Object(id); o.Controller() == h.me && o.Traits().Name == name {
			return true
		}
	}
	return false
}
