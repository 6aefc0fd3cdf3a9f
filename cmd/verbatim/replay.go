package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/table"
)

type replayCommand struct {
	File string `arg:"" help:"A file saved by Report a problem."`
	Log  bool   `help:"Print all that happened, hidden cards included if the report has them."`
}

func (c *replayCommand) Run(a *app) error {
	f, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer f.Close()
	report, err := table.ReadReport(f)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if report.Seen != nil {
		c.recount(a, report.Seen)
		return fmt.Errorf("%s: %w; a player can save a whole report once the match is over", c.File, table.ErrPartial)
	}
	var log func(game.LogEntry)
	if c.Log {
		log = func(e game.LogEntry) { a.printf("turn %d %s: %s (CR %s)\n", e.Turn, e.Step, e.Text, e.Rule) }
	}
	replayed, err := report.Replay(log)
	if err != nil {
		return fmt.Errorf("%s, saved by build %s: %w", c.File, report.Build, err)
	}
	g := replayed.Game
	a.printf("Reproduced exactly: %d moves, to turn %d.\n", len(report.Moves), g.Turn())
	switch result := g.Result(); {
	case replayed.Fault != "":
		a.printf("The fault happened again: %s", replayed.Fault)
	case report.Fault != "":
		a.printf("The fault did not happen again; it was mended, or lay outside the rules: %s\n%s", report.Fault, report.Stack)
	case result.Outcome == game.Won:
		a.printf("%s won.\n", g.Describe(result.Winner.ID()))
	case result.Outcome != game.Playing:
		a.printf("There was no winner: %s.\n", result.Reason)
	default:
		a.printf("The game was not over.\n")
	}
	if blanks := report.Deal.Blanks; len(blanks) > 0 {
		a.printf("Played as blanks: %s.\n", strings.Join(blanks, "; "))
	}
	return nil
}

// recount prints what can be told from a report that was saved while its match was on.
func (c *replayCommand) recount(a *app, seen *table.Frame) {
	who := "a spectator"
	if v := seen.Table; v.Seat >= 0 && v.Seat < len(v.Players) {
		who = v.Players[v.Seat].Name
	}
	a.printf("Saved by %s in turn %d of game %d.\n", who, seen.Table.Turn, seen.Match.Game)
	if seen.Question != nil {
		a.printf("They were asked: %s\n", seen.Question.Prompt)
	}
	if !c.Log {
		a.printf("With --log, their log of %d lines is printed.\n", len(seen.Log))
		return
	}
	for _, line := range seen.Log {
		a.printf("turn %d: %s (CR %s)\n", line.Turn, line.Text, line.Rule)
	}
}
