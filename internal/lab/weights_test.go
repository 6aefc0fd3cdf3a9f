package lab

import (
	"fmt"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/deck"
)

func weigh(text string) (string, error) {
	var field []Rival
	for _, name := range []string{"mono-red", "old/8 Rack", "old/Tron", "new/Tron"} {
		field = append(field, Rival{Name: name, Deck: &deck.Deck{Source: "field/" + name + ".txt"}})
	}
	weighed, notes, err := Weigh(field, strings.NewReader(text), "w")
	var got []string
	for _, r := range weighed {
		got = append(got, fmt.Sprint(r.Name, "=", r.Weight))
	}
	return strings.Join(append(got, notes...), " "), err
}

var weightFiles = []string{
	"mono-red,12.5\nold/8 Rack,3\nold/Tron,0\nnew/Tron,1\n",
	"\uFEFFThe metagame\r\n\r\nDeck;Share;\r\nMONO RED;12,5 %;\r\n8 rack;3%;\r\n;;\r\nold/tron;0;\r\nnew/tron;1;\r\n",
	"\"mono-red.txt\",\"12,5\"\r\"field/old/8 Rack.txt\",\"3\"\r\"old/Tron.txt\",\"0\"\r\"new/Tron\",\"1E+00\"",
	"12.5\tMono Red\n3\t8 Rack\n0\told/Tron\n1\tnew/Tron",
	"Mono Red 12,5 %\n3 8 Rack\nold Tron = 0\n  new/Tron: 1",
}

func TestWeightsAsPeopleWriteThem(t *testing.T) {
	for _, text := range weightFiles {
		if got, err := weigh(text); err != nil || got != "mono-red=12.5 old/8 Rack=3 new/Tron=1" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if got, _ := weigh(weightFiles[0] + "Elves,4"); !strings.Contains(got, "w:5: left out") {
		t.Errorf("a deck that is not in the field: got %q", got)
	}
}

func TestBadWeightsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"mono-red,1":             "no weight for old/8 Rack, old/Tron, new/Tron",
		"Tron,1":                 "w:1: this could be old/Tron or new/Tron",
		"mono-red,1\nMono Red,2": "w:2: mono-red already has a weight, on line 1",
		"mono-red;1,200":         "decimal comma or a thousands separator",
		"mono-red,-1":            "-1 is no weight",
		"mono-red,1e99":          "1e99 is no weight",
		"mono-red,12,5":          "no weight for mono-red",
	} {
		if got, err := weigh(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func FuzzWeigh(f *testing.F) {
	for _, text := range weightFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := weigh(text); err == nil && (strings.Contains(got, "=-") || strings.Contains(got, "NaN") || strings.Contains(got, "Inf")) {
			t.Errorf("got %s", got)
		}
	})
}
