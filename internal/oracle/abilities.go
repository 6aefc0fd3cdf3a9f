package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Keywords and static abilities as whole abilities, abilities that are granted, and the bodies of the others.

var (
	keywordName = newCategory[string]("keyword name")
	keywordLine = newCategory[[]ir.Ability]("keywords")
	grantedOne  = newCategory[[]ir.Ability]("granted ability") // a keyword, or an ability in quotes
	grantedList = newCategory[[]ir.Ability]("granted")         // what follows "has", "gains" or "with"
	bodyPhrase  = newCategory[ir.Body]("body")                 // sentences or modes; call afterPrologue first
	modes       = newCategory[ir.Body]("modes")
	modePhrase  = newCategory[ir.Mode]("mode")
	modeCount   = newCategory[ir.Body]("mode count")
)

// keywordNames are the names of the keywords that the prelude defines.
var keywordNames = map[string]bool{}

func init() {
	scan(keywordName, "keyword name", func(p *passage, at int, found func(int, string)) {
		for n := 1; n <= 3 && at+n <= len(p.tokens); n++ {
			if name := strings.ToLower(p.words(at, at+n)); keywordNames[name] {
				found(n, name)
			}
		}
	})
	keywordLine.rule("{keyword} [(,|;) {keywords}]", func(k ir.Keyword, rest []ir.Ability) []ir.Ability {
		return append([]ir.Ability{k}, rest...)
	})
	ability.rule("{keywords}", nil)

	grantedOne.rule("{keyword}", func(s *scope, p phrase[ir.Keyword]) []ir.Ability { return []ir.Ability{grant(s, p)} })
	grantedOne.rule(`" {ability} "`, grant[[]ir.Ability])
	grantedList.rule("{granted ability,and}", func(list [][]ir.Ability) []ir.Ability { return slices.Concat(list...) })

	static.rule("{continuous}", func(effects []ir.Continuous) ir.Static { return ir.Static{Effects: effects} })
	ability.rule("{static}.", (*scope).staticAbility)
}

// finished checks a whole ability.
func (s *scope) finished(a ir.Ability) []ir.Ability {
	s.need(s.hasX || !contains[ir.X](a), undefinedX)
	return []ir.Ability{a}
}

// afterPrologue ends a cost or trigger condition. What it mentioned stays available to the sentences that follow.
func (s *scope) afterPrologue() {
	for i := range s.mentions {
		s.mentions[i].origin = origin{step: len(s.steps) - 1}
	}
	for i := range s.deeds {
		s.deeds[i].origin = origin{step: len(s.steps) - 1}
	}
}

// body is one effect, with the ability's targets.
func (s *scope) body(do ir.Effect) ir.Body {
	return ir.Body{Modes: []ir.Mode{{Targets: s.targets, Do: do}}}
}

// apart binds sentences that have targets of their own: a mode, or a delayed trigger.
func (s *scope) apart(bind func()) ir.Mode {
	targets, steps, outer := len(s.targets), len(s.steps), *s
	s.base, s.closed = steps, false
	bind()
	mode := ir.Mode{Targets: append([]ir.Target(nil), s.targets[targets:]...), Do: seq(s.steps[steps:]...)}
	s.targets, s.steps, s.base, s.sentenceState = s.targets[:targets], s.steps[:steps], outer.base, outer.sentenceState
	return mode
}

// Bodies and modes.
func init() {
	bodyPhrase.rule("{sentences}", func(s *scope, p phrase[struct{}]) ir.Body {
		return ir.Body{Modes: []ir.Mode{s.apart(func() { p.bind(s) })}}
	})
	bodyPhrase.rule("{modes}", nil)

	modePhrase.rule("• {sentences}", (*scope).mode)
	between := func(least, most ir.Amount) ir.Body { return ir.Body{Min: least, Max: most} }
	modeCount.rule("choose {number}", func(n int) ir.Body { return between(num(n), num(n)) })
	modeCount.rule("choose up to {number}", func(n int) ir.Body { return between(zero, num(n)) })
	modes.rule("choose one at random — {mode+}", func(s *scope, list []ir.Mode) ir.Body {
		s.need(!s.face.isSpell() && (s.follows(",") || s.follows("—")), "a random mode could be seen and then taken back") // CR 733.1
		return withModes(s, ir.Body{Min: one, Max: one, Random: true}, list)
	})
	modeCount.rule("choose both", between(num(2), num(2)))
	modeCount.rule("choose one or both", between(one, num(2)))
	modeCount.rule("choose one or more", between(one, nil))
	modeCount.rule("choose any number", between(zero, nil))
	modeCount.rule("choose one that hasn't been chosen [?this turn]", func(eachTurn bool) ir.Body {
		return ir.Body{Min: one, Max: one, Fresh: true, EachTurn: eachTurn}
	})
	modes.rule("{mode count} — {mode+}", withModes)
	modes.rule("{mode count}. [?you may choose the same mode more than once.] {mode+}", func(s *scope, b ir.Body, repeatable bool, list []ir.Mode) ir.Body {
		s.agree(b.Fresh != repeatable)
		b.Repeatable = repeatable
		return withModes(s, b, list)
	})

	modes.rule("choose one. if {condition} [as you cast this spell], [?you may] {mode count} [instead]. {mode+}", (*scope).otherModeCount)

	// CR 700.2i
	paws := newCategory[int]("pawprints")
	paws.rule("{P} [{pawprints}]", func(rest int) int { return rest + 1 })
	newCategory[ir.Mode]("pawprint mode").rule("{pawprints} — {sentences}", func(s *scope, n int, p phrase[struct{}]) ir.Mode {
		mode := s.mode(p)
		mode.Paws = n
		return mode
	})
	modes.rule("choose up to {number} {P} worth of modes. you may choose the same mode more than once. {pawprint mode+}",
		func(s *scope, n int, list []ir.Mode) ir.Body {
			return withModes(s, ir.Body{Min: zero, Max: num(n), Repeatable: true}, list)
		})
}

func (s *scope) mode(p phrase[struct{}]) ir.Mode {
	inner := s.clone() // one mode cannot mention another
	mode := inner.apart(func() { p.bind(inner) })
	s.need(inner.zones == s.zones, "one mode works from another zone")
	mode.Text, s.slots, s.trail = s.text(p.node), inner.slots, inner.trail
	return mode
}

func withModes(s *scope, b ir.Body, list []ir.Mode) ir.Body {
	s.need(len(list) > 1, "there is only one mode")
	if b.Modes = list; b.Max == nil {
		b.Max = num(len(list))
	}
	return b
}

// otherModeCount is a choice of one mode, or of some other number if a condition holds.
func (s *scope) otherModeCount(c ir.Cond, optional bool, b ir.Body, list []ir.Mode) ir.Body {
	b = withModes(s, b, list)
	oneOr := func(other ir.Amount) ir.Amount {
		switch n, fixed := other.(ir.Number); {
		case !fixed || b.Fresh:
			s.refuse("it is not a plain number of modes")
		case n.N == 0:
			return s.indicator(unless(c))
		case n.N > 1:
			return plus(one, times(num(n.N-1), s.indicator(c)))
		}
		return one
	}
	if optional {
		s.need(isNumber(b.Min, 2), "the numbers of modes that can be chosen may not be in a row")
		b.Min = one
	}
	b.Min, b.Max = oneOr(b.Min), oneOr(b.Max)
	return b
}
