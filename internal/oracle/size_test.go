package oracle

import (
	"io/fs"
	"strings"
	"testing"
)

// An idiom is an entry of the prelude that paraphrases some words, and defines no keyword, keyword action, dungeon or token.
func TestThePreludeIsSmall(t *testing.T) {
	const limit = 400
	prepare()
	files, _ := fs.Glob(preludeFiles, "prelude/*.txt")
	entries, idioms := 0, 0
	for _, file := range files {
		text, _ := preludeFiles.ReadFile(file)
		for line := range strings.SplitSeq(string(text), "\n") {
			if m := headingLine.FindStringSubmatch(line); m != nil && line[0] != '#' {
				if entries++; m[2] == "" && m[1] != "token" {
					idioms++
				}
			}
		}
	}
	if t.Logf("%d entries, of which %d are idioms", entries, idioms); idioms == 0 || idioms >= limit {
		t.Errorf("there must be some idioms, and fewer than %d; replace those of a kind with a phrase", limit)
	}
}
