package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Each sentence adds a step to the scope, or changes one that is there.

var (
	instructions = newCategory[ir.Effect]("instructions") // a sentence without its full stop
	sentence     = newCategory[struct{}]("sentence").settle()
	sentences    = newCategory[struct{}]("sentences")
	deedDone     = newCategory[ir.Cond]("deed done") // what follows the "if" of "if you do"
)

// say binds one sentence.
func (s *scope) say(bind func() ir.Effect) ir.Effect {
	s.need(!s.closed, "it is not clear which ability the sentence belongs to")
	s.sentenceState = sentenceState{}
	e := s.withPlayersFixed(s.withHindsight(s.noting(bind)))
	s.need(!s.timed || !s.endless, "it is not clear what the duration applies to")
	return e
}

// add makes a sentence the next step. One that speaks of what a conditional sentence brought up shares its condition.
func (s *scope) add(e ir.Effect, targets int) {
	on := s.leansOn
	own, conditional := e.(ir.If)
	if on == nil || on.step < s.base || conditional && (on.again || s.isOtherCase(own.Cond, on.step)) {
		s.steps = append(s.steps, e)
		return
	}
	s.sure(!conditional || reads(own.Cond, func(ir.Slot) bool { return true }), "it is not clear whether an earlier condition applies")
	s.sure(!on.again && on.step == len(s.steps)-1, "it is not clear whether an earlier condition applies")
	s.sure(on.guard != delayed || targets == len(s.targets), "it is not clear which ability has the target")
	s.steps[on.step] = s.extended(s.steps[on.step], e)
	s.renumber(on.step, on.guard)
}

// isOtherCase reports whether a condition is the opposite of a step's.
func (s *scope) isOtherCase(c ir.Cond, step int) bool {
	earlier, ok := s.steps[step].(ir.If)
	return ok && reflect.DeepEqual(c, unless(earlier.Cond))
}

// extended adds an effect to the end of a conditional or delayed one.
func (s *scope) extended(outer, e ir.Effect) ir.Effect {
	switch outer := outer.(type) {
	case ir.Seq:
		s.sure(!outer.AtOnce, "it is not clear whether an earlier condition applies")
		last := len(outer.Steps) - 1
		return seq(append(slices.Clone(outer.Steps[:last]), s.extended(outer.Steps[last], e))...)
	case ir.If:
		s.sure(outer.Else == nil, "it is not clear which case the sentence belongs to")
		s.sure(!contains[ir.Later](outer.Then) || s.leansOn.guard != delayed, "it is not clear when it is done")
		outer.Then = seq(outer.Then, e)
		return outer
	case ir.Later:
		s.need(outer.Body.Min == nil, "a sentence follows modes")
		mode := outer.Body.Modes[0]
		mode.Do = seq(mode.Do, e)
		outer.Body.Modes = []ir.Mode{mode}
		return outer
	}
	s.sure(false, "it is not clear whether an earlier condition applies")
	return nil
}

// renumber makes what has been said since a step part of it.
func (s *scope) renumber(step int, g guard) {
	move := func(o *origin) {
		if o.step > step {
			*o = origin{step: step, guard: max(g, o.guard), again: o.again && s.leansOn == nil}
		}
	}
	for i := range s.mentions {
		move(&s.mentions[i].origin)
		s.mentions[i].movedIn = min(s.mentions[i].movedIn, step)
	}
	for i := range s.deeds {
		move(&s.deeds[i].origin)
	}
}

// lastStep is the sentence before this one.
func (s *scope) lastStep() ir.Effect {
	s.need(len(s.steps) > s.base, "no instruction comes before this one")
	return s.steps[len(s.steps)-1]
}

// amend changes each effect of type E in the latest sentence that has one, for a rider.
func amend[E ir.Effect](s *scope, change func(E) ir.Effect) struct{} {
	for i := len(s.steps) - 1; i >= s.base; i-- {
		if contains[E](s.steps[i]) {
			s.steps[i] = rewrite(s.steps[i], func(e ir.Effect) ir.Effect {
				if e, ok := e.(E); ok {
					return change(e)
				}
				return e
			})
			return struct{}{}
		}
	}
	s.refuse("no earlier instruction is one that this could change")
	return struct{}{}
}

func init() {
	sentences.rule("{sentence} [{sentences}]", func(struct{}, struct{}) struct{} { return struct{}{} })
	sentence.rule("[?then] {instructions}.", func(s *scope, then bool, p phrase[ir.Effect]) struct{} {
		targets := len(s.targets)
		e := s.say(func() ir.Effect { s.start = p.node.start; return p.bind(s) })
		if then && s.leansOn == nil && s.followsCondition() && !s.tidiesUp(p) {
			_, conditional := e.(ir.If)
			s.sure((conditional || s.needsAnotherTarget(e) || len(s.targets) > targets && s.conditionTrailed()) && !contains[ir.Done](s.lastStep()), "it is not clear whether an earlier condition applies")
		}
		if s.add(e, targets); s.repeats && !s.inBlock {
			s.closeProcess(ir.Repeat{})
		}
		return struct{}{}
	})
	sentence.rule("{rider}.", func(s *scope, p phrase[struct{}]) struct{} {
		s.say(func() ir.Effect { p.bind(s); return nil })
		return struct{}{}
	})
	rider.rule("otherwise, {instructions}", func(s *scope, p phrase[ir.Effect]) struct{} {
		last, ok := s.lastStep().(ir.If)
		s.need(ok && last.Else == nil, `"otherwise" follows no condition`)
		s.guard, s.start = ifTrue, p.node.start
		if choice, ok := last.Then.(ir.Bind); ok && s.isUnguardedChoice(choice.Slot) { // "you may … if …. Otherwise" is also for declining
			s.unmove(len(s.steps) - 1)
			s.steps = append(s.steps, ir.If{Cond: unless(ir.Done{Slot: choice.Slot}), Then: s.perform(p)})
			return struct{}{}
		}
		s.sure(!s.endsSeriesOfCases(last), `it is not clear which condition "otherwise" follows`)
		if contains[ir.Done](last.Cond) {
			s.unmove(len(s.steps) - 2)
		}
		last = alsoIfDeclined(s.otherwise(last, p))
		s.steps[len(s.steps)-1] = last
		s.renumber(len(s.steps)-1, ifTrue)
		s.afterCases(last)
		s.closed = s.closed || last.Else == nil
		return struct{}{}
	})
	rider.rule("if {condition}, (instead {instructions}|{instructions} instead)", func(s *scope, c phrase[ir.Cond], a, b phrase[ir.Effect]) struct{} {
		if !a.present() {
			a = b
		}
		return s.instead(c, a)
	})
	rider.rule("{instructions} instead if {condition}", func(s *scope, p phrase[ir.Effect], c phrase[ir.Cond]) struct{} { return s.instead(c, p) })

	chain(instructions, "clause")
	instructions.rule("if {condition}, {instructions}", func(s *scope, c ir.Cond, p phrase[ir.Effect]) ir.Effect { return s.conditional(c, ifTrue, p) })
	instructions.rule("if {deed done}, {instructions}", func(s *scope, c ir.Cond, p phrase[ir.Effect]) ir.Effect { return s.conditional(c, ifDone, p) })
	instructions.rule("{duration}, {instructions}", func(s *scope, d ir.Duration, p phrase[ir.Effect]) ir.Effect {
		s.duration = &d
		e := p.bind(s)
		s.need(s.timed, "nothing in the sentence lasts")
		return e
	})
}

// conditionTrailed reports whether the only sentence before this one puts its condition last, where it reaches no farther.
func (s *scope) conditionTrailed() bool {
	return len(s.steps) == 1 && s.at.passage.tokens[0].word == "target" && !contains[ir.Bound](s.steps[0].(ir.If).Cond)
}

// needsAnotherTarget reports whether an effect is about an earlier target that the sentence before it is not about. That
// target is always chosen, so the effect does not depend on the other sentence's condition.
func (s *scope) needsAnotherTarget(e ir.Effect) bool {
	return slices.ContainsFunc(s.targets, func(t ir.Target) bool {
		return readsSlot(e, t.Slot) && !readsSlot(s.lastStep(), t.Slot) && readsSlot(s.steps, t.Slot)
	})
}

// dealsOut reports whether all that an effect does is to move parts of the group that another moves whole.
func dealsOut(parts, whole ir.Effect) bool {
	move, _ := unbind(whole).(ir.Move)
	group, ok := move.What.(ir.Bound)
	return ok && !slices.ContainsFunc(stepsOf(unbind(parts)), func(step ir.Effect) bool {
		part, _ := unbind(step).(ir.Move)
		return !readsSlot(part.What, group.Slot)
	})
}

// alsoIfDeclined sends a card where "otherwise" says if the player may put it onto the battlefield, and does not.
func alsoIfDeclined(cases ir.If) ir.If {
	may, _ := unbind(cases.Then).(ir.May)
	offered, _ := unbind(may.Do).(ir.Move)
	alternative := unbind(cases.Else)
	if optional, ok := alternative.(ir.May); ok {
		alternative = unbind(optional.Do)
	}
	other, moves := alternative.(ir.Move)
	if b, ok := cases.Then.(ir.Bind); ok && moves && may.Else == nil && offered.To.Zone == mtg.Battlefield && sameRef(offered.What, other.What) {
		may.Else = cases.Else
		b.Do = may
		cases.Then = b
	}
	return cases
}

func (s *scope) isUnguardedChoice(slot ir.Slot) bool {
	return slices.ContainsFunc(s.deeds, func(d deed) bool { return d.slot == slot && d.verb == "may" && d.guard == unguarded })
}

// endsSeriesOfCases reports whether the sentence before the last asks about the same thing as the last does.
func (s *scope) endsSeriesOfCases(last ir.If) bool {
	if len(s.steps)-2 < s.base {
		return false
	}
	before, _ := s.steps[len(s.steps)-2].(ir.If)
	a, first := before.Cond.(ir.Fits)
	b, second := last.Cond.(ir.Fits)
	return first && second && before.Else == nil && sameRef(a.Ref, b.Ref)
}

func (s *scope) followsCondition() bool {
	if len(s.steps) == s.base {
		return false
	}
	last, ok := s.lastStep().(ir.If)
	return ok && last.Else == nil
}

func (s *scope) conditional(c ir.Cond, g guard, p phrase[ir.Effect]) ir.Effect {
	s.need(!s.conjoined, "it is not clear how far a condition reaches")
	s.guard = max(s.guard, g)
	targets := len(s.targets)
	s.compared(c, p.says)
	e := s.perform(p)
	if asksWhatWasPaid(c) && s.face.isSpell() && !s.granted { // CR 601.2c
		for i := targets; i < len(s.targets); i++ {
			s.targets[i].If = c
		}
	}
	return ir.If{Cond: c, Then: e}
}

// asksWhatWasPaid reports whether a condition is about an optional cost of the spell.
func asksWhatWasPaid(c ir.Cond) bool {
	found := false
	inspect(c, func(n any) {
		stat, ok := n.(ir.Stat)
		found = found || ok && stat.Kind == ir.TimesPaid
	})
	return found && contains[ir.Self](c)
}

// otherwise gives the innermost condition its other case.
func (s *scope) otherwise(outer ir.If, p phrase[ir.Effect]) ir.If {
	if steps, ok := outer.Then.(ir.Seq); ok && len(steps.Steps) > 0 && !steps.AtOnce {
		last := len(steps.Steps) - 1
		if inner, ok := steps.Steps[last].(ir.If); ok && inner.Else == nil {
			s.sure(!contains[ir.Done](inner.Cond), `it is not clear which condition "otherwise" follows`)
			outer.Then = seq(seq(steps.Steps[:last]...), s.otherwise(inner, p))
			return outer
		}
	}
	s.setAside(outer.Then)
	s.keepOffBattlefield(len(s.steps) - 1)
	outer.Else = s.perform(p)
	return outer
}

// setAside withdraws what one case of a condition did, which the other case cannot mention.
func (s *scope) setAside(e ir.Effect) {
	stored := bindings(e)
	s.unmove(len(s.steps) - 1)
	s.mentions = slices.DeleteFunc(s.mentions, func(m mention) bool { return readsOutcome(m.ref, e) })
	s.deeds = slices.DeleteFunc(s.deeds, func(d deed) bool { return slices.Contains(stored, d.slot) })
	s.keepAmount(e)
}

// afterCases ends a condition with two cases. What both were about is unconditional again, and may be anywhere. What
// only one did cannot be mentioned.
func (s *scope) afterCases(both ir.If) {
	for i := range s.mentions {
		m := &s.mentions[i]
		if m.keptOff {
			m.zones, m.keptOff = m.zones|mtg.Battlefield, false
		}
		if readsOutcome(m.ref, both) {
			m.ref = bound(neverFilled)
		}
		if m.step == len(s.steps)-1 && m.again {
			m.guard = unguarded
		}
	}
	s.deeds = slices.DeleteFunc(s.deeds, func(d deed) bool { return d.step == len(s.steps)-1 })
}

// instead is a self-replacement effect (CR 614.15). It replaces the sentence before it whole, so that sentence must
// do one thing, or the same kinds of thing.
func (s *scope) instead(condition phrase[ir.Cond], p phrase[ir.Effect]) struct{} {
	usual, targets := s.lastStep(), len(s.targets)
	s.sure(!s.followsCondition() || !contains[ir.Done](usual), "it is not clear whether an earlier condition applies")
	s.setAside(usual)
	c := quietly(s, condition)
	s.guard = ifTrue
	inspect(usual, func(n any) { // "that creature gets -4/-4 instead" lasts as long
		if lasting, ok := n.(ir.Apply); ok && lasting.Duration.Kind != ir.Forever && !p.says("until") && !p.says("turn") {
			s.duration = &lasting.Duration
		}
	})
	s.start = p.node.start
	e := s.perform(p)
	if len(s.targets) > targets { // CR 601.2c
		s.need(asksWhatWasPaid(c) && s.face.isSpell() && !s.granted, "the replacement has a target of its own")
		for i := range s.targets {
			t := &s.targets[i]
			isTarget := func(slot ir.Slot) bool { return slot == t.Slot }
			switch {
			case i >= targets:
				t.If = c
			case reads(usual, isTarget) && !reads([]any{e, s.steps[:len(s.steps)-1]}, isTarget):
				t.If = both(t.If, unless(c))
			}
		}
		s.closed = true // a later sentence could mean either target
	}
	was, is := kindsOf(usual), kindsOf(e)
	if contains[ir.Search](usual) && contains[ir.Search](e) { // revealing what is found is part of the search
		shows := func(t reflect.Type) bool { return t == reflect.TypeFor[ir.Show]() }
		was, is = slices.DeleteFunc(was, shows), slices.DeleteFunc(is, shows)
	}
	s.sure(!contains[ir.ChangeTypes](usual) || contains[ir.ChangeTypes](e) || !contains[ir.SetSize](e), "it is not clear whether the types change all the same")
	s.sure((len(was) == 1 || dealsOut(usual, e)) && !s.followsCondition() || slices.Equal(was, is), "it is not clear which action is replaced")
	if may, optional := unbind(e).(ir.May); optional && may.Else == nil && (s.at.passage.tokens[p.node.start-1].word != "instead" || !contains[ir.May](usual)) {
		may.Else = usual // to decline is to do what would have been replaced
		e = may
	}
	step := ir.If{Cond: c, Then: e, Else: usual}
	s.steps[len(s.steps)-1] = step
	s.renumber(len(s.steps)-1, ifTrue)
	s.afterCases(step)
	return struct{}{}
}

// kindsOf lists the types of the things that an effect does.
func kindsOf(e ir.Effect) []reflect.Type {
	switch e := e.(type) {
	case ir.Seq:
		return slices.Concat(mapped(e.Steps, kindsOf)...)
	case ir.Bind:
		if isNote(e.Do) {
			return nil
		}
		return kindsOf(e.Do)
	case ir.If:
		return append([]reflect.Type{reflect.TypeOf(e)}, kindsOf(e.Then)...)
	}
	return []reflect.Type{reflect.TypeOf(e)}
}
