package mtg

import "strings"

// Steps is one step or main phase of a turn (CR 500.1) or a set of them. A later step is a greater number.
type Steps uint16

// The steps, in turn order.
const (
	Untap Steps = 1 << iota
	Upkeep
	Draw
	Main1
	BeginCombat
	Attackers
	Blockers
	FirstStrikeDamage
	CombatDamage
	EndCombat
	Main2
	End
	Cleanup

	MainPhases = Main1 | Main2
	Combat     = BeginCombat | Attackers | Blockers | FirstStrikeDamage | CombatDamage | EndCombat
	WholeTurn  = Cleanup<<1 - 1
)

var stepNames = []string{
	"untap", "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers", "first_strike_damage", "damage",
	"end_combat", "main2", "end", "cleanup",
}

// ParseStep reads a step's name as scenarios write it.
func ParseStep(word string) (Steps, bool) {
	bit, ok := bitNamed(word, stepNames)
	return Steps(bit), ok
}

// Words names each step in the set.
func (s Steps) Words() []string { return bitWords(uint32(s), stepNames) }

func (s Steps) String() string { return strings.Join(s.Words(), " or ") }

// MarshalText writes the steps as words.
func (s Steps) MarshalText() ([]byte, error) { return []byte(s.String()), nil }
