package lobby

import (
	"context"
	"slices"
	"time"
)

// How long a room may go unused.
const (
	unloadAfter  = 10 * time.Minute    // before its match leaves memory
	removeAfter  = 24 * time.Hour      // before it is removed, if no match is under way
	abandonAfter = 30 * 24 * time.Hour // before it is removed in any case

	// usedWithin is how far a room's time of last use may run ahead of what is stored.
	usedWithin = time.Hour
)

func (l *Lobby) keepSwept() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for tick := time.Tick(time.Minute); ; {
			select {
			case <-tick:
				l.sweep(ctx, time.Now())
			case <-ctx.Done():
				return
			}
		}
	}()
	return func() { cancel(); <-done }
}

func (l *Lobby) sweep(ctx context.Context, now time.Time) {
	for _, r := range l.all() {
		if ctx.Err() != nil {
			return
		}
		if err := r.sweep(now); err != nil {
			l.Log.Warn("an idle table could not be put away", "table", r.ID, "error", err)
		}
	}
}

func (r *Room) sweep(now time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return nil
	}
	if err := r.settle(); err != nil {
		return err
	}
	if r.attended() {
		r.used.Store(now.Unix())
	}
	used := time.Unix(r.used.Load(), 0)
	idle := now.Sub(used)
	if idle >= abandonAfter || idle >= removeAfter && (!r.playing() || r.Scenario) {
		return r.remove("Nobody came back to this game, so its table was closed.")
	}
	if idle >= unloadAfter {
		r.unload()
		r.chat, r.paces = nil, nil
	}
	if used.Sub(r.Used) >= usedWithin {
		return r.save()
	}
	return nil
}

// attended says whether anyone is connected to the room, or to a seat of its match.
func (r *Room) attended() bool {
	return len(r.members) > 0 || r.table != nil && slices.Contains(r.table.Present(), true)
}

// makeWay removes the oldest of some rooms that nobody is at and nobody would miss, and says whether there was one.
func (l *Lobby) makeWay(among func(*state) bool) bool {
	spent := func(s *state) bool { return s.Over || s.Scenario }
	for _, r := range slices.Backward(l.where(func(s *state) bool { return among(s) && spent(s) })) {
		r.mu.Lock()
		removed := r.settle() == nil && spent(&r.state) && !r.attended() && r.remove("This table made way for a newer one.") == nil
		if r.mu.Unlock(); removed {
			return true
		}
	}
	return false
}
