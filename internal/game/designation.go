package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// monarchy is the triggered abilities that come with being the monarch (CR 725.2), which that player's row holds.
var monarchy Def

func init() {
	const attacker ir.Slot = 1
	l := &linker{}
	monarchy.whole = &Traits{}
	l.giveAbilities(monarchy.whole, []ir.Ability{
		ir.Triggered{
			Text: "At the beginning of the monarch's end step, that player draws a card.", Zones: mtg.Anywhere,
			Triggers: []ir.Trigger{{Event: ir.Event{Kind: ir.StepBegins, Steps: mtg.End, Player: amongYou}}},
			Body:     doing(ir.Draw{By: ir.You{}, Count: ir.Number{N: 1}}),
		},
		ir.Triggered{
			Text: "Whenever a creature deals combat damage to the monarch, its controller becomes the monarch.", Zones: mtg.Anywhere,
			Triggers: []ir.Trigger{{Event: ir.Event{
				Kind: ir.Damages, Damage: ir.CombatDamage, Other: amongYou, Bind: ir.Roles{Object: attacker},
			}}},
			Body: doing(ir.Become{By: ir.Related{Relation: ir.Controller, Of: ir.Bound{Slot: attacker}}, What: ir.Monarch}),
		},
	})
	monarchy.uses = l.uses
}

func (g *Game) crown(s Seat) {
	if g.monarch == s {
		return
	}
	if g.monarch != NoSeat {
		old := g.player(g.monarch)
		old.base, old.now = blankTraits, blankTraits
		g.sources = remove(g.sources, old.id)
		old.flags &^= indexed
	}
	p := g.player(s)
	g.monarch, p.base, p.now = s, monarchy.whole, monarchy.whole
	p.flags |= indexed
	g.sources = append(g.sources, p.id)
	g.recompute()
	if g.logging() {
		g.logf("725.3", "%v becomes the monarch", s)
	}
	g.announce(event{kind: evPerforms, name: string(ir.Monarch), player: s, amount: 1})
}

// The keys of the notes that hold a player's designations.
var blessed, speed any = designation(ir.CitysBlessing), designation(ir.Speed)

// keepStandingRules applies the rules that act at any time, without waiting for state-based actions.
func (g *Game) keepStandingRules() {
	if g.uses.daybound {
		g.followDaytime()
	}
	if g.uses.ascends {
		g.ascend()
	}
}

// noteDesignations notes the keywords of a card for which the rules give players a designation.
func (l *linker) noteDesignations(card *ir.Card) {
	for i := range card.Faces {
		ir.Walk(card.Faces[i].Abilities, func(node any) bool {
			switch keyword, _ := node.(ir.Keyword); keyword.Name {
			case ir.Ascend:
				l.uses.ascends = true
			case ir.Daybound, ir.Nightbound:
				l.uses.daybound = true
				l.uses.remembers |= evCasts.bit()
			case ir.StartYourEngines:
				l.uses.races = true
				l.uses.triggers |= evLosesLife.bit()
			}
			return true
		})
	}
}

// lacksFor says whether a player controls a permanent with the keyword, and has not got the designation.
func (g *Game) lacksFor(s Seat, key any, keyword string) bool {
	return g.player(s).note(key).n == 0 && slices.ContainsFunc(g.battlefield(), func(id ID) bool {
		o := g.Object(id)
		return o.controller == s && o.now.HasKeyword(keyword)
	})
}

const permanentsToAscend = 10

// ascend is CR 702.131b.
func (g *Game) ascend() {
	if len(g.battlefield()) < permanentsToAscend {
		return
	}
	for s := range g.inTurnOrder {
		if g.lacksFor(s, blessed, ir.Ascend) &&
			len(g.where(g.battlefield(), func(o *Object) bool { return o.controller == s })) >= permanentsToAscend {
			g.player(s).setNote(note{key: blessed, n: 1})
			g.changed(readBoard)
			if g.logging() {
				g.logf("702.131b", "%v gets the city's blessing", s)
			}
		}
	}
}

// accelerate is the triggered ability that comes with having speed (CR 702.179d).
var accelerate *ability

func init() {
	const maxSpeed = 4
	now := ir.Measure{Fold: ir.Sum, Stat: ir.Stat{Kind: ir.Marked, Name: ir.Speed}, Of: ir.You{}}
	accelerate = builtIn(func(l *linker) *ability {
		return l.abilities([]ir.Ability{ir.Triggered{
			Text: "When an opponent first loses life in your turn, your speed goes up.", Zones: mtg.Anywhere, PerTurn: 1,
			Triggers: []ir.Trigger{{Event: ir.Event{
				Kind: ir.LosesLife, Player: ir.Not{Of: amongYou}, While: ir.During{Steps: mtg.WholeTurn, Whose: amongYou},
			}}},
			If:   ir.Compare{A: now, Op: ir.Less, B: ir.Number{N: maxSpeed}},
			Body: doing(ir.Mark{What: ir.You{}, Name: ir.Speed, Value: ir.Calc{Op: ir.Plus, A: now, B: ir.Number{N: 1}}}),
		}})[0].ability
	})
}

// startEngines is CR 704.5z, and says whether it applied.
func (g *Game) startEngines() (started bool) {
	for s := range g.inTurnOrder {
		if g.lacksFor(s, speed, ir.StartYourEngines) {
			g.player(s).setNote(note{key: speed, n: 1})
			g.delayed = append(g.delayed, delayedTrigger{
				context: &context{ability: accelerate, self: s.ID(), you: s, stamp: g.tick()}, until: until{duration: forever},
			})
			g.recompute()
			started = true
		}
	}
	return started
}

// WhyBearer is the reason for choosing a creature when the Ring tempts a player.
const WhyBearer Why = "choose a Ring-bearer"

var temptations, ringBearer any = designation(ir.Temptations), designation(ir.RingBearer)

// tempt is CR 701.54a and 701.54d.
func (g *Game) tempt(f *frame, s Seat) {
	p := g.player(s)
	g.designate(p, temptations, p.note(temptations).n+1)
	if g.refresh(); g.logging() {
		g.logf("701.54a", "%v is tempted by the Ring", s)
	}
	var bearer *Object
	mine := func(o *Object) bool { return o.controller == s }
	if creatures := g.where(g.battlefield(), func(o *Object) bool { return mine(o) && o.isType(mtg.Creature) }); len(creatures) > 0 {
		bearer = g.pickObject(WhyBearer, s, f, creatures)
		for _, id := range g.where(g.concat(g.battlefield(), g.phased), mine) {
			g.designate(g.Object(id), ringBearer, 0)
		}
		g.designate(bearer, ringBearer, 1)
		if g.refresh(); g.logging() {
			g.logf("701.54a", "%v becomes a Ring-bearer", bearer)
		}
	}
	g.announce(event{kind: evPerforms, name: ir.RingTempts, player: s, object: bearer, amount: 1})
}

// changeHands does what follows for a permanent from another player's gaining control of it (CR 506.4, 701.54a), and says
// whether the layers must be built again.
func (g *Game) changeHands(o *Object) bool {
	g.removeFromCombat(o)
	g.stopAttacksOn(o)
	if o.note(ringBearer).n == 0 {
		return false
	}
	o.setNote(note{key: ringBearer})
	return true
}
