package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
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

	Rewound, Looped         Groups // by card, with Options.Blame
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
	r.Looped.add(other.Looped)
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

// Summary is a Report as the commands print it.
type Summary struct {
	Games       int     `json:"games"`
	Wins        []int   `json:"wins,omitempty"`
	Draws       int     `json:"draws"`
	Unfinished  int     `json:"unfinished"`
	Faults      int     `json:"faults"`
	Turns       int     `json:"turns"`
	Seconds     float64 `json:"seconds"`
	Fingerprint string  `json:"fingerprint"`

	Clones          int `json:"clones,omitempty"`
	ResolvingClones int `json:"resolving_clones,omitempty"`
}

// Summary has the wins of this many seats.
func (r *Report) Summary(seats int) Summary {
	return Summary{
		Games: r.Games, Wins: slices.Clone(r.Wins[:seats]), Draws: r.Draws, Unfinished: r.Unfinished.Total(), Faults: r.Faults.Total(),
		Turns: r.Turns, Seconds: r.Elapsed.Seconds(), Fingerprint: fmt.Sprintf(fingerprintForm, r.Fingerprint),
		Clones: r.Clones, ResolvingClones: r.ResolvingClones,
	}
}

const fingerprintForm = "%016x"

// Include takes in other games between the same seats. A summary of no games may have no fingerprint.
func (s *Summary) Include(other *Summary) {
	for seat := range min(len(s.Wins), len(other.Wins)) {
		s.Wins[seat] += other.Wins[seat]
	}
	s.Games += other.Games
	s.Draws += other.Draws
	s.Unfinished += other.Unfinished
	s.Faults += other.Faults
	s.Turns += other.Turns
	s.Seconds += other.Seconds
	s.Clones += other.Clones
	s.ResolvingClones += other.ResolvingClones
	own, _ := strconv.ParseUint(s.Fingerprint, 16, 64)
	others, _ := strconv.ParseUint(other.Fingerprint, 16, 64)
	s.Fingerprint = fmt.Sprintf(fingerprintForm, own+others)
}
