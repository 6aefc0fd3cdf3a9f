package server

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func TestCoverage(t *testing.T) {
	printed := func(name, text, set, format string, rank int) *card.Card {
		return &card.Card{
			Name: name, Layout: "normal", Set: set, SetName: "Set " + set, Rank: rank, Legalities: card.Legalities{format: card.Legal},
			Faces: []card.Face{{Name: name, Type: "Instant", Text: text}},
		}
	}
	s := newTestServer(t,
		printed("Éclat", "Draw a card.", "a", "modern", 3),
		printed("Great Éclat", "Draw a pig.", "a", "modern", 1),
		printed("Other", "Draw a card.", "b", "legacy", 2))
	var state CoverageState
	for deadline := time.Now().Add(time.Minute); state.Summary == nil; time.Sleep(5 * time.Millisecond) {
		if s.call("GET", "/api/coverage", nil, &state); time.Now().After(deadline) {
			t.Fatalf("the survey stopped at %+v", state)
		}
	}
	if got := fmt.Sprint(state.Read, state.Summary.Formats, state.Summary.Sets); got != "3 [{legacy legacy 1 1} {modern modern 2 1}] [{a Set a 2 1} {b Set b 1 1}]" {
		t.Errorf("got %s", got)
	}

	// A made-up card is not counted, and does not start the survey again.
	before := s.surveyor.of(s.Cards())
	s.saveTyped(0, card.MadeUp{Name: "Spark", Type: "Instant"})
	if s.surveyor.of(s.Cards()) != before {
		t.Fatal("saving a card started another survey")
	}
	for query, want := range map[string][]string{
		"": {"Great Éclat!", "Other", "Éclat"}, "q=eclat": {"Éclat", "Great Éclat!"}, "q=ecl+gre": {"Great Éclat!"},
		"set=b": {"Other"}, "format=modern&status=supported": {"Éclat"}, "status=refused": {"Great Éclat!"},
		"offset=2": {"Éclat"}, "offset=9": nil,
	} {
		var page CoverageCards
		s.call("GET", "/api/coverage/cards?"+query, nil, &page)
		var got []string
		for _, c := range page.Cards {
			if len(c.Stops) > 0 {
				c.Name += "!"
			}
			got = append(got, c.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q found %q, want %q", query, got, want)
		}
	}
	s.refused("GET", "/api/coverage/cards?offset=-1", nil)
	s.refused("GET", "/api/coverage/cards?status=fine", nil)
}
