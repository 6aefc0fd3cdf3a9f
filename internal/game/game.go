package game

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The limits of a game. One that outgrows them stops as Unfinished.
const (
	MaxPlayers = 16
	MaxTurns   = 500
	MaxAnswers = 100_000
	MaxObjects = 1 << 15 // rows, last known information included
	MaxNumber  = 1_000_000_000

	// maxIdle is how many things may resolve in a row while no player does or chooses anything.
	maxIdle = 5_000
	// maxWork bounds the events between two moments of priority.
	maxWork = 200_000
)

// Player is one seat's cards.
type Player struct {
	Name       string
	Library    []*Def
	Commanders []*Def
	Sideboard  []*Def // outside the game (CR 400.11a), the companion included

	// Manual is for a person's seat. It gets priority even with nothing to do, has its mana abilities listed, and is asked
	// what pays each cost. Other seats are asked what they would be anyway.
	Manual bool
}

// Config is how a game starts. It must not change while a game or a clone uses it.
type Config struct {
	Players   []Player
	First     Seat
	Seed      uint64
	Commander bool // CR 903

	// Key, if not empty, decides chance together with Seed. That is slower, but no outcome tells a player anything of another.
	Key []byte

	// Arranged skips shuffling and opening hands. Put cards in place with Arrange before the first Run.
	Arranged bool
	// AskAll makes every seat Manual, and also asks the questions that have only one answer.
	AskAll bool
	// NoCaches works everything out afresh each time. The game must be the same.
	NoCaches bool
	// Verify checks every invariant after every action, and panics if one is broken.
	Verify bool

	// Flips and Rolls fix the first results; true wins a flip.
	Flips []bool
	Rolls []int

	// CardNamed finds the card for "choose a card name". If nil, only the cards in this game can be named.
	CardNamed func(name string) *Def
}

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Drawn
	Unfinished // stopped at a limit
)

// Loop is the Reason of a game that is drawn because it could never go on.
const Loop = "a loop of mandatory actions (CR 104.4b)"

// Result is how a game ended.
type Result struct {
	Outcome Outcome
	Winner  Seat   // NoSeat unless Won
	Reason  string // of a draw or an unfinished game
}

// Game is a game in progress. It is not safe for concurrent use, but its clones are independent of it.
type Game struct {
	state
	index
	scratch
	replay
	observation

	cfg   *Config
	agent Agent

	// Log, if set, is told what happens, hidden cards included. Clones do not inherit it.
	Log func(LogEntry)
	// OftenCloned takes a snapshot at every turn of the top loop, so that a clone has little to replay. The game is the same.
	OftenCloned bool
	// Paused, if set, is called when a player is about to get priority, asked or not. It may read the game.
	Paused func()
	// StepEnded, if set, is called when a step has ended or been skipped. Run returns if it returns true.
	StepEnded func(turn int, step mtg.Steps) (stop bool)
}

// New sets up a game. Nothing is shuffled or drawn until Run.
func New(cfg *Config) (*Game, error) {
	g := &Game{}
	return g, g.Reset(cfg)
}

// Check says why no game can start in this way, or returns nil.
func (cfg *Config) Check() error {
	n, cards := len(cfg.Players), 0
	if n < 2 || n > MaxPlayers || cfg.First < 0 || int(cfg.First) >= n {
		return fmt.Errorf("a game has from 2 to %d players, of whom one goes first; this has %d", MaxPlayers, n)
	}
	for _, p := range cfg.Players {
		cards += len(p.Library) + len(p.Commanders)
	}
	if cards > MaxObjects/4 {
		return fmt.Errorf("a game has at most %d cards; this has %d", MaxObjects/4, cards)
	}
	return nil
}

// Reset starts a new game in the memory of an old one, of whose objects and characteristics none may be kept.
func (g *Game) Reset(cfg *Config) error {
	if err := cfg.Check(); err != nil {
		return err
	}
	n := len(cfg.Players)
	g.cfg = cfg
	g.state.reset(n)
	g.replay.reset()
	g.scratch.reset()
	g.recycle()
	g.rng.seed(cfg)
	g.active = cfg.First
	for s := range Seat(n) {
		g.players[s].life = g.startingLife()
		*g.newRow() = Object{
			id: s.ID(), now: blankTraits, base: blankTraits, flags: isPlayer, seen: everyone,
			owner: s, controller: s, baseController: s, lastController: s,
		}
	}
	for s, p := range cfg.Players {
		for _, def := range p.Library {
			g.addCard(def, Seat(s), mtg.Library)
		}
		for _, def := range p.Commanders {
			g.addCommander(def, Seat(s))
		}
	}
	g.addSideboards()
	g.recompute()
	return nil
}

func (g *Game) manual(s Seat) bool { return g.cfg.AskAll || g.cfg.Players[g.Decider(s)].Manual }

func (g *Game) startingLife() int {
	if g.cfg.Commander {
		return 40 // CR 903.7
	}
	return 20
}

// Result is how the game stands.
func (g *Game) Result() Result { return g.result }

// Turn counts the turns that have begun, every player's.
func (g *Game) Turn() int { return int(g.turn) }

// Step is the current step; 0 before the first turn.
func (g *Game) Step() mtg.Steps { return g.step }

// Active is the player whose turn it is.
func (g *Game) Active() Seat { return g.active }

// Seats is the number of players that the game began with.
func (g *Game) Seats() int { return len(g.players) }

// Life is a player's life total.
func (g *Game) Life(s Seat) int { return g.players[s].life }

// Lost says whether a player has lost or left the game.
func (g *Game) Lost(s Seat) bool { return g.players[s].lost }

// LossReason is what to say after the name of a player who has lost: "concedes", or "loses the game, with no life left".
func (g *Game) LossReason(s Seat) string { return g.players[s].fate }

// Mulligans counts the mulligans that a player has taken.
func (g *Game) Mulligans(s Seat) int { return int(g.players[s].mulligans) }

// Object is the object or player with this number, or its last known information.
func (g *Game) Object(id ID) *Object { return &g.pages[uint32(id)/pageSize][uint32(id)%pageSize] }

// Zone lists a zone, oldest first, and a library from the bottom up. The seat matters only for a library, hand or
// graveyard. Phased-out permanents are left out. The caller must not change or keep the slice.
func (g *Game) Zone(z mtg.Zones, s Seat) []ID { return *g.zone(z, s) }

// Pool is the mana in a player's pool, in the order WUBRGC.
func (g *Game) Pool(s Seat) (amounts [mtg.NumManaTypes]int) {
	for _, m := range g.pool {
		if m.seat == s {
			amounts[m.types.Index()]++
		}
	}
	return amounts
}

// Blockers lists the creatures that block an attacker.
func (g *Game) Blockers(attacker ID) []ID { return g.blockersOf(attacker) }

// StackItem describes a spell or ability on the stack.
type StackItem struct {
	Source  ID // of an ability; of a spell, itself
	Text    string
	Card    string     // the name that "~" stands for in Text
	Meaning ir.Ability // nil for a permanent spell
	Targets []ID
}

// StackItem describes an object that is on the stack.
func (g *Game) StackItem(id ID) StackItem {
	sp := g.Object(id).spell
	item := StackItem{Source: sp.self, Targets: g.targetsOf(sp)}
	if sp.ability != nil {
		item.Text, item.Card, item.Meaning = sp.ability.text, sp.ability.card, sp.ability.meaning
	}
	return item
}

// Resolving is the spell or ability in whose resolution the open question is asked, or 0.
func (g *Game) Resolving() ID { return g.resolving }

// Resolved counts the spells and abilities that have resolved, or left the stack for want of legal targets.
func (g *Game) Resolved() int { return g.resolved }

// Attempts counts the casts and activations that were begun, and those of them that had to be rewound (CR 733).
func (g *Game) Attempts() (begun, rewound int) { return g.attempts, g.rewinds }
