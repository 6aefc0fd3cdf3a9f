package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Becoming a copy, and the exceptions to any copying (CR 707).

func (s *scope) becomesCopy(of objects, d phrase[ir.Duration], terms ir.BecomeCopy) ir.Effect {
	s.need(of.det == definite && !of.many && of.head != spellHead, "it is not one permanent or card that is copied")
	s.need(!s.isSubject(of), "it copies itself")
	s.need(!terms.KeepAbility || s.subject.ref == self && s.guard != delayed && s.base == 0, "it is not clear which ability it keeps")
	s.need(s.newCopy == nil || !sameRef(s.newCopy, of.ref), "what it copies becomes a copy at the same time")
	terms.Of, s.newCopy = of.ref, s.subject.ref
	return s.applied(d, func() lasting { return changing(terms) })
}

func init() {
	act.rule("<become> (a copy|copies) of {objects} [{duration}] [, except {copy terms}]",
		func(s *scope, of objects, d phrase[ir.Duration], terms ir.BecomeCopy) ir.Effect {
			if of.det == indefinite && s.subject.det == definite && !s.subject.many {
				of = s.note(of, s.pick(of, you))
			}
			return s.becomesCopy(of, d, terms)
		})
	clause.rule("each other {noun} becomes a copy of {objects} [{duration}]", func(s *scope, n noun, of objects, d phrase[ir.Duration]) ir.Effect {
		s.agree(!n.plural && of.det == definite && of.ref != self && overlaps(of, n))
		defer s.about(s.every(false, n.with(not(among(of.ref)))), singular)()
		return s.becomesCopy(of, d, ir.BecomeCopy{})
	}).reluctantly().reluctantly().reluctantly()
	copyTerms := newCategory[ir.BecomeCopy]("copy terms")
	copyTerms.rule("{exception}", func(except []ir.Change) ir.BecomeCopy { return ir.BecomeCopy{Except: except} })
	copyTerms.rule("[{exception} [,] and] [?it|he|she] has ([{granted} and] this ability|this ability and {granted})",
		func(s *scope, except []ir.Change, subject bool, before, after []ir.Ability) ir.BecomeCopy {
			s.agree(subject || len(except) > 0)
			if also := slices.Concat(before, after); len(also) > 0 {
				except = append(slices.Clip(except), giving(also))
			}
			return ir.BecomeCopy{Except: except, KeepAbility: true}
		})
}

// Exceptions (CR 707.9).
func init() {
	exceptionPart := newCategory[lasting]("exception part")
	copied := func(f form) any {
		return func(s *scope, list []phrase[lasting]) lasting {
			defer s.about(objects{noun: noun{head: permanentHead}, det: definite, ref: bound(neverFilled)}, f)()
			l := s.allOf(list...)
			s.need(len(l.rules) == 0 && l.tense != dynamic, "it is not a characteristic of the copy")
			return l
		}
	}
	exceptionPart.rule("(it|he|she|the token|the copy) {lasting,and}", copied(singular)).reluctantly()
	exceptionPart.rule("(they|the tokens|those tokens|those creatures) {lasting,and}", copied(plural)).reluctantly()
	exceptionPart.rule("(its|his|her) name is {name}", func(name string) lasting { return changing(ir.SetName{Name: name}) })
	exception.rule("it isn't {supertype} if the spell is {supertype}", func(s *scope, lost, had mtg.Types) []ir.Change {
		s.need(lost == had, "the exception depends on what is copied")
		return []ir.Change{ir.ChangeTypes{Remove: lost}}
	})
	exception.rule("{exception part,and}", func(s *scope, list []lasting) []ir.Change { return s.withLosses(joined(list...)) })
	exception.rule("{exception part}, {exception part}", func(s *scope, a, b lasting) []ir.Change { // a list that "this ability" ends
		s.agree(s.nextWord() == ",")
		return s.withLosses(joined(a, b))
	}).reluctantly()
	exception.rule("{exception part}, and {exception part}", func(s *scope, a, b lasting) []ir.Change { return s.withLosses(joined(a, b)) })
}
