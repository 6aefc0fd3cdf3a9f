package game

import "errors"

// underway is the action that a player with priority has begun, and not yet finished.
type underway struct {
	open    bool
	exposed bool // someone has learnt something that they could not unlearn
	seat    Seat
	mark    int // how much had been recorded before the action was chosen
	rng     rng // as it was then
}

// expose notes that the action under way, if any, can no longer be taken back.
func (g *Game) expose() { g.underway.exposed = true }

// CanCancel says whether the open question may be answered with Cancel: it is part of an action taken with priority, and
// nothing has been drawn, revealed, shuffled or left to chance since that began (CR 733.1).
func (g *Game) CanCancel() bool {
	return g.running && g.underway.open && !g.underway.exposed && g.underway.rng == g.rng
}

var errCannotCancel = errors.New("there is no action under way that can still be taken back (CR 733.1)")

// cancel plays the game again up to the choice of the action, as if that had never been made. It returns only if it cannot.
func (g *Game) cancel() error {
	if !g.CanCancel() {
		return errCannotCancel
	}
	if g.logging() {
		g.detailf("733.1", "%v takes that back", g.underway.seat)
	}
	g.recorded, g.muted = g.recorded[:g.underway.mark], true
	panic(toRewind)
}
