package oracle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Activated abilities, and the sentences that say when, by whom and at what price they are activated (CR 602.1b).

type activation func(a *ir.Activated)

var (
	loyaltyCost     = newCategory[ir.Effect]("loyalty cost")
	activationRule  = newCategory[activation]("activation rule")  // a sentence
	activationLimit = newCategory[activation]("activation limit") // "only as a sorcery"
	activationTerms = newCategory[activation]("activation limits")
	timeLimit       = newCategory[ir.Cond]("time limit") // what follows "only" for a spell or an ability
)

func init() {
	ability.rule("{cost}: {body} [{activation rule+}]", func(s *scope, c ir.Effect, p phrase[ir.Body], rules []phrase[activation]) []ir.Ability {
		return s.activated(ir.Activated{Cost: c}, p, rules)
	})
	ability.rule("{loyalty cost}: {body} [{activation rule+}]", func(s *scope, c ir.Effect, p phrase[ir.Body], rules []phrase[activation]) []ir.Ability {
		return s.activated(ir.Activated{Cost: c, Loyalty: true}, p, rules)
	})

	ability.rule("{cost}: {mode count}. {activation rule+} {mode+}",
		func(s *scope, c ir.Effect, b ir.Body, rules []phrase[activation], list []phrase[ir.Mode]) []ir.Ability {
			return s.activatedWith(ir.Activated{Cost: c}, rules, func() ir.Body {
				return withModes(s, b, mapped(list, func(p phrase[ir.Mode]) ir.Mode { return p.bind(s) }))
			})
		})

	ability.rule("{keyword} [.] {activation rule+}", (*scope).restrictedKeyword)

	// CR 606.4
	loyaltyCost.rule("0", ir.Seq{})
	loyaltyCost.rule("+ {number}", func(n int) ir.Effect { return ir.PutCounters{By: you, On: self, Counter: mtg.Loyalty, Count: num(n)} })
	loyaltyCost.rule("- {count}", func(s *scope, n ir.Amount) ir.Effect {
		s.hasX = contains[ir.X](n)
		return ir.RemoveCounters{By: you, From: self, Counter: mtg.Loyalty, Count: n}
	})
}

func (s *scope) activated(a ir.Activated, p phrase[ir.Body], rules []phrase[activation]) []ir.Ability {
	return s.activatedWith(a, rules, func() ir.Body { return p.bind(s) })
}

func (s *scope) activatedWith(a ir.Activated, rules []phrase[activation], body func() ir.Body) []ir.Ability {
	a.Text = s.text(s.at)
	costHasX := s.hasX
	s.afterPrologue()
	a.Body = body()
	s.need(!costHasX || s.x == nil, "the effect says what the X in the cost is")
	s.restrict(&a, rules)
	s.need(a.MinX == 0 || costHasX, undefinedX)
	a.Zones = cmp.Or(s.zones, mtg.Battlefield)
	s.need(a.Zones != mtg.Battlefield || !onlyArrives(a), "it is not clear where the ability works")
	return s.finished(a)
}

// onlyArrives reports whether an ability puts its source onto the battlefield without having moved it away, so that it
// must work from another zone (CR 113.6m).
func onlyArrives(a ir.Activated) bool {
	arrives, leaves := false, false
	inspect(a, func(n any) {
		m, _ := n.(ir.Move)
		if several, _ := m.What.(ir.Union); m.What == self || slices.Contains(several.Of, self) {
			arrives, leaves = arrives || m.To.Zone == mtg.Battlefield, leaves || m.To.Zone != mtg.Battlefield
		}
	})
	return arrives && !leaves
}

// restrictedKeyword is "Equip {0}. Activate only once each turn."
func (s *scope) restrictedKeyword(k ir.Keyword, rules []phrase[activation]) []ir.Ability {
	s.need(len(k.Abilities) == 1, "the keyword is not one activated ability")
	a, ok := k.Abilities[0].(ir.Activated)
	s.need(ok, "the keyword is not one activated ability")
	if strings.HasSuffix(k.Text, ".") { // the full stop is better read as ending the sentence than the cost
		s.charge(1)
	}
	rewrite(a, func(slot ir.Slot) ir.Slot { s.slots = max(s.slots, int(slot)); return slot })
	s.restrict(&a, rules)
	s.need(a.MinX == 0, undefinedX)
	k.Text, k.Abilities = s.text(s.at), []ir.Ability{a}
	return []ir.Ability{k}
}

func (s *scope) restrict(a *ir.Activated, rules []phrase[activation]) {
	slots := ir.Slot(s.slots)
	for _, rule := range rules {
		s.sentenceState = sentenceState{}
		quietly(s, rule)(a)
	}
	s.need(len(s.targets) == 0 && !reads([]any{a.If, a.CostChanges}, func(slot ir.Slot) bool { return slot <= slots }),
		"whether it can be activated depends on what it does")
}

func onlyIf(c ir.Cond) activation { return func(a *ir.Activated) { a.If = both(a.If, c) } }

func allOf(first, rest activation) activation {
	return func(a *ir.Activated) {
		if first(a); rest != nil {
			rest(a)
		}
	}
}

// Restrictions.
func init() {
	activationRule.rule("activate [this ability] {activation limits}.", nil)
	activationRule.rule("this ability can't be copied (and {activation rule}|.)", func(rest activation) activation {
		return allOf(func(a *ir.Activated) { a.Uncopiable = true }, rest)
	})
	activationRule.rule("x can't be 0.", activation(func(a *ir.Activated) { a.MinX = 1 }))
	activators := func(who ir.Filter) any {
		return func(limits activation) activation { return allOf(func(a *ir.Activated) { a.Who = who }, limits) }
	}
	activationRule.rule("any player may activate this ability [but {activation limits}].", activators(isPlayer))
	activationRule.rule("only your opponents may activate this ability [and {activation limits}].", activators(among(opponents)))

	activationTerms.rule("{activation limit} [(,|[,] and) {activation limits}]", allOf)
	activationLimit.rule("only as a sorcery", activation(func(a *ir.Activated) { a.Sorcery = true }))
	activationLimit.rule("only as a instant", activation(func(a *ir.Activated) { a.Instant = true }))
	activationLimit.rule("only once", activation(func(a *ir.Activated) { a.OnlyOnce = true }))
	perTurn := func(n int) activation { return func(a *ir.Activated) { a.PerTurn = n } }
	activationLimit.rule("only once each turn", perTurn(1))
	activationLimit.rule("(only|no more than) twice each turn", perTurn(2))
	activationLimit.rule("no more than {number} times each turn", func(s *scope, n int) activation { s.agree(n > 0); return perTurn(n) })
	activationLimit.rule("only {time limit}", onlyIf)

	timeLimit.rule("if {condition}", (*scope).ofSomeDefender)
	timeLimit.rule("during {period}", nil)
}
