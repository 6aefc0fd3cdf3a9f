package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// What it is worth to keep mana for a counterspell: one that stops creatures, and a narrower one.
const (
	broadHold  = 135
	narrowHold = 60
)

var anyCreature = &game.Traits{Types: mtg.Creature, ManaValue: 3}

// holdUp adds the counterspells in hand to the plays, as ones that wait. A second is less likely to be needed.
func (h *heuristic) holdUp(available int) {
	cards := 0
	for s := range h.opponents {
		cards += len(h.g.Zone(mtg.Hand, s))
	}
	if h.floating() {
		return
	}
	share := min(cards+1, 3) // in thirds
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		o := h.g.Object(id)
		stops, t := h.profile(o).stops, o.Traits()
		if stops == nil || t.ManaValue > available || !affords(t.Cost, &h.sources) {
			continue
		}
		worth := narrowHold
		if faceFits(stops, anyCreature) != no {
			worth = broadHold
		}
		h.plays = append(h.plays, play{object: id, mana: t.ManaValue, gain: worth * share / 3, waits: true})
		share /= 3
	}
}

// floating says whether the bot has mana in its pool, which it must use or lose.
func (h *heuristic) floating() bool { return h.g.Pool(h.me) != [mtg.NumManaTypes]int{} }

// canHold says whether a play at instant speed would do as well in an opponent's turn, when more is known.
func (h *heuristic) canHold(p *play) bool {
	return h.g.Object(p.object).Zone() == mtg.Hand && len(h.g.Zone(mtg.Hand, h.me)) <= 7 && !h.floating() && !h.attackAhead()
}

// attackAhead says whether the bot has a creature that could attack later in this turn.
func (h *heuristic) attackAhead() bool {
	return h.g.Step() == mtg.Main1 && slices.ContainsFunc(h.g.Zone(mtg.Battlefield, h.me), func(id game.ID) bool {
		o := h.g.Object(id)
		return o.Controller() == h.me && isType(o, mtg.Creature) && !o.Tapped() && !o.SummoningSick() && o.Traits().Power > 0
	})
}

// trick is the best pump that the bot could cast from its hand, and what it costs.
func (h *heuristic) trick() (pump [2]int, mana int) {
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		o := h.g.Object(id)
		p, t := h.profile(o), o.Traits()
		if p.pump[0]+p.pump[1] > pump[0]+pump[1] && t.ManaValue <= h.untappedLands(h.me) && affords(t.Cost, &h.sources) {
			pump, mana = p.pump, t.ManaValue
		}
	}
	return pump, mana
}

// keepsForTrick says whether a creature spell should wait until after combat, so that a trick can be paid for in it.
func (h *heuristic) keepsForTrick(p *play, available int) bool {
	o := h.g.Object(p.object)
	if h.g.Active() != h.me || h.responding || p.instant || o.Zone() != mtg.Hand || !isType(o, mtg.Creature) {
		return false
	}
	_, mana := h.trick()
	return available-p.mana < mana && o.Traits().Keywords&game.Haste == 0 && h.profile(o).once == 0 && !h.floating() && h.attackAhead()
}

// countBurn works out reach and stock.
func (h *heuristic) countBurn(actions []game.Action, available int) {
	var best [16]int // by the mana spent
	available = min(available, len(best)-1)
	h.stock = 0
	for _, id := range h.g.Zone(mtg.Hand, h.me) {
		o := h.g.Object(id)
		burn, cost := h.profile(o).burn, o.Traits().ManaValue
		if h.stock += burn; burn > 0 && slices.ContainsFunc(actions, func(a game.Action) bool { return a.Object == id && a.Kind == game.Cast }) {
			for m := available; m >= cost; m-- {
				best[m] = max(best[m], best[m-cost]+burn)
			}
		}
	}
	h.reach = best[available]
}
