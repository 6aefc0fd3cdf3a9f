package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Continuous effects on what things cost.
type (
	// ExtraCost is "as an additional cost to cast this spell, …", kicker (CR 118.8). Name is what TimesPaid calls it.
	ExtraCost struct {
		Spell      Event // a Casts pattern
		Name       string
		Cost       Effect
		Optional   bool
		Repeatable bool
		Discount   *CostChange // what paying it takes off the spell's cost, or nil; its Event has only a Kind
	}

	// CostChange is "costs {1} less to cast for each …" (CR 601.2f). Times may be nil.
	CostChange struct {
		Event    Event // a Casts or Activates pattern, or Performs for the special action of that Name
		Less     bool
		Mana     mtg.Cost
		Times    Amount
		LeaveOne bool // "can't reduce the mana in that cost to less than one mana"

		ManaCostOf  Ref  // instead of Mana: "reduced by this permanent's mana cost"
		ColoredOnly bool // "reduces only the amount of colored mana you pay"
		Terms       Terms
	}
)

// Terms are what a CostChange does besides adding or removing mana. Each field may be left out.
type Terms struct {
	Life    int           // "costs an additional 3 life", as many Times as the change has
	Floor   int           // "costs three mana if it would cost less", after all other changes
	AnyMana mtg.ManaTypes // "you may spend mana as though it were mana of any color": the types that any mana counts as
	OnX     mtg.ManaTypes // "spend only black mana on X"
	NoMana  bool          // "you can't spend mana to cast this spell"
	NoLife  bool          // "players can't pay life to cast spells"
	Assist  bool          // another player may pay generic mana (CR 702.132a)
	Only    *Choice       // "spend only mana of the chosen color", on an ability's generic cost; or nil
	Convoke bool          // a creature may be tapped for each mana of an ability's generic cost
	Waived  bool          // "you may pay {0} rather than pay the equip cost", or the cycling cost
	MadeBy  mtg.Types     // "spend only mana produced by basic lands": by permanents with all of these types
}

// What a creature counts for when it is tapped for these keywords: its power, unless a rule says otherwise.
const (
	CrewPower   StatKind = "power to crew"
	SaddlePower StatKind = "power to saddle"
)

// OutsideIdentity counts the colours of Mana that a player's commanders' colour identity lacks. With no commander it is 0
// (CR 903.4f).
const OutsideIdentity StatKind = "colors outside the commanders' color identity among"

// Materials is the Relation of a permanent to the exiled cards used to craft it (CR 702.167c).
const Materials Relation = "materials"

// The rules of paying, activating and targeting.
const (
	SpendsAnyColor  RuleKind = "may spend mana as though it were of any color"                    // players
	TapsForOne      RuleKind = "makes just {C} if it is tapped for two or more mana"              // permanents
	ActivatesAtOnce RuleKind = "has its abilities activated as though it had haste"               // creatures
	LoyaltyAnyTime  RuleKind = "has its loyalty abilities activated whenever an instant could be" // permanents
	BoastsTwice     RuleKind = "can boast twice a turn"                                           // creatures
	CrewsAs         RuleKind = "crews by its toughness, or if given by its power plus"            // creatures, Amount or nil
	SaddlesAs       RuleKind = "saddles by its toughness, or if given by its power plus"          // likewise
	MustTarget      RuleKind = "must if able, as they cast or activate, target one"               // players, Other
	IgnoresHexproof RuleKind = "can be targeted in spite of hexproof by"                          // objects or players; Other

	EquipsAnyTime RuleKind = "may activate equip abilities whenever they could cast an instant" // players
	ExhaustsAgain RuleKind = "may activate exhaust abilities that have been activated"          // players
	KeepsMana     RuleKind = "keeps, as steps and phases end, unspent"                          // players, Mana
	PaysLifeFor   RuleKind = "may pay 2 life instead of each"                                   // players, Mana
	NoOffering    RuleKind = "can't be sacrificed to cast a spell or activate an ability"       // permanents
)

func (c ExtraCost) continuous() string {
	var discount string
	if c.Discount != nil {
		discount = c.Discount.continuous()
	}
	return words(event(c.Spell), "has the", when(c.Optional, "optional"), when(c.Repeatable, "repeatable"),
		"additional cost", quoted(c.Name), braced(c.Cost), opt("and if that is paid,", discount))
}

func (c CostChange) continuous() string {
	t, mana := c.Terms, words(c.Mana.String(), opt("the mana cost of", ref(c.ManaCostOf)))
	return words(event(c.Event), when(mana != "" || c.Less, words("costs", mana, either(c.Less, "less", "more"))),
		opt("times", amount(c.Times)), when(c.LeaveOne, "but at least one mana"), when(c.ColoredOnly, "in colored mana only"),
		opt("costs in life a further", nonzero(t.Life)), opt("costs in mana at least", nonzero(t.Floor)),
		opt("may be paid spending any mana as", manaTypes(t.AnyMana)), opt("has its X paid only with", manaTypes(t.OnX)),
		when(t.NoMana, "can't be paid with mana"), when(t.NoLife, "can't be paid with life"),
		opt("is paid only with mana of", chosen(t.Only)), when(t.Convoke, "may be paid by tapping a creature for each mana"),
		opt("is paid only with mana produced by a", t.MadeBy.String()),
		when(t.Waived, "may have {0} paid instead of its keyword's cost"),
		when(t.Assist, "may have its generic mana paid by another player"))
}
