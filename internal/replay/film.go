package replay

import (
	"context"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

// Source is a game that can be played again.
type Source struct {
	// Start makes the game, and calls prepare before anything happens in it.
	Start func(prepare func(*game.Game)) (*game.Game, error)
	Moves []Move
	// Fingerprint is the game's after the last move, or 0 if it is not known.
	Fingerprint uint64
}

// Move is one answer.
type Move struct {
	game.Answer
	Chosen bool   // by a person, so what they were looking at deserves a step
	Note   string // a line for every log, before the move is made

	// Fits says whether this is the position and the question in which the move was made. nil takes that on trust.
	Fits func(*game.Game, *game.Question) bool
}

// SourceOf is the game in which every question, whoever is asked, gets the next of these answers.
func SourceOf(config *game.Config, answers []game.Answer) Source {
	s := Source{Start: func(prepare func(*game.Game)) (*game.Game, error) {
		g, err := game.New(config)
		if err == nil {
			prepare(g)
		}
		return g, err
	}}
	for _, a := range answers {
		s.Moves = append(s.Moves, Move{Answer: a})
	}
	return s
}

// Why a replay stops early.
const (
	cutParted     = "This version of Verbatim cannot reproduce the game past this point."
	cutFault      = "Verbatim met a fault here, and the game could not go on."
	cutUnfinished = "The game was not played any further."
	cutLong       = "The rest of the game is more than a replay can hold."
	cutUnstarted  = "This version of Verbatim cannot start the game again, so there is nothing to show: %v."
)

// Film plays a game again. A position is kept only once it has passed its check, so if the game comes out differently,
// panics or cannot start, the replay ends there and its Cut says so. What known has is kept, and the rest of the Billing
// comes from the game. The replay has no Cards until Illustrate. It fails only if the context ends.
func Film(ctx context.Context, from Source, known Billing) (*Replay, error) {
	f := &filming{ctx: ctx, Source: from, Replay: Blank(known, known.Cut)}
	if cut := f.run(); cut != "" && (known.Cut == "" || !f.asFarAsItWent(cut)) {
		f.Cut = cut
	}
	for _, c := range f.cameras {
		if len(c.Steps) > 0 {
			c.Log = c.Log[:c.Steps[len(c.Steps)-1].Log]
			f.Tracks = append(f.Tracks, c.Track)
		}
	}
	return f.Replay, ctx.Err()
}

// filming is the game.Agent of a game that is being filmed.
type filming struct {
	ctx context.Context
	Source
	*Replay

	cameras  []*camera
	used     size
	made     int // of the moves
	moment   int
	news     bool // the log has a line since the last step, other than a detail
	resolved int
	stopped  string
}

// asFarAsItWent says whether the filming stopped where the game itself did.
func (f *filming) asFarAsItWent(cut string) bool { return f.made == len(f.Moves) && cut != cutLong }

// run gives the reason why the game was not filmed to its end, if it was not.
func (f *filming) run() (cut string) {
	defer func() {
		if recover() != nil {
			cut = cutFault
		}
	}()
	g, err := f.Start(f.prepare)
	if err != nil {
		f.made = -1
		return fmt.Sprintf(cutUnstarted, err)
	}
	if g.Run(f); f.stopped != "" {
		return f.stopped
	}
	if f.made < len(f.Moves) || !f.arrived(g) {
		return cutParted
	}
	if f.Outcome == nil && f.Cut == "" {
		f.Outcome = &Outcome{Winner: int(g.Result().Winner), Reason: prompt.Ending(g)}
	}
	return f.shoot(g)
}

func (f *filming) prepare(g *game.Game) {
	for seat := Spectator; seat < g.Seats(); seat++ {
		f.cameras = append(f.cameras, newCamera(seat, &f.used))
	}
	for s := len(f.Players); s < g.Seats(); s++ {
		f.Players = append(f.Players, Contestant{Name: g.Describe(game.Seat(s).ID())})
	}
	g.Log = func(e game.LogEntry) {
		f.news = f.news || !e.Minor
		for _, c := range f.cameras {
			c.note(e)
		}
	}
}

// arrived says whether the position after the last move is known to be the game's. If the moves have checks and the end
// has none, it is not.
func (f *filming) arrived(g *game.Game) bool {
	if f.Fingerprint == 0 {
		return !slices.ContainsFunc(f.Moves, func(m Move) bool { return m.Fits != nil })
	}
	return f.Fingerprint == g.Fingerprint()
}

// Answer implements game.Agent.
func (f *filming) Answer(g *game.Game, q *game.Question) game.Answer {
	if f.stopped == "" {
		f.stopped = f.visit(g, q)
	}
	if f.stopped != "" {
		return game.Answer{Stop: true}
	}
	f.made++
	return f.Moves[f.made-1].Answer
}

// visit films the game at a question, and gives the reason to stop there, if there is one.
func (f *filming) visit(g *game.Game, q *game.Question) string {
	switch {
	case f.ctx.Err() != nil:
		return cutUnfinished
	case q.Rejected != nil:
		f.made--
		return cutParted
	case f.made == len(f.Moves) && !f.arrived(g):
		return cutParted
	case f.made == len(f.Moves):
		f.shoot(g)
		return cutUnfinished
	}
	m := f.Moves[f.made]
	if m.Fits != nil && !m.Fits(g, q) {
		return cutParted
	}
	if m.Note != "" {
		g.Log(game.LogEntry{Turn: g.Turn(), Seat: game.NoSeat, Text: m.Note})
	}
	halfCast := q.Kind != game.Priority && g.CanCancel()
	if f.made == 0 || f.made == len(f.Moves)-1 || !halfCast && (f.news || m.Chosen || f.resolved != g.Resolved()) {
		return f.shoot(g)
	}
	if !f.used.fits() {
		return cutLong
	}
	return ""
}

// shoot adds a step to each track in which something has changed.
func (f *filming) shoot(g *game.Game) (cut string) {
	if !f.used.fits() || f.moment == MaxSteps {
		return cutLong
	}
	changed := false
	for _, c := range f.cameras {
		changed = c.shoot(g, f.moment) || changed
	}
	if changed {
		f.moment++
	}
	if f.news, f.resolved = false, g.Resolved(); f.used.crowded {
		return cutLong
	}
	return ""
}
