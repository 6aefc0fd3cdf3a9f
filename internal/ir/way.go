package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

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
	}

	// AltCost is "you may sacrifice two Mountains rather than pay this spell's mana cost", evoke, morph (CR 118.9): a way
	// to cast a spell that fits, from wherever it can be cast. Spell.Player says who may. Way has a Cost or, for
	// "as though it had flash if you pay {2} more", Flash and an Extra.
	AltCost struct {
		Spell Event // a Casts pattern
		Way   Way
	}

	// Grant is "spells you cast have convoke": a spell gets the abilities as it is cast, and keeps them (CR 610.5). If
	// Once, under Apply, only the next spell does.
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
}

func (c Permit) continuous() string {
	return words(ref(c.Who), "may", when(c.OncePerTurn, "once a turn"), when(c.Once, "once"), "play", ref(c.Cards), way(c.Way))
}

func (c AltCost) continuous() string {
	return words(event(c.Spell), "may be done another way", way(c.Way))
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
		opt("having face down", abilities(w.Disguise)), when(w.ThenExile, "exiled if it would go to a graveyard")))
}
