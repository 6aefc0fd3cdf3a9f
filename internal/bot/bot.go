// Package bot holds the computer players.
//
// A bot answers the engine's few kinds of question and knows no card by name. The random bot picks blindly, and is the
// workload of the speed benchmark. The heuristic bot never tries a move out. It reads the IR of each thing it could do,
// guesses whom that would affect (guess.go), and adds up what each side would gain (gain.go, lasting.go) on one scale of
// worth (worth.go). Whatever lasts only for the turn is judged by how it changes a small model of combat (combat.go).
// Those guesses only rank the options that the engine offers, so a wrong one makes a weak move and never an illegal one.
package bot

import (
	"fmt"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/game"
)

// Bot plays one seat. Its answers depend only on its seed and on the game so far.
type Bot interface {
	game.Agent

	// Reset readies the bot for a new game.
	Reset(seed uint64)
	// Clone makes an independent bot that answers a clone of the game as this one answers the original.
	Clone() Bot
}

// Kind is a way of playing.
type Kind uint8

// The kinds of bot.
const (
	Heuristic Kind = iota
	Random
	Search
	Goldfish

	// NumKinds sizes arrays that are indexed by Kind.
	NumKinds = iota
)

var names = [NumKinds]string{Heuristic: "heuristic", Random: "random", Search: "search", Goldfish: "goldfish"}

// Named finds a kind of bot by its name, in any letter case.
func Named(name string) (Kind, error) {
	for k, known := range names {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Kind(k), nil
		}
	}
	return 0, fmt.Errorf("no bot named %q; the bots are %s", name, strings.Join(names[:], ", "))
}

func (k Kind) String() string { return names[k] }

// New makes a bot of this kind.
func (k Kind) New() Bot {
	switch k {
	case Random:
		return &random{}
	case Search:
		return NewSearch(DefaultBudget, 1)
	case Goldfish:
		return goldfish{}
	}
	return &heuristic{}
}

// legal answers with the picks, or with the question's default if they break one of its constraints.
func legal(q *game.Question, picks []int) game.Answer {
	if q.Check(picks) != nil {
		picks = q.Default
	}
	return game.Answer{Picks: picks}
}
