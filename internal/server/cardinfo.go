package server

import "reflect"

// CardInfo is a printed card, and whether it can be played.
type CardInfo struct {
	Name      string        `json:"name"`
	Faces     []PrintedFace `json:"faces"`
	Supported bool          `json:"supported"`
	Reason    string        `json:"reason,omitempty"`
	MadeUp    bool          `json:"made_up,omitempty"`
	ManaValue int           `json:"mana_value"`
	Rarity    string        `json:"rarity,omitempty"`
	Rulings   []string      `json:"rulings,omitempty"`
}

// PrintedFace is what a card frame shows.
type PrintedFace struct {
	Name   string `json:"name"`
	Cost   string `json:"cost,omitempty"`
	Type   string `json:"type"`
	Text   string `json:"text,omitempty"`
	Corner string `json:"corner,omitempty"` // power and toughness, or loyalty
	Colors string `json:"colors,omitempty"` // letters of WUBRG
	Image  string `json:"image,omitempty"`  // the address of Scryfall's picture of the whole face
}

func init() { WireTypes = append(WireTypes, reflect.TypeFor[CardInfo]()) }
