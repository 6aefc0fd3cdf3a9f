package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

type abilityKind uint8

const (
	spellAbility abilityKind = iota + 1
	activatedAbility
	triggeredAbility
	staticAbility
	enchantAbility
	openingAbility
	keywordAbility
)

// ability is one linked ability. A keyword is one, and so is each that it stands for.
type ability struct {
	locus
	kind     abilityKind
	meaning  ir.Ability
	text     string
	card     string   // the name that "~" stands for in it
	keywords []string // those that it is, or is part of, outermost first
	bit      Keywords
	n        int
	zones    mtg.Zones
	cond     cond // "activate only if", an intervening "if", or "as long as"
	body     body
	perTurn  int
	isMana   bool

	potential potential // nil unless it adds mana

	// Activated.
	cost        *cost
	waivable    *cost // its cost when an effect lets {0} be paid instead, or nil
	sorcery     bool
	instant     bool
	loyalty     bool
	onlyOnce    bool
	who         test
	minX        int
	costChanges []*continuous
	special     string
	yield       yielder
	plainMana   mtg.ManaTypes
	byHand      bool // a mana ability of which automatic payment cannot foresee all, and that is therefore listed
	changesSelf bool // it changes its source, which is then likely to be wanted untapped
	intrinsic   bool // it comes with a basic land type

	// Triggered.
	triggers []trigger
	state    cond
	chapters []int
	delayed  bool

	// Static.
	effects  []*continuous
	constant []edit // characteristic-defining changes that never vary, and so are written into the printed traits

	enchant *query

	ownRules, ownTriggers eventMask
	ownClasses            classes
	looksAround           bool
}

// keyword is the name of the outermost keyword that the ability belongs to, or "".
func (a *ability) keyword() string {
	switch {
	case len(a.keywords) == 0:
		return ""
	case a.kind == keywordAbility:
		return a.keywords[len(a.keywords)-1]
	}
	return a.keywords[0]
}

// worksFor says whether the ability functions where the object is (CR 113.6).
func (a *ability) worksFor(o *Object) bool { return a.zones&o.zone != 0 || o.is(isPlayer) }

func (l *linker) abilities(list []ir.Ability) []held {
	outer, replacing, text := l.reads, l.replacing, l.text
	l.replacing = nil
	var linked []held
	for _, a := range list {
		linked = l.appendAbility(linked, a, nil, "")
	}
	l.reads, l.replacing, l.text = outer, replacing, text
	return slices.Clip(linked)
}

func (l *linker) appendAbility(list []held, meaning ir.Ability, keywords []string, keywordText string) []held {
	a := &ability{meaning: meaning, keywords: keywords, card: l.faceName}
	a.locus = enlist(l.edition, abilitiesOf, a)
	list = append(list, held{ability: a})
	l.text = cmp.Or(keywordText, ir.TextOf(meaning))
	switch m := meaning.(type) {
	case ir.Keyword:
		a.kind, a.text, a.n, a.bit = keywordAbility, m.Text, m.N, builtInKeyword(m.Name)
		a.keywords = with(keywords, m.Name)
		if keywordText == "" {
			keywordText = m.Text
		}
		for _, part := range m.Abilities {
			list = l.appendAbility(list, part, a.keywords, keywordText)
		}
	case ir.Spell:
		needAnnounceable(m.Body, nil)
		a.kind, a.text, a.zones, a.body = spellAbility, m.Text, mtg.Stack, l.body(m.Body)
	case ir.Activated:
		l.activated(a, m)
	case ir.Triggered:
		l.triggered(a, m)
	case ir.Static:
		l.static(a, m)
	case ir.Enchant:
		a.kind, a.enchant = enchantAbility, l.query(m.Filter)
		need(a.enchant.zones&^(mtg.Battlefield|mtg.Graveyard) == 0, "an Aura that enchants a card there")
		a.body = l.body(ir.Body{Modes: []ir.Mode{{
			Targets: []ir.Target{{Slot: auraSlot, Filter: m.Filter, Min: ir.Number{N: 1}, Max: ir.Number{N: 1}}},
			Do:      ir.Attach{What: ir.Self{}, To: ir.Bound{Slot: auraSlot}},
		}}})
	case ir.Opening:
		a.kind, a.text, a.body = openingAbility, m.Text, l.body(ir.Body{Modes: []ir.Mode{{Do: m.Do}}})
	default:
		refuse("the ability %T", meaning)
	}
	if keywordText != "" {
		a.text = keywordText
	}
	return list
}

// auraSlot holds the target of an Aura spell (CR 303.4a).
const auraSlot ir.Slot = 1

func (l *linker) activated(a *ability, m ir.Activated) {
	need(m.Zones != 0, "an ability that works nowhere")
	a.kind, a.text, a.zones, a.special = activatedAbility, m.Text, m.Zones, m.Special
	a.sorcery, a.loyalty, a.onlyOnce, a.perTurn, a.minX = m.Sorcery || m.Loyalty, m.Loyalty, m.OnlyOnce, m.PerTurn, m.MinX
	needAnnounceable(m.Body, m.CostChanges)
	a.cost, a.body, a.cond, a.who = l.cost(m.Cost), l.body(m.Body), l.optionalCond(m.If), l.optionalFilter(m.Who)
	a.waivable = l.waivable(a.cost, a.keywords)
	for _, change := range m.CostChanges {
		a.costChanges = append(a.costChanges, l.continuous(change))
	}
	need(m.Special == "" || m.Body.Min == nil && len(m.Body.Modes[0].Targets) == 0, "a special action with modes or targets")
	a.potential = l.potential(m.Body, m.Cost)
	a.isMana = !m.Loyalty && m.Special == "" && isManaBody(m.Body) // CR 605.1a
	if !a.isMana {
		l.uses.activatesIn |= a.zones
		a.changesSelf = !a.cost.tapsSelf && !a.cost.movesSelf && modifiesSelf(m.Body)
		return
	}
	need(m.Body.Min == nil, "a modal mana ability")
	need(!a.cost.bends, "waterbending for a mana ability")
	l.uses.makesManaIn |= a.zones
	yieldReads := l.reading(func() { a.yield = l.yielder(m.Body.Modes[0].Do) })
	a.instant = m.Instant
	a.byHand = a.sorcery || a.instant || a.who != nil || a.cost.options != nil || yieldReads&(readX|readSlots) != 0 ||
		!plannable(m.Body.Modes[0].Do)
	if a.byHand {
		l.uses.activatesIn |= a.zones
	}
	a.plainMana = plainMana(m)
}

func modifiesSelf(b ir.Body) (found bool) {
	ir.Walk(b, func(node any) bool {
		m, ok := node.(ir.Modify)
		found = found || ok && m.What == ir.Ref(ir.Self{})
		return !found
	})
	return found
}

func isManaBody(b ir.Body) bool {
	adds := false
	for _, mode := range b.Modes {
		if len(mode.Targets) > 0 {
			return false
		}
		adds = adds || addsMana(mode.Do)
	}
	return adds
}

func (l *linker) triggered(a *ability, m ir.Triggered) {
	need(m.Zones != 0, "an ability that works nowhere")
	a.kind, a.text, a.zones, a.perTurn, a.chapters = triggeredAbility, m.Text, m.Zones, m.PerTurn, m.Chapters
	a.onlyOnce = m.OnlyOnce
	need(!m.OnlyOnce || m.State == nil, "a limit on a state trigger")
	triggers := m.Triggers
	if len(m.Chapters) > 0 {
		triggers = []ir.Trigger{{Event: ir.Event{Kind: ir.GetsCounters, Object: ir.Among{Ref: ir.Self{}}, Counter: mtg.Lore}}}
	}
	need((len(triggers) == 0) != (m.State == nil), "a triggered ability without exactly one kind of condition")
	a.triggers, a.state = l.triggers(triggers), l.optionalCond(m.State)
	a.cond, a.body = l.optionalCond(m.If), l.body(m.Body)
	a.potential = l.potential(m.Body, nil)
	a.looksAround = m.State != nil
	for _, t := range a.triggers {
		if t.own {
			a.ownTriggers |= t.kind.bit()
		} else {
			a.looksAround = true
		}
	}
	l.triggeredMana(a, m.Body)
}

// triggeredMana notes a triggered mana ability (CR 605.1b).
func (l *linker) triggeredMana(a *ability, b ir.Body) {
	if len(a.triggers) == 1 && a.triggers[0].kind.bit()&manaEvents != 0 && isManaBody(b) {
		need(b.Min == nil, "a modal mana ability")
		a.isMana, a.yield = true, l.yielder(b.Modes[0].Do)
	}
}

func (l *linker) static(a *ability, m ir.Static) {
	need(m.Zones != 0, "an ability that works nowhere")
	a.kind, a.text, a.zones = staticAbility, m.Text, m.Zones
	condReads := l.reading(func() { a.cond = l.optionalCond(m.If) })
	for _, effect := range m.Effects {
		c := l.continuous(effect)
		need(c.shield == nil && !c.once && c.layers&layerCopy.bit() == 0, "this effect as a static ability")
		c.reads |= condReads
		if m.Defining {
			c.define()
		}
		if edits, ok := c.constantEdits(); ok && m.If == nil {
			a.constant = append(a.constant, edits...)
			continue
		}
		a.effects = append(a.effects, c)
		if !c.own {
			a.looksAround = true
			continue
		}
		a.ownRules |= c.pattern.kind.bit()
		a.ownClasses |= c.class.bit()
	}
}

// landAbilities are the mana abilities of the basic land types (CR 305.6).
var landAbilities [len(mtg.BasicLandTypes)]held

func init() {
	for i := range landAbilities {
		color := mtg.ManaTypes(1 << i)
		landAbilities[i] = builtIn(func(l *linker) held {
			return l.abilities([]ir.Ability{ir.Activated{
				Text:  "{T}: Add " + color.String() + ".",
				Zones: mtg.Battlefield,
				Cost:  ir.Tap{By: ir.You{}, What: ir.Self{}, Symbol: true},
				Body:  doing(ir.AddMana{By: ir.You{}, Parts: []ir.ManaPart{{Count: ir.Number{N: 1}, Types: color}}}),
			}})[0]
		})
		landAbilities[i].intrinsic = true
	}
}

func doing(effect ir.Effect) ir.Body { return ir.Body{Modes: []ir.Mode{{Do: effect}}} }

// withLandAbilities is the abilities of t, with the intrinsic ones as its land types now say.
func withLandAbilities(t *Traits) []held {
	if t.Types&mtg.Land == 0 && (len(t.abilities) == 0 || !t.abilities[0].intrinsic) {
		return t.abilities
	}
	var list []held
	for i, subtype := range mtg.BasicLandTypes {
		if t.Types&mtg.Land != 0 && slices.Contains(t.Subtypes, subtype) {
			list = append(list, landAbilities[i])
		}
	}
	for _, h := range t.abilities {
		if !h.intrinsic {
			list = append(list, h)
		}
	}
	return list
}
