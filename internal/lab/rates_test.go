package lab

import (
	"math"
	"math/rand/v2"
	"testing"
)

func compared(against ...Gap) *Difference {
	d, s := &Difference{Against: against}, &Standing{}
	for range against {
		s.Against = append(s.Against, Matchup{Weight: 1 / float64(len(against))})
	}
	d.settle(s, s)
	return d
}

func TestADifferenceHasAgrestiAndMinsInterval(t *testing.T) {
	for _, want := range []Gap{
		{Pairs: 1, OnlySecond: 1, Difference: 1, Low: -0.510, High: 1},
		{Pairs: 10, OnlyFirst: 1, OnlySecond: 5, Difference: 0.4, Low: -0.056, High: 0.722},
	} {
		d := compared(want)
		for _, got := range []Gap{d.Gap, d.Against[0]} {
			if got.Difference != want.Difference || math.Abs(got.Low-want.Low) > 0.001 || math.Abs(got.High-want.High) > 0.001 {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	}
}

func TestEqualDecksSeldomDifferOverAWideField(t *testing.T) {
	const runs, rivals = 1000, 50
	luck := rand.New(rand.NewPCG(1, 2))
	for _, pairs := range []int{1, 2, 5} {
		found := 0
		for range runs {
			against := make([]Gap, rivals)
			for i := range rivals * pairs {
				roll := luck.IntN(6)
				against[i%rivals].add(Gap{Pairs: 1, OnlyFirst: oneIf(roll == 0), OnlySecond: oneIf(roll == 1)})
			}
			found += oneIf(!compared(against...).Noise)
		}
		if found > runs*7/100 {
			t.Errorf("with %d pairs against each rival, %d of %d runs found a difference", pairs, found, runs)
		}
	}
}
