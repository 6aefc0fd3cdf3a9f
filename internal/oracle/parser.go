package oracle

import (
	"slices"
	"strings"
	"sync"
)

// node is every way in which one category covers one run of tokens. It is immutable once parsing ends.
type node struct {
	category   *category
	passage    *passage
	start, end int
	readings   []reading
}

// reading is one way: a production and its phrases, a scanned value, or a parameter of the prelude.
type reading struct {
	rule       *rule
	production *production
	phrases    []*node // in the order of the production's items
	value      any
}

// parser finds all parses, top down, and remembers the result for each category at each token.
type parser struct {
	passage  *passage
	memo     []int32 // by token and category: an index into results, from 1
	results  [][]*node
	stack    []*node
	farthest int // the first token that no rule has got past
	work     *budget
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// parse covers the whole passage with one category. If it cannot, it gives the token at which reading stopped.
func parse(c *category, text *passage, work *budget) (whole *node, stopped int) {
	p := parsers.Get().(*parser)
	size := len(text.tokens) * len(categories)
	*p = parser{passage: text, memo: slices.Grow(p.memo[:0], size)[:size], results: p.results[:0], stack: p.stack[:0], work: work}
	clear(p.memo)
	defer parsers.Put(p)
	for _, n := range p.phrases(c, 0) {
		if n.end == len(text.tokens) {
			return n, 0
		}
	}
	return nil, p.farthest
}

// phrases lists the nodes of a category that start at a token, one for each length.
func (p *parser) phrases(c *category, at int) []*node {
	if at == len(p.passage.tokens) {
		return nil
	}
	memo := &p.memo[at*len(categories)+c.id]
	if *memo != 0 {
		return p.results[*memo-1]
	}
	var found []*node
	next := p.passage.tokens[at].word
	if p.passage.prelude && next[0] == '$' && parameterCategory(next) == c.name {
		p.add(&found, c, at, at+1, reading{value: next})
	}
	for _, r := range c.scanners {
		found = append(found, p.scan(r, at, found)...)
	}
	for _, list := range [][]*production{c.byWord[next], c.open} {
		for _, production := range list {
			p.match(&found, production, 0, at, at, len(p.stack))
		}
	}
	for i := 0; i < len(found) && len(c.recursive) > 0; i++ { // found grows, and is extended in turn
		p.stack = append(p.stack, found[i])
		for _, production := range c.recursive {
			p.match(&found, production, 1, at, found[i].end, len(p.stack)-1)
		}
		p.stack = p.stack[:len(p.stack)-1]
	}
	p.results = append(p.results, found)
	*memo = int32(len(p.results))
	return found
}

// scan runs a scanner. It adds to the nodes already found, and returns the new ones.
func (p *parser) scan(r *rule, at int, found []*node) []*node {
	all := slices.Clip(found)
	r.scan(p.passage, at, func(length int, value any) {
		p.add(&all, r.category, at, at+length, reading{rule: r, value: value})
	})
	return all[len(found):]
}

// match reads the items of a production from the i'th on. Its phrases so far are on the stack, from base.
func (p *parser) match(found *[]*node, production *production, i, start, at, base int) {
	if production.rule.private && !p.passage.prelude {
		return
	}
	p.work.spend(1)
	tokens := p.passage.tokens
	for ; i < len(production.items); i++ {
		item := &production.items[i]
		if item.category != nil {
			for _, n := range p.phrases(item.category, at) {
				p.stack = append(p.stack, n)
				p.match(found, production, i+1, start, n.end, base)
				p.stack = p.stack[:len(p.stack)-1]
			}
			return
		}
		if at == len(tokens) || tokens[at].word != item.word {
			return
		}
		at++
		p.farthest = max(p.farthest, at)
	}
	r := production.rule
	p.add(found, r.category, start, at, reading{rule: r, production: production, phrases: slices.Clone(p.stack[base:])})
}

func (p *parser) add(found *[]*node, c *category, start, end int, r reading) {
	p.work.spend(4)
	for _, n := range *found {
		if n.end == end {
			n.readings = append(n.readings, r)
			return
		}
	}
	if r.production == nil && !c.guesses() {
		p.farthest = max(p.farthest, end)
	}
	*found = append(*found, &node{c, p.passage, start, end, []reading{r}})
}

// guesses reports whether the category takes words on trust, so that its reading them is no sign of progress.
func (c *category) guesses() bool { return c == cardName || c == counterName }

// parameterCategory is the category of a parameter of the prelude: "mana cost" for "$mana-cost2".
func parameterCategory(parameter string) string {
	return strings.ReplaceAll(strings.TrimRight(parameter[1:], "23"), "-", " ")
}

// budget is the work that one card may still take.
type budget int

// exhausted is the panic of a budget that has run out.
type exhausted struct{}

func (b *budget) spend(n int) {
	if *b -= budget(n); *b < 0 {
		panic(exhausted{})
	}
}
