package oracle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Reading a card whose words an effect has changed (CR 612).

// Wording gives the text of a card that compiles. Nothing is read until it is asked for.
func Wording(c *card.Card) ir.Wording {
	return wording{c, sync.OnceValue(func() *survey { return surveyOf(c) })}
}

type wording struct {
	card   *card.Card
	survey func() *survey
}

// survey is where a card has words that an effect could change.
type survey struct {
	meaning   *ir.Card
	words     []string
	instances map[string][]instance // by paragraph, in order
}

// instance is one use of such a word.
type instance struct {
	word    string
	at, end int // in the paragraph
	plural  bool
	ending  string // "walk" or "cycling"
	unclear bool   // the grammar took it as part of a set phrase, so it can't be replaced
}

// namers are the categories in whose phrases a word is part of a name (CR 612.2).
var namers = []string{"own name", "name", "token's name", "token itself", "melded name", "named token", "vote word", "counter name"}

// surveyOf finds the words by the way in which the card was parsed. Those in the prelude's definitions are not printed.
func surveyOf(c *card.Card) *survey {
	job := &compilation{tracing: true}
	v := &survey{instances: map[string][]instance{}}
	if v.meaning, _ = job.run(c); c.Melded != nil && contains[ir.Melding](v.meaning) {
		_, _ = job.run(asCard(c.Melded)) // it compiled as a part of the card
	}
	read := map[*passage][]*trail{}
	for t := job.trail; t != nil; t = t.before {
		if p := t.node.passage; !p.prelude {
			read[p] = append(read[p], t)
		}
	}
	for p, uses := range read {
		v.instances[p.text] = instancesIn(p, uses)
		v.words = append(v.words, mapped(v.instances[p.text], func(in instance) string { return in.word })...)
	}
	slices.Sort(v.words)
	v.words = slices.Compact(v.words)
	return v
}

func instancesIn(p *passage, uses []*trail) (list []instance) {
	for i := 0; i < len(p.tokens); i++ {
		in := instance{at: p.tokens[i].at, end: p.tokens[i].end}
		k := slices.IndexFunc(uses, func(t *trail) bool {
			name := t.node.category.name
			return t.node.start == i && (name == "color" || name == "subtype" || name == "subtypes" || slices.Contains(namers, name))
		})
		if k >= 0 {
			n := uses[k].node
			i, in.word = n.end-1, changeable(uses[k].value)
			in.end, in.plural = p.tokens[i].end, n.category.name == "subtypes"
		} else if n := nameAt(p, i); n > 0 {
			i += n - 1
		} else {
			in.word, in.ending = wordInside(p, i)
			in.unclear = in.ending == ""
		}
		if in.word != "" {
			list = append(list, in)
		}
	}
	return list
}

// keywordsWithTypes have a creature type in their names, where it is not used as one.
var keywordsWithTypes = []string{"Doctor's companion", "More Than Meets the Eye"}

// nameAt measures the card's or a keyword's name, which a rule may take without a phrase of its own.
func nameAt(p *passage, at int) (tokens int) {
	for _, name := range slices.Concat(p.names, keywordsWithTypes) {
		if strings.Contains(name, " ") {
			tokens = max(tokens, p.spells(at, name))
		}
	}
	return tokens
}

// changeable spells a colour, basic land type or creature type, and is "" for anything else.
func changeable(value any) string {
	switch v := value.(type) {
	case mtg.Colors:
		return v.String()
	case mtg.Subtype:
		if v.Kind() == mtg.CreatureKind || slices.Contains(mtg.BasicLandTypes[:], v) {
			return v.String()
		}
	}
	return ""
}

// wordInside finds what may be such a word in a token that was not parsed as one.
func wordInside(p *passage, at int) (word, ending string) {
	text := p.tokens[at].word
	if color, ok := mtg.ParseColor(text); ok {
		return changeable(color), ""
	}
	for _, ending := range []string{"walk", "cycling"} {
		if name, ok := strings.CutSuffix(text, ending); ok {
			subtype, _ := mtg.LookupSubtype(name)
			return changeable(subtype), ending
		}
	}
	lookupSubtype(p, at, func(w string) []string { return append(singulars(w), w) }, func(_ int, s mtg.Subtype) { word = changeable(s) })
	return word, ""
}

func (w wording) Words() []string { return w.survey().words }

func (w wording) With(words []string) (*ir.Card, error) {
	meaning, err := w.read(words)
	if err != nil && len(words) > 1 {
		if apart, ok := w.readApart(words); ok {
			return apart, nil
		}
	}
	return meaning, err
}

// readApart is for creature types that have become one, as in "Wolf or Wolf", which no card would say. It reads the text
// with a stand-in for each repeat, a type that the card has nothing to do with, and then puts the real one in its place.
func (w wording) readApart(words []string) (*ir.Card, bool) {
	taken := strings.ToLower(string(ir.JSON(w.survey().meaning)) + fmt.Sprint(w.card.Faces, w.card.Melded, words))
	spare := slices.DeleteFunc(mtg.SubtypesOf(mtg.Creature), func(s mtg.Subtype) bool {
		name := s.String() // it must be told from its plural, and be too long to be a part of another word
		return len(name) < len("Brushwagg") || pluralOf(name) == name || strings.Contains(taken, strings.ToLower(name))
	})
	apart, meant := slices.Clone(words), map[mtg.Subtype]mtg.Subtype{}
	for i, word := range words {
		if s := subtypeNamed(word); s.Kind() == mtg.CreatureKind && slices.Index(words, word) < i && len(meant) < len(spare) {
			apart[i], meant[spare[len(meant)]] = spare[len(meant)].String(), s
		}
	}
	meaning, err := w.read(apart)
	if err != nil {
		return nil, false
	}
	return substituted(reflect.ValueOf(meaning), meant).Interface().(*ir.Card), true
}

// substituted copies a meaning with other subtypes in it.
func substituted(v reflect.Value, meant map[mtg.Subtype]mtg.Subtype) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	switch s, isSubtype := v.Interface().(mtg.Subtype); {
	case v.IsZero():
	case isSubtype:
		c.Set(reflect.ValueOf(cmp.Or(meant[s], s)))
	case v.Kind() == reflect.String:
		for standIn, s := range meant {
			c.SetString(strings.NewReplacer(pluralOf(standIn.String()), pluralOf(s.String()), standIn.String(), s.String()).Replace(c.String()))
		}
	case v.Kind() == reflect.Interface:
		c.Set(substituted(v.Elem(), meant))
	case v.Kind() == reflect.Pointer:
		c.Set(substituted(v.Elem(), meant).Addr())
	case v.Kind() == reflect.Slice:
		c.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			c.Index(i).Set(substituted(v.Index(i), meant))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			c.Field(i).Set(substituted(v.Field(i), meant))
		}
	}
	return c
}

// read compiles the card with the words written into its text.
func (w wording) read(words []string) (*ir.Card, error) {
	v := w.survey()
	job := &compilation{reworded: map[string]string{}}
	for _, paragraph := range slices.Sorted(maps.Keys(v.instances)) {
		text := paragraph
		for _, in := range slices.Backward(v.instances[paragraph]) {
			switch word := words[slices.Index(v.words, in.word)]; {
			case word == in.word:
			case in.unclear:
				return nil, fmt.Errorf("%q is part of a set phrase", in.word)
			default:
				text = in.replace(text, word)
			}
		}
		job.reworded[paragraph] = text
	}
	changed := *w.card
	changed.Faces = mapped(changed.Faces, func(f card.Face) card.Face { // "another Elf" is read in view of the type line
		f.Type = strings.Join(mapped(strings.Fields(f.Type), func(word string) string {
			if i := slices.Index(v.words, word); i >= 0 {
				return words[i]
			}
			return word
		}), " ")
		return f
	})
	meaning, err := job.run(&changed)
	if err != nil {
		return nil, err
	}
	// Two words that have become one may, for instance, give a pronoun another meaning.
	if !sameButForWords(reflect.ValueOf(v.meaning), reflect.ValueOf(meaning)) {
		return nil, errors.New("the new words change how the rest is read")
	}
	return meaning, nil
}

// replace writes another word in the instance's place, in the same form.
func (in instance) replace(text, word string) string {
	if in.plural {
		word = pluralOf(word)
	}
	word += in.ending
	if first := text[in.at : in.at+1]; first == strings.ToUpper(first) {
		word = strings.ToUpper(word[:1]) + word[1:]
	} else {
		word = strings.ToLower(word)
	}
	return text[:in.at] + word + text[in.end:]
}

func pluralOf(subtype string) string {
	one := strings.ToLower(subtype)
	for many, singular := range irregularPlurals {
		if singular == one {
			return subtype[:1] + many[1:]
		}
	}
	if invariantNouns[one] {
		return subtype
	}
	return withS(subtype)
}

// sameButForWords reports whether two meanings differ only in what a colour word or a subtype can say.
func sameButForWords(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	switch a.Interface().(type) {
	case mtg.Colors, mtg.ManaTypes, mtg.Subtype, []mtg.Subtype:
		return true
	case string:
		return a.Equal(b) || strings.HasSuffix(a.String(), "walk") && strings.HasSuffix(b.String(), "walk")
	}
	switch a.Kind() {
	case reflect.Interface, reflect.Pointer:
		return sameButForWords(a.Elem(), b.Elem())
	case reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if !sameButForWords(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	case reflect.Struct:
		for field := range a.Type().Fields() {
			spelled := field.Name == "Text" || a.Type() == reflect.TypeFor[ir.ChooseValue]() && field.Type == reflect.TypeFor[[]string]()
			if !spelled && !sameButForWords(a.FieldByIndex(field.Index), b.FieldByIndex(field.Index)) {
				return false
			}
		}
		return true
	}
	return a.Equal(b)
}
