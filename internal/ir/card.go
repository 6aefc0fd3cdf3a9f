package ir

import (
	"fmt"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Card is the meaning of a whole card.
type Card struct {
	Name   string
	Layout Layout
	Faces  []Face
}

// Layout is how a card's faces relate. Sagas, Classes and levelers are Single: their abilities say the rest.
type Layout string

// The layouts.
const (
	Single       Layout = "single"
	Split        Layout = "split"
	Adventurer   Layout = "adventure" // the second face is an Adventure or an Omen
	Transforming Layout = "transform"
	Modal        Layout = "modal"
	Flipping     Layout = "flip"    // the second face is what the permanent is once it has flipped (CR 710)
	Preparation  Layout = "prepare" // the second face is its prepare spell (CR 722)
	Prototype    Layout = "prototype"
	Meld         Layout = "meld"
)

// Face is one set of characteristics. A printed "*" counts as 0 until a Defining ability sets it.
type Face struct {
	Name             string
	Cost             mtg.Cost
	Colors           mtg.Colors
	Types            mtg.Types
	Subtypes         []mtg.Subtype
	Power, Toughness int
	HasSize          bool
	Loyalty          int
	Defense          int
	Abilities        []Ability
}

// ExplainCard explains each face of a card: its characteristics, then each ability's text with its meaning beneath.
func ExplainCard(c *Card) string {
	var b strings.Builder
	if len(c.Faces) != 1 || c.Faces[0].Name != c.Name || c.Layout != Single {
		fmt.Fprintf(&b, "%s (%s)\n\n", c.Name, c.Layout)
	}
	for i, face := range c.Faces {
		if i > 0 {
			b.WriteByte('\n')
		}
		b.WriteString(characteristics(face) + "\n")
		for _, a := range face.Abilities {
			for line := range strings.SplitSeq(TextOf(a), "\n") {
				b.WriteString("  " + line + "\n")
			}
			b.WriteString("    → " + Explain(a) + "\n")
		}
	}
	return b.String()
}

func characteristics(f Face) string {
	hasSize := f.HasSize || f.Power != 0 || f.Toughness != 0
	return words(f.Name, f.Cost.String()) + ": " + words(
		when(hasSize, fmt.Sprintf("%d/%d", f.Power, f.Toughness)), when(hasSize && !f.HasSize, "(not in use)"),
		f.Colors.String(), f.Types.String(), subtypes(f.Subtypes), opt("with loyalty", nonzero(f.Loyalty)),
		opt("with defense", nonzero(f.Defense)))
}
