package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

const (
	// maxAlternatives bounds the other answers that are tried for one question.
	maxAlternatives = 40
	// maxNames bounds them for a card name.
	maxNames = 12
	// maxOrdered is the longest list whose order is searched.
	maxOrdered = 5
)

// hasChoice says whether a question has answers worth comparing.
func hasChoice(g *game.Game, q *game.Question) bool {
	switch q.Kind {
	case game.Priority:
		mainPhase := g.Step()&mtg.MainPhases != 0 && g.Active() == q.Seat
		if g.Step() == mtg.BeginCombat && g.Active() == q.Seat && slices.ContainsFunc(q.Actions, func(a game.Action) bool {
			return a.Kind == game.Activate && g.Object(a.Object).Traits().HasSubtype(mtg.Vehicle) // it may only now have entered
		}) {
			return true
		}
		return (mainPhase || windowAt(g, q.Seat) != closed) && slices.ContainsFunc(q.Actions, func(a game.Action) bool { return worthTrying(g, q.Seat, &a) })
	case game.Order: // the order of a long list, or of copies, seldom matters
		differ := slices.ContainsFunc(q.Options, func(o game.Option) bool {
			return optionPart(g, q.Seat, &o).kind() != optionPart(g, q.Seat, &q.Options[0]).kind()
		})
		return differ && len(q.Options) <= maxOrdered
	}
	return !q.Forced && !q.Why.IsPayment()
}

// worthTrying leaves out routine actions, and those in response to one's own spell that could as well have come before it.
// What cannot is to copy the spell, or to give up the rest of the hand for mana.
func worthTrying(g *game.Game, me game.Seat, a *game.Action) bool {
	if a.Kind != game.ActivateMana && ownSpell(g, me) != nil {
		return copies(a)
	}
	return !g.Routine(a)
}

// ownSpell is the top of the stack, if that is a spell of the seat's.
func ownSpell(g *game.Game, me game.Seat) *game.Object {
	if stack := g.Zone(mtg.Stack, me); len(stack) > 0 {
		if top := g.Object(stack[len(stack)-1]); top.Controller() == me && !top.IsAbility() {
			return top
		}
	}
	return nil
}

// copies says whether an action is to copy a spell.
func copies(a *game.Action) bool {
	has := func(ability ir.Ability) bool {
		body, _ := bodyOf(ability)
		for i := range body.Modes {
			if _, ok := body.Modes[i].Do.(ir.Copy); ok {
				return true
			}
		}
		return false
	}
	if a.Kind != game.Cast {
		return has(a.Ability())
	}
	for ability := range a.Face.Abilities() {
		if has(ability) {
			return true
		}
	}
	return false
}

// alternatives lists the legal answers that differ from the one given in a single thing.
func alternatives(g *game.Game, q *game.Question, answer game.Answer) (list []move) {
	if q.Kind == game.Name {
		return otherNames(g, q, answer.Name)
	}
	usual, given := moveOf(g, q, answer), answer.Picks
	try := func(picks ...int) {
		if len(list) == maxAlternatives || q.Check(picks) != nil {
			return
		}
		if m := moveOf(g, q, game.Answer{Picks: picks}); !m.same(usual) && !slices.ContainsFunc(list, m.same) {
			list = append(list, m)
		}
	}
	switch q.Kind {
	case game.Priority:
		for i := range q.Actions {
			if i == pass || worthTrying(g, q.Seat, &q.Actions[i]) && !hasPlenty(g, q, i) {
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
		otherPicks(q, given, try)
	case game.Order:
		otherOrders(given, try)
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

// otherPicks tries taking nothing, all that it may, one thing fewer and one more. It then tries each option in place of
// the last pick, which is the least liked, before any in place of the one before.
func otherPicks(q *game.Question, given []int, try func(...int)) {
	try()
	all := slices.Clone(given)
	for option := 0; option < len(q.Options) && len(all) < q.Max; option++ {
		if !slices.Contains(given, option) {
			all = append(all, option)
		}
	}
	try(all...)
	for i := range given {
		try(slices.Delete(slices.Clone(given), i, i+1)...)
	}
	for option := 0; option < len(q.Options) && len(given) < q.Max; option++ {
		try(append(slices.Clone(given), option)...)
	}
	const replaced = 5
	for i := len(given) - 1; i >= max(len(given)-replaced, 0); i-- {
		picks := slices.Clone(given)
		for picks[i] = range q.Options {
			try(picks...)
		}
	}
}

// otherOrders tries each thing first, and each thing last.
func otherOrders(given []int, try func(...int)) {
	for i := range given {
		try(slices.Concat(given[i:i+1], given[:i], given[i+1:])...)
		try(slices.Concat(given[:i], given[i+1:], given[i:i+1])...)
	}
}

// otherNames tries the cards that the seat has seen: the opponents' and then its own, those in hand first. Its own
// include those in its library, whose order tells nothing in a copy that is dealt again.
func otherNames(g *game.Game, q *game.Question, given string) (list []move) {
	tried := []string{given}
	try := func(zone mtg.Zones, whose game.Seat) {
		for _, id := range g.Zone(zone, whose) {
			o := g.Object(id)
			if len(list) == maxNames || o.Owner() != whose || o.Def() == nil || !o.SeenBy(q.Seat) && (zone != mtg.Library || whose != q.Seat) {
				continue
			}
			if t := o.Traits(); t.Types&mtg.Basic == 0 && !slices.Contains(tried, t.Name) {
				if tried = append(tried, t.Name); q.CheckName(t.Name) == nil {
					list = append(list, moveOf(g, q, game.Answer{Name: t.Name}))
				}
			}
		}
	}
	for i := range g.Seats() {
		for _, zone := range [...]mtg.Zones{mtg.Hand, mtg.Battlefield, mtg.Library, mtg.Graveyard} {
			try(zone, game.Seat((int(q.Seat)+1+i)%g.Seats()))
		}
	}
	return list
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

// whim is a way of playing that is drawn by lot, and knows nothing of what is good. It likes some actions better than
// others, and gives the same answer whenever a question comes again. So it plays out a whole hand in some order, and goes
// round a loop for as long as it can.
type whim struct {
	seed  uint64
	steps int // how many more actions it chooses before the heuristic takes over
}

// liking is a lot that is the same each time for the same thing.
func (w *whim) liking(digest uint64) uint64 { return stir(w.seed, digest) }

func (w *whim) act(g *game.Game, q *game.Question, deeds []uint64) int {
	best, most := pass, uint64(0)
	for i := range q.Actions {
		a := &q.Actions[i]
		if !worthTrying(g, q.Seat, a) || hasPlenty(g, q, i) {
			continue
		}
		deed := actionPart(g, q.Seat, a).digest(0)
		lot := w.liking(deed)
		switch habit := lot % 16; {
		case a.Kind == game.PlayLand:
			if habit > 1 {
				lot |= 0xff << 56
			}
		case habit == 0, habit == 1 && g.Step() == mtg.Main1: // never, or after combat
			continue
		case a.Kind != game.Cast && habit < 8 && count(deeds, deed) > 0: // only once
			continue
		}
		if lot > most {
			best, most = i, lot
		}
	}
	w.steps--
	return best
}

func isOpponent(g *game.Game, me game.Seat, id game.ID) bool {
	for s := range game.Seat(g.Seats()) {
		if s != me && s.ID() == id {
			return true
		}
	}
	return false
}

// amend may change the heuristic's answer to a question that is not for an action, or respond to the seat's own spell.
func (w *whim) amend(g *game.Game, q *game.Question, a game.Answer) game.Answer {
	about, odds := topic(q), uint64(5)
	if q.Why == game.WhyTarget || q.Why == game.WhySearch || q.Kind == game.Name {
		odds = 2
	}
	if aims := q.Why == game.WhyTarget || q.Why == game.WhyNewTargets; aims && w.liking(0)%3 == 0 { // everything goes at an opponent
		for i, o := range q.Options {
			if isOpponent(g, q.Seat, o.Object) && q.Check([]int{i}) == nil {
				return game.Answer{Picks: []int{i}}
			}
		}
	}
	if q.Kind == game.Priority {
		spell := ownSpell(g, q.Seat)
		if spell == nil {
			return a
		}
		about = stirText(about, spell.Traits().Name)
	}
	if w.liking(about)%odds != 0 || !hasChoice(g, q) {
		return a
	}
	for range max(1, min(len(a.Picks), 3)) {
		most := uint64(0)
		for _, m := range alternatives(g, q, a) {
			if lot := w.liking(m.digest(about)); lot > most {
				if other, ok := m.answer(g, q); ok {
					a, most = other, lot
				}
			}
		}
	}
	return a
}
