package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

var forbiddable = maskOf(evMoves, evCasts, evPlaysLand, evActivates, evBecomesTarget, evDraws, evGainsLife, evLosesLife,
	evGetsCounters, evTaps, evUntaps, evAttaches, evTransforms, evTurnsFaceUp, evRegenerates, evAttacks, evBlocks,
	evGetsBlocked, evSearches, evWinsGame, evLosesGame, evPerforms, evMarks, evCopies)

// fillRule links an effect on the rules, and says whether m is one.
func (l *linker) fillRule(c *continuous, m ir.Continuous) bool {
	switch m := m.(type) {
	case ir.Forbid:
		c.class, c.pattern = forbids, l.pattern(m.Event, forbiddable, "a prohibition")
		need(m.Event.Kind != ir.Marks || m.Event.Name == ir.Suspected, "forbidding this designation")
		l.uses.forbids |= c.pattern.kind.bit()
		if m.Toll != nil {
			need(c.pattern.kind == evAttacks || c.pattern.kind == evBlocks, "a toll on this event")
			c.cost = l.cost(*m.Toll)
		}
	case ir.Require:
		c.class, c.pattern = requires, l.pattern(m.Event, maskOf(evAttacks, evBlocks, evGetsBlocked), "a requirement")
		c.name = m.Name
	case ir.Rule:
		l.ruleChange(c, m)
	default:
		return false
	}
	return true
}

// ruleKind is an ir.RuleKind as a bit.
type ruleKind uint64

// ruleForm says which parameters a rule has.
type ruleForm uint8

const (
	needsAmount ruleForm = 1 << iota
	takesAmount
	takesOther
)

type knownRule struct {
	bit  ruleKind
	form ruleForm
}

var knownRules = map[ir.RuleKind]knownRule{}

// newRule declares a rule that effects can change, beside the code that consults it.
func newRule(kind ir.RuleKind, form ruleForm) ruleKind {
	bit := ruleKind(1) << len(knownRules)
	if bit == 0 {
		panic("more kinds of rule than a ruleKind has bits")
	}
	knownRules[kind] = knownRule{bit, form}
	return bit
}

var (
	extraLands        = newRule(ir.ExtraLands, needsAmount)
	handSize          = newRule(ir.HandSize, needsAmount)
	handSizeIs        = newRule(ir.HandSizeIs, needsAmount)
	noHandSize        = newRule(ir.NoHandSize, 0)
	castWithFlash     = newRule(ir.CastWithFlash, takesOther)
	castAsSorcery     = newRule(ir.CastAsSorcery, 0)
	seesTop           = newRule(ir.SeesTop, 0)
	revealsTop        = newRule(ir.RevealsTop, 0)
	revealsHand       = newRule(ir.RevealsHand, 0)
	cantBeTargeted    = newRule(ir.CantBeTargeted, takesOther)
	protectedFrom     = newRule(ir.ProtectedFrom, takesOther)
	unpreventable     = newRule(ir.Unpreventable, 0)
	ignoresDefender   = newRule(ir.IgnoresDefender, 0)
	ignoresSickness   = newRule(ir.IgnoresSickness, 0)
	maxAttackers      = newRule(ir.MaxAttackers, needsAmount|takesOther)
	maxBlocking       = newRule(ir.MaxBlocking, needsAmount)
	minBlockers       = newRule(ir.MinBlockers, needsAmount)
	maxBlockers       = newRule(ir.MaxBlockers, needsAmount)
	extraBlocks       = newRule(ir.ExtraBlocks, takesAmount)
	notAttackAlone    = newRule(ir.NotAttackAlone, 0)
	notBlockAlone     = newRule(ir.NotBlockAlone, 0)
	damageByToughness = newRule(ir.DamageByToughness, 0)
	damageUnblocked   = newRule(ir.DamageUnblocked, 0)
	noCombatDamage    = newRule(ir.NoCombatDamage, 0)
	mayStayTapped     = newRule(ir.MayStayTapped, 0)
	untapsAlways      = newRule(ir.UntapsAlways, 0)
	maxUntaps         = newRule(ir.MaxUntaps, needsAmount|takesOther)
	noLegendRule      = newRule(ir.NoLegendRule, 0)
)

func (l *linker) ruleChange(c *continuous, m ir.Rule) {
	known, ok := knownRules[m.Kind]
	if !ok {
		refuse("the rule %q", m.Kind)
	}
	c.class, c.rule = rules, known.bit
	c.subject, c.other, c.amount = l.filter(m.For), l.optionalFilter(m.Other), l.optionalAmount(m.Amount)
	need((c.amount != nil) == (known.form&needsAmount != 0) || known.form&takesAmount != 0, "this rule with this amount")
	need(c.other == nil || known.form&takesOther != 0, "this rule with a second filter")
	if c.rule == protectedFrom {
		l.uses.replaces |= evDamages.bit()
	}
}
