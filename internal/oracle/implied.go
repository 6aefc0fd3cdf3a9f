package oracle

import (
	"reflect"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Pronouns for what no earlier phrase has named outright.

// Groups.
func init() {
	noGroup := func(s *scope) bool { return !slices.ContainsFunc(s.mentions, func(m mention) bool { return m.many }) }

	term.rule("those {simple noun}", func(s *scope, n noun) objects { // "draw a card for each Elf you control. Those Elves …"
		s.agree(n.plural && n.head == permanentHead && len(n.filters) == 1 && len(s.steps) > s.base && noGroup(s))
		draw, _ := unbind(s.lastStep()).(ir.Draw)
		counted, _ := draw.Count.(ir.Count)
		such, _ := counted.Of.(ir.All)
		described, _ := such.Filter.(ir.And)
		s.agree(len(described.Of) > 1 && sameFilter(and(described.Of[:2]...), n.filter()))
		note := ir.Bind{Slot: s.newSlot(), Do: ir.Choose{By: you, What: such}}
		s.steps[len(s.steps)-1] = seq(note, s.lastStep())
		return s.mention(objects{noun: n, many: true}.as(bound(note.Slot)))
	})
	term.rule("the {simple noun} the opponent controls", func(s *scope, n noun) objects { // of two targets
		return s.antecedent("the "+n.name(), func(m *mention) int {
			return fitIf(s.isTarget(m.ref) && !m.many && !n.plural && m.byOpponent && fitNoun(m, n) == 0)
		})
	}).reluctantly()
	term.rule("the controller of {objects}", func(s *scope, o objects) objects { // "one or more creatures an opponent controls"
		s.agree(o.many && o.byOpponent && s.saidBefore("opponent", "controls", "deal") &&
			slices.ContainsFunc(s.mentions, func(m mention) bool { return m.party && sameRef(m.ref, o.ref) }))
		return s.mention(player(related(ir.Controller, o.ref)))
	})
}

// The thing that is being described.
func init() {
	qualifierPhrase.rule("with {stat} {comparison}", func(s *scope, stat ir.Stat, p phrase[comparison]) qualifier {
		s.agree(p.says("its", "controller") && !slices.ContainsFunc(s.mentions, func(m mention) bool { return m.head != playerHead && m.ref != self }))
		return func(s *scope, n noun) noun {
			s.agree(!n.plural && (n.head == permanentHead || n.head == spellHead) && len(n.options) == 0)
			slot, mentions := s.newSlot(), slices.Clone(s.mentions)
			s.mention(objects{noun: n}.as(bound(slot)))
			c := p.bind(s)
			s.mentions = mentions
			return n.with(ir.Where{Slot: slot, Cond: c.holds(measure(stat, bound(slot)))})
		}
	})
}

// mentionAsOne makes "that card" whichever one moved, after "sacrifices a permanent or discards a card".
func (s *scope) mentionAsOne(list events, parties []mention) {
	if len(parties) != len(list) {
		return
	}
	for i, t := range list {
		if t.Event.Verb != ir.Sacrifice && t.Event.Verb != ir.Discard || t.Event.While != nil || t.Batch != 0 || !sameRef(parties[i].ref, bound(t.Event.Bind.Object)) {
			return
		}
	}
	for i := range list {
		list[i].Event.Bind.Object = list[0].Event.Bind.Object
	}
	card := parties[0]
	card.noun = noun{head: cardHead, zones: mtg.Graveyard, words: []string{"card"}}
	s.mentions = append(s.mentions, card)
}

// movesAlike reports whether the first of two triggers is the source making the very move that the second describes.
func movesAlike(list events) bool {
	if len(list) != 2 || list[1].Event.Kind != ir.Moves || list[1].Event.Bind.Object == 0 {
		return false
	}
	own := list[1]
	own.Event.Object, own.Event.Bind.Object = among(self), 0
	return reflect.DeepEqual(own, list[0])
}

// Which of several players drew. A draw that is replaced with others counts, though its cards are not known (CR 121.6c).
func init() {
	const drew = "draw apart"
	act.rule("<draw> a card", func(s *scope) ir.Effect {
		_, after := s.sentenceAround()
		s.agree(s.subject.many && !s.offering && hasWords(after, "who", "drew", "a", "card", "this", "way"))
		each := ir.ForEach{Over: s.actor(), Slot: s.newSlot()}
		draw := ir.Bind{Slot: s.newSlot(), Do: ir.Draw{By: bound(each.Slot), Count: one}}
		drawer := s.did(drew, ir.Choose{By: you, What: bound(each.Slot)})
		s.lastDeed().by = nil
		each.Do = seq(draw, ir.If{Cond: atLeast(ir.Result{Slot: draw.Slot}, 1), Then: drawer})
		return each
	})
	qualifierPhrase.rule("who drew a card this way", func(s *scope) qualifier {
		d, ok := s.deedOf(drew)
		s.agree(ok)
		return onlyPlayers(among(bound(d.slot)))
	})
}

// tidiesUp reports whether a sentence puts away the rest, after "you may … if …". That is done whatever was offered.
func (s *scope) tidiesUp(p phrase[ir.Effect]) bool {
	offer, _ := s.lastStep().(ir.If)
	b, _ := offer.Then.(ir.Bind)
	return p.says("put", "the", "rest") && s.isUnguardedChoice(b.Slot)
}

// Amounts.

// isSettled reports whether an amount that a condition tests is a record of the past, and so plainly "that much".
func isSettled(a ir.Amount) bool {
	spent, _ := a.(ir.Measure)
	past, _ := a.(ir.History)
	return spent.Stat.Kind == ir.ManaSpent || past.Event.Kind == ir.Moves
}

func (s *scope) hasQuantity() bool {
	return slices.ContainsFunc(s.deeds, func(d deed) bool { return d.quantity != nil })
}

// countersHad is "that many" after "a creature with one or more counters on it dies", or nil.
func (s *scope) countersHad() ir.Amount {
	for _, m := range s.mentions {
		for _, f := range m.filters {
			test, _ := f.(ir.Measures)
			counts := test.Stat.Kind == ir.Counters || test.Stat.Kind == ir.AllCounters
			if counts && m.party && !m.many && m.zones == mtg.Graveyard && s.saidBefore("with", "one", "or", "more") {
				return measure(test.Stat, m.ref)
			}
		}
	}
	return nil
}

// keepAmount makes "that much", in one case of a condition, what the other case would have done.
func (s *scope) keepAmount(other ir.Effect) {
	var n ir.Amount
	switch e := unbind(other).(type) {
	case ir.ChangeLife:
		n = e.Amount
	case ir.Deal:
		if h := e.Hits[0]; len(e.Hits) == 1 && !readsSlot(h.Amount, h.Each) && !readsSlot(h.Amount, h.EachFrom) {
			n = h.Amount
		}
	}
	if _, fixed := n.(ir.Number); n != nil && !fixed && !contains[ir.Actor](n) && !s.hasQuantity() {
		s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps) - 1}, quantity: n, known: true})
	}
}

// pricedAhead works out the life of "you may pay life equal to …" first, if later words call it "that many". The payment
// may change what it was worked out from. It gives what stores the number, or the zero Bind.
func (s *scope) pricedAhead(may *ir.May) ir.Bind {
	pay, _ := unbind(may.Do).(ir.ChangeLife)
	later := s.at.passage.tokens[s.at.end:]
	if pay.How != ir.Pay || may.Who != you || !s.says("equal") || s.hasQuantity() || !hasWords(later, "that", "many") && !hasWords(later, "that", "much") {
		return ir.Bind{}
	}
	note := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: you, Min: pay.Amount, Max: pay.Amount}}
	pay.Amount = ir.Result{Slot: note.Slot}
	may.Do = pay
	return note
}

// printed reports whether some words stand anywhere in the face's text.
func (f *face) printed(words string) bool { return strings.Contains(f.card.Faces[f.index].Text, words) }

// choosingX lets the player choose an X that nothing defines, in "you may tap X untapped Elves you control" (CR 107.3f).
func (s *scope) choosingX(may ir.May) ir.Effect {
	var pick ir.Pick
	switch e := unbind(may.Do).(type) {
	case ir.Tap:
		pick, _ = e.What.(ir.Pick)
	case ir.Move:
		if e.Verb == ir.Sacrifice {
			pick, _ = e.What.(ir.Pick)
		}
	case ir.Action:
		if e.Name == "collect evidence" {
			pick.Min = e.Amount
		}
	}
	if _, x := pick.Min.(ir.X); !x || may.Who != you || s.hasX || s.keepEach || s.face.isSpell() ||
		slices.ContainsFunc([]string{"{X}", "X is", "onstrosity X"}, s.face.printed) || s.face.Cost.Xs() > 0 {
		return may.Do
	}
	s.hasX = true
	return ir.ChooseX{By: you, Do: may.Do}
}
