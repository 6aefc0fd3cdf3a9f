package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/deck"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type simCommand struct {
	Decks []string `arg:"" name:"deck" help:"Two or more deck files or starter decks: white, blue, black, red, green, or for Commander trostani or kess."`
	labFlags
	firstFlag
}

func (c *simCommand) Validate() error {
	if len(c.Decks) < 2 || len(c.Decks) > game.MaxPlayers {
		return fmt.Errorf("give from 2 to %d decks, as in `verbatim sim red green`", game.MaxPlayers)
	}
	return c.validate(c.First, len(c.Decks))
}

func (c *simCommand) Run(a *app) error {
	return c.run(a, lab.Plan{Kind: lab.Sim, First: c.First}, c.Decks, fieldFlags{})
}

type gauntletCommand struct {
	Deck string `arg:"" help:"A deck file or starter deck."`
	fieldFlags
	labFlags
}

func (c *gauntletCommand) Validate() error { return c.validate(0, 2) }

func (c *gauntletCommand) Run(a *app) error {
	return c.run(a, lab.Plan{Kind: lab.Gauntlet}, []string{c.Deck}, c.fieldFlags)
}

type compareCommand struct {
	Old string `arg:"" help:"A deck file or starter deck."`
	New string `arg:"" help:"Another version of it."`
	fieldFlags
	labFlags
}

func (c *compareCommand) Validate() error { return c.validate(0, 2) }

func (c *compareCommand) Run(a *app) error {
	return c.run(a, lab.Plan{Kind: lab.Compare}, []string{c.Old, c.New}, c.fieldFlags)
}

type goldfishCommand struct {
	Deck string `arg:"" help:"A deck file or starter deck."`
	labFlags
}

func (c *goldfishCommand) Validate() error { return c.validate(0, 1) }

func (c *goldfishCommand) Run(a *app) error {
	return c.run(a, lab.Plan{Kind: lab.Goldfish}, []string{c.Deck}, fieldFlags{})
}

// labFlags are those of every kind of run.
type labFlags struct {
	Bots   []string `help:"heuristic, search or random: one for all seats, or one for each deck, or one for the deck and one for the field." default:"heuristic" placeholder:"A,B"`
	Blanks bool     `help:"Play each unsupported card as a blank, with its cost, types and size and no text."`
	Shard  string   `help:"Play only one of N equal parts of the run, for merge. I counts from 0 or from 1." placeholder:"I/N" xor:"part"`
	Game   *int     `help:"Play only the game with this number, for --replay or --log." placeholder:"I" xor:"part"`
	Replay string   `help:"Save that game as a file, which the browser's history can import." placeholder:"FILE"`
	printFlags
	seriesFlags

	bots  []bot.Kind
	shard lab.Shard
}

func (f *labFlags) validate(first, places int) (err error) {
	if len(f.Bots) != 1 && len(f.Bots) != places {
		return fmt.Errorf("--bots names %d bots; name one for all, or %d", len(f.Bots), places)
	}
	f.bots = make([]bot.Kind, len(f.Bots))
	for i, name := range f.Bots {
		if f.bots[i], err = bot.Named(name); err != nil {
			return err
		}
	}
	if f.Shard != "" {
		if f.shard, err = lab.ParseShard(f.Shard); err != nil {
			return err
		}
	}
	if f.Game != nil && f.Replay == "" && !f.Log || f.Game == nil && f.Replay != "" {
		return errors.New("--game I goes with --replay FILE or --log")
	}
	return f.seriesFlags.validate(first)
}

// run completes a plan from the flags, plays it and prints its report.
func (f *labFlags) run(a *app, plan lab.Plan, decks []string, field fieldFlags) error {
	plan.Bots, plan.Blanks, plan.Seed, plan.Games = f.bots, f.Blanks, f.Seed, f.Games
	plan.ByCard = f.ByCard || plan.Kind != lab.Sim // following the cards would slow the speed benchmark
	run, err := a.newRun(plan, decks, field)
	switch {
	case errors.Is(err, catalog.ErrUnsupported) && !f.Blanks:
		return fmt.Errorf("%w\nadd --blanks to play unsupported cards without their text", err)
	case err != nil:
		return err
	case f.Game != nil:
		return f.playOne(a, run)
	}
	_, games := run.Games(f.shard)
	opts, done := f.options(a, games, run.Timeout())
	report, played := run.Play(f.shard, opts)
	done()

	command := slices.Concat([]string{string(plan.Kind)}, decks, field.words(), []string{"--bots", strings.Join(f.Bots, ",")})
	if f.Blanks {
		command = append(command, "--blanks")
	}
	one := fromFirst
	if plan.Kind != lab.Sim {
		one = "--games " + strconv.Itoa(f.Games) + " --game %d"
	}
	f.warnOfTrouble(a, played, one, command...)
	return f.print(a, report, f.JSON)
}

func (a *app) newRun(plan lab.Plan, sources []string, field fieldFlags) (*lab.Run, error) {
	cards, err := a.catalog()
	if err != nil {
		return nil, err
	}
	var distinct []*deck.Deck
	for i, source := range sources {
		if first := slices.Index(sources, source); first < i {
			plan.Decks = append(plan.Decks, plan.Decks[first])
			continue
		}
		d, err := a.loadDeck(source, cards.Pool())
		if err != nil {
			return nil, err
		}
		plan.Decks, distinct = append(plan.Decks, d), append(distinct, d)
	}
	if plan.Field, err = field.load(a, cards.Pool()); err != nil {
		return nil, err
	}
	run, err := lab.New(cards, plan)
	if err != nil {
		return nil, err
	}
	for _, d := range distinct {
		a.warnIfIllegal(d, run.Commander())
	}
	return run, nil
}

// playOne logs or films the game that --game names.
func (f *labFlags) playOne(a *app, run *lab.Run) error {
	if err := run.CheckGame(*f.Game); err != nil {
		return err
	}
	var status error
	if f.Log {
		opts, done := f.options(a, 1, run.Timeout())
		opts.First = *f.Game
		played := sim.Run(run, opts)
		done()
		for _, fault := range played.Faults {
			status = fmt.Errorf("%s\n%s", fault.What, fault.Stack)
		}
	}
	if f.Replay == "" {
		return status
	}
	film, err := run.Film(context.Background(), *f.Game, nil)
	if err != nil {
		return err
	}
	if err := os.WriteFile(f.Replay, film.File(), 0o644); err != nil {
		return err
	}
	a.printf("Saved game %d as %s. To watch it, import it in the browser's history.\n", *f.Game, f.Replay)
	return status
}

// constructedSize is the size from which a deck was probably meant to have 60 cards, not 40.
const constructedSize = 50

func (a *app) warnIfIllegal(d *deck.Deck, commander bool) {
	name := "limited"
	if commander {
		name = "commander"
	} else if d.Main.Count() >= constructedSize {
		name = "constructed"
	}
	if format, err := deck.FormatNamed(name); err == nil {
		problems, _ := format.Check(d)
		for _, problem := range problems {
			a.warnf("%s: %s", d.Source, problem)
		}
	}
}

// fieldFlags choose the rivals.
type fieldFlags struct {
	Field   []string `arg:"" help:"Folders of decks, deck files or starter decks."`
	Weights string   `help:"A file with a line for each deck of the field: its name, and its share." placeholder:"FILE"`
}

func (f fieldFlags) words() []string {
	if f.Weights == "" {
		return f.Field
	}
	return append(slices.Clone(f.Field), "--weights", f.Weights)
}

func (f fieldFlags) load(a *app, pool *card.Pool) (field []lab.Rival, err error) {
	if f.Weights == "" {
		return f.rivals(a, pool)
	}
	weights, err := os.Open(f.Weights)
	if err != nil {
		return nil, err
	}
	defer weights.Close()
	info, err := weights.Stat()
	if err != nil {
		return nil, err
	}
	if field, err = f.rivals(a, pool, info); err != nil {
		return nil, err
	}
	field, notes, err := lab.Weigh(field, weights, f.Weights)
	a.warnEach(notes)
	return field, err
}

// rivals names each deck by its path within its folder.
func (f fieldFlags) rivals(a *app, pool *card.Pool, except ...fs.FileInfo) (field []lab.Rival, err error) {
	for _, source := range f.Field {
		found, folder := make([]*deck.Deck, 1), filepath.Dir(source)
		if info, missing := os.Stat(source); missing == nil && info.IsDir() {
			found, err = deck.LoadFolder(source, pool, except...)
			folder = source
		} else {
			found[0], err = deck.Load(source, pool)
		}
		if err != nil {
			return nil, err
		}
		for _, d := range found {
			a.warnEach(d.Notes)
			within, _ := filepath.Rel(folder, d.Source)
			name := filepath.ToSlash(cmp.Or(strings.TrimSuffix(within, filepath.Ext(within)), d.Source))
			if slices.ContainsFunc(field, func(other lab.Rival) bool { return other.Name == name }) {
				name = filepath.ToSlash(d.Source)
			}
			field = append(field, lab.Rival{Name: name, Deck: d, Weight: 1})
		}
	}
	return field, nil
}
