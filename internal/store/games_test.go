package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func TestADamagedJournalIsNoticedAndHarmsNoOther(t *testing.T) {
	g, err := OpenGames(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = g.Close() }()
	for _, room := range []string{"whole", "changed", "gap"} {
		for position := range 3 {
			if err := g.Append(room, 1, position, []byte("entry")); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := g.write(
		exec("UPDATE journal SET entry = ? WHERE room = 'changed' AND position = 2", append([]byte("E"), seal(2, []byte("entry"))[1:]...)),
		exec("DELETE FROM journal WHERE room = 'gap' AND position = 1"),
	); err != nil {
		t.Fatal(err)
	}
	for _, room := range []string{"changed", "gap"} {
		if _, err := g.Journal(room, 1); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", room, err)
		}
	}
	if entries, err := g.Journal("whole", 1); err != nil || len(entries) != 3 || string(entries[2]) != "entry" {
		t.Errorf("got %q, %v", entries, err)
	}
}

func TestGamesAreHeldByOneOpenerAndNeedNoIndexFile(t *testing.T) {
	home := t.TempDir()
	for range 2 { // a new file, and one that is there
		g, err := OpenGames(home)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := OpenGames(home); err == nil || !strings.Contains(err.Error(), "in use") {
			t.Errorf("a second opener: %v", err)
		}
		if err := g.Append("room", 1, 0, []byte("entry")); err != nil {
			t.Error(err)
		}
		if files, _ := filepath.Glob(filepath.Join(home, GamesFile+"-*")); len(files) != 1 || !strings.HasSuffix(files[0], "-wal") {
			t.Errorf("beside the database are %v", files)
		}
		_ = g.Close()
	}
}
