package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Melding (CR 701.42), and what cards say of mutating (CR 702.140d).

// partnerWord marks the mention of the permanent that the source is to meld with.
const partnerWord = "meld partner"

func init() {
	yours := and(has(ir.Owner, among(you)), has(ir.Controller, among(you)))
	pair := func(s *scope, n noun, also ir.Filter) ir.Cond {
		s.agree(n.head == permanentHead && !n.plural && contains[ir.Named](n.filters))
		n = n.with(yours, also)
		partner := objects{noun: n}.as(all(n.filter()))
		partner.words = []string{partnerWord}
		mentions := len(s.mentions)
		s.mention(partner)
		s.weaken(mentions)
		return both(still(self, and(in(mtg.Battlefield), yours, also)), atLeast(ir.Count{Of: partner.ref}, 1))
	}
	fact.rule("you both own and control {self} and a {noun}", func(s *scope, _ objects, n noun) ir.Cond { return pair(s, n, nil) })

	meldedName := newCategory[string]("melded name")
	scan(meldedName, "melded name", func(p *passage, at int, found func(int, string)) {
		if n := slices.IndexFunc(p.tokens[at:], func(t token) bool { return t.word == "." }); n > 0 {
			found(n, p.words(at, at+n))
		}
	})
	act.rule("<exile> them, then meld them into {melded name}", func(s *scope, name string) ir.Effect {
		s.imperative()
		i := slices.IndexFunc(s.mentions, func(m mention) bool { return slices.Contains(m.words, partnerWord) })
		s.need(i >= 0 && !s.granted, "it is not clear what is melded")
		partner, melding := s.mentions[i].ref, s.melding(name)
		inspect(partner, func(n any) {
			if named, ok := n.(ir.Named); ok {
				melding.Second = named.Name
			}
		})
		exiled := ir.Bind{Slot: s.newSlot(), Do: ir.Move{
			By: you, Verb: ir.Put, What: union(self, ir.Pick{By: you, From: partner, Min: one, Max: one}), To: toExile,
		}}
		return seq(exiled, ir.Move{By: you, Verb: ir.Put, What: bound(exiled.Slot), To: ir.Destination{Zone: mtg.Battlefield, Melded: melding}})
	})

	happening.rule("<mutate>", func(s *scope) events {
		s.agree(s.subject.head == permanentHead)
		return events{*s.does(ir.Event{Kind: ir.Performs, Name: "mutate"}, ir.PartyObject)}
	})
	amount.rule("the number of times {objects} has mutated", func(s *scope, o objects) ir.Amount {
		s.need(o.det == definite && !o.many, "it is not one creature")
		return measure(ir.Stat{Kind: ir.Marked, Name: ir.Mutated}, o.ref)
	})
}

func asCard(f *card.Face) *card.Card {
	return &card.Card{Name: f.Name, Layout: "normal", Faces: []card.Face{*f}}
}

// melding compiles the combined back face, which is all or nothing with the card.
func (s *scope) melding(name string) *ir.Melding {
	back := s.face.card.Melded
	s.need(back != nil && typography.Replace(back.Name) == name, "the card has no back face of that name")
	meaning, err := (&compilation{reworded: s.reworded}).run(asCard(back))
	if err != nil {
		s.refuse("%v", err)
	}
	f := meaning.Faces[0]
	s.need(len(f.Cost) == 0 && f.Types&mtg.PermanentTypes != 0 && f.Types&mtg.Battle == 0, "the back face is not that of a melded permanent")
	ir.Walk(f.Abilities, func(n any) bool {
		_, linked := n.(ir.Linked)
		choice, _ := n.(ir.Choice)
		s.need(!linked && choice.Link == 0, "the back face has linked abilities")
		return true
	})
	into := ir.Token{Name: f.Name, Types: f.Types, Subtypes: f.Subtypes, Colors: f.Colors, Abilities: f.Abilities}
	if f.HasSize {
		into.Power, into.Toughness = num(f.Power), num(f.Toughness)
	}
	return &ir.Melding{First: s.face.Name, Into: &into, Loyalty: f.Loyalty}
}
