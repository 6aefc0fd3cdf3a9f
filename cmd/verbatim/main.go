// Command verbatim reads Magic cards from their Oracle text and plays them.
//
// Each command is a struct of flags, with a method Run(*app) error and a field in commandLine.
// Commands hold only flags and printing. Results go to standard output and everything else to standard error. The exit
// status is 0 for success, 1 if a check failed or the input was refused, and 2 for wrong usage.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

type commandLine struct {
	Cards []string `help:"Read cards from this Scryfall or MTGJSON file (repeatable), not from VERBATIM_CARDS or the store." placeholder:"FILE" sep:"none"`

	Serve    serveCommand    `cmd:"" default:"withargs" help:"Play in the browser. This is what runs when no command is given."`
	Update   updateCommand   `cmd:"" help:"Store card data, from Scryfall or a file."`
	Deck     deckCommand     `cmd:"" help:"Read and check a deck."`
	Explain  explainCommand  `cmd:"" help:"Say what a card was understood to do, or where reading stopped."`
	Export   exportCommand   `cmd:"" help:"Print the meaning of every card, as JSON Lines."`
	Diff     diffCommand     `cmd:"" help:"Compare two exports: the cards gained, lost and changed in meaning."`
	Coverage coverageCommand `cmd:"" help:"Count the supported cards, and rank the missing phrases."`
	Scenario scenarioCommand `cmd:"" help:"Run scenario files."`
	Sim      simCommand      `cmd:"" help:"Play games between decks."`
	Gauntlet gauntletCommand `cmd:"" help:"Play a deck against each deck of a field."`
	Compare  compareCommand  `cmd:"" help:"Play two versions of a deck against a field, and say whether one is better."`
	Goldfish goldfishCommand `cmd:"" help:"Play a deck against an opponent who does nothing."`
	Merge    mergeCommand    `cmd:"" help:"Add up the shards of a run."`
	Agent    agentCommand    `cmd:"" help:"Let a program play, over JSON Lines on standard input and output."`
	Replay   replayCommand   `cmd:"" help:"Play the game of a problem report again, and check that it is the same."`
	Soak     soakCommand     `cmd:"" help:"Play games between random decks, to find faults."`
	Audit    auditCommand    `cmd:"" help:"Check that supported cards are right."`
}

const (
	exitFailed = 1
	exitUsage  = 2
)

// errFailed ends a command with status 1 when its output has already said why.
var errFailed = errors.New("a check failed")

// usageError ends a command with status 2.
type usageError struct{ error }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	var flags commandLine
	parser := kong.Must(&flags,
		kong.Name("verbatim"),
		kong.Description("A Magic: The Gathering rules engine that reads cards from their Oracle text."),
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(args)
	if err != nil {
		err = usageError{err}
	} else {
		err = command.Run(&app{stdout: stdout, stderr: stderr, cardFiles: flags.Cards})
	}
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		fmt.Fprintf(stderr, "verbatim: %v\nRun `verbatim --help` for usage.\n", err)
		return exitUsage
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errFailed) {
		fmt.Fprintf(stderr, "verbatim: %v\n", err)
	}
	return exitFailed
}

// app is what every command is given.
type app struct {
	stdout, stderr io.Writer
	cardFiles      []string
}

// printedPool loads the printed cards that the user means.
func (a *app) printedPool() (*card.Pool, error) {
	pool, skipped, err := card.Load(a.cardFiles...)
	a.warnSkipped(skipped)
	return pool, err
}

// pool is printedPool with the cards made up in the workshop. A database that cannot be read costs only those.
func (a *app) pool() (*card.Pool, error) {
	pool, err := a.printedPool()
	home, homeless := card.Home()
	if err != nil || homeless != nil || !store.Exists(home) {
		return pool, err
	}
	saved, err := store.Open(home)
	if err != nil {
		a.warnf("made-up cards are left out: %v", err)
		return pool, nil
	}
	defer func() { _ = saved.Close() }()
	extended, skipped, err := saved.Extend(pool)
	if err != nil {
		a.warnf("%v", err)
		return pool, nil
	}
	a.warnSkipped(skipped)
	return extended, nil
}

// catalog loads the cards that the user means, to be compiled when they are needed.
func (a *app) catalog() (*catalog.Catalog, error) {
	pool, err := a.pool()
	if err != nil {
		return nil, err
	}
	return catalog.New(pool), nil
}

func (a *app) warnSkipped(skipped []error) {
	const shown = 5
	for _, why := range skipped[:min(len(skipped), shown)] {
		a.warnf("left out a card: %v", why)
	}
	if len(skipped) > shown {
		a.warnf("left out %d more", len(skipped)-shown)
	}
}

func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.stdout, format, args...) }

// warnf writes a line to standard error.
func (a *app) warnf(format string, args ...any) {
	fmt.Fprintf(a.stderr, "warning: "+format+"\n", args...)
}

func (a *app) warnEach(warnings []string) {
	for _, warning := range warnings {
		a.warnf("%s", warning)
	}
}

// printJSON writes a value as one line of JSON.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
