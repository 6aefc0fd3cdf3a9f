package bot

import (
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// The value of a position is about its chance of winning, out of certain. The ends of the scale are kept for games that are
// over, and for telling apart those that seem as good as over.
const (
	certain = 10_000 // a game won in this turn; one lost in this turn is 0

	delay    = 60 // what each turn takes from a win, and adds to a loss
	maxDelay = 4 * delay
	maxTilt  = 250 // what a lead adds beyond the chance that it gives, so that more of it is always better
	spread   = certain - 2*(maxDelay+delay+maxTilt)
)

// isFinal says whether a value is that of a game that is won or lost.
func isFinal(value int) bool { return value <= maxDelay || value >= certain-maxDelay }

// LeadUnit is the lead that multiplies the odds of winning by e.
const LeadUnit = 100_000

// logistic is a million over 1+e^x, for x from 0 in steps of a quarter.
var logistic = [...]int{
	500000, 437823, 377541, 320821, 268941, 222700, 182426, 148047, 119203, 95349, 75858, 60087, 47426, 37327, 29312, 22977,
	17986, 14064, 10987, 8577, 6693, 5220, 4070, 3173, 2473, 1927, 1501, 1170, 911, 710, 553, 431, 335,
}

const million = 1_000_000

// chanceOf is the chance in a million that a lead wins.
func chanceOf(lead int) int {
	if lead > 0 {
		return million - chanceOf(-lead)
	}
	const step = LeadUnit / 4
	i, part := -lead/step, int64(-lead%step)
	if i >= len(logistic)-1 {
		return logistic[len(logistic)-1]
	}
	return logistic[i] - int(int64(logistic[i]-logistic[i+1])*part/step)
}

// Judge evaluates positions at the end of a turn. It reads every hand, so a bot shows it only copies that are dealt again.
type Judge struct {
	h     heuristic
	sides []standing // by seat
}

// Weights are what each feature adds to the lead of the side that moves sooner, and of the other.
type Weights [NumFeatures][2]int

// Fitted gives the weights that the search bot plays by.
func Fitted() Weights { return weights }

// Compare gives the features of two players against each other, with the one who moves sooner first.
func (j *Judge) Compare(g *game.Game, a, b game.Seat) (sooner game.Seat, sides [2]Features) {
	j.survey(g)
	return j.compare(g, a, b)
}

func (j *Judge) compare(g *game.Game, a, b game.Seat) (sooner game.Seat, sides [2]Features) {
	wait := func(s game.Seat) int { return (int(s) - int(g.Active()) - 1 + g.Seats()) % g.Seats() }
	if wait(b) < wait(a) {
		a, b = b, a
	}
	return a, [2]Features{j.sides[a].against(&j.sides[b], true), j.sides[b].against(&j.sides[a], false)}
}

// value is what a position is worth to a seat, some turns after the one in which it is deciding.
func (j *Judge) value(g *game.Game, me game.Seat, turns int) int {
	switch r, late := g.Result(), min(turns*delay, maxDelay); {
	case r.Outcome == game.Won && r.Winner == me:
		return certain - late
	case r.Outcome == game.Drawn:
		return certain / 2
	case g.Lost(me), r.Outcome == game.Won:
		return late
	case r.Outcome != game.Playing:
		return certain / 2
	}
	j.survey(g)
	// The odds against beating each opponent add up to the odds against beating them all.
	against, tilt, opponents := int64(0), 0, int64(0)
	for s := range game.Seat(g.Seats()) {
		lead := maxTiltingLead
		if s == me {
			continue
		} else if !g.Lost(s) {
			sooner, sides := j.compare(g, me, s)
			if lead = weights.Lead(&sides); sooner != me {
				lead = -lead
			}
			chance := int64(chanceOf(lead))
			against, opponents = against+million*(million-chance)/chance, opponents+1
		}
		tilt += max(-maxTiltingLead, min(lead, maxTiltingLead)) / (maxTiltingLead / maxTilt)
	}
	// The same creatures were counted against each opponent, but cannot fight them all.
	against = against * (opponents + 1) / 2
	return (certain-spread)/2 + int(spread*million/(million+against)) + tilt/(g.Seats()-1)
}

const maxTiltingLead = 16 * LeadUnit

// Lead is how far the side that moves sooner is ahead.
func (w *Weights) Lead(sides *[2]Features) (lead int) {
	for i := range w {
		lead += w[i][0]*sides[0][i] - w[i][1]*sides[1][i]
	}
	return lead
}
