package game

import (
	"iter"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Keywords is a set of the keywords that the rules consult.
type Keywords uint32

// The keywords, in the order of ir.BuiltIn.
const (
	Flying Keywords = 1 << iota
	Reach
	FirstStrike
	DoubleStrike
	Deathtouch
	Trample
	Lifelink
	Vigilance
	Haste
	Menace
	Defender
	Indestructible
	Hexproof
	Shroud
	Flash
	Infect
	Wither
	Toxic
	Shadow
	Horsemanship
	Convoke
	Improvise
	Delve
	SplitSecond
	Phasing
)

func builtInKeyword(name string) Keywords {
	if i := slices.Index(ir.BuiltIn, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Traits are an object's characteristics (CR 109.3). Once the layers are done with them they never change, and their
// slices are never written in place, so objects, last known information and clones share them.
type Traits struct {
	Name             string
	Cost             mtg.Cost
	Subtypes         []mtg.Subtype
	Types            mtg.Types
	Keywords         Keywords
	Colors           mtg.Colors
	AllCreatureTypes bool
	Power, Toughness int
	Loyalty          int
	Defense          int
	ManaValue        int // with X as 0

	abilities []held
	copiable  *Traits // CR 707.2, where these are not already the copiable values
	inset     *Traits // the alternative characteristics that are part of the copiable values (CR 710.1b, 718.2a, 722.2b)
	variants  *variants
	barred    Keywords // those that it can't have (CR 113.11)
	stripped  bool     // an effect has made it lose all abilities
	unboosted baseSize
	summary
}

// summary is masks over the abilities, so that most searches for one end at a mask test.
type summary struct {
	ownRules    eventMask // the events about this object that its own static abilities affect
	ownTriggers eventMask
	indexedIn   mtg.Zones // where it has abilities that look at other objects
	activatesIn mtg.Zones // but for mana abilities that are left to automatic payment
	makesManaIn mtg.Zones
	plainMana   mtg.ManaTypes // not 0 if every mana ability is "{T}: Add" one mana, of these types
	ownClasses  classes       // of the effects that ownRules is for
	pips        mtg.ManaTypes // those of the symbols in its mana cost that only one type pays
	cheaper     bool          // it may cost less mana than its mana value
	lastChapter int8
	spell       *ability // what it does, or targets, as a spell
}

// held is an ability as an object has it.
type held struct {
	*ability
	grant *grant // nil if it is the object's own
}

// grant is where a granted ability came from.
type grant struct {
	source ID
	stamp  int32
	static bool    // a static ability grants it
	slots  []value // for what the granting ability chose
	lender ID      // the object whose ability it is too, if it is borrowed; it only tells grants apart
	spares test    // what the protection that it gives does not remove; nil for nothing
	first  ID      // of one that is borrowed, what granted it to the lender, or 0
}

// grantor is the object that a granted ability means by the name in it (CR 201.5a), or 0.
func (from *grant) grantor() ID {
	switch {
	case from == nil:
		return 0
	case from.lender != 0:
		return from.first
	}
	return from.source
}

func (t *Traits) summarize() {
	t.summary, t.Keywords = summary{}, 0
	t.cheaper = slices.ContainsFunc(t.Cost, func(s mtg.Symbol) bool { return s.Phyrexian || s.Generic > 0 && s.Types != 0 })
	for _, s := range t.Cost {
		if s.Types.Count() == 1 {
			t.pips |= s.Types
		}
	}
	plain := true
	for _, h := range t.abilities {
		t.Keywords |= h.bit
		t.ownRules |= h.ownRules
		t.ownTriggers |= h.ownTriggers
		t.ownClasses |= h.ownClasses
		if h.looksAround {
			t.indexedIn |= h.zones
		}
		for _, n := range h.chapters {
			t.lastChapter = max(t.lastChapter, int8(n))
		}
		switch {
		case h.kind == spellAbility || h.kind == enchantAbility:
			t.spell = h.ability
		case h.kind == activatedAbility && h.isMana:
			t.makesManaIn |= h.zones
			t.plainMana |= h.plainMana
			if plain = plain && h.plainMana != 0; h.byHand {
				t.activatesIn |= h.zones
			}
		case h.kind == activatedAbility:
			t.activatesIn |= h.zones
		}
	}
	t.cheaper = t.cheaper || t.Keywords&(Convoke|Improvise|Delve) != 0 || t.ownClasses&costChanges.bit() != 0
	if t.hasDoors() {
		t.activatesIn |= mtg.Battlefield
	}
	if !plain {
		t.plainMana = 0
	}
}

func (t *Traits) copiableValues() *Traits {
	if t.copiable != nil {
		return t.copiable
	}
	return t
}

// HasSubtype says whether the object has the subtype.
func (t *Traits) HasSubtype(s mtg.Subtype) bool {
	return slices.Contains(t.Subtypes, s) || t.AllCreatureTypes && s.Kind() == mtg.CreatureKind
}

// HasKeyword says whether the object has the keyword ability with this lower-case name.
func (t *Traits) HasKeyword(name string) bool {
	return slices.ContainsFunc(t.abilities, func(h held) bool { return h.kind == keywordAbility && h.keyword() == name })
}

// Abilities yields the meaning of each ability. A keyword is followed by the abilities that it stands for.
func (t *Traits) Abilities() iter.Seq[ir.Ability] {
	return func(yield func(ir.Ability) bool) {
		for _, h := range t.abilities {
			if !yield(h.meaning) {
				return
			}
		}
	}
}

// Characteristics that belong to no card.
var (
	blankTraits    = &Traits{}
	faceDownTraits = &Traits{Types: mtg.Creature, Power: 2, Toughness: 2} // CR 708.2a
)

// stampOn is the timestamp of the effect of a static ability that o has (CR 613.7a).
func (h held) stampOn(o *Object) int32 {
	if h.grant != nil {
		return max(o.stamp, h.grant.stamp)
	}
	return o.stamp
}

// instance tells an ability of an object from the same one as another effect gave it, since the uses of each are
// counted apart (CR 113.2c, 602.5c).
type instance struct {
	*ability
	stamp          int32 // of the copy effect or resolution that gave it
	source, lender ID    // as in grant
}

// instance takes the stamp of the copy effect that gave the ability, or 0.
func (h held) instance(copied int32) instance {
	switch from := h.grant; {
	case from == nil:
		return instance{ability: h.asPrinted(), stamp: copied}
	case from.static: // its stamp changes as its source is attached or turns over
		return instance{h.asPrinted(), 0, from.source, from.lender}
	default:
		return instance{h.asPrinted(), from.stamp, from.source, from.lender}
	}
}

// limitKey is the key of the note that counts the uses of an ability of o. Each copy effect gives new abilities, but
// for the one that made it.
func (g *Game) limitKey(h held, o *Object) any {
	if stamp := g.copyStamp(h, o); stamp != 0 || h.grant != nil {
		return h.instance(stamp)
	}
	return h.asPrinted()
}

// countedAs is the instance of the context's ability.
func (c *context) countedAs() instance { return held{c.ability, c.grant}.instance(c.copied) }

// noteCopy prepares for countedAs as an ability triggers or is activated: its source may be another copy when it resolves.
func (g *Game) noteCopy(c *context) {
	if c.ability.body.limited {
		c.copied = g.copyStamp(held{c.ability, c.grant}, g.Object(c.self))
	}
}

// copyStamp is the stamp of the copy effect that gave o the ability, or 0.
func (g *Game) copyStamp(h held, o *Object) int32 {
	copies := func(e edit) bool { return e.layer == layerCopy && e.traits != nil }
	for i := len(g.effects) - 1; i >= 0 && h.grant == nil; i-- {
		if e := &g.effects[i]; e.continuous != merging && slices.ContainsFunc(e.edits, copies) &&
			slices.Contains(e.affected, o.id) && e.context.ability.asPrinted() != h.asPrinted() {
			return e.stamp
		}
	}
	return 0
}

// baseSize is a power and toughness as they were before layer 7c (CR 208.4b).
type baseSize struct {
	power, toughness int32
	kept             bool
}

// baseSize is to be stored in unboosted before the size is modified or switched.
func (t *Traits) baseSize() baseSize {
	if t.unboosted.kept {
		return t.unboosted
	}
	return baseSize{int32(t.Power), int32(t.Toughness), true}
}
