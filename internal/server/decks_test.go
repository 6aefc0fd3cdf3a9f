package server

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// deckCards are an unsupported creature and a supported legend.
func deckCards() []*card.Card {
	creature := func(name, cost, types, text string) *card.Card {
		return &card.Card{Name: name, Layout: "normal", Faces: []card.Face{{Name: name, Cost: cost, Type: types, Text: text, Power: "2", Toughness: "2"}}}
	}
	return []*card.Card{creature("Riddle Beast", "{3}{U}", "Creature — Beast", "Juggle twice."), creature("Warden of Tests", "{G}", "Legendary Creature — Elf", "")}
}

func (s *testServer) importedDeck(in DeckImport) (d DeckDetail) {
	s.t.Helper()
	var imported ImportedDeck
	s.call("POST", "/api/decks/import", in, &imported)
	s.call("GET", "/api/decks/"+imported.ID, nil, &d)
	return d
}

func TestImportAndExportDeck(t *testing.T) {
	s := newTestServer(t, deckCards()...)
	d := s.importedDeck(DeckImport{Name: "Mine\n1 Island", Text: "2 riddle beast\n1 Riddle Beast\n4 Warden of Tests\n9 Mountain\n2 Forrest\nSideboard\n1 Riddle Beast"})
	want := []DeckLine{{"main", "Riddle Beast", 3}, {"main", "Warden of Tests", 4}, {"main", "Mountain", 9}, {"main", "Forrest", 2}, {"sideboard", "Riddle Beast", 1}}
	if !slices.Equal(d.Lines, want) || len(d.Problems) != 1 || d.Cards["Riddle Beast"].Reason == "" {
		t.Errorf("got %+v", d)
	}
	var all []DeckSummary
	s.call("GET", "/api/decks", nil, &all)
	if got := all[0]; len(all) != 8 || got.Colors != "UG" || got.Size != 18 || got.Unknown != 2 || got.Unsupported != 4 || got.MainUnknown != 2 || got.MainUnsupported != 3 || got.Signature.Name != "Riddle Beast" || !all[1].Starter {
		t.Errorf("got %+v", all)
	}
	if got := s.importedDeck(DeckImport{Text: "1 Riddle Beast\n1 Warden of Tests\n9 Forest"}).Summary.Colors; got != "G" {
		t.Errorf("with only Forests, the colours are %q", got)
	}
	var near NameSuggestion
	if s.call("GET", "/api/suggestion?name=Forrest", nil, &near); near.Name != "Forest" {
		t.Errorf("suggested %q", near.Name)
	}
	var export DeckExport
	s.call("GET", "/api/decks/"+d.Summary.ID+"/arena", nil, &export)
	if again := s.importedDeck(DeckImport{Text: export.Text}); !slices.Equal(again.Lines, want) || again.Summary.Name != "Mine 1 Island" {
		t.Errorf("the export %q was read as %+v", export.Text, again)
	}

	utf16 := []byte{0xff, 0xfe}
	for _, letter := range []byte("Commander\n1 Warden of Tests\n\nDeck\n99 Forest") {
		utf16 = append(utf16, letter, 0)
	}
	if got := s.importedDeck(DeckImport{File: utf16, FileName: "Elves.txt"}).Summary; got.Name != "Elves" || got.Format != "commander" || got.Signature.Name != "Warden of Tests" {
		t.Errorf("got %+v", got)
	}
	if _, why := s.refused("POST", "/api/decks/import", DeckImport{FileName: "empty.txt"}); !strings.Contains(why, "empty.txt") {
		t.Errorf("got %q", why)
	}
}

func TestEditDeck(t *testing.T) {
	s := newTestServer(t, deckCards()...)
	d := s.importedDeck(DeckImport{Text: "4 Forest\n2 Forrest"})
	path, blanks := "/api/decks/"+d.Summary.ID, true
	edit := DeckEdit{Name: "Trees", Format: "Limited", Blanks: &blanks, Lines: []DeckLine{{"main", "Forrest", 0}, {"main", "FOREST", 6}, {"sideboard", "Island", 1}}}
	s.call("PUT", path, edit, nil)
	s.call("PUT", path, edit, nil)
	s.call("PUT", path, DeckEdit{Name: " "}, nil)
	s.call("POST", path+"/cards", DeckLine{"main", "Forest", 2}, nil)
	for _, bad := range []DeckLine{{"attic", "Forest", 1}, {"main", " ", 1}, {"main", "Forest", -1}, {"main", "Island", maxDeckCards}} {
		s.refused("PUT", path, DeckEdit{Name: "Spoilt", Lines: []DeckLine{{"main", "Swamp", 1}, bad}})
	}
	s.refused("PUT", path, DeckEdit{Format: "chess"})
	s.refused("POST", path+"/cards", DeckLine{"main", "Forrest", 1})
	s.call("GET", path, nil, &d)
	if got := d.Summary; got.Name != "Trees" || got.Format != "limited" || !got.Blanks || !slices.Equal(d.Lines, []DeckLine{{"main", "Forest", 8}, {"sideboard", "Island", 1}}) {
		t.Errorf("got %+v", d)
	}
	s.call("DELETE", path, nil, nil)
	for _, gone := range []string{path, "/api/decks/purple"} {
		if status, _ := s.refused("GET", gone, nil); status != http.StatusNotFound {
			t.Errorf("%s has status %d", gone, status)
		}
	}
}

func TestCopyStarterDeck(t *testing.T) {
	s := newTestServer(t)
	var starter, copied DeckDetail
	s.call("GET", "/api/decks/red", nil, &starter)
	s.call("POST", "/api/decks", NewDeck{Copy: "red"}, &copied)
	if !slices.Equal(copied.Lines, starter.Lines) || copied.Summary.Starter || copied.Summary.Colors != "R" {
		t.Errorf("got %+v", copied)
	}
	s.refused("PUT", "/api/decks/red", DeckEdit{Name: "Mine"})
	s.refused("DELETE", "/api/decks/red", nil)
}

func TestSimultaneousDeckEditsMerge(t *testing.T) {
	s := newTestServer(t)
	var d DeckDetail
	s.call("POST", "/api/decks", NewDeck{}, &d)
	var windows sync.WaitGroup
	for i := range 12 {
		windows.Go(func() {
			s.send("PUT", "/api/decks/"+d.Summary.ID, DeckEdit{Lines: []DeckLine{{"main", fmt.Sprint("Card ", i), 1}}})
		})
	}
	windows.Wait()
	if s.call("GET", "/api/decks/"+d.Summary.ID, nil, &d); d.Summary.Size != 12 {
		t.Errorf("%d of 12 edits were kept", d.Summary.Size)
	}
}
