package server

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func TestGuard(t *testing.T) {
	handler := serveConfig(t, Config{Home: t.TempDir(), Pool: card.NewPool(), Host: "den.test"}).Handler()
	const here, api, setting = "127.0.0.1:7420", "GET /api/card", "PUT /api/settings/sound"
	for _, c := range []struct {
		request, host, headers string
		allowed                bool
	}{
		{api, here, "", true},
		{api, "LocalHost:9000", "", true},
		{api, "[::1]:7420", "", true},
		{api, "den.test:7420", "", true},
		{api, "192.0.2.7:7420", "", true},
		{api, "192.0.2.8:7420", "", false},
		{api, "", "", false},
		{api, "localhost.other.test", "", false},
		{api, "127.0.0.1.other.test", "", false},
		{"GET /", "other.test:7420", "", false},
		{setting, "other.test:7420", "Origin=http://other.test:7420 Sec-Fetch-Site=same-origin", false},

		{setting, here, "Origin=http://127.0.0.1:7420 Sec-Fetch-Site=same-origin", true},
		{setting, here, "Origin=http://other.test", false},
		{setting, here, "Origin=http://127.0.0.1:8000", false},
		{setting, here, "Origin=null", false},
		{api, here, "Origin=http://other.test", false},
		{api, here, "Sec-Fetch-Site=same-site Sec-Fetch-Dest=image", false},
		{api, here, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", false},
		{"GET /", here, "Sec-Fetch-Site=none Sec-Fetch-Dest=document", true},
		{"GET /", here, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", true},
		{"GET /", here, "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=iframe", false},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		arrived := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 7420})
		request := httptest.NewRequestWithContext(arrived, method, path, strings.NewReader("{}"))
		request.Host, request.RemoteAddr = c.host, "127.0.0.1:50000"
		for header := range strings.FieldsSeq(c.headers) {
			name, value, _ := strings.Cut(header, "=")
			request.Header.Set(name, value)
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		want := http.StatusForbidden
		if c.allowed {
			want = http.StatusOK
		}
		if response.Code != want {
			t.Errorf("%s to %q with %q: status %d, want %d", c.request, c.host, c.headers, response.Code, want)
		}
		if !strings.Contains(response.Header().Get("Content-Security-Policy"), "script-src 'self';") {
			t.Errorf("%s: the reply does not restrict scripts", c.request)
		}
	}
}

func TestGuardCoversWebSockets(t *testing.T) {
	s := newTestServer(t)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"", s.URL, http.StatusSwitchingProtocols},
		{"", "http://other.test", http.StatusForbidden},
		{"other.test", "http://other.test", http.StatusForbidden},
	} {
		options := &websocket.DialOptions{Host: c.host, HTTPHeader: http.Header{"Origin": {c.origin}}}
		socket, response, err := websocket.Dial(t.Context(), s.URL+"/api/tables/any/socket", options) //nolint:bodyclose // Dial does
		if err == nil {
			_ = socket.CloseNow()
		}
		if response == nil || response.StatusCode != c.want {
			t.Errorf("host %q, origin %q: got %v, want status %d", c.host, c.origin, err, c.want)
		}
	}
}
