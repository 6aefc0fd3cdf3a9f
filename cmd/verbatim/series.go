package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// seriesFlags choose a series of games, and how to play it.
type seriesFlags struct {
	Games   int            `help:"Play this many games; against a field, this many against each of its decks." default:"1000" placeholder:"N"`
	Seed    uint64         `help:"Choose the series of games." placeholder:"S"`
	Workers int            `help:"Play this many games at a time; by default one for each processor." placeholder:"N"`
	Check   bool           `help:"Check every invariant after every action, and that a clone plays on identically."`
	Log     bool           `help:"Write each game's events, and the stack of each fault, to standard error."`
	Timeout *time.Duration `help:"Count a game that runs this long as a fault; 0 for no limit. By default 1m, or 20m with a search bot." placeholder:"D"`
	JSON    bool           `help:"Print JSON." xor:"output"`
}

// firstFlag is for a series in which any game can come first.
type firstFlag struct {
	First int `help:"Begin with this game of the series, counted from 0." placeholder:"I"`
}

const (
	maxWorkers = 1024

	// shownGroups is how many kinds of fault, and the like, are listed.
	shownGroups = 20
)

func (f *seriesFlags) validate(first int) error {
	switch {
	case f.Games < 1 || f.Games > lab.MaxGames:
		return fmt.Errorf("--games must be from 1 to %d", lab.MaxGames)
	case first < 0 || first >= lab.MaxGames:
		return fmt.Errorf("--first must be from 0 to %d", lab.MaxGames-1)
	case f.Workers < 0 || f.Workers > maxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d", maxWorkers)
	case f.Timeout != nil && *f.Timeout < 0:
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

// options say how to play this many games, with a default timeout. An interrupt stops them, and a second one the program.
// Call done when they are over.
func (f *seriesFlags) options(a *app, games int, timeout time.Duration) (opts sim.Options, done func()) {
	interrupted, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(interrupted, release)
	opts = sim.Options{
		Games: games, Seed: f.Seed, Check: f.Check, Timeout: *cmp.Or(f.Timeout, &timeout),
		Workers: cmp.Or(f.Workers, runtime.GOMAXPROCS(0)), Stop: interrupted.Done(),
	}
	if f.Log {
		opts.Workers, opts.Log = 1, a.logEntry
		return opts, release
	}
	bar := a.progress("Playing", int64(max(games, 1)))
	opts.Progress = func(played int) { _ = bar.Set(played) }
	return opts, func() { _ = bar.Finish(); release() }
}

func (a *app) logEntry(number int, e game.LogEntry) {
	if e.Rule != "" {
		e.Text += " (CR " + e.Rule + ")"
	}
	fmt.Fprintf(a.stderr, "game %d, turn %d, %s: %s\n", number, e.Turn, e.Step, e.Text)
}

// warnOfTrouble lists each kind of fault and unfinished game, with a command that plays one again. The command begins
// with these words, and ends with one, a format for the game's number.
func (f *seriesFlags) warnOfTrouble(a *app, r *sim.Report, one string, command ...string) {
	for _, file := range a.cardFiles {
		command = append(command, "--cards", file)
	}
	if f.Check {
		command = append(command, "--check")
	}
	for i, word := range command {
		command[i] = shellWord(word)
	}
	list := func(kind string, groups sim.Groups) {
		for _, g := range groups.Commonest(shownGroups) {
			a.warnf("%s in %d of the games: %s\n  verbatim %s --seed %d %s --log",
				kind, g.Count, g.What, strings.Join(command, " "), f.Seed, fmt.Sprintf(one, g.Game))
			if f.Log {
				fmt.Fprint(a.stderr, indent(g.Stack, "    "))
			}
		}
	}
	list("a fault", r.Faults)
	list("no result", r.Unfinished)
}

// fromFirst plays one game of a series that has a firstFlag.
const fromFirst = "--first %d --games 1"

var plainWord = regexp.MustCompile(`^[\w./,:=+-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func (a *app) printSummary(r *sim.Summary) {
	a.printf("%d games: %d drawn, %d unfinished, %d with a fault\n", r.Games, r.Draws, r.Unfinished, r.Faults)
	a.printf("%.1f turns a game, %.0f turns a second, %.2f seconds, fingerprint %s\n",
		float64(r.Turns)/float64(max(r.Games-r.Faults, 1)), float64(r.Turns)/max(r.Seconds, 1e-9), r.Seconds, r.Fingerprint)
	if r.Clones > 0 {
		a.printf("%d clones played on identically, %d of them from mid-resolution\n", r.Clones, r.ResolvingClones)
	}
}

// stoppedAfter ends a command that was interrupted.
func stoppedAfter(games, planned int) error {
	if games < planned {
		return fmt.Errorf("stopped after %d of %d games; the results are of those", games, planned)
	}
	return nil
}

// statusOf ends a command whose games had a fault.
func statusOf(r *sim.Summary) error {
	if r.Faults > 0 {
		return errFailed
	}
	return nil
}
