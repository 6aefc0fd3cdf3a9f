package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A qualifier follows a noun and adds to it: "you control", "with flying", "in your graveyard".
type qualifier func(s *scope, n noun) noun

var qualifierPhrase = newCategory[qualifier]("qualifier").aside()

// qualified adds a qualifier to a noun. A qualifier prefers the nearest noun: in "an Aura attached to a creature you
// control" you control the creature.
func (s *scope) qualified(n noun, q qualifier) noun {
	last := s.at.passage.tokens[max(s.at.end-3, 0):s.at.end]
	// In "a spell from among cards with dream counters on them" it is the cards that have them.
	s.agree(n.within == nil || n.plural || n.head != spellHead || !hasWords(last, "counters", "on", "them"))
	s.charge(min(n.qualifiers, 1))
	n.qualifiers++
	return q(s, n)
}

func restrict(f ir.Filter) qualifier {
	return func(s *scope, n noun) noun {
		s.need(n.head != playerHead, "a player is described as an object would be")
		s.need(n.head != permanentHead || !sharesWithAnother(f), `"another" could be other than the source or than the thing described`)
		return n.with(f)
	}
}

// onlyPlayers is restrict for what can be said only of players.
func onlyPlayers(f ir.Filter) qualifier {
	return func(s *scope, n noun) noun { s.agree(n.head == playerHead); return n.with(f) }
}

func sharesWithAnother(f ir.Filter) bool {
	found := false
	inspect(f, func(n any) {
		if shares, ok := n.(ir.Shares); ok {
			inspect(shares.With, func(n any) { g, _ := n.(ir.Filter); found = found || sameFilter(g, not(among(self))) })
		}
	})
	return found
}

// withFeature is restrict, except that in "artifact, enchantment, or creature with flying" what only creatures have
// describes the creature alone.
func withFeature(f ir.Filter) qualifier {
	return func(s *scope, n noun) noun {
		if len(n.options) < 2 || n.options[len(n.options)-1] != "creature" || !aboutCreatures(f) {
			return restrict(f)(s, n)
		}
		s.need(n.types&^mtg.Creature != 0 && n.head != mixedHead && !hasCompoundOption(n), "it is not clear which items of a list are described")
		return n.with(or(hasType(n.types&^mtg.Creature), f))
	}
}

// hasCompoundOption reports whether an item of a list, such as "noncreature artifact", says more than a type.
func hasCompoundOption(n noun) bool {
	return slices.ContainsFunc(n.filters, func(f ir.Filter) bool { _, list := f.(ir.Or); return list && contains[ir.And](f) })
}

func aboutCreatures(f ir.Filter) bool {
	found := false
	inspect(f, func(n any) {
		m, measures := n.(ir.Measures)
		_, keyword := n.(ir.HasKeyword)
		found = found || keyword || measures && (m.Stat.Kind == ir.Power || m.Stat.Kind == ir.Toughness)
	})
	return found
}

func controlledBy(s *scope, p objects) qualifier {
	s.need(p.det != every || p.plural, `"each player controls" would need a choice for each`)
	f := has(ir.Controller, s.matching(p))
	return func(s *scope, n noun) noun {
		s.agree(n.head != cardHead && n.head != playerHead)
		if p.det == definite && !p.many {
			n.controller = p.ref
		}
		n.byOpponent = p.det == indefinite || sameRef(p.ref, opponents)
		n.oneController = p.det == indefinite && !p.many
		return n.with(f)
	}
}

// Whose it is.
func init() {
	qualifierPhrase.rule("{player} control(s)", func(s *scope, p objects) qualifier {
		controlled := controlledBy(s, p)
		return func(s *scope, n noun) noun {
			n.controlledNow = true
			return controlled(s, n)
		}
	})
	qualifierPhrase.rule("{player} controlled", func(s *scope, p objects) qualifier { // of what is judged as it was
		_, after := s.sentenceAround()
		dealtAny := len(after) > 2 && after[0].word == "dealt" && after[1].word == "damage" && (after[2].word == "this" || after[2].word == "to")
		s.agree(dealtAny || slices.Contains([]string{"left", "died", "was", "were", "that"}, s.nextWord()))
		return controlledBy(s, p)
	})
	qualifierPhrase.rule("{player} (don't|doesn't) control", func(s *scope, p objects) qualifier {
		return restrict(not(has(ir.Controller, among(s.refOf(p)))))
	})
	qualifierPhrase.rule("{player} own(s)", func(s *scope, p objects) qualifier { return restrict(has(ir.Owner, s.matching(p))) })
	qualifierPhrase.rule("you don't own", restrict(not(has(ir.Owner, among(you)))))
	qualifierPhrase.rule("you [both] own and control", restrict(and(has(ir.Owner, among(you)), has(ir.Controller, among(you)))))
	qualifierPhrase.rule("you control but don't own", restrict(and(has(ir.Controller, among(you)), not(has(ir.Owner, among(you))))))
}

// What it has and is.
func init() {
	qualifierPhrase.rule("with {feature,and}", func(list []ir.Filter) qualifier { return withFeature(and(list...)) })
	qualifierPhrase.rule("with {feature;or}", func(list []ir.Filter) qualifier { return withFeature(or(list...)) })
	qualifierPhrase.rule("without {feature,or}", func(list []ir.Filter) qualifier { return withFeature(not(or(list...))) })
	qualifierPhrase.rule("each with {feature}", func(f ir.Filter) qualifier {
		return func(s *scope, n noun) noun { s.agree(n.plural); return withFeature(f)(s, n) }
	})
	qualifierPhrase.rule("with the {superlative} {stat}", func(s *scope, fold ir.Fold, stat ir.Stat) qualifier {
		last, ofOutcome := s.nextWord() == "." || s.nextWord() == ",", s.follows("this", "way")
		return func(s *scope, n noun) noun {
			if n.within == nil || !ofOutcome {
				s.agree(last) // nothing more narrows what it is compared with
				s.need(n.located() && n.qualifiers > 1 && !n.byOpponent, "it is not clear what it is compared with")
			}
			return n.with(comparison{ir.Equal, ir.Measure{Fold: fold, Stat: stat, Of: all(n.filter())}}.of(stat))
		}
	})
	qualifierPhrase.rule("that (has|have) {feature}", withFeature)
	qualifierPhrase.rule("that (doesn't|don't) have {feature}", func(f ir.Filter) qualifier { return withFeature(not(f)) })
	qualifierPhrase.rule("that ('s|is|are) {trait}", restrict)
	qualifierPhrase.rule("that (isn't|aren't|'s not) {trait}", func(f ir.Filter) qualifier { return restrict(not(f)) })
	qualifierPhrase.rule("{relation}", restrict)
	qualifierPhrase.rule("not named {name}", func(name string) qualifier { return restrict(not(ir.Named{Name: name})) })
	qualifierPhrase.rule("(other than|except for|except) {anyone}", func(s *scope, p phrase[objects]) qualifier {
		mentions := len(s.mentions)
		f := not(s.matching(p.bind(s)))
		mentions = min(mentions, len(s.mentions)) // "A or B" withdraws mentions
		s.mentions = slices.Concat(s.mentions[:mentions], slices.DeleteFunc(slices.Clone(s.mentions[mentions:]), func(m mention) bool {
			return m.head == playerHead // one who is left out is not "that player"
		}))
		return func(_ *scope, n noun) noun { return n.with(f) }
	})
	qualifierPhrase.rule("that share(s) (a|at least one) {aspect} with {objects}", func(s *scope, a ir.Aspect, o objects) qualifier {
		with := s.anyOf(o)
		if !s.says("with", "each") {
			return restrict(ir.Shares{Aspect: a, With: with})
		}
		it := s.newSlot()
		unlike := all(among(with), not(ir.Shares{Aspect: a, With: bound(it)}))
		return restrict(ir.Where{Slot: it, Cond: ir.Compare{A: ir.Count{Of: unlike}, Op: ir.Equal, B: zero}})
	})
	qualifierPhrase.rule("that (doesn't|don't) share a {aspect} with {objects}", func(s *scope, a ir.Aspect, o objects) qualifier {
		return restrict(not(ir.Shares{Aspect: a, With: s.anyOf(o)}))
	})
	qualifierPhrase.rule("that could produce {mana cost}", func(s *scope, cost mtg.Cost) qualifier {
		s.need(len(cost) == 1 && cost[0] == mtg.Symbol{Types: cost[0].Types} && cost[0].Types.Count() == 1, "it is not one type of mana")
		return restrict(hasAtLeast(ir.Stat{Kind: ir.CouldAdd, Mana: cost[0].Types}, 1))
	})
	qualifierPhrase.rule("that convoked {objects}", func(s *scope, o objects) qualifier {
		s.agree(o.ref == self)

		return func(s *scope, n noun) noun { // each was a creature then, which is what the noun says
			s.need(n.name() == "creature" && len(n.filters) == 1, "it could describe them as they were or as they are")
			n.filters = nil
			return drawnFrom(objects{noun: noun{zones: mtg.Battlefield}, det: definite, ref: related(ir.Convokers, self)})(s, n)
		}
	})
	adventurous := func(others ir.Filter) qualifier {
		return func(s *scope, n noun) noun {
			s.need(n.head == cardHead || n.head == spellHead, "a permanent could be a copy of an adventurer card")
			return n.with(or(others, is(ir.HasAdventure)))
		}
	}
	qualifierPhrase.rule("that (has|have) a adventure", adventurous(nil))
	qualifierPhrase.rule("that are {sort}, {sort}, and/or have a adventure", func(a, b ir.Filter) qualifier { return adventurous(or(a, b)) })
}

// What it targets, where it comes from, and what it has done.
func init() {
	qualifierPhrase.rule("that target(s) {anyone}", func(s *scope, o objects) qualifier { return restrict(has(ir.Targets, s.matching(o))) })
	qualifierPhrase.rule("that target(s) only {anyone}", func(s *scope, o objects) qualifier {
		s.need(o.det == definite && !o.many, "a spell could have several targets that fit")
		return restrict(and(has(ir.Targets, s.matching(o)), not(has(ir.Targets, not(s.matching(o))))))
	})
	qualifierPhrase.rule("that target(s) only a single {noun}", func(s *scope, n noun) qualifier {
		slot := s.newSlot()
		single := ir.Compare{A: ir.Count{Of: related(ir.Targets, bound(slot))}, Op: ir.Equal, B: one}
		return restrict(and(has(ir.Targets, n.filter()), ir.Where{Slot: slot, Cond: single}))
	})
	qualifierPhrase.rule("from {objects}", func(s *scope, o objects) qualifier { // "an ability from an artifact source"
		return func(s *scope, n noun) noun {
			s.agree(n.head == abilityHead)
			return n.with(has(ir.Source, s.matching(o)))
		}
	})
	qualifierPhrase.rule("(that|who) {history}", func(p phrase[ir.Cond]) qualifier { return relative(p, past) }).reluctantly()
	qualifierPhrase.rule("{passive history}", func(p phrase[ir.Cond]) qualifier { return relative(p, participle) })
	qualifierPhrase.rule("who {state}", func(p phrase[ir.Cond]) qualifier { return relative(p, present) })
}

// How it is chosen.
func init() {
	qualifierPhrase.rule("[chosen] at random", func() qualifier { return func(_ *scope, n noun) noun { n.random = true; return n } })
	qualifierPhrase.rule("of {whose} choice", func(s *scope, p objects) qualifier {
		s.need(p.det == definite && !p.many, "it is not clear who chooses")
		return func(_ *scope, n noun) noun { n.chooser = p.ref; return n }
	})
	grouped := func(change func(*ir.Group)) qualifier {
		return func(s *scope, n noun) noun {
			s.need(n.plural, "one thing is described as a group")
			change(&n.group)
			return n
		}
	}
	qualifierPhrase.rule("(with|that [each] have) different {aspect}", func(a ir.Aspect) qualifier { return grouped(func(g *ir.Group) { g.Different = a }) })
	qualifierPhrase.rule("that each have a different mana value {comparison}", func(c comparison) qualifier {
		return func(s *scope, n noun) noun {
			return grouped(func(g *ir.Group) { g.Different = ir.ManaValues })(s, n).with(c.of(ir.Stat{Kind: ir.ManaValue}))
		}
	})
	qualifierPhrase.rule("that share a {aspect}", func(a ir.Aspect) qualifier { return grouped(func(g *ir.Group) { g.Same = a }) })
	qualifierPhrase.rule("controlled by the same player", grouped(func(g *ir.Group) { g.Same = ir.Controllers }))
	qualifierPhrase.rule("controlled by different players", grouped(func(g *ir.Group) { g.Different = ir.Controllers }))
	qualifierPhrase.rule("with total {stat} {comparison}", func(stat ir.Stat, c comparison) qualifier {
		return grouped(func(g *ir.Group) { g.Total, g.Op, g.Bound = stat, c.op, c.to })
	})
}

// relative is a relative clause: the condition, with the thing described as its subject.
func relative(p phrase[ir.Cond], f form) qualifier {
	return func(s *scope, n noun) noun {
		slot, mentions := s.newSlot(), slices.Clone(s.mentions)
		candidate := objects{noun: n}.as(bound(slot))
		defer s.about(candidate, f)()
		if n.head == playerHead {
			s.mention(candidate.single())
		}
		cond := quietly(s, p)
		s.mentions = mentions
		inspect(cond, func(node any) {
			h, _ := node.(ir.History)
			left := h.Event.From == mtg.Battlefield && sameFilter(h.Event.Object, among(bound(slot)))
			s.need(!left || n.zones != mtg.Battlefield, "what has left the battlefield is not there to be found")
		})
		return n.with(ir.Where{Slot: slot, Cond: cond})
	}
}

// Descriptions in which the prelude says exactly what is meant.
func init() {
	qualifierPhrase.rule("such that {condition}", func(p phrase[ir.Cond]) qualifier { // "it" is the thing described
		return func(s *scope, n noun) noun {
			slot, mentions := s.newSlot(), s.mentions
			s.mentions = nil
			s.mention(objects{noun: n}.as(bound(slot)).single())
			cond := p.bind(s)
			s.mentions = mentions
			return n.with(ir.Where{Slot: slot, Cond: cond})
		}
	}).inPrelude()
	qualifierPhrase.rule("among its targets", func(s *scope) qualifier {
		s.agree(s.subject.head == spellHead && s.subject.slot != 0)
		return restrict(among(related(ir.Targets, bound(s.subject.slot))))
	}).inPrelude()
	qualifierPhrase.rule("who is targeted", func(s *scope) qualifier {
		return onlyPlayers(among(union(mapped(s.targets, func(t ir.Target) ir.Ref { return bound(t.Slot) })...)))
	}).inPrelude()
}
