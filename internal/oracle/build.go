package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Shorthand for IR. The joining functions flatten what they join and skip nil, so that equal meanings look equal.

var (
	you       ir.Ref    = ir.You{}
	self      ir.Ref    = ir.Self{}
	opponents ir.Ref    = ir.Related{Relation: ir.Opponents, Of: you}
	one       ir.Amount = num(1)
	zero      ir.Amount = num(0)
	isPlayer  ir.Filter = ir.Is{Quality: ir.IsPlayer}
)

func num(n int) ir.Amount                       { return ir.Number{N: n} }
func is(q ir.Quality) ir.Filter                 { return ir.Is{Quality: q} }
func in(z mtg.Zones) ir.Filter                  { return ir.In{Zones: z} }
func hasType(t mtg.Types) ir.Filter             { return ir.HasType{Types: t} }
func has(r ir.Relation, f ir.Filter) ir.Filter  { return ir.Has{Relation: r, Filter: f} }
func related(r ir.Relation, of ir.Ref) ir.Ref   { return ir.Related{Relation: r, Of: of} }
func all(filters ...ir.Filter) ir.Ref           { return ir.All{Filter: and(filters...)} }
func bound(slot ir.Slot) ir.Ref                 { return ir.Bound{Slot: slot} }
func measure(stat ir.Stat, of ir.Ref) ir.Amount { return ir.Measure{Fold: ir.Sum, Stat: stat, Of: of} }
func atLeast(a ir.Amount, n int) ir.Cond        { return ir.Compare{A: a, Op: ir.AtLeast, B: num(n)} }
func fits(ref ir.Ref, f ir.Filter) ir.Cond      { return ir.Fits{Ref: ref, Filter: f} }
func counters(kind mtg.Counter) ir.Stat         { return ir.Stat{Kind: ir.Counters, Counter: kind} }
func hasAtLeast(stat ir.Stat, n int) ir.Filter {
	return ir.Measures{Stat: stat, Op: ir.AtLeast, Bound: num(n)}
}
func during(steps mtg.Steps, f ir.Filter) ir.Cond { return ir.During{Steps: steps, Whose: f} }

func among(ref ir.Ref) ir.Filter {
	if a, ok := ref.(ir.All); ok {
		return a.Filter
	}
	return ir.Among{Ref: ref}
}

func not(f ir.Filter) ir.Filter {
	if n, ok := f.(ir.Not); ok {
		return n.Of
	}
	return ir.Not{Of: f}
}

func unless(c ir.Cond) ir.Cond {
	if u, ok := c.(ir.Unless); ok {
		return u.Cond
	}
	return ir.Unless{Cond: c}
}

// join flattens a list into the node J. It gives nil for none, and the part itself for one.
func join[T, J any](parts []T, open func(J) []T, shut func([]T) T) T {
	var flat []T
	for _, part := range parts {
		if j, ok := any(part).(J); ok {
			flat = append(flat, open(j)...)
		} else if any(part) != nil {
			flat = append(flat, part)
		}
	}
	if len(flat) > 1 {
		return shut(flat)
	}
	var none T
	return append(flat, none)[0]
}

func and(filters ...ir.Filter) ir.Filter {
	return join(filters, func(j ir.And) []ir.Filter { return j.Of }, func(of []ir.Filter) ir.Filter { return ir.And{Of: of} })
}

func or(filters ...ir.Filter) ir.Filter {
	return join(filters, func(j ir.Or) []ir.Filter { return j.Of }, func(of []ir.Filter) ir.Filter {
		var types mtg.Types
		for _, f := range of {
			t, ok := f.(ir.HasType)
			if !ok {
				return ir.Or{Of: of}
			}
			types |= t.Types
		}
		return hasType(types)
	})
}

func both(conds ...ir.Cond) ir.Cond {
	return join(conds, func(j ir.Both) []ir.Cond { return j.Of }, func(of []ir.Cond) ir.Cond { return ir.Both{Of: of} })
}

func either(conds ...ir.Cond) ir.Cond {
	return join(conds, func(j ir.Either) []ir.Cond { return j.Of }, func(of []ir.Cond) ir.Cond { return ir.Either{Of: of} })
}

func union(refs ...ir.Ref) ir.Ref {
	return join(refs, func(j ir.Union) []ir.Ref { return j.Of }, func(of []ir.Ref) ir.Ref { return ir.Union{Of: of} })
}

// seq does effects in order. With none it does nothing.
func seq(effects ...ir.Effect) ir.Effect {
	open := func(j ir.Seq) []ir.Effect {
		if j.AtOnce {
			return []ir.Effect{j}
		}
		return j.Steps
	}
	e := join(effects, open, func(of []ir.Effect) ir.Effect { return ir.Seq{Steps: of} })
	if e == nil {
		return ir.Seq{}
	}
	return e
}

// times multiplies, and works the product out if it can.
func times(a, b ir.Amount) ir.Amount {
	x, fixedA := a.(ir.Number)
	y, fixedB := b.(ir.Number)
	switch {
	case fixedA && fixedB:
		return num(x.N * y.N)
	case fixedA && x.N == 0, fixedB && y.N == 1:
		return a
	case fixedA && x.N == 1:
		return b
	}
	return ir.Calc{Op: ir.Times, A: a, B: b}
}

func plus(a, b ir.Amount) ir.Amount { return ir.Calc{Op: ir.Plus, A: a, B: b} }

// isNumber reports whether an amount is the literal n.
func isNumber(a ir.Amount, n int) bool {
	x, ok := a.(ir.Number)
	return ok && x.N == n
}

// mapped applies f to each item.
func mapped[A, B any](items []A, f func(A) B) []B {
	list := make([]B, len(items))
	for i, item := range items {
		list[i] = f(item)
	}
	return list
}
