// Package sim plays many games between bots.
//
// A Dealer sets the Table for game i from nothing but i and a seed, so any game can be played again alone, and workers
// can take games in any order. Each worker plays in one reused Game and adds to a Report of its own; reports merge by
// sums and minimums, so the total is the same for any number of workers. A panic or a broken invariant costs only its
// game, which is counted as a fault. Match deals fixed decks, and Soak deals random ones to look for faults.
package sim

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Table is what one game is played with.
type Table struct {
	Players   []game.Player
	Bots      []bot.Kind // by seat
	Commander bool
}

// Dealer sets tables. Workers call it at the same time.
type Dealer interface {
	Deal(chance *rand.Rand) Table
}

// Options say which games to play, and how closely to watch them.
type Options struct {
	First, Games int // the games are numbered from First
	Seed         uint64
	Workers      int

	// Check verifies the game after every action and at every question, and clones it at one of them to see the clone play on identically.
	Check bool
	// Uncached plays each game again without the engine's caches, which must change nothing.
	Uncached bool
	// Blame finds the cards whose casts and activations are rewound.
	Blame bool

	// These may be nil. Log is for one worker only.
	Log      func(number int, entry game.LogEntry)
	Progress func(played int)
	Stalled  func(number int) // this game has run for StallTime, and may never end
}

// StallTime is far longer than any game should take.
const StallTime = 20 * time.Second

const (
	tick     = 100 * time.Millisecond
	maxBatch = 32 // games that a worker takes at a time
)

// Run plays the games.
func Run(dealer Dealer, opts Options) *Report {
	start := time.Now()
	workers := make([]*worker, max(1, min(opts.Workers, opts.Games)))
	batch := max(1, min(opts.Games/len(workers)/maxBatch, maxBatch))
	var taken atomic.Int64
	var running sync.WaitGroup
	for i := range workers {
		w := newWorker(dealer, &opts)
		workers[i] = w
		running.Go(func() {
			defer w.current.Store(idle)
			for {
				from := int(taken.Add(int64(batch))) - batch
				if from >= opts.Games {
					return
				}
				for n := from; n < min(from+batch, opts.Games); n++ {
					w.play(opts.First + n)
				}
			}
		})
	}
	done := make(chan struct{})
	go func() {
		running.Wait()
		close(done)
	}()
	oversee(workers, &opts, done)

	total := &Report{Elapsed: time.Since(start)}
	for _, w := range workers {
		total.add(&w.report)
	}
	return total
}

// oversee reports progress and stalled games until the workers are done.
func oversee(workers []*worker, opts *Options, done <-chan struct{}) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	seen, ticks := make([]int64, len(workers)), make([]time.Duration, len(workers))
	for {
		select {
		case <-done:
			return
		case <-ticker.C:
		}
		played := 0
		for i, w := range workers {
			played += int(w.played.Load())
			if current := w.current.Load(); current != seen[i] || current == idle {
				seen[i], ticks[i] = current, 0
			} else if ticks[i] += tick; ticks[i] == StallTime && opts.Stalled != nil {
				opts.Stalled(int(current))
			}
		}
		if opts.Progress != nil {
			opts.Progress(played)
		}
	}
}

// scramble spreads a number's bits, so that neighbouring seeds and game numbers give unrelated results (SplitMix64).
func scramble(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
