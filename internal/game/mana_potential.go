package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// potential is all that an ability would add if it resolved now, with any choices and whatever its cost (CR 106.7).
type potential func(g *Game, f *frame) []yield

// couldAdd is the types of mana that a permanent could produce (CR 106.7).
func (g *Game) couldAdd(o *Object) (types mtg.ManaTypes) {
	for _, f := range g.frames[:max(g.depth-1, 0)] {
		if f.self == o.id && f.hypothetical { // lands that only ask each other make nothing
			return 0
		}
	}
	for _, h := range o.now.abilities {
		if h.potential == nil {
			continue
		}
		f := g.push(h, o.id, o.controller)
		f.hypothetical = true
		var yields []yield
		if h.kind == activatedAbility || h.cond.holds(g, f) { // CR 608.2a
			yields = h.potential(g, f)
		}
		if h.kind == activatedAbility && h.isMana && h.cost.tapsForMana() {
			yields = g.producedYields(o.controller, o, yields)
		}
		for _, y := range yields {
			types |= typesOf(y.mana)
		}
		g.pop()
	}
	return types
}

// potential is nil for a body that adds no mana. The cost may be nil.
func (l *linker) potential(b ir.Body, cost ir.Effect) potential {
	var modes []ir.Effect
	for _, mode := range b.Modes {
		if addsMana(mode.Do) {
			modes = append(modes, mode.Do)
		}
	}
	if modes == nil {
		return nil
	}
	yields, paid := l.yielder(willingly(ir.OneOf{Options: modes})), uint64(0)
	if cost != nil {
		paid = slotsIn(cost).filled
	}
	var color ir.Slot
	colors := []Option{{}}
	ir.Walk(modes, func(node any) bool {
		if m, ok := node.(ir.ChooseValue); ok && m.Into.Aspect == ir.Colors && m.Into.Slot != 0 {
			color, colors = m.Into.Slot, limitedOptions(m)()
		}
		return true
	})
	return func(g *Game, f *frame) (all []yield) {
		if cost != nil { // where the player says how much is paid, it can be something
			f.x = 1
		}
		for s := ir.Slot(1); paid>>s != 0; s++ {
			if paid>>s&1 != 0 {
				f.set(s, value{n: 1, done: true})
			}
		}
		if color == 0 {
			return yields(g, f)
		}
		for _, option := range colors {
			f.set(color, value{n: option.N, chosen: true, done: true})
			all = append(all, yields(g, f)...)
		}
		return all
	}
}

// willingly is an effect in the form that a yielder sees through: all that is optional is done, and all mana counts,
// whoever gets it.
func willingly(m ir.Effect) ir.Effect {
	switch m := m.(type) {
	case nil:
		return nil
	case ir.AddMana:
		m.By = ir.You{}
		return m
	case ir.Seq:
		return ir.Seq{Steps: linkEach(m.Steps, willingly)}
	case ir.If:
		return ir.If{Cond: m.Cond, Then: willingly(m.Then), Else: willingly(m.Else)}
	case ir.OneOf:
		if len(m.Options) == 1 {
			return willingly(m.Options[0])
		}
		return ir.OneOf{Options: linkEach(m.Options, willingly)}
	}
	if !addsMana(m) {
		return m
	}
	var parts []ir.Effect
	outermost := true
	ir.Walk(m, func(node any) bool {
		part, ok := node.(ir.Effect)
		if !ok || outermost {
			outermost = false
			return true
		}
		parts = append(parts, willingly(part))
		return false
	})
	return ir.Seq{Steps: parts}
}
