package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

const (
	minClock, maxClock = time.Second, 24 * time.Hour

	// heartbeat is how often a running clock is stored, and so the most that a crash gives back.
	heartbeat = 10 * time.Second
)

// pace is a table's dealings with real time. None of it is stored, so time for which the server is down does not count.
type pace struct {
	timer   *time.Timer
	since   time.Time // when the clocks were last charged; zero while they stand
	noted   time.Time // when they were last stored
	sliceAt time.Time // when paused play goes on

	holdups [MaxSeats]holdup
}

// holdup is since when a seat has been waited for, with nothing resolving and no turn ending.
type holdup struct {
	since                time.Time
	game, turn, resolved int
}

func checkClock(clock time.Duration) error {
	if clock != 0 && (clock < minClock || clock > maxClock) {
		return fmt.Errorf("a clock gives each player from 1 second to 24 hours, not %v", clock)
	}
	return nil
}

// Waited is for how long a seat has held up the match, or 0 if it is not being waited for.
func (t *Table) Waited(seat int) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if seat < 0 || seat >= MaxSeats || t.holdups[seat].since.IsZero() {
		return 0
	}
	return time.Since(t.holdups[seat].since)
}

// left is the time of a seat whose clock runs.
func (t *Table) left(s game.Seat, now time.Time) time.Duration {
	if t.since.IsZero() {
		return t.Left[s]
	}
	return max(t.Left[s]-now.Sub(t.since), 0)
}

// running lists the seats whose clocks run.
func (t *Table) running() []game.Seat {
	if t.Left == nil {
		return nil
	}
	return t.waiting()
}

// charge brings the tally's clocks up to now.
func (t *Table) charge() {
	now := time.Now()
	for _, s := range t.running() {
		t.Left[s] = t.left(s, now)
	}
	t.since = now
}

func (t *Table) clocks(waiting []game.Seat) (list []int) {
	for s, left := range t.Left {
		if slices.Contains(waiting, game.Seat(s)) {
			left = t.left(game.Seat(s), time.Now())
		}
		if list = append(list, int(left.Milliseconds())); !t.Chairs[s].isPerson() {
			list[s] = -1
		}
	}
	return list
}

// arm sets the timer for the next thing that happens by itself.
func (t *Table) arm() {
	now, waiting := time.Now(), t.waiting()
	if t.since.IsZero() {
		t.since, t.noted = now, now
	}
	for s := range t.Chairs {
		h := holdup{t.holdups[s].since, t.Number, t.play.game.Turn(), t.play.game.Resolved()}
		if !slices.Contains(waiting, game.Seat(s)) {
			h.since = time.Time{}
		} else if h.since.IsZero() || h != t.holdups[s] {
			h.since = now
		}
		t.holdups[s] = h
	}
	var next []time.Duration
	if t.Paused {
		next = append(next, t.sliceAt.Sub(now))
	}
	for _, s := range t.running() {
		next = append(next, t.left(s, now), t.noted.Add(heartbeat).Sub(now))
	}
	if t.disarm(); next != nil {
		t.timer = time.AfterFunc(slices.Min(next), t.tick)
	}
}

func (t *Table) disarm() {
	if t.timer != nil {
		t.timer.Stop()
	}
}

// tick does what has fallen due. It may be called when nothing has.
func (t *Table) tick() {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.deliver()
	_ = t.attempt(func() error { // the watchers are told of a fault, and the keeper knows of its own errors
		switch now := time.Now(); {
		case t.Paused && !now.Before(t.sliceAt):
			if t.change(func() error { t.play.reconsider(); return nil }) != nil {
				t.sliceAt = now.Add(heartbeat)
			}
		case t.runOut():
		case !now.Before(t.noted.Add(heartbeat)):
			return t.storeClocks()
		}
		return nil
	})
}

func (t *Table) storeClocks() error {
	if t.since.IsZero() || t.running() == nil {
		return nil
	}
	t.charge()
	t.noted = t.since
	return t.store()
}

// runOut takes out of the match the first person to have no time left, and says whether there was one.
func (t *Table) runOut() bool {
	late, now := game.NoSeat, time.Now()
	for _, s := range t.running() {
		if t.left(s, now) == 0 && (late == game.NoSeat || t.Left[s] < t.Left[late]) {
			late = s
		}
	}
	if late == game.NoSeat {
		return false
	}
	if t.change(func() error { t.Chairs[late].Late = true; return t.goOnWithout(late) }) != nil && t.closed == nil {
		t.Left[late] = max(t.Left[late], heartbeat) // it could not be stored, and no more could a move
	}
	return true
}

// outOfTime says whether the clock has left no match to play.
func (t *Table) outOfTime() bool {
	inTime := slices.DeleteFunc(slices.Clone(t.Chairs), func(c *chair) bool { return c.Late })
	return len(inTime) < 2 || !slices.ContainsFunc(inTime, (*chair).isPerson)
}

// byClock concedes for a person who has no time and is still in the game.
func (p *play) byClock() (m move, ok bool) {
	for s, c := range p.table.Chairs {
		if c.Late && !p.out(game.Seat(s)) {
			return move{Seat: game.Seat(s), Concede: true, Late: true}, true
		}
	}
	return m, false
}
