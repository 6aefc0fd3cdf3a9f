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

// Which of several players did it.
func init() {
	answered := newCategory[answer]("answered")
	answered.rule("(do|does|did)", complied)
	answered.rule("(don't|doesn't|didn't)", failed)
	answered.rule("can't", unable)
	qualifierPhrase.rule("who {answered}", func(s *scope, a answer) qualifier {
		s.agree(a != complied || !s.follows("for", "each", "opponent"))
		f := s.thoseWho(a)
		return func(s *scope, n noun) noun { s.agree(n.head == playerHead); return n.with(f) }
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
	state.rule("didn't {verb done} {census} this way", func(s *scope, verb phrase[string], c census) ir.Cond {
		defer s.about(s.subject, infinitive)()
		leans := s.leansOn
		cond := s.foundAmong(c, s.doneBy(s.subject, verb.bind(s)))
		s.need(!slices.ContainsFunc(s.deeds, func(d deed) bool { return d.guard != unguarded }), "it is not clear whether an earlier condition applies")
		s.leansOn = leans
		return unless(cond)
	})
	state.rule("(don't|doesn't) {verb done} {census} this way", func(s *scope, verb phrase[string], c census) ir.Cond {
		defer s.about(s.subject, infinitive)()
		return unless(s.foundAmong(c, s.doneBy(s.subject, verb.bind(s))))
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
	qualifierPhrase.rule("(not|that (wasn't|weren't)) chosen this way", func(s *scope) qualifier {
		chosen := s.thisWay("choose").ref
		if share, ok := s.deedOf(shareOf + "choose"); ok && sameRef(chosen, bound(s.onlyDeed("choose").slot)) {
			chosen = bound(share.slot)
		}
		return restrict(not(among(chosen)))
	})
	term.rule("all other cards revealed this way", func(s *scope) objects {
		revealed, put := s.thisWay("reveal"), s.onlyDeed("put")
		s.agree(put.step == len(s.steps) && put.what != nil && sameRef(put.what.within, revealed.ref))
		taken, _ := put.do.(ir.Move)
		_, slotted := taken.What.(ir.Bound)
		s.agree(slotted)
		return s.every(false, drawnFrom(revealed)(s, noun{head: cardHead, plural: true, words: []string{"card"}}).with(not(among(taken.What))))
	}).reluctantly().reluctantly()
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
	qualifierPhrase.rule("drawn this turn", func(s *scope) qualifier {
		slot := s.newSlot()
		draws := ir.History{Event: ir.Event{Kind: ir.Draws, Object: among(bound(slot))}, Period: ir.ThisTurn, Tally: ir.TallyEvents}
		return func(s *scope, n noun) noun {
			s.agree(n.head == cardHead && n.zones == mtg.Hand)
			return n.with(ir.Where{Slot: slot, Cond: atLeast(draws, 1)})
		}
	})
	qualifierPhrase.rule("with the {superlative} {stat}", func(fold ir.Fold, stat ir.Stat) qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.within != nil && s.says("this", "way", "with"))
			return n.with(ir.Measures{Stat: stat, Op: ir.Equal, Bound: ir.Measure{Fold: fold, Stat: stat, Of: all(n.filter())}})
		}
	}).reluctantly().reluctantly()
}

// Targets and exchanges.
func init() {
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

func init() {
	// A half that sets a power or toughness may be negative (CR 107.1b).
	half := func(s *scope, a ir.Amount) ir.Amount {
		opposite := ir.DivideUp
		if hasWords(s.at.passage.tokens, "round", "up") {
			opposite = ir.DivideDown
		}
		return ir.Calc{Op: ir.Minus, A: s.halved(a), B: ir.Calc{Op: opposite, A: ir.Calc{Op: ir.Minus, A: zero, B: a}, B: num(2)}}
	}
	exception.rule("their power is half {amount} and their toughness is half {amount}", func(s *scope, power, toughness ir.Amount) []ir.Change {
		return []ir.Change{ir.SetSize{Power: half(s, power), Toughness: half(s, toughness)}}
	})
}
