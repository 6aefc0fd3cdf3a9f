package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (h *heuristic) weigh(a *game.Action, available int) play {
	s := h.scope(a.Object, h.me)
	p := play{object: a.Object, needs: trifle, plan: plan{resolved: h.g.Resolved()}}
	if a.Kind == game.Cast {
		s.weighSpell(&p, a, available)
	} else if ability, ok := a.Ability().(ir.Activated); ok {
		s.weighAbility(&p, &ability, available)
	}
	p.mana, p.plan.x, p.plan.slots = max(min(p.mana, available), 0), s.x, s.slots
	if s.added > p.mana && windowAt(h.g, h.me) == ownMain {
		if gain := s.unlocked(available, s.added-p.mana); gain > 0 {
			p.gain, p.mana, p.instant = p.gain+gain, available, false
		}
	}
	return p
}

// unlocked is the gain of the best card in hand that more mana would let the bot cast, less the rituals spent on it.
func (s *scope) unlocked(available, more int) (best int) {
	hand, makers := s.g.Zone(mtg.Hand, s.me), s.sources
	pool := s.g.Pool(s.me)
	for i := range makers {
		if makers[i] += pool[i]; s.colors>>i&1 != 0 {
			makers[i] += s.added
		}
	}
	for _, id := range hand {
		o := s.g.Object(id)
		face := o.Def().Faces()[0]
		if s.zone(o) != mtg.Hand || face.ManaValue <= available || s.profile(o).ritual > 0 || !affords(face.Cost, &makers) {
			continue
		}
		mana, cards := available+more, 0
		for _, id := range hand {
			other := s.g.Object(id)
			if net := s.profile(other).ritual - other.Traits().ManaValue; other != s.self && net > 0 && mana < face.ManaValue {
				mana, cards = mana+net, cards+1
			}
		}
		if s.casting {
			cards++
		}
		if mana >= face.ManaValue {
			card, p := s.scope(id, s.me), play{}
			card.weighSpell(&p, &game.Action{Kind: game.Cast, Object: id, Face: face}, mana)
			best = max(best, p.gain-p.needs-cards*cardWorth/2)
		}
	}
	return best
}

// affords says whether there are enough sources of each type of mana for a cost, if each could make all its types at once.
func affords(cost mtg.Cost, makers *[mtg.NumManaTypes]int) bool {
	var pips [mtg.NumManaTypes]int
	for _, symbol := range cost {
		if symbol.Types.Count() == 1 && !symbol.Phyrexian && symbol.Generic == 0 {
			if pips[symbol.Types.Index()]++; pips[symbol.Types.Index()] > makers[symbol.Types.Index()] {
				return false
			}
		}
	}
	return true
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
	s.spent = p.mana
	p.gain = s.gain(a.Cost)
	s.timely = false
	p.gain += s.bodyGain(a.Body)
	p.plan.text, p.targeted = a.Text, hasTargets(a.Body)
	switch {
	case s.self.Zone() != mtg.Hand:
	case a.Special != "":
		p.gain = 2 * trifle // setting a card aside for later is a use for mana that has no better one
	case s.profile(s.self).findsLand && s.handLands == 0 && s.lands[s.me] < 4:
		p.gain, p.instant = max(p.gain, 2*cardWorth), false // in time to play the land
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
	s.casting, s.using = true, a.Using()
	if cost == nil {
		p.mana, s.x = max(face.ManaValue-s.discount(face), 0), typicalNumber
		if xs := face.Cost.Xs(); xs > 0 {
			s.x = max(available-p.mana, 0) / xs
			p.mana += xs * s.x
		}
	} else {
		p.mana = s.spendOnX(cost, available)
	}
	s.spent = p.mana
	p.gain = s.gain(cost) + s.gain(others) + s.castGain(face)
	for w := range a.Ways() {
		if p.gain += s.gain(w.Extra); w.FaceDown {
			p.gain += bodyWorth(2, 2, 0)
			return
		}
	}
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
	if p.needs = 40; s.faceProfile(face).situational {
		p.needs = min(50+25*face.ManaValue, 150)
	}
	if s.self.Zone() != mtg.Hand || len(s.g.Zone(mtg.Hand, s.me)) >= crowded {
		p.needs /= 2
	}
}

// costsOf finds what is paid instead of a card's mana cost, or nil, and what the card says must be paid as well.
func costsOf(a *game.Action) (instead, besides ir.Effect) {
	for w := range a.Ways() {
		if w.Cost != nil {
			instead = w.Cost
		}
	}
	for ability := range a.Face.Abilities() {
		static, _ := ability.(ir.Static)
		for _, c := range static.Effects {
			if extra, ok := c.(ir.ExtraCost); ok && !extra.Optional && isSelf(among(extra.Spell.Object)) {
				besides = extra.Cost
			}
		}
	}
	return instead, besides
}

// discount is how much less a card costs by its own abilities.
func (s *scope) discount(face *game.Traits) (less int) {
	for ability := range face.Abilities() {
		static, _ := ability.(ir.Static)
		for _, c := range static.Effects {
			if c, ok := c.(ir.CostChange); ok && c.Less && isSelf(among(c.Event.Object)) && s.holds(static.If) == yes {
				times := 1
				if c.Times != nil {
					times = s.amount(c.Times)
				}
				less += times * c.Mana.Value()
			}
		}
	}
	return min(less, face.ManaValue-face.Colors.Count())
}

// castGain is the gain of what the casting of a card triggers, on the card and on the bot's permanents.
func (s *scope) castGain(face *game.Traits) (gain int) {
	watch := func(source *game.Object, t *game.Traits) {
		for ability := range t.Abilities() {
			a, ok := ability.(ir.Triggered)
			if !ok || len(a.Triggers) == 0 || a.Triggers[0].Event.Kind != ir.Casts {
				continue
			}
			e, trigger := &a.Triggers[0].Event, s.scope(source.ID(), s.me)
			trigger.move(s.self.ID(), mtg.Stack)
			if isSelf(among(e.Object)) == (source == s.self) && e.Nth == 0 && trigger.fits(e.Player, s.g.Object(s.me.ID())) != no &&
				faceFits(e.Object, face) != no {
				gain += trigger.bodyGain(a.Body)
			}
		}
	}
	if watch(s.self, face); s.watchers > 0 {
		for _, id := range s.g.Zone(mtg.Battlefield, s.me) {
			if o := s.g.Object(id); o.Controller() == s.me && s.profile(o).watchesSpells {
				watch(o, o.Traits())
			}
		}
	}
	return gain
}

// permanentGain is what a permanent spell is worth, with what it would do as it enters.
func (s *scope) permanentGain(face *game.Traits) int {
	if face.Types&mtg.Legendary != 0 && s.controlsNamed(face.Name) {
		return 0
	}
	shown := face
	if s.entering = s.self.Traits().Name == face.Name; s.entering {
		shown = s.self.Traits() // with the size that its abilities give it
	}
	gain := s.faceWorth(shown, s.faceProfile(face), s.me)
	if face.Cost.Xs() > 0 {
		gain = max(gain, permanentWorth) * min(s.x, 6) / 3
	}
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
			gain += best - s.faceWorth(face, noProfile, s.me)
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
