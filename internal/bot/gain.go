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
		from := s.nameCount
		s.latest, s.declined = 0, false
		s.binding++
		gain := s.gain(e.Do)
		if s.binding--; int(e.Slot) < len(s.spans) {
			s.spans[e.Slot].from, s.spans[e.Slot].to = from, s.nameCount
		}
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
			var best ir.Effect
			most := 0
			for _, option := range e.Options {
				if gain := s.side(who) * s.imagine(option); s.possible(option) && (best == nil || gain > most) {
					best, most = option, gain
				}
			}
			return s.gain(best)
		})
	case ir.ForEach:
		return s.sum(e.Over, func(o *game.Object) int {
			s.slots.set(e.Slot, o.ID())
			return s.gain(e.Do)
		})
	case ir.Repeat:
		if e.Times == nil {
			s.round = e.Do
			return s.gain(e.Do)
		}
		return s.amount(e.Times) * s.gain(e.Do)
	case ir.Again:
		return s.againGain()
	case ir.OncePerTurn:
		return s.gain(e.Do)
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
	case ir.Show:
		return s.sum(e.What, func(*game.Object) int { return 0 })
	case ir.Search:
		s.search(e)
		return 0
	}
	return s.objectGain(e) + s.playerGain(e)
}

// againGain is the gain of one more round of a process. What it costs in life may be more than the bot expects, so it stops
// well short of its last points.
func (s *scope) againGain() int {
	const reserve = 7
	round := *s
	round.round, round.offer, round.bleeds, round.trail = nil, nil, false, trail{}
	gain := round.gain(s.round)
	if round.bleeds && s.g.Life(s.me) <= reserve {
		return -gameWorth
	}
	return gain - 1
}

// possible is false for an instruction that has too few things to choose from.
func (s *scope) possible(e ir.Effect) bool {
	var what ir.Ref
	switch e := e.(type) {
	case ir.Bind:
		return s.possible(e.Do)
	case ir.Move:
		what = e.What
	case ir.Choose:
		what = e.What
	}
	pick, ok := what.(ir.Pick)
	return !ok || s.amount(ir.Count{Of: pick.From}) >= s.amount(pick.Min)
}

// imagine is the gain of an effect that may not happen, and so leaves no trace in the scope.
func (s *scope) imagine(e ir.Effect) int {
	if e == nil {
		return 0
	}
	saved := *s
	gain := s.gain(e)
	*s = saved
	return gain
}

// sum adds up a gain over what a reference names. Of a Pick it counts those that the chooser would take.
func (s *scope) sum(r ir.Ref, gain func(*game.Object) int) int {
	total := 0
	add := func(o *game.Object) {
		s.affect(o.ID())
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
	list, before := make([]ranked, 0, 16), s.trail
	s.each(pick.From, func(o *game.Object) {
		list = append(list, ranked{int(o.ID()), side * gain(o)})
		s.trail = before
	})
	bestFirst(list)
	must, may, short := s.amount(pick.Min), len(list), 0
	if pick.Max != nil {
		may = s.amount(pick.Max)
	}
	if pick.Group.Op == ir.AtLeast {
		short = s.amount(pick.Group.Bound)
	}
	if pick.Random {
		list = list[max(len(list)-must, 0)/2:]
	}
	for i, r := range list {
		if o := s.g.Object(game.ID(r.option)); i < must || i < may && (r.score > 0 || short > 0) {
			short -= s.stat(pick.Group.Total, o)
			add(o)
		}
	}
	return total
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
	} else if mana := s.manaIn(e.Do); (mana == 0 || mana <= s.untappedLands(who)) && s.possible(e.Do) {
		accepts = s.side(who)*(s.imagine(e.Do)-s.imagine(e.Else)) >= 0 || s.binding > 0 && e.Else == nil && s.generous && who == s.me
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
		return s.byEach(e.By, func(by game.Seat) int {
			worth := s.amount(e.Count) * s.tokenWorth(&e)
			for i := range e.Also {
				worth += s.amount(e.Also[i].Count) * s.tokenWorth(&e.Also[i])
			}
			s.latest = 0
			return s.side(by) * worth
		})
	case ir.Deal:
		total := 0
		for _, hit := range e.Hits {
			if s.holds(hit.If) != no {
				total += s.hitGain(hit)
			}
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
		return s.sum(e.On, func(o *game.Object) int {
			s.slots.set(e.Each, o.ID())
			n, total := s.amount(e.Count), 0
			if e.Count == nil {
				n = s.shared
			}
			if e.Like == nil {
				return s.counterGain(o, e.Counter, n)
			}
			s.each(e.Like, func(like *game.Object) {
				for _, pile := range like.Piles() {
					total += s.counterGain(o, pile.Kind, n)
				}
			})
			return total
		})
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
	case ir.Play, ir.Copy, ir.Prepare:
		return s.side(s.you) * cardWorth
	}
	return 0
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
		return s.burnGain(o.Controller(), n)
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

// burnGain counts damage to an opponent for more when the cards in hand would finish the job, or nearly, and when they
// have had a turn and have no permanent, so that no better target is in sight.
func (s *scope) burnGain(who game.Seat, n int) int {
	gain, life := s.lifeGain(who, -n), s.g.Life(who)
	switch {
	case who == s.me:
		s.bleeds = true
	case s.you != s.me:
	case life <= s.reach:
		return max(gain, gameWorth*3/4)
	case s.lands[who] == 0 && s.g.Turn() >= s.g.Seats() && !s.hasPermanent(who):
		return 4 * gain
	case s.stock > 0 && life <= s.stock+3:
		return 2 * gain
	}
	return gain
}

func (s *scope) tapGain(o *game.Object, untap bool) int {
	switch {
	case o.Tapped() != untap:
		return 0
	case untap:
		return s.side(o.Controller()) * manaWorth
	case o == s.self && isType(o, mtg.Creature) && s.g.Active() == s.me && s.g.Step() < mtg.Attackers:
		return -damageWorth*max(capped(o.Traits().Power), 0) - 1 // the attack that it gives up, which is too dear to plan for every cost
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
				s.bleeds = s.bleeds || by == s.me
				return s.lifeGain(by, -n)
			}
		})
	case ir.PayMana:
		return s.byEach(e.By, func(by game.Seat) int { return -s.side(by) * s.manaIn(e) })
	case ir.AddMana:
		return s.byEach(e.By, func(by game.Seat) int {
			for _, part := range e.Parts {
				if by == s.me && e.Only == nil {
					s.added, s.colors = s.added+s.amount(part.Count), s.colors|part.Types
				}
			}
			return s.side(by) * manaWorth
		})
	case ir.Emblem:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * 3 * cardWorth / (1 + s.emblems(by)) })
	case ir.Venture:
		return s.byEach(e.By, func(by game.Seat) int {
			if e.Initiative {
				return s.side(by) * 2 * cardWorth
			}
			return s.side(by) * cardWorth / 2
		})
	case ir.Become:
		return s.byEach(e.By, func(by game.Seat) int { return s.side(by) * fateWorths[e.What] })
	case ir.AddPhases:
		return s.side(s.g.Active()) * cardWorth
	}
	return 0
}

func (h *heuristic) emblems(s game.Seat) (n int) {
	for _, id := range h.g.Zone(mtg.Command, s) {
		if o := h.g.Object(id); o.IsEmblem() && o.Controller() == s {
			n++
		}
	}
	return n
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
