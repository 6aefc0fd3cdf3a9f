package oracle

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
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
			if slices.ContainsFunc(n.Targets, func(t ir.Target) bool { return !readsSlot(n, t.Slot) }) {
				err = errors.New("nothing is done with a target")
			}
			if choosesInVain(n.Do) {
				err = errors.New("nothing is done with what is chosen")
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

func readsSlot(root any, slot ir.Slot) bool {
	return reads(root, func(read ir.Slot) bool { return read == slot })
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
