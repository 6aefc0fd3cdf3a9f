package lab

import (
	"fmt"
	"math"

	"github.com/verbatim-mtg/verbatim/internal/sim"
)

// settle works out the rates, intervals and verdicts from the counts.
func (r *Report) settle() {
	for i := range r.Decks {
		s := &r.Decks[i]
		s.settle()
		for j := range s.Against {
			s.Against[j].settle()
		}
		if len(s.Against) > 0 {
			s.All.weigh(s.Against, func(m *Matchup) Rate { return m.All })
			s.OnPlay.weigh(s.Against, func(m *Matchup) Rate { return m.OnPlay })
			s.OnDraw.weigh(s.Against, func(m *Matchup) Rate { return m.OnDraw })
		}
		for j := range s.Cards {
			c := &s.Cards[j]
			c.NotDrawn = Rate{Games: s.All.Games - c.Drawn.Games, Wins: s.All.Wins - c.Drawn.Wins}
			c.Drawn.settle()
			if c.NotDrawn.settle(); r.Goldfish == nil { // against a goldfish, many cards rightly have no use
				c.Warning = c.warning()
			}
		}
	}
	if r.Difference != nil {
		r.Difference.settle(&r.Decks[0], &r.Decks[1])
	}
	if r.Goldfish != nil {
		r.Goldfish.MedianKill = Quantile(append(r.Goldfish.Kills[:], r.Goldfish.NoKill), 0.5) + 1
		if r.Goldfish.MedianKill > KillTurns || r.Decks[0].All.Games == 0 {
			r.Goldfish.MedianKill = 0
		}
	}
}

// Quantile is the first place in a histogram by which it has this share of its total.
func Quantile(histogram []int, share float64) int {
	total, sofar := 0, 0
	for _, n := range histogram {
		total += n
	}
	for i, n := range histogram {
		if sofar += n; float64(sofar) >= share*float64(total) {
			return i
		}
	}
	return 0
}

// rounded drops digits that mean nothing, and in which processors may differ.
func rounded(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 }

func (r *Record) settle() {
	r.All.settle()
	r.OnPlay.settle()
	r.OnDraw.settle()
	r.MeanTurns = rounded(float64(r.Turns) / float64(max(r.All.Games, 1)))
}

func (r *Rate) settle() { r.estimate(float64(r.Wins)/float64(max(r.Games, 1)), float64(r.Games)) }

func (r *Rate) estimate(rate, games float64) {
	if r.Rate, r.Low, r.High = rounded(rate), 0, 1; games > 0 {
		low, high := sim.Interval(rate*games, games)
		r.Low, r.High = rounded(low), rounded(high)
	}
}

// weigh makes the rate the weighted mean of those against the rivals that have been met. Its interval is Wilson's for the
// number of unweighted games that would be as telling (Kish's effective sample size).
func (r *Rate) weigh(field []Matchup, of func(*Matchup) Rate) {
	var weights, rate, spread float64
	for i := range field {
		if w, part := field[i].Weight, of(&field[i]); part.Games > 0 {
			weights, rate, spread = weights+w, rate+w*float64(part.Wins)/float64(part.Games), spread+w*w/float64(part.Games)
		}
	}
	if spread > 0 {
		r.estimate(min(rate/weights, 1), weights*weights/spread)
	}
}

// weigh makes the gap the weighted mean of the parts that have pairs. Its interval is taken as if there were two more
// pairs, one of them split evenly between the decks, so that a few games never look certain (Agresti and Min). Each part's
// spread is about the mean of all, since a part with few pairs has next to none about its own.
func (g *Gap) weigh(parts []Gap, weight func(part int) float64) {
	*g = Gap{Low: -1, High: 1}
	var weights, difference, centre, variance float64
	for i, part := range parts {
		if g.add(part); part.Pairs > 0 {
			weights += weight(i)
		}
	}
	each := func(do func(share, pairs, lead, split float64)) {
		for i, part := range parts {
			if part.Pairs > 0 {
				do(weight(i)/weights, float64(part.Pairs), float64(part.OnlySecond-part.OnlyFirst), float64(part.OnlyFirst+part.OnlySecond))
			}
		}
	}
	each(func(share, pairs, lead, _ float64) {
		difference, centre = difference+share*lead/pairs, centre+share*lead/(pairs+2*share)
	})
	each(func(share, pairs, lead, split float64) {
		n := pairs + 2*share
		variance += share * share * (split + share - 2*lead*centre + n*centre*centre) / (n * n)
	})
	if margin := sim.Z * math.Sqrt(variance); g.Pairs > 0 {
		g.Difference, g.Low, g.High = rounded(difference), rounded(max(centre-margin, -1)), rounded(min(centre+margin, 1))
	}
}

// fewestSplit is the fewest pairs with different results from which a difference is believed: five could all fall one way
// in more than 5% of runs.
const fewestSplit = 6

func (d *Difference) settle(first, second *Standing) {
	for i, g := range d.Against {
		d.Against[i].weigh([]Gap{g}, func(int) float64 { return 1 })
	}
	d.weigh(d.Against, func(i int) float64 { return first.Against[i].Weight })
	split := d.OnlyFirst + d.OnlySecond
	d.Noise = d.Low <= 0 && d.High >= 0 || split < fewestSplit
	better, worse, low, high := second.Name, first.Name, d.Low, d.High
	if d.Difference < 0 {
		better, worse, low, high = worse, better, -high, -low
	}
	switch lead := 100 * math.Abs(d.Difference); {
	case d.Pairs == 0:
		d.Verdict = "No pair of games has been played."
	case split == 0:
		d.Verdict = fmt.Sprintf("No difference: the two decks won and lost the same games in all %d pairs.", d.Pairs)
	case split < fewestSplit:
		d.Verdict = fmt.Sprintf("This is noise: only %d of %d pairs of games ended differently. Play more games.", split, d.Pairs)
	case d.Noise:
		d.Verdict = fmt.Sprintf("This is noise: %s could be from %.1f points worse than %s to %.1f points better. "+
			"Four times the games would halve that range.", second.Name, -100*d.Low, first.Name, 100*d.High)
	default:
		d.Verdict = fmt.Sprintf("%s is better than %s by %.1f points of win rate (95%% interval %.1f to %.1f).", better, worse, lead, 100*low, 100*high)
	}
}

// A card is hardly used if it is in fewer than one in rarely of at least someChances games.
const (
	someChances = 20
	rarely      = 4
)

func (c *CardRecord) warning() string {
	hardly := func(used, chances int) bool { return chances >= someChances && used*rarely < chances }
	switch {
	case hardly(c.Played, c.Playable):
		return fmt.Sprintf("The bot played it in %d of the %d games in which it could.", c.Played, c.Playable)
	case hardly(c.Played*rarely, c.Drawn.Games):
		return fmt.Sprintf("The bot played it in %d of the %d games in which it was drawn.", c.Played, c.Drawn.Games)
	case hardly(c.Activated, c.Activatable):
		return fmt.Sprintf("The bot activated it in %d of the %d games in which it could.", c.Activated, c.Activatable)
	}
	return ""
}
