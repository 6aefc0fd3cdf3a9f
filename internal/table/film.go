package table

import (
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/replay"
)

// Billing is what a replay says of the game, but for its date.
func (e Ending) Billing() replay.Billing {
	b := replay.Billing{Game: e.Game, Cut: e.Why}
	for s, seat := range e.Record.Deal.Seats {
		b.Players = append(b.Players, replay.Contestant{Name: seat.Name, Deck: e.Decks[s], Bot: seat.Bot != ""})
	}
	if e.Result != nil {
		b.Outcome = &replay.Outcome{Winner: e.Result.Winner, Reason: e.Result.Reason}
	}
	return b
}

// Source is the report's game, to be filmed. Unlike Replay, it compiles only the cards that differ from the loaded ones, and
// teaches the program no subtypes.
func (r *Report) Source(cards *catalog.Catalog) replay.Source {
	s := replay.Source{Fingerprint: r.Fingerprint}
	s.Start = func(prepare func(*game.Game)) (*game.Game, error) { return r.newGame(cards, prepare) }
	for _, m := range r.Moves {
		again := replay.Move{Answer: m.answer(), Chosen: m.Chosen, Fits: func(g *game.Game, q *game.Question) bool {
			return m.differs(g, q) == nil
		}}
		if m.Late {
			again.Note = r.Deal.Seats[m.Seat].Name + " runs out of time"
		}
		s.Moves = append(s.Moves, again)
	}
	return s
}
