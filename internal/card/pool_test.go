package card

import (
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// printed makes a tournament card, changed by the options.
func printed(name, typeLine string, options ...func(*Card)) *Card {
	c := &Card{Name: name, Layout: "normal", Legalities: Legalities{"vintage": Legal}}
	for face := range strings.SplitSeq(name, faceSeparator) {
		c.Faces = append(c.Faces, Face{Name: face, Type: typeLine})
	}
	for _, option := range options {
		option(c)
	}
	return c
}

func asJoke(c *Card)     { c.Funny, c.Legalities = true, Legalities{} }
func asPlaytest(c *Card) { c.SetType, c.Legalities = "masters", Legalities{} }
func asPreview(c *Card)  { c.Legalities = nil }
func asToken(c *Card)    { c.Token, c.Legalities = true, Legalities{} }

func TestLookupIgnoresSpelling(t *testing.T) {
	pool := NewPool([]*Card{printed("Lim-Dûl's Æther", "Instant"), printed("Hot // Cold", "Instant"), printed(`"Hi" SP//dr`, "Instant")})
	for want, spellings := range map[string][]string{
		"Lim-Dûl's Æther": {"lim-dul's aether", "LIM–DU\u0302L’S  ÆTHER ", "Lim-Dul's\u00a0Aether"},
		"Hot // Cold":     {"hot/cold", "Hot / Cold", "Hot//Cold", "Hot /// Cold", "Hot", "cold"},
		`"Hi" SP//dr`:     {"“Hi” sp//dr"},
	} {
		for _, spelling := range spellings {
			if got := find(t, pool, spelling).Name; got != want {
				t.Errorf("%q found %q", spelling, got)
			}
		}
	}
	for _, name := range []string{"", "/", "Hot Cold", "Cold // Hot"} {
		if c, ok := pool.Lookup(name); ok {
			t.Errorf("%q found %q", name, c.Name)
		}
	}
}

func TestWhoWinsASharedName(t *testing.T) {
	for _, pair := range [][2]*Card{
		{printed("X", "Land"), printed("X", "Land", asJoke)},
		{printed("X", "Land"), printed("X", "Land", asPreview)},
		{printed("X", "Land", asJoke), printed("X", "Land", asToken)},
		{printed("X", "Land", asPreview), printed("Y // X", "Land")},
		{printed("X // Y", "Land"), printed("Z // X", "Land")},
		{printed("Y // X", "Land"), printed("X", "Land", asPlaytest)},
	} {
		for _, cards := range [][]*Card{{pair[0], pair[1]}, {pair[1], pair[0]}} {
			if got := find(t, NewPool(cards), "x"); got != pair[0] {
				t.Errorf("%+v beat %+v", got, pair[0])
			}
		}
	}
	older, newer := printed("X", "Land"), printed("X", "Artifact")
	if find(t, NewPool([]*Card{older}, []*Card{newer}), "X") != newer {
		t.Error("the later list did not win")
	}
}

func TestStarterCardsStayBesideLoadedOnes(t *testing.T) {
	own := printed("Forest", "Basic Land — Forest")
	pool := NewPool([]*Card{printed("Sage // Island", "Instant"), own, printed("Swamp", "Token Land", asToken), own})
	if find(t, pool, "Forest") != own || find(t, pool, "Island").Name != "Island" || find(t, pool, "Swamp").Token {
		t.Error("a starter card must yield to a loaded card of its name, and to no face or token")
	}
	if all := pool.All(); len(all) != 2 || all[0] != own || pool.StarterOnly() {
		t.Errorf("All lists %d cards", len(all))
	}
	if alone := NewPool(); !alone.StarterOnly() || !slices.Contains(alone.All(), find(t, alone, "Island")) {
		t.Error("the starter pool does not list its cards")
	}
}

func TestSuggest(t *testing.T) {
	pool := NewPool([]*Card{printed("Quillon, Blade of Dawn", "Creature"), printed("Quillon Token", "Card", asToken)})
	for typed, want := range map[string]string{
		"Lightnig Bolt": "Lightning Bolt", "mountian": "Mountain", "Quillon": "Quillon, Blade of Dawn", "Nothing Like It": "", "": "",
	} {
		if got := pool.Suggest(typed); got != want {
			t.Errorf("for %q got %q, want %q", typed, got, want)
		}
	}
	_, err := pool.Find("Lightnig Bolt")
	wantError(t, err, `no card named "Lightnig Bolt"; did you mean "Lightning Bolt"?`)
}

func TestOnlyRealCardsTeachSubtypes(t *testing.T) {
	joke := printed("D", "Creature — Time Lord You", asJoke)
	harmless := printed("G", "Creature — Okapi Time Lord", asJoke)
	NewPool([]*Card{
		printed("A", "Artifact Creature — Gizmo Okapi"), printed("B", "Artifact — Gizmo"), printed("C", "Creature — Tapir", asPreview),
		joke, printed("E", "Creature — Champion", asPlaytest), harmless,
		printed("F", "Plane — The Abyss", asPreview, func(c *Card) { c.Layout = "planar" }),
	})
	for word, want := range map[string]mtg.Types{
		"Okapi": mtg.CreatureKind, "Gizmo": mtg.Artifact, "Tapir": mtg.CreatureKind, "You": 0, "Champion": 0, "The": 0,
	} {
		if s, _ := mtg.LookupSubtype(word); s.Kind() != want {
			t.Errorf("%s is a subtype of %q, want %q", word, s.Kind(), want)
		}
	}
	wantError(t, joke.CheckSubtypes(), `"You"`)
	if err := harmless.CheckSubtypes(); err != nil {
		t.Error(err)
	}
}
