package table

import (
	"encoding/json"
	"errors"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Spectator is the seat number of someone who only watches. They are told what has been shown to everyone, and may ask only
// "Why?". Their frames' Table.Seat is -1.
const Spectator = -2

var errSpectating = errors.New(`a spectator can only ask "Why?"`)

func (w *Watcher) spectates() bool { return w.seat == game.Onlooker }

// heard is a log with the entry added, as the seat may read it.
func heard(log []Line, e game.LogEntry, s game.Seat) []Line {
	if text := e.For(s); text != "" {
		return append(log, Line{Turn: e.Turn, Seat: int(e.Seat), Text: text, Rule: e.Rule, Minor: e.Minor})
	}
	return log
}

// JSON is the message as it is sent. One that goes to many spectators is encoded once, so the bytes must not be changed.
func (m Message) JSON() ([]byte, error) { return json.Marshal(m) }
