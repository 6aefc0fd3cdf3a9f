package game

import (
	"math/bits"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// due is the state-based actions that apply now.
type due struct {
	losers    seats
	buried    []ID // put into the graveyard
	destroyed []ID
	finished  []ID // Sagas to sacrifice
	loose     []ID // to unattach
	balanced  []ID // with both +1/+1 and -1/-1 counters
	legends   [][]ID
	unguarded []ID // battles that need a protector
	completed []ID // dungeons
	touched   []ID // dealt damage by a source with deathtouch since the last check
}

func (d *due) none() bool {
	return d.losers == 0 && len(d.buried)+len(d.destroyed)+len(d.finished)+len(d.loose)+len(d.balanced)+len(d.legends)+len(d.unguarded)+len(d.completed) == 0
}

const (
	lethalPoison          = 10
	lethalCommanderDamage = 21
)

// lossReason is the rule by which a player loses now, and the reason; "" if there is none.
func (g *Game) lossReason(s Seat) (rule, reason string) {
	p := &g.players[s]
	switch {
	case p.life <= 0 && !g.ruled(outlivesZero, g.player(s), nil):
		return "704.5a", "loses the game, with no life left"
	case p.drewNothing:
		return "704.5b", "loses the game, having drawn from an empty library"
	case g.player(s).Counters(mtg.Poison) >= lethalPoison:
		return "704.5c", "loses the game, with ten poison counters"
	case slices.ContainsFunc(g.tallies, func(t commanderTally) bool { return t.seat == s && t.n >= lethalCommanderDamage }):
		return "704.6c", "loses the game, having been dealt 21 damage by a commander"
	}
	return "", ""
}

var outlivesZero = newRule(ir.OutlivesZero, 0)

// findDue looks for state-based actions (CR 704.5), and changes nothing.
func (g *Game) findDue(d *due) {
	for s := range Seat(len(g.players)) {
		if rule, _ := g.lossReason(s); rule != "" && !g.players[s].lost && g.can(evLosesGame, s, nil, nil) {
			d.losers |= s.bit()
		}
	}
	legends, worlds, roles := 0, 0, 0
	for _, id := range g.battlefield() {
		o := g.Object(id)
		t := o.now
		if o.is(deathtouched) {
			d.touched = append(d.touched, id)
		}
		if t.Types&mtg.Creature != 0 {
			switch {
			case t.Toughness <= 0: // CR 704.5f
				d.buried = append(d.buried, id)
				continue
			case (int(o.damage) >= t.Toughness || o.is(deathtouched)) && t.Keywords&Indestructible == 0: // CR 704.5g, 704.5h
				d.destroyed = append(d.destroyed, id)
			}
		}
		if t.Types&(mtg.Legendary|mtg.World|mtg.Planeswalker|mtg.Enchantment|mtg.Battle) == 0 && o.host == 0 && o.details == nil {
			continue
		}
		g.findDueOn(d, o)
		legends += min(int(t.Types&mtg.Legendary), 1)
		worlds += min(int(t.Types&mtg.World), 1)
		if o.host != 0 && t.HasSubtype(mtg.Role) {
			roles++
		}
	}
	for _, id := range g.Zone(mtg.Command, 0) {
		if g.finishedDungeon(g.Object(id)) {
			d.completed = append(d.completed, id)
		}
	}
	if legends > 1 {
		g.findTwinLegends(d)
	}
	if worlds > 1 { // CR 704.5k
		g.buryOlder(d, func(o *Object) (rivalry, bool) { return rivalry{}, o.isType(mtg.World) })
	}
	if roles > 1 { // CR 704.5y
		g.buryOlder(d, func(o *Object) (rivalry, bool) {
			return rivalry{o.host, o.controller}, o.host != 0 && o.now.HasSubtype(mtg.Role)
		})
	}
}

func (g *Game) findDueOn(d *due, o *Object) {
	t := o.now
	aura := t.Types&mtg.Enchantment != 0 && t.HasSubtype(mtg.Aura) && g.bestowing(o) == 0 // CR 702.103f
	switch {
	case t.Types&mtg.Planeswalker != 0 && o.Counters(mtg.Loyalty) == 0: // CR 704.5i
		d.buried = append(d.buried, o.id)
	case t.Types&mtg.Battle != 0 && o.Counters(mtg.Defense) == 0 &&
		!g.underWay(o.id, func(a *ability) bool { return a.kind == triggeredAbility }): // CR 704.5v
		d.buried = append(d.buried, o.id)
	case t.Types&mtg.Battle != 0 && g.unprotected(o):
		d.unguarded = append(d.unguarded, o.id)
	case aura && (o.host == 0 || !g.canAttach(o, g.Object(o.host))): // CR 704.5m
		d.buried = append(d.buried, o.id)
	case o.host != 0 && !aura && !g.canAttach(o, g.Object(o.host)): // CR 704.5n, 704.5p
		d.loose = append(d.loose, o.id)
	case t.lastChapter > 0 && o.Counters(mtg.Lore) >= int(t.lastChapter) && t.HasSubtype(mtg.Saga) &&
		!g.underWay(o.id, func(a *ability) bool { return a.chapters != nil }): // CR 704.5s
		d.finished = append(d.finished, o.id)
	}
	if len(o.Piles()) > 1 && o.Counters(mtg.PlusOne) > 0 && o.Counters(mtg.MinusOne) > 0 { // CR 704.5q
		d.balanced = append(d.balanced, o.id)
	}
}

// findTwinLegends is the legend rule (CR 704.5j).
func (g *Game) findTwinLegends(d *due) {
	type title struct {
		controller Seat
		name       string
	}
	var places tally[title]
	var buffer [2 * few][]ID
	namesakes := buffer[:0]
	for _, id := range g.battlefield() {
		o := g.Object(id)
		if !o.isType(mtg.Legendary) || o.now.Name == "" || g.ruled(noLegendRule, o, nil) {
			continue
		}
		if at := places.first(title{o.controller, o.now.Name}, len(namesakes)); at < len(namesakes) {
			namesakes[at] = append(namesakes[at], id)
		} else {
			namesakes = append(namesakes, only(id))
		}
	}
	for _, twins := range namesakes {
		if len(twins) > 1 {
			d.legends = append(d.legends, twins)
		}
	}
}

// rivalry is what permanents have in common if only the newest of them may stay.
type rivalry struct {
	host       ID
	controller Seat
}

// buryOlder buries each permanent that has a rival which is at least as new.
func (g *Game) buryOlder(d *due, of func(*Object) (rivalry, bool)) {
	var newest, tied tally[rivalry]
	for _, id := range g.battlefield() {
		if r, ok := of(g.Object(id)); ok {
			newest.add(r, max(int(g.Object(id).stamp)-newest.of(r), 0))
		}
	}
	for _, id := range g.battlefield() {
		if r, ok := of(g.Object(id)); ok && int(g.Object(id).stamp) == newest.of(r) {
			tied.add(r, 1)
		}
	}
	d.buried = append(d.buried, g.where(g.battlefield(), func(o *Object) bool {
		r, ok := of(o)
		return ok && (int(o.stamp) < newest.of(r) || tied.of(r) > 1)
	})...)
}

// stateBasedActions does all that are due, at once, and says whether there were any (CR 704.3).
func (g *Game) stateBasedActions() bool {
	if g.uses.ascends || g.uses.daybound {
		g.keepStandingRules()
	}
	g.exileAbandoned()
	var d due
	g.findDue(&d)
	acted := len(g.dying)+len(g.homeward) > 0
	if acted {
		g.clearStrays()
	}
	acted = g.assignSectors() || acted
	if g.uses.races && g.startEngines() {
		acted = true
	}
	for _, id := range d.touched {
		g.Object(id).flags &^= deathtouched
	}
	if d.none() {
		g.forgetEmptyDraws()
		return acted
	}
	version := g.version
	b := g.newBatch()
	g.proposeDue(b, &d)
	var rule, reason string
	if d.losers != 0 {
		rule, reason = g.lossReason(Seat(bits.TrailingZeros16(uint16(d.losers))))
		g.contested = b
		d.losers, _ = g.screenLosses(d.losers)
		g.contested = nil
	}
	if g.forgetEmptyDraws(); d.losers != 0 {
		g.leaveAmid(b, d.losers, rule, reason)
	} else {
		g.happen(b)
	}
	g.release(b)
	for _, id := range d.loose {
		if o := g.Object(id); o.present() {
			o.host = 0
			g.dirty |= readBoard
		}
	}
	if g.dirty != 0 {
		g.refresh()
	}
	for _, id := range d.balanced {
		g.cancelCounters(g.Object(id))
	}
	for _, id := range g.where(d.unguarded, (*Object).present) {
		g.chooseProtector(g.Object(id))
		g.changed(readBoard)
	}
	for _, id := range g.where(d.completed, (*Object).present) {
		g.completeDungeon(g.Object(id))
	}
	return acted || g.version != version // what is prevented each time must not be tried for ever
}

// WhyGraveyardInstead asks which of two moves at the same time a permanent makes.
const WhyGraveyardInstead Why = "let the rules put it into the graveyard, and not the effect move it elsewhere"

// settleContest has a permanent's controller choose where it goes, when an effect would move it just as a state-based action
// does (CR 400.6).
func (g *Game) settleContest(b *batch) {
	for i := range b.events {
		e := &b.events[i]
		if e.kind != evMoves || e.dropped || e.to == mtg.Graveyard {
			continue
		}
		doomed := slices.ContainsFunc(g.contested.events, func(due event) bool { return due.object == e.object })
		if doomed && g.confirmFor(e.object, WhyGraveyardInstead) {
			g.drop(e)
		}
	}
}

func (g *Game) forgetEmptyDraws() {
	for i := range g.players {
		g.players[i].drewNothing = false
	}
}

// outlivedHost is the key of the note that an Aura was attached to nothing when it was last on the battlefield.
type outlivedHost struct{}

func (g *Game) proposeDue(b *batch, d *due) {
	for _, twins := range d.legends {
		kept := g.pickObject(WhyLegend, g.Object(twins[0]).controller, nil, twins)
		d.buried = append(d.buried, g.where(twins, func(o *Object) bool { return o != kept })...)
	}
	for _, id := range d.buried {
		if o := g.Object(id); o.host != 0 && g.Object(o.host).is(gone) {
			o.setNote(note{key: outlivedHost{}, n: 1})
		}
	}
	var proposed tally[ID]
	add := func(ids []ID, verb ir.Verb) {
		for _, id := range ids {
			if o := g.Object(id); proposed.add(id, 1) == 1 {
				g.proposeMove(b, o, mtg.Graveyard, o.controller).verb = verb
				if g.logging() {
					g.detailf("704.5", "a state-based action applies to %v", o)
				}
			}
		}
	}
	add(d.buried, ir.Put)
	add(d.finished, ir.Sacrifice)
	add(d.destroyed, ir.Destroy)
}

func (g *Game) cancelCounters(o *Object) {
	n := min(o.Counters(mtg.PlusOne), o.Counters(mtg.MinusOne))
	if !o.present() || n == 0 {
		return
	}
	b := g.newBatch()
	b.add(event{kind: evLosesCounters, player: o.controller, object: o, counter: mtg.PlusOne, amount: n})
	b.add(event{kind: evLosesCounters, player: o.controller, object: o, counter: mtg.MinusOne, amount: n})
	g.happen(b)
	g.release(b)
}

// clearStrays ends tokens and copies that are where they cannot be (CR 704.5d, 704.5e), and offers commanders the way home
// (CR 903.9a).
func (g *Game) clearStrays() {
	dying, homeward := g.dying, g.homeward
	g.dying, g.homeward = nil, nil
	for _, id := range dying {
		if o := g.Object(id); o.present() {
			g.lift(o)
		}
	}
	if g.dirty != 0 {
		g.refresh()
	}
	for _, id := range homeward {
		o := g.Object(id)
		f := g.push(held{}, id, o.owner)
		if o.present() && g.confirm(WhyCommander, o.owner, f, nil) {
			g.move(o, mtg.Command, o.owner)
		}
		g.pop()
	}
}
