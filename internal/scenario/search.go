package scenario

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
)

// The limits of the search with open choices.
const (
	MaxRuns = 2_000

	// maxAlternatives keeps one wide question from using up the runs.
	maxAlternatives = 100

	// maxRecordedQuestions ends a search that someone is waiting to watch. Unlike a time limit, it always ends at the same run.
	maxRecordedQuestions = 1_000_000
)

func (t *table) tired() bool { return t.recorded && t.asked > maxRecordedQuestions }

func (s *Scenario) late() bool { return s.Late != nil && s.Late() }

var tooLate = verdict{Error, "the scenario was given up, since it takes too long"}

// departure is an answer other than the first guess.
type departure struct {
	fork        int // which of a run's open decisions, from 0
	alternative int // from 1
}

// plan is a run that is still to be played.
type plan struct {
	departures []departure
	promise    int // how far the run got that it departs from
	oddness    int // the sum of its alternatives
}

// sooner orders plans: by the number of departures, then by what looks likelier to pass.
func sooner(a, b plan) int {
	return cmp.Or(cmp.Compare(len(a.departures), len(b.departures)), cmp.Compare(b.promise, a.promise), cmp.Compare(a.oddness, b.oddness))
}

// search plays runs until one passes. It returns that run or else the one that got farthest, played with a log.
func (t *table) search(ctx context.Context) (*play, verdict) {
	if !t.open {
		p := t.play(nil, true)
		return p, p.verdict
	}
	var best *play
	runs, queue := 0, []plan{{}}
	for ; runs < MaxRuns && len(queue) > 0 && (best == nil || best.status == Fail && ctx.Err() == nil && !t.tired()); runs++ {
		next := queue[0]
		p := t.play(next.departures, false)
		if best == nil || p.status != Fail || p.reach > best.reach {
			best = p
		}
		queue = queue[1:]
		for _, child := range p.followUps(next) {
			// Among equals the newest comes last, and a plan that no run is left for is dropped.
			at, _ := slices.BinarySearchFunc(queue, child, func(a, b plan) int { return cmp.Or(sooner(a, b), -1) })
			if at < MaxRuns-runs {
				queue = slices.Insert(queue, at, child)
			}
		}
	}
	p := t.play(best.departures, true)
	if p.status == Fail && runs > 1 {
		p.detail += fmt.Sprintf("\nthat is the closest of %d runs", runs)
	}
	return p, p.verdict
}

// followUps are the plans that a failed run suggests: another alternative at its last departure, and one more departure
// after that. Every plan is reached in exactly one way.
func (p *play) followUps(from plan) []plan {
	var plans []plan
	if p.hasSibling {
		sibling := plan{slices.Clone(from.departures), from.promise, from.oddness + 1}
		sibling.departures[len(sibling.departures)-1].alternative++
		plans = append(plans, sibling)
	}
	for _, fork := range p.openForks {
		plans = append(plans, plan{append(slices.Clip(from.departures), departure{fork, 1}), p.reach, from.oddness + 1})
	}
	return plans
}

// forking is how one run goes through its open decisions.
type forking struct {
	departures []departure
	forks      int   // the decisions made so far
	followed   int   // the departures made so far
	openForks  []int // the decisions after the last departure that have an alternative
	hasSibling bool  // the last departure has a further alternative
}

// decide makes an open decision: it returns the guess, unless this run departs from it here.
func decide[T any](p *play, guess T, alternatives iter.Seq[T]) (choice T, departed bool) {
	if !p.open {
		return guess, false
	}
	fork := p.forks
	p.forks++
	if p.followed == len(p.departures) {
		for range alternatives {
			p.openForks = append(p.openForks, fork)
			break
		}
		return guess, false
	}
	d := p.departures[p.followed]
	if d.fork != fork {
		return guess, false
	}
	p.followed++
	seen := 0
	for alternative := range alternatives {
		if seen++; seen > d.alternative {
			break
		}
		choice = alternative
	}
	p.hasSibling = seen > d.alternative && d.alternative < maxAlternatives
	return choice, true
}
