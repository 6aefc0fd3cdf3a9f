package audit

import "github.com/verbatim-mtg/verbatim/internal/catalog"

// Runs plays cards in positions made for them, and notes which abilities were seen to work.
type Runs struct {
	cards *catalog.Catalog
	seed  uint64
}

// NewRuns makes the instrument. Its results depend only on the seed and the card.
func NewRuns(cards *catalog.Catalog, seed uint64) *Runs { return &Runs{cards: cards, seed: seed} }

// Check lists the abilities of a supported card that were never seen to work, and what broke while it was played.
func (r *Runs) Check(e *catalog.Entry) (neverRan, faults []Finding) {
	return []Finding{{Card: e.Card.Name, What: "was not played"}}, nil
}
