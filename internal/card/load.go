package card

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// Load makes the pool that the user means: the cards of the given files, else of those that VERBATIM_CARDS lists, else
// the store in Home, else the starter cards alone. Records that were left out are described in skipped.
func Load(files ...string) (pool *Pool, skipped []error, err error) {
	source := ""
	if len(files) == 0 {
		files = slices.DeleteFunc(filepath.SplitList(os.Getenv("VERBATIM_CARDS")), func(path string) bool { return path == "" })
		source = "VERBATIM_CARDS: "
	}
	if home, err := Home(); len(files) == 0 && err == nil {
		if pool, err := Open(home); !errors.Is(err, fs.ErrNotExist) {
			return pool, nil, err
		}
	}
	var lists [][]*Card
	for _, path := range files {
		cards, bad, err := ReadFile(path)
		if err != nil {
			return nil, nil, fmt.Errorf("%s%w", source, err)
		}
		lists, skipped = append(lists, cards), append(skipped, bad...)
	}
	return NewPool(lists...), skipped, nil
}

// Home is the folder for stored data: VERBATIM_HOME, or else "verbatim" in the system's folder for a user's data.
func Home() (string, error) {
	if home := os.Getenv("VERBATIM_HOME"); home != "" {
		return home, nil
	}
	folder, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for stored data (%w); set VERBATIM_HOME", err)
	}
	return filepath.Join(folder, "verbatim"), nil
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // the local, not the roaming, application data
	case "darwin":
		return os.UserConfigDir()
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
