package bot

import "slices"

const (
	// lookahead is how many turns after this one a race is played for. Four choose clearly better than two, at twice the cost.
	lookahead = 4
	// trial is how many deals find the lines that come to the same thing.
	trial = 2
	// heat is how many deals are played before runners are first dropped. Each round has half as many again as all before it.
	heat = 6
	// margin is a difference in value too small to be worth more simulations.
	margin = certain / 250
	// raceWork is the work that counts as one simulation of a race. The last deals of a close race are worth little.
	raceWork = usualWork / 3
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
	if len(lines) == 1 {
		return lines[0]
	}
	var runners []*runner
	for _, l := range lines {
		runners = append(runners, &runner{line: l})
	}
	d.run(runners, trial)
	runners = withoutTwins(runners)
	usual, leader, start := runners[0], runners[0], headStart(runners[0].total/trial)
	for deals, favoured := heat-trial, 0; len(runners) > 1 && deals > 0; {
		before, played := d.spent, deals*len(runners)
		d.run(runners, deals)
		for ; favoured < len(usual.values); favoured++ {
			usual.values[favoured], usual.total = usual.values[favoured]+start, usual.total+start
		}
		leader = slices.MaxFunc(runners, func(a, b *runner) int { return a.total - b.total })
		runners = slices.DeleteFunc(runners, func(r *runner) bool { return r != leader && r.trails(leader) })
		affordable := (d.budget - d.spent) * played / (d.spent - before)
		deals = min(len(leader.values)/2, affordable/len(runners))
	}
	return leader.line
}

// run plays each runner in the same new deals.
func (d *decision) run(runners []*runner, deals int) {
	sims := make([]simulation, 0, deals*len(runners))
	for range deals {
		deal := d.chance.Uint64()
		for _, r := range runners {
			sims = append(sims, simulation{line: r.line, deal: deal, lastTurn: d.g.Turn() + lookahead})
		}
	}
	d.spend(sims, raceWork)
	for i := range sims {
		r := runners[i%len(runners)]
		r.values, r.total = append(r.values, sims[i].value), r.total+sims[i].value
	}
}

// withoutTwins drops each runner that has had exactly the values of an earlier one, as the same plays in another order do.
// Games that ended say nothing, since different lines may well end alike.
func withoutTwins(runners []*runner) (kept []*runner) {
	for _, r := range runners {
		if slices.ContainsFunc(r.values, isFinal) || !slices.ContainsFunc(kept, func(k *runner) bool { return slices.Equal(k.values, r.values) }) {
			kept = append(kept, r)
		}
	}
	return kept
}

// headStart is what another line must gain to be worth leaving one of this value. That is the margin in an even game, and
// less in one that is nearly decided, where every difference is small.
func headStart(value int) int { return 1 + 4*margin*(value*(certain-value)/certain)/certain }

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
