package audit

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/bot"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The limits of the guide's activity.
const (
	maxActionsInStep = 10
	maxTriesInStep   = 3   // at what has not yet worked
	maxQuestions     = 600 // in a game
)

// guide plays both seats at random, but leans towards what has not been seen to work, and towards the card.
type guide struct {
	*trial
	rng    *rand.Rand
	random bot.Bot

	zeal, aggression int  // in percent: how readily it uses helpers and props, and attacks and blocks
	boldness         int  // and attacks with the card
	waits            bool // it keeps the card for a response, for combat or for afterwards

	turn           int
	step           mtg.Steps
	actions, tries int // in that step
	questions      int
	weights        []int
}

func (a *guide) chance(percent int) bool { return a.rng.IntN(100) < percent }

func (a *guide) Answer(g *game.Game, q *game.Question) game.Answer {
	var picks []int
	switch q.Kind {
	case game.Priority:
		a.look(g)
		if a.questions++; a.questions > maxQuestions || a.enough() && len(g.Zone(mtg.Stack, 0)) == 0 {
			return game.Answer{Stop: true}
		}
		picks = []int{a.act(g, q)}
	case game.Confirm:
		picks = []int{0}
		if a.chance(75) {
			picks[0] = 1
		}
	case game.Number:
		picks = []int{min(q.Min+1+a.rng.IntN(3), q.Max)}
		if a.chance(30) {
			picks[0] = oneOf(a.rng, []int{q.Min, min(q.Max, q.Min+maxWanted)})
		}
	case game.Pick:
		picks = a.pick(g, q)
	case game.Attackers, game.Blockers:
		if picks = a.declare(g, q); len(picks) == 0 && q.Check(nil) == nil {
			return game.Answer{}
		}
	case game.Name:
		if q.CheckName(favouriteName) == nil {
			return game.Answer{Name: favouriteName}
		}
	default:
	}
	if picks == nil || q.Check(picks) != nil {
		return a.random.Answer(g, q)
	}
	return game.Answer{Picks: picks}
}

// weighted picks an index in proportion to the weights, of which one at least is positive.
func (a *guide) weighted(weights []int) int {
	total := 0
	for _, w := range weights {
		total += w
	}
	left := a.rng.IntN(total)
	return slices.IndexFunc(weights, func(w int) bool { left -= w; return left < 0 })
}

func (a *guide) act(g *game.Game, q *game.Question) int {
	if a.turn != g.Turn() || a.step != g.Step() {
		a.turn, a.step, a.actions, a.tries = g.Turn(), g.Step(), 0, 0
	}
	stack := g.Zone(mtg.Stack, 0)
	main := g.Step()&mtg.MainPhases != 0 && len(stack) == 0
	wanted := make([]bool, len(q.Actions))
	a.weights = append(a.weights[:0], 100)
	for i := 1; i < len(q.Actions); i++ {
		action := &q.Actions[i]
		o, weight := g.Object(action.Object), 0
		wanted[i] = a.offer(action) && a.tries < maxTriesInStep
		switch {
		case wanted[i] && len(stack) > 0 && g.Object(g.StackItem(stack[len(stack)-1]).Source).Def() == a.subject:
			weight = 30
		case wanted[i] && (main || len(stack) > 0):
			weight = 1500
		case wanted[i]:
			weight = 100
		case action.Face != nil && o.Def() == a.subject:
			weight = a.eagerness(g, action)
		case a.actions >= maxActionsInStep:
		case action.Kind == game.ActivateMana && o.Def() != a.subject:
			weight = 1
		case len(stack) > 0:
			weight = 4
			if text := action.Text(); strings.Contains(text, "target spell") || strings.Contains(text, doCopySpell) {
				weight = 100
			}
		case !main:
			weight = 2
		case o.Def() == a.subject && action.Kind == game.Special:
			weight = 600
		case o.Def() == a.subject:
			weight = 2 * a.zeal
		case q.Seat != g.Active():
			weight = a.zeal / 2
		default:
			weight = a.zeal
		}
		a.weights = append(a.weights, weight)
	}
	choice := a.weighted(a.weights)
	if choice > 0 {
		a.actions++
	}
	if wanted[choice] {
		a.tries++
	}
	return choice
}

// eagerness is the weight of playing the card itself now.
func (a *guide) eagerness(g *game.Game, action *game.Action) int {
	face := a.parts[a.goal].Face
	switch {
	case a.actions >= 2*maxActionsInStep:
		return 0
	case action.Face != a.subject.Faces()[face] && a.subject.Meaning.Layout != ir.Transforming:
		return 5
	case len(g.Zone(mtg.Stack, 0)) > 0, g.Step()&(mtg.Attackers|mtg.Blockers) != 0:
		return 200
	case g.Step() == mtg.Main2, g.Step() == mtg.Main1 && !a.waits:
		return 600
	}
	return 2
}

// pick takes at least one option if it may, and prefers the card, what it is attached to and the props made for it.
func (a *guide) pick(g *game.Game, q *game.Question) (picks []int) {
	if q.Why.IsPayment() {
		return q.Default
	}
	own := q.Source != 0 && g.Object(q.Source).Def() == a.subject
	weights := make([]int, len(q.Options))
	for i, option := range q.Options {
		o := g.Object(option.Object)
		switch {
		case strings.EqualFold(option.Word, favouriteColor.String()), strings.EqualFold(option.Word, favouriteType.String()):
			weights[i] = 100 * len(weights)
		case option.Object != 0 && o.Traits().Name == sourceName:
			weights[i] = 1
		case !own && (o.Def() == a.subject || a.carries(g, option.Object)):
			weights[i] = 80
		case own && o.Def() == a.subject && q.Why != game.WhyTarget:
			weights[i] = 5
		default:
			weights[i] = 20
		}
	}
	most := min(q.Max, len(weights))
	if most < q.Min || most == 0 {
		return nil
	}
	least := max(q.Min, 1)
	for range least + a.rng.IntN(most-least+1) {
		i := a.weighted(weights)
		picks, weights[i] = append(picks, i), 0
	}
	return picks
}

// carries says whether the card is attached to an object.
func (a *guide) carries(g *game.Game, id game.ID) bool {
	return id != 0 && slices.ContainsFunc(g.Zone(mtg.Battlefield, 0), func(x game.ID) bool {
		return g.Object(x).Host() == id && g.Object(x).Def() == a.subject
	})
}

func (a *guide) declare(g *game.Game, q *game.Question) (picks []int) {
	involved := func(id game.ID) bool { return g.Object(id).Def() == a.subject || a.carries(g, id) }
	for i, option := range q.Options {
		odds, against := a.aggression, a.rng.IntN(len(option.Against))
		if involved(option.Object) {
			if odds = 80; q.Kind == game.Attackers {
				odds = a.boldness
			}
		}
		if at := slices.IndexFunc(option.Against, involved); at >= 0 && a.chance(60) {
			against = at
		}
		if a.chance(odds) {
			picks = append(picks, i, against)
		}
		if other := a.rng.IntN(len(option.Against)); q.Kind == game.Blockers && other != against {
			if more := append(slices.Clip(picks), i, other); q.Check(more) == nil {
				picks = more
			}
		}
	}
	return picks
}
