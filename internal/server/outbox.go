package server

import (
	"slices"
	"sync"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/table"
)

const (
	// A client is slow once a message has waited for slowAfter, or mostWaiting are waiting. One request makes fewer.
	slowAfter   = time.Second
	mostWaiting = 128
	// mostUnread is how many messages may wait before the client's requests are left unread.
	mostUnread = 16
)

// outbox holds what a socket has yet to be sent, so that the table never waits for it. Each frame has the whole view, so a
// slow client is spared all but the latest, and costs the memory of that one.
type outbox struct {
	mu      sync.Mutex
	changed sync.Cond
	waiting []table.Message
	since   time.Time // when the queue was last empty
	closed  bool
}

func newOutbox() *outbox {
	o := &outbox{}
	o.changed.L = &o.mu
	return o
}

// fill adds a watcher's messages until there are no more.
func (o *outbox) fill(messages <-chan table.Message) {
	for m := range messages {
		o.add(m)
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	o.changed.Broadcast()
}

func (o *outbox) add(m table.Message) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.waiting) == 0 {
		o.since = time.Now()
	} else if m.Frame != nil && (len(o.waiting) >= mostWaiting || time.Since(o.since) > slowAfter) {
		o.supersede(m)
		return
	}
	o.waiting = append(o.waiting, m)
	o.changed.Broadcast()
}

// supersede puts a frame in the place of all that are waiting, with their lines of the log. It goes to the front, so that
// an acknowledgement still follows a frame that shows what came of its request.
func (o *outbox) supersede(m table.Message) {
	f := *m.Frame // which other sockets may share
	latest := table.Message{Protocol: m.Protocol, Frame: &f}
	for _, earlier := range slices.Backward(o.waiting) {
		if e := earlier.Frame; e != nil && e.LogFrom < f.LogFrom {
			f.LogFrom, f.Log = e.LogFrom, slices.Concat(e.Log[:f.LogFrom-e.LogFrom], f.Log)
		}
		latest.Protocol = max(latest.Protocol, earlier.Protocol)
	}
	o.waiting = slices.Insert(slices.DeleteFunc(o.waiting, func(m table.Message) bool { return m.Frame != nil }), 0, latest)
}

// drain yields the messages in order, until the outbox is closed and empty.
func (o *outbox) drain(yield func(table.Message) bool) {
	for {
		o.mu.Lock()
		for len(o.waiting) == 0 && !o.closed {
			o.changed.Wait()
		}
		if len(o.waiting) == 0 {
			o.mu.Unlock()
			return
		}
		m := o.waiting[0]
		o.waiting = slices.Delete(o.waiting, 0, 1)
		o.changed.Broadcast()
		o.mu.Unlock()
		if !yield(m) {
			return
		}
	}
}

// more says whether drain would yield again at once.
func (o *outbox) more() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.waiting) > 0
}

// awaitRoom holds back a client that sends requests and does not read what comes of them.
func (o *outbox) awaitRoom() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.waiting) > mostUnread && !o.closed {
		o.changed.Wait()
	}
}
