package game

// few is how long a list may be and still be quicker to search than to index.
const few = 8

// tally keeps a number for each key, at a cost that does not grow with how many keys there are. It allocates nothing for
// a few. It cannot be iterated, so the order of its map never shows.
type tally[K comparable] struct {
	keys    [few]K
	numbers [few]int
	used    int
	rest    map[K]int
}

// of is the key's number, which starts at 0.
func (t *tally[K]) of(key K) int {
	for i := range t.used {
		if t.keys[i] == key {
			return t.numbers[i]
		}
	}
	return t.rest[key]
}

// add adds to the key's number, and returns the sum.
func (t *tally[K]) add(key K, n int) int {
	for i := range t.used {
		if t.keys[i] == key {
			t.numbers[i] += n
			return t.numbers[i]
		}
	}
	if t.used < few {
		t.keys[t.used], t.numbers[t.used] = key, n
		t.used++
		return n
	}
	if t.rest == nil {
		t.rest = map[K]int{}
	}
	t.rest[key] += n
	return t.rest[key]
}

// first is the place that was given when the key was first seen.
func (t *tally[K]) first(key K, place int) int {
	if n := t.of(key); n > 0 {
		return n - 1
	}
	return t.add(key, place+1) - 1
}

// idSet is a set of numbers below MaxObjects. It is worth clearing only for a long list.
type idSet [MaxObjects / 64]uint64

// long is how long a list has to be for that.
const long = 24

// add says whether the number is new to the set.
func (s *idSet) add(id ID) bool {
	word, bit := &s[id/64], uint64(1)<<(id%64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}

// unseen is the members of ids that are not among known, each once if once is set. It is for long lists.
func (g *Game) unseen(known, ids []ID, once bool) []ID {
	var seen idSet
	for _, id := range known {
		seen.add(id)
	}
	start := len(g.found)
	for _, id := range ids {
		if once && seen.add(id) || !once && seen[id/64]&(1<<(id%64)) == 0 {
			g.found = append(g.found, id)
		}
	}
	return g.keepFound(start)
}
