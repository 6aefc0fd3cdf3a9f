package oracle

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

func wordedCreature(text string) *card.Card {
	return asCard(&card.Face{Name: "Black Goblin", Cost: "{B}", Type: "Creature — Goblin", Power: "1", Toughness: "1", Text: text})
}

// A changed text means what a card printed with the new words would.
func TestWording(t *testing.T) {
	for _, c := range []struct{ text, printed, words, want string }{
		{"Black Goblin can't block nonblack creatures.", "black", "red", "Black Goblin can't block nonred creatures."},
		{"Other Goblins get +1/+1.\nGoblincycling {2}", "Goblin", "Elf", "Other Elves get +1/+1.\nElfcycling {2}"},
		{"Merfolk you control have islandwalk.", "Island Merfolk", "Plains Wolf", "Wolves you control have plainswalk."},
		{"Red creatures have protection from blue.", "blue red", "red blue", "Blue creatures have protection from red."},
		{"{T}: Destroy target creature named White Knight.\nFear, afterlife 1", "", "", "{T}: Destroy target creature named White Knight.\nFear, afterlife 1"},
		{"{T}: Amass Orcs 1.", "Orc", "Mouse", "{T}: Amass Mice 1."},
	} {
		w := Wording(wordedCreature(c.text))
		if !slices.Equal(w.Words(), strings.Fields(c.printed)) {
			t.Errorf("%q has the words %q, want %q", c.text, w.Words(), c.printed)
			continue
		}
		got, err := w.With(strings.Fields(c.words))
		want, wantErr := Compile(wordedCreature(c.want))
		if err != nil || wantErr != nil {
			t.Errorf("%q: %v, %v", c.text, err, wantErr)
		} else if a, b := ir.JSON(got.Faces[0].Abilities), ir.JSON(want.Faces[0].Abilities); string(a) != string(b) {
			t.Errorf("%q with %s:\n got %s\nwant %s", c.text, c.words, a, b)
		}
	}
}

func TestWordingRefuses(t *testing.T) {
	for _, c := range []struct{ text, words, want string }{
		{"{T}: Amass Orcs 1. The amassed Army gains haste until end of turn.", "Elf Orc", "set phrase"},
		{"{T}: Tap target Forest. Untap target Swamp. Destroy that Forest.", "Swamp Swamp", "how the rest is read"},
	} {
		if _, err := Wording(wordedCreature(c.text)).With(strings.Fields(c.words)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %s: got %v, want %q", c.text, c.words, err, c.want)
		}
	}
}

func TestWordingKeepsWhatAPronounMeant(t *testing.T) {
	printed := wordedCreature("{T}: Tap target Elf. Untap target Orc. Destroy that Elf.")
	was, _ := Compile(printed)
	got, err := Wording(printed).With([]string{"Orc", "Orc"})
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.ReplaceAll(ir.ExplainCard(was), "Elf", "Orc"); ir.ExplainCard(got) != want {
		t.Errorf("got\n%s\nwant\n%s", ir.ExplainCard(got), want)
	}
}
