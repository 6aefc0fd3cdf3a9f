package coverage

import (
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// Grammar is how much use some cards make of the rules of the grammar and the prelude.
type Grammar struct {
	Rules  int        `json:"rules"`
	Lone   []LoneRule `json:"one_card"` // by rule
	Unused []string   `json:"unused"`   // by rule
}

// LoneRule is a rule that serves one card, and so may have been written for the card and not for its class.
type LoneRule struct {
	Rule  string `json:"rule"`
	Card  string `json:"card"`
	Words string `json:"words"` // that the rule reads
}

// MeasureGrammar finds the rules that at most one of the supported cards uses. It reads those cards again, on all
// processors, and calls done after each entry.
func MeasureGrammar(entries []*catalog.Entry, done func()) Grammar {
	var (
		mu      sync.Mutex
		workers sync.WaitGroup
		served  = map[string]int{}
		last    = map[string]LoneRule{}
		count   = runtime.GOMAXPROCS(0)
	)
	for first := range count {
		workers.Go(func() {
			for i := first; i < len(entries); i += count {
				if e := entries[i]; e.Supported() {
					used := rulesOf(e.Card)
					mu.Lock()
					maps.Copy(last, used)
					for rule := range used {
						served[rule]++
					}
					mu.Unlock()
				}
				done()
			}
		})
	}
	workers.Wait()
	rules := slices.Compact(slices.Sorted(slices.Values(oracle.Rules())))
	g := Grammar{Rules: len(rules), Lone: []LoneRule{}, Unused: []string{}}
	for _, rule := range rules {
		switch served[rule] {
		case 0:
			g.Unused = append(g.Unused, rule)
		case 1:
			g.Lone = append(g.Lone, last[rule])
		}
	}
	return g
}

func rulesOf(c *card.Card) map[string]LoneRule {
	uses, _ := oracle.Trace(c) // a supported card has compiled once
	rules := map[string]LoneRule{}
	for _, use := range uses {
		rules[use.Rule] = LoneRule{use.Rule, c.Name, use.Words}
	}
	return rules
}
