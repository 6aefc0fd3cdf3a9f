package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Event is a pattern of something that happens. An event has up to three parties and an amount, as each EventKind
// says. A nil filter, and a zero qualifier, leave that part open.
type Event struct {
	Kind   EventKind
	Player Filter
	Object Filter
	Other  Filter

	From, To mtg.Zones   // of Moves; From also of Casts and PlaysLand
	Verb     Verb        // of Moves
	Steps    mtg.Steps   // of StepBegins
	Counter  mtg.Counter // of GetsCounters and LosesCounters
	Damage   DamageKind  // of Damages
	Name     string      // of Performs, Marks and Activates; of Moves, Taps and GetsCounters, the keyword that causes it
	AtLeast  int         // "3 or more damage": the least amount
	Excess   bool        // of Damages: some of it is excess damage (CR 120.10), and that part is its amount

	// ByEffect, of Moves, Creates and GetsCounters, is "if an effect would": not a cost, damage or a rule of the game.
	ByEffect bool

	// OthersHand, of Casts and PlaysLand, adds to From the hands that are not the Player's: "anywhere other than your hand".
	OthersHand bool

	// Unplayed, of Moves, is "without being played".
	Unplayed bool

	// Mana and Color, of TapsForMana and AddsMana, are "for {C}" and "of the chosen color": some of the mana is of that type.
	Mana  mtg.ManaTypes
	Color *Choice

	// Nth is "your second card each turn", "for the first time each turn". Events that fit the rest of the pattern are
	// counted for each Player apart, or for each Object apart if PerObject.
	Nth       int
	PerObject bool

	// While is "during your turn", "while you control a Dinosaur", "alone". It can read the slots of Bind.
	While Cond

	Bind Roles
}

// Roles are the slots that receive the parts of an event; 0 for a part that is not needed. Amount may be the same slot
// as one of the others. Controller is who controls the Object as the event happens.
type Roles struct{ Player, Object, Other, Amount, Controller Slot }

// EventKind is a kind of event.
type EventKind string

// The kinds of event, with their parties.
const (
	// Moves: Object changes zones, and Player does it. Other is the spell, or the source of the ability, that causes it.
	// Object is judged as it was if it leaves the battlefield, or if the pattern has a From and no To, or has a Verb;
	// otherwise as it arrives. A token that is created moves from nowhere.
	Moves EventKind = "moves"

	Casts         EventKind = "casts"          // Player casts the spell Object
	Copies        EventKind = "copies"         // Player puts Object, a copy of a spell, on the stack
	PlaysLand     EventKind = "plays land"     // Player plays Object
	Activates     EventKind = "activates"      // Player activates the ability Other of Object; Name is its keyword
	BecomesTarget EventKind = "becomes target" // Object, which may be a player, of Other, which Player controls
	Draws         EventKind = "draws"          // Player draws one card, Object
	Creates       EventKind = "creates"        // Player creates Amount tokens like Object
	Damages       EventKind = "damages"        // Object deals Amount damage to Other; Player controls Object
	GainsLife     EventKind = "gains life"     // Player, Amount
	LosesLife     EventKind = "loses life"     // Player, Amount
	GetsCounters  EventKind = "gets counters"  // Player puts Amount counters on Object, which may be a player
	LosesCounters EventKind = "loses counters" // Amount counters are removed from Object
	Taps          EventKind = "taps"           // Player taps Object; if Name is "crew" or "saddle", to do that to Other
	Untaps        EventKind = "untaps"         // Player untaps Object
	TapsForMana   EventKind = "taps for mana"  // Player taps Object for Amount mana
	AddsMana      EventKind = "adds mana"      // an ability of Object has Player add mana
	Attaches      EventKind = "attaches"       // Object becomes attached to Other
	Transforms    EventKind = "transforms"     // Object, as it is afterwards
	TurnsFaceUp   EventKind = "turns face up"  // Player turns Object face up
	Regenerates   EventKind = "regenerates"    // Object; only for "can't be regenerated"
	Marks         EventKind = "marks"          // Object's designation Name becomes Amount
	Attacks       EventKind = "attacks"        // Object attacks Other, for Player
	Blocks        EventKind = "blocks"         // Object blocks Other, for Player: one event for each pair
	GetsBlocked   EventKind = "gets blocked"   // Object, once however many block it
	GoesUnblocked EventKind = "goes unblocked" // Object attacks and isn't blocked
	StepBegins    EventKind = "step begins"    // one of Steps, in Player's turn
	Searches      EventKind = "searches"       // Player searches the library of the player Other, by an effect of the player Object
	Shuffles      EventKind = "shuffles"       // Player
	WinsFlip      EventKind = "wins flip"      // Player
	LosesFlip     EventKind = "loses flip"     // Player
	Rolls         EventKind = "rolls"          // Player rolls a die with result Amount
	WinsGame      EventKind = "wins game"      // Player
	LosesGame     EventKind = "loses game"     // Player
	Performs      EventKind = "performs"       // Player, or Object, does the keyword action Name, Amount times or cards; Other is the card explored
	CommitsCrime  EventKind = "commits crime"  // Player (CR 700.13)
	Expends       EventKind = "expends"        // Player's mana spent on spells this turn reaches AtLeast (CR 700.14)
	IsToDraw      EventKind = "is to draw"     // Player is told to draw Amount cards; only to be replaced (CR 121.2a)
)

// Entering is the Name of the GetsCounters by which a permanent gets the counters that it enters with.
const Entering = "entering"

// Removing is the Name of a LosesCounters in which Player removes them, as damage and the rules of the game do not.
const Removing = "removing"

// Goaded is the Name of the Require that makes a creature goaded, and of that designation (CR 701.15b).
const Goaded = "goaded"

// Resolution is the Name of the move by which a spell that has resolved leaves the stack. Its Other is the spell.
const Resolution = "resolution"

// Verb is the manner in which an object changes zones.
type Verb string

// The verbs. "Exile", "return" and "put" are all Put, with a destination.
const (
	Put       Verb = "put"
	Destroy   Verb = "destroy"
	Sacrifice Verb = "sacrifice"
	Discard   Verb = "discard"
	Counter   Verb = "counter"
)

// DamageKind tells combat damage from other damage.
type DamageKind string

// The kinds of damage.
const (
	CombatDamage    DamageKind = "combat"
	NoncombatDamage DamageKind = "noncombat"
)

// Trigger is an event as a trigger condition.
type Trigger struct {
	Event Event

	// Batch is 1 for "one or more creatures attack" and 3 for "three or more": the ability triggers once for the events
	// that happen together, if they have at least that many different Objects. The slots then hold all the parties, and
	// the total amount. With 0 it triggers for each event.
	Batch int

	// Per splits a batch by one party. "One or more creatures deal combat damage to a player" is Batch 1 Per Other, as is
	// "this creature is dealt damage"; "this creature deals damage" and "this creature blocks" are Batch 1 Per Object.
	Per Party

	// Total, with Batch, is "is dealt 3 or more damage": the least amount of the events together.
	Total int

	// Apiece, with no Batch, is "a counter is put on": the ability triggers as many times as the event's amount.
	Apiece bool
}

// What an event's While may ask of its circumstances.
const (
	IsThisAbility Quality = "this ability"               // on the stack, and of the same source
	IsCrafting    Quality = "activating a craft ability" // of a player

	Funders     Relation = "sources of the mana spent" // to cast a spell
	FormerSpell Relation = "former spell"              // what a permanent was
)

// Party is one of the three parties to an event.
type Party string

// The parties.
const (
	PartyPlayer Party = "player"
	PartyObject Party = "object"
	PartyOther  Party = "other"
)
