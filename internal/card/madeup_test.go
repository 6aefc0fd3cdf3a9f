package card

import (
	"reflect"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func madeUp(t *testing.T, text string) (*Card, error) {
	t.Helper()
	var m MadeUp
	if err := yaml.Unmarshal([]byte(text), &m); err != nil {
		t.Fatal(err)
	}
	return m.Card()
}

func TestMadeUpWithTwoFaces(t *testing.T) {
	got, err := madeUp(t, `{name: Pupil, cost: "{W}", type: Creature - Human, pt: 1 / 1+*, text: "{U}: Scry 1. (Not {G}.)\n",
		back: {name: Sage, type: Planeswalker, loyalty: 3, indicator: b}}`)
	want := &Card{Name: "Pupil // Sage", Layout: "transform", Identity: mtg.White | mtg.Blue | mtg.Black, Faces: []Face{
		{Name: "Pupil", Cost: "{W}", Type: "Creature — Human", Power: "1", Toughness: "1+*", Text: "{U}: Scry 1. (Not {G}.)"},
		{Name: "Sage", Type: "Planeswalker", Loyalty: "3", Indicator: "B"},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMadeUpLayouts(t *testing.T) {
	for text, want := range map[string]string{
		`{name: A, type: Instant}`:                                                "normal",
		`{name: A, type: Enchantment — Saga}`:                                     "saga",
		`{name: A, type: enchantment - class}`:                                    "class",
		`{name: A, type: Instant, layout: split, back: {name: B, type: Instant}}`: "split",
	} {
		if c, err := madeUp(t, text); err != nil || c.Layout != want {
			t.Errorf("%s: got %+v, %v", text, c, err)
		}
	}
}

func TestMadeUpMistakes(t *testing.T) {
	for text, why := range map[string]string{
		`{type: Instant}`:                          "no name",
		`{name: A}`:                                "no card type",
		`{name: A, type: Instant, cost: 1U}`:       "not a mana cost",
		`{name: A, type: Creature, pt: 2}`:         "as in 2/3",
		`{name: A, type: Instant, indicator: red}`: "WUBRG",
		`{name: A, type: Instant, layout: split}`:  "second face",
		`{name: A, type: Land, back: {name: B, type: Land, back: {name: C}}}`: "only the front",
	} {
		_, err := madeUp(t, text)
		wantError(t, err, why)
	}
}
