package game

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// rng is the game's random generator. It is a value, so a snapshot holds it.
type rng struct {
	pcg rand.PCG
	key *[]byte // if not nil, each of pcg's numbers is passed through a keyed hash
}

func (r *rng) seed(cfg *Config) {
	r.pcg.Seed(mix(0, cfg.Seed), mix(1, cfg.Seed))
	if r.key = nil; len(cfg.Key) > 0 {
		r.key = &cfg.Key
	}
}

func keyed(key []byte, n uint64) uint64 {
	hash := hmac.New(sha256.New, key)
	hash.Write(binary.LittleEndian.AppendUint64(nil, n))
	return binary.LittleEndian.Uint64(hash.Sum(nil))
}

// below is a number from 0 to n-1. Its bias, under n in 2^64, is beyond detection.
func (r *rng) below(n int) int {
	next := r.pcg.Uint64()
	if r.key != nil {
		next = keyed(*r.key, next)
	}
	hi, _ := bits.Mul64(next, uint64(n))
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
