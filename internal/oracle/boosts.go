package oracle

import (
	"reflect"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Changes of power and toughness.

var (
	boostPhrase = newCategory[ir.Boost]("boost")       // "+2/-1"
	baseSize    = newCategory[ir.SetSize]("base size") // "base power and toughness 1/1"
	sizePhrase  = newCategory[ir.SetSize]("set size")  // "3/3", "X/X"
	sizeParts   = newCategory[[2]bool]("size parts")   // "power and toughness"
)

func boosted(b ir.Boost, by ir.Amount) lasting {
	return changing(ir.Boost{Power: scaled(b.Power, by), Toughness: scaled(b.Toughness, by)})
}

// Getting and having.
func init() {
	signed := newCategory[ir.Amount]("signed")
	digits := newCategory[ir.Amount]("digits")
	digits.rule("{number}", num)
	digits.rule("x", (*scope).theX)
	signed.rule("+ {digits}", nil)
	signed.rule("- {digits}", func(a ir.Amount) ir.Amount { return times(num(-1), a) })
	boostPhrase.rule("[a additional] {signed} / {signed}", func(p, t ir.Amount) ir.Boost { return ir.Boost{Power: p, Toughness: t} })
	sizePhrase.rule("{digits} / {digits}", func(p, t ir.Amount) ir.SetSize { return ir.SetSize{Power: p, Toughness: t} })

	lastingPhrase.rule("<get> {boost} [{multiplier}]", boosted)
	lastingPhrase.rule("<get> {boost} {multiplier} and {boost} {multiplier}", func(a ir.Boost, m ir.Amount, b ir.Boost, n ir.Amount) lasting {
		return joined(boosted(a, m), boosted(b, n))
	})
	lastingPhrase.rule("<get> {boost} for each {counters} on them", func(s *scope, b ir.Boost, stat ir.Stat) lasting {
		s.agree(s.subject.many)
		return boosted(b, measure(stat, s.oneOfSubject()))
	})
	act.rule("[{lasting} and] <get> {boost} {duration} {multiplier}",
		func(s *scope, first phrase[lasting], b phrase[ir.Boost], d phrase[ir.Duration], by phrase[ir.Amount]) ir.Effect {
			return s.applied(d, func() lasting { return joined(first.bind(s), boosted(b.bind(s), by.bind(s))) })
		}).reluctantly()
	act.rule("<get> {boost;or} [{duration}]", func(s *scope, options []ir.Boost, d phrase[ir.Duration]) ir.Effect {
		return s.oneOfThese(d, mapped(options, func(b ir.Boost) lasting { return changing(b) }))
	})

	baseSize.rule("base power and toughness {set size}", nil)
	baseSize.rule("base power {digits}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a} })
	baseSize.rule("base toughness {digits}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Toughness: a} })
	baseSize.rule("[base] power and [base] toughness each equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a, Toughness: a} })
	lastingPhrase.rule("<have> {base size}", func(size ir.SetSize) lasting { return changing(size).in(stative) })
	tokenDetails.rule("with {base size}", func(size ir.SetSize) tokenDetail {
		return func(s *scope, c *ir.Create) {
			s.agree(c.Token != nil && c.Token.Power == nil && size.Power != nil && size.Toughness != nil)
			t := *c.Token
			t.Power, t.Toughness = size.Power, size.Toughness
			c.Token = &t
		}
	})
	amount.rule("the base power of {objects}", func(s *scope, o objects) ir.Amount { return s.statOf(o, ir.Stat{Kind: ir.BasePower}) }).inPrelude()
}

// Verbs whose object is a power or toughness.
func init() {
	sizeParts.rule("power", [2]bool{true, false})
	sizeParts.rule("toughness", [2]bool{false, true})
	sizeParts.rule("power and toughness", [2]bool{true, true})
	sizeOf := newCategory[sized]("size of")
	sizeOf.rule("{its} [?base] {size parts}", func(o objects, base bool, parts [2]bool) sized { return sized{o, base, parts} })
	sizeOf.rule("the [?base] {size parts} of {objects}", func(base bool, parts [2]bool, o objects) sized { return sized{o, base, parts} })
	sizeOf.rule("each {noun}'s {size parts}", func(s *scope, n noun, parts [2]bool) sized { return sized{s.every(false, n), false, parts} })
	act.rule("<switch> {size of} [{duration}]", func(s *scope, size sized, d phrase[ir.Duration]) ir.Effect {
		s.agree(!size.base && size.parts[0] && size.parts[1])
		return s.changeOf(size.of, d, ir.SwitchSize{})
	})
	multiple := newCategory[int]("size multiple")
	multiple.rule("<double>", 2) // CR 701.10b
	multiple.rule("<triple>", 3) // CR 701.11b
	act.rule("{size multiple} {size of} [{duration}]", func(s *scope, n int, size sized, d phrase[ir.Duration]) ir.Effect {
		s.agree(!size.base)
		o := size.of
		o.slot = s.newSlot()
		b := ir.Boost{Power: zero, Toughness: zero}
		if size.parts[0] {
			b.Power = times(num(n-1), measure(ir.Stat{Kind: ir.Power}, bound(o.slot)))
		}
		if size.parts[1] {
			b.Toughness = times(num(n-1), measure(ir.Stat{Kind: ir.Toughness}, bound(o.slot)))
		}
		return s.changeOf(o, d, b)
	})

	newBase := newCategory[ir.SetSize]("new base size")
	newBase.rule("{set size}", nil)
	newBase.rule("equal to {amount}", func(a ir.Amount) ir.SetSize { return ir.SetSize{Power: a, Toughness: a} })
	newBase.rule("equal to {its} power and toughness", (*scope).sizeLike)
	act.rule("<have> {size of} become {new base size} [{duration}]", (*scope).resize)
	act.rule("<change> {size of} to {its} power and toughness [{duration}]", func(s *scope, size sized, like objects, d phrase[ir.Duration]) ir.Effect {
		return s.resize(size, s.sizeLike(like), d)
	})
	clause.rule("{size of} [each] become(s) {new base size} [{duration}]", func(s *scope, size sized, to ir.SetSize, d phrase[ir.Duration]) ir.Effect {
		defer s.about(yourself, infinitive)()
		return s.resize(size, to, d)
	})
}

// sized is "target creature's power".
type sized struct {
	of    objects
	base  bool
	parts [2]bool // power, toughness
}

func (s *scope) sizeLike(o objects) ir.SetSize {
	return ir.SetSize{Power: s.statOf(o, ir.Stat{Kind: ir.Power}), Toughness: s.statOf(o, ir.Stat{Kind: ir.Toughness})}
}

// resize sets a base power, a base toughness or both.
func (s *scope) resize(size sized, to ir.SetSize, d phrase[ir.Duration]) ir.Effect {
	s.agree(size.base && (size.parts[0] && size.parts[1] || reflect.DeepEqual(to.Power, to.Toughness)))
	s.need(!refersTo(to, size.of.ref), "it would have its own size")
	s.need(!contains[ir.X](to), "X would have to be negative if what defines it is") // CR 107.1b
	if !size.parts[0] {
		to.Power = nil
	}
	if !size.parts[1] {
		to.Toughness = nil
	}
	return s.changeOf(size.of, d, to)
}
