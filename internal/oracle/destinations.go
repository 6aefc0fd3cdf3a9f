package oracle

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Where an object is sent, and how it arrives.

var (
	// A card goes to its owner's library, hand or graveyard whoever's is named (CR 400.3), so the word selects nothing.
	ownersWord   = newCategory[struct{}]("owner's")
	libraryPlace = newCategory[int]("library place")
	libraryOrder = newCategory[arrival]("library order")
)

var (
	toGraveyard = ir.Destination{Zone: mtg.Graveyard}
	toExile     = ir.Destination{Zone: mtg.Exile}
)

// arriving adds details to a destination.
func arriving(to ir.Destination, details ...arrival) ir.Destination {
	for _, detail := range details {
		if detail != nil {
			detail(&to)
		}
	}
	return to
}

// Destinations.
func init() {
	ownersWord.rule("(your|their|that player's|(its|their|his|her) owner's|their owners's)", struct{}{})

	destination.rule("(to|into) {owner's} hand(s)", func(struct{}) ir.Destination { return ir.Destination{Zone: mtg.Hand} })
	destination.rule("(to|into) {owner's} graveyard(s)", func(struct{}) ir.Destination { return toGraveyard })
	destination.rule("(to|into) the command zone", ir.Destination{Zone: mtg.Command})
	destination.rule("(to|onto) the battlefield [{arrival+}]", func(details []arrival) ir.Destination {
		return arriving(ir.Destination{Zone: mtg.Battlefield}, details...)
	})
	destination.rule("{library place} [{library order}]", func(position int, order arrival) ir.Destination {
		return arriving(ir.Destination{Zone: mtg.Library, Position: position}, order)
	})

	libraryPlace.rule("[back] on top [of ({owner's} library(s)|that library)]", func(struct{}) int { return 1 })
	libraryPlace.rule("on the bottom [of ({owner's} library(s)|that library)]", func(struct{}) int { return -1 })
	libraryPlace.rule("back", 1)
	libraryPlace.rule("[into {owner's} library] {ordinal} from the top", func(_ struct{}, n int) int { return n })
	libraryOrder.rule("in any order", arrival(func(to *ir.Destination) { to.ByMover = true }))
	libraryOrder.rule("in a random order", arrival(func(to *ir.Destination) { to.RandomOrder = true }))
}

// Arrivals.
func init() {
	arrivals.rule("tapped", arrival(func(to *ir.Destination) { to.Tapped = true }))
	arrivals.rule("attacking", arrival(func(to *ir.Destination) { to.Attacking = true }))
	arrivals.rule("attacking {player} [?or a planeswalker they control]", func(s *scope, p objects, walkers bool) arrival {
		s.agree(s.follows("battlefield", "tapped", "and") || s.follows("control", "tapped", "and")) // and so describes no noun
		s.need(p.det == definite && !p.many, "it is not one thing that is attacked")
		whom := p.ref
		if walkers {
			whom = withPlaneswalkers(whom)
		}
		return func(to *ir.Destination) { to.Attacking, to.Attacks = true, whom }
	})
	arrivals.rule("transformed", arrival(func(to *ir.Destination) { to.Transformed = true }))
	arrivals.rule("face down", arrival(func(to *ir.Destination) { to.FaceDown = true }))
	arrivals.rule("{arrival} and {arrival}", func(a, b arrival) arrival { return func(to *ir.Destination) { a(to); b(to) } })

	arrivals.rule("under ((its|their|his|her) owner's|their owners's) control", arrival(func(to *ir.Destination) { to.UnderOwner = true }))
	arrivals.rule("under {whose} control", func(s *scope, p phrase[objects]) arrival {
		s.agree(s.at.passage.tokens[p.node.end-min(2, p.node.end)].word != "owner")
		who := p.bind(s)
		s.need(who.det == definite && !who.many, "it is not one player")
		return func(to *ir.Destination) { to.Controller = who.ref }
	})
	arrivals.rule("attached to {anyone}", func(s *scope, o objects) arrival {
		s.need(o.det == definite && !o.many, "it is not one thing to be attached to")
		return func(to *ir.Destination) { to.AttachedTo = o.ref }
	})

	// Counters that an object arrives with add to any others, so "additional" is filler.
	extra := newCategory[ir.CounterAmount]("arriving counters")
	extra.rule("{count} [additional] {counter}", func(n ir.Amount, kind mtg.Counter) ir.CounterAmount {
		return ir.CounterAmount{Counter: kind, Count: n}
	})
	onIt := "on (it|them|him|her|each of them)"
	arrivals.rule("with {arriving counters,and} "+onIt+" [{multiplier}]", func(s *scope, list []ir.CounterAmount, by ir.Amount) arrival {
		s.agree(by == nil || s.nextWord() != "with") // "with" describes what is counted
		return withCounters(mapped(list, func(c ir.CounterAmount) ir.CounterAmount { c.Count = scaled(c.Count, by); return c })...)
	})
	arrivals.rule("with {arriving counters} on it plus {arriving counters} on it {multiplier}", func(s *scope, a, b ir.CounterAmount, by ir.Amount) arrival {
		s.agree(a.Counter == b.Counter)
		return withCounters(ir.CounterAmount{Counter: a.Counter, Count: plus(a.Count, scaled(b.Count, by))})
	})
	arrivals.rule("with (a number of|a additional number of|a number of additional) {counter} "+onIt+" equal to {amount}",
		func(kind mtg.Counter, n ir.Amount) arrival {
			return withCounters(ir.CounterAmount{Counter: kind, Count: n})
		})
}

func withCounters(list ...ir.CounterAmount) arrival {
	return func(to *ir.Destination) { to.Counters = slices.Concat(to.Counters, list) }
}
