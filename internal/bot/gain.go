package bot

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// gain is how much better off the bot would be after an effect. What it does not understand counts for nothing.
func (s *scope) gain(e ir.Effect) int {
	switch e := e.(type) {
	case ir.Seq:
		total := 0
		for _, step := range e.Steps {
			total += s.gain(step)
		}
		return total
	case ir.Bind:
		s.latest, s.declined = 0, false
		gain := s.gain(e.Do)
		if s.slots.set(e.Slot, s.latest); s.declined {
			s.undone |= 1 << e.Slot
		}
		return gain
	case ir.If:
		switch s.holds(e.Cond) {
		case yes:
			return s.gain(e.Then)
		case no:
			return s.gain(e.Else)
		}
		return (s.imagine(e.Then) + s.imagine(e.Else)) / 2
	case ir.May:
		return s.byEach(e.Who, func(who game.Seat) int { return s.mayGain(e, who) })
	case ir.OneOf:
		return s.byEach(e.By, func(who game.Seat) int {
			best := -gameWorth
			for _, option := range e.Options {
				best = max(best, s.side(who)*s.imagine(option))
			}
			return s.side(who) * best
		})
	case ir.ForEach:
		return s.sum(e.Over, func(o *game.Object) int {
			s.slots.set(e.Slot, o.ID())
			return s.gain(e.Do)
		})
	case ir.Repeat:
		return s.amount(e.Times) * s.gain(e.Do)
	case ir.Action:
		return s.actionGain(e)
	case ir.Later:
		later := *s
		return later.bodyGain(e.Body) * 3 / 4
	case ir.ChooseX:
		return s.gain(e.Do)
	case ir.Apply:
		return s.applyGain(e)
	case ir.Choose:
		return s.sum(e.What, func(*game.Object) int { return 0 })
	case ir.Search:
		return s.sum(e.Whose, func(p *game.Object) int {
			s.latest = 0
			if library := s.g.Zone(mtg.Library, p.Controller()); len(library) > 0 {
				s.latest = library[0] // it stands for whatever is found
			}
			return 0
		})
	}
	return s.objectGain(e) + s.playerGain(e)
}

// imagine is the gain of an effect that may not happen, and so leaves no trace in the scope.
func (s *scope) imagine(e ir.Effect) int {
	saved := *s
	gain := s.gain(e)
	*s = saved
	return gain
}

// sum adds up a gain over what a reference names. Of a Pick it counts those that the chooser would take.
func (s *scope) sum(r ir.Ref, gain func(*game.Object) int) int {
	total := 0
	add := func(o *game.Object) {
		s.latest = o.ID()
		total += gain(o)
	}
	pick, ok := r.(ir.Pick)
	switch {
	case !ok:
		s.each(r, add)
		return total
	case s.picked != 0:
		s.visit(s.picked, add)
		return total
	}
	side := -1
	if by := s.first(pick.By); by != nil {
		side = s.side(by.Controller())
	}
	gains := make([]int, 0, 16)
	s.each(pick.From, func(o *game.Object) {
		s.latest = o.ID()
		gains = append(gains, side*gain(o))
	})
	return side * s.best(gains, pick.Min, pick.Max)
}

// best is the most that can be had by taking from least to most of the gains.
func (s *scope) best(gains []int, least, most ir.Amount) int {
	must, may, total := s.amount(least), len(gains), 0
	if most != nil {
		may = s.amount(most)
	}
	slices.Sort(gains)
	slices.Reverse(gains)
	for i, gain := range gains {
		if i < must || i < may && gain > 0 {
			total += gain
		}
	}
	return total
}

// byEach adds up a gain over some players, with each as the actor.
func (s *scope) byEach(by ir.Ref, gain func(game.Seat) int) int {
	actor, total := s.actor, 0
	s.each(by, func(p *game.Object) {
		s.actor = p.Controller()
		total += gain(s.actor)
	})
	s.actor = actor
	return total
}

func (s *scope) mayGain(e ir.May, who game.Seat) int {
	s.slots.set(e.Slot, who.ID())
	var accepts bool
	if s.offer != nil && who == s.me && reflect.DeepEqual(s.offer, e.Do) {
		accepts = s.accepts
	} else if mana := s.manaIn(e.Do); mana == 0 || mana <= s.untappedLands(who) {
		accepts = s.side(who)*(s.imagine(e.Do)-s.imagine(e.Else)) >= 0
	}
	done := e.Else
	if accepts {
		done = e.Do
	}
	gain := s.gain(done)
	s.declined = !accepts
	return gain
}

func (h *heuristic) untappedLands(who game.Seat) int {
	n := 0
	for _, id := range h.g.Zone(mtg.Battlefield, who) {
		if o := h.g.Object(id); o.Controller() == who && !o.Tapped() && isType(o, mtg.Land) {
			n++
		}
	}
	return n
}

// manaIn counts the mana in a cost.
func (s *scope) manaIn(cost ir.Effect) int {
	n := 0
	switch cost := cost.(type) {
	case ir.Seq:
		for _, step := range cost.Steps {
			n += s.manaIn(step)
		}
	case ir.Bind:
		n = s.manaIn(cost.Do)
	case ir.PayMana:
		if n = cost.Mana.Value() + cost.Mana.Xs()*s.x; cost.Times != nil {
			n *= s.amount(cost.Times)
		}
	}
	return n
}

func (s *scope) actionGain(e ir.Action) int {
	if e.Amount != nil {
		s.result = s.amount(e.Amount)
	}
	return s.byEach(e.By, func(game.Seat) int {
		if e.Object == nil {
			return s.gain(e.Do)
		}
		return s.sum(e.Object, func(o *game.Object) int {
			s.slots.set(e.Slot, o.ID())
			return s.gain(e.Do)
		})
	})
}

func (s *scope) objectGain(e ir.Effect) int {
	switch e := e.(type) {
	case ir.Move:
		return s.byEach(e.By, func(by game.Seat) int {
			return s.sum(e.What, func(o *game.Object) int { return s.moveGain(&e, by, o) })
		})
	case ir.Create:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * s.amount(e.Count) * s.tokenWorth(&e) })
	case ir.Deal:
		total := 0
		for _, hit := range e.Hits {
			total += s.hitGain(hit)
		}
		return total
	case ir.Fight:
		a, b := s.first(e.A), s.first(e.B)
		switch {
		case a == nil:
			return 0
		case b == nil:
			return s.side(s.you) * capped(a.Traits().Power)
		}
		return s.damageGain(a, b, s.fighter(a).power) + s.damageGain(b, a, s.fighter(b).power)
	case ir.Tap:
		return s.sum(e.What, func(o *game.Object) int { return s.tapGain(o, e.Untap) })
	case ir.PutCounters:
		return s.sum(e.On, func(o *game.Object) int { return s.counterGain(o, e.Counter, s.amount(e.Count)) })
	case ir.RemoveCounters:
		return s.sum(e.From, func(o *game.Object) int { return s.counterGain(o, e.Counter, -s.amount(e.Count)) })
	case ir.Attach:
		if what := s.first(e.What); what != nil {
			return s.sum(e.To, func(to *game.Object) int { return s.attachGain(what, to.ID()) - s.attachGain(what, what.Host()) })
		}
	case ir.Alter:
		return s.sum(e.What, func(o *game.Object) int { return s.alterGain(e.How, o) })
	case ir.Mark:
		return s.side(s.you) * cardWorth / 2
	case ir.Play, ir.Copy:
		return s.side(s.you) * cardWorth
	}
	return 0
}

func (s *scope) moveGain(e *ir.Move, by game.Seat, o *game.Object) int {
	from, to := s.zone(o), e.To.Zone
	if o.IsPlayer() || e.Verb == ir.Destroy && s.fighter(o).has(game.Indestructible) {
		return 0
	}
	holder := o.Owner()
	if to == mtg.Battlefield && !e.To.UnderOwner {
		holder = by
	}
	s.timely = s.timely || from == mtg.Stack
	s.moved, s.movedTo = o.ID(), to
	return s.side(holder)*s.worthIn(o, to, e.To.Position > 0) - s.side(o.Controller())*s.worthIn(o, from, true)
}

func (s *scope) tokenWorth(e *ir.Create) int {
	switch {
	case e.Token == nil:
		if o := s.first(e.CopyOf); o != nil {
			return s.worth(o)
		}
		return permanentWorth
	case e.Token.Types&mtg.Creature == 0:
		return 45
	}
	return bodyWorth(s.amount(e.Token.Power), s.amount(e.Token.Toughness), keywordsIn(e.Token.Abilities))
}

func (s *scope) hitGain(hit ir.Hit) int {
	source, n := s.first(hit.From), s.shared
	if source == nil {
		source = s.self
	}
	s.slots.set(hit.EachFrom, source.ID())
	if hit.Amount != nil {
		n = s.amount(hit.Amount)
	}
	if target, ok := hit.To.(ir.Bound); ok && s.slots.get(target.Slot) == 0 {
		return s.side(s.you) * n // the more the better, whoever is chosen later
	}
	return s.sum(hit.To, func(o *game.Object) int {
		if hit.Each != 0 {
			s.slots.set(hit.Each, o.ID())
			n = s.amount(hit.Amount)
		}
		return s.damageGain(source, o, n)
	})
}

func (s *scope) damageGain(source, o *game.Object, n int) int {
	switch {
	case n <= 0:
		return 0
	case o.IsPlayer():
		return s.lifeGain(o.Controller(), -n)
	case isType(o, mtg.Planeswalker):
		return s.counterGain(o, mtg.Loyalty, -n)
	}
	f := s.fighter(o)
	deadly := s.known(source) && source.Traits().Keywords&game.Deathtouch != 0
	if (n >= f.toughness || deadly) && !f.has(game.Indestructible) {
		return -s.side(o.Controller()) * f.worth
	}
	if o.Attacking() || o.Blocking() {
		return s.briefGain(tweak{id: o.ID(), toughness: -n})
	}
	return -s.side(o.Controller())
}

func (s *scope) tapGain(o *game.Object, untap bool) int {
	switch {
	case o.Tapped() != untap:
		return 0
	case untap:
		return s.side(o.Controller()) * manaWorth
	case isType(o, mtg.Creature) && !o.Attacking() && !o.Blocking():
		return s.briefGain(tweak{id: o.ID(), limits: cantAttack | cantBlock}) - s.side(o.Controller())
	}
	return -s.side(o.Controller())
}

func (s *scope) counterGain(o *game.Object, kind mtg.Counter, n int) int {
	side := s.side(o.Controller())
	if power, toughness := kind.Boost(); power != 0 || toughness != 0 {
		return s.lastingGain(tweak{id: o.ID(), power: n * power, toughness: n * toughness})
	}
	switch kind {
	case mtg.Loyalty:
		if o.Counters(kind)+n <= 0 {
			return -side * s.worth(o)
		}
		return side * n * loyaltyWorth
	case mtg.Poison, mtg.Stun, mtg.Rad, mtg.Finality:
		return -side * n * 35
	}
	return side * n * 15
}

func (s *scope) alterGain(how ir.Alteration, o *game.Object) int {
	switch how {
	case ir.Regenerate, ir.PhaseOut:
		return s.briefGain(tweak{id: o.ID(), gains: game.Indestructible})
	case ir.TurnFaceUp, ir.Transform:
		if o.FaceDown() || o.Def() != nil && o.Traits().Name == o.Def().Faces()[0].Name {
			return s.side(o.Controller()) * cardWorth
		}
	}
	return 0
}

func (s *scope) playerGain(e ir.Effect) int {
	switch e := e.(type) {
	case ir.Draw:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * s.drawWorth(by, s.amount(e.Count)) })
	case ir.ChangeLife:
		return s.byEach(e.By, func(by game.Seat) int {
			switch n := s.amount(e.Amount); e.How {
			case ir.Gain:
				return s.lifeGain(by, n)
			case ir.SetLife:
				return s.lifeGain(by, n-s.g.Life(by))
			default:
				return s.lifeGain(by, -n)
			}
		})
	case ir.PayMana:
		return s.byEach(e.By, func(by game.Seat) int { return -s.side(by) * s.manaIn(e) })
	case ir.AddMana:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * manaWorth })
	case ir.Become:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * fateWorths[e.What] })
	case ir.AddPhases:
		return s.side(s.g.Active()) * cardWorth
	}
	return 0
}

var fateWorths = map[ir.Fate]int{
	ir.Winner: gameWorth, ir.Loser: -gameWorth, ir.Monarch: 2 * cardWorth, ir.ExtraTurn: 3 * cardWorth, ir.SkipTurn: -3 * cardWorth,
}

// drawWorth falls once the hand is overfull, and turns to a loss as the library runs out.
func (h *heuristic) drawWorth(s game.Seat, n int) int {
	const fullHand, lowLibrary = 9, 4
	switch left := len(h.g.Zone(mtg.Library, s)) - n; {
	case n <= 0:
		return 0
	case left < 0:
		return -gameWorth
	case left < lowLibrary:
		return -n * cardWorth
	}
	return n + cardWorth*max(min(n, fullHand-len(h.g.Zone(mtg.Hand, s))), 0)
}

// bodyGain is the gain of a body with its best modes and targets. It leaves the first mode's targets in the slots.
func (s *scope) bodyGain(body ir.Body) int {
	if body.Min == nil && len(body.Modes) == 1 {
		return s.modeGain(&body.Modes[0])
	}
	side, gains := s.side(s.you), make([]int, 0, 8)
	for i := range body.Modes {
		mode := *s
		gains = append(gains, side*mode.modeGain(&body.Modes[i]))
	}
	return side * s.best(gains, body.Min, body.Max)
}

func (s *scope) modeGain(mode *ir.Mode) int { return s.gain(mode.Cost) + s.aim(mode.Targets, mode.Do) }

// aim is the gain of an effect with the best choice of these targets, which it leaves in the slots.
func (s *scope) aim(targets []ir.Target, e ir.Effect) int {
	if len(targets) == 0 {
		return s.imagine(e)
	}
	t, rest := &targets[0], targets[1:]
	if t.Divide != nil {
		s.shared = s.amount(t.Divide)
	}
	s.slots.set(t.Slot, 0)
	side, untargeted := s.side(s.you), s.imagine(e)
	gains, most, chosen := make([]int, 0, 16), 0, s.slots
	if s.holds(t.If) != no {
		s.eachFitting(t.Filter, func(o *game.Object) {
			if !s.targetable(o) {
				return
			}
			s.slots.set(t.Slot, o.ID())
			gain := side * (s.aim(rest, e) - untargeted)
			if len(gains) == 0 || gain > most {
				most, chosen = gain, s.slots
			}
			gains = append(gains, gain)
		})
	}
	s.slots = chosen
	switch {
	case len(gains) == 0 && s.amount(t.Min) > 0 && t.If == nil:
		return 0
	case len(gains) == 0:
		return s.aim(rest, e)
	case t.Divide != nil || len(rest) > 0:
		return untargeted + side*most
	}
	return untargeted + side*s.best(gains, t.Min, t.Max)
}

func (s *scope) targetable(o *game.Object) bool {
	if o.Zone() != mtg.Battlefield {
		return o != s.self || s.entering
	}
	keywords := o.Traits().Keywords
	return keywords&game.Shroud == 0 && (keywords&game.Hexproof == 0 || o.Controller() == s.you)
}

// bodyOf is what a spell or ability does, and the text by which questions refer to it.
func bodyOf(a ir.Ability) (ir.Body, string) {
	switch a := a.(type) {
	case ir.Spell:
		return a.Body, a.Text
	case ir.Activated:
		return a.Body, a.Text
	case ir.Triggered:
		return a.Body, a.Text
	}
	return ir.Body{}, ""
}

// onStack is the scope and effect of a spell or ability that is on the stack. The effect is nil if it is modal.
func (h *heuristic) onStack(id game.ID) (scope, ir.Effect) {
	item := h.g.StackItem(id)
	s := h.scope(item.Source, h.g.Object(id).Controller())
	s.x = typicalNumber
	body, _ := bodyOf(item.Meaning)
	if len(body.Modes) != 1 {
		return s, nil
	}
	for i, t := range body.Modes[0].Targets {
		if i < len(item.Targets) {
			s.slots.set(t.Slot, item.Targets[i])
		}
	}
	return s, body.Modes[0].Do
}
