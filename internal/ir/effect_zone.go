package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Effects on cards and zones.
type (
	// Move is "destroy", "exile", "sacrifice", "return", "put", "discard", "counter".
	Move struct {
		By    Ref
		Verb  Verb
		What  Ref
		To    Destination // the graveyard for every verb but Put
		Until []Event     // "until this enchantment leaves the battlefield" (CR 610.3)

		NoRegeneration bool // "it can't be regenerated"
	}

	// Show is "reveal" or, with a Viewer, "look at".
	Show struct {
		What   Ref
		Viewer Ref
	}

	// Search is "search your library for up to two basic land cards". Its outcome is the cards found, which are not yet
	// moved or revealed. A nil Filter is "a card", which must be found; otherwise the player may fail to find (CR
	// 701.23b). It is done if the player searched.
	Search struct {
		By     Ref
		Whose  Ref
		Zones  mtg.Zones
		Filter Filter
		Count  Amount // nil for "any number"
		UpTo   bool
		Whole  bool // it can be chosen only if every one of Zones may be searched
		Group  Group
	}

	// Remember stores, or adds to, what a linked ability calls "the exiled cards" or "the chosen player".
	Remember struct {
		Link Link
		What Ref
	}

	// Draw is "draw two cards".
	Draw struct {
		By    Ref
		Count Amount
	}

	// Shuffle is "shuffle": the library of each player of By. "Shuffle and put that card on top" is a Shuffle and then a
	// Move to the top.
	Shuffle struct{ By Ref }
)

// Destination is where an object goes, and how it arrives. Libraries, hands and graveyards are its owner's.
type Destination struct {
	Zone mtg.Zones

	// Position, in a library, is 1 for the top, 2 for second from the top and -1 for the bottom. Several cards are put
	// there in an order that their owner chooses (CR 401.4), or the player who moves them if ByMover ("in any order").
	Position    int
	RandomOrder bool
	ByMover     bool

	// Controller, on the battlefield, is nil for the player who puts it there (CR 110.2a), unless UnderOwner.
	Controller  Ref
	UnderOwner  bool
	Tapped      bool
	Untapped    bool // only in an Amend: it undoes Tapped
	Attacking   bool
	Attacks     Ref // whom it attacks; nil if its controller chooses (CR 508.4)
	Transformed bool
	AttachedTo  Ref
	Enchants    mtg.Types // if not 0, an Aura can enter attached only to a permanent of one of these types

	// FaceDown, on the battlefield, makes it a 2/2 creature with no text (CR 708.2a). Manifested lets it be turned up for
	// its mana cost if it is a creature card (CR 701.40b).
	FaceDown   bool
	Manifested bool
	Disguise   []Ability // what it has all the same while it is face down: "with ward {2}"

	Counters []CounterAmount
	Melded   *Melding // they arrive as one permanent, or not at all

	// As are continuous effects that apply to it from the moment it arrives and for good (CR 611.2e). With FaceDown they
	// are instead what it is while it stays face down (CR 708.2).
	As []Change
}

// Melding is "meld them into …" (CR 701.42): the names of the two cards of a meld pair, and their combined back face.
type Melding struct {
	First, Second string
	Into          *Token
	Loyalty       int
}

// Mutated is the Mark that counts the times that a permanent has mutated.
const Mutated = "mutations"

func melding(m *Melding) string {
	if m == nil {
		return ""
	}
	return words("if they are the cards", quoted(m.First), "and", quoted(m.Second), "melded into what is like a", token(m.Into),
		opt("with loyalty", nonzero(m.Loyalty)))
}

// CounterAmount is "two +1/+1 counters".
type CounterAmount struct {
	Counter mtg.Counter
	Count   Amount
	If      mtg.Types // "if it enters as a creature": only if the permanent has one of these types; or 0
}

// Foretold is the Mark of a foretold card, which passes to the spell that it is cast as and to the permanent that this
// becomes (CR 702.143c).
const Foretold = "foretold"

// Companion is the keyword, its special action, and the Mark of the card that a player has revealed as theirs (CR 702.139).
const Companion = "companion"

// The rules about cards that are outside the game or face down.
const (
	MayAccompany RuleKind = "may be revealed as a companion" // cards outside the game
	SeesExiled   RuleKind = "may look in exile at"           // players; the face-down cards Other
)

func (e Move) effect() string {
	return words(does(e.By, string(e.Verb)), ref(e.What), destination(e.To)) +
		clauses(opt("until", events(e.Until)), when(e.NoRegeneration, "with no regeneration"))
}

func (e Show) effect() string {
	return words("show", ref(e.What), "to", either(e.Viewer == nil, "everyone", ref(e.Viewer)))
}

func (e Search) effect() string {
	return words(does(e.By, "search the"), e.Zones.String(), "of", ref(e.Whose), "for", when(e.UpTo, "up to"),
		either(e.Count == nil, "any number of", amount(e.Count)), either(e.Filter == nil, "cards", described(e.Filter))) +
		clauses(group(e.Group), when(e.Whole, "only if all may be searched"))
}

func (e Remember) effect() string {
	return words("add", ref(e.What), "to", link(e.Link))
}

func (e Draw) effect() string {
	return words(does(e.By, "draw"), amount(e.Count))
}

func (e Shuffle) effect() string {
	return does(e.By, "shuffle")
}

func destination(d Destination) string {
	position := opt("at position", nonzero(d.Position))
	switch d.Position {
	case 1:
		position = "on top"
	case -1:
		position = "on the bottom"
	}
	return list(", ", opt("to", d.Zone.String()), position, when(d.RandomOrder, "in a random order"),
		when(d.ByMover, "in the mover's order"), opt("controlled by", ref(d.Controller)),
		when(d.UnderOwner, "controlled by its owner"), when(d.Tapped, "tapped"), when(d.Untapped, "untapped"),
		when(d.Attacking, "attacking"),
		opt("against", ref(d.Attacks)),
		when(d.Transformed, "transformed"), opt("attached to", ref(d.AttachedTo)), when(d.FaceDown, "face down"),
		melding(d.Melded), opt("enchanting only a", d.Enchants.String()), when(d.Manifested, "manifested"), opt("having face down", abilities(d.Disguise)),
		opt("with", each(d.Counters, " and ", func(c CounterAmount) string {
			return words(amount(c.Count), c.Counter.String(), "counters", opt("if it enters as", c.If.String()))
		})),
		opt(either(d.FaceDown, "where while face down it", "where for good it"), parenthesized(changes(d.As))))
}
