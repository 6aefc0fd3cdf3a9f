package server

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

// While tables are busy, the lab plays only in the last part of each round.
const (
	courtesyRound = 25 * time.Millisecond
	courtesyParts = 5
	courtesyNap   = time.Millisecond
)

// courtesy is the sim.Courtesy by which the lab leaves the machine to the tables.
type courtesy struct {
	cores  int
	people atomic.Int32 // connected to tables

	busy  func() bool
	clock func() time.Duration
	sleep func(time.Duration)
}

func newCourtesy() *courtesy {
	began := time.Now()
	return &courtesy{cores: runtime.GOMAXPROCS(0), busy: table.Busy, clock: func() time.Duration { return time.Since(began) }, sleep: time.Sleep}
}

// Workers leaves a core free while anyone is at a table.
func (c *courtesy) Workers() int {
	if c.people.Load() > 0 {
		return max(1, c.cores-1)
	}
	return c.cores
}

// Yield waits while a table is busy. The bound is a share of the time, since a pause for each answer would all but stop a run.
func (c *courtesy) Yield() {
	if !c.busy() {
		return
	}
	for own := c.clock().Truncate(courtesyRound) + courtesyRound - courtesyRound/courtesyParts; c.busy() && c.clock() < own; {
		c.sleep(courtesyNap)
	}
}
