package oracle

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// No card asks for a choice that has no consequence. A reading that does has taken some word for the wrong thing.

// coherent says why a face's finished abilities cannot be what its text means, or is nil.
func coherent(abilities []ir.Ability) (err error) {
	mentionsExiled := refersTo(abilities, ir.Linked{Link: exiledLink})
	ir.Walk(abilities, func(n any) bool {
		switch n := n.(type) {
		case ir.Keyword:
			return false
		case ir.Mode:
			if slices.ContainsFunc(n.Targets, func(t ir.Target) bool { return !readsSlot(n, t.Slot) && (t.By == nil || !contains[ir.Where](t)) }) {
				err = errors.New("nothing is done with a target")
			}
			if contains[ir.X](n.Targets) && choosesX(n.Do) {
				err = errors.New("a target depends on an X that is chosen only as the ability resolves")
			}
			if choosesInVain(n.Do) {
				err = errors.New("nothing is done with what is chosen")
			}
		case ir.Triggered:
			if elsewhere(n.If, n.Zones) || slices.ContainsFunc(n.Triggers, func(t ir.Trigger) bool { return elsewhere(t.Event.While, n.Zones) }) {
				err = errors.New("the ability would not work where its condition holds")
			}
			if slices.ContainsFunc(n.Triggers, func(t ir.Trigger) bool {
				return t.Event.From == mtg.Graveyard && t.Event.To == 0 && t.Event.Kind == ir.Moves && readsSlot(n.Body, t.Event.Bind.Object)
			}) {
				err = errors.New("cards that leave a graveyard are not remembered as they were there")
			}
		case ir.Modify:
			if givesBattlesLoyalty(n) {
				err = errors.New("a battle has no loyalty counters to pay for a loyalty ability")
			}
		case ir.May:
			for i, step := range stepsOf(n.Do) {
				if a, _ := unbind(step).(ir.Action); i > 0 && a.Name == "collect evidence" {
					err = errors.New("whether enough evidence would be left cannot be known beforehand")
				}
			}
		case ir.Bind:
			if readsSlot(n.Do, n.Slot) {
				err = errors.New("an action depends on its own outcome")
			}
		case ir.ExtraCost:
			if mentionsExiled && slices.ContainsFunc(stepsOf(n.Cost), func(e ir.Effect) bool { return fills(e, exiledLink) }) {
				err = errors.New("a card that is exiled as a cost would not count among the exiled cards")
			}
		}
		return true
	})
	return err
}

// givesBattlesLoyalty reports whether an effect grants a loyalty ability to things that it describes as battles.
func givesBattlesLoyalty(m ir.Modify) bool {
	var battles, loyalty bool
	ir.Walk(m.What, func(n any) bool {
		t, _ := n.(ir.HasType)
		battles = battles || t.Types == mtg.Battle
		return true
	})
	ir.Walk(m.Changes, func(n any) bool {
		a, _ := n.(ir.Activated)
		loyalty = loyalty || a.Loyalty
		return true
	})
	return battles && loyalty
}

// elsewhere reports whether a condition puts the source in exile, which is not among the zones.
func elsewhere(c ir.Cond, zones mtg.Zones) bool {
	if all, ok := c.(ir.Both); ok {
		return slices.ContainsFunc(all.Of, func(c ir.Cond) bool { return elsewhere(c, zones) })
	}
	f, _ := c.(ir.Fits)
	return f.Ref == self && sameFilter(f.Filter, in(mtg.Exile)) && zones&mtg.Exile == 0
}

func readsSlot(root any, slot ir.Slot) bool {
	return reads(root, func(read ir.Slot) bool { return read == slot })
}

// choosesX reports whether an effect sets X.
func choosesX(e ir.Effect) (found bool) {
	inspect(e, func(n any) {
		c, ok := n.(ir.ChooseX)
		found = found || ok && c.Slot == 0
	})
	return found
}

// choosesInVain reports whether an effect makes a choice and does not store it.
func choosesInVain(e ir.Effect) bool {
	switch e := e.(type) {
	case ir.Choose:
		return true
	case ir.Seq:
		return slices.ContainsFunc(e.Steps, choosesInVain)
	case ir.If:
		return choosesInVain(e.Then) || choosesInVain(e.Else)
	case ir.May:
		return choosesInVain(e.Do) || choosesInVain(e.Else)
	case ir.ForEach:
		return choosesInVain(e.Do)
	}
	return false
}
