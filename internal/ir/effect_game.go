package ir

// Effects on players and the game.
type (
	// Emblem is "you get an emblem with …" (CR 114). Its abilities work in the command zone, whatever their Zones say.
	Emblem struct {
		By        Ref
		Abilities []Ability
	}

	// Become is "you win the game", "you become the monarch", "take an extra turn after this one".
	Become struct {
		By   Ref
		What Fate
	}

	// AddPhases is "after this phase, there is an additional combat phase", with Main "followed by an additional main phase".
	AddPhases struct{ Main bool }
)

// Fate is what Become does to a player.
type Fate string

// The fates.
const (
	Winner    Fate = "wins the game"
	Loser     Fate = "loses the game"
	Monarch   Fate = "becomes the monarch"
	ExtraTurn Fate = "takes an extra turn"
	SkipTurn  Fate = "skips their next turn"
)

func (e Emblem) effect() string {
	return words(does(e.By, "get an emblem with"), abilities(e.Abilities))
}

func (e Become) effect() string {
	return words("each of", ref(e.By), string(e.What))
}

func (e AddPhases) effect() string {
	return "add a combat phase after this phase" + when(e.Main, ", and a main phase after that")
}

// The names of the Performs events by which a turn or a combat phase begins. They exist only to be replaced (CR 614.10).
const (
	BeginTurn   = "begin a turn"
	BeginCombat = "begin a combat phase"
)
