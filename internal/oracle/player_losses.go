package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// What players give up: life that any of them may pay, and their counters.

func init() {
	// Each player is asked in turn, whatever those before have answered.
	clause.rule("any player may {act}", func(s *scope, p phrase[ir.Effect]) ir.Effect {
		everyone := s.every(false, noun{head: playerHead})
		s.offering = true
		may := s.offer(everyone, infinitive, p)
		s.offered, s.offering = true, false
		life, _ := unbind(may.Do).(ir.ChangeLife)
		s.need(life.How == ir.Pay, "what one player does could change what the next can")
		b := s.did("may", may)
		s.lastDeed().optional = true
		return b
	}).reluctantly()
	act.rule("<lose> all {counters}", func(s *scope, stat ir.Stat) ir.Effect {
		return s.did("remove", ir.RemoveCounters{By: s.actor(), From: s.agent(), Counter: stat.Counter})
	})
}
