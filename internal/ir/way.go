package ir

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Continuous effects on how cards are played.
type (
	// Permit is "you may play that card", "you may cast creature spells from the top of your library", flashback. No zone
	// is implied: Cards finds the cards wherever they are.
	Permit struct {
		Who         Ref
		Cards       Ref
		Way         Way
		OncePerTurn bool
		Once        bool // under Apply, "one of those cards": the effect ends when it is used
		Again       int  // with Once, "up to two of those cards": how many more times than once it can be used first
	}

	// Splice is "splice onto Arcane {1}{R}" (CR 702.47): the card's Spell is added to a spell that fits.
	Splice struct {
		Onto Filter
		Cost Effect
	}

	// AltCost is "you may sacrifice two Mountains rather than pay this spell's mana cost", evoke, morph (CR 118.9): a way
	// to cast a spell that fits, from wherever it can be cast. Spell.Player says who may. Way has a Cost or, for
	// "as though it had flash if you pay {2} more", Flash and an Extra. One with no Cost and a Prototype, Fused or a
	// Pledge is a form of the spell, which can be chosen together with an alternative cost.
	AltCost struct {
		Spell       Event // a Casts pattern
		Way         Way
		OncePerTurn bool
	}

	// Grant is "spells you cast have convoke": a spell has the abilities whenever it fits and the static ability works
	// (CR 611.3a). Under Apply, it gets them as it is cast and keeps them; if Once, only the next spell does (CR 611.2f).
	Grant struct {
		Spell     Event // a Casts pattern
		Abilities []Ability
		Once      bool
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
	Discarded   bool // only if its player discarded the card this turn

	Pledge  *Pledge
	Arrives *Destination // how the permanent enters; it has no Zone, and its As holds for the spell already

	Text      Ability // the Spell that it has instead of the printed one (CR 702.96a, 702.148a), or nil
	Prototype *Inset
	Fused     bool // both halves (CR 702.102)
	Bestowed  bool // as an Aura (CR 702.103)
	Mutating  bool // to merge with a target creature (CR 702.140)
}

// Inset is the mana cost and size of a prototyped spell (CR 718.3b).
type Inset struct {
	Mana             mtg.Cost
	Power, Toughness int
}

// Pledge is an additional cost whose permanent is chosen as the spell is announced (CR 601.2b). Cost is a Move or Tap of a
// Pick of at most one.
type Pledge struct {
	Cost Effect
	For  PledgeUse
}

// PledgeUse is what the permanent of a Pledge does for the spell.
type PledgeUse string

// The uses.
const (
	LessByPower     PledgeUse = "to pay less by its power"
	LessByManaValue PledgeUse = "to pay less by its mana value"
	LessByManaCost  PledgeUse = "to pay less by its mana cost"
	AttacksInstead  PledgeUse = "to enter tapped and attacking what it attacked"
)

// The rules about casting and copying that an effect can change.
const (
	RevealedAsDrawn RuleKind = "may be revealed, for a miracle, as it is drawn"                        // cards
	ExtraCopies     RuleKind = "copies a spell, with new targets allowed, this many additional times:" // players, Amount
)

// Miracle is the Name of the Performs event in which a card is revealed as it is drawn (CR 702.94a).
const Miracle = "miracle"

func (c Splice) continuous() string {
	return words("its instructions may be added to your", described(c.Onto), "spell at the additional cost", braced(c.Cost))
}

func wayDetails(w Way) string {
	var pledge, arrives, prototype string
	if w.Pledge != nil {
		pledge = words("announcing also", braced(w.Pledge.Cost), string(w.Pledge.For))
	}
	if w.Arrives != nil {
		arrives = words("to enter", destination(*w.Arrives))
	}
	if p := w.Prototype; p != nil {
		prototype = fmt.Sprintf("as a %d/%d with the mana cost %v", p.Power, p.Toughness, p.Mana)
	}
	return list(", ", when(w.Discarded, "if you discarded it this turn"), pledge, arrives, prototype, when(w.Fused, "both halves"),
		when(w.Bestowed, "as an Aura with enchant creature"), when(w.Mutating, "to merge with a target non-Human creature of the same owner"),
		when(w.Text != nil, "with the text «"+Explain(w.Text)+"»"))
}

func (c Permit) continuous() string {
	return words(ref(c.Who), "may", when(c.OncePerTurn, "once a turn"), when(c.Once, "once"), opt("and more times:", nonzero(c.Again)),
		"play", ref(c.Cards), way(c.Way))
}

func (c AltCost) continuous() string {
	return words(event(c.Spell), "may", when(c.OncePerTurn, "once a turn"), "be done another way", way(c.Way))
}

func (c Grant) continuous() string {
	return words(either(c.Once, "the next time that", "as"), event(c.Spell), "the spell gets", abilities(c.Abilities))
}

func way(w Way) string {
	return parenthesized(list(", ",
		opt("as a", list(" or ", when(w.Spells, "spell"), when(w.Lands, "land"))), opt("called", quoted(w.Name)),
		opt("if it is", described(w.Spell)), opt("with the card as", slot(w.Card)),
		opt("paying instead of its mana cost", braced(w.Cost)), opt("paying also", braced(w.Extra)),
		opt("spending any mana as", manaTypes(w.AnyMana)), when(w.Flash, "as though it had flash"),
		when(w.Sorcery, "only as a sorcery"), when(w.FaceDown, "face down"), when(w.Transformed, "transformed"),
		opt("having face down", abilities(w.Disguise)), when(w.ThenExile, "exiled if it would go to a graveyard"), wayDetails(w)))
}
