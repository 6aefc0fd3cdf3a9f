package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The ties between two objects that haunt and soulbond make. Each is a note, with one of these as its key.
type (
	haunting   struct{}
	soulbonded struct{} // its n is the player who controlled both
)

// Haunts is the creature that a card in exile haunts (CR 702.55b), or 0.
func (g *Game) Haunts(o *Object) ID { return g.tiedTo(o, haunting{}) }

// PairedWith is the creature that a creature is paired with (CR 702.95b), or 0.
func (g *Game) PairedWith(o *Object) ID { return g.tiedTo(o, soulbonded{}) }

func (g *Game) tiedTo(o *Object, key any) ID {
	if ids := o.note(key).ids; len(ids) > 0 && (o.is(gone) || !g.Object(ids[0]).is(gone)) {
		return ids[0]
	}
	return 0
}

// tie links the relations that a Bond makes; for others it returns nil.
func (l *linker) tie(r ir.Relation) func(*Game, *Object) []ID {
	switch r {
	case ir.Haunted:
		l.read(readBoard)
		return func(g *Game, o *Object) []ID { return onlyIfAny(g.Haunts(o)) }
	case ir.PairedWith:
		l.read(readBoard)
		return func(g *Game, o *Object) []ID { return onlyIfAny(g.PairedWith(o)) }
	}
	return nil
}

func (l *linker) bond(m ir.Bond) effect {
	need(m.As == ir.Haunted || m.As == ir.PairedWith, "this tie between objects")
	first, second := l.selection(m.What, m), l.selection(m.To, m)
	fit := func(*frame) func(*Object) bool { return anything }
	if m.As == ir.PairedWith { // CR 702.95c-d
		l.uses.pairs = true
		fit = func(f *frame) func(*Object) bool {
			return func(o *Object) bool { return pairable(o, f.you) && o.note(soulbonded{}).ids == nil }
		}
	}
	return effect{
		can: func(g *Game, f *frame) bool { return g.enough(&first, f, fit(f)) && g.enough(&second, f, fit(f)) },
		do: func(g *Game, f *frame) {
			what, _ := g.choose(&first, f, fit(f))
			to, _ := g.choose(&second, f, fit(f))
			if len(what) != 1 || len(to) != 1 {
				g.did(f, nil, 0, false)
				return
			}
			a, b := g.Object(what[0]), g.Object(to[0])
			if m.As == ir.PairedWith {
				g.pair(a, b)
			} else if a.zone == mtg.Exile {
				if a.setNote(note{key: haunting{}, ids: only(b.id)}); g.logging() {
					g.logf("702.55b", "%v haunts %v", a, b)
				}
				g.changed(readBoard)
			}
		},
	}
}

func pairable(o *Object, s Seat) bool {
	return o.onBattlefield() && o.isType(mtg.Creature) && o.controller == s
}

func (g *Game) pair(a, b *Object) {
	a.setNote(note{key: soulbonded{}, ids: only(b.id), n: int(a.controller)})
	b.setNote(note{key: soulbonded{}, ids: only(a.id), n: int(a.controller)})
	if g.logging() {
		g.logf("702.95b", "%v is paired with %v", a, b)
	}
	g.changed(readBoard)
}

// unpairLapsed ends the pairs that can no longer be (CR 702.95e), and says whether there were any.
func (g *Game) unpairLapsed() (ended bool) {
	for _, id := range g.battlefield() {
		o := g.Object(id)
		n := o.note(soulbonded{})
		if n.ids == nil {
			continue
		}
		if other := g.Object(n.ids[0]); !pairable(o, Seat(n.n)) || !pairable(other, Seat(n.n)) {
			if o.setNote(note{key: soulbonded{}}); !other.is(gone) {
				other.setNote(note{key: soulbonded{}})
			}
			g.dirty, ended = g.dirty|readBoard, true
		}
	}
	for _, id := range g.phased { // CR 702.26f
		if o := g.Object(id); o.note(soulbonded{}).ids != nil {
			o.setNote(note{key: soulbonded{}})
		}
	}
	return ended
}
