package citation

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"
)

// outOfScope are the keywords that belong to a mechanic whose cards are refused.
var outOfScope = map[string]string{
	"Planeswalk": "Planechase", "Set in Motion": "Archenemy", "Abandon": "Archenemy", "Assemble": "Contraptions",
	"Open an Attraction": "Attractions", "Roll to Visit Your Attractions": "Attractions", "Visit": "Attractions",
	"Hidden Agenda": "conspiracies",
}

// shownRules are those that the project's scenarios say they show. Package scenario tests that each of those passes.
func shownRules(t *testing.T) (rules []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("..", "..", "scenarios", "*.yaml"))
	for _, path := range paths {
		f, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		for decoder := yaml.NewDecoder(f); err == nil; {
			var scenario struct{ Rules []string }
			err = decoder.Decode(&scenario)
			rules = append(rules, scenario.Rules...)
		}
		if err = errors.Join(f.Close(), err); !errors.Is(err, io.EOF) {
			t.Fatalf("%s: %v", path, err)
		}
	}
	return rules
}

func TestCorpusKeywordsEachHaveAScenario(t *testing.T) {
	keywords, shown := ReadKeywords(rulesText(t)), shownRules(t)
	for name := range outOfScope {
		if !slices.ContainsFunc(keywords, func(k Keyword) bool { return k.Name == name }) {
			t.Errorf("the rules have no keyword %q", name)
		}
	}
	for _, k := range keywords {
		switch {
		case outOfScope[k.Name] != "":
			t.Logf("%s %s: out of scope, with %s", k.Rule, k.Name, outOfScope[k.Name])
		case k.Among(shown):
			t.Logf("%s %s", k.Rule, k.Name)
		default:
			t.Errorf("%s %s has no scenario", k.Rule, k.Name)
		}
	}
}

func TestKeywordsAreTheTitles(t *testing.T) {
	got := ReadKeywords("702.1. Most abilities say what they do.\r\n\r\n702.2. Deathtouch\r\n\r\n702.2a It is static\r\n702.20. Vigilance\r\n703.1. Other\r\n")
	if want := []Keyword{{"702.2", "Deathtouch"}, {"702.20", "Vigilance"}}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if !got[0].Among([]string{"702.2b"}) || got[0].Among([]string{"702.20", "702.20b"}) {
		t.Error("a keyword is shown by its own subrules, and by no longer number")
	}
}
