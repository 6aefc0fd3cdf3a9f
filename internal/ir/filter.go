package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Filter describes an object or player.
type Filter interface{ filter() }

type (
	// And is "black creature".
	And struct{ Of []Filter }

	// Or is "artifact or enchantment".
	Or struct{ Of []Filter }

	// Not is "nonland".
	Not struct{ Of Filter }

	// In is "in a graveyard". "Creature" alone is written out with In{Battlefield} (CR 109.2). No player is in a zone.
	In struct{ Zones mtg.Zones }

	// HasType is "artifact": any one of these types.
	HasType struct{ Types mtg.Types }

	// HasSubtype is "Goblin".
	HasSubtype struct{ Subtype mtg.Subtype }

	// HasColor is "red": any one of these colours.
	HasColor struct{ Colors mtg.Colors }

	// HasKeyword is "with flying". Keyword is a Keyword's Name.
	HasKeyword struct{ Keyword string }

	// Named is "named Squadron Hawk".
	Named struct{ Name string }

	// Is is "tapped", "attacking", "token".
	Is struct{ Quality Quality }

	// Among is "from among them"; under Not, "another" and "the rest".
	Among struct{ Ref Ref }

	// Has is "you control", "attached to a creature", "that targets you": something so related fits the filter.
	Has struct {
		Relation Relation
		Filter   Filter
	}

	// Measures is "with power 2 or less".
	Measures struct {
		Stat  Stat
		Op    Op
		Bound Amount
	}

	// Shares is "that shares a color with it", "with the same name as that creature".
	Shares struct {
		Aspect Aspect
		With   Ref
	}

	// OfChosen is "of the chosen type", "with the chosen name".
	// With an Anchor, anything fits if that is the word that was chosen (CR 614.12c).
	OfChosen struct {
		Choice Choice
		Anchor string
	}

	// Where is "who controls more lands than you": the condition holds with the candidate in the slot. It also says
	// "that attacked this turn", through History.
	Where struct {
		Slot Slot
		Cond Cond
	}
)

// Quality is a fact about an object or player that takes no parameter.
type Quality string

// The qualities.
const (
	IsPlayer    Quality = "player"
	IsActive    Quality = "active player"
	IsMonarch   Quality = "monarch"
	IsCard      Quality = "card" // neither a token, a copy of a card or spell, nor an ability
	IsToken     Quality = "token"
	IsSpell     Quality = "spell"
	IsActivated Quality = "activated ability"
	IsTriggered Quality = "triggered ability"
	IsResolving Quality = "resolving"
	IsMana      Quality = "mana ability"
	IsLoyalty   Quality = "loyalty ability"
	IsCommander Quality = "commander"
	IsTapped    Quality = "tapped"
	IsSick      Quality = "summoning sick" // CR 302.6
	IsAttacking Quality = "attacking"
	IsBlocking  Quality = "blocking"
	IsBlocked   Quality = "blocked"
	IsUnblocked Quality = "unblocked" // CR 509.1h: only once blockers have been declared
	IsFaceDown  Quality = "face down"
	IsBackFace  Quality = "back face up"
	WasCast     Quality = "cast"
	HasX        Quality = "with {X} in its mana cost"
	IsVanilla   Quality = "with no abilities"
	IsEntering  Quality = "about to enter the battlefield" // in the event being replaced, or along with it

	IsBorrowed     Quality = "an ability that this has taken from another object"
	HasDealtDamage Quality = "a permanent that has dealt damage"

	HasActivated Quality = "with an activated ability"
	HasMana      Quality = "with a mana ability"
	HasAdventure Quality = "with an Adventure" // of a card or spell (CR 715.2a)
)

// Aspect is something of which an object has a set of values.
type Aspect string

// The aspects.
const (
	Names          Aspect = "name"
	Colors         Aspect = "color"
	CardTypes      Aspect = "card type"
	CreatureTypes  Aspect = "creature type"
	LandTypes      Aspect = "land type"
	BasicLandTypes Aspect = "basic land type"
	ManaValues     Aspect = "mana value"
	Powers         Aspect = "power"
	Controllers    Aspect = "controller"
	Owners         Aspect = "owner"
	CounterKinds   Aspect = "kind of counter"
	Anchors        Aspect = "anchor word"          // only to be chosen
	Parities       Aspect = "parity of mana value" // odd or even
	Numbers        Aspect = "number"               // only to be chosen
)

// Choice is where a chosen colour, type, name or number was put by ChooseValue: a slot or a link, never both.
// Granted is neither, but the Chosen of the AddAbilities that gave the ability.
type Choice struct {
	Aspect  Aspect
	Slot    Slot
	Link    Link
	Granted bool
}

// Op compares two numbers.
type Op string

// The comparisons.
const (
	Less    Op = "<"
	AtMost  Op = "<="
	Equal   Op = "="
	AtLeast Op = ">="
	Greater Op = ">"
)

func (And) filter()        {}
func (Or) filter()         {}
func (Not) filter()        {}
func (In) filter()         {}
func (HasType) filter()    {}
func (HasSubtype) filter() {}
func (HasColor) filter()   {}
func (HasKeyword) filter() {}
func (Named) filter()      {}
func (Is) filter()         {}
func (Among) filter()      {}
func (Has) filter()        {}
func (Measures) filter()   {}
func (Shares) filter()     {}
func (OfChosen) filter()   {}
func (Where) filter()      {}
