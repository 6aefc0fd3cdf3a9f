package mtg

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestParseTypeLine(t *testing.T) {
	for _, test := range []struct {
		line     string
		types    Types
		subtypes string
	}{
		{"Instant", Instant, "[]"},
		{"Legendary Creature — Elf Druid", Legendary | Creature, "[Elf Druid]"},
		{"basic snow land - forest", Basic | Snow | Land, "[Forest]"},
		{"Artifact Creature—Golem", Artifact | Creature, "[Golem]"},
		{"Tribal Sorcery — Goblin", Kindred | Sorcery, "[Goblin]"},
		{"Land — Urza’s Power-Plant", Land, "[Urza's Power-Plant]"},
	} {
		types, subtypes, err := ParseTypeLine(test.line)
		if err != nil || types != test.types || fmt.Sprint(subtypes) != test.subtypes {
			t.Errorf("%q: got %v, %v, %v", test.line, types, subtypes, err)
		}
	}
	if _, subtypes, _ := ParseTypeLine("Creature — Time Lord Doctor"); len(subtypes) != 2 || subtypes[0].String() != "Time Lord" {
		t.Errorf("a subtype of two words was read as %q", subtypes)
	}
	for _, line := range []string{"", "Legendary", "Creature Elf", "Token Creature — Elf", "— Elf"} {
		if _, _, err := ParseTypeLine(line); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}

func TestNewSubtypesAreLearnedAndListedOnesKeepTheirKind(t *testing.T) {
	if _, _, err := ParseTypeLine("Artifact Creature — Equipment Quagga"); err != nil {
		t.Fatal(err)
	}
	learned, ok := LookupSubtype("QUAGGA")
	if !ok || learned.Kind() != CreatureKind || !slices.Contains(SubtypesOf(Creature), learned) {
		t.Errorf("the new subtype is %q, of %v", learned, learned.Kind())
	}
	if Equipment.Kind() != Artifact || slices.Contains(SubtypesOf(Creature), Equipment) {
		t.Errorf("Equipment is a subtype of %v", Equipment.Kind())
	}
}

func TestLearningIsSafeFromManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range 50 {
				name := "Zz" + strings.Repeat("z", i)
				if s, err := LearnSubtype(name, Battle); err != nil || s.String() != name {
					t.Errorf("%s was learned as %s (%v)", name, s, err)
				}
			}
		})
	}
	group.Wait()
}

func FuzzParseTypeLine(f *testing.F) {
	f.Add("Legendary Creature — Time Lord Doctor")
	f.Fuzz(func(t *testing.T, line string) {
		if types, subtypes, err := ParseTypeLine(line); err == nil && (types&CardTypes == 0 || slices.Contains(subtypes, 0)) {
			t.Errorf("%q was read as %v, %v", line, types, subtypes)
		}
	})
}
