package card

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// faceSeparator joins the names of faces into a full name.
const faceSeparator = " // "

var lookalikes = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "“", `"`, "”", `"`, "—", "-", "–", "-", "‑", "-", "꞉", ":", "æ", "ae", "®", "",
)

// Key folds a name so that its spellings compare equal: letter case, accents, curly quotes, spacing and the number of
// slashes between faces make no difference.
func Key(name string) string {
	name = strings.ToLower(name)
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = lookalikes.Replace(strings.ToLower(norm.NFKD.String(name)))
	}
	var key strings.Builder
	key.Grow(len(name))
	last, gap := '/', false
	for _, r := range name {
		switch {
		case unicode.IsSpace(r):
			gap = true
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Cf), r == '/' && last == '/':
		default:
			if gap && r != '/' && last != '/' {
				key.WriteByte(' ')
			}
			key.WriteRune(r)
			last, gap = r, false
		}
	}
	return key.String()
}

// distance counts the insertions, deletions, substitutions and swaps of neighbours that turn a into b.
func distance(a, b string) int {
	width := len(b) + 1
	rows := make([]int, 3*width)
	older, above, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range above {
		above[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(above[j], row[j-1], above[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = above[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, above, row = above, row, older
	}
	return above[len(b)]
}
