package bot

import "github.com/verbatim-mtg/verbatim/internal/game"

// lapseEvery is how seldom the easy bot has a lapse.
const lapseEvery = 3

// easy is the heuristic with lapses, for a person who is learning. It plays its lands, but sometimes forgets a spell, or
// attacks or blocks as the random bot does.
type easy struct {
	careful  heuristic
	careless random
}

// NewEasy makes the bot of the table's easiest level.
func NewEasy() Bot { return &easy{} }

func (e *easy) Reset(seed uint64) {
	e.careful.Reset(seed)
	e.careless.Reset(seed)
}

func (e *easy) Clone() Bot {
	return &easy{*e.careful.Clone().(*heuristic), *e.careless.Clone().(*random)}
}

func (e *easy) Answer(g *game.Game, q *game.Question) game.Answer {
	lapse := e.careless.below(lapseEvery) == 0
	if lapse && (q.Kind == game.Attackers || q.Kind == game.Blockers) {
		return e.careless.Answer(g, q)
	}
	a := e.careful.Answer(g, q)
	if lapse && q.Kind == game.Priority && q.Actions[a.Picks[0]].Kind != game.PlayLand {
		a.Picks = q.Default
	}
	return a
}
