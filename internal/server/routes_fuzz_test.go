package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// bodySeeds get past the decoder of the routes whose patterns hold these words.
var bodySeeds = map[string]string{
	"decks": `{"name":"Burn","copy":"red","format":"modern","text":"4 Shock\nSideboard\n1 Forest","section":"main","count":2,` +
		`"lines":[{"section":"main","name":"Shock","count":3}]}`,
	"lab":      `{"kind":"gauntlet","decks":["red"],"field":[{"deck":"green","weight":2}],"bots":["random"],"games":1,"seed":1}`,
	"settings": `{"value":"on"}`,
	"workshop": `{"id":0,"card":{"name":"Zest","cost":"1G","type":"Creature - Elf","pt":"1/1","text":"Flying\nWhen ~ enters, draw a card."}}`,
	"sandbox":  `{"scenario":"name: A\nplayers:\n- {name: Ada, battlefield: [Mountain], hand: [Shock]}\n- name: Ben\nscript:\n- {cast: Shock, targets: [Ben]}\n","seat":0}`,
	"rooms":    `{"player":"Ann","seats":2,"listed":true,"format":"casual","kind":"bot","seat":1,"deck":"red","bot":"random","text":"Hello"}`,
	"tables":   `{"seats":[{"deck":"red"},{"deck":"green","bot":"random"}],"best_of":3}`,
}

// FuzzRoutes sends every route a path value, a query and a body, as the host and as a guest. The path
// values "tables", "rooms" and "lab" stand for the one that the same caller last opened.
func FuzzRoutes(f *testing.F) {
	faults := new(faultLog)
	s, err := New(Config{Home: f.TempDir(), Pool: card.NewPool(), Log: NewLog(faults, slog.LevelError, false)})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = s.Close() })
	var patterns []string
	for _, r := range routes {
		body := `{}`
		for word, seed := range bodySeeds {
			if strings.Contains(r.pattern, word) {
				body = seed
			}
		}
		f.Add(uint8(len(patterns)), false, "1", "q=t:creature+mv<3&name=Shock&offset=1&seat=0", []byte(body))
		f.Add(uint8(len(patterns)), true, strings.Split(r.pattern, "/")[2], "", []byte(body))
		patterns = append(patterns, r.pattern)
	}
	handler, wildcard, opened := s.Handler(), regexp.MustCompile(`\{.*?\}`), map[string]string{}
	f.Fuzz(func(t *testing.T, which uint8, guest bool, value, query string, body []byte) {
		b := &fakeBrowser{handler: handler}
		if guest {
			b.headers = map[string]string{"Authorization": "Bearer " + strings.Repeat("g", leastSecret)}
		}
		if key := fmt.Sprint(value, guest); value == "tables" || value == "rooms" || value == "lab" {
			if b.do("GET", "/api/"+strings.Replace(value, "tables", "rooms", 1)+"/"+cmp.Or(opened[key], "none"), "").Code != http.StatusOK {
				var table OpenedTable
				_ = json.Unmarshal(b.do("POST", "/api/"+value, bodySeeds[value]).Body.Bytes(), &table)
				opened[key] = table.ID
			}
			value = opened[key]
		}
		if strings.Trim(value, "./") == "" {
			t.Skip("it names another route")
		}
		method, path, _ := strings.Cut(patterns[int(which)%len(patterns)], " ")
		values, _ := url.ParseQuery(query)
		w := b.do(method, wildcard.ReplaceAllLiteralString(path, url.PathEscape(value))+"?"+values.Encode(), string(body))
		var failure struct{ Error string }
		switch {
		case w.Code == http.StatusInternalServerError || faults.String() != "":
			t.Fatalf("%s %s: status %d: %s\n%s", method, path, w.Code, w.Body, faults)
		case w.Code == http.StatusUpgradeRequired: // a socket, which has a fuzz test of its own
		case w.Code != http.StatusOK && (json.Unmarshal(w.Body.Bytes(), &failure) != nil || failure.Error == ""):
			t.Fatalf("%s %s: status %d with no reason: %s", method, path, w.Code, w.Body)
		case w.Header().Get("Content-Type") == "application/json" && !json.Valid(w.Body.Bytes()):
			t.Fatalf("%s %s: the reply is not JSON: %s", method, path, w.Body)
		}
	})
}

// faultLog is written by tables in the background too.
type faultLog struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *faultLog) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *faultLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
