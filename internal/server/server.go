// Package server serves the browser client, and the JSON and WebSocket routes behind it.
//
// Each subject has a file, which adds its routes with handle (route.go). The client's types are generated from those routes'
// own. A request is logged (log.go), guarded against other pages (guard.go), told whose it is (visitor.go) and counted
// (limits.go) before it reaches its route.
package server

import (
	"cmp"
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// Config is what a Server is made from.
type Config struct {
	Home     string     // the data folder
	Pool     *card.Pool // the printed cards
	Scryfall string     // the address of Scryfall's API, or "" if no cards are to be downloaded
	Host     string     // a host name to answer to, beside localhost and its own addresses
	Shared   bool       // others can reach the server

	URL     *url.URL       // where a reverse proxy offers the server, or nil. It makes the server Shared
	Proxies []netip.Prefix // whose X-Forwarded-For is believed, beside loopback's

	Log    *slog.Logger // nil for none
	limits *limits      // nil for the usual
}

// Server is the state behind the routes. It is safe for concurrent use.
type Server struct {
	config  Config
	store   *store.Store
	games   *store.Games
	lobby   *lobby.Lobby
	studio  *studio
	lab     *laboratory
	cards   atomic.Pointer[catalog.Catalog]
	rulings atomic.Value // a func() card.Rulings that reads them once

	hostKey        string
	cookieName     string // a browser sends a machine's cookies to all of its ports, so each server has its own
	limits         *limits
	used           *meters
	refusalsLogged *rate.Limiter

	replacing sync.Mutex // held while cards is replaced

	// The zero values of these are ready for use.
	editingCards    sync.Mutex // held while a made-up card is checked and saved
	surveyor        surveyor
	download        downloader
	searcher        searcher
	editingDecks    sync.Mutex // held from reading a deck until its change is saved
	editingSettings sync.Mutex // held from counting settings until one is saved
}

// New opens the databases in the data folder, and makes a server that must be closed.
func New(config Config) (*Server, error) {
	saved, err := store.Open(config.Home)
	if err != nil {
		return nil, err
	}
	games, err := store.OpenGames(config.Home)
	if err != nil {
		return nil, errors.Join(err, saved.Close())
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Shared = config.Shared || config.URL != nil
	s := &Server{config: config, store: saved, games: games, limits: cmp.Or(config.limits, &usualLimits), refusalsLogged: rate.NewLimiter(1, 20)}
	s.used = newMeters(s.limits)
	s.lab = &laboratory{limits: &s.limits.lab, courtesy: newCourtesy(), log: config.Log}
	id, idErr := saved.ServerID()
	s.cookieName = "verbatim-" + id
	s.hostKey, err = loadHostKey(config.Home)
	if err = errors.Join(err, idErr, s.loadCards(config.Pool)); err == nil {
		s.lobby, err = s.openLobby()
	}
	if err != nil {
		return nil, errors.Join(err, games.Close(), saved.Close())
	}
	s.forgetRulings()
	s.studio = openStudio(games, s.Cards, config.Log)
	return s, nil
}

// Close stops what the server is doing and closes its databases.
func (s *Server) Close() error {
	s.download.cancel()
	s.lab.close()
	s.lobby.Close()
	s.awaitSockets()
	s.studio.close()
	return errors.Join(s.games.Close(), s.store.Close())
}

// Cards is the loaded cards. A download, or a change to the made-up cards, replaces it.
func (s *Server) Cards() *catalog.Catalog { return s.cards.Load() }

// reloadCards makes Cards agree with the made-up cards in the store.
func (s *Server) reloadCards() error { return s.loadCards(nil) }

// loadCards sets Cards to the made-up cards beside these printed cards, or with nil beside the present ones.
func (s *Server) loadCards(printed *card.Pool) error {
	s.replacing.Lock()
	defer s.replacing.Unlock()
	cards := catalog.New
	if printed == nil {
		printed, cards = s.Cards().Pool(), s.Cards().WithPool
	}
	pool, _, err := s.store.Extend(printed)
	if err != nil {
		return err
	}
	s.cards.Store(cards(pool))
	return nil
}
