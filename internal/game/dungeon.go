package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Dungeons (CR 309, 701.49) and the initiative (CR 726). A dungeon is an object in the command zone, and its venture marker
// is the designation with the name of the room.

// WhyDungeon is the reason for choosing a dungeon to enter. The options have the names in Word.
const WhyDungeon Why = "choose a dungeon"

// dungeon is a linked ir.Dungeon. It is also the key of the note that holds the number of the room that the marker is in.
type dungeon struct {
	def   *Def
	rooms []room
}

type room struct {
	name string
	next []int
}

var dungeonsCompleted, hasInitiative any = designation(ir.DungeonsCompleted), designation(ir.HasInitiative)

func (l *linker) dungeon(m ir.Dungeon) *dungeon {
	need(len(m.Rooms) > 0 && len(m.Rooms) == len(m.Card.Abilities), "a dungeon without an ability for each room")
	t := &Traits{Name: m.Card.Name, Types: mtg.Dungeon}
	l.giveAbilities(t, m.Card.Abilities)
	d := &dungeon{def: tokenDef(t)}
	for _, r := range m.Rooms {
		d.rooms = append(d.rooms, room{name: r.Name, next: linkEach(r.Next, func(name string) int {
			i := slices.IndexFunc(m.Rooms, func(r ir.Room) bool { return r.Name == name })
			need(i > 0, "an arrow that leads to no room")
			return i
		})})
	}
	return d
}

func (l *linker) venture(m ir.Venture) effect {
	need(len(m.Dungeons) > 0, "venturing into nothing")
	by, dungeons := l.ref(m.By), linkEach(m.Dungeons, l.dungeon)
	do := func(g *Game, f *frame, s Seat) { g.venture(f, s, dungeons) }
	if m.Initiative {
		abilities := l.initiative(m.Dungeons, dungeons)
		do = func(g *Game, _ *frame, s Seat) { g.takeInitiative(s, abilities) }
	}
	return effect{can: always, do: func(g *Game, f *frame) { g.eachActor(f, by, func(s Seat) { do(g, f, s) }) }}
}

// marker is the dungeon that an object is, and the room that its venture marker is in; nil for any other object.
func (o *Object) marker() (*dungeon, *room) {
	for _, n := range o.notes() {
		if d, ok := n.key.(*dungeon); ok {
			return d, &d.rooms[n.n]
		}
	}
	return nil, nil
}

// dungeonOf is the dungeon that a player is in, or nil.
func (g *Game) dungeonOf(s Seat) *Object {
	for _, id := range g.Zone(mtg.Command, s) {
		if o := g.Object(id); o.isType(mtg.Dungeon) && o.owner == s {
			return o
		}
	}
	return nil
}

func (g *Game) venture(f *frame, s Seat, choices []*dungeon) {
	ventures := event{kind: evPerforms, name: ir.Ventures, player: s, amount: 1}
	if _, ok := g.allowed(ventures); !ok {
		return
	}
	if o := g.dungeonOf(s); o == nil || !g.advanceMarker(f, o) {
		q := g.question(Pick, WhyDungeon, s, f)
		for _, d := range choices {
			q.Options = append(q.Options, Option{Word: d.def.Name})
		}
		d := choices[g.pickOne(q)]
		o = g.newRow()
		o.def, o.base, o.now, o.zone = d.def, d.def.whole, d.def.whole, mtg.Command
		o.owner, o.controller, o.baseController, o.lastController = s, s, s, s
		g.place(o)
		g.enterRoom(o, d, 0)
	}
	g.announce(ventures)
}

// advanceMarker moves a venture marker to a next room or, if there is none, completes the dungeon and returns false.
func (g *Game) advanceMarker(f *frame, o *Object) bool {
	d, at := o.marker()
	if len(at.next) == 0 { // CR 701.49c
		g.completeDungeon(o)
		return false
	}
	q := g.question(Pick, WhyOption, o.owner, f)
	for n, i := range at.next {
		a := d.def.whole.abilities[i]
		meaning, _ := a.meaning.(ir.Triggered)
		q.Options = append(q.Options, Option{Word: a.text, N: n + 1, Effect: meaning.Body.Modes[0].Do})
	}
	next := at.next[g.pickOne(q)]
	g.designate(o, designation(at.name), 0)
	g.enterRoom(o, d, next)
	return true
}

func (g *Game) enterRoom(o *Object, d *dungeon, i int) {
	name := d.rooms[i].name
	o.setNote(note{key: d, n: i})
	g.designate(o, designation(name), 1)
	if g.refresh(); g.logging() {
		g.logf("701.49", "%v ventures into %v, in %v", o.owner, name, o)
	}
	g.announce(event{kind: evMarks, name: name, player: o.owner, object: o, amount: 1})
}

// completeDungeon is CR 309.7.
func (g *Game) completeDungeon(o *Object) {
	p := g.player(o.owner)
	for _, key := range []any{dungeonsCompleted, designation(ir.Completed + o.now.Name)} {
		g.designate(p, key, p.note(key).n+1)
	}
	if g.logging() {
		g.logf("309.7", "%v completes %v", o.owner, o)
	}
	g.vanish(o)
	g.announce(event{kind: evPerforms, name: ir.CompletesDungeon, player: o.owner, amount: 1})
}

// finishedDungeon is CR 704.5t.
func (g *Game) finishedDungeon(o *Object) bool {
	_, at := o.marker()
	return at != nil && len(at.next) == 0 && !g.underWay(o.id, func(*ability) bool { return true })
}

// initiative is who has the initiative, and the abilities that come with it. They wait like delayed triggers.
type initiative struct {
	holder    Seat
	abilities []held
}

// initiative links the abilities of CR 726.2.
func (l *linker) initiative(meaning []ir.Dungeon, dungeons []*dungeon) []held {
	const attacker ir.Slot = 1
	on := func(text string, t ir.Trigger) ir.Ability {
		return ir.Triggered{Text: text, Zones: mtg.Anywhere, Triggers: []ir.Trigger{t}, Body: doing(ir.Seq{})}
	}
	abilities := l.abilities([]ir.Ability{
		on("At the beginning of your upkeep, the initiative has you venture.", ir.Trigger{
			Event: ir.Event{Kind: ir.StepBegins, Steps: mtg.Upkeep, Player: amongYou},
		}),
		on("Whenever you take the initiative, you venture.", ir.Trigger{
			Event: ir.Event{Kind: ir.Performs, Name: ir.TakesInitiative, Player: amongYou},
		}),
		on("Whenever a player's creatures deal combat damage to you, that player takes the initiative.", ir.Trigger{
			Event: ir.Event{Kind: ir.Damages, Damage: ir.CombatDamage, Other: amongYou, Bind: ir.Roles{Player: attacker}},
			Batch: 1, Per: ir.PartyPlayer,
		}),
	})
	// The bodies refer to the dungeons and to these abilities, which linking them afresh could not.
	does := func(h held, m ir.Venture, do func(*Game, *frame)) {
		triggered, _ := h.meaning.(ir.Triggered)
		triggered.Body = doing(m)
		h.meaning, h.body.modes[0].do.do = triggered, do
	}
	for _, h := range abilities[:2] {
		does(h, ir.Venture{By: ir.You{}, Dungeons: meaning}, func(g *Game, f *frame) { g.venture(f, f.you, dungeons) })
	}
	does(abilities[2], ir.Venture{By: ir.Bound{Slot: attacker}, Dungeons: meaning, Initiative: true}, func(g *Game, f *frame) {
		if s := g.seatOf(f.get(attacker).ids); s != NoSeat {
			g.takeInitiative(s, abilities)
		}
	})
	return abilities
}

func (g *Game) takeInitiative(s Seat, abilities []held) {
	if old := g.initiative; old != nil { // CR 726.3
		g.designate(g.player(old.holder), hasInitiative, 0)
		g.delayed = slices.DeleteFunc(g.delayed, func(d delayedTrigger) bool {
			return slices.Contains(old.abilities, held{ability: d.context.ability})
		})
	}
	g.initiative = &initiative{s, abilities}
	g.designate(g.player(s), hasInitiative, 1)
	for _, h := range abilities {
		g.delayed = append(g.delayed, delayedTrigger{
			context: &context{ability: h.ability, self: s.ID(), you: s, stamp: g.tick()}, until: until{duration: forever},
		})
	}
	if g.recompute(); g.logging() {
		g.logf("726.3", "%v takes the initiative", s)
	}
	g.announce(event{kind: evPerforms, name: ir.TakesInitiative, player: s, amount: 1})
}
