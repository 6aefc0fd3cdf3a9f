package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// pricing is the part of a continuous effect that is about costs.
type pricing struct {
	optional, repeatable bool
	less, leaveOne       bool
	coloredOnly          bool
	mana                 mtg.Cost
	manaCostOf           ref
	terms                ir.Terms
	onlyColor            func(*Game, *frame) value
	discount             *continuous // for paying an additional cost
}

// fillPricing links an effect on what things cost, and says whether m is one.
func (l *linker) fillPricing(c *continuous, m ir.Continuous) bool {
	switch m := m.(type) {
	case ir.ExtraCost:
		c.class, c.pattern, c.cost = extraCosts, l.pattern(m.Spell, evCasts.bit(), "an additional cost"), l.cost(m.Cost)
		ir.Walk(m.Cost, func(node any) bool {
			choice, _ := node.(ir.ChooseValue)
			need(choice.Into.Link == 0, "keeping a choice that is made as a cost") // the permanent would not have it
			return true
		})
		c.name, c.optional, c.repeatable = m.Name, m.Optional || m.Repeatable, m.Repeatable
		if m.Discount != nil {
			need(m.Name == "" && !m.Repeatable && !c.pattern.own, "a discount for this additional cost")
			c.discount = l.continuous(*m.Discount)
		}
	case ir.CostChange:
		c.class, c.pattern = costChanges, l.pattern(m.Event, maskOf(evCasts, evActivates, evPerforms), "a cost change")
		if m.Terms.Only != nil {
			need(m.Terms.Only.Aspect == ir.Colors, "mana of what is not a colour")
			c.onlyColor = l.chosen(*m.Terms.Only)
		}
		need(m.Event.Kind == ir.Activates || m.Terms.Only == nil && !m.Terms.Convoke && !m.Terms.Waived, "these terms for a spell")
		if m.Terms.MadeBy != 0 {
			need(m.Event.Kind == ir.Casts, "these terms for an activation")
			l.read(readFunders)
		}
		need(!m.Terms.Waived || m.Event.Name == "equip" || m.Event.Name == "cycling", "waiving the cost of this ability")
		c.less, c.leaveOne, c.mana, c.amount = m.Less, m.LeaveOne, m.Mana, constant(1)
		c.coloredOnly, c.manaCostOf, c.terms = m.ColoredOnly, l.optionalRef(m.ManaCostOf), m.Terms
		need(m.Less || !m.ColoredOnly && m.ManaCostOf == nil, "this cost increase")
		need(m.Event.Kind == ir.Casts || m.Terms.Life+m.Terms.Floor == 0 && !m.Terms.Assist && !m.Terms.NoMana,
			"these terms for an activation")
		need(m.Mana.Xs() == 0, "a cost change of {X}")
		if m.Times != nil {
			c.amount = l.count(m.Times)
		}
	default:
		return false
	}
	return true
}

// price is an amount of mana to pay.
type price struct {
	generic int
	pips    [mtg.NumManaTypes]int
	odd     []mtg.Symbol // hybrid, Phyrexian and snow symbols
	slack   int          // what is left of generic reductions, for a symbol such as {2/W} that is paid as generic
	x       int          // how much of generic must count as X, when reductions have come off X first
	hasX    bool
	// Reductions that can be taken in several ways (CR 118.7e) go by the digits of route, and multiply forks by their ways.
	route, forks int
	terms
}

// terms are how a price may be paid. The zero value is the usual way.
type terms struct {
	anyMana  mtg.ManaTypes // the types that any mana may be spent as
	onX      mtg.ManaTypes // if not 0, only these pay for X
	only     mtg.ManaTypes // if not 0, only these pay generic mana
	madeBy   mtg.Types     // only mana from permanents with all of these types pays
	convoke  bool
	noMana   bool
	noLife   bool
	assist   bool
	bends    bool // paying it is waterbending
	bendable int  // how much of the generic mana is a waterbend cost
	floor    int  // the least mana, where that depends on how the odd symbols are paid
	toll     int  // life that effects add to it
}

func (t *terms) agree(more *ir.Terms, times int) {
	t.convoke, t.madeBy = t.convoke || more.Convoke, t.madeBy|more.MadeBy
	t.anyMana, t.onX = t.anyMana|more.AnyMana, t.onX|more.OnX
	t.noMana, t.noLife, t.assist = t.noMana || more.NoMana, t.noLife || more.NoLife, t.assist || more.Assist
	t.floor, t.toll = max(t.floor, more.Floor), t.toll+more.Life*times
}

// foreign says whether mana from such a permanent, or from something else if it is nil, may not be spent.
func (t *terms) foreign(producer *Traits) bool {
	return t.madeBy != 0 && (producer == nil || t.madeBy&^producer.Types != 0)
}

var spendsAnyColor = newRule(ir.SpendsAnyColor, 0)

// anyManaOf is the types that a player may spend any mana as, whatever the cost (CR 609.4b).
func (g *Game) anyManaOf(s Seat) mtg.ManaTypes {
	if g.ruled(spendsAnyColor, g.player(s), nil) {
		return mtg.AnyColor
	}
	return 0
}

// lifeAllowed says whether the life in a demand may be paid, Phyrexian symbols aside.
func (g *Game) lifeAllowed(d *demand) bool {
	return (!d.noLife || d.life+d.toll == 0) && (d.toll == 0 || g.canPayLife(d.seat, d.life+d.toll))
}

// maxOddSymbols is more symbols than any player could pay; a price is cut off there.
const maxOddSymbols = 1000

func (p *price) add(mana mtg.Cost, x, times int) {
	for _, s := range mana {
		switch {
		case s.X:
			p.generic, p.x, p.hasX = p.generic+x*times, p.x+x*times, true
		case s.Types == 0 && !s.Snow:
			p.generic += int(s.Generic) * times
		case s.Types.Count() == 1 && s.Generic == 0 && !s.Phyrexian:
			p.pips[s.Types.Index()] += times
		case len(p.odd)+times > maxOddSymbols:
			p.generic += MaxNumber
		default:
			for range times {
				p.odd = append(p.odd, s)
			}
		}
	}
}

// reduce takes mana off the price (CR 118.7).
func (p *price) reduce(mana mtg.Cost, times int) { p.takeOff(mana, times, false) }

// takeOff is reduce. With coloredOnly, a colour that the price lacks takes off nothing.
func (p *price) takeOff(mana mtg.Cost, times int, coloredOnly bool) {
	for _, s := range mana {
		generic := int(s.Generic) * times
		if s.Types != 0 || s.Snow {
			generic = 0
			for range min(times, maxOddSymbols) {
				if off := p.dropPip(s); !coloredOnly {
					generic += off
				}
			}
		}
		p.x = max(p.x-generic, 0)
		p.generic, p.slack = max(p.generic-generic, 0), p.slack+max(generic-p.generic, 0)
	}
}

// dropPip takes off a symbol that the reduction matches, or else returns how much generic mana is to come off.
func (p *price) dropPip(by mtg.Symbol) (generic int) {
	const (
		genericHalf = -1
		absentType  = -2 // and below it, one for each type
	)
	var buffer [8]int
	ways, unmatched := buffer[:0], by.Types // each is a place in pips, or after those in odd
	for i, n := range p.pips {
		if by.Types&(1<<i) != 0 && n > 0 {
			ways, unmatched = append(ways, i), unmatched&^(1<<i)
		}
	}
	for i, s := range p.odd {
		if s.Types&unmatched != 0 && !slices.Contains(p.odd[:i], s) {
			ways = append(ways, len(p.pips)+i)
		}
	}
	if by.Generic > 0 {
		ways = append(ways, genericHalf)
	}
	for i := range p.pips {
		if unmatched&(1<<i) != 0 {
			ways = append(ways, absentType-i)
		}
	}
	if len(ways) == 0 {
		return 1
	}
	way := ways[p.route%len(ways)]
	p.route, p.forks = p.route/len(ways), min(max(p.forks, 1)*len(ways), maxRoutes)
	switch i := way - len(p.pips); {
	case way == genericHalf:
		return int(by.Generic)
	case way <= absentType: // CR 118.7b
		p.announceWithout(1 << (absentType - way))
		return 1
	case i < 0:
		p.pips[way]--
	default:
		p.odd = slices.Delete(p.odd, i, i+1)
	}
	return 0
}

// announceWithout settles that no hybrid or Phyrexian symbol is paid as this type (CR 601.2b).
func (p *price) announceWithout(t mtg.ManaTypes) {
	kept := p.odd[:0]
	for _, s := range p.odd {
		had := s.Types&t != 0
		switch s.Types &^= t; {
		case !had || s.Phyrexian:
			kept = append(kept, s)
		case s.Types != 0:
			p.pips[s.Types.Index()]++
		default:
			off := min(p.slack, int(s.Generic))
			p.generic, p.slack = p.generic+int(s.Generic)-off, p.slack-off
		}
	}
	p.odd = kept
}

// maxRoutes is how many ways to take a cost's reductions are tried.
const maxRoutes = 256

// WhyReduction is the reason for choosing among the costs that hybrid symbols let reductions leave.
const WhyReduction Why = "choose the cost that is left"

// nextRoute moves on to another way to take the reductions. routes is how many are known of so far.
func (p *proposal) nextRoute(routes *int) bool {
	*routes = max(*routes, p.due.forks)
	if p.route++; p.route < *routes {
		return p.total()
	}
	p.route = 0
	return false
}

// chooseRoute has the player choose among the reduced costs that they can pay (CR 118.7e).
func (p *proposal) chooseRoute() bool {
	var (
		costs  []Option
		routes int
	)
	p.route = 0
	for ok := p.total(); ok; ok = p.nextRoute(&routes) {
		text := p.due.text()
		if !slices.ContainsFunc(costs, func(o Option) bool { return o.Word == text }) && p.g.affordable(&p.due) {
			costs = append(costs, Option{Word: text, N: p.route})
		}
	}
	if len(costs) > 0 {
		q := p.g.question(Pick, WhyReduction, p.f.you, p.f)
		for _, cost := range costs {
			q.Options = append(q.Options, Option{Word: cost.Word})
		}
		p.route = costs[p.g.pickOne(q)].N
	}
	return p.total()
}

// size is the number of mana in the price, with each odd symbol as one.
func (p *price) size() int {
	n := p.generic + len(p.odd)
	for _, pips := range p.pips {
		n += pips
	}
	return n
}

// types are those of the price's plain symbols.
func (p *price) types() (all mtg.ManaTypes) {
	for i, n := range p.pips {
		if n > 0 {
			all |= 1 << i
		}
	}
	return all
}

// adjust applies cost increases, then reductions, then any floor (CR 601.2f).
// own are those of the ability itself, whose frame is f.
func (g *Game) adjust(p *price, e *event, own []*continuous, f *frame) {
	if len(own) == 0 && !g.mayApply(costChanges, e.kind, e.object) {
		return
	}
	type reduction struct {
		*continuous
		by    mtg.Cost
		times int
	}
	var buffer [4]reduction
	reductions := buffer[:0]
	note := func(c *continuous, f *frame) {
		n := c.amount(g, f)
		if p.agree(&c.terms, n); c.onlyColor != nil {
			p.only = mtg.ManaTypes(c.onlyColor(g, f).n)
			p.noMana = p.noMana || p.only == 0
		}
		switch {
		case c.manaCostOf != nil:
			for _, id := range c.manaCostOf(g, f) {
				reductions = append(reductions, reduction{c, g.look(f, id).now.Cost, n})
			}
		case c.less:
			reductions = append(reductions, reduction{c, c.mana, n})
		default:
			p.add(c.mana, 0, n)
		}
	}
	g.eachApplying(costChanges, e, e.object, func(a *active, f *frame) bool {
		note(a.continuous, f)
		return true
	})
	for _, c := range own {
		if c.pattern.while.holds(g, f) {
			note(c, f)
		}
	}
	for _, leaveOne := range []bool{true, false} { // the order that gives the lowest price
		for _, r := range reductions {
			if before := p.size(); r.leaveOne == leaveOne {
				if p.takeOff(r.by, r.times, r.coloredOnly); leaveOne && before > 0 && p.size() == 0 {
					p.generic = 1
				}
				if leaveOne {
					p.slack = 0
				}
			}
		}
	}
	if len(p.odd) == 0 {
		p.generic, p.floor = p.generic+max(p.floor-p.size(), 0), 0
	}
}
