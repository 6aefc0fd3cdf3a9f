package catalog

import (
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

func TestBlanks(t *testing.T) {
	const unread = "Flying\nJuggle three eggs."
	back := &card.MadeUp{Name: "Back", Type: "Creature — Elf", PT: "3/3"}
	for _, test := range []struct {
		card card.MadeUp
		want string
	}{
		{card.MadeUp{Type: "Legendary Creature — Bear", PT: "2/1+*"}, "2/1 green legendary creature Bear"},
		{card.MadeUp{Type: "Creature — Bear", PT: "*/*"}, "0/0 green creature Bear"},
		{card.MadeUp{Type: "Enchantment — Aura Curse"}, "green enchantment Curse"},
		{card.MadeUp{Type: "Instant"}, "green instant"},
		{card.MadeUp{Type: "Creature — Bear", PT: "1/1", Layout: "flip", Back: back}, "1/1 green creature Bear"},
	} {
		test.card.Name, test.card.Cost, test.card.Text = "Odd", "{1}{G}", unread
		printed, err := test.card.Card()
		if err != nil {
			t.Fatal(err)
		}
		cards := New(card.NewPool())
		if cards.ForPlay(printed, false).Supported() {
			t.Fatalf("%s is played though blanks were not chosen", test.card.Type)
		}
		e := cards.ForPlay(printed, true)
		if !e.Supported() || !e.Blank || !e.Def.Blank || e != cards.ForPlay(printed, true) || e.Card.Faces[0].Text != "" {
			t.Fatalf("%s: got %+v", test.card.Type, e)
		}
		got := strings.TrimSpace(ir.ExplainCard(e.Meaning))
		if !strings.Contains(got, "{1}{G}") || !strings.HasSuffix(got, test.want) {
			t.Errorf("got %q, want it to end in %q", got, test.want)
		}
		if cards.Compile(printed).Supported() || printed.Faces[0].Text != unread {
			t.Errorf("%s: making a blank changed the card itself", test.card.Type)
		}
	}
}

func TestOnlyRefusedCardsBecomeBlanks(t *testing.T) {
	cards := New(card.NewPool())
	whole, err := cards.Find("Shivan Dragon")
	if err != nil || cards.ForPlay(whole.Card, true) != whole || whole.Blank {
		t.Errorf("a supported card was replaced (%v)", err)
	}
	plane, err := card.MadeUp{Name: "Elsewhere", Type: "Plane — Dominaria"}.Card()
	if err != nil {
		t.Fatal(err)
	}
	if e := cards.ForPlay(plane, true); e.Supported() || !strings.Contains(e.Refusal.Error(), "cannot be a blank") {
		t.Errorf("a plane gave %+v", e)
	}
}

func TestCorpusCardsCanBeBlanks(t *testing.T) {
	cards := corpus(t)
	for _, c := range cards.Pool().All() {
		if c.Playable("vintage") && !strings.Contains(c.Faces[0].Type, "Attraction") {
			if e := blank(c); !e.Supported() {
				t.Error(e.Refusal)
			}
		}
	}
}
