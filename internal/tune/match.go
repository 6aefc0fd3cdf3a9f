package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/parallel"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

type matchCommand struct {
	Bot   string   `arg:"" help:"random, heuristic, search, or search:N for a budget of N simulations."`
	Rival string   `arg:"" help:"Likewise."`
	Decks []string `arg:"" name:"deck" help:"Files, folders or starter decks. Each plays the others of its folder."`

	Games   int  `default:"200" help:"An even number."`
	HeldOut bool `help:"Play only the decks that fit holds out."`
}

func (c *matchCommand) Validate() error {
	if c.Games < 2 || c.Games%2 != 0 {
		return errors.New("--games must be even and at least 2, since games are played in pairs")
	}
	return nil
}

// maker reads the name of a bot.
func maker(name string) (func() bot.Bot, error) {
	name, number, limited := strings.Cut(name, ":")
	kind, err := bot.Named(name)
	if err != nil || !limited {
		return kind.New, err
	}
	budget, err := strconv.Atoi(number)
	if err != nil || budget < 1 || kind != bot.Search {
		return nil, fmt.Errorf("%s:%s is no bot; only search has a budget, as in search:200", name, number)
	}
	return func() bot.Bot { return bot.NewSearch(budget, 1) }, nil
}

// record is how one bot has done.
type record struct {
	wins, decisions             int
	thinking, deciding, longest time.Duration
}

// contest seats two bots at alternate seats of one game, and times them.
type contest struct {
	bots    []bot.Bot
	swap    int
	records [2]record
}

func (c *contest) recordOf(s game.Seat) *record { return &c.records[(int(s)+c.swap)%2] }

func (c *contest) Answer(g *game.Game, q *game.Question) game.Answer {
	start := time.Now()
	answer := c.bots[q.Answerer].Answer(g, q)
	took, r := time.Since(start), c.recordOf(q.Answerer)
	if r.thinking += took; bot.HasChoice(g, q) {
		r.decisions, r.deciding, r.longest = r.decisions+1, r.deciding+took, max(r.longest, took)
	}
	return answer
}

func (c *matchCommand) Run(t *tool) error {
	names := [2]string{c.Bot, c.Rival}
	var makers [2]func() bot.Bot
	for i, name := range names {
		var err error
		if makers[i], err = maker(name); err != nil {
			return err
		}
	}
	decks, err := t.decks(c.Decks)
	if err != nil {
		return err
	}
	if c.HeldOut {
		if _, decks = split(decks); len(decks) == 0 {
			return errors.New("no deck is held out; give at least four decks of one folder")
		}
	}
	field, err := sim.NewField(t.cards, decks)
	if err != nil {
		return err
	}

	var (
		lock             sync.Mutex
		totals           [2]record
		turns            int
		playing, longest time.Duration
	)
	// A pair has the same cards in the same seats, shuffled alike, and only the bots change places.
	parallel.For(c.Games/2, func(pair int) {
		chance := rand.New(rand.NewPCG(t.seed, uint64(pair)))
		table := field.Deal(pair, chance)
		config := game.Config{Players: table.Players, Commander: table.Commander, Seed: chance.Uint64(), First: game.Seat(chance.IntN(len(table.Players)))}
		for swap := range 2 {
			seats := contest{swap: swap}
			for s := range table.Players {
				seats.bots = append(seats.bots, makers[(s+swap)%2]())
				seats.bots[s].Reset(chance.Uint64())
			}
			start := time.Now()
			g := play(&config, &seats, nil)
			took := time.Since(start)
			if result := g.Result(); result.Outcome == game.Won {
				seats.recordOf(result.Winner).wins++
			}
			lock.Lock()
			turns, playing, longest = turns+g.Turn(), playing+took, max(longest, took)
			for i, r := range seats.records {
				sum := &totals[i]
				*sum = record{sum.wins + r.wins, sum.decisions + r.decisions, sum.thinking + r.thinking, sum.deciding + r.deciding, max(sum.longest, r.longest)}
			}
			lock.Unlock()
		}
	})

	const row = "%-12s %6v %9s %15s %12v %10v %12v %10v\n"
	fmt.Fprintf(t.out, row, "bot", "wins", "win rate", "95% interval", "per turn", "decisions", "per decision", "longest")
	for i, r := range totals {
		low, high := sim.Interval(r.wins, c.Games)
		fmt.Fprintf(t.out, row, names[i], r.wins, fmt.Sprintf("%.1f%%", 100*float64(r.wins)/float64(c.Games)),
			fmt.Sprintf("%.1f%% to %.1f%%", 100*low, 100*high), mean(r.thinking, turns), r.decisions, mean(r.deciding, r.decisions), mean(r.longest, 1))
	}
	fmt.Fprintf(t.out, "\n%d games with %d decks, %d without a winner; with the engine, %v a turn and %v a game, the longest %v\n",
		c.Games, len(decks), c.Games-totals[0].wins-totals[1].wins, mean(playing, turns), mean(playing, c.Games), mean(longest, 1))
	return nil
}

// play plays a game whose decks have been checked. turnEnded may be nil.
func play(config *game.Config, agent game.Agent, turnEnded func(*game.Game)) *game.Game {
	g, err := game.New(config)
	if err != nil {
		panic(err)
	}
	if turnEnded != nil {
		g.StepEnded = func(_ int, step mtg.Steps) bool {
			if step == mtg.Cleanup {
				turnEnded(g)
			}
			return false
		}
	}
	g.Run(agent)
	return g
}

// mean is rounded to three digits.
func mean(total time.Duration, n int) time.Duration {
	each, unit := total/time.Duration(max(n, 1)), time.Duration(1)
	for each/unit >= 1000 {
		unit *= 10
	}
	return each.Round(unit)
}
