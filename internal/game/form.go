package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// A way of casting may make the spell differ from its card: prototyped, fused, with other text, or bestowed.

func init() { layouts[ir.Prototype] = layout{1, func(*linker, *Def) {}} }

// isForm says whether the way is no alternative cost, and so can be chosen together with one.
func (w *way) isForm() bool {
	return w.cost == nil && (w.Prototype != nil || w.Fused || w.pledge != nil)
}

// inForm is the characteristics of a face that is cast in the form (CR 702.102b, 718.3b). Like a printed face, they are
// the same value in every game, so an agent may keep and compare them.
func inForm(def *Def, face *Traits, form *way) *Traits {
	switch p := form.Prototype; {
	case form.Fused:
		return def.whole
	case p != nil:
		known, ok := form.prototyped.Load(face)
		if !ok {
			t := new(*face)
			t.Cost, t.ManaValue, t.Colors, t.Power, t.Toughness = p.Mana, p.Mana.Value(), p.Mana.Colors(), p.Power, p.Toughness
			t.summarize()
			known, _ = form.prototyped.LoadOrStore(face, t)
		}
		return known.(*Traits)
	}
	return face
}

// withText is a face with the instructions that the way gives it (CR 702.96a, 702.148a).
func (g *Game) withText(face *Traits, w *way) *Traits {
	if w == nil || w.text == nil {
		return face
	}
	t := g.traits.one(*face)
	t.abilities = g.helds.join(g.without(face.abilities, func(h held) bool { return h.kind == spellAbility }), w.text...)
	t.summarize()
	return t
}

// asConsidered is the characteristics by which it is judged whether the action can be taken (CR 702.103d, 718.3a).
func (g *Game) asConsidered(a *Action) *Traits {
	w := a.ways()[1]
	switch {
	case a.faceDown():
		return faceDownTraits
	case w == nil || !w.Bestowed:
		return g.withText(a.Face, w)
	}
	t := g.traits.one(*a.Face)
	for _, c := range bestowal.changes {
		(&edit{change: c}).apply(g, t)
	}
	return t
}

// reshape makes a card that has just moved to the stack the spell that the action casts.
func (g *Game) reshape(o *Object, a *Action) {
	w := a.ways()[1]
	if a.form != nil || w != nil && w.text != nil {
		o.base = g.withText(a.Face, w)
		g.reface(o)
		g.refresh()
	}
	if w != nil && w.Bestowed {
		g.bestow(o)
	}
}

// observeForm reports the abilities that offer a form: each half of a split card has fuse.
func (g *Game) observeForm(o *Object, form *way) {
	for _, h := range o.base.abilities {
		for _, c := range h.effects {
			if c.class == altCosts && c.way.Name == form.Name {
				g.Observer(Part{way: c.way}, Worked)
				g.observe(h.ability, Worked)
			}
		}
	}
}

// mutating gives a mutating creature spell its target (CR 702.140a).
var mutating *ability

func init() {
	const host ir.Slot = 1
	one := ir.Number{N: 1}
	human, _ := mtg.LookupSubtype("Human")
	target := ir.Target{Slot: host, Min: one, Max: one, Filter: ir.And{Of: []ir.Filter{
		ir.In{Zones: mtg.Battlefield}, ir.HasType{Types: mtg.Creature}, ir.Not{Of: ir.HasSubtype{Subtype: human}},
		ir.Shares{Aspect: ir.Owners, With: ir.Self{}},
	}}}
	mutating = builtIn(func(l *linker) *ability {
		return l.abilities([]ir.Ability{ir.Spell{
			Text: "It merges with target non-Human creature that has the same owner.",
			Body: ir.Body{Modes: []ir.Mode{{Targets: []ir.Target{target}, Do: ir.Attach{What: ir.Self{}, To: ir.Bound{Slot: host}}}}},
		}})[0].ability
	})
}

// bestowal is the effect of CR 702.103b, and whileAttached its duration (CR 702.103f).
var (
	bestowal      *continuous
	whileAttached = &duration{kind: ir.AsLongAs}
)

func init() {
	creature := ir.And{Of: []ir.Filter{ir.In{Zones: mtg.Battlefield}, ir.HasType{Types: mtg.Creature}}}
	enchant := ir.Keyword{Text: "Enchant creature", Name: "enchant", Abilities: []ir.Ability{ir.Enchant{Filter: creature}}}
	bestowal = builtIn(func(l *linker) *continuous {
		return l.continuous(ir.Modify{What: ir.Self{}, Changes: []ir.Change{
			ir.ChangeTypes{Remove: mtg.PermanentTypes, Add: mtg.Enchantment, AddSubtypes: []mtg.Subtype{mtg.Aura}},
			ir.AddAbilities{Abilities: []ir.Ability{enchant}},
		}})
	})
	whileAttached.cond = func(g *Game, f *frame) bool {
		o := g.latest(f, f.self)
		return !o.is(gone) && (o.zone == mtg.Stack || o.zone == mtg.Battlefield && !g.Object(o.host).is(gone))
	}
}

func (g *Game) bestow(o *Object) {
	g.effects = append(g.effects, lasting{
		continuous: bestowal, context: &context{self: o.id, you: o.owner}, affected: only(o.id),
		edits: linkEach(bestowal.changes, func(c *change) edit { return edit{change: c} }),
		until: until{duration: whileAttached}, stamp: g.tick(),
	})
	g.recompute()
}

// bestowing is the timestamp of the effect by which the spell or permanent is bestowed, or 0.
func (g *Game) bestowing(o *Object) int32 {
	for i := range g.effects {
		if e := &g.effects[i]; e.continuous == bestowal && slices.Contains(e.affected, o.id) {
			return e.stamp
		}
	}
	return 0
}
