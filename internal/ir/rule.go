package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Continuous effects on the rules.
type (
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

	// Rule changes one rule for the objects or players that fit. Amount, Other and Mana are as each RuleKind says.
	Rule struct {
		Kind   RuleKind
		For    Filter
		Amount Amount
		Other  Filter
		Mana   mtg.ManaTypes
	}
)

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
	KeepsDamage       RuleKind = "keeps its damage in the cleanup step"  // permanents
	OutlivesZero      RuleKind = "does not lose for having no life"      // players
	SeesFaceDown      RuleKind = "may look at the face-down"             // players; the permanents Other
	NoLegendRule      RuleKind = "is exempt from the legend rule"        // permanents

	Bands               RuleKind = "bands"                                // creatures (CR 702.22); with Other, with other such
	ControlledSearching RuleKind = "is controlled by you while searching" // players, in their own library (CR 723.2)
)

func (c Forbid) continuous() string {
	text := "it can't happen that " + event(c.Event)
	if c.Toll != nil {
		text += " unless " + braced(*c.Toll)
	}
	return text
}

func (c Require) continuous() string {
	return words("if able, it must happen that", event(c.Event), opt("being", quoted(c.Name)))
}

func (c Rule) continuous() string {
	return words("each", described(c.For), string(c.Kind), amount(c.Amount), described(c.Other), manaTypes(c.Mana))
}
