// Package scenario runs scenario files: a position, some moves and what must then be true. docs/scenarios.md has the
// format.
//
// Read turns YAML into a Scenario, and refuses what it does not know. A Runner finds the cards and plays the scenario as
// the agent of every seat: the script answers at priority and in combat, and each player's choices answer the rest. A
// move is tried on the real game, which is put back from a clone if the move turns out to be impossible as written. With
// open choices, every question is also a point at which a later run may depart from the first guess, and the search
// plays such runs, fewest departures first, until one passes.
package scenario

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Scenario is one document of a scenario file.
type Scenario struct {
	// Late, if not nil, is asked before each question and made-up card whether to give up.
	Late func() bool

	File  string
	Line  int // where it begins, or where its YAML is broken
	Name  string
	Rules []string // the Comprehensive Rules that it shows
	Err   error    // why it could not be read; such a scenario has the status Error

	commander bool
	open      bool
	cards     []*card.Card
	cardLines []int // where each of cards is made up
	players   []player
	script    []move
	until     *moment // nil for the step of the last move
	expect    []*check
	flips     []bool
	rolls     []int
	seed      uint64

	watches []*check // the never_offered checks, wherever they stand
	traits  []word   // the words of every is and is_not

	mentions []mention
}

// MadeUp lists the cards that the scenario makes up.
func (s *Scenario) MadeUp() []*card.Card { return s.cards }

// moment is one step of one turn.
type moment struct {
	turn int
	step mtg.Steps
}

func (m moment) String() string {
	if m.step == 0 {
		return "before the game"
	}
	return fmt.Sprintf("turn %d, %s", m.turn, m.step)
}

// word is a piece of text, and the line on which it was written.
type word struct {
	text string
	line int
}

type player struct {
	name    string
	life    *int
	items   []item
	choices []entry
}

// item is some copies of a card in the opening position.
type item struct {
	word
	zone     mtg.Zones
	count    int
	tapped   bool
	counters []game.Pile
	label    string
}

// verb is a kind of move, named by its key.
type verb string

const (
	cast        verb = "cast"
	playLand    verb = "play"
	activate    verb = "activate"
	addMana     verb = "mana"
	attack      verb = "attack"
	block       verb = "block"
	resolve     verb = "resolve"
	addCounters verb = "add_counters"
	concede     verb = "concede"
	expect      verb = "expect"
)

// deed is something that a player does with priority. Moves do it, and checks ask whether it could be done.
type deed struct {
	verb    verb
	card    name   // what is cast or played, or the ability's source
	ability string // the beginning of its text
	using   string
	mana    [mtg.NumManaTypes]int

	keywordCost string // a keyword printed with this cost will do too
}

type move struct {
	word // the move as written
	deed
	when moment
	seat game.Seat

	targets      []name
	whileOnStack name
	onceResolved name
	pairs        []pair    // attack, block
	times        int       // resolve; 0 for all
	counters     game.Pile // add_counters, on deed.card
	checks       []*check
}

// pair is a creature, and what it attacks or blocks. An attack on the next opponent has no against.
type pair struct{ creature, against name }

// entryKind is the shape of an entry in a player's choices.
type entryKind uint8

const (
	yesOrNo  entryKind = iota // n is 1 for yes
	number                    // n
	mode                      // n
	nothing                   // none
	named                     // name
	several                   // parts
	division                  // parts, each with a name and its share in n
)

type entry struct {
	word  // the entry as written
	kind  entryKind
	n     int
	name  name
	parts []entry
}

// check is something that must be true. It is about a player if it has facts, and otherwise about objects.
type check struct {
	word
	seat game.Seat // NoSeat for anyone

	facts        []fact
	neverOffered *entry

	zone  mtg.Zones
	card  name
	count *int
	keys  []objectKey
}

// fact tests a player, and says what it found.
type fact func(p *play, seat game.Seat) (holds bool, found string)

// objectKey tests an object, and says what it found.
type objectKey func(p *play, o *game.Object) (holds bool, found string)
