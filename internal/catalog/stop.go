package catalog

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// Stop is one cause of a refusal. Read and Unread together are the paragraph, and are empty if the cause is not in one.
type Stop struct {
	Face   string `json:"face"`
	Read   string `json:"read"`
	Unread string `json:"unread"` // from the word at which reading stopped
	Reason string `json:"reason"`
}

// Stops says where reading stopped in each refused paragraph. A supported card has none.
func (e *Entry) Stops() []Stop {
	first, unread := errors.AsType[*oracle.Refusal](e.Refusal)
	switch {
	case e.Supported():
		return nil
	case !unread:
		return []Stop{{Face: e.Card.Name, Reason: e.Refusal.Error()}}
	}
	var stops []Stop
	for _, r := range append([]*oracle.Refusal{first}, first.Others...) {
		stop := Stop{Face: r.Face, Read: r.Line, Reason: r.Reason}
		if read, stopped := strings.CutSuffix(r.Line, r.Words); r.Words != "" && stopped {
			// The lexer splits prefixes and endings from a word, so reading can stop inside one.
			if first, _ := utf8.DecodeRuneInString(r.Words); inWord(first) {
				read = strings.TrimRightFunc(read, inWord)
			}
			stop.Read, stop.Unread = read, r.Line[len(read):]
		} else if r.Words != "" {
			stop.Reason += ": " + r.Words
		}
		stops = append(stops, stop)
	}
	return stops
}

func inWord(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("-'’", r) }
