package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// "Repeat this process". The process is all that the ability, or the mode, has said so far.

func init() {
	again := func(s *scope) ir.Effect {
		s.need(s.nextWord() == "." && len(s.steps) > 0, "it is not clear what is repeated")
		s.repeats = true
		return ir.Again{}
	}
	act.rule("<repeat> this process", func(s *scope) ir.Effect {
		s.need(s.guard != unguarded || s.offering, "nothing ends the repetition")
		s.need(!s.follows("may") || s.guard != unguarded, "it is not clear how often it may be repeated")
		return again(s)
	})
	act.rule("repeat this process (any number of times|as many times as (you|they) choose)", func(s *scope) ir.Effect {
		s.agree(s.follows("may") && !s.subject.many && (!s.says("you") || s.subject.ref == you) && (!s.says("they") || s.subject.ref != you))
		return again(s)
	})

	more := newCategory[ir.Amount]("more times")
	more.rule("once", one)
	more.rule("{count} more times", nil)
	rider.rule("[then] repeat this process {more times}", func(s *scope, n ir.Amount) struct{} {
		s.need(!readsOutcome(n, seq(s.steps...)), "the number of times depends on the process")
		if fixed, ok := n.(ir.Number); ok {
			return s.closeProcess(ir.Repeat{Times: num(fixed.N + 1)})
		}
		return s.closeProcess(ir.Repeat{Times: plus(n, one)})
	})
	act.rule("<repeat> this process once", func(s *scope) ir.Effect {
		s.agree(s.guard != unguarded && s.nextWord() == ".")
		return s.processAgain()
	})
	rider.rule("[then] repeat this process for {term,and}", func(s *scope, list []objects) struct{} {
		process, first := s.processAgain(), 0
		inspect(process, func(n any) { _, typed := n.(ir.HasType); first += btoi(typed) })
		for _, o := range list {
			s.need(first == 1 && contains[ir.Pick](process) && o.det == indefinite && !o.many && o.head == permanentHead && o.qualifiers == 0,
				"it is not clear what is different the next time")
			s.steps = append(s.steps, rewrite(process, func(f ir.Filter) ir.Filter {
				if _, typed := f.(ir.HasType); typed {
					return o.description()
				}
				return f
			}))
		}
		return struct{}{}
	})
	rider.rule("repeat this process until no one puts a card onto the battlefield", func(s *scope) struct{} {
		put := s.onlyDeed("put")
		s.need(put.what != nil && put.what.head == cardHead && put.what.zones == mtg.Battlefield, "no card is put onto the battlefield")
		return s.closeProcess(ir.Repeat{While: atLeast(ir.Count{Of: put.what.ref}, 1)})
	})
	sentence.rule("repeat the following process {count} times. {sentences}", func(s *scope, n ir.Amount, p phrase[struct{}]) struct{} {
		s.agree(s.nextWord() == "" && !s.closed)
		s.steps = append(s.steps, ir.Repeat{Times: n, Do: s.block(p)})
		s.closed = true
		return struct{}{}
	})

	instructions.rule("begin {sentences} end", func(s *scope, p phrase[struct{}]) ir.Effect {
		defer func(was bool) { s.inBlock = was }(s.inBlock)
		s.inBlock = true
		return s.block(p)
	}).inPrelude()
	qualifierPhrase.rule("named unlike those of earlier rounds", func(s *scope) qualifier {
		s.earlier = s.newSlot()
		return restrict(not(ir.Shares{Aspect: ir.Names, With: bound(s.earlier)}))
	}).inPrelude()

	action.rule("simultaneously {action} and {action}", func(s *scope, a, b phrase[ir.Effect]) ir.Effect {
		s.closed = true // neither knows what the other moves, and nor would a later sentence
		return ir.Seq{Steps: []ir.Effect{quietly(s, a), quietly(s, b)}, AtOnce: true}
	})
}

// block binds several sentences as one effect, of which nothing can be mentioned afterwards.
func (s *scope) block(p phrase[struct{}]) ir.Effect {
	before := s.mark()
	mode := s.apart(func() { p.bind(s) })
	s.targets = append(s.targets, mode.Targets...)
	s.mentions, s.deeds = s.mentions[:min(before.mentions, len(s.mentions))], s.deeds[:min(before.deeds, len(s.deeds))]
	return mode.Do
}

// closeProcess makes the sentences so far what is repeated.
func (s *scope) closeProcess(e ir.Repeat) struct{} {
	s.lastStep()
	e.Do, e.Earlier = seq(s.steps[s.base:]...), s.earlier
	s.steps, s.repeats, s.earlier = append(s.steps[:s.base], e), false, 0
	before := bookmark{choices: len(s.choices)}
	s.need(!contains[ir.ChooseValue](e), "a later sentence could mean any of the choices")
	for before.deeds < len(s.deeds) && s.deeds[before.deeds].step < s.base {
		before.deeds++
	}
	s.afterSeveral(before, e)
	s.renumber(s.base, unguarded)
	return struct{}{}
}

// processAgain is the sentences so far, to be done a second time. What they affected can no longer be mentioned.
func (s *scope) processAgain() ir.Effect {
	s.lastStep()
	process := seq(slices.Clone(s.steps[s.base:])...)
	for i := range s.mentions {
		if m := &s.mentions[i]; readsOutcome(m.ref, process) {
			m.ref = bound(neverFilled)
		}
	}
	for i := range s.deeds {
		if d := &s.deeds[i]; d.step >= s.base {
			if d.repeated, d.quantity = true, (ir.Result{Slot: neverFilled}); d.what != nil {
				d.what = new(d.what.as(bound(neverFilled)))
			} else if d.verb != "may" {
				d.slot = neverFilled
			}
		}
	}
	return process
}
