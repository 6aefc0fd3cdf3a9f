package deck

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// Limits on a deck list.
const (
	maxFile  = 256 << 10
	maxLine  = 2000
	maxMarks = 4 // places on a line where the name might end
	maxCards = 10_000
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read reads a deck list in any form of text, XML or CSV that deck sites and programs save. Messages call it by the name of its source.
func Read(r io.Reader, source string, pool *card.Pool) (*Deck, error) {
	text, err := ReadText(r, source)
	if err != nil {
		return nil, err
	}
	w := &walk{deck: &Deck{Source: source}, pool: pool, parts: map[part]Section{}}
	lines, err := w.read(text)
	if err != nil {
		return nil, err
	}
	if err := w.run(lines); err != nil {
		return nil, err
	}
	return w.deck, nil
}

// ReadText reads a list that a person has saved, and ends its lines with "\n".
func ReadText(r io.Reader, source string) (string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFile+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%s: %w", source, err)
	case slices.Contains(data, 0):
		return "", fmt.Errorf("%s is not UTF-8 text; save it as plain text in UTF-8", source)
	case len(data) > maxFile:
		return "", fmt.Errorf("%s is larger than the limit of %d KiB for a list", source, maxFile>>10)
	}
	return lineEnds.Replace(string(data)), nil
}

// read tells the form of a list by its content, and gives its lines.
func (w *walk) read(text string) ([]line, error) {
	if xmlOpening.MatchString(text) {
		return w.readXML(text)
	}
	if t := findTable(text); t != nil {
		return w.readTable(t)
	}
	var lines []line
	for i, text := range strings.Split(text, "\n") {
		l, err := readLine(text, i+1, w.pool)
		if err != nil {
			return nil, w.at(i+1, err)
		}
		lines = append(lines, l)
	}
	return lines, nil
}

func (w *walk) at(number int, err error) error {
	return fmt.Errorf("%s: %w", w.deck.Where(Entry{Line: number}), err)
}

// walk gives each card of a list its part.
type walk struct {
	deck  *Deck
	pool  *card.Pool
	parts map[part]Section
	part  part
	cards int

	guesses int    // lines taken for a title
	banner  string // the name of the card that stands for the deck

	counted  bool  // some line has a count
	mainOpen int   // the number of the last line that opens the main deck
	fresh    bool  // nothing has followed the last header or heading
	gap      bool  // a blank line has followed the last card
	gaps     []int // the places in the main deck that follow a blank line and no heading
}

func (w *walk) run(lines []line) error {
	for _, l := range lines {
		w.counted = w.counted || l.kind == cardLine
		if l.kind == headerLine && l.part == mainDeck {
			w.mainOpen = l.Line
		}
	}
	for i, l := range lines {
		if l.kind == headerLine || l.kind == bareLine {
			w.interpret(&l, lines[i+1:])
		}
		switch l.kind {
		case blankLine:
			w.gap = !w.fresh
		case commentLine:
			if m := titleMark.FindStringSubmatch(l.text); m != nil {
				w.deck.Title = m[1]
			}
		case headerLine:
			w.part, w.fresh, w.gap = l.part, true, false
		case headingLine:
			if w.part != sideboard && w.part != leftOut {
				w.part = mainDeck
			}
			w.fresh, w.gap = true, false
		case cardLine, bareLine:
			if err := w.add(l); err != nil {
				return w.at(l.Line, err)
			}
		}
	}
	return w.finish()
}

// interpret decides from its surroundings whether a line without a count is a card, a title or a heading.
func (w *walk) interpret(l *line, after []line) {
	next := line{}
	if i := slices.IndexFunc(after, func(l line) bool { return l.kind != blankLine }); i >= 0 {
		next = after[i]
	}
	top := w.cards == 0 && w.part == unstated
	switch {
	case next.category == strings.ToLower(l.text):
		l.kind, l.part = headerLine, cmp.Or(next.part, mainDeck)
	case l.kind == headerLine:
	case w.part == about:
		if key, name, _ := strings.Cut(l.text, " "); strings.EqualFold(key, "name") {
			w.deck.Title = name
		}
		l.kind = commentLine
	case top && (w.counted || l.Card == nil && len(after) > 0 && after[0].kind != bareLine):
		if l.Card != nil {
			w.note(l.Entry, "read %q as a title; if it is a card, write a count before it", l.text)
		} else if near := w.nearName(l.Name); near != "" {
			w.note(l.Entry, "read %q as a title; if it is a card, did you mean \"1 %s\"?", l.text, near)
		}
		l.kind, w.deck.Title = commentLine, cmp.Or(w.deck.Title, l.text)
	case l.Card != nil:
	case strings.HasSuffix(l.text, ":"):
		l.kind = headingLine
	case w.counted && w.gap:
		w.note(l.Entry, "%q has no count and names no card, so it was read as a heading", l.text)
		l.kind = headingLine
	}
}

// nearName is the card's name of which a supposed title may be a misspelling, or "".
func (w *walk) nearName(title string) string {
	// Each suggestion takes a pass over the pool.
	if w.guesses++; w.guesses > maxExplained {
		return ""
	}
	if near := w.pool.Suggest(title); !isBeginning(title, near) {
		return near
	}
	return ""
}

// isBeginning says whether the text is the first words of a name, as many titles are by chance.
func isBeginning(text, name string) bool {
	rest, begins := strings.CutPrefix(card.Key(name), card.Key(text))
	return begins && (len(rest) > maxDropped || strings.HasPrefix(rest, " "))
}

// maxDropped is how many letters a slip of the hand may leave off the end of a name.
const maxDropped = 3

func (w *walk) add(l line) error {
	switch {
	case l.Count < 0:
		return fmt.Errorf("the count of %q is negative", l.Name)
	case l.Count > maxCards-w.cards:
		return fmt.Errorf("the deck has more than the limit of %d cards", maxCards)
	case l.Card == nil && strings.ContainsRune(l.Name, '\ufffd'):
		return fmt.Errorf("the name %q is not UTF-8 text; save the file as UTF-8", l.Name)
	case l.Count == 0:
		return nil
	}
	// The short parts end at a blank line, unless a header is still to open the main deck.
	if w.part == unstated || w.part == about || (w.part == commander || w.part == companion) && w.gap && l.Line > w.mainOpen {
		w.part = mainDeck
	}
	p := cmp.Or(l.part, w.part)
	if p == mainDeck && w.gap && l.part == unstated && len(w.parts[p]) > 0 {
		w.gaps = append(w.gaps, len(w.parts[p]))
	}
	w.parts[p] = append(w.parts[p], l.Entry)
	w.cards += l.Count
	w.fresh, w.gap = false, false
	return nil
}

func (w *walk) finish() error {
	d := w.deck
	d.Main, d.Sideboard, d.Commander = w.parts[mainDeck], w.parts[sideboard], w.parts[commander]
	if all := d.All(); len(all) == 0 || !w.counted && len(all.Cards()) == 0 {
		return fmt.Errorf(`%s lists no cards; write one a line, as in "4 Mountain"`, d.Source)
	}
	if len(d.Sideboard) == 0 && len(w.gaps) > 0 {
		w.splitAtGap()
	}
	d.Companion = w.parts[companion]
	for _, e := range d.Companion {
		if !slices.ContainsFunc(d.Sideboard, func(other Entry) bool { return other.key() == e.key() }) {
			d.Sideboard = append(d.Sideboard, e)
		}
	}
	if len(d.Commander) == 0 {
		w.findCommanders()
	}
	return nil
}

// splitAtGap finds the blank line, if any, that begins the sideboard. Others only group the main deck.
func (w *walk) splitAtGap() {
	d := w.deck
	total := d.Main.Count() + d.Commander.Count()
	for _, at := range w.gaps {
		rest := d.Main[at:]
		before := total - rest.Count()
		switch {
		case total == constructed.Min, total == limited.Min:
			continue
		case total == commanderSize && (len(d.Commander) > 0 || rest.Count() > 2 || at != w.gaps[len(w.gaps)-1]):
			continue
		case len(w.gaps) == 1, before >= constructed.Min && rest.Count() <= constructed.Sideboard:
			d.Main, d.Sideboard = slices.Clip(d.Main[:at]), rest
			if len(w.gaps) > 1 {
				w.note(rest[0], `the sideboard was taken to begin here; write "Sideboard" where it does`)
			}
			return
		}
	}
	if total > constructed.Min && total != commanderSize && len(d.Commander) == 0 {
		w.note(d.Main[w.gaps[0]], `no blank line was taken to begin a sideboard; if one does, write "Sideboard" there`)
	}
}

// findCommanders follows the conventions of exports that have no Commander header: the commanders of a deck of 100
// different cards are its whole sideboard, or its banner card, or stand first and out of alphabetical order.
func (w *walk) findCommanders() {
	d := w.deck
	singleton := !slices.ContainsFunc(d.Main.Distinct(), func(e Entry) bool { return e.Card != nil && e.Count > copiesAllowed(e.Card, 1) })
	pictured, _ := w.pool.Lookup(w.banner)
	banner := slices.IndexFunc(d.Main, func(e Entry) bool { return e.Card == pictured })
	switch {
	case !singleton:
		return
	case d.Main.Count()+d.Sideboard.Count() == commanderSize && canLead(d.Sideboard):
		d.Commander, d.Sideboard = d.Sideboard, nil
	case d.Main.Count() == commanderSize && banner >= 0 && canLead(d.Main[banner:banner+1]):
		d.Commander = Section{d.Main[banner]}
		d.Main = slices.Delete(d.Main, banner, banner+1)
	case d.Main.Count() == commanderSize:
		for n := min(2, len(d.Main)-1); n > 0 && d.Commander == nil; n-- {
			if canLead(d.Main[:n]) && d.Main[n-1].key() > d.Main[n].key() {
				d.Commander, d.Main = slices.Clip(d.Main[:n]), d.Main[n:]
			}
		}
	}
	for _, e := range d.Commander {
		w.note(e, `%s was taken to be a commander; to choose, list it under "Commander"`, e.Card.Name)
	}
}

func (w *walk) note(at Entry, format string, args ...any) {
	w.deck.Notes = append(w.deck.Notes, w.deck.Where(at)+": "+fmt.Sprintf(format, args...))
}
