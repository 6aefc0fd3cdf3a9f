package server

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

func limited(change func(*limits)) *limits {
	l := usualLimits
	change(&l)
	return &l
}

func (s *testServer) wantRefusal(status int, words, method, path string, in any) {
	s.t.Helper()
	if got, why := s.refused(method, path, in); got != status || !strings.Contains(why, words) {
		s.t.Errorf("%s %s: got %d %q, want %d with %q", method, path, got, why, status, words)
	}
}

func TestStoredLimits(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) {
		l.decks, l.settings = store.Count{Own: 2, Guests: 3}, store.Count{Own: 2, Guests: 3}
	})})
	ann, ben := s.as("ann"), s.as("ben")
	for i, who := range []*testServer{ann, ann, ben, s.asHost(), s.asHost(), s.asHost()} {
		who.call("POST", "/api/decks", NewDeck{}, nil)
		who.call("PUT", fmt.Sprintf("/api/settings/%c", 'a'+i), Setting{"on"}, nil)
	}
	ann.wantRefusal(409, "limit of 2 decks", "POST", "/api/decks/import", DeckImport{Text: "1 Forest"})
	ben.wantRefusal(507, "limit of 3 guests' decks", "POST", "/api/decks", NewDeck{})
	ann.wantRefusal(409, "limit of 2 settings", "PUT", "/api/settings/z", Setting{"on"})
	ben.wantRefusal(507, "limit of 3 guests' settings", "PUT", "/api/settings/z", Setting{"on"})
	ann.call("PUT", "/api/settings/a", Setting{"off"}, nil)
	ann.call("DELETE", "/api/decks/2", nil, nil)
	ben.call("POST", "/api/decks", NewDeck{}, nil)

	ann.wantRefusal(413, "32 KiB", "PUT", "/api/settings/a", Setting{strings.Repeat("x", maxSetting+1)})
	ann.wantRefusal(413, "2048 KiB", "PUT", "/api/settings/a", Setting{strings.Repeat("x", maxBody)})
	ann.wantRefusal(413, "1000 lines", "PUT", "/api/decks/1", DeckEdit{Lines: make([]DeckLine, maxEditLines+1)})
	var long DeckEdit
	for i := range 70 {
		long.Lines = append(long.Lines, DeckLine{"main", fmt.Sprint(strings.Repeat("x", 1000), i), 1})
	}
	ann.wantRefusal(413, "64 KiB", "PUT", "/api/decks/1", long)
}

func TestRequestRate(t *testing.T) {
	small := limited(func(l *limits) { l.browserRequests, l.addressRequests = pace{0, 3}, pace{0, 5} })
	s := sharedServer(t, Config{limits: small})
	served := func(b *fakeBrowser) (n int) {
		for range 10 {
			if w := b.do("GET", "/api/me", ""); w.Code == http.StatusOK {
				n++
			} else if w.Code != http.StatusTooManyRequests || w.Header().Get("Retry-After") == "" {
				t.Errorf("refused with %d and %v", w.Code, w.Header())
			}
		}
		return n
	}
	from := func(who *testServer, address string) *fakeBrowser {
		return who.browser("Authorization", "Bearer "+who.token, "X-Forwarded-For", address)
	}
	alone := serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(), limits: small})
	for _, c := range []struct {
		who  string
		b    *fakeBrowser
		want int
	}{
		{"a guest", from(s.as("ann"), "192.0.2.1"), 3},
		{"a fresh secret", from(s.as("ben"), "192.0.2.1"), 2},
		{"a forged address", from(s.as("cy"), "192.0.2.7, 192.0.2.1"), 0},
		{"another address", from(s.as("di"), "192.0.2.2"), 3},
		{"the host", from(s.asHost(), "192.0.2.1"), 10},
		{"a program on an unshared server", alone.browser("Authorization", "Bearer "+alone.as("ann").token), 10},
	} {
		if got := served(c.b); got != c.want {
			t.Errorf("%s was served %d times, want %d", c.who, got, c.want)
		}
	}
}

func TestCostlyRoutesTakeTurns(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) { l.work, l.workers, l.queueing = pace{0, 1}, 1, 50*time.Millisecond })})
	ann := s.as("ann")
	s.used.workers <- struct{}{}
	ann.wantRefusal(503, "busy", "GET", "/api/search?q=bolt", nil)
	ann.call("GET", "/api/me", nil, nil)
	s.asHost().call("GET", "/api/search?q=bolt", nil, nil)
	<-s.used.workers
	ann.call("GET", "/api/search?q=bolt", nil, nil)
	for _, request := range []string{"GET search", "GET coverage/cards", "POST sandbox", "POST sandbox/reading", "POST workshop/read", "POST decks/import"} {
		method, path, _ := strings.Cut(request, " ")
		s.as("ben").wantRefusal(429, "share of the server's time", method, "/api/"+path, none{})
	}
}

func TestAGuestsScenarioIsCutShort(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) { l.scenario = 50 * time.Millisecond })})
	const endless = `
name: Endless
cards:
  - {name: Echo, type: Enchantment, text: "Whenever you gain life, put a +1/+1 counter on each creature and you gain 1 life."}
  - {name: Balm, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  - {name: Ada, battlefield: [Echo, 1000 Grizzly Bears], hand: [Balm]}
  - {name: Ben, battlefield: [1000 Grizzly Bears]}
script: [{cast: Balm}, {resolve: all}]
`
	for _, path := range []string{"/api/sandbox/reading", "/api/sandbox"} {
		s.as("ann").wantRefusal(422, "limit of 50ms", "POST", path, SandboxRequest{Scenario: endless})
		s.as("ann").wantRefusal(413, "64 KiB", "POST", path, SandboxRequest{Scenario: strings.Repeat("#", maxGuestScenario+1)})
	}
}

func TestSocketsAreCounted(t *testing.T) {
	s := sharedServer(t, Config{limits: limited(func(l *limits) { l.sockets, l.addressSockets, l.browserSockets = 3, 2, 1 })})
	var release func()
	for _, c := range []struct {
		caller caller
		want   string
	}{
		{caller{browser: "ann"}, ""},
		{caller{browser: "ann"}, "this browser has"},
		{caller{browser: "ben"}, ""},
		{caller{browser: "cy"}, "this address has"},
		{caller{browser: theHost}, ""},
		{caller{browser: theHost}, "this server has"},
	} {
		done, err := s.admitSocket(new(http.Request).WithContext(context.WithValue(t.Context(), callerKey{}, c.caller)))
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Fatalf("%+v: got %v", c, err)
		} else if err == nil {
			release = done
			t.Cleanup(done)
		}
	}
	release()
	release()
	if n := s.used.sockets.total(); n != 2 {
		t.Errorf("%d sockets are counted", n)
	}
}

// listening runs Serve. Stop ends it as a signal does, and gives the channel of its result.
func listening(t *testing.T, l *limits) (s *testServer, stop func() <-chan error) {
	s = serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(), limits: l})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s.URL = "http://" + listener.Addr().String()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- s.Serve(ctx, listener) }()
	return s, func() <-chan error { cancel(); return ended }
}

// slowRequest has been taken up by its route, which is waiting for the body.
type slowRequest struct {
	net.Conn
	replies *bufio.Reader
}

const slowBody = `{"value":"on"}`

func (s *testServer) beginSlowly() slowRequest {
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	fmt.Fprintf(conn, "PUT /api/settings/sound HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(slowBody))
	r := slowRequest{conn, bufio.NewReader(conn)}
	if status := r.status(); status != http.StatusContinue {
		s.t.Fatalf("the request began with %d", status)
	}
	return r
}

func (r slowRequest) status() int {
	response, err := http.ReadResponse(r.replies, nil)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestASlowBodyIsRefused(t *testing.T) {
	s, _ := listening(t, limited(func(l *limits) { l.reading = 200 * time.Millisecond }))
	c := s.join(s.startTable())
	c.settled()
	if status := s.beginSlowly().status(); status != http.StatusRequestTimeout {
		t.Errorf("got status %d", status)
	}
	if c.send("not a request"); c.settled().Error == "" {
		t.Error("a socket that is older than the limit does not answer")
	}
}

func TestConnectionsAreCounted(t *testing.T) {
	s, _ := listening(t, limited(func(l *limits) { l.connections = 1 }))
	first := s.beginSlowly()
	s.wantRefusal(503, "limit of 1 connections", "GET", "/api/health", nil)
	_ = first.Close()
	for s.used.connections.total() > 0 {
		time.Sleep(time.Millisecond)
	}
	s.call("GET", "/api/health", nil, nil)
}

func TestShutdownFinishesRequestsAndSendsSocketsAway(t *testing.T) {
	s, stop := listening(t, nil)
	c := s.join(s.startTable())
	c.settled()
	request := s.beginSlowly()
	ended := stop()
	select {
	case err := <-ended:
		t.Fatalf("the server did not wait for a request: %v", err)
	case <-time.After(50 * time.Millisecond):
	}
	if _, _ = io.WriteString(request, slowBody); request.status() != http.StatusOK {
		t.Error("the request in hand was not finished")
	}
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
	closed := make(chan error)
	go func() { closed <- s.Close() }()
	if status := c.closedWith(); status != websocket.StatusGoingAway {
		t.Errorf("the socket was closed with %v", status)
	}
	if err := <-closed; err != nil {
		t.Error(err)
	}
}

func TestAPanicIsAnsweredAndTheLogKeepsSecrets(t *testing.T) {
	defer func(known []route) { routes = known }(routes)
	routes = append(routes, route{"GET /api/broken/{id}", func(*Server, http.ResponseWriter, *http.Request) { panic("Hidden Card") }})
	var log bytes.Buffer
	s := sharedServer(t, Config{Log: NewLog(&log, slog.LevelDebug, true)})
	const id = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	b := s.browser().load()
	secret := b.cookie.Value
	if w := b.do("GET", "/api/broken/"+id+"?name=Hidden", ""); w.Code != http.StatusInternalServerError || !strings.Contains(w.Body.String(), "fault of its own") {
		t.Errorf("the panic was answered with %d: %s", w.Code, w.Body)
	}
	b.do("GET", "/api//tables/"+id+"/report", "")
	b.do("POST", "/api/host", fmt.Sprintf(`{"key":%q}`, s.hostKey))
	s.config.Log.Warn("a table", "table", id)
	for text, want := range map[string]bool{
		`"route":"GET /api/broken/{id}","status":500`: true, "limits_test.go": true, `"table":"ABCDEF"`: true,
		id: false, secret: false, s.hostKey: false, "Hidden": false,
	} {
		if strings.Contains(log.String(), text) != want {
			t.Errorf("%q in the log: want %v\n%s", text, want, &log)
		}
	}
}
