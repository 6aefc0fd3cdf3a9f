package sim

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Report is the sum of some games. Each game is a win, a draw, unfinished or a fault.
type Report struct {
	Games      int
	Wins       [game.MaxPlayers]int // by seat
	Draws      int
	Unfinished Groups // by reason
	Faults     Groups // by message

	// These leave out the faults.
	Turns             int
	Attempts, Rewinds int

	Rewound                 Groups // by card, with Options.Blame
	Clones, ResolvingClones int    // with Options.Check

	Fingerprint uint64
	Elapsed     time.Duration
}

func (r *Report) count(number int, g *game.Game) {
	r.Games++
	switch result := g.Result(); result.Outcome {
	case game.Won:
		r.Wins[result.Winner]++
	case game.Drawn:
		r.Draws++
	default:
		r.Unfinished.note(Group{What: result.Reason, Count: 1, Game: number})
	}
	attempts, rewinds := g.Attempts()
	r.Turns, r.Attempts, r.Rewinds = r.Turns+g.Turn(), r.Attempts+attempts, r.Rewinds+rewinds
	r.Fingerprint += scramble(scramble(uint64(number)) ^ g.Fingerprint())
}

func (r *Report) fault(g Group) {
	r.Games++
	g.Count = 1
	r.Faults.note(g)
	r.Fingerprint += scramble(uint64(g.Game))
}

func (r *Report) add(other *Report) {
	for seat, wins := range other.Wins {
		r.Wins[seat] += wins
	}
	r.Games += other.Games
	r.Draws += other.Draws
	r.Turns += other.Turns
	r.Attempts += other.Attempts
	r.Rewinds += other.Rewinds
	r.Clones += other.Clones
	r.ResolvingClones += other.ResolvingClones
	r.Fingerprint += other.Fingerprint
	r.Unfinished.add(other.Unfinished)
	r.Faults.add(other.Faults)
	r.Rewound.add(other.Rewound)
}

// Group is the occurrences of one thing.
type Group struct {
	What  string `json:"what"`
	Count int    `json:"count"`
	Game  int    `json:"game"` // the first in which it occurred
	Stack string `json:"-"`    // of a panic or an endless loop
}

// Groups counts things by their description.
type Groups map[string]Group

// maxGroups keeps memory constant when messages are all different.
const maxGroups = 10_000

func (gs *Groups) note(g Group) {
	if *gs == nil {
		*gs = Groups{}
	}
	if _, known := (*gs)[g.What]; !known && len(*gs) >= maxGroups {
		g.What = "(others)"
	}
	old, known := (*gs)[g.What]
	if g.Count += old.Count; known && old.Game < g.Game {
		g.Game, g.Stack = old.Game, old.Stack
	}
	(*gs)[g.What] = g
}

func (gs *Groups) add(other Groups) {
	for _, g := range other {
		gs.note(g)
	}
}

// Total counts the occurrences in all groups.
func (gs Groups) Total() int {
	total := 0
	for _, g := range gs {
		total += g.Count
	}
	return total
}

// Commonest lists at most n groups, the largest first.
func (gs Groups) Commonest(n int) []Group {
	sorted := slices.AppendSeq([]Group{}, maps.Values(gs))
	slices.SortFunc(sorted, func(a, b Group) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.What, b.What)) })
	return sorted[:min(n, len(sorted))]
}

// Interval is the 95% Wilson score interval of a rate, from at least one trial.
func Interval(successes, trials int) (low, high float64) {
	const z = 1.959964
	k, n := float64(successes), float64(trials)
	centre := (k + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	return max(centre-margin, 0), min(centre+margin, 1)
}
