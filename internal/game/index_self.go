package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// bySource splits a long list of active effects into those that can only be about their own source, and the rest.
// Both are places in the list.
type bySource struct {
	own     map[ID][]ID // nil until it is needed
	general []ID
	all     []ID
}

// concerning lists, in order, the places of the active effects of a class that might be about o, which may be nil.
func (g *Game) concerning(c class, o *Object) []ID {
	if n := len(g.actives[c]); n <= long {
		return identity[:n]
	}
	return g.concerningAmongMany(c, o)
}

func (g *Game) concerningAmongMany(c class, o *Object) []ID {
	if g.bySource == nil {
		g.bySource = new([indexedClasses]bySource)
	}
	split := &g.bySource[c]
	if split.own == nil {
		split.own = map[ID][]ID{}
		for i := range g.actives[c] {
			if a := &g.actives[c][i]; a.aboutSelf && a.saved == nil {
				split.own[a.self] = append(split.own[a.self], ID(i))
			} else {
				split.general = append(split.general, ID(i))
			}
			split.all = append(split.all, ID(i))
		}
	}
	own := split.own[idOf(o)]
	switch {
	case o != nil && o.zone == mtg.Stack, g.cfg.NoCaches: // a permanent counts the spell that it was as itself
		return split.all
	case len(own) == 0:
		return split.general
	}
	places := g.ids.join(split.general, own...)
	slices.Sort(places)
	return places
}
