package coverage

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

func compiled(t *testing.T, name, typeLine, text string) *catalog.Entry {
	t.Helper()
	c, err := card.MadeUp{Name: name, Cost: "{1}", Type: typeLine, Text: text}.Card()
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Compile(c)
}

func TestMeasure(t *testing.T) {
	refusal := func(text string) error { return compiled(t, "X", "Artifact", text).Refusal }
	both := card.Legalities{"vintage": card.Restricted, "modern": card.Legal}
	banned := card.Legalities{"vintage": card.Legal, "modern": card.Banned}
	got := Measure([]*catalog.Entry{
		{Card: &card.Card{Name: "A", Set: "one", Legalities: both}},
		{Card: &card.Card{Name: "B", Set: "two", Legalities: both}, Refusal: refusal("Whistle.\nJuggle 2.")},
		{Card: &card.Card{Name: "C", Set: "two", Legalities: banned, Rank: 9}, Refusal: refusal("Juggle 3.\nJuggle four.")},
		{Card: &card.Card{Name: "D", Rank: 2}, Refusal: fmt.Errorf("back face: %w", refusal("Juggle 5, then bow."))},
		{Card: &card.Card{Name: "E"}, Refusal: errors.New("no dice")},
	})
	want := Report{
		Total:   Share{"all cards", 5, 1},
		Formats: []Share{{"modern", 2, 1}, {"vintage", 3, 1}},
		Sets:    []Share{{"two", 2, 0}, {"one", 1, 1}},
		Missing: []Phrase{{"juggle N", 2, 3, "D", "Juggle 5, then bow."}, {"no dice", 1, 1, "E", ""}, {"whistle", 0, 1, "B", "Whistle."}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestWhatACardLacks(t *testing.T) {
	const chosen = "Creatures of the chosen color get +1/+1."
	for _, c := range []struct {
		typeLine, text string
		refusals       int
		want           string
	}{
		{"Artifact", "Juggle {2}{G}", 1, "juggle {M}"},
		{"Artifact", "Juggle Orb twice more.", 1, "juggle ~ twice"},
		{"Instant", "You gain 3.", 1, "… you gain N ▶"},
		{"Artifact", chosen, 1, "nothing was chosen"},
		{"Artifact", "Juggle a color.\n" + chosen, 2, "juggle a color"},
		{"Artifact", chosen + "\nJuggle a color.", 2, "juggle a color; nothing was chosen"},
		{"Instant", "Juggle target creature.\nUntap that creature.", 2, "juggle target creature"},
	} {
		e := compiled(t, "Orb", c.typeLine, c.text)
		if r, ok := errors.AsType[*oracle.Refusal](e.Refusal); !ok || 1+len(r.Others) != c.refusals {
			t.Errorf("%q: got %v, want %d refused paragraphs", c.text, e.Refusal, c.refusals)
		}
		if got := strings.Join(slices.Sorted(maps.Keys(lacking(e))), "; "); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestRulesThatServeOneCard(t *testing.T) {
	g := MeasureGrammar([]*catalog.Entry{
		compiled(t, "Sip", "Instant", "You gain 1 life."),
		compiled(t, "Another Sip", "Instant", "You gain 1 life."),
		compiled(t, "Shatter Twice", "Instant", "Destroy target artifact.\nDestroy target artifact."),
		compiled(t, "Refused", "Instant", "Destroy target artifact.\nJuggle."),
	}, func() {})
	destroys := false
	for _, lone := range g.Lone {
		destroys = destroys || strings.Contains(lone.Rule, "destroy") && lone.Words == "Destroy target artifact"
		if lone.Card != "Shatter Twice" || slices.Contains(g.Unused, lone.Rule) {
			t.Errorf("got %+v", lone)
		}
	}
	if !destroys || len(g.Unused) == 0 || len(g.Lone)+len(g.Unused) >= g.Rules {
		t.Errorf("got %+v and %d unused of %d; want the rule that destroys, and some that are shared", g.Lone, len(g.Unused), g.Rules)
	}
}
