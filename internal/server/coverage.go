package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/coverage"
)

// coveragePage is how many cards one reply has.
const coveragePage = 40

// CoverageState is how far the reading of all cards has come.
type CoverageState struct {
	Read    int              `json:"read"`
	Cards   int              `json:"cards"`
	Summary *CoverageSummary `json:"summary,omitempty"` // once all are read
}

// CoverageSummary counts the supported cards.
type CoverageSummary struct {
	Total       CoverageShare   `json:"total"`
	Formats     []CoverageShare `json:"formats"`
	Sets        []CoverageShare `json:"sets"` // the largest first
	StarterOnly bool            `json:"starter_only"`
}

// CoverageShare is the supported part of a format or set.
type CoverageShare struct {
	Code      string `json:"code"`
	Name      string `json:"name"`
	Cards     int    `json:"cards"`
	Supported int    `json:"supported"`
}

// CoverageCards is a page of the cards that match a search, the most played first.
type CoverageCards struct {
	Matches int            `json:"matches"`
	Cards   []CoverageCard `json:"cards"`
}

// CoverageCard is a card, and why it is refused if it is.
type CoverageCard struct {
	Name  string         `json:"name"`
	Cost  string         `json:"cost"`
	Type  string         `json:"type"`
	Stops []catalog.Stop `json:"stops,omitempty"`
}

func init() {
	handle("GET /api/coverage", (*Server).getCoverage)
	handle("GET /api/coverage/cards", (*Server).searchCoverage, costly)
}

// surveyor keeps the survey of the printed cards. A change to the made-up cards leaves it alone.
type surveyor struct {
	mu      sync.Mutex
	catalog *catalog.Catalog
	current *survey
}

// survey is the reading of all printed cards, in the background.
type survey struct {
	cards  []*card.Card
	read   atomic.Int64
	result atomic.Pointer[surveyResult]
}

type surveyResult struct {
	summary CoverageSummary
	entries []*catalog.Entry // the most played first
	keys    []string         // their folded names
}

func (v *surveyor) of(cards *catalog.Catalog) *survey {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.catalog != cards {
		v.catalog = cards
		if all := cards.Pool().All(); v.current == nil || !slices.Equal(all, v.current.cards) {
			v.current = &survey{cards: all}
			go v.current.run(cards.Pool().StarterOnly())
		}
	}
	return v.current
}

func (v *survey) run(starterOnly bool) {
	entries := catalog.Survey(v.cards, func() { v.read.Add(1) })
	report := coverage.Measure(entries)
	r := &surveyResult{entries: entries, summary: CoverageSummary{
		Total: shareNamed(report.Total, report.Total.Name), StarterOnly: starterOnly,
		Formats: []CoverageShare{}, Sets: []CoverageShare{},
	}}
	slices.SortStableFunc(entries, func(a, b *catalog.Entry) int { return coverage.ByPopularity(a.Card, b.Card) })
	setNames := map[string]string{}
	for _, e := range entries {
		r.keys, setNames[e.Card.Set] = append(r.keys, card.Key(e.Card.Name)), e.Card.SetName
	}
	for _, share := range report.Formats {
		r.summary.Formats = append(r.summary.Formats, shareNamed(share, share.Name))
	}
	for _, share := range report.Sets {
		r.summary.Sets = append(r.summary.Sets, shareNamed(share, setNames[share.Name]))
	}
	v.result.Store(r)
}

func shareNamed(share coverage.Share, name string) CoverageShare {
	return CoverageShare{Code: share.Name, Name: cmp.Or(name, share.Name), Cards: share.Cards, Supported: share.Supported}
}

// getCoverage starts the survey if there is none. The client asks again until it has the summary.
func (s *Server) getCoverage(*http.Request, none) (CoverageState, error) {
	v := s.surveyor.of(s.Cards())
	result := v.result.Load()
	state := CoverageState{Read: int(v.read.Load()), Cards: len(v.cards)}
	if result != nil {
		state.Summary = &result.summary
	}
	return state, nil
}

// searchCoverage takes q (words of a name), format, set, status ("supported" or "refused") and offset, each optional.
func (s *Server) searchCoverage(r *http.Request, _ none) (CoverageCards, error) {
	result := s.surveyor.of(s.Cards()).result.Load()
	if result == nil {
		return CoverageCards{}, errors.New("the cards are still being read; try again in a moment")
	}
	query := r.URL.Query()
	name, format, set, status := card.Key(query.Get("q")), query.Get("format"), query.Get("set"), query.Get("status")
	offset, err := countIn(r, "offset")
	if err != nil {
		return CoverageCards{}, err
	} else if status != "" && status != "supported" && status != "refused" {
		return CoverageCards{}, errors.New(`the status must be "supported" or "refused"`)
	}
	var matches []*catalog.Entry
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(name)))
	for i, e := range result.entries {
		switch {
		case set != "" && e.Card.Set != set, status != "" && e.Supported() != (status == "supported"):
		case slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(result.keys[i], word) }):
		case format != "" && !e.Card.Playable(format):
		case result.keys[i] == name:
			matches = slices.Insert(matches, 0, e)
		default:
			matches = append(matches, e)
		}
	}
	page := CoverageCards{Matches: len(matches), Cards: []CoverageCard{}}
	matches = matches[min(offset, len(matches)):]
	for _, e := range matches[:min(coveragePage, len(matches))] {
		front := e.Card.Faces[0]
		page.Cards = append(page.Cards, CoverageCard{e.Card.Name, front.Cost, front.Type, e.Stops()})
	}
	return page, nil
}
