package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Sorting a group into those that are taken and the rest.

// What is left over.
func init() {
	term.rule("all other cards {done} this way", func(s *scope, verb string) objects {
		group := s.thisWay(verb)
		s.agree(contains[ir.TopUntil](s.steps) || contains[ir.TopUntil](s.notes) || s.saidBefore("top", "of"))
		var taken []ir.Ref
		for _, m := range s.mentions {
			if sameRef(m.within, group.ref) && m.det == definite && !slices.ContainsFunc(taken, func(r ir.Ref) bool { return sameRef(r, m.ref) }) {
				taken = append(taken, m.ref)
			}
		}
		s.need(len(taken) == 1, `it is not clear what "other" leaves out`)
		n := noun{head: cardHead, plural: true, words: []string{"card"}}.with(not(among(taken[0])))
		return s.every(false, drawnFrom(group)(s, n))
	})

	term.rule("the rest", func(s *scope) objects { // "search your library and graveyard for five cards and exile the rest"
		s.agree(len(s.deeds) > 0 && s.lastDeed().verb == "search" && s.lastDeed().step == len(s.steps) && !s.subject.many)
		found := *s.lastDeed().what
		return s.every(false, noun{
			head: cardHead, plural: true, words: []string{"card"}, placed: true, zones: found.zones, owner: found.owner,
			filters: []ir.Filter{not(among(found.ref))},
		})
	})
	term.rule("the chosen cards", func(s *scope) objects {
		s.agree(!slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "choose" }))
		d, searched := s.deedOf("search")
		s.agree(searched && d.what.many)
		return s.mention(*d.what)
	})

	// After "put one of them into your hand. If …, put two of them into your hand instead", the rest have stayed.
	term.rule("the rest", func(s *scope) objects {
		s.agree(len(s.deeds) > 0 && len(s.steps) > s.base)
		d := *s.lastDeed()
		cases, _ := s.lastStep().(ir.If)
		s.agree(d.what != nil && d.what.zones == mtg.Library && d.what.within == nil && d.guard == unguarded && d.step == len(s.steps)-2)
		for _, e := range []ir.Effect{cases.Then, cases.Else} {
			m, _ := unbind(e).(ir.Move)
			s.agree(m.To.Zone == mtg.Hand && readsSlot(m.What, d.slot))
		}
		rest := *d.what
		rest.within = rest.ref
		return rest.as(all(among(rest.ref), in(mtg.Library)))
	})

	// To decline is to reveal none, after which the rest are put away all the same.
	clause.rule("you may reveal {objects}, then put {placing}", func(s *scope, p phrase[objects], then phrase[placing]) ir.Effect {
		s.agree(hasWords(then.node.passage.tokens[then.node.start:then.node.start+2], "the", "rest"))
		defer s.about(yourself, infinitive)()
		s.clause++
		o := p.bind(s)
		s.agree(o.det == indefinite && isNumber(o.min, 0) && o.within != nil)
		shown := ir.May{Who: you, Do: s.show("reveal", o)}
		return seq(shown, then.bind(s)("put"))
	})
}

// Choosing from a group.
func init() {
	act.rule("<choose> {number}", func(s *scope, n int) ir.Effect {
		s.agree(s.nextWord() == "." && !s.subject.many)
		o := s.someOf(quantity{num(n), num(n)}, s.latestGroup())
		return s.affected("choose", ir.Choose{By: s.actor(), What: s.selected(o)}, o, 0)
	})

	// One permanent may be chosen for several of its types, and each player makes all their choices before the next.
	keep := func(s *scope, kinds []objects, from noun) ir.Effect {
		s.need(from.plural && from.head == permanentHead && sameRef(from.controller, s.agent()), "they are not the player's own permanents")
		s.plain(from)
		slot, agent := s.newSlot(), s.agent()
		choices := seq(mapped(kinds, func(o objects) ir.Effect {
			s.agree(o.det == indefinite && !o.many && o.head == permanentHead && o.qualifiers == 0)
			o.noun = o.with(from.filters...)
			return ir.Choose{By: agent, What: s.pick(o, agent)}
		})...)
		choices = rewrite(choices, func(r ir.Ref) ir.Ref {
			if sameRef(r, agent) {
				return bound(slot)
			}
			return r
		})
		kept := ir.Bind{Slot: s.newSlot(), Do: ir.ForEach{Over: s.actor(), Slot: slot, Do: choices}}
		return seq(kept, s.sacrifice(s.every(false, from.with(not(among(bound(kept.Slot)))))))
	}
	act.rule("<choose> {term;and} from among the {noun}, then <sacrifice> the rest", keep)
	act.rule("<choose> from among the {noun} {term;and}, then <sacrifice> the rest", func(s *scope, from noun, kinds []objects) ir.Effect {
		return keep(s, kinds, from)
	})

	act.rule("<choose> a {noun} of each permanent type and <sacrifice> the rest", func(s *scope, from noun) ir.Effect { // CR 110.4
		s.agree(!from.plural)
		from.plural = true
		return keep(s, mapped(mtg.PermanentTypes.Words(), func(word string) objects {
			return s.some(quantity{one, one}, false, kindNoun(typeKind(typeWords[word])))
		}), from)
	})

	act.rule("<reveal> {term} or the top card of your library", func(s *scope, o objects) ir.Effect {
		s.imperative()
		s.agree(o.det == indefinite && !o.many && o.zones == mtg.Hand && len(o.filters) == 0)
		options := []ir.Effect{ir.Show{What: s.selected(o)}, ir.Show{What: ir.Pick{By: you, From: ir.Top{Count: one, Of: you}, Min: one, Max: one}}}
		o.zones |= mtg.Library
		return s.affected("reveal", ir.OneOf{By: you, Options: options}, o, 0)
	})
}
