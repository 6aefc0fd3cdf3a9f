package deck

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// column is what a column of a table says.
type column uint8

const (
	nameColumn column = iota + 1
	countColumn
	partColumn
	categoryColumn // free text, which may name a part
	inMainColumn   // yes or no, or the part
	inSideColumn
	leadsColumn
	deckColumn
)

// headings are in lower case, with only their letters.
var headings = map[string]column{
	"name": nameColumn, "card": nameColumn, "cardname": nameColumn,
	"count": countColumn, "quantity": countColumn, "qty": countColumn, "amount": countColumn, "copies": countColumn, "quantityx": countColumn,
	"board": partColumn, "section": partColumn, "zone": partColumn, "category": categoryColumn, "categories": categoryColumn,
	"maindeck": inMainColumn, "main": inMainColumn, "mainboard": inMainColumn,
	"sideboard": inSideColumn, "sideboarded": inSideColumn, "issideboard": inSideColumn,
	"commander": leadsColumn, "iscommander": leadsColumn, "deck": deckColumn, "deckname": deckColumn,
}

var (
	answers   = map[string]bool{"yes": true, "y": true, "true": true, "1": true, "x": true, "no": false, "n": false, "false": false, "0": false, "": false}
	initials  = map[string]part{"m": mainDeck, "md": mainDeck, "s": sideboard, "c": commander, "acquire": leftOut, "scratchpad": leftOut}
	cellCount = regexp.MustCompile(`(?i)^\+?(-?\d{1,9})(?:[.,]00?)?\s*x?$`)
)

// maxPreamble is how many lines may stand above a table's header.
const maxPreamble = 20

// table is CSV whose header has been found.
type table struct {
	rows    *csv.Reader
	header  []string
	columns map[column]int
	above   int // lines above the header
}

// findTable looks for a header that has columns of names and counts, or a first line with either among several. It gives
// nil if there is none.
func findTable(text string) *table {
	for above := range maxPreamble {
		first, rest, _ := strings.Cut(text, "\n")
		for _, comma := range ",;\t|" {
			header, _ := newRows(first, comma).Read()
			columns := map[column]int{}
			for i, heading := range slices.Backward(header) {
				columns[headings[letters(heading)]] = i
			}
			_, named := columns[nameColumn]
			_, counted := columns[countColumn]
			if named && counted || (named || counted) && above == 0 && len(header) > 2 {
				return &table{rows: newRows(rest, comma), header: header, columns: columns, above: above}
			}
		}
		text = rest
	}
	return nil
}

func newRows(text string, comma rune) *csv.Reader {
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = comma, -1, comma != '\t'
	return rows
}

func letters(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// readTable reads the rows under a header.
func (w *walk) readTable(t *table) ([]line, error) {
	if _, named := t.columns[nameColumn]; !named {
		return nil, w.at(t.above+1, errors.New(`no column is headed "Name" or "Card"; give the column of names that heading`))
	}
	if _, counted := t.columns[countColumn]; !counted {
		w.note(Entry{Line: t.above + 1}, `no column is headed "Count" or "Quantity", so each row was read as one card`)
	}
	var lines []line
	for {
		cells, err := t.rows.Read()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, w.at(t.above+1+broken.StartLine, fmt.Errorf("the row is not valid CSV (%w); put a cell that has quotes in quotes, and double its own", broken.Err))
		}
		number, _ := t.rows.FieldPos(0)
		number += t.above + 1
		l, err := w.tableRow(t, number, cells)
		if err != nil {
			return nil, w.at(number, err)
		}
		if l.kind == cardLine {
			lines = append(lines, l)
		}
	}
}

func (w *walk) tableRow(t *table, number int, cells []string) (line, error) {
	cell := func(c column) string {
		if i, has := t.columns[c]; has && i < len(cells) {
			return strings.TrimSpace(strings.Map(plainSpace, cells[i]))
		}
		return ""
	}
	name, count := cell(nameColumn), cell(countColumn)
	if _, counted := t.columns[countColumn]; !counted && name != "" {
		count = "1"
	}
	_, known := w.pool.Lookup(name)
	switch first := strings.ToLower(strings.TrimSpace(cells[0])); {
	case known:
	case name == "" && count == "", strings.HasPrefix(first, "#"), headings[letters(name)] == nameColumn:
		return line{}, nil
	case totalRow.MatchString(first), totalRow.MatchString(strings.ToLower(name)):
		return line{}, nil
	case strings.TrimSpace(strings.Join(cells[1:], "")) == "":
		w.note(Entry{Line: number}, "%q is not a row of the table, and was left out", cells[0])
		return line{}, nil
	}
	if len(cells) > len(t.header) && strings.TrimSpace(strings.Join(cells[len(t.header):], "")) != "" {
		return line{}, fmt.Errorf("the row has %d cells and the header has %d; put a name that has a %q in quotes", len(cells), len(t.header), t.rows.Comma)
	}
	if title := cell(deckColumn); title != "" && card.Key(title) != card.Key(cmp.Or(w.deck.Title, title)) {
		return line{}, fmt.Errorf("the table holds the decks %q and %q; keep one deck in a file", w.deck.Title, title)
	}
	w.deck.Title = cmp.Or(w.deck.Title, cell(deckColumn))
	l, err := w.row(number, count, name)
	if err != nil {
		return l, err
	}
	for c := partColumn; c <= leadsColumn; c++ {
		p, understood := partIn(c, strings.ToLower(cell(c)))
		if !understood {
			return l, fmt.Errorf("%q under %q does not say where the card goes; write main, sideboard or commander", cell(c), t.header[t.columns[c]])
		}
		l.part = max(l.part, p) // the main deck yields to any other part
	}
	return l, nil
}

var totalRow = regexp.MustCompile(`^(grand |sub)?(totals?|sum)\b`)

// partIn is the part that a cell gives its card, if any.
func partIn(c column, value string) (p part, understood bool) {
	yes, answered := answers[value]
	switch {
	case value == "":
		return unstated, true
	case c == categoryColumn:
		first, _, _ := strings.Cut(value, ",")
		return partOfCategory(first), true
	case !answered || c == partColumn:
		p = cmp.Or(partNames[value], initials[value])
		return p, p != unstated && p != about
	case c == inMainColumn && !yes, c == inSideColumn && yes:
		return sideboard, true
	case c == leadsColumn && yes:
		return commander, true
	}
	return unstated, true
}

// row is the line for a count and a name that the file keeps apart.
func (w *walk) row(number int, count, name string) (line, error) {
	m := cellCount.FindStringSubmatch(count)
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case name == "":
		return line{}, errors.New("a card has no name")
	case len(name) > maxLine:
		return line{}, fmt.Errorf("a name is longer than the limit of %d bytes", maxLine)
	case m == nil:
		return line{}, fmt.Errorf("the count of %q is %q; write a whole number", name, count)
	}
	l := line{kind: cardLine, text: name, Entry: Entry{Line: number}}
	l.Count, _ = strconv.Atoi(m[1])
	l.readName(name, w.pool)
	return l, nil
}
