package audit

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// design is the printed side of a prop: a made-up card that is there to fit a filter.
type design struct {
	name             string
	types            mtg.Types
	subtypes         [2]mtg.Subtype
	colors           mtg.Colors
	keyword          string // or the text of other abilities
	power, toughness int
	manaValue        int
	hasX             bool
	pings            bool // it has an ability that targets and deals damage
}

// prop is a design, and how it is placed.
type prop struct {
	design
	zones    mtg.Zones
	owner    game.Seat
	tapped   bool
	counters []game.Pile
	notTypes mtg.Types
}

// fit makes a prop that is likely to fit the filter. Where the filter leaves a choice, chance decides.
func (p *position) fit(filter ir.Filter) prop {
	x := prop{owner: game.Seat(p.rng.IntN(2)), design: design{power: 1 + p.rng.IntN(3), toughness: 2 + p.rng.IntN(3), manaValue: 1 + p.rng.IntN(2)}}
	if p.chance(30) {
		x.colors = 1 << p.rng.IntN(5)
	}
	p.shape(&x, filter)
	for _, s := range x.subtypes {
		if kind := s.Kind(); s != 0 && x.types&kind == 0 {
			x.types |= oneBit(p, kind&^mtg.Kindred)
		}
	}
	if x.types&mtg.CardTypes&^mtg.Kindred == 0 {
		open := mtg.Creature | mtg.Artifact | mtg.Enchantment | mtg.Land
		if x.zones&mtg.Battlefield == 0 && x.zones != 0 {
			open |= mtg.SpellKind
		}
		if x.zones == mtg.Stack {
			open &^= mtg.Land
		}
		if open &^= x.notTypes; open&mtg.Creature != 0 && (x.keyword != "" || p.chance(30)) {
			open = mtg.Creature
		}
		x.types |= oneBit(p, open)
	}
	return x
}

// oneBit picks a member of a set, or nothing if it is empty.
func oneBit[T ~uint8 | ~uint32](p *position, set T) T {
	var bits []T
	for ; set != 0; set &= set - 1 {
		bits = append(bits, set&-set)
	}
	if len(bits) == 0 {
		return 0
	}
	return oneOf(p.rng, bits)
}

func oneOf[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func (p *position) shape(x *prop, filter ir.Filter) {
	switch f := filter.(type) {
	case ir.And:
		for _, part := range f.Of {
			p.shape(x, part)
		}
	case ir.Or:
		p.shape(x, oneOf(p.rng, f.Of))
	case ir.Not:
		p.avoid(x, f.Of)
	case ir.In:
		x.zones = f.Zones
	case ir.HasType:
		if x.types&f.Types == 0 {
			x.types |= oneBit(p, cmp.Or(f.Types&^mtg.Battle, f.Types))
		}
	case ir.HasSubtype:
		x.subtypes = [2]mtg.Subtype{f.Subtype, x.subtypes[0]}
	case ir.HasColor:
		x.colors |= oneBit(p, f.Colors)
	case ir.HasKeyword:
		x.keyword = f.Keyword
	case ir.Named:
		x.name = f.Name
	case ir.Is:
		p.qualify(x, f.Quality)
	case ir.Among:
		if all, ok := f.Ref.(ir.All); ok {
			p.shape(x, all.Filter)
		}
	case ir.Has:
		if seat, ok := seatOf(f.Filter); ok && (f.Relation == ir.Controller || f.Relation == ir.Owner) {
			x.owner = seat
		}
	case ir.Measures:
		p.measure(x, f)
	case ir.Shares:
		x.colors |= p.face.Colors
		if x.subtypes[0] == 0 && len(p.face.Subtypes) > 0 && f.Aspect == ir.CreatureTypes {
			x.subtypes[0] = p.face.Subtypes[0]
		}
	case ir.OfChosen: // the agent chooses to suit
		switch f.Choice.Aspect {
		case ir.Colors:
			x.colors |= favouriteColor
		case ir.CreatureTypes:
			x.subtypes[0] = favouriteType
		case ir.Names:
			x.name = favouriteName
		default:
		}
	}
}

// What the agent says when it is to choose a colour, a creature type or a name.
const (
	favouriteColor = mtg.Red
	favouriteName  = "Named Prop"
)

var (
	favouriteType, _ = mtg.LookupSubtype("Goblin")
	vehicle, _       = mtg.LookupSubtype("Vehicle")
)

func (p *position) avoid(x *prop, filter ir.Filter) {
	switch f := filter.(type) {
	case ir.HasType:
		x.notTypes |= f.Types
	case ir.HasColor:
		x.colors &^= f.Colors
	case ir.Has:
		if seat, ok := seatOf(f.Filter); ok {
			x.owner = 1 - seat
		}
	}
}

// seatOf reads a filter that is "you" or "an opponent".
func seatOf(filter ir.Filter) (game.Seat, bool) {
	among, _ := filter.(ir.Among)
	switch ref := among.Ref.(type) {
	case ir.You:
		return 0, true
	case ir.Related:
		return 1, ref.Relation == ir.Opponents || ref.Relation == ir.Defender
	}
	return 0, false
}

func (p *position) qualify(x *prop, q ir.Quality) {
	switch q {
	case ir.IsSpell:
		x.zones = mtg.Stack
	case ir.IsTapped:
		x.tapped = true
	case ir.IsCommander:
		x.zones, x.types = mtg.Command, x.types|mtg.Legendary|mtg.Creature
	case ir.HasX:
		x.hasX = true
	case ir.IsActivated:
		x.pings = true
	default:
	}
}

func (p *position) measure(x *prop, f ir.Measures) {
	n := p.rng.IntN(5)
	if bound, ok := f.Bound.(ir.Number); ok {
		n = min(max(bound.N+map[ir.Op]int{ir.Less: -1, ir.Greater: 1}[f.Op], 0), maxWanted)
	}
	switch f.Stat.Kind {
	case ir.Power:
		x.power = n
	case ir.Toughness:
		x.toughness = max(n, 1)
	case ir.ManaValue, ir.ManaSpent:
		x.manaValue = n
	case ir.ColorCount:
		for x.colors = 0; x.colors.Count() < min(n, 5); {
			x.colors |= 1 << p.rng.IntN(5)
		}
	case ir.Counters:
		x.counters = append(x.counters, game.Pile{Kind: f.Stat.Counter, Count: n})
	case ir.AllCounters:
		x.counters = append(x.counters, game.Pile{Kind: mtg.PlusOne, Count: n})
	case ir.TimesPaid:
		x.keyword = f.Stat.Name
	default:
	}
}

// prop makes the card of a design, or returns nil if there can be no such card.
func (r *Runs) prop(d design) *game.Def {
	return r.made(d, func() *game.Def {
		face := ir.Face{Name: d.name, Types: d.types, Colors: d.colors, Loyalty: 5}
		for _, s := range d.subtypes {
			if s != 0 && !slices.Contains(face.Subtypes, s) {
				face.Subtypes = append(face.Subtypes, s)
			}
		}
		if d.types&mtg.Creature != 0 || d.power > 0 && d.types&mtg.Artifact != 0 && len(face.Subtypes) > 0 {
			face.Power, face.Toughness, face.HasSize = d.power, d.toughness, true
		}
		if d.types&mtg.Planeswalker == 0 {
			face.Loyalty = 0
		}
		if d.types&mtg.Battle != 0 {
			face.Defense = 3
		}
		if d.types&mtg.Land == 0 {
			face.Cost = d.cost()
		}
		if face.Name == "" {
			face.Name = fmt.Sprintf("%v %v %v %d/%d", d.colors, face.Subtypes, d.types, d.power, d.toughness)
		}
		face.Abilities = r.abilitiesOf(d, face.Subtypes)
		def, _ := game.Link(&ir.Card{Name: face.Name, Layout: ir.Single, Faces: []ir.Face{face}})
		return def
	})
}

// cost has the design's mana value, and as many of its colours as fit in that.
func (d design) cost() (cost mtg.Cost) {
	left := d.manaValue
	for colors := d.colors; colors != 0 && left > 0; colors, left = colors&(colors-1), left-1 {
		cost = append(cost, mtg.Symbol{Types: mtg.ManaTypes(colors & -colors)})
	}
	if left > 0 || len(cost) == 0 {
		cost = slices.Insert(cost, 0, mtg.Symbol{Generic: int32(left)})
	}
	if d.hasX {
		cost = slices.Insert(cost, 0, mtg.Symbol{X: true})
	}
	return cost
}

// The abilities of props.
const (
	propSpell    = "This spell deals 1 damage to any target."
	propPing     = "{1}: This permanent deals 1 damage to any target."
	propLoyalty  = "+1: You gain 1 life."
	propAura     = "Enchant creature"
	propMana     = "{T}: Add {G}."
	propMuchMana = "{T}: Add {G}{G}."
	propTaps     = "{T}: You gain 1 life."
	propBoast    = "Boast — {0}: You gain 1 life."
	propCrew     = "Crew 1"
	propEquip    = "Equip {1}"

	propTriggers = "Whenever another permanent enters, you gain 1 life.\nWhenever a creature dies, you gain 1 life.\n" +
		"Whenever a creature attacks, you gain 1 life.\nWhenever you cast a spell, you gain 1 life."
)

func (r *Runs) abilitiesOf(d design, subtypes []mtg.Subtype) (list []ir.Ability) {
	add := func(wanted bool, typeLine string, texts ...string) {
		for i := 0; wanted && i < len(texts); i++ {
			if abilities := r.read(typeLine, texts[i]); abilities != nil {
				list = append(list, abilities...)
				return
			}
		}
	}
	add(d.types&mtg.SpellKind != 0, "Instant", propSpell)
	add(d.types&mtg.SpellKind == 0 && d.pings, "Artifact", propPing)
	add(d.types&mtg.Planeswalker != 0, "Planeswalker", propLoyalty)
	add(slices.Contains(subtypes, mtg.Aura), "Enchantment — Aura", propAura)
	add(slices.Contains(subtypes, mtg.Equipment), "Artifact — Equipment", propEquip)
	add(slices.Contains(subtypes, vehicle), "Artifact — Vehicle", propCrew)
	add(d.keyword != "", "Creature", d.keyword, d.keyword+" {1}", d.keyword+" 1", d.keyword+" 1—{1}")
	return list
}
