package game

import (
	"slices"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// offer is the part of a continuous effect that is about ways to play cards.
type offer struct {
	who, cards  ref
	way         *way
	ofItself    bool // a permission for you to play this card
	oncePerTurn bool
	again       int // how many more times than once it can be used
	abilities   []held
}

// fillOffer links an effect on how cards are played, and says whether m is one.
func (l *linker) fillOffer(c *continuous, m ir.Continuous) bool {
	switch m := m.(type) {
	case ir.Permit:
		need(m.Way.Spells || m.Way.Lands, "a permission to play nothing")
		c.class, c.who, c.cards, c.way, c.oncePerTurn = permits, l.ref(m.Who), l.ref(m.Cards), l.way(m.Way), m.OncePerTurn
		c.once, c.ofItself = m.Once, m.Who == ir.Ref(ir.You{}) && m.Cards == ir.Ref(ir.Self{})
		c.again = m.Again
		need(m.Once || m.Again == 0, "a permission that has no limit, and yet can be used again")
		need(m.Way.Text == nil && m.Way.Prototype == nil && !m.Way.Fused && !m.Way.Bestowed && !m.Way.Mutating,
			"a permission that changes the spell")
		need(!m.Once || !several(m.Who), "a permission that each of several players can use once")
	case ir.AltCost:
		c.class, c.pattern, c.way = altCosts, l.pattern(m.Spell, evCasts.bit(), "an alternative cost"), l.way(m.Way)
		c.oncePerTurn = m.OncePerTurn
		need(!m.OncePerTurn || m.Way.Cost != nil && !c.pattern.own, "a limit on this way of casting")
		need(m.Way.Cost != nil || m.Way.Flash && (m.Way.Extra != nil || m.Way.Spell != nil) || c.way.isForm(), "an alternative cost with no cost")
		need(m.Way.Text != nil || m.Way.Name != "overload" && m.Way.Name != "cleave", "a change to text that is not known")
		need(!m.Way.Discarded, "an alternative cost for a discarded card")
	case ir.Splice:
		l.splice(c, m)
	case ir.Grant:
		ir.Walk(m.Abilities, func(n any) bool {
			static, ok := n.(ir.Static)
			need(!ok || static.Zones&(mtg.Stack|mtg.Battlefield) != 0, "giving a spell an ability that works only before it is cast")
			return !ok
		})
		reads := l.reading(func() { c.class, c.pattern = grants, l.pattern(m.Spell, evCasts.bit(), "a grant") })
		early := slices.ContainsFunc(m.Abilities, bearsOnCasting)
		need(reads&readFunders == 0 || !m.Once && !early, "giving this to a spell that has been paid for")
		need(m.Once || !early || reads&(readManaValue|readTargets) == 0, "giving this to a spell for what is chosen as it is cast")
		need(m.Once || reads&readAbilities == 0, "giving abilities to spells for the abilities that they have")
		l.uses.lends = l.uses.lends || !m.Once
		c.abilities, c.once = l.abilities(m.Abilities), m.Once
	default:
		return false
	}
	return true
}

// bearsOnCasting is false of an ability that only triggers.
func bearsOnCasting(a ir.Ability) bool {
	if k, ok := a.(ir.Keyword); ok && len(k.Abilities) > 0 {
		return slices.ContainsFunc(k.Abilities, bearsOnCasting)
	}
	_, triggered := a.(ir.Triggered)
	return !triggered
}

// way is a linked ir.Way.
type way struct {
	ir.Way
	spell       test
	cost, extra *cost
	disguise    *Traits
	pledge      *pledge
	arrives     *destination
	text        []held
	prototyped  sync.Map // what each face is when it is cast in this way
}

func (l *linker) way(m ir.Way) *way {
	w := &way{Way: m, spell: l.optionalFilter(m.Spell), disguise: l.disguise(m.Disguise)}
	if m.Cost != nil {
		w.cost = l.cost(m.Cost)
	}
	if m.Extra != nil {
		w.extra = l.cost(m.Extra)
	}
	if w.pledge = l.pledge(m.Pledge); m.Arrives != nil {
		w.arrives, _ = l.destination(*m.Arrives, true)
		l.uses.replaces |= evMoves.bit() // so that it enters as it has been changed
	}
	if m.Text != nil {
		w.text = l.abilities([]ir.Ability{m.Text})
	}
	if m.Discarded {
		l.remember(evMoves)
	}
	l.ways = append(l.ways, w)
	if m.ThenExile || m.Bestowed { // what is bestowed must be seen as an Aura while it enters
		l.uses.replaces |= evMoves.bit()
	}
	return w
}
