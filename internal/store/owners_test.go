package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
)

// version1 is a file as it was released, written out so that no change to schema can change it.
const version1 = `
	CREATE TABLE decks (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, format TEXT NOT NULL, list TEXT NOT NULL, blanks INTEGER NOT NULL) STRICT;
	CREATE TABLE cards (id INTEGER PRIMARY KEY AUTOINCREMENT, card TEXT NOT NULL) STRICT;
	CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
	INSERT INTO decks VALUES (3, 'Æther', 'modern', '[]', 1), (7, 'Gone', 'modern', '[]', 0);
	DELETE FROM decks WHERE id = 7;
	INSERT INTO cards VALUES (2, '{"name":"Far Field","type":"Land"}');
	INSERT INTO settings VALUES ('habits', '{}');
	PRAGMA user_version = 1;`

func TestAllOfAVersion1FileIsTheHosts(t *testing.T) {
	home := t.TempDir()
	old := must(sql.Open("sqlite", filepath.Join(home, File)))
	must(old.Exec(version1))
	_ = old.Close()

	s := open(t, home)
	if got := must(s.Decks(Host)); !slices.Equal(got, []Deck{{3, Host, "Æther", "modern", "[]", true}}) {
		t.Errorf("the host's decks are %+v", got)
	}
	if got := must(s.Cards()); len(got) != 1 || got[0].Card.Name != "Far Field" || must(s.Setting(Host, "habits")) != "{}" {
		t.Errorf("a setting was lost, or the cards are %+v", got)
	}
	if len(must(s.Decks("ann"))) > 0 || must(s.Setting("ann", "habits")) != "" {
		t.Error("a guest has what was the host's")
	}
	if id := must(s.SaveDeck(Deck{Owner: "ann"})).ID; id != 8 {
		t.Errorf("the next deck is number %d", id)
	}
	if !must(s.Claim()) || must(open(t, home).Claim()) {
		t.Error("the first claim, and only that, should hold")
	}
}

func TestADeckIsOnlyItsOwners(t *testing.T) {
	s := open(t, t.TempDir())
	d := must(s.SaveDeck(Deck{Owner: "ann", Name: "Ann's"}))
	_, reading := s.Deck("ben", d.ID)
	_, saving := s.SaveDeck(Deck{ID: d.ID, Owner: "ben"})
	for _, err := range []error{reading, saving, s.DeleteDeck("ben", d.ID)} {
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("for another's deck, got %v", err)
		}
	}
	if must(s.Deck("ann", d.ID)) != d {
		t.Error("the deck was changed")
	}
}
