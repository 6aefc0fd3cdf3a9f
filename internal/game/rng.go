package game

import (
	"math/bits"
	"math/rand/v2"
)

// rng is the game's random generator. It is a value, so a snapshot holds it.
type rng struct{ pcg rand.PCG }

func (r *rng) seed(seed uint64) { r.pcg.Seed(mix(0, seed), mix(1, seed)) }

// below is a number from 0 to n-1. Its bias, under n in 2^64, is beyond detection.
func (r *rng) below(n int) int {
	hi, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(hi)
}

func (r *rng) shuffle(ids []ID) {
	for i := len(ids) - 1; i > 0; i-- {
		j := r.below(i + 1)
		ids[i], ids[j] = ids[j], ids[i]
	}
}

// mix folds a number into a hash.
func mix(hash, n uint64) uint64 {
	hi, lo := bits.Mul64(hash^n^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return hi ^ lo + hash
}
