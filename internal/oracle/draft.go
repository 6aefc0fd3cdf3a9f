package oracle

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Draft is a compiled card that can be compiled again with one paragraph reworded, for much less than the first cost.
type Draft struct {
	Meaning    *ir.Card
	Paragraphs []*Paragraph // of all the faces, without reminder text, ability words and flavor words
	card       *card.Card
}

// Paragraph is a paragraph of a Draft, and how it was read.
type Paragraph struct {
	Text     string
	Words    []Span // its words, numbers and symbols, but not its punctuation
	Optional []Span // the runs of several tokens that the grammar has a way to do without

	whole   *node
	meaning any
	face    face   // as it stood before the paragraph was read
	after   *scope // as the paragraph left it
}

// Span is some of a paragraph's text, and the innermost rule that read all of it, named as in a Use.
type Span struct {
	At, End int
	Rule    string
}

// NewDraft compiles a card. Its error is a *Refusal.
func NewDraft(c *card.Card) (_ *Draft, err error) {
	d, job := &Draft{card: c}, &compilation{tracing: true}
	job.instead = func(s *scope, c *category, text string) (any, bool) {
		job.trail = nil
		meaning, ok := job.understand(s, c, newPassage(text, s.face.names), nil)
		if ok {
			p := &Paragraph{Text: text, meaning: meaning, face: *s.face, after: s.clone()}
			p.outline(job.trail)
			d.Paragraphs = append(d.Paragraphs, p)
		}
		return meaning, ok
	}
	if d.Meaning, err = job.run(c); err != nil {
		return nil, err
	}
	return d, nil
}

// Key is the same for two paragraphs, of any cards, whose rewordings parse alike.
func (p *Paragraph) Key() string {
	key := p.whole.category.name + "\n" + p.Text
	for _, name := range p.face.names {
		if first, _, _ := strings.Cut(name, " "); strings.Contains(p.Text, strings.TrimSuffix(first, ",")) {
			return key + "\n" + strings.Join(p.face.names, "\n")
		}
	}
	return key
}

// Reword gives the card's meaning with other text for its n'th paragraph, or nil if it is then refused. If the text
// does not parse, it would be refused in place of any paragraph that has the same Key.
func (d *Draft) Reword(n int, text string) (meaning *ir.Card, parses bool) {
	was := d.Paragraphs[n].whole
	whole := parseAlone(was.category, newPassage(text, was.passage.names))
	if whole == nil {
		return nil, false
	}
	job, i := &compilation{}, -1
	job.instead = func(s *scope, c *category, _ string) (any, bool) {
		i++
		switch {
		case len(job.refusals) > 0:
			return nil, false
		case i == n:
			return job.understand(s, c, whole.passage, whole)
		}
		p := d.Paragraphs[i]
		switch {
		case i < n:
			machinery := s.machinery
			*s = *p.after.clone()
			s.machinery = machinery
		case s.face.isSpell() || !reflect.DeepEqual(*s.face, p.face): // the paragraphs of a permanent share only its face
			return job.understand(s, c, p.whole.passage, p.whole)
		}
		return p.meaning, true
	}
	meaning, _ = job.run(d.card)
	return meaning, true
}

// parseAlone gives nil for a passage that has no parse, or is past a limit.
func parseAlone(c *category, p *passage) (whole *node) {
	defer func() {
		if r := recover(); r != nil && r != (exhausted{}) {
			panic(r)
		}
	}()
	if len(p.tokens) <= maxTokens {
		whole, _ = parse(c, p, new(budget(maxWork)))
	}
	return whole
}

// outline finds the words and optional phrases in the paragraph's parse tree.
func (p *Paragraph) outline(last *trail) {
	var tree []*trail
	for t := last; t != nil; t = t.before {
		if !t.node.passage.prelude {
			tree = append(tree, t)
		}
	}
	slices.Reverse(tree)
	p.whole = tree[0].node
	tokens := p.whole.passage.tokens
	span := func(start, end int) Span {
		reader := tree[0]
		for _, t := range tree {
			if t.node.start <= start && end <= t.node.end && t.depth > reader.depth {
				reader = t
			}
		}
		return Span{tokens[start].at, tokens[end-1].end, reader.rule.name()}
	}
	for i, t := range tokens {
		if strings.ContainsFunc(t.text, isWordRune) {
			p.Words = append(p.Words, span(i, i+1))
		}
	}
	seen := map[[2]int]bool{}
	optional := func(start, end int) {
		if run := [2]int{start, end}; end-start > 1 && !seen[run] {
			seen[run] = true
			p.Optional = append(p.Optional, span(start, end))
		}
	}
	if len(tokens) > 1 {
		optional(0, len(tokens))
	}
	for _, t := range tree {
		if t.production != nil {
			t.optionalRuns(t.node.start, optional)
		}
	}
}

// optionalRuns reports the tokens of each run of items that the reading's production can lose, and of each element of
// its lists.
func (r *reading) optionalRuns(start int, found func(start, end int)) {
	bounds, phrases := []int{start}, r.phrases
	for _, item := range r.production.items {
		if start++; item.category != nil {
			start = phrases[0].end
			elementRuns(phrases[0], found)
			phrases = phrases[1:]
		}
		bounds = append(bounds, start)
	}
	for _, run := range dispensable(r.production) {
		found(bounds[run[0]], bounds[run[1]])
	}
}

// elementRuns reports each element of a list, with what joins it to its neighbour.
func elementRuns(list *node, found func(start, end int)) {
	if list.category.element == nil {
		return
	}
	for _, r := range list.readings {
		if first, rest := r.phrases[0], r.phrases[len(r.phrases)-1]; first != rest {
			found(first.start, rest.start)
			found(first.end, rest.end)
			elementRuns(rest, found)
		}
	}
}

var dispensableRuns sync.Map // from *production to [][2]int

// dispensable lists the runs of items without which a production is a lone phrase, or another production.
func dispensable(p *production) [][2]int {
	if runs, ok := dispensableRuns.Load(p); ok {
		return runs.([][2]int)
	}
	var runs [][2]int
	for i := range p.items {
		for j := i + 1; j <= len(p.items); j++ {
			rest := slices.Concat(p.items[:i], p.items[j:])
			if len(rest) == 1 && rest[0].category != nil || silhouettes()[silhouette(rest)] {
				runs = append(runs, [2]int{i, j})
			}
		}
	}
	dispensableRuns.Store(p, runs)
	return runs
}

// silhouettes has the silhouette of every production of the grammar.
var silhouettes = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for _, c := range categories {
		for _, r := range c.rules {
			for _, p := range r.productions {
				set[silhouette(p.items)] = true
			}
		}
	}
	return set
})

func silhouette(items []item) string {
	return strings.Join(mapped(items, func(i item) string {
		if i.category != nil {
			return "{" + strconv.Itoa(i.category.id)
		}
		return i.word
	}), " ")
}
