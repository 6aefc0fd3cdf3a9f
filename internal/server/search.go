package server

import (
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/search"
)

// SearchPage is some of the cards that match a query.
type SearchPage struct {
	Cards       []CardInfo `json:"cards"`
	Total       int        `json:"total"`
	Exact       bool       `json:"exact"`                  // if not, there may be more than Total
	More        bool       `json:"more"`                   // ask again from the end of this page, which may be short or empty
	Unfinished  string     `json:"unfinished,omitempty"`   // a half-typed term that was left out
	Mistake     string     `json:"mistake,omitempty"`      // why the query cannot be read, which is usual while it is typed
	Suggestion  string     `json:"suggestion,omitempty"`   // a name like the query, if nothing matches
	StarterOnly bool       `json:"starter_only,omitempty"` // no cards have been downloaded
}

// NameSuggestion is the name that may have been meant, or "".
type NameSuggestion struct {
	Name string `json:"name"`
}

// These bound the cards that one search compiles: to mark them, and to test whether they are supported.
const (
	searchPageSize = 24
	mostTested     = 32
)

func init() {
	handle("GET /api/search", (*Server).searchCards, costly)
	handle("GET /api/suggestion", (*Server).suggestName, costly)
}

// searcher holds the index of the cards that were last searched.
type searcher struct {
	latest atomic.Pointer[cardIndex]
}

// cardIndex is the index of one catalog, built when first needed.
type cardIndex struct {
	cards    *catalog.Catalog
	get      func() *search.Index
	settling sync.Once
}

func (s *searcher) of(cards *catalog.Catalog) *cardIndex {
	for {
		held := s.latest.Load()
		if held != nil && held.cards == cards {
			return held
		}
		s.latest.CompareAndSwap(held, &cardIndex{cards: cards, get: sync.OnceValue(func() *search.Index {
			// Keeping every card's meaning would take far more memory than keeping whether it has one.
			return search.New(cards.Pool(), func(c *card.Card) bool { return catalog.Compile(c).Supported() })
		})})
	}
}

// searchCards takes the query as q, and a query from the builder's buttons, which must hold too, as filter.
func (s *Server) searchCards(r *http.Request, _ none) (SearchPage, error) {
	offset, err := countIn(r, "offset")
	if err != nil {
		return SearchPage{}, err
	}
	params := r.URL.Query()
	index := s.searcher.of(s.Cards())
	page := SearchPage{Cards: []CardInfo{}, Exact: true, StarterOnly: index.cards.Pool().StarterOnly()}
	query, err := index.get().Parse(params.Get("q"))
	if err != nil {
		page.Mistake = err.Error()
		return page, nil
	}
	filter, err := index.get().Parse(params.Get("filter"))
	if err != nil {
		return page, err
	}
	query = query.Within(filter)
	query.MostCompiled = mostTested
	found, err := index.get().Search(r.Context(), query, offset, searchPageSize)
	if err != nil {
		return page, err
	}
	page.Total, page.Exact, page.More, page.Unfinished = found.Total, found.Exact, found.More, query.Unfinished
	for _, c := range found.Cards {
		page.Cards = append(page.Cards, s.cardInfo(c))
	}
	if _, known := index.cards.Pool().Lookup(params.Get("q")); found.Total == 0 && found.Exact && !known {
		page.Suggestion = index.cards.Pool().Suggest(params.Get("q"))
	}
	if query.AsksSupport {
		index.settling.Do(func() { go index.get().Settle(func() bool { return s.Cards() == index.cards }) })
	}
	return page, nil
}

func (s *Server) suggestName(r *http.Request, _ none) (NameSuggestion, error) {
	pool := s.Cards().Pool()
	if c, ok := pool.Lookup(pool.Suggest(r.URL.Query().Get("name"))); ok {
		return NameSuggestion{c.Name}, nil
	}
	return NameSuggestion{}, nil
}
