package bot

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

const (
	// exploreBatch is how many lines are played before the tree is looked at again. It is the same for any number of cores.
	exploreBatch = 8
	// departureCost is how much better a line must be for each answer in it that is not the heuristic's.
	departureCost = certain / 200
	// maxRunners is how many lines may be raced.
	maxRunners = 8
)

// branch is a line of the tree: some moves of its parent, and then another answer.
type branch struct {
	before     line
	last       move
	departures int
	promise    int  // its parent's value until it has been played, and then its own
	first      move // once it has been played
}

func (b *branch) line() line {
	if b.departures == 0 {
		return b.before
	}
	return append(slices.Clip(b.before), b.last)
}

func (b *branch) rank() int { return b.promise - departureCost*b.departures }

func byRank(a, b *branch) int { return cmp.Compare(b.rank(), a.rank()) }

// tree is the lines of one turn in one deal.
type tree struct {
	open, played []*branch
	tried        map[uint64][]move // by position
}

// explore looks for good lines, best first, and gives those worth racing. The first is the line to beat.
func (d *decision) explore() []line {
	t := tree{open: []*branch{{before: d.chosen}}, tried: map[uint64][]move{}}
	if len(d.chosen) > 0 {
		t.open = append(t.open, &branch{})
	}
	deal, lastTurn := d.chance.Uint64(), d.g.Turn()
	if d.kind == game.Attackers { // an attack is not over until the one that it invites
		lastTurn++
	}
	for len(t.open) > 0 && d.spent < d.budget/2 && !t.wins() {
		batch := t.open[:min(len(t.open), exploreBatch)]
		t.open = t.open[len(batch):]
		sims := make([]simulation, len(batch))
		for i, b := range batch {
			sims[i] = simulation{line: b.line(), deal: deal, lastTurn: lastTurn, branches: true}
		}
		d.simulate(sims)
		for i, b := range batch {
			t.grow(b, &sims[i])
		}
		slices.SortStableFunc(t.open, byRank)
		t.open = t.open[:min(len(t.open), d.budget)]
	}
	return t.runners()
}

// wins says whether a line wins, and each answer to the open question has been tried.
func (t *tree) wins() bool {
	return slices.ContainsFunc(t.played, func(b *branch) bool { return b.promise == certain }) && t.open[0].promise <= certain
}

func (t *tree) grow(b *branch, sim *simulation) {
	if len(sim.made) == 0 {
		return
	}
	b.promise, b.first = sim.value, sim.made[0]
	t.played = append(t.played, b)
	for _, f := range sim.forks {
		tried := append(t.tried[f.position], sim.made[f.after])
		for _, m := range f.others {
			if slices.ContainsFunc(tried, m.same) {
				continue
			}
			child := &branch{before: sim.made[:f.after], last: m, departures: b.departures + 1, promise: b.promise}
			if f.after == 0 && b.departures == 0 {
				child.promise = 2 * certain
			}
			tried, t.open = append(tried, m), append(t.open, child)
		}
		t.tried[f.position] = tried
	}
}

// runners is the line to beat, and the best line that begins with each move. It is only the first if all begin alike.
func (t *tree) runners() []line {
	if len(t.played) == 0 {
		return []line{nil}
	}
	usual := t.played[0]
	slices.SortStableFunc(t.played, byRank)
	lines, firsts := []line{usual.line()}, []move{}
	for _, b := range t.played {
		if len(lines) < maxRunners && !slices.ContainsFunc(firsts, b.first.same) {
			if firsts = append(firsts, b.first); b != usual {
				lines = append(lines, b.line())
			}
		}
	}
	if len(firsts) == 1 {
		return lines[:1]
	}
	return lines
}
