package catalog

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
)

var loadCorpus = sync.OnceValues(func() (*Catalog, error) {
	pool, _, err := card.Load()
	return New(pool), err
})

// corpus is the cards that VERBATIM_CARDS names. Without them the test is skipped.
func corpus(t *testing.T) *Catalog {
	t.Helper()
	if os.Getenv("VERBATIM_CARDS") == "" {
		t.Skip("set VERBATIM_CARDS to the absolute path of Scryfall's Oracle cards")
	}
	cards, err := loadCorpus()
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

// leastSupported is the recorded count of supported Vintage-legal cards. Raise it with each gain. Lower it only to refuse
// cards that were read wrongly.
const leastSupported = 28084

func TestCorpusCoverage(t *testing.T) {
	legal, supported := 0, 0
	for _, e := range corpus(t).All() {
		if e.Card.Playable("vintage") {
			if legal++; e.Supported() {
				supported++
			}
		}
	}
	t.Logf("%d of %d Vintage-legal cards are supported", supported, legal)
	if supported < leastSupported {
		t.Errorf("coverage fell below the recorded %d; scripts/diff-revision lists the cards lost", leastSupported)
	}
}

func TestCorpusFindsNoCompilerFault(t *testing.T) {
	for _, e := range corpus(t).All() {
		if !e.Supported() && strings.Contains(e.Refusal.Error(), "a fault in the compiler") {
			t.Error(e.Refusal)
		}
	}
}

func TestCorpusSupportsTheDecks(t *testing.T) {
	cards := corpus(t)
	folder := cmp.Or(os.Getenv("VERBATIM_DECKS"), filepath.Join(filepath.Dir(os.Getenv("VERBATIM_CARDS")), "..", "decks"))
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("%v; set VERBATIM_DECKS to a folder of decks", err)
	}
	decks, err := deck.LoadFolder(folder, cards.Pool())
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range decks {
		for _, e := range d.All() {
			if e.Card == nil {
				t.Errorf("%s: no card named %q", d.Where(e), e.Name)
			} else if why := cards.Compile(e.Card).Refusal; why != nil {
				t.Errorf("%s: %v", d.Where(e), why)
			}
		}
	}
}

// A loaded card stands in for the starter card of its name, and the starter decks must still play.
func TestCorpusSupportsTheStarterCards(t *testing.T) {
	cards := corpus(t)
	for _, starter := range card.NewPool().All() {
		if e, err := cards.Find(starter.Name); err != nil {
			t.Error(err)
		} else if !e.Supported() {
			t.Error(e.Refusal)
		}
	}
}
