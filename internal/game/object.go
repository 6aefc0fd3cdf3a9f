package game

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// ID numbers an object or a player; 0 is none. The number of an object that is gone is used again in a later turn.
type ID int32

// Seat numbers the players from 0, in turn order.
type Seat int8

// NoSeat is no player.
const NoSeat Seat = -1

// ID is the row that stands for the player.
func (s Seat) ID() ID { return ID(s) + 1 }

type seats uint16

const everyone = ^seats(0)

func (s Seat) bit() seats { return 1 << uint(s) }

type flags uint32

const (
	isPlayer flags = 1 << iota
	isToken
	isCopy // of a spell
	isAbility
	isCommander
	gone // it has left its zone, and is only last known information
	free // the row is unused
	tapped
	sick // not controlled continuously since its controller's turn began (CR 302.6)
	faceDown
	manifested
	phasedOut
	phasedIndirectly
	entering // on its way to the battlefield, while replacement effects look at it
	attacking
	blocking
	blocked
	struckFirst
	deathtouched
	indexed // listed in state.sources
	layered // listed in state.modified
	reached // marked by reclaim

	inCombat = attacking | blocking | blocked | struckFirst
)

// Object is one object (CR 109.1), or a player, so that filters and targets treat both alike.
type Object struct {
	now     *Traits // after the layers
	base    *Traits // as printed or created, or as it entered as a copy
	def     *Def    // nil for a player or an ability
	spell   *spell  // on the stack; a permanent keeps that of the spell it was
	details *details

	id      ID
	next    ID // what it became, once it is gone
	host    ID
	attacks ID
	stamp   int32 // CR 613.7
	card    int32 // which physical card, from 1; 0 for anything else
	arrived int32 // the turn
	damage  int32
	flags   flags

	seen         seats
	pickedUnseen seats // in a hand: who could not watch the last choice that it was a candidate for

	zone    mtg.Zones // 0 for a player
	face    uint8
	upkeeps uint8

	owner          Seat
	controller     Seat
	baseController Seat
	lastController Seat // as of the last rebuild of the layers
}

// details is what few objects have. It is replaced, never changed.
type details struct {
	counters []Pile
	notes    []note
}

// Pile is the counters of one kind on an object or player.
type Pile struct {
	Kind  mtg.Counter
	Count int
	stamp int32
	by    ID // the player who puts them on an entering permanent, if not its controller (CR 122.6a)
}

// note is something an object remembers: a designation, a linked ability's objects or choice, or a count of uses.
type note struct {
	key  any
	n    int
	turn int32
	name *Traits
	ids  []ID
}

func (o *Object) is(f flags) bool { return o.flags&f != 0 }

func (o *Object) isType(t mtg.Types) bool { return o.now.Types&t != 0 }

func (o *Object) has(k Keywords) bool { return o.now.Keywords&k != 0 }

// present says whether the object is still where it was, and not phased out (CR 702.26b).
func (o *Object) present() bool { return o.flags&(gone|phasedOut) == 0 }

func (o *Object) onBattlefield() bool { return o.zone == mtg.Battlefield && o.present() }

// reads is what is touched when the object comes into its zone or leaves it.
func (o *Object) reads() reads {
	if o.is(isAbility) {
		return readStack
	}
	return zoneReads(o.zone)
}

// Piles lists the counters on the object or player. The caller must not change it.
func (o *Object) Piles() []Pile {
	if o.details == nil {
		return nil
	}
	return o.details.counters
}

// Counters counts the counters of one kind.
func (o *Object) Counters(kind mtg.Counter) int {
	for _, p := range o.Piles() {
		if p.Kind == kind {
			return p.Count
		}
	}
	return 0
}

func (o *Object) allCounters() int {
	n := 0
	for _, p := range o.Piles() {
		n += p.Count
	}
	return n
}

func (o *Object) notes() []note {
	if o.details == nil {
		return nil
	}
	return o.details.notes
}

func (o *Object) setPile(p Pile) {
	piles := slices.DeleteFunc(slices.Clone(o.Piles()), func(old Pile) bool { return old.Kind == p.Kind })
	if p.Count > 0 {
		piles = append(piles, p)
	}
	o.details = &details{counters: piles, notes: o.notes()}
}

func (o *Object) note(key any) note {
	for _, n := range o.notes() {
		if n.key == key {
			return n
		}
	}
	return note{key: key}
}

func (o *Object) setNote(n note) {
	notes := slices.DeleteFunc(slices.Clone(o.notes()), func(old note) bool { return old.key == n.key })
	o.details = &details{counters: o.Piles(), notes: append(notes, n)}
}

// usesThisTurn reads a count that starts again each turn.
func (g *Game) usesThisTurn(o *Object, key any) int {
	if n := o.note(key); n.turn == g.turn {
		return n.n
	}
	return 0
}

func (g *Game) countUse(o *Object, key any) {
	o.setNote(note{key: key, n: g.usesThisTurn(o, key) + 1, turn: g.turn})
}

// ID is the object's number.
func (o *Object) ID() ID { return o.id }

// Traits are the object's current characteristics. The caller must not change them.
func (o *Object) Traits() *Traits { return o.now }

// Def is the card or token; nil for a player or an ability.
func (o *Object) Def() *Def { return o.def }

// Card numbers the physical card, which keeps its number through zone changes; it is 0 for anything but a card.
func (o *Object) Card() int { return int(o.card) }

// Zone is where the object is; 0 for a player.
func (o *Object) Zone() mtg.Zones { return o.zone }

// Owner is the object's owner; of a player, that player.
func (o *Object) Owner() Seat { return o.owner }

// Controller is the object's controller, or its owner where it has none; of a player, that player.
func (o *Object) Controller() Seat { return o.controller }

// Host is what the object is attached to, or 0.
func (o *Object) Host() ID { return o.host }

// Damage is the damage marked on the object.
func (o *Object) Damage() int { return int(o.damage) }

// IsPlayer tells a player from an object.
func (o *Object) IsPlayer() bool { return o.is(isPlayer) }

// IsToken says whether the object is a token.
func (o *Object) IsToken() bool { return o.is(isToken) }

// IsAbility says whether the object is an ability on the stack.
func (o *Object) IsAbility() bool { return o.is(isAbility) }

// Tapped says whether the permanent is tapped.
func (o *Object) Tapped() bool { return o.is(tapped) }

// FaceDown says whether the object is face down.
func (o *Object) FaceDown() bool { return o.is(faceDown) }

// Attacking says whether the creature is attacking.
func (o *Object) Attacking() bool { return o.is(attacking) }

// Attacks is the player or permanent that the creature attacks, or 0.
func (o *Object) Attacks() ID { return o.attacks }

// Blocking says whether the creature is blocking.
func (o *Object) Blocking() bool { return o.is(blocking) }

// Blocked says whether the attacking creature is blocked.
func (o *Object) Blocked() bool { return o.is(blocked) }

// SummoningSick says whether CR 302.6 keeps the creature from attacking and from paying {T}.
func (o *Object) SummoningSick() bool { return o.is(sick) && o.isType(mtg.Creature) && !o.has(Haste) }

// SeenBy says whether the player knows which card this is.
func (o *Object) SeenBy(s Seat) bool { return o.seen&s.bit() != 0 }
