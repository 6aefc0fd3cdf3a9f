package mtg

import (
	"slices"
	"strings"
)

// Subtype is a subtype (CR 205.3). The zero Subtype is none.
type Subtype uint16

// Two lists of subtypes are shared by two card types each (CR 205.3k, 205.3m).
const (
	CreatureKind = Creature | Kindred
	SpellKind    = Instant | Sorcery
)

type subtypeEntry struct {
	name string
	kind Types
}

var subtypes = listedSubtypes()

// The subtypes that the rules themselves consult.
var (
	Aura          = listed("Aura")
	Equipment     = listed("Equipment")
	Fortification = listed("Fortification")
	Role          = listed("Role")
	Saga          = listed("Saga")
	Adventure     = listed("Adventure")
	Omen          = listed("Omen")
	Vehicle       = listed("Vehicle")
	Mount         = listed("Mount")

	// BasicLandTypes are in the order of the mana that they add (CR 305.6).
	BasicLandTypes = [5]Subtype{listed("Plains"), listed("Island"), listed("Swamp"), listed("Mountain"), listed("Forest")}
)

func listedSubtypes() *lexicon[subtypeEntry] {
	l := newLexicon[subtypeEntry]()
	for _, list := range subtypeLists {
		for _, name := range strings.Fields(list.names) {
			name = strings.ReplaceAll(name, "_", " ")
			l.builtIn(name, subtypeEntry{name, list.kind})
		}
	}
	return l
}

func listed(name string) Subtype {
	s, ok := LookupSubtype(name)
	if !ok {
		panic("subtype is not listed: " + name)
	}
	return s
}

// LookupSubtype finds a listed or learned subtype, in any letter case.
func LookupSubtype(name string) (Subtype, bool) {
	n, ok := subtypes.lookup(name)
	return Subtype(n), ok
}

// LearnSubtype adds a subtype of the given kind. One that is already known keeps its kind.
func LearnSubtype(name string, kind Types) (Subtype, error) {
	n, err := subtypes.add(name, subtypeEntry{name, kind})
	return Subtype(n), err
}

// SubtypesOf lists the known subtypes of a card type, by name.
func SubtypesOf(kind Types) []Subtype {
	var list []Subtype
	for i, entry := range subtypes.all() {
		if entry.kind&kind != 0 {
			list = append(list, Subtype(i))
		}
	}
	slices.SortFunc(list, func(a, b Subtype) int { return strings.Compare(a.String(), b.String()) })
	return list
}

// Kind is the card types that the subtype belongs to.
func (s Subtype) Kind() Types { return subtypes.all()[s].kind }

func (s Subtype) String() string { return subtypes.all()[s].name }

// MarshalText writes the subtype's name.
func (s Subtype) MarshalText() ([]byte, error) { return []byte(s.String()), nil }
