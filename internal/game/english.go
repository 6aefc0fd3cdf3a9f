package game

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// quoted puts text on one line, between quotation marks.
func quoted(text string) string { return "“" + strings.ReplaceAll(text, "\n", " ") + "”" }

// stopped ends a sentence, unless a quotation has.
func stopped(sentence string) string {
	if strings.HasSuffix(sentence, ".”") {
		return sentence
	}
	return sentence + "."
}

// listed is "a, b and c".
func listed(words []string, conjunction string) string {
	if n := len(words); n > 1 {
		return strings.Join(words[:n-1], ", ") + " " + conjunction + " " + words[n-1]
	}
	return strings.Join(words, "")
}

// counted is "a card" or "2 cards".
func counted(n int, noun string) string {
	switch {
	case n != 1:
		return fmt.Sprintf("%d %ss", n, noun)
	case strings.ContainsAny(noun[:1], "aeiouAEIOU"):
		return "an " + noun
	}
	return "a " + noun
}

// secondPerson turns "draws a card" into "draw a card".
func secondPerson(predicate string) string {
	verb, _, _ := strings.Cut(predicate, " ")
	rest := predicate[len(verb):]
	switch {
	case verb == "is":
		return "are" + rest
	case verb == "has":
		return "have" + rest
	case strings.HasSuffix(verb, "ies"):
		return strings.TrimSuffix(verb, "ies") + "y" + rest
	case strings.HasSuffix(verb, "ches"), strings.HasSuffix(verb, "shes"), strings.HasSuffix(verb, "sses"):
		return strings.TrimSuffix(verb, "es") + rest
	}
	return strings.TrimSuffix(verb, "s") + rest
}

// thirdPerson turns "scry" into "scries", and "collect evidence" into "collects evidence".
func thirdPerson(predicate string) string {
	verb, _, _ := strings.Cut(predicate, " ")
	rest := predicate[len(verb):]
	switch {
	case strings.HasSuffix(verb, "ry"), strings.HasSuffix(verb, "fy"):
		return strings.TrimSuffix(verb, "y") + "ies" + rest
	case strings.HasSuffix(verb, "ch"), strings.HasSuffix(verb, "sh"), strings.HasSuffix(verb, "ss"):
		return verb + "es" + rest
	}
	return verb + "s" + rest
}
