package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What is found by comparing: the difference, the greatest number, the top card.

const differVerb = "differ"

// differing keeps the gap between the two sides of a condition, if later words ask for it.
func (s *scope) differing(c ir.Cond) ir.Cond {
	test, _ := c.(ir.Compare)
	if test.Op != ir.Less && test.Op != ir.Greater || !hasWords(s.at.passage.tokens[s.at.end:], "the", "difference") {
		return c
	}
	if test.Op == ir.Less {
		test.A, test.B = test.B, test.A
	}
	gap := ir.Calc{Op: ir.Minus, A: test.A, B: test.B}
	s.deeds = append(s.deeds, deed{origin: origin{step: len(s.steps), guard: s.guard}, verb: differVerb, quantity: gap, known: true})
	return c
}

func init() {
	amount.rule("the difference", func(s *scope) ir.Amount {
		i := slices.IndexFunc(s.deeds, func(d deed) bool { return d.verb == differVerb })
		s.need(i >= 0 && i == len(s.deeds)-1 && s.deeds[i].step >= len(s.steps)-1, "no two numbers have just been compared")
		return s.deeds[i].quantity
	})
	amount.rule("the greatest number of cards a player {did} this way", func(s *scope, verb string) ir.Amount {
		s.onlyDeed(verb)
		share, several := s.deedOf(shareOf + verb)
		s.need(several && verb == "discard", "the players did not each do it to cards of their own")
		return ir.Variety{Aspect: ir.Owners, Of: bound(share.slot), Commonest: true}
	})
	amount.rule("the greatest number of {noun} that have a {aspect} in common", func(s *scope, n noun, a ir.Aspect) ir.Amount {
		return ir.Variety{Aspect: a, Of: s.counted(false, n), Commonest: true}
	})
	amount.rule("the greatest number of {noun}", func(s *scope, n noun) ir.Amount {
		s.agree(n.plural && n.zones == mtg.Battlefield && (s.says("a", "opponent", "controls") || s.says("a", "player", "controls")) && n.byOpponent)
		n.oneController = false
		return ir.Variety{Aspect: ir.Controllers, Of: s.counted(false, n), Commonest: true}
	})

	for end, fold := range []ir.Fold{ir.Least, ir.Greatest} {
		term.rule("the "+[]string{"top", "bottom"}[end]+" {simple noun} of {whose} graveyard", func(s *scope, n noun, p objects) objects {
			s.agree(n.head == cardHead && !n.plural)
			s.need(p.det == definite && !p.many, "it is not one graveyard")
			n = located(place{zones: mtg.Graveyard, whose: &p})(s, n)
			position := ir.Stat{Kind: ir.Position}
			extreme := ir.Measure{Fold: fold, Stat: position, Of: all(n.filter())}
			return s.some(quantity{one, one}, false, n.with(comparison{ir.Equal, extreme}.of(position))) // a choice of one
		})
	}
}

func init() {
	amount.rule("the highest life total among {anyone}", func(s *scope, p objects) ir.Amount {
		s.agree(p.head == playerHead && p.many && p.det != indefinite)
		return ir.Measure{Fold: ir.Greatest, Stat: ir.Stat{Kind: ir.Life}, Of: s.refOf(p)}
	})
}
