package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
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
	locus
	class   class
	meaning ir.Continuous
	pattern *pattern
	own     bool // it affects only events about its own source, so it is found there and not in the index
	reads   reads
	once    bool

	aboutSelf bool // it is a requirement or rule that is only about its own source, but is in the index all the same

	modification
	replacement
	offer
	pricing

	cost   *cost // a toll or an extra cost
	name   string
	amount amount

	rule           ruleKind
	subject, other test
	causes         []*pattern
}

func (l *linker) continuous(m ir.Continuous) *continuous {
	c := &continuous{meaning: m}
	c.locus = enlist(l.edition, effectsOf, c)
	c.reads = l.reading(func() { l.fillContinuous(c, m) })
	c.own = c.pattern != nil && c.pattern.own && c.class != requires
	if rule, ok := m.(ir.Rule); ok {
		c.aboutSelf = slices.ContainsFunc(conjuncts(rule.For), isRef[ir.Self])
	} else {
		c.aboutSelf = c.class == requires && c.pattern.own
	}
	return c
}

func (l *linker) fillContinuous(c *continuous, m ir.Continuous) {
	switch m := m.(type) {
	case ir.Modify:
		c.class = modifies
		l.modification(&c.modification, m)
	case ir.Replace:
		l.replace(c, m)
	case ir.Retrigger:
		c.class, c.subject = retriggers, l.filter(m.Source)
		c.causes = linkEach(m.Causes, func(e ir.Event) *pattern { return l.pattern(e, announced, "a cause of triggering") })
	default:
		if !l.fillRule(c, m) && !l.fillOffer(c, m) && !l.fillPricing(c, m) {
			refuse("the continuous effect %T", m)
		}
	}
}
