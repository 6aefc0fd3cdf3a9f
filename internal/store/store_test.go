package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, home string) *Store {
	s := must(Open(home))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestDecksAndSettingsLast(t *testing.T) {
	home := filepath.Join(t.TempDir(), "an odd #folder %41")
	s := open(t, home)
	kept := must(s.SaveDeck(Deck{Owner: Host, Name: "Draft"}))
	gone := must(s.SaveDeck(Deck{Owner: Host, Name: "Gone"}))
	kept = must(s.SaveDeck(Deck{Owner: Host, ID: kept.ID, Name: "'); <b>Æther", Format: "modern", List: "4 Shock\r\n\n// note", Blanks: true}))
	if err := errors.Join(s.DeleteDeck(Host, gone.ID), s.SetSetting(Host, "sound", "on"), s.SetSetting(Host, "sound", "off"), s.Close()); err != nil {
		t.Fatal(err)
	}
	if !Exists(home) {
		t.Fatal("the database is not in its folder")
	}

	s = open(t, home)
	newest := must(s.SaveDeck(Deck{Owner: Host, Name: "New"}))
	if got := must(s.Decks(Host)); !slices.Equal(got, []Deck{newest, kept}) || must(s.Deck(Host, kept.ID)) != kept {
		t.Errorf("the decks are %+v", got)
	}
	_, reading := s.Deck(Host, gone.ID)
	_, saving := s.SaveDeck(gone)
	for _, err := range []error{reading, saving, s.DeleteDeck(Host, gone.ID)} {
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("for a deleted deck, got %v", err)
		}
	}
	if must(s.Setting(Host, "sound")) != "off" || must(s.Setting(Host, "unset")) != "" {
		t.Error("the settings are not as they were set")
	}
}

func TestOnlyTheirOwnerCanReadTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	home := t.TempDir()
	if err := errors.Join(must(Open(home)).Close(), os.Chmod(filepath.Join(home, File), 0o644)); err != nil {
		t.Fatal(err)
	}
	open(t, home)
	games := must(OpenGames(home))
	defer func() { _ = games.Close() }()
	if err := games.Append("room", 1, 0, []byte("hidden")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{File, GamesFile, GamesFile + "-wal"} {
		if mode := must(os.Stat(filepath.Join(home, name))).Mode(); mode != 0o600 {
			t.Errorf("%s has mode %v", name, mode)
		}
	}
}

func TestMadeUpCardsJoinAPool(t *testing.T) {
	s := open(t, t.TempDir())
	field := must(s.SaveCard(SavedCard{Card: card.MadeUp{Name: "Far Field", Type: "Land", Back: &card.MadeUp{Name: "Near Field", Type: "Land"}}}))
	must(s.SaveCard(SavedCard{Card: card.MadeUp{Name: "Forest", Type: "Instant"}}))
	if _, err := s.SaveCard(SavedCard{Card: card.MadeUp{Type: "Land"}}); err == nil {
		t.Error("a card without a name was saved")
	}
	printed := card.NewPool()
	pool, _, err := s.Extend(printed)
	if err != nil {
		t.Fatal(err)
	}
	if c := must(pool.Find("near field")); !pool.IsMadeUp(c) || slices.Contains(pool.All(), c) || pool.Suggest("Far Feild") != "Far Field" {
		t.Errorf("the made-up card is %+v", c)
	}
	if must(pool.Find("Forest")) != must(printed.Find("Forest")) || len(pool.MadeUp()) != 1 {
		t.Error("a made-up card took a printed card's name")
	}
	if err := s.DeleteCard(field.ID); err != nil {
		t.Fatal(err)
	}
	if pool, _, _ = s.Extend(pool); len(pool.MadeUp()) > 0 {
		t.Error("the deleted card is still there")
	}
}

// withStep opens a database as a later version of the program would.
func withStep(home, step string) error {
	defer func(known []string) { schema = known }(schema)
	schema = append(slices.Clone(schema), step)
	s, err := Open(home)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }()
	_, err = s.Deck(Host, 1)
	return err
}

func TestSchemaVersions(t *testing.T) {
	home := t.TempDir()
	must(open(t, home).SaveDeck(Deck{Owner: Host, Name: "Old"}))

	if withStep(home, "DELETE FROM decks; nonsense;") == nil {
		t.Fatal("a bad step passed")
	}
	if len(must(open(t, home).Decks(Host))) != 1 {
		t.Fatal("a step that failed was partly taken")
	}
	for range 2 {
		if err := withStep(home, "ALTER TABLE decks ADD COLUMN notes TEXT;"); err != nil {
			t.Fatalf("upgrading: %v", err)
		}
	}
	wantRefusal(t, home, "newer Verbatim")
}

func TestDamagedFileIsLeftAlone(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, File), bytes.Repeat([]byte("not a database "), 100), 0o600); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, home, "move it away")
}

func wantRefusal(t *testing.T, home, why string) {
	t.Helper()
	before := must(os.ReadFile(filepath.Join(home, File)))
	if _, err := Open(home); err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("got %v, want an error with %q", err, why)
	}
	if !bytes.Equal(before, must(os.ReadFile(filepath.Join(home, File)))) {
		t.Error("the refused file was changed")
	}
}
