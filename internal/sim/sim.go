// Package sim plays many games between bots.
//
// A Dealer sets the Table for game i from nothing but i and a seed, so any game can be played again alone, and workers
// can take games in any order. Each worker plays in one reused Game and adds to a Report of its own; reports merge by
// sums and minimums, so the total is the same for any number of workers. A panic, a broken invariant or an endless
// loop costs only its game, which is counted as a fault. To look for faults, Soak deals random decks and Field real ones.
package sim

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/stall"
)

// Table is what one game is played with.
type Table struct {
	Players   []game.Player
	Bots      []bot.Kind // by seat
	Commander bool

	// Patience, if not 0, is how many actions the bots may take in one turn before they only pass. A random bot with a few
	// free abilities would otherwise go on until the limit on answers.
	Patience int
	// LastTurn, if not 0, is the turn after which the first seat concedes.
	LastTurn int
	// Luck, if not nil, is what the game's number would otherwise decide.
	Luck *Luck
}

// Luck is who begins, and a number that chooses the shuffles. Games of one series that have the same are dealt alike.
type Luck struct {
	Number int
	First  game.Seat
}

// Witness follows the games of one worker. Its functions may be nil, and may read the game.
type Witness struct {
	Began    func(number int, g *game.Game, first game.Seat) // may set g.StepEnded
	Answered func(g *game.Game, q *game.Question, a game.Answer)
	Ended    func(number int, g *game.Game) // unless the game had a fault, or the run was stopped
}

// Courtesy lets a run share its machine with more urgent work.
type Courtesy interface {
	// Workers is how many may begin a game now. The first always may.
	Workers() int
	// Yield is called before each answer, and may wait for a moment.
	Yield()
}

// Dealer sets tables. Workers call it at the same time.
type Dealer interface {
	Deal(number int, chance *rand.Rand) Table
}

// Options say which games to play, and how closely to watch them.
type Options struct {
	First, Games int // the games are numbered from First
	Seed         uint64
	Workers      int

	// Check verifies the game after every action, and has an Inspector check every question. It clones the game at one
	// question to see the clone play on identically, and plays the game again without the engine's caches.
	Check bool
	// CheckEvery, if not 0, does that in the games whose numbers it divides.
	CheckEvery int
	// Blame finds the cards whose casts and activations are rewound, and those whose loops draw a game.
	Blame bool

	// Timeout is how long one game may run before it counts as a fault. Zero is no limit.
	Timeout time.Duration

	// These may be nil. Log is for one worker only.
	Log      func(number int, entry game.LogEntry)
	Progress func(played int)
	Witness  func() Witness // makes one for a worker
	Courtesy Courtesy
	// Stop ends the run when it is closed. The games under way are then not counted.
	Stop <-chan struct{}
}

const (
	tick     = 100 * time.Millisecond
	maxBatch = 32 // games that a worker takes at a time
)

// run is one call of Run: what its workers share, and what their overseer knows.
type run struct {
	dealer Dealer
	opts   Options
	batch  int
	taken  atomic.Int64 // games handed out
	halted atomic.Bool
	done   chan struct{} // each worker that runs out of games says so

	posts []post
	total Report
}

// post is a place for one worker, and how long it has been seen at one game.
type post struct {
	*worker
	seen   int64
	waited time.Duration
}

// Run plays the games.
func Run(dealer Dealer, opts Options) *Report {
	start := time.Now()
	r := &run{dealer: dealer, opts: opts, done: make(chan struct{}), posts: make([]post, max(1, min(opts.Workers, opts.Games)))}
	if r.batch = max(1, min(opts.Games/len(r.posts)/maxBatch, maxBatch)); opts.Courtesy != nil {
		r.batch = 1 // a worker that waits must hold no games
	}
	for i := range r.posts {
		r.posts[i] = r.hire(i, 0, 0)
	}
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for working, stop := len(r.posts), opts.Stop; working > 0; {
		select {
		case <-stop:
			stop = nil
			r.halted.Store(true)
		case <-r.done:
			working--
		case <-ticker.C:
			r.oversee()
		}
	}
	r.total.Elapsed = time.Since(start)
	for _, p := range r.posts {
		r.total.add(&p.report)
	}
	return &r.total
}

// hire starts the worker of a post, which begins with the games from one number up to another.
func (r *run) hire(place, from, to int) post {
	w := newWorker(r.dealer, &r.opts)
	w.halted = &r.halted
	go func() {
		w.goroutine = stall.Current()
		for last := r.opts.First + r.opts.Games; !r.halted.Load(); {
			for w.batchEnd = to; from < to && !r.halted.Load(); from++ {
				if !w.play(from) {
					return
				}
			}
			r.awaitRoom(place)
			if from = r.opts.First + int(r.taken.Add(int64(r.batch))) - r.batch; from >= last {
				break
			}
			to = min(from+r.batch, last)
		}
		r.done <- struct{}{}
	}()
	return post{worker: w, seen: idle}
}

// awaitRoom holds a worker back while the machine has no room for it, and there is a game left to play.
func (r *run) awaitRoom(place int) {
	for c := r.opts.Courtesy; c != nil && place > 0 && place >= c.Workers() && !r.halted.Load() && int(r.taken.Load()) < r.opts.Games; {
		time.Sleep(tick)
	}
}

// oversee reports progress, and replaces each worker that is stuck in a game.
func (r *run) oversee() {
	played := r.total.Games
	for i := range r.posts {
		p := &r.posts[i]
		played += int(p.played.Load())
		current := p.current.Load()
		if p.waited += tick; current != p.seen || current == idle {
			p.seen, p.waited = current, 0
		}
		if r.opts.Timeout > 0 && p.waited >= r.opts.Timeout && p.current.CompareAndSwap(current, dismissed) {
			p.report.fault(Group{What: fmt.Sprintf("still running after %v", r.opts.Timeout), Game: int(current), Stack: p.goroutine.Stack()})
			r.total.add(&p.report)
			*p = r.hire(i, int(current)+1, p.batchEnd)
		}
	}
	if r.opts.Progress != nil {
		r.opts.Progress(played)
	}
}

// Record plays one game of a series, and gives all that is needed to play it again. A game with a fault is given as far
// as it went.
func Record(ctx context.Context, dealer Dealer, seed uint64, number int, courtesy Courtesy) (*game.Config, []game.Answer, error) {
	var answers []game.Answer
	w := newWorker(dealer, &Options{Seed: seed, Courtesy: courtesy})
	w.witness.Answered = func(_ *game.Game, _ *game.Question, a game.Answer) {
		a.Picks = slices.Clone(a.Picks)
		answers = append(answers, a)
	}
	defer context.AfterFunc(ctx, func() { w.halted.Store(true) })()
	config := &w.config // a fault replaces the worker's equipment
	w.play(number)
	return config, answers, ctx.Err()
}

// scramble spreads a number's bits, so that neighbouring seeds and game numbers give unrelated results (SplitMix64).
func scramble(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
