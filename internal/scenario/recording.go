package scenario

import (
	"context"
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Recording is a scenario that has been played, cut into steps after any of which a game can be had. It is immutable.
type Recording struct {
	Name      string
	Players   []string
	Commander bool

	// Steps are the moves, resolutions and combat damage, in words. The last goes on to the checks, or to where the
	// scenario failed.
	Steps []string
	// Verdict is "pass", or what went wrong.
	Verdict string
	// Handover is how many steps reach the end of the script, or of the step that until names.
	Handover int
	// Complete says that every move was made, whatever became of the checks.
	Complete bool

	table *table
	tape  *tape
}

// Record plays one of the scenarios in a file's text, counted from 0. A scenario that fails is recorded as far as it got.
func Record(cards *catalog.Catalog, source string, document int) (*Recording, error) {
	all := ReadTyped(source)
	if document < 0 || document >= len(all) {
		return nil, fmt.Errorf("there is no scenario number %d; the text has %d", document+1, len(all))
	}
	r, v := record(cards, all[document])
	if r == nil {
		return nil, errors.New(v.detail)
	}
	return r, nil
}

// record gives no recording unless the verdict is Pass or Fail.
func record(cards *catalog.Catalog, s *Scenario) (*Recording, verdict) {
	t, v := NewRunner(cards).lay(s)
	if t == nil {
		return nil, v
	}
	t.recorded = true
	p, v := t.search(context.Background())
	if v.status == Error {
		return nil, v
	}
	r := &Recording{
		Name: s.Name, Commander: s.commander, Verdict: v.detail, Handover: p.tape.handover, Complete: p.due() == nil,
		table: t, tape: p.tape,
	}
	if v.status == Pass {
		r.Verdict = string(Pass)
	}
	p.tape.finish(p)
	for _, c := range p.tape.cuts[1:] {
		r.Steps = append(r.Steps, c.text)
	}
	if s.until != nil {
		r.Handover = len(r.Steps)
	}
	for _, pl := range s.players {
		r.Players = append(r.Players, pl.name)
	}
	return r, v
}

// Position makes a new game and plays so many steps of it. Prepare, if not nil, is given the game before it is run. The
// game may be over, or stopped at any question.
func (r *Recording) Position(steps int, prepare func(*game.Game)) (*game.Game, error) {
	if steps < 0 || steps > len(r.Steps) {
		return nil, fmt.Errorf("the scenario has %d steps, not %d", len(r.Steps), steps)
	}
	g, err := r.table.arrange(map[int]string{})
	if err != nil {
		return nil, err
	}
	if prepare != nil {
		prepare(g)
	}
	pb := &playback{acts: r.tape.acts[:r.tape.cuts[steps].acts]}
	own := g.StepEnded
	defer func() { g.StepEnded = own }()
	if steps == len(r.Steps) {
		g.StepEnded = func(turn int, step mtg.Steps) bool { return len(pb.acts) == 0 && r.tape.ended == moment{turn, step} }
	}
	for g.Run(pb); len(pb.acts) > 0; g.Run(pb) {
		change := pb.acts[0].change
		if change == nil {
			return nil, errors.New("the game did not go as it was recorded")
		}
		if err := change(g); err != nil {
			return nil, err
		}
		pb.acts = pb.acts[1:]
	}
	return g, nil
}

// playback gives recorded answers, and stops the game for anything else.
type playback struct{ acts []act }

// Answer answers for every seat.
func (pb *playback) Answer(*game.Game, *game.Question) game.Answer {
	if len(pb.acts) == 0 || pb.acts[0].change != nil {
		return stop
	}
	answer := pb.acts[0].answer
	pb.acts = pb.acts[1:]
	return answer
}
