package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// seriesFlags choose a series of games, for sim and soak.
type seriesFlags struct {
	Games   int            `help:"Play this many games." default:"1000" placeholder:"N"`
	Seed    uint64         `help:"Choose the series of games." placeholder:"S"`
	First   int            `help:"Begin with this game of the series, counted from 0." placeholder:"I"`
	Workers int            `help:"Play this many games at a time; by default one for each processor." placeholder:"N"`
	Check   bool           `help:"Check every invariant after every action, and that a clone plays on identically."`
	Log     bool           `help:"Write each game's events, and the stack of each fault, to standard error."`
	Timeout *time.Duration `help:"Count a game that runs this long as a fault; 0 for no limit. By default 1m, or 20m with a search bot." placeholder:"D"`
	JSON    bool           `help:"Print JSON."`
}

const (
	maxGames   = 1 << 30
	maxWorkers = 1024

	// shownGroups is how many kinds of fault, and the like, are listed.
	shownGroups = 20
)

func (f *seriesFlags) validate() error {
	switch {
	case f.Games < 1 || f.Games > maxGames:
		return fmt.Errorf("--games must be from 1 to %d", maxGames)
	case f.First < 0 || f.First >= maxGames:
		return fmt.Errorf("--first must be from 0 to %d", maxGames-1)
	case f.Workers < 0 || f.Workers > maxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d", maxWorkers)
	case f.Timeout != nil && *f.Timeout < 0:
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

// play plays the series, with these further options. Their timeout, or else a minute, is the default.
func (f *seriesFlags) play(a *app, dealer sim.Dealer, opts sim.Options) *sim.Report {
	opts.First, opts.Games, opts.Seed, opts.Check = f.First, f.Games, f.Seed, f.Check
	if opts.Timeout = cmp.Or(opts.Timeout, time.Minute); f.Timeout != nil {
		opts.Timeout = *f.Timeout
	}
	opts.Workers = cmp.Or(f.Workers, runtime.GOMAXPROCS(0))
	if f.Log {
		opts.Workers, opts.Log = 1, a.logEntry
	} else {
		bar := a.progress("Playing", int64(f.Games))
		defer func() { _ = bar.Finish() }()
		opts.Progress = func(played int) { _ = bar.Set(played) }
	}
	return sim.Run(dealer, opts)
}

func (a *app) logEntry(number int, e game.LogEntry) {
	if e.Rule != "" {
		e.Text += " (CR " + e.Rule + ")"
	}
	fmt.Fprintf(a.stderr, "game %d, turn %d, %s: %s\n", number, e.Turn, e.Step, e.Text)
}

// warnOfTrouble lists each kind of fault and unfinished game, with a command that plays one again. The command begins
// with these words.
func (f *seriesFlags) warnOfTrouble(a *app, r *sim.Report, command ...string) {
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
			a.warnf("%s in %d of the games: %s\n  verbatim %s --seed %d --first %d --games 1 --log",
				kind, g.Count, g.What, strings.Join(command, " "), f.Seed, g.Game)
			if f.Log {
				fmt.Fprint(a.stderr, indent(g.Stack, "    "))
			}
		}
	}
	list("a fault", r.Faults)
	list("no result", r.Unfinished)
}

var plainWord = regexp.MustCompile(`^[\w./,:=+-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// seriesReport is what sim and soak both report.
type seriesReport struct {
	Games       int     `json:"games"`
	Wins        []int   `json:"wins,omitempty"`
	Draws       int     `json:"draws"`
	Unfinished  int     `json:"unfinished"`
	Faults      int     `json:"faults"`
	Turns       int     `json:"turns"`
	Seconds     float64 `json:"seconds"`
	Fingerprint string  `json:"fingerprint"`

	// Blanks names, for each seat, the cards that were played without their text.
	Blanks [][]string `json:"blanks,omitempty"`

	Clones          int `json:"clones,omitempty"`
	ResolvingClones int `json:"resolving_clones,omitempty"`
}

func newSeriesReport(r *sim.Report) seriesReport {
	return seriesReport{
		Games: r.Games, Draws: r.Draws, Unfinished: r.Unfinished.Total(), Faults: r.Faults.Total(), Turns: r.Turns,
		Seconds: r.Elapsed.Seconds(), Fingerprint: fmt.Sprintf("%016x", r.Fingerprint),
		Clones: r.Clones, ResolvingClones: r.ResolvingClones,
	}
}

func (r *seriesReport) print(a *app) {
	a.printf("%d games: %d drawn, %d unfinished, %d with a fault\n", r.Games, r.Draws, r.Unfinished, r.Faults)
	a.printf("%.1f turns a game, %.0f turns a second, %.2f seconds, fingerprint %s\n",
		float64(r.Turns)/float64(max(r.Games-r.Faults, 1)), float64(r.Turns)/max(r.Seconds, 1e-9), r.Seconds, r.Fingerprint)
	if r.Clones > 0 {
		a.printf("%d clones played on identically, %d of them from mid-resolution\n", r.Clones, r.ResolvingClones)
	}
}

// status ends a command whose games had a fault.
func (r *seriesReport) status() error {
	if r.Faults > 0 {
		return errFailed
	}
	return nil
}
