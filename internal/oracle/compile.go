// Package oracle reads a card's Oracle text and says what it means, as ir, or refuses it.
//
// The lexer cuts a face into paragraphs of words. The parser finds every way in which the grammar's rules cover all the
// words of a paragraph. The binder then runs the rules' constructors over each parse, against a scope that knows what
// "it" and "that card" can mean. Parses that do not bind are dropped, equal meanings merge, written preferences decide
// between the rest, and a tie is refused. The grammar is a phrase book with one file for each topic. Keywords, keyword
// actions and predefined tokens are defined in English in the prelude, and read by the same grammar.
package oracle

import (
	"fmt"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
)

// Refusal says why a card was not compiled.
type Refusal struct {
	Face   string // the name of the face
	Line   string // the paragraph, without reminder text; empty if the fault is not in the rules text
	Words  string // the rest of the paragraph, from the word at which reading stopped
	Reason string
}

func (r *Refusal) Error() string {
	if r.Words == "" {
		return fmt.Sprintf("%s: %s", r.Face, r.Reason)
	}
	return fmt.Sprintf("%s: %s, at %q", r.Face, r.Reason, r.Words)
}

// Compile gives the meaning of a whole card. Its error is a *Refusal. It is safe for concurrent use.
func Compile(c *card.Card) (*ir.Card, error) {
	return nil, &Refusal{Face: c.Name, Reason: "no phrase is known"}
}
