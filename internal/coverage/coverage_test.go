package coverage

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
)

type stopped []string

func (stopped) Error() string       { return "reading stopped" }
func (s stopped) Missing() []string { return s }

func TestMeasure(t *testing.T) {
	both := card.Legalities{"vintage": card.Restricted, "modern": card.Legal}
	banned := card.Legalities{"vintage": card.Legal, "modern": card.Banned}
	got := Measure([]*catalog.Entry{
		{Card: &card.Card{Name: "A", Set: "one", Legalities: both}},
		{Card: &card.Card{Name: "B", Set: "two", Legalities: both}, Refusal: stopped{"rare", "common"}},
		{Card: &card.Card{Name: "C", Set: "two", Legalities: banned, Rank: 9}, Refusal: stopped{"common", "common"}},
		{Card: &card.Card{Name: "D", Rank: 2}, Refusal: fmt.Errorf("back face: %w", stopped{"common"})},
		{Card: &card.Card{Name: "E"}, Refusal: errors.New("no dice")},
	})
	want := Report{
		Total:   Share{"all cards", 5, 1},
		Formats: []Share{{"modern", 2, 1}, {"vintage", 3, 1}},
		Sets:    []Share{{"two", 2, 0}, {"one", 1, 1}},
		Missing: []Phrase{{"common", 2, 3, "D"}, {"no dice", 1, 1, "E"}, {"rare", 0, 1, "B"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
