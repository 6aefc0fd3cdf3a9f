// Package oracle reads a card's Oracle text and says what it means, as ir, or refuses it.
//
// The lexer cuts a face into paragraphs of words. The parser finds every way in which the grammar's rules cover all the
// words of a paragraph. The binder then runs the rules' constructors over each parse, against a scope that knows what
// "it" and "that card" can mean. Parses that do not bind are dropped, equal meanings merge, written preferences decide
// between the rest, and a tie is refused. The grammar is a phrase book with one file for each topic. Keywords, keyword
// actions and predefined tokens are defined in English in the prelude, and read by the same grammar.
package oracle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// The limits past which a card is refused, so that no text takes long.
const (
	maxText   = 4000    // bytes of rules text on a face
	maxTokens = 400     // words and marks in a paragraph
	maxDepth  = 120     // phrases inside one another
	maxWork   = 600_000 // steps of parsing and binding for a card
)

// Refusal says why a card was not compiled.
type Refusal struct {
	Face   string // the name of the face
	Line   string // the paragraph, without reminder text; empty if the fault is not in one paragraph
	Words  string // the rest of the paragraph, from the word at which reading stopped
	Reason string

	// Others are the refusals of the card's later paragraphs.
	Others []*Refusal
}

const (
	unknownPhrase = "no known phrase goes on with these words"
	internalFault = "a fault in the compiler: "
)

func (r *Refusal) Error() string {
	if r.Words == "" {
		return fmt.Sprintf("%s: %s", r.Face, r.Reason)
	}
	return fmt.Sprintf("%s: %s: %q", r.Face, r.Reason, r.Words)
}

// Parsed says whether the grammar knew the words, so that the refusal has another cause than a missing phrase.
func (r *Refusal) Parsed() bool { return r.Reason != unknownPhrase }

// Compile gives the meaning of a whole card. Its error is a *Refusal. It is safe for concurrent use.
func Compile(c *card.Card) (*ir.Card, error) {
	return (&compilation{}).run(c)
}

// Use is one node of a parse tree: a rule, and the words that it read.
type Use struct {
	Rule  string
	Words string
	Depth int // 1 for the rule that reads a whole paragraph
}

// Trace gives the parse trees by which a card compiles, parents first, with those of the prelude entries that it uses.
func Trace(c *card.Card) ([]Use, error) {
	job := &compilation{tracing: true}
	if _, err := job.run(c); err != nil {
		return nil, err
	}
	var uses []Use
	for t := job.trail; t != nil; t = t.before {
		uses = append(uses, Use{t.rule.name(), t.node.passage.words(t.node.start, t.node.end), t.depth})
	}
	slices.Reverse(uses)
	return uses, nil
}

// Rules names every rule of the grammar and the prelude, as a Use does.
func Rules() []string {
	prepare()
	var names []string
	for _, c := range categories {
		if c.element == nil {
			names = append(names, mapped(c.rules, (*rule).name)...)
		}
	}
	return names
}

// compilation is the work on one card.
type compilation struct {
	work     budget
	tracing  bool
	trail    *trail
	refusals []*Refusal
	reworded map[string]string // what is read in the place of some paragraphs (CR 612)

	// instead takes the place of reading each paragraph, if it is not nil.
	instead func(s *scope, c *category, text string) (meaning any, ok bool)
}

func (job *compilation) run(c *card.Card) (*ir.Card, error) {
	prepare()
	job.work = maxWork
	meaning := job.card(c)
	if len(job.refusals) > 0 {
		first := job.refusals[0]
		first.Others = job.refusals[1:]
		return nil, first
	}
	return meaning, nil
}

// read parses a paragraph and binds it in the scope, or records why it cannot.
func (job *compilation) read(s *scope, c *category, text string) (meaning any, ok bool) {
	if job.instead != nil {
		return job.instead(s, c, text)
	}
	return job.understand(s, c, newPassage(cmp.Or(job.reworded[text], text), s.face.names), nil)
}

// understand is read for a passage, whose parse may be known already.
func (job *compilation) understand(s *scope, c *category, p *passage, whole *node) (meaning any, ok bool) {
	refuse := func(from int, reason string) {
		words := p.words(max(0, min(from, len(p.tokens)-1)), len(p.tokens))
		job.refusals = append(job.refusals, &Refusal{Face: s.face.Name, Line: p.text, Words: words, Reason: reason})
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case exhausted:
			refuse(0, "the text is too long or too deeply nested to read")
		case failure:
			from := 0
			if r.at != nil && r.at.passage == p {
				from = r.at.start
			}
			refuse(from, r.reason)
		default: // a fault in one rule costs the cards that use it, and not the program
			refuse(0, fmt.Sprint(internalFault, r))
		}
	}()
	if len(p.tokens) > maxTokens {
		panic(exhausted{})
	}
	if whole == nil {
		var stopped int
		if whole, stopped = parse(c, p, &job.work); whole == nil {
			refuse(stopped, unknownPhrase)
			return nil, false
		}
	}
	s.trail = job.trail
	meaning = s.decide(whole)
	job.trail = s.trail
	return meaning, true
}
