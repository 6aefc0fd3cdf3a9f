package audit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/catalog"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// Words checks that no word of a supported card is ignored. It is safe for concurrent use.
//
// Reminder text, ability words and flavor words are not rules text (CR 207.2), and are left alone.
type Words struct {
	filler []filler

	// unparsed has, by a paragraph's Key, the edits after which it does not parse. That is most of them.
	unparsed sync.Map
}

// NewWords makes the instrument. It remembers paragraphs, so one should serve for all cards.
func NewWords() *Words { return &Words{filler: fillers} }

// edit is a change to some text of a paragraph: a swap or, if it has nothing to put there, a deletion.
type edit struct {
	oracle.Span
	with string
}

func (e edit) apply(text string) string { return text[:e.At] + e.with + " " + text[e.End:] }

// place is an edit, whatever rule read its words.
type place struct {
	at, end int
	with    string
}

// Check finds the edits of a card's text that leave its meaning as it was, and are not of filler.
func (w *Words) Check(e *catalog.Entry) []Finding {
	if !e.Supported() {
		return nil
	}
	draft, err := oracle.NewDraft(e.Card)
	if err != nil {
		return []Finding{{Card: e.Card.Name, What: fmt.Sprintf("it is refused when it is read again: %v", err)}}
	}
	var findings []Finding
	for i, p := range draft.Paragraphs {
		for _, ignored := range w.ignored(draft, i) {
			if !slices.ContainsFunc(w.filler, func(f filler) bool { return f.covers(ignored, p.Text) }) {
				findings = append(findings, Finding{Card: e.Card.Name, What: ignored.describe(p.Text)})
			}
		}
	}
	return findings
}

// ignored lists the edits of a paragraph that change nothing. The engine need not be asked to link an edited card: if
// the meaning is the same it accepts it, and otherwise the edit mattered whether it does or not.
func (w *Words) ignored(draft *oracle.Draft, n int) (list []edit) {
	p := draft.Paragraphs[n]
	key := p.Key()
	remembered, _ := w.unparsed.Load(key)
	known, _ := remembered.(map[place]bool)
	unparsed := map[place]bool{}
	for _, e := range edits(p) {
		where := place{e.At, e.End, e.with}
		if known[where] {
			continue
		}
		switch meaning, parses := draft.Reword(n, e.apply(p.Text)); {
		case !parses:
			unparsed[where] = true
		case meaning != nil && sameMeaning(meaning, draft.Meaning):
			list = append(list, e)
		}
	}
	if known == nil && len(p.Words) <= longestRemembered {
		w.unparsed.Store(key, unparsed)
	}
	return list
}

// longestRemembered is in words. A longer paragraph is seldom on two cards.
const longestRemembered = 16

func edits(p *oracle.Paragraph) (list []edit) {
	for _, span := range slices.Concat(p.Words, p.Optional) {
		if span.At < span.End { // words that the lexer supplies have no text to delete
			list = append(list, edit{Span: span})
		}
	}
	for i := range p.Words {
		list = append(list, swapsAt(p, i)...)
	}
	return list
}

func (e edit) describe(text string) string {
	change := fmt.Sprintf("without %q", text[e.At:e.End])
	if e.with != "" {
		change = fmt.Sprintf("with %q for %q", e.with, text[e.At:e.End])
	}
	marked := strings.ReplaceAll(text[:e.At]+"«"+text[e.At:e.End]+"»"+text[e.End:], "\n", " ")
	return fmt.Sprintf("it means the same %s, read by the rule ‹%s›, in: %s", change, e.Rule, marked)
}

func sameMeaning(a, b *ir.Card) bool { return sameValue(reflect.ValueOf(a), reflect.ValueOf(b)) }

// sameValue compares IR without its Text. An empty list is the same as none.
func sameValue(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return a.IsValid() == b.IsValid() && !a.IsValid()
	}
	switch a.Kind() {
	case reflect.Interface, reflect.Pointer:
		return sameValue(a.Elem(), b.Elem())
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			return false
		}
		for i := range a.Len() {
			if !sameValue(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	case reflect.Struct:
		for i := range a.NumField() {
			if !sameValue(a.Field(i), b.Field(i)) && (a.Field(i).Kind() != reflect.String || a.Type().Field(i).Name != "Text") {
				return false
			}
		}
		return true
	}
	return a.Equal(b)
}
