package oracle

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Costs that a permanent lets players get round or lower, and what one ability of a card says of another's way to cast it.

// Alternative costs for other spells (CR 118.9).
func init() {
	limited := newCategory[ir.AltCost]("limited alternative")
	limited.rule("you may {cost actions} rather than pay the mana cost for a {casting}", func(s *scope, c ir.Effect, which casting) ir.AltCost {
		s.agree(!which.plural && !which.summed && !which.eachTurn && !which.thisTurn && sameFilter(which.caster, among(you)))
		s.need(!hasXToPay(c), undefinedX)
		return ir.AltCost{Spell: s.spells(which).event, Way: ir.Way{Spells: true, Cost: c}, OncePerTurn: true}
	})
	limited.rule("you may cast a {noun} by {way cost} rather than paying its mana cost", func(s *scope, n noun, option wayOption) ir.AltCost {
		s.agree(n.head == spellHead && !n.plural && !n.summed && !n.placed)
		e := s.spells(casting{noun: n, caster: among(you)}).event
		return ir.AltCost{Spell: e, Way: wayWith(ir.Way{Spells: true}, []wayOption{option}), OncePerTurn: true}
	})
	static.rule("once each turn, {limited alternative}", func(a ir.AltCost) ir.Static { return ir.Static{Effects: []ir.Continuous{a}} })
	static.rule("once during each of your turns, {limited alternative}", func(a ir.AltCost) ir.Static {
		return ir.Static{If: during(mtg.WholeTurn, among(you)), Effects: []ir.Continuous{a}}
	})
	statement.rule("{spells} may be cast without paying its mana cost", func(s *scope, which spells) []ir.Continuous {
		s.agree(which.event.Nth > 0)
		return []ir.Continuous{ir.AltCost{Spell: which.event, Way: ir.Way{Spells: true, Cost: ir.Seq{}}}}
	})
}

// Alternative costs for the abilities of keywords.
func init() {
	waived := newCategory[ir.Event]("waived cost")
	yours := func(name string, nth int) ir.Event {
		return ir.Event{Kind: ir.Activates, Player: among(you), Name: name, Nth: nth}
	}
	waived.rule("cycling costs", yours("cycling", 0))
	waived.rule("the cycling cost of the first card you cycle each turn", yours("cycling", 1))
	waived.rule("the equip cost of the first equip ability you activate (each turn|during {period})", func(s *scope, when ir.Cond) ir.Event {
		turn, _ := when.(ir.During)
		s.need(when == nil || turn.Steps == mtg.WholeTurn, "events are counted by the turn")
		e := yours("equip", 1)
		e.While = when
		return e
	})
	statement.rule("you may pay {0} rather than pay {waived cost}", func(e ir.Event) []ir.Continuous { return onTerms(ir.Terms{Waived: true}, e) })
}

// Discounts for an additional cost, on special actions and by targets.
func init() {
	ability.rule("as a additional cost to cast {spells}, you may pay {number} life. those spells cost {price} to cast if you paid life this way. "+
		"this effect reduces only the amount of {color} mana you pay.",
		func(s *scope, which spells, life int, change ir.CostChange, color mtg.Colors) []ir.Ability {
			s.agree(which.plural && which.event.Player == nil && change.Less && slices.Equal(change.Mana, mtg.Cost{{Types: mtg.ManaTypes(color)}}))
			which.event.Player, change.Event, change.ColoredOnly = among(you), ir.Event{Kind: ir.Casts}, true
			extra := ir.ExtraCost{Spell: which.event, Cost: ir.ChangeLife{By: you, How: ir.Pay, Amount: num(life)}, Optional: true, Discount: &change}
			return s.staticAbility(ir.Static{Effects: []ir.Continuous{extra}})
		})
	castingRule.rule("{own spell} costs {number} life more to cast for each target", func(_ objects, n int) ir.Continuous {
		return ir.CostChange{Event: thisSpell, Times: measure(ir.Stat{Kind: ir.TargetCount}, self), Terms: ir.Terms{Life: n}}
	})

	special := func(name string, of ir.Filter) any {
		return func(s *scope, c ir.CostChange) []ir.Continuous {
			c.Event = ir.Event{Kind: ir.Performs, Name: name, Player: among(you), Object: of}
			return []ir.Continuous{s.scaledPrice(c, priceScale{})}
		}
	}
	statement.rule("unlock costs you pay cost {price}", special("unlock", nil))
	statement.rule("plotting cards from your hand costs {price}", special("plot", in(mtg.Hand)))

	ability.rule("{keyword}. this cost is reduced by {mana cost} {price scale}.", func(s *scope, k ir.Keyword, by mtg.Cost, scale priceScale) []ir.Ability {
		return s.repriced(k, func(a ir.Activated) ir.CostChange {
			s.need(a.Special != "", "the cost could be that of the spell")
			return s.scaledPrice(ir.CostChange{Mana: by, Less: true}, scale)
		})
	})
	ability.rule("{keyword}. this ability costs {price} to activate for each color of the creature it targets.",
		func(s *scope, k ir.Keyword, c ir.CostChange) []ir.Ability {
			return s.repriced(k, func(a ir.Activated) ir.CostChange {
				s.need(k.Name == "equip", "it may not target one creature")
				return s.scaledPrice(c, priceScale{amount: measure(ir.Stat{Kind: ir.ColorCount}, bound(a.Body.Modes[0].Targets[0].Slot))})
			})
		})
}

// repriced changes the cost of the one activated ability or special action that a keyword stands for.
func (s *scope) repriced(k ir.Keyword, change func(ir.Activated) ir.CostChange) []ir.Ability {
	found := 0
	k.Text, k.Abilities = s.text(s.at), mapped(k.Abilities, func(part ir.Ability) ir.Ability {
		a, ok := part.(ir.Activated)
		if !ok {
			return part
		}
		c := change(a)
		c.Event, found = ir.Event{Kind: ir.Activates}, found+1
		a.CostChanges = append(slices.Clip(a.CostChanges), c)
		return a
	})
	s.need(found == 1, "the keyword is not one activated ability")
	return []ir.Ability{k}
}

// alternativeCost is the name of an alternative cost that belongs to no keyword, where the card asks whether it was paid.
const alternativeCost = "alternative"

func init() {
	fact.rule("the {mana cost} cost was paid", func(s *scope, mana mtg.Cost) ir.Cond {
		s.need(!s.granted, "a granted ability mentions the cost of another")
		return fits(self, timesPaid(mana.String())) // linkWays finds the cost
	})
}

// linkWays completes what one ability of a face says of another's way to cast it.
func linkWays(abilities []ir.Ability) ([]ir.Ability, error) {
	var (
		asked  []string
		warped []ir.Permit
	)
	ir.Walk(abilities, func(n any) bool {
		switch n := n.(type) {
		case ir.Stat:
			if n.Kind == ir.TimesPaid && strings.HasPrefix(n.Name, "{") {
				asked = append(asked, n.Name)
			}
		case ir.Permit:
			if asksAboutWarp(n.Way.Spell) {
				warped = append(warped, n)
			}
		}
		return true
	})
	switch asked = slices.Compact(asked); {
	case len(asked)+len(warped) > 1:
		return nil, errors.New("several abilities speak of the ways to cast the card")
	case len(asked) == 1:
		return nameAlternative(abilities, asked[0])
	case len(warped) == 1:
		return warpFromGraveyard(abilities, warped[0])
	}
	return abilities, nil
}

func asksAboutWarp(f ir.Filter) (found bool) {
	inspect(f, func(n any) { stat, _ := n.(ir.Stat); found = found || stat.Name == "warp" })
	return found
}

// nameAlternative ties "the {1}{B} cost" to the card's alternative cost of that mana (CR 607.2i).
func nameAlternative(abilities []ir.Ability, mana string) ([]ir.Ability, error) {
	found := 0
	abilities = mapped(abilities, func(a ir.Ability) ir.Ability {
		a = rewrite(a, func(w ir.Way) ir.Way {
			if pay, _ := w.Cost.(ir.PayMana); w.Name == "" && pay.Mana.String() == mana && reflect.DeepEqual(pay, ir.PayMana{By: you, Mana: pay.Mana}) {
				w.Name, found = alternativeCost, found+1
			}
			return w
		})
		return rewrite(a, func(stat ir.Stat) ir.Stat {
			if stat.Name == mana {
				stat.Name = alternativeCost
			}
			return stat
		})
	})
	if found != 1 {
		return nil, errors.New("the card has no alternative cost of " + mana)
	}
	return abilities, nil
}

// warpFromGraveyard lets a card's own warp ability, which is for the hand, be used where its permission says.
func warpFromGraveyard(abilities []ir.Ability, p ir.Permit) ([]ir.Ability, error) {
	found, inGraveyard := 0, noun{zones: mtg.Graveyard, owner: among(you)}
	always := slices.ContainsFunc(abilities, func(a ir.Ability) bool {
		s, _ := a.(ir.Static)
		return s.If == nil && reflect.DeepEqual(s.Effects, []ir.Continuous{p})
	})
	abilities = mapped(abilities, func(a ir.Ability) ir.Ability {
		k, _ := a.(ir.Keyword)
		if k.Name != "warp" {
			return a
		}
		k.Abilities = rewrite(k.Abilities, func(alt ir.Continuous) ir.Continuous {
			if own, ok := alt.(ir.AltCost); ok {
				found++
				own.Way.Spell = or(own.Way.Spell, and(hasAtLeast(ir.Stat{Kind: ir.CastFrom, Zones: mtg.Graveyard}, 1), inGraveyard.description()))
				return own
			}
			return alt
		})
		return k
	})
	if found != 1 || !always || !sameRef(p.Cards, all(among(self), inGraveyard.filter())) {
		return nil, errors.New("warp works only from the hand")
	}
	return abilities, nil
}
