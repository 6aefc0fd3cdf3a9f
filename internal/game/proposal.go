package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// spell is what a spell or ability on the stack has besides characteristics. It is immutable once it has been cast.
type spell struct {
	context
	modes       []*mode
	aims        []aim
	paid        []string // the names of the optional costs and the way of casting, once for each time paid
	helpers     []ID     // the creatures that convoked it, and the cards in exile that were delved for it
	spent       [mtg.NumManaTypes]int16
	promised    ID        // the player who gets its gift (CR 702.174a)
	from        mtg.Zones // 0 if it was not cast
	thenExile   bool
	particulars *particulars
}

// proposal is a spell or ability on its way through CR 601.2. Listing uses the same code to ask whether it could get
// through.
type proposal struct {
	due demand // as of the last total

	g    *Game
	o    *Object
	f    *frame
	body *body

	event    event // the cast or activation; of no kind for a triggered ability, which has no cost
	card     ID    // the card, as it was before it moved to the stack
	manaCost mtg.Cost
	tax      int
	route    int // the way in which its reductions are taken
	parts    []part
	anyMana  mtg.ManaTypes
	ways     [3]*way
	sources  [3]active // of the ways

	pledges []*pledge // whose permanents are still to be chosen

	xChosen         bool
	pricedByTargets bool
}

// part is one of the costs that make up the total.
type part struct {
	cost *cost
	of   active   // whose words it is in; none for the spell's or ability's own
	card ir.Slot  // where it wants the card
	asks *ability // the spell's own ability that adds it, if any

	pledge  *pledge // if it is the cost of one
	pledged ID
}

func (g *Game) newProposal(o *Object, f *frame, b *body) *proposal {
	var p *proposal
	if n := len(g.proposals); n > 0 {
		p, g.proposals = g.proposals[n-1], g.proposals[:n-1]
	} else {
		p = &proposal{}
	}
	p.g, p.o, p.f, p.body, p.parts = g, o, f, b, p.parts[:0]
	p.event.kind, p.card, p.manaCost, p.tax, p.anyMana, p.ways = 0, 0, nil, 0, 0, [3]*way{}
	p.xChosen, p.pricedByTargets, p.pledges, p.route = false, false, nil, 0
	if b.min == nil {
		o.spell.modes = b.modes
	}
	return p
}

// release gives back the proposal and its frame.
func (p *proposal) release() {
	p.g.proposals = append(p.g.proposals, p)
	p.g.pop()
}

func (p *proposal) modesChosen() bool { return p.body.min == nil || p.o.spell.modes != nil }

// enter takes the frame in which a part of the cost is paid. The caller passes it to leave.
func (p *proposal) enter(part *part) *frame {
	if part.pledge != nil {
		f := p.g.push(held{ability: p.f.ability}, p.o.id, p.f.you)
		f.hold(pledgeSlot, part.pledged)
		return f
	}
	if part.of.continuous == nil {
		return p.f
	}
	f := p.g.enter(&part.of)
	if f.self == p.card {
		f.self = p.o.id
	}
	f.you, f.actor, f.x = p.f.you, p.f.you, p.f.x
	f.hold(part.card, p.o.id)
	return f
}

func (p *proposal) leave(f *frame) {
	if f != p.f {
		p.g.pop()
	}
}

// total works out the total cost (CR 601.2f). It returns false if a part other than the mana cannot be paid.
func (p *proposal) total() bool {
	g, d := p.g, &p.due
	untapped := d.keepUntapped[:0]
	*d = demand{}
	d.seat, d.purpose, d.anyMana, d.keepUntapped, d.asker = p.f.you, &p.event, p.anyMana, untapped, p.f
	d.generic, d.route = p.tax, p.route
	d.add(p.manaCost, p.f.x, 1)
	for i := range p.parts {
		part := &p.parts[i]
		f := p.enter(part)
		for f.repeats = 0; i+1+f.repeats < len(p.parts) && p.parts[i+1+f.repeats].cost == part.cost; {
			f.repeats++
		}
		ok := part.cost.stepsPossible(g, f) || part.cost.exhumes != nil && len(p.parts) > 1 && p.possibleLast(part, f)
		f.repeats = 0
		ok = ok && part.cost.addMana(g, f, &d.price)
		d.life += part.cost.lifeDue(g, f)
		if part.cost.tapsSelf {
			d.keepUntapped = append(d.keepUntapped, f.self)
		}
		if part.pledge != nil && len(part.cost.taps) > 0 {
			d.keepUntapped = append(d.keepUntapped, part.pledged)
		}
		if p.leave(f); !ok {
			return false
		}
	}
	var own []*continuous
	switch p.event.kind {
	case evCasts:
		for i := range p.parts {
			if extra := p.parts[i].of.continuous; extra != nil && extra.discount != nil {
				own = append(own, extra.discount)
			}
		}
		d.helpers, d.keepInPlace = p.o.now.Keywords&(Convoke|Improvise|Delve), p.card
	case evActivates:
		own, d.keepInPlace = p.f.ability.costChanges, p.f.self
	default: // a special action
		d.purpose = nil
		if a := p.f.ability; a != nil && a.special != "" {
			g.adjust(&d.price, &event{kind: evPerforms, name: a.special, player: p.f.you, object: g.Object(p.f.self)}, a.costChanges, p.f)
		}
		return true
	}
	if g.adjust(&d.price, &p.event, own, p.f); d.convoke {
		d.helpers |= Convoke
	}
	for i := range p.parts {
		if part := &p.parts[i]; part.pledge != nil {
			part.discount(g, &d.price)
		}
	}
	return true
}

// legal says whether nothing forbids the proposal as it stands (CR 601.2e).
func (p *proposal) legal() bool {
	for _, w := range p.ways {
		if w != nil && !p.g.fitsWay(w, p) {
			return p.g.because("601.3", "it is not such a spell as may be cast in that way")
		}
	}
	return p.event.kind == 0 || !p.g.forbidden(&p.event)
}

func (p *proposal) payable() bool {
	d := &p.due
	switch p.route = 0; {
	case !p.legal():
		return false
	case !p.total() || !p.g.canPayLife(d.seat, d.life):
		return p.g.because("118.3", "a cost other than mana cannot be paid")
	}
	for routes := 0; !p.g.affordable(d) || !p.leavesEnough(d); {
		if !p.nextRoute(&routes) {
			return p.g.becauseOfMana(d)
		}
	}
	if p.g.foreseen != nil {
		p.foresee()
	}
	return true
}

// leavesEnough says whether the rest of the cost can still be paid once the mana is: a creature that is tapped for mana
// cannot be tapped again, nor a Treasure sacrificed twice.
func (p *proposal) leavesEnough(d *demand) bool {
	g := p.g
	rivals := func(part part) bool {
		return part.cost.picksTaps || part.cost.picksMoves && (part.cost.movesByStatus || len(g.supply(d.seat).odd) > 0)
	}
	return !slices.ContainsFunc(p.parts, rivals) || g.oncePaid(d, p.total)
}

// oncePaid says whether a demand can be met, and something would be possible without the sources that this uses up.
func (g *Game) oncePaid(d *demand, possible func() bool) bool {
	if d.size() == 0 {
		return true
	}
	if !g.plan(d) {
		return false
	}
	type mark struct {
		o    *Object
		with flags
	}
	marks := make([]mark, 0, 8)
	for _, u := range g.solver.units {
		if u.pays >= 0 && (u.origin == fromPlain || u.origin == byTapping) {
			marks = append(marks, mark{g.Object(ID(u.at)), tapped})
		}
	}
	for _, a := range g.solver.plan {
		if h := a.way.ability; h.ability != nil && h.cost.movesSelf {
			marks = append(marks, mark{g.Object(g.solver.odd[a.source].id), phasedOut})
		} else if h.ability != nil && h.cost.tapsSelf {
			marks = append(marks, mark{g.Object(g.solver.odd[a.source].id), tapped})
		}
	}
	marks = slices.DeleteFunc(marks, func(m mark) bool { return m.o.is(m.with) })
	for _, m := range marks {
		m.o.flags |= m.with
	}
	ok := possible()
	for _, m := range marks {
		m.o.flags &^= m.with
	}
	return ok
}

// completable says whether the choices that are left can be made so that the proposal is legal and can be paid for.
func (p *proposal) completable() bool {
	for i := range p.parts {
		if whole := p.parts[i].cost; whole.options != nil {
			ok := slices.ContainsFunc(whole.options, func(option *cost) bool { p.parts[i].cost = option; return p.completable() })
			p.parts[i].cost = whole
			return ok
		}
	}
	switch {
	case len(p.pledges) > 0:
		return p.pledgePossible()
	case !p.xChosen && (p.modesChosen() || p.body.modesLast) && p.hasX():
		found := false
		p.eachX(func(int) bool { found = true; return false })
		return found
	case !p.modesChosen():
		least, _ := p.g.bounds(p.f, p.body.min, p.body.max)
		if p.body.repeatable {
			least = min(least, 1)
		}
		return least == 0 && p.withModes() || p.hasModes(max(least, 1))
	}
	return (p.pricedByTargets || p.event.kind == 0 && len(p.parts) == 0 || p.payable()) &&
		(p.targetsPossible(0, 0) || p.g.because("601.2c", "it has no legal target, or none that it can afford"))
}

// announce makes the choices of CR 601.2b.
func (p *proposal) announce() bool {
	if p.body.modesLast {
		return p.chooseExtraCosts() && p.choosePledges() && p.chooseCostOptions() && p.chooseX() && p.chooseModes() &&
			p.chooseSplices() && p.chooseCostOptions()
	}
	return p.chooseModes() && p.chooseSplices() && p.chooseExtraCosts() && p.choosePledges() && p.chooseCostOptions() && p.chooseX()
}

// chooseCostOptions settles each "or" in the cost that bears on the mana.
func (p *proposal) chooseCostOptions() bool {
	for i := 0; i < len(p.parts); {
		whole := p.parts[i].cost
		if whole.options == nil {
			i++
			continue
		}
		meanings := linkEach(whole.options, func(c *cost) ir.Effect { return c.meaning })
		p.f.costOf = cmp.Or(p.parts[i].asks, p.parts[i].of.origin())
		chosen := p.g.chooseOption(p.f, p.f.you, meanings, whole.words, nil, func(option int) bool {
			p.parts[i].cost = whole.options[option]
			return p.completable()
		})
		if p.f.costOf = nil; chosen < 0 {
			return false
		}
		p.parts[i].cost = whole.options[chosen]
	}
	return true
}

// hasX says whether X is to be chosen. It stays 0 if it is in the mana cost, but not in what is paid instead (CR 107.3b).
func (p *proposal) hasX() bool {
	printed := p.event.kind == evCasts && p.o.now.Cost.Xs() > 0
	has := func(c *cost) bool { return c.manaHasX || c.stepsReadX || c.copiesManaCost && printed }
	if printed {
		return p.manaCost != nil || slices.ContainsFunc(p.ways[:], func(w *way) bool { return w != nil && w.cost != nil && has(w.cost) })
	}
	return slices.ContainsFunc(p.parts, func(part part) bool { return has(part.cost) })
}

// maxXGap is how many impossible values of X in a row end the search, where more X is not simply more mana.
const maxXGap = 20

// eachX calls yield with each possible value of X, from the least, until it returns false.
func (p *proposal) eachX(yield func(int) bool) {
	least, onlyMana := 0, !slices.ContainsFunc(p.parts, func(part part) bool { return part.cost.stepsReadX })
	if p.f.ability != nil {
		least = p.f.ability.minX
	}
	p.xChosen = true
	for x, gap := least, 0; x <= maxX && gap <= maxXGap; x++ {
		p.setX(x)
		if p.completable() {
			if gap = 0; !yield(x) {
				break
			}
			continue
		}
		if gap++; onlyMana && (!p.total() || !p.pricedByTargets && !p.g.affordable(&p.due)) {
			break
		}
	}
	p.setX(0)
	p.xChosen = false
}

func (p *proposal) setX(x int) { p.f.x, p.o.spell.x = x, x }

func (p *proposal) chooseX() bool {
	if p.hasX() {
		var allowed []int
		p.eachX(func(x int) bool { allowed = append(allowed, x); return true })
		if len(allowed) == 0 {
			return false
		}
		p.setX(p.g.askNumber(WhyX, p.f.you, p.f, allowed))
	}
	p.xChosen = true
	return true
}

// pay is CR 601.2e to 601.2h. The total is locked in before anything is paid.
func (p *proposal) pay() bool {
	g, d := p.g, &p.due
	if !p.legal() || !p.total() || d.forks > 1 && !p.chooseRoute() {
		return false
	}
	g.observePayment(p)
	pay := func(part *part, steps []effect) bool {
		if len(steps) == 0 {
			return true
		}
		f := p.enter(part)
		f.costOf = part.asks
		ok := g.paySteps(steps, f, d)
		f.costOf = nil
		p.leave(f)
		return ok
	}
	for i := range p.parts {
		if !pay(&p.parts[i], p.parts[i].cost.taps) {
			return false
		}
	}
	if !g.pay(d) {
		return false
	}
	p.o.spell.spent, d.price = d.spent, price{}
	for _, last := range [...]bool{false, true} {
		for i := range p.parts {
			if c := p.parts[i].cost; (c.exhumes != nil) == last && !pay(&p.parts[i], c.steps) {
				return false
			}
		}
	}
	return true
}

// finish stores what the spell or ability will need when it resolves.
func (p *proposal) finish() {
	p.o.spell.context = p.g.save(p.f)
	p.g.changed(p.o.reads())
}
