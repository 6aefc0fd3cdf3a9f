package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

const (
	mockCards = `{"name":"Far Field","oracle_id":"a1","layout":"normal","type_line":"Land","oracle_text":"",` +
		`"image_uris":{"normal":"https://cards.scryfall.io/far.jpg"}}` + "\n"
	mockRulings = `{"oracle_id":"a1","source":"wotc","published_at":"2021-01-01","comment":"Later."}
{"oracle_id":"a1","source":"scryfall","published_at":"2020-06-01","comment":"Not official."}
{"oracle_id":"a1","source":"wotc","published_at":"2020-06-01","comment":" "}
{"name":"Forest","source":"wotc","published_at":"2020-06-01","comment":"Of another card."}
{"oracle_id":"a1","source":"wotc","published_at":"2020-01-01","comment":"Earlier."}
`
)

// downloading makes a server whose Scryfall serves its bulk files through these handlers.
func downloading(t *testing.T, cards, rulings http.HandlerFunc) *testServer {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /bulk-data/{kind}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"jsonl_download_uri":"http://%s/%s"}`, r.Host, r.PathValue("kind"))
	})
	mux.HandleFunc("GET /oracle_cards", cards)
	mux.HandleFunc("GET /rulings", rulings)
	mock := httptest.NewServer(mux)
	t.Cleanup(mock.Close)
	return serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(), Scryfall: mock.URL})
}

func serving(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

// downloadUntil starts a download, and waits for it to end or for a number of bytes.
func (s *testServer) downloadUntil(bytes int) (supply CardSupply) {
	s.t.Helper()
	s.call("POST", "/api/download", nil, &supply)
	for end := time.Now().Add(time.Minute); supply.Stage != "" && (bytes == 0 || supply.Done < int64(bytes)); time.Sleep(time.Millisecond) {
		if time.Now().After(end) {
			s.t.Fatalf("the download is stuck at %+v", supply)
		}
		supply = CardSupply{}
		s.call("GET", "/api/download", nil, &supply)
	}
	return supply
}

func TestDownloadIsUsedAtOnceAndAfterARestart(t *testing.T) {
	s := downloading(t, serving(mockCards), serving(mockRulings))
	if _, err := s.store.SaveCard(store.SavedCard{Card: card.MadeUp{Name: "Near Field", Type: "Land"}}); err != nil {
		t.Fatal(err)
	}
	s.infoOf("Forest") // reads the rulings while there are none
	if got, want := s.downloadUntil(0), (CardSupply{Cards: 1, CanDownload: true}); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	stored, err := card.Open(s.config.Home)
	if err != nil {
		t.Fatal(err)
	}
	for _, restarted := range []bool{false, true} {
		if restarted {
			_ = s.Close()
			s = serveConfig(t, Config{Home: s.config.Home, Pool: stored})
		}
		info := s.infoOf("far field")
		if !slices.Equal(info.Rulings, []string{"Earlier.", "Later."}) || info.Faces[0].Image != "https://cards.scryfall.io/far.jpg" {
			t.Errorf("got %+v", info)
		}
		if got := s.infoOf("Forest").Rulings; !slices.Equal(got, []string{"Of another card."}) {
			t.Errorf("the rulings given by name are %q", got)
		}
		if info := s.infoOf("Near Field"); !info.MadeUp || info.Rulings != nil {
			t.Errorf("the made-up card is %+v", info)
		}
	}
}

func TestDownloadShowsProgressAndCanBeCancelled(t *testing.T) {
	s := downloading(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "9000")
		fmt.Fprint(w, mockCards)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}, http.NotFound)
	for range 2 { // asking again joins the download
		if got := s.downloadUntil(len(mockCards)); got.Stage != "cards" || got.Done != int64(len(mockCards)) || got.Total != 9000 {
			t.Errorf("got %+v", got)
		}
	}
	var got CardSupply
	s.call("DELETE", "/api/download", nil, &got)
	if got.Stage != "" || got.Problem != "" || !got.StarterOnly {
		t.Errorf("after cancelling: %+v", got)
	}
}

func TestDownloadFailuresSayWhatIsLeft(t *testing.T) {
	if got := downloading(t, http.NotFound, serving(mockRulings)).downloadUntil(0); !got.StarterOnly || !strings.Contains(got.Problem, "404") {
		t.Errorf("without cards: %+v", got)
	}
	if got := downloading(t, serving(mockCards), serving(mockCards)).downloadUntil(0); got.StarterOnly || !strings.Contains(got.Problem, "no rulings") {
		t.Errorf("without rulings: %+v", got)
	}
	if _, why := newTestServer(t).refused("POST", "/api/download", nil); !strings.Contains(why, "--cards") {
		t.Errorf("with cards from files: %s", why)
	}
}
