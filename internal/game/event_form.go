package game

import "github.com/verbatim-mtg/verbatim/internal/ir"

// The kinds of event that have each party and qualifier.
var (
	kindsWithObject = ^maskOf(evGainsLife, evLosesLife, evStepBegins, evShuffles, evWinsFlip, evLosesFlip, evRolls,
		evWinsGame, evLosesGame, evCommitsCrime, evExpends, evIsToDraw)
	kindsWithOther = maskOf(evMoves, evActivates, evBecomesTarget, evDamages, evGainsLife, evAttaches, evAttacks, evBlocks,
		evGetsBlocked, evSearches, evTaps, evPerforms)
	kindsWithNumber = withAmounts | maskOf(evMoves, evDraws, evLosesCounters, evTapsForMana, evMarks, evRolls, evExpends)
)

// checkPattern refuses a pattern that asks for a part which its kind of event lacks.
func checkPattern(e ir.Event, kind eventKind) {
	for _, part := range []struct {
		set   bool
		kinds eventMask
		name  string
	}{
		{e.Object != nil || e.Bind.Object != 0 || e.Bind.Controller != 0 || e.PerObject, kindsWithObject, "an object"},
		{e.Other != nil || e.Bind.Other != 0, kindsWithOther, "another party"},
		{e.AtLeast != 0 || e.Bind.Amount != 0, kindsWithNumber, "an amount"},
		{e.From != 0, maskOf(evMoves, evCasts, evPlaysLand), "an origin"},
		{e.OthersHand, maskOf(evCasts, evPlaysLand), "another player's hand"},
		{e.To != 0 || e.Verb != "", maskOf(evMoves), "a destination or verb"},
		{e.Steps != 0, maskOf(evStepBegins), "a step"},
		{e.Counter != 0, maskOf(evGetsCounters, evLosesCounters), "a kind of counter"},
		{e.Damage != "" || e.Excess, maskOf(evDamages), "a kind of damage"},
		{e.Name != "", maskOf(evMoves, evPerforms, evMarks, evActivates, evGetsCounters, evLosesCounters, evTaps), "a name"},
		{e.Unplayed, maskOf(evMoves), "a way of entering"},
		{e.Mana != 0 || e.Color != nil, manaEvents, "a type of mana"},
		{e.ByEffect, maskOf(evMoves, evCreates, evGetsCounters), "a cause"},
	} {
		if part.set && part.kinds&kind.bit() == 0 {
			refuse("the event %q with %s", e.Kind, part.name)
		}
	}
	need(e.Verb == "" || verbZones[e.Verb] != 0, "this verb")
	need(e.Damage == "" || e.Damage == ir.CombatDamage || e.Damage == ir.NoncombatDamage, "this kind of damage")
	need(e.Nth > 0 || e.Nth == 0 && !e.PerObject, "counting events with no ordinal")
}
