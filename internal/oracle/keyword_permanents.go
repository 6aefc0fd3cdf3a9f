package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words that the keywords of permanents need, and the designations that those keywords give.

// Parameters.
func init() {
	wielder := newCategory[noun]("wielder") // CR 702.6c
	standsFor[wielder] = simpleNoun
	wielder.rule("{simple noun}", func(s *scope, n noun) noun {
		s.agree(n.head == permanentHead && !n.plural)
		s.need(n.types&^mtg.Creature == 0, "it is attached to something other than a creature")
		if !slices.Contains(n.words, "creature") {
			n = n.with(hasType(mtg.Creature))
		}
		return n
	})
}

// Conditions and payments.
func init() {
	state.rule("is new to your upkeep", func(s *scope) ir.Cond {
		return fits(s.subject.ref, ir.Measures{Stat: ir.Stat{Kind: ir.Upkeeps}, Op: ir.AtMost, Bound: one})
	}).inPrelude()

	// Only a creature has a size to compare (CR 702.100c).
	exceeds := func(power, toughness ir.Amount) ir.Cond {
		greater := func(a ir.Amount, kind ir.StatKind) ir.Cond {
			return ir.Compare{A: a, Op: ir.Greater, B: measure(ir.Stat{Kind: kind}, self)}
		}
		return both(fits(self, hasType(mtg.Creature)), either(greater(power, ir.Power), greater(toughness, ir.Toughness)))
	}
	fact.rule("{objects} is bigger than {self} in either number", func(s *scope, o, _ objects) ir.Cond {
		return both(fits(o.ref, hasType(mtg.Creature)), exceeds(s.statOf(o, ir.Stat{Kind: ir.Power}), s.statOf(o, ir.Stat{Kind: ir.Toughness})))
	}).inPrelude()
	fact.rule("{amount} exceeds either number of {self}", func(a ir.Amount, _ objects) ir.Cond { return exceeds(a, a) }).inPrelude()

	// Unlike "for as long as it is on the battlefield", this outlasts phasing out (CR 702.26f).
	duration.rule("during its stay", func() ir.Duration {
		return ir.Duration{Kind: ir.UntilEvent, Events: []ir.Event{{Kind: ir.Moves, Object: among(self), From: mtg.Battlefield}}}
	}).inPrelude()

	qualifierPhrase.rule("that share no color with {self}", func(objects) qualifier {
		return restrict(not(ir.Shares{Aspect: ir.Colors, With: self}))
	}).inPrelude()

	act.rule("<pay> {keyword cost} once {multiplier}", func(s *scope, c ir.Effect, n ir.Amount) ir.Effect {
		if mana, ok := c.(ir.PayMana); ok && mana.Times == nil {
			mana.Times = n
			return s.did("pay", mana)
		}
		s.need(!contains[ir.OneOf](c), "each payment could be made in another way, and all must be possible together")
		return s.did("pay", ir.Repeat{Times: n, Do: c})
	}).inPrelude()

	counterKind.rule("+1/+1 or charge counter", func(s *scope) mtg.Counter { // CR 702.44a
		s.need(!s.granted, "the kind of counter depends on the card's own type")
		if s.face.Types&mtg.Creature != 0 {
			return mtg.PlusOne
		}
		return s.counterNamed("charge")
	}).inPrelude()
	lastingPhrase.rule("has no mana cost", changing(ir.RemoveManaCost{}).in(stative)).inPrelude()
	lastingPhrase.rule("<lose> all landwalk abilities", func() lasting { // CR 702.14a
		var walks []string
		for name := range keywordNames {
			if strings.HasSuffix(name, "walk") {
				walks = append(walks, name)
			}
		}
		slices.Sort(walks)
		return changing(ir.RemoveAbilities{Keywords: walks})
	})
}

// saddled is true from the action that saddles a permanent until the end of the turn (CR 702.171b).
func saddled(ref ir.Ref) ir.Cond {
	return occurred(events{{Event: ir.Event{Kind: ir.Performs, Name: "become saddled", Object: among(ref)}}}, ir.ThisTurn)
}

// Designations.
func init() {
	adjective.rule("saddled", func(s *scope) kind {
		slot := s.newSlot()
		return kind{filter: ir.Where{Slot: slot, Cond: saddled(bound(slot))}}
	})
	event.rule("{event} while saddled", func(s *scope, list events) events {
		s.need(len(list) == 1 && sameFilter(list[0].Event.Object, among(self)), "it is not clear what is saddled")
		return while(list, saddled(self))
	})
	adjective.rule("solved", kind{filter: marked("solved")})

	// CR 702.131
	keyword.rule("ascend", func(s *scope) ir.Keyword {
		s.agree(!s.face.isSpell() || s.granted)
		return ir.Keyword{Text: s.text(s.at), Name: ir.Ascend}
	})
	act.rule("get the city's blessing", func(s *scope) ir.Effect {
		return s.did("designate", ir.Mark{What: you, Name: ir.CitysBlessing, Value: one})
	}).inPrelude()
	state.rule("<have> the city's blessing", func(s *scope) ir.Cond { return fits(s.actor(), marked(ir.CitysBlessing)) })

	// CR 702.179
	amount.rule("{whose} speed", func(s *scope, p objects) ir.Amount { return s.playerStat(p, speed) })
	amount.rule("the greatest speed among {player}", func(s *scope, p objects) ir.Amount {
		return ir.Measure{Fold: ir.Greatest, Stat: speed, Of: s.refOf(p)}
	}).inPrelude()
	act.rule("lower {whose} speed by {number}", func(s *scope, p objects, n int) ir.Effect {
		return s.did("lower", ir.Mark{What: p.ref, Name: ir.Speed, Value: minus(s.playerStat(p, speed), num(n))})
	}).inPrelude()
	state.rule("<have> max speed", func(s *scope) ir.Cond { return fits(s.actor(), hasAtLeast(speed, maxSpeed)) })
	state.rule("<don't> have max speed", func(s *scope) ir.Cond { return unless(fits(s.actor(), hasAtLeast(speed, maxSpeed))) })
}

var speed = ir.Stat{Kind: ir.Marked, Name: ir.Speed}

const maxSpeed = 4
