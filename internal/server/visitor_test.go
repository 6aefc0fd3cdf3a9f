package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/store"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

// fakeBrowser keeps a cookie, and calls a handler with no network between.
type fakeBrowser struct {
	handler http.Handler
	peer    string // "" for loopback
	headers map[string]string
	cookie  *http.Cookie
}

func (b *fakeBrowser) do(method, path, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	if r.Host, r.RemoteAddr = "127.0.0.1:7420", "127.0.0.1:50000"; b.peer != "" {
		r.RemoteAddr = b.peer
	}
	if path == "/" {
		r.Header.Set("Accept", "text/html")
	}
	for name, value := range b.headers {
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	if b.cookie != nil {
		r.AddCookie(b.cookie)
	}
	w := httptest.NewRecorder()
	b.handler.ServeHTTP(w, r)
	if set := w.Header().Get("Set-Cookie"); set != "" {
		b.cookie, _ = http.ParseSetCookie(set)
	}
	return w
}

func (b *fakeBrowser) load() *fakeBrowser {
	b.do("GET", "/", "")
	return b
}

func (b *fakeBrowser) isHost() bool {
	var me Me
	return json.Unmarshal(b.do("GET", "/api/me", "").Body.Bytes(), &me) == nil && me.Host
}

func (s *testServer) browser(headers ...string) *fakeBrowser {
	b := &fakeBrowser{handler: s.Handler(), headers: map[string]string{}}
	for i := 0; i < len(headers); i += 2 {
		b.headers[headers[i]] = headers[i+1]
	}
	return b
}

func sharedServer(t *testing.T, config Config) *testServer {
	config.Home, config.Pool, config.Shared = t.TempDir(), card.NewPool(), true
	return serveConfig(t, config)
}

func TestOnLoopbackTheFirstBrowserIsTheHost(t *testing.T) {
	config := Config{Home: t.TempDir(), Pool: card.NewPool()}
	s := serveConfig(t, config)
	s.send("GET", "/", nil) // curl does not use up the claim
	for _, header := range []string{"X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via"} {
		if b := s.browser(header, "192.0.2.1"); b.isHost() || b.load().isHost() {
			t.Errorf("a request with %s is the host's", header)
		}
	}
	first, second := s.browser().load(), s.browser().load()
	if !first.isHost() || second.isHost() || !s.browser().isHost() {
		t.Error("the first browser and a script, and only they, should be the host")
	}
	if c := *second.cookie; !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.Secure || c.MaxAge != cookieSeconds ||
		!strings.Contains(second.do("GET", "/", "").Header().Get("Set-Cookie"), c.Value) {
		t.Errorf("the cookie is %v, or is not renewed", c)
	}
	if newTestServer(t).cookieName == s.cookieName {
		t.Error("two servers have one name for their cookies")
	}

	_ = s.Close()
	s = serveConfig(t, config)
	if first.handler = s.Handler(); !first.isHost() || s.browser().load().isHost() {
		t.Error("a restart changed who is the host")
	}
	_ = s.Close()
	if err := os.WriteFile(filepath.Join(config.Home, hostFile), []byte(`{"version":1,"key":""}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := New(config); err == nil || !strings.Contains(err.Error(), "delete it") {
		t.Errorf("with a damaged key, got %v", err)
	}
	os.Remove(filepath.Join(config.Home, hostFile))
	if first.handler = serveConfig(t, config).Handler(); first.isHost() {
		t.Error("the old key outlived its file")
	}
}

func TestOnASharedServerOnlyTheKeyMakesAHost(t *testing.T) {
	s := sharedServer(t, Config{})
	guest := s.browser().load()
	if guest.isHost() || s.browser().isHost() || !s.browser("Authorization", "Bearer "+s.hostKey).isHost() {
		t.Fatal("the key, and only the key, should make a host")
	}
	for _, b := range []*fakeBrowser{s.browser(), s.browser("Authorization", "Bearer host"), s.browser("Authorization", "Basic "+s.hostKey)} {
		if w := b.do("POST", "/api/decks", "{}"); w.Code != http.StatusUnauthorized {
			t.Errorf("with %v, a deck was answered with %d", b.headers, w.Code)
		}
	}

	s.asHost().call("PUT", "/api/settings/sound", Setting{"host's"}, nil)
	guest.do("POST", "/api/decks", `{"name":"Brought along"}`)
	guest.do("PUT", "/api/settings/sound", `{"value":"guest's"}`)
	guest.do("PUT", "/api/settings/match", `{"value":"guest's"}`)
	var opened OpenedTable
	if err := json.Unmarshal(guest.do("POST", "/api/tables", bodySeeds["tables"]).Body.Bytes(), &opened); err != nil || opened.ID == "" {
		t.Fatalf("the guest opened no table: %v", err)
	}
	other := s.browser().load().cookie.Value
	if w := guest.do("POST", "/api/host", fmt.Sprintf(`{"key":%q}`, other)); w.Code != http.StatusForbidden || guest.cookie.Value == other {
		t.Errorf("a guest's secret in a link was answered with %d", w.Code)
	}
	guest.do("POST", "/api/host", fmt.Sprintf(`{"key":%q}`, strings.TrimPrefix(s.HostLink(""), "/#/host/")))
	if !guest.isHost() {
		t.Fatal("the link made no host")
	}
	for path, want := range map[string]string{"decks": "Brought along", "tables": opened.ID, "settings/sound": "host's", "settings/match": "guest's"} {
		if _, got := s.asHost().send("GET", "/api/"+path, nil); !strings.Contains(string(got), want) {
			t.Errorf("the host's %s lacks %q", path, want)
		}
	}
}

func TestBehindAProxy(t *testing.T) {
	s := sharedServer(t, Config{URL: &url.URL{Scheme: "https", Host: "den.test:8443"}, Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"den.test:8443", "https://den.test:8443", 200},
		{"den.test", "https://den.test:8443", 200},
		{"127.0.0.1:7420", "https://den.test:8443", 200},
		{"den.test:8443", "http://den.test:8443", 403},
		{"den.test:8443", "https://den.test", 403},
		{"other.test", "https://den.test:8443", 403},
	} {
		b := s.browser("Host", c.host, "Origin", c.origin, "X-Forwarded-For", "192.0.2.1")
		if w := b.do("GET", "/", ""); w.Code != c.want || w.Code == http.StatusOK && !b.cookie.Secure {
			t.Errorf("%+v: status %d and cookie %v", c, w.Code, b.cookie)
		}
	}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"127.0.0.1:1", "", "127.0.0.1/32"},
		{"127.0.0.1:1", "192.0.2.9, 192.0.2.1", "192.0.2.1/32"},
		{"10.0.0.2:1", "192.0.2.9, 192.0.2.1, 10.0.0.3", "192.0.2.1/32"},
		{"192.0.2.5:1", "192.0.2.1", "192.0.2.5/32"},
		{"[::1]:1", "2001:db8::5", "2001:db8::/64"},
		{"127.0.0.1:1", "192.0.2.1, junk", "127.0.0.1/32"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := networkOf(s.addressOf(r)).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestEachBrowserHasItsOwn(t *testing.T) {
	s := newTestServer(t)
	ann, ben := s.as("ann"), s.as("ben")
	var d DeckDetail
	ann.call("POST", "/api/decks", NewDeck{Name: "Secret tech", Copy: "red"}, &d)
	ann.call("PUT", "/api/settings/match", Setting{"Secret tech"}, nil)
	id := d.Summary.ID
	for _, other := range []*testServer{ben, s} {
		for request, in := range map[string]any{
			"GET /api/decks/ID": nil, "GET /api/decks/ID/arena": nil, "DELETE /api/decks/ID": nil, "PUT /api/decks/ID": DeckEdit{Name: "Mine"},
			"POST /api/decks/ID/cards": DeckLine{"main", "Forest", 1}, "POST /api/decks": NewDeck{Copy: id},
			"POST /api/tables": NewTable{Seats: []NewSeat{{Deck: "red"}, {Deck: id, Bot: "random"}}},
		} {
			method, path, _ := strings.Cut(strings.Replace(request, "ID", id, 1), " ")
			if status, why := other.refused(method, path, in); status != http.StatusNotFound {
				t.Errorf("%s: status %d: %s", request, status, why)
			}
		}
	}
	for _, path := range []string{"/api/decks", "/api/settings/match"} {
		for _, who := range []*testServer{ann, ben, s} {
			if _, body := who.send("GET", path, nil); strings.Contains(string(body), "Secret tech") != (who == ann) {
				t.Errorf("%s is wrong for %q", path, who.token)
			}
		}
	}
	if err := s.saveHabits("ann", table.DefaultHabits()); err != nil || s.habitsOf("ann") == nil || s.habitsOf("ben") != nil {
		t.Errorf("habits are not their browser's own: %v", err)
	}
}

func TestOnlyTheHostChangesCards(t *testing.T) {
	s := serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(), Scryfall: "none:"})
	ann := s.as("ann")
	var made WorkshopCard
	s.call("POST", "/api/workshop/cards", store.SavedCard{Card: card.MadeUp{Name: "Far Field", Type: "Land"}}, &made)
	renamed := store.SavedCard{ID: made.ID, Card: card.MadeUp{Name: "Near Field", Type: "Land"}}
	for _, request := range []string{"POST download", "DELETE download", "POST workshop/cards", fmt.Sprint("DELETE workshop/cards/", made.ID)} {
		method, path, _ := strings.Cut(request, " ")
		if status, why := ann.refused(method, "/api/"+path, renamed); status != http.StatusForbidden || !strings.Contains(why, "host link") {
			t.Errorf("%s: status %d: %s", request, status, why)
		}
	}
	var trial TrialDeck
	var d DeckDetail
	ann.call("POST", fmt.Sprintf("/api/workshop/cards/%d/trial", made.ID), nil, &trial)
	s.call("POST", "/api/workshop/cards", renamed, nil)
	if ann.call("GET", "/api/decks/"+trial.ID, nil, &d); d.Summary.Unknown > 0 || d.Cards["Near Field"].Name == "" {
		t.Errorf("after the renaming, the guest's deck is %+v", d.Lines)
	}
}
