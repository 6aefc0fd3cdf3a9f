package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The words of the keywords that tie one object to another.

var (
	aCreature = noun{head: permanentHead, zones: mtg.Battlefield, words: []string{"creature"}, types: mtg.Creature}
	haunted   = related(ir.Haunted, self)
	unpaired  = not(has(ir.PairedWith, hasType(mtg.Creature)))
)

// Haunt (CR 702.55).
func init() {
	event.rule("{self} dies or, as a spell, has resolved", func(s *scope, _ objects) events {
		e := ir.Event{Kind: ir.Moves, Object: among(self), From: mtg.Battlefield, To: mtg.Graveyard}
		if s.face.isSpell() && !s.granted {
			e.From, e.Name = mtg.Stack, ir.Resolution
		}
		return events{{Event: e}}
	}).inPrelude()
	act.rule("exile {self} haunting {objects}", func(s *scope, _, o objects) ir.Effect {
		return seq(ir.Move{By: you, Verb: ir.Put, What: self, To: toExile}, ir.Bond{What: self, To: s.refOf(o), As: ir.Haunted})
	}).inPrelude()
	term.rule("the creature (it|this card) haunts", objects{noun: aCreature}.as(haunted))
}

// Soulbond (CR 702.95).
func init() {
	adjective.rule("unpaired", kind{filter: unpaired})
	fact.rule("you control both {objects} and {objects} and both are unpaired", func(s *scope, a, b objects) ir.Cond {
		free := and(in(mtg.Battlefield), hasType(mtg.Creature), has(ir.Controller, among(you)), unpaired)
		return both(mapped([]objects{a, b}, func(o objects) ir.Cond {
			if o.det == definite {
				return still(o.ref, free)
			}
			return atLeast(ir.Count{Of: all(s.matching(o), free)}, 1)
		})...)
	}).inPrelude()
	act.rule("pair {objects} with {objects}", func(s *scope, a, b objects) ir.Effect {
		return s.did("pair", ir.Bond{What: s.refOf(a), To: s.pick(b, you), As: ir.PairedWith})
	}).inPrelude()
	state.rule("(is|'s) paired with {objects}", func(s *scope, o objects) ir.Cond {
		s.agree(o.det == indefinite && s.subject.ref == self)
		pair := objects{noun: aCreature, many: true}.as(union(self, related(ir.PairedWith, self)))
		pair.plural = true
		s.mention(pair)
		return fits(self, has(ir.PairedWith, s.matching(o)))
	})
	qualifierPhrase.rule("it's paired with", func(s *scope) qualifier { return restrict(among(related(ir.PairedWith, s.it().ref))) })
	term.rule("both creatures", func(s *scope) objects {
		return s.antecedent("both", func(m *mention) int { return fitIf(m.many && follows(m.ref, ir.PairedWith)) })
	})
}

// championLink joins the two abilities of champion (CR 607.2k). It is above the links of a face.
const championLink ir.Link = 100

// Champion (CR 702.72).
func init() {
	const champion = "champion"
	act.rule("champion one of yours that is {objects}", func(s *scope, o objects) ir.Effect {
		o.noun = o.with(has(ir.Controller, among(you)))
		exile := ir.Bind{Slot: s.newSlot(), Do: ir.Move{By: you, Verb: ir.Put, What: s.pick(o, you), To: toExile}}
		return s.did(champion, ir.Action{Name: champion, By: you, Slot: s.newSlot(), Do: seq(exile, ir.Remember{Link: championLink, What: bound(exile.Slot)})})
	}).inPrelude()
	term.rule("the championed card", func(s *scope) objects {
		return s.mention(objects{noun: noun{head: cardHead, zones: mtg.Exile, wasCard: true}}.as(ir.Linked{Link: championLink}))
	}).inPrelude()
	happening.rule("<be> championed with {self}", func(s *scope, _ objects) events {
		list := s.moves(battlefield, place{zones: mtg.Exile})
		list[0].Event.Name, list[0].Event.Other = champion, among(self)
		return list
	})
}
