package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The scale on which cards are compared between games.
const (
	plainUse     = 100 // a card that does not care what the opponent plays
	swapMargin   = 30  // by which a card must beat one that the deck's builder preferred
	fewestSeen   = 3   // spells that say something of a deck
	fewestMakers = 3   // of a colour, for a card of it to come in
)

// Sideboard returns the main deck for the next game of a match, given the opponents' cards that the seat has seen. It
// swaps cards that would do little against those for castable ones that would do more, one for one and at most an
// eighth of the deck. Sources of mana and a companion stay where they are. No argument is changed.
func Sideboard(main, side, seen []*game.Def) (newMain []*game.Def) {
	newMain = slices.Clone(main)
	m := matchup{}
	for _, d := range seen {
		if face := d.Faces()[0]; face.Types&mtg.Land == 0 {
			m.spells = append(m.spells, face)
		}
	}
	if len(m.spells) < fewestSeen {
		return newMain
	}
	m.graveyard, m.aggression = m.share(usesGraveyard), m.share(isAggressive)

	var h heuristic
	var makers [mtg.NumManaTypes]int
	var out, in []ranked
	for i, d := range main {
		face := d.Faces()[0]
		mana := h.faceProfile(face).mana
		for rest := mana; rest != 0; rest &= rest - 1 {
			makers[rest.Index()]++
		}
		if mana == 0 && face.Types&mtg.Land == 0 {
			out = append(out, ranked{i, face.ManaValue - m.use(face)}) // of equals, the dearest goes
		}
	}
	for i, d := range side {
		if face := d.Faces()[0]; face.Types&mtg.Land == 0 && !face.HasKeyword(ir.Companion) && payable(face.Cost, &makers) {
			in = append(in, ranked{i, m.use(face) - face.ManaValue})
		}
	}
	bestFirst(out)
	bestFirst(in)
	for i := range min(len(out), len(in), len(main)/8) {
		if in[i].score+out[i].score > swapMargin {
			newMain[out[i].option] = side[in[i].option]
		}
	}
	return newMain
}

func payable(cost mtg.Cost, makers *[mtg.NumManaTypes]int) bool {
	return !slices.ContainsFunc(cost, func(symbol mtg.Symbol) bool {
		n := 0
		for rest := symbol.Types; rest != 0; rest &= rest - 1 {
			n += makers[rest.Index()]
		}
		return symbol.Types != 0 && !symbol.Phyrexian && n < fewestMakers
	})
}

// matchup is what has been seen of the opponents' decks.
type matchup struct {
	spells                []*game.Traits
	graveyard, aggression int // as shares
}

// share is the percentage of the spells that pass a test.
func (m *matchup) share(test func(*game.Traits) bool) int {
	n := 0
	for _, face := range m.spells {
		if test(face) {
			n++
		}
	}
	return 100 * n / len(m.spells)
}

// use is how much a card would do in the matchup.
func (m *matchup) use(face *game.Traits) int {
	best, floor := -1, 0 // the share that its best answer meets, and its use if that is none
	if face.Types&(mtg.Creature|mtg.Planeswalker) != 0 {
		floor = plainUse * 3 / 4
	}
	for a := range face.Abilities() {
		var targets [len(slots{})]ir.Filter
		meets := func(r ir.Ref, also func(*game.Traits) bool) {
			best = max(best, m.met(filterOf(r, targets[:]), also))
		}
		ir.Walk(a, func(node any) bool {
			switch node := node.(type) {
			case ir.Target:
				if int(node.Slot) < len(targets) {
					targets[node.Slot] = node.Filter
				}
			case ir.Move:
				f := filterOf(node.What, targets[:])
				if zonesIn(f) != mtg.Graveyard && node.To.Zone != mtg.Battlefield || node.To.Zone == mtg.Exile {
					meets(node.What, nil)
				}
			case ir.Hit:
				if n, fixed := node.Amount.(ir.Number); mayBePlayer(filterOf(node.To, targets[:])) {
					floor = plainUse
				} else {
					meets(node.To, func(t *game.Traits) bool { return !fixed || t.Toughness <= n.N })
				}
			case ir.Modify:
				for _, c := range node.Changes {
					boost, _ := c.(ir.Boost)
					if n, _ := boost.Toughness.(ir.Number); n.N < 0 {
						meets(node.What, func(t *game.Traits) bool { return t.Toughness <= -n.N })
					}
				}
			case ir.Replace:
				if e := node.Event; e.To == mtg.Graveyard && node.Do != nil && among(e.Object) == nil && e.Verb == "" {
					best = max(best, m.graveyard*3/2)
				}
			case ir.Rule:
				if node.Kind == ir.ProtectedFrom && isSelf(among(node.For)) {
					best = max(best, m.share(func(t *game.Traits) bool { return faceFits(node.Other, t) == yes })/2)
				}
			case ir.ChangeLife:
				if n, _ := node.Amount.(ir.Number); node.How == ir.Gain && n.N >= 3 && node.By == ir.Ref(ir.You{}) {
					best = max(best, m.aggression*2/3)
				}
			case ir.Draw, ir.Create:
				floor = max(floor, plainUse*3/4)
			}
			return true
		})
	}
	if best < 0 {
		return plainUse
	}
	// An answer to a third of a deck is as good as a plain card.
	return max(floor+best, 3*min(best, 40)+best/2)
}

// met is the share of the spells that an answer to what fits the filter would meet, or -1 if that is no answer.
func (m *matchup) met(f ir.Filter, also func(*game.Traits) bool) int {
	zones := zonesIn(f)
	switch {
	case f == nil, isOwn(f), zones&(mtg.Graveyard|mtg.Battlefield|mtg.Stack) == 0:
		return -1
	case zones == mtg.Graveyard:
		return m.graveyard * 3 / 2
	case faceFits(f, &game.Traits{Types: mtg.Land}) != no && faceFits(f, &game.Traits{Types: mtg.Creature}) == no && zones == mtg.Battlefield:
		return -1 // every deck has lands
	}
	return m.share(func(t *game.Traits) bool {
		return (zones&mtg.Stack != 0 || t.Types&mtg.PermanentTypes != 0) && faceFits(f, t) != no && (also == nil || also(t))
	})
}

// filterOf is the filter that describes what a reference names, or nil.
func filterOf(r ir.Ref, targets []ir.Filter) ir.Filter {
	switch r := r.(type) {
	case ir.All:
		return r.Filter
	case ir.Pick:
		if r.By != ir.Ref(ir.You{}) || zonesIn(filterOf(r.From, targets)) == mtg.Graveyard {
			return filterOf(r.From, targets)
		}
	case ir.Bound:
		if int(r.Slot) < len(targets) {
			return targets[r.Slot]
		}
	case ir.Related:
		return ir.Is{Quality: ir.IsPlayer}
	}
	return nil
}

// isOwn says whether a filter asks for what its controller controls or owns.
func isOwn(f ir.Filter) bool {
	switch f := f.(type) {
	case ir.And:
		return slices.ContainsFunc(f.Of, isOwn)
	case ir.Has:
		return (f.Relation == ir.Controller || f.Relation == ir.Owner) && among(f.Filter) == ir.Ref(ir.You{})
	}
	return false
}

func mayBePlayer(f ir.Filter) bool {
	switch f := f.(type) {
	case ir.And:
		return slices.ContainsFunc(f.Of, mayBePlayer)
	case ir.Or:
		return slices.ContainsFunc(f.Of, mayBePlayer)
	case ir.Is:
		return f.Quality == ir.IsPlayer
	}
	return false
}

// faceFits judges a filter by printed characteristics alone.
func faceFits(f ir.Filter, t *game.Traits) truth {
	switch f := f.(type) {
	case nil:
		return yes
	case ir.And:
		all := yes
		for _, part := range f.Of {
			all = min(all, faceFits(part, t))
		}
		return all
	case ir.Or:
		some := no
		for _, part := range f.Of {
			some = max(some, faceFits(part, t))
		}
		return some
	case ir.Not:
		return -faceFits(f.Of, t)
	case ir.Measures:
		if n, fixed := f.Bound.(ir.Number); fixed {
			switch f.Stat.Kind {
			case ir.ManaValue:
				return compare(t.ManaValue, f.Op, n.N)
			case ir.Power:
				return compare(t.Power, f.Op, n.N)
			case ir.Toughness:
				return compare(t.Toughness, f.Op, n.N)
			}
		}
	}
	return traitsFit(f, t)
}

// usesGraveyard says whether a card works from, or feeds on, its owner's graveyard.
func usesGraveyard(face *game.Traits) (uses bool) {
	for a := range face.Abilities() {
		ir.Walk(a, func(node any) bool {
			switch node := node.(type) {
			case ir.Move:
				uses = uses || node.To.Zone == mtg.Battlefield && !isSelf(node.What) && mentionsGraveyard(a)
			case ir.Activated:
				uses = uses || node.Zones == mtg.Graveyard
			case ir.Triggered:
				uses = uses || node.Zones == mtg.Graveyard
			case ir.Static:
				uses = uses || node.Zones == mtg.Graveyard || mentionsGraveyard(node)
			}
			return !uses
		})
	}
	return uses || face.Keywords&game.Delve != 0
}

func mentionsGraveyard(a ir.Ability) (found bool) {
	ir.Walk(a, func(node any) bool {
		in, _ := node.(ir.In)
		found = found || in.Zones == mtg.Graveyard
		return !found
	})
	return found
}

// isAggressive says whether a card is a cheap attacker or burns players.
func isAggressive(face *game.Traits) (burns bool) {
	for a := range face.Abilities() {
		body, _ := bodyOf(a)
		for _, mode := range body.Modes {
			burns = burns || slices.ContainsFunc(mode.Targets, func(t ir.Target) bool { return mayBePlayer(t.Filter) }) && has[ir.Deal](mode.Do)
		}
	}
	return burns || face.Types&mtg.Creature != 0 && face.ManaValue <= 2 && face.Power >= face.ManaValue
}

// has says whether there is a node of a kind in some IR. It is too slow for every question.
func has[Node any](root any) (found bool) {
	ir.Walk(root, func(node any) bool {
		_, ok := node.(Node)
		found = found || ok
		return !found
	})
	return found
}
