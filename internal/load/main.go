//go:build linux

// Load is a developer's tool that puts a server under load, kills it, and fills its disk.
//
//	go run ./internal/load pace|kills|disk [flags]
//
// It builds `verbatim`, starts it on loopback with a temporary data folder, and talks to nothing else. A party is the
// clients of one table, who play real games and remember what they were told. A round is one life of the server, at the
// start of which every party checks its table against that memory.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Tables int           `default:"1000" help:"How many tables are in play at once."`
	Bots   bool          `help:"Seat a person and a bot at each table, in place of two people."`
	Every  time.Duration `default:"1s" help:"The mean time from one answer at a table to the next."`
	Seed   uint64        `default:"1" help:"Decides the decks, the answers and when the server is killed. The server shuffles for itself."`
	Bin    string        `type:"existingfile" help:"Run this verbatim, and do not build one."`

	Pace  paceCommand  `cmd:"" help:"Time each answer, and measure the server's memory."`
	Kills killsCommand `cmd:"" help:"Kill the server under load, and check that no acknowledged answer is lost."`
	Disk  diskCommand  `cmd:"" help:"Fill the server's disk, and check the refusals, the database, and that play goes on."`
}

// trial is one run of the tool.
type trial struct {
	*options
	ctx     context.Context
	home    string // the server's data folder
	chance  *rand.Rand
	parties []*party
	counts  counts
	careful bool // the clients read the log too, to check it after a restart
	crowded bool // the disk is meant to be full
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("load"))
	command.FatalIfErrorf(run(&o, command))
}

func run(o *options, command *kong.Context) (err error) {
	if o.Tables < 1 || o.Every <= 0 {
		return errors.New("--tables and --every must be more than 0")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	folder, err := os.MkdirTemp("", "verbatim-load")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if o.Bin == "" {
		o.Bin = filepath.Join(folder, "verbatim")
		build := exec.CommandContext(ctx, "go", "build", "-o", o.Bin, "github.com/verbatim-mtg/verbatim/cmd/verbatim")
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build verbatim; run this in its repository, or give --bin: %w\n%s", err, out)
		}
	}
	t := &trial{options: o, ctx: ctx, home: filepath.Join(folder, "home"), chance: rand.New(rand.NewPCG(o.Seed, 0))}
	for i := range uint64(o.Tables) {
		t.parties = append(t.parties, &party{trial: t, chance: rand.New(rand.NewPCG(o.Seed, i+1))})
	}
	if err := os.Mkdir(t.home, 0o700); err != nil {
		return err
	}
	return command.Run(t)
}
