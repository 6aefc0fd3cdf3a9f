package sim

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// idle is the current game of a worker that has none.
const idle = -1

// worker plays games one after another.
type worker struct {
	dealer Dealer
	opts   *Options
	report Report

	current, played atomic.Int64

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
	w := &worker{dealer: dealer, opts: opts, equipment: &equipment{}}
	w.chance = rand.New(&w.pcg)
	w.current.Store(idle)
	return w
}

// seats passes each question to the bot that has to answer it.
type seats []bot.Bot

func (s *seats) Answer(g *game.Game, q *game.Question) game.Answer {
	if q.Rejected != nil {
		fail("a bot has no legal answer to %q: %w", q.Why, q.Rejected)
	}
	return (*s)[q.Seat].Answer(g, q)
}

// broken is the panic by which the harness leaves a game that has failed one of its checks.
type broken struct{ error }

func fail(format string, args ...any) { panic(broken{fmt.Errorf(format, args...)}) }

func verify(g *game.Game) {
	if err := g.Verify(); err != nil {
		fail("broken invariant: %w", err)
	}
}

func (w *worker) play(number int) {
	w.current.Store(int64(number))
	w.report.Games++
	defer func() {
		w.played.Add(1)
		switch r := recover().(type) {
		case nil:
			return
		case broken:
			w.report.Faults.note(Group{What: r.Error(), Count: 1, Game: number})
		default:
			w.report.Faults.note(Group{What: fmt.Sprint("panic: ", r), Count: 1, Game: number, Stack: string(debug.Stack())})
		}
		w.report.Fingerprint += scramble(uint64(number))
		w.equipment = &equipment{}
	}()

	seed := scramble(scramble(w.opts.Seed) + uint64(number))
	w.pcg.Seed(seed, scramble(seed))
	table := w.dealer.Deal(w.chance)
	w.config = game.Config{
		Players: table.Players, Commander: table.Commander, Seed: seed, First: game.Seat(number % len(table.Players)),
		Verify: w.opts.Check,
	}
	g := w.begin(&w.game, &w.config, table.Bots)
	if w.opts.Log != nil {
		g.Log = func(entry game.LogEntry) { w.opts.Log(number, entry) }
	}
	if w.opts.Check || w.opts.Blame {
		w.playWatched(number)
	} else {
		g.Run(&w.seats)
	}
	verify(g)
	if w.opts.Uncached {
		config := w.config
		config.NoCaches, config.Verify = true, false
		w.begin(&w.spare, &config, table.Bots).Run(&w.seats)
		mustMatch(g, &w.spare, "the game is different without caches")
	}
	w.report.count(number, g)
}

// begin starts a game, and seats fresh bots at it.
func (w *worker) begin(g *game.Game, config *game.Config, kinds []bot.Kind) *game.Game {
	if err := g.Reset(config); err != nil {
		fail("%w", err)
	}
	w.seats = w.seats[:0]
	for seat, kind := range kinds {
		b := &w.bots[seat][kind]
		if *b == nil {
			*b = kind.New()
		}
		(*b).Reset(scramble(config.Seed + uint64(seat)))
		w.seats = append(w.seats, *b)
	}
	return g
}

func mustMatch(g, other *game.Game, complaint string) {
	if g.Result() != other.Result() || g.Fingerprint() != other.Fingerprint() {
		fail("%s", complaint)
	}
}
