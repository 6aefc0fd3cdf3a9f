package card

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"
)

// scryfall serves the bulk-data record, and the file that it points to through the given handler.
func scryfall(t *testing.T, file http.HandlerFunc) Download {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /cards.jsonl.gz", file)
	mux.HandleFunc("GET /bulk-data/oracle_cards", func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.UserAgent(), "Verbatim/") || r.Header.Get("Accept") == "" {
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprintf(w, `{"object":"bulk_data","jsonl_download_uri":"http://%s/cards.jsonl.gz"}`, r.Host)
	})
	mux.HandleFunc("GET /moved/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return Download{API: server.URL, Patience: time.Minute}
}

func TestDownload(t *testing.T) {
	file := gzipped(scryfallLines)
	d := scryfall(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, file) })
	var announced int64
	var arrived bytes.Buffer
	d.Progress = func(size int64) io.Writer {
		announced = size
		return &arrived
	}
	cards, _, err := d.Cards(t.Context())
	if err != nil || !reflect.DeepEqual(cards, sampleCards) {
		t.Errorf("got %d cards, %v", len(cards), err)
	}
	if announced != int64(len(file)) || arrived.Len() != len(file) {
		t.Errorf("progress was %d of %d, for %d bytes", arrived.Len(), announced, len(file))
	}
}

func TestDownloadFailures(t *testing.T) {
	for why, file := range map[string]http.HandlerFunc{
		"30 seconds": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) },
		"503":        func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"not JSON":   func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in</html>") },
		"cut short": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "1000000")
			fmt.Fprint(w, strings.Repeat(scryfallLines, 20))
		},
	} {
		_, _, err := scryfall(t, file).Cards(t.Context())
		wantError(t, err, why)
	}

	d := scryfall(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	_, _, err := Download{API: d.API + "/moved", Patience: d.Patience}.Cards(t.Context())
	wantError(t, err, "does not say where")

	d.Patience = 20 * time.Millisecond
	_, _, err = d.Cards(t.Context())
	wantError(t, err, "sent nothing")
}
