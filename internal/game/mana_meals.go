package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Sharing out the objects that several mana abilities tap or move for their costs.

// appetite is the objects that a cost picks.
type appetite struct {
	what  selection
	mover *mover // nil if they are tapped

	slot   ir.Slot // of a keyword action, such as collecting evidence, where its amount goes
	amount amount
}

// appetite is nil unless the step is one pick of things to tap or move.
func (l *linker) appetite(step ir.Effect) *appetite {
	switch m := step.(type) {
	case ir.Bind:
		return l.appetite(m.Do)
	case ir.Action:
		a := l.appetite(m.Do)
		if a != nil {
			a.slot, a.amount = m.Slot, l.optionalAmount(m.Amount)
		}
		return a
	case ir.Tap:
		if _, picks := m.What.(ir.Pick); picks && !m.Untap {
			return &appetite{what: l.selection(m.What, m)}
		}
	case ir.Move:
		if _, picks := m.What.(ir.Pick); picks {
			mv := l.mover(m)
			return &appetite{what: mv.what, mover: mv}
		}
	}
	return nil
}

// meal is a step of a plan whose cost has an appetite.
type meal struct {
	ability held
	source  ID
	step    int
	fodder
}

func (m *meal) moves() bool { return m.ability.cost.appetite.mover != nil }

// menu is the choice that a meal has.
func (g *Game) menu(s Seat, m *meal, taken []ID) choosing {
	a, f := m.ability.cost.appetite, g.push(m.ability, m.source, s)
	defer g.pop()
	if f.x, f.payment = m.ability.minX, true; a.amount != nil {
		f.set(a.slot, value{n: a.amount(g, f), done: true})
	}
	gr := a.what.group
	c := choosing{from: g.untaken(&a.what, f, func(o *Object) bool {
		switch {
		case !m.allows(o), gr != nil && gr.op == ir.AtLeast && gr.total(g, o) == 0:
			return false
		case a.mover != nil:
			return a.mover.allows(g, f, s, o)
		}
		return o.zone == mtg.Battlefield && !o.is(tapped) && g.can(evTaps, s, o, nil)
	}, taken)}
	f.payment = false
	c.least, c.most = g.bounds(f, a.what.min, a.what.max)
	g.constrain(&c, gr, f)
	return c
}

// canFeed says whether all the meals can be had, once some objects have been tapped or, if moved, moved. What is tapped
// for one can still be moved for another.
func (g *Game) canFeed(s Seat, meals []meal, taken []ID, moved bool) bool {
	var tapping, moving []choosing
	for i := range meals {
		switch m := &meals[i]; {
		case !m.moves():
			tapping = append(tapping, g.menu(s, m, taken))
		case moved:
			moving = append(moving, g.menu(s, m, taken))
		default:
			moving = append(moving, g.menu(s, m, nil))
		}
	}
	budget := maxSolverSteps
	return disjoint(tapping, nil, &budget) && disjoint(moving, nil, &budget)
}

// disjoint says whether the choices can all be made, with nothing in two of them or among those taken. Those with a
// condition are searched, and count as possible past the budget.
func disjoint(choices []choosing, taken []ID, budget *int) bool {
	i := slices.IndexFunc(choices, func(c choosing) bool { return c.allowed != nil })
	if i < 0 {
		_, all := matchApart(choices, taken)
		return all
	}
	c, rest := choices[i], slices.Delete(slices.Clone(choices), i, i+1)
	c.from = slices.DeleteFunc(slices.Clone(c.from), func(id ID) bool { return slices.Contains(taken, id) })
	allowed, hopeless := c.allowed, c.hopeless
	c.hopeless = func(ids []ID) bool { return len(ids) >= c.least && allowed(ids) || hopeless(ids) } // more would leave less
	c.allowed = func(ids []ID) bool {
		*budget--
		return *budget < 0 || allowed(ids) && disjoint(rest, slices.Concat(taken, ids), budget)
	}
	_, possible := c.example()
	return possible
}

// afterMeal takes a step's meal off the list, and gives the test that what is picked for it leaves enough for the rest.
func (g *Game) afterMeal(s Seat, meals []meal, step int) (rest []meal, leavesEnough func([]ID) bool) {
	i := slices.IndexFunc(meals, func(m meal) bool { return m.step == step })
	if i < 0 {
		return meals, nil
	}
	moves, later := meals[i].moves(), slices.Concat(meals[:i], meals[i+1:])
	return later, func(picked []ID) bool { return g.canFeed(s, later, picked, moves) }
}

// countHunters notes of each source how many others could move it for their costs.
func (g *Game) countHunters(sup *supply, s Seat) {
	for i, source := range sup.odd {
		moves := func(w manaWay) bool { return w.ability.cost.appetite != nil && w.ability.cost.appetite.mover != nil }
		j := slices.IndexFunc(source.ways, moves)
		if j < 0 || i > 0 && sup.odd[i-1].id == source.id {
			continue
		}
		m := meal{ability: source.ways[j].ability, source: source.id, fodder: fodder{spared: only(source.id)}}
		prey := g.menu(s, &m, nil).from
		for k := range sup.odd {
			if slices.Contains(prey, sup.odd[k].id) {
				sup.odd[k].hunters++
			}
		}
	}
}
