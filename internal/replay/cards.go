package replay

import (
	"cmp"
	"maps"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// FaceOf is a printed face as a card frame shows it.
func FaceOf(face card.Face) CardFace {
	shown := CardFace{
		Name: face.Name, Cost: face.Cost, Type: face.Type, Text: face.Text, Image: face.Image, Corner: cmp.Or(face.Loyalty, face.Defense),
	}
	if face.Power != "" {
		shown.Corner = face.Power + "/" + face.Toughness
	}
	colors, _ := mtg.ColorsOfLetters(face.Cost + face.Indicator)
	shown.Colors = colors.Letters()
	return shown
}

// Illustrate sets Cards to those that the tracks show: the cards that the game was played with, or else the pool's.
func (r *Replay) Illustrate(played []*card.Card, pool *card.Pool) {
	named := map[string]*card.Card{}
	for _, c := range played {
		for _, face := range c.Faces {
			named[face.Name] = c
		}
	}
	for _, c := range played {
		named[c.Name] = c
	}
	r.illustrate(func(name string) (Card, bool) {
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

// illustrate sets Cards to those that the tracks show. printed finds a card by its name or a face's, if there is one.
func (r *Replay) illustrate(printed func(name string) (Card, bool)) {
	names := map[string]bool{}
	for _, t := range r.Tracks {
		for _, o := range t.Objects {
			if names[o.Name], names[o.SourceName] = true, true; o.Beneath != nil {
				names[o.Beneath.Name] = true
			}
			for _, door := range o.Locked {
				names[door.Name] = true
			}
		}
	}
	delete(names, "")
	cards := map[string]Card{}
	for name := range names {
		if c, ok := printed(name); ok {
			cards[c.Name] = c
		}
	}
	r.Cards = nil
	for _, name := range slices.Sorted(maps.Keys(cards)) {
		r.Cards = append(r.Cards, cards[name])
	}
}
