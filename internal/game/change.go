package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// layer is a layer or sublayer of CR 613.
type layer uint8

const (
	layerCopy layer = iota
	layerControl
	layerText
	layerType
	layerColor
	layerAbility
	layerDefine // 7a
	layerSet    // 7b
	layerBoost  // 7c
	layerSwitch // 7d
)

type layerMask uint16

func (l layer) bit() layerMask { return 1 << l }

// modification is a linked ir.Modify.
type modification struct {
	what     ref
	fits     test // whether what would include an object that is about to enter; nil if it would not
	each     ir.Slot
	changes  []*change
	layers   layerMask
	anthem   anthem
	defining bool
	ofSpells bool // as a static ability's, it may change a spell
}

// change is a linked ir.Change.
type change struct {
	meaning   ir.Change
	layer     layer
	writes    reads
	a, b      amount
	who       ref
	chosen    func(*Game, *frame) value
	abilities []held
	spares    test
	barred    Keywords
	except    []*change

	impersonal bool
}

// edit is a change with its variable parts worked out.
type edit struct {
	*change
	x, y   int
	traits *Traits
	grant  *grant
}

func (l *linker) modification(c *modification, m ir.Modify) {
	c.what, c.each, c.changes, c.anthem = l.ref(m.What), m.Each, linkEach(m.Changes, l.change), anthemOf(m)
	// What "has flying and loses all other abilities" gives, it does not take away.
	if i := slices.IndexFunc(c.changes, func(ch *change) bool { loss, _ := ch.meaning.(ir.RemoveAbilities); return loss.All }); i > 0 {
		loss := c.changes[i]
		c.changes = slices.Insert(slices.Delete(c.changes, i, i+1), 0, loss)
	}
	if described := description(m.What); described != nil {
		c.fits = l.filter(described)
		if c.ofSpells = reachesStack(described); c.ofSpells {
			l.uses.reads |= readSpellChanges
		}
	}
	for _, ch := range c.changes {
		c.layers |= ch.layer.bit()
	}
}

// description is a filter for what a reference describes, or nil if it describes nothing and only names things.
func description(r ir.Ref) ir.Filter {
	switch r := r.(type) {
	case ir.All:
		return r.Filter
	case ir.Union:
		if parts := slices.DeleteFunc(linkEach(r.Of, description), func(f ir.Filter) bool { return f == nil }); len(parts) > 0 {
			return ir.Or{Of: parts}
		}
	}
	return nil
}

// define makes the effect that of a characteristic-defining ability.
func (c *continuous) define() {
	need(c.class == modifies, "this as a characteristic-defining ability")
	c.defining, c.layers = true, 0
	for _, ch := range c.changes {
		if ch.layer == layerSet {
			ch.layer = layerDefine
		}
		c.layers |= ch.layer.bit()
	}
}

// constantEdits is the effect's changes, if it only defines a fixed colour or subtype. Such an effect comes first in its
// layer, before anything could remove the ability (CR 613.3), so it may as well be printed.
func (c *continuous) constantEdits() ([]edit, bool) {
	var edits []edit
	for _, ch := range c.changes {
		if ch.layer != layerType && ch.layer != layerColor || ch.chosen != nil {
			return nil, false
		}
		edits = append(edits, edit{change: ch})
	}
	return edits, c.defining
}

func (l *linker) change(m ir.Change) *change {
	c := &change{meaning: m}
	switch m := m.(type) {
	case ir.BecomeCopy:
		c.layer, c.who, c.except = layerCopy, l.ref(m.Of), l.exceptions(m.Except)
	case ir.SetController:
		c.layer, c.writes, c.who = layerControl, readControl, l.ref(m.To)
	case ir.RemoveManaCost:
		c.layer = layerText
	case ir.SetName:
		c.layer, c.writes = layerText, readName
	case ir.ChangeTypes:
		c.layer, c.writes = layerType, readTypes
		if m.RemoveSubtypesOf&mtg.Land != 0 {
			c.writes |= readExistence
		}
		if m.AddChosen != nil {
			need(m.AddChosen.Aspect != ir.CardTypes, "becoming a chosen card type")
			c.chosen = l.chosen(*m.AddChosen)
		}
	case ir.ChangeColors:
		c.layer, c.writes = layerColor, readColors
		if m.Chosen != nil {
			c.chosen = l.chosen(*m.Chosen)
		}
	case ir.AddAbilities:
		c.layer, c.writes, c.abilities = layerAbility, readAbilities, l.abilities(m.Abilities)
		if m.Chosen != nil {
			c.chosen = l.chosen(*m.Chosen)
		}
		if slices.ContainsFunc(c.abilities, func(h held) bool { return h.ownRules&evMoves.bit() != 0 }) {
			l.read(readGrants)
		}
		if c.who, c.spares = l.optionalRef(m.Of), l.optionalFilter(m.Spares); m.Of != nil {
			need(len(m.Abilities) == 0, "abilities that are both listed and borrowed")
			l.read(readAbilities | readCards)
		}
	case ir.RemoveAbilities:
		c.layer, c.writes = layerAbility, readAbilities|readExistence
		for _, name := range m.Keywords {
			if m.Barred {
				need(builtInKeyword(name) != 0, "not being able to have this ability")
				c.barred |= builtInKeyword(name)
			}
		}
	case ir.SetSize:
		c.layer, c.writes = layerSet, readSize
		c.impersonal = impersonal(m, l.reading(func() { c.a, c.b = l.optionalAmount(m.Power), l.optionalAmount(m.Toughness) }))
	case ir.Boost:
		c.layer, c.writes, c.a, c.b = layerBoost, readSize, l.amount(m.Power), l.amount(m.Toughness)
	case ir.SwitchSize:
		c.layer, c.writes = layerSwitch, readSize
	default:
		refuse("the change %T", m)
	}
	return c
}

// exceptions links the "except" of a copy effect (CR 707.9).
func (l *linker) exceptions(changes []ir.Change) []*change {
	linked := linkEach(changes, l.change)
	for _, c := range linked {
		need(c.layer > layerControl && c.layer <= layerSet && (c.chosen == nil || c.layer != layerAbility), "this exception to a copy")
	}
	return linked
}

// workOut fixes a change's variable parts. stamp is the effect's timestamp.
func (g *Game) workOut(c *change, f *frame, stamp int32) edit {
	e := edit{change: c}
	if c.a != nil {
		e.x = c.a(g, f)
	}
	if c.b != nil {
		e.y = c.b(g, f)
	}
	if c.chosen != nil {
		e.x = c.chosen(g, f).n
	}
	switch {
	case c.layer == layerControl:
		e.x = int(g.seatOf(c.who(g, f)))
	case c.layer == layerCopy:
		if of := c.who(g, f); len(of) > 0 {
			e.traits = g.copyOf(g.look(f, of[0]), c.except, f)
			if m, _ := c.meaning.(ir.BecomeCopy); m.KeepAbility {
				e.traits = g.excepted(e.traits, []*change{{meaning: ir.AddAbilities{}, layer: layerAbility, abilities: []held{{ability: f.ability}}}}, f)
			}
		}
	case c.who != nil:
		e.change = &change{meaning: c.meaning, layer: c.layer}
		if keyword := c.meaning.(ir.AddAbilities).Only; keyword != "" {
			e.abilities = g.formsOf(keyword, c.who(g, f), f)
		} else {
			e.abilities = g.activatedAbilities(c.who(g, f), f, stamp)
		}
		e.x = len(e.abilities)
	case slices.ContainsFunc(c.abilities, func(h held) bool { return h.kind != keywordAbility }):
		e.grant = g.grants.one(grant{source: f.self, stamp: stamp, static: f.isStatic(), spares: c.spares})
		if c.chosen != nil {
			e.grant.slots = g.values.join(nil, c.chosen(g, f))
		}
	}
	return e
}

func (c *context) isStatic() bool { return c.ability != nil && c.ability.kind == staticAbility }

// activatedAbilities lists those of some objects, as another object has them. Each object's are a grant of their own.
func (g *Game) activatedAbilities(ids []ID, f *frame, stamp int32) (list []held) {
	activated := func(a ir.Ability) bool { m, ok := a.(ir.Activated); return ok && m.Special == "" }
	for _, id := range ids {
		from := g.grants.one(grant{source: f.self, stamp: stamp, static: f.isStatic(), lender: id})
		for _, h := range g.look(f, id).now.abilities {
			if k, _ := h.meaning.(ir.Keyword); activated(h.meaning) || slices.ContainsFunc(k.Abilities, activated) {
				borrowed := held{h.ability, from}
				if first := h.grant.grantor(); first != 0 {
					borrowed.grant = g.grants.one(*from)
					borrowed.grant.first = first
				}
				list = append(list, borrowed)
			}
		}
	}
	return list
}

// formsOf lists the different instances of a keyword that some objects have. Hexproof includes "hexproof from" (CR 702.11e).
func (g *Game) formsOf(keyword string, ids []ID, f *frame) (list []held) {
	for _, id := range ids {
		for _, h := range g.look(f, id).now.abilities {
			fits := slices.Contains(h.keywords, keyword) || keyword == "hexproof" && slices.Contains(h.keywords, hexproofFrom)
			if fits && !slices.Contains(list, h) {
				list = append(list, h)
			}
		}
	}
	return list
}

// copyOf is an object's copiable values, with the exceptions of a copy effect made part of them (CR 707.9a).
func (g *Game) copyOf(o *Object, except []*change, f *frame) *Traits {
	original := o.now.copiableValues()
	if len(except) == 0 && (o.def == nil || o.def.layout != ir.Transforming || o.face == 0) {
		return original
	}
	return g.excepted(original, except, f)
}

func (g *Game) excepted(original *Traits, except []*change, f *frame) *Traits {
	t := g.exceptedAlone(original, except, f)
	if t.variants != nil {
		g.varyCopy(t, func(variant *Traits) *Traits { return g.exceptedAlone(variant, except, f) })
	}
	return t
}

func (g *Game) exceptedAlone(original *Traits, except []*change, f *frame) *Traits {
	t := g.traits.one(*original)
	t.ManaValue = t.Cost.Value() // CR 712.8e
	for _, c := range except {
		if c.layer == layerSet { // CR 707.9d
			t.abilities = g.without(t.abilities, func(h held) bool {
				return slices.ContainsFunc(h.effects, func(c *continuous) bool { return c.layers&layerDefine.bit() != 0 })
			})
		}
		e := g.workOut(c, f, 0)
		e.grant = nil
		e.apply(g, t)
		for _, h := range c.abilities {
			for i := range h.constant {
				h.constant[i].apply(g, t)
			}
		}
	}
	return t
}

func (g *Game) without(abilities []held, drop func(held) bool) []held {
	return slices.DeleteFunc(g.helds.join(abilities), drop)
}

// apply makes the change to characteristics. Copying and control are the layers' own business.
func (e *edit) apply(g *Game, t *Traits) {
	switch m := e.meaning.(type) {
	case ir.Boost:
		t.unboosted = t.baseSize()
		t.Power, t.Toughness = g.bounded(t.Power+e.x), g.bounded(t.Toughness+e.y)
	case ir.AddAbilities:
		t.abilities = g.helds.join(t.abilities, e.abilities...)
		for i := len(t.abilities) - len(e.abilities); i < len(t.abilities) && e.grant != nil; i++ {
			t.abilities[i].grant = e.grant
		}
		if t.barred != 0 {
			t.abilities = g.without(t.abilities, t.bars)
		}
		t.summarize()
	case ir.SetSize:
		if e.a != nil {
			t.Power = e.x
		}
		if e.b != nil {
			t.Toughness = e.y
		}
	case ir.ChangeTypes:
		changeTypes(t, m, mtg.Subtype(e.x))
	case ir.ChangeColors:
		if !m.Add && (m.Chosen == nil || e.x != 0) {
			t.Colors = 0
		}
		t.Colors |= m.Colors | mtg.Colors(e.x)
	case ir.RemoveAbilities:
		t.barred |= e.barred
		t.stripped = t.stripped || m.All
		t.abilities = g.without(t.abilities, func(h held) bool {
			return m.All || slices.ContainsFunc(h.keywords, func(name string) bool {
				return slices.Contains(m.Keywords, name) || name == hexproofFrom && slices.Contains(m.Keywords, "hexproof") ||
					name == "bands with other" && slices.Contains(m.Keywords, "banding") // CR 702.22b
			})
		})
		t.summarize()
	case ir.RemoveManaCost:
		t.Cost, t.ManaValue = nil, 0
	case ir.SetName:
		t.Name = m.Name
	case ir.SwitchSize:
		t.unboosted = t.baseSize()
		t.Power, t.Toughness = t.Toughness, t.Power
	}
}

// bars says whether the ability is, or is part of, a keyword that the object can't have.
func (t *Traits) bars(h held) bool {
	return slices.ContainsFunc(h.keywords, func(name string) bool {
		return builtInKeyword(name)&t.barred != 0 || name == hexproofFrom && t.barred&Hexproof != 0
	})
}

func changeTypes(t *Traits, m ir.ChangeTypes, chosen mtg.Subtype) {
	if m.AddChosen != nil && chosen == 0 {
		return
	}
	wasLand := t.Types&mtg.Land != 0
	t.Types = t.Types&^m.Remove | m.Add
	added := m.AddSubtypes
	if chosen != 0 {
		added = with(added, chosen)
	}
	var subtypes []mtg.Subtype
	for _, s := range t.Subtypes {
		// A subtype goes with its card type (CR 205.1a).
		if kind := s.Kind(); kind&m.RemoveSubtypesOf == 0 && kind&t.Types != 0 && !slices.Contains(m.RemoveSubtypes, s) {
			subtypes = append(subtypes, s)
		}
	}
	for _, s := range added {
		if s.Kind()&t.Types != 0 && !slices.Contains(subtypes, s) { // CR 205.3d
			subtypes = append(subtypes, s)
		}
	}
	t.Subtypes = subtypes
	t.AllCreatureTypes = (m.AllCreatureTypes || t.AllCreatureTypes && m.RemoveSubtypesOf&mtg.Creature == 0) &&
		t.Types&mtg.CreatureKind != 0
	if m.RemoveSubtypesOf&t.Types&mtg.Land != 0 && slices.ContainsFunc(added, isBasicLandType) {
		t.abilities = nil // CR 305.7
	}
	if wasLand || t.Types&mtg.Land != 0 {
		t.abilities = withLandAbilities(t)
		t.summarize()
	}
}
