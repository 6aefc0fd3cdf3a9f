package game

import (
	"errors"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Placement puts one card into an Arranged game.
type Placement struct {
	Def   *Def
	Owner Seat
	Zone  mtg.Zones // a card placed in the command zone is a commander; one placed in a library goes to the bottom

	// On the battlefield: the face that is up, and what it has beyond what it would enter with.
	Face     int
	Tapped   bool
	Counters []Pile
}

// pendingPermanent is a card that enters as the first Run begins, when there is an agent to make its choices.
type pendingPermanent struct {
	id        ID
	placement *Placement
}

var errStarted = errors.New("the game has already started")

// Arrange adds a card before the first Run, and returns its Object.Card number. Permanents enter in the order given, but
// Auras last, as if before the game: replacement effects apply, nothing triggers and they can attack.
func (g *Game) Arrange(p Placement) (card int, err error) {
	switch {
	case g.stage != beforeGame || g.midway:
		return 0, errStarted
	case g.rows >= MaxObjects/4:
		return 0, fmt.Errorf("a game has at most %d cards", MaxObjects/4)
	case p.Zone == mtg.Battlefield && p.Def.faces[p.Face].Types&mtg.PermanentTypes == 0:
		return 0, fmt.Errorf("%s is not a permanent card, so it cannot be on the battlefield", p.Def.Name)
	}
	var o *Object
	switch p.Zone {
	case mtg.Command:
		o = g.addCommander(p.Def, p.Owner)
	case mtg.Battlefield:
		o = g.addCard(p.Def, p.Owner, mtg.Command)
		g.arranged = append(g.arranged, pendingPermanent{o.id, &p})
	case mtg.Library:
		o = g.addCard(p.Def, p.Owner, mtg.Library)
		g.reposition(o, -1)
	default:
		o = g.addCard(p.Def, p.Owner, p.Zone)
	}
	g.recompute()
	return int(o.card), nil
}

// SetLife sets a life total before the first Run.
func (g *Game) SetLife(s Seat, life int) { g.players[s].life = life }

func (g *Game) addCard(def *Def, owner Seat, zone mtg.Zones) *Object {
	g.cards++
	g.uses.add(&def.uses)
	o := g.newRow()
	o.def, o.base, o.now, o.card = def, def.whole, def.whole, g.cards
	o.owner, o.controller, o.baseController, o.lastController = owner, owner, owner, owner
	o.zone = zone
	g.place(o)
	return o
}

func (g *Game) addCommander(def *Def, owner Seat) *Object {
	o := g.addCard(def, owner, mtg.Command)
	o.flags |= isCommander
	p := &g.players[owner]
	p.hasCommander, p.identity = true, p.identity|def.identity()
	g.uses.replaces |= evMoves.bit()
	return o
}

// enterArranged puts the arranged permanents onto the battlefield.
func (g *Game) enterArranged() {
	listed := g.clock
	for _, auras := range []bool{false, true} {
		for i, p := range g.arranged {
			o := g.Object(p.id)
			if o.now.HasSubtype(mtg.Aura) == auras {
				g.enterBeforeGame(o, p.placement, listed+int32(i)+1)
			}
		}
	}
	g.arranged, g.pending, g.history = nil, g.pending[:0], g.history[:0]
	g.recompute()
}

func (g *Game) enterBeforeGame(o *Object, p *Placement, stamp int32) {
	b := g.newBatch()
	defer g.release(b)
	e := g.proposeMove(b, o, mtg.Battlefield, o.owner)
	e.arrival.face, e.arrival.tapped, e.arrival.beforeGame = uint8(p.Face), p.Tapped, true
	g.happen(b)
	if o.next == 0 {
		// An Aura with nothing to enchant would be put into the graveyard at once (CR 704.5m).
		g.move(o, mtg.Graveyard, o.owner)
		return
	}
	o = g.Object(o.next)
	o.stamp, g.clock = stamp, max(g.clock, stamp)
	o.flags &^= sick
	o.arrived = -1
	for _, pile := range p.Counters {
		g.addCounters(o, pile.Kind, pile.Count)
	}
	g.recompute()
}

var errMidway = errors.New("the game can be changed only while it is stopped at priority")

// AddCounters puts counters on a permanent, as an effect would. The game must be stopped at priority. The counters
// arrive when it is next run, when there is an agent to order replacement effects.
func (g *Game) AddCounters(id ID, kind mtg.Counter, count int) error {
	if g.midway || g.running {
		return errMidway
	}
	g.outside = append(g.outside[:len(g.outside):len(g.outside)], outsideAct{object: id, pile: Pile{Kind: kind, Count: count}})
	return nil
}

// Concede makes a player leave the game when it is next run (CR 104.3a). The game must be stopped at priority.
func (g *Game) Concede(s Seat) error {
	if g.midway || g.running {
		return errMidway
	}
	g.outside = append(g.outside[:len(g.outside):len(g.outside)], outsideAct{object: s.ID(), concedes: true})
	return nil
}

// outsideAct is something done to the game from outside the rules.
type outsideAct struct {
	object   ID
	pile     Pile
	concedes bool
}

func (g *Game) doOutsideActs() {
	acts := g.outside
	g.outside = nil
	for _, act := range acts {
		o := g.Object(act.object)
		if act.concedes {
			g.leave(o.owner.bit(), "104.3a", "concedes")
			continue
		}
		b := g.newBatch()
		b.add(event{kind: evGetsCounters, player: o.controller, object: o, counter: act.pile.Kind, amount: act.pile.Count, byEffect: true})
		g.happen(b)
		g.release(b)
	}
}
