package card

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func saved(t testing.TB, cards []*Card) (home string) {
	t.Helper()
	home = filepath.Join(t.TempDir(), "new")
	if _, err := Save(home, cards); err != nil {
		t.Fatal(err)
	}
	return home
}

func checkStoreEqualsPool(t *testing.T, cards []*Card) {
	t.Helper()
	stored, err := Open(saved(t, cards))
	if err != nil {
		t.Fatal(err)
	}
	direct := NewPool(cards)
	if !reflect.DeepEqual(stored.All(), direct.All()) {
		t.Error("the store lists other cards")
	}
	for _, c := range cards {
		for _, name := range c.names() {
			if a, b := find(t, stored, name), find(t, direct, name); !reflect.DeepEqual(a, b) {
				t.Errorf("%q is %+v in the store, and %+v in the file", name, a, b)
			}
		}
	}
}

func TestStoreKeepsEverything(t *testing.T) {
	checkStoreEqualsPool(t, append([]*Card{
		printed("Pup", "Instant", asJoke), printed("Dog", "Token", asToken), printed(`{"Name": 1}`, "Land", asPreview),
	}, sampleCards...))
}

func TestStoreKeepsTheCorpus(t *testing.T) { checkStoreEqualsPool(t, corpus(t)) }

func TestOpeningTheStoreTeachesSubtypes(t *testing.T) {
	if _, err := Open(saved(t, []*Card{printed("A", "Creature — Numbat"), printed("B", "Creature — Control", asJoke)})); err != nil {
		t.Fatal(err)
	}
	_, learned := mtg.LookupSubtype("Numbat")
	if _, junk := mtg.LookupSubtype("Control"); !learned || junk {
		t.Errorf("learned the real subtype: %v; the joke: %v", learned, junk)
	}
}

func TestDamagedStoreIsRefused(t *testing.T) {
	home := saved(t, sampleCards)
	path := filepath.Join(home, storeFile)
	good, _ := os.ReadFile(path)
	for _, test := range []struct {
		data []byte
		why  string
	}{
		{nil, "damaged; run `verbatim update`"},
		{good[:len(good)-5], "damaged"},
		{bytes.Replace(good, []byte("Scry 1"), []byte("Scry 2"), 1), "damaged"},
		{[]byte("verbatim cards 2\n"), "stored in format 2"},
	} {
		if err := os.WriteFile(path, test.data, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Open(home)
		wantError(t, err, test.why)
	}
}

func BenchmarkOpenStore(b *testing.B) {
	home := saved(b, corpus(b))
	for b.Loop() {
		pool, err := Open(home)
		if err != nil {
			b.Fatal(err)
		}
		pool.Lookup("Forest")
	}
}
