package search

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// Limits on a query, which bound the time of a search.
const (
	maxLength = 500 // characters
	maxTerms  = 20
	maxDepth  = 8
)

// Query is a parsed query.
type Query struct {
	// AsksSupport says that the answer depends on which cards are supported.
	AsksSupport bool
	// Unfinished is the last term, if it was left out because it makes no sense yet and more typing could mend it.
	Unfinished string
	// MostCompiled, if the caller sets it, ends a page early rather than ask about more cards than this.
	MostCompiled int

	test          test
	name, letters string // the words that a name must have, for ranking
}

// Parse reads a query as it is being typed: quotes and parentheses still open are closed, and a dangling "or", "-" or
// keyword is left out. An empty query matches every card.
func (x *Index) Parse(text string) (*Query, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, fmt.Errorf("the search is longer than the limit of %d characters", maxLength)
	}
	text = strings.NewReplacer("“", `"`, "”", `"`).Replace(strings.Join(strings.Fields(text), " "))
	p := &parser{index: x, rest: text, query: &Query{}}
	t, err := p.alternatives(0)
	if err != nil {
		return nil, err
	}
	if p.rest != "" {
		return nil, errors.New(`a ")" closes nothing; remove it, or put it in quotes`)
	}
	if t == nil {
		t = func(*row) verdict { return yes }
	}
	q := p.query
	q.test, q.name = t, card.Key(strings.Join(p.words, " "))
	q.letters = lettersOf(q.name)
	return q, nil
}

// Within is the query with only the matches of another, which has no say in their order.
func (q *Query) Within(other *Query) *Query {
	both := *q
	both.test, both.AsksSupport = joined([]test{other.test, q.test}, no), q.AsksSupport || other.AsksSupport
	return &both
}

// parser reads a query by recursive descent. A part with nothing in it gives a nil test.
type parser struct {
	index *Index
	rest  string
	query *Query
	words []string
	terms int
}

// alternatives = conjunction { "or" conjunction }
func (p *parser) alternatives(depth int) (test, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("parentheses are nested deeper than the limit of %d", maxDepth)
	}
	var tests []test
	for more := true; more; more = p.conjunctionWord("or") {
		t, err := p.conjunction(depth)
		if err != nil {
			return nil, err
		}
		if t != nil {
			tests = append(tests, t)
		}
	}
	return joined(tests, yes), nil
}

// conjunction = factor { ["and"] factor }
func (p *parser) conjunction(depth int) (test, error) {
	var tests []test
	for {
		p.rest = strings.TrimLeft(p.rest, " ")
		// Where nothing goes before them, "or" and "and" are the beginning of a name.
		if p.rest == "" || p.rest[0] == ')' || len(tests) > 0 && p.atWord("or") {
			break
		}
		if len(tests) > 0 && p.conjunctionWord("and") {
			if len(p.words) > 0 && p.rest != "" {
				p.words = append(p.words, "and")
			}
			continue
		}
		t, err := p.factor(depth)
		if err != nil {
			return nil, err
		}
		if t != nil {
			tests = append(tests, t)
		}
	}
	return joined(tests, no), nil
}

func (p *parser) atWord(word string) bool {
	n := len(word)
	return len(p.rest) >= n && strings.EqualFold(p.rest[:n], word) && (len(p.rest) == n || strings.IndexByte(" ()", p.rest[n]) >= 0)
}

func (p *parser) conjunctionWord(word string) bool {
	found := p.atWord(word)
	if found {
		p.rest = p.rest[len(word):]
	}
	return found
}

func (p *parser) take(mark string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, mark)
	return found
}

// factor = ["-"] ( "(" alternatives ")" | term )
func (p *parser) factor(depth int) (test, error) {
	var t test
	var err error
	negated, words := p.take("-"), p.words
	if p.take("(") {
		t, err = p.alternatives(depth + 1)
		p.take(")")
	} else {
		t, err = p.term()
	}
	if t == nil || !negated {
		return t, err
	}
	p.words = words
	return func(r *row) verdict { return t(r).not() }, nil
}

var keywordHead = regexp.MustCompile(`^([A-Za-z]+)(:|!=|<=|>=|=|<|>)`)

// term = keyword comparison value | "!" value | value
func (p *parser) term() (test, error) {
	start := p.rest
	head := keywordHead.FindStringSubmatch(p.rest)
	if head == nil {
		return p.nameTerm()
	}
	word, after := strings.ToLower(head[1]), p.rest[len(head[0]):]
	i := slices.IndexFunc(keywords, func(k keyword) bool { return slices.Contains(k.names, word) })
	switch {
	case i < 0 && head[2] == ":" && (after == "" || after[0] == ' '): // some names have a colon
		return p.nameTerm()
	case i < 0:
		return nil, fmt.Errorf("%q is not a search keyword; the keywords are %s", head[1], keywordList())
	}
	p.rest = after
	value, quoted := p.value()
	typed, last := start[:len(start)-len(p.rest)], strings.Trim(p.rest, ")") == ""
	if value == "" {
		p.query.Unfinished = typed
		return nil, nil
	}
	if !quoted && len(value) > 1 && value[0] == '/' {
		return nil, fmt.Errorf("%s: regular expressions are not supported; put the words in quotes", typed)
	}
	t, err := keywords[i].build(term{parser: p, comparison: comparison(head[2]), value: fold(value)})
	if errors.As(err, new(unfinished)) && last {
		p.query.Unfinished = typed
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", typed, err)
	}
	return t, p.count()
}

func (p *parser) nameTerm() (test, error) {
	exact := p.take("!")
	value, quoted := p.value()
	if card.Key(value) == "" {
		return nil, nil
	}
	p.words = append(p.words, value)
	return nameTest(value, quoted, exact), p.count()
}

func (p *parser) count() error {
	if p.terms++; p.terms > maxTerms {
		return fmt.Errorf("the search has more than the limit of %d terms", maxTerms)
	}
	return nil
}

// value = '"' text ['"'] | word
func (p *parser) value() (value string, quoted bool) {
	if p.take(`"`) {
		value, p.rest, _ = strings.Cut(p.rest, `"`)
		return value, true
	}
	end := strings.IndexAny(p.rest, " ()")
	if end < 0 {
		end = len(p.rest)
	}
	value, p.rest = p.rest[:end], p.rest[end:]
	return value, false
}
