package bot

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// The policy of the speed benchmark, in percent. Changing it makes the published figures incomparable.
const (
	attackChance = 50
	blockChance  = 35
)

// maxRandomActions bounds what the random bot does in one turn. With two free abilities it would otherwise add to the
// stack faster than it lets things resolve, and the game would never go on. The benchmark's games stay far below it.
const maxRandomActions = 200

// random keeps its first hand, attacks and blocks by chance, and answers everything else uniformly.
type random struct {
	pcg           rand.PCG
	turn, actions int // how often it has acted in that turn

	one       [1]int
	picks     []int
	attackers []game.ID
}

func (r *random) Reset(seed uint64) {
	r.pcg.Seed(seed, ^seed)
	r.turn, r.actions = 0, 0
}

func (r *random) Clone() Bot { return &random{pcg: r.pcg, turn: r.turn, actions: r.actions} }

// below is a number from 0 to n-1.
func (r *random) below(n int) int {
	hi, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(hi)
}

func (r *random) Answer(g *game.Game, q *game.Question) game.Answer {
	if q.Kind == game.Priority {
		r.one[0] = r.act(g, q)
		return game.Answer{Picks: r.one[:]}
	}
	r.picks = r.picks[:0]
	switch q.Kind {
	case game.Confirm:
		if r.picks = append(r.picks, 0); q.Why != game.WhyMulligan {
			r.picks[0] = r.below(2)
		}
	case game.Number:
		r.picks = append(r.picks, q.Min+r.below(q.Max-q.Min+1))
	case game.Pick, game.Order:
		r.pick(q)
	case game.Divide:
		r.divide(len(q.Options), q.Min, q.Max)
	case game.Attackers:
		r.attack(q)
	case game.Blockers:
		r.block(q)
	case game.Name:
		return game.Answer{Name: g.LegalName()}
	}
	return legal(q, r.picks)
}

func (r *random) act(g *game.Game, q *game.Question) int {
	choice := r.below(len(q.Actions))
	for q.Actions[choice].Kind == game.ActivateMana {
		choice = r.below(len(q.Actions))
	}
	if choice == pass || hasPlenty(g, q, choice) {
		return pass
	}
	if r.turn != g.Turn() {
		r.turn, r.actions = g.Turn(), 0
	}
	if r.actions++; r.actions > maxRandomActions {
		return pass
	}
	return choice
}

func (r *random) pick(q *game.Question) {
	n := len(q.Options)
	size := r.size(n, q.Min, q.Max, q.Repeats)
	if q.Repeats {
		for range size {
			r.picks = append(r.picks, r.below(n))
		}
		return
	}
	for i := range n {
		r.picks = append(r.picks, i)
	}
	for i := range size {
		j := i + r.below(n-i)
		r.picks[i], r.picks[j] = r.picks[j], r.picks[i]
	}
	r.picks = r.picks[:size]
}

// size chooses how many of n options to pick, each size in proportion to the answers that have it.
func (r *random) size(n, least, most int, repeats bool) int {
	if !repeats {
		most = min(most, n)
	}
	size, share := min(least, most), 1.0 // share is the latest size's part of all the answers so far
	for k := least; k < most; k++ {
		left := n - k
		if repeats {
			left = n
		}
		share = share * float64(left) / float64(k+1)
		if share /= 1 + share; float64(r.below(1<<30)) < share*(1<<30) {
			size = k + 1
		}
	}
	return size
}

// divide makes n shares of at least least that add up to total, by placing n-1 bars among the spare points.
func (r *random) divide(n, least, total int) {
	places := total - n*least + n - 1
	for top := places - (n - 1); top < places; top++ {
		bar := r.below(top + 1)
		if slices.Contains(r.picks, bar) {
			bar = top
		}
		r.picks = append(r.picks, bar)
	}
	slices.Sort(r.picks)
	r.picks = append(r.picks, places)
	previous := -1
	for i, bar := range r.picks {
		r.picks[i], previous = least+bar-previous-1, bar
	}
}

func (r *random) attack(q *game.Question) {
	for i := range q.Options {
		if r.below(100) < attackChance {
			r.picks = append(r.picks, i, r.below(len(q.Options[i].Against)))
		}
	}
}

func (r *random) block(q *game.Question) {
	r.attackers = r.attackers[:0]
	for i := range q.Options {
		r.attackers = append(r.attackers, q.Options[i].Against...)
	}
	slices.Sort(r.attackers)
	for _, attacker := range slices.Compact(r.attackers) {
		if r.below(100) >= blockChance {
			continue
		}
		blocker, place, able := 0, 0, 0
		for i := range q.Options {
			if at := slices.Index(q.Options[i].Against, attacker); at >= 0 && !declared(r.picks, i) {
				if able++; r.below(able) == 0 {
					blocker, place = i, at
				}
			}
		}
		if able > 0 {
			r.picks = append(r.picks, blocker, place)
		}
	}
}

// declared says whether an option is among the pairs of a declaration of attackers or blockers.
func declared(pairs []int, option int) bool {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i] == option {
			return true
		}
	}
	return false
}
