package sim

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/stall"
)

// What a worker has in place of a current game.
const (
	idle      = -1
	dismissed = -2 // its game took too long, and its report now belongs to the overseer
)

// worker plays games one after another.
type worker struct {
	dealer Dealer
	opts   *Options
	report Report

	witness Witness
	halted  *atomic.Bool

	current, played atomic.Int64
	batchEnd        int
	goroutine       stall.Goroutine

	pcg    rand.PCG
	chance *rand.Rand
	*equipment
}

// equipment is the memory that games share. A fault may leave it in any state, so it is then thrown away.
type equipment struct {
	config      game.Config
	game, spare game.Game
	seats       seats
	bots        [game.MaxPlayers][bot.NumKinds]bot.Bot
}

func newWorker(dealer Dealer, opts *Options) *worker {
	w := &worker{dealer: dealer, opts: opts, halted: &atomic.Bool{}, equipment: &equipment{}}
	if w.chance = rand.New(&w.pcg); opts.Witness != nil {
		w.witness = opts.Witness()
	}
	w.current.Store(idle)
	return w
}

// broken is the panic by which the harness leaves a game that has failed one of its checks.
type broken struct{ error }

func fail(format string, args ...any) { panic(broken{fmt.Errorf(format, args...)}) }

func verify(g *game.Game) {
	if err := g.Verify(); err != nil {
		fail("broken invariant: %w", err)
	}
}

// play plays one game and reports it, unless the worker is dismissed meanwhile.
func (w *worker) play(number int) (employed bool) {
	w.current.Store(int64(number))
	var watch *watcher
	defer func() {
		r := recover()
		if employed = w.current.CompareAndSwap(int64(number), idle); !employed {
			return
		}
		w.played.Add(1)
		switch r := r.(type) {
		case nil:
			if w.report.count(number, &w.game); w.witness.Ended != nil {
				w.witness.Ended(number, &w.game)
			}
			if watch != nil {
				w.report.add(&watch.seen)
			}
			return
		case abandoned:
			w.played.Add(-1)
		case broken:
			w.report.fault(Group{What: r.Error(), Game: number})
		default:
			stack := string(debug.Stack())
			w.report.fault(Group{What: fmt.Sprintf("panic in %s: %v", panicked(stack), r), Game: number, Stack: stack})
		}
		w.equipment = &equipment{}
	}()

	seed := w.seedOf(number)
	w.pcg.Seed(seed, scramble(seed))
	table := w.dealer.Deal(number, w.chance)
	check := w.opts.Check || w.opts.CheckEvery > 0 && number%w.opts.CheckEvery == 0
	luck := Luck{number, game.Seat(number % len(table.Players))}
	if table.Luck != nil {
		luck = *table.Luck
	}
	w.config = game.Config{Players: table.Players, Commander: table.Commander, Seed: w.seedOf(luck.Number), First: luck.First, Verify: check}
	g := w.begin(&w.game, &w.config, &table)
	if w.seats.answered = w.witness.Answered; w.witness.Began != nil {
		w.witness.Began(number, g, luck.First)
	}
	if w.opts.Log != nil {
		g.Log = func(entry game.LogEntry) { w.opts.Log(number, entry) }
	}
	if check || w.opts.Blame {
		watch = w.playWatched(number)
	} else {
		g.Run(&w.seats)
	}
	verify(g)
	if check {
		config := w.config
		config.NoCaches, config.Verify = true, false
		w.begin(&w.spare, &config, &table).Run(&w.seats)
		mustMatch(g, &w.spare, "the game is different without caches")
	}
	return true
}

func (w *worker) seedOf(number int) uint64 { return scramble(scramble(w.opts.Seed) + uint64(number)) }

// panicked names the function in which a stack trace's panic began.
func panicked(stack string) string {
	for line := range strings.Lines(stack[max(strings.LastIndex(stack, "\npanic("), 0):]) {
		if _, call, ours := strings.Cut(line, "/internal/"); ours && line[0] != '\t' {
			return call[:max(strings.LastIndexByte(call, '('), 0)]
		}
	}
	return "the runtime"
}

// begin starts a game, and seats fresh bots at it.
func (w *worker) begin(g *game.Game, config *game.Config, table *Table) *game.Game {
	if err := g.Reset(config); err != nil {
		fail("%w", err)
	}
	w.seats = seats{bots: w.seats.bots[:0], patience: table.Patience, lastTurn: table.LastTurn, halted: w.halted, courtesy: w.opts.Courtesy}
	for seat, kind := range table.Bots {
		b := &w.bots[seat][kind]
		if *b == nil {
			*b = kind.New()
		}
		(*b).Reset(scramble(config.Seed + uint64(seat)))
		w.seats.bots = append(w.seats.bots, *b)
	}
	return g
}

func mustMatch(g, other *game.Game, complaint string) {
	if g.Result() != other.Result() || g.Fingerprint() != other.Fingerprint() {
		fail("%s", complaint)
	}
}
