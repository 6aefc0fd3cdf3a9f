package game

import (
	"cmp"
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// LogEntry is one line of a game's log.
type LogEntry struct {
	Turn int
	Step mtg.Steps
	Text string
	Rule string // the number of the rule at work
}

// logging says whether anyone listens. Callers test it first, so that arguments are not built for nothing.
func (g *Game) logging() bool { return g.Log != nil && g.live() }

// live is false while the game repeats what it has already done.
func (g *Game) live() bool { return !g.muted && !g.replaying() }

// logf writes a line of the log. Objects and seats among the arguments are printed by name.
func (g *Game) logf(rule, format string, args ...any) {
	for i, arg := range args {
		switch arg := arg.(type) {
		case *Object:
			args[i] = g.Describe(arg.id)
		case ID:
			args[i] = g.Describe(arg)
		case Seat:
			args[i] = g.Describe(arg.ID())
		}
	}
	g.Log(LogEntry{Turn: int(g.turn), Step: g.step, Text: fmt.Sprintf(format, args...), Rule: rule})
}

// Describe names an object or player for people.
func (g *Game) Describe(id ID) string {
	switch o := g.Object(id); {
	case id == 0:
		return "nothing"
	case o.is(isPlayer) && g.cfg.Players[o.owner].Name != "":
		return g.cfg.Players[o.owner].Name
	case o.is(isPlayer):
		return fmt.Sprintf("player %d", o.owner+1)
	case o.is(isAbility):
		return fmt.Sprintf("%s's ability %q", g.Describe(o.spell.self), o.spell.ability.text)
	case o.now.Name == "":
		return "a nameless " + cmp.Or(o.now.Types.String(), "card")
	default:
		return o.now.Name
	}
}
