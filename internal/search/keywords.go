package search

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// keyword is what stands before the colon of a term.
type keyword struct {
	names []string
	build func(term) (test, error)
}

// term is the rest of a term, with its value folded.
type term struct {
	parser     *parser
	comparison comparison
	value      string
}

var keywords = []keyword{
	{[]string{"t", "type"}, plain(typeTest)},
	{[]string{"o", "oracle"}, plain(textTest(func(r *row) string { return r.text }))},
	{[]string{"fo", "fulloracle"}, plain(textTest(func(r *row) string { return r.fullText }))},
	{[]string{"name"}, plain(func(t term) (test, error) { return nameTest(t.value, true, false), nil })},
	{[]string{"c", "color", "colour"}, colorTest},
	{[]string{"id", "identity", "ci"}, identityTest},
	{[]string{"mv", "manavalue", "cmc"}, manaValueTest},
	{[]string{"pow", "power"}, numberTest(numbers["power"])},
	{[]string{"tou", "toughness"}, numberTest(numbers["toughness"])},
	{[]string{"loy", "loyalty"}, numberTest(numbers["loyalty"])},
	{[]string{"f", "format", "legal"}, plain(formatTest(card.Legal, card.Restricted))},
	{[]string{"banned"}, plain(formatTest(card.Banned))},
	{[]string{"restricted"}, plain(formatTest(card.Restricted))},
	{[]string{"r", "rarity"}, rarityTest},
	{[]string{"s", "set", "e", "edition"}, plain(setTest)},
	{[]string{"is"}, plain(qualityTest)},
}

func keywordList() string {
	var names []string
	for _, k := range keywords {
		names = append(names, k.names[0])
	}
	return strings.Join(names, ", ")
}

// unfinished is the error of a value that is the beginning of a right one.
type unfinished struct{ error }

// wrong describes the values that are wanted, of which these are the words.
func (t term) wrong(wanted string, words []string) error {
	err := errors.New("expected " + wanted)
	if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, t.value) }) {
		return unfinished{err}
	}
	return err
}

func (t term) notAmong(words []string) error {
	return t.wrong("one of "+strings.Join(words, ", "), words)
}

// comparison is one of : = != < <= > >=.
type comparison string

// holds takes how two things stand to each other. Neither of two sets need be at most the other.
func (c comparison) holds(atMost, atLeast bool) bool {
	switch c {
	case "<=":
		return atMost
	case ">=":
		return atLeast
	case "<":
		return atMost && !atLeast
	case ">":
		return atLeast && !atMost
	case "!=":
		return !atMost || !atLeast
	}
	return atMost && atLeast
}

func (c comparison) ofNumbers(a, b float64) bool {
	return !math.IsNaN(a) && !math.IsNaN(b) && c.holds(a <= b, a >= b)
}

// plain is for keywords whose values have no order.
func plain(build func(term) (test, error)) func(term) (test, error) {
	return func(t term) (test, error) {
		if t.comparison != ":" && t.comparison != "=" {
			return nil, fmt.Errorf(`this keyword takes ":", not %q; to leave cards out, put "-" before it`, t.comparison)
		}
		return build(t)
	}
}

// nameTest ignores spaces and punctuation in a bare word, and keeps them in a quoted phrase.
func nameTest(value string, quoted, exact bool) test {
	key := card.Key(value)
	switch letters := lettersOf(key); {
	case exact:
		return func(r *row) verdict { return verdictOf(r.closeness(key, letters) == same) }
	case quoted:
		return func(r *row) verdict { return verdictOf(strings.Contains(r.names, key)) }
	default:
		return func(r *row) verdict { return verdictOf(strings.Contains(r.letters, letters)) }
	}
}

// typeTest matches the beginning of a word, so that "orc" does not find sorceries.
func typeTest(t term) (test, error) {
	return func(r *row) verdict {
		for from := 0; ; from++ {
			at := strings.Index(r.types[from:], t.value)
			if at < 0 {
				return no
			}
			if from += at; from == 0 || strings.IndexByte(" \n-", r.types[from-1]) >= 0 {
				return yes
			}
		}
	}, nil
}

// selfWords are what Oracle text has in place of a card's name.
var selfWords = strings.Fields("creature artifact enchantment land spell card permanent planeswalker battle aura equipment vehicle saga class case room siege spacecraft")

// textTest reads "~" as the card's own name, or any other way in which it refers to itself.
func textTest(of func(*row) string) func(term) (test, error) {
	return func(t term) (test, error) {
		parts := strings.Split(t.value, "~")
		var generic []string
		for _, word := range selfWords {
			generic = append(generic, strings.Join(parts, "this "+word))
		}
		return func(r *row) verdict {
			text := of(r)
			has := func(part string) bool { return strings.Contains(text, part) }
			for _, part := range parts {
				if !has(part) {
					return no
				}
			}
			if len(parts) == 1 || has("this ") && slices.ContainsFunc(generic, has) {
				return yes
			}
			for name := range strings.SplitSeq(r.names, "\n") {
				short, _, _ := strings.Cut(name, ",") // CR 201.5c
				if has(short) && (has(strings.Join(parts, name)) || has(strings.Join(parts, short))) {
					return yes
				}
			}
			return no
		}, nil
	}
}

// colorNames gives the letters of colours, guilds, shards, wedges, colleges and the sets of four.
var colorNames = map[string]string{
	"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "colorless": "", "colourless": "", "c": "",
	"azorius": "wu", "dimir": "ub", "rakdos": "br", "gruul": "rg", "selesnya": "gw",
	"orzhov": "wb", "izzet": "ur", "golgari": "bg", "boros": "rw", "simic": "gu",
	"bant": "gwu", "esper": "wub", "grixis": "ubr", "jund": "brg", "naya": "rgw",
	"abzan": "wbg", "jeskai": "urw", "sultai": "bgu", "mardu": "rwb", "temur": "gur",
	"silverquill": "wb", "prismari": "ur", "witherbloom": "bg", "lorehold": "rw", "quandrix": "gu",
	"artifice": "wubr", "chaos": "ubrg", "aggression": "brgw", "altruism": "rgwu", "growth": "gwub",
}

// colors reads a set or a number of colours. A colon before a set means the usual comparison.
func (t term) colors(usual comparison) (func(mtg.Colors) bool, error) {
	if n, err := strconv.Atoi(t.value); err == nil {
		return func(c mtg.Colors) bool { return t.comparison.holds(c.Count() <= n, c.Count() >= n) }, nil
	}
	several := []string{"m", "multicolor", "multicolored", "multicolour"}
	if slices.Contains(several, t.value) {
		return func(c mtg.Colors) bool { return (c.Count() > 1) != (t.comparison == "!=" || t.comparison == "<") }, nil
	}
	letters, named := colorNames[t.value]
	if !named {
		letters = t.value
	}
	want, ok := mtg.ColorsOfLetters(strings.ToUpper(letters))
	if !ok {
		words := slices.AppendSeq(several, maps.Keys(colorNames))
		return nil, t.wrong(`letters of "wubrg", a name such as "blue" or "izzet", "c" for colourless, "m" for multicoloured, or a number`, words)
	}
	if t.comparison == ":" && want != 0 {
		t.comparison = usual
	}
	return func(c mtg.Colors) bool { return t.comparison.holds(c&^want == 0, want&^c == 0) }, nil
}

func colorTest(t term) (test, error) {
	fits, err := t.colors(">=")
	return func(r *row) verdict { return verdictOf(slices.ContainsFunc(r.colors, fits)) }, err
}

func identityTest(t term) (test, error) {
	fits, err := t.colors("<=")
	return func(r *row) verdict { return verdictOf(fits(r.card.Identity)) }, err
}

// number is one of the numbers of a card's face.
type number func(*row, size) float64

var (
	numbers = map[string]number{
		"power":     func(_ *row, s size) float64 { return s.power },
		"toughness": func(_ *row, s size) float64 { return s.toughness },
		"loyalty":   func(_ *row, s size) float64 { return s.loyalty },
		"manavalue": func(r *row, _ size) float64 { return r.manaValue },
	}
	shortNumbers = map[string]string{"pow": "power", "tou": "toughness", "loy": "loyalty", "mv": "manavalue", "cmc": "manavalue"}
)

// numberTest compares with a number, or with another of the same face's numbers.
func numberTest(left number) func(term) (test, error) {
	return func(t term) (test, error) {
		right := numbers[t.value]
		if long, ok := shortNumbers[t.value]; ok {
			right = numbers[long]
		} else if n, err := strconv.ParseFloat(t.value, 64); err == nil && leadingNumber.MatchString(t.value) {
			right = func(*row, size) float64 { return n }
		}
		if right == nil {
			return nil, t.wrong("a number, or pow, tou, loy or mv", slices.AppendSeq([]string{"-1", "cmc", "mv", "even", "odd"}, maps.Keys(numbers)))
		}
		return func(r *row) verdict {
			return verdictOf(slices.ContainsFunc(r.sizes, func(s size) bool { return t.comparison.ofNumbers(left(r, s), right(r, s)) }))
		}, nil
	}
}

func manaValueTest(t term) (test, error) {
	if parity := slices.Index([]string{"even", "odd"}, t.value); parity >= 0 {
		return plain(func(term) (test, error) {
			return func(r *row) verdict { return verdictOf(int(r.manaValue)%2 == parity) }, nil
		})(t)
	}
	return numberTest(numbers["manavalue"])(t)
}

func formatTest(statuses ...card.Legality) func(term) (test, error) {
	return func(t term) (test, error) {
		if t.value == "edh" {
			t.value = "commander"
		}
		if formats := t.parser.index.formats; !slices.Contains(formats, t.value) {
			return nil, t.notAmong(formats)
		}
		return func(r *row) verdict { return verdictOf(slices.Contains(statuses, r.card.Legalities[t.value])) }, nil
	}
}

// rarities are in Scryfall's order.
var rarities = []string{"common", "uncommon", "rare", "special", "mythic", "bonus"}

func rarityTest(t term) (test, error) {
	want := slices.IndexFunc(rarities, func(name string) bool { return strings.HasPrefix(name, t.value) })
	if want < 0 {
		return nil, t.notAmong(rarities)
	}
	return func(r *row) verdict {
		return verdictOf(r.rarity >= 0 && t.comparison.holds(r.rarity <= want, r.rarity >= want))
	}, nil
}

func setTest(t term) (test, error) {
	return func(r *row) verdict {
		return verdictOf(r.card.Set == t.value || strings.EqualFold(r.card.SetName, t.value))
	}, nil
}

func hasLayout(layouts ...string) test {
	return func(r *row) verdict { return verdictOf(slices.Contains(layouts, r.card.Layout)) }
}

var qualities = map[string]test{
	"supported":   func(r *row) verdict { return verdict(r.support.Load()) },
	"unsupported": func(r *row) verdict { return verdict(r.support.Load()).not() },
	"commander":   func(r *row) verdict { return verdictOf(r.leads && r.card.Legalities["commander"] != card.Banned) },
	"vanilla":     func(r *row) verdict { return verdictOf(r.fullText == "" && strings.Contains(r.types, "creature")) },
	"funny":       func(r *row) verdict { return verdictOf(r.card.Funny) },
	"dfc":         hasLayout("transform", "modal_dfc", "meld"),
	"mdfc":        hasLayout("modal_dfc"),
	"transform":   hasLayout("transform"),
	"split":       hasLayout("split"),
	"adventure":   hasLayout("adventure"),
}

func qualityTest(t term) (test, error) {
	quality, ok := qualities[t.value]
	if !ok {
		return nil, t.notAmong(slices.Sorted(maps.Keys(qualities)))
	}
	if strings.HasSuffix(t.value, "supported") {
		t.parser.query.AsksSupport = true
	}
	return quality, nil
}
