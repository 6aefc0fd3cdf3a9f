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
	kept       *node // its copy, which outlasts the parser
}

// reading is one way: a production and its phrases, a scanned value, or a parameter of the prelude.
type reading struct {
	rule       *rule
	production *production
	phrases    []*node // in the order of the production's items
	value      any
}

// rank is the order in which the binder tries readings: scanned values, and then productions.
func (r reading) rank() int {
	if r.production == nil {
		return -1
	}
	return r.production.rank
}

// parser finds all parses, top down, and remembers the result for each category at each token.
type parser struct {
	passage  *passage
	words    []wordID // by token
	memo     []int32  // by token and category: an index into results, from 1
	results  [][]*node
	stack    []*node
	farthest int // the first token that no rule has got past
	work     *budget

	// What a parse is made of, until the next one.
	nodes    slab[node]
	readings slab[reading]
	lists    slab[*node]

	// The scanner that is running, and where. One closure reports for all of them.
	scanning struct {
		rule  *rule
		at    int
		found []*node
	}
	report func(length int, value any)
}

var parsers = sync.Pool{New: func() any {
	p := new(parser)
	p.report = func(length int, value any) {
		s := &p.scanning
		s.found = p.add(s.found, s.rule.category, s.at, s.at+length, reading{rule: s.rule, value: value})
	}
	return p
}}

// slab hands out short slices of a longer one.
type slab[T any] struct{ used []T }

func (s *slab[T]) take(n int) []T {
	if len(s.used)+n > cap(s.used) {
		s.used = make([]T, 0, max(n, 128, min(2*cap(s.used), 4096)))
	}
	from := len(s.used)
	s.used = s.used[:from+n]
	return s.used[from : from+n : from+n]
}

// grow is append, for a slice that is the slab's.
func (s *slab[T]) grow(list []T, element T) []T {
	if len(list) == cap(list) {
		list = append(s.take(max(1, 2*len(list)))[:0], list...)
	}
	return append(list, element)
}

// parse covers the whole passage with one category. If it cannot, it gives the token at which reading stopped.
func parse(c *category, text *passage, work *budget) (whole *node, stopped int) {
	p := parsers.Get().(*parser)
	defer parsers.Put(p)
	size := len(text.tokens) * len(categories)
	p.passage, p.work, p.farthest = text, work, 0
	p.memo, p.results, p.stack, p.words = slices.Grow(p.memo[:0], size)[:size], append(p.results[:0], nil), p.stack[:0], p.words[:0]
	p.nodes.used, p.readings.used, p.lists.used = p.nodes.used[:0], p.readings.used[:0], p.lists.used[:0]
	clear(p.memo)
	for _, t := range text.tokens {
		p.words = append(p.words, wordIDs[t.word])
	}
	for _, n := range p.phrases(c, 0) {
		if n.end == len(text.tokens) {
			return n.keep(), 0
		}
	}
	return nil, p.farthest
}

// keep copies a node out of the parser's slabs, with the nodes below it. Most of the others are dead ends.
func (n *node) keep() *node {
	if n.kept == nil {
		kept := *n
		kept.readings = slices.Clone(n.readings)
		for i, r := range kept.readings {
			kept.readings[i].phrases = mapped(r.phrases, (*node).keep)
		}
		slices.SortStableFunc(kept.readings, func(a, b reading) int { return a.rank() - b.rank() })
		n.kept = &kept
	}
	return n.kept
}

// phrases lists the nodes of a category that start at a token, one for each length.
func (p *parser) phrases(c *category, at int) []*node {
	if at == len(p.words) {
		return nil
	}
	memo := &p.memo[at*len(categories)+c.id]
	if *memo != 0 {
		return p.results[*memo-1]
	}
	var found []*node
	if len(c.scanners) > 0 {
		found = p.scan(c, at)
	}
	found = p.match(found, &c.forCards.start, at, at, len(p.stack))
	if p.passage.prelude {
		if next := p.passage.tokens[at].word; next[0] == '$' && parameterCategory(next) == c.name {
			found = p.add(found, c, at, at+1, reading{value: next})
		}
		found = p.match(found, &c.private.start, at, at, len(p.stack))
	}
	for i := 0; i < len(found); i++ { // found grows, and is extended in turn
		first := found[i]
		p.stack = append(p.stack, first)
		found = p.match(found, &c.forCards.recursive, at, first.end, len(p.stack)-1)
		if p.passage.prelude {
			found = p.match(found, &c.private.recursive, at, first.end, len(p.stack)-1)
		}
		p.stack = p.stack[:len(p.stack)-1]
	}
	if *memo = 1; found != nil { // the first result is the empty one
		p.results = append(p.results, found)
		*memo = int32(len(p.results))
	}
	return found
}

// scan runs a category's scanners.
func (p *parser) scan(c *category, at int) []*node {
	p.scanning.at, p.scanning.found = at, nil
	for _, r := range c.scanners {
		p.scanning.rule = r
		r.scan(p.passage, at, p.report)
	}
	return p.scanning.found
}

// match adds to found what the productions that go on from a prefix read. Its phrases are on the stack, from base.
func (p *parser) match(found []*node, t *prefix, start, at, base int) []*node {
	for ; t != nil; at++ {
		p.work.spend(1 + len(t.phrases))
		for _, production := range t.complete {
			phrases := append(p.lists.take(len(p.stack) - base)[:0], p.stack[base:]...)
			found = p.add(found, production.rule.category, start, at, reading{rule: production.rule, production: production, phrases: phrases})
		}
		if at == len(p.words) {
			break
		}
		for _, b := range t.phrases {
			for _, n := range p.phrases(b.category, at) {
				p.stack = append(p.stack, n)
				found = p.match(found, b.next, start, n.end, base)
				p.stack = p.stack[:len(p.stack)-1]
			}
		}
		if t.sieve&p.words[at].bit() == 0 {
			break
		}
		if t = t.words[p.words[at]]; t != nil {
			p.farthest = max(p.farthest, at+1)
		}
	}
	return found
}

func (p *parser) add(found []*node, c *category, start, end int, r reading) []*node {
	p.work.spend(4 + len(found)/8)
	for _, n := range found {
		if n.end == end {
			n.readings = p.readings.grow(n.readings, r)
			return found
		}
	}
	if r.production == nil && !c.guesses() {
		p.farthest = max(p.farthest, end)
	}
	n := &p.nodes.take(1)[0]
	*n = node{category: c, passage: p.passage, start: start, end: end, readings: p.readings.grow(nil, r)}
	return p.lists.grow(found, n)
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
