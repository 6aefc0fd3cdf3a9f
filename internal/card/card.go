// Package card holds printed cards: what is written on them, not what it means.
//
// Readers turn Scryfall and MTGJSON files into Cards, and MadeUp does the same for cards typed in YAML. A Pool indexes
// cards by a folded form of their names, settles names that several cards share, and teaches package mtg the subtypes
// that it does not list. The store is a Pool on disk: opening it reads the names, and a card is decoded when first
// asked for. The starter decks are embedded, and their cards are in every Pool.
package card

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Card is a printed card. It is immutable once loaded.
type Card struct {
	Name   string // the full name, such as "Fire // Ice"
	Layout string // as Scryfall names it: "normal", "split", "transform", "saga", …
	Faces  []Face // one or more, the front or left first

	// Melded is the combined back face of a meld pair (CR 712.4), on the card whose ability melds the two.
	Melded *Face `json:",omitempty"`

	OracleID   string     `json:",omitempty"`
	Set        string     `json:",omitempty"` // the lower-case set code of the printing that was read
	SetName    string     `json:",omitempty"`
	SetType    string     `json:",omitempty"` // "expansion", "commander", "funny", …
	Rarity     string     `json:",omitempty"`
	Rank       int        `json:",omitempty"` // popularity on EDHREC, from 1; 0 if it has none
	Digital    bool       `json:",omitempty"` // this printing exists only online
	Funny      bool       `json:",omitempty"` // a joke or playtest card that no format allows
	Token      bool       `json:",omitempty"` // a token, emblem or art card, which goes in no deck
	Identity   mtg.Colors `json:"-"`          // colour identity (CR 903.4)
	Legalities Legalities `json:"-"`
}

// Face is one set of printed characteristics. Every field is as printed.
type Face struct {
	Name      string
	Cost      string `json:",omitempty"` // "{1}{G}", or empty for no mana cost
	Type      string // the type line
	Text      string `json:",omitempty"` // Oracle text, one ability a line
	Power     string `json:",omitempty"` // "2", "*" or "1+*"; empty if it has none
	Toughness string `json:",omitempty"`
	Loyalty   string `json:",omitempty"`
	Defense   string `json:",omitempty"`
	Indicator string `json:",omitempty"` // the letters of the colour indicator, such as "UB"

	Image   string `json:",omitempty"` // the address of a picture of the side that this face is on
	ArtCrop string `json:",omitempty"` // the address of the art alone, which must be shown with the Artist
	Artist  string `json:",omitempty"`
}

// Legality is a card's status in one format.
type Legality string

// The statuses, as Scryfall spells them.
const (
	NotLegal   Legality = ""
	Legal      Legality = "legal"
	Restricted Legality = "restricted"
	Banned     Legality = "banned"
)

// Legalities is a card's status by lower-case format name. It is nil if the card data does not say, and shared
// between cards.
type Legalities map[string]Legality

// Playable reports whether the card is legal or restricted in a format, such as "vintage".
func (c *Card) Playable(format string) bool {
	status := c.Legalities[format]
	return status == Legal || status == Restricted
}

// standing orders the cards that share a name: the least wins.
type standing uint8

const (
	tournament standing = iota // some format allows or bans it
	unrated                    // too new for any format, or made up
	starter
	casual // a joke, playtest or oversized card
	token
)

// Informal reports whether it is a joke or playtest card. Not every file marks the playtest cards of a set of reprints,
// which are those that no format rates.
func (c *Card) Informal() bool {
	return c.Funny || c.SetType == "masters" && c.standing() == casual
}

func (c *Card) standing() standing {
	switch {
	case c.Token:
		return token
	case len(c.Legalities) > 0:
		return tournament
	case c.Funny, c.Layout == "planar", c.Layout == "scheme", c.Layout == "vanguard":
		return casual
	case c.Legalities == nil, c.SetType == "expansion", c.SetType == "core", c.SetType == "commander", c.SetType == "eternal":
		return unrated
	}
	return casual
}
