package sim

import (
	"cmp"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// resolvingWeight makes a question in mid-resolution this much likelier than another to be where the game is cloned.
// Such questions are few, and the hardest to resume.
const resolvingWeight = 8

// watcher stands between a game and its bots.
type watcher struct {
	*worker
	number    int
	inspector Inspector
	seen      Report // the clones, rewinds and loops

	weight    int // of the questions so far
	cloneBots *seats
	cloneAt   game.Why
	resolving bool

	suspect string // the card most likely to be behind the next rewind
	rewinds int
}

func (w *worker) playWatched(number int) *watcher {
	watch := &watcher{worker: w, number: number}
	w.game.Run(watch)
	if watch.blame(&w.game); w.opts.Blame && w.game.Result().Reason == game.Loop {
		watch.seen.Looped.note(Group{What: topOfStack(&w.game), Count: 1, Game: number})
	}
	if watch.cloneBots == nil {
		return watch
	}
	// The original has played on first, so whatever it wrongly shares with the clone has changed by now.
	w.spare.Run(watch.cloneBots)
	mustMatch(&w.game, &w.spare, "a clone made at \""+string(watch.cloneAt)+"\" played on differently")
	if watch.seen.Clones++; watch.resolving {
		watch.seen.ResolvingClones++
	}
	return watch
}

func (w *watcher) Answer(g *game.Game, q *game.Question) game.Answer {
	if w.config.Verify {
		if err := w.inspector.Check(g, q); err != nil {
			fail("%w", err)
		}
		w.perhapsClone(g, q)
	}
	w.blame(g)
	answer := w.seats.Answer(g, q)
	if q.Kind == game.Priority {
		w.suspect = g.Object(q.Actions[answer.Picks[0]].Object).Traits().Name
	} else if g.Resolving() != 0 && q.Why == game.WhyPlay {
		w.suspect = g.Object(q.Source).Traits().Name
	}
	return answer
}

// perhapsClone keeps one clone from among the questions so far, by reservoir sampling.
func (w *watcher) perhapsClone(g *game.Game, q *game.Question) {
	weight := 1
	if g.Resolving() != 0 {
		weight = resolvingWeight
	}
	if w.weight += weight; w.chance.IntN(w.weight) >= weight {
		return
	}
	g.Clone(&w.spare)
	w.cloneBots, w.cloneAt, w.resolving = w.seats.clone(), q.Why, g.Resolving() != 0
}

func (w *watcher) blame(g *game.Game) {
	if _, rewinds := g.Attempts(); rewinds > w.rewinds && w.opts.Blame {
		w.seen.Rewound.note(Group{What: cmp.Or(w.suspect, noCard), Count: rewinds - w.rewinds, Game: w.number})
		w.rewinds = rewinds
	}
}

const noCard = "(no card)"

// topOfStack names the card that the topmost spell or ability is from.
func topOfStack(g *game.Game) string {
	stack := g.Zone(mtg.Stack, 0)
	if len(stack) == 0 {
		return noCard
	}
	return cmp.Or(g.StackItem(stack[len(stack)-1]).Card, noCard)
}
