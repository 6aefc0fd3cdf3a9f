package server

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/verbatim-mtg/verbatim/internal/lobby"
	"github.com/verbatim-mtg/verbatim/internal/refusal"
	"github.com/verbatim-mtg/verbatim/internal/store"
)

// limits are how much the server gives to its guests. Tests make them small.
type limits struct {
	browserRequests, addressRequests pace
	work                             pace          // milliseconds of costly routes, for one address
	workers                          int           // costly requests under way at once
	queueing                         time.Duration // the longest wait for a worker
	scenario                         time.Duration // for playing one in the sandbox

	sockets, browserSockets, addressSockets int
	connections, addressConnections         int
	reading, writing                        time.Duration // for a whole request, and until the end of its reply

	decks, settings store.Count
	lab             labLimits
}

type pace struct{ perSecond, burst int }

var usualLimits = limits{
	browserRequests: pace{50, 600}, addressRequests: pace{200, 2400},
	work: pace{500, 20_000}, workers: max(1, runtime.GOMAXPROCS(0)/2), queueing: 10 * time.Second, scenario: 2 * time.Second,
	sockets: 8000, browserSockets: 32, addressSockets: 256,
	connections: 10_000, addressConnections: 512,
	reading: 30 * time.Second, writing: 2 * time.Minute,
	decks: store.Count{Own: 200, Guests: 10_000}, settings: store.Count{Own: 32, Guests: 20_000},
	lab: usualLabLimits,
}

// meters are what has been used of the limits.
type meters struct {
	browserRequests       *buckets[lobby.Browser]
	addressRequests, work *buckets[netip.Prefix]
	workers               chan struct{}
	sockets, connections  tally
}

func newMeters(l *limits) *meters {
	return &meters{
		browserRequests: newBuckets[lobby.Browser](l.browserRequests), addressRequests: newBuckets[netip.Prefix](l.addressRequests),
		work: newBuckets[netip.Prefix](l.work), workers: make(chan struct{}, l.workers),
	}
}

// metered is false for the host, whom guests at the same address must not lock out, and for one person's own programs.
func (c caller) metered() bool { return !c.local && c.browser != theHost }

// mostBuckets bounds the memory of a rate limit. The key that has been quiet longest is forgotten.
const mostBuckets = 20_000

// buckets is a token bucket for each key.
type buckets[K comparable] struct {
	pace
	mu    sync.Mutex
	byKey *simplelru.LRU[K, *rate.Limiter]
}

func newBuckets[K comparable](p pace) *buckets[K] {
	byKey, _ := simplelru.NewLRU[K, *rate.Limiter](mostBuckets, nil) // the size is positive
	return &buckets[K]{pace: p, byKey: byKey}
}

func (b *buckets[K]) of(key K) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.byKey.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(b.perSecond), b.burst)
		b.byKey.Add(key, bucket)
	}
	return bucket
}

// countRequest refuses a request that comes too fast. A message to a table is one too, so that more sockets do not allow more.
// The browser's own limit comes first, so that one tab that has run wild does not use up its household's.
func (s *Server) countRequest(r *http.Request) error {
	const text = "this %s has passed the limit of %d requests a second; wait a moment"
	switch c := callerOf(r); {
	case c.metered() && !s.used.browserRequests.of(c.browser).Allow():
		return refusal.New(http.StatusTooManyRequests, text, "browser", s.limits.browserRequests.perSecond)
	case c.metered() && !s.used.addressRequests.of(c.network).Allow():
		return refusal.New(http.StatusTooManyRequests, text, "address", s.limits.addressRequests.perSecond)
	}
	return nil
}

func (s *Server) paced(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := s.countRequest(r); err != nil {
			fail(w, err)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// admitWork waits for a turn at a costly route, so that such routes leave processors for the tables. Done charges the
// time that it took to the caller's address.
func (s *Server) admitWork(r *http.Request) (done func(), err error) {
	c := callerOf(r)
	if !c.metered() {
		return func() {}, nil
	}
	budget := s.used.work.of(c.network)
	spent := refusal.New(http.StatusTooManyRequests, "this address has had its share of the server's time for searching and reading cards; wait a few seconds")
	if budget.Tokens() <= 0 {
		return nil, spent
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.limits.queueing)
	defer cancel()
	select {
	case s.used.workers <- struct{}{}:
	case <-ctx.Done():
		return nil, refusal.New(http.StatusServiceUnavailable, "the server is busy searching and reading cards for others; try again in a moment")
	}
	if budget.Tokens() <= 0 { // by the requests that were ahead in the queue
		<-s.used.workers
		return nil, spent
	}
	began := time.Now()
	return func() {
		budget.ReserveN(time.Now(), min(int(time.Since(began).Milliseconds())+1, budget.Burst()))
		<-s.used.workers
	}, nil
}

// tally counts what is open, under several keys at once.
type tally struct {
	mu   sync.Mutex
	open map[any]int
}

// share is the most that may be open under one key. The key of everything is nil.
type share struct {
	key   any
	most  int
	whose string
}

// take counts one more under every share, or else gives the first that is full.
func (t *tally) take(shares ...share) (release func(), full *share) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range shares {
		if t.open[s.key] >= s.most {
			return nil, &s
		}
	}
	if t.open == nil {
		t.open = map[any]int{}
	}
	for _, s := range shares {
		t.open[s.key]++
	}
	return sync.OnceFunc(func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, s := range shares {
			if t.open[s.key]--; t.open[s.key] == 0 {
				delete(t.open, s.key)
			}
		}
	}), nil
}

func (t *tally) total() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.open[nil]
}

func (s *share) refusal(what string) refusal.Error {
	if s.key == nil {
		return atLimit(http.StatusServiceUnavailable, s.whose, s.most, what, "try again later")
	}
	return atLimit(http.StatusTooManyRequests, s.whose, s.most, what, "close some tabs")
}

// admitSocket counts a WebSocket until release is called. Close waits for that.
func (s *Server) admitSocket(r *http.Request) (release func(), err error) {
	shares := []share{{nil, s.limits.sockets, "server"}}
	if c := callerOf(r); c.metered() {
		shares = append(shares, share{c.browser, s.limits.browserSockets, "browser"}, share{c.network, s.limits.addressSockets, "address"})
	}
	release, full := s.used.sockets.take(shares...)
	if full != nil {
		return nil, full.refusal("open sockets")
	}
	return release, nil
}

// roomFor refuses a guest one more of something stored. The caller holds the lock that keeps the count true.
func roomFor(what, owner string, most store.Count, count func(owner string) (store.Count, error)) error {
	if owner == store.Host {
		return nil
	}
	switch held, err := count(owner); {
	case err != nil:
		return err
	case held.Own >= most.Own:
		return atLimit(http.StatusConflict, "browser", most.Own, what, "delete one first")
	case held.Guests >= most.Guests:
		return atLimit(http.StatusInsufficientStorage, "server", most.Guests, "guests' "+what, "delete one of yours, or tell the host")
	}
	return nil
}

func atLimit(status int, whose string, most int, what, remedy string) refusal.Error {
	return refusal.Error{Status: status, Text: fmt.Sprintf("this %s has its limit of %d %s; %s", whose, most, what, remedy)}
}
