package oracle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// comparison is "3 or less", "greater than its power".
type comparison struct {
	op ir.Op
	to ir.Amount
}

func (c comparison) of(stat ir.Stat) ir.Filter { return ir.Measures{Stat: stat, Op: c.op, Bound: c.to} }

func (c comparison) holds(a ir.Amount) ir.Cond { return ir.Compare{A: a, Op: c.op, B: c.to} }

var (
	number      = newCategory[int]("number")
	ordinal     = newCategory[int]("ordinal")
	count       = newCategory[ir.Amount]("count")          // stands before a noun: "a", "three", "X", "that many"
	amount      = newCategory[ir.Amount]("amount").aside() // stands alone: "the number of …", "its power"
	forEach     = newCategory[ir.Amount]("each").aside()   // what follows "for each"
	comparing   = newCategory[comparison]("comparison")    // follows a number: "is 3 or less"
	howMany     = newCategory[comparison]("how many")      // stands before a noun: "three or more", "no"
	tally       = newCategory[ir.Amount]("tally")
	statWord    = newCategory[ir.Stat]("stat")
	superlative = newCategory[ir.Fold]("superlative")
	rounding    = newCategory[ir.Arithmetic]("rounding")
)

var (
	cardinals = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
		"sixteen seventeen eighteen nineteen twenty")
	ordinals = strings.Fields("zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
)

// maxNumber keeps arithmetic far from overflow.
const maxNumber = 1_000_000

const undefinedX = "nothing says what X is"

// Numbers.
func init() {
	word(number, "number", func(t token) (int, bool) {
		if t.word[0] >= '0' && t.word[0] <= '9' {
			n, err := strconv.Atoi(t.word)
			return n, err == nil && n <= maxNumber
		}
		n := slices.Index(cardinals, t.word)
		return n, n >= 0
	})
	scan(number, "thousands", func(p *passage, at int, found func(int, int)) { // "1,000"
		if t := p.tokens[at:]; len(t) > 2 && t[1].word == "," && t[0].end+1 == t[2].at && len(t[2].word) == 3 && len(t[0].word) <= 3 {
			if n, err := strconv.Atoi(t[0].word + t[2].word); err == nil && n >= 1000 {
				found(3, n)
			}
		}
	})
	word(ordinal, "ordinal", func(t token) (int, bool) { n := slices.Index(ordinals, t.word); return n, n > 0 })

	count.rule("{number}", num)
	count.rule("a", one)
	count.rule("x", (*scope).theX)
	count.rule("that (many|much)", func(s *scope) ir.Amount {
		if symbols := s.symbolsCounted(); symbols != nil {
			return symbols
		}
		return s.thatMuch()
	})
	word(count, "power of X", func(t token) (ir.Amount, bool) {
		digits, raised := strings.CutSuffix(t.word, "ˣ")
		base, err := strconv.Atoi(digits)
		return ir.Calc{Op: ir.ToThePower, A: num(base), B: ir.X{}}, raised && err == nil && base <= maxNumber
	})
	count.rule("twice {count}", func(a ir.Amount) ir.Amount { return times(num(2), a) })
	count.rule("{number} times {count}", func(n int, a ir.Amount) ir.Amount { return times(num(n), a) })
	count.rule("x plus {number}", func(s *scope, n int) ir.Amount { return plus(s.theX(), num(n)) })

	comparing.rule("[exactly] {count}", func(a ir.Amount) comparison { return comparison{ir.Equal, a} })
	comparing.rule("{count} or (less|fewer|lower)", func(a ir.Amount) comparison { return comparison{ir.AtMost, a} })
	comparing.rule("{count} or (greater|more|higher)", func(a ir.Amount) comparison { return comparison{ir.AtLeast, a} })
	for _, c := range []struct {
		words string
		op    ir.Op
	}{
		{"equal to", ir.Equal}, {"less than", ir.Less}, {"less than or equal to", ir.AtMost},
		{"greater than", ir.Greater}, {"(greater than or equal to|equal to or greater than|at least)", ir.AtLeast},
	} {
		comparing.rule(c.words+" {amount}", func(a ir.Amount) comparison { return comparison{c.op, a} })
	}
	howMany.rule("no", comparison{ir.Equal, zero})
	howMany.rule("(a|any)", comparison{ir.AtLeast, one})
	howMany.rule("exactly {number}", func(n int) comparison { return comparison{ir.Equal, num(n)} })
	howMany.rule("{count} or more", func(a ir.Amount) comparison { return comparison{ir.AtLeast, a} })
	howMany.rule("at least {count}", func(a ir.Amount) comparison { return comparison{ir.AtLeast, a} })
	howMany.rule("{count} or (fewer|less)", func(a ir.Amount) comparison { return comparison{ir.AtMost, a} })
	howMany.rule("(fewer|less) than {count}", func(a ir.Amount) comparison { return comparison{ir.Less, a} })
	howMany.rule("more than {count}", func(a ir.Amount) comparison { return comparison{ir.Greater, a} })

	statWord.rule("power", ir.Stat{Kind: ir.Power})
	statWord.rule("toughness", ir.Stat{Kind: ir.Toughness})
	statWord.rule("mana value", ir.Stat{Kind: ir.ManaValue})
	statWord.rule("loyalty", counters(mtg.Loyalty))
	superlative.rule("(greatest|highest)", ir.Greatest)
	superlative.rule("(least|lowest)", ir.Least)
	rounding.rule(", rounded up [,]", ir.DivideUp)
	rounding.rule(", rounded down [,]", ir.DivideDown)
}

func (s *scope) theX() ir.Amount {
	if s.x != nil {
		return s.x
	}
	if spell, _ := s.partyWith(func(f ir.Filter) bool { return sameFilter(f, is(ir.HasX)) }); spell != nil && !s.hasX && !s.keepEach {
		return measure(ir.Stat{Kind: ir.ChosenX}, spell) // CR 107.3e
	}
	return ir.X{}
}

// partyWith finds the one spell that triggered the ability, if a part of its description passes the test.
func (s *scope) partyWith(test func(ir.Filter) bool) (ir.Ref, ir.Filter) {
	for _, m := range s.mentions {
		if m.party && !m.many && m.head == spellHead {
			for _, f := range m.filters {
				if test(f) {
					return m.ref, f
				}
			}
		}
	}
	return nil, nil
}

// symbolsCounted is "that many" after "a spell with one or more blue mana symbols in its mana cost", or nil.
func (s *scope) symbolsCounted() ir.Amount {
	spell, f := s.partyWith(func(f ir.Filter) bool { m, _ := f.(ir.Measures); return m.Stat.Kind == ir.Pips })
	if spell == nil || slices.ContainsFunc(s.deeds, func(d deed) bool { return d.quantity != nil }) {
		return nil
	}
	return measure(f.(ir.Measures).Stat, spell)
}

// statOf is one object's number.
func (s *scope) statOf(o objects, stat ir.Stat) ir.Amount {
	s.need(o.det == definite && !o.many && o.head != playerHead, "it is not one object")
	if sameRef(o.ref, s.sifted.among) && !s.says("milled") {
		o.ref = s.sifted.fitting
	}
	sized := stat.Kind == ir.Power || stat.Kind == ir.Toughness
	s.need(!sized || o.head != abilityHead && (o.head != spellHead || o.ref != self) && o.types&^mtg.SpellKind != 0 || o.types == 0, "it has no power or toughness")
	if stat.Kind == ir.ManaValue && o.ref != self && s.mayHaveMissedBattlefield(o) && (s.says("its") || strings.Contains(s.text(s.at), "card")) {
		stat.Kind = ir.CardManaValue
	}
	if sized && s.justPutOntoBattlefield(o.ref) && !strings.Contains(s.text(s.at), "card") { // a card that fails to enter is no creature
		return measure(stat, all(among(o.ref), in(mtg.Battlefield)))
	}
	return measure(stat, o.measuring(o.ref))
}

// justPutOntoBattlefield reports whether all that the sentence before does is to put this onto the battlefield.
func (s *scope) justPutOntoBattlefield(ref ir.Ref) bool {
	if len(s.steps) <= s.base {
		return false
	}
	m, _ := unbind(s.lastStep()).(ir.Move)
	return m.To.Zone == mtg.Battlefield && sameRef(m.What, ref)
}

// playerStat is one player's number.
func (s *scope) playerStat(p objects, stat ir.Stat) ir.Amount {
	s.need(p.det == definite && !p.many, "it is not one player")
	return measure(stat, p.ref)
}

// counted is all the things that "the number of" or "for each" goes through.
func (s *scope) counted(other bool, n noun) ir.Ref { return s.refOf(s.every(other, n)) }

const ofOneOrAll = "it could be those of one player or of all together"

// Amounts.
func init() {
	amount.rule("{count}", func(s *scope, a ir.Amount) ir.Amount {
		s.agree(s.at.passage.tokens[s.at.start].word != "a")
		return a
	})
	amount.rule("(that number|that amount)", (*scope).thatMuch)
	amount.rule("the [total] number of {tally}", nil)
	amount.rule("{its} {stat}", (*scope).statOf)
	amount.rule("the {stat} of {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount { return s.statOf(o, stat) })
	amount.rule("the total {stat} of {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount {
		return measure(stat, o.measuring(s.refOf(o)))
	})
	amount.rule("their total {stat}", func(s *scope, stat ir.Stat) ir.Amount {
		return measure(stat, s.withSurvivors(s.antecedent("their", func(m *mention) int { return fitIf(m.many && m.head != playerHead) }).ref))
	})
	amount.rule("the {superlative} {stat} (among|of) {objects}", func(s *scope, fold ir.Fold, stat ir.Stat, o objects) ir.Amount {
		return ir.Measure{Fold: fold, Stat: stat, Of: o.measuring(s.anyOf(o))}
	})
	amount.rule("{whose} life [total]", func(s *scope, p objects) ir.Amount { return s.playerStat(p, ir.Stat{Kind: ir.Life}) })
	amount.rule("{whose} starting life total", func(s *scope, p objects) ir.Amount { return s.playerStat(p, ir.Stat{Kind: ir.StartingLife}) })
	amount.rule("{whose} devotion to {color,and}", func(s *scope, p objects, colors []mtg.Colors) ir.Amount { // CR 700.5
		stat := ir.Stat{Kind: ir.Pips}
		for _, c := range colors {
			stat.Mana |= mtg.ManaTypes(c)
		}
		return measure(stat, all(in(mtg.Battlefield), has(ir.Controller, among(s.refOf(p)))))
	})
	amount.rule("{whose} devotion to (that|the chosen) color", func(s *scope, p objects) ir.Amount {
		permanents := all(in(mtg.Battlefield), has(ir.Controller, among(s.refOf(p))))
		return ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Pips}, Color: new(s.chosen(ir.Colors)), Of: permanents}
	})
	amount.rule("the amount of mana spent to cast {objects}", func(s *scope, o objects) ir.Amount {
		return s.statOf(o, ir.Stat{Kind: ir.ManaSpent, Mana: mtg.AnyMana})
	})
	amount.rule("the {stat} of {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount { // chosen as the ability resolves
		s.agree(o.det == indefinite && !o.many && o.name() == "commander" && s.follows("x", "is"))
		slot := s.newSlot()
		s.notes = append(s.notes, ir.Bind{Slot: slot, Do: ir.Choose{By: you, What: s.pick(o, you)}})
		return measure(stat, bound(slot))
	})
	amount.rule("the number of colors in your commander(s)'s color identity", func(s *scope) ir.Amount {
		s.need(s.follows("pay", "life", "equal", "to"), "the number may be undefined")
		return measure(ir.Stat{Kind: ir.IdentityColors}, you)
	})
	amount.rule("the amount of {E} you have", measure(counters(mtg.Energy), you))
}

// What the ability did.
func init() {
	amount.rule("(the [amount of] damage dealt [this way]|that damage)", resultOf("deal"))
	amount.rule("the [amount of] life lost this way", resultOf("lose"))
	amount.rule("the [amount of] life gained this way", resultOf("gain"))
	amount.rule("the result", resultOf("roll"))
	amount.rule("(the [amount of] excess damage dealt [to that (creature|permanent)] this way|that [amount of] excess damage)", func(s *scope) ir.Amount {
		return ir.Result{Slot: s.onlyDeed("deal").slot, Excess: true}
	})
	forEach.rule("1 life lost this way", resultOf("lose"))
	forEach.rule("1 damage dealt this way", resultOf("deal"))
}

// A tally follows "the number of" in the plural and "for each" in the singular.
func init() {
	forEach.rule("{tally}", nil)
	forEach.rule("{tally} and [for] each {tally}", plus)
	forEach.rule("of {objects}", func(s *scope, o objects) ir.Amount { s.agree(o.many); return ir.Count{Of: s.refOf(o)} })
	forEach.rule("of {its} colors", func(s *scope, o objects) ir.Amount { return s.statOf(o, ir.Stat{Kind: ir.ColorCount}) })
	forEach.rule("{tally} (beyond|other than) the first", func(a ir.Amount) ir.Amount { return nonNegative(minus(a, one)) })
	tally.rule("[?other] {noun}", func(s *scope, other bool, n noun) ir.Amount {
		for _, d := range s.deeds { // the outcome's number, unlike its objects, includes cards that a replacement added
			if d.verb == "draw" && !other && len(n.filters) == 0 && sameRef(n.within, bound(d.slot)) {
				return ir.Result{Slot: d.slot}
			}
		}
		return ir.Count{Of: s.counted(other, n)}
	})
	tally.rule("opponent(s) you have", ir.Count{Of: opponents})
	someOpponents := func(s *scope, n noun) ir.Amount {
		s.agree(n.plural && n.name() == "opponent" && n.qualifiers > 0)
		return ir.Count{Of: s.counted(false, n)}
	}
	tally.rule("your {noun}", someOpponents)
	forEach.rule("of your {noun}", someOpponents)
	tally.rule("{counters} on {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount { return measure(stat, s.refOf(o)) })
	tally.rule("{counters} among {objects}", func(s *scope, stat ir.Stat, o objects) ir.Amount {
		s.agree(o.many)
		return measure(stat, s.refOf(o))
	})
	tally.rule("{counters} {player} (has|have)", func(s *scope, stat ir.Stat, p objects) ir.Amount { return measure(stat, s.refOf(p)) })
	tally.rule("{counters} removed this way", func(s *scope, stat ir.Stat) ir.Amount {
		d := s.onlyDeed("remove")
		s.need(stat.Kind == ir.AllCounters || stat.Counter == d.counter, "another kind of counter was removed")
		return ir.Result{Slot: d.slot}
	})
	tally.rule("[different] {aspect} among {objects}", func(s *scope, a ir.Aspect, o objects) ir.Amount {
		return ir.Variety{Aspect: a, Of: o.measuring(s.refOf(o))}
	})
	tally.rule("[different] kind(s) of counter(s) (on|among) {objects}", func(s *scope, o objects) ir.Amount {
		return ir.Variety{Aspect: ir.CounterKinds, Of: s.refOf(o)}
	})
	tally.rule("differently named {noun}", func(s *scope, n noun) ir.Amount { return ir.Variety{Aspect: ir.Names, Of: s.counted(false, n)} })
	tally.rule("color(s) of mana spent to cast {objects}", func(s *scope, o objects) ir.Amount { return s.statOf(o, ir.Stat{Kind: ir.ColorsSpent}) })
	tally.rule("colors {objects} is", func(s *scope, o objects) ir.Amount { return s.statOf(o, ir.Stat{Kind: ir.ColorCount}) })
	tally.rule("time(s) {objects} was kicked", func(s *scope, o objects) ir.Amount { return s.statOf(o, ir.Stat{Kind: ir.TimesPaid, Name: "kicker"}) })
	tally.rule("{color} mana symbol(s) in the mana cost(s) of {objects}", func(s *scope, c mtg.Colors, o objects) ir.Amount {
		return measure(ir.Stat{Kind: ir.Pips, Mana: mtg.ManaTypes(c)}, o.measuring(s.refOf(o)))
	})
	tally.rule("{history tally}", nil)
}

// resultOf is the constructor of the number that the ability's one action with a verb came to.
func resultOf(verb string) func(*scope) ir.Amount {
	return func(s *scope) ir.Amount { return ir.Result{Slot: s.onlyDeed(verb).slot} }
}

// onlyDeed finds the one action with a verb.
func (s *scope) onlyDeed(verb string) deed {
	d, ok := s.deedOf(verb)
	if !ok {
		s.refuse("the ability does not %s anything", verb)
	}
	s.need(!slices.ContainsFunc(s.deeds, func(e deed) bool { return e.verb == verb && e.slot != d.slot }), "it could be the result of either of two actions")
	return d
}
