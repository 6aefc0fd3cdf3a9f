package mtg

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"sync/atomic"
)

// lexicon numbers an open-ended class of words from 1. It only grows, and reading by number takes no lock.
type lexicon[T any] struct {
	mu      sync.RWMutex
	numbers map[string]uint16
	entries atomic.Pointer[[]T]
}

func newLexicon[T any]() *lexicon[T] {
	l := &lexicon[T]{numbers: map[string]uint16{}}
	l.entries.Store(&[]T{*new(T)})
	return l
}

func lexiconKey(word string) string { return strings.ToLower(strings.ReplaceAll(word, "’", "'")) }

func (l *lexicon[T]) all() []T { return *l.entries.Load() }

func (l *lexicon[T]) lookup(word string) (uint16, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	n, ok := l.numbers[lexiconKey(word)]
	return n, ok
}

// add numbers a word. One that is already known keeps its number and its entry.
func (l *lexicon[T]) add(word string, entry T) (uint16, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := lexiconKey(word)
	if n, ok := l.numbers[key]; ok {
		return n, nil
	}
	entries := append(l.all(), entry)
	if len(entries) > math.MaxUint16 {
		return 0, fmt.Errorf("cannot learn %q: the limit is %d such words", word, math.MaxUint16)
	}
	l.numbers[key] = uint16(len(entries) - 1)
	l.entries.Store(&entries)
	return l.numbers[key], nil
}

// builtIn numbers a word that the rules list.
func (l *lexicon[T]) builtIn(word string, entry T) uint16 {
	n, err := l.add(word, entry)
	if err != nil {
		panic(err)
	}
	return n
}
