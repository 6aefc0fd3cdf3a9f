package oracle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// layouts are the printed layouts that the IR can say, with the number of faces that each has.
var layouts = map[string]struct {
	layout ir.Layout
	faces  int
}{
	"normal": {ir.Single, 1}, "saga": {ir.Single, 1}, "class": {ir.Single, 1}, "leveler": {ir.Single, 1}, "case": {ir.Single, 1},
	"split": {ir.Split, 2}, "adventure": {ir.Adventurer, 2}, "transform": {ir.Transforming, 2}, "modal_dfc": {ir.Modal, 2},
	"flip": {ir.Flipping, 2}, "prepare": {ir.Preparation, 2}, "prototype": {ir.Prototype, 1}, "meld": {ir.Meld, 1},
	"mutate": {ir.Single, 1},
}

// face is a face that is being compiled. Rules may consult its printed characteristics.
type face struct {
	ir.Face
	card    *card.Card
	layout  ir.Layout
	index   int // among the card's faces
	names   []string
	choices []ir.Aspect // the kinds of value that its abilities so far choose
}

func (f *face) isSpell() bool { return f.Types&mtg.SpellKind != 0 }

// isPair reports whether the card is named for several characters, and so may take a plural verb.
func (f *face) isPair() bool {
	return f.Types&mtg.Legendary != 0 && (strings.Contains(f.Name, " & ") || strings.Contains(f.Name, " and ") ||
		strings.HasPrefix(f.Name, "The ") && strings.HasSuffix(f.Name, "s"))
}

func (f *face) is(subtype mtg.Subtype) bool { return slices.Contains(f.Subtypes, subtype) }

func (job *compilation) refuse(name, format string, args ...any) {
	job.refusals = append(job.refusals, &Refusal{Face: name, Reason: fmt.Sprintf(format, args...)})
}

func (job *compilation) card(c *card.Card) *ir.Card {
	meaning := job.faces(c)
	if len(job.refusals) > 0 && !c.Token {
		if mechanic := outOfScope(c); mechanic != "" {
			job.refusals = nil
			job.refuse(c.Name, "%s out of scope", mechanic)
		}
	}
	return meaning
}

// beyondScope are the mechanics that need more than players, their decks and a table, and the signs of each in a type line
// or in rules text.
var beyondScope = []struct {
	mechanic string
	sign     *regexp.Regexp
}{
	{"conspiracies are", regexp.MustCompile(`^Conspiracy\b`)},
	{"schemes are", regexp.MustCompile(`^(Ongoing )?Scheme\b|\bschemes? in motion`)},
	{"planes are", regexp.MustCompile(`^(Plane|Phenomenon)\b|\b[Pp]laneswalks?\b|planar (die|deck)|[Cc]haos ensues`)},
	{"vanguards are", regexp.MustCompile(`^Vanguard\b`)},
	{"stickers and tickets are", regexp.MustCompile(`^Stickers\b|\bsticker(s|ed)?\b|\{TK\}|\bticket counter`)},
	{"Attractions are", regexp.MustCompile(`\bAttractions?\b`)},
	{"Contraptions are", regexp.MustCompile(`\bContraptions?\b`)},
	{"ante is", regexp.MustCompile(`\b[Aa]ntes?\b`)},
	{"dexterity is", regexp.MustCompile(`from a (height|distance) of`)},
	{"subgames are", regexp.MustCompile(`\bsubgames?\b`)},
	{"draft-time effects are", regexp.MustCompile(`\b[Dd]raft(s|ed)?\b`)},
}

// outOfScope names the mechanic for which a card is never played, or is "".
func outOfScope(c *card.Card) string {
	for _, m := range beyondScope {
		if slices.ContainsFunc(c.Faces, func(f card.Face) bool {
			return m.sign.MatchString(f.Type + "\n" + strings.ReplaceAll(f.Text, f.Name, "~"))
		}) {
			return m.mechanic
		}
	}
	return ""
}

func (job *compilation) faces(c *card.Card) *ir.Card {
	shape, known := layouts[c.Layout]
	switch err := c.CheckSubtypes(); {
	case c.Token:
		job.refuse(c.Name, "it is not a card that goes in a deck")
	case !known || len(c.Faces) != shape.faces:
		job.refuse(c.Name, "the layout %q, with %d faces, is not known", c.Layout, len(c.Faces))
	case err != nil:
		job.refuse(c.Name, "%v", err)
	case c.Informal() && slices.ContainsFunc(c.Faces, func(f card.Face) bool { return strings.Contains(f.Text, "(") }):
		job.refuse(c.Name, "the reminder text of a joke or playtest card may make rules of its own")
	default:
		meaning := &ir.Card{Name: c.Name, Layout: shape.layout}
		for i, printed := range c.Faces {
			f := &face{card: c, layout: shape.layout, index: i}
			if err := f.characteristics(printed); err != nil {
				job.refuse(printed.Name, "%v", err)
				continue
			}
			job.abilities(f, printed)
			f.joinStriations()
			meaning.Faces = append(meaning.Faces, f.Face)
		}
		return meaning
	}
	return nil
}

// unplayedTypes have rules of their own, which the IR cannot say.
const unplayedTypes = mtg.Conspiracy | mtg.Dungeon | mtg.Phenomenon | mtg.Plane | mtg.Scheme | mtg.Vanguard

// unplayedSubtypes are the same.
var unplayedSubtypes = []string{"Attraction", "Contraption"}

func (f *face) characteristics(printed card.Face) (err error) {
	f.Name = printed.Name
	if len(printed.Text) > maxText {
		return fmt.Errorf("the rules text is longer than the limit of %d bytes", maxText)
	}
	if f.Cost, err = mtg.ParseCost(printed.Cost); err != nil {
		return err
	}
	if f.Types, f.Subtypes, err = mtg.ParseTypeLine(printed.Type); err != nil {
		return err
	}
	if f.Types&unplayedTypes != 0 {
		return fmt.Errorf("the rules for the type %v are not known", f.Types&unplayedTypes)
	}
	for _, subtype := range f.Subtypes {
		if slices.Contains(unplayedSubtypes, subtype.String()) {
			return fmt.Errorf("the rules for the subtype %v are not known", subtype)
		}
	}
	if f.is(subtypeNamed("Room")) && f.layout != ir.Split {
		return errors.New("a Room needs two halves")
	}
	f.names = selfNames(f.Name, f.Types&mtg.Legendary != 0)
	f.Colors = f.Cost.Colors()
	for _, letter := range printed.Indicator {
		t, ok := mtg.ParseManaType(string(letter))
		if !ok {
			return fmt.Errorf("the colour indicator %q is not made of the letters WUBRG", printed.Indicator)
		}
		f.Colors |= t.Colors()
	}
	f.HasSize = printed.Power != "" || printed.Toughness != ""
	if f.HasSize {
		if f.Power, err = printedNumber(printed.Power, "power"); err != nil {
			return err
		}
		if f.Toughness, err = printedNumber(printed.Toughness, "toughness"); err != nil {
			return err
		}
	}
	if printed.Loyalty != "" {
		if f.Loyalty, err = strconv.Atoi(printed.Loyalty); err != nil {
			return fmt.Errorf("the loyalty %q is not a number", printed.Loyalty)
		}
	}
	if printed.Defense != "" {
		if f.Defense, err = strconv.Atoi(printed.Defense); err != nil {
			return fmt.Errorf("the defense %q is not a number", printed.Defense)
		}
	}
	return nil
}

var starred = regexp.MustCompile(`^(?:(\d{1,3})[+-])?\*$|^\*\+(\d{1,3})$`)

// printedNumber reads a power or toughness, with "*" as 0 (CR 208.2a).
func printedNumber(text, what string) (int, error) {
	if m := starred.FindStringSubmatch(text); m != nil {
		return strconv.Atoi("0" + m[1] + m[2])
	}
	n, err := strconv.ParseInt(text, 10, 16)
	if err != nil {
		return 0, fmt.Errorf("the %s %q is not a number", what, text)
	}
	return int(n), nil
}
