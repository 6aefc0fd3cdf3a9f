package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// A player's party (CR 700.8).

const fullParty = 4

func init() {
	size := ir.Stat{Kind: ir.PartySize}
	tally.rule("creature(s) in {whose} party", func(s *scope, p objects) ir.Amount { return s.playerStat(p, size) })
	state.rule("<have> a full party", func(s *scope) ir.Cond { return fits(s.actor(), hasAtLeast(size, fullParty)) })
}
