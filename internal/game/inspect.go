package game

import (
	"iter"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Version changes whenever an object or a player does.
func (g *Game) Version() uint32 { return g.version }

// PhasedOut lists the permanents that are phased out. The caller must not change or keep the slice.
func (g *Game) PhasedOut() []ID { return g.phased }

// Designations yields the name and value of each designation of an object or player. One with no number has the value 1.
func (g *Game) Designations(id ID) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if g.monarch != NoSeat && g.monarch.ID() == id && !yield(string(ir.Monarch), 1) {
			return
		}
		for _, n := range g.Object(id).notes() {
			if name, ok := n.key.(designation); ok && n.n != 0 && !yield(string(name), n.n) {
				return
			}
		}
	}
}

// Gone says whether the object has left its zone, and is only last known information.
func (o *Object) Gone() bool { return o.is(gone) }

// IsCopy says whether the object is a copy of a spell, ability or card.
func (o *Object) IsCopy() bool { return o.is(isCopy) }

// IsCommander says whether the card is a commander.
func (o *Object) IsCommander() bool { return o.is(isCommander) }

// Printed is the characteristics of the card or token's face before any effect, even if it is face down. It is nil for a
// player or an ability. The caller must not change them.
func (o *Object) Printed() *Traits {
	switch {
	case o.def == nil:
		return nil
	case o.zone&(mtg.Battlefield|mtg.Stack) != 0:
		return o.def.faces[o.face]
	}
	return o.def.whole
}

// Line is one ability as a player reads it.
type Line struct {
	Text    string
	Keyword string // its lower-case name, if it is a keyword
	Granted bool   // by an effect
}

// Lines yields the abilities, leaving out those that a keyword stands for.
func (t *Traits) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, h := range t.abilities {
			if h.text == "" || len(h.keywords) > 1 || len(h.keywords) == 1 && h.kind != keywordAbility {
				continue
			}
			granted := !slices.Contains(t.copiableValues().abilities, h)
			if !yield(Line{Text: h.text, Keyword: h.keyword(), Granted: granted}) {
				return
			}
		}
	}
}
