package diff

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func export(t *testing.T, lines ...string) Export {
	t.Helper()
	cards, err := Read(strings.NewReader(strings.Join(lines, "\n")), "f")
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

func supported(name, printed, abilities string) string {
	return fmt.Sprintf(`{"name":%q,"supported":true,"printed":%q,"abilities":[%s]}`, name, printed, abilities)
}

func refused(name, reason string) string {
	return fmt.Sprintf(`{"name":%q,"supported":false,"reason":%q}`, name, reason)
}

func TestEdits(t *testing.T) {
	const a, b = `{"node":"A"}`, `{"node":"B"}`
	for _, c := range []struct{ old, now, want string }{
		{`{"node":"A","x":1}`, `{"x":1, "node":"A"}`, ""},
		{`{"node":"A","x":1}`, `{"node":"A","x":2}`, "A.x: a number → a number"},
		{`{"node":"A","x":{"y":"red"}}`, `{"node":"A","x":{"y":"blue"}}`, `A.x.y: "red" → "blue"`},
		{`{"node":"A","if":` + b + `}`, `{"node":"A","may":true}`, "A.if: removed B; A.may: added true"},
		{`{"node":"If","then":` + a + `}`, a, "no longer inside If"},
		{a, `{"node":"And","all":[` + a + "," + b + `]}`, "now inside And"},
		{a, b, "abilities: A → B"},
		{a + "," + b, b + "," + a, "abilities: reordered"},
		{a + "," + a, a, "abilities: removed A"},
		{a, b + `,{"node":"A","x":"y"}`, `A.x: added "y"; abilities: added B`},
		{"", a, "abilities: added A"},
	} {
		var got []string
		for _, g := range Compare(export(t, supported("X", "", c.old)), export(t, supported("X", "", c.now))).Changed.Groups {
			got = append(got, g.Change)
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.old, c.now, got, c.want)
		}
	}
}

func TestCompareSortsCardsIntoSections(t *testing.T) {
	const plain, twice = `{"node":"A"}`, `{"node":"A","x":1,"y":1}`
	r := Compare(export(t,
		supported("Same", "", plain), refused("Never", "this"), supported("Gone", "t", plain),
		refused("Up", `Up: stopped: "Juggle two torches now."`), refused("L // R", `R: stopped: "juggle two torches."`),
		supported("Down", "t", plain), supported("One", "t", plain), supported("Two", "t", plain), supported("Errata", "t", plain),
	), export(t,
		supported("Same", "t", plain), refused("Never", "that"), refused("New", "why"),
		supported("Up", "t", plain), supported("L // R", "t", plain),
		refused("Down", "Down: no dice"), supported("One", "t", twice), supported("Two", "t", twice), supported("Errata", "u", twice),
	))
	var got []string
	for _, s := range []Section{r.Gained, r.Lost, r.Changed, r.Text, r.Added, r.Removed} {
		got = append(got, fmt.Sprint(s.Count))
		for _, g := range s.Groups {
			got[len(got)-1] += fmt.Sprintf(" [%d %s, %s]", g.Count, g.Change, g.Cards[0].Name)
		}
	}
	want := []string{
		"2 [2 stopped: juggle two torches, L // R]", "1 [1 no dice, Down]",
		"2 [2 A.x: added a number, One] [2 A.y: added a number, One]",
		"1 [1 changed in meaning, Errata]", "1 [1 refused, New]", "1 [1 supported, Gone]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"\n":                             "f holds no cards",
		"\n4 Shock":                      "f:2: the line is not a JSON object",
		`{"name":"A","supp`:              "f:1: the line is not JSON",
		`{"name":"A"}`:                   `needs the fields "name" and "supported"`,
		`{"name":"A","supported":"yes"}`: "a JSON string where a bool belongs",
		`{"name":"A","supported":true}`:  `needs the field "abilities"`,
		strings.Repeat("x", maxLine+1):   "f:1: the line is longer than 4 MiB",

		refused("A", "") + "\n" + refused("A", ""): `f:2: "A" is listed twice`,
	} {
		if _, err := Read(strings.NewReader(text), "f"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestMarkdownKeepsCardTextAsText(t *testing.T) {
	const name = "<b>_____</b>"
	r := Compare(export(t, refused(name, "why")), export(t, supported(name, "*/*\n# `[a](b)`\r", "")))
	got := r.Format(Layout{Markdown: true})
	if want := "  - `<b>_____</b>`\n    - card: `` */* ¶ # `[a](b)`  ``\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end with %q", got, want)
	}
}

func TestExcerptsShowTheDifference(t *testing.T) {
	same := strings.Repeat("é", 1000)
	old, now := excerpts(same+"old"+same, same+"new"+same)
	if !strings.Contains(old, "old") || !strings.Contains(now, "new") || len(old) > len(same) {
		t.Errorf("got %q and %q", old, now)
	}
}
