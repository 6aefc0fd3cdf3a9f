package citation

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// newer are the keyword actions that the rules of 2026-06-19 do not have yet: recruit and assimilate.
var newer = []string{"701.70", "701.72"}

func rulesText(t *testing.T) string {
	t.Helper()
	cards, file := os.Getenv("VERBATIM_CARDS"), os.Getenv("VERBATIM_RULES")
	if cards == "" && file == "" {
		t.Skip("set VERBATIM_RULES to the absolute path of the Comprehensive Rules, as text")
	}
	text, err := os.ReadFile(cmp.Or(file, filepath.Join(filepath.Dir(cards), "..", "rules", "MagicCompRules.txt")))
	if err != nil {
		t.Fatalf("%v; set VERBATIM_RULES to the absolute path of the Comprehensive Rules, as text", err)
	}
	return string(text)
}

func TestCorpusHasEveryRuleCited(t *testing.T) {
	rules := ReadRules(rulesText(t))
	for _, number := range newer {
		rules[number] = true
	}
	cited, unknown, err := rules.Check(os.DirFS(filepath.Join("..", "..")))
	if err != nil || cited == 0 {
		t.Fatalf("found %d citations, with the error %v", cited, err)
	}
	for _, line := range unknown {
		t.Error(line)
	}
}

func TestCheckFindsWrongNumbers(t *testing.T) {
	rules := ReadRules("100. General\r\n100.1. First, unlike 100.3.\r\n\r\n100.1a Second.\r\n100.1b Third.\r\n")
	cited, unknown, err := rules.Check(fstest.MapFS{
		"a.go":          {Data: []byte("// CR 100, 101.\n" + `logf("100.2a") // CR 100.1a to 100.1b`)},
		"docs/b.md":     {Data: []byte("See 100.1, or 100.3.\n" + strings.ReplaceAll("100_0%, 123_4 µs, 1,234_5, v1.100_9, 200 games", "_", "."))},
		"rules/c.yaml":  {Data: []byte("rules: [100.1, 100.2, 102]")},
		"pictures/d.js": {Data: []byte("100.4")},
	})
	want := []string{
		"a.go:1: there is no rule 101", "a.go:2: there is no rule 100.2a", "docs/b.md:1: there is no rule 100.3",
		"rules/c.yaml:1: there is no rule 100.2", "rules/c.yaml:1: there is no rule 102",
	}
	if err != nil || cited != 10 || !slices.Equal(unknown, want) {
		t.Errorf("got %d citations, the error %v and %q; want 10 and %q", cited, err, unknown, want)
	}
}
