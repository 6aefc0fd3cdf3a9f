package game

import (
	"sync/atomic"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// scratch is working memory. It is no part of the position, and clones do not share it.
type scratch struct {
	open    Question
	frames  []*frame // the first depth are in use
	depth   int
	batches []*batch // those not in use
	made    []*batch // all of them, since a game ends with some in use
	found   []ID     // a stack of search results under construction

	numbers []int // for a count of different values

	dirty     reads // what has changed since the last refresh
	stepRead  bool  // some card has asked which step it is, since it began
	resolving ID
	since     int // how long the history was when that began to resolve
	underway  underway
	previewed *Object // the permanent whose entering is being looked at (CR 614.12)
	layering  []layering
	wasLayers []ID
	defined   []definition
	inherited []applied // the replacement effects that led to the current event (CR 614.5)
	fired     []firing
	returning []lasting
	sealed    []ballot // the secret votes that have yet to be revealed
	meeting   *meeting // the effects that are being done at once, if any
	contested *batch   // the moves that state-based actions are to make, while a loss at the same time is being replaced

	proposals      []*proposal // those not in use
	owed           *demand     // mana that is still to be paid, while other costs are
	inquiry        *inquiry    // if someone asks why something cannot be done
	foreseen       *forecast   // if someone asks what would pay for it
	tracing        *derivation // if someone asks what the layers do to an object
	declaring      declaration
	checkDeclaring func([]int) error // declaring.check, bound once
	pairs          []pairing
	dealing        dealing

	listings    [][2]listing // by seat and timing
	supplies    []supply
	solver      solver
	tapping     event           // for what would trigger if a source were tapped for mana
	scripted    []int8          // the choices of the mana ability that automatic payment is activating
	wanted      []mtg.ManaTypes // and the mana that it has yet to add, in order
	auto        bool
	probe       spell                    // for a cast or activation that is only being considered
	considering bool                     // a card is made a spell for the moment, so the supply must not be worked out again
	standIn     Object                   // likewise
	nameFits    func(*Def, *Traits) bool // what the open Name question allows

	arenas
	lent atomic.Bool // a clone shares pieces of the arenas
}

// definition is a size that has been worked out in this rebuild of the layers.
type definition struct {
	edit
	you Seat
}

type arenas struct {
	ids          arena[ID]
	values       arena[value]
	helds        arena[held]
	traits       arena[Traits]
	spells       arena[spell]
	aims         arena[aim]
	records      arena[event]
	frozen       arena[Object]
	grants       arena[grant]
	yields       arena[yield]
	manas        arena[mana]
	restrictions arena[restriction]
}

// recycle gives the arenas' memory to a new position, unless a clone of the old one may still be using it.
func (s *scratch) recycle() {
	if len(s.made) > len(s.batches) {
		for _, b := range s.made {
			*b = batch{events: b.events}
		}
		copyInto(&s.batches, s.made)
	}
	if s.lent.Load() {
		s.lent.Store(false)
		s.arenas = arenas{}
		return
	}
	s.ids.restart()
	s.values.restart()
	s.helds.restart()
	s.traits.restart()
	s.spells.restart()
	s.aims.restart()
	s.records.restart()
	s.frozen.restart()
	s.grants.restart()
	s.yields.restart()
	s.manas.restart()
	s.restrictions.restart()
}

func (s *scratch) reset() {
	s.resolving, s.underway.open, s.underway.seat, s.meeting, s.contested = 0, false, 0, nil, nil
	s.depth, s.dirty, s.previewed, s.inherited, s.scripted, s.auto = 0, 0, nil, nil, nil, false
	s.owed, s.inquiry, s.considering, s.stepRead, s.sealed = nil, nil, false, true, nil
	s.found, s.fired, s.returning = s.found[:0], s.fired[:0], s.returning[:0]
	s.forgetListings()
}

func (s *scratch) forgetListings() {
	for i := range s.listings {
		s.listings[i][instantTime].version, s.listings[i][sorceryTime].version = 0, 0
	}
	for i := range s.supplies {
		s.supplies[i].version = 0
	}
}

// arena hands out memory from chunks, which is much cheaper than allocating each piece. Nothing is handed out twice in a
// game, so the pieces can be kept and shared like any others; the garbage collector frees a chunk with its last piece.
type arena[T any] struct {
	rest  []T
	kept  [][]T // the first few chunks, for the next game
	used  int   // of those
	again bool  // it has served an earlier game
}

const (
	arenaChunk = 64
	keptChunks = 16
	// keptAgain is for memory that plays game after game, which should leave the garbage collector nothing to do.
	keptAgain = 256
)

func (a *arena[T]) take(n int) []T {
	if n > len(a.rest) {
		a.grow(n)
	}
	piece := a.rest[:n:n]
	a.rest = a.rest[n:]
	return piece
}

func (a *arena[T]) grow(n int) {
	if n > arenaChunk || a.used == keptChunks && !a.again || a.used == keptAgain {
		a.rest = make([]T, max(n, arenaChunk))
		return
	}
	if a.used == len(a.kept) {
		a.kept = append(a.kept, make([]T, arenaChunk))
	}
	a.rest, a.used = a.kept[a.used], a.used+1
}

func (a *arena[T]) restart() { a.rest, a.used, a.again = nil, 0, a.again || a.used > 0 }

func (a *arena[T]) one(v T) *T {
	p := &a.take(1)[0]
	*p = v
	return p
}

// join is a then b, in new memory.
func (a *arena[T]) join(first []T, second ...T) []T {
	piece := a.take(len(first) + len(second))
	copy(piece[copy(piece, first):], second)
	return piece
}

// identity holds every ID, so that a list of one needs no memory of its own.
var identity = func() (ids [MaxObjects]ID) {
	for i := range ids {
		ids[i] = ID(i)
	}
	return ids
}()

func only(id ID) []ID { return identity[id : id+1 : id+1] }

// keepFound pops the search results from start on, as a list that can be kept.
func (g *Game) keepFound(start int) []ID {
	found := g.found[start:]
	g.found = g.found[:start]
	switch len(found) {
	case 0:
		return nil
	case 1:
		return only(found[0])
	}
	return g.ids.join(found)
}

// concat is two lists as one. Neither is changed.
func (g *Game) concat(a, b []ID) []ID {
	switch {
	case len(a) == 0:
		return b
	case len(b) == 0:
		return a
	}
	return g.ids.join(a, b...)
}
