// Package card holds printed cards: what is written on them, not what it means.
package card

// Card is a printed card. It is immutable once loaded.
type Card struct {
	Name   string // the full name, such as "Fire // Ice"
	Layout string // as Scryfall names it: "normal", "split", "transform", "saga", …
	Faces  []Face // one or more, the front or left first
}

// Face is one set of printed characteristics. Every field is as printed.
type Face struct {
	Name      string
	Cost      string // "{1}{G}", or empty for no mana cost
	Type      string // the type line
	Text      string // Oracle text, one ability a line
	Power     string // "2", "*" or "1+*"; empty if it has none
	Toughness string
	Loyalty   string
	Defense   string
	Indicator string // the letters of the colour indicator, such as "UB"
}
