package ir

import (
	"cmp"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// happenings says each kind of event as a clause about its Player (P), Object (O) and Other (T). A part in brackets is
// said only if its party is given.
var happenings = map[EventKind]string{
	Moves: "O moves[, moved by P][, because of T]", Casts: "P casts O", Copies: "P puts the copy O on the stack",
	PlaysLand: "P plays O as a land", Activates: "P activates an ability[ T][ of O]", BecomesTarget: "O becomes the target of T",
	Draws: "P draws O", Creates: "P creates O", Damages: "O deals damage[ to T]", GainsLife: "P gains life",
	LosesLife: "P loses life", GetsCounters: "O gets counters[ from P]", LosesCounters: "O loses counters",
	Taps: "O is tapped[ by P]", Untaps: "O is untapped[ by P]", TapsForMana: "O is tapped for mana[ by P]",
	Attaches: "O is attached to T", Transforms: "O transforms", TurnsFaceUp: "O is turned face up[ by P]",
	Regenerates: "O regenerates", Marks: "O gets a designation", Attacks: "O attacks[ T][ for P]", Blocks: "O blocks[ T][ for P]",
	GetsBlocked: "O is blocked[ by T]", GoesUnblocked: "O attacks and is not blocked", StepBegins: "a step begins[ in the turn of P]",
	CommitsCrime: "P commits a crime", Expends: "P expends mana", IsToDraw: "P is to draw cards",
	Searches: "P searches the library of T[ by an effect of O]", Shuffles: "P shuffles", WinsFlip: "P wins a coin flip", LosesFlip: "P loses a coin flip",
	Rolls: "P rolls a die", WinsGame: "P wins the game", LosesGame: "P loses the game",
	Performs: "a keyword action is done[ by P][ with O]", AddsMana: "an ability of O adds mana[ for P]",
}

// event says a pattern as a clause, with the slot that receives each party, and then the rest of what is set.
func event(e Event) string {
	clause := cmp.Or(happenings[e.Kind], string(e.Kind))
	switch {
	case e.Kind == Moves && e.To == mtg.Battlefield:
		clause, e.To = strings.Replace(clause, "moves", "enters", 1), 0
	case e.Kind == Moves && e.From == mtg.Battlefield && e.To == mtg.Graveyard:
		clause, e.From, e.To = strings.Replace(clause, "moves", "dies", 1), 0, 0
	case e.Kind == StepBegins && e.Steps != 0:
		clause, e.Steps = strings.Replace(clause, "a step", words("the step", steps(e.Steps)), 1), 0
	}
	clause, unplaced := withParties(clause, e)
	from := e.From.String()
	if e.OthersHand {
		from += " or another player's hand"
	}
	return "‹" + words(clause, opt("from", from), opt("to", e.To.String()), opt("by", string(e.Verb))) + opt(";", list("; ",
		unplaced, opt("amount", words(slot(e.Bind.Amount), opt("at least", nonzero(e.AtLeast)))), opt("in", steps(e.Steps)),
		opt("of the kind", e.Counter.String()), opt("only", string(e.Damage)), opt("called", quoted(e.Name)),
		when(e.ByEffect, "by an effect"), when(e.Excess, "only the excess"),
		when(e.Nth != 0, "number "+nonzero(e.Nth)+" of the turn"), when(e.PerObject, "counted for each object"),
		when(e.Unplayed, "without being played"), opt("some of it", words(manaTypes(e.Mana), opt("of", chosen(e.Color)))),
		opt("its controller being", slot(e.Bind.Controller)), opt("while", cond(e.While)),
	)) + "›"
}

// withParties fills in a clause of happenings. It also lists the parties for which the clause has no place.
func withParties(clause string, e Event) (filled, unplaced string) {
	var replacements, rest []string
	for _, p := range []struct {
		letter, role, anyone string
		filter               Filter
		slot                 Slot
	}{
		{"P", "player", "a player", e.Player, e.Bind.Player},
		{"O", "object", "anything", e.Object, e.Bind.Object},
		{"T", "other", "anything", e.Other, e.Bind.Other},
	} {
		said := words(slot(p.slot), described(p.filter))
		before, after, placed := strings.Cut(clause, p.letter)
		open := strings.LastIndex(before, "[")
		switch {
		case !placed:
			rest = append(rest, opt(p.role, said))
		case said == "" && open > strings.LastIndex(before, "]"):
			_, after, _ = strings.Cut(after, "]")
			clause = before[:open] + after
		case said == "you" && before == "": // "you cast"
			verb, tail, _ := strings.Cut(after[1:], " ")
			if strings.HasSuffix(verb, "s") && verb != "is" {
				clause = words(p.letter, strings.TrimSuffix(strings.Replace(verb, "ches", "ch", 1), "s"), tail)
			}
		}
		replacements = append(replacements, p.letter, cmp.Or(said, p.anyone))
	}
	return strings.NewReplacer(append(replacements, "[", "", "]", "")...).Replace(clause), list("; ", rest...)
}

func events(es []Event) string { return each(es, " or ", event) }

func triggers(ts []Trigger) string {
	return each(ts, ", or ", func(t Trigger) string {
		return words("whenever", when(t.Batch != 0, nonzero(t.Batch)+" or more together"), event(t.Event),
			opt("once for each", string(t.Per)), opt("with a total amount of at least", nonzero(t.Total)), when(t.Apiece, "once for each of its amount"))
	})
}
