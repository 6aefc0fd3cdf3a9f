package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// DefaultBudget is how many simulations the search bot may spend on one decision.
const DefaultBudget = 600

// budgetsPerTurn is how many budgets the decisions of one turn share. Each may take a quarter of what is left, so a long
// turn gets less and less thought, and a loop is left to the heuristic, which ends it.
const budgetsPerTurn = 4

// search improves on the heuristic by trying things out, in copies of the game with the unseen cards dealt again.
//
//  1. Explore the tree of its own decisions for the rest of the turn, in one deal, for lines that end well.
//  2. Race the best of them and the heuristic's own, each in the same new deals, with the heuristic playing on for everyone.
//  3. Make the first move of the winner, and keep the rest of it as the line to beat next time.
//
// Every simulation depends only on the position as the seat sees it and on a seed, so the choice is the same on any number
// of cores.
type search struct {
	budget, cores int

	chance rand.PCG
	guide  heuristic
	chosen line // what is left of it
	turn   int  // in which it was chosen
	used   int  // simulations, in that turn

	players []*simulator // one for each core
}

// NewSearch makes a search bot with a budget of simulations for each decision, which it shares among some cores.
func NewSearch(budget, cores int) Bot { return &search{budget: budget, cores: max(cores, 1)} }

func (s *search) Reset(seed uint64) {
	s.chance.Seed(seed, ^seed)
	s.guide.Reset(seed)
	s.chosen, s.turn, s.used = nil, 0, 0
}

func (s *search) Clone() Bot {
	c := *s
	c.guide, c.players = heuristic{memory: s.guide.memory}, nil
	return &c
}

func (s *search) Answer(g *game.Game, q *game.Question) game.Answer {
	g.OftenCloned = true
	if s.turn != g.Turn() {
		s.chosen, s.turn, s.used = nil, g.Turn(), 0
	}
	answer, rest, planned := s.chosen.follow(g, q)
	if s.worthSearching(g, q) && (!planned || isDecision(q)) {
		d := &decision{search: s, g: g, me: q.Seat, kind: q.Kind, budget: s.allowance()}
		answer, rest, planned = d.race(d.explore()).follow(g, q)
		s.used += d.spent
	}
	if s.chosen = rest; !planned {
		return s.guide.Answer(g, q)
	}
	s.guide.adopt(g, q, answer.Picks)
	return answer
}

// HasChoice says whether a question is a real decision: one with answers that the search bot would compare.
func HasChoice(g *game.Game, q *game.Question) bool { return hasChoice(g, q) }

// isDecision says whether a question begins something, as opposed to filling in what has been begun.
func isDecision(q *game.Question) bool {
	return q.Kind == game.Priority || q.Kind == game.Attackers || q.Kind == game.Blockers
}

func (s *search) worthSearching(g *game.Game, q *game.Question) bool {
	return g.Turn() > 0 && q.Answerer == q.Seat && (s.guide.turn != g.Turn() || s.guide.actions < maxActions) &&
		s.allowance() > s.budget/32 && crowd(g) <= maxCrowd && hasChoice(g, q)
}

// allowance is the budget of the next decision.
func (s *search) allowance() int { return min(s.budget, (budgetsPerTurn*s.budget-s.used)/4) }

// decision is the search for one answer.
type decision struct {
	*search
	g             *game.Game
	me            game.Seat
	kind          game.Kind
	budget, spent int
}

// adopt has the heuristic go on from an answer that was chosen for it.
func (h *heuristic) adopt(g *game.Game, q *game.Question, picks []int) {
	if h.turn != g.Turn() {
		h.memory = memory{turn: g.Turn()}
	}
	if q.Kind != game.Priority || picks[0] == pass {
		return
	}
	h.actions++
	if a := &q.Actions[picks[0]]; slices.Contains([]game.ActionKind{game.Cast, game.Activate, game.Special}, a.Kind) {
		h.look(g, q.Seat)
		h.plan = h.weigh(a, g.Available(q.Seat)).plan
	}
}
