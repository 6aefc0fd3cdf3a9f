package oracle

import (
	"reflect"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A clause is a subject and what it does. An imperative's subject is "you".

var (
	subjectPhrase = newCategory[objects]("subject")
	action        = newCategory[ir.Effect]("action") // an act, with "may", "if", "unless" or "at end of combat"
	actions       = newCategory[ir.Effect]("actions")
)

// actor is the subject, as the By of an effect.
func (s *scope) actor() ir.Ref {
	s.agree(s.subject.head == playerHead)
	return s.refOf(s.subject)
}

// agent is the one player of the subject who is acting, for use inside an effect whose By is actor.
func (s *scope) agent() ir.Ref {
	if ref := s.actor(); !s.subject.many {
		return ref
	}
	return ir.Actor{}
}

// imperative drops the reading unless the subject is "you".
func (s *scope) imperative() { s.agree(s.subject.ref == you) }

// perform binds an act, and puts before it the notes that it needs.
func (s *scope) perform(p phrase[ir.Effect]) ir.Effect {
	return s.noting(func() ir.Effect { return p.bind(s) })
}

func (s *scope) noting(bind func() ir.Effect) ir.Effect {
	outer := s.notes
	s.notes = nil
	e := bind()
	e, s.notes = seq(append(s.notes, e)...), outer
	return e
}

// predicate binds what a subject does. Of several players, "their" means each one's own.
func (s *scope) predicate(subject objects, f form, p phrase[ir.Effect]) ir.Effect {
	if subject.head != playerHead || !subject.many {
		defer s.about(subject, f)()
		return p.bind(s)
	}
	s.forget(bound(subject.slot))
	subject = subject.as(s.refOf(subject))
	s.forget(subject.ref)
	s.mention(player(ir.Actor{}))
	defer s.about(subject, f)()
	e := p.bind(s)
	s.need(!strayActor(e), "it is not clear which of the players is meant")
	s.need(!readsTogether(e, s.deeds, subject.ref), "each player would need their own part of what they all did")
	s.expireActor()
	for i := range s.deeds {
		if d := &s.deeds[i]; contains[ir.Actor](d.quantity) {
			d.quantity = ir.Result{Slot: neverFilled}
		}
	}
	return e
}

// expireActor ends what "they" stood for while several players acted.
func (s *scope) expireActor() {
	for i := 0; i < len(s.mentions) && !s.keepEach; i++ {
		if m := &s.mentions[i]; contains[ir.Actor](m.ref) {
			m.ref = bound(neverFilled)
		}
	}
}

// strayActor reports whether Actor stands outside the effects that several players do.
func strayActor(e ir.Effect) bool {
	stray := false
	ir.Walk(e, func(n any) bool {
		if _, isEffect := n.(ir.Effect); isEffect {
			if by := reflect.ValueOf(n).FieldByName("By"); by.IsValid() && by.Interface() != you {
				return false
			}
		}
		_, isActor := n.(ir.Actor)
		stray = stray || isActor
		return true
	})
	return stray
}

// readsTogether reports whether e reads the outcome of something that several players did.
func readsTogether(e ir.Effect, deeds []deed, players ir.Ref) bool {
	return reads(e, func(slot ir.Slot) bool {
		return slices.ContainsFunc(deeds, func(d deed) bool { return d.slot == slot && !d.known && sameRef(d.by, players) })
	})
}

// chain makes a category of "A", "A and B", "A, then B" and "A, B, and C", which are done in order.
func chain(list *category, item string) {
	more := newCategory[ir.Effect]("more " + list.name)
	joined := func(conjoined bool) any {
		return func(s *scope, p phrase[ir.Effect]) ir.Effect {
			s.conjoined, s.afterThen = conjoined, s.afterThen || !conjoined && s.offering
			return p.bind(s)
		}
	}
	list.rule("{"+item+"} [{"+more.name+"}]", (*scope).followedBy)
	more.rule("[,] and {"+list.name+"}", joined(true))
	more.rule("(, then|[,] and then) {"+list.name+"}", joined(false))
	more.rule(", {"+item+"} {"+more.name+"}", (*scope).followedBy)
}

// followedBy does one thing and the rest. After something that is put off, "then" is put off too.
func (s *scope) followedBy(first ir.Effect, p phrase[ir.Effect]) ir.Effect {
	targets := len(s.targets)
	rest := p.bind(s)
	if later, ok := first.(ir.Later); ok && p.present() && p.node.passage.tokens[p.node.start+1].word == "then" {
		s.need(len(s.targets) == targets, "it is not clear which ability has the target")
		return s.extended(later, rest)
	}
	return seq(first, rest)
}

func init() {
	subjectPhrase.rule("{anyone}", func(s *scope, p phrase[objects]) objects {
		s.clause++
		defer func(was bool) { s.inSubject = was }(s.inSubject)
		s.inSubject = true
		return p.bind(s)
	})
	clause.rule("{subject} [?each] [also] {actions}", func(s *scope, subject phrase[objects], each bool, p phrase[ir.Effect]) ir.Effect {
		defer s.expire(len(s.mentions))
		s.offered = false
		o := subject.bind(s)
		s.agree(!each || o.many && o.plural)
		return s.predicate(o, present, p)
	})
	clause.rule("[also] {action}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		s.agree(!s.offered) // it is part of what you may do
		return s.predicate(yourself, infinitive, p)
	}).reluctantly()
	chain(actions, "action")

	action.rule("{act}", (*scope).act)
	action.rule("may {actions}", (*scope).may)
	action.rule("<have> {subject} {actions}", func(s *scope, o objects, p phrase[ir.Effect]) ir.Effect {
		s.agree(s.subject.head == playerHead && !s.subject.many)
		return s.predicate(o, infinitive, p)
	}).reluctantly().reluctantly()
	action.rule("{act;or}", func(s *scope, options []phrase[ir.Effect]) ir.Effect {
		choice := ir.OneOf{By: s.actor()}
		s.need(!s.conjoined, `it is not clear how far "or" reaches`)
		func() {
			defer s.about(s.subject, s.form)()
			if s.subject.many {
				s.subject = player(ir.Actor{})
			}
			deeds := len(s.deeds)
			choice.Options = mapped(options, s.act)
			s.deeds = s.deeds[:deeds]
		}()
		return s.did("choose between", choice)
	})
	action.rule("{act} if {condition}", func(s *scope, p phrase[ir.Effect], c phrase[ir.Cond]) ir.Effect {
		return s.provided(s.hypothetically(func() ir.Effect { return s.act(p) }), c.bind(s))
	})
	action.rule("{act} unless {condition}", func(s *scope, p phrase[ir.Effect], c phrase[ir.Cond]) ir.Effect {
		return s.provided(s.hypothetically(func() ir.Effect { return s.act(p) }), unless(c.bind(s)))
	})
	action.rule("{act} unless {subject} {actions}", (*scope).unlessDone)
}

// act binds one verb phrase. A pronoun in it prefers the subject, and then what the verb before it affected.
func (s *scope) act(p phrase[ir.Effect]) ir.Effect {
	s.agree(!s.offered || s.form != plural)
	if s.form == infinitive {
		s.clause++
	}
	if s.subject.head == playerHead {
		defer s.expire(len(s.mentions))
	}
	return s.perform(p)
}

// hypothetically binds an action that may not happen. What it moves may then be in either zone.
func (s *scope) hypothetically(bind func() ir.Effect) ir.Effect {
	e := bind()
	s.unmove(len(s.steps))
	return e
}

// provided is "… if …", whose condition is judged before the action.
func (s *scope) provided(e ir.Effect, c ir.Cond) ir.Effect {
	s.need(!s.conjoined, "the condition could be about one action or both")
	s.need(!strings.Contains(s.text(s.at), ", except "), "the condition could be about the exception alone")
	s.need(!readsOutcome(c, e), "the condition is about what has not happened yet")
	if move, ok := unbind(e).(ir.Move); ok && move.To.Zone == mtg.Exile {
		for i := range s.mentions { // "you may cast that card" could be meant only if it was exiled
			if m := &s.mentions[i]; sameRef(m.ref, move.What) && m.ref != self {
				m.origin = origin{step: len(s.steps), guard: max(s.guard, ifTrue), again: true}
			}
		}
	}
	return ir.If{Cond: c, Then: e}
}

// readsOutcome reports whether root reads an outcome that e stores.
func readsOutcome(root any, e ir.Effect) bool {
	stored := bindings(e)
	return reads(root, func(slot ir.Slot) bool { return slices.Contains(stored, slot) })
}

// offer binds what some players are asked whether they will do.
func (s *scope) offer(who objects, f form, p phrase[ir.Effect]) ir.May {
	s.agree(who.head == playerHead)
	may := ir.May{Who: s.refOf(who)}
	if who.many {
		may.Slot = s.newSlot()
		who = who.as(bound(may.Slot))
	}
	may.Do = s.predicate(who, f, p)
	return may
}

func (s *scope) may(p phrase[ir.Effect]) ir.Effect {
	s.agree(s.form&present != 0 && s.form&infinitive == 0)
	s.conjoined, s.offering = false, true
	may := s.offer(s.subject, infinitive, p)
	s.offered, s.offering = true, false
	s.need(!contains[ir.Permit](may.Do) || !isApply(may.Do), "a permission is not a choice")
	conditional, hoist := may.Do.(ir.If) // "you may draw a card if …" asks only if so
	if hoist {
		may.Do = conditional.Then
	}
	paid, _ := may.Do.(ir.Bind)
	toll, _ := paid.Do.(ir.May)
	if toll.Else != nil { // "you may draw a card unless that player pays {1}" asks the payer first (CR 118.12a)
		s.need(may.Slot == 0, "it is not clear who chooses first")
		may.Do = toll.Else
	}
	may.Do = s.choosingX(may)
	price := s.pricedAhead(&may)
	var b ir.Effect = s.did("may", may)
	s.lastDeed().optional = true
	if price.Slot != 0 {
		b, s.lastDeed().quantity = seq(price, b), ir.Result{Slot: price.Slot}
	}
	if toll.Else != nil {
		toll.Else = b
		b = ir.Bind{Slot: paid.Slot, Do: toll}
	}
	if hoist {
		conditional.Then = b
		return conditional
	}
	return b
}

func isApply(e ir.Effect) bool {
	if b, ok := e.(ir.Bind); ok {
		e = b.Do
	}
	_, ok := e.(ir.Apply)
	return ok
}

// unlessDone is "counter target spell unless its controller pays {2}" (CR 118.12a).
func (s *scope) unlessDone(first phrase[ir.Effect], payer phrase[objects], p phrase[ir.Effect]) ir.Effect {
	s.need(!s.conjoined, `"unless" could be about one action or both`)
	var may ir.May
	if s.subject.head == playerHead && s.subject.many {
		slot := s.newSlot()
		subject := s.subject
		s.subject = subject.as(bound(slot))
		may = ir.May{Who: subject.ref, Slot: slot, Else: s.act(first)}
		who := payer.bind(s)
		s.need(who.ref == ir.Actor{}, "several players act unless another does")
		s.subject.plural = who.plural
		may.Do = s.predicate(s.subject, present, p)
		s.subject = subject
	} else {
		otherwise := s.hypothetically(func() ir.Effect { return s.act(first) })
		if deal, ok := unbind(otherwise).(ir.Deal); ok && len(deal.Hits) == 1 && s.lastDeed().quantity != nil {
			s.lastDeed().quantity = deal.Hits[0].Amount // "that much" is what would be dealt
		}
		who := payer.bind(s)
		s.need(!who.many, "it is not clear how many must do it")
		may = s.offer(who, present, p)
		may.Else = otherwise
	}
	s.need(!readsOutcome([]any{may.Who, may.Do}, may.Else), "the choice depends on what has not happened yet")
	s.sure(!slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == "create" && readsSlot(may.Do, d.slot) }),
		"if the token were doubled, each would have its own price")
	defer s.about(player(may.Who), present)()
	b := s.did("unless", may)
	s.lastDeed().optional = true
	return b
}
