package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// class is which question of the rules a continuous effect answers.
type class uint8

const (
	forbids class = iota
	requires
	replaces
	permits
	altCosts
	extraCosts
	costChanges
	grants
	retriggers
	rules
	modifies // these go through the layers, and not into the index
	returns  // nor these: cards exiled "until", which return when the effect ends

	indexedClasses = modifies
)

// continuous is a linked ir.Continuous.
type continuous struct {
	class   class
	meaning ir.Continuous
	pattern *pattern
	own     bool // it affects only events about its own source, so it is found there and not in the index
	reads   reads
	once    bool

	modification
	replacement

	cost  *cost // a toll or an extra cost
	who   ref
	cards ref
	way   *way

	name                 string
	optional, repeatable bool
	ofItself             bool // a permission for you to play this card
	oncePerTurn          bool

	less, leaveOne bool
	mana           mtg.Cost
	amount         amount

	abilities []held

	rule           ruleKind
	subject, other test
	causes         []*pattern
}

// way is a linked ir.Way.
type way struct {
	ir.Way
	spell       test
	cost, extra *cost
	disguise    *Traits
}

func (l *linker) way(m ir.Way) *way {
	w := &way{Way: m, spell: l.optionalFilter(m.Spell), disguise: l.disguise(m.Disguise)}
	if m.Cost != nil {
		w.cost = l.cost(m.Cost)
	}
	if m.Extra != nil {
		w.extra = l.cost(m.Extra)
	}
	l.ways = append(l.ways, w)
	if m.ThenExile {
		l.uses.replaces |= evMoves.bit()
	}
	return w
}

var forbiddable = maskOf(evMoves, evCasts, evPlaysLand, evActivates, evBecomesTarget, evDraws, evGainsLife, evLosesLife,
	evGetsCounters, evTaps, evUntaps, evAttaches, evTransforms, evTurnsFaceUp, evRegenerates, evAttacks, evBlocks,
	evGetsBlocked, evSearches, evWinsGame, evLosesGame, evPerforms)

func (l *linker) continuous(m ir.Continuous) *continuous {
	c := &continuous{meaning: m}
	c.reads = l.reading(func() { l.fillContinuous(c, m) })
	c.own = c.pattern != nil && c.pattern.own && c.class != requires
	return c
}

func (l *linker) fillContinuous(c *continuous, m ir.Continuous) {
	casts := evCasts.bit()
	switch m := m.(type) {
	case ir.Modify:
		c.class = modifies
		l.modification(&c.modification, m)
	case ir.Forbid:
		c.class, c.pattern = forbids, l.pattern(m.Event, forbiddable, "a prohibition")
		l.uses.forbids |= c.pattern.kind.bit()
		if m.Toll != nil {
			need(c.pattern.kind == evAttacks || c.pattern.kind == evBlocks, "a toll on this event")
			c.cost = l.cost(*m.Toll)
		}
	case ir.Require:
		c.class, c.pattern = requires, l.pattern(m.Event, maskOf(evAttacks, evBlocks, evGetsBlocked), "a requirement")
		c.name = m.Name
	case ir.Replace:
		l.replace(c, m)
	case ir.Permit:
		need(m.Way.Spells || m.Way.Lands, "a permission to play nothing")
		c.class, c.who, c.cards, c.way, c.oncePerTurn = permits, l.ref(m.Who), l.ref(m.Cards), l.way(m.Way), m.OncePerTurn
		c.once, c.ofItself = m.Once, m.Who == ir.Ref(ir.You{}) && m.Cards == ir.Ref(ir.Self{})
		need(!m.Once || !several(m.Who), "a permission that each of several players can use once")
	case ir.AltCost:
		need(m.Way.Cost != nil || m.Way.Flash && m.Way.Extra != nil, "an alternative cost with no cost")
		c.class, c.pattern, c.way = altCosts, l.pattern(m.Spell, casts, "an alternative cost"), l.way(m.Way)
	case ir.ExtraCost:
		c.class, c.pattern, c.cost = extraCosts, l.pattern(m.Spell, casts, "an additional cost"), l.cost(m.Cost)
		c.name, c.optional, c.repeatable = m.Name, m.Optional || m.Repeatable, m.Repeatable
	case ir.CostChange:
		c.class, c.pattern = costChanges, l.pattern(m.Event, maskOf(evCasts, evActivates), "a cost change")
		c.less, c.leaveOne, c.mana, c.amount = m.Less, m.LeaveOne, m.Mana, constant(1)
		need(m.Mana.Xs() == 0, "a cost change of {X}")
		if m.Times != nil {
			c.amount = l.count(m.Times)
		}
	case ir.Grant:
		ir.Walk(m.Abilities, func(n any) bool {
			static, ok := n.(ir.Static)
			need(!ok || static.Zones&(mtg.Stack|mtg.Battlefield) != 0, "giving a spell an ability that works only before it is cast")
			return !ok
		})
		c.class, c.pattern = grants, l.pattern(m.Spell, casts, "a grant")
		c.abilities, c.once = l.abilities(m.Abilities), m.Once
	case ir.Retrigger:
		c.class, c.subject = retriggers, l.filter(m.Source)
		c.causes = linkEach(m.Causes, func(e ir.Event) *pattern { return l.pattern(e, announced, "a cause of triggering") })
	case ir.Rule:
		l.ruleChange(c, m)
	default:
		refuse("the continuous effect %T", m)
	}
}

// ruleKind is an ir.RuleKind as a bit.
type ruleKind uint64

const (
	extraLands ruleKind = 1 << iota
	handSize
	handSizeIs
	noHandSize
	castWithFlash
	castAsSorcery
	seesTop
	revealsTop
	revealsHand
	cantBeTargeted
	protectedFrom
	unpreventable
	ignoresDefender
	ignoresSickness
	maxAttackers
	maxBlocking
	minBlockers
	maxBlockers
	extraBlocks
	notAttackAlone
	notBlockAlone
	damageByToughness
	damageUnblocked
	noCombatDamage
	mayStayTapped
	untapsAlways
	maxUntaps
	noLegendRule

	rulesWithAmount = maxUntaps | extraLands | handSize | handSizeIs | minBlockers | maxBlockers | maxAttackers | maxBlocking
	rulesWithOther  = maxUntaps | castWithFlash | cantBeTargeted | protectedFrom | maxAttackers
)

var ruleKinds = []ir.RuleKind{
	ir.ExtraLands, ir.HandSize, ir.HandSizeIs, ir.NoHandSize, ir.CastWithFlash, ir.CastAsSorcery, ir.SeesTop,
	ir.RevealsTop, ir.RevealsHand, ir.CantBeTargeted, ir.ProtectedFrom, ir.Unpreventable, ir.IgnoresDefender,
	ir.IgnoresSickness, ir.MaxAttackers, ir.MaxBlocking,
	ir.MinBlockers, ir.MaxBlockers, ir.ExtraBlocks, ir.NotAttackAlone, ir.NotBlockAlone, ir.DamageByToughness,
	ir.DamageUnblocked, ir.NoCombatDamage, ir.MayStayTapped, ir.UntapsAlways, ir.MaxUntaps, ir.NoLegendRule,
}

func (l *linker) ruleChange(c *continuous, m ir.Rule) {
	i := slices.Index(ruleKinds, m.Kind)
	if i < 0 {
		refuse("the rule %q", m.Kind)
	}
	c.class, c.rule = rules, 1<<i
	c.subject, c.other, c.amount = l.filter(m.For), l.optionalFilter(m.Other), l.optionalAmount(m.Amount)
	need((c.amount != nil) == (c.rule&rulesWithAmount != 0) || c.rule == extraBlocks, "this rule with this amount")
	need(c.other == nil || c.rule&rulesWithOther != 0, "this rule with a second filter")
	if c.rule == protectedFrom {
		l.uses.replaces |= evDamages.bit()
	}
}
