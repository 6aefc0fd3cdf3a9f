package oracle

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Asking whether something was done: "each opponent who can't", "if that creature dies this way".

// answer is how a player met an instruction.
type answer uint8

const (
	complied answer = iota + 1
	failed
	unable
)

// "If you do."
func init() {
	deedDone.rule("{player} (do|does)", (*scope).whetherDone)
	deedDone.rule("{player} (don't|doesn't)", func(s *scope, p objects) ir.Cond { return s.whetherNot(p) })
	deedDone.rule("(a|any) player does", (*scope).whetherAnyone)
	deedDone.rule("no (player|one) does", func(s *scope) ir.Cond { return unless(s.whetherAnyone()) })
	deedDone.rule("{player} can't", func(s *scope, p objects) ir.Cond {
		c := s.whetherNot(p)
		s.need(!s.lastDeed().optional, "not doing it is not being unable to")
		return c
	})
}

// asked lists the actions that "if you do" is about: the choice in the sentence before, or else all that it did.
func (s *scope) asked(who objects) []deed {
	s.need(!who.many, "it is not clear how many must have done it")
	var list []deed
	step := len(s.steps) - 1
	if last, ok := s.lastStep().(ir.If); ok && contains[ir.Done](last.Cond) && !contains[ir.May](last) {
		step-- // "if you do, …. If you don't, …"
		s.need(slices.Contains([]string{"don't", "doesn't", "can't"}, s.at.passage.tokens[s.at.end-1].word), "it is not clear which action is meant")
	}
	for _, d := range s.deeds {
		if d.step == step && !d.known && d.optional {
			list = []deed{d}
		} else if d.step == step && !d.known && (len(list) == 0 || !list[0].optional) {
			list = append(list, d)
		}
	}
	s.need(len(list) > 0, "no action comes before this")
	for _, d := range list {
		s.need(sameRef(d.by, s.refOf(who)), "another player did it")
		s.need(!d.repeated, "it is not clear which time is meant")
	}
	return list
}

func allDone(list []deed) ir.Cond {
	return both(mapped(list, func(d deed) ir.Cond {
		anyNumber := false
		inspect(d.do, func(n any) { pick, _ := n.(ir.Pick); anyNumber = anyNumber || isNumber(pick.Min, 0) && pick.Max == nil })
		if anyNumber && !d.optional && d.guard == unguarded && !contains[ir.Seq](d.do) && !contains[ir.Action](d.do) { // none is a number (CR 107.1c)
			return atLeast(ir.Result{Slot: d.slot}, 0)
		}
		return ir.Done{Slot: d.slot}
	})...)
}

func (s *scope) whetherDone(who objects) ir.Cond {
	s.leansOn = nil // what was not offered was not done
	return allDone(s.asked(who))
}

// whetherAnyone asks about a choice that each of several players had.
func (s *scope) whetherAnyone() ir.Cond {
	s.lastStep()
	s.need(len(s.deeds) > 0 && s.lastDeed().optional && s.lastDeed().origin == origin{step: len(s.steps) - 1}, "no choice comes before this")
	return ir.Done{Slot: s.lastDeed().slot}
}

func (s *scope) whetherNot(who objects) ir.Cond {
	list := s.asked(who)
	s.sure(list[0].guard == unguarded, "it is not clear whether an earlier condition applies")
	if len(list) > 1 && s.says("can't") && s.saidBefore(",", "then") { // "mill three cards, then return one. If you can't, …"
		list = list[len(list)-1:]
	}
	for step := list[0].step; step < len(s.steps); step++ { // nor was what "if you do" says
		s.unmove(step)
	}
	return unless(allDone(list))
}

// Which of several players did it.
func init() {
	answered := newCategory[answer]("answered")
	answered.rule("(do|does|did)", complied)
	answered.rule("(don't|doesn't|didn't)", failed)
	answered.rule("can't", unable)
	qualifierPhrase.rule("who {answered}", func(s *scope, a answer) qualifier {
		s.agree(a != complied || !s.follows("for", "each", "opponent"))
		f := s.thoseWho(a)
		return onlyPlayers(f)
	})
	// An offer's effect happens again for each who accepted, and not once for them all.
	instructions.rule("for each opponent who does, {instructions}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		who := s.every(false, noun{head: playerHead, words: []string{"opponent"}}.with(among(opponents), s.thoseWho(complied)))
		s.clause++
		return s.forEach(ir.ForEach{First: you}, who, func(objects) ir.Effect { return s.perform(p) })
	})
	instructions.rule("if (they|a player|the player) {answered}, they {actions}", func(s *scope, a answer, p phrase[ir.Effect]) ir.Effect {
		who := s.every(false, noun{head: playerHead, plural: true}.with(s.thoseWho(a)))
		s.clause++
		return s.predicate(who, present, p)
	})
	state.rule("(don't|doesn't|didn't) {verb done} {census} this way", func(s *scope, verb phrase[string], c census) ir.Cond {
		defer s.about(s.subject, infinitive)()
		leans, did := s.leansOn, verb.bind(s)
		cond := s.foundAmong(c, s.doneBy(s.subject, did))
		s.need(!slices.ContainsFunc(s.deeds, func(d deed) bool { return d.verb == did && d.guard != unguarded }), "it is not clear whether an earlier condition applies")
		s.leansOn = leans
		return unless(cond)
	})
	term.rule("their chosen {simple noun}", func(s *scope, n noun) objects {
		chosen := s.onlyDeed("choose")
		s.need(s.subject.many && sameRef(chosen.by, s.subject.ref) && fitNoun(&mention{objects: *chosen.what}, n) != misfit, "they have not chosen such a thing")
		o := s.doneBy(player(s.agent()), "choose")
		o.many, o.plural = n.plural, n.plural
		return o
	})
}

// thoseWho describes the players who met the last instruction in some way, of the several to whom it was given.
func (s *scope) thoseWho(a answer) ir.Filter {
	s.agree(len(s.deeds) > 0)
	d := *s.lastDeed()
	if d.verb != "may" { // "each opponent who can't loses 2 life, and each who does draws a card"
		for _, earlier := range slices.Backward(s.deeds) {
			if d = earlier; !contains[ir.Where](d.by) && !contains[ir.Not](d.by) {
				break
			}
		}
	}
	s.need(d.step >= len(s.steps)-2 && d.step >= s.base && !d.repeated, "no action comes before this")
	s.lean(d.origin)
	var did ir.Filter
	switch e := unbind(d.do).(type) {
	case ir.May:
		s.agree(e.Slot != 0 && d.verb == "may")
		s.need(a != unable, "not doing it is not being unable to")
		d.by, did = e.Who, among(bound(e.Slot))
	case ir.Move:
		pick, _ := e.What.(ir.Pick)
		tie := map[ir.Verb]ir.Relation{ir.Discard: ir.Owner, ir.Sacrifice: ir.Controller}[e.Verb]
		s.agree(contains[ir.Actor](e))
		s.need(tie != "" && isNumber(pick.Min, 1) && isNumber(pick.Max, 1), "it is not known who did it in full")
		slot := s.newSlot()
		did = ir.Where{Slot: slot, Cond: atLeast(ir.Count{Of: all(among(bound(d.slot)), has(tie, among(bound(slot))))}, 1)}
	default:
		s.abandon("it is not known who did it")
	}
	s.need(!contains[ir.Where](d.by), "the players who were told to may no longer be the same")
	if a != complied {
		did = not(did)
	}
	return and(among(d.by), did)
}

// Where things went.
func init() {
	sentBy := func(s *scope, to ir.Destination) objects {
		s.agree(s.subject.head == playerHead && reflect.DeepEqual(to, ir.Destination{Zone: to.Zone}))
		o := s.sentTo(to.Zone, nil)
		s.need(slices.ContainsFunc(s.deeds, func(d deed) bool { return readsSlot(o.ref, d.slot) && sameRef(d.by, s.subject.ref) }), "another player did it")
		return o
	}
	state.rule("(put|puts|return|returns|returned) {census} {destination} this way", func(s *scope, c census, to ir.Destination) ir.Cond {
		return s.foundAmong(c, sentBy(s, to))
	})
	state.rule("(didn't|don't) put {objects} {destination} [this way]", func(s *scope, o objects, to ir.Destination) ir.Cond {
		leans := s.leansOn
		sent := sentBy(s, to)
		s.leansOn = leans // what was not offered was not done
		if o.det == indefinite && o.isOneOrAny() {
			s.plain(o.noun)
			return unless(atLeast(ir.Count{Of: all(drawnFrom(sent)(s, o.noun).filter())}, 1))
		}
		s.need(o.det == definite && !o.many, "it is not one object")
		s.unmove(len(s.steps) - 1)
		s.keepOffBattlefield(len(s.steps) - 1)
		return unless(fits(o.ref, among(sent.ref)))
	})

	died := func(s *scope) objects {
		o := s.sentTo(mtg.Graveyard, nil)
		s.need(o.head == permanentHead, "only a permanent dies")
		return o
	}
	fact.rule("{census} (dies|die|died) this way", func(s *scope, c census) ir.Cond { return s.foundAmong(c, died(s)) })
	fact.rule("{objects} (dies|died) this way", func(s *scope, o objects) ir.Cond {
		s.agree(o.det == definite && !o.many)
		return fits(o.ref, among(died(s).ref))
	})
	qualifierPhrase.rule("that (dies|died) this way", func(s *scope) qualifier { return drawnFrom(died(s)) })
}

// What else came of an instruction.
func init() {
	fact.rule("{objects} (was|wasn't) cast this way", func(s *scope, o objects) ir.Cond {
		s.agree(o.det == definite && !o.many)
		leans := s.leansOn
		cond := fits(o.ref, among(s.thisWay("cast").ref))
		s.need(!contains[ir.Permit](s.steps), "the card could be cast later")
		if s.leansOn = leans; s.says("wasn't", "cast") { // what was not offered was not done
			return unless(cond)
		}
		return cond
	})
	term.rule("the exiled cards that weren't cast this way", func(s *scope) objects {
		exiled, leans := s.onlyDeed("exile"), s.leansOn
		cast := s.thisWay("cast")
		s.leansOn = leans // what was not offered was not done
		s.need(!contains[ir.Permit](s.steps), "the card could be cast later")
		s.need(exiled.what != nil && exiled.what.many && exiled.what.head == cardHead, "several cards have not been exiled")
		return exiled.what.as(all(among(exiled.what.ref), in(mtg.Exile), not(among(cast.ref))))
	})
	qualifierPhrase.rule("(not|that (wasn't|weren't)) chosen this way", func(s *scope) qualifier {
		chosen := s.thisWay("choose").ref
		if share, ok := s.deedOf(shareOf + "choose"); ok && sameRef(chosen, bound(s.onlyDeed("choose").slot)) {
			chosen = bound(share.slot)
		}
		return restrict(not(among(chosen)))
	})
	fact.rule("you didn't create a token this way", func(s *scope) ir.Cond {
		leans := s.leansOn
		made := s.thisWay("create")
		s.leansOn = leans // what was not offered was not done
		return unless(atLeast(ir.Count{Of: made.ref}, 1))
	})
	fact.rule("any of {term} remain exiled", func(s *scope, o objects) ir.Cond {
		moves := 0
		inspect(s.steps, func(n any) { _, moved := n.(ir.Move); moves += btoi(moved) })
		s.need(o.det == definite && o.zones == mtg.Exile && moves == 1 && !contains[ir.Play](s.steps), `"them" could be cards that have left exile`)
		return still(o.ref, in(mtg.Exile))
	})
	fact.rule("two {simple noun} that share a {aspect} were {moved this way}", func(s *scope, n noun, a ir.Aspect, o objects) ir.Cond {
		s.agree(n.plural)
		such, first := drawnFrom(o)(s, n).filter(), s.newSlot()
		others := all(such, not(among(bound(first))), ir.Shares{Aspect: a, With: bound(first)})
		return atLeast(ir.Count{Of: all(such, ir.Where{Slot: first, Cond: atLeast(ir.Count{Of: others}, 1)})}, 1)
	})
	fact.rule("a ability of {objects} is countered this way", func(s *scope, o objects) ir.Cond {
		d := s.onlyDeed("counter")
		s.need(!d.what.many && o.det == indefinite && o.zones == mtg.Battlefield, "it is not one ability of a permanent")
		source := related(ir.Source, bound(d.slot))
		s.clause++
		s.mention(o.as(source))
		return both(fits(bound(d.slot), not(is(ir.IsSpell))), fits(source, s.matching(o)))
	})
}
