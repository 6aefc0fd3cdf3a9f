package lobby

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

// keeper is the table.Keeper of one match. It is called with the table locked, so it cannot take the room's lock.
type keeper struct {
	room    *Room
	game    Finished // but for its Ending
	entries int

	ended    atomic.Bool            // the match has ended at some time
	stopped  atomic.Pointer[string] // why it was cut short
	recorded atomic.Bool            // the ending that is about to be told of again is in the history

	mu   sync.Mutex
	owed *Finished // a game that the history has yet to take
}

func (r *Room) newKeeper(s *state, entries int) *keeper {
	return &keeper{room: r, game: Finished{Room: s.ID, Match: s.Match, Holders: slices.Clone(s.Players)}, entries: entries}
}

// Append lets a match go on only once the history has its last game, since a journal resumes at no earlier one.
func (k *keeper) Append(entry []byte) error {
	if err := k.flush(); err != nil {
		return err
	}
	l := k.room.lobby
	if err := l.Games.Append(k.game.Room, k.game.Match, k.entries, entry); err != nil {
		l.Log.Error("a move could not be stored", "table", k.game.Room, "error", err)
		return err
	}
	k.entries++
	k.room.touch()
	k.nudge()
	return nil
}

func (k *keeper) Ended(e table.Ending) {
	if !k.recorded.Load() {
		game := k.game
		game.Ending = e
		k.mu.Lock()
		k.owed = &game
		k.mu.Unlock()
		_ = k.flush() // it is tried again before the journal changes
	}
	if e.Result == nil {
		k.stopped.Store(new(e.Why))
	}
	if e.MatchOver {
		k.ended.Store(true)
	}
	k.nudge()
}

// nudge has the room look at a match that may have ended, or have been taken up again, once the table is unlocked.
func (k *keeper) nudge() {
	if k.ended.Load() {
		go func() {
			k.room.mu.Lock()
			defer k.room.mu.Unlock()
			_ = k.room.settle() // which logs its failure, and is tried again
		}()
	}
}

// flush gives the history the game that it is owed.
func (k *keeper) flush() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.owed == nil {
		return nil
	}
	l := k.room.lobby
	if err := l.Finished(*k.owed); err != nil {
		l.Log.Error("a finished game could not be added to the history", "table", k.game.Room, "error", err)
		return fmt.Errorf("the last game has yet to be added to the history: %w", err)
	}
	k.owed = nil
	return nil
}
