package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// Limits on a stored deck.
const (
	maxDeckName  = 100 // characters
	maxEntryName = 2000
	maxDeckCards = 10_000
	maxDeckBytes = 64 << 10 // of a guest's stored list: about 1,000 different cards
	maxEditLines = 1000
)

// NewDeck asks for an empty deck, or a copy of another.
type NewDeck struct {
	Name string `json:"name,omitempty"`
	Copy string `json:"copy,omitempty"` // the id of the deck to copy
}

// DeckImport is a deck list in any form that package deck reads.
type DeckImport struct {
	Name     string `json:"name,omitempty"` // if empty, the list's title or else the file's name
	Text     string `json:"text,omitempty"`
	File     []byte `json:"file,omitempty"` // in place of Text, since a file need not be UTF-8
	FileName string `json:"file_name,omitempty"`
}

// ImportedDeck is the deck that an import made.
type ImportedDeck struct {
	ID    string   `json:"id"`
	Notes []string `json:"notes,omitempty"` // how ambiguous lines were read
}

// DeckEdit changes only what it names. Sending it twice does no harm, and edits from two windows merge.
type DeckEdit struct {
	Name   string     `json:"name,omitempty"`
	Format string     `json:"format,omitempty"`
	Blanks *bool      `json:"blanks,omitempty"`
	Lines  []DeckLine `json:"lines,omitempty"` // the new count of each; 0 removes the line
}

// DeckExport is a deck as a file.
type DeckExport struct {
	Text string `json:"text"`
}

func init() {
	handle("POST /api/decks", (*Server).createDeck, costly)
	handle("POST /api/decks/import", (*Server).importDeck, costly)
	handle("PUT /api/decks/{id}", (*Server).editDeck, costly)
	handle("POST /api/decks/{id}/cards", (*Server).addToDeck, costly)
	handle("DELETE /api/decks/{id}", (*Server).deleteDeck)
	handle("GET /api/decks/{id}/arena", (*Server).exportDeck)
}

func (s *Server) createDeck(r *http.Request, in NewDeck) (DeckDetail, error) {
	empty := &deck.Deck{}
	d := &savedDeck{Deck: store.Deck{Name: "New deck", Format: firstFormat(empty)}, list: empty}
	if in.Copy != "" {
		var err error
		if d, err = s.findDeck(visitor(r), in.Copy); err != nil {
			return DeckDetail{}, err
		}
		d.ID, d.Name = 0, "Copy of "+d.Name
	}
	d.rename(in.Name)
	if err := s.addDeck(visitor(r), d); err != nil {
		return DeckDetail{}, err
	}
	return s.deckDetail(d)
}

func (s *Server) importDeck(r *http.Request, in DeckImport) (ImportedDeck, error) {
	if in.File == nil {
		in.File = []byte(in.Text)
	}
	list, err := deck.Read(bytes.NewReader(in.File), cmp.Or(in.FileName, "the list"), s.Cards().Pool())
	if err != nil {
		return ImportedDeck{}, err
	}
	d := &savedDeck{Deck: store.Deck{Name: "Imported deck", Format: firstFormat(list)}, list: list}
	d.rename(strings.TrimSuffix(in.FileName, path.Ext(in.FileName)))
	d.rename(list.Title)
	d.rename(in.Name)
	err = s.addDeck(visitor(r), d)
	return ImportedDeck{ID: d.id, Notes: list.Notes}, err
}

// oneLine has single spaces in place of all spacing and control characters, so that an export keeps its lines.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// rename keeps the old name if the new one is blank.
func (d *savedDeck) rename(name string) {
	letters := []rune(cmp.Or(oneLine(name), d.Name))
	d.Name = string(letters[:min(len(letters), maxDeckName)])
}

func (s *Server) editDeck(r *http.Request, in DeckEdit) (DeckDetail, error) {
	if len(in.Lines) > maxEditLines {
		return DeckDetail{}, refusal.New(http.StatusRequestEntityTooLarge, "the edit has more than the limit of %d lines; send it in parts", maxEditLines)
	}
	return s.changeDeck(visitor(r), r.PathValue("id"), func(d *savedDeck) error {
		format, err := deck.FormatNamed(cmp.Or(in.Format, d.Format))
		if err != nil {
			return err
		}
		d.rename(in.Name)
		d.Format, d.Blanks = format.Name, *cmp.Or(in.Blanks, &d.Blanks)
		for _, line := range in.Lines {
			if err := d.recount(line, s.Cards().Pool(), false); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Server) addToDeck(r *http.Request, in DeckLine) (DeckDetail, error) {
	return s.changeDeck(visitor(r), r.PathValue("id"), func(d *savedDeck) error {
		if _, err := s.Cards().Pool().Find(in.Name); err != nil {
			return err
		}
		return d.recount(in, s.Cards().Pool(), true)
	})
}

// recount gives a line its count, or adds the count to what the line has.
func (d *savedDeck) recount(line DeckLine, pool *card.Pool, add bool) error {
	section, err := d.section(line.Section)
	name := oneLine(line.Name)
	switch {
	case err != nil:
		return err
	case name == "" || utf8.RuneCountInString(name) > maxEntryName:
		return fmt.Errorf("a card's name must have from 1 to %d characters", maxEntryName)
	case line.Count < 0 || line.Count > maxDeckCards:
		return fmt.Errorf("the count of %q must be from 0 to %d", name, maxDeckCards)
	}
	c, _ := pool.Lookup(name)
	entries := section.Distinct()
	i := slices.IndexFunc(entries, func(e deck.Entry) bool {
		return e.Card == c && (c != nil || card.Key(oneLine(e.Name)) == card.Key(name))
	})
	switch {
	case i < 0:
		entries = append(entries, deck.Entry{Count: line.Count, Name: name, Card: c})
	case add:
		entries[i].Count += line.Count
	default:
		entries[i].Count = line.Count
	}
	*section = slices.DeleteFunc(entries, func(e deck.Entry) bool { return e.Count == 0 })
	return nil
}

// changeDeck saves all of a change to a stored deck, or none of it.
func (s *Server) changeDeck(who lobby.Browser, id string, change func(*savedDeck) error) (DeckDetail, error) {
	s.editingDecks.Lock()
	defer s.editingDecks.Unlock()
	d, err := s.findOwnDeck(who, id)
	if err != nil {
		return DeckDetail{}, err
	}
	if err := change(d); err != nil {
		return DeckDetail{}, err
	}
	if err := s.saveDeck(d); err != nil {
		return DeckDetail{}, err
	}
	return s.deckDetail(d)
}

// addDeck stores a new deck, if the browser has room for it.
func (s *Server) addDeck(who lobby.Browser, d *savedDeck) error {
	s.editingDecks.Lock()
	defer s.editingDecks.Unlock()
	d.Owner = string(who)
	if err := roomFor("decks", d.Owner, s.limits.decks, s.store.CountDecks); err != nil {
		return err
	}
	return s.saveDeck(d)
}

func (s *Server) findOwnDeck(who lobby.Browser, id string) (*savedDeck, error) {
	d, err := s.findDeck(who, id)
	if err == nil && d.ID == 0 {
		return nil, fmt.Errorf("%s is built in; copy it, and change the copy", d.Name)
	}
	return d, err
}

// saveDeck stores a deck that is within the limits.
func (s *Server) saveDeck(d *savedDeck) error {
	if d.list.All().Count() > maxDeckCards {
		return fmt.Errorf("the deck would have more than the limit of %d cards", maxDeckCards)
	}
	list := d.encode()
	if d.Owner != store.Host && len(list) > max(maxDeckBytes, len(d.List)) { // renaming a card may have taken it past the limit
		return refusal.New(http.StatusRequestEntityTooLarge, "the deck's list would pass the limit of %d KiB, about 1,000 different cards; take some out", maxDeckBytes>>10)
	}
	d.List = list
	var err error
	d.Deck, err = s.store.SaveDeck(d.Deck)
	d.id = strconv.FormatInt(d.ID, 10)
	return err
}

func (d *savedDeck) encode() string {
	list, _ := json.Marshal(d.lines()) // strings and numbers always can be
	return string(list)
}

func (s *Server) deleteDeck(r *http.Request, _ none) (none, error) {
	d, err := s.findOwnDeck(visitor(r), r.PathValue("id"))
	if err != nil {
		return none{}, err
	}
	return none{}, s.store.DeleteDeck(d.Owner, d.ID)
}

func (s *Server) exportDeck(r *http.Request, _ none) (DeckExport, error) {
	list, err := s.loadDeck(visitor(r), r.PathValue("id"))
	if err != nil {
		return DeckExport{}, err
	}
	return DeckExport{list.Arena()}, nil
}
