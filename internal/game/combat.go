package game

import (
	"errors"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// block is one creature blocking another. It stays when either leaves the battlefield, as last known information.
type block struct{ blocker, attacker ID }

func (g *Game) blockersOf(attacker ID) []ID {
	start := len(g.found)
	for _, b := range g.blocks {
		if b.attacker == attacker && g.Object(b.blocker).present() {
			g.found = append(g.found, b.blocker)
		}
	}
	return g.keepFound(start)
}

func (g *Game) blockedBy(blocker ID) []ID {
	start := len(g.found)
	for _, b := range g.blocks {
		if b.blocker == blocker && g.Object(b.attacker).present() {
			g.found = append(g.found, b.attacker)
		}
	}
	return g.keepFound(start)
}

// defendingPlayers is CR 508.5, and 802.2 for what is not attacking.
func (g *Game) defendingPlayers(o *Object) []ID {
	switch {
	case o.attacks != 0:
		return only(defenderOf(g.Object(o.attacks)).ID())
	case g.stepNow()&mtg.Combat == 0:
		return nil
	}
	return g.opponents(g.active)
}

// removeFromCombat is CR 506.4. The creature remembers what it attacked (CR 508.5).
func (g *Game) removeFromCombat(o *Object) {
	if o.is(inCombat) {
		o.flags &^= inCombat
		g.blocks = slices.DeleteFunc(g.blocks, func(b block) bool { return b.blocker == o.id || b.attacker == o.id })
	}
}

// stopAttacksOn removes a planeswalker or battle from combat. Its attackers go on attacking what it was, which the same
// player defends and which cannot be dealt damage (CR 506.4c).
func (g *Game) stopAttacksOn(o *Object) {
	var was *Object
	for _, id := range g.attackers {
		if attacker := g.Object(id); attacker.attacks == o.id {
			if was == nil {
				was = g.newRow()
				was.def, was.base, was.now, was.details, was.zone, was.seen = o.def, o.base, o.now, o.details, o.zone, o.seen
				was.owner, was.controller, was.flags = o.owner, o.lastController, gone
				g.deadRows++
			}
			attacker.attacks = was.id
		}
	}
}

func (g *Game) endCombat() {
	if !g.attacked {
		return
	}
	for _, id := range g.battlefield() {
		g.Object(id).flags &^= inCombat
	}
	for _, id := range g.attackers {
		if o := g.Object(id); !o.is(gone) {
			o.attacks = 0
		}
	}
	g.attackers, g.blocks, g.bands, g.attacked = g.attackers[:0], g.blocks[:0], nil, false
	g.dirty |= readStatus
}

// attackable lists the active player's opponents, their planeswalkers and the battles that they protect (CR 506.2).
func (g *Game) attackable() []ID {
	return g.concat(g.opponents(g.active), g.where(g.battlefield(), func(o *Object) bool {
		return o.isType(mtg.Planeswalker|mtg.Battle) && defenderOf(o) != g.active && !g.players[defenderOf(o)].lost
	}))
}

// enterAttacking is CR 508.4.
func (g *Game) enterAttacking(o *Object, whom ID) {
	if o.controller != g.active || o.now.Types&(mtg.Creature|mtg.Battle) != mtg.Creature || g.step&mtg.Combat&^mtg.BeginCombat == 0 { // CR 506.3
		return
	}
	if whom == 0 {
		f := g.push(held{}, o.id, o.controller)
		whom = g.pickObject(WhyDefender, g.active, f, g.attackable()).id
		g.pop()
	} else if !slices.Contains(g.attackable(), whom) { // CR 506.3c
		return
	}
	o.flags, o.attacks = o.flags|attacking, whom
	g.attackers, g.attacked = append(g.attackers, o.id), true
}

func (g *Game) anyFirstStrike() bool {
	strikes := func(id ID) bool {
		o := g.Object(id)
		return o.present() && o.is(attacking|blocking) && o.has(FirstStrike|DoubleStrike)
	}
	return slices.ContainsFunc(g.attackers, strikes) || slices.ContainsFunc(g.blocks, func(b block) bool { return strikes(b.blocker) })
}

// combatDamage is CR 510.1 and 510.2.
func (g *Game) combatDamage() {
	start := len(g.found)
	g.found = append(g.found, g.attackers...)
	for _, b := range g.blocks {
		g.found = append(g.found, b.blocker)
	}
	fighters := g.distinct(g.keepFound(start))
	if len(fighters) < len(g.attackers)+len(g.blocks) { // some creature blocks several
		slices.SortStableFunc(fighters, func(a, b ID) int { return turnToAssign(g.Object(a)) - turnToAssign(g.Object(b)) })
	}
	b := &assignment{batch: g.newBatch(), foes: g.foes()}
	for _, id := range fighters {
		o := g.Object(id)
		if !o.present() || !o.is(attacking|blocking) || !g.strikesNow(o) || g.ruled(noCombatDamage, o, nil) {
			continue
		}
		power := o.now.Power
		if g.ruled(damageByToughness, o, nil) {
			power = o.now.Toughness
		}
		if power > 0 {
			g.assignDamage(b, o, power)
		}
	}
	g.happen(b.batch)
	g.release(b.batch)
}

// turnToAssign orders creatures so that one with trample can count on what the others assign (CR 702.19b).
func turnToAssign(o *Object) int {
	switch {
	case !o.is(attacking):
		return 3
	case !o.has(Trample):
		return 0
	case o.has(Deathtouch):
		return 1
	}
	return 2
}

// assignment is the combat damage that has been assigned so far.
type assignment struct {
	*batch
	foes    map[ID][]ID
	taken   tally[ID] // by each recipient, from the events that have been counted
	counted int
}

// foes lists what each creature blocks or is blocked by. It is nil if the blocks are few enough to search.
func (g *Game) foes() map[ID][]ID {
	if len(g.blocks) <= long {
		return nil
	}
	foes := make(map[ID][]ID, 2*len(g.blocks))
	for _, b := range g.blocks {
		foes[b.blocker], foes[b.attacker] = append(foes[b.blocker], b.attacker), append(foes[b.attacker], b.blocker)
	}
	return foes
}

// foesOf lists the creatures that o blocks or is blocked by.
func (b *assignment) foesOf(g *Game, o *Object) []ID {
	switch {
	case b.foes != nil:
		return g.where(b.foes[o.id], (*Object).present)
	case o.is(blocking):
		return g.blockedBy(o.id)
	}
	return g.blockersOf(o.id)
}

// lethal is what o must assign to a creature to be lethal, counting what others assign at the same time (CR 702.19b).
func (b *assignment) lethal(o, to *Object) int {
	for ; b.counted < len(b.events); b.counted++ {
		e := &b.events[b.counted]
		if b.taken.add(e.other.id, e.amount); e.object.has(Deathtouch) { // CR 702.2c
			b.taken.add(e.other.id, MaxNumber)
		}
	}
	return min(lethal(o, to), max(to.now.Toughness-int(to.damage)-b.taken.of(to.id), 0))
}

// strikesNow is CR 510.4.
func (g *Game) strikesNow(o *Object) bool {
	if g.step == mtg.CombatDamage {
		return !o.is(struckFirst) || o.has(DoubleStrike)
	}
	if o.has(FirstStrike | DoubleStrike) {
		o.flags |= struckFirst
	}
	return o.is(struckFirst)
}

var errTrample = errors.New("each blocker must be assigned lethal damage before any tramples over (CR 702.19b)")

func (g *Game) assignDamage(b *assignment, o *Object, power int) {
	creatures := b.foesOf(g, o)
	beyond := g.Object(o.attacks) // the player or planeswalker, if damage may be assigned to it
	if o.is(blocking) || !attackedStill(o, beyond) {
		beyond = nil
	}
	if o.is(blocked) && beyond != nil && g.ruled(damageUnblocked, o, nil) && g.confirmFor(o, WhyCombatDamage) {
		creatures = nil
	} else if o.is(blocked) && !o.has(Trample) {
		beyond = nil
	}
	switch {
	case len(creatures) == 0 && beyond != nil:
		b.addDamage(o, beyond, power, true)
	case len(creatures) == 1 && beyond == nil:
		b.addDamage(o, g.Object(creatures[0]), power, true)
	case len(creatures) > 0:
		g.divideDamage(b, o, power, creatures, beyond)
	}
}

// attackedStill says whether what a creature attacks is still in combat (CR 506.4).
func attackedStill(attacker, o *Object) bool {
	return damageable(o) && (o.is(isPlayer) || o.isType(mtg.Planeswalker|mtg.Battle)) && defenderOf(o) != attacker.controller
}

func (g *Game) confirmFor(o *Object, why Why) bool {
	f := g.push(held{}, o.id, o.controller)
	defer g.pop()
	return g.confirm(why, o.controller, f, nil)
}

// divideDamage has a creature's controller divide its damage. By default each creature in turn gets what is lethal.
func (g *Game) divideDamage(b *assignment, o *Object, power int, creatures []ID, beyond *Object) {
	needed := linkEach(creatures, func(id ID) int { return b.lethal(o, g.Object(id)) })
	recipients, assigner := g.concat(creatures, onlyIfAny(idOf(beyond))), o.controller
	if g.rules&bands != 0 && g.bandAmong(creatures) { // CR 702.22j, 702.22k
		assigner = g.Object(creatures[0]).controller
	}
	q := g.question(Divide, WhyCombatDamage, assigner, nil)
	q.offer(recipients)
	q.Source, q.Max = o.id, power
	left := power
	for i, n := range needed {
		q.Options[i].N = n
		q.Default, left = append(q.Default, min(n, left)), left-min(n, left)
	}
	if beyond == nil {
		q.Default[0] += left
	} else {
		q.Default, q.Forced = append(q.Default, left), len(creatures) == 1 && left == 0
		q.check = func(picks []int) error {
			for i, n := range needed {
				if picks[i] < n && picks[len(needed)] > 0 {
					return errTrample
				}
			}
			return nil
		}
	}
	for i, n := range g.ask(q) {
		b.addDamage(o, g.Object(recipients[i]), n, true)
	}
}
