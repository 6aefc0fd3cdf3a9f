package audit

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// Only the edits that an entry not yet needed would excuse are compiled, which is a small part of a whole audit.
func TestCorpusNeedsEveryFillerEntry(t *testing.T) {
	if os.Getenv("VERBATIM_CARDS") == "" {
		t.Skip("set VERBATIM_CARDS to the absolute path of Scryfall's Oracle cards")
	}
	pool, _, err := card.Load()
	if err != nil {
		t.Fatal(err)
	}
	unneeded := slices.Clone(fillers)
	for _, c := range pool.All() {
		d, err := oracle.NewDraft(c)
		if err != nil {
			continue
		}
		for n, p := range d.Paragraphs {
			for _, e := range edits(p) {
				unneeded = slices.DeleteFunc(unneeded, func(f filler) bool {
					if !f.covers(e, p.Text) {
						return false
					}
					meaning, _ := d.Reword(n, e.apply(p.Text))
					return sameMeaning(meaning, d.Meaning) && catalog.Compile(c).Supported()
				})
			}
		}
		if len(unneeded) == 0 {
			return
		}
	}
	for _, f := range unneeded {
		t.Errorf("no card needs the entry for %s: %s", strings.Join(f.rules, "; "), f.words)
	}
}
