package bot

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// fighter is a creature as the model of combat sees it.
type fighter struct {
	id                 game.ID
	power, toughness   int // damage is taken off the toughness
	keywords           game.Keywords
	limits             limits
	worth              int
	creature           bool
	ready              bool // it is untapped
	sick               bool
	attacking, hitting int // as in a profile
	seat               game.Seat

	option  int       // its place in the question
	against []game.ID // what the rules let it attack or block; nil to go by keywords

	fights bool // it attacks, or has been given an attacker to block
	dies   bool
	gang   gang // of an attacker
}

// gang is the first few blockers of one attacker.
type gang struct {
	members [4]*fighter
	size    int
}

func (g gang) with(f *fighter) gang {
	if g.size < len(g.members) {
		g.members[g.size] = f
		g.size++
	}
	return g
}

// field is the two sides of a combat.
type field struct {
	attackers, defenders []fighter
	order                []*fighter
	life                 int    // the defending player's
	pump                 [2]int // what a trick in hand could give one attacker
}

func (f fighter) has(k game.Keywords) bool { return f.keywords&k != 0 }

// fighter describes a permanent with the supposed changes made.
func (h *heuristic) fighter(o *game.Object) fighter {
	if !h.known(o) {
		return fighter{id: o.ID(), toughness: typicalNumber, worth: permanentWorth}
	}
	t, p := o.Traits(), h.profile(o)
	f := fighter{
		id: o.ID(), power: capped(t.Power), toughness: capped(t.Toughness), keywords: t.Keywords, limits: p.limits,
		creature: t.Types&mtg.Creature != 0, ready: !o.Tapped(), sick: o.Newcomer(), seat: o.Controller(),
		attacking: p.attacking, hitting: p.hitting,
	}
	lasting, shield := p.lasting, 0
	for _, tweaks := range [][]tweak{h.shackled, h.tweaks} {
		for i := range tweaks {
			if t := &tweaks[i]; t.id == f.id {
				f.power, f.toughness, f.keywords = f.power+t.power, f.toughness+t.toughness, f.keywords&^t.loses|t.gains
				f.limits, f.creature, lasting = f.limits|t.limits, f.creature || t.animated, lasting+t.abilities
				if shield += t.shield; t.stolen {
					f.seat, f.ready = h.g.Active(), true
				}
			}
		}
	}
	body := bodyWorth(f.power, f.toughness, f.keywords)
	switch f.limits & (cantAttack | cantBlock) {
	case cantAttack:
		body = body / 2
	case cantBlock:
		body = body * 4 / 5
	case cantAttack | cantBlock:
		body = body / 8
	}
	if f.limits&unblockable != 0 {
		body += 20 * f.power
	}
	f.power, f.toughness, f.worth = max(f.power+min(shield, 0), 0), f.toughness-o.Damage()+max(shield, 0), body+lasting
	return f
}

// muster lists a player's creatures in the memory of an old list.
func (h *heuristic) muster(list []fighter, s game.Seat) []fighter {
	list = list[:0]
	for _, id := range h.g.Zone(mtg.Battlefield, s) {
		o := h.g.Object(id)
		if len(h.tweaks) == 0 && (o.Controller() != s || !isType(o, mtg.Creature)) {
			continue
		}
		if f := h.fighter(o); f.creature && f.seat == s && f.toughness > 0 {
			list = append(list, f)
		}
	}
	h.effort -= len(list)
	return list
}

func (f *fighter) strikes(first bool) bool {
	return f.power > 0 && (f.has(game.DoubleStrike) || f.has(game.FirstStrike) == first)
}

// punch is what the creature does to a player who does not block it. Ten poison counters are as bad as twenty damage.
func (f *fighter) punch() int {
	if f.has(game.DoubleStrike | game.Infect) {
		return 2 * f.power
	}
	return f.power
}

// evades says whether a creature that is able to block could not block this one.
func (f *fighter) evades(b *fighter) bool {
	return f.limits&unblockable != 0 ||
		f.has(game.Flying) && !b.has(game.Flying|game.Reach) ||
		f.has(game.Shadow) != b.has(game.Shadow) ||
		f.has(game.Horsemanship) && !b.has(game.Horsemanship)
}

func (f *fighter) canBlock(a *fighter) bool {
	if f.against != nil {
		return slices.Contains(f.against, a.id)
	}
	return f.ready && f.limits&cantBlock == 0 && !a.evades(f)
}

// outcome is how one attacker's fight ends.
type outcome struct {
	through int // damage to the player
	balance int // what the attacker's side gains in creatures and life
	dies    bool
	killed  [len(gang{}.members)]bool
}

// lifelinkWorth is what a point of life gained in combat counts for.
const lifelinkWorth = 12

// clash plays out the combat damage between an attacker and its blockers (CR 510).
func clash(a *fighter, blockers gang) (out outcome) {
	if blockers.size == 0 {
		if out.through = a.punch(); a.has(game.Lifelink) {
			out.balance = lifelinkWorth * out.through
		}
		out.balance += a.hitting
		return out
	}
	var dealt [len(blockers.members)]int
	taken := 0
	for _, first := range [...]bool{true, false} {
		left, deadly := 0, false
		if a.strikes(first) {
			if left = a.power; a.has(game.Lifelink) {
				out.balance += lifelinkWorth * left
			}
		}
		for i, b := range blockers.members[:blockers.size] {
			if out.killed[i] {
				continue
			}
			if b.strikes(first) {
				if taken, deadly = taken+b.power, deadly || b.has(game.Deathtouch); b.has(game.Lifelink) {
					out.balance -= lifelinkWorth * b.power
				}
			}
			lethal := max(b.toughness-dealt[i], 0)
			if a.has(game.Deathtouch) {
				lethal = min(lethal, 1)
			}
			share := min(left, lethal)
			if left, dealt[i] = left-share, dealt[i]+share; share == lethal && !b.has(game.Indestructible) {
				out.killed[i], out.balance = true, out.balance+b.worth
			}
		}
		if a.has(game.Trample) {
			out.through += left
		}
		if (taken >= a.toughness || deadly) && !a.has(game.Indestructible) {
			out.dies, out.balance = true, out.balance-a.worth
			break
		}
	}
	return out
}

// settle marks who dies of the blocks as they stand, and adds up the outcomes.
func (f *field) settle() (through, balance int) {
	for i := range f.attackers {
		a := &f.attackers[i]
		if a.dies = false; !a.fights {
			continue
		}
		out := clash(a, a.gang)
		through, balance, a.dies = through+out.through, balance+out.balance, out.dies
		for j, b := range a.gang.members[:a.gang.size] {
			b.dies = out.killed[j]
		}
	}
	return through, balance
}

// combatGain is what the bot gains from the declared attack, with the declared blocks or else the likely ones.
func (h *heuristic) combatGain(blocked bool) int {
	f, active, total := &h.field, h.g.Active(), 0
	for defender := range game.Seat(h.g.Seats()) {
		if defender == active || h.g.Lost(defender) {
			continue
		}
		h.engage(defender)
		if !blocked {
			h.planBlocks()
		}
		for i := range f.attackers {
			if a := &f.attackers[i]; a.fights && blocked {
				for _, id := range h.g.Blockers(a.id) {
					if j := slices.IndexFunc(f.defenders, func(b fighter) bool { return b.id == id }); j >= 0 {
						a.gang = a.gang.with(&f.defenders[j])
					}
				}
				// One whose blockers are gone stays blocked (CR 509.1h).
				a.fights = a.gang.size > 0 || !h.g.Object(a.id).Blocked() || a.has(game.Trample)
			}
		}
		through, balance := f.settle()
		total += h.side(active)*balance + h.lifeGain(defender, -through)
	}
	return total
}

// engage sets the field to the declared attack on one player and their permanents.
func (h *heuristic) engage(defender game.Seat) {
	f := &h.field
	f.attackers, f.defenders, f.life = h.muster(f.attackers, h.g.Active()), h.muster(f.defenders, defender), h.g.Life(defender)
	for i := range f.attackers {
		o := h.g.Object(f.attackers[i].id)
		f.attackers[i].fights = o.Attacking() && h.g.Object(o.Attacks()).Controller() == defender
	}
}

// byPunch lists the fighters that pass a test, the hardest hitter first.
func (f *field) byPunch(side []fighter, test func(*fighter) bool) []*fighter {
	f.order = f.order[:0]
	for i := range side {
		if test(&side[i]) {
			f.order = append(f.order, &side[i])
		}
	}
	slices.SortStableFunc(f.order, func(a, b *fighter) int { return cmp.Compare(b.punch(), a.punch()) })
	return f.order
}

// divide shares out damage: enough to kill the best things that it can, and the rest to a player if there is one.
func (h *heuristic) divide(q *game.Question) {
	left, spill := q.Max, 0
	h.ranking = h.ranking[:0]
	for i, option := range q.Options {
		h.picks, left = append(h.picks, q.Min), left-q.Min
		if o := h.g.Object(option.Object); o.IsPlayer() || !isType(o, mtg.Creature) {
			spill = i
		} else {
			h.ranking = append(h.ranking, ranked{i, h.worth(o)})
		}
	}
	source := h.fighter(h.g.Object(q.Source))
	for _, r := range bestFirst(h.ranking) {
		lethal := h.fighter(h.g.Object(q.Options[r.option].Object)).toughness
		if source.has(game.Deathtouch) {
			lethal = min(lethal, 1)
		}
		if more := lethal - q.Min; more > 0 && more <= left {
			h.picks[r.option], left = lethal, left-more
		}
	}
	h.picks[spill] += left
}
