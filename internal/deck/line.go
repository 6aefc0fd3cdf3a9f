package deck

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

// part is where a list puts a card.
type part uint8

const (
	unstated part = iota
	mainDeck
	sideboard
	commander
	companion
	leftOut // cards that the owner is only considering
	about   // Arena's or Forge's block with the deck's name
)

var partNames = map[string]part{
	"deck": mainDeck, "main": mainDeck, "maindeck": mainDeck, "main deck": mainDeck, "mainboard": mainDeck, "main board": mainDeck,
	"sideboard": sideboard, "side board": sideboard, "side": sideboard, "sb": sideboard,
	"commander": commander, "commanders": commander, "companion": companion, "about": about, "metadata": about,
	"maybeboard": leftOut, "maybe": leftOut, "considering": leftOut, "tokens": leftOut,
}

type lineKind uint8

const (
	blankLine   lineKind = iota
	commentLine          // says nothing
	headerLine           // opens a part
	headingLine          // names a group of cards within a part, such as "Lands"
	cardLine
	bareLine // has no count: a card, a title or a heading
)

// line is one line of a list, read without regard to the others.
type line struct {
	Entry
	kind     lineKind
	text     string
	part     part   // that a header opens, or that a card's own marks give it
	category string // the first of a card's categories, as in "[Ramp,Draw]"
}

var (
	notText = regexp.MustCompile(`^(\{|\[\s*(\{|$))`) // JSON or rich text

	// XMage saves how its editor arranged the cards, and Forge has sections for casual variants.
	editorState  = regexp.MustCompile(`(?i)^(layout (main|sideboard)|author):`)
	forgeVariant = regexp.MustCompile(`(?i)^\[(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)\]$`)

	setFirst = regexp.MustCompile(`^\[[^\]]*\]\s*(\S.*)`) // XMage and Magic Workstation
	setLast  = regexp.MustCompile(`\+?\s*\|.*|\+$`)       // Forge, where + is foil

	groupName    = regexp.MustCompile(`^((other |non-?creature )?(creature|land|instant|artifact|enchantment|planeswalker|spell|card|permanent|other)s?|sorcery|sorceries|battles|total( cards)?|instants? (and|&|/) sorc\S*)$`)
	headerTrim   = regexp.MustCompile(`^[\s/#*=\[-]*(\d+ )?|[\s:*=\]-]*(\(\d+( cards)?\)|\d+( cards)?)?[\s:*=\]-]*$`)
	titleMark    = regexp.MustCompile(`(?i)^[/#\s]*(?:deck )?name\s*[:=]\s*(.*)`)
	cardOpening  = regexp.MustCompile(`(?i)^(?:[-*•]\s+)?(sb:\s*)?`)
	countFirst   = regexp.MustCompile(`(?i)^(?:x?(-?\d+)(?:\s*[x×])?[\s,;]+|(\d+)[x×])(\S.*)`)
	countLast    = regexp.MustCompile(`(?i)^(.*\S)(?:\s+[x×]\s?|\s*[,;\t]\s*)(\d{1,3})$`) // more digits are a year in a title
	annotation   = regexp.MustCompile(`\s+([(\[<#^]|\*\w+\*|//)`)
	categoryList = regexp.MustCompile(`\[([^\],{]+)([^\],]*)`)
)

func readLine(text string, number int, pool *card.Pool) (line, error) {
	text = strings.Trim(strings.Map(plainSpace, text), " \t,;")
	l := line{text: text, Entry: Entry{Line: number}}
	if strings.Trim(text, "-=_*") == "" {
		return l, nil
	}
	if editorState.MatchString(text) {
		l.kind = commentLine
		return l, nil
	}
	if len(text) > maxLine {
		return l, fmt.Errorf("the line is longer than the limit of %d bytes; write one card a line", maxLine)
	}
	label := strings.ToLower(strings.Join(strings.Fields(headerTrim.ReplaceAllString(text, "")), " "))
	switch l.part = partNames[label]; {
	case l.part != unstated:
		l.kind = headerLine
	case groupName.MatchString(label):
		l.kind = headingLine
	case strings.HasPrefix(text, "//"), text[0] == '#', titleMark.MatchString(text):
		l.kind = commentLine
	case forgeVariant.MatchString(text):
		l.kind, l.part = headerLine, leftOut
	case notText.MatchString(text):
		return l, errors.New("this is JSON or rich text; export the deck as plain or Arena text")
	default:
		l.readCard(pool)
	}
	return l, nil
}

// plainSpace replaces the spaces of web pages and word processors, and drops their invisible marks.
func plainSpace(r rune) rune {
	switch {
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

func (l *line) readCard(pool *card.Pool) {
	opening := cardOpening.FindStringSubmatch(l.text)
	rest, count := l.text[len(opening[0]):], ""
	if _, known := pool.Lookup(rest); !known { // a name can begin with a number
		if m := countFirst.FindStringSubmatch(rest); m != nil {
			count, rest = m[1]+m[2], m[3]
		} else if m := countLast.FindStringSubmatch(rest); m != nil {
			count, rest = m[2], m[1]
		}
	}
	l.kind, l.Count = bareLine, 1
	if count != "" {
		l.kind = cardLine
		l.Count, _ = strconv.Atoi(count) // too many digits give the extreme value, which is refused
	}
	if m := setFirst.FindStringSubmatch(rest); m != nil {
		rest = m[1]
	}
	marks := l.readName(rest, pool)
	if plain := setLast.ReplaceAllString(rest, ""); l.Card == nil && plain != rest && plain != "" {
		marks = l.readName(plain, pool)
	}
	l.readMarks(marks)
	if opening[1] != "" {
		l.kind, l.part = cardLine, sideboard
	}
}

// readName takes the longest beginning that names a card, or else all before the first mark, and returns the rest.
func (l *line) readName(text string, pool *card.Pool) (marks string) {
	ends := []int{len(text)}
	for _, at := range slices.Backward(annotation.FindAllStringIndex(text, maxMarks)) {
		ends = append(ends, at[0])
	}
	for _, end := range ends {
		name := strings.TrimSpace(text[:end])
		c, known := pool.Lookup(name)
		if !known {
			c, known = pool.Lookup(strings.Trim(name, `"“”`))
		}
		if known || !strings.HasPrefix(strings.TrimSpace(text[end:]), "//") {
			l.Name, l.Card, marks = name, c, text[end:]
		}
		if known {
			break
		}
	}
	return marks
}

// partOfCategory is the part that one of a deck site's free categories names, if any.
func partOfCategory(category string) part {
	if p := partNames[category]; p != about && category != "tokens" { // cards that make tokens
		return p
	}
	return unstated
}

// readMarks finds the part among the tags that deck sites write after a name.
func (l *line) readMarks(marks string) {
	marks = strings.ToLower(marks)
	if m := categoryList.FindStringSubmatch(marks); m != nil {
		l.category = m[1]
		if strings.Contains(m[2], "{nodeck}") {
			l.part = leftOut
		} else {
			l.part = partOfCategory(l.category)
		}
	}
	if strings.Contains(marks, "!commander") || strings.Contains(marks, "*cmdr*") {
		l.part = commander
	}
}
