package game

import (
	"slices"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// yield is one thing that a mana ability could do.
type yield struct {
	mana    []mana // each may be of any one of its types
	script  []int8 // the options to choose
	harmful bool   // it does something besides adding mana
}

// yielder works out, without doing anything, what an effect could add to its controller's pool.
type yielder func(g *Game, f *frame) []yield

// Automatic payment considers only so much of what one ability could do.
const (
	maxYields    = 36
	maxYieldMana = 2000
)

// The yields of no effect, and of one that adds no mana. Like all yields, they are shared and never changed.
var noYield, harmfulYield = []yield{{}}, []yield{{harmful: true}}

// oneManaYields are those of adding one mana of some types: not snow, then snow.
var oneManaYields = func() (all [2][mtg.AnyMana + 1][]yield) {
	for snow := range all {
		for types := range all[snow] {
			all[snow][types] = []yield{{mana: []mana{{types: mtg.ManaTypes(types), snow: snow == 1}}}}
		}
	}
	return all
}()

func snowOf(o *Object) int { return min(int(o.now.Types&mtg.Snow), 1) }

// yielder links an effect. What it yields is worked out only once if that is always the same.
func (l *linker) yielder(m ir.Effect) yielder {
	afresh := l.freshYielder(m)
	if !fixedYield(m) {
		return afresh
	}
	var known [2]atomic.Pointer[[]yield]
	return func(g *Game, f *frame) []yield {
		if f.actor != f.you || g.players[f.you].lost || g.cfg.NoCaches {
			return afresh(g, f)
		}
		kept := &known[snowOf(g.Object(f.self))]
		if kept.Load() == nil {
			kept.Store(new(linkEach(afresh(g, f), func(y yield) yield { return yield{slices.Clone(y.mana), y.script, y.harmful} })))
		}
		return *kept.Load()
	}
}

// fixedYield says whether what an effect yields to its controller depends only on whether its source is snow.
func fixedYield(m ir.Effect) bool {
	varies := func(m ir.Effect) bool { return !fixedYield(m) }
	switch m := m.(type) {
	case ir.AddMana:
		_, you := m.By.(ir.You)
		return you && unrestricted(m) && !slices.ContainsFunc(m.Parts, func(part ir.ManaPart) bool {
			_, number := part.Count.(ir.Number)
			return !number || part.Chosen != nil || part.ColorsOf != nil || part.CouldAdd != nil || part.Produced || part.Identity
		})
	case ir.Bind:
		return fixedYield(m.Do)
	case ir.Seq:
		return !slices.ContainsFunc(m.Steps, varies)
	case ir.OneOf:
		return !slices.ContainsFunc(m.Options, varies)
	case ir.If:
		return false
	}
	return true
}

func (l *linker) freshYielder(m ir.Effect) yielder {
	switch m := m.(type) {
	case nil:
		return func(*Game, *frame) []yield { return noYield }
	case ir.AddMana:
		return l.manaAdder(m).yields
	case ir.Bind:
		return l.yielder(m.Do)
	case ir.Seq:
		return l.seqYielder(m)
	case ir.If:
		holds, then, otherwise := l.cond(m.Cond), l.yielder(m.Then), l.yielder(m.Else)
		return func(g *Game, f *frame) []yield {
			if holds(g, f) {
				return then(g, f)
			}
			return otherwise(g, f)
		}
	case ir.OneOf:
		options := linkEach(m.Options, l.yielder)
		return func(g *Game, f *frame) (all []yield) {
			for i, option := range options {
				all = append(all, g.combine([]yield{{script: []int8{int8(i)}}}, option(g, f))...)
			}
			return all
		}
	}
	return func(*Game, *frame) []yield { return harmfulYield }
}

// plannable says whether a yielder finds all the mana that an effect could add.
func plannable(m ir.Effect) bool {
	all := func(list ...ir.Effect) bool {
		return !slices.ContainsFunc(list, func(m ir.Effect) bool { return !plannable(m) })
	}
	switch m := m.(type) {
	case ir.AddMana:
		return true
	case ir.Bind:
		return all(m.Do)
	case ir.Seq: // an earlier step may change what a later one adds
		first := slices.IndexFunc(m.Steps, func(step ir.Effect) bool { return !addsMana(step) })
		return all(m.Steps...) && (first < 0 || !slices.ContainsFunc(m.Steps[first:], addsMana))
	case ir.If:
		return all(m.Then, m.Else)
	case ir.OneOf:
		return all(m.Options...)
	}
	return !addsMana(m)
}

func (l *linker) seqYielder(m ir.Seq) yielder {
	steps, gains := linkEach(m.Steps, l.yielder), linkEach(m.Steps, ownCounters)
	return func(g *Game, f *frame) []yield {
		all, source := noYield, g.Object(f.self)
		details := source.details
		for i, step := range steps {
			all = g.combine(all, step(g, f))
			// A later step may count these. Should an effect make them fewer, the payment falls short and is rewound.
			if p := gains[i]; p.Count > 0 && g.takesCounters(f.you, source, p.Kind) {
				p.Count += source.Counters(p.Kind)
				source.setPile(p)
			}
		}
		source.details = details
		return all
	}
}

// ownCounters is the fixed number of counters, if any, that an effect puts on its source.
func ownCounters(m ir.Effect) Pile {
	put, _ := m.(ir.PutCounters)
	n, _ := put.Count.(ir.Number)
	if _, self := put.On.(ir.Self); !self || put.Like != nil {
		return Pile{}
	}
	return Pile{Kind: put.Counter, Count: n.N}
}

// combine is every way to do one of first and then one of second.
func (g *Game) combine(first, second []yield) []yield {
	if len(first) == 1 && &first[0] == &noYield[0] {
		return second[:min(len(second), maxYields)]
	}
	all := g.yields.take(min(len(first)*len(second), maxYields))[:0]
	for _, a := range first {
		for _, b := range second[:min(len(second), max(maxYields-len(all), 0))] {
			all = append(all, yield{g.manas.join(a.mana, b.mana...), with(a.script, b.script...), a.harmful || b.harmful})
		}
	}
	return all
}

func (a *manaAdder) yields(g *Game, f *frame) []yield {
	all := noYield
	if g.seatsOf(a.by(g, f))&f.actor.bit() == 0 {
		return all
	}
	made := mana{only: g.restrictionFor(a, f), snow: g.Object(f.self).isType(mtg.Snow)}
	for _, part := range a.parts {
		n, types := min(part.count(g, f), maxYieldMana), part.types(g, f)
		if n == 1 && types != 0 && made.only == nil {
			all = g.combine(all, oneManaYields[snowOf(g.Object(f.self))][types])
			continue
		}
		if types == 0 {
			continue
		}
		choices := g.yields.take(types.Count())[:0]
		for ; types != 0; types &^= made.types {
			if made.types = types; n > 1 && !part.mixed {
				made.types &= -types
			}
			y := yield{mana: g.manas.take(n)}
			for i := range y.mana {
				y.mana[i] = made
			}
			choices = append(choices, y)
		}
		all = g.combine(all, slices.Clip(choices))
	}
	return all
}

// supply is the mana abilities that a player could activate now.
type supply struct {
	version uint32
	plain   []plainSource
	odd     []oddSource
	claims  []*ability    // one for each odd source whose cost picks objects
	most    int           // no more mana than this can be made
	types   mtg.ManaTypes // and of no other types

	ways   []manaWay // the memory of the odd sources' ways
	inputs []price   // and of theirs
}

// plainSource is a permanent that taps for one mana, and does nothing else.
type plainSource struct {
	id    ID
	types mtg.ManaTypes
	snow  bool
	rank  int16
}

// oddSource is a set of ways to make mana, of which one can be used.
type oddSource struct {
	id       ID
	ways     []manaWay
	rank     int // of its best way
	hunters  int // how many other sources could sacrifice it
	hasInput bool
	foreign  bool // as in unit
}

// manaWay is one activation of a mana ability, with its choices made.
type manaWay struct {
	yield
	ability held   // none if it taps for convoke or improvise
	input   *price // nil if it takes no mana
	takes   int    // the size of that
	life    int
	turns   ID // what its cost is to tap or untap, if the mana depends on that
	rank    int

	onlyBends bool // as in unit
}

// Payment prefers sources of low rank.
const (
	rankPerType  = 8   // flexible sources are kept for later
	rankAbility  = 12  // as are those with something else to do
	rankCreature = 60  // and those that could attack or block
	rankOdd      = 100 // those that may make too much
	rankHelper   = 200 // convoke, improvise and delve
	rankCostly   = 300 // from here on they cost life or cards, and are used only if there is no other way
	rankUsesUp   = 400
	rankUsesMore = 500
)

// maxRepeats is how many times automatic payment activates one ability that does not tap its source.
const maxRepeats = 20

func (g *Game) supply(s Seat) *supply {
	for len(g.supplies) < len(g.players) {
		g.supplies = append(g.supplies, supply{})
	}
	sup := &g.supplies[s]
	if sup.version != g.version || g.cfg.NoCaches && !g.considering {
		g.resupply(sup, s)
	}
	return sup
}

// resupply works a supply out again, in the memory of the old one.
func (g *Game) resupply(sup *supply, s Seat) {
	*sup = supply{plain: sup.plain[:0], odd: sup.odd[:0], claims: sup.claims[:0], ways: sup.ways[:0], inputs: sup.inputs[:0]}
	if g.cfg.NoCaches {
		*sup = supply{}
	}
	watched := (g.events[forbids]|g.events[costChanges])&evActivates.bit() != 0 || g.watched&manaEvents != 0 ||
		g.rules&multipliesMana != 0
	for _, id := range g.battlefield() {
		o := g.Object(id)
		switch t := o.now; {
		case t.makesManaIn == 0 || o.controller != s:
		case t.plainMana == 0 || watched || (t.ownRules|t.ownTriggers)&(evActivates.bit()|manaEvents) != 0 ||
			g.mayApply(forbids, evTaps, o):
			g.addOddSources(sup, s, o)
		case !o.is(tapped) && !g.tooSick(o):
			sup.addPlain(o, t.plainMana)
		}
	}
	for zones := g.uses.makesManaIn & (mtg.Hand | mtg.Graveyard); zones != 0; zones &= zones - 1 {
		for _, id := range g.Zone(zones&-zones, s) {
			if o := g.Object(id); o.now.makesManaIn&o.zone != 0 {
				g.addOddSources(sup, s, o)
			}
		}
	}
	if len(sup.claims) > 1 {
		g.countHunters(sup, s)
	}
	slices.SortStableFunc(sup.odd, compareOdd)
	sup.version = g.version
}

// compareOdd puts sources that need no mana first, so that theirs can pay for the others.
func compareOdd(a, b oddSource) int {
	switch {
	case a.hasInput == b.hasInput:
		return a.rank - b.rank
	case a.hasInput:
		return 1
	}
	return -1
}

func sourceRank(o *Object, types mtg.ManaTypes) int {
	rank := rankPerType * (types & mtg.AnyColor).Count()
	if o.now.activatesIn != 0 {
		rank += rankAbility
	}
	if o.isType(mtg.Creature) {
		rank += rankCreature
	}
	return rank
}

func (sup *supply) addPlain(o *Object, types mtg.ManaTypes) {
	sup.plain = append(sup.plain, plainSource{o.id, types, o.isType(mtg.Snow), int16(sourceRank(o, types))})
	sup.most, sup.types = sup.most+1, sup.types|types
}

func (sup *supply) addOdd(o *Object, ways []manaWay) {
	if len(ways) == 0 {
		return
	}
	var types mtg.ManaTypes
	source, most, plain := oddSource{id: o.id, ways: ways, hasInput: true}, 0, true
	if len(ways) > 1 {
		slices.SortStableFunc(ways, func(a, b manaWay) int { return a.rank - b.rank })
	}
	for i := range ways {
		w := &ways[i]
		source.hasInput = source.hasInput && w.takes > 0
		most, types = max(most, len(w.mana)-w.takes), types|w.mana[0].types
		plain = plain && w.ability.plainMana != 0 && len(w.mana) == 1 && w.takes == 0
		for _, m := range w.mana {
			sup.types |= m.types
		}
	}
	if plain && types == o.now.plainMana {
		sup.addPlain(o, types)
		return
	}
	source.rank = ways[0].rank
	sup.odd, sup.most = append(sup.odd, source), sup.most+most
}

// addOddSources adds an object's mana abilities. Those that tap it exclude each other.
func (g *Game) addOddSources(sup *supply, s Seat, o *Object) {
	var tapping []manaWay
	for _, h := range o.now.abilities {
		if h.kind != activatedAbility || !h.isMana || !h.worksFor(o) || h.sorcery || h.instant || h.cost.options != nil ||
			h.cost.tapsSelf && o.is(tapped) && len(h.cost.taps) > 0 {
			continue
		}
		f := g.push(h, o.id, s)
		f.x = h.minX
		if g.mayActivate(f, o) && h.cost.stepsPossible(g, f) {
			ways := g.manaWays(sup, f, o, h)
			for n := g.timesActivatable(f, o); n > 0 && g.claim(sup, f); n-- {
				if h.cost.tapsSelf {
					tapping = sup.join(tapping, ways)
				} else {
					sup.addOdd(o, ways)
				}
			}
		}
		g.pop()
	}
	sup.addOdd(o, tapping)
}

// since is the ways from start on in the supply's memory.
func (sup *supply) since(start int) []manaWay { return slices.Clip(sup.ways[start:]) }

func (sup *supply) join(first, second []manaWay) []manaWay {
	if len(first) == 0 {
		return second
	}
	start := len(sup.ways)
	sup.ways = append(append(sup.ways, first...), second...)
	return sup.since(start)
}

// claim counts one more activation of the frame's ability, unless the same ability of other objects has already been
// counted with all that its cost could tap or sacrifice.
func (g *Game) claim(sup *supply, f *frame) bool {
	if len(f.ability.cost.picks) == 0 {
		return true
	}
	for _, a := range sup.claims {
		if a == f.ability {
			f.repeats++
		}
	}
	ok := f.ability.cost.picksPossible(g, f)
	if f.repeats = 0; ok {
		sup.claims = append(sup.claims, f.ability)
	}
	return ok
}

func (g *Game) timesActivatable(f *frame, o *Object) int {
	a, most := f.ability, maxRepeats
	switch {
	case a.onlyOnce || a.cost.movesSelf || a.cost.tapsSelf:
		return 1
	case a.perTurn > 0:
		most = a.perTurn - g.usesThisTurn(o, g.limitKey(held{a, f.grant}, o))
	}
	for f.repeats = 1; f.repeats < most && a.cost.stepsPossible(g, f); {
		f.repeats++
	}
	n := f.repeats
	f.repeats = 0
	return n
}

func (g *Game) manaWays(sup *supply, f *frame, o *Object, h held) []manaWay {
	c, start := h.cost, len(sup.ways)
	way := manaWay{ability: h, life: c.lifeDue(g, f), rank: rankOdd + sourceRank(o, 0)}
	watched := g.mayApply(forbids, evActivates, o) || g.mayApply(costChanges, evActivates, o) || len(h.costChanges) > 0
	if watched || len(c.mana) > 0 {
		sup.inputs = append(sup.inputs, price{})
		if way.input = &sup.inputs[len(sup.inputs)-1]; !c.addMana(g, f, way.input) {
			return nil
		}
		if way.input.anyMana = g.anyManaOf(f.you); watched {
			e := g.activation(f, o)
			if g.adjust(way.input, &e, h.costChanges, f); g.forbidden(&e) {
				return nil
			}
		}
		if way.takes = way.input.size(); way.input.noLife && way.life > 0 {
			return nil
		}
	}
	switch {
	case c.picksMoves:
		way.rank += rankUsesMore
	case c.movesSelf:
		way.rank += rankUsesUp
	case len(c.steps) > 0 || c.picksTaps:
		way.rank += rankCostly
	}
	if c.turns == nil || len(c.picks) > 1 || !c.tapsSelf {
		sup.ways = g.appendWays(sup.ways, &way, f, o)
		return sup.since(start)
	}
	turnable := func(other *Object) bool {
		return other != o && other.is(tapped) == c.turns.untap && g.can(tapKind(!c.turns.untap), f.you, other, nil)
	}
	for _, way.turns = range g.candidates(&c.turns.from, f, turnable) {
		f.hold(c.turns.slot, way.turns)
		sup.ways = g.appendWays(sup.ways, &way, f, o)
	}
	return sup.since(start)
}

// appendWays adds a copy of way for each thing that its ability could yield.
func (g *Game) appendWays(ways []manaWay, way *manaWay, f *frame, o *Object) []manaWay {
	yields, taps := way.ability.yield(g, f), way.ability.cost.tapsForMana()
	if taps {
		yields = g.producedYields(f.you, o, yields)
	}
	for _, y := range yields {
		switch {
		case len(y.mana) == 0:
		case (g.watched|o.now.ownTriggers)&manaEvents == 0:
			ways = way.appendTo(ways, y)
		case len(y.mana) > 1:
			ways = g.appendWithBonus(ways, way, y, f.you, o)
		default: // the bonus may depend on the type chosen, so each type is a yield of its own
			one := y.mana[0]
			for rest := one.types; rest != 0; rest &= rest - 1 {
				one.types = rest & -rest
				if y.mana = oneManaYields[snowOf(o)][one.types][0].mana; y.mana[0] != one {
					y.mana = g.manas.join(nil, one)
				}
				ways = g.appendWithBonus(ways, way, y, f.you, o)
			}
		}
	}
	return ways
}

// appendTo adds a copy of the way for each yield.
func (w *manaWay) appendTo(ways []manaWay, yields ...yield) []manaWay {
	for _, y := range yields {
		ways = append(ways, *w)
		added := &ways[len(ways)-1]
		if added.yield = y; y.harmful {
			added.rank += rankCostly
		}
	}
	return ways
}

// appendWithBonus adds the ways for a yield and what triggered mana abilities would add to it (CR 605.1b).
func (g *Game) appendWithBonus(ways []manaWay, way *manaWay, y yield, s Seat, o *Object) []manaWay {
	e, all := &g.tapping, []yield(nil)
	e.player, e.object, e.amount, e.mana = s, o, len(y.mana), 0
	for _, m := range y.mana {
		e.mana |= m.types
	}
	try := func(a *active) {
		if !a.from.isMana {
			return
		}
		if e.kind = a.from.triggers[0].kind; e.kind == evTapsForMana && !way.ability.cost.tapsForMana() {
			return
		}
		f := g.enter(a)
		f.event, f.actor = e, s
		if g.matches(a.from.triggers[0].pattern, f, e, o) && a.from.cond.holds(g, f) {
			if all == nil {
				all = g.yields.join(nil, y)
			}
			all = g.combine(all, a.from.yield(g, f))
		}
		g.pop()
	}
	for i := range g.watchers {
		try(&g.watchers[i])
	}
	for _, h := range o.now.abilities {
		if h.ownTriggers&manaEvents != 0 {
			try(&active{from: h, self: o.id})
		}
	}
	if all == nil {
		return way.appendTo(ways, y)
	}
	return way.appendTo(ways, all...)
}

// Available is the most mana that a player could have now, in their pool and from their mana abilities.
func (g *Game) Available(s Seat) int {
	n := g.supply(s).most
	for _, m := range g.pool {
		if m.seat == s {
			n++
		}
	}
	return n
}
