package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Which thing "other" leaves out.

// overlaps reports whether something mentioned could be among what a noun describes.
func overlaps(m objects, n noun) bool {
	if m.head == playerHead || n.head == playerHead {
		return m.mayBePlayer() && n.mayBePlayer()
	}
	if m.controller != nil && n.controller != nil && !sameRef(m.controller, n.controller) ||
		m.controller == you && n.byOpponent || m.byOpponent && n.controller == you {
		return false
	}
	sameZone := m.zones == 0 || n.zones == 0 || m.zones&n.zones != 0
	return sameZone && (m.types == 0 || n.types == 0 || m.types&n.types != 0)
}

// otherThan resolves "other": than the latest thing mentioned that the noun could describe, or else than the source
// of the ability or its controller. A target is other than all such targets before it (CR 115.3).
func (s *scope) otherThan(n noun, target bool) noun {
	if own := s.ownSacrifice(n); own != nil && !target {
		return n.with(not(ir.Among{Ref: own})) // judged as a permanent, which may have been another player's card
	}
	var than []ir.Ref
	for _, m := range slices.Backward(s.mentions) {
		if m.ref == self && m.head == spellHead && n.zones&mtg.Stack == 0 || m.weak && (!target || !s.isTarget(m.ref)) || m.step < 0 && m.ref != self && !m.party {
			continue
		}
		if target && (s.isTarget(m.ref) || m.party && m.ref != self) { // targets are all chosen before anything is moved
			m.zones |= m.movedFrom
		}
		if m.party && m.zones&mtg.Battlefield == 0 && m.head == permanentHead { // it has died, and so is no other permanent
			m.zones |= mtg.Battlefield
		}
		if !overlaps(m.objects, n) || m.ref != self && s.onlySelfIsCalled(n, m.objects) || s.awaitsX(m) {
			continue
		}
		if s.isTarget(m.ref) {
			for _, t := range s.mentions {
				if t.zones |= t.movedFrom; s.isTarget(t.ref) && overlaps(t.objects, n) && !slices.ContainsFunc(than, func(r ir.Ref) bool { return sameRef(r, t.ref) }) {
					than = append(than, t.ref)
				}
			}
			s.need(!target || !slices.ContainsFunc(m.filters, func(f ir.Filter) bool { return sameFilter(f, not(among(self))) }),
				`"other" could be other than the source or than the first target`)
			break
		}
		// After "whenever another creature enters", "other creatures" could leave out that creature or this one.
		s.need(m.ref == self || m.head == playerHead || sameRef(m.ref, s.subject.ref) || !s.selfCouldBe(n) || s.plainlyOtherThan(m, n),
			`"other" could be other than either of two things`)
		than = []ir.Ref{s.withItsParts(m, n)}
		break
	}
	switch {
	case than != nil:
	case n.head == playerHead:
		s.need(len(n.filters) == 0, `it is not clear which opponent "other" leaves out`)
		than = []ir.Ref{you}
	case s.movedTarget(n) != nil:
		than = []ir.Ref{s.movedTarget(n)}
	default:
		attached := s.face.is(mtg.Aura) || s.face.is(mtg.Equipment)
		s.need(s.selfCouldBe(n) || !attached && !s.face.isSpell(), `it is not clear what "other" leaves out`)
		s.need(s.selfCouldBe(n) || !s.follows("a", n.name(), "to"), `"other" is other than something with no name`)
		than = []ir.Ref{self}
	}
	return n.with(not(among(union(than...))))
}

// onlySelfIsCalled reports whether a noun names a subtype that the source has, and that something else was not said to have.
func (s *scope) onlySelfIsCalled(n noun, other objects) bool {
	return !s.granted && slices.ContainsFunc(s.face.Subtypes, func(t mtg.Subtype) bool {
		return slices.Contains(n.words, t.String()) && !slices.Contains(other.words, t.String()) && !slices.Contains(other.options, t.String())
	})
}

// selfCouldBe reports whether the noun might describe the source of the ability.
func (s *scope) selfCouldBe(n noun) bool {
	f := s.face
	switch {
	case s.granted || s.keyword != "" || n.head == spellHead || n.head == sourceHead:
		return true
	case n.zones == mtg.Battlefield && f.isSpell():
		return false
	}
	return n.types == 0 || n.types&f.Types != 0 || n.types&mtg.Creature != 0 && (f.HasSize || f.Types&(mtg.Land|mtg.Planeswalker) != 0)
}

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
