package bot

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

func (h *heuristic) attack(q *game.Question) {
	defender, _ := h.planAttack(q)
	f := &h.field
	h.planBlocks()
	through, _ := f.settle()
	walker, loyalty := game.ID(0), 0
	if through < f.life {
		walker, loyalty = h.bestDefended(defender)
	}
	for i := range f.attackers {
		a := &f.attackers[i]
		if !a.fights {
			continue
		}
		at := slices.Index(a.against, defender.ID())
		if instead := slices.Index(a.against, walker); instead >= 0 && loyalty > 0 && a.gang.size == 0 {
			at, loyalty = instead, loyalty-a.power
		}
		h.picks = append(h.picks, a.option, at)
	}
	h.repair(q)
}

// bestDefended is the player's strongest planeswalker, or a battle of the bot's that they protect, and the damage that it takes.
func (h *heuristic) bestDefended(s game.Seat) (best game.ID, loyalty int) {
	for _, id := range h.g.Zone(mtg.Battlefield, s) {
		n := 0
		if o := h.g.Object(id); o.Controller() == s && isType(o, mtg.Planeswalker) {
			n = o.Counters(mtg.Loyalty)
		} else if o.Controller() == h.me && isType(o, mtg.Battle) && o.Protector() == s {
			n = o.Counters(mtg.Defense)
		}
		if n > loyalty {
			best, loyalty = id, n
		}
	}
	return best, loyalty
}

// planAttack leaves the best attack on the field. With no question it guesses which creatures will be able to attack.
func (h *heuristic) planAttack(q *game.Question) (defender game.Seat, gain int) {
	defender, last := game.NoSeat, game.NoSeat
	for s := range h.opponents {
		// Each plan is judged against staying home, since one opponent's threat is no reason to attack another.
		if planned, home := h.planAttackOn(s, q); defender == game.NoSeat || planned-home > gain {
			defender, gain = s, planned-home
		}
		last = s
	}
	if defender != last {
		h.planAttackOn(defender, q)
	}
	return defender, gain
}

func (h *heuristic) planAttackOn(defender game.Seat, q *game.Question) (best, home int) {
	f := &h.field
	f.attackers, f.defenders, f.life = h.muster(f.attackers, h.me), h.muster(f.defenders, defender), h.g.Life(defender)
	if f.pump = [2]int{}; q != nil {
		f.pump, _ = h.trick()
	}
	able := make([]ranked, 0, 16)
	for i := range f.attackers {
		if a := &f.attackers[i]; a.power > 0 && mayAttack(a, defender, q) {
			able = append(able, ranked{i, f.safety(a)})
		}
	}
	bestFirst(able)
	send := func(n int) {
		for i, r := range able {
			f.attackers[r.option].fights = i < n
		}
	}

	if len(able) == 0 {
		return 0, 0
	}

	// Try the safest few, for every number of them, then change one creature's mind at a time.
	home = h.attackGain(defender)
	best, size := home, 0
	for n := len(able); n > 0; n -= 1 + len(able)/12 {
		send(n)
		if gain := h.attackGain(defender); gain > best {
			best, size = gain, n
		}
		if h.effort <= 0 {
			break
		}
	}
	send(size)
	for _, r := range able {
		if h.effort <= 0 || len(able) == 1 {
			break
		}
		a := &f.attackers[r.option]
		a.fights = !a.fights
		if gain := h.attackGain(defender); gain > best {
			best = gain
		} else {
			a.fights = !a.fights
		}
	}
	return best, home
}

func mayAttack(a *fighter, defender game.Seat, q *game.Question) bool {
	if q == nil {
		return a.ready && (!a.sick || a.has(game.Haste)) && !a.has(game.Defender) && a.limits&cantAttack == 0
	}
	if a.option = slices.IndexFunc(q.Options, func(o game.Option) bool { return o.Object == a.id }); a.option < 0 {
		return false
	}
	a.against = q.Options[a.option].Against
	return slices.Contains(a.against, defender.ID())
}

// safety is what an attacker gains if it meets the one blocker that is worst for it.
func (f *field) safety(a *fighter) int {
	worst := damageWorth * a.punch()
	for i := range f.defenders {
		if b := &f.defenders[i]; b.canBlock(a) {
			worst = min(worst, clash(a, gang{}.with(b)).balance)
		}
	}
	return worst
}

// attackGain weighs the attack on the field: the likely blocks, and then what the survivors can do in return.
func (h *heuristic) attackGain(defender game.Seat) int {
	f := &h.field
	h.planBlocks()
	through, balance := f.settle()
	gain := balance + h.lifeGain(defender, -through)*3/2
	if through >= f.life {
		return gain
	}
	gain += f.zeal()
	if through > 0 && through+h.reach >= f.life {
		gain += gameWorth / 4
	}
	back := f.unstoppable(f.defenders, f.attackers, func(b *fighter) bool {
		return !b.dies && (!b.fights || b.has(game.Vigilance))
	})
	h.effort -= len(f.attackers) * len(f.defenders)
	return gain + h.lifeGain(h.me, -back)/2
}

// zeal is what the attack on the field gains beyond its damage: its triggers, and the best use of a trick.
func (f *field) zeal() int {
	triggers, trick := 0, 0
	for i := range f.attackers {
		a := &f.attackers[i]
		if !a.fights {
			continue
		}
		if triggers += a.attacking; a.gang.size > 0 && f.pump != [2]int{} {
			pumped := *a
			pumped.power, pumped.toughness = a.power+f.pump[0], a.toughness+f.pump[1]
			trick = max(trick, clash(&pumped, a.gang).balance-clash(a, a.gang).balance-cardWorth*3/4)
		}
	}
	return triggers + trick
}

// unstoppable is the damage that gets through if all of one side attack, and each guard of the other stops the hardest
// hitter that it can.
func (f *field) unstoppable(side, other []fighter, onGuard func(*fighter) bool) (damage int) {
	guards := make([]*fighter, 0, 16)
	for i := range other {
		if b := &other[i]; b.ready && b.limits&cantBlock == 0 && onGuard(b) {
			guards = append(guards, b)
		}
	}
	for _, a := range f.byPunch(side, func(a *fighter) bool { return !a.dies && !a.has(game.Defender) && a.limits&cantAttack == 0 }) {
		i := slices.IndexFunc(guards, func(b *fighter) bool { return !a.evades(b) })
		if i < 0 || a.has(game.Menace) && len(guards) < 2 {
			damage += a.punch()
			continue
		}
		if a.has(game.Trample) {
			damage += max(a.punch()-guards[i].toughness, 0)
		}
		guards = slices.Delete(guards, i, i+1)
	}
	return damage
}

// threatGain is what the bot stands to lose to an opponent who has yet to attack this turn.
func (h *heuristic) threatGain(attacker game.Seat) int {
	f := &h.field
	f.attackers, f.defenders = h.muster(f.attackers, attacker), h.muster(f.defenders, h.me)
	f.attackers = slices.DeleteFunc(f.attackers, func(a fighter) bool { return !mayAttack(&a, h.me, nil) })
	return h.lifeGain(h.me, -f.unstoppable(f.attackers, f.defenders, func(*fighter) bool { return true }))
}
