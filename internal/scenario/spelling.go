package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/verbatim-mtg/verbatim/internal/card"
	"github.com/verbatim-mtg/verbatim/internal/ir"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
	"github.com/verbatim-mtg/verbatim/internal/oracle"
)

// sense is what a mention may stand for.
type sense uint8

const (
	anObject        sense = iota // or a player
	anythingStacked              // an object, or an ability by its text
	anOption                     // those, or a word that a question may offer
	anAbility
	aKeyword
	aWayToCast
	anUnplayedCounter // a kind whose rules the engine does not have
)

// mention is a name that has to mean something: a check that it is absent would hold for any misspelling.
type mention struct {
	word
	sense sense
}

// vocabulary is what a scenario's cards can bring into the game, beside themselves.
type vocabulary struct {
	tokens    []string // keys
	keywords  []string // keys, by name and as printed
	abilities []abilityText
}

// learn adds a card's tokens and abilities, those that it grants included.
func (v *vocabulary) learn(meaning *ir.Card) {
	for _, face := range meaning.Faces {
		ir.Walk(face, func(node any) bool {
			switch node := node.(type) {
			case ir.Token:
				v.tokens = append(v.tokens, card.Key(node.Name))
			case ir.Keyword:
				v.keywords = append(v.keywords, node.Name, card.Key(node.Text))
			case ir.Spell:
				return true
			}
			if ability, ok := node.(ir.Ability); ok {
				v.abilities = append(v.abilities, abilityText{ir.TextOf(ability), face.Name})
			}
			return true
		})
	}
}

// misspelling is the verdict on the first mention that can mean nothing. Its status is empty if there is none.
func (t *table) misspelling() verdict {
	var v vocabulary
	for _, entry := range t.entries {
		v.learn(entry.Meaning)
	}
	for _, m := range t.mentions {
		key := t.key(m.text)
		switch m.sense {
		case aKeyword, aWayToCast:
			if !v.isKeyword(key) && (m.sense != aWayToCast || key != "alternative") {
				return verdict{Error, fmt.Sprintf("line %d: %q is not a known keyword; check the spelling", m.line, m.text)}
			}
		case anUnplayedCounter:
			return verdict{Unsupported, fmt.Sprintf("line %d: %s counters are not supported", m.line, m.text)}
		case anAbility:
			// The text may be that of an ability which a card has lost or failed to gain, so only a bare word is judged.
			if !strings.ContainsAny(key, " {:") && !slices.Contains(specialActions, key) &&
				!t.beginsAbility(&v, m.text) && !t.isOption(&v, key) && !t.isObject(&v, key) {
				return verdict{Error, fmt.Sprintf("line %d: no card here has the word %q; check the spelling", m.line, m.text)}
			}
		default:
			if t.isObject(&v, key) || m.sense != anObject && t.beginsAbility(&v, m.text) || m.sense == anOption && t.isOption(&v, key) {
				continue
			}
			_, err := t.catalog.Pool().Find(m.text)
			return verdict{Unsupported, fmt.Sprintf("line %d: %v", m.line, err)}
		}
	}
	return verdict{}
}

var specialActions = []string{"suspend", "foretell", "plot", "unlock", "companion"}

func (v *vocabulary) isKeyword(key string) bool {
	if oracle.IsKeyword(key) || slices.Contains(v.keywords, key) {
		return true
	}
	// A keyword with its parameter, such as "protection from red", is one if a card could have it.
	bearer, err := card.MadeUp{Name: "Bearer", Type: "Creature", PT: "1/1", Text: key}.Card()
	if err != nil {
		return false
	}
	meaning, err := oracle.Compile(bearer)
	if err != nil {
		return false
	}
	var own vocabulary
	own.learn(meaning)
	return slices.Contains(own.keywords, key)
}

func (t *table) isObject(v *vocabulary, key string) bool {
	if key == "*" || key == "face-down" || strings.HasPrefix(key, "@") ||
		slices.ContainsFunc(t.players, func(pl player) bool { return t.key(pl.name) == key }) {
		return true
	}
	for _, key := range []string{key, strings.TrimSuffix(key, " token")} {
		if _, printed := t.catalog.Pool().Lookup(key); printed || t.madeUp[key] != nil || slices.Contains(v.tokens, key) || areSubtypes(key) {
			return true
		}
	}
	return false
}

// areSubtypes says whether the words can name a token that was given no name (CR 111.4).
func areSubtypes(words string) bool {
	if _, ok := mtg.LookupSubtype(words); ok {
		return true
	}
	first, rest, several := strings.Cut(words, " ")
	return several && areSubtypes(first) && areSubtypes(rest)
}

func (t *table) beginsAbility(v *vocabulary, beginning string) bool {
	return slices.ContainsFunc(v.abilities, func(a abilityText) bool { return t.textBegins(a, beginning) })
}

// isOption says whether a question might offer these words: a colour, a type, a keyword, or whole words of a card's text.
func (t *table) isOption(v *vocabulary, key string) bool {
	if traitNamed(key) != nil || v.isKeyword(key) {
		return true
	}
	spaced := strings.NewReplacer(".", " ", ",", " ", ":", " ", "-", " ", `"`, " ")
	for _, entry := range t.entries {
		for _, face := range entry.Card.Faces {
			for _, source := range []string{"", face.Name} {
				text, words := t.folded(abilityText{face.Name + " " + face.Text, source}), t.folded(abilityText{key, source})
				if strings.Contains(spaced.Replace(" "+text+" "), spaced.Replace(" "+words+" ")) {
					return true
				}
			}
		}
	}
	return false
}
