package ir

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Activated is "cost: effect" (CR 602). Whether it is a mana ability follows from its Body (CR 605.1a).
type Activated struct {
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
	Uncopiable  bool         // "this ability can't be copied"
	Who         Filter       // "any player may activate this ability"; nil for its controller
	MinX        int          // "X can't be 0"
	CostChanges []CostChange // "this ability costs {1} less to activate"; their Event has only a Kind and a While

	// Special is the name of the special action that this is instead (CR 116): "plot", "foretell", "suspend", "turn
	// face up". It does not use the stack. "turn face up" works on a face-down permanent that would have it.
	Special string
}

func activated(a Activated) string {
	kind := "Activated"
	if a.Special != "" {
		kind = fmt.Sprintf("Special action %q", a.Special)
	}
	return words(kind+",", place(a.Zones)+clauses(
		when(a.Loyalty, "as a loyalty ability"), when(a.Sorcery, "only as a sorcery"), when(a.Instant, "only as an instant"),
		opt("only if", cond(a.If)),
		perTurn(a.PerTurn), when(a.OnlyOnce, "only once"), when(a.Uncopiable, "never copied"), opt("by any", described(a.Who)),
		opt("with X at least", nonzero(a.MinX)), each(a.CostChanges, ", ", CostChange.continuous),
	)+":", "at the cost", braced(a.Cost)+":", body(a.Body))
}
