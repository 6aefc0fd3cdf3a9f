package oracle

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

var update = flag.Bool("update", false, "write the explanations in testdata")

// Every rule has the types that its pattern captures, and every line of the prelude can be read.
func TestGrammarIsWellFormed(t *testing.T) {
	prepare()
	lines := 0
	for _, c := range categories {
		for _, r := range c.rules {
			if d, ok := r.build.(definition); ok {
				for _, line := range d.lines {
					if lines++; line() == nil {
						t.Errorf("%s has a line with no parse", r.name())
					}
				}
			}
		}
	}
	t.Logf("%d categories, %d lines of prelude", len(categories), lines)
}

// madeUp is a card named Subject. Its heading is a type line, after a mana cost if it has one.
func madeUp(heading, text string) *card.Card {
	cut := strings.LastIndex(heading, "}") + 1
	face := card.Face{Name: "Subject", Cost: heading[:cut], Type: strings.TrimSpace(heading[cut:]), Text: text}
	if strings.Contains(heading, "Creature") || strings.Contains(heading, "Vehicle") {
		face.Power, face.Toughness = "2", "2"
	}
	if strings.Contains(heading, "Planeswalker") {
		face.Loyalty = "3"
	}
	return &card.Card{Name: face.Name, Layout: "normal", Faces: []card.Face{face}}
}

func explained(c *card.Card) string {
	meaning, err := Compile(c)
	if err != nil {
		return "refused: " + strings.TrimPrefix(err.Error(), "Subject: ")
	}
	return strings.Join(mapped(meaning.Faces[0].Abilities, ir.Explain), "\n")
}

// A case in testdata is a heading, the card's text in lines that start with "> ", and then its explanation. Cases are
// separated by an empty line, and one may start with lines of comment.
func TestPhrases(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var rewritten []string
			for block := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
				given, c, want := readCase(block)
				got := explained(c)
				if rewritten = append(rewritten, given+got); got != want && !*update {
					t.Errorf("%s\ngot:\n%s\nwant:\n%s", given, got, want)
				}
			}
			if *update {
				if err := os.WriteFile(file, []byte(strings.Join(rewritten, "\n\n")+"\n"), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func readCase(block string) (given string, c *card.Card, want string) {
	var heading, text string
	for line := range strings.Lines(block + "\n") {
		switch rest, isText := strings.CutPrefix(line, "> "); {
		case isText:
			text += rest
		case strings.HasPrefix(line, "#"):
		case heading == "":
			heading = strings.TrimSpace(line)
		default:
			want += line
			continue
		}
		given += line
	}
	return given, madeUp(heading, strings.TrimSpace(text)), strings.TrimSpace(want)
}
