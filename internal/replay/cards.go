package replay

import (
	"cmp"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// FaceOf is a printed face as a card frame shows it.
func FaceOf(face card.Face) CardFace {
	shown := CardFace{
		Name: face.Name, Cost: face.Cost, Type: face.Type, Text: face.Text, Image: face.Image, Corner: cmp.Or(face.Loyalty, face.Defense),
	}
	if face.Power != "" {
		shown.Corner = face.Power + "/" + face.Toughness
	}
	for _, letter := range "WUBRG" {
		if strings.ContainsRune(face.Cost+face.Indicator, letter) {
			shown.Colors += string(letter)
		}
	}
	return shown
}

// IllustrateFrom is Illustrate with the cards that a game was played with, or else those of the pool.
func (r *Replay) IllustrateFrom(played []*card.Card, pool *card.Pool) {
	named := map[string]*card.Card{}
	for _, c := range played {
		for _, face := range c.Faces {
			named[face.Name] = c
		}
	}
	for _, c := range played {
		named[c.Name] = c
	}
	r.Illustrate(func(name string) (Card, bool) {
		printed, ok := named[name]
		if !ok {
			printed, ok = pool.Lookup(name)
		}
		if !ok || printed.Token {
			return Card{}, false
		}
		shown := Card{Name: printed.Name}
		for _, face := range printed.Faces {
			shown.Faces = append(shown.Faces, FaceOf(face))
		}
		return shown, true
	})
}
