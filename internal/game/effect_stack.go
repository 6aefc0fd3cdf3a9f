package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

// stackEffect links the effects on spells and abilities; for others it returns the zero effect.
func (l *linker) stackEffect(m ir.Effect) effect {
	switch m := m.(type) {
	case ir.Play:
		return l.play(m)
	case ir.Retarget:
		return l.retarget(m)
	case ir.Prepare:
		return l.prepare(m)
	case ir.Copy:
		return l.copySpell(m)
	}
	return effect{}
}
