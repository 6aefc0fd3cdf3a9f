package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// testServer is a Server that listens on loopback, with a data folder of its own.
type testServer struct {
	*Server
	t   *testing.T
	URL string

	token string // "" for none, which is the host unless the server is shared
}

// as is the same server, seen by a guest. The same name is the same guest.
func (s *testServer) as(name string) *testServer {
	return &testServer{s.Server, s.t, s.URL, name + strings.Repeat("-", leastSecret)}
}

// asHost is the same server, seen by the holder of the host's key.
func (s *testServer) asHost() *testServer { return &testServer{s.Server, s.t, s.URL, s.hostKey} }

// header says who is asking.
func (s *testServer) header() http.Header {
	if s.token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + s.token}}
}

// newTestServer serves these cards beside the starter cards until the test ends.
func newTestServer(t *testing.T, cards ...*card.Card) *testServer {
	t.Helper()
	return serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(cards)})
}

func serveConfig(t *testing.T, config Config) *testServer {
	t.Helper()
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	listener := httptest.NewServer(s.Handler())
	t.Cleanup(func() {
		_ = s.Close()
		listener.Close()
	})
	return &testServer{s, t, listener.URL, ""}
}

// call makes a request that must succeed. The body is in, and the reply is decoded into out; either may be nil.
func (s *testServer) call(method, path string, in, out any) {
	s.t.Helper()
	status, body := s.send(method, path, in)
	if status != http.StatusOK {
		s.t.Fatalf("%s %s: status %d: %s", method, path, status, body)
	}
	if out != nil {
		if err := json.Unmarshal(body, out); err != nil {
			s.t.Fatalf("%s %s: %v: %s", method, path, err, body)
		}
	}
}

// refused makes a request that must fail, and gives the status and the reason.
func (s *testServer) refused(method, path string, in any) (int, string) {
	s.t.Helper()
	status, body := s.send(method, path, in)
	var failure struct{ Error string }
	if json.Unmarshal(body, &failure) != nil || status == http.StatusOK {
		s.t.Fatalf("%s %s: got status %d and %s, want a refusal", method, path, status, body)
	}
	return status, failure.Error
}

func (s *testServer) send(method, path string, in any) (int, []byte) {
	s.t.Helper()
	var body bytes.Buffer
	if in != nil {
		if err := json.NewEncoder(&body).Encode(in); err != nil {
			s.t.Fatal(err)
		}
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, &body)
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header = s.header()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return response.StatusCode, data
}
