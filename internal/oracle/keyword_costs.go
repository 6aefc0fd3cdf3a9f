package oracle

import (
	"regexp"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words that the keywords of paying need, and what cards say of them.

// Gift.
func init() {
	gift, onPermanent := newCategory[ir.Effect]("gift"), newCategory[ir.Effect]("permanent's gift")
	standsFor[onPermanent] = gift
	gift.rule("{act}", nil).inPrelude()
	onPermanent.rule("{gift}", func(s *scope, e ir.Effect) ir.Effect { s.agree(!s.face.isSpell()); return e })

	act.rule("promise a opponent a gift", ir.Recipient{Promise: true}).inPrelude()
	act.rule("give as the gift {gift}", func(s *scope, p phrase[ir.Effect]) ir.Effect { // CR 702.174c
		who := ir.Bind{Slot: s.newSlot(), Do: ir.Recipient{}}
		defer s.about(player(bound(who.Slot)), infinitive)()
		return ir.Action{Name: "give a gift", By: you, Do: seq(who, quietly(s, p))}
	}).inPrelude()
	promised := fits(self, timesPaid("gift")) // CR 702.174k
	fact.rule("the gift was promised", promised)
	fact.rule("the gift wasn't promised", unless(promised))
}

// Evidence, beholding and waterbending.
func init() {
	// These are linked to the card's additional cost (CR 701.4b, 701.59c).
	declared := fits(self, timesPaid(additionalCost))
	fact.rule("evidence was collected", declared)
	fact.rule("a dragon was beheld", func(s *scope) ir.Cond {
		_, beheld := s.deedOf("behold")
		s.need(beheld, "no additional cost beholds anything")
		return declared
	})

	act.rule("<waterbend> {mana cost}", func(s *scope, mana mtg.Cost) ir.Effect {
		pay := s.manaPayment(mana, nil).(ir.PayMana)
		if pay.Waterbend = true; len(pay.Mana) == 1 && pay.Mana.Xs() == 1 {
			pay.Mana, pay.Times, pay.IsX = generic(1), ir.X{}, true
		}
		return s.paid(pay)
	})
}

// Craft. A type with no "card" is of permanents and of cards alike (CR 702.167b).
func init() {
	materials := newCategory[ir.Ref]("materials")
	pick := func(s *scope, n noun, least, most ir.Amount) ir.Ref {
		s.plain(n)
		s.agree(!n.placed && (n.head == permanentHead || n.head == cardHead))
		where, zones := and(in(mtg.Graveyard), is(ir.IsCard), has(ir.Owner, among(you))), mtg.Graveyard
		if n.head == permanentHead {
			where, zones = or(and(in(mtg.Battlefield), has(ir.Controller, among(you))), where), zones|mtg.Battlefield
		}
		return ir.Pick{By: you, From: all(in(zones), where, not(among(self)), and(n.filters...)), Min: least, Max: most}
	}
	newCategory[ir.Ref]("material").rule("[{quantity}] {noun}", func(s *scope, q quantity, n noun) ir.Ref {
		if q.min == nil {
			q = quantity{one, one}
		}
		least, _ := q.min.(ir.Number)
		s.agree(least.N > 0 && n.plural == q.many() && !n.summed)
		return pick(s, n, q.min, q.max)
	})
	materials.rule("{material,and}", func(list []ir.Ref) ir.Ref { return union(list...) })
	materials.rule("{number} or more", func(s *scope, k int) ir.Ref { return pick(s, noun{head: permanentHead}, num(k), nil) })
	act.rule("use up {materials}", func(s *scope, what ir.Ref) ir.Effect {
		return s.did("use up", ir.Move{By: you, Verb: ir.Put, What: what, To: toExile})
	}).inPrelude()
	act.rule("keep track of the materials", func(s *scope) ir.Effect { return ir.Craft{Materials: bound(s.onlyDeed("use up").slot)} }).inPrelude()

	used := func(s *scope, many bool) objects { // CR 702.167c
		s.need(!s.granted, "a granted ability mentions what another did")
		return objects{noun: noun{head: cardHead, zones: mtg.Exile, plural: many}, det: definite, ref: related(ir.Materials, self), many: many}
	}
	term.rule("the exiled card(s) used to craft (it|{self})", func(s *scope, _ objects) objects { return used(s, s.says("cards")) })
	nounPhrase.rule("exiled {simple noun} used to craft (it|{self})", func(s *scope, n noun, _ objects) noun {
		s.agree(n.head == cardHead && s.at.start > 0 && s.at.passage.tokens[s.at.start-1].word == "a")
		return drawnFrom(used(s, true))(s, n)
	})
}

// Crewing and saddling.
func init() {
	statWord.rule("power to crew", ir.Stat{Kind: ir.CrewPower}).inPrelude()
	statWord.rule("power to saddle", ir.Stat{Kind: ir.SaddlePower}).inPrelude()
	counting := func(s *scope, saddles bool, more ir.Amount) lasting {
		rules := []ir.Continuous{s.ruleFor(ir.CrewsAs, more)}
		if saddles {
			rules = append(rules, s.ruleFor(ir.SaddlesAs, more))
		}
		return ruling(rules...)
	}
	const crews = "[?saddles mounts and] crews vehicles "
	lastingPhrase.rule(crews+"as though its power were {number} greater", func(s *scope, saddles bool, n int) lasting { return counting(s, saddles, num(n)) })
	lastingPhrase.rule(crews+"using its toughness rather than its power", func(s *scope, saddles bool) lasting { return counting(s, saddles, nil) })
}

// Beholding more than one, and beholding for flash or to exile (CR 701.4a).
func init() {
	beheld := func(kind mtg.Subtype, n int) ir.Ref {
		where := or(and(in(mtg.Battlefield), has(ir.Controller, among(you))), and(in(mtg.Hand), has(ir.Owner, among(you))))
		return ir.Pick{By: you, From: all(in(mtg.Battlefield|mtg.Hand), where, ir.HasSubtype{Subtype: kind}), Min: num(n), Max: num(n)}
	}
	costActions.rule("behold {number} {subtypes}", func(s *scope, n int, kind mtg.Subtype) ir.Effect {
		s.imperative()
		return ir.Action{Name: "behold", By: you, Do: ir.Show{What: beheld(kind, n)}}
	})
	// A card is exiled face up, which reveals it. The permanent's abilities are linked to this one (CR 607.2q).
	ability.rule("as a additional cost to cast {own spell}, behold a {subtype} and exile it.", func(s *scope, _ objects, kind mtg.Subtype) []ir.Ability {
		exile := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: you, Verb: ir.Put, What: beheld(kind, 1), To: toExile}}
		return s.staticAbility(ownRule("", ir.ExtraCost{Spell: thisSpell, Cost: exile}))
	})
	wayOptions.rule("if you {cost actions} as a additional cost to cast it", func(s *scope, c ir.Effect) wayOption {
		s.imperative()
		return func(w *ir.Way) { w.Extra = seq(w.Extra, tidy(c)) }
	})
}

// Assist.
func init() {
	castingRule.rule("another player may help to pay for ~", ir.CostChange{Event: thisSpell, Terms: ir.Terms{Assist: true}}).inPrelude()
}

var twoKickers = regexp.MustCompile(`(?m)^Kicker (\S+) and/or (\S+)(?: \(|$)`)

// namesKicker reports whether the card has two kickers, and speaks of one by this cost (CR 702.33f).
func (s *scope) namesKicker(cost mtg.Cost) bool {
	mana := cost.String()
	if s.granted || !s.face.printed("with its "+mana+" kicker") {
		return false
	}
	costs := twoKickers.FindStringSubmatch(s.face.card.Faces[s.face.index].Text)
	return costs != nil && (costs[1] == mana) != (costs[2] == mana)
}

// kickerOf is the name under which such a kicker is paid.
func kickerOf(cost mtg.Cost) string { return "kicker " + cost.String() }

func init() {
	state.rule("was kicked with its {mana cost} kicker", func(s *scope, cost mtg.Cost) ir.Cond {
		s.agree(s.subject.ref == self)
		s.need(s.namesKicker(cost), "it is not one of the card's two kickers")
		return fits(self, timesPaid(kickerOf(cost)))
	})
}

// A kicker whose X can't be 0. The spell may still be cast without it.
func init() {
	ability.rule("{keyword}. x can't be 0.", func(s *scope, k ir.Keyword) []ir.Ability {
		s.agree(k.Name == "kicker")
		s.need(k.Text == "Kicker {X}" && !s.granted && s.face.Cost.Xs() == 0, "it is not clear which X is meant")
		cast := thisSpell
		cast.While = both(fits(self, timesPaid("kicker")), ir.Compare{A: ir.X{}, Op: ir.Equal, B: zero})
		s.hasX = true
		return append([]ir.Ability{k}, s.staticAbility(ownRule("", ir.Forbid{Event: cast}))...)
	})
}
