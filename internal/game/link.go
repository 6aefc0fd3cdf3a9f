package game

import (
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Def is a card, or a token, that is ready to play. It is immutable, and shared between games.
type Def struct {
	Name    string
	Meaning *ir.Card // nil for a token
	Blank   bool     // it stands in for an unsupported card, without its abilities; set it before the Def is shared

	looksOutside bool // for cards outside the game
	casting      castRecords

	layout ir.Layout
	faces  []*Traits
	whole  *Traits // in zones where no face is chosen: the front face, or both halves (CR 709.4)
	uses   uses
	parts  []PartInfo
}

// Faces are the printed characteristics of each face. The caller must not change them.
func (d *Def) Faces() []*Traits { return d.faces }

// uses is what the cards of a game can ever do, so that a mechanic that none of them has costs nothing.
type uses struct {
	forbids, replaces, triggers, remembers eventMask

	activatesIn, makesManaIn mtg.Zones
	reads                    reads // what any ability depends on
	lastTurn                 bool
	ascends, races           bool
	daybound, pairs          bool
	stretches, lends         bool
}

func (u *uses) add(more *uses) {
	u.forbids |= more.forbids
	u.replaces |= more.replaces
	u.triggers |= more.triggers
	u.remembers |= more.remembers
	u.activatesIn |= more.activatesIn
	u.makesManaIn |= more.makesManaIn
	u.reads |= more.reads
	u.lastTurn, u.stretches = u.lastTurn || more.lastTurn, u.stretches || more.stretches
	u.ascends, u.races = u.ascends || more.ascends, u.races || more.races
	u.daybound, u.pairs = u.daybound || more.daybound, u.pairs || more.pairs
	u.lends = u.lends || more.lends
}

// reads is a set of the things that a piece of IR depends on, or that a change touches.
type reads uint64

const (
	readBoard   reads = 1 << iota // which permanents there are, and their counters, notes and attachments
	readCards                     // the other zones
	readStack                     // the abilities on the stack, which come and go more often than any card
	readStatus                    // tapped, damage, combat
	readLife                      // life totals
	readTime                      // the turn and step
	readHistory                   // this turn's events
	readEffects                   // which continuous effects there are

	// What the layers write, for dependency (CR 613.8a).
	readControl
	readName
	readTypes
	readColors
	readAbilities
	readExistence // whether a static ability is still there
	readSize

	// What casting has to know about.
	readX
	readSlots
	readTargets
	readManaValue

	// What is kept track of only if some card asks.
	readAttachments
	readResolutions
	readUpkeeps
	readOrigins
	readFunders
	readDealers // which permanents have dealt damage
	readSuspects
	readSectors
	readReconfigured
	readSpellChanges // a static ability changes the characteristics of spells
	readGraveyardOrder
	readWords  // an effect changes text
	readGrants // a static ability grants an ability that changes how a permanent enters
)

// keptForKeyword is what is kept track of for the sake of a keyword, whether a card has it or grants it.
var keptForKeyword = map[string]reads{ir.SpaceSculptor: readSectors, ir.Reconfigure: readReconfigured}

// linker turns the IR of one card into closures. It panics with an unsupported for what the engine does not do.
type linker struct {
	uses      uses
	reads     reads
	links     map[ir.Link]*linkKey // of the face
	divided   map[ir.Slot]bool     // the targets, of the mode being linked, among which something is divided
	text      string               // of the ability being linked
	replacing *pattern             // the event that the effect being linked replaces, if any

	edition   *edition // nil for what has no text to change
	faceIndex int
	faceName  string
	casting   castRecords
	ways      []*way // every way to play cards that has been linked
	parts     []PartInfo
}

// linkKey is the identity of one pair of linked abilities.
type linkKey struct {
	link   ir.Link
	aspect ir.Aspect // of the value that is chosen, if one is
}

type unsupported string

func (u unsupported) Error() string { return "the engine does not carry out " + string(u) }

func refuse(format string, args ...any) { panic(unsupported(fmt.Sprintf(format, args...))) }

// need refuses what does not hold.
func need(ok bool, what string) {
	if !ok {
		refuse("%s", what)
	}
}

// layout is what an ir.Layout asks of a card.
type layout struct {
	faces  int
	relate func(l *linker, def *Def) // called once the faces are linked
}

// layouts are those that the engine plays. Each is added beside the code that plays it.
var layouts = map[ir.Layout]layout{}

func init() {
	either := layout{2, func(_ *linker, def *Def) { needIndexedPermissions(def) }}
	layouts[ir.Adventurer], layouts[ir.Modal] = either, either
	layouts[ir.Single] = layout{1, func(*linker, *Def) {}}
	layouts[ir.Split] = layout{2, func(l *linker, def *Def) {
		if def.whole = combineHalves(def.faces); def.whole.Types&mtg.PermanentTypes != 0 {
			l.room(def)
		}
	}}
	layouts[ir.Transforming] = layout{2, func(_ *linker, def *Def) {
		def.faces[1].ManaValue = def.faces[0].ManaValue // CR 712.8e
	}}
}

// playedTypes are the types whose rules the engine has. One with rules of its own is added beside them.
var playedTypes = (mtg.Supertypes | mtg.PermanentTypes | mtg.SpellKind | mtg.Kindred) &^ mtg.Battle

// Link makes a card ready to play, or says which part of it the engine would not carry out.
func Link(card *ir.Card) (*Def, error) { return linkEdition(card, nil) }

func linkEdition(card *ir.Card, e *edition) (def *Def, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case unsupported:
			def, err = nil, r
		default:
			panic(r)
		}
	}()
	layout, known := layouts[card.Layout]
	need(known && len(card.Faces) == layout.faces, "this layout")
	checkForm(card)
	l := &linker{edition: e}
	l.noteDesignations(card)
	ir.Walk(card, func(node any) bool {
		keyword, _ := node.(ir.Keyword)
		l.uses.reads |= keptForKeyword[keyword.Name]
		return true
	})
	def = &Def{Name: card.Name, Meaning: card, layout: card.Layout}
	for i := range card.Faces {
		l.links, l.faceIndex, l.faceName = e.linksOf(i), i, card.Faces[i].Name
		def.faces = append(def.faces, l.face(&card.Faces[i]))
	}
	def.whole = def.faces[0]
	layout.relate(l, def)
	def.uses, def.parts, def.casting = l.uses, l.parts, l.casting
	ir.Walk(card, func(node any) bool {
		in, _ := node.(ir.In)
		def.looksOutside = def.looksOutside || in.Zones&mtg.Outside != 0
		return true
	})
	return def, nil
}

func (l *linker) face(face *ir.Face) *Traits {
	need(face.Types&^playedTypes == 0, "cards of this type")
	t := &Traits{
		Name: face.Name, Cost: face.Cost, ManaValue: face.Cost.Value(), Colors: face.Colors, Types: face.Types,
		Subtypes: face.Subtypes, Power: face.Power, Toughness: face.Toughness, Loyalty: face.Loyalty, Defense: face.Defense,
	}
	for i := range face.Abilities {
		first := len(l.ways)
		linked := l.abilities(face.Abilities[i : i+1])
		l.noteParts(linked, l.ways[first:])
		t.abilities = append(t.abilities, linked...)
	}
	t.abilities = slices.Clip(append(t.abilities, l.siegeAbilities(face)...))
	l.noteOwnSpellChanges(t)
	complete(t)
	return t
}

// giveAbilities completes the characteristics of a token.
func (l *linker) giveAbilities(t *Traits, abilities []ir.Ability) {
	t.abilities = l.abilities(abilities)
	complete(t)
}

// complete works out what follows from the abilities of a face or token.
func complete(t *Traits) {
	for _, h := range t.abilities {
		for i := range h.constant {
			h.constant[i].apply(nil, t)
		}
	}
	t.abilities = withLandAbilities(t)
	t.summarize()
	enchants := slices.ContainsFunc(t.abilities, func(h held) bool { return h.kind == enchantAbility })
	need(enchants || !t.HasSubtype(mtg.Aura), "an Aura with no enchant ability")
}

func combineHalves(halves []*Traits) *Traits {
	whole := &Traits{Name: halves[0].Name + " // " + halves[1].Name}
	for _, half := range halves {
		whole.Cost = append(whole.Cost, half.Cost...)
		for _, subtype := range half.Subtypes {
			if !whole.HasSubtype(subtype) {
				whole.Subtypes = append(whole.Subtypes, subtype)
			}
		}
		whole.abilities = append(whole.abilities, half.abilities...)
		whole.Types |= half.Types
		whole.Colors |= half.Colors
		whole.ManaValue += half.ManaValue
	}
	whole.summarize()
	return whole
}

func (l *linker) read(r reads) {
	l.reads |= r
	l.uses.reads |= r
}

// reading links something, and says what it alone depends on.
func (l *linker) reading(link func()) reads {
	outer := l.reads
	l.reads = 0
	link()
	inner := l.reads
	l.reads |= outer
	return inner
}

func (l *linker) link(n ir.Link) *linkKey {
	need(n > 0, "a link with no number")
	if l.links[n] == nil {
		l.links[n] = &linkKey{link: n}
	}
	return l.links[n]
}

func (l *linker) slot(s ir.Slot) ir.Slot {
	need(s > 0, "a slot with no number")
	l.read(readSlots)
	return s
}

// builtIn links something that the rules themselves define.
func builtIn[T any](link func(l *linker) T) T { return link(&linker{}) }
