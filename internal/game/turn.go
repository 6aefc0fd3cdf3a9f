package game

import (
	"cmp"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// advance is one turn of the top loop.
func (g *Game) advance() {
	switch g.stage {
	case atPriority:
		g.givePriority()
	case stepBegins:
		g.beginStep()
	case stepEnds:
		g.endStep()
	case turnEnds:
		g.beginTurn()
	case beforeGame:
		g.start()
	}
}

// skipped says whether the rules or an effect skip the step that is about to begin.
func (g *Game) skipped() bool {
	if g.skipping&g.step != 0 {
		return true
	}
	switch g.step {
	case mtg.Draw:
		if g.turn == g.firstTurn && g.starters == 2 && g.extraPhase == 0 { // CR 103.8a
			return true
		}
	case mtg.BeginCombat:
		if g.skipsCombat() {
			return true
		}
	case mtg.Blockers, mtg.CombatDamage:
		return !g.attacked // CR 508.8
	case mtg.FirstStrikeDamage:
		return !g.attacked || !g.anyFirstStrike() // CR 510.4
	default:
	}
	if g.uses.replaces&evStepBegins.bit() == 0 || g.players[g.active].lost {
		return false
	}
	_, ok := g.allowed(event{kind: evStepBegins, player: g.active, step: g.step})
	return !ok
}

// beginStep does the turn-based actions of a step (CR 703.4).
func (g *Game) beginStep() {
	g.work, g.again = 0, false
	if g.step == mtg.Untap && g.extraPhase == 0 {
		g.expireAtStart(g.step, g.active) // "until your next turn" ends even if the untap step is skipped
		g.startControlling()
	} else if g.step == mtg.Untap {
		g.armForUntap()
	}
	if g.stage = stepEnds; g.skipped() {
		g.disarm()
		return
	}
	if g.step != mtg.Untap {
		g.expireAtStart(g.step, g.active)
	}
	if g.dirty != 0 || g.uses.reads&readTime != 0 {
		g.passTime()
	}
	g.exileAbandoned()
	if len(g.returning) > 0 {
		g.returnExiled()
	}
	g.stage, g.priority, g.passes = atPriority, g.active, 0
	g.turnBasedActions()
	if g.noticed(evStepBegins) { // even if the turn's player has left (CR 800.4j)
		g.announce(event{kind: evStepBegins, player: g.active, step: g.step})
	}
	switch g.step {
	case mtg.Untap: // CR 502.4
		g.stage = stepEnds
	case mtg.Cleanup: // CR 514.3
		if g.again = g.settle(); !g.again {
			g.stage = stepEnds
		}
	default:
	}
}

// stepNow is the current step, for whatever a card asks about it.
func (g *Game) stepNow() mtg.Steps {
	g.stepRead = true
	return g.step
}

// passTime notes that a step has begun. If nothing asked which step the last one was, all that was worked out in it holds.
func (g *Game) passTime() {
	if g.stepRead || g.dirty != 0 || g.step&(mtg.Untap|mtg.Upkeep) != 0 || g.conditional || g.uses.pairs || g.rules&opensCards != 0 ||
		len(g.refused) > 0 && g.refused[0].version == g.version || g.cfg.NoCaches {
		g.stepRead = false
		g.changed(readTime)
		return
	}
	was := g.version
	g.version++
	carry := func(version *uint32) {
		if *version == was {
			*version = g.version
		}
	}
	carry(&g.checked)
	for i := range g.listings {
		carry(&g.listings[i][instantTime].version)
		carry(&g.listings[i][sorceryTime].version)
	}
	for i := range g.supplies {
		carry(&g.supplies[i].version)
	}
}

// disarm makes effects that wait for a player's next untap step go on waiting if it is skipped (CR 614.10a).
func (g *Game) disarm() {
	for i := range g.effects {
		if u := &g.effects[i].until; u.steps == g.step {
			u.armed = false
		}
	}
}

// armForUntap starts what lasts through the active player's next untap step, when that is not the start of their turn.
func (g *Game) armForUntap() {
	for i := range g.effects {
		if e := &g.effects[i]; e.until.kind == ir.ThroughNext && e.until.steps == mtg.Untap {
			e.until.armed = g.whoseNext(&e.until, e.context)&g.active.bit() != 0
		}
	}
}

func (g *Game) turnBasedActions() {
	switch g.step {
	case mtg.Untap:
		g.untapStep()
	case mtg.Upkeep:
		g.countUpkeep()
	case mtg.Draw:
		if !g.players[g.active].lost {
			n, outer := g.instructDraw(g.active, 1) // CR 504.1
			for range n {
				g.draw(g.active)
			}
			g.inherited = outer
		}
	case mtg.Main1:
		g.advanceSagas()
	case mtg.BeginCombat:
		g.combats++
	case mtg.Attackers:
		g.declareAttackers()
	case mtg.Blockers:
		g.declareBlockers()
	case mtg.FirstStrikeDamage, mtg.CombatDamage:
		g.combatDamage()
	case mtg.Cleanup:
		g.cleanUp()
	default:
	}
}

// startControlling ends summoning sickness (CR 302.6).
func (g *Game) startControlling() {
	for _, list := range [2][]ID{g.battlefield(), g.phased} {
		for _, id := range list {
			if o := g.Object(id); o.lastController == g.active {
				o.flags &^= sick
			}
		}
	}
	g.version++
}

// untapStep is CR 502.
func (g *Game) untapStep() {
	mine := func(o *Object) bool { return o.controller == g.active }
	out := g.where(g.battlefield(), func(o *Object) bool { return o.has(Phasing) && mine(o) })
	for _, id := range g.where(g.phased, func(o *Object) bool {
		return !o.is(phasedIndirectly) && (o.lastController == g.active || g.players[o.lastController].lost) // CR 702.26a, 702.26n
	}) {
		g.phaseIn(g.Object(id))
	}
	for _, id := range out {
		if o := g.Object(id); o.present() {
			g.phaseOut(o, false)
		}
	}
	if g.dirty != 0 {
		g.refresh()
	}
	if g.daytime != neitherDayNorNight {
		g.checkDaytime()
	}
	ids := g.where(g.battlefield(), func(o *Object) bool { return o.is(tapped) && mine(o) })
	if g.rules&mayStayTapped != 0 {
		optional := g.where(ids, func(o *Object) bool { return g.ruled(mayStayTapped, o, nil) })
		stay, _ := g.pickObjects(WhyStayTapped, g.active, nil, choosing{from: optional, most: len(optional)}, nil, 0)
		ids = g.where(ids, func(o *Object) bool { return !slices.Contains(stay, o.id) })
	}
	if g.rules&maxUntaps != 0 {
		ids = g.limitUntaps(ids)
	}
	b := g.newBatch()
	g.proposeTaps(b, g.active, ids, false)
	for i := 0; g.rules&untapsAlways != 0 && i < len(g.battlefield()); i++ {
		if o := g.Object(g.battlefield()[i]); !mine(o) && g.ruled(untapsAlways, o, nil) {
			g.proposeTaps(b, o.controller, only(o.id), false)
		}
	}
	g.happen(b)
	g.release(b)
}

// limitUntaps has the active player choose as many of their permanents to untap as effects allow (CR 502.3).
func (g *Game) limitUntaps(ids []ID) []ID {
	type limit struct {
		among []ID
		most  int
	}
	var limits []limit
	var limited []ID
	g.eachRule(maxUntaps, g.player(g.active), func(c *continuous, f *frame) {
		among := g.where(ids, func(o *Object) bool {
			return (c.other == nil || c.other(g, f, o)) && g.can(evUntaps, g.active, o, nil)
		})
		if most := c.amount(g, f); len(among) > most {
			limits, limited = append(limits, limit{among, max(most, 0)}), g.union(limited, among)
		}
	})
	tooMany := func(chosen []ID) bool {
		return slices.ContainsFunc(limits, func(l limit) bool {
			return len(g.where(chosen, func(o *Object) bool { return slices.Contains(l.among, o.id) })) > l.most
		})
	}
	c := choosing{from: limited, most: len(limited), hopeless: tooMany, allowed: func(chosen []ID) bool {
		room := func(id ID) bool { return !slices.Contains(chosen, id) && !tooMany(g.concat(chosen, only(id))) }
		return !tooMany(chosen) && !slices.ContainsFunc(limited, room)
	}}
	if len(limits) == 1 {
		c = choosing{from: limited, least: limits[0].most, most: limits[0].most}
	}
	chosen, _ := g.pickObjects(WhyUntap, g.active, nil, c, nil, 0)
	return g.where(ids, func(o *Object) bool { return !slices.Contains(limited, o.id) || slices.Contains(chosen, o.id) })
}

func (g *Game) countUpkeep() {
	if g.uses.reads&readUpkeeps == 0 {
		return
	}
	for _, id := range g.battlefield() {
		if o := g.Object(id); o.controller == g.active && o.upkeeps < 255 {
			o.upkeeps++
		}
	}
	g.changed(readTime)
}

// advanceSagas is CR 714.3c.
func (g *Game) advanceSagas() {
	b := g.newBatch()
	for _, id := range g.battlefield() {
		if o := g.Object(id); o.now.lastChapter > 0 && o.controller == g.active && o.now.HasSubtype(mtg.Saga) {
			b.add(event{kind: evGetsCounters, player: g.active, object: o, counter: mtg.Lore, amount: 1})
		}
	}
	g.happen(b)
	g.release(b)
}

const usualHandSize = 7

// maximumHandSize applies the effects on a player's maximum hand size in timestamp order (CR 613.11).
func (g *Game) maximumHandSize(p *Object) (size int, limited bool) {
	type effect struct {
		rule  ruleKind
		n     int
		stamp int32
	}
	var effects []effect
	g.eachRule(handSize|handSizeIs|noHandSize, p, func(c *continuous, f *frame) {
		e := effect{rule: c.rule, stamp: f.source.stamp}
		if f.source.saved == nil {
			e.stamp = f.source.from.stampOn(g.Object(f.source.self))
		}
		if c.rule != noHandSize {
			e.n = c.amount(g, f)
		}
		effects = append(effects, e)
	})
	slices.SortStableFunc(effects, func(a, b effect) int { return cmp.Compare(a.stamp, b.stamp) })
	size, limited = usualHandSize, true
	for _, e := range effects {
		if e.rule == handSize {
			size += e.n
		} else {
			size, limited = e.n, e.rule == handSizeIs
		}
	}
	return max(size, 0), limited
}

// cleanUp is CR 514.1 and 514.2.
func (g *Game) cleanUp() {
	size, limited := g.maximumHandSize(g.player(g.active))
	if hand := g.Zone(mtg.Hand, g.active); limited && len(hand) > size {
		n := len(hand) - size
		ids, _ := g.pickObjects(WhyHandSize, g.active, nil, choosing{from: g.ids.join(hand), least: n, most: n}, nil, 0)
		b := g.newBatch()
		for _, id := range ids {
			g.proposeMove(b, g.Object(id), mtg.Graveyard, g.active).verb = ir.Discard
		}
		g.happen(b)
		g.release(b)
	}
	for _, list := range [2][]ID{g.battlefield(), g.phased} {
		for _, id := range list {
			if o := g.Object(id); o.damage > 0 && (!o.present() || !g.ruled(keepsDamage, o, nil)) {
				o.damage = 0
				g.dirty |= readStatus
			}
		}
	}
	if g.expireAtEnd(); g.dirty != 0 {
		g.refresh()
		g.exileAbandoned()
	}
}

// endStep ends a step, or passes over a skipped one, and finds the next.
func (g *Game) endStep() {
	ended, turn := g.step, g.turn
	if ended != mtg.Cleanup && g.skipping&ended == 0 {
		g.expireAtEnd()
	}
	if ended == mtg.EndCombat {
		g.endCombat()
	}
	if g.dirty != 0 {
		g.refresh()
		g.exileAbandoned()
	}
	g.emptyPools()
	if g.again { // CR 514.3a
		g.stage = stepBegins
		return
	}
	if g.StepEnded != nil && g.live() {
		g.stop = g.StepEnded(int(turn), ended)
	}
	g.nextStep()
}

var keepsDamage = newRule(ir.KeepsDamage, 0)
