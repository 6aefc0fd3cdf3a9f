package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Speaking of what has been moved: "if a land card is discarded this way", "cards exiled with it".

var movedThisWay = newCategory[objects]("moved this way") // "destroyed this way", "put into a graveyard this way"

func init() {
	movedThisWay.rule("{done} this way", (*scope).thisWay)
	movedThisWay.rule("{sent this way}", nil)
	sent := newCategory[objects]("sent this way")
	sent.rule("put onto the battlefield this way", func(s *scope) objects { return s.sentTo(mtg.Battlefield, nil) })
	sent.rule("(put into|returned to) {place} this way", func(s *scope, p place) objects { return s.sentTo(p.zones, p.owner(s)) })
	sent.rule("returned to the battlefield this way", func(s *scope) objects { return s.sentTo(mtg.Battlefield, nil) })
	sent.rule("returned to its owner's hand this way", func(s *scope) objects { return s.sentTo(mtg.Hand, nil) })
	qualifierPhrase.rule("[that (was|were)] {sent this way}", drawnFrom)

	fact.rule("{census} (is|are|was|were) {moved this way}", (*scope).foundAmong)
	state.rule("({did}|{verb done}) {census} this way", func(s *scope, did, does string, c census) ir.Cond {
		d, _ := s.deedOf(did + does)
		s.need(sameRef(d.by, s.subject.ref), "another player did it")
		return s.foundAmong(c, s.thisWay(did+does))
	})
	verbDone := newCategory[string]("verb done")
	for _, verb := range []string{"discard", "exile", "mill", "return", "reveal", "sacrifice", "draw"} {
		verbDone.rule("<"+verb+">", verb)
	}

	qualifierPhrase.rule("(exiled with (it|him|her)|that (was|were) exiled with {self})", func(s *scope, named objects) qualifier {
		if named.det == 0 {
			s.antecedent("it", func(m *mention) int { return fitIf(m.ref == self) })
		}
		return drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})
	})
	nounPhrase.rule("[?face-up] exiled {simple noun}", func(s *scope, faceUp bool, n noun) noun {
		before := s.at.passage.tokens[max(s.at.start-1, 0)].word
		s.agree(n.head == cardHead && before == "target") // elsewhere it is what this card exiled
		if n = located(place{zones: mtg.Exile})(s, n); faceUp {
			n = n.with(not(is(ir.IsFaceDown)))
		}
		return n
	})
}

// sentTo is what the ability's one move to a zone really put there.
func (s *scope) sentTo(zone mtg.Zones, owner ir.Filter) objects {
	var found []deed
	for _, d := range s.deeds {
		if d.what != nil && d.what.zones == zone && !d.known && d.verb != "choose" {
			found = append(found, d)
		}
	}
	s.need(len(found) == 1, "the ability does not put things there just once")
	s.lean(found[0].origin)
	o := *found[0].what
	s.need(found[0].verb == "put" || found[0].verb == "return", "it may have gone somewhere else instead")
	if owner != nil {
		o.ref = all(among(o.ref), has(ir.Owner, owner))
	}
	return o
}

// foundAmong is true if so many of some things fit.
func (s *scope) foundAmong(c census, things objects) ir.Cond {
	s.plain(c.noun)
	n := drawnFrom(things)(s, c.noun)
	cond := c.holds(ir.Count{Of: all(n.filter())})
	if c.op == ir.AtLeast && s.leansOn != nil {
		s.leansOn = nil // what was not done moved nothing
	}
	return cond
}
