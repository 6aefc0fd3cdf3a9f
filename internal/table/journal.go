package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// journalVersion is of the entries below, and of the types in them.
const journalVersion = 1

// Keeper stores a match. It is called with the table locked.
type Keeper interface {
	// Append adds an entry to the match's journal, and returns once the entry would survive a crash.
	Append(entry []byte) error
	// Ended is told of a game that is over or cannot go on. After Resume, or an undo, it may be told of the same game again.
	Ended(Ending)
}

// Ending is a game that has stopped.
type Ending struct {
	Game      int      // its number in the match, from 1
	Decks     []string // their names, by seat
	Record    *Report
	Result    *Result // nil if the game was cut short
	Why       string  // why it was cut short
	MatchOver bool
}

// entry is what one request changed. Bots' moves are stored like people's, so a game outlives a change to the bots.
type entry struct {
	Version int          `json:"version,omitempty"` // in the first entry
	Cards   []*card.Card `json:"cards,omitempty"`   // likewise

	Match json.RawMessage `json:"match,omitempty"`
	Deal  *deal           `json:"deal,omitempty"` // of a new game
	From  int             `json:"from"`           // Moves replaces the game's moves from this one on
	Moves []move          `json:"moves,omitempty"`

	Tally json.RawMessage `json:"tally"`
	At    uint64          `json:"at,string"` // the game's fingerprint after them
	Means uint32          `json:"means"`     // and the meaning of its open question
}

// checkpoint is all that the journal holds.
type checkpoint struct {
	match []byte
	deal  *deal
	moves []move
	tally []byte
	at    uint64
	means uint32

	play  *play // the one that made moves, if it is still in memory
	ended bool  // the keeper has been told of the game's end
}

// store appends what has changed to the journal.
func (t *Table) store() error {
	if t.keeper == nil {
		return nil
	}
	p, old := t.play, t.kept
	now := checkpoint{deal: p.deal, moves: p.moves, at: p.game.Fingerprint(), play: p, ended: old.ended && p == old.play}
	var err error
	if now.tally, err = json.Marshal(&t.tally); err != nil {
		return err
	}
	now.means = meaning(p.game, p.open)
	e := entry{Tally: now.tally, At: now.at, Means: now.means}
	if now.match, err = json.Marshal(&t.match); err != nil {
		return err
	}
	if !bytes.Equal(now.match, old.match) {
		e.Match = now.match
	}
	if old.deal == nil {
		e.Version = journalVersion
		for _, name := range slices.Sorted(maps.Keys(t.printed)) {
			e.Cards = append(e.Cards, t.printed[name])
		}
	}
	switch {
	case p.deal != old.deal:
		e.Deal = p.deal
	case p == old.play:
		e.From = len(old.moves)
	default:
		for e.From < min(len(old.moves), len(p.moves)) && old.moves[e.From].same(p.moves[e.From]) {
			e.From++
		}
	}
	e.Moves = p.moves[e.From:]
	if e.Match != nil || e.Deal != nil || len(e.Moves) > 0 || e.From != len(old.moves) || !bytes.Equal(now.tally, old.tally) {
		data, err := json.Marshal(e)
		if err == nil {
			err = t.keeper.Append(data)
		}
		if err != nil {
			return fmt.Errorf("that could not be stored, so nothing has changed: %w", err)
		}
	}
	if t.kept = now; p.over() && !now.ended {
		t.noteEnd()
	}
	return nil
}

func (m move) same(other move) bool {
	return m.Seat == other.Seat && slices.Equal(m.Picks, other.Picks) && m.Name == other.Name && m.Cancel == other.Cancel &&
		m.Concede == other.Concede && m.Chosen == other.Chosen && m.Check == other.Check && m.Means == other.Means
}

// noteEnd tells the keeper that the game in hand is over, or has met a fault.
func (t *Table) noteEnd() {
	if t.kept.ended = true; t.keeper == nil {
		return
	}
	e := Ending{Game: t.Number, Decks: t.decks(), Record: t.report(), MatchOver: true}
	if t.fault != nil {
		e.Why, t.faultNoted = "Verbatim met a fault here, and the game could not go on.", true
	} else {
		e.Result, e.MatchOver = t.result(), t.decided()
	}
	t.keeper.Ended(e)
}

func (m *match) decks() (names []string) {
	for _, c := range m.Chairs {
		names = append(names, c.Deck)
	}
	return names
}

// revert takes the table back to what is stored, before anyone has been told of anything else.
func (t *Table) revert() {
	t.withhold()
	err := t.guard(func() error {
		if err := t.restore(t.kept); err != nil {
			return err
		}
		t.show()
		return nil
	})
	if err != nil {
		t.closed = err
	}
}

// CutShort gives the keeper the game in hand as it stands, unless that has ended. The caller is about to give up the match.
func (t *Table) CutShort(why string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.kept; t.keeper != nil && !c.ended {
		t.keeper.Ended(Ending{Game: t.Number, Decks: t.decks(), Record: t.record(c.deal, c.moves, c.at), Why: why, MatchOver: true})
	}
}
