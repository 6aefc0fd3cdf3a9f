package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Conditions that mostly stand between a trigger and its effect (CR 603.4), and the parties that they speak of.

// Comparing.
func init() {
	fact.rule("{its} {stat} is (greater|less) than {self}'s", func(s *scope, o objects, stat ir.Stat, other objects) ir.Cond {
		s.need(o.ref != self, "a thing is compared with itself")
		op := ir.Less
		if s.says("is", "greater", "than") {
			op = ir.Greater
		}
		return ir.Compare{A: s.statOf(o, stat), Op: op, B: s.statOf(other, stat)}
	})
	state.rule("<control> the {simple noun} with the greatest {stat} or tied for the greatest {stat}", func(s *scope, n noun, stat, again ir.Stat) ir.Cond {
		s.agree(stat == again && !n.plural && n.head == permanentHead)
		greatest := comparison{ir.Equal, ir.Measure{Fold: ir.Greatest, Stat: stat, Of: all(n.filter())}}
		return atLeast(ir.Count{Of: all(n.filter(), has(ir.Controller, among(s.actor())), greatest.of(stat))}, 1)
	})
	term.rule("another of your opponents", func(s *scope) objects {
		first := s.subject
		s.agree(s.follows("than") && first.head == playerHead && first.det == definite && !first.many && first.ref != you)
		return s.some(quantity{one, one}, false, noun{head: playerHead}.with(among(opponents), not(among(first.ref))))
	})
	fact.rule("there are {simple noun} exiled with {self}", func(s *scope, n noun, p phrase[objects]) ir.Cond {
		s.agree(n.plural)
		quietly(s, p)
		cards := s.every(false, drawnFrom(objects{noun: noun{zones: mtg.Exile}, det: definite, ref: s.linked(exiledLink)})(s, n))
		return atLeast(ir.Count{Of: s.mention(cards.as(s.refOf(cards))).ref}, 1)
	})
}

// Base power and toughness (CR 208.4b).
func init() {
	base := func(kind ir.StatKind, n int) ir.Filter { return comparison{ir.Equal, num(n)}.of(ir.Stat{Kind: kind}) }
	ofPermanent := func(f ir.Filter) qualifier {
		return func(s *scope, n noun) noun {
			s.agree(n.head == permanentHead && n.controller != nil)
			return n.with(f)
		}
	}
	qualifierPhrase.rule("with base power {number}", func(n int) qualifier { return ofPermanent(base(ir.BasePower, n)) })
	qualifierPhrase.rule("with base power and toughness {number}/{number}", func(power, toughness int) qualifier {
		return ofPermanent(and(base(ir.BasePower, power), base(ir.BaseToughness, toughness)))
	})
	feature.rule("power greater than its base power", func(s *scope) ir.Filter { return s.exceeding(ir.Power, ir.BasePower) })
}

// The players of an attack.
func init() {
	state.rule("(is|are|'re) the defending player", func(s *scope) ir.Cond { // CR 508.5
		s.need(s.attacker != nil, "no creature is said to attack")
		return fits(s.actor(), among(related(ir.Defender, s.attacker)))
	})
	term.rule("that attacking player", func(s *scope) objects {
		s.agree(s.saidBefore("player", "attacks"))
		return s.antecedent("that player", func(m *mention) int { return fitIf(m.head == playerHead && m.party && !m.secondary) })
	})
}
