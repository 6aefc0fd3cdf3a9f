package deck

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

var loadCorpus = sync.OnceValues(func() (*card.Pool, error) {
	pool, _, err := card.Load()
	return pool, err
})

// corpus is the cards that VERBATIM_CARDS names. Without them the test is skipped.
func corpus(t *testing.T) *card.Pool {
	t.Helper()
	if os.Getenv("VERBATIM_CARDS") == "" {
		t.Skip("set VERBATIM_CARDS to the absolute path of Scryfall's Oracle cards")
	}
	pool, err := loadCorpus()
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

// The folder holds files that deck sites and programs wrote, and their counts in expected.tsv.
func TestCorpusOfDeckFiles(t *testing.T) {
	cards := corpus(t)
	folder := cmp.Or(os.Getenv("VERBATIM_DECK_FILES"), filepath.Join(filepath.Dir(os.Getenv("VERBATIM_CARDS")), "..", "deck-formats"))
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skipf("%v; set VERBATIM_DECK_FILES to its folder", err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		file, want, _ := strings.Cut(strings.TrimSpace(row), "\t")
		d, err := Load(filepath.Join(folder, file), cards)
		if err != nil {
			t.Error(err)
			continue
		}
		if got := fmt.Sprintf("%d\t%d\t%d", d.Main.Count(), d.Sideboard.Count(), d.Commander.Count()); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
		// Some files have a name cut short or a card that is newer than the corpus, but a misread form loses most names.
		if unknown := d.Unknown(); len(unknown) > len(d.All())/4 {
			t.Error(d.CheckNames(cards))
		} else if len(unknown) > 0 {
			t.Log(d.CheckNames(cards))
		}
		if again, err := Read(strings.NewReader(d.Arena()), file, cards); err != nil || summary(again) != strings.TrimRight(summary(d), "!") {
			t.Errorf("%s differs after being written as Arena text (%v)", file, err)
		}
	}
}

func TestCorpusNamesAreRead(t *testing.T) {
	cards := corpus(t)
	for _, c := range cards.All() {
		if !c.Playable("vintage") {
			continue
		}
		arena := Entry{Card: c}.arenaName()
		for _, text := range []string{c.Name, "1 " + arena, "1x " + c.Name + " (ABC) 12 *F*", "1 [ABC:12] " + c.Name, "1 " + c.Name + "|ABC"} {
			if l, err := readLine(text, 1, cards); err != nil || l.Card != c || l.Count != 1 {
				t.Errorf("%q was read as %+v (%v)", text, l, err)
			}
		}
	}
}
