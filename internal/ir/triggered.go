package ir

import (
	"strconv"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Triggered is "when …, …" (CR 603): any one of Triggers or, for "when you control no Islands", State.
type Triggered struct {
	Text     string
	Zones    mtg.Zones // where it works; for "when this dies", the battlefield
	Triggers []Trigger
	State    Cond
	If       Cond  // an intervening "if" (CR 603.4), or nil
	PerTurn  int   // "triggers only once each turn"; 0 for no limit
	OnlyOnce bool  // "triggers only once"
	Chapters []int // of a Saga, instead of Triggers (CR 714.2)
	Body     Body
}

func triggered(a Triggered) string {
	return words("Triggered,", place(a.Zones)+":", list(", or ",
		triggers(a.Triggers), opt("once", cond(a.State)), opt("at chapter", each(a.Chapters, " or ", strconv.Itoa)),
	)+clauses(opt("if", cond(a.If)), perTurn(a.PerTurn), when(a.OnlyOnce, "only once"))+":", body(a.Body))
}
