package diff

import (
	"fmt"
	"strings"
	"unicode"
)

// Layout says how a report is written for people.
type Layout struct {
	Markdown bool
	Groups   int // the most groups of a section; 0 for all
	Examples int // the most cards of a group; 0 for all
}

// Format writes the report, with what most needs reading first.
func (r Report) Format(l Layout) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d gained, %d lost, %d changed in meaning, %d with changed text, %d added, %d removed.\n",
		r.Gained.Count, r.Lost.Count, r.Changed.Count, r.Text.Count, r.Added.Count, r.Removed.Count)
	l.section(&b, "Lost", r.Lost)
	l.section(&b, "Changed in meaning", r.Changed)
	l.section(&b, "Gained", r.Gained)
	l.section(&b, "Card text changed", r.Text)
	l.section(&b, "Only in the new export", r.Added)
	l.section(&b, "Only in the old export", r.Removed)
	return b.String()
}

func (l Layout) section(b *strings.Builder, title string, s Section) {
	if s.Count == 0 {
		return
	}
	if l.Markdown {
		fmt.Fprintf(b, "\n## %s (%d)\n\n", title, s.Count)
	} else {
		fmt.Fprintf(b, "\n%s (%d)\n", title, s.Count)
	}
	for i, g := range s.Groups {
		if i == l.Groups && i > 0 {
			l.item(b, 0, fmt.Sprintf("and %d more groups", len(s.Groups)-i))
			break
		}
		l.item(b, 0, fmt.Sprintf("%d × %s", g.Count, l.quote(g.Change)))
		for j, e := range g.Cards {
			if j == l.Examples && j > 0 {
				l.item(b, 1, fmt.Sprintf("and %d more", g.Count-j))
				break
			}
			l.example(b, e)
		}
	}
}

func (l Layout) example(b *strings.Builder, e Example) {
	l.item(b, 1, l.quote(e.Name))
	old, now := excerpts(e.Old, e.New)
	for _, part := range [][2]string{{"card", e.Printed}, {"old", old}, {"new", now}} {
		if part[1] != "" {
			l.item(b, 2, part[0]+": "+l.quote(part[1]))
		}
	}
}

// excerpts shortens two long texts to the parts around their first difference.
func excerpts(first, second string) (string, string) {
	const lead, width = 80, 320
	a, b, same := []rune(first), []rune(second), 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	cut := func(text []rune) string {
		if max(len(a), len(b)) > width && same > lead {
			text = append([]rune("…"), text[same-lead:]...)
		}
		if len(text) > width {
			return string(text[:width]) + "…"
		}
		return string(text)
	}
	return cut(a), cut(b)
}

func (l Layout) item(b *strings.Builder, depth int, text string) {
	mark := "  "
	if l.Markdown {
		mark = "- "
	}
	b.WriteString(strings.Repeat("  ", depth) + mark + text + "\n")
}

// quote puts text from an export on one line, where neither a terminal nor a Markdown reader will act on it.
func (l Layout) quote(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\n", " ¶ "))
	if !l.Markdown {
		return text
	}
	fence := "`"
	for strings.Contains(text, fence) {
		fence += fence
	}
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}
