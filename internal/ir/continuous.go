package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Continuous is an effect that lasts (CR 611). A Static ability has some, and Apply creates some.
type Continuous interface {
	// continuous explains it.
	continuous() string
}

// Modify is "creatures you control get +1/+1 and have flying": changes made in the layers (CR 613). Each, if not 0,
// holds the affected object while amounts are worked out. Players can be given keywords.
type Modify struct {
	What    Ref
	Each    Slot
	Changes []Change
}

// Change is one change to an object's characteristics or controller.
type Change interface{ change() }

type (
	// BecomeCopy is "becomes a copy of …, except …". Layer 1; only under Apply.
	BecomeCopy struct {
		Of          Ref
		Except      []Change
		KeepAbility bool // "except it has this ability": the activated or triggered one that makes it so (CR 707.9a)
	}

	// SetController is "gain control of". Layer 2.
	SetController struct{ To Ref }

	// SetName is "named …". Layer 3.
	SetName struct{ Name string }

	// RemoveManaCost is "with no mana cost"; only as an exception to a copy.
	RemoveManaCost struct{}

	// ChangeTypes is layer 4, with CR 205.1 written out: first the Remove fields go, then the Add fields come. Subtypes of
	// a card type that is lost go with it. Replacing land types with a basic land type also removes abilities (CR 305.7).
	ChangeTypes struct {
		Remove           mtg.Types
		RemoveSubtypesOf mtg.Types // mtg.CreatureKind for "loses all creature types"
		RemoveSubtypes   []mtg.Subtype
		Add              mtg.Types
		AddSubtypes      []mtg.Subtype
		AddChosen        *Choice
		AllCreatureTypes bool
	}

	// ChangeColors is "is blue", or with Add "in addition to its other colors". Layer 5.
	ChangeColors struct {
		Colors mtg.Colors
		Chosen *Choice
		Add    bool
	}

	// AddAbilities is "has flying". Layer 6. Chosen, if not nil, is a choice of the granting ability that the
	// granted ones mention as Granted: "protection from the chosen color".
	AddAbilities struct {
		Abilities []Ability
		Chosen    *Choice
		Of        Ref    // instead of Abilities: "all activated abilities of …"
		Only      string // with Of: their instances of this keyword, in all its forms, and not their activated abilities
		Spares    Filter // "this effect doesn't remove …": what stays attached despite the protection (CR 702.16n)
	}

	// RemoveAbilities is "loses flying" or, with All, "loses all abilities". Layer 6.
	RemoveAbilities struct {
		Keywords []string
		All      bool
		Barred   bool // "and can't have or gain flying" (CR 113.11)
	}

	// SetSize is "has base power and toughness 1/1". A nil amount is left as it is. Layer 7b, or 7a in a Defining ability.
	SetSize struct{ Power, Toughness Amount }

	// Boost is "gets +2/+0". Layer 7c.
	Boost struct{ Power, Toughness Amount }

	// SwitchSize is "switch its power and toughness". Layer 7d.
	SwitchSize struct{}
)

// Duration is how long an effect lasts. Only the parameters that its Kind mentions are set.
type Duration struct {
	Kind   DurationKind
	Who    Ref
	Steps  mtg.Steps
	Cond   Cond
	Events []Event
}

// DurationKind is a kind of Duration.
type DurationKind string

// The durations.
const (
	Forever     DurationKind = "for good" // CR 611.2a
	EndOfTurn   DurationKind = "until end of turn"
	EndOfCombat DurationKind = "until end of combat"
	UntilNext   DurationKind = "until the next"   // Who's next Steps begins; mtg.Untap for "until your next turn"
	ThroughNext DurationKind = "through the next" // Who's next Steps ends; mtg.Cleanup for "the end of your next turn"
	AsLongAs    DurationKind = "for as long as"   // Cond (CR 611.2b)
	UntilEvent  DurationKind = "until"            // one of Events
)

func (BecomeCopy) change()      {}
func (SetController) change()   {}
func (SetName) change()         {}
func (RemoveManaCost) change()  {}
func (ChangeTypes) change()     {}
func (ChangeColors) change()    {}
func (AddAbilities) change()    {}
func (RemoveAbilities) change() {}
func (SetSize) change()         {}
func (Boost) change()           {}
func (SwitchSize) change()      {}
