package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What tells which thing "other" leaves out, where that could be the source or something else.

// plainlyOtherThan reports whether a noun's own words set it against something that was mentioned, and not the source.
func (s *scope) plainlyOtherThan(m mention, n noun) bool {
	if s.granted || s.keyword != "" {
		return false
	}
	_, linked := n.within.(ir.Linked) // no card is exiled with itself
	compared := m.party && m.zones&mtg.Graveyard != 0 && n.zones == mtg.Graveyard && refersTo(n.filters, m.ref)
	return linked && m.zones&mtg.Exile != 0 || compared || slices.ContainsFunc(n.words, func(word string) bool {
		subtype, ok := mtg.LookupSubtype(word)
		return slices.Contains(m.words, word) && (word == "token" || ok && !s.face.is(subtype))
	})
}

// withItsParts is what "other cards exiled with this" leaves out: all the cards that a permanent has become (CR 712.21c).
func (s *scope) withItsParts(m mention, n noun) ir.Ref {
	if _, linked := n.within.(ir.Linked); !linked || m.head != permanentHead {
		return m.ref
	}
	note := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: m.ref}}
	s.notes = append(s.notes, note)
	return bound(note.Slot)
}

// awaitsX reports whether something is a token that is not there until the X that is being defined is known.
func (s *scope) awaitsX(m mention) bool {
	before, _ := s.sentenceAround()
	return hasWords(before, "where", "x", "is") && slices.ContainsFunc(s.deeds, func(d deed) bool {
		return d.verb == "create" && d.step == len(s.steps) && sameRef(m.ref, bound(d.slot)) && contains[ir.X](d.do)
	})
}

// movedTarget is a spell's one target, if the noun described it before the spell set out to move it; or nil.
func (s *scope) movedTarget(n noun) ir.Ref {
	if !s.face.isSpell() || s.selfCouldBe(n) || len(s.targets) != 1 {
		return nil
	}
	for _, m := range s.mentions {
		if m.zones = m.movedFrom; s.isTarget(m.ref) && m.zones == mtg.Battlefield && overlaps(m.objects, n) {
			return m.ref
		}
	}
	return nil
}

// ownSacrifice is what "another permanent card from your graveyard" leaves out after "if you sacrificed a creature this
// way", where every player did so; or nil.
func (s *scope) ownSacrifice(n noun) ir.Ref {
	before, _ := s.sentenceAround()
	if n.zones != mtg.Graveyard || !hasWords(before, "if", "you", "sacrificed") || !hasWords(before, "this", "way") || s.selfCouldBePermanent() {
		return nil
	}
	if _, several := s.deedOf(shareOf + "sacrifice"); !several {
		return nil
	}
	return s.doneBy(yourself, "sacrifice").ref
}

func (s *scope) selfCouldBePermanent() bool { return s.granted || !s.face.isSpell() }

func init() {
	// A thing shares its own name, so this is other than the thing described.
	qualifierPhrase.rule("that doesn't have the same name as another {noun}", func(s *scope, others noun) qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.head == permanentHead && others.head == permanentHead && !others.plural)
			s.need(len(others.filters) == btoi(others.controller != nil) && (others.controller == nil || sameRef(others.controller, n.controller)),
				`"another" could be other than the source or than the thing described`)
			s.plain(others)
			slot := s.newSlot()
			namesakes := all(others.filter(), not(among(bound(slot))), ir.Shares{Aspect: ir.Names, With: bound(slot)})
			return n.with(ir.Where{Slot: slot, Cond: unless(atLeast(ir.Count{Of: namesakes}, 1))})
		}
	})
	qualifierPhrase.rule("other than {term} or {self}", func(s *scope, o, _ objects) qualifier {
		s.agree(o.det == definite && !o.many && o.ref != self && o.head != playerHead)
		return restrict(not(or(among(o.ref), among(self))))
	})
	fact.rule("{its} {stat} is greater than each other {simple noun}'s {stat}", func(s *scope, o objects, stat ir.Stat, n noun, theirs ir.Stat) ir.Cond {
		s.agree(stat == theirs && !n.plural && n.head == permanentHead)
		rivals := n.with(not(among(o.ref)), comparison{ir.AtLeast, s.statOf(o, stat)}.of(stat))
		return unless(atLeast(ir.Count{Of: s.counted(false, rivals)}, 1))
	})
}
