package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Routine says whether an action is to pass, or a mana ability that is of use only for its mana and that automatic payment
// uses when it is needed. A player with only such actions has nothing to do.
func (g *Game) Routine(a *Action) bool {
	if a.Kind != ActivateMana {
		return a.Kind == Pass
	}
	if a.ability.byHand {
		return false
	}
	m, ok := a.ability.meaning.(ir.Activated)
	if !ok || a.ability.plainMana != 0 {
		return true
	}
	leaves, sacrifices := false, false
	ir.Walk(m, func(node any) bool {
		if move, ok := node.(ir.Move); ok {
			_, self := move.What.(ir.Self)
			leaves, sacrifices = leaves || self, sacrifices || !self && move.Verb == ir.Sacrifice
		}
		return true
	})
	if leaves && slices.ContainsFunc(g.Object(a.Object).Traits().abilities, triggersOnLeaving) {
		return false
	}
	return !sacrifices && onlyForMana(m.Body.Modes[0].Do)
}

// onlyForMana says whether all that an effect does besides adding mana is to hurt its controller or use up its source.
func onlyForMana(m ir.Effect) bool {
	all := func(list ...ir.Effect) bool {
		return !slices.ContainsFunc(list, func(m ir.Effect) bool { return !onlyForMana(m) })
	}
	switch m := m.(type) {
	case nil, ir.AddMana, ir.ChooseValue:
		return true
	case ir.Bind:
		return all(m.Do)
	case ir.Seq:
		return all(m.Steps...)
	case ir.If:
		return all(m.Then, m.Else)
	case ir.OneOf:
		return all(m.Options...)
	case ir.Deal:
		return !slices.ContainsFunc(m.Hits, func(h ir.Hit) bool { return h.To != ir.Ref(ir.You{}) })
	case ir.ChangeLife:
		return m.How == ir.Lose && m.By == ir.Ref(ir.You{})
	case ir.Move:
		return m.Verb == ir.Sacrifice && m.What == ir.Ref(ir.Self{})
	}
	return false
}

// triggersOnLeaving says whether a permanent's leaving the battlefield might trigger the ability.
func triggersOnLeaving(h held) bool {
	m, _ := h.meaning.(ir.Triggered)
	return slices.ContainsFunc(m.Triggers, func(t ir.Trigger) bool {
		e := t.Event
		return e.Kind == ir.Moves && (e.From&mtg.Battlefield != 0 || e.From == 0 && e.To&mtg.Battlefield == 0)
	})
}
