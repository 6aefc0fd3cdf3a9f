package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// daytime is the game's designation of day or night (CR 731).
type daytime uint8

const (
	neitherDayNorNight daytime = iota
	day
	night
)

var daytimeNames = [...]designation{day: ir.Day, night: ir.Night}

// countLastCasts notes, as a turn is over, what checkDaytime needs to know of it.
func (g *Game) countLastCasts() {
	g.lastCasts = 0
	for _, e := range g.history {
		if e.kind == evCasts && e.player == g.active {
			g.lastCasts = min(g.lastCasts+1, 2)
		}
	}
}

// checkDaytime is CR 502.2.
func (g *Game) checkDaytime() {
	switch {
	case g.turn == g.firstTurn:
	case g.lastCasts == 0:
		g.setDaytime(night)
	case g.lastCasts == 2:
		g.setDaytime(day)
	}
}

func (g *Game) setDaytime(now daytime) {
	was := g.daytime
	if was == now {
		return
	}
	g.daytime = now
	for s := range Seat(len(g.players)) {
		g.designate(g.player(s), daytimeNames[was], 0)
		g.designate(g.player(s), daytimeNames[now], 1)
	}
	if g.refresh(); g.logging() {
		g.logf("731.1", "it becomes %v", string(daytimeNames[now]))
	}
	if g.followDaytime(); was != neitherDayNorNight {
		g.announce(event{kind: evPerforms, name: ir.DayOrNightTurns, player: g.active, amount: 1})
	}
}

// followDaytime does what daybound and nightbound do at any time (CR 702.145c to 702.145g).
func (g *Game) followDaytime() {
	if g.daytime == neitherDayNorNight {
		exists := func(keyword string) bool {
			return slices.ContainsFunc(g.battlefield(), func(id ID) bool { return g.Object(id).now.HasKeyword(keyword) })
		}
		if exists(ir.Daybound) {
			g.setDaytime(day)
		} else if exists(ir.Nightbound) {
			g.setDaytime(night)
		}
		return
	}
	face, keyword := uint8(0), ir.Daybound
	if g.daytime == day {
		face, keyword = 1, ir.Nightbound
	}
	turning := g.where(g.battlefield(), func(o *Object) bool { return o.face == face && o.now.HasKeyword(keyword) })
	if len(turning) == 0 {
		return
	}
	b := g.newBatch()
	for _, id := range turning {
		o := g.Object(id)
		if g.transform(g.push(held{}, id, o.controller), o, b) && g.logging() {
			g.logf("702.145", "%v is now face up", o)
		}
		g.pop()
	}
	if len(b.events) > 0 {
		g.refresh()
		g.accompany(b)
		g.commit(b)
	}
	g.release(b)
}

// enterAtNight has a permanent with daybound, which is being prepared to enter, do so transformed (CR 702.145b).
func (g *Game) enterAtNight(o *Object, a *arrival) {
	if o.face != 0 || !o.def.doubleFaced() || o.def.faces[1].Types&mtg.SpellKind != 0 {
		return
	}
	if g.preview(o); o.now.HasKeyword(ir.Daybound) {
		a.face, o.face, o.base = 1, 1, o.def.faces[1]
		g.dress(o, a)
	}
}
