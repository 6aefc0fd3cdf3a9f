package oracle

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What may pay for what.

var (
	manaUse      = newCategory[ir.Event]("mana use")      // "to cast a creature spell"
	spellPaidFor = newCategory[objects]("spell paid for") // "a creature spell", "your commander"
)

func onTerms(terms ir.Terms, uses ...ir.Event) []ir.Continuous {
	return mapped(uses, func(e ir.Event) ir.Continuous { return ir.CostChange{Event: e, Terms: terms} })
}

// Spending mana as other mana (CR 609.4b), and limits on what pays.
func init() {
	statement.rule("{player} may spend mana as though it were mana of any color", func(s *scope, p objects) []ir.Continuous {
		return []ir.Continuous{s.playerRule(p, ir.SpendsAnyColor, nil)}
	})
	statement.rule("you (may spend mana as though it were|can spend) mana {any sort} {mana use}", func(s *scope, types mtg.ManaTypes, use ir.Event) []ir.Continuous {
		s.agree(use.Player == nil && len(s.steps) == 0)
		use.Player = among(you)
		return onTerms(ir.Terms{AnyMana: types}, use)
	})
	statement.rule("players can't pay life {mana use,or}", func(uses []ir.Event) []ir.Continuous {
		return onTerms(ir.Terms{NoLife: true}, uses...)
	})

	castingRule.rule("you can't spend mana to cast {own spell}", func(objects) ir.Continuous {
		return ir.CostChange{Event: thisSpell, Terms: ir.Terms{NoMana: true}}
	})
	onX := newCategory[ir.Terms]("mana for x")
	onX.rule("spend only {color} [and/or {color}] mana on x", func(a, b mtg.Colors) ir.Terms { return ir.Terms{OnX: mtg.ManaTypes(a | b)} })
	castingRule.rule("{mana for x}", func(s *scope, terms ir.Terms) ir.Continuous {
		s.need(!s.granted && s.face.Cost.Xs() > 0, undefinedX)
		return ir.CostChange{Event: thisSpell, Terms: terms}
	})
	activationRule.rule("{mana for x}.", func(s *scope, terms ir.Terms) activation {
		s.need(s.hasX, undefinedX)
		return func(a *ir.Activated) {
			a.CostChanges = append(slices.Clip(a.CostChanges), ir.CostChange{Event: ir.Event{Kind: ir.Activates}, Terms: terms})
		}
	})

	castingRule.rule("x can't be {comparison}", func(s *scope, c comparison) ir.Continuous {
		s.need(!s.granted && (s.face.Cost.Xs() > 0 || s.follows("x", ".") && s.saidBefore("additional", "cost")), undefinedX)
		cast := thisSpell
		s.hasX, cast.While = true, c.holds(ir.X{})
		return ir.Forbid{Event: cast}
	})
	amount.rule("the number of players in the game", ir.Count{Of: all(isPlayer)}).reluctantly()

	statement.rule("if {objects} is tapped for two or more mana, it produces {C} instead of any other type and amount",
		func(s *scope, o objects) []ir.Continuous {
			s.onBattlefield(o)
			return []ir.Continuous{ir.Rule{Kind: ir.TapsForOne, For: s.matching(o)}}
		})
}

// What else may pay, and what may not.
func init() {
	statement.rule("for each {mana type} in a cost, you may pay 2 life rather than pay that mana", func(s *scope, t mtg.ManaTypes) []ir.Continuous {
		s.need(t != mtg.ManaC, "it is not a colour")
		return []ir.Continuous{ir.Rule{Kind: ir.PaysLifeFor, For: among(you), Mana: t}}
	})
	statement.rule("players can't pay life or sacrifice {objects} to cast spells or activate abilities", func(s *scope, o objects) []ir.Continuous {
		s.agree(o.bare && o.head == permanentHead)
		return append(onTerms(ir.Terms{NoLife: true}, ir.Event{Kind: ir.Casts}, ir.Event{Kind: ir.Activates}),
			ir.Rule{Kind: ir.NoOffering, For: s.matching(o)})
	})

	castingRule.rule("spend only mana produced by [{supertype}] {kind} to cast {own spell}", func(s *scope, super mtg.Types, k kind, _ objects) ir.Continuous {
		s.agree(k.plural && k.class == typeClass && k.types != 0)
		return ir.CostChange{Event: thisSpell, Terms: ir.Terms{MadeBy: super | k.types}}
	})

	ofGenericCost := func(s *scope, terms ir.Terms) activation {
		return func(a *ir.Activated) {
			inspect(a.Cost, func(n any) {
				pay, ok := n.(ir.PayMana)
				s.need(!ok || isGeneric(pay.Mana) && !pay.Waterbend, "the cost is not just generic mana")
			})
			s.need(!contains[ir.AddMana](a.Body), "it may be a mana ability")
			a.CostChanges = append(slices.Clip(a.CostChanges), ir.CostChange{Event: ir.Event{Kind: ir.Activates}, Terms: terms})
		}
	}
	activationRule.rule("spend only mana of the chosen color to activate this ability.", func(s *scope) activation {
		return ofGenericCost(s, ir.Terms{Only: new(s.chosen(ir.Colors))})
	})
	activationRule.rule("for each mana in this ability's activation cost, you may tap a untapped creature you control rather than pay that mana.",
		func(s *scope) activation { return ofGenericCost(s, ir.Terms{Convoke: true}) })
}

// Mana that is kept (CR 106.4).
func init() {
	statement.rule("{player} don't lose unspent [{color}] mana as steps and phases end", func(s *scope, p objects, c mtg.Colors) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.KeepsMana, For: among(s.refOf(p)), Mana: cmp.Or(mtg.ManaTypes(c), mtg.AnyMana)}}
	})
}

// Where the mana for a spell came from (CR 106.3), and whether there was any.
func init() {
	from := newCategory[ir.Stat]("mana from")
	from.rule("mana from a {subtype}", func(t mtg.Subtype) ir.Stat { return ir.Stat{Kind: ir.ManaFrom, Name: t.String()} })
	fact.rule("{mana from} was spent to cast {objects}", func(s *scope, stat ir.Stat, o objects) ir.Cond { return atLeast(s.statOf(o, stat), 1) })
	forEach.rule("{mana from} spent to cast {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount { return s.statOf(o, stat) })
	castingPhrase.rule("{casting} that {mana from} was spent to cast", func(s *scope, c casting, stat ir.Stat) casting {
		s.need(s.nextWord() == "has" || s.nextWord() == "have", notYetPaid)
		c.noun = c.with(hasAtLeast(stat, 1))
		return c
	})

	group := func(s *scope, o objects) ir.Ref { s.agree(o.det == definite && o.many); return o.ref }
	fact.rule("none of {objects} were cast", func(s *scope, o objects) ir.Cond { return unless(fits(group(s, o), is(ir.WasCast))) })
	fact.rule("no mana was spent to cast {objects}", func(s *scope, o objects) ir.Cond {
		return ir.Compare{A: measure(ir.Stat{Kind: ir.ManaSpent, Mana: mtg.AnyMana}, group(s, o)), Op: ir.Equal, B: zero}
	})
}
