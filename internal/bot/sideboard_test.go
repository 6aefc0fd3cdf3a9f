package bot

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// defs reads a list such as "4 Bear Ogre", where a number repeats the name after it.
func defs(t *testing.T, list string) (all []*game.Def) {
	t.Helper()
	copies := 1
	for word := range strings.FieldsSeq(list) {
		if n, err := strconv.Atoi(word); err == nil {
			copies = n
			continue
		}
		all, copies = append(all, slices.Repeat([]*game.Def{def(t, word)}, copies)...), 1
	}
	return all
}

func TestSideboard(t *testing.T) {
	const lands, spare = "10 Swamp 7 Forest ", "2 Smash 2 Crypt 2 Deny 2 Ogre"
	for _, test := range []struct{ name, seen, want string }{
		{"keeps removal against creatures", "Rat Bear Ogre Giant Forest", "19 Bear 4 Slay"},
		{"learns nothing from lands", "Island Island Island Club", "19 Bear 4 Slay"},
		{"answers artifacts, with nothing that it cannot cast", "Club Altar Fountain", "19 Bear 2 Smash 2 Ogre"},
		{"hates a graveyard", "Raise Raise Raise Giant Giant", "17 Bear 4 Slay 2 Crypt"},
	} {
		t.Run(test.name, func(t *testing.T) {
			names := func(list []*game.Def) (names []string) {
				for _, d := range list {
					names = append(names, d.Name)
				}
				slices.Sort(names)
				return names
			}
			main := defs(t, lands+"19 Bear 4 Slay")
			before := slices.Clone(main)
			got, want := names(Sideboard(main, defs(t, spare), defs(t, test.seen))), names(defs(t, lands+test.want))
			if !slices.Equal(got, want) || !slices.Equal(main, before) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
