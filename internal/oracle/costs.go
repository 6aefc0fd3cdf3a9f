package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A cost is symbols and imperatives. The scope's subject pays it.

var (
	costPart    = newCategory[ir.Effect]("cost part")
	costActions = newCategory[ir.Effect]("cost actions") // a cost in words: "pay {1} and discard a card"
	payment     = newCategory[ir.Effect]("payment")      // what follows "pay"
)

var tapSymbol = ir.Tap{By: you, What: self, Symbol: true}

func init() {
	cost.rule("{cost part} [, {cost}]", func(s *scope, first, rest ir.Effect) ir.Effect {
		if t, _ := first.(ir.Tap); t.Symbol && rest != nil {
			inspect(rest, func(n any) {
				again, _ := n.(ir.Tap)
				s.need(!again.Symbol, "the cost has more than one tap or untap symbol")
			})
		}
		return seq(first, rest)
	})
	costPart.rule("{mana cost}", (*scope).manaPart)
	cost.rule("{mana cost}, {T} or {mana cost}, {T}", func(s *scope, a, b mtg.Cost) ir.Effect {
		return seq(ir.OneOf{By: you, Options: []ir.Effect{s.manaPart(a), s.manaPart(b)}}, tapSymbol)
	})
	costPart.rule("{T}", tapSymbol)
	costPart.rule("{Q}", ir.Tap{By: you, What: self, Symbol: true, Untap: true})
	costPart.rule("{cost actions}", nil)
	costPart.rule("{keyword cost}", nil).inPrelude().reluctantly()

	costActions.rule("{act,and}", func(s *scope, list []phrase[ir.Effect]) ir.Effect { return seq(mapped(list, s.asCost)...) })
	costActions.rule("{act;or}", func(s *scope, list []phrase[ir.Effect]) ir.Effect {
		mentions, deeds := slices.Clone(s.mentions), len(s.deeds)
		choice := ir.OneOf{By: s.actor(), Options: mapped(list, s.asCost)}
		shown := slices.DeleteFunc(slices.Clone(s.deeds[deeds:]), func(d deed) bool { return d.verb != "choose" && d.verb != "reveal" })
		s.mentions, s.deeds = mentions, s.deeds[:deeds]
		for _, d := range shown { // only words that name all the options can mean these
			d.verb, d.quantity = "have the option to "+d.verb, nil
			s.deeds = append(s.deeds, d)
		}
		return choice
	})

	keywordCost.rule("{mana cost}", (*scope).manaPart)
	keywordCost.rule("— {cost} [.]", nil)
}

func (s *scope) manaPart(mana mtg.Cost) ir.Effect {
	s.hasX = s.hasX || mana.Xs() > 0
	return ir.PayMana{By: s.actor(), Mana: mana}
}

// asCost binds an imperative that must be carried out in full (CR 118.3).
func (s *scope) asCost(p phrase[ir.Effect]) ir.Effect { return s.costIn(infinitive, p) }

func (s *scope) costIn(f form, p phrase[ir.Effect]) ir.Effect {
	defer s.about(s.subject, f)()
	targets, offering := len(s.targets), s.offering
	s.offering = true
	e := s.act(p)
	s.offering = offering
	s.need(len(s.targets) == targets, "a cost has a target")
	s.hasX = s.hasX || contains[ir.X](e)
	return s.payable(e)
}

// payable checks that an effect is one that can be a cost. Mana joins the total cost (CR 601.2f), so it has no outcome
// of its own, and X is announced with the spell or ability.
func (s *scope) payable(e ir.Effect) ir.Effect {
	switch e := e.(type) {
	case ir.Seq:
		return seq(mapped(e.Steps, s.payable)...)
	case ir.ChooseX:
		s.hasX = true
		return s.payable(e.Do)
	case ir.Bind:
		if e.Do = s.payable(e.Do); !contains[ir.PayMana](e.Do) {
			return e
		}
		s.deeds = slices.DeleteFunc(s.deeds, func(d deed) bool { return d.slot == e.Slot })
		return e.Do
	case ir.OneOf:
		e.Options = mapped(e.Options, s.payable)
		return e
	case ir.Move:
		s.need(len(e.Until) == 0, "a cost is undone later")
	case ir.Attach:
		s.need(e.To == nil, "it cannot be a cost")
	case ir.PayMana, ir.ChangeLife, ir.Tap, ir.PutCounters, ir.RemoveCounters, ir.Show, ir.Choose, ir.ChooseValue, ir.ChooseNumber,
		ir.Action, ir.Draw, ir.Recipient:
	default:
		s.refuse("it cannot be a cost")
	}
	return e
}

// Paying.
func init() {
	act.rule("<pay> {payment,and}", func(s *scope, list []ir.Effect) ir.Effect {
		e := seq(list...)
		compulsory := !s.offering && !s.saidEarlier("unless")
		if compulsory && contains[ir.RemoveCounters](e) { // CR 118.3: energy is paid in full or not at all
			e = ir.OneOf{By: s.actor(), Options: []ir.Effect{e}}
		}
		return s.paid(e)
	})
	act.rule("<pay> {payment;or}", func(s *scope, list []ir.Effect) ir.Effect {
		s.need(!s.subject.many, "each player would choose how to pay")
		return s.paid(ir.OneOf{By: s.actor(), Options: list})
	})
	act.rule("<pay> {keyword cost}", func(s *scope, e ir.Effect) ir.Effect {
		s.need(s.subject.ref == you || !refersTo(e, you), `"you" could be the player who pays or the controller of the ability`)
		return s.did("pay", e)
	}).inPrelude().reluctantly()

	life := func(s *scope, n ir.Amount) ir.Effect {
		return ir.ChangeLife{By: s.actor(), How: ir.Pay, Amount: nonNegative(n)}
	}
	payment.rule("{mana cost} [{multiplier}]", (*scope).manaPayment)
	payment.rule("(mana equal to|an amount of mana equal to) {amount}", func(s *scope, n ir.Amount) ir.Effect {
		return s.manaPayment(generic(1), nonNegative(n))
	})
	payment.rule("{mana cost} plus a additional {mana cost} for each {each}", func(s *scope, base, more mtg.Cost, n ir.Amount) ir.Effect {
		s.need(isGeneric(base) && isGeneric(more), "two amounts of colored mana are one payment")
		return s.manaPayment(generic(1), plus(num(base.Value()), times(num(more.Value()), n)))
	})
	payment.rule("{its} mana cost [reduced by {mana cost}]", func(s *scope, o objects, less mtg.Cost) ir.Effect {
		s.need(less.Xs() == 0, undefinedX)
		return ir.PayMana{By: s.actor(), ManaCostOf: o.ref, Less: less}
	})
	payment.rule("{number} {mana cost}", func(s *scope, n int, mana mtg.Cost) ir.Effect {
		s.agree(len(mana) == 1 && mana[0] == mtg.Symbol{Types: mana[0].Types} && n > 1 && n <= maxListed)
		return s.manaPayment(slices.Repeat(mana, n), nil)
	})
	payment.rule("{count} life [{multiplier}]", func(s *scope, n, by ir.Amount) ir.Effect { return life(s, scaled(n, by)) })
	payment.rule("life equal to {amount}", life)
	payment.rule("half {whose} life {rounding}", func(s *scope, p objects, op ir.Arithmetic) ir.Effect {
		return life(s, ir.Calc{Op: op, A: s.playerStat(p, ir.Stat{Kind: ir.Life}), B: num(2)})
	})
	payment.rule("{energy amount} [{multiplier}]", func(s *scope, n, by ir.Amount) ir.Effect { // CR 107.14
		return ir.RemoveCounters{By: s.actor(), From: s.agent(), Counter: mtg.Energy, Count: scaled(n, by)}
	})
}

func generic(n int) mtg.Cost { return mtg.Cost{{Generic: int32(n)}} }

func isGeneric(mana mtg.Cost) bool { return slices.Equal(mana, generic(mana.Value())) }

// manaPayment is some mana, n times if n is not nil. Where the text says what X is, {X} is {1} that many times.
func (s *scope) manaPayment(mana mtg.Cost, n ir.Amount) ir.Effect {
	if mana.Xs() == 0 || !s.keepEach && s.x == nil {
		return ir.PayMana{By: s.actor(), Mana: mana, Times: n}
	}
	s.need(len(mana) == 1 && n == nil, "X is defined for a part of a cost")
	return ir.PayMana{By: s.actor(), Mana: generic(1), Times: s.theX(), IsX: true}
}

// paid stores a payment. If nothing has given X a value, the payer chooses one (CR 107.3f).
func (s *scope) paid(e ir.Effect) ir.Effect {
	if hasXToPay(e) && !s.hasX && !s.keepEach {
		s.need(s.offering && !s.subject.many, undefinedX)
		s.hasX = true
		return s.did("pay", ir.ChooseX{By: s.actor(), Do: e})
	}
	return s.did("pay", e)
}

func hasXToPay(e ir.Effect) bool {
	found := contains[ir.X](e)
	inspect(e, func(n any) {
		pay, ok := n.(ir.PayMana)
		found = found || ok && pay.Mana.Xs() > 0
	})
	return found
}

// Paying as much as the player likes.
func init() {
	least := newCategory[int]("at least")
	least.rule("any amount of", 0)
	least.rule("one or more", 1)

	// A resource is something of which any amount can be paid.
	type resource struct {
		word string
		pay  func(s *scope, n ir.Amount) ir.Effect
		has  ir.Stat
	}
	for _, r := range []resource{
		{"life", func(s *scope, n ir.Amount) ir.Effect { return ir.ChangeLife{By: s.actor(), How: ir.Pay, Amount: n} }, ir.Stat{Kind: ir.Life}},
		{"{E}", func(s *scope, n ir.Amount) ir.Effect {
			return ir.RemoveCounters{By: s.actor(), From: s.actor(), Counter: mtg.Energy, Count: n}
		}, counters(mtg.Energy)},
	} {
		verb := "pay " + r.word
		act.rule("<pay> {at least} "+r.word, func(s *scope, least int) ir.Effect {
			most := nonNegative(s.playerStat(s.subject, r.has))
			choice := ir.Bind{Slot: s.newSlot(), Do: ir.ChooseNumber{By: s.actor(), Min: num(least), Max: most}}
			var n ir.Amount = ir.Result{Slot: choice.Slot}
			b := s.did(verb, seq(choice, r.pay(s, n)))
			if r.has.Kind == ir.Life { // CR 119.8: a player may have life and be unable to pay any
				n = ir.Calc{Op: ir.Times, A: n, B: s.indicator(ir.Done{Slot: b.Slot})}
			}
			s.lastDeed().quantity = n
			return b
		})
		paid := func(s *scope) ir.Amount { return s.onlyDeed(verb).quantity }
		amount.rule("the amount of "+r.word+" paid this way", paid)
		forEach.rule("[1] "+r.word+" paid this way", paid)
	}

	// CR 118.12a
	action.rule("{act} unless any player {actions}", func(s *scope, first, p phrase[ir.Effect]) ir.Effect {
		s.need(!s.conjoined, `"unless" could be about one action or both`)
		otherwise := s.act(first)
		offer := ir.Bind{Do: s.offer(anyPlayer, present, p), Slot: s.newSlot()}
		s.need(!readsOutcome(offer, otherwise), "the choice depends on what has not happened yet")
		s.deeds = nil
		return seq(offer, ir.If{Cond: unless(ir.Done{Slot: offer.Slot}), Then: otherwise})
	})
}
