package oracle

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// hardTexts are a start, something to repeat and an end. Each has many parses, many readings or a large meaning.
var hardTexts = map[string][3]string{
	"qualifiers":  {"Destroy target creature", " attached to a creature", "."},
	"possessors":  {"You gain life equal to the number of creatures", " with power less than the number of creatures", "."},
	"sums":        {"You gain life equal to 1", " plus twice the number of Elves", "."},
	"unions":      {"Destroy all creatures", " and all artifacts or lands", "."},
	"nouns":       {"Destroy target creature", " or artifact creature", "."},
	"adjectives":  {"Destroy target", " red", " creature."},
	"subtypes":    {"Destroy target", " Elf", "."},
	"actions":     {"Tap target creature", " and untap it", "."},
	"conditions":  {"Draw a card if you control an Elf", " and you control an Elf or a Goblin", "."},
	"unless":      {"", "if you control an Elf, you may ", "draw a card."},
	"pronouns":    {"Tap target creature.", " Tap target creature. It fights it.", ""},
	"sentences":   {"Draw a card.", " Scry 1.", ""},
	"otherwise":   {"Draw a card.", " You may draw a card. If you do, draw that many cards.", ""},
	"doubling":    {"Draw a card.", " Repeat this process once.", ""},
	"instead":     {"Draw a card.", " If you control an Elf, draw two cards instead.", ""},
	"variables":   {"Draw X cards, where X is 2.", " Draw X cards, where X is X plus X.", ""},
	"tokens":      {"Investigate.", " Create a Food token.", ""},
	"grants":      {"Target creature gains flying", ", persist", ", and haste until end of turn."},
	"names":       {"Destroy target creature", " named Aa or Bb creature", "."},
	"symbols":     {"Add ", "{G}", "."},
	"modes":       {"Choose one —", "\n• Explore.", ""},
	"keywords":    {"Flying", ", cascade", ""},
	"costs":       {"{T}", ", Sacrifice a creature", ": Draw a card."},
	"triggers":    {"Whenever a creature dies", " or a creature enters", ", draw a card."},
	"links":       {"{T}: Exile target creature.", " Return the exiled card to its owner's hand.", ""},
	"owners":      {"Tap target creature.", " Tap all creatures that share a color with it or share a creature type with it.", ""},
	"those":       {"Tap all creatures.", " Untap those creatures and each other creature with power less than their total power.", ""},
	"controllers": {"Tap target creature.", " Its controller sacrifices a creature.", ""},
	"halves":      {"Draw a card.", " Each player loses half their life, rounded up, then draws that many cards.", ""},
	"choices":     {"Choose a color.", " Choose a color. Destroy all creatures of the chosen color.", ""},
	"quotes":      {"Draw a card.", ` Create a 1/1 red Elf creature token with "Suspend 1—{R}" and storm.`, ""},
	"one keyword": {"Suspend 1—{R}", "", ""},
	"punctuation": {"", `", `, ""},
}

// hardCard fills both faces of a card with paragraphs that repeat the middle of a text n times.
func hardCard(typeLine string, text [3]string, n int) *card.Card {
	line := text[0] + strings.Repeat(text[1], n) + text[2] + "\n"
	if typeLine != "Sorcery" && !strings.Contains(line, ":") && strings.HasSuffix(line, ".\n") && !strings.HasPrefix(line, "When") {
		line = "{T}: " + line
	}
	face := card.Face{Name: "Subject", Type: typeLine, Text: strings.Repeat(line, maxText/len(line))}
	return &card.Card{Name: "Subject", Layout: "modal_dfc", Faces: []card.Face{face, face}}
}

// BenchmarkHardText compiles or refuses each hard text at the length at which it takes longest, which must be well
// under 100 ms.
func BenchmarkHardText(b *testing.B) {
	prepare()
	for _, name := range slices.Sorted(maps.Keys(hardTexts)) {
		b.Run(name, func(b *testing.B) {
			var (
				worst *card.Card
				most  time.Duration
			)
			for _, typeLine := range []string{"Sorcery", "Artifact"} {
				for _, n := range []int{1, 3, 8, 20, 45, 110, 390} {
					if c := hardCard(typeLine, hardTexts[name], n); c.Faces[0].Text != "" {
						if took := timeToCompile(c); took >= most {
							worst, most = c, took
						}
					}
				}
			}
			for b.Loop() {
				_, _ = Compile(worst)
			}
		})
	}
}

func timeToCompile(c *card.Card) time.Duration {
	start := time.Now()
	_, _ = Compile(c)
	return time.Since(start)
}
