package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Speaking of what has been moved: "if a land card is discarded this way", "cards exiled with it".

var (
	movedThisWay = newCategory[objects]("moved this way") // "destroyed this way", "put into a graveyard this way"
	doneWord     = newCategory[string]("done")            // "drawn", as the verb of a deed
	didWord      = newCategory[string]("did")             // "drew"
)

// The verbs that "this way" can follow.
func init() {
	participles, pasts := map[string]string{}, map[string]string{}
	for _, verb := range strings.Fields("choose counter create destroy discard draw exile mill return reveal sacrifice tap untap") {
		for _, spelling := range conjugate(verb) {
			if spelling.forms&participle != 0 {
				participles[spelling.word] = verb
			}
			if spelling.forms&past != 0 {
				pasts[spelling.word] = verb
			}
		}
	}
	wordsIn(doneWord, "participle", participles)
	wordsIn(didWord, "past tense", pasts)
}

func init() {
	movedThisWay.rule("{done} this way", (*scope).thisWay)
	movedThisWay.rule("{sent this way}", nil)
	sent := newCategory[objects]("sent this way")
	sent.rule("(put onto|returned to) the battlefield this way", func(s *scope) objects { return s.sentTo(mtg.Battlefield, nil) })
	sent.rule("(put into|returned to) {place} this way", func(s *scope, p place) objects { return s.sentTo(p.zones, p.owner(s)) })
	sent.rule("returned to its owner's hand this way", func(s *scope) objects { return s.sentTo(mtg.Hand, nil) })
	qualifierPhrase.rule("[that (was|were)] {sent this way}", drawnFrom)
	qualifierPhrase.rule("[that (was|were)] {done} this way", func(s *scope, verb string) qualifier { return drawnFrom(s.thisWay(verb)) })
	qualifierPhrase.rule("{player} {did} this way", func(s *scope, p objects, verb string) qualifier {
		if !p.many {
			return drawnFrom(s.doneBy(p, verb))
		}
		d, _ := s.deedOf(verb)
		s.need(sameRef(d.by, s.refOf(p)), "another player did it")
		return drawnFrom(s.thisWay(verb))
	})
	qualifierPhrase.rule("exiled with {self}", func(s *scope, _ objects) qualifier {
		return drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})
	})

	fact.rule("{census} (is|are|was|were) {moved this way}", (*scope).foundAmong)
	state.rule("({did}|{verb done}) {census} this way", func(s *scope, did, does string, c census) ir.Cond {
		return s.foundAmong(c, s.doneBy(s.subject, did+does))
	})
	qualifierPhrase.rule("that (wasn't|weren't) {undone} [this way]", func(o objects) qualifier {
		return func(s *scope, n noun) noun { s.agree(n.within != nil); return n.with(not(among(o.ref))) }
	})
	undone := newCategory[objects]("undone")
	undone.rule("put onto the battlefield", func(s *scope) objects { return s.sentTo(mtg.Battlefield, nil) })
	undone.rule("cast", func(s *scope) objects { return s.thisWay("cast") })
	qualifierPhrase.rule("exiled from {place} this way", (*scope).exiledFrom)
	term.rule("the rest of the {done} cards", func(s *scope, verb string) objects {
		rest, whole := s.theRest(), s.thisWay(verb).ref
		if sameRef(rest.within, whole) {
			return rest
		}
		part := rest.within // "those land cards", of all that were revealed
		s.need(slices.ContainsFunc(s.mentions, func(m mention) bool { return sameRef(m.ref, part) && sameRef(m.within, whole) }) &&
			!slices.ContainsFunc(s.deeds, func(d deed) bool { return d.what != nil && sameRef(d.what.within, whole) }), "it is the rest of other cards")
		left := rest.ref.(ir.All).Filter.(ir.And)
		rest.filters, rest.words, rest.types = nil, []string{"card"}, 0
		return rest.as(all(among(whole), left.Of[1]))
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
	qualifierPhrase.rule("exiled with {own name}", func(s *scope, _ struct{}) qualifier { // an emblem names what made it
		s.agree(s.granted && s.saidBefore("emblem", "with"))
		return drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: ir.Linked{Link: exiledLink}})
	})
	// After other words than these, "exiled" is what this card exiled.
	nounPhrase.rule("[?face-up] exiled {simple noun} [{player} own(s)]", func(s *scope, faceUp bool, n noun, owner objects) noun {
		s.agree(n.head == cardHead && (owner.det == 0 && s.follows("target") || owner.det != 0 && s.follows("a")))
		if n = located(place{zones: mtg.Exile})(s, n); faceUp {
			n = n.with(not(is(ir.IsFaceDown)))
		}
		if owner.det != 0 {
			n = n.with(has(ir.Owner, s.matching(owner)))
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
	// It may have gone somewhere else instead.
	if verb := found[0].verb; verb != "put" && verb != "return" || zone == mtg.Hand && o.head == permanentHead {
		there := in(zone)
		if o.head != cardHead { // a permanent is judged as it last was, and not as the card that it has become
			each := s.newSlot()
			there = ir.Where{Slot: each, Cond: still(bound(each), there)}
		}
		o.ref = all(among(o.ref), there)
	}
	if owner != nil {
		o.ref = all(among(o.ref), has(ir.Owner, owner))
	}
	return o
}

// sifting is the cards that fit a description, among those milled. "Mill a card" may mill several (CR 701.17d).
type sifting struct{ among, fitting ir.Ref }

// foundAmong is true if so many of some things fit.
func (s *scope) foundAmong(c census, things objects) ir.Cond {
	s.plain(c.noun)
	s.need(c.head == cardHead || !s.cameBack(things), "a permanent that has come back is not remembered as it left")
	n := drawnFrom(things)(s, c.noun)
	cond := c.holds(ir.Count{Of: all(n.filter())})
	milled := func(d deed) bool { return d.verb == "mill" && d.what != nil && sameRef(d.what.ref, things.ref) }
	if c.op == ir.AtLeast && slices.ContainsFunc(s.deeds, milled) {
		s.sifted = sifting{things.ref, all(n.filter())}
	}
	if c.op == ir.AtLeast && s.leansOn != nil {
		s.leansOn = nil // what was not done moved nothing
	}
	return cond
}

// cameBack reports whether the ability has put something onto the battlefield since it exiled these things.
func (s *scope) cameBack(things objects) bool {
	i := slices.IndexFunc(s.deeds, func(d deed) bool { return d.verb == "exile" && d.what != nil && sameRef(d.what.ref, things.ref) })
	return i >= 0 && slices.ContainsFunc(s.deeds[i+1:], func(d deed) bool {
		m, ok := d.do.(ir.Move)
		return ok && m.To.Zone == mtg.Battlefield
	})
}

// shareOf starts the verb of the deed that keeps what several players did, each to things of their own.
const shareOf = "share of "

// tieToActor is how some things are the acting player's own, or "".
func tieToActor(o objects) ir.Relation {
	top, _ := o.ref.(ir.Top)
	dug, _ := o.ref.(ir.TopUntil)
	switch actor := (ir.Actor{}); {
	case top.Of == actor, dug.Of == actor, o.head == cardHead && sameFilter(o.owner, among(actor)):
		return ir.Owner
	case o.controller == actor:
		return ir.Controller
	}
	return ""
}

// shared is affected for an action that several players may each do to things of their own. "It" and "that many" are
// then about the things of whichever player is acting.
func (s *scope) shared(verb string, e ir.Effect, o objects, zone mtg.Zones, tie ir.Relation) ir.Bind {
	if !s.subject.many || tie == "" {
		return s.affected(verb, e, o, zone)
	}
	together := ir.Bind{Slot: s.newSlot(), Do: e}
	s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps), guard: s.guard}, verb: shareOf + verb, slot: together.Slot, known: true})
	share := all(among(bound(together.Slot)), has(tie, among(ir.Actor{})))
	if o.det == definite {
		s.forget(o.ref)
	}
	o.det = indefinite
	b := s.affected(verb, together, o, zone)
	if o.many {
		s.lastDeed().quantity = ir.Count{Of: share}
	}
	s.mentions[len(s.mentions)-1].weak = true
	s.mention(o.as(share).movedTo(zone))
	return b
}

// doneBy is the things to which one player did something, perhaps along with other players.
func (s *scope) doneBy(who objects, verb string) objects {
	s.need(who.head == playerHead && who.det == definite && !who.many, "it is not one player")
	o := s.thisWay(verb)
	d, _ := s.deedOf(verb)
	share, several := s.deedOf(shareOf + verb)
	if !several {
		s.need(sameRef(d.by, who.ref), "another player did it")
		return o
	}
	s.onlyDeed(verb)
	tie := ir.Controller
	if o.head == cardHead {
		tie = ir.Owner
	}
	return o.as(all(among(bound(share.slot)), has(tie, among(who.ref))))
}

// exiledFrom notes, just before an earlier sentence exiles some cards, which of them are in one place.
func (s *scope) exiledFrom(p place) qualifier {
	exiles := slices.DeleteFunc(slices.Clone(s.deeds), func(d deed) bool {
		return d.verb != "exile" || exiledOutOf(d)&p.zones == 0
	})
	s.need(len(exiles) == 1, "the ability does not exile cards just once")
	d, slot := exiles[0], s.newSlot()
	s.lean(d.origin)
	s.need(d.step >= s.base && d.step < len(s.steps), "no earlier sentence exiles anything")
	s.steps[d.step] = rewrite(s.steps[d.step], func(e ir.Effect) ir.Effect {
		b, _ := e.(ir.Bind)
		m, ok := b.Do.(ir.Move)
		if b.Slot != d.slot {
			return e
		}
		s.need(ok && !contains[ir.Pick](m.What), "it is not known where the cards were")
		there := noun{zones: p.zones, owner: p.owner(s)}.filter()
		return seq(ir.Bind{Slot: slot, Do: ir.Choose{By: you, What: all(among(m.What), there)}}, e)
	})
	return drawnFrom(d.what.as(all(among(bound(slot)), among(d.what.ref))))
}

// exiledOutOf is the zones from which an action may have exiled something.
func exiledOutOf(d deed) mtg.Zones {
	m, _ := d.do.(ir.Move)
	pick, _ := m.What.(ir.Pick)
	options, _ := pick.From.(ir.All)
	if described, ok := options.Filter.(ir.And); ok {
		if where, ok := described.Of[0].(ir.In); ok {
			return where.Zones
		}
	}
	if d.what != nil && d.what.head == permanentHead {
		return mtg.Battlefield
	}
	return mtg.Anywhere
}
