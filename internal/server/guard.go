package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

// contentPolicy lets the page load only its own files and Scryfall's pictures, and lets no other page frame it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
	"img-src 'self' data: https://*.scryfall.io; font-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guarded keeps the other pages in the player's browser out. A cookie does not, since it is sent from other ports of
// the same machine, and a local request needs none.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		if public := s.config.URL; public != nil && strings.EqualFold(r.Header.Get("Origin"), public.String()) && s.answersTo(r) {
			r = r.Clone(r.Context())
			r.Host = public.Host // a proxy may have put its own there, or dropped the port
		}
		switch {
		case !s.answersTo(r):
			fail(w, refusal.New(http.StatusForbidden, "Verbatim does not answer to this host name; use the address that it printed, or give the name to --addr or --url"))
		case s.foreign(r):
			fail(w, refusal.New(http.StatusForbidden, "Verbatim takes requests only from its own page"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo reports whether a request names this server. Anyone can point a name of their own at this machine, and
// their page would then count as the same origin. The port is free to differ, as it does through a tunnel.
func (s *Server) answersTo(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if s.config.URL != nil && strings.EqualFold(name, s.config.URL.Hostname()) {
		return true
	}
	ip, err := netip.ParseAddr(name)
	if err != nil {
		return strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, s.config.Host)
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && local.AddrPort().Addr().Unmap() == ip
}

// foreign reports whether a page of another origin made a request, other than by a link to the client. Reading counts
// too, since a WebSocket opens with a GET. A request with neither header is not a browser's.
func (s *Server) foreign(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		from, err := url.Parse(origin)
		if err != nil || !strings.EqualFold(from.Host, r.Host) {
			return true
		}
		if public := s.config.URL; public != nil && strings.EqualFold(from.Host, public.Host) && from.Scheme != public.Scheme {
			return true
		}
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "same-origin", "none":
		return false
	}
	return r.Method != http.MethodGet || r.URL.Path != "/" || r.Header.Get("Sec-Fetch-Dest") != "document"
}
