package oracle

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func refusalOf(t *testing.T, c *card.Card) *Refusal {
	t.Helper()
	_, err := Compile(c)
	var refusal *Refusal
	if !errors.As(err, &refusal) {
		t.Fatalf("got %v, want a refusal", err)
	}
	return refusal
}

func TestRefusalPointsAtWhereReadingStopped(t *testing.T) {
	r := refusalOf(t, madeUp("Creature — Elf", "Flying\nWhen this creature dies, juggle two torches.\nWhenever you whistle, draw a card."))
	if r.Words != "juggle two torches." || r.Line != "When this creature dies, juggle two torches." {
		t.Errorf("stopped at %q in %q", r.Words, r.Line)
	}
	if r.Parsed() || len(r.Others) != 1 || r.Others[0].Words != "whistle, draw a card." {
		t.Errorf("got %+v, want two missing phrases", r)
	}
}

func TestTypographyAndRemindersMeanNothing(t *testing.T) {
	want := explained(madeUp("Creature — Elf", "When this creature dies, target creature's controller draws a card."))
	got := explained(madeUp("Creature — Elf", "Landfall — When Subject dies, target creature’s controller draws a card. (Or so they say.)\r\n\r\n"))
	if got != want || strings.HasPrefix(got, "refused") {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRemindersOfJokeAndPlaytestCardsAreNotDropped(t *testing.T) {
	for name, informal := range map[string]func(*card.Card){
		"joke":     func(c *card.Card) { c.Funny = true },
		"playtest": func(c *card.Card) { c.SetType, c.Legalities = "masters", card.Legalities{} },
	} {
		plain, explaining := madeUp("Creature — Elf", "Flying"), madeUp("Creature — Elf", "Flying (It blocks only Birds.)")
		informal(plain)
		informal(explaining)
		if _, err := Compile(plain); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if r := refusalOf(t, explaining); !strings.Contains(r.Reason, "reminder text") {
			t.Errorf("%s: %s", name, r.Reason)
		}
	}
}

func TestTextPastALimitIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("Draw a card.\n", 400):                                    "longer than the limit",
		strings.Repeat("Draw a card. ", 150):                                     "too long",
		"You gain life equal to " + strings.Repeat("twice ", 200) + "its power.": "too long",
		"Draw 1000001 cards.":                                                    unknownPhrase,
	} {
		if r := refusalOf(t, madeUp("Sorcery", text)); !strings.Contains(r.Reason, want) {
			t.Errorf("%.40q…: %s, want %q", text, r.Reason, want)
		}
	}
}

// No text makes a rule panic, and what compiles can be explained.
func FuzzCompile(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		for block := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
			_, c, _ := readCase(block)
			f.Add(c.Faces[0].Cost+c.Faces[0].Type, c.Faces[0].Text)
		}
	}
	f.Fuzz(func(t *testing.T, heading, text string) {
		if got := explained(madeUp(heading, text)); strings.Contains(got, internalFault) {
			t.Error(got)
		}
	})
}
