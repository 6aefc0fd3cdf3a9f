package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// amount is a linked ir.Amount.
type amount func(g *Game, f *frame) int

// stat is a linked ir.Stat.
type stat func(g *Game, o *Object) int

func constant(n int) amount { return func(*Game, *frame) int { return n } }

func (l *linker) optionalAmount(m ir.Amount) amount {
	if m == nil {
		return nil
	}
	return l.amount(m)
}

// count links an amount of things to do, which is 0 if it works out negative (CR 107.1b).
func (l *linker) count(m ir.Amount) amount {
	if n, ok := m.(ir.Number); ok {
		return l.amount(ir.Number{N: max(n.N, 0)})
	}
	n := l.amount(m)
	return func(g *Game, f *frame) int { return max(n(g, f), 0) }
}

func (l *linker) amount(m ir.Amount) amount {
	switch m := m.(type) {
	case ir.Number:
		need(m.N <= MaxNumber && m.N >= -MaxNumber, "so large a number")
		return constant(m.N)
	case ir.X:
		l.read(readX)
		return func(_ *Game, f *frame) int { return f.x }
	case ir.Result:
		slot := l.slot(m.Slot)
		if m.Excess {
			return func(_ *Game, f *frame) int { return int(f.get(slot).excess) }
		}
		return func(_ *Game, f *frame) int { return f.get(slot).n }
	case ir.Count:
		return l.countOf(m.Of)
	case ir.Measure:
		return l.measure(m)
	case ir.Variety:
		return l.variety(m)
	case ir.ChosenNumber:
		need(m.Choice.Aspect == ir.Numbers, "a chosen number that is none")
		chosen := l.chosen(m.Choice)
		return func(g *Game, f *frame) int {
			if v := chosen(g, f); v.chosen {
				return v.n - chosenZero
			}
			return -MaxNumber
		}
	case ir.Calc:
		op, a, b := arithmetic(m.Op), l.amount(m.A), l.amount(m.B)
		return func(g *Game, f *frame) int { return g.bounded(op(a(g, f), b(g, f))) }
	case ir.History:
		return l.history(m)
	case ir.AsCast:
		return l.asCast(m)
	case ir.Resolutions:
		if m.Activated {
			return l.activations(m)
		}
		if l.read(readResolutions); m.AddedMana {
			return func(g *Game, f *frame) int {
				return g.usesThisTurn(g.Object(f.self), additionsOf{f.countedAs()})
			}
		}
		return func(g *Game, f *frame) int {
			return g.usesThisTurn(g.Object(f.self), resolutionsOf{f.countedAs()})
		}
	}
	refuse("the amount %T", m)
	return nil
}

// resolutionsOf is the key of the note that counts an ability's resolutions.
type resolutionsOf struct{ of instance }

// additionsOf is the key of the note that counts those in which it added mana.
type additionsOf struct{ of instance }

func (l *linker) countOf(r ir.Ref) amount {
	all, ok := r.(ir.All)
	if !ok {
		of := l.ref(r)
		return func(g *Game, f *frame) int { return len(of(g, f)) }
	}
	if l.knownCards(all).known != nil {
		of := l.cardsOf(all)
		return func(g *Game, f *frame) int { return len(of(g, f)) }
	}
	q, byDeeds := l.query(all.Filter), playersByDeeds(all.Filter)
	return func(g *Game, f *frame) int {
		n := 0
		g.scan(q, f, func(*Object) bool { n++; return true })
		if byDeeds && int(g.alive) < len(g.players) {
			for s := range Seat(len(g.players)) {
				if g.players[s].lost && q.test(g, f, g.player(s)) {
					n++
				}
			}
		}
		return n
	}
}

// playersByDeeds says whether a filter is for players to whom something has happened, who count even if they have left the
// game since (CR 800.4i).
func playersByDeeds(filter ir.Filter) bool {
	parts := conjuncts(filter)
	return slices.Contains(parts, ir.Filter(ir.Is{Quality: ir.IsPlayer})) && slices.ContainsFunc(parts, func(part ir.Filter) bool {
		where, _ := part.(ir.Where)
		test, _ := where.Cond.(ir.Compare)
		_, past := test.A.(ir.History)
		least, _ := test.B.(ir.Number)
		return past && test.Op == ir.AtLeast && least.N > 0
	})
}

// knownCards recalls "the cards exiled this way", of which one permanent may have been several (CR 712.21e). For any
// other reference, nothing is known.
func (l *linker) knownCards(r ir.Ref) (cards selection) {
	if all, ok := r.(ir.All); ok && slices.ContainsFunc(conjuncts(all.Filter), func(part ir.Filter) bool { return part == ir.Filter(ir.Is{Quality: ir.IsCard}) }) {
		l.recall(&cards, all)
	}
	return cards
}

// cardsOf is ref, but where it speaks of cards, a permanent that has left gives way to those of its cards that fit. A
// single card that has gone to a hidden zone is known only as the permanent that it was (CR 608.2h).
func (l *linker) cardsOf(r ir.Ref) ref {
	of, cards := l.ref(r), l.knownCards(r)
	if cards.known == nil {
		return of
	}
	return func(g *Game, f *frame) []ID {
		ids := of(g, f)
		if !slices.ContainsFunc(f.moved, func(id ID) bool { return g.Object(id).zone == mtg.Battlefield }) {
			return ids
		}
		for _, id := range cards.known(g, f) {
			was, card := g.Object(id), g.latest(f, id)
			if card != was && was.zone == mtg.Battlefield && (card.zone&mtg.HiddenZones == 0 || was.components() != nil) {
				ids = g.where(ids, func(o *Object) bool { return !g.same(f, id, o) })
				if cards.knownFits(g, f, card) {
					ids = g.concat(ids, only(card.id))
				}
			}
		}
		g.eachOtherPart(&cards, f, func(id ID) bool { ids = g.union(ids, only(id)); return true })
		return ids
	}
}

func (l *linker) measure(m ir.Measure) amount {
	folds := map[ir.Fold]ir.Arithmetic{ir.Sum: ir.Plus, ir.Greatest: ir.Max, ir.Least: ir.Min}
	if m.Color != nil {
		return l.measureOfChosen(m)
	}
	fold, of, stat := arithmetic(folds[m.Fold]), l.cardsOf(m.Of), l.stat(m.Stat)
	_, own := m.Of.(ir.Self)
	ownSize := own && (m.Stat.Kind == ir.Power || m.Stat.Kind == ir.Toughness)
	return func(g *Game, f *frame) int {
		if ownSize { // a source that has exiled itself from a graveyard is as it last was there (CR 113.7a)
			if was := g.Object(f.self); was.zone == mtg.Graveyard && g.latest(f, f.self).zone == mtg.Exile {
				return stat(g, was)
			}
		}
		total := 0
		for i, id := range of(g, f) {
			if n := stat(g, g.lastSeen(f, id)); i == 0 {
				total = n
			} else {
				total = g.bounded(fold(total, n))
			}
		}
		return total
	}
}

func (l *linker) measureOfChosen(m ir.Measure) amount {
	need(m.Color.Aspect == ir.Colors && m.Stat.Mana == 0, "a chosen colour that is none")
	chosen := l.chosen(*m.Color)
	var byColor [mtg.NumManaTypes]amount
	for m.Color, m.Stat.Mana = nil, mtg.ManaW; m.Stat.Mana < mtg.ManaC; m.Stat.Mana <<= 1 {
		byColor[m.Stat.Mana.Index()] = l.measure(m)
	}
	return func(g *Game, f *frame) int {
		if v := chosen(g, f); v.chosen {
			return byColor[mtg.ManaTypes(v.n).Index()](g, f)
		}
		return 0
	}
}

func arithmetic(op ir.Arithmetic) func(a, b int) int {
	switch op {
	case ir.Plus:
		return func(a, b int) int { return a + b }
	case ir.Minus:
		return func(a, b int) int { return a - b }
	case ir.Times:
		return func(a, b int) int { return a * b }
	case ir.DivideUp:
		return func(a, b int) int { return (max(a, 0) + max(b, 1) - 1) / max(b, 1) }
	case ir.DivideDown:
		return func(a, b int) int { return max(a, 0) / max(b, 1) }
	case ir.ToThePower:
		return func(a, b int) int {
			n := 1
			for i := 0; i < min(b, 64) && n <= MaxNumber && n >= -MaxNumber; i++ {
				n *= a
			}
			return n
		}
	case ir.Max:
		return func(a, b int) int { return max(a, b) }
	case ir.Min:
		return func(a, b int) int { return min(a, b) }
	}
	refuse("the operation %q", op)
	return nil
}

// manaValue counts X on the stack (CR 202.3e).
func (o *Object) manaValue() int {
	if o.zone == mtg.Stack && o.spell.x != 0 {
		return o.now.ManaValue + o.now.Cost.Xs()*o.spell.x
	}
	return o.now.ManaValue
}

// designation is the key of the note that a Mark leaves.
type designation string

// cameFrom is the key of the note that holds the zone that an object came from.
type cameFrom struct{}

func (l *linker) stat(s ir.Stat) stat {
	need((s.Counter != 0) == (s.Kind == ir.Counters) && (s.Mana != 0) == (s.Kind == ir.Pips || s.Kind == ir.ManaSpent || s.Kind == ir.CouldAdd || s.Kind == ir.OutsideIdentity) &&
		(s.Zones != 0) == (s.Kind == ir.CastFrom || s.Kind == ir.CameFrom) && (s.Name != "") == (s.Kind == ir.ManaFrom || s.Kind == ir.TimesPaid || s.Kind == ir.Marked || s.Kind == ir.NamesakesCast),
		"a number with these parameters")
	if ofPlayer := l.playerStat(s.Kind); ofPlayer != nil {
		return ofPlayer
	}
	switch s.Kind {
	case ir.CouldAdd:
		l.read(readAbilities | readTypes | readColors | readControl | readBoard)
		return func(g *Game, o *Object) int { return min(int(g.couldAdd(o)&s.Mana), 1) }
	case ir.OutsideIdentity:
		return func(g *Game, o *Object) int { return g.outsideIdentity(o, mtg.Colors(s.Mana)) }
	case ir.Position:
		l.read(readCards | readGraveyardOrder)
		return (*Game).positionInGraveyard
	case ir.OddValue:
		l.read(readManaValue)
		return func(_ *Game, o *Object) int { return o.manaValue() % 2 }
	case ir.GenericCost:
		return func(_ *Game, o *Object) int {
			if cost := o.now.Cost; len(cost) == 1 && cost[0] == (mtg.Symbol{Generic: cost[0].Generic}) {
				return cost.Value()
			}
			return -1
		}
	case ir.Power:
		l.read(readSize | readTypes)
		return func(_ *Game, o *Object) int { return o.size(o.now.Power) }
	case ir.BasePower:
		l.read(readSize | readTypes)
		return func(_ *Game, o *Object) int { return o.size(int(o.now.baseSize().power)) }
	case ir.BaseToughness:
		l.read(readSize | readTypes)
		return func(_ *Game, o *Object) int { return o.size(int(o.now.baseSize().toughness)) }
	case ir.Toughness:
		l.read(readSize | readTypes)
		return func(_ *Game, o *Object) int { return o.size(o.now.Toughness) }
	case ir.ManaValue:
		l.read(readManaValue)
		return func(_ *Game, o *Object) int { return o.manaValue() }
	case ir.CardManaValue:
		return func(_ *Game, o *Object) int {
			if o.def == nil {
				return 0
			}
			return o.def.whole.ManaValue
		}
	case ir.Damage:
		l.read(readStatus)
		return func(_ *Game, o *Object) int { return int(o.damage) }

	case ir.TargetCount:
		l.read(readTargets | readCards | readStack)
		return func(g *Game, o *Object) int {
			if o.zone != mtg.Stack {
				return 0
			}
			return len(g.targetsOf(o.spell))
		}
	case ir.ColorCount:
		l.read(readColors)
		return func(_ *Game, o *Object) int { return o.now.Colors.Count() }
	case ir.Counters:
		need(s.Counter != 0, "counters of no kind")
		return func(_ *Game, o *Object) int { return o.Counters(s.Counter) }
	case ir.AllCounters:
		return func(_ *Game, o *Object) int { return o.allCounters() }
	case ir.Pips:
		return func(_ *Game, o *Object) int { return pips(o.now.Cost, s.Mana) }
	case ir.Marked:
		if s.Name == ir.Goaded {
			return (*Game).goaded
		}
		var key any = designation(s.Name)
		return func(_ *Game, o *Object) int { return o.note(key).n }
	case ir.CameFrom:
		l.read(readOrigins)
		return func(_ *Game, o *Object) int { return min(o.note(cameFrom{}).n&int(s.Zones), 1) }
	case ir.TimesPaid:
		need(s.Name != "", "a cost with no name")
		l.casting.ownFlash = l.casting.ownFlash || s.Name == ir.OwnFlash
		return func(g *Game, o *Object) int { return g.timesPaid(o, s.Name) }
	case ir.NamesakesCast:
		return l.namesakesCast(s.Name)
	case ir.Timestamp:
		return func(_ *Game, o *Object) int { return int(o.stamp) }
	case ir.Age:
		l.read(readTime)
		return func(g *Game, o *Object) int { return int(g.turn - o.arrived) }
	case ir.CrewPower, ir.SaddlePower:
		return l.crewPower(s.Kind)
	case ir.Upkeeps:
		l.read(readTime | readUpkeeps)
		return func(_ *Game, o *Object) int { return int(o.upkeeps) }
	default:
		cast := l.castingStat(s)
		return func(_ *Game, o *Object) int {
			if o.spell == nil {
				return 0
			}
			return cast(o.spell)
		}
	}
}

// size is a power or toughness, which a noncreature permanent does not have (CR 208.3).
func (o *Object) size(n int) int {
	if o.zone == mtg.Battlefield && !o.isType(mtg.Creature) {
		return 0
	}
	return n
}

func pips(cost mtg.Cost, types mtg.ManaTypes) int {
	n := 0
	for _, s := range cost {
		if s.Types&types != 0 {
			n++
		}
	}
	return n
}

func (l *linker) castingStat(s ir.Stat) func(*spell) int {
	switch s.Kind {
	case ir.ManaSpent:
		need(s.Mana != 0, "mana of no type")
		return func(sp *spell) (n int) {
			for i, spent := range sp.spent {
				if s.Mana&(1<<i) != 0 {
					n += int(spent)
				}
			}
			return n
		}
	case ir.ManaFrom:
		return l.manaFrom(s.Name)
	case ir.ColorsSpent:
		return func(sp *spell) (n int) {
			for _, spent := range sp.spent[:mtg.ManaC.Index()] {
				n += int(min(spent, 1))
			}
			return n
		}
	case ir.ChosenX:
		return func(sp *spell) int { return sp.x }
	case ir.CastFrom:
		return func(sp *spell) int { return min(int(sp.from&s.Zones.AsOrigin()), 1) }
	default:
		refuse("the number %q", s.Kind)
		return nil
	}
}

// cond is a linked ir.Cond.
type cond func(g *Game, f *frame) bool

func always(*Game, *frame) bool { return true }

// holds is true of a condition that is left out.
func (c cond) holds(g *Game, f *frame) bool { return c == nil || c(g, f) }

func (l *linker) optionalCond(m ir.Cond) cond {
	if m == nil {
		return nil
	}
	return l.cond(m)
}

func (l *linker) cond(m ir.Cond) cond {
	switch m := m.(type) {
	case ir.Compare:
		compare, a, b := comparison(m.Op), l.amount(m.A), l.amount(m.B)
		return func(g *Game, f *frame) bool { return compare(a(g, f), b(g, f)) }
	case ir.Fits:
		return l.fits(m)
	case ir.Done:
		slot := l.slot(m.Slot)
		return func(_ *Game, f *frame) bool { return f.get(slot).done }
	case ir.During:
		need(m.Steps != 0, "a time with no steps")
		l.read(readTime)
		whose := l.filter(m.Whose)
		return func(g *Game, f *frame) bool {
			return whose(g, f, g.player(g.active)) && (m.Steps == mtg.WholeTurn && g.step != 0 || g.stepNow()&m.Steps != 0)
		}
	case ir.Both:
		parts := linkEach(m.Of, l.cond)
		return func(g *Game, f *frame) bool {
			return !slices.ContainsFunc(parts, func(c cond) bool { return !c(g, f) })
		}
	case ir.Either:
		parts := linkEach(m.Of, l.cond)
		return func(g *Game, f *frame) bool { return slices.ContainsFunc(parts, func(c cond) bool { return c(g, f) }) }
	case ir.Unless:
		c := l.cond(m.Cond)
		return func(g *Game, f *frame) bool { return !c(g, f) }
	}
	refuse("the condition %T", m)
	return nil
}

func (l *linker) fits(m ir.Fits) cond {
	of, fits, zones, card := l.ref(m.Ref), l.filter(m.Filter), zonesAsked(m.Filter), isSortOfCard(m.Filter)
	ofHost := isOwnHost(m.Ref)
	return func(g *Game, f *frame) bool {
		if ofHost && g.enchantedNothing(f) {
			return false
		}
		return slices.ContainsFunc(of(g, f), func(id ID) bool {
			if m.Present {
				o := g.find(f, id)
				return o != nil && fits(g, f, o)
			}
			o := g.lookIn(f, id, zones)
			if card && o.zone == mtg.Battlefield && o.is(faceDown) {
				faceUp := *o
				faceUp.now = o.base
				return fits(g, f, &faceUp)
			}
			return fits(g, f, o)
		})
	}
}
