package oracle

import (
	"slices"
	"strings"
)

// form is a set of the forms of a verb. Agreement is what tells "…, then draws a card" from "…, then draw a card".
type form uint8

const (
	infinitive form = 1 << iota // "draw a card", "may draw", "would draw", "can't draw"
	plural                      // "you draw", "they are"
	singular                    // "it draws"
	past                        // "you drew"
	participle                  // "you've drawn"
	gerund                      // "by drawing a card"

	present = plural | singular
)

// irregularVerbs gives the past and the participle, where they are not made with -ed.
var irregularVerbs = map[string][2]string{
	"become": {"became", "become"}, "begin": {"began", "begun"}, "cast": {"cast", "cast"}, "choose": {"chose", "chosen"},
	"commit": {"committed", "committed"}, "control": {"controlled", "controlled"}, "cost": {"cost", "cost"},
	"deal": {"dealt", "dealt"}, "do": {"did", "done"}, "draw": {"drew", "drawn"}, "fight": {"fought", "fought"},
	"flip": {"flipped", "flipped"}, "get": {"got", "gotten"}, "have": {"had", "had"}, "leave": {"left", "left"},
	"lose": {"lost", "lost"}, "pay": {"paid", "paid"}, "put": {"put", "put"}, "skip": {"skipped", "skipped"},
	"spend": {"spent", "spent"}, "take": {"took", "taken"}, "tap": {"tapped", "tapped"}, "untap": {"untapped", "untapped"},
	"surveil": {"surveilled", "surveilled"}, "win": {"won", "won"},
}

type inflection struct {
	word  string
	forms form
}

// conjugate lists the spellings of a verb.
func conjugate(verb string) []inflection {
	switch verb {
	case "be":
		return []inflection{
			{"be", infinitive}, {"are", plural}, {"'re", plural}, {"is", singular},
			{"was", past}, {"were", past}, {"been", participle}, {"being", gerund},
		}
	case "don't":
		return []inflection{{"don't", plural}, {"doesn't", singular}, {"didn't", past}}
	}
	pasts, ok := irregularVerbs[verb]
	if !ok {
		stem := strings.TrimSuffix(verb, "e")
		if endsInConsonantY(verb) {
			stem = verb[:len(verb)-1] + "i"
		}
		pasts = [2]string{stem + "ed", stem + "ed"}
	}
	list := []inflection{{verb, infinitive | plural}}
spellings:
	for _, next := range []inflection{{withS(verb), singular}, {pasts[0], past}, {pasts[1], participle}, {withIng(verb), gerund}} {
		for i := range list {
			if list[i].word == next.word {
				list[i].forms |= next.forms
				continue spellings
			}
		}
		list = append(list, next)
	}
	return list
}

func withIng(verb string) string {
	if slices.Contains([]string{"begin", "commit", "control", "flip", "get", "put", "skip", "surveil", "tap", "untap", "win"}, verb) {
		return verb + verb[len(verb)-1:] + "ing"
	}
	if stem, ok := strings.CutSuffix(verb, "ie"); ok {
		return stem + "ying"
	}
	return strings.TrimSuffix(verb, "e") + "ing"
}

func endsInConsonantY(word string) bool {
	return len(word) > 1 && word[len(word)-1] == 'y' && !strings.ContainsRune("aeiou", rune(word[len(word)-2]))
}

// withS adds the ending of "draws" and "cards".
func withS(word string) string {
	switch {
	case word == "have":
		return "has"
	case word == "do":
		return "does"
	case endsInConsonantY(word):
		return word[:len(word)-1] + "ies"
	case strings.HasSuffix(word, "s"), strings.HasSuffix(word, "x"), strings.HasSuffix(word, "ch"), strings.HasSuffix(word, "sh"):
		return word + "es"
	}
	return word + "s"
}

// irregularPlurals gives the singular of the subtypes whose plural is not made with -s.
var irregularPlurals = map[string]string{
	"children": "child", "cybermen": "cyberman", "cyclopes": "cyclops", "dwarves": "dwarf", "elves": "elf", "fungi": "fungus",
	"heroes": "hero", "homunculi": "homunculus", "loci": "locus", "mice": "mouse", "oxen": "ox", "pegasi": "pegasus",
	"werewolves": "werewolf", "wolves": "wolf",
}

// invariantNouns are their own plural.
var invariantNouns = map[string]bool{
	"aetherborn": true, "astartes": true, "aurochs": true, "bison": true, "borg": true, "custodes": true, "djinn": true,
	"efreet": true, "eldrazi": true, "elk": true, "equipment": true, "fish": true, "jellyfish": true, "kavu": true,
	"kithkin": true, "kor": true, "kree": true, "merfolk": true, "moonfolk": true, "myr": true, "plains": true,
	"samurai": true, "sheep": true, "spacecraft": true, "spawn": true, "squid": true, "starfish": true, "treefolk": true,
	"vedalken": true, "zubera": true,
}

// singulars lists the words of which this one could be the plural.
func singulars(word string) []string {
	if one, ok := irregularPlurals[word]; ok {
		return []string{one}
	}
	if invariantNouns[word] {
		return []string{word}
	}
	if !strings.HasSuffix(word, "s") {
		return nil
	}
	var list []string
	for _, one := range []string{word[:len(word)-1], strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if withS(one) == word {
			list = append(list, one)
		}
	}
	return list
}

// wordsIn adds a class of single words from a table of their meanings.
func wordsIn[T any](c *category, name string, table map[string]T) {
	word(c, name, func(t token) (T, bool) { meaning, ok := table[t.word]; return meaning, ok })
}
