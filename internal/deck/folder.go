package deck

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// extensions are those of the files in a folder that are taken for deck lists.
var extensions = []string{".txt", ".dec", ".dek", ".dck", ".cod", ".mwdeck", ".csv"}

// LoadFolder reads the deck files in and under a folder, in order of path, but for some files. It fails if there is none.
func LoadFolder(root string, pool *card.Pool, except ...fs.FileInfo) ([]*Deck, error) {
	if info, err := os.Stat(root); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", root)
	}
	var decks []*Deck
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() || !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
			return err
		}
		if info, err := e.Info(); err == nil && slices.ContainsFunc(except, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			return nil
		}
		d, err := Load(filepath.Join(root, path), pool)
		decks = append(decks, d)
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(decks) == 0 {
		return nil, fmt.Errorf("%s has no deck file (%s)", root, strings.Join(extensions, ", "))
	}
	return decks, nil
}
