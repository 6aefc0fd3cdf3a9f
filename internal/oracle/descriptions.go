package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Descriptions that compare a thing with others, or that say what it has done.

// hasName is false of a face-down object (CR 708.2a).
func (s *scope) hasName() ir.Filter {
	slot := s.newSlot()
	return ir.Where{Slot: slot, Cond: atLeast(ir.Variety{Aspect: ir.Names, Of: bound(slot)}, 1)}
}

// lastObject is the one object that a comparison with no "than" or "as" is with.
func (s *scope) lastObject() objects {
	mentions := len(s.mentions)
	o := s.antecedent("the same", func(m *mention) int {
		return fitIf(m.head != playerHead && !m.many && (m.party || s.isTarget(m.ref)))
	})
	s.mentions = s.mentions[:mentions]
	return o
}

// Names and numbers.
func init() {
	feature.rule("a name", (*scope).hasName)
	feature.rule("a different name than {objects}", func(s *scope, o objects) ir.Filter { // CR 201.2c
		s.need(o.det == definite && !o.many, "it is not one object")
		return and(s.hasName(), not(ir.Shares{Aspect: ir.Names, With: o.ref}))
	})
	state.rule("<control> {number} or more {noun} with the same name as one another", func(s *scope, least int, n noun) ir.Cond {
		s.agree(n.plural && n.head == permanentHead)
		slot, things := s.newSlot(), among(s.counted(false, n.with(has(ir.Controller, among(s.actor())))))
		enough := atLeast(ir.Count{Of: all(things, ir.Shares{Aspect: ir.Names, With: bound(slot)})}, least)
		return atLeast(ir.Count{Of: all(things, ir.Where{Slot: slot, Cond: enough})}, 1)
	})

	feature.rule("a {keyword name} ability", func(name string) ir.Filter { return ir.HasKeyword{Keyword: name} })
	feature.rule("{stat} {number;or}", func(stat ir.Stat, values []int) ir.Filter {
		return or(mapped(values, func(n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(stat) })...)
	})
	size := func(of ir.Ref) ir.Amount {
		return plus(measure(ir.Stat{Kind: ir.Power}, of), measure(ir.Stat{Kind: ir.Toughness}, of))
	}
	totalSize := func(s *scope, c comparison) ir.Filter {
		slot := s.newSlot()
		return ir.Where{Slot: slot, Cond: c.holds(size(bound(slot)))}
	}
	qualifierPhrase.rule("with total power and toughness {comparison}", func(s *scope, c comparison) qualifier {
		f := totalSize(s, c)
		return func(s *scope, n noun) noun {
			s.need(!n.plural, "it could be the total of each or of all")
			return withFeature(f)(s, n)
		}
	})
	feature.rule("the same total power and toughness", func(s *scope) ir.Filter {
		return totalSize(s, comparison{ir.Equal, size(s.lastObject().ref)})
	})
	state.rule("has greater {stat}", func(s *scope, stat ir.Stat) ir.Cond {
		s.agree(s.subject.head != playerHead && s.saidEarlier("other"))
		return fits(s.subject.ref, comparison{ir.Greater, s.statOf(s.lastObject(), stat)}.of(stat))
	})
}

// Players.
func init() {
	ofPlayers := func(f ir.Filter) qualifier {
		return func(s *scope, n noun) noun { s.agree(n.head == playerHead); return n.with(f) }
	}
	qualifierPhrase.rule("with the most life or tied for most life", func() qualifier {
		life := ir.Stat{Kind: ir.Life}
		most := comparison{ir.AtLeast, ir.Measure{Fold: ir.Greatest, Stat: life, Of: all(isPlayer)}}.of(life)
		return func(s *scope, n noun) noun {
			s.need(len(n.filters) == 0, "it is not clear what it is compared with")
			return ofPlayers(most)(s, n)
		}
	})
	state.rule("<control> the most {simple noun}", func(s *scope, n noun) ir.Cond {
		s.agree(n.plural && n.head == permanentHead)
		s.need(slices.Contains(s.subject.words, "player"), "it is not clear what it is compared with")
		most := ir.Variety{Aspect: ir.Controllers, Of: s.counted(false, n), Commonest: true}
		return comparison{ir.AtLeast, most}.holds(ir.Count{Of: s.counted(false, n.with(has(ir.Controller, among(s.actor()))))})
	})
	qualifierPhrase.rule("attacking {player}", func(s *scope, whom objects) qualifier { // CR 508.6
		s.agree(whom.det == definite && !whom.many)
		slot := s.newSlot()
		attackers := all(in(mtg.Battlefield), is(ir.IsAttacking), has(ir.Controller, among(bound(slot))), has(ir.Attacked, among(whom.ref)))
		return ofPlayers(ir.Where{Slot: slot, Cond: atLeast(ir.Count{Of: attackers}, 1)})
	})
	qualifierPhrase.rule("whose controller {history}", func(p phrase[ir.Cond]) qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.head == permanentHead)
			return n.with(has(ir.Controller, relative(p, past)(s, noun{head: playerHead}).filter()))
		}
	})
}

// What a thing has done.
func init() {
	attacks := func(who, whom ir.Filter) events {
		return events{{Event: ir.Event{Kind: ir.Attacks, Object: who, Other: whom}}}
	}
	qualifierPhrase.rule("{objects} has already attacked {since}", func(s *scope, o objects, p ir.Period) qualifier {
		s.need(o.det == definite && !o.many, "it is not one object")
		slot := s.newSlot()
		attacked := ir.Where{Slot: slot, Cond: occurred(attacks(among(o.ref), among(bound(slot))), p)}
		return func(_ *scope, n noun) noun { return n.with(attacked) }
	})
	fact.rule("none of {objects} attacked you", func(s *scope, o objects) ir.Cond {
		s.agree(o.det == definite && o.many && s.saidEarlier("attacks"))
		s.need(slices.ContainsFunc(s.mentions, func(m mention) bool { return m.party && sameRef(m.ref, o.ref) }), "it does not say when")
		return unless(occurred(attacks(among(o.ref), among(you)), ir.ThisCombat))
	})
	fact.rule("a {simple noun} and a {simple noun} {history}", func(s *scope, a, b noun, p phrase[ir.Cond]) ir.Cond {
		return both(mapped([]noun{a, b}, func(n noun) ir.Cond {
			s.agree(n.head == permanentHead)
			return s.occurredTo(s.some(quantity{one, one}, false, n), past, p)
		})...)
	})
	state.rule("hasn't dealt damage yet", func(s *scope) ir.Cond {
		s.agree(s.subject.head == permanentHead)
		return fits(s.subject.ref, not(is(ir.HasDealtDamage)))
	})
	qualifierPhrase.rule("{objects} ('s|is) blocking", func(s *scope, o objects) qualifier {
		s.agree(o.det == definite && !o.many && s.follows("each", "creature"))
		return restrict(among(related(ir.BlockedBy, o.ref)))
	})
	qualifierPhrase.rule("that was attached to {self}", func(s *scope, p phrase[objects]) qualifier {
		s.need(s.sourceHasLeft(), "it is not clear when it was attached")
		return restrict(among(related(ir.Attachments, quietly(s, p).ref)))
	})
	// Nothing else can have reached a graveyard since the sentence before began.
	qualifierPhrase.rule("that weren't put there this way", func(s *scope) qualifier {
		m, _ := unbind(unbind(s.lastStep())).(ir.Move)
		s.need(m.To.Zone == mtg.Graveyard && len(s.steps) == s.base+1, "nothing has just been put there")
		before := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: all(in(mtg.Graveyard))}}
		s.steps[s.base] = seq(before, s.steps[s.base])
		return func(s *scope, n noun) noun {
			s.agree(n.zones == mtg.Graveyard)
			return n.with(among(bound(before.Slot)))
		}
	})
}

// sourceHasLeft reports whether the cost, the trigger or an action has taken the source off the battlefield.
func (s *scope) sourceHasLeft() bool {
	left := false
	for _, m := range s.mentions {
		if m.ref == self && m.zones != 0 {
			left = m.zones&mtg.Battlefield == 0
		}
	}
	return left && s.zones&^mtg.Battlefield == 0
}
