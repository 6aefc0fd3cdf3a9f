package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// theHost is the browser of whoever runs the server.
const theHost lobby.Browser = store.Host

// leastSecret is the fewest characters in a secret: 128 bits of base 32.
const leastSecret = 26

// cookieSeconds is 400 days, the longest that browsers keep a cookie. Each load of the page renews it.
const cookieSeconds = 400 * 24 * 60 * 60

// caller is what is known of whoever made a request.
type caller struct {
	browser lobby.Browser
	network netip.Prefix
	local   bool // it came straight from this machine, to a server that nobody else can reach
}

type callerKey struct{}

func callerOf(r *http.Request) caller { return r.Context().Value(callerKey{}).(caller) }

// visitor is who made a request.
func visitor(r *http.Request) lobby.Browser { return callerOf(r).browser }

// isHost reports whether a request is from whoever runs the server.
func isHost(r *http.Request) bool { return visitor(r) == theHost }

// identified tells browsers apart by a secret, which a page sends as a cookie and a program as a bearer token.
func (s *Server) identified(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := caller{network: networkOf(s.addressOf(r)), local: s.isLocal(r)}
		secret, err := s.secretOf(w, r, c.local)
		if err != nil {
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, err)
			return
		}
		if c.browser = theHost; !s.isHostKey(secret) {
			hash := sha256.Sum256([]byte(secret))
			c.browser = lobby.Browser(hex.EncodeToString(hash[:16]))
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, c)))
	})
}

// secretOf gives the secret that a request came with or is taken to have, and hands it to a browser that loads the page.
func (s *Server) secretOf(w http.ResponseWriter, r *http.Request, local bool) (string, error) {
	// Another scheme is a proxy's own password.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		if len(token) < leastSecret {
			return "", refusal.New(http.StatusUnauthorized, "a bearer token needs at least %d characters; make one at random, and keep it", leastSecret)
		}
		return token, nil
	}
	page := r.Method == http.MethodGet && r.URL.Path == "/" && strings.Contains(r.Header.Get("Accept"), "text/html")
	var secret string
	switch cookie, err := r.Cookie(s.cookieName); {
	case err == nil && len(cookie.Value) >= leastSecret:
		secret = cookie.Value
	case local && (!page || s.claim()):
		secret = s.hostKey
	case r.Method == http.MethodGet || r.Method == http.MethodHead:
		secret = rand.Text()
	default: // what it stored could never be found again
		return "", refusal.New(http.StatusUnauthorized, "the server cannot tell who this is; allow its cookie and load the page again, or send a bearer token")
	}
	if page {
		s.setCookie(w, r, secret)
	}
	return secret, nil
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, secret string) {
	public := s.config.URL
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName, Value: secret, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" ||
			public != nil && public.Scheme == "https" && (forwarded(r) || strings.EqualFold(r.Host, public.Host)),
	})
	w.Header().Set("Cache-Control", "no-store")
}

// forwarded reports whether a proxy says that it passed a request on.
func forwarded(r *http.Request) bool {
	for name := range r.Header {
		if name == "Forwarded" || name == "Via" || name == "X-Real-Ip" || strings.HasPrefix(name, "X-Forwarded-") {
			return true
		}
	}
	return false
}

func (s *Server) isLocal(r *http.Request) bool {
	return !s.config.Shared && peerOf(r.RemoteAddr).IsLoopback() && !forwarded(r)
}

func peerOf(remote string) netip.Addr {
	peer, _ := netip.ParseAddrPort(remote) // those without an address count as one
	return peer.Addr().Unmap().WithZone("")
}

func (s *Server) isProxy(a netip.Addr) bool {
	return a.IsLoopback() || slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(a) })
}

// addressOf is where a request came from. Each proxy appends its own peer to X-Forwarded-For, so the list is believed
// from its end for as long as it names proxies.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	address := peerOf(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !s.isProxy(address) {
			break
		}
		address = earlier.Unmap()
	}
	return address
}

// networkOf is what limits take for one address: an IPv6 subscriber has a whole /64.
func networkOf(a netip.Addr) netip.Prefix {
	network, _ := a.Prefix(min(a.BitLen(), 64)) // the length is in range
	return network
}
