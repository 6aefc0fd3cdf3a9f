package mtg

import (
	"math/bits"
	"strings"
)

// Zones is one zone (CR 400.1) or a set of them.
type Zones uint8

// The zones.
const (
	Library Zones = 1 << iota
	Hand
	Graveyard
	Exile
	Command
	Battlefield
	Stack

	// Outside is outside the game. It is no zone (CR 400.11), and so no part of Anywhere.
	Outside

	Anywhere    = Stack<<1 - 1
	HiddenZones = Library | Hand

	// NumZones sizes arrays that are indexed by Zones.Index.
	NumZones = 7
)

var zoneNames = []string{"library", "hand", "graveyard", "exile", "command", "battlefield", "stack", "sideboard"}

// AsOrigin is where something may come from. "Anywhere other than" one zone takes in what is outside the game.
func (z Zones) AsOrigin() Zones {
	if bits.OnesCount8(uint8(z)) == NumZones-1 {
		return z | Outside
	}
	return z
}

// Index is the position of the first zone in the set.
func (z Zones) Index() int { return bits.TrailingZeros8(uint8(z)) }

// Words names each zone in the set.
func (z Zones) Words() []string { return bitWords(uint32(z), zoneNames) }

func (z Zones) String() string {
	if z == Anywhere {
		return "anywhere"
	}
	return strings.Join(z.Words(), " or ")
}

// MarshalText writes the zones as words.
func (z Zones) MarshalText() ([]byte, error) { return []byte(z.String()), nil }
