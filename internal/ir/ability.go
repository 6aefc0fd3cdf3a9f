package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Card is the meaning of a whole card.
type Card struct {
	Name   string
	Layout Layout
	Faces  []Face
}

// Layout is how a card's faces relate. Sagas, Classes and levelers are Single: their abilities say the rest.
type Layout string

// The layouts.
const (
	Single       Layout = "single"
	Split        Layout = "split"
	Adventurer   Layout = "adventure" // the second face is an Adventure or an Omen
	Transforming Layout = "transform"
	Modal        Layout = "modal"
)

// Face is one set of characteristics. A printed "*" counts as 0 until a Defining ability sets it.
type Face struct {
	Name             string
	Cost             mtg.Cost
	Colors           mtg.Colors
	Types            mtg.Types
	Subtypes         []mtg.Subtype
	Power, Toughness int
	HasSize          bool
	Loyalty          int
	Abilities        []Ability
}

// Ability is one ability (CR 113.3). Its Text is the card text that it came from, with "~" wherever the card names
// itself and without reminder text or ability word. Text is for people: it is no part of the meaning.
type Ability interface{ ability() }

type (
	// Spell is the instructions of an instant or sorcery, all its paragraphs together. A face has at most one. Its slots
	// are shared with the face's ExtraCost abilities, so that it can mention "the sacrificed creature".
	Spell struct {
		Text string
		Body Body
	}

	// Activated is "cost: effect" (CR 602). Whether it is a mana ability follows from its Body (CR 605.1a).
	Activated struct {
		Text  string
		Zones mtg.Zones // where it works (CR 113.6)
		Cost  Effect
		Body  Body

		If          Cond // "activate only if …", "only during …"; or nil
		Sorcery     bool
		Instant     bool // of a mana ability: only with priority, and so not while paying (CR 602.5e)
		Loyalty     bool // CR 606.3
		PerTurn     int  // "only once each turn"; 0 for no limit
		OnlyOnce    bool
		Who         Filter       // "any player may activate this ability"; nil for its controller
		MinX        int          // "X can't be 0"
		CostChanges []CostChange // "this ability costs {1} less to activate"; their Event has only a Kind and a While

		// Special is the name of the special action that this is instead (CR 116): "plot", "foretell", "suspend", "turn
		// face up". It does not use the stack. "turn face up" works on a face-down permanent that would have it.
		Special string
	}

	// Triggered is "when …, …" (CR 603): any one of Triggers or, for "when you control no Islands", State.
	Triggered struct {
		Text     string
		Zones    mtg.Zones // where it works; for "when this dies", the battlefield
		Triggers []Trigger
		State    Cond
		If       Cond  // an intervening "if" (CR 603.4), or nil
		PerTurn  int   // "triggers only once each turn"; 0 for no limit
		Chapters []int // of a Saga, instead of Triggers (CR 714.2)
		Body     Body
	}

	// Static is an ability that is simply true (CR 604). One about the card's own casting or entering has Zones of
	// mtg.Anywhere.
	Static struct {
		Text     string
		Zones    mtg.Zones
		If       Cond // "as long as", or nil
		Defining bool // CR 604.3
		Effects  []Continuous
	}

	// Enchant is "enchant creature" (CR 702.5). It stands inside the Keyword "enchant".
	Enchant struct{ Filter Filter }

	// Opening is "if this card is in your opening hand, you may …" (CR 103.6).
	Opening struct {
		Text string
		Do   Effect
	}

	// Keyword is a keyword ability, such as "flying" or "equip {2}", and the Abilities that the prelude says it stands for.
	// Name is in lower case and has no parameter. One that the rules consult is in BuiltIn and needs no Abilities.
	Keyword struct {
		Text      string
		Name      string
		N         int // the number of a built-in keyword: "toxic 2"
		Abilities []Ability
	}
)

// BuiltIn lists the keywords that the engine itself consults.
var BuiltIn = []string{
	"flying", "reach", "first strike", "double strike", "deathtouch", "trample", "lifelink", "vigilance", "haste", "menace",
	"defender", "indestructible", "hexproof", "shroud", "flash", "infect", "wither", "toxic", "shadow", "horsemanship",
	"convoke", "improvise", "delve", "split second", "phasing",
}

// The keywords by which the rules give a permanent's controller a designation, and the names of those for Marked. Like
// those of BuiltIn they need no Abilities.
const (
	Ascend        = "ascend" // CR 702.131b
	CitysBlessing = "city's blessing"

	StartYourEngines = "start your engines!" // CR 702.179
	Speed            = "speed"
)

// Body is what a spell or ability does: one Mode, or a choice of several.
type Body struct {
	Modes []Mode

	// Min and Max are how many modes are chosen (CR 700.2). Both are nil if it is not modal.
	Min, Max   Amount
	Repeatable bool // "you may choose the same mode more than once"

	// Entwine is the additional cost of choosing all the modes instead (CR 702.42), and Escalate that of each mode beyond
	// the first (CR 702.120). Either may be nil.
	Entwine, Escalate Effect
}

// Mode is one set of targets and instructions. Modes number their slots apart from each other.
type Mode struct {
	Text    string
	Cost    Effect // an additional cost of choosing it, or nil
	Targets []Target
	Do      Effect
}

// Target is one use of the word "target" (CR 115.1). Its Filter must say where to look, as for All, and may mention
// earlier targets.
type Target struct {
	Slot   Slot
	Filter Filter
	Min    Amount
	Max    Amount // nil for "any number"
	Group  Group
	Divide Amount // what is divided among the targets as they are chosen (CR 601.2d), or nil
	If     Cond   // "if this spell was kicked, … target …": chosen only if so (CR 601.2c); or nil
	By     Ref    // who chooses; nil for the controller
}

func (Spell) ability()     {}
func (Activated) ability() {}
func (Triggered) ability() {}
func (Static) ability()    {}
func (Enchant) ability()   {}
func (Opening) ability()   {}
func (Keyword) ability()   {}
