package oracle

import "slices"

// What a rule may ask about the words themselves, where their meaning does not tell.

// hasWords reports whether these words stand together among the tokens.
func hasWords(tokens []token, words ...string) bool {
	for ; len(tokens) >= len(words); tokens = tokens[1:] {
		if slices.EqualFunc(tokens[:len(words)], words, func(t token, word string) bool { return t.word == word }) {
			return true
		}
	}
	return false
}

func (n *node) says(words ...string) bool { return hasWords(n.passage.tokens[n.start:n.end], words...) }

func (p phrase[T]) says(words ...string) bool { return p.node.says(words...) }

// says asks about the phrase that is being bound.
func (s *scope) says(words ...string) bool { return s.at.says(words...) }

// saidBefore asks about the paragraph up to that phrase.
func (s *scope) saidBefore(words ...string) bool {
	return hasWords(s.at.passage.tokens[:s.at.start], words...)
}
