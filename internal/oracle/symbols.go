package oracle

import (
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Mana symbols and the kinds of counter.

var (
	counterName  = newCategory[string]("counter name")
	counterKind  = newCategory[mtg.Counter]("counter") // "+1/+1 counter(s)"
	counterStat  = newCategory[ir.Stat]("counters")    // that, or "counter(s)" of any kind
	counterCount = newCategory[ir.CounterAmount]("counter amount")
)

// notCounterNames are the words that can stand before "counter" without naming its kind.
var notCounterNames = strings.Fields("a additional all and another any chosen different each fewer its less many may more " +
	"no of or other same that the their then these this those to x you")

// unplayedCounters have rules of their own, which the IR cannot say (CR 122.1).
var unplayedCounters = []string{"rad", "defense", "ticket", "decayed", "exalted"}

func init() {
	scan(manaCost, "mana cost", func(p *passage, at int, found func(int, mtg.Cost)) {
		var symbols mtg.Cost
		for _, t := range p.tokens[at:] {
			if len(t.text) < 3 || t.text[0] != '{' {
				break
			}
			symbol, ok := mtg.ParseSymbol(t.text[1 : len(t.text)-1])
			if !ok {
				break
			}
			symbols = append(symbols, symbol)
		}
		if len(symbols) > 0 {
			found(len(symbols), symbols)
		}
	})

	scan(counterName, "counter name", func(p *passage, at int, found func(int, string)) {
		for _, n := range []int{1, 2, 5} {
			if at+n >= len(p.tokens) || !strings.HasPrefix(p.tokens[at+n].word, "counter") {
				continue
			}
			if name := strings.ToLower(p.words(at, at+n)); isCounterName(name, n) {
				found(n, name)
			}
		}
	})
	counterKind.rule("{counter name} counter(s)", (*scope).counterNamed)
	counterStat.rule("{counter}", counters)
	counterStat.rule("counter(s)", ir.Stat{Kind: ir.AllCounters})
	counterCount.rule("{count} {counter}", func(n ir.Amount, kind mtg.Counter) ir.CounterAmount {
		return ir.CounterAmount{Counter: kind, Count: n}
	})
}

func isCounterName(name string, tokens int) bool {
	switch tokens {
	case 1:
		return name[0] >= 'a' && name[0] <= 'z' && !slices.Contains(notCounterNames, name) && !slices.Contains(cardinals, name)
	case 2:
		return name == "first strike" || name == "double strike"
	}
	return strings.Trim(name, "+-/0123456789") == "" && strings.ContainsAny(name[:1], "+-")
}

func (s *scope) counterNamed(name string) mtg.Counter {
	s.need(!slices.Contains(unplayedCounters, name), "the rules for this kind of counter are not known")
	kind, err := mtg.CounterNamed(name)
	if err != nil {
		s.refuse("%v", err)
	}
	return kind
}
