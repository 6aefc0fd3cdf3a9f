package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Continuous is an effect that lasts (CR 611). A Static ability has some, and Apply creates some.
type Continuous interface{ continuous() }

type (
	// Modify is "creatures you control get +1/+1 and have flying": changes made in the layers (CR 613). Each, if not 0,
	// holds the affected object while amounts are worked out. Players can be given keywords.
	Modify struct {
		What    Ref
		Each    Slot
		Changes []Change
	}

	// Forbid is "can't": "can't block", "can't be blocked by Walls", "can't gain life", "doesn't untap during …". For
	// Attacks and Blocks, Toll is the mana that lifts it for one creature: "unless its controller pays {2}".
	Forbid struct {
		Event Event
		Toll  *PayMana
	}

	// Require is "attacks each combat if able", "all creatures able to block it do so": each creature that fits the Object
	// of an Attacks or Blocks pattern must, against something that fits Other. With GetsBlocked it is "must be blocked".
	// Those with the same Name and controller count as one, as goading does (CR 701.15d).
	Require struct {
		Event Event
		Name  string
	}

	// Replace is "if … would …, instead …", "prevent …", "as this enters, …" (CR 614, 615). If Instead, the event does
	// not happen and Do happens in its place; an empty Seq is "skip". Otherwise Do runs just before the event, and changes
	// it with Amend and Prevent. Optional is "you may … instead", which Do must then be possible for.
	//
	// Attacks and TurnsFaceUp cannot be changed, but can have a Do: "you may exert it as it attacks" (CR 508.1g), and "as
	// it is turned face up", which is done once it is (CR 708.11).
	Replace struct {
		Event    Event
		Instead  bool
		Optional bool
		Do       Effect
		After    Effect // done just after the changed event, or nil

		// Together is "if damage would be dealt to …", as opposed to "if a source would deal damage to …": After is done once
		// for all the damage that one recipient would be dealt at a time, with the numbers in the slots added up.
		Together bool

		Once   bool   // "the next time"
		Shield Amount // "the next 3 damage": Prevent stops that much in all. Only under Apply.
	}

	// Permit is "you may play that card", "you may cast creature spells from the top of your library", flashback. No zone
	// is implied: Cards finds the cards wherever they are.
	Permit struct {
		Who         Ref
		Cards       Ref
		Way         Way
		OncePerTurn bool
		Once        bool // under Apply, "one of those cards": the effect ends when it is used
	}

	// AltCost is "you may sacrifice two Mountains rather than pay this spell's mana cost", evoke, morph (CR 118.9): a way
	// to cast a spell that fits, from wherever it can be cast. Spell.Player says who may. Way has a Cost or, for
	// "as though it had flash if you pay {2} more", Flash and an Extra.
	AltCost struct {
		Spell Event // a Casts pattern
		Way   Way
	}

	// ExtraCost is "as an additional cost to cast this spell, …", kicker (CR 118.8). Name is what TimesPaid calls it.
	ExtraCost struct {
		Spell      Event // a Casts pattern
		Name       string
		Cost       Effect
		Optional   bool
		Repeatable bool
	}

	// CostChange is "costs {1} less to cast for each …" (CR 601.2f). Times may be nil.
	CostChange struct {
		Event    Event // a Casts or Activates pattern
		Less     bool
		Mana     mtg.Cost
		Times    Amount
		LeaveOne bool // "can't reduce the mana in that cost to less than one mana"
	}

	// Grant is "spells you cast have convoke": a spell gets the abilities as it is cast, and keeps them (CR 610.5). If
	// Once, under Apply, only the next spell does.
	Grant struct {
		Spell     Event // a Casts pattern
		Abilities []Ability
		Once      bool
	}

	// Retrigger is "… that ability triggers an additional time" (CR 603.2d). Source describes the object that has the
	// ability. If there are Causes, it must be one of them that triggers it.
	Retrigger struct {
		Source Filter
		Causes []Event
	}

	// Rule changes one rule for the objects or players that fit. Amount and Other are as each RuleKind says.
	Rule struct {
		Kind   RuleKind
		For    Filter
		Amount Amount
		Other  Filter
	}
)

// Way is a way to play a card.
type Way struct {
	Name   string // its keyword, such as "flashback"; empty if it has none
	Spells bool   // "cast"
	Lands  bool   // "play" is both
	Spell  Filter // what the spell, or land, must be; nil for any

	// Cost is paid instead of the mana cost, and is nil if that is paid as usual. An empty Seq is "without paying its mana
	// cost". Extra is paid as well, or is nil. In both, Card holds the card, or is 0.
	Cost  Effect
	Extra Effect
	Card  Slot

	AnyMana     mtg.ManaTypes // "mana of any color can be spent": the types that any mana counts as
	Flash       bool          // "as though it had flash"
	Sorcery     bool          // only when a sorcery could be cast
	FaceDown    bool          // as a 2/2 creature with no text (CR 708.4)
	Disguise    []Ability     // what it has all the same while it is face down (CR 702.168a)
	Transformed bool
	ThenExile   bool // if the spell would be put into a graveyard, it is exiled instead
}

// RuleKind is a rule that an effect can change.
type RuleKind string

// The rules.
const (
	ExtraLands        RuleKind = "plays additional lands"                // players, Amount a turn
	HandSize          RuleKind = "has a maximum hand size changed by"    // players, Amount
	HandSizeIs        RuleKind = "has a maximum hand size of"            // players, Amount
	NoHandSize        RuleKind = "has no maximum hand size"              // players
	CastWithFlash     RuleKind = "may cast as though they had flash"     // players, the spells Other
	CastAsSorcery     RuleKind = "can cast spells only as a sorcery"     // players
	SeesTop           RuleKind = "may look at their top card"            // players
	RevealsTop        RuleKind = "plays with their top card revealed"    // players
	RevealsHand       RuleKind = "plays with their hand revealed"        // players
	CantBeTargeted    RuleKind = "can't be the target of"                // objects or players; spells and abilities Other
	ProtectedFrom     RuleKind = "has protection from"                   // objects or players; Other (CR 702.16)
	Unpreventable     RuleKind = "deals damage that can't be prevented"  // sources
	IgnoresDefender   RuleKind = "attacks as though it had no defender"  // creatures
	IgnoresSickness   RuleKind = "attacks as though it had haste"        // creatures
	MaxAttackers      RuleKind = "attack in numbers of at most"          // creatures together, Amount; against Other, or anything
	MaxBlocking       RuleKind = "block in numbers of at most"           // creatures together, Amount
	MinBlockers       RuleKind = "can't be blocked by fewer than"        // creatures, Amount
	MaxBlockers       RuleKind = "can't be blocked by more than"         // creatures, Amount
	ExtraBlocks       RuleKind = "can block additional creatures"        // creatures, Amount; nil for any number
	NotAttackAlone    RuleKind = "can't attack alone"                    // creatures
	NotBlockAlone     RuleKind = "can't block alone"                     // creatures
	DamageByToughness RuleKind = "assigns combat damage by toughness"    // creatures
	DamageUnblocked   RuleKind = "may assign damage as though unblocked" // creatures
	NoCombatDamage    RuleKind = "assigns no combat damage"              // creatures
	MayStayTapped     RuleKind = "may be left tapped in the untap step"  // permanents
	UntapsAlways      RuleKind = "untaps in other players' untap steps"  // permanents
	MaxUntaps         RuleKind = "untaps in the untap step at most"      // players, Amount of the permanents Other
	NoLegendRule      RuleKind = "is exempt from the legend rule"        // permanents
)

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
	}

	// RemoveAbilities is "loses flying" or, with All, "loses all abilities". Layer 6.
	RemoveAbilities struct {
		Keywords []string
		All      bool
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

func (Modify) continuous()     {}
func (Forbid) continuous()     {}
func (Require) continuous()    {}
func (Replace) continuous()    {}
func (Permit) continuous()     {}
func (AltCost) continuous()    {}
func (ExtraCost) continuous()  {}
func (CostChange) continuous() {}
func (Grant) continuous()      {}
func (Retrigger) continuous()  {}
func (Rule) continuous()       {}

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
