package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

const (
	// lookahead is how many turns after this one a race is played for, unless a round of turns is longer.
	lookahead = 2
	// maxLookahead bounds that round.
	maxLookahead = 4
	// heat is how many deals are played before runners are first dropped. Each round has half as many again as all before it.
	heat = 6
	// margin is a difference in value too small to be worth more simulations.
	margin = certain / 250
)

// runner is a line, and its value in each deal so far.
type runner struct {
	line   line
	values []int
	total  int
}

// race plays the lines in the same deals, so that luck cancels out, and drops each once it is clearly no better than the
// leader. The first line has a head start.
func (d *decision) race(lines []line) line {
	var runners []*runner
	for _, l := range lines {
		runners = append(runners, &runner{line: l})
	}
	usual, leader := runners[0], runners[0]
	lastTurn, start := d.g.Turn()+max(lookahead, min(d.playersLeft(), maxLookahead)), 0
	for deals := heat; len(runners) > 1 && deals > 0; {
		sims := make([]simulation, 0, deals*len(runners))
		for range deals {
			deal := d.chance.Uint64()
			for _, r := range runners {
				sims = append(sims, simulation{line: r.line, deal: deal, lastTurn: lastTurn})
			}
		}
		before := d.spent
		if d.simulate(sims); start == 0 {
			start = headStart(sims)
		}
		for i := range sims {
			r, value := runners[i%len(runners)], sims[i].value
			if r == usual {
				value += start
			}
			r.values, r.total = append(r.values, value), r.total+value
		}
		leader = slices.MaxFunc(runners, func(a, b *runner) int { return a.total - b.total })
		runners = slices.DeleteFunc(runners, func(r *runner) bool { return r != leader && r.trails(leader) })
		affordable := (d.budget - d.spent) * len(sims) / (d.spent - before)
		deals = min(len(leader.values)/2, affordable/len(runners))
	}
	return leader.line
}

func (d *decision) playersLeft() (n int) {
	for s := range game.Seat(d.g.Seats()) {
		if !d.g.Lost(s) {
			n++
		}
	}
	return n
}

// headStart is what another line must gain to be worth leaving the line to beat. That is the margin in an even game, and
// less in one that is nearly decided, where every difference is small.
func headStart(sims []simulation) int {
	mean := 0
	for i := range sims {
		mean += sims[i].value
	}
	mean /= len(sims)
	return 1 + 4*margin*(mean*(certain-mean)/certain)/certain
}

// trails says whether the runner would gain less than the margin on the leader, were it two standard errors better.
func (r *runner) trails(leader *runner) bool {
	n := int64(len(r.values))
	gap, squares := int64(leader.total-r.total), int64(0)
	for i, v := range r.values {
		behind := int64(leader.values[i] - v)
		squares += behind * behind
	}
	lead := gap + n*margin
	return lead*lead*(n-1) > 4*(n*squares-gap*gap)
}
