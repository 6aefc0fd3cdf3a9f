package game

import (
	"reflect"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// cost is an ir.Effect linked as the cost of a spell or ability. Its mana is kept apart, because it joins the total
// cost (CR 601.2f).
type cost struct {
	meaning ir.Effect
	mana    []manaTerm
	taps    []effect // paid before the mana, so that what is tapped for the cost is not tapped for mana
	steps   []effect // paid after it, so that what is sacrificed can be (CR 601.2g)
	picks   []effect // those of both that choose objects
	life    []amount
	least   int     // it takes at least this much mana, unless something reduces it
	turns   *turned // nil unless it taps or untaps one chosen permanent that is spoken of later

	appetite *appetite // nil unless one step picks objects, and plainly taps or moves them

	buries  []selection // what it puts into a graveyard
	exhumes test        // nil unless it picks cards from a graveyard: what it asks of them

	// options, if not nil, replace all the above: a choice that decides the mana is announced beforehand (CR 601.2b).
	options []*cost
	words   func() []string

	tapsSelf, movesSelf bool
	picksTaps           bool // it taps permanents of the player's choice
	picksUntaps         bool
	picksMoves          bool
	movesByStatus       bool // what it moves may have to be untapped
	stepsReadX          bool
	manaHasX            bool
	copiesManaCost      bool
	bends               bool
}

// turned is the one permanent that a cost taps or untaps.
type turned struct {
	slot  ir.Slot
	from  selection
	untap bool
}

// manaTerm adds to a price, and returns false if that cannot be paid at all (CR 118.6).
type manaTerm func(g *Game, f *frame, p *price) bool

func flatten(m ir.Effect) []ir.Effect {
	seq, ok := m.(ir.Seq)
	if !ok {
		return []ir.Effect{m}
	}
	var steps []ir.Effect
	for _, step := range seq.Steps {
		steps = append(steps, flatten(step)...)
	}
	return steps
}

func contains[T any](m any) bool {
	found := false
	ir.Walk(m, func(node any) bool {
		_, is := node.(T)
		found = found || is
		return !found
	})
	return found
}

// doesItself is contains, but for what the effect leaves to a later trigger or to an ability that it grants.
func doesItself[T ir.Effect](m ir.Effect) (found bool) {
	ir.Walk(m, func(node any) bool {
		switch node.(type) {
		case T:
			found = true
		case ir.Later, ir.Ability:
			return false
		}
		return true
	})
	return found
}

func slotsIn(node any) (use slotUse) {
	ir.Walk(node, func(node any) bool {
		use.note(node)
		return true
	})
	return use
}

func (l *linker) optionalCost(m ir.Effect) *cost {
	if m == nil {
		return nil
	}
	return l.cost(m)
}

func (l *linker) cost(m ir.Effect) *cost {
	need(m != nil, "a missing cost")
	c, steps := &cost{meaning: m}, flatten(m)
	for i, step := range steps {
		if choice, ok := step.(ir.OneOf); ok && (contains[ir.PayMana](choice) || contains[ir.ChangeLife](choice)) {
			for _, option := range choice.Options {
				c.options = append(c.options, l.cost(ir.Seq{Steps: slices.Concat(steps[:i], []ir.Effect{option}, steps[i+1:])}))
			}
			c.manaHasX = slices.ContainsFunc(c.options, func(option *cost) bool { return option.manaHasX })
			c.words = optionWords(choice.Options)
			return c
		}
	}
	for _, step := range steps {
		_, mana := step.(ir.PayMana)
		need(!mana || slotsIn(step).read&slotsIn(m).filled&^slotsIn(step).filled == 0, "mana that depends on how the rest of a cost is paid")
		l.addToCost(c, step)
	}
	return c
}

func (l *linker) addToCost(c *cost, step ir.Effect) {
	if mana, ok := step.(ir.PayMana); ok {
		need(len(mana.Less) == 0, "a reduction of one part of a total cost")
		if mana.Times == nil && !mana.Waterbend {
			var fixed price
			fixed.add(mana.Mana, 0, 1)
			c.least += fixed.size() - len(fixed.odd)
		}
		c.bends = c.bends || mana.Waterbend
		xInTimes := l.reading(func() { c.mana = append(c.mana, l.manaTerm(mana)) })&readX != 0
		c.manaHasX = c.manaHasX || xInTimes || mana.Mana.Xs() > 0
		c.copiesManaCost = c.copiesManaCost || mana.ManaCostOf != nil
		return
	}
	need(!contains[ir.PayMana](step), "mana inside this cost")
	var linked effect
	reads := l.reading(func() { linked = asPayment(l.effect(step)) })
	c.stepsReadX = c.stepsReadX || reads&readX != 0
	if contains[ir.Pick](step) {
		if c.picks, c.appetite = append(c.picks, linked), nil; len(c.picks) == 1 {
			c.appetite = l.appetite(step)
		}
	}
	l.noteTurned(c, step)
	for bind, ok := step.(ir.Bind); ok; bind, ok = step.(ir.Bind) {
		step = bind.Do
	}
	switch m := step.(type) {
	case ir.Tap:
		_, self := m.What.(ir.Self)
		c.tapsSelf = c.tapsSelf || self
		if !m.Untap {
			c.picksTaps = c.picksTaps || !self
			if c.taps = append(c.taps, linked); self { // before any pick, which must then be of something else
				slices.Reverse(c.taps)
			}
			return
		}
		c.picksUntaps = c.picksUntaps || !self
	case ir.Move:
		_, self := m.What.(ir.Self)
		c.movesSelf, c.picksMoves = c.movesSelf || self, c.picksMoves || !self
		c.movesByStatus = c.movesByStatus || reads&readStatus != 0
		l.noteGraveyards(c, m)
	case ir.Action:
		c.picksMoves = c.picksMoves || contains[ir.Move](m.Do) && contains[ir.Pick](m.Do)
	case ir.ChangeLife:
		if m.How == ir.Pay {
			c.life = append(c.life, l.count(m.Amount))
		}
	}
	c.steps = append(c.steps, linked)
}

func (l *linker) noteTurned(c *cost, step ir.Effect) {
	bind, _ := step.(ir.Bind)
	tap, _ := bind.Do.(ir.Tap)
	one := ir.Amount(ir.Number{N: 1})
	if pick, ok := tap.What.(ir.Pick); ok && !pick.Random && reflect.DeepEqual(pick.Min, one) && reflect.DeepEqual(pick.Max, one) {
		c.turns = &turned{bind.Slot, l.selection(pick, tap), tap.Untap}
	}
}

func (l *linker) manaTerm(m ir.PayMana) manaTerm {
	need(m.ManaCostOf == nil && len(m.Less) == 0 || m.ManaCostOf != nil && !m.IsX && !m.Waterbend, "paying mana in this way")
	of, times := l.optionalRef(m.ManaCostOf), constant(1)
	if m.Times != nil {
		times = l.count(m.Times)
	}
	return func(g *Game, f *frame, p *price) bool {
		n := times(g, f) * (f.repeats + 1)
		if of == nil {
			before := p.generic
			if p.add(m.Mana, f.x, n); m.IsX {
				p.hasX, p.x = true, p.x+p.generic-before
			}
			if m.Waterbend {
				p.bends, p.bendable = true, p.bendable+p.generic-before
			}
			return true
		}
		ids := of(g, f)
		if len(ids) == 0 {
			return false
		}
		o, x := g.look(f, ids[0]), 0
		mana := o.now.Cost
		if o.is(faceDown) && o.zone != mtg.Stack {
			mana = o.base.Cost
		}
		if o.zone == mtg.Stack { // CR 107.3h
			x = o.spell.x
		}
		p.add(mana, x, n)
		p.reduce(m.Less, 1)
		return len(mana) > 0
	}
}

var noOffering = newRule(ir.NoOffering, 0)

// asPayment marks the frame for as long as a part of a cost is tried or paid in it.
func asPayment(step effect) effect {
	can, do := step.can, step.do
	step.can = func(g *Game, f *frame) bool {
		f.payment = true
		ok := can(g, f)
		f.payment = false
		return ok
	}
	step.do = func(g *Game, f *frame) {
		f.payment = true
		do(g, f)
		f.payment = false
	}
	return step
}

// waivable is the choice between {0} and the cost that a keyword has printed after it, or nil for a keyword whose cost
// cannot be waived. A card that is cycled is discarded either way (CR 702.29a).
func (l *linker) waivable(whole *cost, keywords []string) *cost {
	steps := []ir.Effect{ir.PayMana{By: ir.You{}, Mana: mtg.Cost{{}}}}
	if slices.Contains(keywords, "cycling") {
		all := flatten(whole.meaning)
		steps = append(steps, all[len(all)-1])
	} else if !slices.Contains(keywords, "equip") {
		return nil
	}
	free := l.cost(ir.Seq{Steps: steps})
	return &cost{
		meaning: whole.meaning, options: []*cost{free, whole}, manaHasX: whole.manaHasX,
		words: optionWords([]ir.Effect{free.meaning, whole.meaning}),
	}
}

// addMana adds the cost's mana to a price.
func (c *cost) addMana(g *Game, f *frame, p *price) bool {
	for _, term := range c.mana {
		if !term(g, f, p) {
			return false
		}
	}
	return true
}

// stepsPossible says whether all but the mana could be paid.
func (c *cost) stepsPossible(g *Game, f *frame) bool {
	for _, step := range c.taps {
		if !step.can(g, f) {
			return false
		}
	}
	// What one part of a cost uses up, another cannot.
	source := g.Object(f.self)
	if c.tapsSelf && c.picksTaps && !source.is(tapped) {
		source.flags |= tapped
		ok := !slices.ContainsFunc(c.taps[1:], func(step effect) bool { return !step.can(g, f) })
		if source.flags &^= tapped; !ok {
			return false
		}
	}
	for _, step := range c.steps {
		if !step.can(g, f) {
			return false
		}
	}
	if !c.tapsSelf || !c.picksUntaps || !source.is(tapped) || len(c.taps) > 0 {
		return true
	}
	source.flags &^= tapped
	ok := c.picksPossible(g, f)
	source.flags |= tapped
	return ok
}

func (c *cost) picksPossible(g *Game, f *frame) bool {
	return !slices.ContainsFunc(c.picks, func(step effect) bool { return !step.can(g, f) })
}

func (c *cost) lifeDue(g *Game, f *frame) (n int) {
	for _, life := range c.life {
		n += life(g, f)
	}
	return n
}

// paySteps pays parts of a cost whose mana is still owed, and returns false if one cannot be paid in full.
func (g *Game) paySteps(steps []effect, f *frame, owed *demand) bool {
	outer, paid := g.owed, true
	g.owed = owed
	for i := 0; paid && i < len(steps); i++ {
		if paid = steps[i].can(g, f); paid {
			life := g.players[f.you].life
			steps[i].do(g, f)
			paid = !owed.keepsLife || g.players[f.you].life >= life // an amount that is chosen only now
		}
	}
	g.owed = outer
	return paid
}

// canPayAndSacrifice says, of "pay {1} and sacrifice an artifact", whether the mana leaves something to sacrifice. For any
// other effect it is nil.
func (l *linker) canPayAndSacrifice(m ir.Effect) func(*Game, *frame) bool {
	steps := flatten(m)
	if len(steps) != 2 {
		return nil
	}
	second := steps[1]
	if bind, ok := second.(ir.Bind); ok {
		second = bind.Do
	}
	mana, pays := steps[0].(ir.PayMana)
	move, _ := second.(ir.Move)
	if !pays || move.Verb != ir.Sacrifice {
		return nil
	}
	by, term, sacrifice := l.ref(mana.By), l.manaTerm(mana), l.effect(move)
	return func(g *Game, f *frame) bool {
		possible := func() bool { return sacrifice.can(g, f) }
		return possible() && g.everyActor(f, by, func(s Seat) bool {
			d := demand{seat: s, asker: f}
			return term(g, f, &d.price) && g.affordable(&d) && g.oncePaid(&d, possible)
		})
	}
}

// goesAhead is nil unless the steps begin like "pay {2}. If you don't, …". Though that cost is mandatory, making the mana
// for it is not (CR 118.3c).
func (l *linker) goesAhead(steps []ir.Effect) cond {
	b, _ := steps[0].(ir.Bind)
	mana, pays := b.Do.(ir.PayMana)
	if !pays || len(steps) < 2 {
		return nil
	}
	if next, _ := steps[1].(ir.If); !reflect.DeepEqual(next.Cond, ir.Unless{Cond: ir.Done{Slot: b.Slot}}) {
		return nil
	}
	need(!several(mana.By), "mana that several players must pay")
	by, term := l.ref(mana.By), l.manaTerm(mana)
	return func(g *Game, f *frame) bool {
		return g.everyActor(f, by, func(s Seat) bool {
			d := demand{seat: s, asker: f}
			return !g.manual(s) || !term(g, f, &d.price) || !g.affordable(&d) || g.askToMakeMana(&d)
		})
	}
}

// payMana links mana that is paid while something resolves.
func (l *linker) payMana(m ir.PayMana) effect {
	by, term := l.ref(m.By), l.manaTerm(m)
	return effect{
		do: func(g *Game, f *frame) {
			g.eachActor(f, by, func(s Seat) {
				d := demand{seat: s, asker: f}
				paid := term(g, f, &d.price) && g.affordable(&d)
				if paid && !g.pay(&d) {
					paid, f.unpaid = false, f.unpaid|s.bit()
				}
				g.did(f, nil, d.size(), paid)
			})
		},
		can: func(g *Game, f *frame) bool {
			return g.everyActor(f, by, func(s Seat) bool {
				d := demand{seat: s, asker: f}
				return term(g, f, &d.price) && g.affordable(&d)
			})
		},
	}
}
