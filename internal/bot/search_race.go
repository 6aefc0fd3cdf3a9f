package bot

import "slices"

const (
	// lookahead is how many turns after this one a race is played for.
	lookahead = 2
	// heat is how many deals are played before runners are first dropped. Each round has half as many again as all before it.
	heat = 6
	// margin is a difference in value too small to be worth more simulations, or worth leaving the line to beat.
	margin = certain / 250
)

// runner is a line, and its value in each deal so far.
type runner struct {
	line   line
	values []int
	total  int
}

// race plays the lines in the same deals, so that luck cancels out, and drops each once it is clearly no better than the
// leader. The first line starts ahead by the margin.
func (d *decision) race(lines []line) line {
	var runners []*runner
	for _, l := range lines {
		runners = append(runners, &runner{line: l})
	}
	usual, leader := runners[0], runners[0]
	for deals := heat; len(runners) > 1 && deals > 0; deals = min(len(leader.values)/2, (d.budget-d.spent)/len(runners)) {
		sims := make([]simulation, 0, deals*len(runners))
		for range deals {
			deal := d.chance.Uint64()
			for _, r := range runners {
				sims = append(sims, simulation{line: r.line, deal: deal, lastTurn: d.g.Turn() + lookahead})
			}
		}
		d.simulate(sims)
		for i, sim := range sims {
			r := runners[i%len(runners)]
			if r == usual {
				sim.value += margin
			}
			r.values, r.total = append(r.values, sim.value), r.total+sim.value
		}
		leader = slices.MaxFunc(runners, func(a, b *runner) int { return a.total - b.total })
		runners = slices.DeleteFunc(runners, func(r *runner) bool { return r != leader && r.trails(leader) })
	}
	return leader.line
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
	return lead*lead > 4*(squares-gap*gap/n)
}
