package ir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Explain says what an ability means, in plain English on one line. Each node is explained from its parts alone, and
// every field that is set shows. "[1]" is a slot and "link 1" a link. Parentheses group descriptions, braces group
// instructions, an event pattern stands between ‹ and ›, and an ability inside another between « and ».
func Explain(a Ability) string {
	switch a := a.(type) {
	case nil:
		return ""
	case Spell:
		return "On resolution: " + body(a.Body)
	case Activated:
		return activated(a)
	case Triggered:
		return triggered(a)
	case Static:
		return words("Static,", place(a.Zones)+clauses(when(a.Defining, "characteristic-defining"),
			opt("as long as", cond(a.If)))+":", each(a.Effects, "; ", continuous)+".")
	case Enchant:
		return "Can be attached only to " + described(a.Filter) + "."
	case Opening:
		return either(a.Mulligan, "At any time for a mulligan: ", "From the opening hand: ") + effect(a.Do) + "."
	case Keyword:
		return words(a.Name, nonzero(a.N), opt("=", abilities(a.Abilities)))
	}
	return unexplained(a)
}

// TextOf is the card text that an ability came from, or empty if it has none of its own.
func TextOf(a Ability) string {
	switch a := a.(type) {
	case Spell:
		return a.Text
	case Activated:
		return a.Text
	case Triggered:
		return a.Text
	case Static:
		return a.Text
	case Opening:
		return a.Text
	case Keyword:
		return a.Text
	}
	return ""
}

func perTurn(n int) string { return when(n != 0, fmt.Sprintf("at most %d a turn", n)) }

func abilities(as []Ability) string {
	return each(as, " and ", func(a Ability) string { return "«" + Explain(a) + "»" })
}

func subtypes(ss []mtg.Subtype) string { return each(ss, " ", mtg.Subtype.String) }

func slot(s Slot) string { return when(s != 0, fmt.Sprintf("[%d]", s)) }

func link(l Link) string { return opt("link", nonzero(int(l))) }

// place is where something is.
func place(z mtg.Zones) string {
	switch z {
	case 0:
		return ""
	case mtg.Anywhere:
		return "anywhere"
	case mtg.Battlefield, mtg.Stack:
		return "on the " + z.String()
	}
	return "in " + z.String()
}

// unexplained shows a node that has no wording.
func unexplained(node any) string { return fmt.Sprintf("<%T>", node) }

// The rest builds sentences from parts, any of which may be empty.

func list(separator string, parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteString(separator)
		}
		b.WriteString(part)
	}
	return b.String()
}

func each[T any](items []T, separator string, say func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = say(item)
	}
	return list(separator, parts...)
}

func words(parts ...string) string { return list(" ", parts...) }

// clauses puts a comma before each part.
func clauses(parts ...string) string { return opt(",", list(", ", parts...)) }

// opt introduces a part, if there is one.
func opt(introduction, part string) string { return when(part != "", introduction+" "+part) }

func when(set bool, text string) string {
	if set {
		return text
	}
	return ""
}

func either(set bool, yes, no string) string {
	if set {
		return yes
	}
	return no
}

func nonzero(n int) string { return when(n != 0, strconv.Itoa(n)) }

func quoted(name string) string { return when(name != "", strconv.Quote(name)) }

func parenthesized(text string) string { return when(text != "", "("+text+")") }
