package server

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

func (s *testServer) readTyped(m card.MadeUp) (reading CardReading) {
	s.t.Helper()
	s.call("POST", "/api/workshop/read", store.SavedCard{Card: m}, &reading)
	return reading
}

func (s *testServer) saveTyped(id int64, m card.MadeUp) (saved WorkshopCard) {
	s.t.Helper()
	s.call("POST", "/api/workshop/cards", store.SavedCard{ID: id, Card: m}, &saved)
	return saved
}

func TestWorkshopReadsWhatAKeyboardTypes(t *testing.T) {
	s := newTestServer(t)
	for _, m := range []card.MadeUp{
		{Name: "Fork", Cost: "10 rg", Type: "instant", Text: "Choose one -\n* ~ deals 2 damage to any target.\n- Draw a card."},
		{Name: "Walker", Cost: "{10}{r}{g}", Type: "Planeswalker", Loyalty: "3", Text: "-1: Draw a card."},
		{Name: "Doctor", Cost: "10RG", Type: "Creature - Time Lord Doctor", PT: "1/1", Text: "Flying"},
	} {
		r := s.readTyped(m)
		if !r.Info.Supported || r.Info.Faces[0].Cost != "{10}{R}{G}" || len(r.Abilities) != 1 || r.Abilities[0].Meaning == "" {
			t.Errorf("%s: %+v", m.Name, r)
		}
	}
}

func TestWorkshopShowsWhereReadingStops(t *testing.T) {
	s := newTestServer(t)
	r := s.readTyped(card.MadeUp{Name: "Odd", Type: "Creature — Elf", PT: "1/1", Text: "When this creature dies, juggle three eggs.\nFlying"})
	if r.Info.Supported || len(r.Stops) != 1 || r.Stops[0].Read != "When this creature dies, " || r.Stops[0].Unread != "juggle three eggs." {
		t.Errorf("the stops: %+v", r.Stops)
	}
	if len(r.Abilities) != 1 || r.Abilities[0].Text != "Flying" {
		t.Errorf("the rest: %+v", r.Abilities)
	}
}

func TestWorkshopRefusesMalformedCards(t *testing.T) {
	s := newTestServer(t)
	for why, m := range map[string]card.MadeUp{
		"give the card a type":  {},
		"not a card type":       {Type: "Creture"},
		"give the card a size":  {Type: "Creature"},
		"a loyalty":             {Type: "Planeswalker"},
		`"Halftyped"`:           {Type: "Creature - Elf Halftyped", PT: "1/1"},
		`"Backtyped"`:           {Type: "Instant", Back: &card.MadeUp{Name: "Back", Type: "Instant—Backtyped"}},
		"longer than the limit": {Type: "Instant", Text: strings.Repeat("Draw a card.\n", maxTypedLines+1)},
	} {
		m.Name = "Odd"
		if r := s.readTyped(m); !strings.Contains(r.Problem, why) || r.Info.Supported || r.Info.Faces[0].Name != "Odd" {
			t.Errorf("want %q, got %+v", why, r)
		}
		if _, got := s.refused("POST", "/api/workshop/cards", store.SavedCard{Card: m}); !strings.Contains(got, why) {
			t.Errorf("saving: want %q, got %q", why, got)
		}
	}
	for _, word := range []string{"Halftyped", "Backtyped"} {
		if _, learned := mtg.LookupSubtype(word); learned {
			t.Errorf("typing %q made it a subtype for every card", word)
		}
	}
}

func TestWorkshopKeepsCardsByName(t *testing.T) {
	s := newTestServer(t)
	m := card.MadeUp{Name: "Spark", Cost: "R", Type: "Instant", Text: "Draw a card."}
	saved := s.saveTyped(0, m)
	for name, why := range map[string]string{"SPARK": "already", "shivan  dragon": "a real card", "": "name"} {
		taken := card.MadeUp{Name: name, Type: "Instant"}
		if _, got := s.refused("POST", "/api/workshop/cards", store.SavedCard{Card: taken}); !strings.Contains(got, why) {
			t.Errorf("%q: got %q, want %q", name, got, why)
		}
		if r := s.readTyped(taken); !strings.Contains(r.NameProblem, why) {
			t.Errorf("%q was read with %q, want %q", name, r.NameProblem, why)
		}
	}
	s.saveTyped(saved.ID, m) // its own name is free

	var d DeckDetail
	s.call("POST", "/api/decks", NewDeck{}, &d)
	s.call("POST", "/api/decks/"+d.Summary.ID+"/cards", DeckLine{"main", "Spark", 4}, nil)
	m.Name = "Flare"
	s.saveTyped(saved.ID, m)
	s.call("GET", "/api/decks/"+d.Summary.ID, nil, &d)
	if !slices.Equal(d.Lines, []DeckLine{{"main", "Flare", 4}}) || d.Summary.Unknown != 0 {
		t.Errorf("after renaming, the deck is %+v", d.Lines)
	}

	path := fmt.Sprint("/api/workshop/cards/", saved.ID)
	s.call("DELETE", path, nil, nil)
	if _, found := s.Cards().Pool().Lookup("Flare"); found {
		t.Error("the deleted card is still in the pool")
	}
	if status, _ := s.refused("DELETE", path, nil); status != http.StatusNotFound {
		t.Errorf("deleting again gave status %d", status)
	}
}

func TestWorkshopTrial(t *testing.T) {
	s := newTestServer(t)
	for i, test := range []struct {
		cost, text string
		has        []string
	}{
		{"WU", "Flying", []string{"Plains", "Island"}},
		{"1C", "Goblins you control get +1/+1.", []string{"Wastes", "Mountain", "Goblin Arsonist"}},
	} {
		saved := s.saveTyped(0, card.MadeUp{Name: fmt.Sprint("Idol ", i), Cost: test.cost, Type: "Artifact Creature", PT: "1/1", Text: test.text})
		var trial, again TrialDeck
		s.call("POST", fmt.Sprintf("/api/workshop/cards/%d/trial", saved.ID), nil, &trial)
		s.call("POST", fmt.Sprintf("/api/workshop/cards/%d/trial", saved.ID), nil, &again)
		var d DeckDetail
		s.call("GET", "/api/decks/"+trial.ID, nil, &d)
		if again != trial || d.Lines[0] != (DeckLine{"main", saved.Info.Name, trialCopies}) || len(d.Problems) > 0 {
			t.Errorf("decks %v and %v: %+v, %q", trial, again, d.Lines, d.Problems)
		}
		for _, name := range test.has {
			if _, has := d.Cards[name]; !has {
				t.Errorf("no %s in %+v", name, d.Lines)
			}
		}
	}
	odd := s.saveTyped(0, card.MadeUp{Name: "Odd", Type: "Instant", Text: "Juggle three eggs."})
	if _, why := s.refused("POST", fmt.Sprintf("/api/workshop/cards/%d/trial", odd.ID), nil); !strings.Contains(why, "cannot be played") {
		t.Errorf("a refused card's trial: %q", why)
	}
}

func TestWorkshopTextFollowsARenamedCard(t *testing.T) {
	s := newTestServer(t)
	saved := s.saveTyped(0, card.MadeUp{Name: "Spark", Cost: "R", Type: "Instant", Text: "~ deals 2 damage to any target."})
	saved.Typed.Name = "Flare"
	saved = s.saveTyped(saved.ID, saved.Typed)
	for _, info := range []CardInfo{saved.Info, s.infoOf("Flare")} {
		if !info.Supported || info.Faces[0].Text != "Flare deals 2 damage to any target." {
			t.Errorf("after renaming: %+v", info)
		}
	}
	saved.Typed.Name = "Bob (v2)"
	if _, why := s.refused("POST", "/api/workshop/cards", store.SavedCard{ID: saved.ID, Card: saved.Typed}); !strings.Contains(why, "parentheses") {
		t.Errorf("a name with parentheses: %q", why)
	}
}
