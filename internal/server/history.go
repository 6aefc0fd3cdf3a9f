package server

import (
	"encoding/json"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// remember adds a game to the history.
func (s *Server) remember(game lobby.Finished) error {
	record, err := json.Marshal(game.Record)
	if err != nil {
		return err
	}
	return s.games.SaveRecord(store.Record{ID: replayID(game.Room, game.Match, game.Game), Room: game.Room, Billing: []byte("{}"), Data: record})
}
