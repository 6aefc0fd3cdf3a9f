package server

import (
	"encoding/json"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
)

// remember adds a game to the history.
func (s *Server) remember(game lobby.Finished) error {
	record, err := json.Marshal(game.Record)
	if err != nil {
		return err
	}
	return s.games.SaveRecord(fmt.Sprintf("%s-%d-%d", game.Room, game.Match, game.Game), record)
}
