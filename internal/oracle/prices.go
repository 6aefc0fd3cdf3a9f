package oracle

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Cost changes, additional costs and alternative costs.

// priceScale is "for each …" or, if it defines X, ", where X is …".
type priceScale struct {
	amount   ir.Amount
	definesX bool
}

var (
	price       = newCategory[ir.CostChange]("price") // "{1} less"
	scalePhrase = newCategory[priceScale]("price scale")
	priceLimit  = newCategory[ir.Cond]("price limit") // "if it targets a creature", "during your turn"

	// A casting rule is about the card's own casting. It is never an instruction, even on an instant or sorcery.
	castingRule = newCategory[ir.Continuous]("casting rule")
	ownSpell    = newCategory[objects]("own spell")
)

// additionalCost is the name of an optional cost that belongs to no keyword.
const additionalCost = "additional"

const notYetPaid = "the total cost depends on how a part of it is paid"

func init() {
	ownSpell.rule("{self}", func(s *scope, o objects) objects {
		s.agree(len(o.words) == 0 || o.words[0] == "spell")
		return o
	})
	own := func(s *scope, c ir.Continuous, when ir.Cond) ir.Static {
		if rule, _ := c.(ir.Rule); rule.Kind == ir.CastWithFlash && hasTargetTest(when) { // the targets are yet to be chosen (CR 601.3b)
			test, _ := when.(ir.Fits)
			s.need(test.Ref == self, "the condition is not only about its targets")
			c, when = ir.AltCost{Spell: thisSpell, Way: ir.Way{Spells: true, Flash: true, Spell: test.Filter}}, nil
		}
		s.need(!reads(when, s.isOutcome), notYetPaid)
		return ir.Static{Zones: mtg.Anywhere, If: when, Effects: []ir.Continuous{c}}
	}
	static.rule("{casting rule} [{price limit}]", own)
	static.rule("if {condition}, {casting rule}", func(s *scope, when ir.Cond, c ir.Continuous) ir.Static { return own(s, c, when) })
	priceLimit.rule("(if|as long as) {condition}", nil)
	priceLimit.rule("during {period}", nil)
}

// hasTargetTest reports whether a condition asks what something targets.
func hasTargetTest(c ir.Cond) (found bool) {
	inspect(c, func(n any) {
		h, _ := n.(ir.Has)
		found = found || h.Relation == ir.Targets
	})
	return found
}

// Cost changes.
func init() {
	price.rule("{mana cost} less", func(mana mtg.Cost) ir.CostChange { return ir.CostChange{Mana: mana, Less: true} })
	price.rule("{mana cost} more", func(mana mtg.Cost) ir.CostChange { return ir.CostChange{Mana: mana} })
	scalePhrase.rule("for each {each}", func(n ir.Amount) priceScale { return priceScale{amount: n} })
	scalePhrase.rule(", where x is {amount}", func(n ir.Amount) priceScale { return priceScale{nonNegative(n), true} })

	castingRule.rule("{own spell} costs {price} to cast [{price scale}]", func(s *scope, _ objects, c ir.CostChange, scale priceScale) ir.Continuous {
		c.Event = thisSpell
		return s.scaledPrice(c, scale)
	})
	castingRule.rule("{own spell} costs {price} to cast for each target [?beyond the first]", func(_ objects, c ir.CostChange, beyond bool) ir.Continuous {
		c.Event, c.Times = thisSpell, measure(ir.Stat{Kind: ir.TargetCount}, self)
		if beyond {
			c.Times = nonNegative(ir.Calc{Op: ir.Minus, A: c.Times, B: one})
		}
		return c
	})

	activating := func(s *scope, e ir.Event, c ir.CostChange, scale priceScale, notMana bool) []ir.Continuous {
		if c.Event = e; notMana {
			c.Event = exceptMana(e)
		}
		return []ir.Continuous{s.scaledPrice(c, scale)}
	}
	statement.rule("{activations} cost(s) {price} to activate [{price scale}] [?unless they're mana abilities]", activating)
	statement.rule("{keyword name} costs you pay cost {price}", func(s *scope, name string, c ir.CostChange) []ir.Continuous {
		s.need(slices.Contains([]string{"equip", "cycling"}, name), "the keyword is not an activated ability")
		return activating(s, ir.Event{Kind: ir.Activates, Player: among(you), Name: name}, c, priceScale{}, false)
	})
	limited := func(limit func(*ir.CostChange)) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			s.need(len(before) == 1 && contains[ir.CostChange](before), "no cost is reduced")
			return rewrite(before, func(c ir.CostChange) ir.CostChange { limit(&c); return c })
		}
	}
	sequel.rule("this effect can't reduce the mana in that cost to less than one mana.", limited(func(c *ir.CostChange) { c.LeaveOne = true }))
	sequel.rule("this effect reduces only the amount of colored mana you pay.", limited(func(c *ir.CostChange) { c.ColoredOnly = true }))
	sequel.rule("({own spell}|it also) costs {price} to cast {price limit}.", func(_ objects, c ir.CostChange, when ir.Cond) sequelTo {
		return func(s *scope, before []ir.Static) []ir.Static {
			extra, _ := before[0].Effects[0].(ir.ExtraCost)
			change, _ := before[0].Effects[0].(ir.CostChange)
			s.agree(sameFilter(extra.Spell.Object, among(self)) || change.Event.Kind == ir.Casts && sameFilter(change.Event.Object, among(self)))
			s.need(!reads(when, s.isOutcome), notYetPaid)
			c.Event = thisSpell
			return append(slices.Clip(before), ir.Static{Zones: mtg.Anywhere, If: when, Effects: []ir.Continuous{s.scaledPrice(c, priceScale{})}})
		}
	})

	activationRule.rule("this ability costs {price} to activate [{price scale}] [{price limit}].",
		func(s *scope, c ir.CostChange, scale priceScale, when ir.Cond) activation {
			c.Event = ir.Event{Kind: ir.Activates, While: when}
			c = s.scaledPrice(c, scale)
			s.need(!aboutTargets(when), "it is not clear whose targets are meant")
			return func(a *ir.Activated) { a.CostChanges = append(slices.Clip(a.CostChanges), c) }
		})
}

// Costs that others' spells are made to bear.
func init() {
	standing := func(s *scope, which spells) ir.Event { s.agree(!which.thisTurn && !which.next); return which.event }
	statement.rule("{spells} cost(s) a additional {number} life to cast", func(s *scope, which spells, n int) []ir.Continuous {
		return onTerms(ir.Terms{Life: n}, standing(s, which))
	})
	statement.rule("{spells} that would cost less than {number} mana to cast cost(s) {number} mana to cast",
		func(s *scope, which spells, least, floor int) []ir.Continuous {
			s.need(least == floor, "the two numbers differ")
			return onTerms(ir.Terms{Floor: floor}, standing(s, which))
		})
	statement.rule("{spells} costs {price} to cast except during its controller's turn", func(s *scope, which spells, c ir.CostChange) []ir.Continuous {
		c.Event = standing(s, which)
		c.Event.Player = and(c.Event.Player, not(is(ir.IsActive)))
		return []ir.Continuous{s.scaledPrice(c, priceScale{})}
	})
	statement.rule("each spell a player casts costs {price} to cast for each other spell that player has cast this turn",
		func(s *scope, c ir.CostChange) []ir.Continuous {
			caster := s.newSlot()
			c.Event = ir.Event{Kind: ir.Casts, Bind: ir.Roles{Player: caster}}
			earlier := ir.History{Event: ir.Event{Kind: ir.Casts, Player: among(bound(caster))}, Period: ir.ThisTurn, Tally: ir.TallyEvents}
			return []ir.Continuous{s.scaledPrice(c, priceScale{amount: earlier})}
		})
	ability.rule("as long as {self} is on the stack, {continuous}.", func(s *scope, _ objects, effects []ir.Continuous) []ir.Ability {
		return s.staticAbility(ir.Static{Zones: mtg.Stack, Effects: effects})
	})
}

// Additional costs that bear on the rest of the spell.
func init() {
	const additional = "as a additional cost to cast {own spell}, "
	ability.rule(additional+"you may {cost actions}. {own spell} costs {price} to cast for each {simple noun} {done} this way.", (*scope).discountedBy)
	ability.rule(additional+"you may {cost actions}. when you do, {body}", func(s *scope, _ objects, c ir.Effect, p phrase[ir.Body]) []ir.Ability {
		s.agree(!startsWithIf(p))
		s.need(s.face.isSpell(), "a permanent's cost triggers an ability")
		then := reflexive(s.triggeredBody(p))
		return s.staticAbility(ownRule("", ir.ExtraCost{Spell: thisSpell, Name: additionalCost, Cost: seq(c, then), Optional: true}))
	})
	castingRule.rule(additional+"{cost actions}, where x is {amount}", func(s *scope, _ objects, c phrase[ir.Effect], x ir.Amount) ir.Continuous {
		s.x = nonNegative(x)
		return ir.ExtraCost{Spell: thisSpell, Cost: s.spellCost(c.bind(s))}
	})
	term.rule("the permanents {own spell} targets", func(s *scope, _ objects) objects {
		n := kindNoun(kind{word: "permanent", plural: true})
		return s.every(false, n.with(among(related(ir.Targets, self))))
	})
}

// discountedBy is a cost of any number of things, each of which lowers the price. The number is announced (CR 601.2b), as
// an optional cost of nothing, and then that many are given up together.
func (s *scope) discountedBy(_ objects, c ir.Effect, _ objects, change ir.CostChange, each noun, verb string) []ir.Ability {
	move, _ := unbind(c).(ir.Move)
	pick, picks := move.What.(ir.Pick)
	s.need(picks && isNumber(pick.Min, 0) && pick.Max == nil && pick.Group == ir.Group{}, notYetPaid)
	given := s.thisWay(verb)
	implied := func(f ir.Filter) bool {
		return slices.ContainsFunc(given.filters, func(g ir.Filter) bool { return sameFilter(f, g) })
	}
	s.need(!slices.ContainsFunc(each.filters, func(f ir.Filter) bool { return !implied(f) }), notYetPaid)
	n := measure(ir.Stat{Kind: ir.TimesPaid, Name: additionalCost}, self)
	pick.Min, pick.Max, change.Event, s.deeds = n, n, thisSpell, nil
	move.What = pick
	return s.staticAbility(ir.Static{Zones: mtg.Anywhere, Effects: []ir.Continuous{
		ir.ExtraCost{Spell: thisSpell, Name: additionalCost, Cost: ir.Seq{}, Optional: true, Repeatable: true},
		ir.ExtraCost{Spell: thisSpell, Cost: move},
		s.scaledPrice(change, priceScale{amount: n}),
	}})
}

func aboutTargets(root any) bool {
	found := false
	inspect(root, func(n any) {
		h, ok := n.(ir.Has)
		found = found || ok && h.Relation == ir.Targets
	})
	return found
}

func (s *scope) scaledPrice(c ir.CostChange, scale priceScale) ir.CostChange {
	s.need(scale.definesX == (c.Mana.Xs() > 0) && (!scale.definesX || len(c.Mana) == 1), undefinedX)
	s.need(scale.amount == nil || s.duration == nil, "the amount could be worked out now or later")
	s.need(!reads(scale.amount, s.isOutcome), notYetPaid)
	if c.Times = scale.amount; scale.definesX {
		c.Mana = generic(1)
	}
	return c
}

// Additional and alternative costs.
func init() {
	castingRule.rule("as a additional cost to cast {own spell}, [?you may] {cost actions} [?any number of times]",
		func(s *scope, spell phrase[objects], optional bool, c ir.Effect, repeatable bool) ir.Continuous {
			quietly(s, spell)
			s.agree(optional || !repeatable)
			extra := ir.ExtraCost{Spell: thisSpell, Name: s.keyword, Cost: s.spellCost(c), Optional: optional, Repeatable: repeatable}
			if optional {
				extra.Name = cmp.Or(s.keyword, additionalCost)
			}
			if pay, ok := unbind(c).(ir.PayMana); ok && s.keyword == "kicker" && s.namesKicker(pay.Mana) {
				extra.Name = kickerOf(pay.Mana)
			}
			return extra
		})
	fact.rule("{own spell}'s additional cost was paid", func(objects) ir.Cond { return fits(self, timesPaid(additionalCost)) })

	alternative := func(s *scope, e ir.Event, c ir.Effect) ir.Continuous {
		return ir.AltCost{Spell: e, Way: ir.Way{Name: s.keyword, Spells: true, Cost: c}}
	}
	castingRule.rule("you may {cost actions} rather than pay {own spell}'s mana cost", func(s *scope, c ir.Effect, _ objects) ir.Continuous {
		return alternative(s, thisSpell, tidy(c))
	})
	castingRule.rule("you may cast {own spell} {way option+}", func(s *scope, _ objects, options []wayOption) ir.Continuous {
		way := wayWith(ir.Way{Name: s.keyword, Spells: true}, options)
		s.need(way.Cost != nil || way.Flash, "it is no alternative to the mana cost")
		if way.Cost == nil && way.Extra == nil {
			s.need(reflect.DeepEqual(way, ir.Way{Name: s.keyword, Spells: true, Flash: true}), "it is no alternative to the mana cost")
			return ir.Rule{Kind: ir.CastWithFlash, For: isPlayer, Other: among(self)}
		}
		return ir.AltCost{Spell: thisSpell, Way: way}
	})
	statement.rule("you may cast {objects} without paying their mana costs", func(s *scope, o objects) []ir.Continuous {
		s.agree(o.bare && !o.placed)
		e := s.castOf(o)
		e.Player = among(you)
		return []ir.Continuous{alternative(s, e, ir.Seq{})}
	})
	statement.rule("you may {cost actions} rather than pay the mana cost for {spells}", func(s *scope, c ir.Effect, which spells) []ir.Continuous {
		s.agree(!which.thisTurn && sameFilter(which.event.Player, among(you)))
		s.need(!hasXToPay(c), undefinedX)
		return []ir.Continuous{alternative(s, which.event, c)}
	})
}

// spellCost keeps what a cost did only for an instant or sorcery: a permanent is a new object, which cannot mention it.
func (s *scope) spellCost(c ir.Effect) ir.Effect {
	if s.face.isSpell() {
		return c
	}
	return tidy(c)
}
