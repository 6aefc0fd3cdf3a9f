package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/lab"
	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// LabLimits are what one browser may ask of the lab.
type LabLimits struct {
	Games   int `json:"games"`             // of a run, in all
	Field   int `json:"field"`             // decks
	Open    int `json:"open"`              // runs that wait or play
	Kept    int `json:"kept"`              // runs; the oldest that has ended makes way for a new one
	Seconds int `json:"seconds,omitempty"` // of play, after which a run is stopped
}

// labLimits are the browsers' limits, and those that guests share.
type labLimits struct {
	host, guest               LabLimits
	addressOpen, guestsOpen   int
	addressKept, guestsKept   int
	hostFilming, guestFilming time.Duration
}

var usualLabLimits = labLimits{
	host:        LabLimits{Games: 10_000_000, Field: 200, Open: 8, Kept: 50},
	guest:       LabLimits{Games: 50_000, Field: 30, Open: 1, Kept: 10, Seconds: 300},
	addressOpen: 3, guestsOpen: 8, addressKept: 40, guestsKept: 200,
	hostFilming: 100 * time.Second, guestFilming: 30 * time.Second,
}

func (l *labLimits) of(who lobby.Browser) LabLimits {
	if who == theHost {
		return l.host
	}
	return l.guest
}

// The states of a run.
const (
	labWaiting  = "waiting"
	labPlaying  = "playing"
	labFinished = "finished"
	labStopped  = "stopped"
)

const (
	labTroubles = 5           // the causes of faults, and of unfinished games, that a run names
	labGrace    = time.Second // for the games in hand, when a run is stopped
)

// experiment is a run in the lab.
type experiment struct {
	run     *lab.Run
	network netip.Prefix
	going   context.Context
	stop    context.CancelFunc
	ended   chan struct{}
	played  atomic.Int64

	// The laboratory's lock guards these.
	owner lobby.Browser
	shown LabRun // with a report once it has ended
}

func (e *experiment) isOpen() bool { return e.shown.State == labWaiting || e.shown.State == labPlaying }

// end keeps the last report.
func (e *experiment) end(report *lab.Report) {
	if e.shown.State, e.shown.Report, e.shown.Played = labFinished, report, report.Games; report.Stopped {
		e.shown.State = labStopped
	}
	e.stop()
	close(e.ended)
}

// halt stops a run, and ends one that has not begun.
func (e *experiment) halt() {
	if e.stop(); e.shown.State == labWaiting {
		report := e.run.Report()
		report.Stopped = true
		e.end(report)
	}
}

// laboratory keeps the runs in memory, and plays one at a time.
type laboratory struct {
	limits   *labLimits
	courtesy *courtesy
	log      *slog.Logger

	mu      sync.Mutex
	runs    []*experiment // the oldest first
	playing *experiment   // which may have been deleted
	closed  bool
}

// add queues a run, if there is room for it.
func (l *laboratory) add(c caller, run *lab.Run, shown LabRun) error {
	type allowance struct {
		whose      string
		has        func(*experiment) bool
		open, kept int
		status     int
		remedy     string
	}
	own := l.limits.of(c.browser)
	allowances := []allowance{
		{"browser", func(e *experiment) bool { return e.owner == c.browser }, own.Open, own.Kept, http.StatusConflict, "stop one, or wait for it to end"},
		{"address", func(e *experiment) bool { return e.owner != theHost && e.network == c.network }, l.limits.addressOpen, l.limits.addressKept, http.StatusTooManyRequests, "try again when one has ended"},
		{"server", func(e *experiment) bool { return e.owner != theHost }, l.limits.guestsOpen, l.limits.guestsKept, http.StatusServiceUnavailable, "try again in a few minutes"},
	}
	if c.browser == theHost {
		allowances = allowances[:1]
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return refusal.New(http.StatusServiceUnavailable, "the server is stopping; try again when it is back")
	}
	for _, a := range allowances {
		if len(l.where(func(e *experiment) bool { return a.has(e) && e.isOpen() })) >= a.open {
			return refusal.New(a.status, "this %s has as many runs under way as it may, which is %d; %s", a.whose, a.open, a.remedy)
		}
	}
	for _, a := range allowances {
		if over := l.where(func(e *experiment) bool { return a.has(e) && !e.isOpen() }); len(over) > 0 && len(l.where(a.has)) >= a.kept {
			l.forget(over[0])
		}
	}
	e := &experiment{run: run, network: c.network, ended: make(chan struct{}), owner: c.browser, shown: shown}
	e.going, e.stop = context.WithCancel(context.Background())
	l.runs = append(l.runs, e)
	l.advance()
	return nil
}

// These four are called with the lock held.

func (l *laboratory) where(wanted func(*experiment) bool) []*experiment {
	return slices.DeleteFunc(slices.Clone(l.runs), func(e *experiment) bool { return !wanted(e) })
}

func (l *laboratory) forget(e *experiment) {
	l.runs = l.where(func(other *experiment) bool { return other != e })
}

// queue is the waiting runs in the order in which they will play: the host's first.
func (l *laboratory) queue() []*experiment {
	waiting := func(host bool) []*experiment {
		return l.where(func(e *experiment) bool { return e.shown.State == labWaiting && (e.owner == theHost) == host })
	}
	return append(waiting(true), waiting(false)...)
}

func (l *laboratory) advance() {
	if queue := l.queue(); l.playing == nil && len(queue) > 0 {
		l.playing, queue[0].shown.State = queue[0], labPlaying
		go l.play(queue[0], time.Duration(l.limits.of(queue[0].owner).Seconds)*time.Second)
	}
}

// play plays a run for at most this long, unless that is 0, and then begins the next.
func (l *laboratory) play(e *experiment, longest time.Duration) {
	ctx := e.going
	if longest > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, longest)
		defer cancel()
	}
	report, played := e.run.Play(lab.Shard{}, sim.Options{
		Workers: l.courtesy.cores, Courtesy: l.courtesy, Stop: ctx.Done(),
		Timeout:  courtesyParts * e.run.Timeout(), // so that standing aside is never taken for a fault
		Progress: func(games int) { e.played.Store(int64(games)) },
	})
	faults := played.Faults.Commonest(labTroubles)
	for _, fault := range faults {
		l.log.Error("a game in the lab met a fault", "fault", fault.What, "stack", fault.Stack)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	e.shown.Troubles = append(faults, played.Unfinished.Commonest(labTroubles)...)
	e.shown.OutOfTime = report.Stopped && e.going.Err() == nil
	e.end(report)
	l.playing = nil
	l.advance()
}

// find treats another browser's run as one that does not exist.
func (l *laboratory) find(who lobby.Browser, id string) (*experiment, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if found := l.where(func(e *experiment) bool { return e.owner == who && e.shown.ID == id }); len(found) > 0 {
		return found[0], nil
	}
	return nil, refusal.NotFound("this browser has no such run; only its last %d are kept, and only until the server stops", l.limits.of(who).Kept)
}

// glance is a run without its results. The caller holds the lock.
func (l *laboratory) glance(e *experiment) LabRun {
	shown := e.shown
	if shown.Report = nil; e.isOpen() {
		shown.Played, shown.Ahead = int(e.played.Load()), slices.Index(l.queue(), e)+1
	}
	return shown
}

// show is a run with its results so far.
func (l *laboratory) show(e *experiment) LabRun {
	l.mu.Lock()
	shown, report := l.glance(e), e.shown.Report
	l.mu.Unlock()
	if shown.Report = report; report == nil {
		shown.Report = e.run.Report()
		shown.Played = max(shown.Played, shown.Report.Games)
	}
	return shown
}

// list is a browser's runs, the newest first.
func (l *laboratory) list(who lobby.Browser) []LabRun {
	l.mu.Lock()
	defer l.mu.Unlock()
	list := []LabRun{}
	for _, e := range slices.Backward(l.runs) {
		if e.owner == who {
			list = append(list, l.glance(e))
		}
	}
	return list
}

// halt stops a run, perhaps forgets it, and gives it a moment to end.
func (l *laboratory) halt(e *experiment, forget bool) {
	l.mu.Lock()
	if e.halt(); forget {
		l.forget(e)
	}
	l.mu.Unlock()
	select {
	case <-e.ended:
	case <-time.After(labGrace):
	}
}

func (l *laboratory) transfer(from, to lobby.Browser) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.runs {
		if e.owner == from {
			e.owner = to
		}
	}
}

func (l *laboratory) close() {
	l.mu.Lock()
	for _, e := range l.runs {
		e.halt()
	}
	playing := l.playing
	l.closed = true
	l.mu.Unlock()
	if playing != nil {
		l.halt(playing, false)
	}
}
