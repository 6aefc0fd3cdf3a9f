package card

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func TestStarterDecks(t *testing.T) {
	pool := NewPool()
	for _, name := range StarterDecks() {
		list, _ := StarterDeck(name)
		color, isColor := mtg.ParseColor(name)
		if !isColor { // a Commander deck, which package deck checks
			continue
		}
		total := 0
		for _, copies := range list {
			c := find(t, pool, copies.Name)
			total += copies.Count
			if c.Identity&^color != 0 {
				t.Errorf("%s in the %s deck is %v", c.Name, name, c.Identity)
			}
			if copies.Count > 4 && !strings.HasPrefix(c.Faces[0].Type, "Basic") {
				t.Errorf("the %s deck has %d of %s", name, copies.Count, c.Name)
			}
		}
		if total != 60 {
			t.Errorf("the %s deck has %d cards", name, total)
		}
	}
	find(t, pool, "Wastes")
}

func find(t *testing.T, pool *Pool, name string) *Card {
	t.Helper()
	c, err := pool.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// corpus reads the cards that VERBATIM_CARDS names, or skips the test.
func corpus(t testing.TB) []*Card {
	t.Helper()
	var all []*Card
	for _, path := range filepath.SplitList(os.Getenv("VERBATIM_CARDS")) {
		cards, skipped, err := ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, why := range skipped {
			t.Log(why)
		}
		all = append(all, cards...)
	}
	if all == nil {
		t.Skip("VERBATIM_CARDS is not set")
	}
	return all
}

func TestStarterCardsMatchTheRealOnes(t *testing.T) {
	wording := func(f Face) Face {
		f.Text = strings.TrimSpace(strings.ReplaceAll(reminderText.ReplaceAllString(f.Text, ""), " \n", "\n"))
		f.Image, f.ArtCrop, f.Artist = "", "", ""
		return f
	}
	pool := NewPool(corpus(t))
	for _, ours := range NewPool().All() {
		theirs := find(t, pool, ours.Name)
		if theirs == ours {
			t.Errorf("%s is not in the card data", ours.Name)
		}
		if a, b := wording(ours.Faces[0]), wording(theirs.Faces[0]); a != b || ours.Layout != theirs.Layout || ours.Identity != theirs.Identity {
			t.Errorf("starter card:\n%+v\ncard data:\n%+v", a, b)
		}
	}
}

func BenchmarkLoadCorpus(b *testing.B) {
	for b.Loop() {
		NewPool(corpus(b))
	}
}
