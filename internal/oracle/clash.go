package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Clashing (CR 701.30).

const winClash = "win a clash"

func init() {
	act.rule("<clash> with a opponent", func(s *scope) ir.Effect {
		choice, opponent := s.anOpponent()
		return seq(choice, s.clash(opponent.ref))
	})
	act.rule("<clash> with defending player", func(s *scope) ir.Effect { return s.clash(related(ir.Defender, s.attacking())) })
	happening.rule("(<win> a clash|<clash> and win)", happens(performed(winClash), ir.PartyPlayer))
	deedDone.rule("you win", func(s *scope) ir.Cond {
		d := s.onlyDeed("clash")
		s.leansOn = nil // a clash that did not happen was not won
		return ir.Done{Slot: d.slot}
	})
}

// clash is done if you win, which you do with the only card or the one of greater mana value (CR 701.30d).
func (s *scope) clash(opponent ir.Ref) ir.Effect {
	s.imperative()
	top := func(of ir.Ref) ir.Ref { return ir.Top{Count: one, Of: of} }
	value := func(of ir.Ref) ir.Amount {
		return plus(ir.Count{Of: top(of)}, measure(ir.Stat{Kind: ir.ManaValue}, top(of)))
	}
	players, actor := union(you, opponent), ir.Actor{}
	beats := func(a, b ir.Ref) ir.Effect {
		return ir.If{Cond: ir.Compare{A: value(a), Op: ir.Greater, B: value(b)}, Then: ir.Seq{}}
	}
	lost, won := ir.Bind{Slot: s.newSlot(), Do: beats(opponent, you)}, s.did("clash", beats(you, opponent))
	wins := func(who ir.Ref, b ir.Bind) ir.Effect {
		return ir.If{Cond: ir.Done{Slot: b.Slot}, Then: ir.Action{Name: winClash, By: who, Slot: s.newSlot(), Do: ir.Seq{}}}
	}
	bottom := ir.Move{
		By: actor, Verb: ir.Put, What: ir.Pick{By: actor, From: top(actor), Min: zero, Max: one},
		To: ir.Destination{Zone: mtg.Library, Position: -1},
	}
	return seq(ir.Show{What: top(players)}, won, lost, ir.Action{Name: "clash", By: players, Slot: s.newSlot(), Do: bottom},
		wins(you, won), wins(opponent, lost))
}
