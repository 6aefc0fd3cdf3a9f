package server

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
)

// hostFile holds the host's secret, in the data folder. Only its owner may read it.
const hostFile = "host.json"

type storedHost struct {
	Version int    `json:"version"`
	Key     string `json:"key"`
}

// keyShape is what passes unchanged through a link and a cookie.
var keyShape = regexp.MustCompile(fmt.Sprintf(`^[\w-]{%d,200}$`, leastSecret))

// loadHostKey reads the host's secret, or makes one.
func loadHostKey(home string) (string, error) {
	path := filepath.Join(home, hostFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 { // a full disk leaves it empty
		data, _ = json.Marshal(storedHost{1, rand.Text()})
		err = os.WriteFile(path, append(data, '\n'), 0o600)
	}
	if err != nil {
		return "", fmt.Errorf("cannot keep the host's key: %w", err)
	}
	var stored storedHost
	if json.Unmarshal(data, &stored) != nil || stored.Version != 1 || !keyShape.MatchString(stored.Key) {
		return "", fmt.Errorf("%s is damaged, or from a newer Verbatim; delete it to get a new host link, which loses no decks or games", path)
	}
	return stored.Key, nil
}

// HostLink is the address that makes a browser the host. The key is in the fragment, which no proxy is sent.
func (s *Server) HostLink(address string) string { return address + "/#/host/" + s.hostKey }

func (s *Server) isHostKey(secret string) bool {
	return subtle.ConstantTimeCompare([]byte(secret), []byte(s.hostKey)) == 1
}

// claim reports whether no browser has been the host until now.
func (s *Server) claim() bool {
	first, err := s.store.Claim()
	if err != nil {
		s.config.Log.Error("cannot record that a browser became the host", "error", err)
	}
	return first
}

// Me is what a browser is to the server.
type Me struct {
	Host   bool `json:"host"`
	Shared bool `json:"shared"` // others can reach the server
}

// HostKey is the secret of the host link.
type HostKey struct {
	Key string `json:"key"`
}

func init() {
	handle("GET /api/me", func(s *Server, r *http.Request, _ none) (Me, error) { return Me{isHost(r), s.config.Shared}, nil })
	handleWriting("POST /api/host", (*Server).becomeHost)
}

// becomeHost takes no secret but the host's, so a link cannot put its maker's secret into another's browser.
func (s *Server) becomeHost(w http.ResponseWriter, r *http.Request, in HostKey) (Me, error) {
	if !s.isHostKey(in.Key) {
		return Me{}, refusal.New(http.StatusForbidden, "that is not this server's host link; use the one that Verbatim printed when it last started")
	}
	if !isHost(r) {
		if err := s.transfer(visitor(r), theHost); err != nil {
			return Me{}, err
		}
	}
	s.claim()
	s.setCookie(w, r, s.hostKey)
	s.config.Log.Info("a browser opened the host link", "address", s.addressOf(r))
	return Me{true, s.config.Shared}, nil
}

// transfer gives what one browser has to another. If it fails, it can be done again.
func (s *Server) transfer(from, to lobby.Browser) error {
	s.editingDecks.Lock()
	err := s.store.Transfer(string(from), string(to))
	s.editingDecks.Unlock()
	s.lab.transfer(from, to)
	return errors.Join(err, s.lobby.Transfer(from, to), s.games.TransferReplays(string(from), string(to)))
}
