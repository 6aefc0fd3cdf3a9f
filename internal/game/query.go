package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// query is a filter together with the places where what fits it can be.
type query struct {
	domain
	test test

	// The same test in two parts, so that a search through a zone makes few calls.
	masks masks
	rest  test // nil if the masks are all
}

// domain is where to look.
type domain struct {
	zones   mtg.Zones
	players bool
	lists   []ref
	prefer  mtg.Zones // for the members of lists: see lookIn
	yours   bool      // only your own library, hand and graveyard
}

func (l *linker) query(filter ir.Filter) *query {
	d, ok := l.domain(filter)
	need(ok, "a search that does not say where to look")
	if d.zones&mtg.Stack != 0 {
		l.read(readCards | readStack)
	}
	m, rest := l.splitFilter(filter)
	q := &query{domain: d, test: allOf(m, rest), masks: m}
	if len(rest) > 0 {
		q.rest = allOf(masks{}, rest)
	}
	return q
}

func (l *linker) domain(filter ir.Filter) (domain, bool) {
	switch p := filter.(type) {
	case ir.In:
		return domain{zones: p.Zones}, true
	case ir.Among:
		return domain{lists: []ref{l.ref(p.Ref)}}, true
	case ir.Is:
		if slices.Contains([]ir.Quality{ir.IsSpell, ir.IsActivated, ir.IsTriggered}, p.Quality) {
			return domain{zones: mtg.Stack}, true
		}
		return domain{players: true}, p.Quality == ir.IsPlayer || p.Quality == ir.IsActive || p.Quality == ir.IsMonarch
	case ir.Or:
		var union domain
		for _, part := range p.Of {
			d, ok := l.domain(part)
			if !ok {
				return d, false
			}
			union.zones, union.prefer = union.zones|d.zones, union.prefer|d.prefer
			union.players, union.lists = union.players || d.players, append(union.lists, d.lists...)
		}
		return union, true
	case ir.And:
		return l.narrowest(conjuncts(p))
	}
	return domain{}, false
}

// narrowest picks, among the domains of a conjunction's parts, a list if there is one.
func (l *linker) narrowest(parts []ir.Filter) (best domain, found bool) {
	zones, yours := zonesAsked(ir.And{Of: parts}), false
	for _, part := range parts {
		if has, ok := part.(ir.Has); ok && has.Relation == ir.Owner && isRef[ir.You](has.Filter) {
			yours = true
		}
		if d, ok := l.domain(part); ok && (!found || len(best.lists) == 0 && d.zones == 0 && !d.players) {
			best, found = d, true
		}
	}
	best.prefer |= zones
	best.yours = best.yours || yours
	return best, found
}

// zonesOf is the zones that a filter asks for, or 0.
func zonesOf(filter ir.Filter) mtg.Zones {
	for _, part := range conjuncts(filter) {
		if in, ok := part.(ir.In); ok {
			return in.Zones
		}
	}
	return 0
}

// zonesAsked is where to put a filter to something that has moved: see lookIn.
func zonesAsked(filter ir.Filter) mtg.Zones {
	if zones := zonesOf(filter); zones != 0 || !isSortOfCard(filter) {
		return zones
	}
	return mtg.Anywhere &^ (mtg.Battlefield | mtg.Stack)
}

// isSortOfCard says whether a filter is like "creature card", which is about the card and not the permanent that it is
// or was.
func isSortOfCard(filter ir.Filter) bool {
	switch p := filter.(type) {
	case ir.Not:
		return isSortOfCard(p.Of)
	case ir.Or:
		return !slices.ContainsFunc(p.Of, func(option ir.Filter) bool { return !isSortOfCard(option) })
	}
	card, sort := false, false
	for _, part := range conjuncts(filter) {
		switch p := part.(type) {
		case ir.Is:
			card = card || p.Quality == ir.IsCard
		case ir.HasType, ir.HasSubtype, ir.HasColor, ir.Or:
			sort = true
		}
	}
	return card && sort
}

// scan calls yield with each object or player that fits, until it returns false. The zones must not change meanwhile.
func (g *Game) scan(q *query, f *frame, yield func(*Object) bool) {
	if len(q.lists) > 0 && !g.scanLists(q, f, yield) {
		return
	}
	if q.players {
		for s := range g.inTurnOrder {
			if o := g.player(s); q.test(g, f, o) && !yield(o) {
				return
			}
		}
	}
	for zones := q.zones; zones != 0; zones &= zones - 1 {
		z := zones & -zones
		first, last := Seat(0), Seat(len(g.players)-1)
		switch {
		case z >= mtg.Exile:
			last = 0
		case q.yours:
			first, last = f.you, f.you
		}
		for s := first; s <= last; s++ {
			for _, id := range *g.zone(z, s) {
				if o := g.Object(id); q.masks.pass(o, f.you) && (q.rest == nil || q.rest(g, f, o)) && !yield(o) {
					return
				}
			}
		}
	}
}

// scanLists scans the members of the domain's lists, but for those that its zones and players cover.
func (g *Game) scanLists(q *query, f *frame, yield func(*Object) bool) bool {
	var earlier []ID
	for _, list := range q.lists {
		ids := list(g, f)
		for _, id := range ids {
			o := g.lookIn(f, id, q.prefer)
			covered := o.present() && (o.zone&q.zones != 0 || q.players && o.is(isPlayer))
			left := o.is(phasedOut) || o.flags&(isPlayer|gone) == isPlayer|gone
			if !covered && !left && !slices.Contains(earlier, id) && q.test(g, f, o) && !yield(o) {
				return false
			}
		}
		earlier = g.concat(earlier, ids)
	}
	return true
}

func (g *Game) all(q *query, f *frame) []ID {
	start := len(g.found)
	g.scan(q, f, func(o *Object) bool {
		g.found = append(g.found, o.id)
		return true
	})
	return g.keepFound(start)
}

// where is the members of a list that pass.
func (g *Game) where(ids []ID, pass func(*Object) bool) []ID {
	start := len(g.found)
	for _, id := range ids {
		if pass(g.Object(id)) {
			g.found = append(g.found, id)
		}
	}
	return g.keepFound(start)
}
