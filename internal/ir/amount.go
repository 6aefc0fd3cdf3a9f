package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Amount is a number.
type Amount interface{ amount() }

type (
	// Number is "three".
	Number struct{ N int }

	// X is the X chosen for the cost of the spell or ability. In a permanent's "enters" ability it is the X of the spell
	// that it was (CR 107.3m). "Where X is" does not use it: the compiler writes the definition in its place.
	X struct{}

	// Result is "that much", "the life lost this way": the number in a slot. Excess reads the excess damage instead
	// (CR 120.4a).
	Result struct {
		Slot   Slot
		Excess bool
	}

	// Count is "the number of creatures you control".
	Count struct{ Of Ref }

	// Measure is "its power", "the greatest power among creatures you control". It is 0 of nothing.
	Measure struct {
		Fold Fold
		Stat Stat
		Of   Ref

		Color *Choice // "devotion to that color": it stands for the Mana of the Stat; or nil
	}

	// Variety is "the number of card types among cards in your graveyard". With Commonest it is instead the greatest
	// number of them that share one value: "the greatest number of cards a player discarded this way".
	Variety struct {
		Aspect    Aspect
		Of        Ref
		Commonest bool
	}

	// ChosenNumber is "the chosen number". If none was chosen it equals nothing, and counts as 0.
	ChosenNumber struct{ Choice Choice }

	// Calc is "twice X", "half your life, rounded up", "1 plus …".
	Calc struct {
		Op   Arithmetic
		A, B Amount
	}

	// History is "the number of creatures that died this turn", "the life you gained this turn". Objects are judged as
	// they were at the time of the event.
	History struct {
		Event  Event
		Period Period
		Tally  Tally
		Stat   *Stat // of TallySum and TallyGreatest
	}

	// AsCast is "… as you cast this spell": what Of was when the spell became cast. For a copy it is 0.
	AsCast struct{ Of Amount }

	// Resolutions is the number of times that this ability of this object has resolved this turn, this time included.
	// With AddedMana it is the earlier times at which it added mana.
	// With Activated it is the times that it has been activated, whether or not those have resolved.
	Resolutions struct{ AddedMana, Activated bool }
)

// Stat is a number that an object or player has. Only the parameter that its Kind mentions is set.
type Stat struct {
	Kind    StatKind
	Counter mtg.Counter
	Mana    mtg.ManaTypes
	Zones   mtg.Zones
	Name    string
}

// StatKind says which number a Stat is.
type StatKind string

// The kinds of Stat. Those about casting hold for a spell and for the permanent that it becomes.
const (
	Power        StatKind = "power"
	Toughness    StatKind = "toughness"
	ManaValue    StatKind = "mana value"
	Damage       StatKind = "damage marked"
	Life         StatKind = "life total"
	StartingLife StatKind = "starting life total"
	TargetCount  StatKind = "number of targets" // CR 115.9a
	ColorCount   StatKind = "number of colors"
	Counters     StatKind = "counters"          // of kind Counter
	AllCounters  StatKind = "all counters"      // of every kind
	Pips         StatKind = "mana symbols"      // in its mana cost, of any of the types Mana; their Sum is devotion
	ManaSpent    StatKind = "mana spent"        // to cast it, of the types Mana
	ManaFrom     StatKind = "mana spent from a" // to cast it, that a permanent of the subtype Name produced
	ColorsSpent  StatKind = "colors spent"      // to cast it
	TimesPaid    StatKind = "times paid"        // the cost, or way of casting, called Name: "kicker", "escape"
	CastFrom     StatKind = "cast from"         // 1 if it was cast from one of Zones
	CameFrom     StatKind = "came from"         // 1 if it came to its zone from one of Zones
	Marked       StatKind = "designation"       // what Mark set under Name: "level", "monstrous"; otherwise 0
	Age          StatKind = "age"               // turns that have begun since it arrived in its zone
	Timestamp    StatKind = "timestamp"         // greater for what came later (CR 613.7)
	Upkeeps      StatKind = "upkeeps"           // its controller's upkeeps that have begun since they gained control of it
	ChosenX      StatKind = "value of X"        // chosen as it was cast
	CouldAdd     StatKind = "could add"         // 1 if it could produce mana of one of the types Mana (CR 106.7)
	Position     StatKind = "position"          // in its graveyard, from 1 for the top (CR 404.2)
	OddValue     StatKind = "odd mana value"    // 1 if it has one
	GenericCost  StatKind = "generic cost"      // N if its whole mana cost is {N}; otherwise -1

	// CardManaValue is that of the card that a permanent is, whatever it copies.
	CardManaValue StatKind = "mana value as a card"

	BasePower     StatKind = "base power" // CR 208.4b
	BaseToughness StatKind = "base toughness"

	PartySize      StatKind = "size of party" // CR 700.8
	MinimumDeck    StatKind = "minimum deck size"
	TurnsBegun     StatKind = "turns begun this game"
	SpellsCast     StatKind = "spells cast this game"
	CommanderCasts StatKind = "commanders cast from the command zone this game" // of a card, the times that it was

	// NamesakesCast is the spells called Name, which is the card's own, that a player has cast this game.
	NamesakesCast StatKind = "spells cast this game with the name"

	// IdentityColors is only for life that a player pays. With no commander it is more than anyone has (CR 903.4f).
	IdentityColors StatKind = "colors in the commanders' color identity"
)

// OwnFlash is the Name of the TimesPaid of a spell that its own ability allowed to be cast when a sorcery could not be.
const OwnFlash = "own flash"

// Fold combines a Stat over several objects.
type Fold string

// The folds. One object's own Stat is its Sum.
const (
	Sum      Fold = "total"
	Greatest Fold = "greatest"
	Least    Fold = "least"
)

// Arithmetic is an operation on two numbers.
type Arithmetic string

// The operations.
const (
	Plus       Arithmetic = "plus"
	Minus      Arithmetic = "minus"
	Times      Arithmetic = "times"
	DivideUp   Arithmetic = "divided, rounding up, by"
	DivideDown Arithmetic = "divided, rounding down, by"
	ToThePower Arithmetic = "to the power of"
	Max        Arithmetic = "or, if greater,"
	Min        Arithmetic = "or, if less,"
)

// Period is how far History looks back.
type Period string

// The periods.
const (
	ThisTurn   Period = "this turn"
	ThisCombat Period = "this combat"
	ThisStep   Period = "this step"
	LastTurn   Period = "last turn"

	ThisResolution Period = "since this began to resolve"
)

// Tally is what History adds up.
type Tally string

// The tallies.
const (
	TallyEvents  Tally = "times"
	TallyAmount  Tally = "total amount"
	TallyObjects Tally = "different objects"
	TallyPlayers Tally = "different players"
	TallyOthers  Tally = "different other parties"

	// These two are of a number that each event's Object had.
	TallySum      Tally = "total"
	TallyGreatest Tally = "greatest"
)

func (Number) amount()       {}
func (X) amount()            {}
func (Result) amount()       {}
func (Count) amount()        {}
func (Measure) amount()      {}
func (Variety) amount()      {}
func (Calc) amount()         {}
func (ChosenNumber) amount() {}
func (History) amount()      {}
func (AsCast) amount()       {}
func (Resolutions) amount()  {}
