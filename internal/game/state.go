package game

import (
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Rows live in pages, so that a pointer to one stays good while more are added.
const (
	pageBits = 6
	pageSize = 1 << pageBits
)

type page [pageSize]Object

// stage is where the top loop stands.
type stage uint8

const (
	beforeGame stage = iota
	stepBegins
	atPriority
	stepEnds
	turnEnds
)

type player struct {
	life               int
	landsPlayed        int32
	laterTurns         int32   // the extra turns that are to follow their next turn
	master, nextMaster mastery // who controls them now, and who will during their next turn
	draws              int32   // the cards really drawn in this game
	turns              int32   // those begun in this game
	casts              int32   // the spells cast in this game
	commands           int32   // of those, commanders from the command zone
	mulligans          int8
	identity           mtg.Colors // of their commanders, wherever those are (CR 903.4a)
	hasCommander       bool
	drewNothing        bool // CR 704.5b
	lost               bool
	conceded           bool   // and leaves before anyone next has priority
	fate               string // how they lost
}

// state is everything that a snapshot holds.
type state struct {
	position

	pages    []*page
	freeRows []ID
	players  []player
	zones    [][]ID // the shared zones, then each player's library, hand and graveyard
	phased   []ID
	sources  []ID // objects whose own abilities look at other objects from where they are
	modified []ID // objects whose characteristics differ from their base
	pool     []mana
	effects  []lasting
	delayed  []delayedTrigger
	pending  []context // triggered abilities that wait to go on the stack
	history  []*event  // this turn's events, of the kinds that some card asks about

	attackers []ID
	blocks    []block
}

// position is the part of the state that is copied by assignment. Its slices are never written in place.
type position struct {
	rng    rng
	result Result
	uses   uses

	turn     int32
	step     mtg.Steps
	stage    stage
	active   Seat
	priority Seat
	passes   int8
	alive    int8
	monarch  Seat
	combats  int32 // how many combat phases have begun in the game
	attacked bool  // attackers were declared, or entered attacking, in this combat
	again    bool  // another cleanup step follows this one (CR 514.3a)

	schedule

	daytime    daytime
	lastCasts  int8        // the spells that the last turn's active player cast in it, up to two
	initiative *initiative // nil until a player takes it
	bands      [][]ID      // of this combat (CR 702.22c)
	lastTurn   []*event
	dying      []ID // tokens and copies that have left the zones where they can exist
	homeward   []ID // commanders that have just reached a graveyard or exile
	tallies    []commanderTally
	refused    []refusal
	arranged   []pendingPermanent
	outside    []outsideAct

	rows, deadRows   int32
	keptRows         int32 // the rows that were gone, but still needed, at the last reclaim
	cards, cardsGone int32 // those that have left with their owners
	clock            int32 // the last timestamp
	flips, rolls     int32

	version    uint32 // goes up with every change
	checked    uint32 // the version at which no state-based action was due
	layerReads reads  // what the effects in the layers depend on

	answers, idle, work int32
	resolved            int
	attempts            int
	loopMark            uint64 // see watchForLoop
	trace               uint64 // a hash of the questions and answers so far
}

// sharedZones counts the list of the cards outside the game as one.
const sharedZones = 5

func (s *state) zone(z mtg.Zones, seat Seat) *[]ID {
	i := z.Index()
	if z >= mtg.Exile {
		return &s.zones[i-3]
	}
	return &s.zones[sharedZones+3*int(seat)+i]
}

func (s *state) battlefield() []ID { return s.zones[2] }

func (s *state) stack() []ID { return s.zones[3] }

func (s *state) reset(players int) {
	empty := state{
		position: position{rows: 1, alive: int8(players), monarch: NoSeat, version: 1, result: Result{Winner: NoSeat}},
		pages:    []*page{&noRows},
		players:  noPlayers[:players],
		zones:    noZones[:sharedZones+3*players],
	}
	s.copyFrom(&empty)
}

var (
	noPlayers [MaxPlayers]player
	noZones   [sharedZones + 3*MaxPlayers][]ID
)

// noRows holds row 0, which stands for nothing and is gone.
var noRows = page{{now: blankTraits, base: blankTraits, flags: gone, owner: NoSeat, controller: NoSeat}}

func copyInto[T any](dst *[]T, src []T) { *dst = append((*dst)[:0], src...) }

// copyFrom makes s the same as src, in the memory that s already has.
func (s *state) copyFrom(src *state) {
	s.position = src.position
	for i, left := 0, int(src.rows); left > 0; i, left = i+1, left-pageSize {
		if i == len(s.pages) {
			s.pages = append(s.pages, new(page))
		}
		copy(s.pages[i][:], src.pages[i][:min(left, pageSize)])
	}
	for len(s.zones) < len(src.zones) {
		s.zones = append(s.zones, nil)
	}
	s.zones = s.zones[:len(src.zones)]
	for i, z := range src.zones {
		copyInto(&s.zones[i], z)
	}
	copyInto(&s.freeRows, src.freeRows)
	copyInto(&s.players, src.players)
	copyInto(&s.phased, src.phased)
	copyInto(&s.sources, src.sources)
	copyInto(&s.modified, src.modified)
	copyInto(&s.pool, src.pool)
	copyInto(&s.effects, src.effects)
	copyInto(&s.delayed, src.delayed)
	copyInto(&s.pending, src.pending)
	copyInto(&s.history, src.history)
	copyInto(&s.attackers, src.attackers)
	copyInto(&s.blocks, src.blocks)
}

// with appends to a slice that clones may share, leaving it as it is.
func with[T any](list []T, more ...T) []T { return append(list[:len(list):len(list)], more...) }

// newRow makes an empty row with a new timestamp.
func (g *Game) newRow() *Object {
	id := ID(g.rows)
	if n := len(g.freeRows); n > 0 {
		id, g.freeRows = g.freeRows[n-1], g.freeRows[:n-1]
	} else {
		if g.rows++; g.rows >= MaxObjects {
			g.giveUp("there were more than %d cards, tokens and abilities at once", MaxObjects)
		}
		if int(id>>pageBits) == len(g.pages) {
			g.pages = append(g.pages, new(page))
		}
	}
	o := g.Object(id)
	*o = Object{id: id, stamp: g.tick(), arrived: g.turn}
	return o
}

func (g *Game) tick() int32 {
	g.clock++
	return g.clock
}

func (g *Game) player(s Seat) *Object { return g.Object(s.ID()) }

// after is the next player in turn order who is still in the game.
func (g *Game) after(s Seat) Seat {
	for range g.players {
		if s++; int(s) == len(g.players) {
			s = 0
		}
		if !g.players[s].lost {
			break
		}
	}
	return s
}

// inTurnOrder yields the players who are in the game, from the active player on (CR 101.4).
func (g *Game) inTurnOrder(yield func(Seat) bool) {
	s := g.active
	for range g.players {
		if !g.players[s].lost && !yield(s) {
			return
		}
		if s++; int(s) == len(g.players) {
			s = 0
		}
	}
}
