package game

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// craftedFrom is the key of the note that holds the exiled cards used to craft a permanent (CR 702.167c).
type craftedFrom struct{}

func (l *linker) craft(m ir.Craft) effect {
	materials := l.ref(m.Materials)
	return effect{can: always, do: func(g *Game, f *frame) {
		var cards []ID
		for _, id := range materials(g, f) {
			if o := g.find(f, id); o != nil && o.zone == mtg.Exile && !o.is(isToken) {
				cards = g.concat(cards, only(o.id))
			}
		}
		if card := g.find(f, f.self); card != nil {
			card.setNote(note{key: craftedFrom{}, ids: cards})
		}
	}}
}

func (g *Game) materials(o *Object) []ID {
	return g.where(o.note(craftedFrom{}).ids, (*Object).present)
}

// keepExiledCards passes on to a permanent the cards that were exiled to pay for it: by craft, or as it was cast (CR 607.2q).
func keepExiledCards(was, permanent *Object) {
	for _, n := range was.notes() {
		_, linked := n.key.(*linkKey)
		if n.key == (craftedFrom{}) && was.zone == mtg.Exile || linked && was.zone == mtg.Stack && len(n.ids) > 0 {
			permanent.setNote(n)
		}
	}
}
