package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (l *linker) mark(m ir.Mark) effect {
	need(m.Name != "", "a designation with no name")
	what, value := l.selection(m.What, m), l.amount(m.Value)
	if m.Name == ir.Suspected {
		l.uses.reads |= readSuspects
		l.uses.forbids |= evBlocks.bit()
	}
	// Only a permanent can be any of these.
	bearer := holdsCounters
	if m.Name == ir.Suspected || m.Name == ir.Flipped || m.Name == ir.Harnessed {
		bearer = (*Object).onBattlefield
	}
	var key any = designation(m.Name)
	takes := func(g *Game, f *frame, o *Object) bool {
		return bearer(o) && (!g.mayApply(forbids, evMarks, o) || value(g, f) == 0 ||
			!g.forbidden(&event{kind: evMarks, name: m.Name, player: o.controller, object: o, amount: 1}))
	}
	return effect{
		do: func(g *Game, f *frame) {
			ids, full := g.choose(&what, f, func(o *Object) bool { return takes(g, f, o) })
			b, n := g.newBatch(), value(g, f)
			for _, id := range ids {
				o := g.Object(id)
				by := o.controller
				if m.Name == ir.Suspected {
					by = f.you
				}
				g.setDesignation(b, by, o, m.Name, n)
			}
			g.changed(readBoard)
			g.commit(b)
			g.didToObjects(f, b, full)
		},
		can: func(g *Game, f *frame) bool {
			return m.Name != ir.Suspected || g.enough(&what, f, func(o *Object) bool { return takes(g, f, o) && o.note(key).n != value(g, f) })
		},
	}
}

// setDesignation changes a designation, and adds what is to be announced to the batch. The caller refreshes.
func (g *Game) setDesignation(b *batch, by Seat, o *Object, name string, n int) {
	var key any = designation(name)
	if o.note(key).n == n {
		return
	}
	if o.setNote(note{key: key, n: n}); g.logging() {
		g.logDesignation(o, name, n)
	}
	door := slices.Contains(doorMarks, name)
	if n > 0 || !door {
		b.add(event{kind: evMarks, name: name, player: by, object: o, amount: n})
	}
	switch {
	case name == ir.Suspected:
		o.setNote(note{key: suspectedSince{}, n: int(g.tick())})
		g.dirty |= readEffects
	case o.now.copiableValues().variants != nil:
		if door && len(o.doors(false)) == 0 { // CR 709.5i
			b.add(event{kind: evMarks, name: ir.FullyUnlocked, player: by, object: o, amount: 1})
		}
		o.now = o.unmodified()
		g.resource(o)
	}
}

// goaded is 1 for a permanent that is goaded, and otherwise 0 (CR 701.15b).
func (g *Game) goaded(o *Object) (n int) {
	g.eachApplying(requires, &event{kind: evAttacks, player: o.controller, object: o}, o, func(a *active, _ *frame) bool {
		if a.name == ir.Goaded {
			n = 1
		}
		return true
	})
	return n
}

// suspectedSince is the key of the note that holds the timestamp of what being suspected does.
type suspectedSince struct{}

var (
	suspected any         = designation(ir.Suspected)
	suspicion *continuous // CR 701.60c
)

func init() {
	suspicion = builtIn(func(l *linker) *continuous {
		return l.continuous(ir.Modify{What: ir.Self{}, Changes: []ir.Change{ir.AddAbilities{Abilities: []ir.Ability{
			ir.Keyword{Text: "Menace", Name: "menace"},
			ir.Static{
				Text: "This creature can't block.", Zones: mtg.Battlefield,
				Effects: []ir.Continuous{ir.Forbid{Event: ir.Event{Kind: ir.Blocks, Object: amongSelf}}},
			},
		}}}})
	})
}

func (g *Game) gatherSuspicion(o *Object) {
	if o.note(suspected).n > 0 {
		g.layering = append(g.layering, layering{
			continuous: suspicion, edits: []edit{{change: suspicion.changes[0]}}, affected: only(o.id),
			stamp: int32(o.note(suspectedSince{}).n), begun: true, pending: suspicion.layers,
		})
	}
}
