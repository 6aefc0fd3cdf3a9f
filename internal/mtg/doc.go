// Package mtg is the game's vocabulary: colours, mana, types, zones, steps and counters.
//
// Sets of colours, types, zones and steps are bit masks, so that a filter is a mask test. Open-ended words (subtypes,
// counter kinds) are interned as small numbers that print, and marshal, as the word.
package mtg

import (
	"slices"
	"strings"
)

// bitWords lists the names of the bits set in a mask, lowest first.
func bitWords(mask uint32, names []string) []string {
	var words []string
	for i, name := range names {
		if mask&(1<<i) != 0 {
			words = append(words, name)
		}
	}
	return words
}

// bitNamed finds the bit that a word names, in any letter case.
func bitNamed(word string, names []string) (uint32, bool) {
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	if i < 0 {
		return 0, false
	}
	return 1 << i, true
}
