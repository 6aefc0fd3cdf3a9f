package ir

import "fmt"

// Body is what a spell or ability does: one Mode, or a choice of several.
type Body struct {
	Modes []Mode

	// Min and Max are how many modes are chosen (CR 700.2). Both are nil if it is not modal.
	Min, Max   Amount
	Repeatable bool // "you may choose the same mode more than once"
	Fresh      bool // "that hasn't been chosen"
	EachTurn   bool // with Fresh, "this turn"
	Random     bool // "choose one at random"

	// Entwine is the additional cost of choosing all the modes instead (CR 702.42), and Escalate that of each mode beyond
	// the first (CR 702.120). Either may be nil.
	Entwine, Escalate Effect
}

// Mode is one set of targets and instructions. Modes number their slots apart from each other.
type Mode struct {
	Text    string
	Cost    Effect // an additional cost of choosing it, or nil
	Paws    int    // if not 0, how much of the Body's Max it takes up (CR 700.2i)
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

	Dispensable bool // "this ability still resolves if its target becomes illegal"

	// PerPlayer is "for each opponent, … up to one target creature that player controls". Group tells them apart by
	// controller or owner, and each must stay that player's, as must a new target in its place.
	PerPlayer bool
}

func body(b Body) string {
	if len(b.Modes) == 1 && b.Min == nil && b.Max == nil && !b.Repeatable && !b.Fresh && !b.EachTurn && !b.Random && b.Entwine == nil && b.Escalate == nil {
		return mode(b.Modes[0])
	}
	text := words("choose", between(b.Min, b.Max), "of these modes") + clauses(
		when(b.Random, "at random"), when(b.Fresh, "none chosen before"), when(b.EachTurn, "counting only this turn"),
		when(b.Repeatable, "repeats allowed"), opt("or all, at the additional cost", braced(b.Entwine)),
		opt("each beyond the first at the additional cost", braced(b.Escalate)),
	) + "."
	for i, m := range b.Modes {
		text += fmt.Sprintf(" Mode %d: %s", i+1, mode(m))
	}
	return text
}

func mode(m Mode) string {
	return list("; ", opt("counting as", nonzero(m.Paws)), opt("at the additional cost", braced(m.Cost)), each(m.Targets, "; ", target), effect(m.Do)) + "."
}

func target(t Target) string {
	return words("target", slot(t.Slot), "is", between(t.Min, t.Max), described(t.Filter)) + clauses(
		group(t.Group), when(t.PerPlayer, "which must not change"), opt("among which is divided", amount(t.Divide)), opt("chosen by", ref(t.By)),
		opt("chosen only if", cond(t.If)), when(t.Dispensable, "resolving even if it becomes illegal"))
}
