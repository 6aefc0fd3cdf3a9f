package oracle

import (
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// The categories at which the topics meet. Any file may add rules to them.

// arrival is one detail of how an object reaches its zone: "tapped", "under your control", "with a +1/+1 counter on it".
type arrival func(to *ir.Destination)

var (
	// An act is a verb phrase about the scope's subject: "<draw> two cards", "<deal> 3 damage to any target". It stores its
	// outcome with did, measured or affected. The rules of sentences add subjects, "may", "if", "unless", "and" and "then".
	act = newCategory[ir.Effect]("act")

	// A clause is for what does not start with a subject and a verb that agrees with it: "damage can't be prevented this turn".
	clause = newCategory[ir.Effect]("clause")

	// A rider is a sentence, without its full stop, that changes an earlier one with amend: "it can't be regenerated".
	rider = newCategory[struct{}]("rider")

	continuous = newCategory[[]ir.Continuous]("continuous") // a clause that is simply true: "Elves get +1/+1"
	static     = newCategory[ir.Static]("static")           // that, with its conditions
	duration   = newCategory[ir.Duration]("duration")       // "until end of turn", "this turn"
	exception  = newCategory[[]ir.Change]("exception")      // what follows "a copy of …, except"

	cost        = newCategory[ir.Effect]("cost")         // what stands before a colon
	keywordCost = newCategory[ir.Effect]("keyword cost") // "{2}", "—Pay 3 life."
	manaCost    = newCategory[mtg.Cost]("mana cost")

	destination = newCategory[ir.Destination]("destination") // "to its owner's hand", "onto the battlefield tapped"
	arrivals    = newCategory[arrival]("arrival")
	namedToken  = newCategory[ir.Token]("named token") // "Treasure"

	ability = newCategory[[]ir.Ability]("ability").settle()
	keyword = newCategory[ir.Keyword]("keyword")
)
