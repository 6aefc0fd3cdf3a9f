package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// maxAlternatives bounds the other answers that are tried for one question.
const maxAlternatives = 40

// hasChoice says whether a question has answers worth comparing.
func hasChoice(g *game.Game, q *game.Question) bool {
	switch q.Kind {
	case game.Priority:
		mainPhase := g.Step()&mtg.MainPhases != 0 && g.Active() == q.Seat
		return (mainPhase || windowAt(g, q.Seat) != closed) && slices.ContainsFunc(q.Actions, func(a game.Action) bool { return worthTrying(g, &a) })
	case game.Order, game.Name:
		return false
	}
	return !q.Forced && q.Why != game.WhyPayment
}

func worthTrying(g *game.Game, a *game.Action) bool { return !g.Routine(a) }

// alternatives lists the legal answers that differ from the one given in a single thing.
func alternatives(g *game.Game, q *game.Question, given []int) (list []move) {
	usual := moveOf(g, q, given)
	try := func(picks ...int) {
		if len(list) == maxAlternatives || q.Check(picks) != nil {
			return
		}
		if m := moveOf(g, q, picks); !m.same(usual) && !slices.ContainsFunc(list, m.same) {
			list = append(list, m)
		}
	}
	switch q.Kind {
	case game.Priority:
		for i := range q.Actions {
			if i == pass || worthTrying(g, &q.Actions[i]) && !hasPlenty(g, q, i) {
				try(i)
			}
		}
	case game.Confirm:
		try(1 - given[0])
	case game.Number:
		for _, n := range [...]int{q.Max, q.Min, given[0] + 1, given[0] - 1, given[0] + 2, given[0] - 2} {
			try(n)
		}
	case game.Pick:
		otherPicks(len(q.Options), given, try)
	case game.Divide:
		for i := range q.Options {
			picks := slices.Repeat([]int{q.Min}, len(q.Options))
			picks[i] += q.Max - q.Min*len(picks)
			try(picks...)
		}
	case game.Attackers, game.Blockers:
		otherPairs(q, given, try)
	}
	return list
}

func otherPicks(options int, given []int, try func(...int)) {
	for i := range given {
		try(slices.Delete(slices.Clone(given), i, i+1)...)
	}
	for option := range options {
		try(append(slices.Clone(given), option)...)
		for i := range given {
			picks := slices.Clone(given)
			picks[i] = option
			try(picks...)
		}
	}
}

// otherPairs tries declaring nothing, attacking with everything, and changing what one creature does.
func otherPairs(q *game.Question, given []int, try func(...int)) {
	try()
	if q.Kind == game.Attackers {
		for against := range q.Options[0].Against {
			var all []int
			for i := range q.Options {
				all = append(all, i, min(against, len(q.Options[i].Against)-1))
			}
			try(all...)
		}
	}
	for i, o := range q.Options {
		var before, after []int
		for j := 0; j < len(given); j += 2 {
			if given[j] < i {
				before = append(before, given[j:j+2]...)
			} else if given[j] > i {
				after = append(after, given[j:j+2]...)
			}
		}
		try(slices.Concat(before, after)...)
		for against := range o.Against {
			try(slices.Concat(before, []int{i, against}, after)...)
		}
	}
}
