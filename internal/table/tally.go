package table

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// tally is the part of a match that nearly every request changes. It is small, so that every journal entry can hold it.
type tally struct {
	// Serials number each seat's questions and requests. They are by seat, so that none counts another's questions.
	Serials []int `json:"serials"`
	// Fresh is, by seat, the first serial since its last request, the last take-back and the start of the game.
	Fresh []int `json:"fresh"`

	Left []time.Duration `json:"left,omitempty"` // by seat, if there is a clock

	Offer    *offer `json:"offer,omitempty"`
	Offers   int    `json:"offers,omitempty"`   // the serial of the latest
	Declined []int  `json:"declined,omitempty"` // the decisions, by their moves, that may not be asked back again

	Paused bool `json:"paused,omitempty"` // between two slices of play
}

// newTally begins the serials at first, which tells one match from the next at the same table.
func newTally(seats, first int, clock time.Duration) tally {
	y := tally{Serials: slices.Repeat([]int{first}, seats), Fresh: make([]int, seats), Offers: first}
	if clock > 0 {
		y.Left = slices.Repeat([]time.Duration{clock}, seats)
	}
	return y
}

// outdate makes stale every request that the seat has sent so far.
func (y *tally) outdate(s game.Seat) {
	y.Serials[s]++
	y.Fresh[s] = y.Serials[s]
}

var (
	errStale    = errors.New("that question is no longer open")
	errOutdated = errors.New("the game has moved on since that was sent, so nothing was done")
)

// checkSerial says why a request is a duplicate or comes too late, or returns nil.
func (y *tally) checkSerial(s game.Seat, r Request) error {
	switch r.Kind {
	case "answer", "pass_turn", "repeat", "allow":
		if r.Serial != y.Serials[s] {
			return errStale
		}
	case "accept", "decline", "withdraw":
		if y.Offer == nil || r.Serial != y.Offers {
			return errors.New("that take-back is no longer being asked for")
		}
	case "cancel":
		if r.Serial != 0 && r.Serial != y.Serials[s] {
			return errStale
		}
	default: // it answers no question, so it may cross one
		if r.Serial != 0 && (r.Serial < y.Fresh[s] || r.Serial > y.Serials[s]) {
			return errOutdated
		}
	}
	return nil
}

// wake is called when the table has been restored from what is stored. Its clock stands until it is next used.
func (t *Table) wake(stored []byte) {
	t.tally, t.since = tally{}, time.Time{}
	_ = json.Unmarshal(stored, &t.tally) // it has been read once already
}
