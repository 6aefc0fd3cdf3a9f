package bot

import "github.com/verbatim-mtg/verbatim/internal/game"

// goldfish does nothing that it is not made to do.
type goldfish struct{}

func (goldfish) Reset(uint64) {}

func (goldfish) Clone() Bot { return goldfish{} }

var passes = []int{pass}

func (goldfish) Answer(g *game.Game, q *game.Question) game.Answer {
	switch q.Kind {
	case game.Priority:
		return game.Answer{Picks: passes}
	case game.Name:
		return game.Answer{Name: g.LegalName()}
	default:
		return game.Answer{Picks: q.Default}
	}
}
