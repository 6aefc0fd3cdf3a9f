package ir

import "github.com/verbatim-mtg/verbatim/internal/mtg"

// Reword is "change the text of … by replacing all instances of one color word with another" (CR 612). By chooses a word
// of one of the Kinds, which are Colors, BasicLandTypes or CreatureTypes, and then another of the same kind.
type Reword struct {
	By       Ref
	What     Ref
	Kinds    []Aspect
	To       mtg.Subtype // if not 0, the new word, which is then not chosen
	Never    mtg.Subtype // if not 0, what the new word can't be
	Duration Duration
}

func (e Reword) effect() string {
	named := func(s mtg.Subtype) string { return when(s != 0, s.String()) }
	return words(does(e.By, "replace a"), each(e.Kinds, " or ", func(a Aspect) string { return string(a) }),
		"in the text of", ref(e.What), "with", either(e.To != 0, named(e.To), "another"), opt("other than", named(e.Never)),
		duration(e.Duration))
}

// Wording is a card's rules text, as far as Reword needs it. It is safe for concurrent use.
type Wording interface {
	// Words lists the colour words, basic land types and creature types in the text, each once, as package mtg spells them.
	Words() []string

	// With is the meaning of the card's abilities with these words in the places of those. It differs from the printed
	// meaning in nothing else: it has the same nodes in the same order.
	With(words []string) (*Card, error)
}
