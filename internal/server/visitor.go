package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

// theHost is the browser of whoever runs the server.
const theHost lobby.Browser = "host"

// leastSecret is the fewest characters in a secret: 128 bits of base 32.
const leastSecret = 26

const secretCookie = "verbatim"

type visitorKey struct{}

// visitor is who made a request.
func visitor(r *http.Request) lobby.Browser { return r.Context().Value(visitorKey{}).(lobby.Browser) }

// identified tells browsers apart by a secret, which a page sends as a cookie and a program as a bearer token.
func (s *Server) identified(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		if cookie, err := r.Cookie(secretCookie); secret == "" && err == nil {
			secret = cookie.Value
		}
		who := theHost
		if len(secret) >= leastSecret {
			hash := sha256.Sum256([]byte(secret))
			who = lobby.Browser(hex.EncodeToString(hash[:16]))
		} else if r.URL.Path == "/" && s.config.Shared {
			http.SetCookie(w, &http.Cookie{
				Name: secretCookie, Value: rand.Text(), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Expires: time.Now().AddDate(1, 0, 0),
			})
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), visitorKey{}, who)))
	})
}
