package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Preventing damage (CR 615), redirecting it (CR 614.9) and changing its amount.

// flow is which damage an effect is about: "that would be dealt to you this turn by creatures".
type flow struct {
	from, to objects
	mutual   bool // "to and dealt by"
	until    ir.Duration
}

var (
	flowPhrase = newCategory[flow]("flow")
	shielding  = newCategory[replacements]("shielded") // "all combat damage …", "the next 3 damage …"
	newDamage  = newCategory[ir.Amount]("new damage")  // "double that damage"
)

// chosenSource has "a red source of your choice" chosen. It also gives what the source must still be (CR 609.7).
func (s *scope) chosenSource(o objects) (objects, ir.Filter) {
	if o.chooser == nil || o.det != indefinite || o.many {
		return o, nil
	}
	var choice ir.Effect = ir.ChooseSource{By: o.chooser, Filter: o.description()}
	if o.head != sourceHead {
		choice = ir.Choose{By: o.chooser, What: s.pick(o, o.chooser)}
	}
	slot := s.newSlot()
	s.notes = append(s.notes, ir.Bind{Slot: slot, Do: choice})
	chosen := s.mention(o.as(bound(slot)))
	s.mentions[len(s.mentions)-1].source = true
	return chosen, o.description()
}

func (s *scope) oneDuration(list ...ir.Duration) ir.Duration {
	list = slices.DeleteFunc(list, func(d ir.Duration) bool { return d.Kind == "" })
	s.agree(len(list) < 2)
	return append(list, ir.Duration{})[0]
}

// flowing makes an effect, with nothing to do yet, for each direction of a flow.
func (s *scope) flowing(e ir.Event, f flow) replacements {
	s.need(e.AtLeast == 0, "damage is described by its amount")
	if f.from.det != 0 {
		source, still := s.chosenSource(f.from)
		e.Object = and(s.matching(source), still)
	}
	if f.to.det != 0 {
		e.Other = s.matching(f.to)
	}
	r := replacements{[]ir.Replace{{Event: e}}, f.until}
	if f.mutual {
		e.Object, e.Other = e.Other, nil
		r.list = append(r.list, ir.Replace{Event: e})
	}
	return r
}

func (r replacements) doing(do ir.Effect) replacements {
	r.list = mapped(r.list, func(r ir.Replace) ir.Replace { r.Do = do; return r })
	return r
}

// Shields, and preventing the damage of an event.
func init() {
	flowPhrase.rule("that would be dealt [{duration}] [to {anyone} [{duration}]] [by {objects} [{duration}]]",
		func(s *scope, a ir.Duration, to objects, b ir.Duration, from objects, c ir.Duration) flow {
			return flow{from: from, to: to, until: s.oneDuration(a, b, c)}
		})
	flowPhrase.rule("that would be dealt to and dealt by {objects} [{duration}]", func(o objects, d ir.Duration) flow {
		return flow{to: o, mutual: true, until: d}
	})
	flowPhrase.rule("[that] {objects} would deal [{duration}] [to {anyone} [{duration}]]", func(s *scope, from objects, a ir.Duration, to objects, b ir.Duration) flow {
		return flow{from: from, to: to, until: s.oneDuration(a, b)}
	})
	shielding.rule("all {damage} {flow}", (*scope).flowing)
	shielding.rule("the next {count} {damage} {flow}", func(s *scope, n ir.Amount, e ir.Event, f flow) replacements {
		s.need(!f.mutual && f.to.slot == 0 && (!f.to.many || f.to.det == indefinite), "each would have a shield of its own") // CR 615.11
		r := s.flowing(e, f)
		r.list[0].Shield = n
		return r
	})

	prevention := newCategory[replacements]("prevention")
	prevention.rule("prevent {shielded}", func(r replacements) replacements { return r.doing(ir.Prevent{}) })
	prevention.rule("{prevention} during {period}", func(r replacements, when ir.Cond) replacements {
		r.list = mapped(r.list, func(r ir.Replace) ir.Replace { r.Event.While = both(r.Event.While, when); return r })
		return r
	})
	continuous.rule("{prevention}", (*scope).standing)
	act.rule("{prevention}", func(s *scope, p phrase[replacements]) ir.Effect {
		s.agree(s.form&infinitive != 0)
		s.imperative()
		return s.establish(p)
	})
	replacementPhrase.rule("{shielded} is dealt to {anyone} instead", func(s *scope, r replacements, to objects) replacements {
		return r.doing(ir.Amend{Recipient: s.newRecipient(to)})
	})

	prevented := newCategory[ir.Prevent]("prevented")
	prevented.rule("that damage", ir.Prevent{})
	prevented.rule("{count} of that damage", func(n ir.Amount) ir.Prevent { return ir.Prevent{Amount: n} })
	prevented.rule("all but {number} of that damage", func(s *scope, n int) ir.Prevent {
		return ir.Prevent{Amount: ir.Calc{Op: ir.Minus, A: s.damageToCome(), B: num(n)}}
	})
	prevented.rule("half that damage {rounding}", func(s *scope, op ir.Arithmetic) ir.Prevent {
		return ir.Prevent{Amount: ir.Calc{Op: op, A: s.damageToCome(), B: num(2)}}
	})
	remedyPhrase.rule("[?you may] prevent {prevented} [(and|,|, and) {instructions}]", func(optional bool, prevent ir.Prevent, more phrase[ir.Effect]) remedy {
		return func(s *scope, r *ir.Replace) {
			s.agree(r.Event.Kind == ir.Damages)
			s.need(prevent.Amount == nil || !s.says("and/or"), "the prevention would be divided among the recipients")
			if r.Optional, r.Do = optional, s.did("prevent", prevent); more.present() {
				r.After = s.insteadOfEvent(more)
			}
		}
	})
}

// What follows from prevention is part of the prevention effect (CR 615.5).
func init() {
	amount.rule("the [amount of] damage prevented this way", (*scope).damagePrevented)
	forEach.rule("1 damage prevented this way", (*scope).damagePrevented)
	fact.rule("damage is prevented this way", (*scope).wasPrevented)
	sequel := newCategory[ir.Effect]("prevention sequel")
	sequel.rule("{instructions}", nil)
	sequel.rule("when damage is prevented this way, {instructions}", func(s *scope, p phrase[ir.Effect]) ir.Effect { // CR 603.12
		s.need(!p.says("target") && s.at.end+1 == len(s.at.passage.tokens), "it is not clear what is part of the trigger")
		prevented := s.wasPrevented()
		return ir.If{Cond: prevented, Then: reflexive(plainBody(s.perform(p)))}
	})
	rider.rule("{prevention sequel}", func(s *scope, p phrase[ir.Effect]) struct{} {
		s.agree(len(s.deeds) > 0 && s.lastDeed().verb == "replace" && s.lastDeed().step == len(s.steps)-1)
		deeds, mentions, slot := len(s.deeds), len(s.mentions), s.newSlot()
		s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps) - 1}, verb: "prevent", slot: slot, quantity: ir.Result{Slot: slot}, known: true})
		after := s.insteadOfEvent(p)
		s.agree(reads(after, func(read ir.Slot) bool { return read == slot }))
		s.deeds, s.mentions = s.deeds[:deeds], s.mentions[:min(mentions, len(s.mentions))]
		return amend(s, func(a ir.Apply) ir.Effect {
			r, ok := a.Effects[0].(ir.Replace)
			s.need(ok && len(a.Effects) == 1 && r.After == nil && contains[ir.Prevent](r.Do), "it is not clear which damage is prevented")
			r.Pooled = party(r.Event.Other, 0) == nil && (contains[ir.ChangeLife](after) || contains[ir.Deal](after))
			s.need(!r.Pooled || !readsSlot(after, r.Event.Bind.Other), "the damage to several things would be added up")
			r.Do, r.After, r.Together = ir.Bind{Slot: slot, Do: unbind(r.Do)}, after, true
			a.Effects = []ir.Continuous{r}
			return a
		})
	})
}

// Damage that can't be prevented, or is changed.
func init() {
	// A spell deals no damage but what it says, so the effect can be about all that it deals.
	unpreventable := func(s *scope, e ir.Effect) ir.Effect {
		d, ok := unbind(e).(ir.Deal)
		s.need(ok && s.face.isSpell() && !s.granted && d.Hits[0].From == self, "it is not clear which damage can't be prevented")
		s.need(s.at.end+2 >= len(s.at.passage.tokens), "more damage may follow")
		rule := ir.Rule{Kind: ir.Unpreventable, For: among(self)}
		return seq(ir.Apply{Effects: []ir.Continuous{rule}, Duration: ir.Duration{Kind: ir.EndOfTurn}}, e)
	}
	rider.rule("(the|this) damage can't be prevented", func(s *scope) struct{} {
		e := unpreventable(s, s.lastStep())
		s.steps[len(s.steps)-1] = e
		return struct{}{}
	})
	statement.rule("[?combat] damage [that would be dealt by {objects}] can't be prevented", func(s *scope, combat bool, o objects) []ir.Continuous {
		rule := ir.Rule{Kind: ir.Unpreventable, For: in(mtg.Anywhere)}
		if combat {
			rule.Kind = ir.CombatUnpreventable
		}
		if o.det != 0 {
			s.need(combat || !s.face.isSpell(), "it would have to work on the stack")
			rule.For = s.matching(o)
		}
		return []ir.Continuous{rule}
	})

	scaledDamage := func(n int) any { return func(s *scope) ir.Amount { return times(num(n), s.damageToCome()) } }
	newDamage.rule("that damage", scaledDamage(1))
	newDamage.rule("(double that damage|twice that much damage)", scaledDamage(2))
	newDamage.rule("triple that damage", scaledDamage(3))
	newDamage.rule("{number} damage", num)
	newDamage.rule("that much damage plus [a amount of damage equal to] {amount}", func(s *scope, n ir.Amount) ir.Amount {
		return plus(s.damageToCome(), nonNegative(n))
	})
	newDamage.rule("that much damage minus {number}", func(s *scope, n int) ir.Amount { return minus(s.damageToCome(), num(n)) })
	newDamage.rule("damage equal to {amount}", nonNegative)
	newDamage.rule("half that damage {rounding}", func(s *scope, op ir.Arithmetic) ir.Amount {
		return ir.Calc{Op: op, A: s.damageToCome(), B: num(2)}
	})
	redealt := func(source phrase[objects], size phrase[ir.Amount], to phrase[objects]) remedy {
		return func(s *scope, r *ir.Replace) {
			e := r.Event
			s.agree(e.Kind == ir.Damages && (!source.present() || sameRef(source.bind(s).ref, party(e.Object, e.Bind.Object))))
			var change ir.Amend
			if n := size.bind(s); n != (ir.Result{Slot: e.Bind.Amount}) {
				change.Amount = n
			}
			if o := to.bind(s); to.present() && (o.det != definite || !sameRef(o.ref, party(e.Other, e.Bind.Other))) {
				change.Recipient = s.newRecipient(o)
			}
			s.need(change.Amount != nil || change.Recipient != nil, "nothing is changed")
			r.Do = change
		}
	}
	remedyPhrase.rule("{subject} deals {new damage} [to {anyone}] instead", redealt)
	remedyPhrase.rule("instead {subject} deals {new damage} [to {anyone}]", redealt)
	remedyPhrase.rule("that damage is dealt to {anyone} instead", func(to phrase[objects]) remedy {
		return redealt(phrase[objects]{}, phrase[ir.Amount]{}, to)
	})
}

func (s *scope) newRecipient(o objects) ir.Ref {
	s.need(o.det == definite && !o.many, "damage is redirected to what is not one thing")
	return o.ref
}

// damageToCome is the amount of the damage that is being replaced.
func (s *scope) damageToCome() ir.Amount {
	d, ok := s.deedOf("deal")
	s.agree(ok && d.known)
	return d.quantity
}

// wasPrevented makes "that much" what was prevented, which may be less than would have been dealt.
func (s *scope) wasPrevented() ir.Cond {
	prevented := s.damagePrevented()
	for i := range s.deeds {
		s.deeds[i].quantity = nil
	}
	s.lastDeed().quantity = prevented
	return atLeast(prevented, 1)
}

func (s *scope) damagePrevented() ir.Amount { return ir.Result{Slot: s.onlyDeed("prevent").slot} }
