package sim

import "math"

// Z is how many standard errors a 95% interval reaches to either side.
const Z = 1.959964

// Interval is the 95% Wilson score interval of a rate, from at least one trial. The numbers need not be whole.
func Interval[N int | float64](successes, trials N) (low, high float64) {
	k, n := float64(successes), float64(trials)
	centre := (k + Z*Z/2) / (n + Z*Z)
	margin := Z * math.Sqrt(k*(n-k)/n+Z*Z/4) / (n + Z*Z)
	return max(centre-margin, 0), min(centre+margin, 1)
}
