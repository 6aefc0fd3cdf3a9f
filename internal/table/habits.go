package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/prompt"
)

const (
	maxYields    = 200
	maxYieldText = 1000 // bytes
	maxStops     = 64
)

// DefaultHabits stop where a player usually wants to act.
func DefaultHabits() Habits {
	return Habits{
		OwnStops:   (mtg.MainPhases | mtg.Blockers).Words(),
		OtherStops: (mtg.Attackers | mtg.Blockers | mtg.End).Words(),
		Yields:     []string{},
	}
}

// Check says what is wrong with the habits, or returns nil.
func (h Habits) Check() error {
	if len(h.OwnStops)+len(h.OtherStops) > maxStops {
		return fmt.Errorf("there are at most %d stops", maxStops)
	}
	if slices.ContainsFunc(h.Yields, func(text string) bool { return len(text) > maxYieldText }) {
		return fmt.Errorf("the text of an ability that is yielded to has at most %d bytes", maxYieldText)
	}
	for _, word := range slices.Concat(h.OwnStops, h.OtherStops) {
		if _, ok := mtg.ParseStep(word); !ok {
			return fmt.Errorf("there is no step named %.40q", word)
		}
	}
	if len(h.Yields) > maxYields {
		return fmt.Errorf("at most %d triggered abilities can always be yielded to", maxYields)
	}
	return nil
}

// complete is a copy with no nil list.
func (h Habits) complete() Habits {
	h.OwnStops, h.OtherStops = append([]string{}, h.OwnStops...), append([]string{}, h.OtherStops...)
	h.Yields = append([]string{}, h.Yields...)
	return h
}

// stopsAt says whether a seat wants priority in a step of this turn.
func (h Habits) stopsAt(g *game.Game, s game.Seat, step mtg.Steps) bool {
	stops := h.OtherStops
	if g.Active() == s {
		stops = h.OwnStops
	}
	if step == mtg.FirstStrikeDamage && slices.Contains(stops, mtg.CombatDamage.String()) {
		return true
	}
	return slices.Contains(stops, step.String())
}

// yields says whether the top of the stack is a triggered ability that is never responded to.
func (h Habits) yields(g *game.Game) bool {
	top := prompt.TopOfStack(g)
	if top == nil || !top.IsAbility() {
		return false
	}
	item := g.StackItem(top.ID())
	_, activated := item.Meaning.(ir.Activated)
	return !activated && slices.Contains(h.Yields, strings.ReplaceAll(item.Text, "~", item.Card))
}

func anyAttacking(g *game.Game) bool {
	return slices.ContainsFunc(g.Zone(mtg.Battlefield, 0), func(id game.ID) bool { return g.Object(id).Attacking() })
}

// skipping is a wish to pass until the end of the turn, unless an opponent does something that was not yet to be seen.
type skipping struct {
	turn      int
	stack     []game.ID
	attacking bool
}

func skipFrom(g *game.Game) *skipping {
	return &skipping{g.Turn(), slices.Clone(g.Zone(mtg.Stack, 0)), anyAttacking(g)}
}

// holds says whether the seat goes on passing.
func (k *skipping) holds(g *game.Game, s game.Seat, h Habits) bool {
	stack, top, attacking := g.Zone(mtg.Stack, 0), prompt.TopOfStack(g), anyAttacking(g)
	k.stack = slices.DeleteFunc(k.stack, func(id game.ID) bool { return !slices.Contains(stack, id) })
	attacked := attacking && !k.attacking && g.Active() != s
	k.attacking = attacking
	acted := top != nil && top.Controller() != s && !slices.Contains(k.stack, top.ID()) && !h.yields(g)
	return g.Turn() == k.turn && !attacked && !acted
}

// byHabit says whether a person's habits give the question its default answer.
func (p *play) byHabit(q *game.Question) bool {
	h := p.table.Chairs[q.Answerer].Habits
	if k := p.skips[q.Answerer]; k != nil && !k.holds(p.game, q.Seat, h) {
		p.skips[q.Answerer] = nil
	}
	switch q.Why {
	case game.WhyPayment, game.WhyFloating, game.WhyHalf:
		// Convoke, delve and improvise spend more than mana, so that choice is the player's.
		return !h.PayByHand && !q.Helpers
	case game.WhyAttack:
		return p.skips[q.Answerer] != nil && len(q.Default) == 0
	case game.WhyPriority:
		return p.skips[q.Answerer] != nil || !h.FullControl && h.passes(p.game, q)
	}
	return false
}

// onlyRoutine says whether a player with priority can only pass or make mana.
func onlyRoutine(g *game.Game, q *game.Question) bool {
	return !slices.ContainsFunc(q.Actions, func(a game.Action) bool { return !g.Routine(&a) })
}

func (h Habits) passes(g *game.Game, q *game.Question) bool {
	if onlyRoutine(g, q) {
		return true
	}
	if top := prompt.TopOfStack(g); top != nil {
		return top.Controller() == q.Seat || h.yields(g)
	}
	if g.Pool(q.Seat) != [mtg.NumManaTypes]int{} { // it would be lost (CR 106.4)
		return false
	}
	return !h.stopsAt(g, q.Seat, g.Step()) || g.Step() == mtg.Attackers && !anyAttacking(g)
}

// nextLabel says what passing priority leads to.
func (h Habits) nextLabel(g *game.Game, s game.Seat) string {
	if top := prompt.TopOfStack(g); top != nil {
		if top.IsAbility() {
			return "Resolve ability"
		}
		return "Resolve " + g.NameFor(s, top.ID())
	}
	own, step := g.Active() == s, g.Step()
	ready := slices.ContainsFunc(g.Zone(mtg.Battlefield, 0), func(id game.ID) bool {
		o := g.Object(id)
		return o.Controller() == s && o.Traits().Types&mtg.Creature != 0 && !o.Tapped() && !o.SummoningSick() && !o.Traits().HasKeyword("defender")
	})
	switch {
	case step == mtg.Upkeep:
		return "To draw step"
	case step == mtg.Draw:
		return "To main phase"
	case step == mtg.Main1 && (!own || ready || h.FullControl || h.stopsAt(g, s, mtg.BeginCombat)):
		return "To combat"
	case step == mtg.BeginCombat:
		return "To attackers"
	case step == mtg.Attackers && anyAttacking(g):
		return "To blockers"
	case step&(mtg.Blockers|mtg.FirstStrikeDamage) != 0:
		return "To damage"
	case step&mtg.Combat != 0:
		return "End combat"
	case step == mtg.Main1 && h.stopsAt(g, s, mtg.Main2):
		return "To second main"
	case step&mtg.MainPhases != 0 && (!own || h.FullControl || h.stopsAt(g, s, mtg.End)):
		return "To end step"
	case own:
		return "End turn"
	}
	return "Next turn"
}
