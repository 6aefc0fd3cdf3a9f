package server

import (
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
)

// Server is the state behind the routes. It is safe for concurrent use.
type Server struct {
	cards atomic.Pointer[catalog.Catalog]
}

// Cards is the loaded cards. A download, or a change to the made-up cards, replaces it.
func (s *Server) Cards() *catalog.Catalog { return s.cards.Load() }
