package audit

import (
	"regexp"
	"slices"
	"strings"
)

// filler is a kind of edit that rightly leaves a card's meaning as it was.
type filler struct {
	rules []string // those that may read the words: a category, and then perhaps a colon and a part of a pattern
	words *regexp.Regexp
	why   string
}

// excuse makes an entry from its rules, with "; " between them, and a regular expression. That is for the paragraph in
// lower case, with the edit marked as «deleted» or «old→new». The marks also group alternatives.
func excuse(rules, words, why string) filler {
	words = strings.NewReplacer("«", "«(?:", "»", ")»").Replace(words)
	return filler{strings.Split(rules, "; "), regexp.MustCompile(words), why}
}

// covers reports whether an edit of a paragraph is of this kind.
func (f filler) covers(e edit, text string) bool {
	if !slices.ContainsFunc(f.rules, func(name string) bool { return standsFor(name, e.Rule) }) {
		return false
	}
	words := strings.Trim(text[e.At:e.End], " ,")
	if e.with != "" {
		words += "→" + e.with
	}
	return f.words.MatchString(strings.ToLower(text[:e.At] + "«" + words + "»" + text[e.End:]))
}

// standsFor reports whether one of a filler's rules stands for a rule of the grammar.
func standsFor(name, rule string) bool {
	category, part, _ := strings.Cut(name, ": ")
	its, pattern, _ := strings.Cut(rule, ": ")
	return its == category && strings.Contains(pattern, part)
}
