package audit

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

func worded(t *testing.T, typeLine, text string) *catalog.Entry {
	t.Helper()
	e := catalog.Compile(&card.Card{Name: "Subject", Layout: "normal", Faces: []card.Face{{Name: "Subject", Cost: "{1}", Type: typeLine, Text: text}}})
	if !e.Supported() {
		t.Fatal(e.Refusal)
	}
	return e
}

// editedTexts gives each edit of a card's paragraphs to visit, with the text that it leaves.
func editedTexts(t *testing.T, c *card.Card, visit func(d *oracle.Draft, n int, text string)) {
	t.Helper()
	d, err := oracle.NewDraft(c)
	if err != nil {
		t.Fatal(err)
	}
	for n, p := range d.Paragraphs {
		for _, e := range edits(p) {
			visit(d, n, e.apply(p.Text))
		}
	}
}

func TestEveryKindOfEditIsMade(t *testing.T) {
	e := worded(t, "Enchantment", "Whenever you cast your second spell each turn, if you control a Forest, target red creature gains "+
		"haste until end of turn.\n{2}: You may return two cards from your graveyard to your hand.")
	var made []string
	editedTexts(t, e.Card, func(_ *oracle.Draft, _ int, text string) {
		made = append(made, strings.NewReplacer(" ,", ",", " :", ":").Replace(strings.Join(strings.Fields(text), " ")))
	})
	for kind, want := range map[string]string{
		"word": "target creature", "condition": "each turn, target", "duration left out": "haste .",
		"number": "three cards", "symbol": "{3}:", "ordinal": "third spell", "colour": "green creature", "type": "red artifact",
		"subtype": "a Island", "zone": "your library to", "keyword": "gains flying", "player": "an opponent controls",
		"may": "You must return", "duration": "haste until your next turn",
	} {
		if !slices.ContainsFunc(made, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("%s: no edit leaves %q", kind, want)
		}
	}
}

func TestRewordingAgreesWithCompilingAfresh(t *testing.T) {
	for _, e := range []*catalog.Entry{
		worded(t, "Artifact", "As this artifact enters, choose a color.\nCreatures you control of the chosen color get +1/+0.\n"+
			"{T}: Exile target creature.\nWhen Subject leaves the battlefield, return the exiled card to its owner's hand."),
		worded(t, "Sorcery", "As an additional cost to cast this spell, sacrifice a creature.\nTap target red creature.\n"+
			"You gain life equal to the sacrificed creature's power.\nFlashback {2}{R}"),
	} {
		changed := 0
		editedTexts(t, e.Card, func(d *oracle.Draft, n int, text string) {
			c := *e.Card
			c.Faces = slices.Clone(c.Faces)
			c.Faces[0].Text = strings.Replace(c.Faces[0].Text, d.Paragraphs[n].Text, text, 1)
			want, _ := oracle.Compile(&c)
			got, _ := d.Reword(n, text)
			if strings.TrimSpace(text) != "" && !sameMeaning(got, want) {
				t.Errorf("%q: rewording gives %v, and compiling %v", text, got, want)
			}
			if got != nil && !sameMeaning(got, e.Meaning) {
				changed++
			}
		})
		if changed == 0 {
			t.Error("no edit gave another meaning")
		}
	}
}

func TestFillerIsExcusedOnlyByItsEntry(t *testing.T) {
	e := worded(t, "Sorcery", "Draw a card. Then discard a card.")
	if found := NewWords().Check(e); len(found) > 0 {
		t.Errorf("found %v", found)
	}
	bare := &Words{}
	for range 2 { // the second time, the paragraph is remembered
		if found := bare.Check(e); len(found) != 1 || !strings.Contains(found[0].What, `without "Then"`) {
			t.Errorf("with no filler, found %v", found)
		}
	}
}

func TestFillerNamesRulesThatExist(t *testing.T) {
	rules := oracle.Rules()
	for _, f := range fillers {
		for _, name := range f.rules {
			if !slices.ContainsFunc(rules, func(rule string) bool { return standsFor(name, rule) }) {
				t.Errorf("the grammar has no rule %q", name)
			}
		}
		if f.why == "" || !strings.Contains(f.words.String(), "«") {
			t.Errorf("the entry for %q needs its words and its reason", f.rules)
		}
	}
}
