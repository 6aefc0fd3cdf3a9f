package search

import (
	"context"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// Page is some of the cards that match a query.
type Page struct {
	Cards []*card.Card
	Total int  // how many match in all
	Exact bool // if not, Total is a lower bound, because some cards have yet to be compiled
	More  bool // a match follows this page, or may if the page was ended early
}

// verdict is the answer of a test.
type verdict uint32

const (
	unknown verdict = iota // it depends on whether the card is supported, which nobody has found out
	no
	yes
)

func verdictOf(holds bool) verdict {
	if holds {
		return yes
	}
	return no
}

func (v verdict) not() verdict { return [...]verdict{unknown: unknown, no: yes, yes: no}[v] }

type test func(*row) verdict

// joined is "or" if the verdict that settles it is yes, and "and" if that is no. It is nil if there are no tests.
func joined(tests []test, settling verdict) test {
	switch len(tests) {
	case 0:
		return nil
	case 1:
		return tests[0]
	}
	return func(r *row) verdict {
		result := settling.not()
		for _, t := range tests {
			switch t(r) {
			case settling:
				return settling
			case unknown:
				result = unknown
			}
		}
		return result
	}
}

// Search gives up to limit matches, after skipping offset of them. Names that are or begin with the query's words come
// first, and popularity decides the rest. It fails only if the context ends.
func (x *Index) Search(ctx context.Context, q *Query, offset, limit int) (Page, error) {
	var tiers [elsewhere + 1][]*row
	for i := range x.rows {
		if r := &x.rows[i]; q.test(r) != no {
			tier := r.closeness(q.name, q.letters)
			tiers[tier] = append(tiers[tier], r)
		}
	}
	page, compiled := Page{Exact: true}, 0
	for _, r := range slices.Concat(tiers[:]...) {
		v := yes
		if q.AsksSupport {
			v = q.test(r)
		}
		if v == unknown && compiled > 0 && compiled == q.MostCompiled {
			page.More = true
		} else if v == unknown && !page.More {
			compiled++
			if err := ctx.Err(); err != nil {
				return Page{}, err
			}
			x.settle(r)
			v = q.test(r)
		}
		switch v {
		case unknown:
			page.Exact = false
		case yes:
			if place := page.Total - offset; place >= limit || page.More {
				page.More = true
			} else if place >= 0 {
				page.Cards = append(page.Cards, r.card)
			}
			page.Total++
		}
	}
	return page, nil
}

// Settle finds out which cards are supported, so that later searches need not. It stops early once wanted says no.
func (x *Index) Settle(wanted func() bool) {
	for i := 0; i < len(x.rows) && wanted(); i++ {
		x.settle(&x.rows[i])
	}
}

func (x *Index) settle(r *row) {
	if verdict(r.support.Load()) == unknown {
		r.support.Store(uint32(verdictOf(x.supported(r.card))))
	}
}

// How close a name is to the words that were typed.
const (
	same = iota
	beginning
	wordBeginning
	elsewhere
)

func (r *row) closeness(name, letters string) int {
	best := elsewhere
	if letters == "" {
		return best
	}
	for own := range strings.SplitSeq(r.letters, "\n") {
		if own == letters {
			return same
		} else if strings.HasPrefix(own, letters) {
			best = beginning
		}
	}
	if best == elsewhere && strings.Contains(r.names, " "+name) {
		return wordBeginning
	}
	return best
}
