package audit

import (
	"slices"
	"strings"
)

// filler is an edit that rightly leaves a card's meaning as it was.
type filler struct {
	rule  string // a category and a colon, then any part of the pattern of its rule
	words string // in lower case, with "|" between alternatives; a swap is "old>new"
	why   string
}

var fillers = []filler{}

func (f filler) isOf(rule string) bool {
	category, part, _ := strings.Cut(f.rule, ":")
	pattern, ok := strings.CutPrefix(rule, category+":")
	return ok && strings.Contains(pattern, strings.TrimSpace(part))
}

// excuses reports whether it is filler to delete words that a rule read, or to swap them for others.
func (w *Words) excuses(rule, words, with string) bool {
	if with != "" {
		words += ">" + with
	}
	words = strings.ToLower(strings.Trim(words, " ,."))
	for i, f := range w.filler {
		if f.isOf(rule) && slices.Contains(strings.Split(f.words, "|"), words) {
			w.excused.Store(i, true)
			return true
		}
	}
	return false
}
