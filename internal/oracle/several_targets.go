package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Targets whose number the game decides: one for each player, or for each time that a spell was kicked.

const targetForEach = "there is a target for each of several things"

// isForEach reports whether a target's description mentions what "for each" goes through.
func (s *scope) isForEach(t ir.Target) bool {
	return reads(t.Filter, func(slot ir.Slot) bool { return slices.Contains(s.iterated, slot) })
}

// forEachPlayer is "for each opponent, destroy up to one target creature that player controls": one action, on all the
// targets at once.
func (s *scope) forEachPlayer(who objects, p phrase[ir.Effect]) ir.Effect {
	players, first := s.refOf(who), len(s.targets)
	each := s.oneByOne(who).slot
	s.iterated = append(slices.Clip(s.iterated), each)
	e := s.perform(p)
	s.need(len(s.targets) == first+1 && !readsSlot(e, each) && !reads(players, s.isOutcome), targetForEach)
	t := &s.targets[first]
	described, _ := t.Filter.(ir.And)
	t.Filter = and(mapped(described.Of, func(f ir.Filter) ir.Filter {
		tie, _ := f.(ir.Has)
		aspect := map[ir.Relation]ir.Aspect{ir.Controller: ir.Controllers, ir.Owner: ir.Owners}[tie.Relation]
		if t.PerPlayer || aspect == "" || !sameFilter(tie.Filter, among(bound(each))) {
			return f
		}
		t.PerPlayer, t.Group.Different = true, aspect
		return has(tie.Relation, among(players))
	})...)
	s.need(t.PerPlayer && !readsSlot(*t, each), targetForEach)
	for i := range s.mentions {
		if m := &s.mentions[i]; readsSlot(m.ref, each) {
			m.ref = bound(neverFilled)
		}
	}
	return s.toEachTarget(e, bound(t.Slot))
}

// toEachTarget checks that doing something to all the targets is doing it for each. What is optional is so for each.
func (s *scope) toEachTarget(e ir.Effect, targets ir.Ref) ir.Effect {
	switch do := unbind(e).(type) {
	case ir.Move, ir.Tap, ir.Apply, ir.Action, ir.Choose, ir.PutCounters:
		s.need(!contains[ir.Pick](do), targetForEach)
		return e
	case ir.May:
		move, _ := unbind(do.Do).(ir.Move)
		play, _ := unbind(do.Do).(ir.Play)
		cast, _ := play.What.(ir.Pick)
		s.need(do.Who == you && do.Else == nil && (sameRef(move.What, targets) || sameRef(cast.From, targets)), targetForEach)
		return rewrite(e, func(part ir.Effect) ir.Effect {
			if m, ok := part.(ir.Move); ok {
				m.What = ir.Pick{By: you, From: targets, Min: one}
				return m
			}
			return part
		})
	}
	s.refuse(targetForEach)
	return nil
}

func init() {
	clause.rule("choose {term}, then choose another target [{noun}] {multiplier}", func(s *scope, o objects, n noun, by ir.Amount) ir.Effect {
		if n.head == 0 {
			n = anyTarget(false)
		}
		s.agree(len(s.targets) > 0 && !o.many && !n.plural)
		t := &s.targets[len(s.targets)-1]
		s.agree(sameRef(o.ref, bound(t.Slot)) && isNumber(t.Min, 1) && sameFilter(t.Filter, n.filter()))
		s.need(asksWhatWasPaid(atLeast(by, 1)) && s.face.isSpell() && !s.granted, "the number of targets is not known as they are chosen")
		t.Min, t.Max = plus(one, by), plus(one, by)
		s.forget(o.ref)
		o.many, o.plural = true, true
		s.mention(o)
		return ir.Seq{}
	})
}

// Targets that depend on one another, or that may have become illegal.
func init() {
	term.rule("a second target {noun}", func(s *scope, n noun) objects {
		s.need(len(s.targets) == 1, "there is not one target before it")
		return s.target(quantity{one, one}, false, n.with(not(among(bound(s.targets[0].Slot)))))
	})
	fact.rule("both targets are still legal as this (ability|spell) resolves", func(s *scope) ir.Cond { // CR 608.2b
		s.agree(s.says("spell") == s.face.isSpell())
		s.need(len(s.targets) == 2 && !slices.ContainsFunc(s.targets, func(t ir.Target) bool { return !isNumber(t.Max, 1) }), "there are not two targets")
		return both(mapped(s.targets, func(t ir.Target) ir.Cond { return ir.Done{Slot: t.Slot} })...)
	})
	rider.rule("this ability still resolves if its target becomes illegal", func(s *scope) struct{} {
		s.need(len(s.targets) == 1, "there is not one target")
		s.targets[0].Dispensable = true
		return struct{}{}
	})
	deedDone.rule("you don't or can't make a exchange", func(s *scope) ir.Cond {
		s.need(contains[ir.SetController](s.lastStep()) && s.saidBefore("exchange", "control"), "nothing is exchanged")
		exchange := ir.Bind{Slot: s.newSlot(), Do: s.lastStep()}
		s.steps[len(s.steps)-1] = exchange
		return unless(ir.Done{Slot: exchange.Slot})
	})

	clause.rule("{player} chooses target player who {state} and is their opponent", func(s *scope, first objects, p phrase[ir.Cond]) ir.Effect {
		s.need(first.det == definite && !first.many, "it is not one player")
		slot := s.newSlot()
		restore := s.about(player(bound(slot)), present)
		such := ir.Where{Slot: slot, Cond: quietly(s, p)}
		restore()
		s.target(quantity{one, one}, false, noun{head: playerHead, chooser: first.ref}.with(among(related(ir.Opponents, first.ref)), such))
		return ir.Seq{}
	})
	term.rule("the (first|second) player", func(s *scope) objects {
		s.agree(len(s.targets) == 1 && s.targets[0].By != nil && s.saidBefore("chooses", "target", "player"))
		if s.clause++; s.says("second") {
			return s.mention(player(bound(s.targets[0].Slot)))
		}
		return s.mention(player(s.targets[0].By))
	})
}
