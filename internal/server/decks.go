package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// DeckSummary is what a deck's tile shows.
type DeckSummary struct {
	ID          string    `json:"id"` // a starter deck's name, or a stored deck's number
	Name        string    `json:"name"`
	Starter     bool      `json:"starter,omitempty"`   // it is built in, and can be copied but not changed
	Commander   bool      `json:"commander,omitempty"` // it has one
	Format      string    `json:"format"`
	Colors      string    `json:"colors"` // letters of WUBRG
	Size        int       `json:"size"`   // the main deck and the commanders
	Signature   *CardInfo `json:"signature,omitempty"`
	Unknown     int       `json:"unknown"`     // copies of cards whose name the pool lacks, sideboard included
	Unsupported int       `json:"unsupported"` // copies of cards that are refused, sideboard included
	Blanks      bool      `json:"blanks"`      // the player chose to play those as blanks

	// The same counts for the main deck and the commanders. Only these keep a table from opening.
	MainUnknown     int `json:"main_unknown"`
	MainUnsupported int `json:"main_unsupported"`
}

// DeckDetail is a deck as the builder shows it.
type DeckDetail struct {
	Summary  DeckSummary         `json:"summary"`
	Lines    []DeckLine          `json:"lines"`
	Cards    map[string]CardInfo `json:"cards"`    // by the name on a line; an unknown name has none
	Problems []string            `json:"problems"` // the rules of its format that it breaks
	Unrated  int                 `json:"unrated"`  // cards whose legality the card data does not give
	Listed   bool                `json:"listed"`   // its format allows only some cards
	Formats  []string            `json:"formats"`  // those that it may be given
}

// DeckLine is the copies of one card in one section of a deck.
type DeckLine struct {
	Section string `json:"section"` // "commander", "main" or "sideboard"
	Name    string `json:"name"`
	Count   int    `json:"count"`
}

func init() {
	handle("GET /api/decks", (*Server).listDecks, costly)
	handle("GET /api/decks/{id}", (*Server).getDeck, costly)
}

// savedDeck is a stored or starter deck with its list read.
type savedDeck struct {
	store.Deck
	id   string
	list *deck.Deck
}

var sectionNames = []string{"commander", "main", "sideboard"}

// sections are in the order of sectionNames.
func (d *savedDeck) sections() []*deck.Section {
	return []*deck.Section{&d.list.Commander, &d.list.Main, &d.list.Sideboard}
}

func (d *savedDeck) section(name string) (*deck.Section, error) {
	i := slices.Index(sectionNames, name)
	if i < 0 {
		return nil, fmt.Errorf("a deck has no section %q; the sections are %s", name, strings.Join(sectionNames, ", "))
	}
	return d.sections()[i], nil
}

// lines spell each known name as its card does.
func (d *savedDeck) lines() []DeckLine {
	lines := []DeckLine{}
	for i, section := range d.sections() {
		for _, e := range section.Distinct() {
			if e.Card != nil {
				e.Name = e.Card.Name
			}
			lines = append(lines, DeckLine{sectionNames[i], e.Name, e.Count})
		}
	}
	return lines
}

// loadDeck gives the list of a stored or starter deck. Its Source and Title are the deck's name.
func (s *Server) loadDeck(who lobby.Browser, id string) (*deck.Deck, error) {
	d, err := s.findDeck(who, id)
	if err != nil {
		return nil, err
	}
	return d.list, nil
}

// findDeck treats another browser's deck as one that does not exist.
func (s *Server) findDeck(who lobby.Browser, id string) (*savedDeck, error) {
	if list, ok := deck.Starter(id, s.Cards().Pool()); ok {
		id = list.Source
		name := strings.ToUpper(id[:1]) + id[1:] + " starter"
		list.Source, list.Title = name, name
		return &savedDeck{Deck: store.Deck{Owner: string(who), Name: name, Format: firstFormat(list)}, id: id, list: list}, nil
	}
	number, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return nil, refusal.NotFound("there is no deck %q", id)
	}
	row, err := s.store.Deck(string(who), number)
	if err != nil {
		return nil, err
	}
	return s.decodeDeck(row)
}

// decodeDeck reads a row, whose list is DeckLines in JSON: a deck file would leave some sections and names to guesswork.
func (s *Server) decodeDeck(row store.Deck) (*savedDeck, error) {
	var lines []DeckLine
	if err := json.Unmarshal([]byte(row.List), &lines); err != nil {
		return nil, fmt.Errorf("the stored deck %q is damaged: %w", row.Name, err)
	}
	d := &savedDeck{Deck: row, id: strconv.FormatInt(row.ID, 10), list: &deck.Deck{Source: row.Name, Title: row.Name}}
	pool := s.Cards().Pool()
	for _, line := range lines {
		section, err := d.section(line.Section)
		if err != nil {
			return nil, err
		}
		c, _ := pool.Lookup(line.Name)
		*section = append(*section, deck.Entry{Count: line.Count, Name: line.Name, Card: c})
	}
	return d, nil
}

// firstFormat is a deck's format until another is chosen. Constructed limits its size and copies, and allows every card.
func firstFormat(list *deck.Deck) string {
	if len(list.Commander) > 0 {
		return "commander"
	}
	return "constructed"
}

// listDecks gives the browser's decks, the newest first, and then the starter decks.
func (s *Server) listDecks(r *http.Request, _ none) ([]DeckSummary, error) {
	rows, err := s.store.Decks(string(visitor(r)))
	if err != nil {
		return nil, err
	}
	var all []DeckSummary
	for _, row := range rows {
		d, err := s.decodeDeck(row)
		if err != nil {
			return nil, err
		}
		all = append(all, s.deckSummary(d))
	}
	for _, id := range card.StarterDecks() {
		d, err := s.findDeck(visitor(r), id)
		if err != nil {
			return nil, err
		}
		all = append(all, s.deckSummary(d))
	}
	go s.searcher.of(s.Cards()).get() // every way to the builder asks for this list first
	return all, nil
}

func (s *Server) deckSummary(d *savedDeck) DeckSummary {
	summary := DeckSummary{
		ID: d.id, Name: d.Name, Starter: d.ID == 0, Format: d.Format, Blanks: d.Blanks,
		Size: d.list.Main.Count() + d.list.Commander.Count(), Commander: len(d.list.Commander) > 0, Colors: deckColors(d.list),
	}
	summary.Unknown, summary.Unsupported = s.unplayable(d.list.All())
	summary.MainUnknown, summary.MainUnsupported = s.unplayable(slices.Concat(d.list.Commander, d.list.Main))
	if c := signature(d.list); c != nil {
		info := s.cardInfo(c)
		summary.Signature = &info
	}
	return summary
}

func (s *Server) unplayable(entries []deck.Entry) (unknown, unsupported int) {
	for _, e := range entries {
		if e.Card == nil {
			unknown += e.Count
		} else if !s.Cards().Compile(e.Card).Supported() {
			unsupported += e.Count
		}
	}
	return unknown, unsupported
}

// deckColors are those of the commanders, and of the spells that the lands' colours can pay for.
func deckColors(d *deck.Deck) string {
	var colors, spells, lands mtg.Colors
	for _, c := range d.Commander.Cards() {
		colors |= c.Identity
	}
	for _, c := range d.Main.Cards() {
		if spells |= mtg.ColorsIn(c.Faces[0].Cost); strings.Contains(c.Faces[0].Type, "Land") {
			lands |= c.Identity
		}
	}
	return (colors | cmp.Or(spells&lands, spells)).Letters()
}

// signature is the commander, or else the card on whose copies most mana is spent. It is nil if no card is known.
func signature(d *deck.Deck) (best *card.Card) {
	if leaders := d.Commander.Cards(); len(leaders) > 0 {
		return leaders[0]
	}
	most := -1
	for _, e := range d.Main.Distinct() {
		if e.Card == nil {
			continue
		}
		if cost, _ := mtg.ParseCost(e.Card.Faces[0].Cost); e.Count*cost.Value() > most {
			best, most = e.Card, e.Count*cost.Value()
		}
	}
	return best
}

func (s *Server) getDeck(r *http.Request, _ none) (DeckDetail, error) {
	d, err := s.findDeck(visitor(r), r.PathValue("id"))
	if err != nil {
		return DeckDetail{}, err
	}
	return s.deckDetail(d)
}

func (s *Server) deckDetail(d *savedDeck) (DeckDetail, error) {
	format, err := deck.FormatNamed(d.Format)
	if err != nil {
		return DeckDetail{}, err
	}
	problems, unrated := format.Check(d.list)
	detail := DeckDetail{
		Summary: s.deckSummary(d), Lines: d.lines(), Cards: map[string]CardInfo{},
		Problems: append([]string{}, problems...), Unrated: len(unrated), Listed: format.Listed, Formats: deck.FormatNames(),
	}
	for _, e := range d.list.All() {
		if e.Card != nil {
			detail.Cards[e.Card.Name] = s.cardInfo(e.Card)
		}
	}
	return detail, nil
}
