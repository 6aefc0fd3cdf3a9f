package table

import (
	"encoding/json"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// tally is the part of a match that nearly every request changes. It is small, so that every journal entry can hold it.
type tally struct {
	Serial int `json:"serial"` // of the open question
}

// wake is called when the table has been restored from what is stored.
func (t *Table) wake(stored []byte) {
	_ = json.Unmarshal(stored, &t.tally) // it has been read once already
}

// address completes a frame with where the seat, or a spectator, stands among the other people.
func (t *Table) address(f *Frame, _ game.Seat) {
	if f.Question != nil {
		f.Question.Serial = t.Serial
	}
}
