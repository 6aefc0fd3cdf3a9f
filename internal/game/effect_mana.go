package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

// manaEffect links the effects on mana; for others it returns the zero effect.
func (l *linker) manaEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.AddMana:
		return l.addMana(m)
	case ir.PayMana:
		return l.payMana(m)
	case ir.Craft:
		return l.craft(m)
	case ir.Recipient:
		return l.recipient(m)
	}
	return effect{}
}
