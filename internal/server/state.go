package server

import (
	"sync"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// Config is what a Server is made from.
type Config struct {
	Home     string     // the data folder
	Pool     *card.Pool // the printed cards
	Scryfall string     // the address of Scryfall's API, or "" if no cards are to be downloaded
	Host     string     // a host name to answer to, beside localhost and its own addresses
}

// Server is the state behind the routes. It is safe for concurrent use.
type Server struct {
	config  Config
	store   *store.Store
	cards   atomic.Pointer[catalog.Catalog]
	rulings atomic.Value // a func() card.Rulings that reads them once

	replacing sync.Mutex // held while cards is replaced

	// The zero values of these are ready for use.
	editingCards sync.Mutex // held while a made-up card is checked and saved
	surveyor     surveyor
	download     downloader
	tables       lobby
	searcher     searcher
	editingDecks sync.Mutex // held from reading a deck until its change is saved
}

// New opens the database in the data folder, and makes a server that must be closed.
func New(config Config) (*Server, error) {
	saved, err := store.Open(config.Home)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, store: saved}
	if err := s.loadCards(config.Pool); err != nil {
		_ = saved.Close()
		return nil, err
	}
	s.forgetRulings()
	return s, nil
}

// Close stops what the server is doing and closes its database.
func (s *Server) Close() error {
	s.download.cancel()
	s.tables.close()
	return s.store.Close()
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
