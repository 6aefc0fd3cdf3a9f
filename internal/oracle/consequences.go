package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What followed from an earlier instruction, or from the event that triggered the ability.

// resolving counts events since the spell or ability began to resolve. They are all due to its one action with the verb.
func (s *scope) resolving(verb string, e ir.Event, tally ir.Tally) ir.Amount {
	s.lean(s.onlyDeed(verb).origin)
	s.need(s.guard != delayed && !slices.ContainsFunc(s.deeds, func(d deed) bool { return !d.known && d.verb != verb && d.verb != "may" }),
		"it could be the result of either of two actions")
	return ir.History{Event: e, Period: ir.ThisResolution, Tally: tally}
}

// Of an instruction.
func init() {
	qualifierPhrase.rule("that had a {counters} put on (it|them) this way", func(s *scope, stat ir.Stat) qualifier {
		if _, ok := s.deedOf("proliferate"); ok { // a replacement effect may have it done again
			slot := s.newSlot()
			put := ir.Event{Kind: ir.GetsCounters, Object: among(bound(slot)), Counter: stat.Counter}
			return restrict(ir.Where{Slot: slot, Cond: atLeast(s.resolving("proliferate", put, ir.TallyEvents), 1)})
		}
		d := s.onlyDeed("put counters")
		put, _ := d.do.(ir.PutCounters)
		s.need(stat.Kind == ir.AllCounters || stat.Counter == d.counter && put.Also == nil, "another kind of counter was put")
		return restrict(among(bound(d.slot)))
	})
	fact.rule("you lost life this way", func(s *scope) ir.Cond {
		lost := s.resolving("exchange", ir.Event{Kind: ir.LosesLife, Player: among(you)}, ir.TallyAmount)
		s.happened("lose", lost, 0)
		return atLeast(lost, 1)
	})
	fact.rule("the discovered card's {stat} is {comparison}", func(s *scope, stat ir.Stat, c comparison) ir.Cond { // CR 701.57c
		s.onlyDeed("discover")
		card := s.thisWay("discover")
		return both(atLeast(ir.Count{Of: card.ref}, 1), s.differing(c.holds(s.statOf(card, stat))))
	})
	qualifierPhrase.rule("shuffled into {place} this way", func(s *scope, p place) qualifier {
		s.agree(p.zones == mtg.Library)
		return drawnFrom(s.sentTo(p.zones, p.owner(s)))
	})
	forEach.rule("of {term} that are still exiled", func(s *scope, o objects) ir.Amount {
		s.agree(o.det == definite && o.many && o.zones == mtg.Exile)
		each := s.newSlot()
		return ir.Count{Of: all(among(o.ref), ir.Where{Slot: each, Cond: still(bound(each), in(mtg.Exile))})}
	})

	// A permanent that has left is judged as it last was.
	state.rule("controlled {census} {moved this way}", func(s *scope, c census, things objects) ir.Cond {
		s.need(c.head == permanentHead && things.head == permanentHead, "only a permanent has a controller")
		c.noun = c.with(has(ir.Controller, among(s.actor())))
		return s.foundAmong(c, things)
	})

	instructions.rule("if {deed done} or if {condition}, {instructions}", func(s *scope, done, c ir.Cond, p phrase[ir.Effect]) ir.Effect {
		return s.conditional(either(done, c), ifTrue, p)
	})
}

// eventAmount is the amount of the event that triggered the ability, which the ability has not done itself.
func (s *scope) eventAmount(verb string) ir.Amount {
	d := s.onlyDeed(verb)
	s.agree(d.known && d.quantity != nil)
	return d.quantity
}

// Of the event.
func init() {
	damageSize.rule("that amount of damage", (*scope).thatMuch)
	forEach.rule("1 life you lost", func(s *scope) ir.Amount {
		s.agree(s.saidBefore("you", "lose", "life", ","))
		return s.eventAmount("lose")
	})
	amount.rule("the amount of damage {objects} dealt to {anyone}", func(s *scope, from, to objects) ir.Amount {
		isParty := func(o objects, source bool) bool {
			return slices.ContainsFunc(s.mentions, func(m mention) bool { return m.party && m.source == source && sameRef(m.ref, o.ref) })
		}
		s.need(isParty(from, true) && isParty(to, false) && !to.many, "it is not the damage that triggered the ability")
		return s.eventAmount("deal")
	})
	forEach.rule("card discarded this way", func(s *scope) ir.Amount {
		_, own := s.deedOf("discard")
		s.agree(!own && s.saidBefore("discard", "one", "or", "more", "cards", ","))
		return s.eventAmount("")
	})
}
