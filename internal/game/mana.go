package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// mana is one mana in a player's pool.
type mana struct {
	only  *restriction
	from  *Traits       // see producer
	types mtg.ManaTypes // just one
	seat  Seat
	snow  bool
	keep  mtg.Steps // if not 0, it is lost only when one of these steps ends

	source uint16 // the ID of what produced it, kept short for speed
}

// restriction is "spend this mana only to …", or what happens to a spell that it is spent on (CR 106.6).
type restriction struct {
	*manaAdder
	context context
}

// permits says whether restricted mana may pay a demand.
func (g *Game) permits(r *restriction, d *demand) bool {
	purpose := d.purpose
	switch {
	case r == nil:
		return true
	case r.onlyForX && !d.hasX:
		return false
	case slices.ContainsFunc(r.orFor, func(o occasion) bool { return o.mana&d.types() != 0 }):
		return true
	case purpose == nil:
		return len(r.only)+len(r.orFor) == 0 || g.isOccasion(r, d.asker)
	case len(r.only) == 0 && len(r.orFor) > 0:
		return false
	}
	f := g.resume(&r.context)
	fits := func(p *pattern) bool { return g.matches(p, f, purpose, purpose.object) }
	ok := (len(r.only) == 0 || slices.ContainsFunc(r.only, fits)) && !slices.ContainsFunc(r.notFor, fits)
	g.pop()
	return ok
}

// occasion is a linked ir.Occasion.
type occasion struct {
	name string
	of   test
	mana mtg.ManaTypes
}

// isOccasion says whether the ability that asks for a payment is one that restricted mana is for.
func (g *Game) isOccasion(r *restriction, asker *frame) bool {
	if asker == nil || asker.ability == nil {
		return false
	}
	f := g.resume(&r.context)
	defer g.pop()
	return slices.ContainsFunc(r.orFor, func(o occasion) bool {
		return o.mana == 0 && o.name == cmp.Or(asker.ability.special, asker.ability.keyword()) && (o.of == nil || o.of(g, f, g.Object(asker.self)))
	})
}

// spentOn gives a spell what the mana that pays for it promises.
func (g *Game) spentOn(r *restriction, purpose *event) {
	for _, c := range r.gives {
		f := g.resume(&r.context)
		fits := g.matches(c.pattern, f, purpose, purpose.object)
		if g.pop(); fits {
			g.giveToSpell(purpose.object, c.abilities, r.context.self)
		}
	}
	for _, rider := range r.riders {
		f := g.resume(&r.context)
		if g.matches(rider.use, f, purpose, purpose.object) {
			rider.effect.do(g, f)
		}
		g.pop()
	}
}

// manaRider is a linked ir.ManaRider.
type manaRider struct {
	use    *pattern
	effect effect
}

// manaPart is a linked ir.ManaPart.
type manaPart struct {
	count amount
	types func(*Game, *frame) mtg.ManaTypes
	mixed bool
}

// manaAdder is a linked ir.AddMana.
type manaAdder struct {
	by     ref
	parts  []manaPart
	only   []*pattern
	orFor  []occasion
	notFor []*pattern
	gives  []*continuous
	riders []manaRider
	keep   mtg.Steps

	onlyForX bool
}

func (l *linker) manaAdder(m ir.AddMana) *manaAdder {
	a := &manaAdder{by: l.ref(m.By), parts: linkEach(m.Parts, l.manaPart)}
	use := func(e ir.Event) *pattern { return l.pattern(e, maskOf(evCasts, evActivates), "restricted mana") }
	a.only, a.notFor = linkEach(m.Only, use), linkEach(m.NotFor, use)
	a.gives = linkEach(m.Gives, func(grant ir.Grant) *continuous {
		need(!grant.Once, "mana that changes only the next spell")
		return l.continuous(grant)
	})
	a.onlyForX, a.riders = m.OnlyForX, linkEach(m.Riders, func(r ir.ManaRider) manaRider {
		return manaRider{l.pattern(r.Use, evCasts.bit(), "spending mana"), l.effect(r.Do)}
	})
	a.orFor = linkEach(m.OrFor, func(o ir.Occasion) occasion { return occasion{o.Name, l.optionalFilter(o.Of), o.Mana} })
	switch m.Keep {
	case "":
	case ir.EndOfTurn:
		a.keep = mtg.Cleanup
	case ir.EndOfCombat:
		a.keep = mtg.EndCombat | mtg.Cleanup
	default:
		refuse("mana that is kept %s", m.Keep)
	}
	return a
}

func (l *linker) manaPart(m ir.ManaPart) manaPart {
	part := manaPart{count: l.count(m.Count), mixed: m.Mixed}
	among := func(r ir.Ref, types func(*Game, *Object) mtg.ManaTypes) func(*Game, *frame) mtg.ManaTypes {
		of := l.ref(r)
		return func(g *Game, f *frame) (all mtg.ManaTypes) {
			for _, id := range of(g, f) {
				all |= types(g, g.look(f, id))
			}
			return all
		}
	}
	switch {
	case m.Chosen != nil:
		need(m.Chosen.Aspect == ir.Colors, "mana of what is not a colour")
		chosen := l.chosen(*m.Chosen)
		part.types = func(g *Game, f *frame) mtg.ManaTypes { return m.Types | mtg.ManaTypes(chosen(g, f).n) }
	case m.ColorsOf != nil:
		part.types = among(m.ColorsOf, func(_ *Game, o *Object) mtg.ManaTypes { return mtg.ManaTypes(o.now.Colors) })
	case m.CouldAdd != nil:
		need(m.Types != 0, "mana of no type")
		part.types = among(m.CouldAdd, func(g *Game, o *Object) mtg.ManaTypes { return g.couldAdd(o) & m.Types })
	case m.Produced:
		part.types = func(_ *Game, f *frame) mtg.ManaTypes {
			if f.event == nil {
				return 0
			}
			return f.event.mana
		}
	case m.Identity:
		part.types = func(g *Game, f *frame) mtg.ManaTypes { return mtg.ManaTypes(g.players[f.you].identity) }
	default:
		need(m.Types != 0, "mana of no type")
		part.types = func(*Game, *frame) mtg.ManaTypes { return m.Types }
	}
	return part
}

// identity is the card's colour identity (CR 903.4).
func (d *Def) identity() (colors mtg.Colors) {
	for _, t := range d.faces {
		colors |= t.Colors | t.Cost.Colors()
		for _, h := range t.abilities {
			colors |= mtg.ColorsIn(h.text)
		}
	}
	return colors
}

func (g *Game) restrictionFor(a *manaAdder, f *frame) *restriction {
	if len(a.only)+len(a.orFor)+len(a.notFor)+len(a.gives)+len(a.riders) == 0 && !a.onlyForX {
		return nil
	}
	return g.restrictions.one(restriction{manaAdder: a, context: g.save(f)})
}

func (l *linker) addMana(m ir.AddMana) effect {
	a := l.manaAdder(m)
	return effect{can: always, do: func(g *Game, f *frame) {
		g.eachActor(f, a.by, func(s Seat) {
			made := mana{only: g.restrictionFor(a, f), seat: s, snow: g.Object(f.self).isType(mtg.Snow), keep: a.keep}
			before := len(g.pool)
			made.source = uint16(f.self)
			made.from = g.producer(g.Object(f.self))
			for i := range a.parts {
				g.addManaPart(f, &a.parts[i], made)
			}
			if f.ability == nil || f.ability.kind != activatedAbility || !f.ability.isMana { // resolveMana tells of those
				g.announceMana(g.Object(f.self), g.pool[before:])
			}
		})
		g.version++
	}}
}

func (g *Game) addManaPart(f *frame, part *manaPart, made mana) {
	n, types := part.count(g, f), part.types(g, f)
	if types == 0 { // CR 106.5
		return
	}
	if len(g.pool)+n > MaxObjects {
		g.giveUp("the players had more than %d unspent mana", MaxObjects)
	}
	for i := range n {
		if i > 0 && !part.mixed {
			types = made.types
		}
		made.types = g.chooseMana(f, made.seat, types)
		g.pool = append(g.pool, made)
		f.made |= made.types
		if g.logging() {
			g.detailf("106.4", "%v adds %v", made.seat, made.types)
		}
	}
	f.madeN += n
	g.did(f, nil, n, true)
}

func (g *Game) chooseMana(f *frame, s Seat, types mtg.ManaTypes) mtg.ManaTypes {
	if g.auto {
		if len(g.wanted) > 0 && g.wanted[0]&types != 0 {
			types, g.wanted = types&g.wanted[0], g.wanted[1:]
		}
		return types & -types
	}
	if types&(types-1) == 0 {
		return types
	}
	q := g.question(Pick, WhyMana, s, f)
	for _, t := range appendBits(nil, uint32(types)) {
		q.Options = append(q.Options, Option{Word: mtg.ManaTypes(t).Colors().String(), N: t})
	}
	return mtg.ManaTypes(q.Options[g.pickOne(q)].N)
}

var (
	keepsMana   = newRule(ir.KeepsMana, 0)
	paysLifeFor = newRule(ir.PaysLifeFor, 0)
)

// ruledMana is the types of mana for which a rule is changed for a player.
func (g *Game) ruledMana(kind ruleKind, s Seat) (types mtg.ManaTypes) {
	g.eachRule(kind, g.player(s), func(c *continuous, _ *frame) { types |= c.meaning.(ir.Rule).Mana })
	return types
}

// emptyPools is CR 500.5.
func (g *Game) emptyPools() {
	if len(g.pool) == 0 {
		return
	}
	var kept []mana
	for _, m := range g.pool {
		if m.keep&g.step != 0 {
			m.keep = 0
		}
		if m.keep != 0 || g.ruledMana(keepsMana, m.seat)&m.types != 0 {
			kept = append(kept, m)
		}
	}
	g.pool = append(g.pool[:0], kept...)
	g.version++
}

// resolveMana carries out a mana ability whose cost has been paid (CR 605.3b).
func (g *Game) resolveMana(f *frame, source *Object) {
	a := f.ability
	g.observe(a, Worked)
	a.body.modes[0].do.do(g, f)
	taps := a.cost.tapsForMana() && f.madeN > 0
	if taps {
		g.replaceProduction(f, source)
	}
	if g.announceMana(source, g.pool[max(len(g.pool)-f.madeN, 0):]); taps {
		g.announce(event{kind: evTapsForMana, player: f.you, object: source, amount: f.madeN, mana: f.made})
	}
}

// addsMana says whether an effect could add mana as it resolves.
func addsMana(m ir.Effect) bool { return doesItself[ir.AddMana](m) }

// plainMana is the types of mana that an ability offers if it is just "{T}: Add" one mana, and otherwise 0.
func plainMana(m ir.Activated) mtg.ManaTypes {
	steps := flatten(m.Cost)
	if len(steps) != 1 || m.If != nil || m.Sorcery || m.Instant || m.PerTurn > 0 || m.OnlyOnce || m.Who != nil || m.Zones != mtg.Battlefield {
		return 0
	}
	tap, _ := steps[0].(ir.Tap)
	if _, self := tap.What.(ir.Self); !self || !tap.Symbol || tap.Untap {
		return 0
	}
	return oneMana(m.Body.Modes[0].Do)
}

func unrestricted(m ir.AddMana) bool {
	return len(m.Only)+len(m.OrFor)+len(m.NotFor)+len(m.Gives)+len(m.Riders) == 0 && !m.OnlyForX
}

func oneMana(m ir.Effect) (types mtg.ManaTypes) {
	if steps := flatten(m); len(steps) == 1 {
		m = steps[0]
	}
	add, _ := m.(ir.AddMana)
	if _, you := add.By.(ir.You); !you || len(add.Parts) != 1 || !unrestricted(add) || add.Keep != "" {
		return 0
	}
	part := add.Parts[0]
	if n, _ := part.Count.(ir.Number); n.N != 1 || part.Chosen != nil || part.ColorsOf != nil || part.CouldAdd != nil {
		return 0
	}
	return part.Types
}
