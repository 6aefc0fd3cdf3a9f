package game

// reclaimAfter is how many rows are gone before they are looked through.
const reclaimAfter = 48

// reclaim frees the rows of objects that are gone and that nothing refers to. It runs between turns, when the stack is
// empty and no rule holds a row.
func (g *Game) reclaim() {
	if g.deadRows < reclaimAfter+g.keptRows {
		return
	}
	for id := ID(1); id < ID(g.rows); id++ {
		if o := g.Object(id); !o.is(gone) || o.is(isPlayer) {
			g.reachFrom(o)
		}
	}
	for i := range g.effects {
		e := &g.effects[i]
		g.reachContext(e.context)
		g.reachAll(e.affected)
		for _, edit := range e.edits {
			g.reachGrant(edit.grant)
		}
	}
	for _, d := range g.delayed {
		g.reachContext(d.context)
	}
	for i := range g.pending {
		g.reachContext(&g.pending[i])
	}
	for _, e := range g.lastTurn {
		for _, o := range []*Object{e.object, e.other, e.after} {
			if o != nil {
				g.reach(o.id)
				g.reachFrom(o)
			}
		}
	}
	for _, m := range g.pool {
		if g.reach(ID(m.source)); m.only != nil {
			g.reachContext(&m.only.context)
		}
	}
	g.reachAll(g.dying)
	g.reachAll(g.homeward)
	g.reachAll(g.modified)
	g.deadRows = 0
	for id := ID(g.rows) - 1; id > 0; id-- {
		switch o := g.Object(id); {
		case o.is(reached):
			o.flags &^= reached
			g.deadRows++
		case o.flags&(gone|free|isPlayer) == gone:
			*o = Object{flags: gone | free, now: blankTraits, base: blankTraits}
			g.freeRows = append(g.freeRows, id)
		}
	}
	g.keptRows = g.deadRows
}

func (g *Game) reach(id ID) {
	if o := g.Object(id); id != 0 && o.flags&(gone|reached|isPlayer) == gone {
		o.flags |= reached
		g.reachFrom(o)
	}
}

func (g *Game) reachAll(ids []ID) {
	for _, id := range ids {
		g.reach(id)
	}
}

func (g *Game) reachFrom(o *Object) {
	if o.host|o.attacks != 0 {
		g.reach(o.host)
		g.reach(o.attacks)
	}
	for _, n := range o.notes() {
		g.reachAll(n.ids)
		if used, ok := n.key.(everActivated); ok { // a new object must not be taken for the one that granted it
			granted, _ := used.ability.(instance)
			g.reach(granted.source)
			g.reach(granted.lender)
		}
	}
	if o.spell != nil {
		g.reachContext(&o.spell.context)
		g.reachAll(o.spell.helpers)
		g.reachAll(funders(g, o))
		for _, a := range o.spell.aims {
			g.reachAll(a.ids)
		}
	}
	if o.is(layered) {
		for _, h := range o.now.abilities {
			g.reachGrant(h.grant)
		}
	}
}

func (g *Game) reachContext(c *context) {
	g.reach(c.self)
	g.reachGrant(c.grant)
	for _, v := range c.slots {
		g.reachAll(v.ids)
	}
	for _, id := range c.moved { // the only rows whose next is followed
		g.reach(id)
		g.reach(g.Object(id).next)
	}
}

func (g *Game) reachGrant(from *grant) {
	if from != nil {
		g.reach(from.source)
		g.reach(from.first)
	}
}
