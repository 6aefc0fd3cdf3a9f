package mtg

import (
	"fmt"
	"strings"
)

// Types is a set of supertypes (CR 205.4a) and card types (CR 205.2a).
type Types uint32

// The supertypes and card types, in the order in which a type line prints them.
const (
	Basic Types = 1 << iota
	Legendary
	Ongoing
	Snow
	World
	Kindred
	Enchantment
	Artifact
	Land
	Creature
	Planeswalker
	Battle
	Instant
	Sorcery
	Conspiracy
	Dungeon
	Phenomenon
	Plane
	Scheme
	Vanguard

	Supertypes = Basic | Legendary | Ongoing | Snow | World
	CardTypes  = (Vanguard<<1 - 1) &^ Supertypes

	// PermanentTypes are the types that can be on the battlefield (CR 110.4).
	PermanentTypes = Artifact | Battle | Creature | Enchantment | Land | Planeswalker
)

var typeNames = []string{
	"basic", "legendary", "ongoing", "snow", "world", "kindred", "enchantment", "artifact", "land", "creature",
	"planeswalker", "battle", "instant", "sorcery", "conspiracy", "dungeon", "phenomenon", "plane", "scheme", "vanguard",
}

// ParseType reads one supertype or card type.
func ParseType(word string) (Types, bool) {
	if strings.EqualFold(word, "tribal") { // the name of kindred in older card data
		return Kindred, true
	}
	bit, ok := bitNamed(word, typeNames)
	return Types(bit), ok
}

// Words names each type in the set.
func (t Types) Words() []string { return bitWords(uint32(t), typeNames) }

func (t Types) String() string { return strings.Join(t.Words(), " ") }

// MarshalText writes the types as words.
func (t Types) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// ParseTypeLine reads a line such as "Legendary Creature — Elf Druid", and learns the subtypes that are new.
func ParseTypeLine(line string) (Types, []Subtype, error) {
	var types Types
	words := strings.Fields(strings.ReplaceAll(line, "—", " — "))
	for len(words) > 0 && strings.Trim(words[0], "—–-") != "" {
		t, ok := ParseType(words[0])
		if !ok {
			return 0, nil, fmt.Errorf("%q in the type line %q is not a card type; subtypes follow a dash", words[0], line)
		}
		types, words = types|t, words[1:]
	}
	if types&CardTypes == 0 {
		return 0, nil, fmt.Errorf("the type line %q has no card type", line)
	}
	var subtypes []Subtype
	for i := 1; i < len(words); i++ {
		if i+1 < len(words) {
			if s, ok := LookupSubtype(words[i] + " " + words[i+1]); ok {
				subtypes = append(subtypes, s)
				i++
				continue
			}
		}
		s, err := LearnSubtype(words[i], subtypeKind(types))
		if err != nil {
			return 0, nil, err
		}
		subtypes = append(subtypes, s)
	}
	return types, subtypes, nil
}

// subtypeKind says which list an unknown subtype on a card of these types belongs to.
func subtypeKind(types Types) Types {
	for _, kind := range []Types{CreatureKind, Planeswalker, SpellKind, Land, Artifact, Enchantment} {
		if types&kind != 0 {
			return kind
		}
	}
	return types & CardTypes
}
