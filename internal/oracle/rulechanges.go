package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Effects that change one rule of the game for some permanents or players (CR 613.11).

// ruleFor changes a rule for the subject, which is permanents.
func (s *scope) ruleFor(kind ir.RuleKind, a ir.Amount) ir.Continuous {
	s.need(!reads(a, func(slot ir.Slot) bool { return slot == s.subject.slot }), "the number differs from one to another")
	return ir.Rule{Kind: kind, For: s.ofSubject("", nil).Object, Amount: a}
}

// playerRule changes a rule for some players.
func (s *scope) playerRule(p objects, kind ir.RuleKind, a ir.Amount) ir.Continuous {
	s.agree(p.head == playerHead)
	return ir.Rule{Kind: kind, For: among(s.refOf(p)), Amount: a}
}

// Creatures in combat.
func init() {
	const it, its = "(it|they|he|she)", "(its|their|his|her)"
	exempt := func(kind ir.RuleKind) any { return func(s *scope) lasting { return ruling(s.ruleFor(kind, nil)) } }
	leave := newCategory[ir.RuleKind]("leave to attack")
	leave.rule("as though "+it+" didn't have defender", ir.IgnoresDefender)
	leave.rule("as though "+it+" had haste", ir.IgnoresSickness)
	lastingPhrase.rule("can attack {leave to attack}", func(s *scope, kind ir.RuleKind) lasting { return ruling(s.ruleFor(kind, nil)) })
	act.rule("can attack {duration} {leave to attack}", func(s *scope, d phrase[ir.Duration], kind ir.RuleKind) ir.Effect {
		return s.applied(d, func() lasting { return ruling(s.ruleFor(kind, nil)) })
	})
	statement.rule("no more than {number} creature(s) can attack [{anyone}] each combat", func(s *scope, n int, whom objects) []ir.Continuous {
		s.need(whom.det == 0 || whom.det == definite && !whom.many, "the limit could be for each or for all")
		return []ir.Continuous{ir.Rule{Kind: ir.MaxAttackers, For: in(mtg.Battlefield), Amount: num(n), Other: s.party(whom)}}
	})
	statement.rule("no more than {number} creature(s) can block each combat", func(n int) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.MaxBlocking, For: in(mtg.Battlefield), Amount: num(n)}}
	})
	lastingPhrase.rule("can block any number of creatures", exempt(ir.ExtraBlocks))
	lastingPhrase.rule("can block (a additional [{number}]|up to {number} additional) creature(s) [each combat]", func(s *scope, a, b int) lasting {
		return ruling(s.ruleFor(ir.ExtraBlocks, num(max(a, b, 1))))
	})
	lastingPhrase.rule("<assign> combat damage equal to "+its+" toughness rather than "+its+" power", exempt(ir.DamageByToughness))
	lastingPhrase.rule("<assign> no combat damage", exempt(ir.NoCombatDamage))
	truth.rule("you may have {self} assign "+its+" combat damage as though "+it+" weren't blocked", func(o objects) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.DamageUnblocked, For: among(o.ref)}}
	})

	statement.rule("damage isn't removed from {objects} during cleanup steps", func(s *scope, o objects) []ir.Continuous {
		s.onBattlefield(o)
		return []ir.Continuous{ir.Rule{Kind: ir.KeepsDamage, For: s.matching(o)}}
	})
	truth.rule("for each {noun}, you may have that creature assign its combat damage as though it weren't blocked", func(s *scope, n noun) []ir.Continuous {
		s.agree(!n.plural && n.types == mtg.Creature)
		s.need(n.controller == you, "another player would assign the damage")
		return []ir.Continuous{ir.Rule{Kind: ir.DamageUnblocked, For: s.matching(s.every(false, n))}}
	})

	statement.rule(`the " legend rule . " doesn't apply [to {objects}]`, func(s *scope, o objects) []ir.Continuous {
		return []ir.Continuous{ir.Rule{Kind: ir.NoLegendRule, For: and(in(mtg.Battlefield), s.party(o))}}
	})
}

// Players.
func init() {
	lands := newCategory[ir.Amount]("more lands")
	lands.rule("may play [up to] {count} additional land(s)", nil)
	extraLands := func(s *scope, n ir.Amount) lasting { return ruling(s.playerRule(s.subject, ir.ExtraLands, n)) }
	lastingPhrase.rule("{more lands} (on|during) each of (your|their) turns", func(s *scope, n ir.Amount) lasting {
		s.agree(s.says("your") == (s.subject.ref == you))
		return extraLands(s, n)
	})
	act.rule("{more lands} this turn", func(s *scope, n ir.Amount) ir.Effect {
		return s.applying(extraLands(s, n).rules, ir.Duration{Kind: ir.EndOfTurn})
	})

	ofSubject := func(kind ir.RuleKind) any {
		return func(s *scope) lasting { return ruling(s.playerRule(s.subject, kind, nil)) }
	}
	lastingPhrase.rule("<have> no maximum hand size", ofSubject(ir.NoHandSize))
	lastingPhrase.rule("<don't> lose the game for having 0 or less life", ofSubject(ir.OutlivesZero))
	statement.rule("you may look at {objects} any time", func(s *scope, o objects) []ir.Continuous { // CR 708.5
		s.agree(o.det == every && o.head == permanentHead && s.says("face-down"))
		return []ir.Continuous{ir.Rule{Kind: ir.SeesFaceDown, For: among(you), Other: s.matching(o)}}
	})
	statement.rule("{whose} maximum hand size is {number}", func(s *scope, p objects, n int) []ir.Continuous {
		return []ir.Continuous{s.playerRule(p, ir.HandSizeIs, num(n))}
	})
	statement.rule("{whose} maximum hand size is equal to {amount}", func(s *scope, p objects, a ir.Amount) []ir.Continuous {
		s.need(s.duration == nil, "the amount could be worked out now or later")
		return []ir.Continuous{s.playerRule(p, ir.HandSizeIs, nonNegative(a))}
	})
	statement.rule("{whose} maximum hand size is (increased by {number}|reduced by {number})", func(s *scope, p objects, more, less int) []ir.Continuous {
		return []ir.Continuous{s.playerRule(p, ir.HandSize, num(more-less))}
	})

	yours := func(kind ir.RuleKind) []ir.Continuous { return []ir.Continuous{ir.Rule{Kind: kind, For: among(you)}} }
	statement.rule("you may look at the top card of your library any time", yours(ir.SeesTop))
	statement.rule("play with the top card of your library revealed", yours(ir.RevealsTop))
	statement.rule("play with your hand revealed", yours(ir.RevealsHand))
	lastingPhrase.rule("<play> with the top card of their (library|libraries) revealed", ofSubject(ir.RevealsTop))
	lastingPhrase.rule("<play> with their hand(s) revealed", ofSubject(ir.RevealsHand))
}
