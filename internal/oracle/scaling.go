package oracle

import "github.com/verbatim-mtg/verbatim/internal/ir"

// What follows a verb phrase and says how much of it is done.

var multiplier = newCategory[ir.Amount]("multiplier") // "for each creature you control"

func init() {
	multiplier.rule("for each {each}", nil)
}

// scaled multiplies an amount by a multiplier, which is nil if the phrase has none.
func scaled(n, by ir.Amount) ir.Amount {
	if by == nil {
		return n
	}
	return times(n, by)
}
