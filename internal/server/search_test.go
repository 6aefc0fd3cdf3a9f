package server

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

func TestSearchRoute(t *testing.T) {
	s := newTestServer(t, deckCards()...)
	search := func(query, rest string) (page SearchPage) {
		s.call("GET", "/api/search?q="+url.QueryEscape(query)+rest, nil, &page)
		return page
	}
	if page := search("t:creature", ""); page.Total != 2 || page.Cards[0].Supported || page.Cards[0].Reason == "" || !page.Cards[1].Supported {
		t.Errorf("got %+v", page)
	}
	if page := search("riddle or warden", "&filter=is:supported"); page.Total != 1 || page.Cards[0].Name != "Warden of Tests" {
		t.Errorf("the filter left %+v", page)
	}
	if page := search("c:pink", ""); !strings.HasPrefix(page.Mistake, "c:pink: expected") {
		t.Errorf("got %+v", page)
	}
	if page := search("wardne of tests", ""); page.Suggestion != "Warden of Tests" {
		t.Errorf("got %+v", page)
	}
	s.refused("GET", "/api/search?offset=-1", nil)

	if _, err := s.store.SaveCard(store.SavedCard{Card: card.MadeUp{Name: "Zest", Type: "Creature", PT: "1/1"}}); err != nil {
		t.Fatal(err)
	}
	if err := s.reloadCards(); err != nil {
		t.Fatal(err)
	}
	if page := search("t:creature", ""); page.Total != 3 || !page.Cards[0].MadeUp {
		t.Errorf("with a made-up card: %+v", page)
	}
}

// BenchmarkSearch times whole requests on the corpus. Each finds the index built and no card compiled.
func BenchmarkSearch(b *testing.B) {
	if os.Getenv("VERBATIM_CARDS") == "" {
		b.Skip("set VERBATIM_CARDS to the absolute path of Scryfall's Oracle cards")
	}
	pool, _, err := card.Load()
	if err != nil {
		b.Fatal(err)
	}
	s := &Server{}
	handler := s.Handler()
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			s.searcher.of(catalog.New(pool)).get()
		}
	})
	for _, query := range []string{
		"", "dragon", "lightnig blot", `o:"draw a card" c:u mv<=3`, `o:"when ~ enters"`, "t:planeswalker",
		"f:modern r>=rare (t:elf or t:goblin) -o:haste pow>tou", "is:supported t:creature", "is:unsupported",
	} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				fresh := s.searcher.of(catalog.New(pool))
				fresh.get()
				fresh.settling.Do(func() {}) // it would run on under the next benchmark
				s.cards.Store(fresh.cards)
				runtime.GC() // of the last index
				b.StartTimer()
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "http://localhost/api/search?q="+url.QueryEscape(query), nil))
				if reply.Code != http.StatusOK {
					b.Fatal(reply.Body)
				}
			}
		})
	}
}
