package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Effects on players and the game.
type (
	// Emblem is "you get an emblem with …" (CR 114). Its abilities work in the command zone, whatever their Zones say.
	Emblem struct {
		By        Ref
		Name      string // few have one
		Abilities []Ability
	}

	// Become is "you win the game", "you become the monarch", "take an extra turn after this one".
	Become struct {
		By   Ref
		What Fate
	}

	// AddPhases is "after this phase, there is an additional combat phase" or, with Steps, a phase of just those (CR 500.8,
	// 500.10). Main is "followed by an additional main phase". AfterStep adds one step after this step instead (CR 500.9).
	AddPhases struct {
		Steps     mtg.Steps
		Main      bool
		AfterStep bool
	}

	// Venture is "venture into the dungeon" (CR 701.49): a player who is in none enters one of Dungeons. With Initiative it
	// is "take the initiative" (CR 726), whose abilities do that.
	Venture struct {
		By         Ref
		Dungeons   []Dungeon
		Initiative bool
	}

	// Restart is "restart the game, leaving in exile …" (CR 727). Its outcome is the cards of Leaving, which may be nil.
	Restart struct{ Leaving Ref }
)

// Dungeon is a dungeon card (CR 309). The first of its rooms is the topmost.
type Dungeon struct {
	Card  Token // its name, and an ability for each room, which triggers on the Marks event of the room's Name
	Rooms []Room
}

// Room is one room of a dungeon.
type Room struct {
	Name string
	Next []string // the rooms that it leads to
}

// Fate is what Become does to a player.
type Fate string

// The fates.
const (
	Winner    Fate = "wins the game"
	Loser     Fate = "loses the game"
	Monarch   Fate = "becomes the monarch"
	ExtraTurn Fate = "takes an extra turn" // its outcome is the number that InExtraTurn will have in that turn
	SkipTurn  Fate = "skips their next turn"

	Controlled     Fate = "is controlled by you during their next turn" // CR 723.1
	LaterExtraTurn Fate = "takes an extra turn after their next turn"
	EndsTurn       Fate = "ends the turn"         // CR 724.1
	EndsCombat     Fate = "ends the combat phase" // CR 724.2
	MakesDay       Fate = "makes it day"          // CR 731.1
	MakesNight     Fate = "makes it night"
	ChoosesBearer  Fate = "is tempted once more, and chooses a Ring-bearer" // CR 701.54a
)

// The designations that the rules give, for Marked. Every player has that of the time of day.
const (
	InExtraTurn       = "extra turn"  // numbered through the game
	InExtraPhase      = "extra phase" // likewise; the outcome of AddPhases is the number of the phase
	HasInitiative     = "initiative"
	DungeonsCompleted = "dungeons completed"
	Completed         = "completed " // before the name of a dungeon
	Day               = "day"
	Night             = "night"
	Temptations       = "tempted by the Ring"
	RingBearer        = "Ring-bearer"
	Found             = "found" // of cards, during the Finds event
)

// The keywords by which a permanent follows the time of day (CR 702.145).
const (
	Daybound   = "daybound"
	Nightbound = "nightbound"
)

// The names of the Performs events that the rules make.
const (
	Ventures         = "venture"
	CompletesDungeon = "complete a dungeon"
	TakesInitiative  = "take the initiative"
	DayOrNightTurns  = "turn day to night or night to day" // its Player is the active player
	RingTempts       = "be tempted by the Ring"            // its Object is the creature chosen, if any
	Finds            = "find"                              // Player finds the Found cards in their own library; only to be replaced
)

func (e Emblem) effect() string {
	return words(does(e.By, "get an emblem"), quoted(e.Name), "with", abilities(e.Abilities))
}

func (e Become) effect() string {
	return words("each of", ref(e.By), string(e.What))
}

func (e AddPhases) effect() string {
	what := either(e.Steps == 0, "a combat phase", words("the steps", each(e.Steps.Words(), " and ", quoted)))
	return words("add", what, "after this", either(e.AfterStep, "step", "phase")) + when(e.Main, ", and a main phase after that")
}

func (e Venture) effect() string {
	dungeons := each(e.Dungeons, " or ", func(d Dungeon) string {
		return words(defined(d.Card, "dungeon"), parenthesized(each(d.Rooms, "; ", func(r Room) string {
			return words("room", quoted(r.Name), opt("leading to", each(r.Next, " or ", quoted)))
		})))
	})
	return words(does(e.By, either(e.Initiative, "take the initiative, which ventures into", "venture into")), dungeons)
}

func (e Restart) effect() string {
	return "restart the game" + opt(", leaving in exile", ref(e.Leaving))
}

// The names of the Performs events by which a turn or a combat phase begins. They exist only to be replaced (CR 614.10).
const (
	BeginTurn   = "begin a turn"
	BeginCombat = "begin a combat phase"
)
