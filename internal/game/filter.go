package game

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// test is a linked ir.Filter.
type test func(g *Game, f *frame, o *Object) bool

// masks are the parts of a conjunction that need no call.
type masks struct {
	zones             mtg.Zones // 0 for no condition
	allTypes, noTypes mtg.Types
	allFlags, noFlags flags
	youControl        bool
}

var (
	amongSelf ir.Filter = ir.Among{Ref: ir.Self{}}
	amongYou  ir.Filter = ir.Among{Ref: ir.You{}}
)

func isRef[T ir.Ref](filter ir.Filter) bool {
	among, ok := filter.(ir.Among)
	if ok {
		_, ok = among.Ref.(T)
	}
	return ok
}

// conjuncts flattens nested Ands.
func conjuncts(filter ir.Filter) []ir.Filter {
	and, ok := filter.(ir.And)
	if !ok {
		return []ir.Filter{filter}
	}
	var parts []ir.Filter
	for _, part := range and.Of {
		parts = append(parts, conjuncts(part)...)
	}
	return parts
}

var qualityFlags = map[ir.Quality]flags{
	ir.IsPlayer: isPlayer, ir.IsToken: isToken, ir.IsCommander: isCommander, ir.IsTapped: tapped,
	ir.IsAttacking: attacking, ir.IsBlocking: blocking, ir.IsBlocked: blocked, ir.IsFaceDown: faceDown,
}

// absorb adds a filter to the masks if it can be a mask test.
func (l *linker) absorb(m *masks, filter ir.Filter, negated bool) bool {
	switch p := filter.(type) {
	case ir.Not:
		return l.absorb(m, p.Of, !negated)
	case ir.In:
		if negated || m.zones != 0 {
			return false
		}
		l.readZones(p.Zones)
		m.zones = p.Zones
	case ir.HasType:
		l.read(readTypes)
		switch {
		case negated:
			m.noTypes |= p.Types
		case p.Types&(p.Types-1) == 0:
			m.allTypes |= p.Types
		default:
			return false
		}
	case ir.Is:
		bit := qualityFlags[p.Quality]
		if bit&(tapped|inCombat) != 0 {
			l.read(readStatus)
		}
		if negated {
			m.noFlags |= bit
		} else {
			m.allFlags |= bit
		}
		return bit != 0
	case ir.Has:
		if negated || p.Relation != ir.Controller || !isRef[ir.You](p.Filter) {
			return false
		}
		l.read(readControl)
		m.youControl = true
	default:
		return false
	}
	return true
}

func (l *linker) readZones(zones mtg.Zones) {
	need(zones != 0, "a filter with no zone")
	if zones&^mtg.Battlefield != 0 {
		l.read(readCards)
	}
	if zones&mtg.Stack != 0 {
		l.read(readStack)
	}
}

func (l *linker) optionalFilter(filter ir.Filter) test {
	if filter == nil {
		return nil
	}
	return l.filter(filter)
}

func (m *masks) pass(o *Object, you Seat) bool {
	t := o.now.Types
	return (m.allTypes&^t|m.noTypes&t) == 0 && (m.allFlags&^o.flags|m.noFlags&o.flags) == 0 &&
		(m.zones == 0 || o.zone&m.zones != 0) && (!m.youControl || o.controller == you)
}

func (l *linker) filter(filter ir.Filter) test { return allOf(l.splitFilter(filter)) }

// splitFilter links a filter as its mask tests and the rest.
func (l *linker) splitFilter(filter ir.Filter) (m masks, rest []test) {
	for _, part := range conjuncts(filter) {
		if !l.absorb(&m, part, false) {
			rest = append(rest, l.predicate(part))
		}
	}
	return m, rest
}

func allOf(m masks, rest []test) test {
	if m == (masks{}) && len(rest) == 1 {
		return rest[0]
	}
	return func(g *Game, f *frame, o *Object) bool {
		if !m.pass(o, f.you) {
			return false
		}
		for _, t := range rest {
			if !t(g, f, o) {
				return false
			}
		}
		return true
	}
}

// hexproofFrom counts as hexproof for what looks for that keyword or removes it (CR 702.11e).
const hexproofFrom = "hexproof from"

// predicate links a filter that is not a mask test.
func (l *linker) predicate(filter ir.Filter) test {
	switch p := filter.(type) {
	case ir.Or:
		tests := linkEach(p.Of, l.filter)
		return func(g *Game, f *frame, o *Object) bool {
			return slices.ContainsFunc(tests, func(t test) bool { return t(g, f, o) })
		}
	case ir.Not:
		t := l.filter(p.Of)
		return func(g *Game, f *frame, o *Object) bool { return !t(g, f, o) }
	case ir.In:
		l.readZones(p.Zones)
		return func(_ *Game, _ *frame, o *Object) bool { return o.zone&p.Zones != 0 }
	case ir.HasType:
		return func(_ *Game, _ *frame, o *Object) bool { return o.isType(p.Types) }
	case ir.HasSubtype:
		l.read(readTypes)
		return func(_ *Game, _ *frame, o *Object) bool { return o.now.HasSubtype(p.Subtype) }
	case ir.HasColor:
		l.read(readColors)
		return func(_ *Game, _ *frame, o *Object) bool { return o.now.Colors&p.Colors != 0 }
	case ir.HasKeyword:
		l.read(readAbilities)
		if builtInKeyword(p.Keyword) == Hexproof {
			return func(_ *Game, _ *frame, o *Object) bool { return o.has(Hexproof) || o.now.HasKeyword(hexproofFrom) }
		}
		if bit := builtInKeyword(p.Keyword); bit != 0 {
			return func(_ *Game, _ *frame, o *Object) bool { return o.has(bit) }
		}
		return func(_ *Game, _ *frame, o *Object) bool { return o.now.HasKeyword(p.Keyword) }
	case ir.Named:
		l.read(readName)
		return func(_ *Game, _ *frame, o *Object) bool { return o.named(p.Name) }
	case ir.Is:
		return l.quality(p.Quality)
	case ir.Among:
		return l.among(p.Ref)
	case ir.Has:
		return l.has(p)
	case ir.Measures:
		stat, compare, bound := l.stat(p.Stat), comparison(p.Op), l.amount(p.Bound)
		return func(g *Game, f *frame, o *Object) bool { return compare(stat(g, o), bound(g, f)) }
	case ir.Shares:
		shares, others := l.sharing(p.Aspect), l.ref(p.With)
		return func(g *Game, f *frame, o *Object) bool {
			return slices.ContainsFunc(others(g, f), func(id ID) bool { return shares(o, g.look(f, id)) })
		}
	case ir.OfChosen:
		return l.ofChosen(p)
	case ir.Where:
		slot, holds := l.slot(p.Slot), l.cond(p.Cond)
		return func(g *Game, f *frame, o *Object) bool {
			f.hold(slot, o.id)
			return holds(g, f)
		}
	}
	refuse("the filter %T", filter)
	return nil
}

func linkEach[Node, Linked any](nodes []Node, link func(Node) Linked) []Linked {
	linked := make([]Linked, len(nodes))
	for i, node := range nodes {
		linked[i] = link(node)
	}
	return linked
}

// named says whether the object has this name. A split card has the name of each half (CR 709.4a).
func (o *Object) named(name string) bool {
	for half := range strings.SplitSeq(o.now.Name, " // ") {
		if name != "" && strings.EqualFold(half, name) {
			return true
		}
	}
	return false
}

func (l *linker) among(r ir.Ref) test {
	switch r := r.(type) {
	case ir.Self:
		return func(g *Game, f *frame, o *Object) bool {
			return o.id == f.self || len(f.moved) > 0 && g.same(f, f.self, o) ||
				o.zone == mtg.Stack && g.Object(f.self).wasSpell(o.id) // in the turn's history
		}
	case ir.You:
		l.read(readControl)
		return func(_ *Game, f *frame, o *Object) bool { return o.id == f.you.ID() }
	case ir.Related:
		if _, ofYou := r.Of.(ir.You); ofYou && r.Relation == ir.Opponents {
			l.read(readControl)
			return func(_ *Game, f *frame, o *Object) bool { return o.is(isPlayer) && o.owner != f.you }
		}
	}
	members := l.ref(r)
	return func(g *Game, f *frame, o *Object) bool {
		return slices.ContainsFunc(members(g, f), func(id ID) bool { return g.same(f, id, o) })
	}
}

// wasSpell says whether this is the permanent that a spell has become, or is becoming.
func (o *Object) wasSpell(id ID) bool {
	return o.zone == mtg.Battlefield && o.spell != nil && o.spell.self == id
}

func (l *linker) has(p ir.Has) test {
	related, fits := l.relation(p.Relation), l.filter(p.Filter)
	if p.Relation == ir.Targets {
		// A target that has gone fits nothing (CR 115.9b), and so is something else to "targets only" (CR 115.9c).
		_, negated := p.Filter.(ir.Not)
		return func(g *Game, f *frame, o *Object) bool {
			current := o == g.Object(o.id) && o.present() // not as history remembers it
			return slices.ContainsFunc(related(g, o), func(id ID) bool {
				if current && !g.Object(id).present() {
					return negated
				}
				return fits(g, f, g.Object(id))
			})
		}
	}
	return func(g *Game, f *frame, o *Object) bool {
		return slices.ContainsFunc(related(g, o), func(id ID) bool { return fits(g, f, g.Object(id)) })
	}
}

func (l *linker) quality(q ir.Quality) test {
	abilityThat := func(is func(*ability) bool) test {
		return func(_ *Game, _ *frame, o *Object) bool { return o.is(isAbility) && is(o.spell.ability) }
	}
	switch q {
	case ir.IsActive:
		l.read(readTime)
		return func(g *Game, _ *frame, o *Object) bool { return o.id == g.active.ID() }
	case ir.IsSick:
		l.read(readAbilities | readControl | readTime)
		return func(_ *Game, _ *frame, o *Object) bool { return o.SummoningSick() }
	case ir.IsMonarch:
		return func(g *Game, _ *frame, o *Object) bool { return o.id == g.monarch.ID() }
	case ir.IsCard:
		return func(_ *Game, _ *frame, o *Object) bool { return o.card != 0 }
	case ir.IsSpell:
		return func(_ *Game, _ *frame, o *Object) bool { return o.zone == mtg.Stack && !o.is(isAbility) }
	case ir.IsActivated:
		return abilityThat(func(a *ability) bool { return a.kind == activatedAbility })
	case ir.IsTriggered:
		return abilityThat(func(a *ability) bool { return a.kind == triggeredAbility })
	case ir.IsResolving:
		return func(g *Game, _ *frame, o *Object) bool { return o.id == g.resolving }
	case ir.IsThisAbility:
		return isThisAbility
	case ir.IsCrafting:
		return isCrafting
	case ir.IsMana:
		return abilityThat(func(a *ability) bool { return a.isMana })
	case ir.IsLoyalty:
		return abilityThat(func(a *ability) bool { return a.loyalty })
	case ir.IsBorrowed:
		return func(_ *Game, f *frame, o *Object) bool {
			return o.is(isAbility) && o.spell.grant != nil && o.spell.grant.lender != 0 && o.spell.grant.source == f.self
		}
	case ir.HasDealtDamage:
		l.read(readBoard | readDealers)
		return func(_ *Game, _ *frame, o *Object) bool { return o.note(dealtDamage{}).n > 0 }
	case ir.IsUnblocked:
		l.read(readStatus | readTime)
		return func(g *Game, _ *frame, o *Object) bool {
			return o.flags&(attacking|blocked) == attacking && g.stepNow() >= mtg.Blockers
		}
	case ir.IsBackFace:
		return func(_ *Game, _ *frame, o *Object) bool { return o.face == 1 && o.def.doubleFaced() }
	case ir.WasCast:
		return func(_ *Game, _ *frame, o *Object) bool { return o.spell != nil && o.spell.from != 0 }
	case ir.HasX:
		return func(_ *Game, _ *frame, o *Object) bool {
			return o.now.Cost.Xs() > 0 || o.is(isAbility) && o.spell.ability.cost != nil && o.spell.ability.cost.manaHasX
		}
	case ir.HasActivated:
		l.read(readAbilities)
		return func(_ *Game, _ *frame, o *Object) bool {
			return slices.ContainsFunc(o.now.abilities, func(h held) bool { return h.kind == activatedAbility && h.special == "" })
		}
	case ir.HasMana:
		l.read(readAbilities)
		return func(_ *Game, _ *frame, o *Object) bool {
			return slices.ContainsFunc(o.now.abilities, func(h held) bool { return h.isMana })
		}
	case ir.HasAdventure:
		return func(_ *Game, _ *frame, o *Object) bool {
			return o.def != nil && o.def.layout == ir.Adventurer && !o.is(faceDown) && o.def.faces[1].HasSubtype(mtg.Adventure)
		}
	case ir.IsEntering:
		need(l.replacing != nil, "asking what is entering where nothing is")
		return func(_ *Game, f *frame, o *Object) bool { return f.event != nil && f.event.bringsIn(o) }
	case ir.IsVanilla:
		l.read(readAbilities)
		return func(_ *Game, _ *frame, o *Object) bool { return len(o.now.abilities) == 0 }
	default:
		refuse("the quality %q", q)
		return nil
	}
}

func (d *Def) doubleFaced() bool { return d.layout == ir.Transforming || d.layout == ir.Modal }

func comparison(op ir.Op) func(a, b int) bool {
	switch op {
	case ir.Less:
		return func(a, b int) bool { return a < b }
	case ir.AtMost:
		return func(a, b int) bool { return a <= b }
	case ir.Equal:
		return func(a, b int) bool { return a == b }
	case ir.AtLeast:
		return func(a, b int) bool { return a >= b }
	case ir.Greater:
		return func(a, b int) bool { return a > b }
	}
	refuse("the comparison %q", op)
	return nil
}
