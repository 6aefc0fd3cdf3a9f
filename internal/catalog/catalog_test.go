package catalog

import (
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func testCatalog(t *testing.T) *Catalog {
	t.Helper()
	var cards []*card.Card
	for _, m := range []card.MadeUp{
		{Name: "Sip", Cost: "{1}", Type: "Instant", Text: "You gain 1 life."},
		{Name: "Gulp", Cost: "{1}", Type: "Instant", Text: "You gain 1 life noisily."},
	} {
		c, err := m.Card()
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, c)
	}
	return New(card.NewPool(cards))
}

func TestEntriesAreSupportedOrRefused(t *testing.T) {
	all := testCatalog(t).All()
	if len(all) != 2 {
		t.Fatalf("got %d entries, want 2", len(all))
	}
	if s := all[0].Summary(); s.Name != "Gulp" || s.Supported || !strings.Contains(s.Reason, "noisily") || all[0].Def != nil {
		t.Errorf("got %+v, want a refusal at the unknown word", s)
	}
	if s := all[1].Summary(); s.Name != "Sip" || !s.Supported || len(s.Abilities) != 1 || all[1].Def == nil {
		t.Errorf("got %+v, want one ability", s)
	}
}

func TestACardIsCompiledOnce(t *testing.T) {
	c := testCatalog(t)
	found := make([]*Entry, 8)
	var wg sync.WaitGroup
	for i := range found {
		wg.Go(func() { found[i], _ = c.Find("sip") })
	}
	wg.Wait()
	for _, e := range found {
		if e != c.All()[1] {
			t.Fatal("the same card gave two entries")
		}
	}
	if _, err := c.Find("Slurp"); err == nil {
		t.Error("a card that does not exist was found")
	}
}

func TestStarterCardsAreSupported(t *testing.T) {
	for _, e := range New(card.NewPool()).All() {
		if !e.Supported() {
			t.Errorf("%s: %v", e.Card.Name, e.Refusal)
		}
	}
}
