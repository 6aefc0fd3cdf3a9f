package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What X is (CR 107.3).

// An X that the text defines.
func init() {
	instructions.rule("{instructions}, where x is {amount} [{more instructions}]", func(s *scope, p phrase[ir.Effect], x phrase[ir.Amount], rest phrase[ir.Effect]) ir.Effect {
		e := s.whereXIs(p, x)
		s.agree(!rest.present() || rest.node.passage.tokens[rest.node.start].word == ",")
		if provided, ok := e.(ir.If); ok && rest.present() && provided.Else == nil && !s.offered && p.node.passage.tokens[p.node.start].word == "if" {
			provided.Then = seq(provided.Then, rest.bind(s))
			return provided
		}
		s.need(!rest.present() || s.guard == unguarded && !s.offered, "it is not clear whether the rest of the sentence is optional")
		return seq(e, rest.bind(s))
	})
}

// withX writes an amount in the place of X.
func withX[T any](root T, x ir.Amount) T {
	return rewrite(root, func(a ir.Amount) ir.Amount {
		if a == (ir.X{}) {
			return x
		}
		return a
	})
}

// sizedByX writes an amount in the place of an X that sets a power or toughness, which may be negative (CR 107.1b).
func sizedByX[T any](root T, x ir.Amount) T {
	return rewrite(root, func(size ir.SetSize) ir.SetSize { return withX(size, x) })
}

// nonNegative is an amount as an effect uses it (CR 107.1b).
func nonNegative(a ir.Amount) ir.Amount {
	signed := false
	switch a := a.(type) {
	case ir.Measure:
		signed = a.Stat.Kind == ir.Power || a.Stat.Kind == ir.Toughness || a.Stat.Kind == ir.Life
	case ir.Calc:
		signed = a.Op == ir.Minus || a.Op != ir.Max && !reflect.DeepEqual([]ir.Amount{a.A, a.B}, []ir.Amount{nonNegative(a.A), nonNegative(a.B)})
	}
	if signed {
		return ir.Calc{Op: ir.Max, A: a, B: zero}
	}
	return a
}

// whereXIs works X out once, when it is first needed (CR 608.2h).
func (s *scope) whereXIs(p phrase[ir.Effect], definition phrase[ir.Amount]) ir.Effect {
	s.agree(s.at.start == s.start) // it is about the whole sentence
	s.need(!contains[ir.X](s.steps), "X is defined after it is used")
	s.x, s.keepEach = nil, true
	mentions := len(s.mentions)
	e := p.bind(s)
	eachActs := slices.ContainsFunc(s.mentions, func(m mention) bool { return contains[ir.Actor](m.ref) })
	defined := quietly(s, definition)
	x := nonNegative(defined)
	s.keepEach = false
	individual := reads(x, func(slot ir.Slot) bool {
		return slices.ContainsFunc(s.mentions[min(mentions, len(s.mentions)):], func(m mention) bool { return m.slot == slot })
	})
	s.expire(min(mentions, len(s.mentions)))
	if eachActs {
		s.expireActor()
		individual = individual || contains[ir.Actor](x)
		s.sure(!strayActor(withX(e, x)) && !contains[ir.Actor](withX(s.targets, x)), "it is not clear which of the players is meant")
		s.sure(!contains[ir.Actor](x) || len(kindsOf(e)) == 1 && !contains[ir.Seq](e), "each player would need an X of their own for several actions")
	}
	s.need(contains[ir.X](e) || contains[ir.X](s.targets), "X is defined and not used")
	s.need(!contains[ir.X](s.targets) || !reads(x, s.isOutcome), "a target depends on what has not happened yet")
	s.targets = withX(s.targets, x)
	if !reflect.DeepEqual(x, defined) && contains[ir.SetSize](e) {
		sized := sizedByX(e, defined)
		s.need(!contains[ir.Seq](e) || reflect.DeepEqual(sized, e), "X would have to be negative if what defines it is")
		e = sized
	}
	if individual || !contains[ir.X](e) {
		s.x = ir.Result{Slot: neverFilled}
		return withX(e, x)
	}
	note := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: you, Min: x, Max: x}}
	s.x = ir.Result{Slot: note.Slot}
	return s.firstUse(e, note, x)
}

// firstUse stores X just before the action that first uses it.
func (s *scope) firstUse(e ir.Effect, note ir.Bind, x ir.Amount) ir.Effect {
	switch e := e.(type) {
	case ir.Seq:
		if e.AtOnce {
			break
		}
		i := slices.IndexFunc(e.Steps, func(step ir.Effect) bool { return contains[ir.X](step) })
		return seq(seq(e.Steps[:i]...), s.firstUse(e.Steps[i], note, x), withX(seq(e.Steps[i+1:]...), s.x))
	case ir.If:
		if !contains[ir.X](e.Cond) && !contains[ir.X](e.Else) {
			e.Then = s.firstUse(e.Then, note, x)
			return e
		}
	case ir.Later:
		s.refuse("X could be worked out now or later")
	}
	if len(kindsOf(e)) == 1 && !contains[ir.Seq](e) || readsOutcome(x, e) {
		return seq(note, withX(e, x))
	}
	return seq(note, withX(e, s.x))
}

// An X that is chosen as an ability resolves, up to a limit.
func init() {
	amount.rule("the amount of life you gained", func(s *scope) ir.Amount {
		s.agree(s.saidBefore("whenever", "you", "gain", "life", ",") && s.nextWord() == ".")
		return s.eventAmount("gain")
	}).reluctantly()
	act.rule("<pay> {X}, where x is less than or equal to {amount}", func(s *scope, most ir.Amount) ir.Effect {
		s.need(s.offering && !s.subject.many && !s.hasX && s.x == nil, undefinedX)
		s.hasX = true
		return s.did("pay", ir.ChooseX{By: s.actor(), Max: most, Do: ir.PayMana{By: s.actor(), Mana: mtg.Cost{{X: true}}}})
	})
	rider.rule("x can't be greater than {amount}", func(s *scope, most ir.Amount) struct{} {
		s.agree(contains[ir.ChooseX](s.steps))
		s.need(!reads(most, s.isOutcome), "the limit depends on what has not happened yet")
		return amend(s, func(c ir.ChooseX) ir.Effect { c.Max = most; return c })
	})
}

// Triggers on spells and abilities that have {X} in their cost.

func init() {
	qualifierPhrase.rule("with a mana cost that contains {X}", restrict(is(ir.HasX)))
	act.rule("double the value of x", func(s *scope) ir.Effect {
		spell := s.antecedent("the spell", func(m *mention) int { return fitIf(m.party && m.head == spellHead && !m.many) })
		return s.did("double", ir.DoubleX{Of: spell.ref})
	})

	// Both events fill one slot, so that "that spell or ability" has a meaning. A mana ability is never there to be found.
	event.rule("you cast {objects} or activate a ability", func(s *scope, spell objects) events {
		s.agree(spell.head == spellHead && spell.det == indefinite && !spell.many)
		slot := s.newSlot()
		s.mention(objects{noun: noun{head: mixedHead, zones: mtg.Stack, options: []string{"spell", "ability"}}}.as(bound(slot)))
		return events{
			{Event: castPattern(ir.Event{Kind: ir.Casts, Player: among(you), Object: s.matching(spell), Bind: ir.Roles{Object: slot}})},
			{Event: ir.Event{Kind: ir.Activates, Player: among(you), Other: not(is(ir.IsMana)), Bind: ir.Roles{Other: slot}}},
		}
	}).reluctantly().reluctantly().reluctantly()
	fact.rule("that spell's mana cost or that ability's activation cost contains {X}", func(s *scope) ir.Cond {
		return fits(s.antecedent("that spell", func(m *mention) int { return fitIf(m.head == mixedHead && m.zones == mtg.Stack) }).ref, is(ir.HasX))
	})
}
