package game

import (
	"math"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// selection is a linked ir.Ref that an effect acts on, and so may involve a choice.
type selection struct {
	list  ref         // what is acted on, or chosen from
	parts []selection // instead, for a Union
	from  *query      // what list looks for, if a pick is from all that fit

	// Of "each creature card exiled this way": what the ability knows already, and what is asked of it besides.
	known     ref
	knownFits test

	pick     bool
	by       ref // nil for a random pick
	min, max amount
	group    *group

	needs amount // how many there must be for a cost to be paid; nil if "all of them" will always do
	cause ir.Effect
}

// eligible says whether an action could be done to an object.
type eligible func(*Object) bool

func (l *linker) selection(r ir.Ref, cause ir.Effect) selection {
	s := selection{cause: cause}
	l.recall(&s, r)
	switch r := r.(type) {
	case ir.Pick:
		need(r.Random == (r.By == nil), "a choice with no chooser")
		s.pick, s.list, s.by, s.group = true, l.ref(r.From), l.optionalRef(r.By), l.group(r.Group)
		s.min, s.max = l.amount(r.Min), l.optionalAmount(r.Max)
		if all, ok := r.From.(ir.All); ok {
			s.from = l.query(all.Filter)
		}
		need(!r.Random || s.max != nil && s.group == nil, "this random choice")
	case ir.Union:
		for _, part := range r.Of {
			if inner := l.selection(part, cause); inner.parts != nil {
				s.parts = append(s.parts, inner.parts...)
			} else {
				s.parts = append(s.parts, inner)
			}
		}
	case ir.Top:
		s.list, s.needs = l.ref(r), l.amount(r.Count)
	case ir.All:
		s.list = l.ref(r)
	default:
		s.list, s.needs = l.ref(r), constant(1)
	}
	return s
}

// recall notes what a selection is drawn from, if the ability may follow that to several cards (CR 730.3c).
func (l *linker) recall(s *selection, r ir.Ref) {
	switch r := r.(type) {
	case ir.Pick:
		l.recall(s, r.From)
	case ir.Bound, ir.Self, ir.Related:
		s.known = l.ref(r)
	case ir.All:
		parts := conjuncts(r.Filter)
		if i := slices.IndexFunc(parts, isRef[ir.Bound]); i >= 0 {
			s.known = l.ref(parts[i].(ir.Among).Ref)
			s.knownFits = l.filter(ir.And{Of: slices.Delete(parts, i, i+1)})
		}
	}
}

// candidates is the members of the list that the action can reach and be done to.
func (g *Game) candidates(s *selection, f *frame, ok eligible) []ID {
	start := len(g.found)
	g.eachCandidate(s, f, ok, func(o *Object) bool {
		g.found = append(g.found, o.id)
		return true
	})
	return g.keepFound(start)
}

// eachCandidate calls yield with each candidate, until it returns false.
func (g *Game) eachCandidate(s *selection, f *frame, ok eligible, yield func(*Object) bool) {
	try := func(id ID) bool {
		o := g.find(f, id)
		return o == nil || g.outOfReach(f, o) || !ok(o) || yield(o)
	}
	if len(f.moved) > 0 && !g.eachOtherPart(s, f, try) {
		return
	}
	if s.from != nil {
		g.scan(s.from, f, func(o *Object) bool { return try(o.id) })
		return
	}
	for _, id := range s.list(g, f) {
		if !try(id) {
			return
		}
	}
}

func (g *Game) hasCandidates(s *selection, f *frame, ok eligible, n int) bool {
	if n > 0 {
		g.eachCandidate(s, f, ok, func(*Object) bool { n--; return n > 0 })
	}
	return n <= 0
}

func (g *Game) bounds(f *frame, least, most amount) (lo, hi int) {
	lo, hi = max(least(g, f), 0), math.MaxInt32
	if most != nil {
		hi = max(most(g, f), 0)
	}
	return lo, hi
}

// enough says whether the selection could be made in full.
func (g *Game) enough(s *selection, f *frame, ok eligible) bool {
	if s.parts != nil {
		return g.enoughApart(s.parts, f, ok, nil)
	}
	if !s.pick {
		return s.needs == nil || g.hasCandidates(s, f, ok, s.needs(g, f)*(f.repeats+1))
	}
	least, most := g.bounds(f, s.min, s.max)
	least, most = least*(f.repeats+1), most*(f.repeats+1)
	if s.group == nil {
		return least <= most && g.hasCandidates(s, f, ok, least-f.coming)
	}
	c := choosing{from: g.candidates(s, f, ok), least: least, most: most}
	g.constrain(&c, s.group, f)
	_, possible := c.example()
	return possible
}

// enoughApart says whether all the parts could be made in full, with nothing in two of them or among those taken.
func (g *Game) enoughApart(parts []selection, f *frame, ok eligible, taken []ID) bool {
	if len(parts) == 0 {
		return true
	}
	part := &parts[0]
	c := choosing{from: g.untaken(part, f, ok, taken)}
	if !part.pick {
		return (part.needs == nil || len(c.from) >= part.needs(g, f)*(f.repeats+1)) &&
			g.enoughApart(parts[1:], f, ok, g.concat(taken, c.from))
	}
	c.least, c.most = g.bounds(f, part.min, part.max)
	c.least, c.most = c.least*(f.repeats+1), c.most*(f.repeats+1)
	g.constrain(&c, part.group, f)
	pool := g.candidatesOfAll(parts[1:], f, ok)
	among := func(o *Object) bool { return slices.Contains(pool, o.id) }
	c.require(func(ids []ID) bool { return g.enoughApart(parts[1:], f, among, g.concat(taken, ids)) })
	for i := range parts[1:] { // a part that cannot be made at all would be found out only after every try
		if !g.enough(&parts[1+i], f, among) {
			return false
		}
	}
	_, possible := c.example()
	return possible
}

// mostApart is how many of the objects that some picks need can be found, with nothing in two of them or among those
// taken.
func (g *Game) mostApart(picks []selection, f *frame, ok eligible, taken []ID) int {
	choices := make([]choosing, len(picks))
	for i := range picks {
		choices[i].from = g.untaken(&picks[i], f, ok, taken)
		choices[i].least, _ = g.bounds(f, picks[i].min, picks[i].max)
	}
	most, _ := matchApart(choices, nil)
	return most
}

func (g *Game) untaken(s *selection, f *frame, ok eligible, taken []ID) []ID {
	return g.candidates(s, f, func(o *Object) bool { return ok(o) && !slices.Contains(taken, o.id) })
}

func (g *Game) candidatesOfAll(parts []selection, f *frame, ok eligible) (ids []ID) {
	for i := range parts {
		ids = g.union(ids, g.candidates(&parts[i], f, ok))
	}
	return ids
}

// choose makes the selection, as far as it can be made, and says whether that was in full.
func (g *Game) choose(s *selection, f *frame, ok eligible) (ids []ID, full bool) {
	if s.parts == nil {
		return g.chooseAmong(g.candidates(s, f, ok), s, f, nil)
	}
	pool := g.candidatesOfAll(s.parts, f, ok)
	among := func(o *Object) bool { return slices.Contains(pool, o.id) }
	possible := g.enoughApart(s.parts, f, among, nil)
	full = true
	for i := range s.parts {
		var leavesEnough func([]ID) bool
		if rest, taken := s.parts[i+1:], ids; possible && len(rest) > 0 {
			leavesEnough = func(chosen []ID) bool { return g.enoughApart(rest, f, among, g.concat(taken, chosen)) }
		} else if len(rest) > 0 && !slices.ContainsFunc(s.parts, func(p selection) bool { return !p.pick || p.group != nil }) {
			// What cannot be done in full is done as far as possible (CR 609.3).
			most := g.mostApart(s.parts[i:], f, among, taken)
			leavesEnough = func(chosen []ID) bool {
				return len(chosen)+g.mostApart(rest, f, among, g.concat(taken, chosen)) >= most
			}
		}
		more, whole := g.chooseAmong(g.untaken(&s.parts[i], f, among, ids), &s.parts[i], f, leavesEnough)
		ids, full = g.concat(ids, more), full && whole
	}
	return ids, full
}

// chooseAndUse makes a selection of things that are used one after another, as spells are cast (CR 608.2g). If using some
// makes others eligible, the selection goes on within its limits. use returns all that have been used so far.
func (g *Game) chooseAndUse(s *selection, f *frame, ok eligible, use func([]ID) []ID) {
	if s.parts != nil || s.pick && s.by == nil {
		ids, _ := g.choose(s, f, ok)
		use(ids)
		return
	}
	offered := g.candidates(s, f, ok)
	tried, _ := g.chooseAmong(offered, s, f, nil)
	for used := use(tried); len(used) > 0; {
		left := g.candidates(s, f, func(o *Object) bool { return !slices.Contains(tried, o.id) && ok(o) })
		if !slices.ContainsFunc(left, func(id ID) bool { return !slices.Contains(offered, id) }) {
			return
		}
		if offered = g.union(offered, left); s.pick {
			left = g.chooseBesides(used, left, s, f)
		}
		tried, used = g.concat(tried, left), use(left)
	}
}

// chooseBesides lets a player add to what they have picked already.
func (g *Game) chooseBesides(picked, from []ID, s *selection, f *frame) []ID {
	_, most := g.bounds(f, s.min, s.max)
	if most <= len(picked) {
		return nil
	}
	rest, whole := *s, choosing{}
	rest.min, rest.max, rest.group = constant(0), constant(most-len(picked)), nil
	g.constrain(&whole, s.group, f)
	ids, _ := g.chooseAmong(from, &rest, f, func(more []ID) bool {
		return len(more) == 0 || whole.allowed == nil || whole.allowed(g.concat(picked, more))
	})
	return ids
}

// chooseAmong makes a selection with no parts from its candidates. allowed may be nil.
func (g *Game) chooseAmong(ids []ID, s *selection, f *frame, allowed func([]ID) bool) (chosen []ID, full bool) {
	if !s.pick {
		return ids, s.needs == nil || len(ids) >= s.needs(g, f)
	}
	c := choosing{from: ids}
	c.least, c.most = g.bounds(f, s.min, s.max)
	full, c.least = len(ids) >= c.least, min(c.least, len(ids))
	if s.by == nil {
		g.pickInSecret(ids, 0)
		ids = g.ids.join(ids)
		g.rng.shuffle(ids)
		return ids[:min(c.most, len(ids))], full
	}
	chooser := g.seatOf(s.by(g, f))
	if chooser == NoSeat && len(ids) > 0 {
		chooser = g.chooserOrStandIn(f, s.by(g, f))
	}
	if chooser == NoSeat {
		return nil, false
	}
	g.pickInSecret(ids, chooser.bit())
	c.from = g.shownTo(chooser.bit(), ids)
	g.constrain(&c, s.group, f)
	c.require(allowed)
	g.spareManaSources(&c)
	ids, possible := g.pickObjects(WhyObjects, chooser, f, c, s.cause, 0)
	if len(ids) > 0 && len(ids) < len(c.from) {
		g.loseTrack(c.from)
	}
	// Choosing none of "up to two" is not doing it, as far as "if you do" is concerned.
	return ids, full && possible && (len(ids) > 0 || c.most == 0)
}

// spareManaSources keeps a choice of what to tap for a cost from leaving its mana unpayable, and a mana
// ability from using up what the cost that it pays still needs.
func (g *Game) spareManaSources(c *choosing) {
	if g.owed != nil && g.owed.fodder.limited() {
		fewer := *c
		fewer.from = g.where(c.from, g.owed.fodder.allows)
		fewer.require(g.owed.fodder.leavesEnough)
		if _, possible := fewer.example(); possible { // otherwise this is paid in full, and the rest falls short
			c.from, c.allowed = fewer.from, fewer.allowed
		}
	}
	if g.owed == nil || g.owed.size() == 0 {
		return
	}
	owed := *g.owed
	c.require(func(ids []ID) bool {
		owed.keepUntapped = ids
		return g.affordable(&owed)
	})
}

// group is a linked ir.Group.
type group struct {
	same, different func(a, b *Object) bool
	total           stat
	op              ir.Op
	compare         func(a, b int) bool
	bound           amount
	varied          aspect
	kinds           int
}

func (l *linker) group(m ir.Group) *group {
	if m.Same == "" && m.Different == "" && m.Bound == nil && m.Varied == "" {
		return nil
	}
	gr := &group{op: m.Op, kinds: m.Kinds}
	if m.Varied != "" {
		need(m.Bound == nil, "a total and a variety together")
		gr.varied = l.aspect(m.Varied)
	}
	if m.Same != "" {
		gr.same = l.sharing(m.Same)
	}
	if m.Different != "" {
		gr.different = l.sharing(m.Different)
	}
	if m.Bound != nil {
		gr.total, gr.compare, gr.bound = l.stat(m.Total), comparison(m.Op), l.amount(m.Bound)
	}
	return gr
}

// constrain adds a group's conditions to a choice.
func (g *Game) constrain(c *choosing, gr *group, f *frame) {
	if gr == nil {
		return
	}
	c.hopeless = func(ids []ID) bool { return !g.pairwise(gr, ids) }
	c.allowed = func(ids []ID) bool { return g.pairwise(gr, ids) }
	if gr.varied != nil {
		// With those that add something first, the search for an example succeeds at once, or is cut off at once.
		var adding []ID
		for _, id := range c.from {
			if more := with(adding, id); g.kindsAmong(gr, more) > g.kindsAmong(gr, adding) {
				adding = more
			}
		}
		c.from = g.union(adding, c.from)
		c.hopeless = func(ids []ID) bool { return g.kindsAmong(gr, adding) < gr.kinds || !g.pairwise(gr, ids) }
		c.allowed = func(ids []ID) bool { return g.pairwise(gr, ids) && g.kindsAmong(gr, ids) >= gr.kinds }
	}
	if gr.total == nil {
		return
	}
	bound := gr.bound(g, f)
	c.allowed = func(ids []ID) bool { return g.pairwise(gr, ids) && gr.compare(g.sum(gr.total, ids), bound) }
	if gr.op == ir.AtLeast || gr.op == ir.Greater {
		// With the greatest first, the search for an example succeeds at once, or is cut off at once.
		c.from = g.ids.join(c.from)
		slices.SortStableFunc(c.from, func(a, b ID) int { return gr.total(g, g.Object(b)) - gr.total(g, g.Object(a)) })
		best := g.sum(gr.total, g.where(c.from, func(o *Object) bool { return gr.total(g, o) > 0 }))
		c.hopeless = func(ids []ID) bool { return !gr.compare(best, bound) || !g.pairwise(gr, ids) }
	}
}

// fitsGroup says whether one of several targets still stands as it must to the others. Those that are gone or illegal
// count all the same, as they last were.
func (g *Game) fitsGroup(gr *group, f *frame, o *Object, all []ID) bool {
	for _, id := range all {
		if id != o.id && !g.pairwise(gr, []ID{id, o.id}) {
			return false
		}
	}
	return (gr.total == nil || gr.compare(g.sum(gr.total, all), gr.bound(g, f))) && (gr.varied == nil || g.kindsAmong(gr, all) >= gr.kinds)
}

func (g *Game) kindsAmong(gr *group, ids []ID) int {
	var values []int
	for _, id := range ids {
		values = gr.varied(values, g.Object(id))
	}
	slices.Sort(values)
	return len(slices.Compact(values))
}

func (g *Game) sum(of stat, ids []ID) int {
	total := 0
	for _, id := range ids {
		total += of(g, g.Object(id))
	}
	return total
}

func (g *Game) pairwise(gr *group, ids []ID) bool {
	if gr.same == nil && gr.different == nil {
		return true
	}
	for i, id := range ids {
		for _, earlier := range ids[:i] {
			a, b := g.Object(id), g.Object(earlier)
			if gr.same != nil && !gr.same(a, b) || gr.different != nil && gr.different(a, b) {
				return false
			}
		}
	}
	return true
}
