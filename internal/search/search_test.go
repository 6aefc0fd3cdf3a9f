package search

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// testIndex has made-up cards in order of popularity. Those with "Odd" in their text are unsupported.
func testIndex(compiled *int) *Index {
	modern := card.Legalities{"modern": card.Legal, "vintage": card.Legal}
	cards := []*card.Card{
		{Name: "Thunderbolt Orc", Rarity: "common", Set: "aaa", Identity: mtg.Red, Legalities: modern, Faces: []card.Face{
			{Cost: "{1}{R}", Type: "Creature — Orc", Text: "Flying (It soars.)\nWhen this creature dies, draw a card.", Power: "2", Toughness: "1"}}},
		{Name: "Frost Bolt", Rarity: "uncommon", Set: "bbb", Identity: mtg.Blue | mtg.Red, Legalities: modern, Faces: []card.Face{
			{Cost: "{X}{U}{R}", Type: "Sorcery", Text: "Frost Bolt deals X damage. Odd."}}},
		{Name: "Bolts, Éa's Heir", Rarity: "mythic", Identity: mtg.Green | mtg.White, Legalities: card.Legalities{"modern": card.Banned, "vintage": card.Restricted}, Faces: []card.Face{
			{Cost: "{4}{G}", Type: "Legendary Creature — Elf", Text: "When Bolts dies, add {W}. Odd.", Power: "*", Toughness: "1+*"}}},
		{Name: "Bolt", Rarity: "rare", Identity: mtg.Black, Faces: []card.Face{{Cost: "{B}", Type: "Instant", Text: "Devoid"}}},
		{Name: "Up // Down", Layout: "split", Identity: mtg.White | mtg.Blue, Faces: []card.Face{
			{Name: "Up", Cost: "{W}", Type: "Instant"}, {Name: "Down", Cost: "{2}{U}", Type: "Instant"}}},
		{Name: "Day: One // Night", Layout: "transform", Identity: mtg.White | mtg.Black, Faces: []card.Face{
			{Name: "Day: One", Cost: "{2}{W}", Type: "Creature — Human", Power: "1", Toughness: "3"},
			{Name: "Night", Indicator: "B", Type: "Planeswalker", Loyalty: "4"}}},
		{Name: "Sand and Stone", Faces: []card.Face{{Type: "Land"}}},
	}
	for i, c := range cards {
		if c.Rank = i + 1; len(c.Faces) == 1 {
			c.Faces[0].Name = c.Name
		}
	}
	return New(card.NewPool(cards), func(c *card.Card) bool {
		*compiled++
		return !strings.Contains(c.Faces[0].Text, "Odd")
	})
}

func find(t testing.TB, x *Index, text string, offset, limit int) Page {
	t.Helper()
	q, err := x.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	page, err := x.Search(t.Context(), q, offset, limit)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func firstWords(page Page) string {
	var words []string
	for _, c := range page.Cards {
		words = append(words, strings.Trim(strings.Fields(c.Name)[0], ",:"))
	}
	return strings.Join(words, " ")
}

const everything = "Thunderbolt Frost Bolts Bolt Up Day Sand"

var queries = map[string]string{
	``: everything, `bolt`: "Bolt Bolts Frost Thunderbolt", `BOLT frost`: "Frost", `"bolt frost"`: "", `"t bolt"`: "Frost",
	`eas heir`: "Bolts", `Éa’s`: "Bolts", `!bolt`: "Bolt", `!"frost bolt"`: "Frost", `!down`: "Up", `up // down`: "Up",
	`day: one`: "Day", `sand and stone`: "Sand", `or`: "Thunderbolt", `name:night`: "Day", `bolt -orc -"frost b"`: "Bolt Bolts",

	`t:orc`: "Thunderbolt", `t:"legendary creature"`: "Bolts", `t:planesw`: "Day", `-t:creature`: "Frost Bolt Up Sand",
	`o:“draw a card”`: "Thunderbolt", `o:soars`: "", `fo:soars`: "Thunderbolt", `o:{w}`: "Bolts",
	`o:"when ~ dies"`: "Thunderbolt Bolts", `o:"~ deals"`: "Frost", `o:"~ draw"`: "",

	`c:r`: "Thunderbolt Frost", `c=r`: "Thunderbolt", `c>r`: "Frost", `c:izzet`: "Frost", `c:c`: "Bolt Sand", `c:m`: "Frost Up",
	`c<=ur`: "Thunderbolt Frost Bolt Sand", `c<ur`: "Thunderbolt Bolt Sand", `c:b`: "Day", `c:wb`: "", `c=2`: "Frost Up",
	`c!=r t:creature`: "Bolts Day", `id:ur`: "Thunderbolt Frost Sand", `id:g`: "Sand", `id>=w`: "Bolts Up Day", `id:c`: "Sand",

	`mv=2`: "Thunderbolt Frost", `mv:4`: "Up", `cmc>=5`: "Bolts", `mv<1`: "Sand", `mv:odd`: "Bolts Bolt Day",
	`pow=0`: "Bolts", `pow!=2`: "Bolts Day", `pow>tou`: "Thunderbolt", `tou=mv`: "Day", `loy>3.5`: "Day", `-pow>=1`: "Frost Bolts Bolt Up Sand",

	`f:modern`: "Thunderbolt Frost", `f:vintage`: "Thunderbolt Frost Bolts", `banned:modern`: "Bolts", `restricted:vintage`: "Bolts",
	`r:u`: "Frost", `r>=rare`: "Bolts Bolt", `r<r`: "Thunderbolt Frost", `s:BBB`: "Frost",
	`is:commander`: "Bolts", `is:split`: "Up", `is:unsupported`: "Frost Bolts", `-is:supported c:g`: "Bolts", `is:unsupported or t:land`: "Frost Bolts Sand",

	`t:land or t:instant c:w`: "Up Sand", `(t:land OR t:instant) c:w`: "Up", `-(t:creature or t:instant) and c:r`: "Frost",

	// Half typed.
	`t:`: everything, `-`: everything, `(`: everything, `"`: everything, `t:orc or`: "Thunderbolt", `t:orc or (`: "Thunderbolt",
	`t:orc -c:`: "Thunderbolt", `o:"draw a`: "Thunderbolt", `(t:land or t:orc`: "Thunderbolt Sand", `t:orc f:mod`: "Thunderbolt",
	`t:orc c:izz`: "Thunderbolt", `t:orc mv<`: "Thunderbolt", `t:orc pow>to`: "Thunderbolt", `t:orc is:supp`: "Thunderbolt",
}

func TestQueries(t *testing.T) {
	x := testIndex(new(int))
	for text, want := range queries {
		if got := firstWords(find(t, x, text, 0, 10)); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
	if q, _ := x.Parse("t:orc f:mod"); q.Unfinished != "f:mod" {
		t.Errorf("the unfinished term is %q", q.Unfinished)
	}
}

func TestMistakes(t *testing.T) {
	x := testIndex(new(int))
	for text, want := range map[string]string{
		`usd<1`: `"usd" is not a search keyword`, `c:pink`: `c:pink: expected letters`, `mv>lots`: `expected a number`, `mv=nan`: `expected a number`,
		`f:mod t:orc`: `f:mod: expected one of commander,`, `r:x`: `one of common`, `is:fun t:orc`: `one of adventure`, `t>orc`: `takes ":"`,
		`bolt)`: `closes nothing`, `o:/^draw/`: `regular expressions`, strings.Repeat("a ", 21): `limit of 20 terms`,
		strings.Repeat("(", 9): `limit of 8`, strings.Repeat("a", 501): `limit of 500`,
	} {
		if _, err := x.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestPages(t *testing.T) {
	x := testIndex(new(int))
	for offset, want := range map[int]string{0: "Thunderbolt Frost Bolts", 3: "Bolt Up Day", 4: "Up Day Sand", 6: "Sand", 9: ""} {
		if page := find(t, x, "", offset, 3); firstWords(page) != want || page.Total != 7 || !page.Exact || page.More != (offset < 4) {
			t.Errorf("from %d: got %q and %+v", offset, firstWords(page), page)
		}
	}
}

func TestCompilesOnlyWhatThePageNeeds(t *testing.T) {
	compiled := 0
	x := testIndex(&compiled)
	find(t, x, "c:r", 0, 10)
	if page := find(t, x, "is:supported t:instant", 0, 10); page.Total != 2 || !page.Exact || compiled != 2 {
		t.Errorf("compiled %d cards for %+v", compiled, page)
	}
	if page := find(t, x, "is:supported", 0, 1); page.Exact || !page.More || page.Total != 3 || compiled != 5 {
		t.Errorf("compiled %d cards for %+v", compiled, page)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	q, _ := x.Parse("is:supported")
	if _, err := x.Search(ended, q, 0, 10); err == nil || compiled != 5 {
		t.Errorf("an abandoned search compiled %d cards, and gave %v", compiled-5, err)
	}
	x.Settle(func() bool { return true })
	if page := find(t, x, "is:supported", 0, 1); !page.Exact || page.Total != 5 || compiled != 7 {
		t.Errorf("compiled %d cards for %+v", compiled, page)
	}
}

func TestShortPagesMissNothing(t *testing.T) {
	compiled := 0
	x := testIndex(&compiled)
	q, _ := x.Parse("is:unsupported or t:land")
	q.MostCompiled = 1
	var all Page
	for more := true; more; {
		before := compiled
		page, err := x.Search(t.Context(), q, len(all.Cards), 10)
		if err != nil || compiled != before+1 {
			t.Fatalf("compiled %d cards, and gave %v", compiled-before, err)
		}
		all.Cards, more = append(all.Cards, page.Cards...), page.More
	}
	if got := firstWords(all); got != "Frost Bolts Sand" {
		t.Errorf("got %q", got)
	}
}

// FuzzParse checks that any text is refused or answered, and that a query and its negation share no card.
func FuzzParse(f *testing.F) {
	for text := range queries {
		f.Add(text)
	}
	x := testIndex(new(int))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := x.Parse(text); err != nil {
			return
		}
		page := find(t, x, text, 0, 10)
		if page.Total != len(page.Cards) || page.More || !page.Exact {
			t.Fatalf("%q: %+v", text, page)
		}
		// A query with nothing in it matches everything, and so does its negation.
		if _, err := x.Parse("-(" + text); err != nil || page.Total == len(x.rows) {
			return
		}
		rest := find(t, x, "-("+text, 0, 10)
		if page.Total+rest.Total != len(x.rows) || slices.ContainsFunc(rest.Cards, func(c *card.Card) bool { return slices.Contains(page.Cards, c) }) {
			t.Fatalf("%q gives %q, and its negation %q", text, firstWords(page), firstWords(rest))
		}
	})
}
