package game

import (
	"cmp"
	"slices"
)

// applyLayer applies the effects of one layer: characteristic-defining abilities first, then by timestamp, but none
// before one that it depends on (CR 613.3, 613.8b).
func (g *Game) applyLayer(l layer) {
	start := len(g.found)
	listed, written := len(g.layering), g.queue(start, 0, l)
	if l == layerBoost && len(g.found)-start > few && g.boostsCommute(g.found[start:], written) {
		g.applyBoosts(g.keepFound(start))
		return
	}
	for next := start; next < len(g.found); {
		if e := &g.layering[g.found[next]]; e.edits == nil && (e.needs()&written != 0 || g.cfg.NoCaches) {
			g.promoteIndependent(next, l)
		}
		g.applyInLayer(int(g.found[next]), l)
		if next++; len(g.layering) > listed { // granted abilities have added effects
			written |= g.queue(next, listed, l)
			listed = len(g.layering)
		}
	}
	g.found = g.found[:start]
}

// queue adds the layer's effects, from the one at index first on, to those in g.found from start on, and sorts them all.
// It returns what the new ones write.
func (g *Game) queue(start, first int, l layer) (written reads) {
	queued := len(g.found)
	for i := first; i < len(g.layering); i++ {
		if e := &g.layering[i]; e.pending&l.bit() != 0 {
			g.found, written = append(g.found, ID(i)), written|e.writes(l)
		}
	}
	if len(g.found) > max(queued, start+1) {
		slices.SortFunc(g.found[start:], func(i, j ID) int {
			switch a, b := &g.layering[i], &g.layering[j]; {
			case a.defining == b.defining:
				return cmp.Or(int(a.stamp-b.stamp), int(i-j))
			case a.defining:
				return -1
			}
			return 1
		})
	}
	return written
}

// promoteIndependent moves the first effect that waits for no other, if there is one, to the head of the queue.
func (g *Game) promoteIndependent(head int, l layer) {
	for at := head; at < len(g.found); at++ {
		if i := g.found[at]; !g.waits(int(i), l) {
			copy(g.found[head+1:], g.found[head:at])
			g.found[head] = i
			return
		}
	}
}

func (g *Game) applyInLayer(i int, l layer) {
	e := &g.layering[i]
	e.pending &^= l.bit()
	if !e.begun {
		if e.affected = g.affectedBy(e); len(e.affected) == 0 {
			e.pending = 0
			return
		}
		e.begun = true
	}
	g.applyEffect(*e, l, true)
}
