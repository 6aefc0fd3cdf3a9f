package main

import (
	"math"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
)

// sample is a position at the end of a turn, and whether the side that moved next went on to win.
type sample struct {
	sides  [2]bot.Features
	sooner game.Seat
	won    bool
}

// loss is the mean surprise at the outcomes, in nats. Tossing a coin gets 0.693.
func loss(samples []sample, w *bot.Weights) (total float64) {
	for i := range samples {
		lead := float64(w.Lead(&samples[i].sides)) / bot.LeadUnit
		if samples[i].won {
			lead = -lead
		}
		total += max(lead, 0) + math.Log1p(math.Exp(-math.Abs(lead)))
	}
	return total / float64(len(samples))
}

const (
	size = 2 * bot.NumFeatures

	rounds = 7
	sweeps = 3000
	// shrink draws each weight towards 0, and tie draws a feature's two weights together. Both are shares of the curvature of
	// the loss. They share the credit among features that go together, which leaves the search less to exploit.
	shrink, tie = 0.0005, 0.01
	// least is the least lead that a usual amount of any feature gives, so that the search throws nothing away for nothing.
	least = 0.03
)

// regress is logistic regression with a floor under each weight, by Newton's method. Each step is solved one weight at a time.
func regress(samples []sample) (found bot.Weights) {
	floor := floors(samples)
	w := floor
	for range rounds {
		slope, curve := derivatives(samples, &w)
		for range sweeps {
			for i := range w {
				if curve[i][i] == 0 {
					continue
				}
				drawn, tied := shrink*curve[i][i], tie*min(curve[i][i], curve[i^1][i^1])
				step := max(-(slope[i]+drawn*w[i]+tied*(w[i]-w[i^1]))/(curve[i][i]+drawn+tied), floor[i]-w[i])
				w[i] += step
				for j := range slope {
					slope[j] += step * curve[i][j]
				}
			}
		}
	}
	for i, weight := range w {
		found[i/2][i%2] = int(math.Round(weight * bot.LeadUnit))
	}
	return found
}

func floors(samples []sample) (floor [size]float64) {
	for i := range floor {
		total, present := 0, 0
		for s := range samples {
			if n := samples[s].sides[i%2][i/2]; n > 0 {
				total, present = total+n, present+1
			}
		}
		if present > 0 {
			floor[i] = least * float64(present) / float64(total)
		}
	}
	return floor
}

// derivatives gives the first and second derivatives of the total loss.
func derivatives(samples []sample, w *[size]float64) (slope [size]float64, curve [size][size]float64) {
	for s := range samples {
		var x [size]float64
		lead := 0.0
		for i := range x {
			x[i] = float64((1 - 2*(i%2)) * samples[s].sides[i%2][i/2])
			lead += w[i] * x[i]
		}
		chance := 1 / (1 + math.Exp(-lead))
		miss := chance
		if samples[s].won {
			miss--
		}
		for i, xi := range x {
			if xi != 0 {
				slope[i] += miss * xi
				scaled, row := chance*(1-chance)*xi, &curve[i]
				for j := i; j < size; j++ {
					row[j] += scaled * x[j]
				}
			}
		}
	}
	for i := range curve {
		for j := range i {
			curve[i][j] = curve[j][i]
		}
	}
	return slope, curve
}
